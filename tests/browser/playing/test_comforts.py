import pytest
from playwright.sync_api import expect

import faceup
from faceup.coach import advise
from tests.browser.chromium import SIZES, axe_violations

LISTEN = """() => {
    window.felt = {notes: 0, buzzes: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { felt.notes++; start.call(this, when); };
    navigator.vibrate = () => felt.buzzes++;
}"""


@pytest.mark.parametrize("size", SIZES)
def test_how_to_play_is_in_sight(new_table, size):
    table = new_table(size).open("castle", deal="6")
    expect(table.page.get_by_role("link", name="How to play")).to_be_in_viewport(ratio=1)


def test_pause_hides_the_cards_and_stops_the_clock(new_table):
    table = new_table().open("castle", deal="6")
    table.drag("6D:2")
    before = table.piles()
    table.press("p")
    expect(table.page.locator("[data-card]")).to_have_count(0)
    stopped = table.page.locator("#clock").text_content()
    table.page.wait_for_timeout(2100)
    assert table.page.locator("#clock").text_content() == stopped
    assert axe_violations(table.page) == []
    table.page.get_by_role("button", name="Resume").click()
    assert table.piles() == before
    expect(table.page.locator("#clock")).not_to_have_text(stopped)


def test_sounds_and_vibration_wait_for_their_settings(new_table):
    table = new_table().open("castle", deal="6")
    table.page.evaluate(LISTEN)
    table.drag("6D:2")
    table.tool("Undo")
    assert table.page.evaluate("felt") == {"notes": 0, "buzzes": 0}
    table.choose("Settings", "Sounds", "switch")
    table.choose("Settings", "Vibration", "switch")
    table.rest().drag("6D:2")
    assert table.page.evaluate("felt") == {"notes": 1, "buzzes": 1}


def test_each_felt_is_readable_and_the_bar_changes_hands(new_table):
    table = new_table().open("castle", deal="6", left_handed=True)
    deal, undo = (table.page.locator(f".tools [data-action={name}]") for name in ("deal", "undo"))
    expect(table.page.locator("#game")).to_have_attribute("data-left-handed", "true")
    assert undo.bounding_box()["x"] < deal.bounding_box()["x"]
    colours = set()
    for felt in ("Blue", "Red", "Grey"):
        table.choose("Settings", felt, "radio")
        colours.add(table.page.evaluate("getComputedStyle(game).backgroundColor"))
        assert axe_violations(table.page, ".status-bar") == []
    assert len(colours) == 3


def test_the_win_panel_names_a_first_win(new_table):
    table = new_table().open("bisley", deal="1")
    for move in advise(faceup.deal("bisley", 1)).moves:
        table.type(str(move))
    expect(table.page.locator("#win")).to_contain_text("Your first win without help!")


def test_pointing_at_a_card_marks_where_it_could_go_and_is_no_help(new_table):
    table = new_table("desktop").open("freecell", deal=1)
    table.page.mouse.move(*table.at("7D"))
    assert sorted(table.marked("could-take")) == ["8C", "8S"]
    table.page.mouse.move(0, 0)
    assert table.marked("could-take") == []
    table.lift("6S:2")
    assert sorted(table.marked("could-take")) == ["7D", "7H"]
    table.page.mouse.up()
    assert not table.view()["helped"]


def test_safe_moves_in_bisley_count_as_the_players_own_and_undo_takes_them_together(new_table):
    table = new_table().open("bisley", deal=3)
    start = table.piles()
    first = next(move for move in table.view()["legal"] if move[-1] in "FK")
    table.type(first)
    assert table.rest().view()["moves"] == 1
    table.press("Escape")
    table.tool("Undo")
    table.choose("Settings", "Safe moves", "switch")
    table.type(first)
    view = table.rest().view()
    assert view["moves"] == sum(len(pile["cards"]) for pile in view["foundations"]) - 4 > 1
    assert not any(move[-1] in "FK" for move in view["legal"])
    after = table.piles()
    table.type("undo")
    assert table.rest().piles() == start
    table.type("redo")
    assert table.rest().piles() == after
