import re

from playwright.sync_api import expect

from tests.browser.pages.checks import HOSTILE_NAME, assert_accessible
from tests.browser.table import Table
from tests.clients import PASSWORD, Game, ok, sign_up


def test_a_guest_signs_up_wins_the_daily_board_and_sees_the_streak_and_the_ranking(new_page, site):
    rival = site.client()
    sign_up(rival, HOSTILE_NAME)
    helped = Game.daily(rival, "bisley")
    helped.ask("hint")
    helped.win()

    page = new_page("phone", permissions=["clipboard-read", "clipboard-write"])
    page.goto("/bisley/daily")
    expect(page.get_by_text("The daily board needs a login")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Name", exact=True).fill("Mara")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_label("I have saved it").check()
    page.get_by_role("button", name="Play the daily board").click()
    page.wait_for_url("**/bisley/daily")

    table = Table(page).rest()
    site.clock.now += 187
    game = Game(site.client(page), table.view()).bring_to_the_finish()
    table.visit("/bisley/daily").offered("Auto-finish").click()
    table.expect_won()
    view = game.reload()
    page.get_by_role("link", name="Streak and ranking").click()

    expect(page.locator("#streak")).to_have_text("1 day")
    expect(page.get_by_role("heading", name="You won: number 1 of 2")).to_be_visible()
    rows = page.locator("#ranking tbody tr")
    expect(rows).to_have_count(2)
    own, other = rows.all()
    expect(own.locator("td, th")).to_have_text(["1", "Mara You", str(view["moves"]), "3:07"])
    expect(own).to_have_attribute("aria-current", "true")
    expect(other.locator("th")).to_have_text(f"{HOSTILE_NAME} Helped")
    assert page.locator("#ranking img, #ranking b").count() == 0
    expect(page.get_by_role("link", name="28 March 2026, today, won")).to_be_visible()
    expect(page.get_by_text("Help from outside this site can't be seen")).to_be_visible()

    page.get_by_role("button", name="Copy my result").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Face Up daily, 28 Mar 2026",
        f"Bisley ({view['grade'].capitalize()})",
        f"Won in {view['moves']} moves and 3:07, without help",
        "Streak: 1 day",
        f"{site.url}/daily?game=bisley",
    ]
    assert_accessible(page)


def test_the_page_turns_to_the_new_day_at_midnight_utc_in_any_zone(new_page, site):
    site.clock.set("2026-03-31 23:58")
    page = new_page(timezone_id="America/Los_Angeles")
    player = site.client()
    sign_up(player)
    Game.daily(player, "bisley").win()
    site.hand_over(player, page)
    page.clock.install(time=0)
    page.clock.pause_at(10**6)
    page.goto("/daily")
    expect(page.get_by_role("timer")).to_have_text("2:00")
    expect(page.locator("#date")).to_have_text("31 March 2026")
    page.clock.run_for(119_000)
    expect(page.get_by_role("timer")).to_have_text("0:01")

    site.clock.set("2026-04-01 00:00:01")
    page.clock.run_for(2000)
    expect(page.locator("#date")).to_have_text("1 April 2026")
    expect(page.get_by_role("timer")).to_have_text("23:59:59")
    expect(page.locator("#streak")).to_have_text("1 day")
    expect(page.locator("#result")).to_be_hidden()
    expect(page.get_by_role("link", name="Play today's board")).to_be_visible()
    expect(page.locator("#calendar a")).to_have_count(1)

    page.get_by_role("button", name="Previous month").click()
    expect(page.locator("#calendar a.won")).to_have_accessible_name("31 March 2026, won")
    page.get_by_role("combobox", name="Month").select_option("January 2025")
    expect(page.get_by_role("button", name="Previous month")).to_be_disabled()
    expect(page.locator("#calendar tbody tr").first.locator("td")).to_have_text(
        ["", "", "1", "2", "3", "4", "5"]
    )
    page.clock.resume()
    page.get_by_role("link", name="1 January 2025", exact=True).click()
    page.get_by_role("link", name="Play this board").click()
    assert Table(page).rest().view()["daily_date"] == "2025-01-01"


def test_a_guest_can_look_and_the_page_outlasts_a_dropped_request(new_page):
    page = new_page(failed_requests=True)
    page.route("**/api/daily/streets", lambda route: route.abort())
    page.goto("/daily?game=streets")
    expect(page.get_by_role("alert")).to_have_text("The server can't be reached. Trying again…")
    page.unroute("**/api/daily/streets")
    expect(page.locator("#winners")).to_contain_text("Nobody has won it yet")
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator("#grade")).to_have_text(re.compile("^(Easy|Medium|Hard)$"))
    expect(page.get_by_role("link", name="Log in to play")).to_have_attribute(
        "href", "/streets/daily"
    )
    assert_accessible(page)


def test_a_result_below_the_listed_places_still_gets_its_row(new_page, site):
    first = {"rank": 1, "name": "Ann", "moves": 70, "seconds": 100, "helped": False}
    crowd = {"ranking": [first], "result": first | {"rank": 812, "name": "Mara"}, "players": 1200}
    day = ok(site.client().get("/api/daily/bisley/2026-03-28")) | crowd
    page = new_page()
    page.route("**/api/daily/bisley/*", lambda route: route.fulfill(json=day))
    page.goto("/daily")
    expect(page.locator("#ranking tbody th")).to_have_text(["Ann", "Mara You"])
    expect(page.locator("#ranking [aria-current] td").first).to_have_text("812")


def test_the_calendar_shows_the_whole_of_its_longest_month_and_year(new_page):
    page = new_page()
    page.goto("/daily")
    month = page.get_by_role("combobox", name="Month")
    month.select_option("September 2025")
    for width, text_size in ((320, 16), (360, 16), (360, 20), (768, 16)):
        page.set_viewport_size({"width": width, "height": 640})
        page.evaluate(f"document.documentElement.style.fontSize = '{text_size}px'")
        spare = month.evaluate(
            """(menu) => {
                const natural = document.body.appendChild(menu.cloneNode(true));
                const spare = menu.offsetWidth - natural.offsetWidth;
                natural.remove();
                return spare;
            }"""
        )
        assert spare >= 0, width
