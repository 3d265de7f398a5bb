"""Solve many deals or boards, in several processes or on a cluster."""

from collections.abc import Iterable, Iterator

from faceup.library.budgets import budget
from faceup.problems import InputError
from faceup.rules import Position, Variant, variant_named
from faceup.surveys import Settings, SurveyRow, deal_range, entry_of, solve_all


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
) -> Iterator[SurveyRow]:
    """Solve deals `first` to `last`, each within the budget, and give their rows in order.

    They run in `jobs` processes (by default one a core), or on the Dask cluster at `scheduler`.
    """
    settings = settings_for(game, moves, grades, seconds=seconds, states=states)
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
) -> Iterator[SurveyRow]:
    """As `survey`, for any deal numbers and positions. All are played by the rules of `game`."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise InputError("need_a_list")
    chosen = variant_named(game)
    settings = settings_for(game, moves, grades, seconds=seconds, states=states)
    return solve_all(settings, [[entry_of(chosen, each) for each in deals]], jobs, scheduler)


def settings_for(
    game: str | Variant, moves: bool, grades: bool, *, seconds: float | None, states: int | None
) -> Settings:
    """Check what is the same for every row."""
    grader = None
    if grades:
        from faceup.coach import grade_of

        grader = grade_of
    return Settings(variant_named(game).name, budget(seconds, states), moves, grader)
