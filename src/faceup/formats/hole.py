"""Check a hole. Its cards are seldom listed, so one that was left out would pass for one there."""

from collections import Counter
from collections.abc import Sequence

from faceup.problems import InputError
from faceup.rules import KING, RANK, Card

FIRST_IN_HOLE = "AS"


def check_hole(cards: Sequence[Card]) -> None:
    """Refuse cards that can't have gone in one after another. Only the last is in its place."""
    if _can_be_played(cards):
        return
    *under, top = cards
    left_out = [card for card in under if _can_be_played([it for it in cards if it != card])]
    code = "card_not_in_hole" if left_out else "cards_not_in_hole"
    raise InputError(code, card=top, missing=left_out)


def _can_be_played(cards: Sequence[Card]) -> bool:
    """Is there one walk round the ring of ranks, from the first card to the top, that uses all?"""
    # Each card has a neighbour before it and one after it, but for the first and the top.
    neighbours = Counter(RANK[card] % KING for card in (*cards, *cards))
    neighbours.subtract(RANK[card] % KING for card in (FIRST_IN_HOLE, cards[-1]))
    # The ring is odd, so that fixes how often the walk steps between each rank and the next.
    steps = [
        sum((-1) ** ahead * neighbours[(rank + 1 + ahead) % KING] for ahead in range(KING)) // 2
        for rank in range(KING)
    ]
    is_in_one_piece = len({RANK[card] for card in cards}) <= sum(map(bool, steps)) + 1
    return FIRST_IN_HOLE in (cards[:-1] or cards) and min(steps) >= 0 and is_in_one_piece
