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
    fills,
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
    places_trapped: bool
    """None of those ever comes free, and no column that would take the pin ever empties."""
    obscurity: float
    """How hard it is to see on the table. Only the order that it gives matters."""


def traps(position: Position, facts: Reach) -> list[Trap]:
    """Every card under every card that never moves, the plainest first."""
    variant, in_play = position.variant, set(cards_in_play(position))
    if variant not in TRAPS:
        return []
    pins = [
        (column, height)
        for column in position.columns
        for height, card in enumerate(column)
        if card in facts.never_move
    ]
    trapped = {card for column, height in pins for card in column[:height]}
    awaited = set(first_never_home(position, facts))
    found = []
    for column, height in pins:
        pin = column[height]
        places = tuple(card for card in variant.bases[pin] if card in in_play)
        places_trapped = trapped.issuperset(places) and not (
            variant.cells or (fills(position, pin) and facts.empty_column is not False)
        )
        if pin in trapped and not places_trapped:
            continue  # all that can be said of it is that it never comes free itself
        obscurity = (len(column) - height) / 2
        obscurity += min(len(places), 2) if places_trapped else 4
        obscurity += 3 * (cards_before(position, pin) < 2)  # it looks as if it could just go home
        for depth, card in enumerate(column[:height]):
            wait = cards_before(position, card)
            unneeded = min(wait, 2) if card in awaited else 6 + wait
            between = height - depth - 1
            found.append(Trap(card, pin, places, places_trapped, obscurity + unneeded + between))
    return sorted(found, key=lambda trap: trap.obscurity)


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
