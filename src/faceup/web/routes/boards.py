"""Board files: read, check or solve one that a player brings, and export a game's position."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from faceup.formats import BoardFormat, board_code, write_board
from faceup.site.services import games
from faceup.site.services.inputs import BoardText, NewGame
from faceup.site.services.keeper import SiteKeeper
from faceup.site.solo import boards, coaching
from faceup.solver import Verdict
from faceup.text import worded
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller

router = APIRouter(tags=["boards"])


class BoardCheck(BaseModel):
    columns: tuple[tuple[str, ...], ...] | None = None
    aces: tuple[int, ...] | None = None
    kings: tuple[int, ...] | None = None
    cells: tuple[str | None, ...] | None = None
    reserve: tuple[str, ...] | None = None
    hole: str | None = None
    base: int | None = None
    missing: list[str] = []
    repeated: list[str] = []
    problem: str | None = None
    code: str | None = None
    values: dict[str, Any] = {}
    game: str | None = Field(
        default=None, description="The game that the board fits, if it is another."
    )
    link: str | None = Field(default=None, description="A path that gives anyone this board.")


class FileText(BaseModel):
    text: str


class BoardSolution(BaseModel):
    verdict: Verdict
    moves: list[str]
    code: str


@router.post("/boards/check")
@thread_pools.reading
def check_board(body: BoardText, caller: Caller) -> BoardCheck:
    """As much of a board as can be read, and what is wrong with it."""
    caller.charge("reading")
    return BoardCheck(**worded(boards.check(**dict(body))))


@router.post("/boards/text")
@thread_pools.reading
def read_file(
    caller: Caller, content: Annotated[bytes, Body(media_type="application/octet-stream")] = b""
) -> FileText:
    """The text in a file's bytes, however it was saved."""
    caller.charge("reading")
    return FileText(**boards.text_of(content))


@router.post("/boards/solve")
@thread_pools.searches
def solve_board(body: BoardText, caller: Caller) -> BoardSolution:
    """The verdict on a board, and the table moves that win it."""
    # It is kept as a game with no move, so that help on a copied board is seen.
    game, start = games.start(caller, NewGame(**dict(body)))
    line = coaching.ask_about(SiteKeeper(caller), game.id, "line")
    return BoardSolution(**line, code=board_code(start.position))


@router.get("/games/{id}/board", response_class=PlainTextResponse)
def export_board(
    id: str, caller: Caller, format: BoardFormat = "text", step: int | None = None
) -> str:
    """The position now, or at a step, as a board file."""
    return write_board(games.show(caller, id, step).step.position, format)
