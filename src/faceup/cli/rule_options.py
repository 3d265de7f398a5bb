"""`--columns`, `--cells` and the other house rules, for every command that takes a game."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from faceup.rules import OPTIONS, vary

_HELP = {
    "columns": "Deal this many columns.",
    "cells": "Play with this many free cells.",
    "build": "What a card goes on; both is up or down in suit, and both-any in any suit.",
    "fill": "What an empty column takes.",
    "groups": "Which cards move together: none, any run, or a run in one suit.",
    "wrap": "Whether a King goes on an Ace in the columns.",
    "kings": "Whether each suit has a second foundation, which goes down from the King.",
    "cap": "The most cards that a move may leave in a column; 0 for no limit.",
    "reserve": "Deal this many cards to a reserve.",
}


def with_rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command. Its `game` is then a name such as `castle:cells=1`."""

    @functools.wraps(command)
    def run(game: str, **given: Any) -> None:
        options = {name: given.pop(name) for name in OPTIONS}
        options = {name: to.lower() if isinstance(to, str) else to for name, to in options.items()}
        command(game=vary(game, **options).name, **given)

    parameters = list(inspect.signature(command).parameters.values())
    for name, values in OPTIONS.items():
        kind, metavar = (
            (int, "N") if isinstance(values, range) else (str, "|".join(map(str, values)))
        )
        option = typer.Option(metavar=metavar, help=_HELP[name], rich_help_panel="Rules")
        annotation: Any = Annotated[kind | None, option]
        keyword = inspect.Parameter.KEYWORD_ONLY
        parameters.append(inspect.Parameter(name, keyword, default=None, annotation=annotation))
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return run
