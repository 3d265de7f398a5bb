"""Find puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from faceup.library.budgets import warn_if_slow
from faceup.problems import InputError
from faceup.rules import Position, Variant, variant_named
from faceup.solver.budget import is_count


@dataclass(frozen=True, slots=True)
class Puzzle:
    board: Position
    goal: Literal["win", "empty-column", "only-move", "losing-move"]
    """To win, to empty a column and keep the win, or to find the one move that wins or loses."""
    column_moves: int
    """The fewest moves that reach the goal, not counting those to a foundation; or the one move."""
    moves: tuple[str, ...]
    """One answer, in single moves, with those to a foundation."""
    difficulty: int
    """A casual player solves it once in 2 ** (difficulty / 10) tries."""
    theme: str = ""
    """The theme that was asked for; or else its pattern if it has one, or its goal."""


def puzzles(
    game: str | Variant, count: int = 10, *, seed: int = 0, theme: str | None = None
) -> Iterator[Puzzle]:
    """Mine puzzles from real play. The same seed gives the same ones on every machine."""
    from faceup.coach.puzzles import answer, mine, single_moves, theme_named

    variant = variant_named(game)
    if not is_count(count):
        raise InputError("bad_puzzle_count")
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise InputError("bad_seed")
    theme = None if theme is None else theme_named(variant, str(theme))
    warn_if_slow()
    return (
        Puzzle(
            found.position,
            found.goal,
            found.column_moves,
            tuple(map(str, single_moves(found, answer(found)))),
            found.difficulty,
            theme or found.theme,
        )
        for _, found in zip(range(count), mine(variant, seed, theme), strict=False)
    )
