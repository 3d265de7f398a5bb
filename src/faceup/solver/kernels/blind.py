"""A relaxed game, in which a card that has moved keeps only its rank, and perhaps its colour.

Such a card is *loose*, and may go home as any loose card of its *kind*. Every real line is a line
of this game, so a loss here is a real one. A win here proves nothing.

Each column and cell has a slot of nine bits. Where a column has unmoved cards, its slot is the
number of loose ones on them. Any other is 0 if empty, or 16 * (1 + its first kind) + its length.
A kind is 2 * rank + colour. The key is the unmoved cards, the foundations' heights and the slots.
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
        CLUBS,
        KINGS,
        Word,
        bit,
        bit_count,
        lowest_bit,
    )
    from faceup.solver.kernels.foundations import needed_cards, safe_cards
    from faceup.solver.kernels.prices import Prices
    from faceup.solver.kernels.search import Search


class BlindSearch(Search):
    scope = Scope(
        lambda rules: (
            rules.columns + rules.cells <= 13 and (rules.groups == "one" or not rules.reserve)
        ),
        columns=ANY_COUNT,
        cells=ANY_COUNT,
        build=("any", "alternate"),
        fill=("any", "kings", "none"),
        groups=("one", "run"),
        reserve=ANY_COUNT,
    )

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        Search.__init__(self, start, weights)
        rules = start.rules
        if not cython.compiled:
            self.dealt, self.slots, self.bases, self.tops = ([0] * 13 for _ in range(4))
        self.column_count, self.slot_count = rules.columns, rules.columns + rules.cells
        self.by_colour, self.moves_runs = rules.build == "alternate", rules.groups == "run"
        self.fillers = {"any": ALL_CARDS, "kings": KINGS, "none": 0}[rules.fill]
        self.card_weight, self.cell_weight = weights.card, weights.cell
        self.misplaced_weight, self.cramped_weight = weights.misplaced, weights.cramped
        self.digging_weight = weights.digging
        self.prices = Prices(start.columns, 0, weights)
        self.reserve = sum([1 << card for card in start.reserve])
        self.unmoved = ALL_CARDS & ~start.home
        index: cython.int
        for index, column in enumerate(start.columns):
            self.dealt[index] = sum([1 << card for card in column])
        for index, card in enumerate(start.cells, self.column_count):
            self.unmoved ^= bit(card)
            self.slots[index] = 16 * self.kind_of(card) + 17
        self.pack(self.unmoved, start.home)
        self.admit(0)

    def kind_of(self, card: cython.int) -> cython.int:
        return (card >> 2) * 2 + (self.by_colour & card + 1 >> 1)

    def cards_of(self, kind: cython.int) -> Word:
        suits: Word = 15 if not self.by_colour else 6 if kind & 1 else 9
        return suits << (kind >> 1) * 4

    def pack(self, unmoved: Word, home: Word) -> cython.void:
        """Offer `slots`, with those that have no unmoved cards in order."""
        slots = cython.declare(cython.ulonglong[13])
        index: cython.int
        other: cython.int
        for index in range(13):
            slots[index] = self.slots[index]
            first: cython.int = 0 if index < self.column_count else self.column_count
            if index < self.slot_count and not unmoved & self.dealt[index]:
                for other in range(first, index):
                    if not unmoved & self.dealt[other] and slots[other] < slots[index]:
                        slots[other], slots[index] = slots[index], slots[other]
        heights: Word = 0
        for index in range(4):
            heights = heights << 4 | bit_count(home & CLUBS << index)
        b: Word = heights >> 12
        c: Word = slots[12]
        for index in range(6):
            b, c = b << 9 | slots[index], c << 9 | slots[6 + index]
        self.offer(unmoved | (heights & 4095) << 52, b, c, 0)

    def unpack(self, a: Word, b: Word, c: Word) -> Word:
        """Set `unmoved`, `slots`, `bases` and the kind of each of the `tops`. Gives `home`."""
        self.unmoved = a & ALL_CARDS
        free: Word = self.unmoved & ~self.covered_by(self.unmoved)
        home: Word = 0
        index: cython.int
        for index in range(4):
            height: cython.int = (b >> 54 << 12 | a >> 52) >> 12 - 4 * index & 15
            home |= CLUBS << index & bit(4 * height) - 1
        for index in range(6):
            self.slots[index] = b >> 45 - 9 * index & 511
            self.slots[6 + index] = c >> 45 - 9 * index & 511
        self.slots[12] = c >> 54
        for index in range(self.slot_count):
            slot: cython.int = self.slots[index]
            self.bases[index] = lowest_bit(free & self.dealt[index] | bit(BOTTOM))
            kind: cython.int = (slot >> 4) - 1 if slot >> 4 else self.kind_of(self.bases[index])
            steps: cython.int = (slot & 15) - (slot >> 4 != 0)
            self.tops[index] = (kind - 2 * steps) ^ (steps & self.by_colour)
        return home

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        home: Word = self.unpack(a, b, c)
        needed: Word = needed_cards(home)
        safe: Word = safe_cards(home, needed, self.by_colour)
        source: cython.int
        rest: Word = self.unmoved & self.reserve & safe
        if rest:
            self.pack(self.unmoved ^ bit(lowest_bit(rest)), home | bit(lowest_bit(rest)))
            return
        for source in range(self.slot_count):
            rest = self.faces(source, home)
            if rest and not rest & ~safe:  # whichever card it is, it is safe
                self.move(source, rest, home, needed, False)
                return
        for source in range(self.slot_count):
            self.move(source, self.faces(source, home), home, needed, True)
        for source in range(self.column_count if self.moves_runs else 0):
            self.move_runs(source, home)
        rest = self.unmoved & self.reserve
        while rest:
            self.move(-1, bit(lowest_bit(rest)), home, needed, True)
            rest &= rest - 1

    def move_runs(self, source: cython.int, home: Word) -> cython.void:
        """Offer the moves of each run of two or more cards from the top of a column."""
        before: cython.int = self.slots[source]
        base: cython.int = self.bases[source]
        kind: cython.int = self.tops[source]
        unmoved: Word = self.unmoved
        size: cython.int = 0
        while self.slots[source] or (base != BOTTOM and self.kind_of(base) == kind):
            if self.slots[source]:
                self.slots[source] = 0 if self.slots[source] & 15 == 1 else self.slots[source] - 1
            else:
                unmoved, base = unmoved ^ bit(base), self.below[base]
            size += 1
            fills: cython.bint = self.cards_of(kind) & self.fillers != 0
            target: cython.int
            for target in range(self.column_count if size > 1 else 0):
                slot: cython.int = self.slots[target]
                if target == source:
                    continue
                if slot or self.bases[target] != BOTTOM:
                    if self.tops[target] != (kind + 2) ^ self.by_colour:
                        continue
                    self.slots[target] += size
                elif fills:
                    self.slots[target], fills = 16 * kind + 16 + size, False
                else:
                    continue
                self.pack(unmoved, home)
                self.slots[target] = slot
            kind = (kind + 2) ^ self.by_colour
        self.slots[source] = before

    def build_on(
        self, target: cython.int, kind: cython.int, unmoved: Word, home: Word
    ) -> cython.void:
        """A card leaves the reserve for a column only to be built on at once."""
        if kind < 2:
            return
        kind = (kind - 2) ^ self.by_colour
        self.slots[target] += 1
        source: cython.int
        for source in range(self.slot_count):
            before: cython.int = self.slots[source]
            if source != target and self.tops[source] == kind and self.faces(source, home):
                self.slots[source] = 0 if before & 15 <= 1 else before - 1
                self.pack(unmoved if before else unmoved ^ bit(self.bases[source]), home)
                self.slots[source] = before
        rest: Word = unmoved & self.reserve & self.cards_of(kind)
        while rest:
            self.build_on(target, kind, unmoved ^ bit(lowest_bit(rest)), home)
            rest &= rest - 1
        self.slots[target] -= 1

    def faces(self, source: cython.int, home: Word) -> Word:
        """The cards that a slot's top may be."""
        if self.slots[source]:
            return self.cards_of(self.tops[source]) & ~home & ~self.unmoved
        return bit(self.bases[source]) & ALL_CARDS

    def move(
        self, source: cython.int, faces: Word, home: Word, needed: Word, anywhere: cython.bint
    ) -> cython.void:
        """Offer the moves of a slot's top card, or with -1, of one in the reserve."""
        if not faces:
            return
        unmoved: Word = self.unmoved & ~faces
        before: cython.int = self.slots[source] if source >= 0 else 0
        if before:
            self.slots[source] = 0 if before & 15 == 1 else before - 1
        rest: Word = faces & needed
        while rest:
            self.pack(unmoved, home | bit(lowest_bit(rest)))
            rest &= rest - 1
        kind: cython.int = self.kind_of(lowest_bit(faces))
        fills: cython.bint = faces & self.fillers != 0
        parks: cython.bint = 0 <= source < self.column_count
        target: cython.int
        for target in range(self.slot_count if anywhere else 0):
            slot: cython.int = self.slots[target]
            if target == source:
                continue
            if slot or self.bases[target] != BOTTOM:
                if target >= self.column_count or self.tops[target] != (kind + 2) ^ self.by_colour:
                    continue
                self.slots[target] += 1
            elif target < self.column_count and fills:
                self.slots[target], fills = 16 * kind + 17, False
            elif target >= self.column_count and parks:
                self.slots[target], parks = 16 * kind + 17, False
            else:
                continue
            if source < 0:
                self.build_on(target, kind, unmoved, home)
            else:
                self.pack(unmoved, home)
            self.slots[target] = slot
        if before:
            self.slots[source] = before

    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        self.home = self.unpack(a, b, c)
        self.fixed = self.unmoved
        cost: cython.int = self.card_weight * (52 - bit_count(self.home))
        cost += self.cell_weight * bit_count(self.reserve & ~self.unmoved & ~self.home)
        buried: Word = self.unmoved & needed_cards(self.home)
        spaces: cython.int = 0
        index: cython.int
        for index in range(self.slot_count):
            length: cython.int = self.slots[index] & 15
            entry: cython.int = self.bases[index]
            if entry == BOTTOM and not length:
                spaces += 1
            elif index >= self.column_count:
                cost += self.cell_weight
            elif entry == BOTTOM:
                cost += self.prices.costs[52 + ((self.slots[index] >> 4) - 1 >> 1) * 4]
            else:
                run: Word = CLUBS & bit(entry & ~3) - bit((entry & ~3) - 4 * length)
                cost += self.prices.costs[entry] + self.prices.burials[entry] * length
                cost += self.prices.pins[entry] if length else 0
                rest: Word = buried & self.dealt[index]
                while rest:
                    depth: cython.int = self.height[entry] - self.height[lowest_bit(rest)]
                    cost += self.digging_weight * (depth + length)
                    rest &= rest - 1
                cost += self.misplaced_weight * bit_count(run & self.prices.outranking[entry])
        return cost + (self.cramped_weight >> spaces)
