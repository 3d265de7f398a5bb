"""How hard a winnable deal is for a person, judged by how often a simulated novice wins it."""

import functools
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
"""Chosen so that each grade holds a fair share of a game's deals. Any other has Castle's scale."""


def grade_of(position: Position) -> Grade:
    """The grade of a position known to be winnable. It is the same everywhere, and for ever."""
    scale = _scale(position)
    wins = _wins(position, scale.easy)
    return "easy" if wins == scale.easy else "medium" if wins >= scale.medium else "hard"


def has_grade(position: Position, grade: Grade) -> bool:
    """Quicker than `grade_of`, as a few wins rule "hard" out."""
    medium = _scale(position).medium
    return _wins(position, medium) < medium if grade == "hard" else grade_of(position) == grade


def casual_share(position: Position, tries: int) -> float:
    """The share of some tries that the novice wins."""
    novice = Novice(numbered(position), _fits(position.variant))
    return sum(novice.wins(seed) for seed in range(1, tries + 1)) / tries


def _scale(position: Position) -> Scale:
    return _SCALES.get(position.variant.name, Scale())


def _wins(position: Position, enough: int) -> int:
    """How many of its tries the novice wins. It stops once it has won enough."""
    check(position)
    novice = Novice(numbered(position), _fits(position.variant))
    wins = 0
    for seed in range(1, _scale(position).tries + 1):
        checkpoint.get()()
        wins += novice.wins(seed)
        if wins == enough:
            break
    return wins


@functools.lru_cache(maxsize=64)
def _fits(variant: Variant) -> list[int]:
    """The set of cards that may go on each card, and then on an empty column."""
    on_cards = [
        sum(variant.builds(card, onto) << number for number, card in enumerate(DECK))
        for onto in DECK
    ]
    start = Position(variant.name, ())
    return [*on_cards, sum(fills(start, card) << number for number, card in enumerate(DECK))]
