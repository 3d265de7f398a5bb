"""A player's settings, past games, statistics and progress."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from faceup.site.model.statistics import AllStatistics, Bests, Statistics
from faceup.site.services import players, sync
from faceup.site.services.inputs import Sync
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.settings import GameName, Settings, settings_of
from faceup.site.solo import progress
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.views import Summary, summary

router = APIRouter(tags=["players"])


class GameList(BaseModel):
    games: list[Summary]
    more: bool


@router.get("/settings")
def show_settings(caller: Caller) -> Settings:
    return settings_of(caller.player)


@router.patch("/settings")
async def change_settings(body: Settings, caller: Caller) -> Settings:
    """Change only the settings that are sent."""
    player, _ = await thread_pools.outcome(sync.sync(caller, Sync(settings=body)))
    return settings_of(player)


@router.get("/games")
def list_games(
    caller: Caller,
    game: GameName | None = None,
    unfinished: bool = False,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> GameList:
    """The player's games with a move or in a challenge, the latest first."""
    found, more = players.list_games(
        caller, game, unfinished=unfinished, limit=limit, offset=offset
    )
    return GameList(games=[summary(each, caller.site.now()) for each in found], more=more)


@router.get("/statistics")
@thread_pools.reading
def show_all_statistics(caller: Caller) -> AllStatistics:
    """The record over all games, and the counts of each that was played."""
    return progress.all_statistics(SiteKeeper(caller))


@router.get("/statistics/{game}")
@thread_pools.reading
def show_statistics(game: GameName, caller: Caller) -> Statistics:
    return progress.statistics(SiteKeeper(caller), game)


@router.get("/progress/{game}")
@thread_pools.reading
def show_progress(game: GameName, caller: Caller) -> progress.Progress:
    """The puzzle rating over time, wins by grade, and the latest wins without help against par."""
    return progress.progress(SiteKeeper(caller), game)


@router.get("/games/{id}/bests")
@thread_pools.reading
def show_bests(id: str, caller: Caller) -> Bests:
    """The personal bests that this game's win set."""
    return progress.bests(SiteKeeper(caller), id)
