"""Choose rules, and deal, read and write boards."""

from typing import Literal

from faceup import rules
from faceup.library.budgets import warn_if_slow
from faceup.rules import Build, Fill, Groups, Position, Variant, variant_named

_SECONDS_TO_FIND = 20
"""Under varied rules there may be no winnable deal, or none of the grade."""


def variant(
    game: str | Variant,
    *,
    columns: int | None = None,
    cells: int | None = None,
    build: Build | None = None,
    fill: Fill | None = None,
    groups: Groups | None = None,
    wrap: bool | Literal["yes", "no"] | None = None,
    kings: bool | Literal["yes", "no"] | None = None,
    cap: int | None = None,
    reserve: int | None = None,
) -> Variant:
    """A game with some of its rules changed. It is accepted wherever a game's name is."""
    return rules.vary(
        game,
        columns=columns,
        cells=cells,
        build=build,
        fill=fill,
        groups=groups,
        wrap=wrap,
        kings=kings,
        cap=cap,
        reserve=reserve,
    )


def deal(game: str | Variant, number: int | str) -> Position:
    """A numbered deal, before any card has gone up."""
    return rules.deal(variant_named(game), number)


def find_deal(
    game: str | Variant, *, grade: Literal["easy", "medium", "hard"] | None = None
) -> int:
    """The number of a random deal that is proved winnable."""
    from faceup import coach

    warn_if_slow()
    return coach.winnable_deal(variant_named(game), grade, _SECONDS_TO_FIND)


def read_board(game: str | Variant, content: str | bytes, *, rows: bool = False) -> Position:
    """Read the content of a board file, text or JSON."""
    from faceup import formats

    return formats.read_board(variant_named(game), content, rows=rows)


def write_board(position: Position, *, format: Literal["text", "json"] = "text") -> str:
    """The content of a board file, text or JSON."""
    from faceup import formats

    return formats.write_board(rules.normalised(position), format)
