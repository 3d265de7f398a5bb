"""axe-core on the home page and on the table in each of its states."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import ONE_MOVE_FROM_STUCK, TRAP, TRAP_OPENING, TRAP_SPRUNG
from tests.browser.chromium import axe_violations

LOOKS = [("phone", "light"), ("desktop", "dark")]


@pytest.mark.parametrize(
    ("size", "theme", "games"), [(*LOOKS[0], ["bisley", "seahaven"]), (*LOOKS[1], ["castle"])]
)
def test_pages(new_table, size, theme, games):
    table = new_table(size, theme=theme, failed_requests=True)
    for game in games:
        table.open(game, deal=4)
        assert axe_violations(table.page) == []
    table.play_elsewhere(table.view()["legal"][0])
    for path in ("/", "/castle/0"):
        table.page.goto(path)
        assert axe_violations(table.page) == []


@pytest.mark.parametrize(("size", "theme"), LOOKS)
def test_menus_the_coach_and_the_ends_of_a_game(new_table, size, theme):
    table = new_table(size, theme=theme).open("castle", TRAP, live_verdict=True)
    page = table.page
    for name in ("Games and pages", "Deal options", "Coach", "Settings", None):
        page.get_by_role("button", name=name).click() if name else table.press("?")
        assert axe_violations(page, "dialog[open]") == [], name
        table.press("Escape")

    table.drag(TRAP_OPENING)
    table.choose("Coach", "Mark every move")
    table.expect_said("Moves that keep the win")
    assert axe_violations(page, "#game") == []
    table.drag(TRAP_SPRUNG)
    table.choose("Coach", "Review")
    table.expect_said("lost the game")
    assert axe_violations(page, "#game") == []

    table.open("castle", ONE_MOVE_FROM_STUCK).drag("9H:F")
    expect(table.offered("Restart")).to_be_visible()
    assert axe_violations(page, "#game") == []
    table.open("castle", "KH").drag("KH:F")
    table.expect_won()
    assert axe_violations(page, "#game") == []
