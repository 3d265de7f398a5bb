"""Operations on 64-bit words, for uncompiled kernels. Compiled ones get them from `bits.pxd`."""

from typing import TypeAlias

Word: TypeAlias = int

_WORD = (1 << 64) - 1

ALL_CARDS = (1 << 52) - 1
CLUBS = 0x1111111111111
ACES = 0xF
KINGS = 0xF << 48

# Places other than on a card.
BOTTOM = 52
"""Of a column."""
HOME = 53
CELL = 54
AFLOAT = 55
"""On any card that it fits (see `loose`)."""

EMPTY = 1023
"""The shape of an empty column or cell (see `slots`)..."""
NO_RANK = 14
"""...and the rank of its top."""

MOST_CHILDREN = 256
"""Of one position. `search.pxd` sizes its arrays for so many."""


def bit(index: int) -> Word:
    return 1 << index


def lowest_bit(word: Word) -> int:
    return (word & -word).bit_length() - 1


def bit_length(word: Word) -> int:
    return word.bit_length()


def bit_count(word: Word) -> int:
    return word.bit_count()


def carriers(cards: Word, suit: int) -> Word:
    """The cards of a suit one rank above the given ones, of which no two share a rank."""
    return ((cards + CLUBS * 7) & CLUBS * 8) << (suit + 1)


def count_by_rank(cards: Word) -> Word:
    """How many of the cards have each rank, in that rank's four bits."""
    return (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)


def ranks_in(counts: Word) -> Word:
    """All the cards of each rank that has a count, or that has a card in a set of one a rank."""
    return ((counts + CLUBS * 7) >> 3 & CLUBS) * 15


def lone_cards(cards: Word) -> Word:
    """Those that are the only one of their rank."""
    return cards & ~ranks_in(count_by_rank(cards) & ~CLUBS)


def exchanged(cards: Word, pair: Word) -> Word:
    """The set with each of two cards in place of the other."""
    return cards ^ pair if 0 < cards & pair < pair else cards


def of_rank(rank: int) -> Word:
    return ACES << rank * 4


def scramble(word: Word) -> Word:
    """Spread every bit of a word over all 64. A sum that overflowed is cut down first, as in C."""
    word &= _WORD
    word = (word ^ word >> 29) * 0x9E3779B97F4A7C15 & _WORD
    return word ^ word >> 32
