"""The arguments that several commands share, and the files that they name."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

import faceup
from faceup.cli.output import remark
from faceup.problems import InputError
from faceup.rules import GAMES, Position, deal_name, variant_named
from faceup.rules.shuffle import TWO_MEANINGS

STANDARD_INPUT = "-"

Game = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES) + ".")]
Deal = Annotated[str | None, typer.Argument(metavar="[DEAL]", help="A deal number.")]
BoardFile = Annotated[
    str | None, typer.Option("--board", metavar="FILE", help="A board file; - for standard input.")
]
Rows = Annotated[bool, typer.Option("--rows", help="The board is typed row by row.")]
MovesFile = Annotated[
    str, typer.Option("--moves", metavar="FILE", help="A file of moves; - for standard input.")
]
Seconds = Annotated[
    float | None,
    typer.Option(metavar="S", help="How long to search. Default: 10, unless --states."),
]
States = Annotated[
    int | None,
    typer.Option(metavar="N", help="A budget in positions: the same answer on every machine."),
]
Memory = Annotated[int, typer.Option(metavar="MB", help="The most memory to use.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DatabaseLocation = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="FACEUP_DATABASE",
        help="A SQLite file or URL, or a postgresql:// URL. Default: a file in your data folder.",
    ),
]


def position_from(game: str, deal: str | None, board: str | None, rows: bool) -> Position:
    """The position that a command's arguments name: a deal, or a board file."""
    if board is not None and deal is None:
        from faceup.formats import BOARD_LIMIT

        return faceup.read_board(game, read_file(board, BOARD_LIMIT), rows=rows)
    if deal is None or board is not None:
        raise InputError("need_a_board" if deal is None else "board_or_shuffle")
    if rows:
        raise InputError("rows_need_board")
    remark_on_microsoft(game, [deal])
    return faceup.deal(game, deal)


def read_file(name: str, limit: int) -> bytes:
    """Read a file, but stop once past the limit, which is enough to refuse an endless one."""
    try:
        if name == STANDARD_INPUT:
            return _read(sys.stdin.buffer, limit) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return _read(file, limit)
    except OSError as error:
        raise InputError("file_unreadable", path=name, reason=error.strerror) from None


def _read(file: BinaryIO, limit: int) -> bytes:
    # In pieces, because `read(limit)` reserves the whole limit, however small the file.
    content = io.BytesIO()
    while content.tell() <= limit and (piece := file.read(io.DEFAULT_BUFFER_SIZE)):
        content.write(piece)
    return content.getvalue()


def remark_on_microsoft(game: str, deals: Iterable[int | str]) -> None:
    """Say once that a FreeCell number is not the deal that Microsoft gives that number."""
    if variant_named(game).name.partition(":")[0] == "freecell":
        for name in map(deal_name, deals):
            if name.isdigit() and int(name) in TWO_MEANINGS:
                remark("not_microsofts_deal", deal=name)
                return
