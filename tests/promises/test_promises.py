"""What a release has offered or stored must keep working. Add to these files; never take away."""

import doctest
import json
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from fastapi.testclient import TestClient

import faceup
from faceup.formats import read_code
from faceup.site.config import Config
from faceup.site.model.help import print_of
from faceup.site.services import help
from faceup.site.services import site as services
from faceup.site.store import Database, games
from faceup.site.store import help as stored_help
from faceup.web.app import create_app
from tests.clients import PASSWORD, Clock, Game, log_in, ok
from tests.promises.surface import surface

HERE = Path(__file__).parent


def test_the_public_surface_is_the_pinned_one():
    assert surface() == (HERE / "surface.txt").read_text().splitlines()


def test_a_variant_keeps_its_documented_attributes():
    varied = faceup.variant("castle", cells=1)
    assert (varied.name, varied.title) == ("castle:cells=1", "Beleaguered Castle (cells=1)")
    assert (varied.columns, varied.cells, varied.build, varied.fill) == (8, 1, "any", "any")


def holds(new, old):
    """A later release may add keys to an answer. No manual named `daily`, which is gone."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items() if key != "daily")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def samples(*patterns):
    found = sorted(path for pattern in patterns for path in HERE.glob(f"release-*/{pattern}"))
    return [str(path.relative_to(HERE)) for path in found]


@pytest.fixture(params=samples("*.db", "*.sql"))
def released(request, tmp_path):
    """A copy of a database that a release wrote, and what that release answered from it."""
    stored = HERE / request.param
    made = json.loads(stored.with_suffix(".json").read_text())
    if stored.suffix == ".db":
        return f"sqlite:///{shutil.copy(stored, tmp_path)}", made
    url = request.getfixturevalue("postgres").empty_database()
    with psycopg.connect(url) as connection:
        connection.execute(stored.read_text())
    return url, made


def test_a_released_database_opens_whole(released, searches):
    url, made = released
    with closing(Database(url)) as database:
        clock = Clock()
        clock.now = made["now"]
        client = TestClient(
            create_app(services.Site(database, Config(), clock)), "http://localhost"
        )
        for visitor in made["visitors"]:
            for path, answer in visitor["answers"].items():
                now = ok(client.get(path, headers={"Cookie": visitor["cookie"]}))
                assert holds(now, answer), path
        ok(log_in(client, "Zoë"))
        game = Game(client, ok(client.get(f"/api/games/{made['hinted_game']}")))
        for move in game.ask("line")["moves"]:
            game.move(move)
        assert game.view["status"] == "won"
        assert searches == [], "hints must come from the kept line"
        recovery = {"name": "Zoë", "recovery_code": made["recovery_code"], "password": PASSWORD}
        ok(client.post("/api/recover", json=recovery))


def test_help_in_a_released_database_belongs_to_its_board(released):
    url, made = released
    with closing(Database(url)) as database, database.reading() as transaction:
        game = games.find(transaction, made["hinted_game"])
        helped = stored_help.boards(transaction, game.player_id, made["now"])
        assert print_of(help.board_of(transaction, game)) in helped


def test_a_released_databases_daily_results_are_ranked_and_scored(released):
    url, made = released
    data = [visitor["answers"]["/api/account/data"] for visitor in made["visitors"]]
    results = [(each["name"], won) for each in data for won in each["daily_results"]]
    assert results
    points = Counter()
    with closing(Database(url)) as database:
        client = TestClient(create_app(services.Site(database, Config())), "http://localhost")
        for name, won in results:
            ranking = ok(client.get(f"/api/daily/{won['game']}/{won['date']}"))["ranking"]
            assert (name, won["moves"]) in [(row["name"], row["moves"]) for row in ranking]
            points[f"{won['game']}/{won['date'][:7]}", name] += 1 if won["helped"] else 3
        for (table, name), expected in points.items():
            scores = ok(client.get(f"/api/scores/{table}"))["scores"]
            assert (name, expected) in [(score["name"], score["points"]) for score in scores]


@pytest.mark.parametrize("sample", samples("files.json"))
def test_a_releases_board_files_codes_and_proofs_keep_their_meaning(sample, tmp_path):
    kept = json.loads((HERE / sample).read_text())
    with closing(Database(f"sqlite:///{tmp_path}/faceup.db")) as database:
        client = TestClient(create_app(services.Site(database, Config())), "http://localhost")
        for board in kept["boards"]:
            game, link = board["game"], board["link"]
            for file in board["files"]:
                assert holds(Game.new(client, game, board=file).view, board["piles"]), file
            if link:
                position = read_code(faceup.variant(game), link.partition("?board=")[2])
                assert position == faceup.read_board(game, file)
    for loss in kept["proofs"]:
        assert faceup.verify_proof(faceup.deal(loss["game"], loss["deal"]), loss["proof"])


def test_the_examples_of_release_1s_manual_still_run(tmp_path):
    outcome = doctest.testfile(str(HERE / "release-1/library.txt"), module_relative=False)
    assert (outcome.failed, outcome.attempted) == (0, 11)
    path = {"PATH": str(Path(sys.executable).parent)}
    script = ["/bin/sh", "-e", HERE / "release-1/commands.sh"]
    subprocess.run(script, cwd=tmp_path, env=path, check=True)
    assert len((tmp_path / "castle.jsonl").read_text().splitlines()) == 200
