"""A search from the win backwards, for games whose columns are never filled.

As columns empty, the last cards have little room. So the ending may be the narrow part of a game,
or there may be none at all.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, EITHER, Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        CLUBS,
        HOME,
        Word,
        bit,
        bit_count,
        lowest_bit,
    )
    from faceup.solver.kernels.tableau import TableauSearch


@cython.final
@cython.cclass
class BackwardSearch(TableauSearch):
    scope = Scope(
        columns=range(1, 19),
        build=("any", "alternate", "suit", "both", "other", "both-any"),
        fill=["none"],
        wrap=EITHER,
        cap=ANY_COUNT,
    )

    card_weight: cython.int
    run_weight: cython.int
    column_weight: cython.int
    misplaced_weight: cython.int
    blocker_weight: cython.int
    bottoms: Word
    awaited: cython.ulonglong[52]
    """By card: those that must leave the foundations before it can lie where it started."""
    at_start: Word
    """The cards that were home."""

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        TableauSearch.__init__(self, start, weights, False)
        self.card_weight, self.run_weight = weights.card, weights.run
        self.column_weight, self.blocker_weight = weights.column, weights.blocker
        self.misplaced_weight = weights.misplaced
        if not cython.compiled:
            self.awaited = [0] * 52
        self.at_start = start.home
        self.bottoms = sum([1 << column[0] for column in start.columns if column])
        card: cython.int
        for column in start.columns:
            awaited: Word = 0
            for card in column:
                self.awaited[card] = awaited
                awaited |= CLUBS << card & ALL_CARDS
        self.settle(0, ALL_CARDS, 0, 0, 0, 0)
        self.admit(0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        """Take a card from a foundation, or from a card that it fits, back to where it could be."""
        linked: Word = self.unpack(a, b, c) if self.is_packed else c
        low: Word = a & ALL_CARDS
        high: Word = b & ALL_CARDS
        home: Word = high & ~low & ~linked
        free: Word = self.free_cards(low, high, linked)
        self.find_places(low, high, linked, free)
        rest: Word = free & linked | home & ~(home >> 4) & ~self.at_start
        if rest & self.bottoms:  # one more column can do no harm
            rest = bit(lowest_bit(rest & self.bottoms))
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if self.cap and linked >> card & 1 and self.lengths[card] > self.cap:
                continue  # no move could have put it there
            dealt_on: cython.int = self.below[card]
            places: Word = self.places(card, card, 1)
            if dealt_on == BOTTOM:  # such a card never moves but to go home
                places = bit(BOTTOM)
            elif free >> dealt_on & 1 and self.is_as_dealt(low, high, linked, dealt_on):
                if self.bases[card] >> dealt_on & 1:
                    places |= bit(dealt_on)
                else:
                    self.settle(low & ~bit(card), high & ~bit(card), linked & ~bit(card), 0, 0, 0)
            self.move(low, high, linked, 0, 0, card, places)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_as_dealt(self, low: Word, high: Word, linked: Word, card: cython.int) -> cython.bint:
        """Do a card and all those under it lie as they did at the start?"""
        while card != BOTTOM and self.beneath(low, high, linked, card) == self.below[card]:
            card = self.below[card]
        return card == BOTTOM

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        to_come: Word = high & ~low & ~linked & ~self.at_start
        astray: Word = 0
        cost: cython.int = self.column_weight * bit_count(to_come & self.bottoms)
        rest: Word = self.free_cards(low, high, linked) & linked
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            longest_wait: cython.int = 0
            while linked >> card & 1:
                under: cython.int = self.beneath(low, high, linked, card)
                if under != self.below[card]:
                    astray |= bit(card)
                    wait: cython.int = bit_count(self.awaited[card] & to_come)
                    cost += self.blocker_weight * (wait == 0)
                    longest_wait = max(longest_wait, wait)
                card = under
            cost += self.misplaced_weight * longest_wait // 4
        self.fixed, self.likeness = astray, to_come | astray
        self.home = to_come >> 1 if to_come | astray else ALL_CARDS  # which ends the search
        return cost + self.card_weight * bit_count(to_come) + self.run_weight * bit_count(astray)

    def path_to(self, node: cython.int) -> list[tuple[int, int, int]]:
        """The edges from a node to the win. No card in them is forced."""
        home, before = int(self.at_start), self.supports_at(node)
        edges = [(-1, 0, home)]
        while node := self.nodes.parent(node):
            after = self.supports_at(node)
            card = [one != other for one, other in zip(before, after, strict=True)].index(True)
            home, before = home | (after[card] == HOME) * bit(card), after
            edges.append((card, after[card], home))
        return edges

    def supports_at(self, node: cython.int) -> list[int]:
        a: Word = self.nodes.word(node, 0)
        b: Word = self.nodes.word(node, 1)
        c: Word = self.nodes.word(node, 2)
        c = self.unpack(a, b, c) if self.is_packed else c
        return [self.beneath(a & ALL_CARDS, b & ALL_CARDS, c, card) for card in range(52)]
