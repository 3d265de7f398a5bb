"""A relaxed search from the win backwards, for short columns that are built both ways in any suit.

As in `blind`, a card that has moved keeps only its rank, so only a loss here proves anything. A
column is seven bits: 16 * its unmoved cards, and a 1 followed by a bit for each card on those,
which is set if that card is the higher. Two words hold the columns, and the third the cards home.
"""

from __future__ import annotations

import cython

from faceup.rules import Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, Word, bit, bit_count, bit_length, lowest_bit
    from faceup.solver.kernels.search import Search


@cython.final
@cython.cclass
class BlindBackwardSearch(Search):
    scope = Scope(columns=range(1, 19), build=["both-any"], fill=["none"], cap=range(1, 5))

    cap: cython.int
    at_start: Word
    bottoms: Word
    dealt: cython.int[144]
    """By 8 * column + height: the card, or -1."""
    codes: cython.int[18]

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        Search.__init__(self, start, Weights(family=4))
        self.cap, self.at_start = start.rules.cap, start.home
        columns = [*start.columns, *[[]] * 18][:18]
        self.dealt = [card for column in columns for card in [*column, *[-1] * 8][:8]]
        self.codes = [1] * 18
        self.bottoms = sum([1 << column[0] for column in columns if column])
        self.overflowed = max(map(len, columns)) > 7  # and so it proves nothing
        if not self.overflowed:
            self.pack(ALL_CARDS)
            self.admit(0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def pack(self, home: Word) -> cython.void:
        a: Word = 0
        b: Word = 0
        index: cython.int
        for index in range(9):
            a, b = a << 7 | self.codes[index], b << 7 | self.codes[9 + index]
        self.offer(a, b, home, 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        tops = cython.declare(cython.int[18])
        index: cython.int
        for index in range(18):
            code: cython.int = (a if index < 9 else b) >> 56 - index % 9 * 7 & 127
            self.codes[index], tops[index] = code, -9
            if code >> 4:
                steps: cython.int = 2 * bit_count(code & 15) - bit_length(code & 15) - 1
                tops[index] = (self.dealt[index * 8 + (code >> 4) - 1] >> 2) + steps
        rest: Word = c & ~(c >> 4) & ~self.at_start
        bottom: Word = rest & self.bottoms
        if bottom:  # one more column can do no harm
            rest = bit(lowest_bit(bottom))
        source: cython.int
        for source in range(18 if bottom else 0, 22):
            card: cython.int = -1
            if source < 18 and self.codes[source] & 15 > 1:
                rank: cython.int = tops[source]
                before: cython.int = self.codes[source]
                self.codes[source] = before & 112 | (before & 15) >> 1
            elif source >= 18 and rest:
                card, rest = lowest_bit(rest), rest & rest - 1
                rank = card >> 2
            else:
                continue
            home: Word = c if card < 0 else c ^ bit(card)
            stays: cython.bint = card >= 0 and self.height[card] == 0  # a bottom card never moves
            for index in range(18):
                code = self.codes[index]
                awaited: cython.int = self.dealt[index * 8 + (code >> 4)]
                if index == source:
                    continue
                if (
                    code & 15 == 1
                    and awaited >= 0
                    and awaited >> 2 == rank
                    and (awaited == card or (card < 0 and not c >> awaited & 1))
                ):
                    self.codes[index] = code + 16
                    self.pack(home)
                has_room: cython.bint = (code >> 4) + bit_length(code & 15) <= self.cap
                if has_room and not stays and (tops[index] == rank + 1 or tops[index] == rank - 1):
                    self.codes[index] = code & 112 | (code & 15) << 1 | (rank > tops[index])
                    self.pack(home)
                self.codes[index] = code
            if card < 0:
                self.codes[source] = before

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        """It gives up, as if it had won, once all the start's cards are in play."""
        self.home = c >> 1 if c != self.at_start else ALL_CARDS
        return 4 * bit_count(c)
