"""Share a game, and watch one."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from faceup.site.services import replays
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas import records
from faceup.web.schemas.records import Link

router = APIRouter(tags=["contests"])


class Named(BaseModel):
    name: str | None
    challenge: str


class Replay(records.Replay):
    rival: Named | None = Field(description="Whose game it is, for a rival in a challenge.")


@router.post("/games/{id}/replay")
def share_replay(id: str, caller: Caller) -> Link:
    """Let anyone with the key watch this game."""
    return Link(key=replays.share(caller, id))


@router.post("/games/{id}/replay/take-back")
def take_replay_back(id: str, caller: Caller) -> Link:
    replays.take_back(caller, id)
    return Link(key=None)


@router.get("/replays/{key}")
@thread_pools.reading
def watch(key: str, caller: Caller) -> Replay:
    whole, rival = replays.watch(caller, key)
    shown, entry = records.replay(whole, caller.site.now()), whole.game.entry
    named = Named(name=rival.name, challenge=entry.terms.id) if rival and entry else None
    return Replay(**dict(shown), rival=named)
