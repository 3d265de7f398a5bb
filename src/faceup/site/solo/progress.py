"""How a player is getting on: their record, their puzzle rating, their wins and their bests."""

from dataclasses import dataclass

from faceup.site.model.attempts import DatedRating, PuzzleRecord, rating_history, record_of
from faceup.site.model.statistics import (
    AgainstPar,
    AllStatistics,
    Bests,
    GradeCount,
    Statistics,
    against_par,
    all_statistics_of,
    bests_of,
    by_grade,
    statistics_of,
)
from faceup.site.solo import Keeper


@dataclass(frozen=True, slots=True)
class Progress:
    puzzles: PuzzleRecord
    ratings: list[DatedRating]
    grades: list[GradeCount]
    against_par: list[AgainstPar]


def statistics(keeper: Keeper, game: str) -> Statistics:
    return statistics_of(keeper.results(game))


def all_statistics(keeper: Keeper) -> AllStatistics:
    return all_statistics_of(keeper.results(None))


def progress(keeper: Keeper, game: str) -> Progress:
    made, played = keeper.attempts(), keeper.results(game)
    record = record_of(made, game)
    return Progress(record, rating_history(made), by_grade(played), against_par(played))


def bests(keeper: Keeper, id: str) -> Bests:
    """Only a dealt game can set one, as in the statistics."""
    game = keeper.game(id, 0)
    if game.win is None or not game.is_dealt:
        return Bests()
    played = keeper.results(game.steps[0].position.game)
    return bests_of(game.win, (each.win for each in played if each.win))
