"""Whose game is on the table, and the daily board."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.boards import SHORT, winning_line
from tests.browser.table import SEND_NOW
from tests.clients import PASSWORD


def sign_up(table):
    name = f"player{secrets.token_hex(4)}"
    table.call("POST", "/api/accounts", {"name": name, "password": PASSWORD})
    return name


def log_in(table, name):
    table.call("POST", "/api/login", {"name": name, "password": PASSWORD})


def games_on_server(table):
    return [game["moves"] for game in table.call("GET", "/api/games")["games"]]


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


def test_a_player_who_was_logged_out_is_told_and_gets_every_move_back_at_the_next_login(new_table):
    table = new_table(failed_requests=True)
    name = sign_up(table)
    game = table.open("castle", SHORT).id
    table.page.context.clear_cookies()
    table.drag("JS:3")
    dialog = table.page.get_by_role("dialog", name="You were logged out")
    expect(dialog).to_be_visible()
    expect(table.page.locator("[data-card]")).to_have_count(0)
    assert table.call("GET", "/api/account")["id"] is None

    dialog.get_by_role("link", name="Log in").click()
    form = table.page.locator("form").filter(has=button(table, "Log in"))
    form.get_by_label("Name").fill(name)
    form.locator("[type=password]").fill(PASSWORD)
    form.get_by_role("button", name="Log in").click()
    table.expect_card("JS", 3)
    assert (table.rest().id, table.view()["step"]) == (game, 1)


def test_an_accounts_unsent_moves_are_neither_shown_to_nor_sent_as_the_next_player(new_table):
    table = new_table(failed_requests=True)
    name = sign_up(table)
    table.visit("/castle/2").page.route("**/api/sync", lambda route: route.abort())
    table.drag(winning_line("castle", 2)[0])
    table.page.context.clear_cookies()
    sign_up(table)
    table.page.unroute_all()
    table.page.evaluate(SEND_NOW)
    expect(table.status).to_contain_text("0 moves")
    expect(table.visit("/castle/2").status).to_contain_text("0 moves")
    assert games_on_server(table.sent()) == []

    log_in(table, name)
    table.page.goto("/castle/2")
    expect(table.status).to_contain_text("1 move")
    assert games_on_server(table.sent()) == [1]


def test_a_guests_unsent_moves_go_to_the_account_that_logs_in(new_table):
    table = new_table(failed_requests=True)
    name = sign_up(table)
    table.page.context.clear_cookies()
    table.open("castle", SHORT).drag("JS:3")
    table.sent().page.route("**/api/sync", lambda route: route.abort())
    table.drag("TC:F")
    log_in(table, name)
    table.page.unroute_all()
    assert games_on_server(table.sent()) == [2]
    expect(table.page.locator("#account-name")).to_have_text(name)
    table.assert_shows_the_servers_cards()


def test_a_deal_that_was_only_looked_at_gives_way_to_another_devices_game(new_table):
    table = new_table()
    sign_up(table)
    table.visit("/castle")
    theirs = table.call("POST", "/api/games", {"game": "castle", "deal": 2})["id"]
    move = {"move": winning_line("castle", 2)[0], "version": 0}
    table.call("POST", f"/api/games/{theirs}/moves", move)
    table.page.goto("/castle")
    expect(table.page.locator("#game")).to_have_attribute("data-id", theirs)
    expect(table.page).to_have_url(re.compile("/castle/2$"))


@pytest.fixture
def daily(new_table):
    table = new_table(failed_requests=True)
    sign_up(table)
    return table


def play_to_the_last_move(table):
    *line, last = table.ask("line")["moves"]
    table.play_elsewhere(*line)
    table.reload()
    return last


def test_the_daily_board_shows_its_date_and_grade_and_asks_once_before_help(daily):
    table = daily.visit("/bisley/daily")
    expect(table.page.locator(".heading .deal-name")).to_have_text(
        re.compile(rf"^Daily, \d+ \w+ \d{{4}} · {table.view()['grade'].title()}$")
    )
    table.press("h")
    button(table, "Play unaided").click()
    assert not table.rest().view()["helped"]
    table.press("h")
    button(table, "Take help").click()
    table.drag(table.hinted())
    table.rest().press("h")
    table.hinted()


def test_a_ranked_win_counts_only_once_the_server_has_it(daily):
    table, win = daily.visit("/bisley/daily"), daily.page.locator("#win")
    last = play_to_the_last_move(table)
    table.page.context.set_offline(True)
    expect(table.notices).to_contain_text("a win counts only when the server gets it")
    table.drag(last)
    expect(win).to_contain_text("Not sent yet")
    ranking = table.page.get_by_role("link", name="Streak and ranking")
    expect(ranking).to_be_hidden()
    table.page.context.set_offline(False)
    expect(ranking).to_have_attribute("href", re.compile(r"^/daily\?game=bisley&date=[\d-]{10}$"))
    expect(win).to_contain_text("With help")


def test_a_win_on_a_past_board_does_not_look_ranked(daily):
    table = daily.visit("/bisley/daily/2025-01-01")
    table.expect_said("a win is not ranked")
    table.drag(play_to_the_last_move(table))
    expect(table.sent().page.locator("#win")).to_contain_text("Not ranked")
    expect(table.page.get_by_role("link", name="Streak and ranking")).to_be_hidden()


def test_the_live_verdict_does_not_mark_a_ranked_game_unasked(daily):
    daily.call("PATCH", "/api/settings", {"live_verdict": True})
    table = daily.visit("/bisley/daily")
    button(table, "Play unaided").click()
    table.drag(table.view()["legal"][0])
    table.stored().reload().press("u")
    assert table.rest().view()["step"] == 0
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    expect(table.page.locator("#verdict")).to_be_hidden()
    assert not table.view()["helped"]
