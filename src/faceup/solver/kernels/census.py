"""What happens in at least one of the positions that a lost position leads to."""

from __future__ import annotations

from typing import NamedTuple

import cython

from faceup.rules import ANY_COUNT, EITHER, Scope
from faceup.solver.budget import checkpoint
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, Word, bit, bit_count, lowest_bit
    from faceup.solver.kernels.slots import SlotSearch
    from faceup.solver.kernels.tableau import TableauSearch

_TURN = 1 << 16


class Census(NamedTuple):
    most_home: int
    home: int
    """The set of cards that are at home in some position..."""
    moved: int
    """...and of those that are at home or have a legal move."""
    empty_column: bool


@cython.final
@cython.cclass
class CensusSearch(TableauSearch):
    """An exact search that takes a census of its positions. `best` has the most cards at home.

    The cuts hide nothing from it. Follow any line, but with safe cards sent home early and the last
    card of a column that is never filled left where it is. Each card that the line moves is then
    at home or has a legal move, and it is legal moves that are counted, not those that are made.
    """

    scope = Scope(
        columns=range(1, 19),
        cells=range(9),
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

    most_home: cython.int
    ever_home: Word
    movers: Word
    empty_column: cython.bint
    card_weight: cython.int

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        TableauSearch.__init__(self, start, weights)
        self.most_home = self.ever_home = self.movers = 0
        self.empty_column = False
        self.card_weight = weights.card
        self.begin(start)

    def census(self) -> Census:
        moved: Word = self.movers | self.ever_home
        return Census(self.most_home, self.ever_home, moved, bool(self.empty_column))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        home: Word = high & ~low & ~linked
        bottoms: Word = low & ~high & ~linked
        free: Word = self.free_cards(low, high, linked)
        carried: Word = self.carried(low, high, linked)
        movers: Word = free & self.needed(home) | self.whole_suits(low, high, linked, free)
        self.find_places(low, high, linked, free)
        rest: Word = free
        while rest:
            top: cython.int = lowest_bit(rest)
            rest &= rest - 1
            card: cython.int = top
            group: Word = bit(card)
            while True:
                if self.places(card, top, bit_count(group)):
                    movers |= group
                if not carried >> card & 1:
                    break
                card = self.beneath(low, high, linked, card)
                group |= bit(card)
        self.empty_column |= bit_count(bottoms & ~movers) < self.column_count
        self.movers |= movers
        self.ever_home |= home
        self.most_home = max(self.most_home, bit_count(home))
        self.home, self.fixed = home, ALL_CARDS & ~(low | high | linked)
        return self.card_weight * (52 - bit_count(home))


def relaxed_census(search: SlotSearch, start: NumberedPosition) -> Census:
    """The census of an exhausted suit-blind search. It holds all that the exact one would."""
    most_home: cython.int = 0
    home: Word = 0
    unmoved: Word = ALL_CARDS
    empty: cython.int = 0
    node: cython.int
    for first in range(1, search.nodes.count + 1, _TURN):
        checkpoint.get()()
        for node in range(first, min(first + _TURN, search.nodes.count + 1)):
            at_home: Word = search.look_at(node)
            most_home = max(most_home, bit_count(at_home))
            home |= at_home
            unmoved &= ~(at_home | search.loose)
            empty |= search.empty
    empty_column = empty & (1 << search.column_count) - 1 != 0
    if empty_column:  # the search never moves a column's only card to it, but a player may
        for column in filter(None, start.columns):
            if len(column) == 1 or not unmoved >> column[1] & 1:
                unmoved &= ~bit(column[0])
    return Census(most_home, home, ALL_CARDS & ~unmoved, empty_column)
