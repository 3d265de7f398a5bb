"""The exact search for games with cells, in which a move to a cell is only part of another move.

A move *digs*: the cards that cover its card and its place first go to the cells. Then each card in
a cell that has a card to go on *drops* there, since it can be dug off again.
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
        CELL,
        HOME,
        Word,
        bit,
        bit_count,
        lowest_bit,
    )
    from faceup.solver.kernels.general import GeneralSearch


@cython.final
@cython.cclass
class DiggingSearch(GeneralSearch):
    scope = Scope(
        columns=ANY_COUNT,
        cells=range(1, 9),
        build=("any", "alternate", "suit", "both", "other"),
        fill=("any", "kings", "none"),
        wrap=EITHER,
        kings=EITHER,
        any_base=EITHER,
    )

    above: cython.ulonglong[52]
    """By card in reach: the cards that lie above it."""
    dug: cython.ulonglong[257]
    """By child: the cards that its move dug."""
    # The position that is being expanded.
    low: Word
    high: Word
    linked: Word
    free: Word

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        GeneralSearch.__init__(self, start, weights)
        if not cython.compiled:
            self.above, self.dug = [0] * 52, [0] * 257

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        if self.prunes and self.is_knotted(a, b, c):
            return
        self.low, self.high, self.linked, self.free = a, b, c, self.free_cards(a, b, c)
        held: Word = a & b & ~c
        home: Word = b & ~a & ~c
        forced: Word = self.forced(home)
        cells: cython.int = self.cell_count - bit_count(held)
        has_empty: cython.bint = bit_count(self.free & ~held) < self.column_count
        reach: Word = 0
        rest: Word = self.free
        card: cython.int
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            above: Word = 0
            spare: cython.int = cells
            while card < BOTTOM and spare >= 0:
                self.above[card], reach, above = above, reach | bit(card), above | bit(card)
                spare = -1 if forced >> card & 1 else spare - 1
                card = self.beneath(a, b, c, card)

        rest = reach & self.needed(home)
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            self.dig(card, HOME, self.above[card])
        reach &= ~forced
        bottoms: Word = a & ~b & ~c
        rest = reach & ~bottoms if self.bottoms_stay else reach
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            places: Word = reach & ~held & self.bases[card] & ~bit(self.beneath(a, b, c, card))
            if (self.fillers & ~bottoms) >> card & 1:
                if has_empty:
                    self.dig(card, BOTTOM, self.above[card])
                else:
                    self.dig_out(card, reach & bottoms, cells)
            while places:
                place: cython.int = lowest_bit(places)
                places &= places - 1
                dug: Word = self.above[card] | self.above[place]
                if not dug >> place & 1 and bit_count(dug) <= cells:
                    self.dig(card, place, dug)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def dig_out(self, card: cython.int, bottoms: Word, cells: cython.int) -> cython.void:
        """Offer a card's moves to each column that can be emptied, of those with these bottoms."""
        while bottoms:
            bottom: cython.int = lowest_bit(bottoms)
            bottoms &= bottoms - 1
            dug: Word = self.above[card] | self.above[bottom] | bit(bottom)
            if bit_count(dug) <= cells:
                self.dig(card, BOTTOM, dug)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def dig(self, card: cython.int, place: cython.int, dug: Word) -> cython.void:
        """Offer the position after these cards go to the cells, and then a card to its place."""
        low: Word = self.low | dug
        high: Word = self.high | dug
        linked: Word = self.linked & ~dug
        free: Word = self.free | dug | bit(card) | bit(place)
        forced: Word = self.forced(high & ~low & ~linked)
        self.dug[self.offered] = dug
        move: cython.int = card * 64 + place
        while True:
            this: Word = bit(card)
            # `BOTTOM` and `HOME` follow each other as their bits of `low` and `high` do.
            link: cython.int = self.link_to(card, place) if place < BOTTOM else place - BOTTOM + 1
            free = (free | bit(self.beneath(low, high, linked, card))) & ~bit(place) & ALL_CARDS
            low, high = low & ~this | this * (link & 1), high & ~this | this * (link >> 1)
            linked = linked & ~this | this * (place < BOTTOM)
            if place == HOME:
                free ^= this
                forced = self.forced(high & ~low & ~linked)
            if free & forced:
                card, place = lowest_bit(free & forced), HOME
                continue
            held: Word = low & high & ~linked
            this = held & self.riders_of(free & ~held)
            if not this:
                break
            card = lowest_bit(this)
            place = lowest_bit(self.bases[card] & free & ~held)
        self.offer(low, high, linked, move)

    @cython.cfunc
    def spell(self, child: cython.int, edges: list) -> cython.void:  # type: ignore[type-arg]
        """Add an offered move as the moves that it is made of, last first."""
        a: Word = self.keys[child * 3]
        b: Word = self.keys[child * 3 + 1]
        c: Word = self.keys[child * 3 + 2]
        dug: Word = self.dug[child]
        dropped: Word = (self.low & self.high & ~self.linked | dug) & c
        dropped &= ~bit(self.moves[child] >> 6)
        home = b & ~a & ~c
        rest: Word = self.free_cards(a, b, c) & dropped
        card: cython.int
        while rest:
            card = lowest_bit(rest)
            edges.append((card, self.beneath(a, b, c, card), home))
            rest = rest & rest - 1 | bit(self.beneath(a, b, c, card)) & dropped
        edges.append((self.moves[child] >> 6, self.moves[child] & 63, home))
        home, rest = self.high & ~self.low & ~self.linked, dug
        while dug:
            card = lowest_bit(rest)
            if not dug & bit(self.beneath(self.low, self.high, self.linked, card)):
                edges.append((card, CELL, home))
                dug ^= bit(card)
            rest = rest & rest - 1 or dug
