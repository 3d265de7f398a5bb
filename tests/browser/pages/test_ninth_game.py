"""A new game takes one line, which is added to a copy of the package."""

import shutil
from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import expect

import faceup
from tests.browser.pages.checks import assert_accessible
from tests.browser.table import Table
from tests.clients import Game, ok, sign_up
from tests.servers import Server

VARIANT = """
NAMED_GAMES += (
    _game("freecell", "nine-lives", "Nine Lives", "666666555", cells=5, in_cells=1, fill="kings"),
)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ninth")
    package = Path(shutil.copytree(Path(faceup.__file__).parent, folder / "faceup"))
    with (package / "rules/games.py").open("a") as games:
        games.write(VARIANT)
    with Server(f"sqlite:///{folder / 'faceup.db'}", {"PYTHONPATH": str(folder)}) as server:
        yield server


@pytest.fixture
def client(site):
    with httpx2.Client(base_url=site.url, timeout=60, trust_env=False) as made:
        yield made


def test_its_daily_board_is_dealt_solved_won_and_counted_through_the_api(client):
    sign_up(client)
    game = Game.daily(client, "nine-lives")
    assert len(game.view["columns"]) == 9
    assert game.ask("hint")["reason"]
    for move in game.ask("line")["moves"]:
        game.move(move)
    assert game.view["status"] == "won"
    assert ok(client.get("/api/daily/nine-lives"))["result"]["rank"] == 1
    assert ok(client.get("/api/statistics/nine-lives"))["won"] == 1


def test_it_is_found_among_the_games_explained_and_won_at_the_table(new_page, client):
    page = new_page()
    page.goto("/games")
    page.get_by_role("link", name="Nine Lives").click()
    expect(page.locator("[data-card]")).to_have_count(52)
    for sentence in ("There are 5 free cells.", "takes only a King.", "Borrow the cells"):
        expect(page.locator("#help")).to_contain_text(sentence)
    expect(page.locator("#help")).not_to_contain_text("%")

    table = Table(page).visit("/nine-lives/1")
    for move in Game.new(client, "nine-lives", deal="1").ask("line")["moves"]:
        table.rest().drag(move)
    table.expect_won()

    page.goto("/statistics?game=nine-lives")
    expect(page.locator("#won")).to_have_text("1")
    page.goto("/daily?game=nine-lives")
    expect(page.locator("#winners")).to_contain_text("won it")
    page.goto("/board?game=nine-lives")
    expect(page.locator("#pick .piles").get_by_role("radio")).to_have_count(10)
    assert_accessible(page)
