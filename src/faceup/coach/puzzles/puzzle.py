"""A puzzle, and how it is played: one card at a time, while safe cards go home by themselves."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from faceup.play import send_all_home, send_safe_home
from faceup.rules import Move, Position, play

Goal: TypeAlias = Literal["win", "empty-column", "only-move", "losing-move"]

FORKS: tuple[Goal, ...] = ("only-move", "losing-move")
"""The goals that take one move: the only one that keeps the win, or the only one that loses."""

FEWEST_MOVES = 2
MOST_MOVES = 10


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    """No safe card can go home in it."""
    goal: Goal
    """To win, to empty a column in a position that can still be won, or one of `FORKS`."""
    column_moves: int
    """The fewest moves that reach the goal. Those to a foundation are free."""
    difficulty: int = 0
    """A casual player solves it once in 2 ** (difficulty / 10) tries."""
    pattern: str | None = None
    """That of a fork's most tempting losing move."""

    @property
    def theme(self) -> str:
        return self.pattern or self.goal

    def has_theme(self, theme: str | None) -> bool:
        return theme in (None, self.goal, self.pattern)


def as_difficulty(tries: Fraction) -> int:
    """10 * log2, with no rounding that could differ between machines."""
    return math.floor(tries**10).bit_length() - 1


def after(position: Position, move: Move) -> Position:
    return send_safe_home(play(position, move, runs=False))[0]


def cost(move: Move) -> int:
    return 0 if move.goes_home else 1


def is_done(goal: Goal, position: Position) -> bool:
    """Is nothing left to find? For an empty column, the win must be proved apart from this."""
    return send_all_home(position)[0].won if goal == "win" else () in position.columns
