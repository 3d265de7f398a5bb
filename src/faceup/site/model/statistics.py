"""A player's record and progress. Each game counts once, and what is past never changes."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple, get_args

from faceup.rules import GAMES
from faceup.site.model.boards import Grade
from faceup.site.model.days import DAY, day_of
from faceup.site.model.games import Win
from faceup.site.model.settings import DealKind

_MOST_AWAITING = 5


class PlayedGame(NamedTuple):
    """A dealt game in which a move was made."""

    began: float
    win: Win | None
    game_id: str = ""
    grade: Grade | None = None
    copy_of: str | None = None
    variant: str = ""


@dataclass(frozen=True, slots=True)
class DayCount:
    date: date
    played: int
    won: int


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    won_unaided: int
    perfect: int
    awaiting_par: list[str]
    """The ids of the latest unaided wins that may be perfect, once their par is asked for."""
    streak: int
    best_streak: int
    best_seconds: float | None
    best_moves: int | None
    days: list[DayCount]


@dataclass(frozen=True, slots=True)
class GameCount:
    game: str
    played: int
    won: int


@dataclass(frozen=True, slots=True)
class AllStatistics:
    together: Statistics
    games: list[GameCount]
    """The most played first."""


def with_copies_merged(games: Iterable[PlayedGame]) -> list[PlayedGame]:
    """Count a game and its copies as one, with the earliest first move and the earliest win."""
    merged: dict[str, PlayedGame] = {}
    for game in games:
        key = game.copy_of or game.game_id
        if other := merged.get(key):
            first_won = min(other, game, key=lambda each: each.win.at if each.win else math.inf)
            game = first_won._replace(began=min(other.began, game.began))
        merged[key] = game
    return list(merged.values())


def statistics_of(games: Sequence[PlayedGame]) -> Statistics:
    """A game is played on the day of its first move, and won on the day of its win."""
    wins = [game.win for game in games if game.win]
    unaided = [win for win in wins if not win.helped]
    streaks = _streaks(sorted(games, key=lambda game: game.began))
    played_on = Counter(game.began // DAY for game in games)
    won_on = Counter(win.at // DAY for win in wins)
    return Statistics(
        played=len(games),
        won=len(wins),
        won_unaided=len(unaided),
        perfect=sum(win.is_perfect for win in wins),
        awaiting_par=_awaiting_par(games),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        best_seconds=min((win.seconds for win in unaided), default=None),
        best_moves=min((win.moves for win in unaided), default=None),
        days=[
            DayCount(day_of(day * DAY), played_on[day], won_on[day])
            for day in sorted(played_on | won_on)
        ],
    )


def all_statistics_of(games: Sequence[PlayedGame]) -> AllStatistics:
    played = Counter(sorted(game.variant for game in games))
    won = Counter(game.variant for game in games if game.win)
    counts = [GameCount(name, count, won[name]) for name, count in played.most_common()]
    return AllStatistics(statistics_of(games), counts)


def _awaiting_par(games: Sequence[PlayedGame]) -> list[str]:
    waiting = [
        (win.at, game_id)
        for _, win, game_id, *_ in games
        if win and not win.helped and win.column_moves is not None and win.par is None
    ]
    return [game_id for _, game_id in sorted(waiting, reverse=True)[:_MOST_AWAITING]]


def _streaks(games: list[PlayedGame]) -> list[int]:
    """A game that is not won when the next one begins ends a streak, even if it is won later."""
    next_began = [game.began for game in games[1:]] + [math.inf]
    kept = [
        game.win is not None and game.win.at <= deadline
        for game, deadline in zip(games, next_began, strict=False)
    ]
    if kept[-1:] == [False]:
        kept.pop()  # the latest game may still be won
    return [sum(run) for _, run in groupby(kept)]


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
        if win.column_moves is not None and win.par and not win.helped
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
