"""The lines and words of a file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from faceup.problems import InputError, excerpt
from faceup.rules import Card, card_in

GAPS = frozenset(("-", "--", ".", "..", "_", "__"))
"""What people write where there is no card."""

# Quotes and brackets come with cards pasted from a spreadsheet or a program's list.
_SEPARATORS = "\\s,;\"'\u201c\u201d\u2018\u2019\\[\\]"
_WORD = re.compile(f"[^{_SEPARATORS}]+")
_NO_WORDS = re.compile(f"(?:[{_SEPARATORS}]+|#.*)*+")
_COMMENT = re.compile("#.*")


class Line(NamedTuple):
    number: int
    text: str
    blanks_before: int = 0


def lines_in(text: str) -> Iterator[Line]:
    """The lines that hold a word, then an empty one that counts the blank lines at the end.

    One match skips all the lines between two of them, so that thousands cost little.
    """
    start = number = 0
    text = text if text.endswith("\n") else text + "\n"
    while True:
        skipped = _NO_WORDS.match(text, start)
        assert skipped  # it can match nothing
        begin = text.rfind("\n", 0, skipped.end()) + 1
        count = text.count("\n", start, begin)
        number += count + 1
        blanks = count - len(_COMMENT.findall(text, start, begin))
        start = text.find("\n", begin) + 1
        yield Line(number, text[begin : start - 1].partition("#")[0] if start else "", blanks)
        if not start:
            return


def words_in(line: str) -> list[str]:
    return _WORD.findall(line)


def read_card(word: str) -> Card:
    card = card_in(word)
    if card is None:
        raise InputError("not_a_card", text=excerpt(word))
    return card


@contextmanager
def located(number: int, where: str = "line") -> Iterator[None]:
    """Name the place in the file in any error raised inside."""
    try:
        yield
    except InputError as error:
        raise error.at(**{where: number}) from None
