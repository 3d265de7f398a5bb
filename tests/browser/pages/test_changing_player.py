"""Pages that are open while the player changes, and logins that come back to where they began."""

import pytest
from playwright.sync_api import expect

from faceup.formats import write_board
from faceup.rules import GAMES, deal
from tests.browser.pages.checks import assert_accessible
from tests.browser.pages.forms import expect_logged_in, log_in_here, send
from tests.clients import PASSWORD, Game, log_in, ok


def test_delete_on_a_page_left_open_spares_the_account_that_has_the_cookie_now(new_page, site):
    page = new_page(failed_requests=True)
    site.account("Ann", page)
    page.goto("/account", wait_until="networkidle")
    send(page, "Delete my account")
    expect(page.get_by_role("dialog")).to_contain_text("Logged in as Ann")
    site.account("Bea", page)
    send(page, "Delete for good", your_password=PASSWORD)
    expect(page.get_by_text("logged in to another account")).to_be_visible()
    expect_logged_in(page, "Bea")
    assert_accessible(page)
    assert [log_in(site.client(), name).status_code for name in ("Ann", "Bea")] == [200, 200]


@pytest.mark.parametrize("button", ["Download my data", "Log out everywhere"])
def test_after_a_logout_elsewhere_a_button_does_nothing_and_says_why(new_page, site, button):
    page, downloads = new_page(failed_requests=True), []
    page.on("download", lambda download: downloads.append(download))
    player = site.account("Ann", page)
    page.goto("/account", wait_until="networkidle")
    ok(player.post("/api/account/logout-everywhere"))
    send(page, button)
    expect(page.get_by_role("status")).to_contain_text("You were logged out.")
    expect(page.locator(".account-link")).to_have_text("Log in")
    assert downloads == []


def test_other_tabs_show_nothing_of_a_player_who_has_logged_out(new_page, site):
    page = new_page(failed_requests=True)
    player = site.account("Ann", page)
    Game.daily(player, "bisley").win()
    Game.new(player, deal="2").move()
    account, home, daily, statistics = tabs = [page.context.new_page() for _ in range(4)]
    for tab, path in zip(tabs, ("/account", "/", "/daily", "/statistics"), strict=True):
        tab.goto(path)
    expect(home.locator("#resume li")).to_have_count(1)
    expect(daily.locator("#result")).to_be_visible()
    expect(statistics.locator("#played")).to_have_text("1")

    page.goto("/account")
    send(page, "Log out")
    expect(account.get_by_role("status")).to_contain_text("You were logged out.")
    expect(home.locator("#resume")).to_be_hidden()
    expect(daily.locator("#result")).to_be_hidden()
    expect(daily.get_by_role("link", name="Log in to play")).to_be_visible()
    expect(statistics.locator("#played")).to_have_text("0")


def test_no_page_but_the_account_page_holds_anything_of_one_player(site):
    player, stranger = site.account("Wilhelmina"), site.client()
    Game.new(player, deal="2").move()
    ok(player.patch("/api/settings", json={"theme": "dark"}))
    for path in ("/", "/daily", "/statistics", "/board?game=freecell", "/no-such-page"):
        assert player.get(path).text == stranger.get(path).text


def test_a_login_returns_to_the_page_or_the_game_that_it_began_on(new_page, site):
    game = Game.new(site.account("Ann"), deal="2").move()
    page = new_page(failed_requests=True)
    page.goto("/statistics?game=eight-off")
    page.get_by_role("link", name="Log in").click()
    log_in_here(page, "Ann")
    page.wait_for_url(f"{site.url}/statistics?game=eight-off")

    address = f"/castle?id={game.view['id']}"
    page.context.clear_cookies()
    page.goto(f"/account?done=logged-out&next={address.replace('?', '%3F')}")
    expect(page.get_by_role("status")).to_contain_text("You were logged out.")
    log_in_here(page, "Ann")
    page.wait_for_url(site.url + address)


def test_a_login_can_return_to_a_typed_boards_link(site):
    client = site.client()
    board = {"game": "seahaven", "board": write_board(deal(GAMES["seahaven"], 1))}
    link = ok(client.post("/api/boards/check", json=board))["link"]
    assert f'"next": "{link}"' in client.get("/account", params={"next": link}).text


@pytest.mark.parametrize("path", ["/about", "/lessons/castle"])
def test_a_late_answer_does_not_undo_a_login_in_another_tab(new_page, site, path):
    page, held = new_page(failed_requests=True), []
    page.route("**/api/account", lambda route: held.append(route))
    with page.expect_request("**/api/account"):
        page.goto(path)
    site.account("Ann", page)
    other = page.context.new_page()
    other.goto("/account")
    expect_logged_in(other, "Ann")
    page.wait_for_function("() => localStorage['faceup-player']")
    with page.expect_request("**/api/settings"):
        held[0].fulfill(json={"id": None, "name": None})
    assert "Ann" in page.evaluate("localStorage['faceup-player']")
