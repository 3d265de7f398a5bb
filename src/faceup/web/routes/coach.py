"""Ask the solver about a game. No answer changes `version`; each marks the game as helped.

With `step`, the question is about that step of the history and not the current one.
"""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.services.keeper import SiteKeeper
from faceup.site.solo import coaching
from faceup.solver import Verdict
from faceup.text import worded
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Visitor
from faceup.web.schemas.bodies import OneMove
from faceup.web.schemas.reasons import NamedCards

router = APIRouter(prefix="/games/{id}", tags=["coach"])


class Judgement(BaseModel):
    version: int
    verdict: Verdict


class Hint(Judgement):
    move: str | None
    reason: str | None = Field(description="What the move is for, as a sentence.")
    purpose: str | None = Field(description="The same in English, to follow the word 'It'.")


class Line(Judgement):
    moves: list[str]


class Options(BaseModel):
    version: int
    moves: dict[str, Verdict]


class Review(Judgement):
    deal_verdict: Verdict
    losing_move: int | None
    better: str | None
    better_reason: str | None = Field(description="What the better move is for, as a sentence.")
    range: tuple[int, ...] | None = Field(min_length=2, max_length=2)
    last_winnable: int | None
    verdicts: list[Verdict]
    played: list[str]
    moves: int
    solver_moves: int | None


class Explanation(Judgement):
    reasons: list[str] = Field(description="One or two sentences.")
    cards: NamedCards
    most_home: int | None
    goal: str | None = Field(description="For a lost position, `most_home` as a sentence.")
    line: list[str] = Field(description="Moves that reach the goal.")


class Par(BaseModel):
    """Lengths are in moves of single cards that don't go to a foundation."""

    version: int
    par: int | None = Field(description="The shortest known win from the deal, if there is one.")
    proved: bool = Field(description="No win is shorter.")
    column_moves: int | None = Field(description="The length of the game's first win.")
    perfect: bool = Field(description="That win was unaided, and reached a proved par.")


@router.post("/hint")
@thread_pools.searches
def hint(id: str, caller: Visitor, step: int | None = None) -> Hint:
    """The next move of a proved line; with the verdict "unknown", a move that is unproved."""
    return Hint(**worded(coaching.ask_about(SiteKeeper(caller), id, "hint", step)))


@router.post("/line")
@thread_pools.searches
def line(id: str, caller: Visitor, step: int | None = None) -> Line:
    """All the moves that hints would give from here."""
    return Line(**worded(coaching.ask_about(SiteKeeper(caller), id, "line", step)))


@router.post("/verdict")
@thread_pools.searches
def verdict(id: str, caller: Visitor, step: int | None = None) -> Judgement:
    """Whether the game can still be won."""
    return Judgement(**worded(coaching.ask_about(SiteKeeper(caller), id, "verdict", step)))


@router.post("/options")
@thread_pools.searches
def options(id: str, caller: Visitor, step: int | None = None) -> Options:
    """The verdict after each legal move."""
    return Options(**worded(coaching.ask_about(SiteKeeper(caller), id, "options", step)))


@router.post("/steps/{step}/try")
@thread_pools.searches
def try_move(id: str, step: int, body: OneMove, caller: Visitor) -> Judgement:
    """The verdict if this move had been played after so many steps."""
    return Judgement(
        **worded(coaching.ask_about(SiteKeeper(caller), id, "try", step, move=body.move))
    )


@router.post("/review")
@thread_pools.searches
def review(id: str, caller: Visitor) -> Review:
    """Where the game was winnable, up to the current step, and the move that lost it."""
    return Review(**worded(coaching.ask_about(SiteKeeper(caller), id, "review")))


@router.post("/explanation")
@thread_pools.searches
def explanation(id: str, caller: Visitor, step: int | None = None) -> Explanation:
    """Why the position is lost; straight after the losing move, what that move shut off."""
    return Explanation(**worded(coaching.ask_about(SiteKeeper(caller), id, "explanation", step)))


@router.post("/par")
@thread_pools.searches
def show_par(id: str, caller: Visitor) -> Par:
    """The shortest win of the deal. Once the game is won, asking is not help."""
    return Par(**coaching.par(SiteKeeper(caller), id))
