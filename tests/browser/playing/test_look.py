"""What the table looks like at each size, and the settings that change it."""

import pytest
from playwright.sync_api import expect

from faceup.rules import GAMES
from tests.browser.boards import MEETING, SHORT, tall
from tests.browser.chromium import SIZES
from tests.positions import CLASSIC_GAMES

# A card can be read if its rank and a suit sign are on screen, uncovered and large enough.
UNREADABLE = """(cards) => cards.filter((card) => {
    const shows = (part, least) => {
        const {left, right, top, bottom, height} = part.getBoundingClientRect();
        const corners = [left, right].flatMap((x) => [[x, top], [x, bottom - 0.5]]);
        return height >= least
            && corners.every(([x, y]) => document.elementFromPoint(x, y) === card);
    };
    return !shows(card.querySelector(".index .rank"), 8)
        || ![...card.querySelectorAll(".index .pip")].some((pip) => shows(pip, 7));
}).map((card) => card.dataset.card)"""


def unreadable(
    table,
    cards=".pile:not([data-foundation]) [data-card], [data-foundation] [data-card]:last-child",
):
    return table.rest().page.locator(cards).evaluate_all(UNREADABLE)


def paint(table, selector, style, pseudo=None):
    read = f"(part, pseudo) => getComputedStyle(part, pseudo).{style}"
    return table.page.locator(selector).first.evaluate(read, pseudo)


# One game for each arrangement of piles: the one with the longest title.
SHAPES = {
    (game.columns, game.cells, game.foundations): game.name
    for game in sorted(map(GAMES.get, CLASSIC_GAMES), key=lambda game: len(game.title))
}


@pytest.mark.parametrize(
    ("game", "layout"), [*((game, "columns") for game in SHAPES.values()), ("streets", "rows")]
)
def test_every_card_can_be_read_without_scrolling_at_every_size(new_table, game, layout):
    table = new_table()
    for opening in ({"deal": 1}, {"cards": tall(game, 19, column=7)}):
        table.open(game, **opening, layout=layout, safe_moves=False)
        for size, (width, height) in SIZES.items():
            table.page.set_viewport_size({"width": width, "height": height})
            assert unreadable(table) == [], (size, opening)
            assert table.page.evaluate("document.documentElement.scrollWidth") <= width
            assert table.page.locator("#game").bounding_box()["height"] == height


@pytest.mark.parametrize("height", [4, 19])
def test_bisley_takes_two_rows_of_wide_cards_on_an_upright_phone(new_table, height):
    table = new_table().open("bisley", tall("bisley", height))
    boxes = "(all) => all.map((part) => part.getBoundingClientRect())"
    assert len({box["y"] for box in table.page.locator("[data-column]").evaluate_all(boxes)}) == 2
    assert min(box["width"] for box in table.page.locator("[data-card]").evaluate_all(boxes)) >= 40


def test_a_taller_imported_column_spreads_where_it_is_touched(new_table):
    table = new_table("sideways").open("castle", tall("castle", 36))
    card = table.piles()["1"][20]
    assert unreadable(table, f'[data-card="{card}"]') == [card]
    box = table.card(card).bounding_box()
    table.tap((box["x"] + box["width"] / 2, box["y"] + 3))
    assert unreadable(table, f'[data-card="{card}"]') == []
    table.assert_shows_the_servers_cards()


def test_a_sideways_phone_shows_column_numbers_and_the_deal(new_table):
    table = new_table("sideways").visit("/castle/617")
    assert paint(table, '[data-column="3"]', "content", "::before").startswith('"3"')
    assert table.pile(3).bounding_box()["y"] >= 12
    expect(table.status.get_by_text("Deal 617")).to_be_in_viewport(ratio=1)
    for width, height in SIZES.values():
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.get_by_role("button", name="Deal options").bounding_box()["width"] >= 44


def test_an_empty_column_shows_a_place_only_where_it_can_be_filled(new_table):
    table = new_table().open("castle", SHORT)
    assert paint(table, '[data-column="8"] .slot', "boxShadow") != "none"
    table.open("bisley", MEETING)
    assert paint(table, '[data-column="8"] .slot', "boxShadow") == "none"


def test_traditional_rows_lie_on_both_sides_of_the_aces(new_table):
    table = new_table("sideways").open("castle", deal=1)

    def sides():
        ace = table.card("AC").bounding_box()
        boxes = [table.pile(column).bounding_box() for column in (1, 5)]
        return [(box["x"] > ace["x"], box["y"] == ace["y"]) for box in boxes]

    assert sides() != [(False, True), (True, True)]
    table.choose("Settings", "Traditional rows", "radio")
    assert sides() == [(False, True), (True, True)]
    number = paint(table, '[data-column="5"]', "content", "::before")
    assert number.startswith('"5"'), "hints and typed moves name rows by number"
    assert table.open("bisley", deal=1).page.locator(".edge-left").count() == 0


def test_the_face_follows_the_screen_unless_it_is_set(new_table):
    table = new_table("desktop").open("castle", deal=1)
    expect(table.page.locator("[data-card] .classic")).to_have_count(52)
    table.choose("Settings", "Large index", "radio")
    expect(table.page.locator("[data-card] .large")).to_have_count(52)

    table = new_table().open("castle", deal=1)
    expect(table.page.locator("[data-card] .large")).to_have_count(52)
    table.choose("Settings", "Classic", "radio")
    expect(table.page.locator("[data-card] .classic")).to_have_count(52)


def test_the_theme_follows_the_system_unless_it_is_set(new_table):
    table = new_table().open("castle", deal=1)
    light = paint(table, "#game", "backgroundColor")
    table.page.emulate_media(color_scheme="dark")
    assert paint(table, "#game", "backgroundColor") != light
    table.choose("Settings", "Light", "radio")
    assert paint(table, "#game", "backgroundColor") == light


def test_the_four_colour_deck_and_the_hidden_clock_survive_a_reload(new_table):
    table = new_table().open("castle", deal=1)

    def colours():
        return len({paint(table, f'[data-card="A{suit}"] .pip', "fill") for suit in "CDHS"})

    assert colours() == 2
    expect(table.page.get_by_role("timer")).to_be_visible()
    table.choose("Settings", "Four-colour deck", "switch")
    assert colours() == 4
    table.choose("Settings", "Show the clock", "switch")
    table.stored().reload()
    assert colours() == 4
    expect(table.page.get_by_role("timer")).to_be_hidden()


def test_the_clock_runs(new_table):
    table = new_table().open("castle", SHORT)
    table.drag("JS:3")
    clock = table.rest().page.get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())


def test_needed_cards_are_marked_by_pointing_or_by_the_setting(new_table):
    table = new_table().open("castle", SHORT)
    assert table.marked("needed") == []
    table.pile("HF").hover()
    assert table.marked("needed") == ["TH"]
    table.choose("Settings", "Mark cards needed next", "switch")
    assert table.marked("needed") == ["TC", "TD", "TH", "TS"]
