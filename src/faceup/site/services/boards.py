"""Boards that players bring: read them, and solve them."""

from typing import NamedTuple

from faceup import formats
from faceup.coach import Advice
from faceup.problems import InputError
from faceup.rules import Card, Position, Variant, variant_named
from faceup.site.services import coaching, games
from faceup.site.services.caller import Caller


class Reading(NamedTuple):
    """As much of a board as can be read."""

    problem: InputError | None
    position: Position | None = None
    missing: tuple[Card, ...] = ()
    repeated: tuple[Card, ...] = ()
    other_game: Variant | None = None


def check(caller: Caller, variant: str, text: str, rows: bool) -> Reading:
    caller.charge("reading")
    reading = Reading(None)
    try:
        draft = formats.read_draft(variant_named(variant), text, rows=rows)
        position = draft.unchecked() if draft.layout_error is None else None
        missing, repeated = tuple(draft.missing()), tuple(draft.repeated())
        reading = Reading(None, position, missing, repeated, draft.other_game)
        draft.checked()
    except InputError as error:
        return reading._replace(problem=error)
    return reading


def text_of(caller: Caller, content: bytes) -> str:
    caller.charge("reading")
    return formats.decode(content, formats.BOARD_LIMIT)


def solve(caller: Caller, variant: str, text: str, rows: bool) -> tuple[Position, Advice]:
    """The question is kept as a game with no move, so that help on a copied board is seen."""
    game, start = games.start(caller, games.Wanted(variant, board=text, rows=rows))
    return start.position, coaching.line(caller, game.id, None)[1]
