"""A board as a file gave it, before we know that it is one whole deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from faceup.problems import InputError
from faceup.rules import (
    DECK,
    RANK,
    Card,
    Position,
    Variant,
    check,
    foundations,
)

NamedCard: TypeAlias = tuple[Card, int]
"""A card, and the number of the line that named it."""

_MOST_CARDS_NAMED = 8
_NAMING_OTHER_GAME = {
    "too_few_columns": "columns_of_other_game",
    "wrong_column_count": "columns_of_other_game",
    "ace_not_home": "aces_of_other_game",
}
MOST_WORDS = 1000
"""Far more than any board with its titles. The limit keeps a hostile file cheap to refuse."""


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
    lines: list[CardLine] = field(default_factory=list)
    cells: list[tuple[Card | None, int]] = field(default_factory=list)
    """Each cell's card, or None if it is free, with the number of its line."""
    aces: list[int] | None = None
    """None if the file doesn't give the Ace foundations."""
    kings: list[int] = field(default_factory=lambda: [0, 0, 0, 0])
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
        columns = tuple(tuple(card for card, _ in column) for column in self.columns)
        aces = self.listing.aces
        if aces is None:
            dealt_out = any(RANK[card] == 1 for card, _ in self._cards_in_play())
            aces = [int(self.variant.deal.start_home == "aces" or not dealt_out)] * 4
        cells, count = [card for card, _ in self.listing.cells], self.variant.cells
        if any(cells[count:]):
            cells = [card for card in cells if card]
        slots = (*cells, *[None] * count)[:count]
        kings = tuple(self.listing.kings)
        return Position(self.variant.name, columns, tuple(aces), kings, cells=slots)

    def missing(self) -> list[Card]:
        counts = Counter(card for card, _ in self._cards())
        return [card for card in DECK if counts[card] == 0]

    def repeated(self) -> list[Card]:
        counts = Counter(card for card, _ in self._cards())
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
        position, title = self.unchecked(), self.variant.title
        if any(position.kings) and not self.variant.kings:
            raise InputError("no_king_foundations", title=title)
        if extra := self._held()[self.variant.cells :]:
            card, line = extra[0]
            code = "cells_overfull" if self.variant.cells else "card_in_free_cell"
            values = {"title": title, "card": card, "count": self.variant.cells}
            raise InputError(code, **values, **self._place(line))
        seen: set[Card] = set()
        for card, line in self._cards():
            if line and RANK[card] == 1 and self.variant.deal.start_home == "aces":
                raise InputError("ace_not_home", title=title, card=card, **self._place(line))
            if card in seen:
                raise _miscount(card, self.missing()).at(**self._place(line))
            seen.add(card)
        if len(seen) < len(DECK):
            raise _miscount(None, self.missing())
        check(position)
        return position

    def _place(self, number: int) -> dict[str, int]:
        return {self.listing.where: number} if number else {}

    def _held(self) -> list[NamedCard]:
        return [(card, line) for card, line in self.listing.cells if card]

    def _cards_in_play(self) -> list[NamedCard]:
        return self._held() + [named for column in self.columns for named in column]

    def _cards(self) -> Iterator[NamedCard]:
        """Every card named, with its line; 0 for those on the foundations."""
        yield from ((card, 0) for pile in foundations(self.unchecked()) for card in pile.cards)
        yield from self._cards_in_play()


def _miscount(repeated: Card | None, missing: list[Card]) -> InputError:
    named, more = missing[:_MOST_CARDS_NAMED], len(missing[_MOST_CARDS_NAMED:])
    if repeated is None:
        code = "many_cards_missing" if more else "cards_missing"
        return InputError(code, missing=named, more=more)
    if not missing:
        return InputError("card_repeated", card=repeated)
    code = "card_repeated_and_many_missing" if more else "card_repeated_and_missing"
    return InputError(code, card=repeated, missing=named, more=more)
