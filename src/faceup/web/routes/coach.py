"""Ask the solver about a game. No answer changes `version`; each marks the game as helped.

With `step`, the question is about that step of the history and not the current one.
"""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.services import coaching, par
from faceup.solver import Verdict
from faceup.text import english, sentence
from faceup.web import thread_pools
from faceup.web.bodies import OneMove
from faceup.web.dependencies import Visitor
from faceup.web.rulings import NamedCards, named_cards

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
    game, (verdict, move, why) = coaching.hint(caller, id, step)
    return Hint(
        version=game.version,
        verdict=verdict,
        move=move and str(move),
        reason=why and sentence(why.code, **why.values),
        purpose=why and english(why.code, **why.values).removeprefix("It ").removesuffix("."),
    )


@router.post("/line")
@thread_pools.searches
def line(id: str, caller: Visitor, step: int | None = None) -> Line:
    """All the moves that hints would give from here."""
    game, advice = coaching.line(caller, id, step)
    return Line(version=game.version, verdict=advice.verdict, moves=list(map(str, advice.moves)))


@router.post("/verdict")
@thread_pools.searches
def verdict(id: str, caller: Visitor, step: int | None = None) -> Judgement:
    """Whether the game can still be won."""
    game, found = coaching.verdict(caller, id, step)
    return Judgement(version=game.version, verdict=found)


@router.post("/options")
@thread_pools.searches
def options(id: str, caller: Visitor, step: int | None = None) -> Options:
    """The verdict after each legal move."""
    game, verdicts = coaching.options(caller, id, step)
    return Options(version=game.version, moves={str(m): found for m, found in verdicts.items()})


@router.post("/steps/{step}/try")
@thread_pools.searches
def try_move(id: str, step: int, body: OneMove, caller: Visitor) -> Judgement:
    """The verdict if this move had been played after so many steps."""
    game, found = coaching.try_move(caller, id, step, body.move)
    return Judgement(version=game.version, verdict=found)


@router.post("/review")
@thread_pools.searches
def review(id: str, caller: Visitor) -> Review:
    """Where the game was winnable, up to the current step, and the move that lost it."""
    game, (steps, timeline, better, why, solvers_plan) = coaching.review(caller, id)
    return Review(
        version=game.version,
        deal_verdict=timeline.verdict(0),
        verdict=timeline.verdict(timeline.last),
        losing_move=timeline.losing_move,
        better=better and str(better),
        better_reason=why and sentence(why.code, **why.values),
        range=timeline.losing_range,
        last_winnable=timeline.winnable_to if timeline.winnable_to >= 0 else None,
        verdicts=[timeline.verdict(step) for step in range(len(steps))],
        played=[str(step.played) for step in steps[1:]],
        moves=steps[-1].moves,
        solver_moves=len(solvers_plan.moves) if solvers_plan else None,
    )


@router.post("/explanation")
@thread_pools.searches
def explanation(id: str, caller: Visitor, step: int | None = None) -> Explanation:
    """Why the position is lost; straight after the losing move, what that move shut off."""
    game, (found, moves) = coaching.explanation(caller, id, step)
    return Explanation(
        version=game.version,
        verdict=found.verdict,
        reasons=[sentence(code, **values) for code, values in found.reasons],
        cards=named_cards(found.marks),
        most_home=found.most_home,
        goal=found.goal and sentence(found.goal.code, **found.goal.values),
        line=list(map(str, moves)),
    )


@router.post("/par")
@thread_pools.searches
def show_par(id: str, caller: Visitor) -> Par:
    """The shortest win of the deal. Once the game is won, asking is not help."""
    game, found = par.par(caller, id)
    return Par(
        version=game.version,
        par=found.moves if found else None,
        proved=bool(found and found.proved),
        column_moves=game.win.column_moves if game.win else None,
        perfect=bool(game.win and game.win.is_perfect),
    )
