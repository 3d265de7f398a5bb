"""The table says so when a win would be no result."""

from playwright.sync_api import expect

from faceup.site.services import hosting
from tests.browser.table import Table
from tests.clients import NEARLY_WON, Game, ok


def test_a_copy_of_todays_board_says_that_it_is_unranked_and_leads_back(new_page, site):
    page = new_page("phone")
    game = Game.daily(site.account("Ann", page), "freecell")
    table = Table(page).visit(f"/freecell?id={game.view['id']}")
    here, elsewhere = [move for move in game.view["legal"] if move.endswith(":C")][:2]
    game.move(elsewhere)
    table.drag(here)
    expect(table.notices).to_contain_text("unranked copy")
    table.offered("Stay on this one").click()
    expect(table.sent().reload().notices).to_contain_text("unranked copy")
    assert ok(game.client.get("/api/statistics/freecell"))["played"] == 1
    table.offered("Open the other").click()
    table.expect_card(elsewhere[:2], "C1")
    expect(table.notices).to_be_hidden()


def test_the_end_of_the_day_is_told_even_offline(new_page, site):
    page = new_page("phone", failed_requests=True)
    site.clock.set("2026-03-28T23:50")
    game = Game.daily(site.account("Ann", page))
    page.clock.install()
    table = Table(page).visit(f"/castle?id={game.view['id']}")
    page.route("**/api/**", lambda route: route.abort())
    page.clock.fast_forward("09:00")
    expect(table.notices).not_to_contain_text("day has ended")
    page.clock.fast_forward("01:05")
    expect(table.notices).to_contain_text("day has ended")


def test_an_event_that_closes_says_so_at_the_next_move(new_page, site):
    page = new_page("phone")
    site.clock.set("2096-03-28T17:00")
    now, player = site.clock.now, site.account("Ann", page)
    event = hosting.open_event(site.database_url, "Cup", "castle", ["2"], now, now + 3600)
    [board] = ok(player.get(f"/api/events/{event}"))["boards"]
    view = ok(player.post(f"/api/contests/{board['id']}/join", json={}))
    table = Table(page).visit(f"/castle?id={view['id']}")
    expect(table.notices).to_be_hidden()
    site.clock.now += 3600
    table.drag(view["legal"][0])
    expect(table.notices).to_contain_text("The event has closed")


def test_a_challenge_that_was_given_up_says_that_a_win_will_not_count(new_page, site):
    page = new_page("phone")
    game = Game.new(site.account("Ann", page), board=NEARLY_WON)
    key = game.ask("challenge")["key"]
    table = Table(page).visit(f"/castle?id={game.view['id']}")
    expect(table.notices).to_be_hidden()
    ok(game.client.post(f"/api/challenges/{key}/give-up"))
    expect(table.reload().notices).to_contain_text("a win won't count")
