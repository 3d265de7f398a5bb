"""Board files in either format."""

from dataclasses import replace
from typing import Literal, TypeAlias

from faceup.formats.arranging import arrange
from faceup.formats.decoding import clean_text, json_in
from faceup.formats.draft import Draft, Listing
from faceup.formats.json_board import read_json, write_json
from faceup.formats.text_board import read_text
from faceup.problems import InputError, excerpt
from faceup.rules import GAMES, Position, Variant

BoardFormat: TypeAlias = Literal["text", "json"]

BOARD_LIMIT = 64 * 1024
_MOST_PLACES = 18 * 20
"""Cards and gaps, in a board typed row by row. No game is sought for a file with more."""


def read_draft(variant: Variant, content: str | bytes, *, rows: bool = False) -> Draft:
    """Lay a file out without yet checking that it holds one whole deck."""
    listing = _read_listing(content, rows)
    draft = arrange(variant, listing)
    if not draft.is_valid():
        draft.other_game = _best_fit(draft, listing)
    return draft


def read_board(variant: Variant, content: str | bytes, *, rows: bool = False) -> Position:
    return read_draft(variant, content, rows=rows).checked()


def read_board_at(
    variant: Variant, text: str, start: int, end: int, *, rows: bool = False
) -> Position:
    """Read one of several boards in a text. An error gives its line in the whole."""
    try:
        return read_board(variant, text[start:end], rows=rows)
    except InputError as error:
        raise error.at(line=text.count("\n", 0, start) + error.values.get("line", 1)) from None


def write_board(position: Position, format: BoardFormat = "text", deal: int | None = None) -> str:
    """The file for a position, headed by its `deal` number if one is given."""
    if format == "json":
        return write_json(position, deal)
    if format == "text":
        return ("" if deal is None else f"# deal {deal}\n") + f"{position}\n"
    raise InputError("no_such_format", name=excerpt(format))


def _read_listing(content: str | bytes, rows: bool) -> Listing:
    text = clean_text(content, BOARD_LIMIT)
    document = json_in(text)
    return read_text(text, rows=rows) if document is None else read_json(document)


def _best_fit(failed: Draft, listing: Listing) -> Variant | None:
    """Prefer a game that is dealt in this shape, then one with as many cells as the file shows."""

    def is_as_dealt(draft: Draft) -> bool:
        return tuple(map(len, draft.columns)) == draft.variant.deal.heights

    def distance(draft: Draft) -> tuple[bool, bool]:
        return not is_as_dealt(draft), len(listing.cells) != draft.variant.cells

    if sum(len(line.words) for line in listing.lines) > _MOST_PLACES:
        return None
    # Blank lines would pad any board out to some game's columns.
    written = replace(listing, lines=[line for line in listing.lines if not line.blank])
    drafts = [draft for game in GAMES.values() if (draft := arrange(game, written)).is_valid()]
    # Almost any board passes for the middle of some game, so that needs more than a column count.
    in_rows = failed.layout_error is not None and failed.layout_error.code == "typed_in_rows"
    drafts = [
        draft
        for draft in drafts
        if bool(draft.listing.reserve) == bool(draft.variant.reserve)
        and (is_as_dealt(draft) or not in_rows)
    ]
    return min(drafts, key=distance).variant if drafts else None
