"""The daily boards and their rankings."""

from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.model.boards import Grade
from faceup.site.model.days import DAY, day_of, full_months, streak
from faceup.site.model.rankings import Ranking, Standing
from faceup.site.services.club import daily
from faceup.site.services.settings import GameName
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas import scoreboards
from faceup.web.schemas.scoreboards import CsvResponse, Page, Scoreboard, pages_of
from faceup.web.schemas.views import View, game_view

router = APIRouter(tags=["daily"])


class Day(BaseModel):
    date: date
    result: Standing | None
    players: int
    pages: int
    ranking: list[Standing]


class Today(Day):
    seconds_left: float
    grade: Grade
    streak: int
    won_dates: list[date]
    late_dates: list[date] = Field(description="Days whose board was won after the day.")
    full_months: list[str] = Field(description="Months in which every board was won on its day.")


@router.get("/daily/{game}")
@thread_pools.searches
def show_today(game: GameName, caller: Caller) -> Today:
    """Today's ranking, and the player's result and streak. Guests may look."""
    contest, now, ranking, won, late = daily.show_today(caller, game)
    return Today(
        **dict(_day(day_of(now), ranking)),
        seconds_left=DAY - now % DAY,
        grade=contest.board.grade or "hard",
        streak=streak(won, day_of(now)),
        won_dates=won,
        late_dates=list(late),
        full_months=full_months(won),
    )


@router.get("/daily/{game}/{date}")
def show_day(game: GameName, date: str, caller: Caller, page: Page = 1) -> Day:
    """A page of any day's ranking, and the player's own place."""
    return _day(*daily.show_day(caller, game, date, page))


@router.post("/daily/{game}")
@thread_pools.searches
def open_today(game: GameName, caller: Caller) -> View:
    """The player's one game on today's board. Its clock starts at the first call."""
    return game_view(daily.open_board(caller, game, None), caller.site.now())


@router.post("/daily/{game}/{date}")
@thread_pools.searches
def open_past_day(game: GameName, date: str, caller: Caller) -> View:
    """The player's game on an earlier day's board, which is not ranked."""
    return game_view(daily.open_board(caller, game, date), caller.site.now())


@router.get("/scores/{game}/{period}")
def show_scores(game: GameName, period: str, caller: Caller, page: Page = 1) -> Scoreboard:
    """The points from the daily boards of a week such as 2026-W52, or a month such as 2026-12."""
    return scoreboards.as_json(daily.show_period(caller, game, period, page)[1])


@router.get("/scores/{game}/{period}/csv", response_class=CsvResponse)
@thread_pools.reading
def download_scores(game: GameName, period: str, caller: Caller) -> CsvResponse:
    name, ranking = daily.show_period(caller, game, period, None)
    return scoreboards.as_csv(ranking, f"{game}-{name}")


def _day(day: date, ranking: Ranking[Standing]) -> Day:
    return Day(
        date=day,
        result=ranking.own,
        players=ranking.players,
        pages=pages_of(ranking),
        ranking=ranking.rows,
    )
