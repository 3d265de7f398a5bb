"""What the moves beside a hinted one come to: whether any keeps the win, and which is a trap."""

from collections.abc import Hashable
from itertools import islice
from typing import NamedTuple

from faceup.coach.losses.knots import has_knot
from faceup.coach.losses.patterns import Sighting, pattern_of
from faceup.coach.puzzles.casual import appeal
from faceup.play import Plan, after
from faceup.rules import Move, legal_moves, unordered
from faceup.solver import Budget, RunningBudget, Verdict, solve

_TEMPTING = 6
"""A trap is looked for among so many of the most tempting moves."""
_FIRST_LOOK = 2_000


class Alternatives(NamedTuple):
    only: bool | None
    """True if every other move is proved to lose, and False if one is proved to keep the win."""
    trap: tuple[Move, Sighting] | None
    """A tempting move that is proved to lose, and its pattern."""


def alternatives(plan: Plan, budget: Budget) -> Alternatives:
    start, running = plan.start, RunningBudget(budget)
    others = {move: after(start, move) for move in legal_moves(start) if move != plan.moves[0]}
    known: dict[Hashable, Verdict] = dict.fromkeys(map(unordered, plan.positions()), "winnable")

    def verdict(move: Move, most_states: int | None = None) -> Verdict:
        key = unordered(others[move])
        if key not in known and has_knot(others[move]):
            known[key] = "lost"
        if known.get(key, "unknown") == "unknown" and not running.spent:
            result = solve(others[move], running.part(1 / 2, most_states))
            known[key] = result.verdict
            running.states += result.states
        return known.get(key, "unknown")

    # Quick looks go first, so that one hard move can't hide an easy one that keeps the win.
    looks = (verdict(move, states) for states in (_FIRST_LOOK, None) for move in others)
    only: bool | None = False
    if "winnable" not in looks:
        only = all(known.get(unordered(child)) == "lost" for child in others.values()) or None
    tempting = sorted(others, key=lambda move: -appeal("win", start, move, others[move]))
    shapes = ((move, pattern_of(start, move)) for move in islice(tempting, _TEMPTING))
    traps = ((move, seen) for move, seen in shapes if seen and verdict(move) == "lost")
    return Alternatives(only, next(traps, None))
