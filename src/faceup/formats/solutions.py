"""The notations in which people and other solvers publish solutions."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from faceup.formats.words import Line, lines_in
from faceup.problems import InputError, excerpt
from faceup.rules import Card, card_in

RULE = re.compile(r"^ *={20,} *$", re.MULTILINE)
"""A solver prints one after each position."""

_REMARK = re.compile(
    r"-=-=-=|={20}|This game is solveable|I could not solve|Iterations count exceeded"
    r"|Total number of states|This scan generated|(?:Solved|Unsolved|Intractable)!|Info: |-{20}"
)
_IN_WORDS = re.compile(
    r"Move (?:(?:a|(?P<count>\d{1,2})) cards? from|the sequence on top of) "
    r"(?P<source>(?:[Ss]tack|freecell) \d{1,2}) "
    r"to (?P<target>(?:stack|freecell) \d{1,2}|the foundations)"
)
_BY_CARD = re.compile(
    r"(?:move )?(?P<card>\S{2,3}) (?:out|home|(?:to|onto|on|-?>|\u2192) (?:an? |the )?(?:"
    r"(?P<cell>temp|(?:free ?)?cell)|home|foundations?|(?P<empty>empty(?: [a-z]+)?)"
    r"|(?:column|cascade|pile) (?P<column>[1-9]\d?)|(?P<onto>\S{2,3})))\.?",
    re.IGNORECASE,
)
_STANDARD = re.compile(
    r"(10|0(?=h)|[1-9a-gk])(?:-?>|-)?(10|[1-9a-hkr])(?:v([1-9a-d]))?", re.IGNORECASE
)
_RUN_TOGETHER = re.compile(f"(?:{_STANDARD.pattern})++", re.IGNORECASE)
_NUMBER = re.compile(r"^(?:Move:|\d+:)|(?<!\S)\d{1,4}[.)](?= )")
"""The deal's number before all the moves, or a move's number before it."""
_TITLE = re.compile(r"\d{4,}|(?!10|\d10)\d{3}")
_LONG_WORD = re.compile(r"[^\W\d]{4}")
_CELL_LETTERS = "abcdefgk"


class Place(NamedTuple):
    kind: Literal["column", "cell", "home"]
    number: int | None = None
    """Counted from 0. None is the first that is empty."""


End: TypeAlias = Place | Card
"""Where a move starts or ends: a pile, or the card that moves, or the card that it goes on."""


class Transfer(NamedTuple):
    text: str
    source: End
    target: End
    cards: int | None = None
    """None if the notation doesn't say how many."""


def is_solution(text: str) -> bool:
    """Is this in one of these notations, and not moves such as `7H:3`?"""
    first = _spaced(next(_without_titles(text)))
    words = _words(first)
    if words and all(map(_RUN_TOGETHER.fullmatch, words)):
        return True
    return is_solvers_own(text) or _by_card(first) is not None


def is_solvers_own(text: str) -> bool:
    """Is this as a solver prints it, and so with every move?"""
    first = _spaced(next(_without_titles(text)))
    return bool(_REMARK.match(first) or _IN_WORDS.match(first)) or has_positions(text)


def has_positions(text: str) -> bool:
    return bool(RULE.search(text)) and ("Foundations" in text or " --  -- " in text)


def read_transfers(text: str, cells: int) -> list[Transfer]:
    """Read the moves of a solution, for a game with so many cells."""
    transfers = list(_transfers(text))
    sixth_cell, home = Place("cell", _CELL_LETTERS.index("f")), Place("home")
    is_a_cell = any(each.source == sixth_cell or each.target == home for each in transfers)
    if is_solvers_own(text) or (is_a_cell and cells > _CELL_LETTERS.index("f")):
        return transfers
    # Some write `f` for the foundations.
    return [each._replace(target=home) if each.target == sixth_cell else each for each in transfers]


def _transfers(text: str) -> Iterator[Transfer]:
    among_positions = has_positions(text)
    for raw in _without_titles(text):
        line = _spaced(raw)
        if _REMARK.match(line) or (among_positions and not line.startswith("Move")):
            continue
        if transfer := _in_words(line) or _by_card(line):
            yield transfer
            continue
        for word in _words(line):
            if not _RUN_TOGETHER.fullmatch(word):
                shown = line if card_in(word) and _LONG_WORD.search(line) else word
                raise InputError("not_a_solver_move", text=excerpt(shown), line=raw.number)
            for move in _STANDARD.finditer(word):
                cards = int(move[3], 16) if move[3] else None
                yield Transfer(move[0], _signed_place(move[1]), _signed_place(move[2]), cards)


def _without_titles(text: str) -> Iterator[Line]:
    lines = lines_in(text)
    yield next(line for line in lines if not _is_title(_spaced(line)))
    yield from lines


def _is_title(line: str) -> bool:
    """Tell a deal's number or some prose from moves, which may hold a slip."""
    if _REMARK.match(line) or line.startswith("Move") or re.search(r"\w:\w", line):
        return False
    words = _words(line)
    prose = [word for word in words if not _RUN_TOGETHER.fullmatch(word)]
    if words and card_in(words[0]) and not _TITLE.fullmatch(line):
        return False
    is_prose = 2 * len(prose) >= len(words) and any(
        _LONG_WORD.match(word) and not _STANDARD.match(word[2:]) for word in prose
    )
    return (is_prose and not _by_card(line)) or bool(line and (not words or _TITLE.fullmatch(line)))


def _spaced(line: Line) -> str:
    return " ".join(line.text.split())


def _words(line: str) -> list[str]:
    return re.findall(r"[^\s,;]+", _NUMBER.sub("", line))


def _in_words(line: str) -> Transfer | None:
    """Read Freecell Solver's `Move 3 cards from stack 2 to stack 6`."""

    def place(words: str) -> Place:
        kind, number = words.split()
        if not number.isdigit():
            return Place("home")
        return Place("cell" if kind == "freecell" else "column", int(number))

    said = _IN_WORDS.fullmatch(line)
    if said is None:
        return None
    cards = int(said["count"] or 1)
    return Transfer(line.removeprefix("Move "), place(said["source"]), place(said["target"]), cards)


def _by_card(line: str) -> Transfer | None:
    """Read Patsolve's `6S to 7D`, `QH to temp`, `8C to empty pile` and `AD out`."""
    said = _BY_CARD.fullmatch(_NUMBER.sub("", line).strip())
    if said is None or not (card := card_in(said["card"])):
        return None
    target: End | None = Place("cell" if said["cell"] else "column" if said["empty"] else "home")
    if said["column"]:
        target = Place("column", int(said["column"]) - 1)
    elif said["onto"]:
        target = card_in(said["onto"])
    return None if target is None else Transfer(said[0], card, target)


def _signed_place(sign: str) -> Place:
    sign = sign.lower()
    if sign.isdigit():
        return Place("column", int(sign) - 1)
    if sign == "h":
        return Place("home")
    return Place("cell", None if sign == "r" else _CELL_LETTERS.index(sign))
