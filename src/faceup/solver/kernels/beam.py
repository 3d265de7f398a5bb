"""A beam search for a shorter win than one already known, the guide.

Each level is one more move that does not go to a foundation; moves home are free. Only the best few
positions of a level go on, and always the furthest position of the guide that has been reached. So
the beam wins in the end, however narrow it is.
"""

from __future__ import annotations

import cython

from faceup.solver.kernels import memory

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, HOME, Word
    from faceup.solver.kernels.search import Search


@cython.final
@cython.cclass
class Beam:
    search: Search
    width: cython.int
    guide: cython.ulonglong[::1]
    """The keys of its positions."""
    guide_length: cython.int
    level: cython.int[::1]
    """The nodes of this level that are still to be expanded..."""
    size: cython.int
    """...and their number."""
    earlier: cython.int
    """How many nodes there were when this level began."""
    won: cython.int
    """The won position's node. It counts only once the level has had all its moves home."""

    def __init__(self, search: Search, guide: list[tuple[int, int, int]], width: int) -> None:
        """`search` is new, and `guide` is the path of a win from the same position."""
        self.search, self.width, self.size = search, width, 0
        self.earlier = self.won = 0
        self.level = memory.zeroed((width + 1024) * 4).cast("i")
        self.guide, self.guide_length = memory.zeroed(len(guide) * 24).cast("Q"), 1
        index: cython.int
        for index in range(3):
            self.guide[index] = search.nodes.word(1, index)
        waypoints = []
        at: cython.int = 0
        search.score(self.guide[0], self.guide[1], self.guide[2])
        for card, place, _ in guide[1:]:
            if search.home >> card & 1:  # the guide's kernel didn't force it, and this one has
                continue
            search.offered = 0
            search.expand(self.guide[at], self.guide[at + 1], self.guide[at + 2])
            child: cython.int = [search.moves[n] for n in range(search.offered)].index(
                card * 64 + place
            )
            at, self.guide_length = at + 3, self.guide_length + 1
            for index in range(3):
                self.guide[at + index] = search.keys[child * 3 + index]
            search.score(self.guide[at], self.guide[at + 1], self.guide[at + 2])
            waypoints.append(search.fixed)
        search.follow(waypoints)

    def run(self, work: cython.int) -> None:
        """Go on until the win, until so many positions are expanded, or until `nodes` is full."""
        search: Search = self.search
        with cython.nogil:
            while work > 0 and not search.winner and search.nodes.count < search.nodes.room:
                if not self.size:
                    self.next_level()
                self.size -= 1
                self.expand(self.level[self.size])
                work -= 1
                if not self.size:
                    search.winner = self.won

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def next_level(self) -> cython.void:
        self.earlier = self.search.nodes.count
        node: cython.int = 0
        while self.size < self.width:
            node = self.search.nodes.pop()
            if not node:
                break
            self.level[self.size] = node
            self.size += 1
        self.search.nodes.clear_queue()
        self.level[self.size] = self.furthest_on_guide()
        self.size += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def furthest_on_guide(self) -> cython.int:
        """There always is one, since the guide's first position is the beam's."""
        at: cython.int = self.guide_length * 3
        node: cython.int = 0
        while node <= 0:
            at -= 3
            a: Word = self.guide[at]
            b: Word = self.guide[at + 1]
            c: Word = self.guide[at + 2]
            node = self.search.nodes.find(a, b, c, self.search.nodes.locate(a, b, c))
        return node

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, parent: cython.int) -> cython.void:
        self.search.expand_node(parent)
        child: cython.int
        for child in range(self.search.offered):
            a: Word = self.search.keys[child * 3]
            b: Word = self.search.keys[child * 3 + 1]
            c: Word = self.search.keys[child * 3 + 2]
            spot: Word = self.search.spots[child]
            node: cython.int = self.search.nodes.add(a, b, c, spot, parent)
            if self.search.moves[child] & 63 == HOME and self.size < self.width + 1024:
                self.join_level(node or self.search.nodes.find(a, b, c, spot), parent)
            elif node:
                score: cython.int = self.search.score(a, b, c)
                self.search.nodes.push(node, score + self.search.penalty())
                if self.search.home == ALL_CARDS:
                    self.won = node

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def join_level(self, node: cython.int, parent: cython.int) -> cython.void:
        """A move home is free, so it beats any other move of this level to the same position."""
        if node <= self.earlier or not self.search.nodes.adopt(node, parent):
            return
        self.level[self.size] = node
        self.size += 1
        self.search.score(
            self.search.nodes.word(node, 0),
            self.search.nodes.word(node, 1),
            self.search.nodes.word(node, 2),
        )
        if self.search.home == ALL_CARDS:
            self.won = node
