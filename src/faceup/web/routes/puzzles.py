"""Rated puzzles. No answer is sent before it is asked for."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.coach.puzzles import Goal
from faceup.site.model.attempts import PuzzleRecord
from faceup.site.services.inputs import Body, Cards
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.settings import GameName
from faceup.site.solo import puzzles
from faceup.text import worded
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.reasons import MoveRuling, Pattern

router = APIRouter(tags=["puzzles"])


class PuzzleMode(Body):
    streak: bool = Field(False, description="Begin a streak, if this is its first puzzle.")


class PuzzleMoves(PuzzleMode):
    moves: list[Annotated[str, Field(max_length=8)]] = Field(
        max_length=64, description="All so far, without the safe cards that follow by themselves."
    )


class FirstAttempt(BaseModel):
    solved: bool
    change: int = Field(description="What it did to the player's rating.")
    puzzle_rating: int
    streak: int | None = Field(description="In streak mode, how many were solved before it.")


class PuzzleStanding(BaseModel):
    record: PuzzleRecord
    first: FirstAttempt | None


class Puzzle(PuzzleStanding):
    id: str
    position: Cards
    goal: Goal
    column_moves: int
    pattern: Pattern | None = Field(description="That of the most tempting losing move.")
    mistakes_due: int


class PuzzleRuling(MoveRuling):
    standing: PuzzleStanding | None = Field(description="Null while the attempt goes on.")


class PuzzleAnswer(BaseModel):
    moves: list[str]
    standing: PuzzleStanding


@router.get("/puzzles/{game}")
def next_puzzle(
    game: GameName, caller: Caller, streak: bool = False, theme: str | None = None
) -> Puzzle:
    """An untried puzzle that suits the player, of any `theme`; or the next of their streak."""
    return Puzzle(**worded(puzzles.pose(SiteKeeper(caller), game, streak=streak, theme=theme)))


@router.get("/puzzles/{game}/{id}")
def show_puzzle(game: GameName, id: str, caller: Caller) -> Puzzle:
    return Puzzle(**worded(puzzles.pose(SiteKeeper(caller), game, id)))


@router.post("/puzzles/{game}/{id}/attempt")
@thread_pools.searches
def attempt_puzzle(game: GameName, id: str, body: PuzzleMoves, caller: Caller) -> PuzzleRuling:
    """Judge the moves so far. The first attempt that ends is rated; a newcomer becomes a guest."""
    return PuzzleRuling(**worded(puzzles.attempt(SiteKeeper(caller), game, id, **dict(body))))


@router.post("/puzzles/{game}/{id}/answer")
@thread_pools.searches
def answer_puzzle(game: GameName, id: str, body: PuzzleMode, caller: Caller) -> PuzzleAnswer:
    """One solution. Before any attempt has ended, this counts as a miss."""
    return PuzzleAnswer(**worded(puzzles.give_up(SiteKeeper(caller), game, id, **dict(body))))
