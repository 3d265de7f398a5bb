"""Board files: read, check or solve one that a player brings, and export a game's position."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from faceup.formats import BoardFormat, board_code, write_board
from faceup.site.services import boards, games
from faceup.solver import Verdict
from faceup.web import thread_pools
from faceup.web.bodies import BoardText
from faceup.web.dependencies import Visitor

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
def check_board(body: BoardText, caller: Visitor) -> BoardCheck:
    """As much of a board as can be read, and what is wrong with it."""
    problem, board, missing, repeated, other = boards.check(
        caller, body.game, body.board, body.rows
    )
    check = BoardCheck(
        missing=list(missing), repeated=list(repeated), game=other.name if other else None
    )
    if board is not None:
        check.columns, check.cells = board.columns, board.cells
        check.aces, check.kings = board.aces, board.kings
        check.reserve, check.hole, check.base = board.reserve, board.hole, board.base
        check.link = None if problem else f"/{body.game}?board={board_code(board)}"
    if problem is not None:
        check.problem, check.code, check.values = str(problem), problem.code, problem.values
    return check


@router.post("/boards/text")
@thread_pools.reading
def read_file(
    caller: Visitor, content: Annotated[bytes, Body(media_type="application/octet-stream")] = b""
) -> FileText:
    """The text in a file's bytes, however it was saved."""
    return FileText(text=boards.text_of(caller, content))


@router.post("/boards/solve")
@thread_pools.searches
def solve_board(body: BoardText, caller: Visitor) -> BoardSolution:
    """The verdict on a board, and the table moves that win it."""
    start, advice = boards.solve(caller, body.game, body.board, body.rows)
    moves = list(map(str, advice.moves))
    return BoardSolution(verdict=advice.verdict, moves=moves, code=board_code(start))


@router.get("/games/{id}/board", response_class=PlainTextResponse)
def export_board(
    id: str, caller: Visitor, format: BoardFormat = "text", step: int | None = None
) -> str:
    """The position now, or at a step, as a board file."""
    return write_board(games.show(caller, id, step).step.position, format)
