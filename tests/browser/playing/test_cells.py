"""The wider family: cells, ten and thirteen columns, and safe moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import SHORT
from tests.positions import CLASSIC_GAMES

BURIED = "TS JS KS QS | JH KH QH"


def test_a_card_goes_into_a_cell_and_out_again_by_drag_and_by_taps(new_table):
    table = new_table().open("freecell", BURIED, safe_moves=False)
    table.drag("QS:C")
    table.tap(table.at("QH"))
    assert {"C2", "4"} <= set(table.marked("target"))
    table.tap(table.on("C4"))
    assert (table.piles()["C1"], table.piles()["C2"]) == (["QS"], ["QH"])
    expect(table.card("QH")).to_have_accessible_name("Queen of hearts, cell 2")
    expect(table.pile("C3").get_by_role("button")).to_have_accessible_name("Cell 3, empty")

    table.tap(table.at("KS"))
    table.tap(table.at("QS"))
    assert table.marked("picked") == ["QS"]
    table.tap(table.at("KH"))
    table.expect_card("QS", 2)
    table.drag("QH:C")
    table.expect_said("already in a cell")
    table.drag("QH:1")
    table.assert_shows_the_servers_cards()
    assert table.view()["step"] == 4


def test_cells_by_keyboard_and_by_typing(new_table):
    table = new_table().open("stronghold", BURIED, safe_moves=False)
    table.press("ArrowRight", "Enter")
    table.expect_said("or a free cell.")
    table.press("ArrowUp", "Enter")
    expect(table.pile("C1").locator("[data-card=QS]")).to_be_focused()
    for line, answer in [
        ("qh c", "No cell is free."),
        ("where qs", "The Queen of spades is in cell 1."),
        ("cells", "In the cells: Queen of spades. Free cells: 0."),
        ("qs ks", "Queen of spades to column 1."),
        ("qh cell", "Queen of hearts to a free cell."),
    ]:
        table.type(line)
        table.expect_said(answer)
    table.assert_shows_the_servers_cards()


def test_safe_cards_go_home_by_themselves_unless_that_is_turned_off(new_table):
    table = new_table().open("freecell", "JS QS | JH KH | KS QH")
    table.drag("QS:C")
    table.expect_card("JS", "SF")
    table.press("u")
    table.choose("Settings", "Safe moves", "switch")
    table.drag("QS:C")
    assert table.piles()["1"] == ["JS"]
    table.assert_shows_the_servers_cards()
    table.follow_hints(table.drag)
    table.expect_won()


@pytest.mark.parametrize("game", list(CLASSIC_GAMES)[3:])
def test_each_game_is_won_offline_with_the_devices_hints(new_table, game):
    cards = "JH QH | KH | JS QS | KS" if game in ("fortress", "bakers-dozen") else SHORT
    table = new_table(failed_requests=True).open(game, cards)
    table.page.route("**/api/**", lambda route: route.abort())
    table.follow_hints(table.drag)
    table.page.unroute_all()
    table.expect_won()


def test_settings_and_the_site_menu_fit_the_game(new_table):
    table = new_table().visit("/eight-off/1")
    settings = table.page.locator("[data-menu=settings]")
    expect(settings).to_contain_text("Safe moves")
    expect(settings).not_to_contain_text("Traditional rows")
    table.page.get_by_role("button", name="Games and pages").click()
    first = ["Bisley", "Beleaguered Castle", "Streets and Alleys", "Eight Off", "All games"]
    assert table.page.get_by_role("dialog").get_by_role("link").all_inner_texts()[:5] == first


def test_more_than_three_cards_that_go_home_by_themselves_are_only_counted(new_table):
    table = new_table().open("bakers-game", "QS JS TS 9S KS | QH KH")
    table.drag("KS:C")
    table.expect_said("5 cards went home.")
