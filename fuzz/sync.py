"""Fuzz `POST /api/sync` with Atheris: `python -m fuzz.sync [SECONDS]`.

An input is one game's batches: legal play, with wrong versions and odd values among it. A batch
is either saved whole or changes nothing, and sending it again changes nothing more.
"""

import json
import secrets
import sys
import tempfile
from contextlib import closing

import atheris
from fastapi.testclient import TestClient

with atheris.instrument_imports(
    include=["faceup.play", "faceup.site", "faceup.web.schemas.bodies"]
):
    from faceup.rules import DECK, GAMES, deal
    from faceup.site.config import Config
    from faceup.site.services.site import Site
    from faceup.site.store import Database
    from faceup.web.app import create_app

from tests.client.node import position_json

WORDS = ["undo", "redo", "finish", "help", "goto 0", "goto 2", "goto -1", "goto " + "9" * 19]
ODDITIES = [None, True, -1, 0, 2**31, 10**30, 0.5, 1e308, float("nan"), "", "\0", "\ud800", [], {}]


def batch_from(dice: atheris.FuzzedDataProvider, game: str, view: dict) -> dict:
    def action() -> dict:
        legal = dice.PickValueInList(view.get("legal") or WORDS)
        card = dice.PickValueInList(list(DECK))
        typed = dice.ConsumeUnicode(dice.ConsumeIntInRange(0, 3))
        choices = [legal, legal, f"{legal} alone", dice.PickValueInList(WORDS), f"{card}:{typed}"]
        seconds, ago = (dice.PickValueInList([0, 1.5, 10**9]) for _ in range(2))
        return {"action": dice.PickValueInList(choices), "seconds": seconds, "ago": ago}

    position = position_json(deal(GAMES[game], 1))
    starts = [
        {"deal": "2", "grade": "easy"},
        {"position": {key: position[key] for key in ("columns", "aces", "kings", "cells")}},
        {"copy_of": "0" * 20},
    ]
    return {
        "start": {"game": game, "alone": dice.ConsumeBool(), **dice.PickValueInList(starts)},
        "version": view.get("version", 0) + dice.PickValueInList([0, 0, 0, 0, -1, -2, 1]),
        "actions": [action() for _ in range(dice.ConsumeIntInRange(0, 3))],
        "seconds": 2,
    }


def spoiled(dice: atheris.FuzzedDataProvider, value: object) -> object:
    """The same JSON, with one part of it replaced."""
    if isinstance(value, dict | list) and value and dice.ConsumeIntInRange(0, 7):
        key = dice.PickValueInList(list(value if isinstance(value, dict) else range(len(value))))
        changed = json.loads(json.dumps(value))
        changed[key] = spoiled(dice, value[key])
        return changed
    return dice.PickValueInList([*ODDITIES, dice.ConsumeUnicode(4)])


def play(client: TestClient, data: bytes) -> None:
    dice, game_id, view = atheris.FuzzedDataProvider(data), secrets.token_hex(10), {}
    game = dice.PickValueInList(list(GAMES))
    while dice.remaining_bytes():
        batch = batch_from(dice, game, view) | {"id": game_id}
        if dice.ConsumeIntInRange(0, 3) == 3:
            batch = spoiled(dice, batch)
        content, headers = json.dumps({"game": batch}), {"Content-Type": "application/json"}
        first, again = (client.post("/api/sync", content=content, headers=headers) for _ in "12")
        assert first.status_code == again.status_code < 500
        receipt = first.json().get("game")
        version = view.get("version", 0)
        if receipt and receipt["outcome"] == "saved":
            version = batch["version"] + len(batch["actions"])
            assert again.json()["game"]["outcome"] == "saved"
        view = client.get(f"/api/games/{game_id}").json()
        assert view.get("version", 0) == version


def main() -> None:
    seconds = sys.argv[1] if len(sys.argv) > 1 else "180"
    with tempfile.TemporaryDirectory() as folder, closing(Database(f"{folder}/a.db")) as database:
        app = create_app(Site(database, Config(new_game_limit="off")))
        with TestClient(app, "http://localhost") as client:
            flags = [f"-max_total_time={seconds}", "-max_len=160", "-len_control=0", "-verbosity=0"]
            atheris.Setup([sys.argv[0], *flags, "-print_final_stats=1"], lambda d: play(client, d))
            atheris.Fuzz()


if __name__ == "__main__":
    main()
