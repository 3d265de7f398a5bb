"""Freecell Solver's text form: the foundations, the cards aside, then a line for each column."""

import re

from faceup.formats.draft import MOST_WORDS, CardLine, Listing
from faceup.formats.printouts import rows_of_printout
from faceup.formats.words import GAPS, Line, lines_in, located, read_card, words_in
from faceup.problems import InputError, excerpt
from faceup.rules import (
    ACE_PILE,
    DECK,
    KING_PILE,
    RANK,
    SUIT,
    SUITS,
    Card,
    HomePlace,
    card_in,
    card_of,
)
from faceup.rules.notation import RANK_SPELLINGS, SUIT_SPELLINGS

_HEADING = re.compile(
    r"(?:(?P<aces>foundations?|founds?|decks?)|(?P<kings>kings)|(?P<cells>(?:free ?)?cells?|fc)"
    r"|(?P<reserve>reserves?)|(?P<hole>hole)|(?P<base>base)) ?:",
    re.IGNORECASE,
)
_COLUMN = "(?:col|column|cascade|stack|pile)"
_COLUMN_MARK = re.compile(
    rf"(?:(?:{_COLUMN}|tableau) ?)?(?P<label>[0-9]{{1,2}})(?: ?[:.)]|(?= )|$)"
    rf"|(?:{_COLUMN} ?)?:|tableau ?:(?= )",
    re.IGNORECASE,
)
_CLOSING_RULE = re.compile(r"\s*(?:={4,}|\[END BOARD\])\s*")
_TOP_RANKS = RANK_SPELLINGS | {"0": 0}
_FOUNDATION_PART = re.compile(r"[^\s-]+")
_PLAIN_CARD = re.compile("(?:10|[2-9TJQKA])[CDHS]")
_RUN_TOGETHER = re.compile(rf"(?:{_PLAIN_CARD.pattern}\W?){{1,52}}")
_CARD_OR_LABEL = re.compile(r"[CDHS]\d+|1[123][CDHS]", re.IGNORECASE)
"""Alone at the top, `S2` or `12h` is a title, unless the board lacks that card."""
_MOST_BLANKS = 19
"""More than any game has columns, so a longer stretch of blank lines reads the same."""


def read_text(text: str, *, rows: bool) -> Listing:
    """List what stands under each heading and the lines of cards, and skip any titles."""
    lines = _first_board(text)
    printed = rows_of_printout(lines)
    listing = Listing(in_rows=rows or printed is not None)
    titles: list[CardLine] = []
    begun = False
    for number, raw, blanks in printed or lines:
        listing.lines += [CardLine(number, [], blank=True)] * min(blanks, _MOST_BLANKS)
        line = " ".join(words_in(raw))
        if not line:
            continue
        if heading := _heading(line):
            with located(number):
                _read_under(listing, heading.lastgroup, line[heading.end() :], number)
        elif begun or not _is_title(line, under_heading=bool(listing.homes)):
            listing.lines.append(_card_line(number, line))
            begun = True
        else:
            titles.append(_card_line(number, line))
        if not begun:
            listing.lines.clear()
    lacking = _cards_lacking(listing)
    listing.lines[:0] = [title for title in titles if _is_mistyped_column(title, lacking)]
    if all(line.blank for line in listing.lines):
        raise InputError("board_empty")
    return listing


def names_cards_home(line: str) -> bool:
    """Is this a heading such as `Foundations:`, with nothing but one or more cards after it?"""
    line, cards = " ".join(words_in(line)), list[Card]()
    if (heading := _heading(line)) and heading.lastgroup in ("aces", "kings", "hole"):
        try:
            _read_foundations(cards, line[heading.end() :])
        except InputError:
            return False
    return bool(cards)


def _first_board(text: str) -> list[Line]:
    """The lines up to the rule with which a solver closes each position that it prints."""
    lines: list[Line] = []
    count = marks = 0
    for line in lines_in(text):
        if marks > 3 and _CLOSING_RULE.fullmatch(line.text):
            break
        words = words_in(line.text)
        count += len(words)
        if count > MOST_WORDS:
            raise InputError("board_too_long")
        marks += sum(word in (":", "--") or card_in(word) is not None for word in words)
        lines.append(line)
    return lines


def _heading(line: str) -> re.Match[str] | None:
    """Match the heading of a line that is no column. One such as "Cells: none" is only a title."""
    heading = _HEADING.match(line)
    if heading and line.lower().startswith(("cell", "reserve", "hole", "base")):
        words = line[heading.end() :].split()
        ranks = RANK_SPELLINGS if heading.lastgroup == "base" else ()
        if not any(word in GAPS or word.upper() in ranks or card_in(word) for word in words[:1]):
            return None if words else heading
    return heading


def _read_under(listing: Listing, heading: str | None, text: str, number: int) -> None:
    if heading == "cells":
        listing.cells += [(_cell(word), number) for word in text.split()]
    elif heading == "reserve":
        listing.reserve += [(card, number) for card in map(_cell, text.split()) if card]
    elif heading == "base":
        word = text.strip().upper()
        listing.base = RANK[card] if (card := card_in(word)) else RANK_SPELLINGS.get(word)
        if listing.base is None:
            raise InputError("not_a_rank", text=excerpt(text.strip()))
    else:
        place: HomePlace = KING_PILE if heading == "kings" else ACE_PILE
        _read_foundations(listing.homes.setdefault(place, []), text)


def _card_line(number: int, line: str) -> CardLine:
    mark = _COLUMN_MARK.match(line)
    if mark is None:
        return CardLine(number, line.split())
    label = int(mark["label"]) if mark["label"] else None
    return CardLine(number, line[mark.end() :].split(), label=label)


def _is_title(line: str, *, under_heading: bool) -> bool:
    """Tell a title, which may hold a word like "as", from a column, which may hold one slip."""
    if _CARD_OR_LABEL.fullmatch(line):
        return True
    if under_heading and any(map(card_in, line.split())):
        return False
    _, words, _, label = _card_line(0, line)
    if not words:
        return label is not None and label > 1
    others = [word for word in words if card_in(word) is None and word not in GAPS]
    if 2 * len(others) == len(words):
        return any(len(word) > 3 for word in others)
    return 2 * len(others) > len(words)


def _cards_lacking(listing: Listing) -> set[Card]:
    """The cards that are neither listed nor home. Aces may be home without being named."""
    listed = {card_in(word) for line in listing.lines for word in line.words}
    listed.update(card for card, _ in (*listing.cells, *listing.reserve))
    for top in listing.homes.get(ACE_PILE, DECK[:4]):
        listed.update(DECK[SUIT[top] :: 4][: RANK[top]])
    for top in listing.homes.get(KING_PILE, ()):
        listed.update(DECK[SUIT[top] :: 4][RANK[top] - 1 :])
    return set(DECK) - listed


def _is_mistyped_column(title: CardLine, lacking: set[Card]) -> bool:
    """Does a title name a card that the board lacks, or stand for some, as `JDKH 4D` does?"""
    words = [word.upper() for word in title.words if word.lower() != "as"]
    if any(card_in(word) in lacking for word in words):
        return True
    named = [_PLAIN_CARD.findall(word) for word in words if _RUN_TOGETHER.fullmatch(word)]
    return bool(lacking) and sum(map(len, named)) > 1


def _cell(word: str) -> Card | None:
    return None if word in GAPS else read_card(word)


def _read_foundations(listed: list[Card], text: str) -> None:
    """Add the cards that are named on foundations. A top card is written 9H, H-9 or 9-H."""
    parts = (part for part in _FOUNDATION_PART.findall(text) if part not in GAPS)
    suits = [SUIT[card] for card in listed]
    for part in parts:
        if card := card_in(part):
            listed.append(card)
            suit = SUIT[card]
        else:
            suit, rank = _suit_and_rank(part, next(parts, ""))
            if suit in suits:
                raise InputError("foundation_twice", suit=SUITS[suit])
            listed += [card_of(rank, suit)] if rank else []
        suits.append(suit)


def _suit_and_rank(first: str, second: str) -> tuple[int, int]:
    for suit, rank in (first.upper(), second.upper()), (second.upper(), first.upper()):
        if suit in SUIT_SPELLINGS and rank in _TOP_RANKS:
            return SUIT_SPELLINGS[suit], _TOP_RANKS[rank]
    is_half = first.upper() in SUIT_SPELLINGS | _TOP_RANKS and len(second) > 0
    raise InputError("not_a_foundation", text=excerpt(f"{first}-{second}" if is_half else first))
