"""A game is three small values: its rules, its deal and the table's manners."""

from collections.abc import Callable, Container
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, TypeAlias

from faceup.problems import InputError
from faceup.rules.cards import DECK, IS_RED, KING, RANK, SUIT, Card

Build: TypeAlias = Literal["any", "alternate", "suit", "both", "other", "both-any", "none"]
Fill: TypeAlias = Literal["any", "kings", "none"]
Groups: TypeAlias = Literal["one", "run", "suit"]
Foundations: TypeAlias = Literal["suit", "hole", "whole"]
StartHome: TypeAlias = Literal["none", "aces", "spade", "beak"]
Dealing: TypeAlias = Literal["rows", "tops-last", "skip-home", "kings-buried"]
Automatic: TypeAlias = Literal["none", "twos", "safe"]

ANY_COUNT = range(len(DECK) + 1)
EITHER = (False, True)


@dataclass(frozen=True)
class Rules:
    """Which piles there are, and which moves are legal.

    A new field needs a default that means "as without it": see `Scope`.
    """

    columns: int
    cells: int = 0
    build: Build = "any"
    """A card goes on the next higher of any suit, the other colour, its own suit or another suit.

    It also goes on the next lower with "both", which is in suit, and "both-any".
    """
    fill: Fill = "any"
    """The cards that an empty column takes. "kings" is the rank that goes home last."""
    groups: Groups = "one"
    """Cards that are built on each other move as one: never, always, or if they share a suit."""
    wrap: bool = False
    """In the columns, King and Ace are neighbours."""
    kings: bool = False
    """Each suit has a second foundation, which goes down from the King."""
    cap: int = 0
    """No move may leave more cards in the column that it goes to. 0 is no limit."""
    reserve: int = 0
    """Cards that are dealt aside. Each can go to a column or home, and nothing comes back."""
    foundations: Foundations = "suit"
    """One for each suit; a hole that takes the next rank either way; or a whole suit at once."""
    any_base: bool = False
    """The foundations start on a rank that the deal chooses, and go round from King to Ace."""

    @property
    def in_suit(self) -> bool:
        return self.build in ("suit", "both")

    @property
    def both_ways(self) -> bool:
        return self.build in ("both", "both-any")

    @cached_property
    def bases(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, those that it may be put on."""
        return {card: tuple(onto for onto in DECK if self.builds(card, onto)) for card in DECK}

    @cached_property
    def riders(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, those that may be put on it."""
        return {onto: tuple(card for card in DECK if onto in self.bases[card]) for onto in DECK}

    def builds(self, card: Card, onto: Card) -> bool:
        """May `card` be put on `onto` in a column?"""
        rise = RANK[onto] - RANK[card]
        if self.wrap and abs(rise) == KING - 1:
            rise = -1 if rise > 0 else 1
        if self.build == "none" or not (rise == 1 or (rise == -1 and self.both_ways)):
            return False
        if self.build == "alternate":
            return IS_RED[SUIT[card]] != IS_RED[SUIT[onto]]
        if self.build == "other":
            return SUIT[card] != SUIT[onto]
        return SUIT[card] == SUIT[onto] or not self.in_suit


@dataclass(frozen=True)
class Deal:
    """How a shuffled deck is laid out: the columns, then the cells, then the reserve."""

    heights: tuple[int, ...]
    """How many cards each column is dealt, at most."""
    in_cells: int = 0
    start_home: StartHome = "none"
    """No card, the Aces, the Ace of spades, or all but one of the deck's first rank."""
    dealing: Dealing = "rows"
    """Cards are dealt row by row, and:

    - "tops-last": each column's last card comes in one row at the end.
    - "skip-home": a card that fits its foundation goes there, and its column misses that turn.
    - "kings-buried": the deck is reversed, and each King sinks as deep in its column as it can.
    """


@dataclass(frozen=True)
class Manners:
    """What the table does for the player. None of it changes which deals can be won."""

    runs: bool = True
    """A run moves as one if there is room to move it card by card."""
    automatic: Automatic = "safe"
    """The safe cards that go home by themselves. "twos" takes in the Aces."""


class Scope:
    """The rules that an argument holds for: the values that each field may have.

    A field that is not named must have its default. So whatever has a scope refuses a new rule,
    or a new value of an old one, until somebody has made the argument again.
    """

    def __init__(
        self, provided: Callable[[Rules], bool] = lambda _: True, /, **allowed: Container[Any]
    ) -> None:
        self.provided = provided
        self.allowed = {field.name: (field.default,) for field in fields(Rules)} | allowed

    def __contains__(self, rules: Rules) -> bool:
        allowed = all(getattr(rules, name) in values for name, values in self.allowed.items())
        return allowed and self.provided(rules)

    def require(self, rules: Rules) -> None:
        if rules not in self:
            raise InputError("rules_not_covered")
