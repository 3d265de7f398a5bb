"""How a card, a move and a position are written."""

import re

from faceup.problems import InputError, excerpt
from faceup.rules.cards import RANKS, SUITS, Card, card_of
from faceup.rules.piles import ACE_PILE, CELL, KING_PILE, Move, Piles

RANK_SPELLINGS = {letter: rank for rank, letter in enumerate(RANKS, 1)} | {
    str(rank): rank for rank in (1, 10, 11, 12, 13)
}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbols in enumerate(("♣♧", "♦♢", "♥♡❤", "♠♤"))
    for spelling in SUITS[suit] + symbols
}

_COLUMN = re.compile("0?[1-9]|[1-9][0-9]")


def card_in(word: str) -> Card | None:
    """The card that a word spells, such as 7H, 10h, 12♠ or H7."""
    spelled = word.upper()
    for rank, suit in (spelled[:-1], spelled[-1:]), (spelled[1:], spelled[:1]):
        if rank in RANK_SPELLINGS and suit in SUIT_SPELLINGS:
            return card_of(RANK_SPELLINGS[rank], SUIT_SPELLINGS[suit])
    return None


def read_move(text: str) -> Move:
    name, _, place = text.upper().partition(":")
    card, place = card_in(name.strip().rstrip("\ufe0e\ufe0f")), place.strip()
    if card is not None:
        for letter in (ACE_PILE, KING_PILE, CELL):
            if place == letter:
                return Move(card, letter)
        if _COLUMN.fullmatch(place):
            return Move(card, int(place) - 1)
    raise InputError("not_a_move", text=excerpt(text))


def board_text(position: Piles) -> str:
    """Freecell Solver's form: the foundations, any cells and reserve, then the columns."""
    ranks = (RANKS * 2)[position.base - 1 :][:13]
    aces = [f"{SUITS[suit]}-{('0' + ranks)[cards]}" for suit, cards in enumerate(position.aces)]
    kings = [f"{SUITS[suit]}-{ranks[-cards]}" for suit, cards in enumerate(position.kings) if cards]
    lines = ["Foundations: " + (position.hole or " ".join(aces))]
    if position.variant.any_base:
        lines.append("Base: " + ranks[0])
    if kings:
        lines.append("Kings: " + " ".join(kings))
    if position.cells:
        lines.append("Freecells: " + " ".join(card or "-" for card in position.cells))
    if position.variant.reserve:
        lines.append(" ".join(["Reserve:", *position.reserve]))
    lines += (" ".join(column) or ":" for column in position.columns)
    return "\n".join(lines)
