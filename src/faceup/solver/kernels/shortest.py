"""A* for the line with the fewest moves that don't go to a foundation."""

from __future__ import annotations

import cython

from faceup.solver.kernels import memory
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, HOME, MOST_CHILDREN, Word, bit, bit_count
    from faceup.solver.kernels.bound import BoundSearch

LONGEST = 255
"""The most that `to_beat` may be, since a node's depth is kept in one byte."""
EMPTY_COLUMN = -1
"""A `goal` that is not a count of cards: a column is empty."""
REPLACED = cython.declare(cython.int, 63)
"""A spare bit of a key. Setting it hides a node whose position was since reached in fewer moves."""


@cython.final
@cython.cclass
class ShortestSearch(BoundSearch):
    """Looks for a line of fewer than `to_beat` moves that gets `goal` cards home.

    The first such line that it finds is the shortest. If it is exhausted, there is none.
    With `winner` set back to 0, it goes on to the next position that meets the goal.
    """

    to_beat = cython.declare(cython.int, visibility="public")
    lower_bound = cython.declare(cython.int, visibility="readonly")
    goal: cython.int
    depths: cython.uchar[::1]
    """By node: the moves that lead to it."""

    def __init__(self, start: NumberedPosition, to_beat: int, goal: int = 52) -> None:
        BoundSearch.__init__(self, start, Weights())
        self.to_beat, self.goal, self.lower_bound = min(to_beat, LONGEST), goal, 0
        self.depths = memory.zeroed(2)
        self.begin(start)
        self.lower_bound = min(self.nodes.lowest, self.to_beat)

    def run(self, work: cython.int) -> None:
        limit: cython.int = min(self.nodes.count + work, self.nodes.room)
        if len(self.depths) <= self.nodes.room + MOST_CHILDREN:
            depths = memory.zeroed(self.nodes.room + MOST_CHILDREN + 1)
            depths[: len(self.depths)] = memoryview(self.depths)
            self.depths = depths
        with cython.nogil:
            while work > 0 and self.nodes.count < limit:
                work -= 1
                node: cython.int = self.nodes.pop()
                self.lower_bound = min(self.nodes.lowest, self.to_beat)
                if self.lower_bound == self.to_beat:
                    self.exhausted = True
                    break
                low: Word = self.nodes.word(node, 0)
                if low >> REPLACED:
                    continue
                if self.is_goal(low, self.nodes.word(node, 1), self.nodes.word(node, 2)):
                    self.winner = node
                    break
                self.expand_node(node)
                self.admit(node)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_goal(self, a: Word, b: Word, c: Word) -> cython.bint:
        unlinked: Word = ALL_CARDS & ~(self.unpack(a, b, c) if self.is_packed else c)
        if self.goal < 0:
            return bit_count(a & ~b & unlinked) < self.column_count
        return bit_count(b & ~a & unlinked) >= self.goal

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        """Where a move home and another move end in one position, only the first is kept."""
        BoundSearch.expand(self, a, b, c)
        child: cython.int
        twin: cython.int
        for child in range(self.offered):
            if self.moves[child] & 63 == HOME:
                for twin in range(child):
                    if self.spots[twin] == self.spots[child] and self.same_keys(twin, child):
                        self.moves[twin] = self.moves[child]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def same_keys(self, one: cython.int, other: cython.int) -> cython.bint:
        index: cython.int
        for index in range(3):  # noqa: SIM110
            if self.keys[one * 3 + index] != self.keys[other * 3 + index]:
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def admit(self, parent: cython.int) -> cython.void:
        """Queue the offered positions that are new or reached sooner, unless they are too far."""
        child: cython.int
        for child in range(self.offered):
            a: Word = self.keys[child * 3]
            b: Word = self.keys[child * 3 + 1]
            c: Word = self.keys[child * 3 + 2]
            depth: cython.int = 0
            if parent:
                depth = self.depths[parent] + (self.moves[child] & 63 != HOME)
            known: cython.int = self.nodes.find(a, b, c, self.spots[child])
            if known > 0 and self.depths[known] <= depth:
                continue
            least: cython.int = depth + (self.score(a, b, c) if self.goal == 52 else 0)
            if least >= self.to_beat:
                continue
            if known > 0:
                self.nodes.words[known * 4] |= bit(REPLACED)
            node: cython.int = self.nodes.add(a, b, c, self.spots[child], parent)
            self.depths[node] = depth
            self.nodes.push(node, max(least, self.lower_bound))
