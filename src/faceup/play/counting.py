"""Count a player's steps as the solver counts a line: single cards, and nothing for going home."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from faceup.play.steps import Step
from faceup.rules import Move, Position, column_of


def column_moves(steps: Sequence[Step]) -> int:
    """The single moves that the steps from step 0 on stand for, but for those that go home.

    The count is always that of a real line of single moves, so it is never under a proved par.
    """
    return sum(
        single_moves(before.position, step.played)
        for before, step in pairwise(steps)
        if isinstance(step.played, Move)
    )


def single_moves(position: Position, move: Move) -> int:
    """What a move counts for: nothing if it goes home, and a shortcut as the moves of its cards."""
    if move.goes_home:
        return 0
    source = column_of(position, move.card)
    if source is None or not isinstance(move.place, int) or position.variant.groups != "one":
        return 1
    column = position.columns[source]
    spare = position.columns.count(()) - (not position.columns[move.place])
    columns = spare if position.variant.fill == "any" else 0
    return _to_move_run(len(column) - column.index(move.card), position.cells.count(None), columns)


@cache
def _to_move_run(cards: int, cells: int, columns: int) -> int:
    """The fewest single moves that carry a run through so many free cells and empty columns."""
    if cards <= cells + columns + 1:
        return 2 * cards - 1
    # Some of the cards wait in one of the columns, while the rest cross.
    most = (cells + 1) << (columns - 1)
    return min(
        2 * _to_move_run(waiting, cells, columns - 1)
        + _to_move_run(cards - waiting, cells, columns - 1)
        for waiting in range(max(cards - most, 1), min(most, cards - 1) + 1)
    )
