"""Share a game, and watch one."""

from fastapi import APIRouter

from faceup.site.services import replays
from faceup.web import records, thread_pools
from faceup.web.dependencies import Visitor
from faceup.web.records import Link, Replay

router = APIRouter(tags=["contests"])


@router.post("/games/{id}/replay")
def share_replay(id: str, caller: Visitor) -> Link:
    """Let anyone with the key watch this game."""
    return Link(key=replays.share(caller, id))


@router.post("/games/{id}/replay/take-back")
def take_replay_back(id: str, caller: Visitor) -> Link:
    replays.take_back(caller, id)
    return Link(key=None)


@router.get("/replays/{key}")
@thread_pools.reading
def watch(key: str, caller: Visitor) -> Replay:
    return records.replay(replays.watch(caller, key), caller.site.now())
