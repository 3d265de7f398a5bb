"""How a player is getting on."""

from fastapi import APIRouter

from faceup.site.model.progress import Bests
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.settings import GameName
from faceup.site.solo import progress
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller

router = APIRouter(tags=["players"])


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
