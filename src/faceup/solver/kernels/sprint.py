"""A short search for an easy win. It skips moves, so it never proves a loss.

Each of its moves does a whole job: it takes a run to another column, or into the cells. A move is
queued by an estimate of its result, and a position is worked out only when its turn comes.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, Scope
from faceup.solver.kernels import memory
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        CELL,
        HOME,
        KINGS,
        Word,
        bit,
        bit_count,
        bit_length,
        lowest_bit,
        scramble,
    )
    from faceup.solver.kernels.foundations import needed_cards, safe_cards


class Sprint:
    scope = Scope(
        columns=ANY_COUNT,
        cells=ANY_COUNT,
        build=("any", "alternate"),
        fill=("any", "kings"),
        groups=("one", "run"),
    )

    def __init__(self, start: NumberedPosition, weights: Weights, most: int) -> None:
        """It gives up after `most` positions."""
        rules = start.rules
        self.most, self.seen_mask = most, (2 << most.bit_length()) - 1
        self.stored = memory.zeroed((most + 1) * 52)
        self.words = memory.zeroed((most + 1) * 40).cast("Q")
        self.seen = memory.zeroed((self.seen_mask + 1) * 4).cast("I")
        # A dozen moves for each position, and room for all those of the last.
        self.queued = memory.zeroed((most * 12 + 300) * 8).cast("i")
        if not cython.compiled:
            self.below, self.heads = [0] * 64, [0] * 1024
            self.costs, self.lowest, self.loads = [0] * 53, [0] * 53, [0] * 53
            self.tallies, self.salts = [0] * 1024, [0] * 52
            self.bases, self.burials = [0] * 52, [0] * 52
            self.count = self.queue_length = self.cheapest = self.free = self.fixed = self.held = 0
        self.column_count, self.cell_count = rules.columns, rules.cells
        self.by_colour = rules.build == "alternate"
        self.fillers = ALL_CARDS if rules.fill == "any" else KINGS
        self.moves_runs = rules.groups == "run"
        self.family, self.card, self.cell = weights.family, weights.card, weights.cell
        self.digging, self.fixed_cost = weights.digging, weights.fixed
        self.misplaced, self.low_base = weights.misplaced, weights.low_base
        self.splitting, self.unblocking = weights.run, weights.blocker
        self.cramped, self.mobile = weights.cramped, weights.mobile
        burial: cython.int = weights.burial
        self.home = start.home
        card: cython.int
        for card in range(52):
            self.below[card] = HOME
            suits: Word = 15 if not self.by_colour else 9 if (card + 1) & 2 else 6
            self.bases[card] = suits << (card & ~3) + 4 & ALL_CARDS
            self.salts[card] = scramble(scramble(self.bases[card] + 1))
            self.burials[card] = burial * max(0, 6 - (card >> 2)) // 8
        for card in start.cells:
            self.below[card] = CELL
            self.held |= bit(card)
            self.free |= bit(card)
        for column in start.columns:
            below: cython.int = BOTTOM
            for card in column:
                self.fixed |= bit(card) * (below != BOTTOM and not self.bases[card] >> below & 1)
                self.below[card], below = below, card
            self.free |= bit(below) & ALL_CARDS

    def run(self) -> list[tuple[int, int, int]]:
        """The edges of a win in the bare rules, as `Search.path_to` gives them; or none."""
        arrival: cython.int = 0
        with cython.nogil:
            while self.count < self.most and self.queue_length < self.most * 24:
                if self.store(arrival):
                    if self.home == ALL_CARDS:
                        break
                    self.expand()
                while self.cheapest < 1024 and not self.heads[self.cheapest]:
                    self.cheapest += 1
                if self.cheapest == 1024:
                    break
                arrival = self.queued[self.heads[self.cheapest]]
                self.heads[self.cheapest] = self.queued[self.heads[self.cheapest] + 1]
                self.load(arrival >> 12)
                self.play(arrival >> 6 & 63, arrival & 63)
                self.settle()
        self.edges = []  # type: list[tuple[int, int, int]]
        if self.words[self.count * 5] == ALL_CARDS:
            self.trace()
        return self.edges

    def top_over(self, card: cython.int) -> cython.int:
        """The top of the run that starts on this card."""
        while not self.free >> card & 1:
            rider: cython.int = (card & ~3) - 4
            while self.below[rider] != card:
                rider += 1
            card = rider
        return card

    def play(self, card: cython.int, place: cython.int) -> cython.void:
        """Move a card with the run on it. In the cells, each card of the run takes one."""
        self.free = (self.free | bit(self.below[card])) & ~bit(place) & ALL_CARDS
        self.fixed &= ~bit(card)
        self.held &= ~bit(card)
        if place == HOME:
            self.home |= bit(card)
            self.free ^= bit(card)
        elif place == CELL:
            top: cython.int = self.top_over(card)
            while top != card:
                under: cython.int = self.below[top]
                self.held |= bit(top)
                self.below[top], top = CELL, under
                self.free |= bit(top)
            self.held |= bit(card)
        self.below[card] = place

    def settle(self) -> Word:
        """Send the safe cards home, and build those from the cells that fit. Gives the latter."""
        while True:
            going: Word = needed_cards(self.home)
            if going & self.free:
                going = safe_cards(self.home, going, self.by_colour)
            if not going & self.free:
                break
            self.play(lowest_bit(going & self.free), HOME)
        held: Word = self.held
        rest: Word = held
        while rest:
            card: cython.int = bit_length(rest) - 1
            rest ^= bit(card)
            places: Word = self.bases[card] & self.free & ~self.held
            if places:
                self.play(card, lowest_bit(places))
        return held ^ self.held

    def store(self, arrival: cython.int) -> cython.bint:
        """Keep the position, unless one has been seen that looks the same from above."""
        node: cython.int = self.count + 1
        key: Word = scramble(scramble(self.home) ^ self.fixed) ^ (self.free & self.fixed)
        rest: Word = self.free & ~self.fixed
        card: cython.int
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            key += self.salts[card] << (self.below[card] == CELL)
        key = scramble(key)
        slot: cython.int = key & self.seen_mask
        while self.seen[slot]:
            if self.seen[slot] == key >> 32:
                return False
            slot = slot + 1 & self.seen_mask
        self.seen[slot], self.count = key >> 32, node
        for card in range(52):
            self.stored[node * 52 + card] = self.below[card]
        self.words[node * 5], self.words[node * 5 + 1] = self.home, self.free
        self.words[node * 5 + 2], self.words[node * 5 + 3] = self.fixed, arrival
        self.words[node * 5 + 4] = self.held
        return True

    def load(self, node: cython.int) -> cython.void:
        card: cython.int
        for card in range(52):
            self.below[card] = self.stored[node * 52 + card]
        self.home, self.free = self.words[node * 5], self.words[node * 5 + 1]
        self.fixed, self.held = self.words[node * 5 + 2], self.words[node * 5 + 4]

    def price(self, card: cython.int, size: cython.int, onto: cython.int) -> cython.int:
        """What a run adds to the score by lying on a card that has been weighed, or on `BOTTOM`."""
        if onto == BOTTOM:
            return self.low_base * (12 - (card >> 2)) // 8
        outranking: cython.int = min(max((card >> 2) - self.lowest[onto], 0), size)
        return size * self.loads[onto] + self.misplaced * outranking

    def weigh(self, top: cython.int, needed: Word) -> cython.void:
        """Fill in the tables for a column's cards."""
        cards = cython.declare(cython.int[52])
        height: cython.int = 0
        while top != BOTTOM:
            cards[height], top = top, self.below[top]
            height += 1
        under: cython.int = BOTTOM
        cost: cython.int = 0
        load: cython.int = 0
        lowest: cython.int = 13
        while height:
            height -= 1
            card: cython.int = cards[height]
            rank: cython.int = card >> 2
            if not self.fixed >> card & 1:
                cost += self.price(card, 1, under)
            else:
                cost += load + self.fixed_cost
            load += self.digging * (needed >> card & 1) + self.burials[card]
            lowest = min(lowest, rank)
            self.costs[card], self.loads[card], self.lowest[card], under = cost, load, lowest, card

    def expand(self) -> cython.void:
        needed: Word = needed_cards(self.home)
        wanted: Word = needed
        score: cython.int = self.card * (52 - bit_count(self.home))
        rest: Word = self.free
        while rest:
            top: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if self.below[top] == CELL:
                wanted |= self.bases[top]
                self.costs[top] = self.cell
            else:
                self.weigh(top, needed)
            score += self.costs[top]
        tops: Word = self.free & ~self.held
        cells: cython.int = self.cell_count - bit_count(self.held)
        empty: cython.int = self.column_count - bit_count(tops)
        family: cython.int = scramble(scramble(self.home) ^ self.fixed) & 1023
        self.tallies[family] += 1
        score += self.family * (bit_length(self.tallies[family]) - 1)

        rest = self.free
        while rest:
            top = lowest_bit(rest)
            rest &= rest - 1
            card: cython.int = top
            size: cython.int = 1
            while True:
                under: cython.int = self.below[card]
                is_built: cython.bint = under < BOTTOM and not self.fixed >> card & 1
                unblocks: cython.int = wanted >> under & 1
                left: cython.int = score - self.costs[top] - self.unblocking * unblocks
                left += self.costs[under] if under < BOTTOM else 0
                if under < BOTTOM and not is_built and self.bases[under] & tops:
                    left -= self.mobile
                room: cython.int = cells + empty + (under >= BOTTOM)
                if size == 1 and needed >> card & 1:
                    self.queue(card, HOME, left - self.card, room)
                left += self.splitting * (is_built and not unblocks)
                places: Word = tops & self.bases[card] if self.carries(size, cells, empty) else 0
                while places:
                    onto: cython.int = lowest_bit(places)
                    places &= places - 1
                    self.queue(card, onto, left + self.price(card, size, onto), room)
                fills: cython.bint = empty and under != BOTTOM and self.fillers >> card & 1
                if fills and self.carries(size, cells, empty - 1):
                    self.queue(card, BOTTOM, left + self.price(card, size, BOTTOM), room - 1)
                if size <= cells and under != CELL and not is_built:
                    self.queue(card, CELL, left + size * self.cell, room - size)
                if not is_built:
                    break
                card, size = under, size + 1

    def carries(self, size: cython.int, cells: cython.int, empty: cython.int) -> cython.bint:
        return self.moves_runs or size <= cells + 1 << (empty if self.fillers == ALL_CARDS else 0)

    def queue(
        self, card: cython.int, place: cython.int, score: cython.int, room: cython.int
    ) -> cython.void:
        score = min(max(score + (self.cramped >> room), 0) >> 1, 1023)
        self.queue_length += 2
        self.queued[self.queue_length] = self.count << 12 | card << 6 | place
        self.queued[self.queue_length + 1] = self.heads[score]
        self.heads[score] = self.queue_length
        self.cheapest = min(self.cheapest, score)

    def trace(self) -> None:
        """Set `edges` to the path of the last position. The queue now holds that path."""
        node: cython.int = self.count
        while node > 1:
            self.queued[self.words[node * 5 + 3] >> 12] = node
            node = self.words[node * 5 + 3] >> 12
        self.load(1)
        self.home_now = self.home
        self.edges.append((-1, 0, self.home_now))
        while node != self.count:
            node = self.queued[node]
            card: cython.int = self.words[node * 5 + 3] >> 6 & 63
            place: cython.int = self.words[node * 5 + 3] & 63
            top: cython.int = self.top_over(card)
            self.carry(
                top, (card >> 2) - (top >> 2) + 1, place, self.cell_count - bit_count(self.held)
            )
            before: Word = self.home
            self.play(card, place)
            built: Word = self.settle()
            if self.home != before:
                self.home_now = self.home
                self.edges.append((-1, 0, self.home_now))
            while built:
                card = bit_length(built) - 1
                built ^= bit(card)
                self.edges.append((card, self.below[card], self.home_now))

    def carry(
        self, top: cython.int, size: cython.int, place: cython.int, cells: cython.int
    ) -> cython.int:
        """Add the edges that take a run to a place, through free cells and empty columns."""
        card: cython.int = top
        _: cython.int
        if size == 1 or (self.moves_runs and place != CELL):
            for _ in range(size - 1):
                card = self.below[card]
            self.edges.append((card, place, self.home_now))
            return 0
        waiting: cython.int = 1 if size <= cells + 1 else size // 2
        for _ in range(waiting):
            card = self.below[card]
        self.carry(top, waiting, CELL if size <= cells + 1 else BOTTOM, cells)
        self.carry(card, size - waiting, place, cells - (size <= cells + 1))
        return 0 if place == CELL else self.carry(top, waiting, card, cells)
