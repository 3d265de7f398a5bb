"""Drags and taps."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BISLEY_DEAL, LONG_RUN, MEETING, SHORT


def test_a_bisley_click_plays_home_if_it_fits_and_otherwise_onto_a_column(new_table):
    table = new_table().open("bisley", MEETING)
    table.click("7H")
    table.expect_card("7H", "HF")
    table.click("7S")
    table.expect_card("7S", 3)
    table.rest().click("8S")
    table.expect_said("The 8 of spades can't move: the 6 of spades is on it.")


@pytest.mark.parametrize("place", ["F", "K"])
def test_a_drag_chooses_the_foundation_for_the_meeting_card(new_table, place):
    table = new_table().open("bisley", MEETING)
    table.drag(f"7H:{place}")
    assert table.rest().view()["last_move"] == f"7H:{place}"


def test_a_double_click_in_one_tap_mode_does_not_send_the_card_back(new_table):
    table = new_table().open("bisley", "KD 5S | QD 6S | 4S JD | 7S TD")
    table.page.evaluate(
        """(card) => [1, 2].forEach(() => ["pointerdown", "pointerup"].forEach((type) =>
            card.dispatchEvent(new PointerEvent(type, {bubbles: true}))))""",
        table.card("5S").element_handle(),
    )
    assert table.rest().view()["step"] == 1


def test_a_double_click_does_not_play_the_card_that_its_first_half_uncovers(new_table):
    table = new_table("desktop").visit(f"/bisley/{BISLEY_DEAL}")
    for card in ("TS", "JS"):
        table.type(card)
    box = table.card("KC").bounding_box()
    table.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 6)
    table.expect_card("KC", "CK")
    assert table.rest().view()["step"] == 3


def test_without_autoplay_only_a_drag_moves_a_card(new_table):
    table = new_table().open("bisley", MEETING)
    table.choose("Settings", "Autoplay", "switch")
    table.click("7H")
    table.expect_said("Taps are off")
    assert table.rest().view()["step"] == 0
    table.drag("7H:F")
    table.expect_card("7H", "HF")


def test_tap_tap_shows_the_places_and_moves_a_run(new_table):
    table = new_table().open("castle", SHORT)
    table.tap(table.at("QS"))
    assert table.marked("picked") == ["JD", "QS"]
    assert table.marked("target") == ["1", "2", "7", "8"]
    table.tap(table.on("2"))
    assert table.piles()["2"] == ["TS", "JH", "KD", "QS", "JD"]
    assert table.marked("last") == ["JD", "QS"]
    assert table.marked("picked") == table.marked("target") == []
    expect(table.status).to_contain_text("1 move")


def test_a_tap_on_a_card_that_does_not_fit_says_why_and_picks_that_one(new_table):
    table = new_table().open("castle", SHORT)
    table.click("JS")
    table.click("KS")
    table.expect_said("it needs a card one rank higher")
    assert table.marked("picked") == ["KS"]
    assert table.rest().view()["step"] == 0


def test_a_double_tap_goes_home_or_to_the_best_column_and_never_breaks_a_rule(new_table):
    table = new_table().open("castle", LONG_RUN)
    table.page.mouse.dblclick(*table.at("KS"))
    table.expect_card("KS", 8)
    table.rest().page.mouse.dblclick(*table.at("TS"))
    table.expect_card("TS", "SF")
    table.rest().page.mouse.dblclick(*table.at("TC"))
    table.expect_said("The 10 of clubs can't move")
    assert table.rest().view()["step"] == 2


def test_a_double_tap_plays_a_card_that_was_picked_already(new_table):
    table = new_table().open("castle", SHORT)
    table.press("ArrowRight", "Enter")
    table.page.mouse.dblclick(*table.at("KS"))
    table.expect_card("KS", 7)


def test_one_tap_is_a_setting_of_each_game(new_table):
    table = new_table().open("castle", SHORT)
    table.choose("Settings", "One tap", "radio")
    table.click("JS")
    assert table.rest().view()["last_move"].startswith("JS")
    table.open("streets", SHORT).click("JS")
    assert table.marked("picked") == ["JS"]


def test_a_run_that_is_too_long_goes_back_and_the_status_bar_says_why(new_table):
    table = new_table().open("castle", LONG_RUN)
    before = table.piles()
    table.drag("QS:2")
    table.expect_said("Only 2 cards can move with one empty column.")
    assert table.piles() == before
    table.assert_shows_the_servers_cards()
    table.drag("JD:5")
    assert table.piles()["5"] == ["JC", "QC", "JD", "TH"]


@pytest.mark.parametrize(
    ("card", "towards", "away_from", "lands"),
    [("QH", "1", "2", "1"), ("QH", "2", "1", "2"), ("JD", "4", "5", "5")],
)
def test_a_drop_goes_to_the_legal_pile_it_overlaps_most(new_table, card, towards, away_from, lands):
    table = new_table().open("castle", SHORT)
    (near, y), (far, _) = table.on(towards), table.on(away_from)
    table.page.mouse.move(*table.at(card))
    table.page.mouse.down()
    table.page.mouse.move(0.7 * near + 0.3 * far, y)
    table.page.mouse.up()
    table.expect_card(card, lands)


def test_a_wobble_is_a_tap_and_a_short_drag_is_no_move(new_table):
    table = new_table().open("castle", SHORT)
    for distance, picked in ((2, ["JS"]), (10, [])):
        x, y = table.at("JS")
        table.page.mouse.move(x, y)
        table.page.mouse.down()
        table.page.mouse.move(x + distance, y)
        table.page.mouse.up()
        assert table.marked("picked") == picked
    assert table.rest().view()["step"] == 0


@pytest.mark.parametrize("interruption", ["second finger", "lost pointer", "Escape", "rotation"])
def test_an_interrupted_drag_puts_the_card_back_and_the_next_one_works(new_table, interruption):
    table = new_table().open("castle", SHORT)
    table.touch("touchStart", table.at("JS"))
    table.touch("touchMove", over := table.on("3"))
    expect(table.card("JS")).to_contain_class("carried")
    if interruption == "second finger":
        table.touch("touchStart", over, table.at("KS"))
    elif interruption == "lost pointer":
        table.touch("touchCancel")
    elif interruption == "Escape":
        table.press("Escape")
    else:
        table.page.set_viewport_size({"width": 640, "height": 360})
    expect(table.card("JS")).not_to_contain_class("carried")
    if interruption != "lost pointer":
        table.touch("touchEnd")
    table.assert_shows_the_servers_cards()
    assert table.view()["step"] == 0

    table.touch("touchStart", table.at("JS"))
    table.touch("touchMove", table.on("3"))
    table.touch("touchEnd")
    table.expect_card("JS", 3)


def test_one_undo_takes_back_a_move_and_the_2_that_it_freed(new_table):
    table = new_table().open("castle", "2H 3H | 4H | KH QH JH TH 9H 8H 7H 6H 5H")
    before = table.piles()
    table.drag("3H:2")
    table.expect_card("2H", "HF")
    table.expect_said("3 of hearts to column 2. The 2 of hearts went home.")
    table.tool("Undo")
    assert table.piles() == before
    table.tool("Redo")
    table.expect_card("2H", "HF")


def test_cards_glide_by_transforms_alone(new_table):
    table = new_table(motion=True).open("castle", SHORT)
    table.page.evaluate(
        """() => addEventListener("pointerup", () => {
            const card = document.querySelector("[data-card=JS]");
            window.glides = card.getAnimations().map(({effect}) =>
                [effect.getTiming().duration, effect.getKeyframes().every((at) => at.transform)]);
        })"""
    )
    table.click("JS")
    table.click("QH")
    assert table.page.evaluate("glides") == [[160, True]]


def test_a_card_in_the_air_does_not_take_the_tap_meant_for_one_below_it(new_table):
    table = new_table(motion=True).open("bisley", "5S 7S | 8S | 6S | 4S", auto_complete=False)
    table.page.evaluate(
        """() => addEventListener("pointerup", () => {
            for (const flight of document.getAnimations()) flight.pause();
        }, {once: true})"""
    )
    covered = table.at("5S")
    table.click("7S")
    table.card("7S").evaluate(
        "(card, y) => { card.style.translate = `0 ${y - card.getBoundingClientRect().y - 9}px` }",
        covered[1],
    )
    table.page.mouse.click(*covered)
    assert table.view()["last_move"].startswith("5S")


@pytest.mark.parametrize(
    ("pointer", "apart", "moves"), [("mouse", 6, 2), ("touch", 14, 2), ("touch", 6, 1)]
)
def test_a_quick_tap_on_the_next_card_of_a_fan_plays_it(new_table, pointer, apart, moves):
    table = new_table().open("bisley", "4S 6S 7S 8S | 5S 3S", auto_complete=False)
    x, y = table.at("8S")
    devtools, now = table.page.context.new_cdp_session(table.page), time.time()
    for index in range(2):  # stamped 0.1 s apart, however slow this machine is
        point, stamp = {"x": x, "y": y - index * apart}, {"timestamp": now + index / 10}
        if pointer == "mouse":
            for phase in ("mousePressed", "mouseReleased"):
                click = {"type": phase, "button": "left", "clickCount": 1}
                devtools.send("Input.dispatchMouseEvent", click | point | stamp)
        else:
            for phase, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": phase, "touchPoints": points}
                devtools.send("Input.dispatchTouchEvent", touch | stamp)
    assert table.rest().view()["step"] == moves
