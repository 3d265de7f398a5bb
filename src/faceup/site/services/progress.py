"""How a player is getting on: their puzzle rating, their wins, and their bests."""

from dataclasses import dataclass

from faceup.site.model.attempts import DatedRating, PuzzleRecord, rating_history, record_of
from faceup.site.model.progress import (
    AgainstPar,
    Bests,
    GradeCount,
    against_par,
    bests_of,
    by_grade,
)
from faceup.site.services import saved
from faceup.site.services.caller import Caller
from faceup.site.store import attempts, games


@dataclass(frozen=True, slots=True)
class Progress:
    puzzles: PuzzleRecord
    ratings: list[DatedRating]
    grades: list[GradeCount]
    against_par: list[AgainstPar]


def progress(caller: Caller, variant: str) -> Progress:
    caller.charge("reading")
    with caller.reading() as transaction:
        made = attempts.of(transaction, caller.id)
        played = games.results(transaction, caller.id, variant)
    record = record_of(made, variant)
    return Progress(record, rating_history(made), by_grade(played), against_par(played))


def bests(caller: Caller, game_id: str) -> Bests:
    """Only a dealt game can set one, as in the statistics."""
    with caller.reading() as transaction:
        game = saved.owned(transaction, caller.id, game_id)
        if game.win is None or game.deal is None:
            return Bests()
        played = games.results(transaction, caller.id, game.variant)
    return bests_of(game.win, (each.win for each in played if each.win))
