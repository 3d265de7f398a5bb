"""Solvitaire's JSON form, with Bisley's King foundations under "kings"."""

import json
from collections.abc import Iterable

from faceup.formats.draft import MOST_WORDS, CardLine, Listing
from faceup.formats.words import located, read_card
from faceup.problems import InputError
from faceup.rules import (
    ACE_PILE,
    KING,
    KING_PILE,
    RANK,
    SUIT,
    Card,
    HomePlace,
    Position,
    card_of,
    foundations,
)

_COLUMNS = "tableau piles"
_FOUNDATION_KEYS: dict[HomePlace, str] = {ACE_PILE: "foundations", KING_PILE: "kings"}
_CELLS = "cells"
_FOREIGN_PILES = ("stock", "waste", "reserve", "hole")


def read_json(document: dict[str, object]) -> Listing:
    """List the piles, the cells and the foundations. Other keys, such as "deal", are skipped."""
    for key in _FOREIGN_PILES:
        held = document.get(key)
        if any(held) if isinstance(held, list) else held:
            raise InputError("json_foreign_pile", key=key)
    piles = document.get(_COLUMNS)
    if not isinstance(piles, list):
        raise InputError("json_needs_piles", key=_COLUMNS)
    if sum(len(pile) + 1 for pile in piles if isinstance(pile, list)) > MOST_WORDS:
        raise InputError("board_too_long")
    listing = Listing(where="pile")
    for number, pile in enumerate(piles, 1):
        with located(number, listing.where):
            listing.lines.append(CardLine(number, _cards(pile, _COLUMNS, "json_needs_piles")))
    listing.cells = [(card, 0) for card in _cells(document.get(_CELLS) or [])]
    listing.aces = _foundation_counts(document, ACE_PILE)
    listing.kings = _foundation_counts(document, KING_PILE) or listing.kings
    return listing


def write_json(position: Position, deal: int | None) -> str:
    def spelled(cards: Iterable[Card | None]) -> str:
        return json.dumps([(card or "").replace("T", "10") for card in cards])

    piles = ",\n".join(f"    {spelled(column)}" for column in position.columns)
    entries = [] if deal is None else [f'"deal": "{deal}"']
    entries.append(f'"{_COLUMNS}": [\n{piles}\n  ]')
    if any(position.cells):
        entries.append(f'"{_CELLS}": {spelled(position.cells)}')
    for pile, key in _FOUNDATION_KEYS.items():
        cards = [
            card for each in foundations(position) if each.place == pile for card in each.cards
        ]
        if cards or pile == ACE_PILE:
            entries.append(f'"{key}": {spelled(cards)}')
    return "{\n  " + ",\n  ".join(entries) + "\n}\n"


def _cards(value: object, key: str, code: str = "json_needs_cards") -> list[Card]:
    """Read a list of cards. Solvitaire writes "" for an empty pile."""
    if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
        raise InputError(code, key=key)
    if len(value) > MOST_WORDS:
        raise InputError("board_too_long")
    return [read_card(word.strip()) for word in value if word]


def _cells(value: object) -> list[Card | None]:
    """A cell is a card or a list of one, and a free cell is "", null or []."""
    if not isinstance(value, list) or len(value) > MOST_WORDS:
        raise InputError("json_needs_cards", key=_CELLS)
    slots = [cell if isinstance(cell, list) else [cell or ""] for cell in value]
    if any(len(slot) > 1 for slot in slots):
        raise InputError("json_needs_cards", key=_CELLS)
    return [next(iter(_cards(slot, _CELLS)), None) for slot in slots]


def _foundation_counts(document: dict[str, object], pile: HomePlace) -> list[int] | None:
    """A suit's foundation may be given by all of its cards, or by the top one alone."""
    key = _FOUNDATION_KEYS[pile]
    value = document.get(key)
    if value is None:
        return None
    if isinstance(value, list) and all(isinstance(cards, list) for cards in value):
        value = [card for cards in value for card in cards]
    depths: list[list[int]] = [[], [], [], []]
    for card in _cards(value, key):
        depth = RANK[card] if pile == ACE_PILE else KING + 1 - RANK[card]
        if depth in depths[SUIT[card]]:
            raise InputError("card_repeated", card=card)
        depths[SUIT[card]].append(depth)
    for suit, listed in enumerate(depths):
        if 1 < len(listed) < max(listed, default=0):
            gap = min(set(range(1, KING + 1)) - set(listed))
            card = card_of(gap if pile == ACE_PILE else KING + 1 - gap, suit)
            raise InputError("cards_missing", missing=[card])
    return [max(listed, default=0) for listed in depths]
