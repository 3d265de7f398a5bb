"""Start a game, look at it and play it one move at a time."""

from fastapi import APIRouter
from pydantic import BaseModel

from faceup.rules import Move, read_move
from faceup.site.model.actions import RESTART
from faceup.site.services import games, sync
from faceup.site.services.inputs import NewGame, Versioned, VersionedMove, VersionedStep
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas.views import StepView, View, game_view, step_view

router = APIRouter(prefix="/games", tags=["games"])


class Reason(BaseModel):
    reason: str | None


@router.post("")
@thread_pools.searches
def new_game(body: NewGame, caller: Caller) -> View:
    """Deal by number, from a board file, or at random."""
    return game_view(games.start(caller, body), caller.site.now())


@router.get("/{id}")
def show_game(id: str, caller: Caller) -> View:
    return game_view(games.show(caller, id), caller.site.now())


@router.get("/{id}/steps/{step}")
def show_step(id: str, step: int, caller: Caller) -> StepView:
    """The position after so many steps of the history."""
    return step_view(step, games.show(caller, id, step).step)


@router.get("/{id}/steps/{step}/refusal")
def explain_refusal(id: str, step: int, move: str, caller: Caller) -> Reason:
    """Why a move can't be played after so many steps; null if it can."""
    problem = games.why_not(caller, id, step, move)
    return Reason(reason=str(problem) if problem else None)


async def _play(caller: Caller, game_id: str, body: Versioned, action: str | Move) -> View:
    played = await thread_pools.outcome(sync.play_one(caller, game_id, body.version, action))
    return game_view(played, caller.site.now())


@router.post("/{id}/moves")
async def play_move(id: str, body: VersionedMove, caller: Caller) -> View:
    return await _play(caller, id, body, read_move(body.move))


@router.post("/{id}/finish")
async def finish(id: str, body: Versioned, caller: Caller) -> View:
    """Send every card home, as one step."""
    return await _play(caller, id, body, "finish")


@router.post("/{id}/undo")
async def undo(id: str, body: Versioned, caller: Caller) -> View:
    return await _play(caller, id, body, "undo")


@router.post("/{id}/redo")
async def redo(id: str, body: Versioned, caller: Caller) -> View:
    return await _play(caller, id, body, "redo")


@router.post("/{id}/restart")
async def restart(id: str, body: Versioned, caller: Caller) -> View:
    """Go back to the deal. Redo can replay the moves."""
    return await _play(caller, id, body, RESTART)


@router.post("/{id}/goto")
async def go_to_step(id: str, body: VersionedStep, caller: Caller) -> View:
    """Undo or redo any number of steps at once."""
    return await _play(caller, id, body, f"goto {body.step}")
