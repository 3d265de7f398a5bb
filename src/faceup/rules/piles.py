"""Where the 52 cards are, and the moves that name a change."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeAlias

from faceup.rules.cards import DECK, KING, RANK, Card, card_of, turned
from faceup.rules.variant import Variant, variant_named

Column: TypeAlias = tuple[Card, ...]
HomePlace: TypeAlias = Literal["F", "K"]

ACE_PILE: Final = "F"
"""The foundation that goes up; also the hole, and the place of a whole suit."""
KING_PILE: Final = "K"
CELL: Final = "C"


class Move(NamedTuple):
    card: Card
    place: int | HomePlace | Literal["C"]
    """A column's index from 0, one of the card's foundations, or the leftmost free cell."""

    def __str__(self) -> str:
        return f"{self.card}:{self.place + 1 if isinstance(self.place, int) else self.place}"

    @property
    def goes_home(self) -> bool:
        return self.place in (ACE_PILE, KING_PILE)


class Pile(NamedTuple):
    """A place that cards are played from. Each card of the reserve is a pile of its own."""

    kind: Literal["column", "cell", "reserve"]
    cards: Column
    """Buried first."""


class Foundation(NamedTuple):
    suit: int | None
    """None for a hole."""
    place: HomePlace
    cards: Column
    """Buried first. A hole doesn't remember the order of those under its top."""
    needs: tuple[Card, ...]
    """The cards in play that it would take next."""


@dataclass(frozen=True, slots=True)
class Piles:
    """The cards of a `Position`, which adds the library's methods to them."""

    game: str
    columns: tuple[Column, ...]
    """Each with its buried card first."""
    aces: tuple[int, ...] = (0, 0, 0, 0)
    """Cards on each foundation that goes up, or in the hole: clubs, diamonds, hearts, spades."""
    kings: tuple[int, ...] = (0, 0, 0, 0)
    """Cards on each foundation that goes down."""
    cells: tuple[Card | None, ...] = field(default=(), kw_only=True)
    """The card in each cell, or None if it is free."""
    reserve: tuple[Card, ...] = field(default=(), kw_only=True)
    hole: Card | None = field(default=None, kw_only=True)
    """The top card of the hole, if the game has one."""
    base: int = field(default=1, kw_only=True)
    """The rank that the foundations start on."""

    @property
    def variant(self) -> Variant:
        return variant_named(self.game)

    @property
    def cards_left(self) -> int:
        return len(DECK) - sum(self.aces) - sum(self.kings)

    @property
    def won(self) -> bool:
        return not (any(self.columns) or any(self.cells) or self.reserve)


def piles(position: Piles) -> list[Pile]:
    """The columns, then the cells, then the reserve."""
    return [
        *[Pile("column", column) for column in position.columns],
        *[Pile("cell", (card,) if card else ()) for card in position.cells],
        *[Pile("reserve", (card,)) for card in position.reserve],
    ]


def foundations(position: Piles) -> list[Foundation]:
    """Each suit's foundations, the one that goes up first; or the hole."""
    variant = position.variant
    if top := position.hole:
        in_play = cards_in_play(position)
        under = [card for card in DECK if card not in in_play and card != top]
        needs = tuple(card for card in DECK if card in in_play and is_next_to(card, top))
        return [Foundation(None, ACE_PILE, (*under, top), needs)]
    found = []
    for suit, (up, down) in enumerate(zip(position.aces, position.kings, strict=True)):
        cards = tuple(turned(card_of(position.base, suit), step) for step in range(KING))
        if variant.foundations == "whole":
            cards = cards[::-1]
        left = cards[up : KING - down]
        found.append(Foundation(suit, ACE_PILE, cards[:up], left[:1]))
        if variant.kings:
            found.append(Foundation(suit, KING_PILE, cards[::-1][:down], left[-1:]))
    return found


def is_next_to(card: Card, other: Card) -> bool:
    """Are their ranks neighbours, as King and Ace are in a hole?"""
    return (RANK[card] - RANK[other]) % KING in (1, KING - 1)


def turn_of(position: Piles, card: Card) -> int:
    """A card's place on the foundation that goes up, from 1 to 13. Most often that is its rank."""
    return (RANK[card] - position.base) % KING + 1


def column_of(position: Piles, card: Card) -> int | None:
    """The index of the column that holds the card, if one does."""
    for index, column in enumerate(position.columns):
        if card in column:
            return index
    return None


def cards_in_play(position: Piles) -> list[Card]:
    """Those that are not home."""
    everywhere = *position.columns, position.cells, position.reserve
    return [card for pile in everywhere for card in pile if card]


def unordered(position: Piles) -> Hashable:
    """A key that is the same for positions that differ only in what no rule looks at."""
    hole = position.hole and RANK[position.hole]
    return frozenset(position.columns), frozenset(position.cells), frozenset(position.reserve), hole
