"""A short search for an easy win. It skips moves, so it never proves a loss.

Each of its moves does a whole job: it takes a run to another column, or into the cells. A move is
queued by an estimate of its result, and a position is worked out only when its turn comes.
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
        KINGS,
        Word,
        bit,
        bit_count,
        bit_length,
        lowest_bit,
        scramble,
    )
    from faceup.solver.kernels.foundations import needed_cards, safe_cards

MOST_POSITIONS = 250


class Sprint:
    scope = Scope(
        lambda rules: rules.cells > 0,
        columns=ANY_COUNT,
        cells=ANY_COUNT,
        build=("any", "alternate", "suit"),
        fill=("any", "kings"),
        groups=("one", "run"),
    )

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        rules = start.rules
        if not cython.compiled:
            self.below, self.stored, self.seen = [0] * 64, [0] * 52 * 256, [0] * 4096
            self.homes, self.frees, self.arrivals = [0] * 1024, [0] * 1024, [0] * 1024
            self.heads, self.queued, self.following = [0] * 1024, [0] * 4096, [0] * 4096
            self.costs, self.lowest, self.loads = [0] * 53, [0] * 53, [0] * 53
            self.pins, self.tallies, self.salts = [0] * 53, [0] * 1024, [0] * 52
            self.bases, self.burials, self.fixed_sets = [0] * 52, [0] * 52, [0] * 1024
            self.count = self.queue_length = self.cheapest = self.free = self.fixed = 0
        self.column_count, self.cell_count = rules.columns, rules.cells
        self.in_suit, self.by_colour = rules.build == "suit", rules.build == "alternate"
        self.fillers = ALL_CARDS if rules.fill == "any" else KINGS
        self.moves_runs = rules.groups == "run"
        self.family, self.card, self.cell = weights.family, weights.card, weights.cell
        self.digging, self.fixed_cost = weights.digging, weights.fixed
        self.splitting = weights.run
        burial: cython.int = weights.burial
        self.misplaced, self.disorder = weights.misplaced, weights.disorder
        self.column, self.low_base = weights.column, weights.low_base
        self.pinned, self.cramped, self.unblocking = (
            weights.pinned,
            weights.cramped,
            weights.blocker,
        )
        self.home = start.home
        card: cython.int
        for card in range(52):
            self.below[card] = HOME
            suits: Word = 6 if (card + 1) & 2 == 0 else 9
            suits = bit(card & 3) if self.in_suit else suits if self.by_colour else 15
            self.bases[card] = suits << (card & ~3) + 4 & ALL_CARDS
            self.salts[card] = scramble(scramble(self.bases[card] + 1))
            self.burials[card] = burial * max(0, 6 - (card >> 2)) // 8
        for card in start.cells:
            self.below[card] = CELL
            self.free |= bit(card)
        for column in start.columns:
            below: cython.int = BOTTOM
            for card in column:
                self.fixed |= bit(card) * (below != BOTTOM and not self.bases[card] >> below & 1)
                self.below[card], below = below, card
            self.free |= bit(below) & ALL_CARDS

    def run(self, most: cython.int) -> list[tuple[int, int, int]]:
        """The edges of a win in the bare rules, as `Search.path_to` gives them; or none."""
        arrival: cython.int = 0
        with cython.nogil:
            self.send_home()
            while self.count < most and self.queue_length < 3800:
                if self.store(arrival):
                    if self.home == ALL_CARDS:
                        break
                    self.expand()
                while self.cheapest < 1024 and not self.heads[self.cheapest]:
                    self.cheapest += 1
                if self.cheapest == 1024:
                    break
                arrival = self.queued[self.heads[self.cheapest]]
                self.heads[self.cheapest] = self.following[self.heads[self.cheapest]]
                self.load(arrival >> 12)
                self.play(arrival >> 6 & 63, arrival & 63)
                self.send_home()
        self.edges = []  # type: list[tuple[int, int, int]]
        if self.homes[self.count] == ALL_CARDS:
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
        if place == HOME:
            self.home |= bit(card)
            self.free ^= bit(card)
        elif place == CELL:
            top: cython.int = self.top_over(card)
            while top != card:
                under: cython.int = self.below[top]
                self.below[top], top = CELL, under
                self.free |= bit(top)
        self.below[card] = place

    def send_home(self) -> cython.void:
        while True:
            going: Word = needed_cards(self.home)
            if going & self.free and not self.in_suit:
                going = safe_cards(self.home, going, self.by_colour)
            if not going & self.free:
                return
            self.play(lowest_bit(going & self.free), HOME)

    def store(self, arrival: cython.int) -> cython.bint:
        """Keep the position, unless one has been seen that looks the same from above."""
        node: cython.int = self.count + 1
        key: Word = scramble(self.home) ^ self.fixed
        rest: Word = self.free & ~self.fixed
        card: cython.int
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            key += self.salts[card] << (self.below[card] == CELL)
        key = scramble(key)
        slot: cython.int = key & 1023
        while self.seen[slot]:
            if self.seen[slot] == key >> 32:
                return False
            slot = slot + 1 & 1023
        self.seen[slot], self.count, self.fixed_sets[node] = key >> 32, node, self.fixed
        for card in range(52):
            self.stored[node * 52 + card] = self.below[card]
        self.homes[node], self.frees[node], self.arrivals[node] = self.home, self.free, arrival
        return True

    def load(self, node: cython.int) -> cython.void:
        card: cython.int
        for card in range(52):
            self.below[card] = self.stored[node * 52 + card]
        self.home, self.free, self.fixed = self.homes[node], self.frees[node], self.fixed_sets[node]

    def price(self, card: cython.int, size: cython.int, onto: cython.int) -> cython.int:
        """What a run adds to the score by lying on a card that has been weighed, or on `BOTTOM`."""
        if onto == BOTTOM:
            return self.column + self.low_base * (12 - (card >> 2)) // 8
        outranking: cython.int = min(max((card >> 2) - self.lowest[onto], 0), size)
        return size * self.loads[onto] + self.misplaced * outranking + self.pins[onto]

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
            self.pins[card] = 0
            if not self.fixed >> card & 1:
                cost += self.price(card, 1, under)
            else:
                cost += load + self.fixed_cost + self.disorder * (rank > lowest)
                self.pins[card] = self.pinned if rank > lowest else 0
            load += self.digging * (needed >> card & 1) + self.burials[card]
            lowest = min(lowest, rank)
            self.costs[card], self.loads[card], self.lowest[card], under = cost, load, lowest, card

    def expand(self) -> cython.void:
        needed: Word = needed_cards(self.home)
        held: Word = 0
        score: cython.int = self.card * (52 - bit_count(self.home))
        rest: Word = self.free
        while rest:
            top: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if self.below[top] == CELL:
                held |= bit(top)
                self.costs[top] = self.cell
            else:
                self.weigh(top, needed)
            score += self.costs[top]
        tops: Word = self.free & ~held
        cells: cython.int = self.cell_count - bit_count(held)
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
                unblocks: cython.int = needed >> under & 1
                left: cython.int = score - self.costs[top] - self.unblocking * unblocks
                left += self.costs[under] if under < BOTTOM else 0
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
                if size <= cells and under != CELL:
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
        self.queue_length += 1
        self.queued[self.queue_length] = self.count << 12 | card << 6 | place
        self.following[self.queue_length] = self.heads[score]
        self.heads[score] = self.queue_length
        self.cheapest = min(self.cheapest, score)

    def trace(self) -> None:
        """Set `edges` to the path of the last position. The queue's links now hold that path."""
        node: cython.int = self.count
        self.following[node] = 0
        while node > 1:
            self.following[self.arrivals[node] >> 12] = node
            node = self.arrivals[node] >> 12
        while node:
            self.load(node)
            self.home_now = self.home
            self.edges.append((-1, 0, self.home_now))
            node = self.following[node]
            if node:
                card: cython.int = self.arrivals[node] >> 6 & 63
                top: cython.int = self.top_over(card)
                cells: cython.int = self.cell_count
                other: cython.int
                for other in range(52):
                    cells -= self.below[other] == CELL
                self.carry(top, (card >> 2) - (top >> 2) + 1, self.arrivals[node] & 63, cells)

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
