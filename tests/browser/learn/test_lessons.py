import re

import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from faceup.web.help import teacher_of
from tests.browser.pages.checks import assert_accessible

LINES = """async (game) =>
    (await faceupModules["text/lessons.js"]).LESSONS[game].map(({line}) => line)"""


@pytest.mark.parametrize("game", sorted({teacher_of(game).name for game in GAMES.values()}))
def test_a_lesson_is_played_to_a_win_and_leaves_no_game(new_table, game):
    table = new_table().visit(f"/lessons/{game}")
    lines = table.page.evaluate(LINES, game)
    for number, line in enumerate(lines, 1):
        expect(table.page.locator("#standing")).to_have_text(f"{number} of {len(lines)}")
        assert sum(map(len, table.piles().values())) == 52
        assert bool(table.marked("hinted")) == (number < len(lines))
        for move in line.split():
            table.rest().drag(move)
        if number < len(lines):
            table.expect_said("Well done.")
            expect(table.offered("Next")).to_be_focused()
            table.press("Enter")
    table.expect_said("You won!")
    assert table.call("GET", "/api/games")["games"] == []
    table.status.get_by_role("button", name=re.compile("^Play ")).click()
    expect(table.page.locator(".heading .deal-name")).to_contain_text("Easy")
    expect(table.offered("Learn to play")).to_be_hidden()


def test_the_nearest_lesson_is_offered_once_and_can_be_skipped_and_found_again(new_table):
    table = new_table().visit("/streets")
    table.offered("Learn to play").click()
    expect(table.page.get_by_label("Your task")).to_contain_text("Alleys: Aces shuffled in")
    assert_accessible(table.rest().page)
    table.page.get_by_role("link", name="Skip").click()
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Streets and Alleys")
    expect(table.rest().offered("Learn to play")).to_be_hidden()
    table.page.get_by_role("link", name="How to play").click()
    lesson = table.page.get_by_role("link", name="Take the lesson in Beleaguered Castle")
    expect(lesson).to_be_in_viewport()
