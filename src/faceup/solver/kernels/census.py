"""What happens in at least one of the positions that a lost position leads to."""

from __future__ import annotations

from typing import NamedTuple

import cython

from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights
from faceup.solver.terms import checkpoint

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
    def score(self, low: Word, high: Word, linked: Word) -> cython.int:
        home: Word = high & ~low & ~linked
        held: Word = low & high & ~linked
        free: Word = self.free_cards(low, high, linked)
        tops: Word = free & ~held
        movers: Word = free & self.needed(home)
        if bit_count(held) < self.cell_count:
            movers |= tops
        if bit_count(tops) < self.column_count:
            movers |= free & self.fillers
            self.empty_column = True
        # A column's only card is always asked about, since any move of it empties a column.
        alone: Word = tops & low & ~linked
        rest: Word = free & (~self.movers | alone)
        while rest:
            if tops & self.bases[lowest_bit(rest)]:
                movers |= bit(lowest_bit(rest))
            rest &= rest - 1
        self.empty_column |= movers & alone != 0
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
