"""A board as a file gave it, before we know that it is one whole deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from faceup.formats.hole import FIRST_IN_HOLE, check_hole
from faceup.problems import InputError
from faceup.rules import (
    ACE_PILE,
    DECK,
    KING,
    KING_PILE,
    RANK,
    SUIT,
    Card,
    HomePlace,
    Position,
    Variant,
    check,
    foundations,
)

NamedCard: TypeAlias = tuple[Card, int]
"""A card, and the number of the line that named it."""

MOST_WORDS = 1000
"""Far more than any board with its titles. The limit keeps a hostile file cheap to refuse."""

_MOST_CARDS_NAMED = 8
_NAMING_OTHER_GAME = {
    "too_few_columns": "columns_of_other_game",
    "wrong_column_count": "columns_of_other_game",
    "ace_not_home": "aces_of_other_game",
}


class CardLine(NamedTuple):
    """A column, or a row across the columns."""

    number: int
    words: list[str]
    blank: bool = False
    """True for a line with nothing on it, which may or may not be an empty column."""
    label: int | None = None
    """The column number written before the cards."""


@dataclass
class Listing:
    """What a board file lists, whatever the game."""

    lines: list[CardLine] = field(default_factory=list)
    cells: list[tuple[Card | None, int]] = field(default_factory=list)
    """Each cell's card, or None if it is free, with the number of its line."""
    reserve: list[NamedCard] = field(default_factory=list)
    homes: dict[HomePlace, list[Card]] = field(default_factory=dict)
    """For each kind of foundation that the file gives, all their cards or their top ones."""
    base: int | None = None
    in_rows: bool = False
    where: str = "line"
    """What the numbers count: lines of text, or piles of JSON."""


@dataclass
class Draft:
    variant: Variant
    listing: Listing
    columns: list[list[NamedCard]] = field(default_factory=list)
    layout_error: InputError | None = None
    """Why the cards could not be put in columns. They are then all in one, to be counted."""
    other_game: Variant | None = None
    """The game that the board fits, if it doesn't fit `variant`."""

    def unchecked(self) -> Position:
        """The position as far as it was given, whether or not it can be played."""
        if not self.variant.any_base:
            return self._position(1)
        if self.listing.base:
            return self._position(self.listing.base)
        # The base is the rank that accounts for the most cards. In a deal, it is the first card's.
        named = [*self.listing.homes.get(ACE_PILE, ()), *(card for card, _ in self._in_play())]
        ranks = dict.fromkeys(RANK[card] for card in (*named, *DECK))
        return min(map(self._position, ranks), key=self._miscounted)

    def missing(self) -> list[Card]:
        counts = self._counts(self.unchecked())
        return [card for card in DECK if counts[card] == 0]

    def repeated(self) -> list[Card]:
        counts = self._counts(self.unchecked())
        return [card for card in DECK if counts[card] > 1]

    def is_valid(self) -> bool:
        try:
            self.checked()
        except InputError:
            return False
        return True

    def checked(self) -> Position:
        """The position, or an error that says why it can't be played."""
        try:
            return self._checked()
        except InputError as error:
            if self.other_game is None:
                raise
            code = _NAMING_OTHER_GAME.get(error.code, "board_of_other_game")
            values = error.values if error.code in _NAMING_OTHER_GAME else {}
            titles = {"title": self.variant.title, "other": self.other_game.title}
            raise InputError(code, **values | titles) from None

    def _checked(self) -> Position:
        if self.layout_error:
            raise self.layout_error
        position, variant = self.unchecked(), self.variant
        self._check_piles(position)
        seen: set[Card] = set()
        for card, line in self._cards(position):
            if line and RANK[card] == 1 and variant.deal.start_home == "aces":
                raise InputError("ace_not_home", title=variant.title, card=card, **self._at(line))
            if card in seen:
                raise _miscount(card, self.missing()).at(**self._at(line))
            seen.add(card)
        if len(seen) < len(DECK):
            raise _miscount(None, self.missing())
        check(position)
        if position.hole:
            check_hole(foundations(position)[0].cards)
        return position

    def _check_piles(self, position: Position) -> None:
        """Refuse piles that the game doesn't have, and foundations that are listed with a slip."""
        variant, listing, title = self.variant, self.listing, self.variant.title
        if listing.homes.get(KING_PILE) and not variant.kings:
            raise InputError("no_king_foundations", title=title)
        if extra := self._held()[variant.cells :]:
            card, line = extra[0]
            code = "cells_overfull" if variant.cells else "card_in_free_cell"
            raise InputError(code, title=title, card=card, count=variant.cells, **self._at(line))
        if listing.reserve and not variant.reserve:
            card, line = listing.reserve[0]
            raise InputError("card_in_reserve", title=title, card=card, **self._at(line))
        if listing.base not in (None, position.base):
            raise InputError("bad_foundations", title=title)
        for listed in listing.homes.values():
            if twice := [card for card, count in Counter(listed).items() if count > 1]:
                raise InputError("card_repeated", card=twice[0])
        for pile in foundations(position):
            listed = listing.homes.get(pile.place, [])
            left_out = [card for card in pile.cards if card not in listed]
            is_listed_whole = pile.suit is not None or listed[:1] == [FIRST_IN_HOLE]
            if is_listed_whole and 0 < len(left_out) < len(pile.cards) - 1:
                raise InputError("cards_missing", missing=left_out[:1])

    def _position(self, base: int) -> Position:
        variant, listing = self.variant, self.listing
        cells = [card for card, _ in listing.cells]
        if any(cells[variant.cells :]):
            cells = [card for card in cells if card]
        in_play = {card for card, _ in self._in_play()}
        listed, hole = listing.homes.get(ACE_PILE), None
        if variant.foundations == "hole":
            hole = listed[-1] if listed else FIRST_IN_HOLE
            # What lies under the top is never listed, but nothing lies under the first card.
            home = {hole} if hole == FIRST_IN_HOLE else set(DECK) - in_play | {hole}
            aces = tuple(sum(SUIT[card] == suit for card in home) for suit in range(4))
        elif variant.foundations == "whole":
            gone = set(range(4)) - {SUIT[card] for card in in_play}
            suits = gone if listed is None else {SUIT[card] for card in listed}
            aces = tuple(KING * (suit in suits) for suit in range(4))
        else:
            aces = _depths(self._dealt_home(base, in_play) if listed is None else listed, base, 1)
        return Position(
            variant.name,
            tuple(tuple(card for card, _ in column) for column in self.columns),
            aces,
            _depths(listing.homes.get(KING_PILE, []), base - 1, -1),
            cells=(*cells, *[None] * variant.cells)[: variant.cells],
            reserve=tuple(card for card, _ in listing.reserve),
            hole=hole,
            base=base,
        )

    def _dealt_home(self, base: int, in_play: set[Card]) -> list[Card]:
        """What is home if the file doesn't say."""
        first = [card for card in DECK if RANK[card] == base]
        if self.variant.any_base:
            return [card for card in first if card not in in_play]
        return first if self.variant.deal.start_home == "aces" or in_play.isdisjoint(first) else []

    def _at(self, number: int) -> dict[str, int]:
        return {self.listing.where: number} if number else {}

    def _held(self) -> list[NamedCard]:
        return [(card, line) for card, line in self.listing.cells if card]

    def _in_play(self) -> list[NamedCard]:
        in_columns = [named for column in self.columns for named in column]
        return self._held() + self.listing.reserve + in_columns

    def _cards(self, position: Position) -> Iterator[NamedCard]:
        """Every card named, with its line; 0 for those on the foundations."""
        if position.hole == FIRST_IN_HOLE:
            yield FIRST_IN_HOLE, 0
        else:
            yield from ((card, 0) for pile in foundations(position) for card in pile.cards)
        yield from self._in_play()

    def _counts(self, position: Position) -> Counter[Card]:
        return Counter(card for card, _ in self._cards(position))

    def _miscounted(self, position: Position) -> int:
        counts = self._counts(position)
        return sum(abs(counts[card] - 1) for card in DECK)


def _depths(listed: list[Card], first: int, step: int) -> tuple[int, ...]:
    """How many cards each suit's foundation holds, if it goes from `first` by `step`."""
    depths = [0] * 4
    for card in listed:
        depths[SUIT[card]] = max(depths[SUIT[card]], (RANK[card] - first) * step % KING + 1)
    return tuple(depths)


def _miscount(repeated: Card | None, missing: list[Card]) -> InputError:
    named, more = missing[:_MOST_CARDS_NAMED], len(missing[_MOST_CARDS_NAMED:])
    if repeated is None:
        code = "many_cards_missing" if more else "cards_missing"
        return InputError(code, missing=named, more=more)
    if not missing:
        return InputError("card_repeated", card=repeated)
    code = "card_repeated_and_many_missing" if more else "card_repeated_and_missing"
    return InputError(code, card=repeated, missing=named, more=more)
