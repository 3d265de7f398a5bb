"""Solve many deals or boards, in several processes or on a cluster."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress

from faceup.library.budgets import budget
from faceup.problems import InputError
from faceup.rules import Position, Variant, variant_named
from faceup.solver import Budget, length, shortest
from faceup.surveys import Settings, Study, SurveyRow, deal_range, entry_of, solve_all
from faceup.surveys.shares import paired_interval


def survey(
    game: str | Variant,
    first: int,
    last: int,
    *,
    seconds: float | None = None,
    states: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    moves: bool = False,
    grades: bool = False,
    par: bool = False,
    first_moves: bool = False,
) -> Iterator[SurveyRow]:
    """Solve deals `first` to `last`, each within the budget, and give their rows in order.

    They run in `jobs` processes (by default one a core), or on the Dask cluster at `scheduler`.
    """
    settings = settings_for(game, budget(seconds, states), moves, grades, par, first_moves)
    return solve_all(settings, [deal_range(first, last)], jobs, scheduler)


def survey_list(
    game: str | Variant,
    deals: Iterable[int | str | Position],
    *,
    seconds: float | None = None,
    states: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    moves: bool = False,
    grades: bool = False,
    par: bool = False,
    first_moves: bool = False,
) -> Iterator[SurveyRow]:
    """As `survey`, for any deal numbers and positions. All are played by the rules of `game`."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise InputError("need_a_list")
    chosen = variant_named(game)
    settings = settings_for(game, budget(seconds, states), moves, grades, par, first_moves)
    return solve_all(settings, [[entry_of(chosen, each) for each in deals]], jobs, scheduler)


@dataclass(frozen=True, slots=True)
class Comparison:
    deals: int
    only_first: int
    """How many are proved winnable in the first game and lost in the second."""
    only_second: int
    undecided: int
    """How many are undecided in either."""
    difference: float
    """The second game's share of winnable deals less the first's, from those two counts."""
    interval: tuple[float, float]
    """A paired 95% interval for it, which holds however the undecided deals would turn out."""


def compare(
    game: str | Variant,
    other: str | Variant,
    first: int,
    last: int,
    *,
    seconds: float | None = None,
    states: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Comparison:
    """Solve deals `first` to `last` in two games, and say how much easier the second is to win."""
    surveys = (
        survey(each, first, last, seconds=seconds, states=states, jobs=jobs, scheduler=scheduler)
        for each in (variant_named(game), variant_named(other))
    )
    pairs = Counter(zip(*([row.verdict for row in rows] for rows in surveys), strict=True))
    only_first, only_second = pairs["winnable", "lost"], pairs["lost", "winnable"]
    undecided = sum(count for pair, count in pairs.items() if "unknown" in pair)
    difference = (only_second - only_first) / pairs.total()
    return Comparison(
        pairs.total(), only_first, only_second, undecided, difference, paired_interval(pairs)
    )


def settings_for(
    game: str | Variant, limits: Budget, moves: bool, grades: bool, par: bool, first_moves: bool
) -> Settings:
    """Check what is the same for every row."""
    studies = compress(_STUDIES, (grades, par, first_moves))
    return Settings(variant_named(game).name, limits, moves, tuple(studies))


def _grade(position: Position, _: Budget) -> tuple[str]:
    from faceup.coach import grade_of

    return (grade_of(position),)


def _par(position: Position, limits: Budget) -> tuple[int | None, int | None]:
    found = shortest(position, limits)
    return None if found.lower_bound is None else length(found.result.line), found.lower_bound


def _first_moves(position: Position, limits: Budget) -> tuple[int, int, int]:
    from faceup.library.solving import analyse

    moves = analyse(position, seconds=limits.seconds, states=limits.states).moves
    verdicts = Counter(moves.values())
    return len(moves), verdicts["winnable"], verdicts["unknown"]


_STUDIES = (
    Study(("grade",), _grade),
    Study(("par", "lower_bound"), _par),
    Study(("first_moves", "winning_first_moves", "unknown_first_moves"), _first_moves),
)
