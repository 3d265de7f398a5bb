"""The key of a position in a game whose columns are built in any suit.

Each column and each cell has a *slot*. Its low ten bits are a *shape*, which is 16 * base + length:
a base, and so many loose cards in sequence on it. A base is a card that has not moved, or 51 + r
for the bottom under a card of rank r. (No Ace stays at the bottom, since it goes home.) A slot with
such a base is *open*. Above the shape is the set of the slot's loose cards that are named.
Floating cards are in no slot; `loose` says what these words mean.

The key holds a code for each shape, with the open slots sorted; the height of each foundation; and
two bits for each loose card in sight, which count the cards of its rank in earlier slots. All the
unnamed cards of a rank have the count of their last place in a slot, or 3 if they all float. The
top of the first word has a bit for each card of the reserve.
"""

from __future__ import annotations

import cython

from faceup.rules import Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        CLUBS,
        EMPTY,
        NO_RANK,
        Word,
        bit,
        bit_length,
        count_by_rank,
        exchanged,
        lone_cards,
        lowest_bit,
        ranks_in,
    )
    from faceup.solver.kernels.search import Search

MOST_SLOTS = 16


class SlotSearch(Search):
    scope = Scope(
        lambda rules: rules.columns + rules.cells <= (10 if rules.reserve else MOST_SLOTS),
        columns=range(1, MOST_SLOTS + 1),
        cells=range(MOST_SLOTS),
        fill=("any", "kings", "none"),
        reserve=range(17),
    )

    def __init__(
        self, start: NumberedPosition, weights: Weights, ranks: range, loosen: cython.bint
    ) -> None:
        """These `ranks`, from 0 for the one above the lowest, are in sight if the key has room.

        With `loosen`, cards that are where a move could have put them start as loose ones.
        """
        Search.__init__(self, start, weights)
        if not cython.compiled:
            self.top_ranks, self.runs, self.codes = [0] * 1024, [0] * 1024, [0] * 1024
            self.unmoved, self.shapes = [0] * 64, [0] * 2048
            self.words, self.shifts, self.firsts = [0] * 16, [0] * 16, [0] * 16
            self.slots, self.child, self.ordered, self.seen = [0] * 16, [0] * 16, [0] * 16, [0] * 16
        rules = start.rules
        self.column_count, self.slot_count = rules.columns, rules.columns + rules.cells
        self.watched = self.seen_move = self.swapped = self.seen_swap = 0
        self.reserved, self.reserve_size = [*start.reserve, *[0] * 16][:16], len(start.reserve)
        self.reserve = sum([1 << each for each in start.reserve])
        self.top_ranks[EMPTY] = NO_RANK
        opens: cython.bint = rules.fill != "none" or rules.cells > 0
        piles = [*start.columns, *[[card] for card in start.cells], *[[]] * rules.cells]
        # The lowest rank left goes home as soon as it shows, so it is never loose.
        home: Word = start.home
        lowest: cython.int = (lowest_bit(~home) >> 2) + 1
        first: cython.int = 0
        width: cython.int = 1
        index: cython.int
        rank: cython.int
        card: cython.int
        for index in range(self.slot_count):
            self.firsts[index] = first
            self.shapes[first] = self.slots[index] = EMPTY
            code: cython.int = 1
            for rank in range(1, 13 if opens else 0):
                code = self.add_shapes(code, index, 51 + rank, rank + 1)
            pile = piles[index]
            if pile:
                card = pile[len(pile) - 1]
                self.slots[index] = card * 16
                if loosen and card >> 2 >= lowest:
                    self.slots[index] = self.loosened(card, opens)
            for card in pile[: len(pile) - (self.slots[index] & 15)]:
                code = self.add_shapes(code, index, card, card >> 2)
                self.unmoved[card] = self.under[card] | bit(card)
            first += code
            width = max(width, bit_length(code))
        self.code_mask = bit(width) - 1

        # A King can be loose only in an open slot.
        every: cython.int = max(12 + opens - lowest, 0)
        sight: cython.int = max(min(ranks.stop, every) - ranks.start, 0)
        while (64 - sight * 4) // width * (
            1 if start.reserve else 2
        ) + 48 // width < self.slot_count:
            sight -= 1
        self.sight_shift = min(lowest + ranks.start, 13) * 4
        self.in_sight = (bit(sight * 4) - 1) << self.sight_shift
        self.sees_all = sight == every
        word: cython.int = 2
        shift: cython.int = 48
        for index in range(self.slot_count):
            while shift - width < (sight * 4 if word < 2 else 0):
                word, shift = word - 1, 64
            shift -= width
            self.words[index], self.shifts[index] = word, shift
            self.slots[index] &= self.in_sight << 10 | 1023

    def loosened(self, card: cython.int, opens: cython.bint) -> Word:
        """The slot that has this card on top, with its whole run loose and named."""
        slot: Word = 0
        while self.below[card] != BOTTOM and self.below[card] >> 2 == (card >> 2) + 1:
            slot += (bit(card) << 10) + 1
            card = self.below[card]
        if opens and self.below[card] == BOTTOM:
            return slot + (bit(card) << 10) + (51 + (card >> 2)) * 16 + 1
        return slot + card * 16

    def add_shapes(
        self, code: cython.int, index: cython.int, base: cython.int, rank: cython.int
    ) -> cython.int:
        """Give codes to the shapes on a base, down to a 2, and return the next code."""
        length: cython.int
        for length in range(base >= BOTTOM, max(rank, 1)):
            shape: cython.int = base * 16 + length
            self.top_ranks[shape] = rank - length
            self.runs[shape] = bit(rank * 4) - bit((rank - length) * 4)
            self.codes[shape] = code
            self.shapes[self.firsts[index] + code] = shape
            code += 1
        return code

    def unpack(self, a: Word, b: Word, c: Word) -> Word:
        """Set `slots` to a key's shapes, and give the cards at home."""
        key = cython.declare(cython.ulonglong[3], [a, b, c])
        index: cython.int
        for index in range(self.slot_count):
            code: cython.int = key[self.words[index]] >> self.shifts[index] & self.code_mask
            self.slots[index] = self.shapes[self.firsts[index] + code]
        self.reserve = 0
        for index in range(self.reserve_size):
            self.reserve |= (a >> 48 + index & 1) << self.reserved[index]
        home: Word = 0
        for index in range(4):
            home |= CLUBS << index & bit((c >> 48 + index * 4 & 15) * 4) - 1
        return home

    def take_stock(self, a: Word, b: Word, home: Word) -> cython.void:
        """After `unpack`, name the cards in `slots`, and work out the rest of the position."""
        loose: Word = ALL_CARDS & ~home & ~self.reserve
        tops: Word = 0
        empty: cython.int = 0
        index: cython.int
        for index in range(self.slot_count):
            shape: cython.int = self.slots[index] & 1023
            loose &= ~self.unmoved[shape >> 4]
            tops += bit(self.top_ranks[shape] * 4) * (index < self.column_count)
            empty |= (shape == EMPTY) << index
        pool: Word = loose
        earlier: Word = 0
        for index in range(self.slot_count):
            run: Word = self.runs[self.slots[index] & 1023]
            others: Word = a << self.sight_shift ^ (earlier & CLUBS) * 15
            others |= b << self.sight_shift ^ (earlier >> 1 & CLUBS) * 15
            named: Word = lone_cards(loose & self.in_sight & run & ~others)
            self.slots[index] |= named << 10
            pool ^= named
            earlier += run & CLUBS
        self.loose, self.pool, self.empty = loose, pool, empty
        self.floating = count_by_rank(loose) - earlier
        self.tops = tops + self.floating - (self.floating << 4)

    def swap(self, pair: Word) -> cython.void:
        """Exchange two cards of one rank that are loose or in the reserve, or change them back."""
        self.swapped ^= pair
        self.loose, self.pool = exchanged(self.loose, pair), exchanged(self.pool, pair)
        self.reserve = exchanged(self.reserve, pair)
        index: cython.int
        for index in range(self.slot_count):
            self.slots[index] = exchanged(self.slots[index], pair << 10)

    def look_at(self, node: cython.int) -> Word:
        """Unpack a stored position and take stock of it. Gives the cards at home."""
        a: Word = self.nodes.word(node, 0)
        b: Word = self.nodes.word(node, 1)
        home: Word = self.unpack(a, b, self.nodes.word(node, 2))
        self.take_stock(a, b, home)
        return home

    def pack(self, home: Word, pool: Word, move: cython.int) -> cython.void:
        """Offer the key of `child`, whose unnamed cards in sight are `pool`."""
        opened: cython.int = 0
        index: cython.int
        for index in range(self.slot_count):
            self.ordered[index] = self.child[index]
            opened |= (self.child[index] & 1023 >= BOTTOM * 16) << index
        cells: cython.int = opened >> self.column_count << self.column_count
        self.sort(opened ^ cells)
        self.sort(cells)

        low: Word = pool
        high: Word = pool
        earlier: Word = 0
        for index in range(self.slot_count if self.in_sight else 0):
            run: Word = self.runs[self.ordered[index] & 1023]
            cards: Word = self.ordered[index] >> 10
            cards |= pool & run & ~ranks_in(cards)
            low = low & ~cards | cards & (earlier & CLUBS) * 15
            high = high & ~cards | cards & (earlier >> 1 & CLUBS) * 15
            earlier += run & CLUBS
        key = cython.declare(
            cython.ulonglong[3], [low >> self.sight_shift, high >> self.sight_shift, 0]
        )
        for index in range(self.slot_count):
            code: Word = self.codes[self.ordered[index] & 1023]
            key[self.words[index]] |= code << self.shifts[index]
        for index in range(4):
            key[2] |= ((home >> index & CLUBS) * CLUBS >> 48 & 15) << 48 + index * 4
        reserve: Word = self.reserve & ~home & ~bit(move >> 6 & 63)
        for index in range(self.reserve_size):
            key[0] |= (reserve >> self.reserved[index] & 1) << 48 + index
        self.offer(key[0], key[1], key[2], move)
        if self.spots[self.offered - 1] == self.watched and not self.seen_move:
            self.seen_move, self.seen_swap = move, self.swapped
            for index in range(self.slot_count):
                self.seen[index] = self.child[index]

    def sort(self, indexes: cython.int) -> cython.void:
        """Sort some of the slots of `ordered` among themselves. They are few."""
        while indexes & (indexes - 1):
            first: cython.int = lowest_bit(indexes)
            indexes &= indexes - 1
            later: cython.int = indexes
            while later:
                other: cython.int = lowest_bit(later)
                later &= later - 1
                lower: Word = min(self.ordered[first], self.ordered[other])
                self.ordered[other] = max(self.ordered[first], self.ordered[other])
                self.ordered[first] = lower
