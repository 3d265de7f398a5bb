"""The moves of a game whose columns are built in any suit, made for many positions at once.

A card that has moved is *loose*. A loose card on another *floats* if it can be uncovered and moved
to another column, and so also back. That holds if each rank from its column's top to one above its
own is on top of some column, which no such move changes. So where the floating cards lie is left
open, and their moves are not made. When a move takes the last top of a rank, the floating cards of
the rank below are *grounded*, with those under them: there is a child for each way they may lie.

Floating cards of one rank can change places, so which of them was grounded is left open too. They
form the rank's *pool*, and any card of a pool may be in any of its places. Before another card
joins a pool, the places that it can't be in are given *named* cards, again in every way.

Cards of one rank that started in the reserve are *twins*. Until one goes home, each could have been
in the other's place. So only the first is built, and they may *swap* to go home.

No card of a rank that is out of *sight* is ever named. That relaxes the game: every real line is
still a line here, so a loss is a real loss, but a win proves nothing.

A move is 4096 * slot + 64 * card + place. The slot of a floating card is `AFLOAT`, and that of a
card of the reserve `CELL`. The card is only one that it may be unless it goes home, and the place
of a card that now floats is 0.
"""

from __future__ import annotations

import cython

from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        AFLOAT,
        ALL_CARDS,
        BOTTOM,
        CELL,
        CLUBS,
        EMPTY,
        HOME,
        NO_RANK,
        Word,
        bit,
        count_by_rank,
        lone_cards,
        lowest_bit,
        of_rank,
        ranks_in,
    )
    from faceup.solver.kernels.foundations import forced_cards, needed_cards
    from faceup.solver.kernels.slots import SlotSearch


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def one(rank: cython.int) -> Word:
    """A count of 1 for this rank."""
    return bit(rank * 4)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bare_base(slot: Word) -> Word:
    """The base, as a set, if nothing lies on it."""
    return bit(slot >> 4 & 63) * (slot & 15 == 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def built_on(slot: Word) -> cython.int:
    """How many of a slot's loose cards lie on another card."""
    return (slot & 15) - (slot & 1023 >= BOTTOM * 16)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def shortened(slot: Word, top: cython.int, cards: cython.int) -> Word:
    """A slot whose top has this rank, less so many of its loose cards."""
    return (slot - cards) & ~(one(top + cards) - one(top) << 10)


class LooseSearch(SlotSearch):
    """A subclass adds `score`, and calls `begin` once it is ready to be scored.

    With `cuts=False`, a card is loose only once it has moved, and the only card of a column that is
    never filled moves like any other. That is for finding out which cards can ever move.
    """

    def __init__(self, start: NumberedPosition, weights: Weights, sight: range, cuts: bool) -> None:
        SlotSearch.__init__(self, start, weights, sight, cuts)
        if not cython.compiled:
            self.lifted, self.moved = [0] * 64, [0] * 16
        self.lowest_filler = {"any": 0, "kings": 12, "none": 13}[start.rules.fill]
        self.reserve_waits, self.twins = cuts, self.reserve if cuts else 0
        self.last_card_stays = cuts and start.rules.fill == "none"
        base: cython.int
        for base in range(64):
            lowest: cython.bint = base >= BOTTOM or self.below[base] == BOTTOM
            self.lifted[base] = EMPTY if lowest else self.below[base] * 16

    def begin(self, start: NumberedPosition) -> None:
        """Store the first position, with its forced cards sent home."""
        self.take_stock(0, 0, start.home)
        self.pool &= ~self.in_sight  # the first slots name all their cards in sight
        self.lift(AFLOAT, 0, AFLOAT * 64)  # a move of no card
        self.settle(start.home, 0, self.tops, 0, True)
        self.admit(0)

    def faces(self, slot: Word) -> Word:
        """The cards that a slot's top card may be."""
        rank: Word = of_rank(self.top_ranks[slot & 1023])
        named: Word = bare_base(slot) | slot >> 10 & rank
        return named or self.pool & rank

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        home: Word = self.unpack(a, b, c)
        self.take_stock(a, b, home)
        forced: Word = forced_cards(home)
        afloat: Word = self.pool & ranks_in(self.floating)
        index: cython.int
        faces: Word

        # The lowest forced card that is loose or bare is free, and goes home from wherever it is.
        due: Word = (self.loose | self.reserve) & forced
        for index in range(self.slot_count):
            due |= bare_base(self.slots[index]) & forced
        if due:
            due = bit(lowest_bit(due))
            self.send_home(due, home, ALL_CARDS if due & self.twins else ~forced)
            self.send_twins_home(due, home)
            return

        playable: Word = ALL_CARDS if self.empty else needed_cards(home)
        while afloat & playable:
            faces = afloat & of_rank(lowest_bit(afloat & playable) >> 2)
            afloat ^= faces
            self.move(AFLOAT, faces, home, True)
        playable |= ranks_in(self.tops) >> 4
        for index in range(self.slot_count):
            faces = self.faces(self.slots[index])
            if faces & playable:
                self.move(index, faces, home, True)
        if self.twins or self.reserve:
            self.move_reserve(home, playable)
            self.send_twins_home(needed_cards(home), home)

    def send_home(self, card: Word, home: Word, others: Word) -> cython.void:
        """Offer a card's move home from one place, and from each top that may be in `others`."""
        if self.pool & ranks_in(self.floating) & card:
            self.move(AFLOAT, card, home, False)
        if self.reserve & card:
            self.move(CELL, card, home, False)
        index: cython.int
        for index in range(self.slot_count):
            faces: Word = self.faces(self.slots[index])
            if faces & card and (faces & others or not self.offered):
                self.move(index, card, home, False)

    def send_twins_home(self, cards: Word, home: Word) -> cython.void:
        """Offer the moves home that each of these cards has once it has swapped with a twin."""
        cards &= self.twins
        while cards:
            card: Word = bit(lowest_bit(cards))
            cards ^= card
            twins: Word = self.twins & of_rank(lowest_bit(card) >> 2) & ~home & ~card
            twins &= ~(
                self.reserve if card & self.reserve else self.pool if card & self.pool else 0
            )
            while twins:
                twin: Word = bit(lowest_bit(twins))
                twins &= ~(self.reserve if twin & self.reserve else twin)
                self.swap(card | twin)
                self.send_home(card, home, ALL_CARDS)
                self.swap(card | twin)

    def move_reserve(self, home: Word, playable: Word) -> cython.void:
        """As in `tableau`, a card leaves the reserve for a column only if it can be built on."""
        riders: Word = self.floating
        index: cython.int
        for index in range(self.slot_count):
            riders |= one(self.top_ranks[self.slots[index] & 1023])
        wanted: Word = 0 if self.reserve_waits else self.reserve
        while riders:
            riders = ranks_in(riders) << 4 & self.reserve & ~wanted
            wanted, riders = wanted | riders, count_by_rank(riders)
        rest: Word = self.reserve & (playable & wanted | needed_cards(home))
        while rest:
            card: Word = bit(lowest_bit(rest))
            rest ^= card
            earlier: Word = self.twins & self.reserve & of_rank(lowest_bit(card) >> 2) & card - 1
            self.move(CELL, card, home, card & wanted != 0 and not earlier)

    def move(
        self, source: cython.int, faces: Word, home: Word, anywhere: cython.bint
    ) -> cython.void:
        """Offer the moves of a card that is one of `faces`: all of them, or only those home."""
        rank: cython.int = lowest_bit(faces) >> 2
        action: cython.int = source * 4096 + lowest_bit(faces) * 64
        alone: Word = (faces & self.in_sight & ~self.pool) << 10 | (51 + rank) * 16 + 1
        floating: Word = self.floating
        tops: Word = self.tops
        columns: cython.int = (1 << self.column_count) - 1
        changed: cython.int = 0
        spaces: cython.int = self.empty if anywhere else 0
        shows: cython.bint = False
        left: Word = 0
        if source == AFLOAT:
            floating -= one(rank)
            tops += one(rank + 1) - one(rank)
        else:
            if source != CELL:
                changed = 1 << source
                left = self.slots[source]
                left = shortened(left, rank, 1) if built_on(left) else self.lifted[left >> 4 & 63]
                shows = bare_base(left) & forced_cards(home) != 0
            if not changed & columns:
                spaces &= columns
            else:
                tops += one(self.top_ranks[left & 1023]) - one(rank)
                if left == EMPTY:
                    anywhere &= not self.last_card_stays
                    spaces &= ~columns if anywhere else 0
            if anywhere and ranks_in(self.tops) & one(rank + 1):
                self.lift(source, left, action)
                built: Word = tops + one(rank) - one(rank + 1)
                self.settle(home, floating + one(rank), built, changed, shows)

        if spaces & ~columns:
            self.lift(source, left, action + CELL)
            self.moved[lowest_bit(spaces & ~columns)] = alone
            self.settle(home, floating, tops, changed, shows)
        if spaces & columns and rank >= self.lowest_filler:
            self.lift(source, left, action + BOTTOM)
            self.moved[lowest_bit(spaces)] = alone
            self.settle(home, floating, tops + one(rank), changed, shows)
        faces &= needed_cards(home)
        while faces:
            self.lift(source, left, source * 4096 + lowest_bit(faces) * 64 + HOME)
            self.settle(home | bit(lowest_bit(faces)), floating, tops, changed, True)
            faces &= faces - 1

    def lift(self, source: cython.int, left: Word, action: cython.int) -> cython.void:
        """Begin a move that leaves this of the card's slot."""
        index: cython.int
        for index in range(16):
            self.moved[index] = self.slots[index]
        if source < 16:
            self.moved[source] = left
        self.action = action

    def settle(
        self, home: Word, floating: Word, tops: Word, changed: cython.int, may_force: cython.bint
    ) -> cython.void:
        """Send home the forced bases that no floating card may lie on, and go on."""
        index: cython.int
        while may_force:
            aside: Word = self.reserve & ~bit(self.action >> 6 & 63)
            aside &= forced_cards(home) & ~ranks_in(count_by_rank(self.twins & ~aside & ~home))
            home, may_force = home | aside, aside != 0
            forced: Word = forced_cards(home) & ~(ranks_in(floating) << 4)
            for index in range(self.slot_count):
                card: Word = bare_base(self.moved[index]) & forced
                if card:
                    home |= card
                    self.moved[index] = self.lifted[lowest_bit(card)]
                    if index < self.column_count:
                        tops += one(self.top_ranks[self.moved[index]]) - one(lowest_bit(card) >> 2)
                    changed |= 1 << index
                    may_force = True
        stranded: Word = ranks_in(floating) & ~(ranks_in(tops) >> 4)
        if stranded:
            # No floating card lies on a card that the move uncovered.
            columns: cython.int = (1 << self.column_count) - 1 & ~changed
            self.ground(lowest_bit(stranded) >> 2, columns, home, floating, tops)
        else:
            self.strip(home, floating, tops)

    def ground(
        self, rank: cython.int, columns: cython.int, home: Word, floating: Word, tops: Word
    ) -> cython.void:
        """Go on with each way in which this rank's floating cards may lie on these columns."""
        if not floating & of_rank(rank):
            self.strip(home, floating, tops)
            return
        while columns:
            index: cython.int = lowest_bit(columns)
            columns &= columns - 1
            top: cython.int = self.top_ranks[self.moved[index] & 1023]
            run: Word = CLUBS & one(top) - one(rank)
            if rank < top < NO_RANK and not run & ~ranks_in(floating):
                self.moved[index] += top - rank
                self.ground(rank, columns, home, floating - run, tops)
                self.moved[index] -= top - rank
                if top == rank + 1:  # its rank is on top of no column, so it can't be left bare
                    break

    def strip(self, home: Word, floating: Word, tops: Word) -> cython.void:
        """Make `child` of the slots without the cards that now float, and go on."""
        index: cython.int
        for index in range(16):
            self.child[index] = self.moved[index]
        # Cards start to float only if those of some rank have a place for the first time.
        if ranks_in(tops) >> 4 & self.loose & ~ranks_in(self.floating):
            gaps: Word = ~ranks_in(tops) >> 4
            for index in range(self.column_count):
                slot: Word = self.child[index]
                if built_on(slot):
                    top: cython.int = self.top_ranks[slot & 1023]
                    cards: cython.int = min(built_on(slot), lowest_bit(gaps >> top * 4) >> 2)
                    self.child[index] = shortened(slot, top, cards)
                    floating += CLUBS & one(top + cards) - one(top)
        named: Word = 0
        for index in range(16):
            named |= self.child[index]
        loose: Word = (self.loose | bit(self.action >> 6 & 63)) & ~home
        pool: Word = loose & self.in_sight & ~(named >> 10)
        unnamed: Word = ranks_in(count_by_rank(pool) - (floating & self.in_sight))
        if unnamed & (lone_cards(pool) | pool & ~self.pool):
            self.name_cards(pool, home)
        else:
            self.pack(home, pool, self.action)

    def name_cards(self, pool: Word, home: Word) -> cython.void:
        """Offer each way to name the cards in the places that a pool's newcomer can't be in.

        A pool's only card is named too, so that a position has one key.
        """
        only: Word = lone_cards(pool)
        joined: Word = ranks_in(count_by_rank(pool & ~self.pool))
        index: cython.int
        for index in range(self.slot_count):
            slot: Word = self.child[index]
            unnamed: Word = self.runs[slot & 1023] & ~ranks_in(slot >> 10)
            cards: Word = unnamed & only
            if not cards:
                if not self.empty >> index & 1:  # it may be one of those that were just grounded
                    unnamed &= self.runs[self.slots[index] & 1023]
                cards = unnamed & joined & pool & self.pool
            if cards:
                cards &= of_rank(lowest_bit(cards) >> 2)
                while cards:
                    card: Word = bit(lowest_bit(cards))
                    cards ^= card
                    self.child[index] = slot | card << 10
                    self.name_cards(pool ^ card, home)
                self.child[index] = slot
                return
        self.pack(home, pool, self.action)
