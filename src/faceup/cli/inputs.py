"""The arguments that several commands share, and the files that they name."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import faceup
from faceup.problems import InputError
from faceup.rules import GAMES, Position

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
    from faceup.formats import BOARD_LIMIT

    if board is not None and deal is None:
        return faceup.read_board(game, read_file(board, BOARD_LIMIT), rows=rows)
    if deal is None or board is not None:
        raise InputError("need_a_board" if deal is None else "board_or_shuffle")
    if rows:
        raise InputError("rows_need_board")
    return faceup.deal(game, deal)


def read_file(name: str, limit: int) -> bytes:
    """Read at most one byte past the limit, which is enough to refuse an endless file."""
    try:
        if name == STANDARD_INPUT:
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError("file_unreadable", path=name, reason=error.strerror) from None
