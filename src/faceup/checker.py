"""The rules written a second time, to check the solver: its wins here, and its losses in `proof`.

It shares no move logic with the kernels or with `rules`. A pile is text, such as "KH4S7D", and a
set of cards is the sum of their `BIT`s. A card of no certain suit, "7?", is for suit-blind proofs.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import cython

from faceup.rules import ANY_COUNT, DECK, EITHER, RANKS, SUITS, Move, Position, Rules, Scope

BIT = {card: 1 << number for number, card in enumerate(DECK)}
ALL_CARDS = sum(BIT.values())

_NUMBER = {card: number for number, card in enumerate(DECK)}
_RED = "DH"


class Checker:
    scope = Scope(
        columns=ANY_COUNT,
        cells=ANY_COUNT,
        build=("any", "alternate", "suit", "both", "other", "both-any", "none"),
        fill=("any", "kings", "none"),
        groups=("one", "run", "suit"),
        wrap=EITHER,
        kings=EITHER,
        cap=ANY_COUNT,
        reserve=ANY_COUNT,
        foundations=("suit", "hole", "whole"),
        any_base=EITHER,
    )

    def __init__(self, rules: Rules, base: int) -> None:
        self.scope.require(rules)
        self.rules = rules
        order = RANKS[base - 1 :] + RANKS[: base - 1]
        names = [rank + suit for rank in RANKS for suit in SUITS + "?"]
        self.bases = {card: {onto for onto in names if self._builds(card, onto)} for card in names}
        filling = {"any": order, "kings": order[12], "none": ""}[rules.fill]
        self.fillers = {card for card in names if card[0] in filling}
        self.longest = 2 * (rules.cap or len(DECK))
        self.before: dict[str, int] = {}
        """By card: those that must be home before it goes up, and before it goes down."""
        self.after: dict[str, int] = {}
        for card in DECK:
            earlier, later = order.split(card[0])
            self.before[card] = sum(BIT[rank + card[1]] for rank in earlier)
            self.after[card] = sum(BIT[rank + card[1]] for rank in later)
        self.turns = bytes(order.index(card[0]) for card in DECK)
        """By card's number: its place on the foundation that goes up, from 0."""
        self.fits = bytes(
            (onto in self.bases[card])
            + 2 * (onto in self.bases[card] and self.is_group(onto + card))
            if onto
            else card in self.fillers
            for card in DECK
            for onto in (*DECK, "")
        )
        """By 53 * card + what it is put on, or 52: 1 if it fits, and 3 if they then join."""

    def _builds(self, card: str, onto: str) -> bool:
        steps = RANKS + "A" * self.rules.wrap
        down, up = card[0] + onto[0] in steps, onto[0] + card[0] in steps
        if not (down or up):
            return False
        same_suit, same_colour = card[1] == onto[1], (card[1] in _RED) == (onto[1] in _RED)
        return {
            "any": down,
            "alternate": down and not same_colour,
            "suit": down and same_suit,
            "other": down and not same_suit,
            "both": (down or up) and same_suit,
            "both-any": down or up,
            "none": False,
        }[self.rules.build]

    def is_group(self, cards: str) -> bool:
        """May two or more cards from the top of a column go to another together?"""
        groups = self.rules.groups
        if groups == "one" or (groups == "suit" and len(set(cards[1::2])) > 1):
            return False
        joints = range(2, len(cards), 2)
        return all(cards[at - 2 : at] in self.bases[cards[at : at + 2]] for at in joints)

    def column_takes(self, column: str, cards: str) -> bool:
        fits = (
            column[len(column) - 2 :] in self.bases[cards[:2]]
            if column
            else cards[:2] in self.fillers
        )
        short = len(column) + len(cards) <= self.longest
        return fits and short and (len(cards) == 2 or self.is_group(cards))

    def cell_takes(self, cards: str, from_a_column: bool, in_cells: int) -> bool:
        return len(cards) == 2 and from_a_column and in_cells < self.rules.cells

    def home_takes(self, cards: str, home: int, hole: str) -> str:
        """The places, of "F" and "K", that take these cards. `hole` is the rank on top of one."""
        kind = self.rules.foundations
        if kind == "whole":
            return "F" * (cards[::2] == RANKS[::-1] and cards[1::2] == cards[1] * len(RANKS))
        if len(cards) > 2:
            return ""
        if kind == "hole":
            return "F" * (cards[0] + hole in RANKS + "A" or hole + cards[0] in RANKS + "A")
        up = "" if self.before[cards] & ~home else "F"
        return up + "K" if self.rules.kings and not self.after[cards] & ~home else up


@lru_cache(maxsize=64)
def checker_for(rules: Rules, base: int) -> Checker:
    return Checker(rules, base)


def wins(position: Position, line: tuple[Move, ...]) -> bool:
    """Is each move legal in the bare rules, and does the last leave every card at home?

    `rules.replay` makes every position on the way, which takes longer than most searches do.
    """
    checker = checker_for(position.variant, position.base)
    rules, hole = checker.rules, (position.hole or "")[:1]
    fits: bytes = checker.fits
    turns: bytes = checker.turns
    number: dict[str, int] = _NUMBER
    columns: cython.int = rules.columns
    free_cells: cython.int = position.cells.count(None)
    longest: cython.int = checker.longest // 2
    by_suit: cython.bint = rules.foundations == "suit"
    left: cython.int = 0
    # Each card in a cell or the reserve has a pile of its own: 20 or 72 more than its number.
    pile_of = cython.declare(cython.int[124])
    below = cython.declare(cython.int[52])
    tops = cython.declare(cython.int[124])
    heights = cython.declare(cython.int[124])
    ups = cython.declare(cython.int[4])
    downs = cython.declare(cython.int[4])
    card: cython.int
    pile: cython.int
    for pile in range(124):
        pile_of[pile], tops[pile], heights[pile] = -1, 52, 0
    for pile in range(4):
        ups[pile], downs[pile] = position.aces[pile], position.kings[pile] if rules.kings else 13
    for pile, cards in enumerate(position.columns):
        for name in cards:
            card = number[name]
            below[card], tops[pile], pile_of[card] = tops[pile], card, pile
            heights[pile] += 1
            left += 1
    for pile, aside in (20, position.cells), (72, position.reserve):
        for name in filter(None, aside):
            card = number[name]
            below[card], tops[pile + card], pile_of[card] = 52, card, pile + card
            left += 1

    for move in line:
        pair: tuple[Any, ...] = cython.cast(tuple, move) if cython.compiled else move
        card, place = number[pair[0]], pair[1]
        source: cython.int = pile_of[card]
        if source < 0:
            return False
        top: cython.int = tops[source]
        size: cython.int = 1
        joined: cython.bint = True
        over: cython.int = top
        while over != card:
            joined = joined and fits[53 * over + below[over]] == 3
            over, size = below[over], size + 1

        pile = -1
        if isinstance(place, int):
            pile = place
            if not (0 <= pile < columns and pile != source and joined):
                return False
            if not fits[53 * card + tops[pile]] or heights[pile] + size > longest:
                return False
        elif place == "C":
            if size > 1 or source >= 20 or not free_cells:
                return False
            pile, free_cells = 20 + card, free_cells - 1
        elif not by_suit:
            lifted, over = DECK[top], top
            while over != card:
                over = below[over]
                lifted = DECK[over] + lifted
            if place not in checker.home_takes(lifted, 0, hole):
                return False
            hole = lifted[0]
        elif size == 1 and place == "F" and turns[card] == ups[card & 3]:
            ups[card & 3] += 1
        elif size == 1 and place == "K" and turns[card] == 12 - downs[card & 3]:
            downs[card & 3] += 1
        else:
            return False

        free_cells += 20 <= source < 72
        tops[source], heights[source] = below[card], heights[source] - size
        over = top
        while over != below[card]:
            pile_of[over], over = pile, below[over]
        if pile < 0:
            left -= size
        else:
            below[card], tops[pile], heights[pile] = tops[pile], top, heights[pile] + size
    return not left
