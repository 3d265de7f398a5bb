"""Par: the fewest moves of single cards that win, not counting those to a foundation."""

from typing import NamedTuple

from faceup.coach.budgets import PAR
from faceup.rules import Position
from faceup.solver import Budget, length, shortest


class Par(NamedTuple):
    moves: int
    proved: bool
    """No win is shorter. Otherwise it is only the shortest that is known."""


def par(position: Position, budget: Budget = PAR, *, won_in: int | None = None) -> Par | None:
    """None if no win is known. `won_in` is the length of a player's, which may be the shortest."""
    found = shortest(position, budget)
    lengths = [length(found.result.line)] if found.result.verdict == "winnable" else []
    moves = min(lengths if won_in is None else [*lengths, won_in], default=None)
    return None if moves is None else Par(moves, moves == found.lower_bound)
