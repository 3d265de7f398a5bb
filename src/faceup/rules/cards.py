"""A card is its two-letter name, such as "7H" or "TS"."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13

DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
"""From 1 for an Ace to 13 for a King."""
SUIT: dict[Card, int] = {card: SUITS.index(card[1]) for card in DECK}
"""An index into `SUITS`."""
IS_RED = (False, True, True, False)
"""By suit."""


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit]


def turned(card: Card, ranks: int) -> Card:
    """The card of the same suit so many ranks higher, going round from King to Ace."""
    return card_of((RANK[card] + ranks - 1) % KING + 1, SUIT[card])
