"""Any game's rules, house rules too, and an estimate of how many of its deals can be won."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from faceup.coach.estimating import MOST_DEALS
from faceup.rules import variant_named
from faceup.rules.figures import Difficulty
from faceup.site.services.keeper import SiteKeeper
from faceup.site.solo import boards
from faceup.web import help
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller

router = APIRouter(tags=["rules"])

_Count = Annotated[int, Field(ge=0, le=MOST_DEALS)]


class EstimateSoFar(BaseModel):
    model_config = ConfigDict(extra="forbid")

    winnable: _Count = 0
    lost: _Count = 0
    undecided: _Count = 0
    casual: float = Field(default=0, ge=0, le=1)


class Estimate(BaseModel):
    deals: int
    winnable: int
    lost: int
    undecided: int
    low: float
    high: float
    casual: float
    difficulty: Difficulty | None
    done: bool


class KnownGame(BaseModel):
    name: str
    title: str


class GameRules(BaseModel):
    variant: dict[str, Any]
    choices: dict[str, int | str]
    position: dict[str, Any]
    sentences: list[str]
    same_as: KnownGame | None
    measured: Estimate | None


@router.get("/rules/{game}")
@thread_pools.reading
def show_rules(game: str, caller: Caller) -> GameRules:
    """The rules as data and in sentences, with deal 1 and any named game that has the same."""
    caller.charge("reading")
    return GameRules(**help.describe(game))


@router.post("/rules/{game}/estimate")
@thread_pools.searches
def estimate(game: str, body: EstimateSoFar, caller: Caller) -> Estimate:
    """Add a small batch of deals to the counts of the last answer."""
    return Estimate(**boards.estimate(SiteKeeper(caller), variant_named(game).name, **dict(body)))
