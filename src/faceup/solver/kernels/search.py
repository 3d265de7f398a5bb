"""Best-first search in slices, for any game. A kernel adds its moves and its score."""

from __future__ import annotations

import cython

from faceup.rules import Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ALL_CARDS,
        BOTTOM,
        CELL,
        HOME,
        MOST_CHILDREN,
        Word,
        bit,
        bit_count,
        scramble,
    )
    from faceup.solver.kernels.nodes import Nodes


class Search:
    """A position is a key of three words.

    A move is 64 * card + place, where the place is a card, `BOTTOM` (an empty column), `CELL` or
    `HOME`.
    """

    scope = Scope()
    """The rules that a kernel implements. It can't be made for any other."""

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        self.scope.require(start.rules)
        self.nodes = Nodes()
        self.exhausted = self.stalled = self.overflowed = False
        self.winner = 0
        self.best = 0
        self.best_score = 1 << 30
        self.family_weight, self.likeness_weight = weights.family, weights.likeness
        self.fixed_weight, self.straying_weight = weights.fixed, weights.straying
        self.home = self.fixed = self.likeness = 0
        self.offered = 0
        if not cython.compiled:
            self.below, self.height, self.under = [0] * 52, [0] * 64, [0] * 52
            self.covers, self.waypoints = [0] * 208, [0] * 53
            self.keys, self.spots, self.moves = [0] * 768, [0] * 256, [0] * 256

        card: cython.int
        below: cython.int
        suits: cython.int
        for card in start.cells:
            self.below[card] = BOTTOM
        for card in start.reserve:
            self.below[card] = CELL
        for column in start.columns:
            below = BOTTOM
            for card in column:
                self.below[card] = below
                if below != BOTTOM:
                    self.height[card] = self.height[below] + 1
                    self.under[card] = self.under[below] | bit(below)
                    for suits in range(16):
                        if suits >> (card & 3) & 1:
                            self.covers[(card >> 2) * 16 + suits] |= bit(below)
                below = card

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        """Offer every position that one move, and the forced moves after it, lead to."""

    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        """How far a position seems from a win. Also sets `home`, `fixed` and `likeness`."""
        return 0

    def offer(self, a: Word, b: Word, c: Word, move: cython.int) -> cython.void:
        child: cython.int = self.offered
        if child == MOST_CHILDREN:
            self.overflowed = True
            return
        self.keys[child * 3] = a
        self.keys[child * 3 + 1] = b
        self.keys[child * 3 + 2] = c
        self.moves[child] = move
        self.spots[child] = self.nodes.locate(a, b, c)
        self.offered = child + 1

    def covered_by(self, fixed: Word) -> Word:
        """The cards that the given ones lay on at the start."""
        covered: Word = 0
        rank: cython.int
        for rank in range(13):
            covered |= self.covers[rank * 16 + (fixed >> rank * 4 & 15)]
        return covered

    def expand_node(self, node: cython.int) -> cython.void:
        self.offered = 0
        self.expand(self.nodes.word(node, 0), self.nodes.word(node, 1), self.nodes.word(node, 2))

    def admit(self, parent: cython.int) -> cython.void:
        """Store and queue those of the offered positions that are new."""
        child: cython.int
        for child in range(self.offered):
            a: Word = self.keys[child * 3]
            b: Word = self.keys[child * 3 + 1]
            c: Word = self.keys[child * 3 + 2]
            node: cython.int = self.nodes.add(a, b, c, self.spots[child], parent)
            if not node:
                continue
            score: cython.int = self.score(a, b, c)
            if self.home == ALL_CARDS:
                self.winner = node
                return
            if score < self.best_score and parent:
                self.best_score = score
                self.best = node
            self.nodes.push(node, score + self.penalty())

    def penalty(self) -> cython.int:
        """What to add to the last score for being like other positions, or off the guide's line."""
        family: Word = scramble(self.home) ^ self.fixed
        penalty: cython.int = self.family_weight * self.nodes.tally(family)
        if self.likeness_weight:
            penalty += self.likeness_weight * self.nodes.tally(self.likeness)
        if self.waypoints[bit_count(self.fixed)] != self.fixed:
            penalty += self.straying_weight
        return penalty + self.fixed_weight * bit_count(self.fixed)

    def follow(self, waypoints: list[int]) -> None:
        """Prefer a line's order of freeing cards, given the fixed cards in each of its steps."""
        for fixed in waypoints:
            self.waypoints[bit_count(fixed)] = fixed

    def is_full(self) -> bool:
        """Must `nodes` grow before the search can go on?"""
        return self.nodes.count >= self.nodes.room

    def run(self, work: cython.int) -> None:
        """Go on until about `work` more positions are stored or expanded, or `nodes` is full."""
        limit: cython.int = min(self.nodes.count + work, self.nodes.room)
        node: cython.int
        with cython.nogil:
            while work > 0 and self.nodes.count < limit and not self.winner:
                node = self.nodes.pop()
                if not node:
                    self.exhausted, self.stalled = not self.overflowed, self.overflowed
                    break
                self.expand_node(node)
                self.admit(node)
                work -= 1

    def path_to(self, node: cython.int) -> list[tuple[int, int, int]]:
        """The edges that lead to a node: each one's card, its place, and the cards then at home.

        The first edge only sends forced cards home, and has -1 for its card.
        """
        if not node:
            return []
        edges: list[tuple[int, int, int]] = []
        while self.nodes.parent(node):
            spot: Word = self.nodes.spot_of(node)
            node = self.nodes.parent(node)
            self.expand_node(node)
            found: cython.int = -1
            child: cython.int
            for child in range(self.offered):
                # A card that is forced home after its move could have gone straight there.
                if self.spots[child] == spot and (found < 0 or self.moves[found] & 63 != HOME):
                    found = child
            self.spell(found, edges)
        self.score(self.nodes.word(node, 0), self.nodes.word(node, 1), self.nodes.word(node, 2))
        return [(-1, 63, self.home), *edges[::-1]]

    def spell(self, child: cython.int, edges: list) -> cython.void:  # type: ignore[type-arg]
        """Add the edges of an offered move, last first."""
        self.score(self.keys[child * 3], self.keys[child * 3 + 1], self.keys[child * 3 + 2])
        edges.append((self.moves[child] >> 6, self.moves[child] & 63, self.home))
