"""The shapes that losing moves have. A player can learn to see each of them with no search.

A knot of any size proves a loss. The other shapes only warn of one, so the coach names them only
for a move that is proved to lose. `benchmarks/patterns.py` measures how well each one warns.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from faceup.coach.losses.knots import minimal_knot
from faceup.play import send_safe_home
from faceup.rules import (
    CELL,
    SUIT,
    Card,
    Column,
    Move,
    Position,
    Rules,
    home_places,
    legal_moves,
    piles,
    play,
    turn_of,
)


class Sighting(NamedTuple):
    pattern: str
    cards: tuple[Card, ...]
    """Those that make the shape, in the order of its sentence."""


class _Played:
    """A move, and the board once the safe cards have followed it."""

    def __init__(self, before: Position, move: Move) -> None:
        self.before, self.move, self.rules = before, move, before.variant
        self.after = send_safe_home(play(before, move))[0]
        self.tops = {column[-1] for column in self.after.columns if column}

    @cached_property
    def knot(self) -> tuple[Card, ...]:
        found = minimal_knot(self.after)
        return found.cards if found else ()

    @cached_property
    def covered(self) -> Column:
        """The column that the card was put on, if the card is still there."""
        place = self.move.place
        stays = isinstance(place, int) and self.move.card in self.after.columns[place]
        return self.before.columns[int(place)] if stays else ()

    def is_placeless(self, card: Card) -> bool:
        return self.tops.isdisjoint(self.rules.bases[card]) and not home_places(self.after, card)

    def left_waiting(self, place: Card) -> tuple[Card, ...]:
        """The place, and a card in the way that could have gone on it and now has no other."""
        for kind, cards in piles(self.after):
            for depth, card in list(enumerate(cards))[-_DEEPEST_WAITER:]:
                turn = turn_of(self.after, card)
                blocks = any(turn_of(self.after, under) < turn for under in cards[:depth])
                needs_it = card in self.rules.riders[place] and card != self.move.card
                if needs_it and (blocks or kind == "cell") and self.is_placeless(card):
                    return place, card
        return ()


_DEEPEST_WAITER = 2
"""A card that lies deeper needs no place yet."""


def _wrong_way(played: _Played) -> tuple[Card, ...]:
    card = played.move.card
    rises = {
        under: turn_of(played.after, under) - turn_of(played.after, card)
        for under in played.covered
        if SUIT[under] == SUIT[card]
    }
    lower = [under for under, rise in rises.items() if rise < 0]
    higher = [under for under, rise in rises.items() if rise > 0]
    return (card, lower[-1], higher[-1]) if lower and higher else ()


def _last_cell(played: _Played) -> tuple[Card, ...]:
    cells = played.after.cells
    if played.move.place != CELL or None in cells:
        return ()
    can_leave = any(move.card in cells for move in legal_moves(played.after, runs=False))
    return () if can_leave else tuple(filter(None, cells))


def _last_column(played: _Played) -> tuple[Card, ...]:
    card, place = played.move
    fills_one = isinstance(place, int) and not played.before.columns[place]
    is_last = fills_one and () not in played.after.columns
    return (card,) if is_last and played.is_placeless(card) else ()


def _home_too_soon(played: _Played) -> tuple[Card, ...]:
    return played.left_waiting(played.move.card) if played.move.goes_home else ()


def _stolen_place(played: _Played) -> tuple[Card, ...]:
    is_for_good = played.covered and played.is_placeless(played.move.card)
    return played.left_waiting(played.covered[-1]) if is_for_good else ()


def _knot_of(least: int, most: int) -> Callable[[_Played], tuple[Card, ...]]:
    return lambda played: played.knot if least <= len(played.knot) <= most else ()


class Pattern(NamedTuple):
    arises: Callable[[Rules], bool]
    """Can a game with these rules have it?"""
    cards: Callable[[_Played], tuple[Card, ...]]
    """The cards that make the shape, if the move has it."""


def _has_small_knots(rules: Rules) -> bool:
    """A larger one is needed to hold every column, or every cell."""
    return rules.fill != "any" and not rules.cells


def _builds(rules: Rules) -> bool:
    return rules.build != "none"


def _shares_places(rules: Rules) -> bool:
    return len(rules.riders["7H"]) > 1


PATTERNS = {
    "stranded": Pattern(_has_small_knots, _knot_of(1, 1)),
    "deadlock": Pattern(_has_small_knots, _knot_of(2, 2)),
    "wrong-way": Pattern(lambda rules: rules.kings and _builds(rules), _wrong_way),
    "last-cell": Pattern(lambda rules: rules.cells > 0, _last_cell),
    "last-column": Pattern(lambda rules: rules.fill != "none", _last_column),
    "home-too-soon": Pattern(
        lambda rules: _builds(rules) and not rules.in_suit and rules.foundations == "suit",
        _home_too_soon,
    ),
    "stolen-place": Pattern(_shares_places, _stolen_place),
    "knot": Pattern(lambda _: True, _knot_of(1, 52)),
}
"""A move that has several shapes is named for the first, which is the easiest to see."""


def patterns_in(rules: Rules) -> list[str]:
    return [name for name, pattern in PATTERNS.items() if pattern.arises(rules)]


def pattern_of(before: Position, move: Move) -> Sighting | None:
    played = _Played(before, move)
    for name in patterns_in(before.variant):
        if cards := PATTERNS[name].cards(played):
            return Sighting(name, cards)
    return None
