"""How much a move tempts a casual player, who looks no further than that move."""

from faceup.coach.puzzles.puzzle import Goal
from faceup.rules import RANK, SUIT, Column, Move, Position, column_of, home_places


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
    extra = len(under) + 1 - min(map(len, position.columns))
    return max(8 >> extra, 1)
