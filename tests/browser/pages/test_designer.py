"""The designer: change a game, see an estimate, and play, keep and share it."""

import re

from playwright.sync_api import expect

from tests.browser.pages.checks import assert_accessible
from tests.browser.table import Table

HOPELESS = "streets:columns=4,build=none,fill=none"
NAME = "<b>Moat</b> & 100%"


def test_changed_rules_are_shown_recognised_estimated_and_refused(new_page):
    page = new_page("phone", failed_requests=True)
    page.goto("/designer")
    page.get_by_label("Free cells").select_option("1")
    expect(page.locator("#same")).to_have_text("These are the rules of Siegecraft.")
    expect(page.locator("#sentences")).to_contain_text("There is 1 free cell.")

    page.get_by_label("Columns", exact=False).first.select_option("10")
    expect(page.locator("#layout .column")).to_have_count(10)
    expect(page.locator("#same")).to_be_hidden()
    expect(page).to_have_url(re.compile(r"\?game=castle:columns=10,cells=1$"))
    expect(page.locator("#share")).to_have_text(re.compile(r"\d+% to \d+% of deals can be won"))
    assert_accessible(page)

    page.get_by_label("Start from").select_option("eight-off")
    expect(page.get_by_label("Free cells")).to_have_value("8")
    page.get_by_label("Free cells").select_option("2")
    expect(page.locator("#refusal")).to_contain_text("Eight Off")
    expect(page.locator("#outcome")).to_have_attribute("inert", "")
    expect(page.locator("#share")).to_be_empty()


def test_a_game_is_named_kept_played_found_on_another_device_and_shared(new_page, site):
    page = new_page()
    account = site.account("Ann", page)
    page.goto("/designer?game=castle:cells=2")
    page.get_by_label("Name your game").fill(NAME)
    with page.expect_response("**/api/sync"):
        page.get_by_role("button", name="Keep").click()
    link = page.locator("#link").inner_text()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("[data-card]")).to_have_count(52)
    expect(page.locator("h1")).to_have_text(NAME)

    friend = new_page("phone")
    friend.goto(link)
    expect(friend.locator("[data-card]")).to_have_count(52)
    friend.reload()
    expect(friend.locator("h1")).to_have_text(NAME)
    expect(friend.locator("#help")).to_contain_text("House rules: 2 free cells")
    friend.goto("/castle:cells=2?name=a" + "🂡" * 40)
    expect(friend.locator("h1")).to_have_text("a" + "🂡" * 39)
    Table(friend).visit("/castle?name=Moat")
    expect(friend.locator("h1")).to_have_text("Beleaguered Castle")

    other = new_page()
    site.hand_over(account, other)
    other.goto("/")
    expect(other.locator("#recent a")).to_have_text([NAME])
    other.goto("/games")
    other.locator("#own").get_by_role("link", name="Change").click()
    expect(other.get_by_label("Name your game")).to_have_value(NAME)
    with other.expect_response("**/api/sync"):
        other.get_by_role("button", name="Remove").click()
    assert account.get("/api/settings").json()["own_games"] == {}


def test_rules_that_allow_no_win_are_dealt_shuffled_and_the_table_says_so(new_page):
    table = Table(new_page(failed_requests=True))
    table.page.goto(f"/{HOPELESS}")
    expect(table.page.locator("[data-card]")).to_have_count(52)
    expect(table.page.locator("#notices")).to_contain_text("found no winnable deal")
