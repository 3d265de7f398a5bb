"""From a shuffled deck to a game's first position."""

from faceup.rules.cards import KING, RANK, SUIT, Card
from faceup.rules.description import StartHome
from faceup.rules.position import Position
from faceup.rules.shuffle import shuffled_deck
from faceup.rules.variant import Variant


def deal(variant: Variant, number: int | str) -> Position:
    """A numbered deal, before any card has gone up by itself."""
    layout = variant.deal
    deck, home = _with_cards_home(shuffled_deck(number), layout.start_home)
    aces = [sum(SUIT[card] == suit for card in home) for suit in range(4)]
    if layout.dealing == "kings-buried":
        deck = _with_kings_buried(deck[::-1], variant.columns)
    cards = iter(deck)
    columns: list[list[Card]] = [[] for _ in layout.heights]
    last_row = layout.dealing == "tops-last"
    for row in range(max(layout.heights)):
        for column, height in zip(columns, layout.heights, strict=True):
            if row < height - last_row:
                card = next(cards)
                if layout.dealing == "skip-home" and RANK[card] == aces[SUIT[card]] + 1:
                    aces[SUIT[card]] += 1
                else:
                    column.append(card)
    if last_row:
        for column in columns:
            column.append(next(cards))
    cells = tuple(next(cards) if cell < layout.in_cells else None for cell in range(variant.cells))
    return Position(
        variant.name,
        tuple(map(tuple, columns)),
        tuple(aces),
        cells=cells,
        reserve=tuple(cards),
        hole=home[0] if variant.foundations == "hole" else None,
        base=RANK[home[0]] if variant.any_base else 1,
    )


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
