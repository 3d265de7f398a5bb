"""A casual player, who looks no further than one move, and picks it by how much it tempts."""

from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from faceup.coach.puzzles.puzzle import Goal, after, cost
from faceup.play import send_safe_home
from faceup.rules import (
    RANK,
    SUIT,
    Column,
    Move,
    Position,
    column_of,
    home_places,
    legal_moves,
    unordered,
)


class Choice(NamedTuple):
    move: Move
    position: Position
    appeal: int


def choices(goal: Goal, position: Position) -> list[Choice]:
    """The moves that lead to different positions, the obvious one first."""
    found: dict[Hashable, Choice] = {}
    for move in legal_moves(position, runs=False):
        child = after(position, move)
        key = unordered(child), cost(move)
        found.setdefault(key, Choice(move, child, appeal(goal, position, move, child)))
    return sorted(found.values(), key=lambda choice: -choice.appeal)


def casual_game(
    start: Position,
    rng: Random,
    most_moves: int = 150,
    fear: Callable[[Position, Move], int] = lambda *_: 0,
) -> tuple[list[Position], list[Move]]:
    """Play until no move leads anywhere new. It picks among those that it fears least."""
    positions: list[Position] = [send_safe_home(start)[0]]
    moves: list[Move] = []
    seen = {unordered(positions[0])}
    while len(moves) < most_moves:
        position = positions[-1]
        offered = [
            each for each in choices("win", position) if unordered(each.position) not in seen
        ]
        if not offered:
            break
        # In this order, each comes first with a chance in proportion to its appeal.
        offered.sort(key=lambda each: min(rng.random() for _ in range(each.appeal)))
        chosen = min(offered, key=lambda each: fear(position, each.move))
        seen.add(unordered(chosen.position))
        positions.append(chosen.position)
        moves.append(chosen.move)
    return positions, moves


def appeal(goal: Goal, position: Position, move: Move, after: Position) -> int:
    """A weight: the casual player picks each move in proportion to it. The greatest is obvious."""
    source = column_of(position, move.card)
    column = (move.card,) if source is None else position.columns[source]
    under = column[: column.index(move.card)]
    sent_home = position.cards_left - after.cards_left
    weight = 1 + 3 * min(sent_home, 4)
    if move.goes_home:
        weight *= 4
    elif isinstance(move.place, int) and position.columns[move.place]:
        weight *= 2  # it spends no empty column and no cell
    if under and under[-1] not in position.variant.bases[move.card]:
        weight *= 2  # it was not built there
    if goal == "win":
        return weight * _digging(position, move, under)
    return weight * (1 if source is None else _clearing(position, under))


def _digging(position: Position, move: Move, under: Column) -> int:
    """It is plain that a card must leave a needed card, or a lower one of its suit."""
    if any(home_places(position, card) for card in under):
        return 6
    blocks = any(SUIT[card] == SUIT[move.card] and RANK[card] < RANK[move.card] for card in under)
    return 4 if blocks else 1


def _clearing(position: Position, under: Column) -> int:
    """The shortest column looks like the one to empty."""
    extra = max(len(under) + 1 - min(map(len, position.columns)), 0)  # a group takes more
    return max(8 >> extra, 1)
