"""The exact search for any rules: the moves of `tableau`, and a score to order them."""

from __future__ import annotations

import cython

from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        Word,
        bit,
        bit_count,
        count_by_rank,
        lowest_bit,
        scramble,
    )
    from faceup.solver.kernels.prices import Prices
    from faceup.solver.kernels.tableau import TableauSearch


@cython.final
@cython.cclass
class GeneralSearch(TableauSearch):
    prices: Prices
    card_weight: cython.int
    cell_weight: cython.int
    digging_weight: cython.int
    misplaced_weight: cython.int
    blocker_weight: cython.int
    cramped_weight: cython.int
    emptied_weight: cython.int
    unsuited_weight: cython.int

    def __init__(self, start: NumberedPosition, weights: Weights, cuts: bool = True) -> None:
        TableauSearch.__init__(self, start, weights, cuts)
        self.card_weight, self.cell_weight = weights.card, weights.cell
        self.misplaced_weight, self.blocker_weight = weights.misplaced, weights.blocker
        self.emptied_weight, self.cramped_weight = weights.emptied, weights.cramped
        self.digging_weight, self.unsuited_weight = weights.digging, weights.unsuited
        in_sequence: Word = 0
        card: cython.int
        for card in range(52):
            in_sequence |= bit(card) * (self.bases[card] >> self.below[card] & 1)
        self.prices = Prices(start.columns, in_sequence, weights)
        self.begin(start)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        home: Word = high & ~low & ~linked
        held: Word = low & high & ~linked
        needed: Word = self.needed(home)
        tops: Word = self.free_cards(low, high, linked) & ~self.aside(low, high, linked)
        in_cells: cython.int = bit_count(held)
        empty: cython.int = self.column_count - bit_count(tops)
        cost: cython.int = self.card_weight * (52 - bit_count(home)) + self.cell_weight * in_cells
        digging: cython.int = 0
        misplaced: Word = 0
        blockers: Word = 0
        likeness: Word = home + scramble(count_by_rank(held) << 10)
        rest: Word = tops
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            run: Word = 0
            length: cython.int = 0
            while linked >> card & 1:
                run |= bit(card)
                link: cython.int = (low >> card & 1) + (high >> card & 1) * 2
                card = self.supports[card * 16 + 4 + link + (self.down >> card & 1) * 8]
                length += 1
                digging += length * (needed >> card & 1)
            entry: cython.int = card
            if low >> card & 1:
                entry += 52
                likeness += scramble((51 + (card >> 2)) * 16 + length + 1)
            else:
                likeness += scramble(card * 16 + length)
                cost += self.prices.pins[card] if length else 0
                buried: Word = self.under[card] & needed
                while buried:
                    digging += length + self.height[card] - self.height[lowest_bit(buried)]
                    buried &= buried - 1
            cost += self.prices.costs[entry] + self.prices.burials[entry] * length
            misplaced |= run & self.prices.outranking[entry]
            blockers |= run & self.prices.blocking[entry]
        if self.unsuited_weight:
            cost += self.unsuited_weight * bit_count(linked & ~self.suited(low, high, linked))
        self.home = home
        self.fixed = ALL_CARDS & ~(low | high | linked)
        self.likeness = likeness
        return (
            cost
            + self.digging_weight * digging
            + self.misplaced_weight * bit_count(misplaced)
            + self.blocker_weight * bit_count(blockers)
            + self.emptied_weight * empty
            + (self.cramped_weight >> self.cell_count - in_cells + empty)
        )
