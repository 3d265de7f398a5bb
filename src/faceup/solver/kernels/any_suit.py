"""The search for games whose columns are built in any suit: the moves of `loose`, and a score."""

from __future__ import annotations

import cython

from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.planning import spelled_out
from faceup.solver.kernels.tracing import moves_to
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        EMPTY,
        Word,
        bit,
        bit_count,
        bit_length,
        count_by_rank,
        lowest_bit,
        scramble,
    )
    from faceup.solver.kernels.foundations import needed_cards
    from faceup.solver.kernels.loose import LooseSearch
    from faceup.solver.kernels.prices import Prices


@cython.final
@cython.cclass
class AnySuitSearch(LooseSearch):
    """It is exact if it `sees_all`. With no ranks in `sight` it is suit-blind."""

    start: NumberedPosition
    costs: cython.int[1024]
    """By shape."""
    column_of: cython.int[52]
    """By card: the column that it started in."""
    breaks: Word
    """The cards that started out of sequence."""
    first_reserve: Word
    pairs: cython.uint[16384]
    """By two columns' looks: how many positions have had both."""
    card_weight: cython.int
    cell_weight: cython.int
    digging_weight: cython.int
    misplaced_weight: cython.int
    cramped_weight: cython.int
    run_weight: cython.int

    def __init__(
        self, start: NumberedPosition, weights: Weights, sight: range = range(12), cuts: bool = True
    ) -> None:
        LooseSearch.__init__(self, start, weights, sight, cuts)
        if not cython.compiled:
            self.costs, self.column_of, self.pairs = [0] * 1024, [0] * 52, [0] * 16384
        self.start = start
        self.card_weight, self.cell_weight = weights.card, weights.cell
        self.digging_weight, self.misplaced_weight = weights.digging, weights.misplaced
        self.cramped_weight, self.run_weight = weights.cramped, weights.run
        self.breaks, self.first_reserve = 0, self.reserve
        index: cython.int
        card: cython.int
        for index, column in enumerate(start.columns):
            for card in column:
                self.column_of[card] = index
                if self.below[card] != BOTTOM and self.below[card] >> 2 != (card >> 2) + 1:
                    self.breaks |= bit(card)
        prices: Prices = Prices(start.columns, ALL_CARDS & ~self.breaks, weights)
        for card in range(52):
            self.price(prices, card * 16, card, card >> 2)
        rank: cython.int
        for rank in range(1, 13):
            self.price(prices, (51 + rank) * 16 + 1, 52 + rank * 4, rank)
        self.costs[EMPTY] = weights.emptied
        self.begin(start)

    @cython.cfunc
    @cython.exceptval(check=False)
    def price(
        self, prices: Prices, shape: cython.int, entry: cython.int, rank: cython.int
    ) -> cython.void:
        """Fill in the cost of a shape whose top card has this rank, and of each run on it."""
        self.costs[shape] = prices.costs[entry]
        cost: cython.int = prices.costs[entry] + prices.pins[entry]
        length: cython.int
        for length in range(1, rank + 1):
            cost += prices.burials[entry] + self.run_weight
            cost += self.misplaced_weight * (prices.outranking[entry] >> (rank - length) * 4 & 1)
            self.costs[shape + length] = cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        home: Word = self.unpack(a, b, c)
        cost: cython.int = self.card_weight * (52 - bit_count(home))
        unmoved: Word = 0
        spaces: cython.int = 0
        likeness: Word = home + scramble(count_by_rank(self.reserve))
        cost += self.cell_weight * bit_count(self.first_reserve & ~self.reserve & ~home)
        depths = cython.declare(cython.int[16])
        index: cython.int
        shape: cython.int
        for index in range(self.column_count):
            shape = self.slots[index]
            cost += self.costs[shape]
            spaces += shape == EMPTY
            likeness += scramble(shape)
            unmoved |= self.unmoved[shape >> 4]
            depths[index] = self.height[shape >> 4] + (shape & 15)
        buried: Word = unmoved & needed_cards(home)
        while buried:
            card: cython.int = lowest_bit(buried)
            buried &= buried - 1
            cost += self.digging_weight * (depths[self.column_of[card]] - self.height[card])
        for index in range(self.column_count, self.slot_count):
            shape = self.slots[index]
            cost += self.cell_weight * (shape != EMPTY)
            spaces += shape == EMPTY
            likeness += scramble(shape + 1024)
        self.home, self.fixed, self.likeness = home, unmoved & self.breaks, likeness
        return cost + (self.cramped_weight >> spaces)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def penalty(self) -> cython.int:
        """A position is also put off unless some two of its columns have seldom looked like this.

        A column's *look* is its base, and whether that is built on.
        """
        looks = cython.declare(cython.int[16])
        rarest: cython.uint = 1 << 30
        index: cython.int
        other: cython.int
        for index in range(self.column_count):
            looks[index] = (self.slots[index] >> 4) * 2 + (self.slots[index] & 15 != 0)
            for other in range(index):
                pair: cython.int = looks[index] * 128 + looks[other]
                self.pairs[pair] += 1
                rarest = min(rarest, self.pairs[pair])
        return LooseSearch.penalty(self) + 2 * self.family_weight * (bit_length(rarest) - 1)

    def path_to(self, node: cython.int) -> list[tuple[int, int, int]]:
        if not self.sees_all:
            raise TypeError("a relaxed game's path is not a real one")
        return spelled_out(self.start, moves_to(self, node))
