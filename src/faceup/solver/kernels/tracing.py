"""From a node of `loose` back to the start, deciding which card was in each unnamed place.

Going backwards makes that easy: a card has been where it is next found, and any other place can
have had any card that is left of its pool.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        AFLOAT,
        Word,
        bit,
        bit_length,
        exchanged,
        lowest_bit,
        of_rank,
        ranks_in,
    )
    from faceup.solver.kernels.loose import LooseSearch


def moves_to(search: LooseSearch, node: cython.int) -> list[int]:
    """Each is 64 * card + place, where `AFLOAT` for a card's place means any that it fits on.

    They leave out the forced moves, and those that only take a floating card out of the way.
    """
    trace: Trace = Trace(search, node)
    while search.nodes.parent(node):
        trace.step_back(node)
        node = search.nodes.parent(node)
    return trace.moves[::-1]


@cython.final
@cython.cclass
class Trace:
    search: LooseSearch
    moves: list[int]
    cards: cython.ulonglong[16]
    """By slot of the position last reached: its loose cards."""
    names: cython.int[64]
    """By card of that position: the card that it is in the line, as twins may swap later."""

    def __init__(self, search: LooseSearch, node: cython.int) -> None:
        self.search, self.moves = search, []
        if not cython.compiled:
            self.cards, self.names = [0] * 16, [0] * 64
        card: cython.int
        for card in range(64):
            self.names[card] = card
        search.look_at(node)
        self.name_the_rest()

    @cython.cfunc
    def step_back(self, node: cython.int) -> cython.void:
        search: LooseSearch = self.search
        after = cython.declare(cython.ulonglong[16])
        self.retrace(node, after)
        search.swap(search.seen_swap)
        move: cython.int = search.seen_move
        source: cython.int = move >> 12
        card: cython.int = move >> 6 & 63
        place: cython.int = move & 63
        onto = cython.declare(cython.int[52])
        grounded: Word = 0
        index: cython.int
        for index in range(search.slot_count):
            slot: Word = search.slots[index]
            self.cards[index] = after[index] & search.runs[slot & 1023]
            added: Word = after[index] ^ self.cards[index]
            if added and search.empty >> index & 1:
                card = lowest_bit(added)
                continue
            grounded |= added
            while added:
                rider: cython.int = lowest_bit(added)
                added &= added - 1
                base: Word = after[index] & of_rank((rider >> 2) + 1)
                onto[rider] = lowest_bit(base) if base else slot >> 4 & 63
        if source < 16 and place and search.slots[source] & 15:
            self.cards[source] |= bit(card)
        self.name_the_rest()
        if not place:
            if source < 16 and self.cards[source]:
                card = lowest_bit(self.cards[source])
            place = onto[card] if grounded >> card & 1 else AFLOAT
            grounded &= ~bit(card)
        self.moves.append(self.names[card] * 64 + self.names[place])
        while grounded:
            card = lowest_bit(grounded)
            grounded &= grounded - 1
            self.moves.append(self.names[card] * 64 + self.names[onto[card]])
        if search.swapped:
            self.swap_back(search.swapped)

    @cython.cfunc
    def swap_back(self, pair: Word) -> cython.void:
        self.search.swap(pair)
        index: cython.int
        for index in range(16):
            self.cards[index] = exchanged(self.cards[index], pair)
        first: cython.int = lowest_bit(pair)
        second: cython.int = bit_length(pair) - 1
        self.names[first], self.names[second] = self.names[second], self.names[first]

    @cython.cfunc
    def retrace(self, node: cython.int, after: cython.p_ulonglong) -> cython.void:
        """Unpack the node's parent, and fill `after` with `cards` in the order of its slots."""
        search: LooseSearch = self.search
        slots = cython.declare(cython.ulonglong[16])
        index: cython.int
        for index in range(search.slot_count):
            slots[index] = search.slots[index]
        search.watched, search.seen_move = search.nodes.spot_of(node), 0
        search.expand_node(search.nodes.parent(node))
        for index in range(search.slot_count):
            twin: cython.int = 0 if index < search.column_count else search.column_count
            while slots[twin] != search.seen[index]:
                twin += 1
            after[index] = self.cards[twin]
            slots[twin] = 1024  # which no slot is

    @cython.cfunc
    def name_the_rest(self) -> cython.void:
        """Complete `cards` with the named cards of the position last unpacked, then its pools."""
        search: LooseSearch = self.search
        spare: Word = search.pool
        index: cython.int
        for index in range(search.slot_count):
            self.cards[index] |= search.slots[index] >> 10
            spare &= ~self.cards[index]
        for index in range(search.slot_count):
            run: Word = search.runs[search.slots[index] & 1023]
            while run & ~ranks_in(self.cards[index]):
                card: Word = bit(lowest_bit(spare & run & ~ranks_in(self.cards[index])))
                self.cards[index] |= card
                spare ^= card
