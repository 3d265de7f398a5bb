"""`faceup puzzles`: mine short problems from real play."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

import faceup
from faceup.cli.inputs import Game
from faceup.cli.output import show
from faceup.cli.rule_options import with_rule_options


@with_rule_options
def puzzles(
    game: Game,
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 10,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same ones.")] = 0,
    theme: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="A goal (win, empty-column, only-move, losing-move) or a pattern (stranded, "
            "deadlock, wrong-way, last-cell, last-column, home-too-soon, stolen-place, knot).",
        ),
    ] = None,
) -> None:
    """Mine puzzles: a line of JSON for each, with its board, goal, theme and answer."""
    for puzzle in faceup.puzzles(game, count, seed=seed, theme=theme):
        show(json.dumps(asdict(puzzle) | {"board": faceup.write_board(puzzle.board)}))
