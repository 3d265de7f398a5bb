"""The unit of work in a survey: a few deals or boards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from faceup.rules import Position, Variant, deal, deal_name, normalised, variant_named
from faceup.solver import Budget, Verdict
from faceup.solver.solving import solve_checked

_Grade: TypeAlias = Literal["easy", "medium", "hard"]
Entry: TypeAlias = int | str | Position
"""One thing to solve: a deal's number, a Microsoft deal's name such as "ms40000", or a board."""


@dataclass(frozen=True)  # with slots, pickling a row takes ten times as long
class SurveyRow:
    """What the solver made of one deal or board."""

    deal: int | str | None
    """None for a board."""
    verdict: Verdict
    states: int
    seconds: float
    moves: tuple[str, ...] | None
    """The line as found, if it was asked for."""
    game: str = field(default="", kw_only=True)
    board: Position | None = field(default=None, kw_only=True)
    grade: _Grade | None = field(default=None, kw_only=True)
    """Given if it was asked for, and the verdict is "winnable"."""
    par: int | None = field(default=None, kw_only=True)
    """The same, for the shortest win that was found, not counting moves to a foundation..."""
    lower_bound: int | None = field(default=None, kw_only=True)
    """...and the fewest such moves that any win could have."""
    first_moves: int | None = field(default=None, kw_only=True)
    """The same, for the legal first moves..."""
    winning_first_moves: int | None = field(default=None, kw_only=True)
    """...those that are proved to keep the win..."""
    unknown_first_moves: int | None = field(default=None, kw_only=True)
    """...and those that the budget left undecided."""


class Study(NamedTuple):
    """More that is found out about each winnable deal, with a budget of its own."""

    keys: tuple[str, ...]
    values: Callable[[Position, Budget], tuple[Any, ...]]


class Settings(NamedTuple):
    """What is the same for every row of a survey."""

    game: str
    budget: Budget
    moves: bool
    studies: tuple[Study, ...] = ()


def entry_of(variant: Variant, given: Entry) -> Entry:
    """Check a deal or a board, and give it in the one form that a row has."""
    if isinstance(given, Position):
        cells = given.cells if any(given.cells[variant.cells :]) else given.cells[: variant.cells]
        return normalised(replace(given, game=variant.name, cells=cells))
    name = deal_name(given)
    return int(name) if name.isdigit() else name


def solve_batch(settings: Settings, entries: Sequence[Entry]) -> list[SurveyRow]:
    return [_solve_entry(settings, entry) for entry in entries]


def _solve_entry(settings: Settings, entry: Entry) -> SurveyRow:
    position = entry if isinstance(entry, Position) else deal(variant_named(settings.game), entry)
    result = solve_checked(position, settings.budget)
    studied: dict[str, Any] = {}
    for keys, values in settings.studies if result.verdict == "winnable" else ():
        studied.update(zip(keys, values(position, settings.budget), strict=True))
    return SurveyRow(
        None if isinstance(entry, Position) else entry,
        result.verdict,
        result.states,
        result.seconds,
        tuple(map(str, result.line)) if settings.moves else None,
        game=settings.game,
        board=entry if isinstance(entry, Position) else None,
        **studied,
    )
