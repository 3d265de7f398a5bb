"""A reserve, groups, a hole, whole suits, a base rank and a cap, in real games."""

import pytest
from playwright.sync_api import expect

from faceup.formats import write_board
from faceup.rules import GAMES, SUITS, Position
from tests.browser.chromium import SIZES
from tests.browser.pages.checks import assert_accessible
from tests.browser.playing.test_look import unreadable
from tests.browser.table import pile_of

# A board, what else it has, and the moves that win it.
ENDINGS = {
    "flower-garden": ("JS QS | KS", {"reserve": ("QH", "JH", "KH")}, "KH:3 QS:3 JH:3"),
    "canister": ("TH QH JH | KH", {}, "QH:2"),
    "black-hole": ("2D AC | KH QD", {"hole": "KS"}, "QD:F"),
    "simple-simon": ("KH QH JH TH 9H 8H | 7H 6H 5H 4H 3H 2H AH", {}, "7H:1 KH:F"),
    "penguin": ("TH KH QH | 2H AH | JH", {"base": 3}, "KH:2"),
    "shamrocks": ("9H JH | KS QH TH | KH QS", {}, "JH:3"),
}


CROWDED = "streets:columns=18,cells=8,kings=yes,reserve=24"


def open_ending(table, game, **settings):
    text, more, _ = ENDINGS[game]
    variant = GAMES[game]
    columns = [tuple(column.split()) for column in text.split("|")]
    columns += [()] * (variant.columns - len(columns))
    in_play = text + "".join(more.get("reserve", ()))
    home = tuple(13 - in_play.count(suit) for suit in SUITS)
    position = Position(game, tuple(columns), home, cells=(None,) * variant.cells, **more)
    table.call("PATCH", "/api/settings", {"safe_moves": False, **settings})
    made = table.call("POST", "/api/games", {"game": game, "board": write_board(position)})
    return table.visit(f"/{game}?id={made['id']}")


def by_taps(table, move):
    table.tap(table.at(move[:2]))
    table.tap(table.on(pile_of(move)))


def by_keys(table, move):
    def walk_to(part, key):
        for _ in range(30):
            if part.evaluate("(part) => part.contains(document.activeElement)"):
                return
            table.press(key)
        raise AssertionError(f"the arrows don't lead to {move}")

    card = table.card(move[:2])
    walk_to(card.locator(".."), "ArrowRight")
    walk_to(card, "ArrowUp")
    table.press("Enter")
    walk_to(table.pile(pile_of(move)), "ArrowLeft")
    table.press("Enter")


WAYS = [lambda table, move: table.drag(move), by_taps, lambda table, move: table.type(move)]


@pytest.mark.parametrize("game", ENDINGS)
def test_each_mechanic_is_played_by_drag_taps_typing_and_keys_to_a_win(new_table, game):
    table = open_ending(new_table(), game, taps={game: "two"})
    line = ENDINGS[game][2].split()
    for play in (by_keys, *WAYS):
        for move in line:
            play(table.rest(), move)
        assert table.view()["step"] == len(line)
        if play is not WAYS[-1]:
            table.page.locator("#board").click(position={"x": 1, "y": 1})
            table.press(*"u" * len(line))
    if table.view()["status"] != "won":
        table.offered("Auto-finish").click()
    table.expect_won()


def test_a_reserve_keeps_its_places_takes_nothing_and_can_be_heard(new_table):
    table = open_ending(new_table(), "flower-garden")
    expect(table.card("JH")).to_have_accessible_name("Jack of hearts, reserve")
    before = table.at("KH")
    table.press("ArrowRight", "ArrowUp", "ArrowUp")
    expect(table.card("QH")).to_be_focused()
    table.press(" ")
    table.expect_card("QH", 2)
    expect(table.card("JH")).to_be_focused()
    assert table.reload().at("KH") == before
    for line, answer in [
        ("reserve", "In the reserve: Jack of hearts and King of hearts."),
        ("where kh", "The King of hearts is in the reserve."),
        ("qs kh", "Nothing goes into the reserve."),
    ]:
        table.type(line)
        table.expect_said(answer)
    table.press("Escape")
    assert_accessible(table.page)


def test_a_hole_says_what_it_takes(new_table):
    table = open_ending(new_table(), "black-hole")
    table.tap(table.on("hole"))
    table.expect_said("one rank above or below the King of spades")
    assert table.marked("needed") == ["AC", "QD"]
    table.tap(table.at("AC"))
    table.expect_said("Ace of clubs to the hole.")
    expect(table.card("AC")).to_have_accessible_name("Ace of clubs, hole, top card")
    assert_accessible(table.page)


@pytest.mark.parametrize("game", ["flower-garden", "free-fan", "simple-simon", CROWDED])
def test_a_reserve_fans_and_ten_columns_can_be_read_at_every_size(new_table, game):
    table = new_table().open(game, deal=1)
    for size, (width, height) in SIZES.items():
        table.page.set_viewport_size({"width": width, "height": height})
        assert unreadable(table) == [], size
        assert table.page.get_by_role("heading", level=1).bounding_box()["height"] < 36, size
