"""Which cards can go home without any loss. `docs/solver.md` has the argument."""

from functools import lru_cache

from faceup.rules.cards import RANK, SUIT, Card, turned
from faceup.rules.description import ANY_COUNT, EITHER, Scope
from faceup.rules.piles import ACE_PILE, Move, Piles
from faceup.rules.variant import variant_named

SAFE_CARDS = Scope(
    columns=ANY_COUNT,
    cells=ANY_COUNT,
    build=("any", "alternate", "suit", "both", "other", "both-any", "none"),
    fill=("any", "kings", "none"),
    groups=("one", "run", "suit"),
    wrap=EITHER,
    kings=EITHER,
    cap=ANY_COUNT,
    reserve=ANY_COUNT,
    any_base=EITHER,
)
"""A card in a hole changes what the hole takes, and a whole suit may be needed to build on."""


def is_safe(position: Piles, move: Move) -> bool:
    """Can this move home never lose a win, because nothing will need to be built on its card?"""
    card = move.card if position.base == 1 else turned(move.card, 1 - position.base)
    return _is_safe(position.game, position.aces, card, move.place == ACE_PILE)


@lru_cache(maxsize=1 << 14)
def _is_safe(game: str, aces: tuple[int, ...], card: Card, goes_up: bool) -> bool:
    """Here the foundations start on the Ace."""
    rules = variant_named(game)
    if rules not in SAFE_CARDS:
        return False
    # One card at a time and in suit, whatever could go on it is next for its foundation.
    takes_a_king = rules.wrap and RANK[card] == 1 and not rules.kings
    if rules.build == "none" or (rules.in_suit and rules.groups == "one" and not takes_a_king):
        return True
    # Otherwise all that could come to lie on it must be home, or able to go there instead.
    useless = [card]
    for each in useless:
        if not goes_up or RANK[each] > aces[SUIT[each]] + 1:
            return False
        riders = (rider for rider in rules.riders[each] if rider not in useless)
        useless += [rider for rider in riders if RANK[rider] > aces[SUIT[rider]]]
    return True
