"""What a hinted move is for, read from the moves that follow it in the plan."""

from typing import Any, NamedTuple

from faceup.play import Plan
from faceup.rules import (
    SUIT,
    SUITS,
    Card,
    Column,
    Move,
    Position,
    cards_in_play,
    column_of,
    foundations,
)

_LOOK_AHEAD = 6


class Purpose(NamedTuple):
    """A code of `text.coach`, and its values."""

    code: str
    values: dict[str, Any]


def purpose(plan: Plan) -> Purpose | None:
    """What the plan's first move gains; None if nothing near in the plan explains it."""
    move = plan.moves[0]
    later = plan.positions()[1:]
    if later[0].won:
        return Purpose("wins", {})
    source = column_of(plan.start, move.card)
    if source is None and move.goes_home:
        return _next_home(later[0], move)
    if source is None:
        return Purpose("frees_a_cell", {}) if move.card in plan.start.cells else None
    column = plan.start.columns[source]
    under = column[: column.index(move.card)]
    if move.goes_home:
        return _column_gain(later[:2], source, under) or _next_home(later[0], move)
    return _column_gain(later[:_LOOK_AHEAD], source, under) or _uncovering(plan, later, under)


def _column_gain(later: list[Position], source: int, under: Column) -> Purpose | None:
    """The first gain in the column that the move leaves: it empties, or a card goes home."""
    for count, position in enumerate(later, 1):
        in_play = cards_in_play(position)
        if home := [card for card in under if card not in in_play]:
            if home[-1] == under[-1]:
                return Purpose("frees", {"card": home[-1]})
            if count > 1:
                return Purpose("frees_later", {"card": home[-1], "count": count})
        if not position.columns[source] and position.variant.fill != "none":
            code = "empties" if count == 1 else "empties_later"
            return Purpose(code, {"column": source + 1, "count": count})
    return None


def _next_home(position: Position, move: Move) -> Purpose | None:
    for pile in foundations(position):
        if (pile.suit, pile.place) == (SUIT[move.card], move.place):
            if pile.needs:
                return Purpose("makes_way", {"card": pile.needs[0]})
            return Purpose("completes_suit", {"suit": SUITS[SUIT[move.card]]})
    return None


def _uncovering(plan: Plan, later: list[Position], under: Column) -> Purpose | None:
    """The uncovered card takes a card that had nowhere to go, or else is wanted itself."""
    if not under:
        return None
    for move, position in zip(plan.moves[1:], later, strict=False):
        if move.card == under[-1]:
            break
        builds_on_it = isinstance(move.place, int) and position.columns[move.place] == under
        if builds_on_it and not _has_a_base(plan.start, move.card):
            return Purpose("makes_a_place", {"card": move.card})
    return Purpose("frees", {"card": under[-1]})


def _has_a_base(position: Position, card: Card) -> bool:
    return any(column[-1] in position.variant.bases[card] for column in position.columns if column)
