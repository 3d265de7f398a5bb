"""Keys, typed moves, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import MEETING, SHORT


def test_arrows_go_up_a_run_and_enter_moves_it_with_the_focus_kept(new_table):
    table = new_table().open("castle", SHORT)
    table.press("ArrowRight")
    expect(table.card("KS")).to_be_focused()
    table.press(*["ArrowRight"] * 5, "ArrowUp", "Enter")
    table.expect_said("Picked up the Queen of spades and 1 more. It can go to column 1, 2, 7 or 8.")
    table.press("Escape")
    assert table.marked("picked") == []
    table.press("Enter", "ArrowRight", "Enter")
    assert table.piles()["7"] == ["QS", "JD"]
    expect(table.card("JD")).to_be_focused()
    table.press("u")
    expect(table.page.get_by_role("button", name="Column 7, empty")).to_be_focused()


def test_up_with_a_card_in_hand_finds_its_foundation_and_space_plays_at_once(new_table):
    table = new_table().open("bisley", MEETING, taps={"bisley": "drag"})
    table.press("ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Enter")
    assert table.rest().view()["last_move"] == "7H:K"
    table.press("ArrowDown", "ArrowRight", " ")
    assert table.rest().view()["last_move"] == "7S:3"


def test_the_arrows_follow_the_rows_in_the_traditional_layout(new_table):
    table = new_table("sideways").open("castle", SHORT, layout="rows")
    table.press("ArrowDown", "ArrowDown", "ArrowRight")
    expect(table.card("JH")).to_be_focused()


def test_shortcuts(new_table):
    table = new_table().open("castle", SHORT)
    table.drag("JS:3")
    for key, step in [("u", 0), ("Control+y", 1), ("Control+z", 0), ("Control+Shift+Z", 1)]:
        table.press(key)
        assert table.rest().view()["step"] == step
    table.press("?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_contain_text("For a run")
    table.press("n", "Escape")
    heading = table.rest().page.locator(".heading")
    expect(heading).to_contain_text("Your board")
    table.press("n")
    expect(heading).to_contain_text("Deal ")


def test_the_table_is_one_tab_stop_before_the_offers_and_the_text_box(new_table):
    table = new_table().open("castle", SHORT)
    table.page.get_by_role("button", name="Settings").focus()
    table.press("Tab")
    expect(table.card("KS")).to_be_focused()
    table.press("Tab")
    expect(table.page.get_by_role("button", name="Learn to play")).to_be_focused()
    table.press("Tab")
    expect(table.page.get_by_role("textbox", name="Type a move")).to_be_focused()
    expect(table.page.locator("#typed input")).to_be_in_viewport(ratio=1)


def test_a_button_beside_the_text_box_takes_its_first_click(new_table):
    table = new_table("sideways").open("castle", deal=6)
    table.type("6s 2")
    table.offered("Undo").click()
    table.expect_said("Took back")


def test_every_card_and_pile_has_a_name(new_table):
    table = new_table().open("bisley", deal=1)
    expect(table.card("7S")).to_have_accessible_name("7 of spades, column 2, top card")
    expect(table.card("2D")).to_have_accessible_name("2 of diamonds, column 2, under 2 cards")
    expect(table.card("AH")).to_have_accessible_name("Ace of hearts, hearts foundation, top card")
    expect(table.pile(5)).to_have_accessible_name("Column 5, 4 cards")
    expect(table.pile("SK").get_by_role("button")).to_have_accessible_name(
        "Spades King foundation, waits for the King of spades"
    )


@pytest.mark.parametrize("detail", [0, 1], ids=["chromium", "firefox"])
def test_a_screen_readers_click_picks_up_and_puts_down(new_table, detail):
    table = new_table().open("castle", SHORT)
    for card in ("JS", "QH"):
        table.card(card).dispatch_event("click", {"detail": detail})
    table.expect_said("Jack of spades to column 3.")


@pytest.mark.parametrize(
    ("game", "cards", "talk"),
    [
        (
            "castle",
            SHORT,
            [
                ("where 10h", "The 10 of hearts is in column 1, under the Queen of clubs and King"),
                ("where 5H", "The 5 of hearts is on the hearts foundation."),
                ("column 4", "Column 4, from the top: Jack of spades, 10 of clubs."),
                ("js 3", "Jack of spades to column 3."),
                ("tc f", "10 of clubs to its foundation."),
                ("qd ks", "Queen of diamonds to column 1."),
                ("kd 9", "There is no column 9"),
                ("undo", "Took back Queen of diamonds to column 1."),
                ("foundations", "The clubs foundation needs the Jack of clubs."),
                ("<b>hello", "Type a move such as 7h 3"),
            ],
        ),
        (
            "bisley",
            MEETING,
            [
                ("moves", "7 of hearts to its King foundation"),
                ("7H:K", "7 of hearts to its King foundation."),
                ("9s f", "9 of spades to its King foundation."),
                ("7h 2", "only Undo brings it back"),
            ],
        ),
    ],
)
def test_typed_moves_and_questions(new_table, game, cards, talk):
    table = new_table().open(game, cards)
    table.press("t")
    for line, answer in talk:
        table.page.keyboard.insert_text(line)
        table.press("Enter")
        table.expect_said(answer)
    table.assert_shows_the_servers_cards()
