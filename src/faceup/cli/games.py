"""`faceup games`: list the games."""

import json
from typing import Annotated

import typer

from faceup.cli.output import show
from faceup.rules import GAMES
from faceup.rules.figures import FIGURES


def games(
    as_json: Annotated[bool, typer.Option("--json", help="Print a list, with the rules.")] = False,
) -> None:
    """List the games: name, title, family, the share of deals won, and how hard those are."""
    if as_json:
        show(json.dumps([game.as_json() for game in GAMES.values()]))
        return
    for name, game in GAMES.items():
        line = f"{name:18} {game.title:21} {game.family:9}"
        if figures := FIGURES.get(name):
            line += f" {figures.percent:>5}%  {figures.difficulty}"
        show(line.rstrip())
