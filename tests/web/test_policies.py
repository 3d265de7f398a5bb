"""What the server and an offline device both decide, held to one table of cases."""

import pytest

from faceup.site.solo import boards
from tests.client.node import run_script
from tests.clients import NEARLY_WON, Game, ok, sign_up

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def copy_of(game):
    start = {"game": "castle", "copy_of": game.view["id"]}
    batch = {"id": game.view["id"][::-1], "start": start, "version": 0, "actions": []}
    ok(game.client.post("/api/sync", json={"game": batch}))
    return Game(game.client, ok(game.client.get(f"/api/games/{batch['id']}")))


MAKE = {
    "untouched": lambda client, _: Game.new(client, deal=2),
    "begun": lambda client, _: Game.new(client, deal=2).move(),
    "undone": lambda client, _: Game.new(client, deal=2).move().do("undo"),
    "other": lambda client, _: Game.new(client, deal=4).move(),
    "won": lambda client, _: Game.new(client, deal=2).win(),
    "won-undone": lambda client, _: Game.new(client, deal=2).win().do("undo"),
    "won-replayed": lambda client, _: Game.new(client, deal=2).win().do("restart").move(),
    "won-twice": lambda client, _: Game.new(client, deal=2).win().do("restart").win().do("undo"),
    "typed": lambda client, _: Game.new(client, board=NEARLY_WON),
    "typed-begun": lambda client, _: Game.new(client, board=NEARLY_WON).move(),
    "daily": lambda client, _: Game.daily(client).move(),
    "copy": lambda _, games: copy_of(games[0]).move(),
}


def on_the_device(games, *changes):
    records = [ok(game.client.get(f"{game.url}/record")) for game in games]
    return run_script("policies.js", {"records": records, "changes": changes})


@pytest.mark.parametrize(
    ("oldest_first", "bare", "by_deal", "kind"),
    [
        ("", None, None, "easy"),
        ("begun untouched", 0, 0, "easy"),
        ("undone other", 1, 0, "easy"),
        ("won untouched", 1, 0, "easy"),
        ("untouched won", None, 1, "easy"),
        ("other won-undone", None, 1, "easy"),
        ("other won-replayed", 1, 1, "easy"),
        ("won-twice", None, 0, "easy"),
        ("typed", 0, None, "easy"),
        ("begun other typed-begun typed", 2, 0, "easy"),
        ("begun other daily", 1, 0, "winnable"),
        ("begun other copy", 2, 2, "easy"),
    ],
)
def test_the_game_to_resume_and_the_kind_to_deal(
    site, client, monkeypatch, oldest_first, bare, by_deal, kind
):
    sign_up(client)
    games = []
    for name in oldest_first.split():
        site.clock.now += 1
        games.append(MAKE[name](client, games))
    ids = [None if index is None else games[index].view["id"] for index in (bare, by_deal)]
    device = on_the_device(games, {"deals": "winnable"})
    assert [device["bare"], device["byDeal"], device["kind"]] == [*ids, kind]

    opened = [ok(client.get(f"/api/table/castle{query}"))["record"] for query in ("", "?deal=2")]
    assert [record and record["id"] for record in opened] == ids
    site.clock.now += 1
    Game.new(client, board=NEARLY_WON).do("finish")  # so that there is nothing to resume
    asked = []
    monkeypatch.setattr(boards, "shuffled", lambda _caller, _game, kind: [asked.append(kind)])
    ok(client.get("/api/table/castle"))
    assert asked == [kind]


def test_changes_to_the_settings(client):
    defaults = ok(client.get("/api/settings"))
    changes = [
        {"theme": "dark", "taps": {"castle": "drag"}},
        {"sound": True, "taps": {"bisley": "two"}},
        {"theme": "light", "sound": False, "taps": {}},
    ]
    taps = defaults["taps"] | {"castle": "drag", "bisley": "two"}
    for change in changes:
        kept = ok(client.post("/api/sync", json={"settings": change}))["settings"]
    assert kept == defaults | {"theme": "light", "taps": taps}
    assert on_the_device([], defaults, *changes)["settings"] == kept
