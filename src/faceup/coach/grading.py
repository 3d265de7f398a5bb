"""How hard a winnable deal is for a person, judged by how often a simulated novice wins it."""

import functools
from bisect import bisect
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from faceup.coach.novice import Novice
from faceup.rules import DECK, Position, Variant, check, fills
from faceup.solver import checkpoint
from faceup.solver.kernels.numbered import numbered

Grade: TypeAlias = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


class Scale(NamedTuple):
    """How often the novice tries a deal, and the fewest wins that make it medium or easy."""

    tries: int = 60
    medium: int = 1
    easy: int = 8


_SCALES = {
    "bisley": Scale(12),
    "streets": Scale(300),
    "freecell": Scale(12, medium=2, easy=6),
    "bakers-game": Scale(200, easy=14),
    "eight-off": Scale(12, medium=5, easy=10),
    "seahaven": Scale(30, easy=9),
    "citadel": Scale(12, medium=2),
    "stronghold": Scale(30, medium=2),
    "fortress": Scale(120, easy=16),
    "bakers-dozen": Scale(12, medium=2, easy=6),
}
"""Chosen so that each grade holds a fair share of a game's deals. House rules have Castle's."""

# fmt: off
_EFFORTS = {
    "siegecraft": (1891, 3442), "private-lane": (1438, 3319), "canister": (1253, 3286),
    "american-canister": (2954, 3786), "penelopes-web": (1174, 2572), "bastion": (1422, 3458),
    "ten-by-one": (2634, 4220), "lucky-piles": (2054, 2518), "spanish-patience": (94, 130),
    "portuguese": (660, 1473), "relaxed-freecell": (103, 1392), "forecell": (2700, 3156),
    "seven-by-four": (3487, 4072), "bath": (2411, 2908), "penguin": (629, 1931),
    "tuxedo": (627, 2015), "flower-garden": (3736, 3998), "brigade": (2801, 3518),
    "king-albert": (3854, 4174), "queen-victoria": (1831, 3688), "raglan": (3438, 3804),
    "somerset": (3856, 4214), "morehead": (2024, 3359), "fan": (1068, 1768), "box-fan": (667, 1268),
    "free-fan": (27, 50), "shamrocks": (175, 1069), "alpha-star": (38, 45),
    "delta-star": (84, 2002), "black-hole": (1516, 1984), "worm-hole": (1156, 1480),
    "simple-simon": (2600, 2916),
}
# fmt: on
"""In the wider family the novice may win nearly always or hardly ever, so its effort counts.

These are the least efforts of a medium and of a hard deal, and hold under house rules too.
"""
_EFFORT_TRIES = 6


def grade_of(position: Position) -> Grade:
    """The grade of a position known to be winnable. It is the same everywhere, and for ever."""
    if limits := _EFFORTS.get(position.variant.original.name):
        return GRADES[bisect(limits, sum(efforts(position)))]
    scale = _scale(position)
    wins = _wins(position, scale.easy)
    return "easy" if wins == scale.easy else "medium" if wins >= scale.medium else "hard"


def has_grade(position: Position, grade: Grade) -> bool:
    """Quicker than `grade_of`, as a few wins rule "hard" out."""
    if grade != "hard" or position.variant.original.name in _EFFORTS:
        return grade_of(position) == grade
    medium = _scale(position).medium
    return _wins(position, medium) < medium


def efforts(position: Position) -> list[int]:
    return [novice.effort(seed) for novice, seed in _tries(position, _EFFORT_TRIES)]


def casual_share(position: Position, tries: int) -> float:
    """The share of some tries that the novice wins."""
    return sum(novice.wins(seed) for novice, seed in _tries(position, tries)) / tries


def _scale(position: Position) -> Scale:
    return _SCALES.get(position.variant.name, Scale())


def _wins(position: Position, enough: int) -> int:
    """How many of its tries the novice wins. It stops once it has won enough."""
    wins = 0
    for novice, seed in _tries(position, _scale(position).tries):
        wins += novice.wins(seed)
        if wins == enough:
            break
    return wins


def _tries(position: Position, count: int) -> Iterator[tuple[Novice, int]]:
    """The novice, with the seed of each of its tries."""
    check(position)
    novice = Novice(numbered(position), _fits(position.variant))
    for seed in range(1, count + 1):
        checkpoint.get()()
        yield novice, seed


@functools.lru_cache(maxsize=64)
def _fits(variant: Variant) -> list[int]:
    """The set of cards that may go on each card, and then on an empty column."""
    on_cards = [
        sum(variant.builds(card, onto) << number for number, card in enumerate(DECK))
        for onto in DECK
    ]
    start = Position(variant.name, ())
    return [*on_cards, sum(fills(start, card) << number for number, card in enumerate(DECK))]
