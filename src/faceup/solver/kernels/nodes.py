"""The positions that a search has seen, and the queue of those it has yet to expand.

A node is four words: three of key, then its parent and the next node in its queue, half a word
each. Nodes count from 1, so that 0 means none. A slot of the hash table holds a node in its low
bits and a part of the node's hash in the rest.
"""

from __future__ import annotations

import cython

from faceup.solver.kernels import memory

if not cython.compiled:
    from faceup.solver.kernels.bits import MOST_CHILDREN, Word, bit_length, scramble

COMPILED: bool = cython.compiled

NODE_BYTES = 32
FIRST_SLOTS = 1 << 12
MOST_SLOTS = 1 << 28
FEWEST_TALLIES = 1 << 12

PRIORITIES = cython.declare(cython.int, 2048)
ADOPTED = cython.declare(cython.uint, 1 << 31)
"""A spare bit beside a node's parent."""


def _capacity(slots: int) -> int:
    return slots * 7 // 10


class Nodes:
    def __init__(self) -> None:
        self.words = memory.zeroed(_capacity(FIRST_SLOTS) * NODE_BYTES).cast("Q")
        self.slots = memory.zeroed(FIRST_SLOTS * 4).cast("I")
        self.slot_mask = FIRST_SLOTS - 1
        self.tallies = memory.zeroed(FEWEST_TALLIES * 4).cast("I")
        self.tally_mask = FEWEST_TALLIES - 1
        self.count = 0
        # It stops short, so that the last expansion always fits.
        self.room = _capacity(FIRST_SLOTS) - MOST_CHILDREN
        if not cython.compiled:
            self.heads = [0] * PRIORITIES
        self.lowest = PRIORITIES

    def size(self) -> int:
        """How many bytes are in use."""
        return self.count * NODE_BYTES + (len(self.slots) + len(self.tallies)) * 4

    def grow(self, spare: int) -> bool:
        """Make room for more nodes, unless that takes over `spare` more bytes."""
        slots = len(self.slots) * (4 if len(self.slots) * 16 < memory.SMALL else 2)
        tallies = max(FEWEST_TALLIES, slots // 4)
        if slots > MOST_SLOTS or (slots - len(self.slots) + tallies) * 4 > spare:
            return False
        try:
            nodes = self.larger_block(_capacity(slots) * NODE_BYTES, spare)
            new_slots = memory.zeroed(slots * 4).cast("I")
            new_tallies = memory.zeroed(tallies * 4).cast("I")
        except MemoryError:
            return False
        room = min(_capacity(slots), len(nodes) // 4) - MOST_CHILDREN
        if room <= self.room:
            return False
        self.words, self.room = nodes, room
        self.slots, self.slot_mask = new_slots, slots - 1
        # A tally is found by its low bits, so each old one belongs in one of its copies.
        for start in range(0, tallies, len(self.tallies)):
            new_tallies[start : start + len(self.tallies)] = memoryview(self.tallies)
        self.tallies, self.tally_mask = new_tallies, tallies - 1
        with cython.nogil:
            self.index_nodes()
        return True

    def larger_block(self, wanted: int, spare: int) -> memoryview:
        """Give a copy of `words` with more room, or `words` itself if there is no more to be had.

        Past a small size, the whole budget is reserved once, so that nothing large is copied.
        """
        old = memoryview(self.words)
        if wanted <= memory.SMALL:
            block = memory.zeroed(wanted)
        elif not memory.CAN_RESERVE:
            block = memory.zeroed(min(wanted, spare))
        elif old.nbytes > memory.SMALL:
            return old
        else:
            block = memory.reserved(min(self.size() + spare, _capacity(MOST_SLOTS) * NODE_BYTES))
        if len(block) <= old.nbytes:
            return old
        nodes = block[: len(block) // 8 * 8].cast("Q")
        nodes[: len(old)] = old
        return nodes

    def index_nodes(self) -> cython.void:
        spots = cython.declare(cython.ulonglong[16])
        node: cython.int
        slot: cython.uint
        spot: Word
        # Each node is placed 16 turns after its slot was asked for, by when that has arrived.
        for node in range(1, self.count + 17):
            if node > 16:
                spot = spots[node & 15]
                slot = spot & self.slot_mask
                while self.slots[slot]:
                    slot = (slot + 1) & self.slot_mask
                self.slots[slot] = (spot >> 32 & ~self.slot_mask) | (node - 16)
            if node <= self.count:
                spots[node & 15] = self.spot_of(node)

    def locate(self, a: Word, b: Word, c: Word) -> Word:
        """Hash a key, and start to fetch its slot from memory."""
        spot: Word = scramble(scramble(scramble(a) ^ b) ^ c)
        if cython.compiled:
            prefetch(cython.address(self.slots[spot & self.slot_mask]))  # type: ignore[name-defined]  # noqa: F821
        return spot

    def spot_of(self, node: cython.int) -> Word:
        return self.locate(self.word(node, 0), self.word(node, 1), self.word(node, 2))

    def find(self, a: Word, b: Word, c: Word, spot: Word) -> cython.int:
        """The node with this key, or `-1 - slot` if it is absent and belongs in that slot."""
        mask: cython.uint = self.slot_mask
        slot: cython.int = spot & mask
        tag: cython.uint = spot >> 32 & ~mask
        while self.slots[slot]:
            if self.slots[slot] & ~mask == tag:
                node: cython.int = self.slots[slot] & mask
                if self.word(node, 0) == a and self.word(node, 1) == b and self.word(node, 2) == c:
                    return node
            slot = (slot + 1) & mask
        return -1 - slot

    def add(self, a: Word, b: Word, c: Word, spot: Word, parent: cython.int) -> cython.int:
        """Store a key and give its node, or 0 if it was there before."""
        found: cython.int = self.find(a, b, c, spot)
        if found > 0:
            return 0
        self.count += 1
        self.slots[-1 - found] = (spot >> 32 & ~self.slot_mask) | self.count
        at: cython.Py_ssize_t = self.count * 4
        self.words[at] = a
        self.words[at + 1] = b
        self.words[at + 2] = c
        self.words[at + 3] = parent
        return self.count

    def word(self, node: cython.int, index: cython.int) -> Word:
        return self.words[node * 4 + index]

    def parent(self, node: cython.int) -> cython.int:
        return self.words[node * 4 + 3] & (ADOPTED - 1)

    def adopt(self, node: cython.int, parent: cython.int) -> cython.bint:
        """Give a node another parent, unless that has been done before. Was it done now?"""
        links: Word = self.words[node * 4 + 3]
        if links & ADOPTED:
            return False
        self.words[node * 4 + 3] = links >> 32 << 32 | ADOPTED | parent
        return True

    def push(self, node: cython.int, priority: cython.int) -> cython.void:
        """Queue a node, once only. The lowest priority comes out first, and then the newest."""
        priority = min(priority, PRIORITIES - 1)
        following: Word = self.heads[priority]
        self.words[node * 4 + 3] |= following << 32
        self.heads[priority] = node
        self.lowest = min(self.lowest, priority)

    def pop(self) -> cython.int:
        node: cython.int
        while self.lowest < PRIORITIES:
            node = self.heads[self.lowest]
            if node:
                self.heads[self.lowest] = self.words[node * 4 + 3] >> 32
                return node
            self.lowest += 1
        return 0

    def clear_queue(self) -> cython.void:
        while self.lowest < PRIORITIES:
            self.heads[self.lowest] = 0
            self.lowest += 1

    def tally(self, kind: Word) -> cython.int:
        """Count one more position of a kind, and give log2 of how many there have been.

        Kinds that collide push each other out. That changes the order of a search, never its reach.
        """
        spot: Word = scramble(kind)
        slot: cython.uint = spot & self.tally_mask
        tag: cython.uint = spot >> 52 << 20
        seen: cython.uint = self.tallies[slot] ^ tag
        if seen >> 20:
            seen = 0
        if seen < 0xFFFFF:
            seen += 1
        self.tallies[slot] = tag | seen
        return bit_length(seen) - 1
