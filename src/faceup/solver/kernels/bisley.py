"""The exact search for Bisley.

The key is three sets of cards: those that lie on the next higher card of their suit (`down`),
those on the next lower (`up`), and those at home. Every other card lies where it started.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        Word,
        bit,
        bit_count,
        lowest_bit,
    )
    from faceup.solver.kernels.foundations import needed_either_way
    from faceup.solver.kernels.search import Search


@cython.final
@cython.cclass
class BisleySearch(Search):
    scope = Scope(columns=ANY_COUNT, build=["both"], fill=["none"], kings=[True])

    bottoms: Word
    over: cython.ulonglong[52]
    """The cards that started above each card."""
    card_weight: cython.int
    digging_weight: cython.int
    run_weight: cython.int
    pinned_weight: cython.int

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        Search.__init__(self, start, weights)
        self.card_weight, self.digging_weight = weights.card, weights.digging
        self.pinned_weight, self.run_weight = weights.pinned, weights.run
        if not cython.compiled:
            self.over = [0] * 52
        self.bottoms = 0
        down: Word = 0
        up: Word = 0
        card: cython.int
        for column in start.columns:
            for card in column:
                under: Word = self.under[card]
                while under:
                    self.over[lowest_bit(under)] |= bit(card)
                    under &= under - 1
                if self.below[card] == BOTTOM:
                    self.bottoms |= bit(card)
                elif self.below[card] == card + 4:
                    down |= bit(card)
                elif self.below[card] == card - 4:
                    up |= bit(card)
        self.settle(down, up, start.home, self.tops(down, up, start.home), 0)
        self.admit(0)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def tops(self, down: Word, up: Word, home: Word) -> Word:
        return ALL_CARDS & ~(home | down << 4 | up >> 4 | self.covered_by(~(down | up | home)))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def uncovered(self, down: Word, up: Word, card: cython.int) -> Word:
        """What lifting a card shows: a set of one card, or of none."""
        this: Word = bit(card)
        return (this & down) << 4 | (this & up) >> 4 or bit(self.below[card]) & ALL_CARDS

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def settle(self, down: Word, up: Word, home: Word, tops: Word, move: cython.int) -> cython.void:
        """Send home every card that can go, then offer the position."""
        ready: Word = tops & needed_either_way(home, True)
        while ready:
            card: cython.int = lowest_bit(ready)
            tops |= self.uncovered(down, up, card)
            down &= ~bit(card)
            up &= ~bit(card)
            home |= bit(card)
            ready = tops & needed_either_way(home, True)
        self.offer(down, up, home, move)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, down: Word, up: Word, home: Word) -> cython.void:
        tops: Word = self.tops(down, up, home)
        movers: Word = tops & ~self.bottoms & (tops >> 4 | tops << 4)
        while movers:
            card: cython.int = lowest_bit(movers)
            movers &= movers - 1
            this: Word = bit(card)
            shown: Word = tops | self.uncovered(down, up, card)
            if tops & this << 4:
                rest: Word = shown & ~(this << 4)
                self.settle(down | this, up & ~this, home, rest, card * 65 + 4)
            if tops & this >> 4:
                rest = shown & ~(this >> 4)
                self.settle(down & ~this, up | this, home, rest, card * 65 - 4)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def score(self, down: Word, up: Word, home: Word) -> cython.int:
        fixed: Word = ALL_CARDS & ~(down | up | home)
        bare: Word = ALL_CARDS & ~(home | self.covered_by(fixed))
        built_on: Word = down << 4 | up >> 4
        digging: cython.int = 0
        needed: Word = needed_either_way(home, True)
        while needed:
            digging += bit_count(self.over[lowest_bit(needed)] & fixed)
            needed &= needed - 1
        self.home = home
        self.fixed = fixed & ~self.bottoms
        return (
            self.card_weight * (52 - bit_count(home))
            + self.digging_weight * digging
            + self.pinned_weight * bit_count(self.fixed & bare & built_on)
            + self.run_weight * bit_count((down | up) & bare & ~built_on)
        )
