"""Solvitaire's JSON form, with "kings" for the King foundations and "base" for Penguin's."""

import json
from collections.abc import Iterable

from faceup.formats.draft import MOST_WORDS, CardLine, Listing
from faceup.formats.words import located, read_card
from faceup.problems import InputError, excerpt
from faceup.rules import ACE_PILE, KING_PILE, RANKS, Card, HomePlace, Position, foundations
from faceup.rules.notation import RANK_SPELLINGS

COLUMNS_KEY = "tableau piles"
_FOUNDATION_KEYS: dict[HomePlace, str] = {ACE_PILE: "foundations", KING_PILE: "kings"}
_FOREIGN_PILES = ("stock", "waste")


def read_json(document: dict[str, object]) -> Listing:
    """List the piles and the foundations. Other keys, such as "deal", are skipped."""
    for key in _FOREIGN_PILES:
        held = document.get(key)
        if any(held) if isinstance(held, list) else held:
            raise InputError("json_foreign_pile", key=key)
    piles = document.get(COLUMNS_KEY)
    if not isinstance(piles, list):
        raise InputError("json_needs_piles", key=COLUMNS_KEY)
    if sum(len(pile) + 1 for pile in piles if isinstance(pile, list)) > MOST_WORDS:
        raise InputError("board_too_long")
    listing = Listing(where="pile")
    for number, pile in enumerate(piles, 1):
        with located(number, listing.where):
            listing.lines.append(CardLine(number, _cards(pile, COLUMNS_KEY, "json_needs_piles")))
    listing.cells = [(card, 0) for card in _slots(document, "cells")]
    listing.reserve = [(card, 0) for card in _slots(document, "reserve") if card]
    for place, key in _FOUNDATION_KEYS.items():
        if (value := document.get(key)) is not None:
            if isinstance(value, list) and all(isinstance(cards, list) for cards in value):
                value = [card for cards in value for card in cards]
            listing.homes[place] = _cards(value, key)
    if (hole := document.get("hole")) and (cards := _cards(_listed(hole), "hole")):
        listing.homes[ACE_PILE] = cards
    if base := document.get("base"):
        listing.base = RANK_SPELLINGS.get(str(base).upper())
        if listing.base is None:
            raise InputError("not_a_rank", text=excerpt(base))
    return listing


def write_json(position: Position, deal: int | None) -> str:
    def spelled(cards: Iterable[Card | None]) -> list[str]:
        return [(card or "").replace("T", "10") for card in cards]

    def home(place: HomePlace) -> list[str]:
        return spelled(
            c for pile in foundations(position) if pile.place == place for c in pile.cards
        )

    others: dict[str, object] = {}
    if any(position.cells):
        others["cells"] = spelled(position.cells)
    if position.variant.reserve:
        others["reserve"] = spelled(position.reserve)
    if position.hole:
        [others["hole"]] = spelled([position.hole])
    else:
        others["foundations"] = home(ACE_PILE)
    if any(position.kings):
        others["kings"] = home(KING_PILE)
    if position.variant.any_base:
        [others["base"]] = spelled(RANKS[position.base - 1])
    piles = ",\n".join(f"    {json.dumps(spelled(column))}" for column in position.columns)
    entries = [] if deal is None else [f'"deal": "{deal}"']
    entries.append(f'"{COLUMNS_KEY}": [\n{piles}\n  ]')
    entries += (f'"{key}": {json.dumps(value)}' for key, value in others.items())
    return "{\n  " + ",\n  ".join(entries) + "\n}\n"


def _cards(value: object, key: str, code: str = "json_needs_cards") -> list[Card]:
    """Read a list of cards. Solvitaire writes "" for an empty pile."""
    if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
        raise InputError(code, key=key)
    if len(value) > MOST_WORDS:
        raise InputError("board_too_long")
    return [read_card(word.strip()) for word in value if word]


def _slots(document: dict[str, object], key: str) -> list[Card | None]:
    """Read places for one card each: a card or a list of one, or else "", null or []."""
    value = document.get(key) or []
    if not isinstance(value, list) or len(value) > MOST_WORDS:
        raise InputError("json_needs_cards", key=key)
    slots = [_cards(_listed(slot), key) for slot in value]
    if any(len(slot) > 1 for slot in slots):
        raise InputError("json_needs_cards", key=key)
    return [slot[0] if slot else None for slot in slots]


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value or ""]
