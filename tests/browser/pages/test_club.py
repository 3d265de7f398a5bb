"""Rankings over time, events, and a club's own name and door."""

import re

import pytest
from playwright.sync_api import expect

from faceup.site.services import hosting
from tests.browser.pages.checks import HOSTILE_NAME, assert_accessible
from tests.browser.table import Table
from tests.clients import PASSWORD, Game, ok


def test_the_calendar_leads_to_a_days_ranking_its_week_and_its_month(new_page, site, monkeypatch):
    for module in ("faceup.site.store.rankings", "faceup.web.schemas.scoreboards"):
        monkeypatch.setattr(f"{module}.PAGE", 1)
    page = new_page("phone")
    site.clock.set("2026-03-29T12:00")  # a Sunday
    ann, bo = site.account("Ann"), site.account("Bo", page)
    Game.daily(ann, "bisley").win()
    helped = Game.daily(bo, "bisley")
    helped.ask("hint"), helped.win(), Game.daily(bo, "bisley/2026-03-28").win()
    site.clock.set("2026-03-30T12:00")
    Game.daily(ann, "bisley").win()

    page.goto("/daily")
    names, heading = page.locator("#ranking tbody th"), page.locator("#ranking-heading")
    expect(page.locator("#calendar .late")).to_have_accessible_name("28 March 2026, won late")
    page.get_by_role("link", name="29 March 2026, won").click()
    expect(heading).to_have_text("29 March 2026")
    expect(heading).to_be_focused()
    expect(names).to_have_text(["Ann", "Bo You Helped"])
    page.get_by_role("button", name="Next page").click()
    expect(names).to_have_text(["Bo You Helped"])
    expect(page.get_by_role("button", name="Next page")).to_be_disabled()
    assert_accessible(page)

    points = page.locator("#ranking tbody td:nth-child(3)")
    page.get_by_role("radio", name="Week").check()
    expect(heading).to_have_text("The week from 23 March 2026")
    expect(points).to_have_text(["3", "1"])
    page.get_by_role("radio", name="Month").check()
    page.reload()
    expect(points).to_have_text(["6", "1"])
    expect(page.get_by_text("A win without help scores 3 points")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("1,Ann,6,2,")
    assert_accessible(page)


def test_a_full_month_has_a_badge_and_a_week_is_named_as_the_server_names_it(new_page, site):
    site.clock.set("2027-01-03T12:00")
    today = ok(site.client().get("/api/daily/bisley")) | {"full_months": ["2026-02"]}
    page = new_page()
    page.route("**/api/daily/bisley", lambda route: route.fulfill(json=today))
    for date, week in (("2025-12-29", "2026-W01"), ("2026-02-31", "2026-W53")):  # no such day
        with page.expect_response(f"**/api/scores/bisley/{week}?page=1"):
            page.goto(f"/daily?date={date}&period=week")
    expect(page.locator("#full-months")).to_have_text("Every board of February 2026")
    assert_accessible(page)


def test_an_event_shows_in_the_players_zone_and_runs_on_the_servers_clock(new_page, site):
    site.clock.set("2096-03-28T17:00")
    opens = site.clock.now + 3600
    event = hosting.open_event(
        site.database_url, HOSTILE_NAME, "bisley", ["1"], opens, opens + 7200
    )
    page = new_page("phone", timezone_id="Asia/Tokyo")
    player = site.account("Ann", page)
    page.goto("/daily")
    page.locator("#events").get_by_text("Not open yet").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE_NAME)
    expect(page.locator("#times")).to_have_text(re.compile(r"29 Mar.*3:00.*5:00 GMT\+9"))
    expect(page.locator("#boards button")).to_have_count(0)

    site.clock.now = opens
    page.goto("/")
    expect(page.locator("#events")).to_contain_text("Open now")
    assert_accessible(page)
    page.locator("#events a").click()
    page.get_by_role("button", name="Play this board").click()
    page.wait_for_url("**/bisley?id=*")
    table = Table(page).rest()
    expect(page.locator(".heading .deal-name")).to_have_text(f"{HOSTILE_NAME} · Board 1")
    expect(page.locator("#clock")).not_to_have_text("0:00")  # it runs before the first move
    table.tool("Hint")
    page.get_by_role("button", name="Play unaided").click()

    site.clock.now += 187
    Game(player, table.view()).bring_to_the_finish()
    table.reload().offered("Auto-finish").click()
    expect(page.locator("#win-rank")).to_have_text("This win is in the event's ranking.")
    expect(page.get_by_role("button", name="Challenge a friend")).to_be_hidden()
    page.locator("#win").get_by_role("link", name="Results").click()
    assert page.url.endswith(f"/events/{event}")
    expect(page.locator("#boards")).to_contain_text("3:07, without help")
    expect(page.locator("#ranking [aria-current] td").nth(1)).to_have_text("3")
    assert_accessible(page)
    page.goto("/statistics?game=bisley")
    expect(page.locator("#past-games b")).to_have_text(f"{HOSTILE_NAME} · Board 1")
    page.locator("#past-games").get_by_role("link", name="Results").click()
    page.wait_for_url(f"**/events/{event}")


def test_an_events_boards_in_german_fit_the_smallest_screen(new_page, site):
    site.clock.set("2096-03-28T17:00")
    now = site.clock.now
    event = hosting.open_event(site.database_url, "Pokal", "castle", ["2"], now, now + 3600)
    page = new_page(locale="de")
    page.set_viewport_size({"width": 320, "height": 568})
    site.account("Ann", page)
    page.goto(f"/events/{event}")
    expect(page.locator("#boards button")).to_be_visible()
    assert page.locator("#boards").evaluate("(list) => list.scrollWidth - list.clientWidth") == 0


CLUB = {"site_name": "Oak <b>Club", "contact": "<i>ann@example.org"}


@pytest.mark.parametrize(
    "config", [CLUB | {"sign_up": "invitation", "invitation_code": "oak-tree"}]
)
def test_a_link_fills_the_invitation_code_in_and_the_site_has_its_own_name(new_page):
    page = new_page("phone")
    page.goto("/account?invitation=oak-tree")
    expect(page).to_have_title("Log in · Oak <b>Club")
    page.get_by_role("link", name="Sign up").click()
    expect(page.get_by_label("Invitation code")).to_have_value("oak-tree")
    assert_accessible(page)
    page.get_by_label("Name", exact=True).fill("Mara")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("heading", name="Save your recovery code")).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="About this site").click()
    expect(page.locator(".brand")).to_have_text("Oak <b>Club")
    expect(page.locator(".contact")).to_contain_text("<i>ann@example.org")
    assert_accessible(page)
