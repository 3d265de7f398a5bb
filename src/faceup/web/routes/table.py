"""The routes of a table that knows the rules: open a game, fetch deals, and sync."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from faceup.site.model.boards import Board
from faceup.site.model.settings import DealKind
from faceup.site.services import games, help, sync
from faceup.site.services.inputs import Sync
from faceup.site.services.keeper import SiteKeeper
from faceup.site.services.settings import GameName, Settings, settings_of
from faceup.site.solo import boards
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.schemas import records
from faceup.web.schemas.records import Deal, Receipt, Record

router = APIRouter(tags=["table"])


class Player(BaseModel):
    id: str
    name: str | None


class Synced(BaseModel):
    player: Player
    settings: Settings
    game: Receipt | None


class Opening(BaseModel):
    player: Player | None
    settings: Settings
    record: Record | None
    deal: Deal | None


class Deals(BaseModel):
    deals: list[Deal]


@router.post("/sync")
async def sync_game(body: Sync, caller: Caller) -> Synced:
    """Keep a batch of numbered actions, and changed settings. A repeat plays nothing twice."""
    player, receipt = await thread_pools.outcome(sync.sync(caller, body))
    now = caller.site.now()
    game: Receipt | None
    if receipt and receipt.whole:  # a long game takes a while to write out
        game = await asyncio.to_thread(records.receipt, receipt, now)
    else:
        game = receipt and records.receipt(receipt, now)
    return Synced(
        player=Player(id=player.id, name=player.name), settings=settings_of(player), game=game
    )


@router.get("/table/{game}")
@thread_pools.searches
def open_table(
    game: GameName,
    caller: Caller,
    deal: str | None = None,
    id: str | None = None,
    board: str | None = None,
) -> Opening:
    """The game that `id` names or the one to resume, or else a deal. It changes nothing."""
    whole, dealt = sync.open_table(caller, game, deal, id, board)
    player = caller.player
    return Opening(
        player=Player(id=player.id, name=player.name) if player else None,
        settings=settings_of(player),
        record=whole and records.record(whole, caller.site.now()),
        deal=_deal(caller, dealt) if dealt else None,
    )


@router.get("/games/{id}/record")
def show_record(id: str, caller: Caller) -> Record:
    return records.record(games.show_whole(caller, id), caller.site.now())


@router.get("/deals/{game}")
@thread_pools.searches
def shuffle_deals(
    game: GameName,
    caller: Caller,
    kind: DealKind = "winnable",
    count: Annotated[int, Query(ge=1, le=20)] = 1,
) -> Deals:
    """At least one random deal, and up to `count` if they come quickly."""
    return Deals(
        deals=list(map(records.deal, boards.shuffled(SiteKeeper(caller), game, kind, count)))
    )


@router.get("/deals/{game}/{number}")
@thread_pools.searches
def show_deal(game: GameName, number: str, caller: Caller) -> Deal:
    """With its grade, if a quick search proves it winnable."""
    return _deal(caller, boards.graded(SiteKeeper(caller), boards.numbered(game, number)))


def _deal(caller: Caller, board: Board) -> Deal:
    return records.deal(board).model_copy(update={"helped": help.would_mark(caller, board)})
