"""A player's first attempts at puzzles, and the rating, streaks and next puzzle that follow.

Players and puzzles are rated against each other, on Elo's scale: 400 points is 10 to 1.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from faceup.site.model.days import day_of


class Rating(NamedTuple):
    value: float
    doubt: float
    """The standard deviation. The greater it is, the further one result moves the value."""


NEWCOMER = Rating(1000, 350)
"""Below the middle, so that the first puzzles are easy."""
_PUZZLE_DOUBT = 250

_MODEL = BradleyTerryFull(
    beta=400 / math.log(10) / math.sqrt(2),
    tau=8,  # skill changes, so the doubt never falls to nothing
    gamma=lambda *_: 1,  # the default is for matches of many teams, and keeps ratings jumpy
)


def first_rating(difficulty: int) -> Rating:
    """A puzzle's rating before anybody has tried it. Twice the difficulty is 500 points more."""
    return Rating(1500 + 500 * math.log2(max(difficulty, 10) / 65), _PUZZLE_DOUBT)


def rated(player: Rating, puzzle: Rating, *, solved: bool) -> tuple[Rating, Rating]:
    """The two ratings after a first attempt."""
    sides = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    [one], [other] = _MODEL.rate(sides, ranks=[0, 1] if solved else [1, 0])
    return Rating(one.mu, one.sigma), Rating(other.mu, other.sigma)


_EASIER_BY = 100
"""A player then solves about two puzzles in three."""
_STREAK_START = 500
_STREAK_STEP = 80
_MOST_POINTS = 60


@dataclass(frozen=True, slots=True)
class Attempt:
    number: int
    """Its place among the player's attempts, from 1."""
    variant: str
    puzzle: str
    at: float
    solved: bool
    against: Rating
    """The puzzle's rating at the time."""
    rating: Rating
    """The player's rating after it."""
    change: int
    streak: int | None
    """In streak mode, how many had been solved in a row before it."""


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    rating: int
    tried: int
    solved: int
    streak: int
    best_streak: int


@dataclass(frozen=True, slots=True)
class DatedRating:
    date: date
    rating: int


def rating_of(attempts: Sequence[Attempt]) -> Rating:
    return attempts[-1].rating if attempts else NEWCOMER


def record_of(attempts: Sequence[Attempt], variant: str) -> PuzzleRecord:
    """The rating and the counts are of all games together. Each game has its own streak."""
    runs = [each for each in attempts if each.variant == variant and each.streak is not None]
    lengths = [(each.streak or 0) + each.solved for each in runs]
    return PuzzleRecord(
        rating=round(rating_of(attempts).value),
        tried=len(attempts),
        solved=sum(each.solved for each in attempts),
        streak=lengths[-1] if runs and runs[-1].solved else 0,
        best_streak=max(lengths, default=0),
    )


def next_puzzle(
    attempts: Sequence[Attempt], variant: str, ratings: Mapping[str, float], *, in_streak: bool
) -> str | None:
    """The untried puzzle nearest to the wanted rating. Asking again skips nothing.

    For a streak give the puzzles' first ratings, which no other player's attempt moves.
    """
    wanted = rating_of(attempts).value - _EASIER_BY
    if in_streak:
        wanted = _STREAK_START + _STREAK_STEP * record_of(attempts, variant).streak
    untried = ratings.keys() - {each.puzzle for each in attempts if each.variant == variant}
    return min(untried, key=lambda name: (abs(ratings[name] - wanted), name), default=None)


def owed_puzzle(
    attempts: Sequence[Attempt], variant: str, ratings: Mapping[str, float], *, in_streak: bool
) -> str | None:
    """The one puzzle that counts in the streak. Once a streak has begun, it does in any mode."""
    if in_streak or record_of(attempts, variant).streak:
        return next_puzzle(attempts, variant, ratings, in_streak=True)
    return None


def first_attempt(
    earlier: Sequence[Attempt],
    variant: str,
    puzzle: str,
    against: Rating,
    now: float,
    *,
    solved: bool,
    in_streak: bool,
) -> tuple[Attempt, Rating]:
    """The attempt that follows the earlier ones, and the puzzle's new rating."""
    before = rating_of(earlier)
    after, puzzle_rating = rated(before, against, solved=solved)
    change = round(after.value) - round(before.value)
    streak = record_of(earlier, variant).streak if in_streak else None
    number = len(earlier) + 1
    attempt = Attempt(number, variant, puzzle, now, solved, against, after, change, streak)
    return attempt, puzzle_rating


def adopted(own: Sequence[Attempt], guests: Sequence[Attempt]) -> list[Attempt]:
    """A guest's attempts, rated again as if the account had made them after its own."""
    tried = {(each.variant, each.puzzle) for each in own}
    attempts = list(own)
    # A guest's shorter streak must not end the account's.
    longer = {
        variant
        for variant in {each.variant for each in guests}
        if record_of(guests, variant).best_streak > record_of(own, variant).streak
    }
    for each in guests:
        if (each.variant, each.puzzle) not in tried:
            facts = each.variant, each.puzzle, each.against, each.at
            again, _ = first_attempt(attempts, *facts, solved=each.solved, in_streak=False)
            attempts.append(replace(again, streak=each.streak if each.variant in longer else None))
    return attempts[len(own) :]


def rating_history(attempts: Sequence[Attempt]) -> list[DatedRating]:
    """The rating after each attempt, thinned evenly if there are many. The latest stays."""
    # An adopted attempt may be older than those before it.
    times = accumulate((each.at for each in attempts), max)
    history = [
        DatedRating(day_of(at), round(each.rating.value))
        for at, each in zip(times, attempts, strict=True)
    ]
    return history[:: -(1 + len(history) // _MOST_POINTS)][::-1]
