"""How a player's games have gone by grade and against par, and whether a win is their best."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import get_args

from faceup.rules import GAMES
from faceup.site.model.boards import Grade
from faceup.site.model.days import day_of
from faceup.site.model.games import Win
from faceup.site.model.settings import DealKind
from faceup.site.model.statistics import PlayedGame

FIRST_DEALS = 3
_LATEST_WINS = 30


@dataclass(frozen=True, slots=True)
class GradeCount:
    grade: Grade
    played: int
    won: int
    won_unaided: int


@dataclass(frozen=True, slots=True)
class AgainstPar:
    date: date
    column_moves: int
    par: int


@dataclass(frozen=True, slots=True)
class Bests:
    """What a win without help is, beside the player's earlier ones of that variant."""

    first: bool = False
    fastest: bool = False
    fewest_moves: bool = False


def kind_to_deal(game: str, chosen: DealKind, games_played: int) -> DealKind:
    """Deal a newcomer easy deals, if any winnable one would do. House rules may have none."""
    is_newcomer = games_played < FIRST_DEALS and game in GAMES
    return "easy" if chosen == "winnable" and is_newcomer else chosen


def by_grade(games: Sequence[PlayedGame]) -> list[GradeCount]:
    counts = []
    for grade in get_args(Grade):
        played = [game for game in games if game.grade == grade]
        wins = [game.win for game in played if game.win]
        counts.append(GradeCount(grade, len(played), len(wins), sum(not w.helped for w in wins)))
    return counts


def against_par(games: Sequence[PlayedGame]) -> list[AgainstPar]:
    """The latest wins without help whose par is known, the oldest first."""
    wins = sorted((game.win for game in games if game.win), key=lambda win: win.at)
    return [
        AgainstPar(day_of(win.at), win.column_moves, win.par)
        for win in wins
        if win.column_moves is not None and win.par is not None and not win.helped
    ][-_LATEST_WINS:]


def bests_of(win: Win, wins: Iterable[Win]) -> Bests:
    """To equal a best is not to set one."""
    if win.helped:
        return Bests()
    earlier = [other for other in wins if other.at < win.at and not other.helped]
    if not earlier:
        return Bests(first=True)
    return Bests(
        fastest=all(int(win.seconds) < int(other.seconds) for other in earlier),
        fewest_moves=all(win.moves < other.moves for other in earlier),
    )
