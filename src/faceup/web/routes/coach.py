"""Ask the solver about a game. No answer changes `version`; each marks the game as helped.

With `step`, the question is about that step of the history and not the current one.
"""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.services.inputs import Body, OneMove
from faceup.site.services.keeper import SiteKeeper
from faceup.site.solo import coaching
from faceup.solver import Verdict
from faceup.text import worded
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.reasons import NamedCards

router = APIRouter(prefix="/games/{id}", tags=["coach"])


class Judgement(BaseModel):
    version: int
    verdict: Verdict


class HintPlan(BaseModel):
    moves: list[str] = Field(description="Up to the aim, with the safe trips home that follow.")
    card: str | None = Field(description="After the moves it is home or uncovered.")
    column: int | None = Field(description="The column that they empty, if that is the aim.")
    trips: int = Field(description="How many of the moves, at their end, are safe trips home.")
    aim: str | None = Field(description="The aim as a sentence, which gives no move away.")


class Sighting(BaseModel):
    """The pattern that a losing move has, and the cards that make it."""

    name: str
    cards: list[str]
    reason: str


class Trap(Sighting):
    """A tempting move that is proved to lose."""

    move: str


class Hint(Judgement):
    move: str | None
    reason: str | None = Field(description="What the move is for, as a sentence.")
    purpose: str | None = Field(description="The same in English, to follow the word 'It'.")
    plan: HintPlan | None
    only: bool | None = Field(description="Does every other move lose? Null if that is not known.")
    trap: Trap | None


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


class KnotCard(BaseModel):
    card: str
    waits_for: list[str]
    reason: str


class Try(BaseModel):
    move: str
    knot_in: int | None = Field(description="The fewest further moves that make a knot, if any do.")


class Tried(Body):
    moves: list[Annotated[str, Field(max_length=8)]] = Field(
        max_length=200, description="To play first, with the safe cards sent home throughout."
    )


class Explanation(Judgement):
    reasons: list[str] = Field(description="A few sentences.")
    pattern: Sighting | None = Field(description="That of the losing move, straight after it.")
    knot: list[KnotCard] | None
    tries: list[Try] | None = Field(description="A refutation's moves, once safe cards are home.")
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


def _ask(caller: Caller, id: str, kind: str, step: int | None = None, **more: object) -> Any:
    return worded(coaching.ask_about(SiteKeeper(caller), id, kind, step, **more))


@router.post("/hint")
@thread_pools.searches
def hint(id: str, caller: Caller, step: int | None = None) -> Hint:
    """The next move of a proved line; with the verdict "unknown", a move that is unproved."""
    return Hint(**_ask(caller, id, "hint", step))


@router.post("/line")
@thread_pools.searches
def line(id: str, caller: Caller, step: int | None = None) -> Line:
    """All the moves that hints would give from here."""
    return Line(**_ask(caller, id, "line", step))


@router.post("/verdict")
@thread_pools.searches
def verdict(id: str, caller: Caller, step: int | None = None) -> Judgement:
    """Whether the game can still be won."""
    return Judgement(**_ask(caller, id, "verdict", step))


@router.post("/options")
@thread_pools.searches
def options(id: str, caller: Caller, step: int | None = None) -> Options:
    """The verdict after each legal move."""
    return Options(**_ask(caller, id, "options", step))


@router.post("/steps/{step}/try")
@thread_pools.searches
def try_move(id: str, step: int, body: OneMove, caller: Caller) -> Judgement:
    """The verdict if this move had been played after so many steps."""
    return Judgement(**_ask(caller, id, "try", step, move=body.move))


@router.post("/review")
@thread_pools.searches
def review(id: str, caller: Caller) -> Review:
    """Where the game was winnable, up to the current step, and the move that lost it."""
    return Review(**_ask(caller, id, "review"))


@router.post("/explanation")
@thread_pools.searches
def explanation(
    id: str, caller: Caller, step: int | None = None, body: Tried | None = None
) -> Explanation:
    """Why the position is lost; straight after the losing move, with that move's pattern."""
    return Explanation(**_ask(caller, id, "explanation", step, moves=body and body.moves))


@router.post("/par")
@thread_pools.searches
def show_par(id: str, caller: Caller) -> Par:
    """The shortest win of the deal. Once the game is won, asking is not help."""
    return Par(**coaching.par(SiteKeeper(caller), id))
