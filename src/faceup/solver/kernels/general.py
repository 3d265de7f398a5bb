"""The exact search for any rules: the moves of `tableau`, and a score to order them."""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, Scope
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
    from faceup.solver.kernels.foundations import needed_either_way
    from faceup.solver.kernels.prices import Prices
    from faceup.solver.kernels.tableau import TableauSearch

FLIPS = Scope(columns=ANY_COUNT, build=["both"], fill=("kings", "none"))
"""Where a run that has moved only in part is of no use."""


class GeneralSearch(TableauSearch):
    def __init__(
        self,
        start: NumberedPosition,
        weights: Weights,
        cuts: bool = True,
        in_order: bool = True,
    ) -> None:
        """Without `in_order`, moves that can be made in any order are made in every one."""
        TableauSearch.__init__(self, start, weights, cuts)
        self.prunes = self.forces
        in_order = in_order and self.forces
        self.reserve_waits = in_order and self.reserve != 0 and not self.is_packed
        self.ends_flips = in_order and start.rules in FLIPS
        self.card_weight, self.cell_weight = weights.card, weights.cell
        self.misplaced_weight, self.blocker_weight = weights.misplaced, weights.blocker
        self.emptied_weight, self.cramped_weight = weights.emptied, weights.cramped
        self.digging_weight, self.unsuited_weight = weights.digging, weights.unsuited
        self.run_weight = weights.run
        in_sequence: Word = 0
        card: cython.int
        for card in range(52):
            in_sequence |= bit(card) * (self.bases[card] >> self.below[card] & 1)
        self.prices = Prices(start.columns, in_sequence, weights)
        self.begin(start)

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        linked: Word = self.unpack(a, b, c) if self.is_packed else c & ALL_CARDS
        if not (self.prunes and self.is_knotted(a & ALL_CARDS, b & ALL_CARDS, linked)):
            TableauSearch.expand(self, a, b, c)

    def is_knotted(self, low: Word, high: Word, linked: Word) -> cython.bint:
        """Would some card never get home, even if a card that moves took up no room?"""
        held: Word = low & high & ~linked
        if bit_count(held) < self.cell_count:
            return False
        clear: Word = self.free_cards(low, high, linked)
        home: Word = high & ~low & ~linked
        bottoms: Word = low & ~high & ~linked
        carried: Word = self.carried(low, high, linked)
        places: Word = clear & ~self.aside(low, high, linked)
        room: Word = self.fillers if bit_count(places) < self.column_count else 0
        if self.cap:  # the top of a full column is no place until it has moved
            self.find_places(low, high, linked, clear)
            tops: Word = places
            while tops:
                places ^= bit(lowest_bit(tops)) * (self.lengths[lowest_bit(tops)] >= self.cap)
                tops &= tops - 1
        lifted: Word = 0
        gone: Word = 0
        while room != ALL_CARDS and not gone & held and clear | home != ALL_CARDS:
            rest: Word = clear & ~lifted & carried
            lifted |= clear
            while rest:
                under: Word = bit(self.beneath(low, high, linked, lowest_bit(rest)))
                rest = rest & rest - 1 | under & carried
                lifted |= under
            moving: Word = lifted & (room | self.riders_of(places))
            going: Word = clear & needed_either_way(home, self.from_kings)
            rest = (moving | going) & ~gone
            if not (rest or going or moving & clear & ~places):
                return True
            home |= going
            gone |= rest
            places |= moving & clear
            room = self.fillers if gone & bottoms else room
            while rest:
                under = bit(self.beneath(low, high, linked, lowest_bit(rest))) & ALL_CARDS
                rest &= rest - 1
                clear |= under
                places |= under
        return False

    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        home: Word = high & ~low & ~linked
        held: Word = low & high & ~linked
        needed: Word = self.needed(home)
        tops: Word = self.free_cards(low, high, linked) & ~self.aside(low, high, linked)
        in_cells: cython.int = bit_count(held)
        empty: cython.int = self.column_count - bit_count(tops)
        cost: cython.int = self.card_weight * (52 - bit_count(home)) + self.cell_weight * in_cells
        cost += self.cell_weight * bit_count(self.reserve & (low | linked))
        cost += self.run_weight * bit_count(linked)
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
