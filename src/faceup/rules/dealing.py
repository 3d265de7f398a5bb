"""From a shuffled deck to a game's first position."""

from functools import lru_cache
from itertools import count

from faceup.rules.cards import KING, RANK, SUIT, Card
from faceup.rules.description import Deal, StartHome
from faceup.rules.position import Position
from faceup.rules.shuffle import shuffled_deck
from faceup.rules.variant import Variant


def deal(variant: Variant, number: int | str) -> Position:
    """A numbered deal, before any card has gone up by itself."""
    layout = variant.deal
    deck, home = _with_cards_home(shuffled_deck(number), layout.start_home)
    if layout.dealing == "kings-buried":
        deck = _with_kings_buried(deck[::-1], variant.columns)
    columns = [tuple([deck[place] for place in places]) for places in _places(layout)]
    aside = deck[sum(layout.heights) :]
    aces = [0] * 4
    for card in home:
        aces[SUIT[card]] += 1
    if layout.dealing == "skip-home":
        for card in deck[: sum(layout.heights)]:
            aces[SUIT[card]] += RANK[card] == aces[SUIT[card]] + 1
        columns = [tuple(c for c in column if RANK[c] > aces[SUIT[c]]) for column in columns]
    cells = (*aside[: layout.in_cells], *[None] * (variant.cells - layout.in_cells))
    return Position(
        variant.name,
        tuple(columns),
        tuple(aces),
        cells=cells,
        reserve=tuple(aside[layout.in_cells :]),
        hole=home[0] if variant.foundations == "hole" else None,
        base=RANK[home[0]] if variant.any_base else 1,
    )


@lru_cache(maxsize=64)
def _places(layout: Deal) -> list[list[int]]:
    """For each column, the places in the deck of its cards."""
    last_row, places = layout.dealing == "tops-last", count()
    columns: list[list[int]] = [[] for _ in layout.heights]
    for row in range(max(layout.heights)):
        for column, height in zip(columns, layout.heights, strict=True):
            if row < height - last_row:
                column.append(next(places))
    return [[*column, next(places)] for column in columns] if last_row else columns


def _with_cards_home(deck: list[Card], start_home: StartHome) -> tuple[list[Card], list[Card]]:
    """The cards to deal, and those that start home."""
    if start_home == "none":
        return deck, []
    if start_home == "beak":
        *home, beak = (card for card in deck if RANK[card] == RANK[deck[0]])
        return [beak, *(card for card in deck if RANK[card] != RANK[beak])], home
    home = ["AS"] if start_home == "spade" else ["AC", "AD", "AH", "AS"]
    return [card for card in deck if card not in home], home


def _with_kings_buried(deck: list[Card], columns: int) -> list[Card]:
    """Each King, first to last, swaps with the deepest card under it that is no King."""
    for place in range(len(deck)):
        if RANK[deck[place]] == KING:
            under = range(place % columns, place, columns)
            deepest = next((other for other in under if RANK[deck[other]] < KING), place)
            deck[place], deck[deepest] = deck[deepest], deck[place]
    return deck
