"""A lower bound on the moves that a win needs, not counting those to a foundation.

A card that goes straight home from where it lies holds up every card under it, and so every higher
card of their suits: those are *waiting* for it. A card that waits for itself is a *blocker*, and
must move aside. Two cards that wait for each other are *rivals*, and one of them must. A card that
could ride on a group's move is not counted.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, EITHER, Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, CLUBS, Word, bit, bit_count, lowest_bit
    from faceup.solver.kernels.tableau import TableauSearch


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def from_here_up(card: cython.int) -> Word:
    """The card, and the higher ones of its suit."""
    return (CLUBS & ALL_CARDS >> card) << card


class BoundSearch(TableauSearch):
    """Its score is the bound. A subclass does the searching."""

    scope = Scope(
        columns=range(1, 19),
        cells=range(9),
        build=("any", "alternate", "suit", "both", "other", "both-any", "none"),
        fill=("any", "kings", "none"),
        groups=("one", "run", "suit"),
        wrap=EITHER,
        kings=EITHER,
        cap=ANY_COUNT,
        reserve=ANY_COUNT,
        foundations=("suit", "hole", "whole"),
        any_base=EITHER,
    )

    def __init__(self, start: NumberedPosition, weights: Weights) -> None:
        TableauSearch.__init__(self, start, weights)
        if not cython.compiled:
            self.dealt_waiting, self.waiting = [0] * 52, [0] * 52
            self.dealt_rivals, self.rivals = [0] * 52, [0] * 52
        self.dealt_blockers = 0
        card: cython.int
        other: cython.int
        for column in start.columns:
            waiting: Word = 0
            for card in column:
                self.dealt_waiting[card] = waiting
                self.dealt_blockers |= waiting & bit(card)
                waiting |= from_here_up(card)
        for card in range(52):
            for other in range(52):
                if self.dealt_waiting[card] >> other & self.dealt_waiting[other] >> card & 1:
                    self.dealt_rivals[card] |= bit(other)

    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        self.home = high & ~low & ~linked
        if self.hole:
            return 0
        if self.by_whole_suits:  # each card below a King must come to lie on its own suit
            return bit_count(ALL_CARDS >> 4 & ~self.home & ~self.suited(low, high, linked))
        if self.from_kings:
            return self.two_way_bound(low, high, linked)
        tops: Word = self.free_cards(low, high, linked) & ~self.aside(low, high, linked)
        unmoved: Word = 0
        in_runs: Word = 0
        blockers: Word = 0
        run = cython.declare(cython.int[52])
        while tops:
            card: cython.int = lowest_bit(tops)
            tops &= tops - 1
            length: cython.int = 0
            while linked >> card & 1:
                run[length] = card
                length += 1
                card = self.beneath(low, high, linked, card)
            waiting: Word = from_here_up(card)
            if not low >> card & 1:
                unmoved |= self.under[card] | bit(card)
                waiting |= self.dealt_waiting[card]
            while length:
                length -= 1
                card = run[length]
                self.waiting[card] = waiting
                in_runs |= bit(card)
                blockers |= waiting & bit(card)
                waiting |= from_here_up(card)
        blockers |= unmoved & self.dealt_blockers
        counted: Word = ~self.carried(low, high, linked)
        rest: Word = counted & ~blockers
        return bit_count(blockers & counted) + self.deadlocks(unmoved & rest, in_runs & rest)

    def deadlocks(self, unmoved: Word, in_runs: Word) -> cython.int:
        """The fewest of these cards that must move aside, so that no rivals are left."""
        card: cython.int
        other: cython.int
        others: Word
        tangled: Word = 0
        rest: Word = unmoved
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            self.waiting[card] = self.dealt_waiting[card]
            self.rivals[card] = self.dealt_rivals[card] & unmoved
            tangled |= self.rivals[card]
        seen: Word = unmoved
        rest = in_runs
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            self.rivals[card] = 0
            others = self.waiting[card] & seen
            while others:
                other = lowest_bit(others)
                others &= others - 1
                if self.waiting[other] >> card & 1:
                    self.rivals[card] |= bit(other)
                    self.rivals[other] |= bit(card)
                    tangled |= bit(card) | bit(other)
            seen |= bit(card)
        return self.cover(tangled)

    def cover(self, cards: Word) -> cython.int:
        """The fewest of these cards that include one of each pair of rivals."""
        count: cython.int = 0
        card: cython.int
        while cards:
            busiest: cython.int = 0
            most: cython.int = 0
            before: Word = cards
            rest: Word = cards
            while rest:
                card = lowest_bit(rest)
                rivals: Word = self.rivals[card] & cards
                if not rivals & rivals - 1:
                    # With one rival at most, it is never worse to take the rival.
                    count += rivals != 0
                    cards &= ~(rivals | bit(card))
                elif bit_count(rivals) > most:
                    busiest, most = card, bit_count(rivals)
                rest &= (rest - 1) & cards
            if cards == before:
                cards &= ~bit(busiest)
                return count + min(
                    1 + self.cover(cards), most + self.cover(cards & ~self.rivals[busiest])
                )
        return count

    def two_way_bound(self, low: Word, high: Word, linked: Word) -> cython.int:
        """The blockers where a suit has two foundations, which meet wherever that costs least.

        A card for the Ace's is blocked by a lower one under it, and one for the King's by a higher.
        """
        tops: Word = self.free_cards(low, high, linked) & ~self.aside(low, high, linked)
        over_lower: Word = 0
        over_higher: Word = 0
        card: cython.int
        while tops:
            card = lowest_bit(tops)
            tops &= tops - 1
            above: Word = 0
            while card < 52:
                over_lower |= above & from_here_up(card)
                over_higher |= above & CLUBS << (card & 3) & bit(card) - 1
                above |= bit(card)
                card = self.beneath(low, high, linked, card)
        over_lower &= ~self.carried(low, high, linked)
        over_higher &= ~self.carried(low, high, linked)
        bound: cython.int = 0
        suit: cython.int
        for suit in range(4):
            moves: cython.int = bit_count(over_higher & CLUBS << suit)
            fewest: cython.int = moves
            rest: Word = (over_lower ^ over_higher) & CLUBS << suit
            while rest:
                moves += 1 if over_lower >> lowest_bit(rest) & 1 else -1
                fewest = min(fewest, moves)
                rest &= rest - 1
            bound += fewest
        return bound
