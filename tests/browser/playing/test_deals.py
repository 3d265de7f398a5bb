"""The menu beside New deal."""

import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from faceup.formats import read_board
from faceup.rules import GAMES
from faceup.rules.shuffle import TWO_MEANINGS
from tests.browser.boards import SHORT
from tests.browser.table import Table

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def deal_shown(table):
    return table.rest().page.url.rpartition("/")[2]


def test_new_deals_are_winnable_until_the_menu_says_otherwise(new_page):
    table, dealt = Table(new_page("phone")), {}

    def note(route):
        answer = route.fetch()
        kind = parse_qs(urlparse(route.request.url).query)["kind"][0]
        dealt.update({deal["deal"]: kind for deal in answer.json()["deals"]})
        route.fulfill(response=answer)

    table.page.route("**/api/deals/*", note)
    table.visit("/bisley").tool("New deal")
    assert dealt[deal_shown(table)] in ("winnable", "easy")  # "easy" if the stock is not in yet
    table.choose("Deal options", "Winnable", "switch")
    table.tool("New deal")
    assert dealt[deal_shown(table)] == "any"
    for grade in ("Easy", "Medium", "Hard"):
        table.choose("Deal options", grade, "radio")
        table.choose("Deal options", "Deal now")
        number = deal_shown(table)
        assert dealt[number] == grade.lower()
        expect(table.page.locator(".heading")).to_contain_text(f"Deal {number} · {grade}")
    table.page.unroute_all(behavior="ignoreErrors")


def test_the_address_and_the_table_agree_after_the_help_a_new_deal_a_reload_and_back(new_table):
    table = new_table().visit("/castle/2")
    dealt = table.piles()
    table.page.get_by_role("button", name="Games and pages").click()
    table.page.get_by_role("dialog").get_by_role("link", name="How to play").click()
    table.tool("New deal")
    other = table.piles()
    assert table.reload().piles() == other != dealt
    table.page.go_back()
    expect(table.page.locator(".heading .deal-name")).to_have_text("Deal 2 · Easy")
    assert (deal_shown(table), table.piles()) == ("2", dealt)
    table.page.go_forward()
    expect(table.page.locator(".heading .deal-name")).not_to_have_text("Deal 2 · Easy")
    assert table.piles() == other


def test_there_is_a_way_back_to_the_game_just_left(new_table):
    table = new_table().open("castle", SHORT, deals="any")
    table.drag("JS:3")
    left = table.piles()
    table.tool("New deal")
    assert table.piles() != left
    table.tool("New deal")
    table.rest()
    table.offered("Back to last game").click()
    assert table.piles() == left

    table.tool("New deal")
    fresh = table.piles()
    assert table.stored().reload().piles() == fresh != left
    table.choose("Deal options", "Back to last game")
    assert table.piles() == left


def test_a_typed_deal_number_is_exact_and_its_link_can_be_copied(new_page, site):
    number = 99999999999999999999
    table = Table(new_page(permissions=CLIPBOARD, failed_requests=True)).open("castle", SHORT)
    table.tool("Deal options")
    table.page.get_by_text("Choose a board").click()
    box = table.page.get_by_role("textbox", name="Deal number")
    for bad in ("", "0", "12x", str(number + 1)):
        box.fill(bad)
        box.press("Enter")
        table.page.wait_for_function(
            "(box) => box.validationMessage.includes('whole number')", arg=box.element_handle()
        )
    for typed, read in [("#ms617", 617), ("1 000 000", 10**6), (f"{number:,}", number)]:
        box.fill(typed)
        box.press("Enter")
        name = re.compile(rf"^Deal {read}( · \w+)?$")
        expect(table.page.locator(".heading .deal-name")).to_have_text(name)
        table.tool("Deal options")
    table.on_bad_line().hold_answers("/api/deals/castle/7")
    box.fill("7")
    table.press("Enter", "Escape")  # an answer that comes after this deals nothing
    table.release_answers()
    table.choose("Deal options", "Copy link")
    table.expect_said("copied")
    link = table.page.evaluate("navigator.clipboard.readText()")
    assert link == table.page.url == f"{site.url}/castle/{number}"


def test_a_freecell_number_with_two_meanings_is_asked_about(new_page):
    table = Table(new_page("phone")).visit("/freecell/1")
    table.tool("Deal options")
    table.page.get_by_text("Choose a board").click()
    table.press("Escape")
    box = table.page.get_by_role("textbox", name="Deal number")
    first, last = TWO_MEANINGS[0], TWO_MEANINGS[-1]
    for typed, answer, dealt in [
        (str(first - 1), None, first - 1),
        ("٣٢٠٠٠", "Microsoft FreeCell", f"ms{first}"),
        ("1.000.000", "PySolFC", last),
        ("ms146692", None, "ms146692"),
        (str(last + 1), None, last + 1),
    ]:
        table.tool("Deal options")
        box.fill(typed)
        box.press("Enter")
        if answer:
            buttons = table.page.get_by_role("group", name="Which do you mean?").get_by_role(
                "button"
            )
            expect(buttons).to_have_text(["Microsoft FreeCell", "PySolFC"])
            expect(buttons.first).to_be_focused()
            table.page.get_by_role("button", name=answer).click()
        expect(table.page).to_have_url(re.compile(f"/freecell/{dealt}$"))


def test_restart_goes_back_to_the_deal(new_table):
    table = new_table().open("castle", SHORT)
    dealt = table.piles()
    table.drag("JS:3")
    table.rest().drag("TC:F")
    table.choose("Deal options", "Restart")
    assert table.piles() == dealt


def test_a_typed_boards_link_gives_anyone_the_board_as_it_began(new_page):
    table = Table(new_page(permissions=CLIPBOARD)).open("castle", SHORT)
    dealt = table.piles()
    table.drag("JS:3")
    table.choose("Deal options", "Copy link")
    table.expect_said("copied")
    other = Table(new_page()).visit(table.page.evaluate("navigator.clipboard.readText()"))
    assert other.piles() == dealt
    other.drag("KS:7")
    other.stored().reload().expect_card("KS", 7)


@pytest.mark.parametrize(("button", "ending"), [("Export text", "txt"), ("Export JSON", "json")])
def test_the_position_and_the_start_are_exported_offline_and_load_again(new_table, button, ending):
    table = new_table(failed_requests=True).open("castle", SHORT)
    start = table.view()["columns"]
    table.page.context.set_offline(True)
    table.drag("JS:3")
    now = [cards for pile, cards in table.piles().items() if pile.isdigit()]
    for which, columns in (("This position", now), ("The start", start)):
        table.choose("Deal options", which, "radio")
        with table.page.expect_download() as download:
            table.choose("Deal options", button)
        assert download.value.suggested_filename.endswith(ending)
        again = read_board(GAMES["castle"], download.value.path().read_text())
        assert list(map(list, again.columns)) == columns


def test_a_game_opened_on_another_games_page_moves_to_its_own(new_table):
    table = new_table().open("castle", SHORT)
    table.page.goto(f"/bisley?id={table.view()['id']}", wait_until="commit")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Beleaguered Castle")


def test_a_game_that_is_not_ours_says_so_and_offers_a_deal(new_table):
    table = new_table(failed_requests=True)
    theirs = table.open("castle", SHORT).view()["id"]
    table = new_table()
    table.page.goto(f"/castle?id={theirs}")
    table.expect_said("That game is not here")
    table.offered("New deal").click()
    assert table.rest().id != theirs
