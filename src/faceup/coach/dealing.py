"""Shuffle until a deal is proved winnable, at random or for a day."""

import hashlib
import itertools
import secrets
import time
from collections.abc import Iterator
from datetime import date

from faceup.coach.budgets import HOUSE_DEAL_SECONDS, QUICK
from faceup.coach.grading import GRADES, Grade, grade_of, has_grade
from faceup.problems import InputError, excerpt
from faceup.rules import LAST_DEAL, Position, Variant, deal
from faceup.rules.shuffle import TWO_MEANINGS
from faceup.solver import solve

_LAST_RANDOM_DEAL = 999_999_999  # short enough to read out


def random_deal() -> int:
    """A number above those that Microsoft's FreeCell deals otherwise."""
    return secrets.choice(range(TWO_MEANINGS.stop, _LAST_RANDOM_DEAL + 1))


def winnable_deal(
    variant: Variant, grade: Grade | None = None, seconds: float = HOUSE_DEAL_SECONDS
) -> int:
    """Find a random one. House rules may allow none, so they are given up after `seconds`."""
    if grade is not None and grade not in GRADES:
        raise InputError("no_such_grade", name=excerpt(grade), choices=GRADES)
    end = time.monotonic() + seconds

    def candidate() -> int:
        if variant.options and time.monotonic() > end:
            raise InputError("no_deal_found", title=variant.title, seconds=seconds)
        return random_deal()

    return _first_winnable(variant, iter(candidate, None), grade)


def proved_grade(position: Position) -> Grade | None:
    """None unless the quick search that picks winnable deals wins this one."""
    return grade_of(position) if solve(position, QUICK).verdict == "winnable" else None


def daily_deal(variant: Variant, day: date, secret: str = "") -> int:
    """The same on every server of this release that has the same secret."""

    def candidate(counter: int) -> int:
        digest = hashlib.sha256(f"{variant.name}\n{day}\n{counter}\n{secret}".encode()).digest()
        return 1 + int.from_bytes(digest) % LAST_DEAL

    return _first_winnable(variant, map(candidate, itertools.count()), None)


def _first_winnable(variant: Variant, candidates: Iterator[int], grade: Grade | None) -> int:
    while True:
        number = next(candidates)
        position = deal(variant, number)
        if solve(position, QUICK).verdict == "winnable" and (
            grade is None or has_grade(position, grade)
        ):
            return number
