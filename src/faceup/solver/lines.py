"""From a kernel's path to the moves of `rules`."""

from __future__ import annotations

from typing import TypeAlias

import cython

from faceup.rules import ACE_PILE, DECK, KING_PILE, Move, Position
from faceup.rules import CELL as TO_CELL

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, BOTTOM, CELL, HOME, Word, bit

Edge: TypeAlias = tuple[int, int, int]
"""A card (or -1), its place, and the set of cards at home once the forced ones have followed."""

_NUMBER = {card: number for number, card in enumerate(DECK)}
_TO_COLUMNS = [Move(card, column) for card in DECK for column in range(20)]
_TO_CELLS = [Move(card, TO_CELL) for card in DECK]
_TO_FOUNDATIONS = [Move(card, pile) for card in DECK for pile in (ACE_PILE, KING_PILE)]


def line_of(position: Position, path: list[Edge]) -> tuple[Move, ...]:
    """Spell out a kernel's path, with a column for each place and a move for each forced card."""
    # Each card in a cell or the reserve has a pile of its own, after the columns.
    tops = cython.declare(cython.int[72])
    pile_of = cython.declare(cython.int[52])
    below = cython.declare(cython.int[52])
    needed = cython.declare(cython.int[8])
    number: dict[str, int] = _NUMBER
    turn: cython.int = 4 * (position.base - 1)
    home: Word = ALL_CARDS
    card: cython.int
    pile: cython.int
    place: cython.int
    home_after: Word
    for pile, column in enumerate(position.columns):
        tops[pile] = BOTTOM
        for name in column:
            card = number[name]
            card = (card + 52 - turn) % 52
            below[card], tops[pile], pile_of[card] = tops[pile], card, pile
            home &= ~bit(card)
    for name in filter(None, position.cells + position.reserve):
        card = number[name]
        card = (card + 52 - turn) % 52
        below[card], tops[20 + card], pile_of[card] = BOTTOM, card, 20 + card
        home &= ~bit(card)
    suit: cython.int
    for suit in range(4):
        needed[suit] = 4 * position.aces[suit] + suit
        needed[4 + suit] = 48 - 4 * position.kings[suit] + suit
    rules = position.variant
    foundations: cython.int = 8 if rules.kings else 4
    none_forced: cython.bint = rules.foundations != "suit"

    line = []
    to_columns: list[Move] = _TO_COLUMNS
    to_cells: list[Move] = _TO_CELLS
    to_foundations: list[Move] = _TO_FOUNDATIONS
    for card, place, home_after in path:
        if card >= 0 and (place != HOME or none_forced):
            top: cython.int = tops[pile_of[card]]
            pile = 20 + card
            if place == CELL:
                line.append(to_cells[(card + turn) % 52])
            elif place == HOME:
                line.append(to_foundations[card * 2])
                home = home_after
            else:
                pile = 0
                while tops[pile] != place:  # `BOTTOM` finds the first empty column
                    pile += 1
                line.append(to_columns[(card + turn) % 52 * 20 + pile])
            tops[pile_of[card]] = below[card]
            below[card], tops[pile], pile_of[card] = place, top, pile
            while top != card:
                pile_of[top], top = pile, below[top]
        while home != home_after:
            before: Word = home
            for pile in range(foundations):
                if pile == 4 and home != before:  # a card that fits both goes on the Ace's
                    break
                card = needed[pile]
                if card >= 0 and (home_after ^ home) >> card & 1 and tops[pile_of[card]] == card:
                    tops[pile_of[card]] = below[card]
                    home |= bit(card)
                    needed[pile] += 4 if pile < 4 else -4
                    line.append(to_foundations[(card + turn) % 52 * 2 + (pile >> 2)])
            if home == before:
                raise AssertionError("a kernel sent home a card that cannot go")
    return tuple(line)
