from playwright.sync_api import expect

from tests.browser.boards import WINNABLE_DEALS, board
from tests.browser.pages.checks import assert_accessible
from tests.browser.table import Table
from tests.clients import Game, ProgramsGame

WINNABLE = WINNABLE_DEALS["bisley"]
FIGURES = (
    "played",
    "won",
    "share",
    "won-unaided",
    "streak",
    "best-streak",
    "best-time",
    "best-moves",
)


def deal(site, player):
    site.clock.now += 60
    return ProgramsGame.new(player, "bisley", deal=WINNABLE)


def expect_figures(page, *figures):
    for name, figure in zip(FIGURES, figures, strict=True):
        expect(page.locator(f"#{name}")).to_have_text(str(figure))


def test_with_no_games_or_only_an_imported_one_there_is_nothing_to_count(new_page, site):
    page = new_page("phone")
    page.goto("/statistics")
    expect(page.get_by_role("heading", name="No games to count yet")).to_be_visible()
    assert_accessible(page)

    player = site.client()
    Game.new(player, "bisley", board=board("bisley", "KH QH")).win()
    site.hand_over(player, page)
    page.reload()
    expect(page.locator("#past-games b")).to_have_text("Your board")
    expect(page.locator("#past-games .row > *")).to_have_text(["Review", "Replay link"])
    none = "\N{EN DASH}"
    expect_figures(page, 0, 0, none, 0, 0, 0, none, none)


def test_the_record_the_chart_and_the_past_games_after_real_games(new_page, site):
    page = new_page("phone", timezone_id="Pacific/Kiritimati")
    player = site.client()
    site.clock.set("2025-02-27 12:00")
    deal(site, player).move()
    site.clock.set("2026-03-08 12:00")
    for _ in range(10):
        unfinished = deal(site, player).move().view
    site.clock.set("2026-03-10 12:00")
    game = deal(site, player).bring_to_the_finish()
    site.clock.now += 25
    won = game.win().view
    site.hand_over(player, page)

    page.clock.set_fixed_time(site.clock.now)
    page.goto("/statistics?game=bisley")
    expect_figures(page, 12, 1, "8%", 1, 1, 1, "0:25", won["moves"])
    chart, bars = page.locator("#chart"), page.locator("#chart title")
    expect(chart).to_have_accessible_name("Games in the last 30 days: 11 played, 1 won.")
    expect(bars).to_have_text(["8 Mar 2026: 10 played, 0 won", "10 Mar 2026: 1 played, 1 won"])
    tall, short = (bar.bounding_box()["height"] for bar in chart.locator(".played").all())
    assert tall > 5 * short > 0
    page.get_by_role("radio", name="Weeks").check()
    expect(bars).to_contain_text(["Week of 2 Mar 2026: 10", "Week of 9 Mar 2026: 1"])
    page.get_by_role("radio", name="Months").check()
    expect(chart).to_have_accessible_name("Games in the last 14 months: 12 played, 1 won.")
    page.get_by_text("The chart as a table").click()
    expect(page.locator("#over-time tbody tr > *")).to_have_text(
        ["March 2026", "11", "1", "February 2025", "1", "0"]
    )

    games = page.locator("#past-games li")
    expect(games).to_have_count(10)
    expect(games.first).to_contain_text(f"10 Mar 2026 · {won['moves']} moves")
    assert_accessible(page)
    page.get_by_role("button", name="Show older games").click()
    expect(games).to_have_count(12)
    expect(games.nth(10)).to_be_focused()
    expect(page.get_by_role("button", name="Show older games")).to_be_hidden()

    table = Table(page)
    games.nth(1).get_by_role("link", name="Resume").click()
    assert table.rest().view()["id"] == unfinished["id"]
    page.go_back()
    games.first.get_by_role("button", name="Play again").click()
    page.wait_for_url("**/bisley?id=*")
    again = table.rest().view()
    assert (again["deal"], again["step"]) == (str(WINNABLE), 0)
    page.go_back()
    games.first.get_by_role("link", name="Review").click()
    page.get_by_role("dialog").get_by_role("button", name="Take help").click()
    expect(page.get_by_role("region", name="Review")).to_be_visible()


def test_a_win_is_charted_on_its_own_day_and_not_on_that_of_the_first_move(new_page, site):
    page, player = new_page("phone"), site.client()
    site.clock.set("2026-03-08 12:00")
    games = [deal(site, player).bring_to_the_finish() for _ in range(3)]
    site.clock.set("2026-03-10 12:00")
    for game in games:
        game.win()
    site.hand_over(player, page)
    page.clock.set_fixed_time(site.clock.now)
    page.goto("/statistics?game=bisley")
    expect(page.locator("#chart title")).to_have_text(
        ["8 Mar 2026: 3 played, 0 won", "10 Mar 2026: 0 played, 3 won"]
    )
    played, won = page.locator("#chart .played").first, page.locator("#chart .won").last
    assert won.bounding_box()["height"] == played.bounding_box()["height"] > 0
    page.get_by_text("The chart as a table").click()
    expect(page.locator("#over-time tbody td")).to_have_text(["0", "3", "3", "0"])


def test_a_daily_win_after_midnight_is_listed_as_not_ranked(new_page, site):
    page = new_page("phone")
    player = site.account("Mara", page)
    site.clock.set("2026-03-28 23:50")
    late = Game.daily(player, "bisley").bring_to_the_finish()
    site.clock.set("2026-03-29 00:01")
    late.win()
    site.clock.now += 60
    Game.daily(player, "bisley").win()
    page.goto("/statistics?game=bisley")
    expect(page.locator("#past-games b")).to_have_text(["Daily, 29 Mar 2026", "Daily, 28 Mar 2026"])
    expect(page.locator("#past-games .badge:visible")).to_have_text(
        ["Won", "Ranked", "Won", "Not ranked"]
    )
    assert_accessible(page)


def test_review_from_the_list_asks_before_it_marks_todays_board_as_helped(new_page, site):
    page = new_page()
    game = Game.daily(site.account("Mara", page), "bisley").move()
    page.goto("/statistics?game=bisley")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("dialog")).to_contain_text("today's ranked board")
    page.get_by_role("dialog").get_by_role("button", name="Play unaided").click()
    Table(page).rest()
    assert not game.reload()["helped"]
