"""The positions and moves of any rules, for searches to build on.

A position is three sets of cards. It says what each card lies on, so it ignores the order of the
columns, of the cells and of the reserve:

    low high linked  the card
     0    0     0     lies where it started: out of sequence, or in the reserve   (fixed)
     1    0     0     lies at the bottom of a column
     0    1     0     is home
     1    1     0     is in a cell
     x    x     1     lies on a card that it may be put on                        (linked)

The two spare bits of a linked card are the suit of the card beneath it. Where columns are built in
suit, `high` is 0, and `low` says that the card beneath is the lower one.

Those three are the key, unless there is more to say: `hole`, the rank on top of a hole, or `down`,
the cards that lie on a lower one where columns are built both ways in any suit. See `pack`.
With `reserve_waits`, the third word's top bits name a card that must be built on next.
"""

from __future__ import annotations

import cython

from faceup.rules import ANY_COUNT, EITHER, Scope
from faceup.solver.kernels.numbered import NumberedPosition
from faceup.solver.kernels.weights import Weights

if not cython.compiled:
    from faceup.solver.kernels.bits import (
        ACES,
        ALL_CARDS,
        BOTTOM,
        CELL,
        CLUBS,
        HOME,
        KINGS,
        Word,
        bit,
        bit_count,
        carriers,
        lowest_bit,
        of_rank,
    )
    from faceup.solver.kernels.foundations import needed_either_way
    from faceup.solver.kernels.search import Search

_SUITS_BENEATH = {
    "any": (15, 15, 15, 15),
    "both-any": (15, 15, 15, 15),
    "alternate": (6, 9, 9, 6),
    "other": (14, 13, 11, 7),
    "suit": (1, 2, 4, 8),
    "both": (1, 2, 4, 8),
    "none": (0, 0, 0, 0),
}
"""By suit: the set of suits that it is built on."""


class TableauSearch(Search):
    """A subclass adds `rate`, and calls `begin` once it is ready to be scored.

    With `cuts=False`, no card is forced home and a column's bottom card moves like any other. Only
    the moves that do nothing but reorder the columns or the cells are then left out.
    """

    scope = Scope(
        columns=range(1, 19),
        cells=range(9),
        build=tuple(_SUITS_BENEATH),
        fill=("any", "kings", "none"),
        groups=("one", "run", "suit"),
        wrap=EITHER,
        kings=EITHER,
        cap=ANY_COUNT,
        reserve=ANY_COUNT,
        foundations=("suit", "hole", "whole"),
        any_base=EITHER,
    )

    def __init__(self, start: NumberedPosition, weights: Weights, cuts: bool = True) -> None:
        Search.__init__(self, start, weights)
        rules = start.rules
        if not cython.compiled:
            self.bases, self.supports, self.suits_beneath = [0] * 52, [0] * 832, [0] * 4
            self.lengths, self.powers = [0] * 64, [0] * 40
            self.digits = [0] * 243
        self.column_count, self.cell_count, self.cap = rules.columns, rules.cells, rules.cap
        self.in_suit, self.both_ways = rules.in_suit, rules.both_ways
        self.from_kings, self.by_whole_suits = rules.kings, rules.foundations == "whole"
        self.moves_runs, self.moves_suits = rules.groups == "run", rules.groups == "suit"
        self.wrapping = ACES if rules.wrap else 0
        self.fillers = {"any": ALL_CARDS, "kings": KINGS, "none": 0}[rules.fill]
        self.hole, self.down = start.hole, 0
        self.is_wide = rules.build == "both-any"
        self.is_packed = self.is_wide or self.hole != 0
        self.forces = cuts and rules.foundations == "suit"
        self.forces_all = self.in_suit and rules.groups == "one"
        self.bottoms_stay = cuts and rules.fill == "none" and not self.by_whole_suits

        self.reserve_waits, self.awaiting, self.ends_flips = False, 0, False

        card: cython.int
        link: cython.int
        self.reserve = 0
        for card in start.reserve:
            self.reserve |= bit(card)
        for link in range(4):
            self.suits_beneath[link] = _SUITS_BENEATH[rules.build][link]
        for card in range(52):
            self.bases[card] = self.bases_of(bit(card))
            self.supports[card * 16] = self.below[card]
            self.supports[card * 16 + 1] = BOTTOM
            self.supports[card * 16 + 2] = HOME
            self.supports[card * 16 + 3] = CELL
            for link in range(4):
                higher: cython.int = card + 4 - link * 8 if self.in_suit else (card & ~3) + 4 + link
                self.supports[card * 16 + 4 + link] = (higher + 52) % 52
                self.supports[card * 16 + 12 + link] = (higher + 44) % 52
        for card in range(40 if self.is_wide else 0):
            self.powers[card] = self.powers[card - 1] * 3 if card else 1
        self.digits[0] = 0
        for link in range(1, 243 if self.is_wide else 0):
            self.digits[link] = self.digits[link // 3] << 1 | (link % 3 > 0) | (link % 3 >> 1) << 5

    def higher(self, cards: Word) -> Word:
        """The cards of the same suits, one rank up."""
        return cards << 4 & ALL_CARDS | cards >> 48 & self.wrapping

    def lower(self, cards: Word) -> Word:
        return cards >> 4 | (cards & self.wrapping) << 48

    def beside(self, cards: Word) -> Word:
        """The cards of the same ranks, in the suits that these build with."""
        return (
            (cards & CLUBS) * self.suits_beneath[0]
            | (cards >> 1 & CLUBS) * self.suits_beneath[1]
            | (cards >> 2 & CLUBS) * self.suits_beneath[2]
            | (cards >> 3 & CLUBS) * self.suits_beneath[3]
        )

    def bases_of(self, cards: Word) -> Word:
        """All that any of these cards may be put on."""
        cards = self.beside(cards)
        return self.higher(cards) | (self.lower(cards) if self.both_ways else 0)

    def riders_of(self, cards: Word) -> Word:
        """All that may be put on any of these cards."""
        cards = self.beside(cards)
        return self.lower(cards) | (self.higher(cards) if self.both_ways else 0)

    def link_to(self, card: cython.int, onto: cython.int) -> cython.int:
        """The two spare bits of a card that is put on another. It also sets `down`."""
        if not self.both_ways:
            return 0 if self.in_suit else onto & 3
        is_down: cython.int = (onto >> 2) != ((card >> 2) + 1) % 13
        if self.in_suit:
            return is_down
        self.down = self.down & ~bit(card) | bit(card) * is_down
        return onto & 3

    def begin(self, start: NumberedPosition) -> None:
        """Store the first position, with its forced cards sent home."""
        low: Word = 0
        high: Word = start.home
        linked: Word = 0
        card: cython.int
        for card in start.cells:
            low |= bit(card)
            high |= bit(card)
        for column in start.columns:
            for card in column:
                below: cython.int = self.below[card]
                if below == BOTTOM:
                    low |= bit(card)
                elif self.bases[card] >> below & 1:
                    link: cython.int = self.link_to(card, below)
                    linked |= bit(card)
                    low |= bit(card) * (link & 1)
                    high |= bit(card) * (link >> 1)
        free: Word = self.free_cards(low, high, linked)
        self.settle(low, high, linked, free, self.forced(start.home), 0)
        self.admit(0)

    def pack(self, low: Word, high: Word, linked: Word, move: cython.int) -> cython.void:
        """Offer a position with its `hole` and `down`.

        Unlinked, linked and down are then a card's digit in base 3. The third word holds 40 digits,
        and the rest go with `hole` in the top bits of the other two, which leaves one bit spare.
        """
        extra: Word = self.hole
        rest: Word = linked if self.is_wide else 0
        linked ^= rest
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if card < 40:
                linked += self.powers[card] << (self.down >> card & 1)
            else:
                extra += 14 * self.powers[card - 40] << (self.down >> card & 1)
        self.offer(low | extra >> 12 << 52, high | (extra & 4095) << 52, linked, move)

    def unpack(self, a: Word, b: Word, c: Word) -> Word:
        """Set `hole` and `down` from a packed key, and give the linked cards."""
        extra: Word = (a >> 52 & 2047) << 12 | b >> 52
        self.hole = extra % 14
        if not self.is_wide:
            return c
        linked: Word = 0
        down: Word = 0
        card: cython.int
        for card in range(0, 52, 5):
            if card == 40:
                c = extra // 14
            digits: Word = self.digits[c % 243]
            c //= 243
            linked |= (digits & 31) << card
            down |= (digits >> 5) << card
        self.down = down
        return linked

    def score(self, a: Word, b: Word, c: Word) -> cython.int:
        return self.rate(
            a & ALL_CARDS, b & ALL_CARDS, self.unpack(a, b, c) if self.is_packed else c & ALL_CARDS
        )

    def rate(self, low: Word, high: Word, linked: Word) -> cython.int:
        """`score`, of the position that has just been unpacked."""
        return 0

    def free_cards(self, low: Word, high: Word, linked: Word) -> Word:
        """The cards on top of the columns, and those in the cells and the reserve."""
        covered: Word = self.covered_by(~(low | high | linked))
        if self.in_suit:
            covered |= self.higher(linked & ~low) | self.lower(linked & low)
        else:
            covered |= self.higher(self.suits_under(low, high, linked & ~self.down))
            if self.is_wide:
                covered |= self.lower(self.suits_under(low, high, linked & self.down))
        return ALL_CARDS & ~(high & ~low & ~linked) & ~covered

    def suits_under(self, low: Word, high: Word, cards: Word) -> Word:
        """For each of these linked cards, the one of its rank with the suit that it lies on."""
        return (
            carriers(cards & ~low & ~high, 0)
            | carriers(cards & low & ~high, 1)
            | carriers(cards & ~low & high, 2)
            | carriers(cards & low & high, 3)
        ) >> 4

    def aside(self, low: Word, high: Word, linked: Word) -> Word:
        """The cards in the cells and the reserve."""
        return (low & high | self.reserve & ~(low | high)) & ~linked

    def suited(self, low: Word, high: Word, linked: Word) -> Word:
        """The linked cards that lie on their own suit."""
        return linked if self.in_suit else linked & ~(low ^ CLUBS * 10 | high ^ CLUBS * 12)

    def carried(self, low: Word, high: Word, linked: Word) -> Word:
        """The cards that can move along with the one beneath."""
        if self.moves_suits:
            return self.suited(low, high, linked)
        return linked if self.moves_runs else 0

    def beneath(self, low: Word, high: Word, linked: Word, card: cython.int) -> cython.int:
        """What a card lies on: a card, `BOTTOM`, `CELL` (or the reserve) or `HOME`."""
        state: cython.int = (low >> card & 1) + (high >> card & 1) * 2 + (linked >> card & 1) * 4
        return self.supports[card * 16 + state + ((self.down & linked) >> card & 1) * 8]

    def needed(self, home: Word) -> Word:
        """The single cards that the foundations wait for."""
        if self.hole:
            return (of_rank(self.hole % 13) | of_rank((self.hole + 11) % 13)) & ~home
        return 0 if self.by_whole_suits else needed_either_way(home, self.from_kings)

    def whole_suits(self, low: Word, high: Word, linked: Word, free: Word) -> Word:
        """The cards of each suit that can go home all at once."""
        rising: Word = self.suited(low, high, linked) & ~(low if self.in_suit else self.down)
        suits: Word = 0
        aces: Word = free & ACES if self.by_whole_suits else 0
        while aces:
            suit: Word = CLUBS << lowest_bit(aces)
            aces &= aces - 1
            if not suit & ~KINGS & ~rising:
                suits |= suit
        return suits

    def forced(self, home: Word) -> Word:
        """The needed cards that go home as soon as they are free."""
        if not self.forces:
            return 0
        safe: Word = needed_either_way(home, self.from_kings)
        if self.forces_all:
            return safe if self.from_kings else safe & ~self.wrapping
        useful: Word = safe
        while useful:
            useful = safe & self.bases_of(ALL_CARDS & ~home & ~safe)
            safe ^= useful
        return safe

    def settle(
        self, low: Word, high: Word, linked: Word, free: Word, forced: Word, move: cython.int
    ) -> cython.void:
        """Send the forced cards home, then offer the position."""
        while free & forced:
            card: cython.int = lowest_bit(free & forced)
            free |= bit(self.beneath(low, high, linked, card))
            low &= ~bit(card)
            high |= bit(card)
            linked &= ~bit(card)
            forced = self.forced(high & ~low & ~linked)
        if self.is_packed:
            self.pack(low, high, linked, move)
        else:
            self.offer(low, high, linked | self.awaiting << 52, move)

    def find_places(self, low: Word, high: Word, linked: Word, free: Word) -> cython.void:
        """Get `places` ready for this position."""
        self.tops = free & ~self.aside(low, high, linked)
        self.to_cell = self.tops if bit_count(low & high & ~linked) < self.cell_count else 0
        self.to_bottom = self.fillers if bit_count(self.tops) < self.column_count else 0
        rest: Word = self.tops if self.cap else 0
        while rest:
            top: cython.int = lowest_bit(rest)
            rest &= rest - 1
            card: cython.int = top
            self.lengths[top] = 0
            while card < 52:
                self.lengths[top] += 1
                card = self.beneath(low, high, linked, card)

    def places(self, card: cython.int, top: cython.int, size: cython.int) -> Word:
        """Where so many cards, from `card` up to `top`, may go: on cards, `BOTTOM` and `CELL`."""
        places: Word = self.tops & self.bases[card] & ~bit(top)
        places |= (self.to_bottom >> card & 1) << BOTTOM
        rest: Word = places if self.cap else 0
        while rest:
            if self.lengths[lowest_bit(rest)] + size > self.cap:
                places ^= bit(lowest_bit(rest))
            rest &= rest - 1
        return places | (self.to_cell >> card & 1) << CELL

    def idle(self, low: Word, high: Word, linked: Word, free: Word, carried: Word) -> Word:
        """The cards of the reserve that no card from elsewhere could be built on in turn."""
        idle: Word = self.reserve & ~(low | high | linked)
        riders: Word = free & ~idle
        rest: Word = riders & carried
        while rest:
            under: Word = bit(self.beneath(low, high, linked, lowest_bit(rest)))
            rest = rest & rest - 1 | under & carried
            riders |= under
        while riders:
            riders = idle & self.bases_of(riders)
            idle ^= riders
        return idle

    def expand(self, a: Word, b: Word, c: Word) -> cython.void:
        linked: Word = self.unpack(a, b, c) if self.is_packed else c & ALL_CARDS
        low: Word = a & ALL_CARDS
        high: Word = b & ALL_CARDS
        home: Word = high & ~low & ~linked
        bottoms: Word = low & ~high & ~linked
        free: Word = self.free_cards(low, high, linked)
        needed: Word = self.needed(home)
        forced: Word = self.forced(home)
        carried: Word = self.carried(low, high, linked)
        # Where an emptied column stays empty, nothing is gained by moving its bottom card.
        staying: Word = bottoms if self.bottoms_stay else 0
        hole: cython.int = self.hole
        self.find_places(low, high, linked, free)
        self.to_bottom &= ~bottoms
        if self.reserve_waits:
            staying |= self.idle(low, high, linked, free, carried)
            if c >> 52:
                self.tops, self.to_bottom, self.to_cell, needed = bit((c >> 52) - 1), 0, 0, 0

        rest: Word = free & linked & low & (free & linked & ~low) >> 4 if self.ends_flips else 0
        rest = bit(lowest_bit(rest)) * 17 if rest else free
        while rest:
            top: cython.int = lowest_bit(rest)
            rest &= rest - 1
            card: cython.int = top
            size: cython.int = 1
            while True:
                places: Word = 0 if staying >> card & 1 else self.places(card, top, size)
                if places:
                    self.move(low, high, linked, free, forced, card, places)
                if not carried >> card & 1:
                    break
                card = self.beneath(low, high, linked, card)
                size += 1
            this: Word = bit(top)
            if needed & this:
                shown: Word = free | bit(self.beneath(low, high, linked, top))
                then: Word = self.forced(home | this)
                self.hole = (top >> 2) + 1 if hole else 0
                self.settle(low & ~this, high | this, linked & ~this, shown, then, top * 64 + HOME)
                self.hole = hole
        rest = self.whole_suits(low, high, linked, free) & KINGS if self.by_whole_suits else 0
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            this = CLUBS << (card & 3)
            self.settle(low & ~this, high | this, linked & ~this, 0, 0, card * 64 + HOME)

    def move(
        self,
        low: Word,
        high: Word,
        linked: Word,
        free: Word,
        forced: Word,
        card: cython.int,
        places: Word,
    ) -> cython.void:
        """Offer a card's move to each of these places. What lies on it keeps its links."""
        this: Word = bit(card)
        down: Word = self.down
        shown: Word = free | bit(self.beneath(low, high, linked, card))
        move: cython.int = card * 64
        if self.reserve_waits and this & self.reserve & ~(low | high | linked):
            self.awaiting = card + 1
        if places >> CELL & 1:
            self.settle(low | this, high | this, linked & ~this, shown, forced, move + CELL)
        if places >> BOTTOM & 1:
            self.settle(low | this, high & ~this, linked & ~this, shown, forced, move + BOTTOM)
        places &= ALL_CARDS
        while places:
            onto: cython.int = lowest_bit(places)
            places &= places - 1
            link: cython.int = self.link_to(card, onto)
            self.settle(
                low & ~this | this * (link & 1),
                high & ~this | this * (link >> 1),
                linked | this,
                shown & ~bit(onto),
                forced,
                move + onto,
            )
        self.down, self.awaiting = down, 0
