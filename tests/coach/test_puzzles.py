import itertools
from dataclasses import replace

import pytest

import faceup
from faceup import text
from faceup.coach.puzzles import PUZZLE_GAMES, answer, judge, judge_rescue, mine, shipped, themes_in
from faceup.coach.puzzles.puzzle import FORKS, after, cost
from faceup.problems import IllegalMoveError, InputError
from faceup.rules import GAMES, Move, deal, legal_moves, read_move, variant_named, vary
from faceup.solver import solve
from tests.coach.puzzle_checks import fault_of, plain_distance

KINDS = [("bisley", "win"), *itertools.product(PUZZLE_GAMES[1:], ("win", "empty-column"))]


def short_ones(game, goal):
    """Those that a search with no cuts can afford."""
    found = [p for p in shipped(game).values() if (p.goal, p.column_moves) == (goal, 2)]
    return sorted(found, key=lambda puzzle: puzzle.position.cards_left)[:2]


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_the_shipped_puzzles_are_many_and_spread_and_a_sample_is_sound(game):
    puzzles = list(shipped(game).values())
    assert len(puzzles) >= 1000
    assert {puzzle.column_moves for puzzle in puzzles} == set(range(1, 11))
    assert puzzles[0].difficulty < 20 and puzzles[-1].difficulty > 200
    assert [fault_of(puzzle) for puzzle in puzzles[::200]] == [None] * len(puzzles[::200])


def test_the_check_notices_a_faulty_puzzle():
    [puzzle, _] = short_ones("castle", "win")
    assert "least" in fault_of(replace(puzzle, column_moves=3))
    assert "difficulty" in fault_of(replace(puzzle, difficulty=0))


@pytest.mark.parametrize(("game", "goal"), KINDS)
def test_each_first_move_is_judged_as_a_plain_search_judges_it(game, goal):
    for puzzle in short_ones(game, goal):
        assert plain_distance(puzzle, puzzle.position, 2) == 2
        for move in legal_moves(puzzle.position, runs=False):
            reached, ruling = after(puzzle.position, move), judge(puzzle, [move])
            right = plain_distance(puzzle, reached, 2 - cost(move)) is not None
            assert ruling[:2] == (("right", 1) if right else ("wrong", 0))
            said = [text.sentence(code, **values) for code, values in ruling.reasons]
            assert bool(said) != right
            assert ("That loses the game." in said) == (solve(reached).verdict == "lost")


@pytest.mark.parametrize(("game", "goal"), KINDS)
def test_the_answer_solves_it_with_its_last_move_and_no_sooner(game, goal):
    puzzle = next(p for p in shipped(game).values() if (p.goal, p.column_moves) == (goal, 6))
    moves = answer(puzzle)
    assert judge(puzzle, moves[:-1]).outcome == "right"
    assert judge(puzzle, moves)[:2] == ("solved", len(moves))


def test_an_illegal_move_is_refused_and_not_judged():
    [puzzle, _] = short_ones("castle", "empty-column")
    with pytest.raises(IllegalMoveError):
        judge(puzzle, [Move(max(puzzle.position.columns, key=len)[0], "F")])


@pytest.mark.parametrize("variant", [GAMES["bisley"], GAMES["seahaven"], vary("castle", cells=1)])
def test_a_seed_always_mines_the_same_sound_puzzles(variant):
    first, again, other = (list(itertools.islice(mine(variant, seed), 2)) for seed in (5, 5, 6))
    assert first == again != other
    assert [fault_of(puzzle) for puzzle in first] == [None, None]


@pytest.mark.parametrize("game", PUZZLE_GAMES)
def test_every_theme_is_shipped_and_only_the_one_move_solves_a_fork(game):
    for theme in themes_in(GAMES[game]):
        puzzle, *others = (each for each in shipped(game).values() if each.has_theme(theme))
        assert len(others) >= 30
        if puzzle.goal in FORKS:
            assert fault_of(puzzle) is None
            rulings = {m: judge(puzzle, [m]) for m in legal_moves(puzzle.position, runs=False)}
            assert [m for m in rulings if rulings[m].outcome != "wrong"] == answer(puzzle)
            said = {code for ruling in rulings.values() for code, _ in ruling.reasons}
            assert puzzle.pattern is None or f"seen_{puzzle.pattern}" in said


@pytest.mark.parametrize(
    ("game", "theme"),
    [("black-hole", None), ("fan", "stranded"), ("castle:cells=1", "last-cell")],
)
def test_forks_are_mined_under_other_rules(game, theme):
    puzzle = next(mine(variant_named(game), 1, theme))
    assert (puzzle.goal in FORKS, puzzle.has_theme(theme), fault_of(puzzle)) == (True, True, None)


def test_a_column_can_be_emptied_by_groups():
    assert fault_of(next(mine(GAMES["canister"], 5, "empty-column"))) is None


def test_a_theme_that_a_game_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(InputError, match="choose win, only-move, losing-move, stranded"):
        faceup.puzzles("bisley", theme="last-cell")
    assert next(faceup.puzzles("bisley", theme="Losing move")).theme == "losing-move"


def test_a_rescue_is_any_move_that_keeps_the_win():
    start = deal(GAMES["castle"], 6)
    assert judge_rescue(start, read_move("6D:2")).outcome == "solved"
    lost = judge_rescue(start, read_move("6S:2"))
    assert (lost.outcome, lost.reasons[0].code) == ("wrong", "move_loses")
