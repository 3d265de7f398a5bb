"""Deal numbers. A number names the same deck as in PySolFC, for ever.

Below 32000 that is Microsoft's deck too. From there up, Microsoft's deal N is called `msN`.
"""

import random
import re

import cython

from faceup.problems import InputError, excerpt
from faceup.rules.cards import DECK, RANKS, Card

LAST_DEAL = 10**20 - 1
TWO_MEANINGS = range(32000, 1_000_001)
"""The numbers that Microsoft's FreeCell has too, but deals otherwise."""
_FIRST_MERSENNE_DEAL = TWO_MEANINGS.start
_LAST_MICROSOFT_DEAL = 2**33 - 1
_DECK_BY_SUIT = tuple(rank + suit for suit in "CSHD" for rank in RANKS)
_TYPED = re.compile(
    r"#?\s?(?P<microsoft>ms\s?)?"
    r"(?P<digits>\d+|\d{1,3}(?:[,\s]\d{3})+|(?!0)\d{1,3}(?:[.'\u2019\u066c]\d{3})+)",
    re.IGNORECASE,
)
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    (0x061C, 0x200E, 0x200F)
)
"""Narrows full-width signs, and drops the marks of direction that come with Arabic text."""


def deal_name(value: int | str) -> str:
    """Check a deal, given as a number or as typed, and give its one spelling."""
    if isinstance(value, int) and not isinstance(value, bool):
        if 1 <= value <= LAST_DEAL:
            return str(value)
        if value.bit_length() > 256:  # Python refuses to print a very long number
            value = "…"
    elif isinstance(value, str) and (typed := _TYPED.fullmatch(value.translate(_PLAIN).strip())):
        digits = "".join(str(int(sign)) for sign in typed["digits"] if sign.isdigit()).lstrip("0")
        if 1 <= len(digits) <= 20:
            if not typed["microsoft"] or int(digits) < _FIRST_MERSENNE_DEAL:
                return digits
            if int(digits) > _LAST_MICROSOFT_DEAL:
                last = _LAST_MICROSOFT_DEAL
                raise InputError("bad_microsoft_deal", last=last, text=excerpt(value))
            return f"ms{digits}"
    raise InputError("bad_deal_number", text=excerpt(value))


def deal_number(value: int | str) -> int:
    """As `deal_name`, for ranges, which hold only our own numbers."""
    name = deal_name(value)
    if not name.isdigit():
        raise InputError("microsoft_deal_in_range", text=excerpt(value))
    return int(name)


def shuffled_deck(deal: int | str) -> list[Card]:
    """The 52 cards in the order in which they are dealt."""
    name = deal_name(deal)
    number = int(name.removeprefix("ms"))
    i: cython.int
    j: cython.int
    if number < _FIRST_MERSENNE_DEAL or not name.isdigit():
        deck = list(DECK)
        # Microsoft draws 15 bits. FreeCell Pro sets a 16th from 2**31, and adds 1 from 2**32.
        state: cython.ulonglong = number
        mask: cython.uint = 0xFFFF if state >> 32 else 0x7FFF
        extra: cython.uint = 1 if state >> 32 else state >> 31 << 15
        for i in range(51, 0, -1):
            state = (214013 * state + 2531011) & 0xFFFFFFFF
            j = ((state >> 16 & mask) + extra) % (i + 1)
            deck[i], deck[j] = deck[j], deck[i]
    else:
        deck = list(_DECK_BY_SUIT)
        draw = random.Random(number).random
        for i in range(51, 0, -1):
            j = int(draw() * (i + 1))
            deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]
