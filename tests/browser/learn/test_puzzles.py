import re

import pytest
from playwright.sync_api import expect

from faceup.coach.puzzles import answer, judge, shipped
from faceup.rules import legal_moves
from tests.browser.pages.checks import assert_accessible


def pick(game, goal, moves=3):
    wanted = (goal, moves)
    found = (
        each for each in shipped(game).items() if (each[1].goal, each[1].column_moves) == wanted
    )
    return next(each for each in found if wrong_move(each[1]))


def wrong_move(puzzle):
    moves = legal_moves(puzzle.position, runs=False)
    return next((str(move) for move in moves if judge(puzzle, [move]).outcome == "wrong"), None)


def type_moves(table, moves):
    for move in moves:
        table.type(str(move))


@pytest.mark.parametrize(
    ("game", "goal"), [("bisley", "win"), ("streets", "win"), ("freecell", "empty-column")]
)
def test_a_linked_puzzle_is_solved_faster_than_it_is_judged(new_table, game, goal):
    name, puzzle = pick(game, goal)
    table = new_table("desktop").visit(f"/puzzles/{game}/{name}").on_bad_line()
    expect(table.page.get_by_role("heading", level=2).first).to_contain_text("in 3 moves")
    table.hold_answers("/attempt")
    type_moves(table, answer(puzzle))
    table.release_answers()
    table.expect_said("Solved! Your rating is now")
    table.press("Escape", "n")
    expect(table.page).not_to_have_url(re.compile(name))
    expect(table.page.locator("#standing")).not_to_have_text("Rating 1000")


def test_a_wrong_move_is_explained_and_can_be_retried_or_answered(new_table):
    name, puzzle = pick("castle", "empty-column")
    table = new_table().visit(f"/puzzles/castle/{name}")
    start = table.piles()
    table.drag(wrong_move(puzzle))
    table.expect_said(re.compile(r"That .* Your rating is now \d+ \(-"))
    assert_accessible(table.page)
    table.offered("Try again").click()
    assert table.piles() == start
    table.tool("Answer")
    for _ in answer(puzzle):
        table.expect_said("Next:")
        table.offered("Play it").click()
    expect(table.page.locator("#message")).to_have_text("Solved!")
    table.page.reload()
    expect(table.page.get_by_label("Your task")).to_contain_text("won't change your rating")


def test_a_move_that_cannot_be_judged_is_taken_back_and_costs_nothing(new_table):
    name, puzzle = pick("castle", "win")
    table = new_table(failed_requests=True).visit(f"/puzzles/castle/{name}")
    start = table.piles()
    table.page.context.set_offline(True)
    table.drag(wrong_move(puzzle))
    table.expect_said("can't be reached. Your move was taken back.")
    assert table.piles() == start
    table.page.context.set_offline(False)
    type_moves(table, answer(puzzle))
    table.expect_said(re.compile(r"Solved! Your rating is now \d+ \(\+"))


def test_a_streak_survives_a_reload_and_shows_in_the_rating(new_table):
    table = new_table().visit("/puzzles/castle?streak")
    name = table.call("GET", "/api/puzzles/castle?streak=true")["id"]
    type_moves(table, answer(shipped("castle")[name]))
    table.expect_said("Your streak is now 1")
    table.visit("/puzzles/castle?streak").tool("Answer")
    table.expect_said("Your streak ends at 1, and your best is 1.")
    table.page.goto("/statistics")
    expect(table.page.locator("#puzzle-rating")).to_contain_text("1 of 2 puzzles")
    assert_accessible(table.page)


def test_a_mistake_is_practised_on_its_own_games_table(new_table):
    table = new_table().open("castle", deal="6")
    table.drag("6S:2")
    table.ask("review")
    table.page.goto("/mistakes")
    expect(table.page.get_by_label("Your task")).to_contain_text("6 of spades to column 2")
    table.rest().drag("6C:2")
    table.expect_said("That loses the game.")
    assert table.rest().marked("pinning") == ["6S", "7D"]
    table.offered("Try again").click()
    table.rest().drag("6D:2")
    table.expect_said("That keeps the win. It comes back in 10 minutes.")
    table.offered("Next").click()
    expect(table.page.get_by_label("Your task")).to_contain_text("No mistake to practise now")
    assert_accessible(table.page)


def test_a_weakness_leads_to_puzzles_of_its_pattern(new_table):
    table = new_table().open("castle", deal="6")
    table.drag("6S:2")
    table.ask("review")
    table.page.goto("/statistics?game=castle")
    expect(table.page.locator("#weaknesses li")).to_contain_text(["Stolen place"])
    assert_accessible(table.page)
    table.page.get_by_role("link", name="Practise").click()
    for _ in range(2):
        expect(table.page.get_by_label("Your task")).to_contain_text("Stolen place: Before you")
        name = table.call("GET", "/api/puzzles/castle?theme=stolen-place")["id"]
        expect(table.page).to_have_url(re.compile(name))
        table.rest().drag(str(answer(shipped("castle")[name])[0]))
        table.expect_said("Solved!")
        table.offered("Next").click()


def test_with_no_mistake_to_practise_there_is_no_answer_to_ask_for(new_table):
    page = new_table().page
    page.goto("/mistakes")
    expect(page.get_by_role("button", name="Other puzzles")).to_be_visible()
    expect(page.get_by_role("button", name="Answer", exact=True)).to_be_disabled()
