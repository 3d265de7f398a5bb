"""Pick, from the facts of a lost position, the trapped card that is easiest to see."""

from typing import NamedTuple

from faceup.rules import (
    ANY_COUNT,
    DECK,
    EITHER,
    KING,
    SUIT,
    Card,
    Position,
    Scope,
    cards_in_play,
    turn_of,
)
from faceup.solver import Reach

TRAPS = Scope(
    columns=ANY_COUNT,
    cells=ANY_COUNT,
    build=("any", "alternate", "suit", "both"),
    fill=("any", "kings", "none"),
    kings=EITHER,
)
"""The sentences say that a card stays for lack of a place. Other rules have other causes."""


class Trap(NamedTuple):
    card: Card
    """It never comes free, because it is under..."""
    pin: Card
    """...a card that never moves."""
    places: tuple[Card, ...]
    """The cards in play that the pin may be put on."""


def plainest_trap(position: Position, facts: Reach) -> Trap | None:
    """Prefer a card that is needed soon, close under its pin and near the top of its column."""
    variant, in_play = position.variant, set(cards_in_play(position))
    if variant not in TRAPS:
        return None
    awaited = set(first_never_home(position, facts))
    obscurity: dict[Trap, float] = {}
    for column in position.columns:
        heights = [height for height, card in enumerate(column) if card in facts.never_move]
        if not heights:
            continue
        height = heights[-1]  # of a lower pin, all that can be said is that it is trapped itself
        pin = column[height]
        places = tuple(card for card in variant.bases[pin] if card in in_play)
        of_pin = (len(column) - height) / 2 + min(len(places), 2)
        of_pin += 3 * (cards_before(position, pin) < 2)  # it looks as if it could just go home
        for depth, card in enumerate(column[:height]):
            wait = cards_before(position, card)
            unneeded = min(wait, 2) if card in awaited else 6 + wait
            obscurity[Trap(card, pin, places)] = of_pin + unneeded + height - depth
    return min(obscurity, key=obscurity.__getitem__, default=None)


def first_never_home(position: Position, facts: Reach) -> list[Card]:
    """For each foundation, the card that it waits for in vain; the nearest first."""
    if position.variant.foundations != "suit":
        return []
    found = []
    for suit in range(4):
        upwards = sorted(DECK[suit::4], key=lambda card: turn_of(position, card))
        lost = [card for card in upwards if card in facts.never_home]
        found += lost[:1] + lost[-1:] * position.variant.kings
    return sorted(found, key=lambda card: cards_before(position, card))


def cards_before(position: Position, card: Card) -> int:
    """How many cards must go home before this one can."""
    from_ace = turn_of(position, card) - 1 - position.aces[SUIT[card]]
    from_king = KING - turn_of(position, card) - position.kings[SUIT[card]]
    return min(from_ace, from_king) if position.variant.kings else from_ace
