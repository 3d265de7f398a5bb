"""The search for games in which cards only go into a hole or a cell.

A key is the cards in the columns, the cards in the cells, and the rank on top of the hole, from 0.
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
        CELL,
        HOME,
        Word,
        bit,
        bit_count,
        count_by_rank,
        lowest_bit,
        of_rank,
        ranks_in,
    )
    from faceup.solver.kernels.search import Search


class HoleSearch(Search):
    scope = Scope(
        columns=ANY_COUNT, cells=ANY_COUNT, build=["none"], fill=["none"], foundations=["hole"]
    )

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        Search.__init__(self, start, weights)
        self.cell_count = start.rules.cells
        self.card_weight, self.cell_weight = weights.card, weights.cell
        self.digging_weight, self.strain_weight = weights.digging, weights.strain
        self.bottoms = sum([1 << column[0] for column in start.columns if column])
        self.deep = sum([1 << card for column in start.columns for card in column[2:]])
        held: Word = sum([1 << card for card in start.cells])
        self.offer(ALL_CARDS & ~start.home & ~held, held, start.hole - 1, 0)
        self.admit(0)

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        tops: Word = a & ~self.covered_by(a)
        needed: Word = of_rank((c + 1) % 13) | of_rank((c + 12) % 13)
        # A column's last card uncovers nothing, so any other of its rank goes first.
        going: Word = needed & (tops & ~self.bottoms | b)
        lone: Word = needed & tops & ~ranks_in(count_by_rank(going))
        card: cython.int
        while lone:
            card = lowest_bit(lone)
            going |= bit(card)
            lone &= ~of_rank(card >> 2)
        while going:
            card = lowest_bit(going)
            going &= going - 1
            if self.strain((a | b) ^ bit(card), card >> 2) >= 0:
                self.offer(a & ~bit(card), b & ~bit(card), card >> 2, card * 64 + HOME)
        # A card goes to a cell only on the way to one that can go into the hole.
        free_cells: cython.int = self.cell_count - bit_count(b)
        while tops and free_cells:
            card = lowest_bit(tops)
            tops &= tops - 1
            under: cython.int = card
            _: cython.int
            for _ in range(free_cells):
                under = self.below[under]
                if under == BOTTOM:
                    break
                if needed >> under & 1:
                    self.offer(a ^ bit(card), b | bit(card), c, card * 64 + CELL)
                    break

    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        self.home, self.fixed = ALL_CARDS & ~(a | b), a & ~self.bottoms
        self.likeness = count_by_rank(a | b)
        return (
            self.card_weight * bit_count(a | b)
            + self.cell_weight * bit_count(b)
            + self.digging_weight * bit_count(a & self.deep)
            + self.strain_weight * max(self.strain(a | b, c), 0) // 16
        )

    def strain(self, cards: Word, hole: cython.int) -> cython.int:
        """How unevenly the cards must be played; -1 if no order would do, even if all were free.

        The ranks form a ring, and the cards a walk on it. Thirteen is odd, so the cards of each
        rank and the walk's two ends fix how often it passes between each rank and the next.
        """
        counts: Word = count_by_rank(cards)
        visits = cython.declare(cython.int[13])
        rank: cython.int
        ends: cython.int = 0 if cards else 1 << hole
        twice: cython.int = 0
        for rank in range(13):
            count: cython.int = counts >> 4 * rank & 15
            visits[rank] = 2 * count + (rank == hole)
            ends |= (count > 0) << rank
            twice = visits[rank] - twice
        # The passes above a rank are half of `twice`: rounded down if the walk ends an even number
        # of ranks below that one, and otherwise up.
        never: cython.int = 0
        maybe: cython.int = 0
        squares: cython.int = 0
        for rank in range(13):
            twice = 2 * visits[rank] - twice
            if twice < -1:
                return -1
            if twice == -1:
                never |= 1 << rank
                ends &= ~self.turned(0xAAB, rank)
            maybe |= (twice == 1) << rank
            squares += twice * twice
        while ends:
            passed: cython.int = 0x1FFF & ~(never | maybe & self.turned(0x1555, lowest_bit(ends)))
            if bit_count(passed & ~self.turned(passed, 1)) <= 1:  # the walk is in one piece
                return squares
            ends &= ends - 1
        return -1

    def turned(self, ranks: cython.int, by: cython.int) -> cython.int:
        return (ranks << by | ranks >> 13 - by) & 0x1FFF
