"""Lay the cards that a file lists out in one game's piles."""

from dataclasses import replace
from itertools import islice

from faceup.formats.draft import CardLine, Draft, Listing, NamedCard
from faceup.formats.hole import FIRST_IN_HOLE
from faceup.formats.words import GAPS, located, read_card
from faceup.problems import InputError
from faceup.rules import DECK, GAMES, Variant, card_in

_ACES = set(DECK[:4])


def arrange(variant: Variant, listing: Listing) -> Draft:
    """Make a draft. If the cards can't be put in columns, it says why."""
    draft = Draft(variant, listing)
    lines = _without_line_of_aces(variant, listing.lines)
    try:
        held = [(card, line) for card, line in listing.cells if card]
        if held and variant.reserve and not (variant.cells or listing.reserve):
            draft.listing = listing = replace(listing, cells=[], reserve=held)  # as in PySolFC
        elif listing.where == "line" and not (held or listing.reserve):
            draft.listing = listing = _as_dealt(variant, listing, lines)
            lines = _without_line_of_aces(variant, listing.lines)
        if listing.where == "pile":
            draft.columns = _columns_from_piles(variant, listing.lines)
        elif listing.in_rows:
            draft.columns = _columns_from_rows(variant, [line for line in lines if line.words])
        else:
            draft.columns = _columns_from_lines(variant, lines)
    except InputError as error:
        named = [(card_in(word), line.number) for line in lines for word in line.words]
        draft.columns = [[(card, number) for card, number in named if card]]
        draft.layout_error = error
    return draft


def _as_dealt(variant: Variant, listing: Listing, lines: list[CardLine]) -> Listing:
    """Part a fresh deal that is all on one line, or has no heading for the cards dealt aside."""
    written = [line for line in lines if not line.blank]
    deal, widths = variant.deal, _dealt_widths(variant)
    aside = deal.in_cells + variant.reserve
    if len(written) == 1 and deal.dealing == "rows":
        home = {"aces": _ACES, "spade": {FIRST_IN_HOLE}}.get(deal.start_home, set())
        words = [word for word in written[0].words if card_in(word) not in home]
        if len(words) != sum(widths) + aside:
            return listing
        cards = iter(words)
        written = [CardLine(written[0].number, list(islice(cards, n))) for n in (*widths, aside)]
        listing = replace(listing, in_rows=True)
    else:
        shape = [*(widths if listing.in_rows else deal.heights), aside]
        if [len(line.words) for line in written] != shape:
            written = written[1:] + written[:1]
        if not aside or [len(line.words) for line in written] != shape:
            return listing
    dealt = _column(written[-1])
    cells, reserve = dealt[: deal.in_cells], dealt[deal.in_cells :]
    return replace(listing, lines=written[:-1], cells=[*cells], reserve=reserve)


def _columns_from_piles(variant: Variant, piles: list[CardLine]) -> list[list[NamedCard]]:
    if len(piles) != variant.columns:
        raise InputError(
            "wrong_column_count", title=variant.title, expected=variant.columns, count=len(piles)
        )
    return [_column(pile) for pile in piles]


def _columns_from_lines(variant: Variant, lines: list[CardLine]) -> list[list[NamedCard]]:
    """Read a column from each line."""
    expected = variant.columns
    written = [line for line in lines if not line.blank]
    if len(written) != expected:
        _refuse_other_layouts(variant, written)
        if len(written) > expected or len(lines) != expected:
            raise _wrong_count(variant, written)
        written = lines
    if _is_staircase_in_rows(variant, written):
        raise InputError("typed_in_rows")
    labels = [line.label for line in written if line.label is not None]
    if sorted(labels) == list(range(1, expected + 1)):
        written = sorted(written, key=lambda line: line.label or 0)
    if _aces_head_columns(variant) and _are_aces(
        [w for line in written[:4] for w in line.words[:1]]
    ):
        written = [line._replace(words=line.words[1:]) for line in written[:4]] + written[4:]
    return [_column(line) for line in written]


def _columns_from_rows(variant: Variant, rows: list[CardLine]) -> list[list[NamedCard]]:
    """Read each line as a row across the columns, as it looks on screen or on a table."""
    columns: list[list[NamedCard]] = [[] for _ in variant.deal.heights]
    as_dealt = _has_dealt_rows(variant, rows)
    lowered = 0  # how many columns start in the second row
    if _starts_beside_aces(variant, rows):
        rows, lowered = [rows[0]._replace(words=["-"] * 4 + rows[0].words[-9:]), *rows[1:]], 4
    for depth, row in enumerate(rows):
        places = list(range(variant.columns))
        if len(row.words) != variant.columns:  # its cards go to the columns that reach so far
            reach = [len(cards) + 1 + (index < lowered) for index, cards in enumerate(columns)]
            heights = variant.deal.heights if as_dealt else reach
            places = [index for index in places if heights[index] > depth]
        with located(row.number):
            if len(places) != len(row.words):
                raise InputError("row_unclear", count=len(row.words), expected=len(columns))
            for index, word in zip(places, row.words, strict=True):
                if word in GAPS:
                    continue
                card = read_card(word)
                if len(columns[index]) + (index < lowered) != depth:
                    raise InputError("row_floats", card=card, column=index + 1)
                columns[index].append((card, row.number))
    return columns


def _column(line: CardLine) -> list[NamedCard]:
    if len(line.words) == 1 and line.words[0] in GAPS:
        return []
    with located(line.number):
        return [(read_card(word), line.number) for word in line.words]


def _are_aces(words: list[str]) -> bool:
    return len(words) == 4 and set(map(card_in, words)) == _ACES


def _without_line_of_aces(variant: Variant, lines: list[CardLine]) -> list[CardLine]:
    """Where the Aces start home, a first line of all four shows the foundations."""
    are_home = variant.deal.start_home == "aces"
    return lines[1:] if are_home and lines and _are_aces(lines[0].words) else lines


def _aces_head_columns(variant: Variant) -> bool:
    """On a real table, Bisley's Aces lie in the top row, above its four short columns."""
    heights = variant.deal.heights
    return variant.deal.start_home == "aces" and heights.index(max(heights)) == len(_ACES)


def _starts_beside_aces(variant: Variant, rows: list[CardLine]) -> bool:
    """Does the top row give four places to the Aces, or leave them out above full rows?"""
    if not (rows and _aces_head_columns(variant)):
        return False
    top = rows[0].words
    if len(top) == variant.columns:
        return _are_aces(top[:4]) or set(top[:4]) <= GAPS
    return [len(row.words) for row in rows] == _dealt_widths(variant)[::-1]


def _dealt_widths(variant: Variant) -> list[int]:
    heights = variant.deal.heights
    return [sum(height > depth for height in heights) for depth in range(max(heights))]


def _has_dealt_rows(variant: Variant, lines: list[CardLine]) -> bool:
    return [len(line.words) for line in lines] == _dealt_widths(variant)


def _is_staircase_in_rows(variant: Variant, lines: list[CardLine]) -> bool:
    """King Albert has as many rows as columns, so only their lengths tell them apart."""
    is_staircase = variant.deal.heights == tuple(range(1, variant.columns + 1))
    return is_staircase and _has_dealt_rows(variant, lines) and lines[0].label is None


def _refuse_other_layouts(variant: Variant, written: list[CardLine]) -> None:
    """Catch the shapes that stray blank lines would turn into a different board."""
    expected, tallest = variant.columns, max(variant.deal.heights)
    widths = tuple(len(line.words) for line in written)
    if (
        _has_dealt_rows(variant, written)
        or _starts_beside_aces(variant, written)
        or set(widths) == {expected}
    ):
        raise InputError("typed_in_rows")
    if any(widths == game.deal.heights for game in GAMES.values()):
        raise _wrong_count(variant, written)
    if set(widths) == {tallest} and sum(widths) == sum(variant.deal.heights):
        raise InputError(
            "aces_dealt_out",
            title=variant.title,
            expected=expected,
            count=len(widths),
            height=tallest,
        )


def _wrong_count(variant: Variant, written: list[CardLine]) -> InputError:
    for each in written:
        _column(each)  # a stray line of prose is a likelier cause than the count
    expected, count = variant.columns, len(written)
    if count < expected:
        return InputError("too_few_columns", title=variant.title, expected=expected, count=count)
    line = written[expected].number
    return InputError(
        "wrong_column_count", title=variant.title, expected=expected, count=count, line=line
    )
