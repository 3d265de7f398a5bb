"""Moves that the table has left on the device, as the other pages meet them."""

from playwright.sync_api import expect

from tests.browser.pages.checks import assert_accessible
from tests.browser.pages.forms import expect_logged_in, log_in_here, send
from tests.browser.table import Table
from tests.clients import PASSWORD, Game, log_in, ok

SYNC = "**/api/sync"
GAMES_STORED = """async () => {
    const {device} = await import("/static/sync/index.js");
    await device.ready;
    return device.store.all("game/").length;
}"""


def leave_a_move_unsent(page, site):
    """Makes a move on Castle's deal 2. No sync gets through until the test allows it."""
    move = Game.new(site.client(), deal="2").view["legal"][0]
    page.context.route(SYNC, lambda route: route.abort())
    table = Table(page).visit("/castle/2")
    table.drag(move)
    table.expect_card(move[:2], move[3:])
    table.stored()


def moves_on_server(client):
    return [game["moves"] for game in ok(client.get("/api/games"))["games"]]


def test_the_home_page_lists_the_devices_games_with_the_servers_or_alone(new_page, site):
    page = new_page("phone", failed_requests=True)
    Game.new(site.account("Ann", page), "freecell", deal="617").move()
    leave_a_move_unsent(page, site)
    here, elsewhere = "Beleaguered Castle Deal 2 · 1 move", "FreeCell Deal 617 · 1 move"
    page.goto("/")
    expect(page.locator("#resume li")).to_have_text([here, elsewhere])
    assert_accessible(page)

    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.locator("#resume li")).to_have_text([here])
    page.locator("#resume a").click()
    expect(page.locator("[data-card]")).to_have_count(52)


def test_statistics_count_the_moves_left_on_the_device_or_say_that_they_cannot(new_page, site):
    page = new_page(failed_requests=True)
    leave_a_move_unsent(page, site)
    page.goto("/statistics?game=castle")
    expect(page.get_by_text("have not reached the server")).to_be_visible()
    page.goto("about:blank")
    page.context.unroute(SYNC)
    page.goto("/statistics?game=castle")
    expect(page.locator("#played")).to_have_text("1")
    expect(page.locator("#unsent")).to_be_hidden()


def test_a_logout_sends_what_is_left_and_then_clears_the_device(new_page, site):
    page = new_page(failed_requests=True)
    site.account("Ann", page)
    leave_a_move_unsent(page, site)
    page.goto("/account")
    assert page.evaluate(GAMES_STORED) == 1
    page.context.unroute(SYNC)
    send(page, "Log out")
    expect(page.get_by_role("status")).to_have_text("You are logged out.")
    assert page.evaluate(GAMES_STORED) == 0
    ok(log_in(player := site.client()))
    assert moves_on_server(player) == [1]


def test_moves_that_a_logout_cannot_send_wait_unseen_for_their_player(new_page, site):
    page = new_page(failed_requests=True)
    sent = Game.new(site.account("Ann", page), "bisley", deal=1).move()
    Table(page).visit(f"/bisley?id={sent.view['id']}")
    leave_a_move_unsent(page, site)
    page.goto("/account")
    assert page.evaluate(GAMES_STORED) == 2
    send(page, "Log out")
    expect(page.get_by_role("status")).to_contain_text("the next time that you log in here")
    assert page.evaluate(GAMES_STORED) == 1
    page.context.unroute(SYNC)
    page.goto("/", wait_until="networkidle")
    expect(page.locator("#resume")).to_be_hidden()
    assert moves_on_server(site.client(page)) == []

    page.goto("/account")
    log_in_here(page, "Ann")
    expect_logged_in(page, "Ann")
    page.goto("/statistics?game=castle")
    expect(page.locator("#played")).to_have_text("1")


def test_deleting_an_account_clears_the_device_of_unsent_moves_too(new_page, site):
    page = new_page(failed_requests=True)
    site.account("Ann", page)
    leave_a_move_unsent(page, site)
    page.goto("/account")
    send(page, "Delete my account")
    send(page, "Delete for good", your_password=PASSWORD)
    expect(page.get_by_role("status")).to_contain_text("Your account is deleted")
    assert page.evaluate(GAMES_STORED) == 0
