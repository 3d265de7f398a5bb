"""Find a knot: cards of which none can be the first to move. It proves a loss with no search.

Until a card of the knot moves, each card under it is *pinned*: it stays there, and stays covered.
So the knot holds if none of its cards can go home, onto a card, to an empty column or to a cell
while that is so. `docs/explanations.md` has the argument for each rule.

A set of cards is a number with a bit for each. A knot needs only its top card in each pile, so it
is kept as its *depths*: how many cards of each pile are in it or under it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from faceup.checker import BIT
from faceup.rules import (
    ANY_COUNT,
    DECK,
    EITHER,
    KING,
    RANK,
    SUIT,
    Card,
    Column,
    Position,
    Scope,
    fills,
    is_next_to,
    piles,
    run_length,
    turned,
    variant_named,
)

KNOTS = Scope(
    columns=ANY_COUNT,
    cells=ANY_COUNT,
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


class Wait(NamedTuple):
    """Why a card of a knot can't be the first to move."""

    card: Card
    home_after: tuple[Card, ...]
    """One of these must go home before it can. Each is in the knot or pinned."""
    places: tuple[Card, ...]
    """The cards in play that it could be put on. The knot lets none of them take a card."""
    in_a_run: bool
    """A card under it could carry it along, so that card's places are among them."""


class Knot(NamedTuple):
    waits: tuple[Wait, ...]
    pinned: tuple[Card, ...]
    holds_columns: bool
    """A card of it could go to an empty column, but it has a card in every column."""
    holds_cells: bool

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(wait.card for wait in self.waits)


def has_knot(position: Position) -> bool:
    return position.variant in KNOTS and any(_Layout(position).largest())


def minimal_knot(position: Position) -> Knot | None:
    """Find a knot from which no card can be left out: the smallest that several tries give."""
    if position.variant not in KNOTS:
        return None
    layout = _Layout(position)
    largest = layout.largest()
    held = [pile for pile, depth in enumerate(largest) if depth]
    if not held:
        return None
    # The pile that is tried last tends to stay, so each has a turn at that.
    orders = [order[at:] + order[:at] for order in (held, held[::-1]) for at in range(len(held))]
    shrunk = (layout.shrunk(largest, order) for order in orders)
    return layout.knot(min(shrunk, key=lambda depths: sum(map(bool, depths))))


class _Layout:
    def __init__(self, position: Position) -> None:
        self.position, self.rules = position, position.variant
        self.piles = [pile.cards for pile in piles(position)]
        self.under = [[0, *accumulate(map(BIT.__getitem__, pile))] for pile in self.piles]
        """For each pile and depth, so many of its lowest cards."""
        self.in_play = sum(under[-1] for under in self.under)
        self.bases, self.before = _neighbours(position.game, position.base)
        self._without: dict[tuple[tuple[int, ...], int], tuple[int, ...]] = {}

    def largest(self) -> tuple[int, ...]:
        return self.tightened([len(pile) for pile in self.piles])

    def tightened(self, depths: list[int]) -> tuple[int, ...]:
        """Drop the cards that might move first, until none might."""
        columns, cells = self.rules.columns, self.rules.cells
        dropped = True
        while dropped:
            dropped = False
            stuck, closed = self.stuck_and_closed(depths)
            open_places = self.in_play & ~closed
            column_may_empty = not all(depths[:columns])
            if not all(depths[columns : columns + cells]) and any(depths[:columns]):
                depths[:columns], dropped = [0] * columns, True
            for pile, depth in enumerate(depths):
                while depth and self.might_move(pile, depth, stuck, open_places, column_may_empty):
                    depths[pile] = depth = depth - 1
                    dropped = True
        return tuple(depths)

    def shrunk(self, depths: tuple[int, ...], order: Iterable[int]) -> tuple[int, ...]:
        """Leave out each pile in turn, if a knot is left without it."""
        for pile in order:
            if depths[pile]:
                if (depths, pile) not in self._without:
                    rest = [*depths[:pile], 0, *depths[pile + 1 :]]
                    self._without[depths, pile] = self.tightened(rest)
                if any(smaller := self._without[depths, pile]):
                    depths = smaller
        return depths

    def stuck_and_closed(self, depths: Sequence[int]) -> tuple[int, int]:
        """The cards that can't move, and those of them that can't be built on either."""
        stuck = closed = 0
        for pile, depth in enumerate(depths):
            if depth:
                takes_no_card = pile >= self.rules.columns or 0 < self.rules.cap <= depth
                stuck |= self.under[pile][depth]
                closed |= self.under[pile][depth - 1 + takes_no_card]
        return stuck, closed

    def might_move(
        self, pile: int, depth: int, stuck: int, open_places: int, column_may_empty: bool
    ) -> bool:
        cards = self.piles[pile][:depth]
        for head in self.carriers(cards):
            if self.bases[head] & open_places or (column_may_empty and fills(self.position, head)):
                return True
        return self.might_go_home(pile, cards, stuck)

    def carriers(self, cards: Column) -> Column:
        """The last of these cards, and those under it that would take it along."""
        return cards[-1:] if self.rules.groups == "one" else cards[-run_length(self.rules, cards) :]

    def might_go_home(self, pile: int, cards: Column, stuck: int) -> bool:
        card, hole = cards[-1], self.position.hole
        if hole:
            return is_next_to(card, hole) or bool(self.before[card][0] & self.in_play & ~stuck)
        if self.rules.foundations == "whole":
            from_the_king = DECK[SUIT[card] :: 4][RANK[card] - 1 :][::-1]
            elsewhere = stuck & ~self.under[pile][-1]
            is_in_place = cards[-len(from_the_king) :] == from_the_king
            return is_in_place and not self.before[card][0] & elsewhere
        lower, higher = self.before[card]
        return not lower & stuck or (self.rules.kings and not higher & stuck)

    def knot(self, depths: Sequence[int]) -> Knot:
        stuck = self.stuck_and_closed(depths)[0]
        held = [(at, self.piles[at][:depth]) for at, depth in enumerate(depths) if depth]
        heads = [head for _, cards in held for head in self.carriers(cards)]
        return Knot(
            waits=tuple(self.wait(cards, stuck) for _, cards in held),
            pinned=tuple(card for _, cards in held for card in cards[:-1]),
            holds_columns=any(fills(self.position, head) for head in heads),
            holds_cells=bool(self.rules.cells) and held[0][0] < self.rules.columns,
        )

    def wait(self, cards: Column, stuck: int) -> Wait:
        card, carriers = cards[-1], self.carriers(cards)
        bases = {base for head in carriers for base in self.rules.bases[head]}
        places = _cards_in(_set_of(bases) & self.in_play)
        if self.rules.foundations == "suit":
            ways = (-1, 1) if self.rules.kings else (-1,)
            outwards = ((turned(card, way * step) for step in range(1, KING)) for way in ways)
            after = tuple(next(each for each in way if BIT[each] & stuck) for way in outwards)
        else:
            after = _cards_in(self.before[card][0] & stuck) if self.position.hole else ()
        return Wait(card, after, places, len(carriers) > 1)


@lru_cache(maxsize=64)
def _neighbours(game: str, base: int) -> tuple[dict[Card, int], dict[Card, tuple[int, int]]]:
    """For each card: those that it goes on, and those that come before it on each foundation."""
    rules = variant_named(game)
    bases = {card: _set_of(rules.bases[card]) for card in DECK}
    if rules.foundations == "hole":
        beside = {card: [each for each in DECK if is_next_to(each, card)] for card in DECK}
        return bases, {card: (_set_of(beside[card]), 0) for card in DECK}
    suits = [[turned(card, base - 1) for card in DECK[suit::4]] for suit in range(4)]
    return bases, {
        card: (_set_of(suit[:turn]), _set_of(suit[turn + 1 :]))
        for suit in suits
        for turn, card in enumerate(suit)
    }


def _set_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def _cards_in(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if BIT[card] & cards)
