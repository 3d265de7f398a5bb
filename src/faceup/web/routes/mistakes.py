"""Practise the positions in which the player lost a game."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.services.inputs import Cards, OneMove
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.settings import GameName
from faceup.site.solo import mistakes
from faceup.text import worded
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.reasons import MoveRuling, Pattern

router = APIRouter(tags=["puzzles"])


class Mistake(BaseModel):
    id: str
    game: str
    position: Cards
    played: str
    due_in: float | None = Field(description="Seconds; 0 if it is due, and null once solved.")


class Mistakes(BaseModel):
    mistakes: list[Mistake]


class MistakeRuling(MoveRuling):
    mistake: Mistake


class MistakeAnswer(BaseModel):
    moves: list[str]
    mistake: Mistake


class Weakness(Pattern):
    count: int
    practice: str = Field(description="A game that has puzzles with this theme.")


class Weaknesses(BaseModel):
    mistakes: int = Field(description="How many of the latest were looked at.")
    patterns: list[Weakness]


@router.get("/weaknesses/{game}")
def list_weaknesses(game: GameName, caller: Caller) -> Weaknesses:
    """The commonest patterns among the player's latest mistakes in a game."""
    return Weaknesses(**worded(mistakes.weakest_patterns(SiteKeeper(caller), game)))


@router.get("/mistakes")
def list_mistakes(caller: Caller) -> Mistakes:
    """Those not yet solved, the soonest due first."""
    return Mistakes(**mistakes.unsolved(SiteKeeper(caller)))


@router.post("/mistakes/{id}/attempt")
@thread_pools.searches
def attempt_mistake(id: str, body: OneMove, caller: Caller) -> MistakeRuling:
    """Any move that keeps the win is right."""
    return MistakeRuling(**worded(mistakes.attempt(SiteKeeper(caller), id, body.move)))


@router.post("/mistakes/{id}/answer")
def answer_mistake(id: str, caller: Caller) -> MistakeAnswer:
    return MistakeAnswer(**mistakes.give_up(SiteKeeper(caller), id))
