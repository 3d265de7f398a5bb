"""Record what this release stores: `python -m tests.promises.record tests/promises/release-N`."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import httpx2
from fastapi.testclient import TestClient

import faceup
from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.device.pages import static_address
from faceup.site.config import Config
from faceup.site.services import hosting
from faceup.site.services.site import Site
from faceup.site.store import Database
from faceup.web.app import create_app
from tests.browser.chromium import chromium, new_player
from tests.browser.table import Table
from tests.clients import PASSWORD, Clock, Game, ProgramsGame, ok, sign_up
from tests.postgres import Postgres
from tests.servers import Server
from tests.static.hosts import Host, export

GAMES = ["bisley", "castle", "freecell", "castle:cells=1", "flower-garden", "black-hole", "penguin"]
LOSSES = {"bisley": 21, "castle": 68, "freecell:cells=1": 14, "king-albert": 159, "black-hole": 1}
PILES = ("columns", "cells", "reserve", "foundations")


def fill_database(url):
    """Play a little of everything, and give what the site then answers to each player."""
    clock = Clock()
    with closing(Database(url)) as database:
        app = create_app(Site(database, Config(), clock))
        zoe, guest = (TestClient(app, "http://localhost") for _ in range(2))
        recovery_code = sign_up(zoe, "Zoë")["recovery_code"]
        own = {"castle:cells=1": "Zoë's keep"}
        ok(zoe.patch("/api/settings", json={"theme": "dark", "own_games": own}))
        daily = Game.daily(zoe, "bisley")
        clock.now += 90
        daily.win()
        won = Game.new(zoe, deal="2").win()
        replay, challenge = won.ask("replay")["key"], won.ask("challenge")["key"]
        won.do("restart").move()
        for game in GAMES[2:]:
            clock.now += 60
            Game.new(zoe, game, deal="5").move().move().do("undo")
        Game.new(zoe, deal="6").move("6S:2").ask("review")
        hinted = Game.new(zoe, "castle:cells=1", deal="2")
        hinted.move(hinted.ask("hint")["move"])
        puzzle = ok(zoe.get("/api/puzzles/castle"))["id"]
        ok(zoe.post(f"/api/puzzles/castle/{puzzle}/answer", json={}))
        with patch("time.time", clock):
            event = hosting.open_event(url, "Cup", "fan", ["1", "2"], clock.now, clock.now + 3600)
        first_board = ok(zoe.get(f"/api/events/{event}"))["boards"][0]["id"]
        for client, contest, body in [
            (zoe, first_board, {}),
            (guest, challenge, {"nickname": "Émile"}),
        ]:
            Game(client, ok(client.post(f"/api/contests/{contest}/join", json=body))).move()
        asked = ["account/data", "settings", "statistics", "mistakes", "progress/castle"]
        asked += ["daily/bisley", "scores/bisley/2026-03", f"events/{event}"]
        asked += [f"challenges/{challenge}", f"replays/{replay}"]
        return {
            "now": clock.now,
            "recovery_code": recovery_code,
            "hinted_game": hinted.view["id"],
            "visitors": [_answers(client, asked) for client in (zoe, guest)],
        }


def _answers(client, asked):
    records = [f"games/{game['id']}/record" for game in ok(client.get("/api/games"))["games"]]
    cookies = [f"{name}={value}" for name, value in client.cookies.items() if "session" in name]
    paths = [f"/api/{path}" for path in asked + records]
    return {"cookie": cookies[0], "answers": {path: ok(client.get(path)) for path in paths}}


def dump(url):
    """Give a PostgreSQL database as plain statements."""
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return re.sub(r"(?m)^(--.*|SET .*|SELECT pg_catalog.set_config.*|\\.*|)\n", "", text)


def board(client, name):
    """Give the files, the link and the piles of a game that is under way."""
    game = ProgramsGame.new(client, name, deal="1")
    for _ in range(6):
        if legal := game.view["legal"]:
            game.move(next((move for move in legal if not move[-1].isdigit()), legal[0]))
    files = [client.get(f"{game.url}/board?format={form}").text for form in ("text", "json")]
    check = ok(client.post("/api/boards/check", json={"game": name, "board": files[0]}))
    piles = {key: game.view[key] for key in PILES if key in game.view}
    return {"game": name, "files": files, "link": check.get("link"), "piles": piles}


def proof(game, deal):
    with tempfile.NamedTemporaryFile("r") as file:
        command = [sys.executable, "-m", "faceup", "solve", game, str(deal), "--proof", file.name]
        subprocess.run(command, capture_output=True, check=False)  # a loss has its own status
        return {"game": game, "deal": deal, "proof": Path(file.name).read_text()}


def links(table, boards, made):
    """Give links to tables with the cards that each shows, and links to other pages."""
    paths = list(made["visitors"][0]["answers"])
    shared = {path.split("/")[2]: path.rpartition("/")[2] for path in paths}
    replay = table.call("GET", f"/api/replays/{shared['replays']}")
    tables = [f"/{boards[-1]['game']}/617", "/freecell/ms11982", boards[-1]["link"]]
    tables += ["/bisley/daily/2026-03-28", f"/{replay['game']}?replay={shared['replays']}"]
    for game in PUZZLE_GAMES:
        tables.append(f"/puzzles/{game}/{table.call('GET', f'/api/puzzles/{game}')['id']}")
    pages = ["/lessons/castle", "/mistakes/castle", "/puzzles/castle", "/board?game=castle"]
    pages += ["/statistics?game=castle", "/daily?game=bisley&date=2026-03-28"]
    pages += [f"/challenge/{shared['challenges']}"]
    pages += [f"/events/{shared['events']}"] if "events" in shared else []
    return {"tables": {path: table.visit(path).piles() for path in tables}, "pages": pages}


def device(table, games, made):
    """Give a browser's storage, with moves and a setting that the server has yet to get."""
    table.page.route("**/api/sync", lambda route: route.abort())
    hinted = table.call("GET", f"/api/games/{made['hinted_game']}")
    played = {f"/{hinted['game']}?id={hinted['id']}": hinted["legal"][0]}
    for game in games:
        with httpx2.Client(base_url=table.page.evaluate("origin")) as stranger:
            played[f"/{game}/3"] = Game.new(stranger, game, deal="3").view["legal"][0]
    unsent = {}
    for path, move in played.items():
        before = table.visit(path).piles()
        table.drag(move)
        assert table.stored().piles() != before, path
        unsent[f"{re.split(r'(?<=.)[/?]', path)[0]}?id={table.id}"] = table.piles()
    table.choose("Settings", "Four", role="switch")
    [storage] = table.stored().page.context.storage_state(indexed_db=True)["origins"]
    return {"storage": storage | {"origin": None}, "unsent": unsent}


def write(path, content):
    path.write_text(json.dumps(content, ensure_ascii=False) + "\n")


def record_databases(folder):
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        write(folder / "sqlite.json", fill_database(f"sqlite:///{scratch}/faceup.db"))
        hosting.back_up(f"{scratch}/faceup.db", folder / "sqlite.db")
        write(folder / "postgresql.json", fill_database(postgres.url))
        (folder / "postgresql.sql").write_text(dump(postgres.url))


def record_the_rest(folder, games=GAMES, losses=LOSSES):
    made = json.loads((folder / "sqlite.json").read_text())
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(f"sqlite:///{shutil.copy(folder / 'sqlite.db', scratch)}") as server,
        httpx2.Client(base_url=server.url) as client,
        chromium(shell=True) as browser,
    ):
        boards = [board(client, game) for game in games]
        proofs = [proof(*loss) for loss in losses.items()]
        write(folder / "files.json", {"boards": boards, "proofs": proofs})
        reader, player = (Table(new_player(browser, server.url).new_page()) for _ in range(2))
        reader.call("POST", "/api/accounts", {"name": "Ann", "password": PASSWORD})
        player.call("POST", "/api/login", {"name": "Zoë", "password": PASSWORD})
        player.page.goto("/")
        write(folder / "device.json", device(player, games[2:], made))
        write(folder / "links.json", links(reader, boards, made))


def record_static_file(folder):
    """Play in the static edition, and save the device to a file."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(Path(scratch)) as host,
        chromium(shell=True) as browser,
    ):
        export(Path(scratch, "cards")).check_returncode()
        table, tables = Table(new_player(browser, f"{host.url}/cards/").new_page()), {}
        for game in GAMES[2:]:
            table.visit(static_address(f"/{game}/3")).drag(faceup.deal(game, 3).legal_moves()[0])
            tables[static_address(f"/{game}?id={table.id}")] = table.stored().piles()
        table.page.goto("statistics/")
        with table.page.expect_download() as download:
            table.page.get_by_role("button", name="Save to a file").click()
        write(folder / "static.json", {"file": download.value.path().read_text(), "tables": tables})


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir()
    record_databases(target)
    record_the_rest(target)
    record_static_file(target)
