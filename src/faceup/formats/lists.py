"""Files that list the deals or the boards for a survey."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from faceup.formats.boards import read_board, read_board_at
from faceup.formats.codes import read_code
from faceup.formats.decoding import clean_text
from faceup.formats.json_board import COLUMNS_KEY
from faceup.formats.text_board import names_cards_home
from faceup.formats.words import located, words_in
from faceup.problems import InputError, excerpt
from faceup.rules import Position, Variant, card_in, deal_name

LIST_LIMIT = 64 * 1024 * 1024

_KEYS = ("deal", "board")
_JSON_LINES = re.compile(r"(?:\s+|#.*)*+\{.*\}\s*(?:\{|\Z)")
_BOARD_START = re.compile(r"^(?=Foundations:|\{)", re.MULTILINE)
_CELL_ERROR = r"N/A|(?:REF|VALUE|NAME|NUM|DIV/0)[!?]"
"""What a spreadsheet writes after `#` where it has lost a value. That is no comment."""
_COMMENT = re.compile(rf"#(?!(?:ms)?\d+[\s,;]*(?:#|$)|{_CELL_ERROR}).*")
_THOUSANDS = re.compile(r"\d{1,3}(?:[, ]\d{3})+")
_NOT_A_ROW = re.compile(rf"(?i)#(?!(?:ms)?\d|{_CELL_ERROR})|(?:(?:grand |sub)?totale?s?|sum)\b")
_WITH_POINT = re.compile(r"(\d{1,15})\.0")
"""How pandas writes a number in a column with gaps. A longer one may have lost digits."""
_FRACTION = re.compile(r"\d+\.\d+")
_TITLE = re.compile(r"(?!ms ?\d)[^\W\d]", re.IGNORECASE)


def read_list(
    variant: Variant, content: str | bytes, *, rows: bool = False
) -> list[str | Position]:
    """Read deal numbers, boards, or a table of either, such as the rows of an earlier survey."""
    entries = list(_entries(variant, clean_text(content, LIST_LIMIT), rows))
    if not entries:
        raise InputError("list_empty")
    return entries


def _entries(variant: Variant, text: str, rows: bool) -> Iterator[str | Position]:
    lines = [_COMMENT.sub("", line).strip() for line in text.split("\n")]
    top = lines[:100]
    if _JSON_LINES.match(text):
        return _from_records(variant, _json_records(text.split("\n")))
    for index, line in enumerate(top):
        if _is_header(line):
            return _from_records(variant, _csv_records(text.splitlines(keepends=True), index))
    return _boards(variant, text, rows) if _is_board(top) else _numbers(lines)


def _is_board(lines: list[str]) -> bool:
    """A title may hold a few words like "as", and a board near its end as few cards."""
    cards = sum(card_in(word) is not None for line in lines for word in words_in(line))
    return cards > 3 or any(f'"{COLUMNS_KEY}"' in line or names_cards_home(line) for line in lines)


def _is_header(line: str) -> bool:
    names = [name.strip(' "').lower() for name in re.split("[,;\t]", line)]
    return "deal" in names or {"game", "board"} <= set(names)


def _json_records(lines: list[str]) -> Iterator[tuple[int, dict[str, object]]]:
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise InputError("row_without_deal", line=number)
            yield number, {"board": line} if COLUMNS_KEY in record else record


def _csv_records(lines: list[str], header: int) -> Iterator[tuple[int, dict[str, object]]]:
    table = csv.reader(lines[header:], delimiter=max(",;\t", key=lines[header].count))
    try:
        names = [name.strip().lower() for name in next(table)]
        for row in table:
            if "".join(row).strip() and not _NOT_A_ROW.match(row[0]):
                yield header + table.line_num, dict(zip(names, map(str.strip, row), strict=False))
    except csv.Error:
        raise InputError("row_without_deal", line=header + table.line_num) from None


def _from_records(
    variant: Variant, records: Iterable[tuple[int, dict[str, object]]]
) -> Iterator[str | Position]:
    for number, record in records:
        deal, board = map(record.get, _KEYS)
        with located(number):
            if board and isinstance(board, str):
                is_code = len(board.split()) == 1 and not board.startswith("{")
                yield (read_code if is_code else read_board)(variant, board)
            elif deal and isinstance(deal, int | float | str):
                yield _deal(str(deal))
            else:
                raise InputError("row_without_deal")


def _boards(variant: Variant, text: str, rows: bool) -> Iterator[Position]:
    """Several boards may follow each other if each starts with its foundations, or is JSON."""
    starts = [found.start() for found in _BOARD_START.finditer(text)][1:]
    for start, end in pairwise([0, *starts, len(text)]):
        yield read_board_at(variant, text, start, end, rows=rows)


def _numbers(lines: list[str]) -> Iterator[str]:
    begun = False
    for number, line in enumerate(lines, 1):
        line = line.strip(",;\"' \t")
        if not line or (not begun and _TITLE.match(line)):
            continue
        begun = True
        words = words_in(line)
        with located(number):
            if _THOUSANDS.fullmatch(line):
                if not any(word.startswith("0") for word in words[1:]):
                    raise InputError("one_deal_or_several", text=excerpt(line))
                words = [line]
            yield from map(_deal, words)


def _deal(word: str) -> str:
    """Read a deal's number. Programs write lists too, so `617.000` may be 617 or 617000."""
    if pointed := _WITH_POINT.fullmatch(word):
        return deal_name(pointed[1])
    if _FRACTION.fullmatch(word):
        raise InputError("bad_deal_number", text=excerpt(word))
    return deal_name(word)
