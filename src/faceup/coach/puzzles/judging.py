"""Judge a player's moves, and say what is wrong with a wrong one."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from faceup.coach.budgets import LIVE, MEMORY
from faceup.coach.explanations import Marks, Statement, explain_move
from faceup.coach.hints import live_verdict
from faceup.coach.puzzles.examiner import Examiner, UndecidedError
from faceup.coach.puzzles.puzzle import Puzzle, after, cost, is_done
from faceup.play import after as after_on_table
from faceup.problems import InputError
from faceup.rules import Move, Position
from faceup.solver import Budget

_FOR_A_REASON = 60_000
_DETOUR = 3
"""A slow move is told how many moves it now takes, if that is at most so many more."""


class Ruling(NamedTuple):
    outcome: Literal["right", "solved", "wrong", "unknown"]
    """A move on the way to the goal is "right". No move of a puzzle is "unknown"."""
    kept: int
    """How many of the moves stand."""
    reasons: tuple[Statement, ...] = ()
    marks: Marks = Marks()


def judge(puzzle: Puzzle, moves: Sequence[Move]) -> Ruling:
    """Any move that still reaches the goal is right. Moves after a wrong one are passed over."""
    examiner = Examiner(puzzle.goal)
    position, left = puzzle.position, puzzle.column_moves
    for number, move in enumerate(moves):
        before, position, left = position, after(position, move), left - cost(move)
        try:
            if examiner.distance(position, left) is None:
                if not examiner.is_winnable(position):
                    return _losing(before, move, position, number)
                return Ruling("wrong", number, (_too_slow(examiner, position, left),))
        except UndecidedError:
            raise InputError("puzzle_undecided") from None
        if not left and is_done(puzzle.goal, position):
            return Ruling("solved", number + 1)
    return Ruling("right", len(moves))


def judge_rescue(position: Position, move: Move, budget: Budget = LIVE) -> Ruling:
    """Judge one move by the table's own rules, in a position where the task is to keep the win."""
    reached = after_on_table(position, move)
    verdict = live_verdict(reached, budget)
    if verdict == "lost":
        return _losing(position, move, reached, 0)
    if verdict == "unknown":
        return Ruling("unknown", 0, (Statement("rescue_unknown", {}),))
    return Ruling("solved", 1)


def _losing(before: Position, move: Move, reached: Position, kept: int) -> Ruling:
    why = explain_move(before, move, reached, Budget(None, MEMORY, _FOR_A_REASON))
    names_a_card = why.verdict == "lost" and why.marks.needed
    reasons = why.reasons if names_a_card else ()
    return Ruling("wrong", kept, (Statement("move_loses", {}), *reasons), why.marks)


def _too_slow(examiner: Examiner, position: Position, left: int) -> Statement:
    if left < 0:
        return Statement("no_moves_left", {})
    wins = examiner.goal == "win"
    with suppress(UndecidedError):
        further = Examiner(examiner.goal, _FOR_A_REASON, 3 * _FOR_A_REASON)
        if needed := further.distance(position, left + _DETOUR):
            code = "win_takes_longer" if wins else "column_takes_longer"
            return Statement(code, {"count": needed, "left": left})
    return Statement("win_is_too_far" if wins else "column_is_too_far", {})
