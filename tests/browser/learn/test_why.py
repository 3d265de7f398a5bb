"""Why a game is lost, the best that a lost game can do, and par."""

from playwright.sync_api import expect

from faceup import coach
from faceup.play import first_step
from faceup.rules import GAMES, deal
from faceup.solver import Budget, shortest


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


def test_a_refutation_lets_any_move_be_tried_and_leaves_the_game_as_it_is(new_table):
    table = new_table().open("castle", deal=1)
    before, tries = table.piles(), table.page.locator("#why-list button")
    table.tool("Hint")
    button(table, "Why?").click()
    table.expect_said("Only 3 moves do anything.")
    expect(tries).to_have_count(3)
    table.rest().drag("8D:6")
    table.expect_said("8 cards form a knot")
    assert len(table.marked("pinning")) == 8
    table.page.get_by_role("button", name="4 of hearts", exact=True).click()
    table.expect_said("The 4 of hearts can go home only after")
    expect(table.page.locator("#arrow .wait")).to_have_count(5)
    table.press("u")
    expect(tries).to_have_count(3)
    tries.first.click()
    table.expect_said("9 of clubs to column 4.")
    table.page.locator("#why").get_by_role("button", name="Close").click()
    assert (table.rest().piles(), table.view()["moves"]) == (before, 0)
    assert table.marked("pinning") == []

    button(table, "Show the best").click()
    table.expect_said("That is as many cards as can get home.")
    assert sum(len(pile["cards"]) for pile in table.view()["foundations"]) == 6
    expect(table.page.locator("#show-me")).to_be_hidden()


def test_a_small_knot_is_drawn_whole(new_table):
    table = new_table().open("bisley", "4H 6H 9D | 8D TD 5H")
    table.tool("Hint")
    button(table, "Why?").click()
    table.expect_said("The 9 of diamonds waits for the 8 of diamonds or 10 of diamonds")
    assert table.marked("pinning") == ["5H", "9D"]
    expect(table.page.locator("#arrow .wait")).to_have_count(4)
    expect(table.page.locator("#why")).to_be_hidden()


def test_why_is_withdrawn_once_the_losing_move_is_undone(new_table):
    table = new_table().open("castle", deal=6)
    table.drag("6S:2")
    table.rest().tool("Hint")
    button(table, "Why?").click()
    table.expect_said("Stolen place: this move covers the 7 of diamonds")
    table.tool("Undo")
    expect(button(table, "Why?")).to_be_hidden()
    assert table.rest().marked("pinning") == []


def test_a_review_names_the_pattern_and_says_what_the_better_one_is_for(new_table):
    table = new_table().open("castle", deal=6)
    table.drag("6S:2")
    table.rest().type("review")
    table.expect_said("Move 1 lost the game")
    table.expect_said("Stolen place: this move covers the 7 of diamonds")
    assert "7D" in table.marked("pinning")
    expect(table.page.locator("#review-par")).to_contain_text("Par ")
    button(table, "Show it").click()
    table.expect_said("would have kept the win. It ")


def test_the_shortest_win_is_a_perfect_game_and_stays_unaided(new_table):
    table = new_table().open("bisley", deal=3, auto_complete=False)
    start = first_step(deal(GAMES["bisley"], 3)).position
    for move in coach.plan_from_line(start, shortest(start, Budget(None)).result.line).moves:
        table.type(str(move))
    table.expect_won()
    counts = table.page.locator("#win-par p")
    expect(counts).to_be_hidden()
    table.page.get_by_text("A perfect game!").click()
    expect(counts).to_be_visible()
    expect(counts).to_have_text(
        "You made 5 single-card moves, not counting those to a foundation. "
        "Par is 5, proved to be the fewest."
    )
    assert not table.view()["helped"]
    table.page.goto(table.page.url.partition("/bisley")[0] + "/statistics?game=bisley")
    expect(table.page.locator("#perfect")).to_have_text("1")
