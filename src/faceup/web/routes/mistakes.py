"""Practise the positions in which the player lost a game."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.model import mistakes as model
from faceup.site.services import mistakes
from faceup.web import thread_pools
from faceup.web.bodies import Cards, OneMove
from faceup.web.dependencies import Visitor
from faceup.web.rulings import MoveRuling, move_ruling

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


@router.get("/mistakes")
def list_mistakes(caller: Visitor) -> Mistakes:
    """Those not yet solved, the soonest due first."""
    now = caller.site.now()
    return Mistakes(mistakes=[_mistake(each, now) for each in mistakes.unsolved(caller)])


@router.post("/mistakes/{id}/attempt")
@thread_pools.searches
def attempt_mistake(id: str, body: OneMove, caller: Visitor) -> MistakeRuling:
    """Any move that keeps the win is right."""
    ruling, mistake = mistakes.attempt(caller, id, body.move)
    return MistakeRuling(**dict(move_ruling(ruling)), mistake=_mistake(mistake, caller.site.now()))


@router.post("/mistakes/{id}/answer")
def answer_mistake(id: str, caller: Visitor) -> MistakeAnswer:
    mistake = mistakes.give_up(caller, id)
    return MistakeAnswer(moves=[mistake.better], mistake=_mistake(mistake, caller.site.now()))


def _mistake(mistake: model.Mistake, now: float) -> Mistake:
    return Mistake(
        id=mistake.id,
        game=mistake.position.game,
        position=Cards.of(mistake.position),
        played=mistake.played,
        due_in=mistake.due and max(mistake.due - now, 0),
    )
