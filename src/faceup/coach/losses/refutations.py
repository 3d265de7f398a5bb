"""Show that a position with no knot is lost all the same: every way of playing ends in one."""

from collections.abc import Hashable
from typing import NamedTuple

from faceup.coach.losses.knots import has_knot
from faceup.play import send_safe_home, tap_order
from faceup.rules import Move, Position, legal_moves, play, unordered

MOST_POSITIONS = 150
"""A larger tree proves as much, but a player can no longer walk through it."""


class Try(NamedTuple):
    """A move that changes the position, and what comes of it."""

    move: Move
    knot_in: int | None
    """The fewest further moves that make a knot. None if no line does."""


class Refutation(NamedTuple):
    tries: tuple[Try, ...]
    """The moves that there are once the safe cards are home; none if there is a knot by then."""
    positions: int
    """How many can be reached before there is a knot."""


def refutation(start: Position, most: int = MOST_POSITIONS) -> Refutation | None:
    """Play every line until it meets a knot. None if one wins, or there are too many positions.

    Safe cards go home at once, as they never cost a win, and so they make no further lines.
    """
    first = send_safe_home(start)[0]
    children: dict[Hashable, set[Hashable]] = {}
    knotted: set[Hashable] = set()
    waiting: list[Position] = []

    def meet(position: Position) -> Hashable:
        key = unordered(position)
        if key not in children and key not in knotted:
            if has_knot(position):
                knotted.add(key)
            else:
                children[key] = set()
                waiting.append(position)
        return key

    meet(first)
    for position in waiting:
        if position.won or len(children) > most:
            return None
        moves = legal_moves(position, runs=False)
        children[unordered(position)] = {meet(tried(position, move)) for move in moves}
    tries = _tries(first, _distances(children, knotted)) if children else ()
    return Refutation(tries, len(children))


def tried(position: Position, move: Move) -> Position:
    """The position after a move, and the safe cards that can then go home."""
    return send_safe_home(play(position, move))[0]


def _tries(start: Position, distances: dict[Hashable, int]) -> tuple[Try, ...]:
    """One move for each other position that can come next."""
    tries: dict[Hashable, Try] = {}
    for move in sorted(legal_moves(start, runs=False), key=lambda move: tap_order(start, move)):
        if (key := unordered(tried(start, move))) != unordered(start):
            tries.setdefault(key, Try(move, distances.get(key)))
    return tuple(tries.values())


def _distances(
    children: dict[Hashable, set[Hashable]], knotted: set[Hashable]
) -> dict[Hashable, int]:
    """How many moves each position is from a knot, if it leads to one."""
    distances = dict.fromkeys(knotted, 0)
    nearest, distance = knotted, 0
    while nearest:
        distance += 1
        nearest = {key for key in children.keys() - distances.keys() if children[key] & nearest}
        distances |= dict.fromkeys(nearest, distance)
    return distances
