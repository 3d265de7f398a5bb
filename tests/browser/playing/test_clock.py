"""What a game's clock counts."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import winning_line
from tests.browser.table import Table

MINUTES = 60_000


@pytest.fixture
def table(new_page):
    """On a deal, with time that stands still until a test moves it."""
    table = Table(new_page("phone"))
    table.page.clock.install()
    table.visit("/castle/2").page.clock.pause_at(table.page.evaluate("Date.now() / 1000 + 60"))
    return table


def test_it_starts_at_the_first_move_and_stops_while_the_player_is_away(table):
    clock, timer = table.page.clock, table.page.get_by_role("timer")
    first, second = winning_line("castle", 2)[:2]
    clock.fast_forward(5 * MINUTES)
    table.drag(first)
    expect(timer).to_have_text("0:00")
    clock.run_for(53_500)
    expect(timer).to_have_text("0:53")

    table.set_hidden(True)
    clock.fast_forward(5 * MINUTES)
    table.set_hidden(False)
    clock.run_for(1000)
    expect(timer).to_have_text("0:54")

    table.page.goto("/")
    clock.fast_forward(5 * MINUTES)
    table.page.goto("/castle/2")
    expect(timer).to_have_text("0:54")
    table.drag(second)
    assert table.view()["seconds"] == pytest.approx(54.5, abs=0.6)
