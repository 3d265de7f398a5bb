"""The file that holds a proof of a loss: a line of JSON, then one position to a line."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from faceup.checker import ALL_CARDS, BIT
from faceup.problems import InputError, excerpt
from faceup.rules import (
    ANY_COUNT,
    DECK,
    OPTIONS,
    RANKS,
    Position,
    Scope,
    Variant,
    game_named,
    piles,
    turned,
    vary,
)

PROOF_LIMIT = 256 * 1024 * 1024
"""In bytes."""
MOST_POSITIONS = 2_000_000
_LONGEST_LINE = 1024

ProofKind: TypeAlias = Literal["exact", "suit-blind"]

SUIT_BLIND = Scope(columns=ANY_COUNT, cells=ANY_COUNT, fill=("any", "kings", "none"))
"""The rules in which a proof may forget suits."""

SUIT_CARDS = [sum(BIT[card] for card in DECK[suit::4]) for suit in range(4)]
IN_CELL, IN_RESERVE = "+", "*"
_MARKS = {"column": "", "cell": IN_CELL, "reserve": IN_RESERVE}

_CARDS = re.compile(r"(?:[A2-9TJQK][CDHS?])*")
_FOUNDATIONS = re.compile(r"\s*(?:(?:1[0-3]|[0-9])\s+){3}(?:1[0-3]|[0-9])\s*")


class ProofError(InputError):
    """A file that does not prove the board lost."""


class Header(NamedTuple):
    variant: Variant
    kind: ProofKind
    keeps_suit: str = RANKS
    """The ranks whose cards keep their suits when they move. The others become loose."""
    base: int = 1
    """The rank that the foundations start on."""


class Layout(NamedTuple):
    """A position, without the order of its columns and cells."""

    home: int
    loose: int
    """The cards in play that the piles name by rank alone, such as "7?"."""
    piles: tuple[str, ...]
    """Sorted, and none empty: a column is "KH4S7D", a cell "+7H", a card of the reserve "*7H"."""
    hole: str = ""
    """The rank on top of the hole."""


def layout_of(position: Position) -> Layout:
    texts = [_MARKS[kind] + "".join(cards) for kind, cards in piles(position) if cards]
    return _layout(texts, None, (position.hole or "")[:1])


def write_proof(header: Header, layouts: Iterable[Layout]) -> str:
    fields = {"game": header.variant.original.name, "kind": header.kind, **header.variant.options}
    if header.variant.any_base:
        fields["base"] = RANKS[header.base - 1]
    if header.kind == "suit-blind":
        fields["keeps_suit"] = header.keeps_suit
    return "\n".join([json.dumps(fields), *(layout_text(header, each) for each in layouts), ""])


def layout_text(header: Header, layout: Layout) -> str:
    columns = [_spaced(pile) for pile in layout.piles if pile[0] in RANKS]
    text = "|".join(columns + [""] * (header.variant.columns - len(columns)))
    for mark in (IN_CELL, IN_RESERVE):
        if cards := [pile[1:] for pile in layout.piles if pile[0] == mark]:
            text += mark + " ".join(cards)
    if layout.hole:
        return f"{layout.hole}:{text}"
    if header.kind == "exact":
        return text
    return " ".join(str((layout.home & suit).bit_count()) for suit in SUIT_CARDS) + ":" + text


def read_header(content: bytes) -> Header:
    """Read the first line, having refused a file that is too large."""
    if len(content) > PROOF_LIMIT or content.count(b"\n") > MOST_POSITIONS + 1:
        raise ProofError("proof_too_large", mib=PROOF_LIMIT >> 20, positions=MOST_POSITIONS)
    try:
        fields = json.loads(content[:_LONGEST_LINE].partition(b"\n")[0])
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or not isinstance(fields.get("game"), str):
        raise ProofError("proof_has_no_header")
    try:
        variant = vary(game_named(fields["game"]), **{key: fields.get(key) for key in OPTIONS})
    except InputError as error:
        raise ProofError(error.code, **error.values, line=1) from None
    kind, keeps_suit = fields.get("kind"), fields.get("keeps_suit", "")
    if kind == "exact":
        base = fields.get("base") if variant.any_base else "A"
        if base not in list(RANKS):
            raise ProofError("proof_has_bad_foundations", text=excerpt(base), line=1)
        return Header(variant, "exact", base=RANKS.index(base) + 1)
    if kind != "suit-blind" or not isinstance(keeps_suit, str):
        raise ProofError("proof_of_unknown_kind", kind=excerpt(kind))
    if variant not in SUIT_BLIND:
        raise ProofError("proof_needs_suits", title=variant.title)
    return Header(variant, "suit-blind", keeps_suit)


def read_layouts(content: bytes, header: Header) -> dict[Layout, int]:
    """The positions that follow the header, each with the number of its line."""
    layouts: dict[Layout, int] = {}
    for number, line in enumerate(islice(BytesIO(content), 1, None), 2):
        if len(line) > _LONGEST_LINE:
            raise ProofError("proof_line_too_long", line=number)
        try:
            if line.strip():
                layouts.setdefault(_read_layout(header, line.decode(errors="replace")), number)
        except ProofError as error:
            if not line.endswith(b"\n"):
                raise ProofError("proof_cut_short", number=number) from None
            raise error.at(line=number) from None
    return layouts


def _read_layout(header: Header, text: str) -> Layout:
    variant, home, hole = header.variant, None, ""
    if header.kind == "suit-blind":
        counts, _, text = text.partition(":")
        home = _read_foundations(counts)
    elif variant.foundations == "hole":
        hole, _, text = map(str.strip, text.partition(":"))
        if hole not in list(RANKS):
            raise ProofError("proof_has_bad_foundations", text=excerpt(hole))
    text, _, in_reserve = text.partition(IN_RESERVE)
    in_columns, _, in_cells = text.partition(IN_CELL)
    columns = list(filter(None, map(_read_pile, in_columns.split("|"))))
    cells = [IN_CELL + card for card in _cards(_read_pile(in_cells))]
    reserve = [IN_RESERVE + card for card in _cards(_read_pile(in_reserve))]
    if (
        len(columns) > variant.columns
        or len(cells) > variant.cells
        or len(reserve) > variant.reserve
    ):
        raise ProofError("proof_has_too_many_piles", title=variant.title)
    layout = _layout(columns + cells + reserve, home, hole)
    if not (hole or _can_be_home(layout.home, header.base, variant.kings)):
        raise ProofError("proof_is_not_one_deck")
    return layout


def _layout(piles: list[str], home: int | None, hole: str) -> Layout:
    """Without `home`, every card that no pile names is at home."""
    named = sum(map(_named_cards, piles))
    home = ALL_CARDS & ~named if home is None else home
    loose = ALL_CARDS & ~named & ~home
    unnamed = "".join(piles).count("?")
    # A card that is named twice carries into another bit, so the sum has too few.
    repeats = named.bit_count() != sum([len(pile) // 2 for pile in piles]) - unnamed
    if repeats or named & home or loose.bit_count() != unnamed:
        raise ProofError("proof_is_not_one_deck")
    return Layout(home, loose, tuple(sorted(piles)), hole)


@lru_cache(maxsize=1 << 16)
def _read_pile(text: str) -> str:
    for word in text.split():
        if not _CARDS.fullmatch(word):
            raise ProofError("proof_has_a_bad_card", text=excerpt(word))
    return "".join(text.split())


@lru_cache(maxsize=1 << 12)
def _read_foundations(text: str) -> int:
    if not _FOUNDATIONS.fullmatch(text):
        raise ProofError("proof_has_bad_foundations", text=excerpt(text))
    counts = map(int, text.split())
    return sum(BIT[card] for suit, count in enumerate(counts) for card in DECK[suit::4][:count])


@lru_cache(maxsize=1 << 12)
def _can_be_home(home: int, base: int, from_kings: bool) -> bool:
    """Is each suit's part of these cards a run from the base, and perhaps one from the King?"""
    marks = ["h" if home & BIT[turned(card, base - 1)] else "-" for card in DECK]
    suits = ("".join(marks[suit::4]) for suit in range(4))
    return all(re.fullmatch("h*-*h*" if from_kings else "h*-*", suit) for suit in suits)


@lru_cache(maxsize=1 << 16)
def _named_cards(pile: str) -> int:
    return sum(BIT.get(card, 0) for card in _cards(pile.lstrip(IN_CELL + IN_RESERVE)))


@lru_cache(maxsize=1 << 16)
def _spaced(pile: str) -> str:
    return " ".join(_cards(pile))


def _cards(pile: str) -> list[str]:
    return [pile[at : at + 2] for at in range(0, len(pile), 2)]
