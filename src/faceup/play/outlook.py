"""What a player can do in a position. None of it consults the solver."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, TypeAlias

from faceup.play.steps import send_all_home
from faceup.rules import CELL, SUIT, Card, Move, Position, legal_moves, play, run_length, turn_of

Status: TypeAlias = Literal["playing", "won", "stuck"]

_NOWHERE_POSITIONS = 20


@dataclass(frozen=True, slots=True)
class Outlook:
    legal: list[Move]
    taps: dict[Card, Move]
    status: Status
    leads_nowhere: bool
    can_finish: bool
    descending: bool


@lru_cache(maxsize=2048)  # Undo, and games that go in circles, come back to positions
def outlook(position: Position) -> Outlook:
    legal = legal_moves(position)
    return Outlook(
        legal=legal,
        taps=_taps(position, legal),
        status="won" if position.won else "playing" if legal else "stuck",
        leads_nowhere=bool(legal) and _leads_nowhere(position, legal),
        can_finish=not position.won and send_all_home(position)[0].won,
        descending=position.variant.foundations == "suit"
        and all(
            turn_of(position, under) >= turn_of(position, over)
            for column in position.columns
            for under, over in pairwise(column)
        ),
    )


def _taps(position: Position, legal: list[Move]) -> dict[Card, Move]:
    best: dict[Card, Move] = {}
    for move in sorted(legal, key=lambda move: tap_order(position, move)):
        best.setdefault(move.card, move)
    return best


def tap_order(position: Position, move: Move) -> tuple[int, ...]:
    """Rank a card's moves, lowest first: home, then the best column, then a cell.

    The best column is one in use, then one of the card's suit if groups need that, then one with no
    lower card, the longest run, the leftmost.
    """
    if not isinstance(move.place, int):
        return (2 if move.place == CELL else 0,)
    variant, column = position.variant, position.columns[move.place]
    if not column:
        return (1, True, move.place)
    breaks_suit = variant.groups == "suit" and SUIT[column[-1]] != SUIT[move.card]
    covers_lower = any(turn_of(position, card) < turn_of(position, move.card) for card in column)
    return (1, False, breaks_suit, covers_lower, -run_length(variant, column), move.place)


def _leads_nowhere(start: Position, legal: list[Move]) -> bool:
    """Do the moves reach only a few positions, with no further card home in any?"""
    reached: set[Position] = set()
    waiting = [start]
    while waiting:
        position = waiting.pop()
        moves = legal if position is start else legal_moves(position)
        if any(move.goes_home for move in moves):
            return False
        for move in moves:
            # A card that would follow by itself shows as a move home from the child.
            child = play(position, move)
            if child not in reached:
                reached.add(child)
                if len(reached) > _NOWHERE_POSITIONS:
                    return False
                waiting.append(child)
    return True
