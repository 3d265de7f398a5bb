"""The next aim of a winning line, and the few moves that reach it."""

from itertools import pairwise
from typing import Any, Literal, NamedTuple

from faceup.coach.losses.explanations import Statement
from faceup.play import Plan, after
from faceup.rules import (
    SUIT,
    Card,
    Move,
    Position,
    cards_in_play,
    column_of,
    foundations,
    is_safe,
    piles,
    play,
)

MOST_MOVES = 6
"""More than this can't be drawn on the cards, or kept in mind."""


class Aim(NamedTuple):
    kind: Literal["finish", "safe", "home", "empty", "uncover", "send", "hole", "cell", "move"]
    moves: tuple[Move, ...]
    """The moves that reach it."""
    trips: tuple[Move, ...]
    """The safe moves home that come next."""
    card: Card | None = None
    """After the moves it is home or uncovered."""
    column: int | None = None
    """The number of the column that they empty."""

    @property
    def nudge(self) -> Statement:
        """The aim in words that don't give the moves away."""
        card = self.card or (self.moves + self.trips)[0].card
        code = "aim_place" if self.kind in ("send", "cell", "move") else f"aim_{self.kind}"
        return Statement(code, {"card": card, "column": self.column, "count": len(self.trips)})


def next_aim(plan: Plan) -> Aim:
    """Find what a plan's first moves gain: a card home, an empty column or a card uncovered."""
    start, first = plan.start, plan.moves[0]
    if trips := _trips(start, plan.moves, plan.alone):
        return Aim("finish" if trips == plan.moves else "safe", (), trips, first.card)
    route = Plan(start, plan.moves[:MOST_MOVES], plan.alone).positions()

    def aim(kind: Any, count: int, card: Card | None = None, column: int | None = None) -> Aim:
        trips = _trips(route[count], plan.moves[count:], plan.alone)
        return Aim(kind, plan.moves[:count], trips, card, column)

    covers = _covers(start)
    for count, position in enumerate(route[1:], 1):
        home = [card for card in covers if covers[card] and card not in cards_in_play(position)]
        if home:
            # Cards that follow by themselves may be several. The nearest set the others free.
            return aim("home", count, min(home, key=covers.__getitem__))
        for index, column in enumerate(position.columns):
            if start.columns[index] and not column and start.variant.fill != "none":
                return aim("empty", count, column=index + 1)
    if first.goes_home:
        return aim("hole" if start.hole else "send", 1, first.card)
    uncovered = [
        (covers[column[-1]], -count, column[-1])
        for count, position in enumerate(route[1:], 1)
        for column in position.columns
        if column and _has_stayed(column[-1], plan.moves[:count], start, position)
    ]
    depth, count, card = max(uncovered, default=(0, 0, None))
    if depth:
        return aim("uncover", -count, card)
    is_free = _covers(route[1]).get(first.card, 0) == 0
    return aim("cell" if first.card in start.cells else "move", 1, first.card if is_free else None)


def purpose(plan: Plan) -> Statement | None:
    """Say what a plan's first move is for, if it serves an aim."""
    aim, move = next_aim(plan), plan.moves[0]
    values = {"card": aim.card, "column": aim.column, "count": len(aim.moves)}
    if len(plan.moves) == 1:
        return Statement("wins", {})
    if len(aim.moves) > 1:
        return Statement(_LATER[aim.kind], values)
    if aim.kind in ("home", "uncover"):
        pairs = (pair for column in plan.start.columns for pair in pairwise(column))
        lay_under = any(pair == (aim.card, move.card) for pair in pairs)
        return Statement("frees" if lay_under else "makes_way", values)
    if aim.kind in ("empty", "cell"):
        return Statement("empties" if aim.column else "frees_a_cell", values)
    for pile in foundations(play(plan.start, move)):
        if (pile.suit, pile.place) == (SUIT[move.card], move.place):
            if pile.needs:
                return Statement("makes_way", {"card": pile.needs[0]})
            return Statement("completes_suit", {"suit": move.card[1]})
    return None


_LATER = {"home": "frees_later", "empty": "empties_later", "uncover": "uncovers_later"}


def _trips(position: Position, moves: tuple[Move, ...], alone: bool) -> tuple[Move, ...]:
    """The first moves, as far as they are safe trips home. When all of them go home, all are."""
    if all(move.goes_home for move in moves) and not position.hole:
        return moves
    for count, move in enumerate(moves):
        if not (move.goes_home and is_safe(position, move)):
            return moves[:count]
        position = after(position, move, alone=alone)
    return moves


def _covers(position: Position) -> dict[Card, int]:
    """How many cards lie on each card in play."""
    return {card: depth for _, cards in piles(position) for depth, card in enumerate(cards[::-1])}


def _has_stayed(card: Card, moves: tuple[Move, ...], start: Position, later: Position) -> bool:
    has_moved = any(move.card == card for move in moves)
    return not has_moved and column_of(start, card) == column_of(later, card)
