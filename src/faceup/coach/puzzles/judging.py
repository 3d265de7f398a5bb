"""Judge a player's moves, and say what is wrong with a wrong one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from faceup.coach.budgets import LIVE, MEMORY
from faceup.coach.hints import live_verdict
from faceup.coach.losses.explanations import (
    Marks,
    Statement,
    explain,
    pattern_statement,
    with_pattern,
)
from faceup.coach.puzzles.examiner import Examiner, UndecidedError
from faceup.coach.puzzles.forks import is_the_move
from faceup.coach.puzzles.puzzle import FORKS, Puzzle, after, cost, is_done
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
    if puzzle.goal in FORKS and moves:
        return _judge_fork(puzzle, moves[0], examiner)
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


def _judge_fork(puzzle: Puzzle, move: Move, examiner: Examiner) -> Ruling:
    try:
        is_right = is_the_move(puzzle, move, examiner)
    except UndecidedError:
        raise InputError("puzzle_undecided") from None
    if is_right == (puzzle.goal == "losing-move"):
        ruling = _losing(puzzle.position, move, after(puzzle.position, move), 0)
    else:
        ruling = Ruling("wrong", 0, () if is_right else (Statement("move_keeps_the_win", {}),))
    return ruling._replace(outcome="solved", kept=1) if is_right else ruling


def _losing(before: Position, move: Move, reached: Position, kept: int) -> Ruling:
    """Name the move's pattern, or else the cards that it leaves stuck, where those are known."""
    found = explain(
        reached, Budget(None, MEMORY, _FOR_A_REASON), once_argued=Budget(None, states=1)
    )
    found = with_pattern(replace(found, verdict="lost"), before, move)
    reasons, marks = found.argument.reasons, found.argument.marks
    if found.pattern:
        reasons = (pattern_statement(found.pattern),)
        if found.pattern.pattern not in ("stranded", "deadlock"):  # whose few marks say it all
            marks = Marks(pinning=found.pattern.cards)
    elif not any(marks):
        reasons = ()
    return Ruling("wrong", kept, (Statement("move_loses", {}), *reasons), marks)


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
