import codecs
from pathlib import Path

import pytest
from playwright.sync_api import expect

from faceup.formats import read_board, read_code, write_board
from faceup.rules import GAMES, deal, piles, variant_named
from tests.browser.boards import ONE_MOVE_FROM_STUCK, board
from tests.browser.pages.checks import assert_accessible
from tests.browser.table import Table
from tests.clients import Game, ok
from tests.positions import SAMPLE_GAMES

SAMPLES = Path(__file__).parents[2] / "data" / "boards"
COMPLETE = "All 52 cards are there, once each."


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, cards):
    """Taps where the keys were before the first tap, as a quick finger does."""
    page.locator("#deck").scroll_into_view_if_needed()
    middles = page.locator("#deck button").evaluate_all(
        """(keys) => Object.fromEntries(keys.map((key) => {
            const box = key.getBoundingClientRect();
            return [key.value, [box.x + box.width / 2, box.y + box.height / 2]];
        }))"""
    )
    for card in cards:
        page.touchscreen.tap(*middles[card])


def expect_column(page, number, cards):
    column = page.locator("#pick .piles").get_by_role("radio").nth(number - 1)
    expect(column).to_have_accessible_name(f"Column {number}: {cards}")


def played(page):
    press(page, "Play")
    page.wait_for_url(lambda url: "/board?" not in url)
    return Table(page).piles()


def columns_in(shown):
    return tuple(tuple(cards) for pile, cards in shown.items() if pile.isdigit())


def text_box(page, game):
    page.goto(f"/board?game={game}")
    page.get_by_role("radio", name="Paste or open a file").check()
    return page.get_by_role("textbox", name="The board as text")


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files({"name": "board.txt", "mimeType": "text/plain", "buffer": content})


def test_a_deal_is_picked_with_one_tap_a_card_and_then_solved(new_page, site):
    columns = deal(GAMES["castle"], 2).columns
    cards = [card for column in columns for card in column]
    page = new_page("phone", touch=True)
    page.goto("/board?game=castle")
    pick(page, [cards[0], cards[-1], *cards[2:20]])
    page.reload()
    expect(page.locator("#missing")).to_have_text("28 cards missing")
    pick(page, [cards[-1], cards[1], *cards[20:-1]])  # the slip is taken off, and mended
    expect(page.locator("#missing").get_by_role("img")).to_have_accessible_name("Jack of hearts")
    press(page, "Solve")
    expect(page.locator("#board-problem")).to_have_text("The board is missing JH.")
    assert_accessible(page)

    pick(page, cards[-1:])
    expect(page.locator("#tally")).to_have_text(COMPLETE)
    press(page, "Solve")
    expect(page.get_by_role("heading", name="This board can be won")).to_be_focused()
    show_me = page.get_by_role("link", name="Show me on the table")
    assert ok(site.client(page).get("/api/games"))["games"] == []
    game = Game.new(site.client(), board=write_board(deal(GAMES["castle"], 2)))
    expect(page.locator("#solution li")).to_have_count(len(game.ask("line")["moves"]))
    assert_accessible(page)
    show_me.click()
    expect(page.get_by_role("region", name="Show me")).to_be_visible()


def test_a_mid_game_board_is_picked_by_keyboard_with_its_king_piles(new_page):
    page = new_page()
    page.goto("/board?game=bisley")
    page.get_by_label("Move to the next column").select_option("never")
    for suit in ("clubs", "diamonds", "spades"):
        page.get_by_label(f"Ace foundation of {suit}").select_option("K")
    page.get_by_label("Ace foundation of hearts").select_option("5")
    page.get_by_label("King foundation of hearts").select_option("Q")
    expect(page.locator("#missing")).to_have_text("6 cards missing")

    page.get_by_role("button", name="Ace of clubs, on its foundation").focus()
    page.keyboard.type("6h10hjh7hnn9h")
    expect(page.locator("#picked")).to_have_text("9 of hearts in column 3. Next: column 3, card 2.")
    page.keyboard.press("Backspace")
    expect_column(page, 3, "empty")
    page.keyboard.type("kh")
    expect(page.locator("#picked")).to_contain_text("King of hearts is on its foundation.")
    for key in [*["ArrowDown"] * 2, *["ArrowRight"] * 7, "Enter", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    expect_column(page, 3, "8 of hearts, 9 of hearts")

    page.get_by_label("King foundation of hearts").select_option("J")
    expect(page.locator("#repeated").get_by_role("img")).to_have_accessible_name("Jack of hearts")
    assert_accessible(page)
    press(page, "Undo")
    press(page, "Clear")
    expect_column(page, 1, "empty")
    press(page, "Undo")

    piles = played(page)
    assert columns_in(piles)[:4] == (("6H", "TH", "JH", "7H"), (), ("8H", "9H"), ())
    assert (piles["HF"][-1], piles["HK"][-1]) == ("5H", "QH")


def test_cards_can_be_picked_row_by_row_and_a_growing_column_moves_no_key(new_page):
    page = new_page("phone", touch=True)
    page.goto("/board?game=streets")
    page.get_by_label("Move to the next column").select_option("rows")
    pick(page, [rank + "C" for rank in "A23456789"])
    expect_column(page, 1, "Ace of clubs, 9 of clubs")
    page.get_by_label("Move to the next column").select_option("never")
    pick(page, [rank + "D" for rank in "A23456789TJQK"])
    diamonds = ["Ace", *range(2, 11), "Jack", "Queen", "King"]
    expect_column(page, 2, "2 of clubs, " + ", ".join(f"{rank} of diamonds" for rank in diamonds))


def test_pasted_text_is_checked_as_it_changes_and_survives_a_reload(new_page, site):
    page = new_page("phone")
    text = text_box(page, "castle")
    faulty = (SAMPLES / "castle-repeated-card.txt").read_text()
    text.fill(faulty)
    page.reload()
    expect(text).to_have_value(faulty)
    expect(page.locator("#missing").get_by_role("img")).to_have_accessible_name("9 of spades")
    expect(page.locator("#repeated").get_by_role("img")).to_have_accessible_name("Jack of diamonds")
    expect(page.locator("#preview .repeated")).to_have_count(2)
    page.get_by_text("How to write a board").click()
    assert_accessible(page)

    text.fill(board("castle", ONE_MOVE_FROM_STUCK))
    press(page, "Solve")
    expect(page.get_by_role("heading", name="This board can't be won")).to_be_visible()
    assert_accessible(page)

    undecided = {"verdict": "unknown", "moves": []}
    page.route("**/api/boards/solve", lambda route: route.fulfill(json=undecided))
    press(page, "Solve")
    expect(page.get_by_role("heading", name="The solver can't tell")).to_be_visible()

    text.fill((SAMPLES / "castle-row-by-row.txt").read_text())
    expect(page.locator("#solution")).to_be_hidden()
    expect(page.locator("#board-problem")).to_contain_text("turn on “Typed row by row”")
    page.get_by_role("switch", name="Typed row by row").check()
    expect(page.locator("#tally")).to_have_text(COMPLETE)
    press(page, "Change it by picking cards")
    expect(text).to_be_hidden()
    dealt = Game.new(site.client(), deal="1").position
    assert columns_in(played(page)) == dealt.columns


def test_a_file_opens_in_any_encoding_and_a_bad_one_costs_nothing(new_page):
    page = new_page(failed_requests=True)
    text = text_box(page, "bisley")
    text.fill("7H 7H")
    expect(page.locator("#repeated")).to_have_text("1 card repeated")
    for content, refusal in ((b" " * (64 * 1024 + 1), "64 KiB"), (b"\x89PNG\0\0", "not text")):
        open_file(page, content)
        expect(page.locator("#file-problem")).to_contain_text(refusal)
        expect(text).to_have_value("7H 7H")

    symbols = (SAMPLES / "bisley-symbols.txt").read_text(encoding="utf-8")
    marks = {"utf-8": codecs.BOM_UTF8, "utf-16-le": codecs.BOM_LE, "utf-16-be": codecs.BOM_BE}
    for encoding, mark in marks.items():
        open_file(page, mark + symbols.encode(encoding))
        expect(text).to_have_value(symbols)
        press(page, "Bring my text back")
        expect(text).to_have_value("7H 7H")

    open_file(page, (SAMPLES / "bisley-solvitaire.json").read_bytes())
    expect(page.locator("#tally")).to_have_text(COMPLETE)
    assert columns_in(played(page)) == deal(GAMES["bisley"], 1).columns


def test_bisley_is_picked_row_by_row_as_it_lies_on_a_real_table(new_page):
    columns = deal(GAMES["bisley"], 1).columns
    aces = ("AC", "AD", "AH", "AS")
    on_table = [(ace, *column) for ace, column in zip(aces, columns, strict=False)] + [*columns[4:]]
    page = new_page("phone", touch=True)
    page.goto("/board?game=bisley")
    page.get_by_label("Move to the next column").select_option("rows")
    expect(page.locator("#picked")).to_contain_text("Next: column 5, card 1.")
    pick(page, [card for row in zip(*on_table, strict=True) for card in row])
    assert columns_in(played(page)) == columns


def test_a_column_that_is_skipped_in_one_row_does_not_take_the_next_card(new_page):
    page = new_page("phone", touch=True)
    page.goto("/board?game=citadel")
    page.get_by_label("Move to the next column").select_option("rows")
    press(page, "Next column")
    pick(page, ["KC", "KD"])
    expect_column(page, 1, "empty")
    expect_column(page, 3, "King of diamonds")


def test_cells_are_picked_after_the_columns_and_take_no_more_than_fit(new_page, site):
    dealt = deal(GAMES["seahaven"], 1)
    held = [card for card in dealt.cells if card]
    in_columns = [card for column in dealt.columns for card in column]
    page = new_page("phone", touch=True)
    page.goto("/board?game=seahaven")
    page.get_by_label("Move to the next column").select_option("never")
    page.get_by_role("radio", name="Free cells: empty").check()
    pick(page, ["AC", "2C", "3C", "4C", "5C"])
    expect(page.locator("#picked")).to_contain_text("No cell is free.")
    expect(page.locator("#missing")).to_have_text("48 cards missing")
    assert_accessible(page)

    page.get_by_label("Move to the next column").select_option("columns")
    press(page, "Clear")
    pick(page, [*in_columns, held[0]])
    page.reload()
    pick(page, held[1:])
    expect(page.locator("#board-link")).to_contain_text("?board=")
    code = page.locator("#board-link").text_content().partition("?")[2]
    position = ok(site.client().get(f"/api/table/seahaven?{code}"))["deal"]["position"]
    assert (position["columns"], position["cells"]) == (
        [list(column) for column in dealt.columns],
        list(dealt.cells),
    )


def test_every_games_board_is_read_and_previewed_with_its_cells(new_page):
    page = new_page("phone")
    for name, variant in ((name, GAMES[name]) for name in (*SAMPLE_GAMES, "fan")):
        dealt = deal(variant, 3)
        text_box(page, name).fill(write_board(dealt))
        expect(page.locator("#tally")).to_have_text(COMPLETE)
        shown = [page.locator(f"#preview {part}") for part in (".column", ".cells .fan > *")]
        expect(shown[0]).to_have_count(variant.columns)
        expect(shown[1]).to_have_count(variant.cells)
        expect(page.locator("#preview .cells .card")).to_have_count(variant.deal.in_cells)
        expect(page.locator("#preview .reserve .card")).to_have_count(variant.reserve)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def linked_position(page, game):
    expect(page.locator("#board-link")).to_contain_text("?board=")
    return read_code(variant_named(game), page.locator("#board-link").text_content().split("=")[-1])


@pytest.mark.parametrize(
    "game", ["king-albert", "penguin", "worm-hole", "seahaven:columns=18,kings=yes,reserve=5"]
)
def test_a_deal_with_a_reserve_a_base_or_a_hole_is_picked_card_by_card(new_page, game):
    dealt = deal(variant_named(game), 1)
    page = new_page("phone", touch=True)
    page.goto(f"/board?game={game}")
    *cards, last = (card for pile in piles(dealt) for card in pile.cards)
    pick(page, ["5H", "5H", *cards])  # a slip in Penguin's first card must not fix the base
    expect(page.locator("#missing")).to_contain_text("1 card missing")
    page.reload()
    pick(page, [last])
    assert linked_position(page, game) == dealt
    assert_accessible(page)
    press(page, "Play")
    page.wait_for_url(lambda url: "/board?" not in url)
    expect(page.locator(f"[data-card='{dealt.columns[-1][-1]}']")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "text", "menu", "shown"),
    [
        (
            "black-hole",
            "Foundations: 5H\n7S 6S" + "\n:" * 16,
            "Top card of the hole",
            "5 of hearts",
        ),
        ("penguin", "Foundations: C-6 D-6 H-6 S-4\n6S 5S" + "\n:" * 6, "Foundation of spades", "4"),
        (
            "castle:columns=4,reserve=2",
            "Foundations: C-K D-K H-Q S-Q\nReserve: KH\nKS" + "\n:" * 3,
            "Ace foundation of hearts",
            "Q",
        ),
        (
            "simple-simon",
            "Foundations: C-K D-K H-K\nKS QS JS TS 9S 8S 7S\n6S 5S 4S 3S 2S AS" + "\n:" * 8,
            "Foundation of clubs",
            "K",
        ),
    ],
    ids=["hole", "base", "house rules", "whole suits"],
)
def test_a_typed_ending_goes_to_the_picker_and_is_solved(new_page, game, text, menu, shown):
    page = new_page("phone")
    text_box(page, game).fill(text)
    expect(page.locator("#tally")).to_contain_text("hole: 50" if "hole" in game else COMPLETE)
    press(page, "Change it by picking cards")
    expect(page.get_by_role("combobox", name=menu).locator(":checked")).to_have_text(shown)
    assert linked_position(page, game) == read_board(variant_named(game), text)
    press(page, "Solve")
    expect(page.locator("#solution h2")).to_have_text("This board can be won")


def test_a_typed_boards_link_gives_another_player_the_board(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    text = text_box(page, "bisley")
    text.fill((SAMPLES / "bisley-clean.txt").read_text())
    press(page, "Copy link")
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    text.fill("7H")
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden()
    assert columns_in(Table(new_page()).visit(link).piles()) == deal(GAMES["bisley"], 1).columns


@pytest.mark.parametrize("name", ["castle-clean.txt", "castle-solvitaire.json"])
def test_a_castle_file_opened_on_bisleys_page_is_offered_as_castle(new_page, name):
    page = new_page("phone")
    text_box(page, "bisley")
    open_file(page, (SAMPLES / name).read_bytes())
    expect(page.locator("#board-problem")).to_contain_text("fits Beleaguered Castle.")
    expect(page.locator("#preview")).to_be_hidden()
    page.get_by_role("link", name="Open it as Beleaguered Castle").click()
    expect(page.locator("#tally")).to_have_text(COMPLETE)
    expect(page.locator("#preview .column")).to_have_count(8)


def test_a_board_that_release_1_left_half_picked_is_still_there(new_page):
    page = new_page()
    page.goto("/board?game=castle")
    stored = {"columns": [["KH"], ["2S"], *[[]] * 6], "aces": [1] * 4, "kings": [0] * 4}
    page.evaluate(
        "(kept) => localStorage.setItem('board.picked.castle', JSON.stringify(kept))",
        {"layout": stored, "column": 1, "place": 1},
    )
    page.reload()
    expect_column(page, 1, "King of hearts")
    expect(page.locator("#picked")).to_contain_text("Next: column 2, card 2.")
