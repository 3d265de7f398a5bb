"""The routes that the engine answers, run natively beside the server's."""

import json
import re
from contextlib import closing

from fastapi.testclient import TestClient

from faceup.coach.puzzles import answer, shipped
from faceup.device.routes import ROUTES, Engine
from faceup.rules import GAMES, deal, position_json
from faceup.site.config import Config
from faceup.site.services.site import Site
from faceup.site.store import Database
from faceup.text.formatting import number_format
from tests.clients import Game
from tests.shortcuts import app_for

NEED_A_SERVER = {"accounts", "contests", "daily", "games"}
THE_PAGE_DOES_WITHOUT = {
    "/api/account/data",
    "/api/sync",
    "/api/settings",
    "/api/games",
    "/api/games/{id}/record",
    "/api/games/{id}/board",
}


class Device:
    def __init__(self):
        self.values = {}
        self.engine = Engine(self.read, "en", number_format.get(), 96)

    def read(self, prefix):
        return json.dumps([value for key, value in self.values.items() if key.startswith(prefix)])

    def call(self, method, path, body):
        request = {"method": method, "path": path, "body": body, "alone": False}
        reply = json.loads(self.engine.answer(json.dumps(request)))
        self.values |= reply["changes"]
        return reply["status"], reply["body"]


def agree(ours, theirs):
    """The server also spells out what is usual or has passed meanwhile."""
    if isinstance(ours, dict):
        return all(agree(ours[key], theirs[key]) for key in ours.keys() - {"due_in"})
    if isinstance(ours, list):
        return len(ours) == len(theirs) and all(map(agree, ours, theirs))
    return ours == theirs


def test_the_engine_has_each_route_that_needs_no_server():
    own = [re.sub(r"\{\w+}", "[^/]+", route) for route in ROUTES]
    missing = [
        f"{method} {path}"
        for path, methods in app_for(Site(None, Config())).openapi()["paths"].items()
        for method, facts in methods.items()
        if not NEED_A_SERVER & set(facts.get("tags", ())) and path not in THE_PAGE_DOES_WITHOUT
        if not any(re.fullmatch(route, f"{method.upper()} {path}") for route in own)
    ]
    assert missing == []


def test_the_engine_answers_a_player_as_the_server_does(tmp_path):
    with closing(Database(str(tmp_path / "db"))) as database:
        client = TestClient(app_for(Site(database, Config())), "http://localhost")
        game, device = Game.new(client, deal=6).move("6S:2"), Device()
        device.values[f"game/{game.view['id']}"] = client.get(f"{game.url}/record").json() | {
            "start": position_json(deal(GAMES["castle"], 6)),
            "log": [],
            "began": 1.0,
        }

        def both(method, path, body=None):
            served = client.request(method, path, json=body)
            status, answered = device.call(method, path, body)
            assert status == served.status_code and agree(answered, served.json()), path
            return answered

        for kind in ("hint", "hint?step=0", "explanation", "review", "par", "verdict?step=5"):
            both("POST", f"{game.url}/{kind}")
        assert both("POST", f"{game.url}/steps/0/try", {"move": "6D:2"})["verdict"] == "winnable"
        both("POST", f"{game.url}/explanation?step=0", {"moves": ["6S:2"]})
        assert both("GET", "/api/weaknesses/castle")["patterns"][0]["name"] == "stolen-place"
        assert both("GET", "/api/puzzles/castle?theme=only-move")["goal"] == "only-move"
        [mistake] = both("GET", "/api/mistakes")["mistakes"]
        both("POST", f"/api/mistakes/{mistake['id']}/attempt", {"move": "6S:2"})
        assert both("GET", "/api/mistakes")["mistakes"][0]["due_in"] > 0
        for _ in range(2):
            name = both("GET", "/api/puzzles/castle?streak=true")["id"]
            moves = list(map(str, answer(shipped("castle")[name])))
            both("POST", f"/api/puzzles/castle/{name}/attempt", {"moves": moves, "streak": True})
        assert both("GET", "/api/progress/castle")["puzzles"]["streak"] == 2
        both("POST", "/api/boards/check", {"game": "castle", "board": "7H 7H"})
        for number in ("2", "none"):
            both("GET", f"/api/deals/castle/{number}")
