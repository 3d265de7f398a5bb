"""Whole games, won by following hints with each kind of input."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import (
    LEADS_NOWHERE,
    ONE_MOVE_FROM_DESCENDING,
    ONE_MOVE_FROM_FINISH,
    ONE_MOVE_FROM_STUCK,
    SHORT_BOARDS,
    WINNABLE_DEALS,
)
from tests.browser.table import pile_of

FOCUSED_PILE = """() => {
    const {column, foundation} = document.activeElement.closest(".pile").dataset;
    return column ?? foundation;
}"""


def test_a_deal_is_won_by_dragging_hinted_moves_with_the_mouse(new_table):
    table = new_table("sideways").open("bisley", deal=WINNABLE_DEALS["bisley"])
    button = table.page.get_by_role("button", name="Hint").bounding_box()
    table.follow_hints(
        table.drag, ask=lambda: table.page.mouse.click(button["x"] + 9, button["y"] + 9)
    )
    table.expect_won()
    expect(table.page.locator("#win-moves")).to_have_text(str(table.view()["moves"]))
    table.expect_said(f"You won in {table.view()['moves']} moves and ")


@pytest.mark.parametrize("game", ["bisley", "castle"])
def test_a_game_is_won_by_taps_on_a_touch_screen(new_table, game):
    table = new_table().open(game, SHORT_BOARDS[game], taps={game: "two"})

    def tap_tap(move):
        table.tap(table.at(move[:2]))
        table.tap(table.on(pile_of(move)))

    table.follow_hints(
        tap_tap,
        ask=table.page.get_by_role("button", name="Hint").tap,
        finish=table.offered("Auto-finish").tap,
    )


@pytest.mark.parametrize("game", ["bisley", "streets"])
def test_a_game_is_won_by_keyboard_alone(new_table, game):
    table = new_table().open(game, SHORT_BOARDS[game])
    table.press("ArrowRight")

    def go_to(pile):
        for _ in range(22):
            table.press("ArrowRight")
            if table.page.evaluate(FOCUSED_PILE) == pile:
                return
        pytest.fail(f"the arrows never reach {pile}")

    def by_keys(move):
        pile, cards = next(item for item in table.piles().items() if move[:2] in item[1])
        go_to(pile)
        table.press(*["ArrowUp"] * cards[::-1].index(move[:2]), "Enter")
        go_to(pile_of(move))
        table.press("Enter")

    table.follow_hints(by_keys, finish=lambda: table.press("f"))


def test_a_win_is_celebrated_unless_motion_is_reduced(new_table):
    for motion in (True, False):
        table = new_table(motion=motion).open("castle", "KH")
        table.page.evaluate(
            """() => new MutationObserver(() => {
                window.celebrated ||= document.querySelector(".celebration .card") !== null;
            }).observe(document.body, {childList: true, subtree: true})"""
        )
        table.drag("KH:F")
        expect(table.page.locator("#win")).to_be_focused()
        assert table.page.evaluate("celebrated") == motion
        expect(table.status).not_to_contain_text("No move")


def test_auto_finish_is_offered_only_where_it_finishes_and_survives_a_turn_of_the_phone(new_table):
    table = new_table(motion=True).open("castle", ONE_MOVE_FROM_FINISH)
    expect(table.offered("Auto-finish")).to_be_hidden()
    table.press("f")
    table.expect_said("alone won't win from here")

    table.drag("KH:3")
    table.offered("Auto-finish").dblclick()
    table.page.set_viewport_size({"width": 640, "height": 360})
    table.expect_won()
    table.assert_shows_the_servers_cards()
    table.press("f")
    table.expect_said("You won in 5 moves")
    assert (table.view()["moves"], table.view()["version"]) == (5, 2)


def test_a_second_win_shows_the_figures_on_record_and_a_won_game_is_not_resumed(new_table):
    table = new_table().open("castle", "KH QH")
    won = table.id
    for key in ("qh f", "kh f", "undo", "kh 2", "kh f"):
        table.type(key)
    expect(table.page.locator("#win")).to_contain_text("first win")
    expect(table.page.locator("#win-moves")).to_have_text("2")
    table.expect_said("You won in 2 moves")
    table.type("undo")
    assert table.stored().visit("/castle").id != won


def test_bisley_completes_by_itself_after_a_move_but_not_after_undo_or_a_reload(new_table):
    table = new_table().open("bisley", ONE_MOVE_FROM_DESCENDING)
    table.drag("KH:K")
    view = table.rest().view()
    assert (view["can_finish"], view["status"]) == (True, "playing")
    table.drag("6S:2")
    table.expect_won()
    table.press("u")
    expect(table.offered("Auto-finish")).to_be_visible()
    table.stored().reload()
    assert table.rest().view()["status"] == "playing"


def test_auto_complete_can_be_turned_off(new_table):
    table = new_table().open("bisley", "5S 6S | 7S")
    table.choose("Settings", "Auto complete", "switch")
    table.drag("6S:2")
    expect(table.offered("Auto-finish")).to_be_visible()
    assert table.rest().view()["status"] == "playing"


def test_castle_never_finishes_unasked(new_table):
    table = new_table().open("castle", ONE_MOVE_FROM_FINISH)
    table.drag("KH:3")
    view = table.rest().view()
    assert (view["descending"], view["status"]) == (True, "playing")


@pytest.mark.parametrize(
    ("cards", "move", "said"),
    [
        (ONE_MOVE_FROM_STUCK, "9H:F", "No move is left."),
        (LEADS_NOWHERE, "6H:F", "The only moves left lead nowhere new."),
    ],
)
def test_a_dead_end_is_named_and_offers_ways_out(new_table, cards, move, said):
    table = new_table().open("castle", cards)
    expect(table.offered("Undo")).to_be_hidden()
    table.drag(move)
    table.expect_said(said)
    for name in ("Undo", "Restart", "New deal"):
        expect(table.offered(name)).to_be_in_viewport(ratio=1)
    table.offered("Restart").click()
    assert table.rest().view()["step"] == 0
    expect(table.offered("Undo")).to_be_hidden()
