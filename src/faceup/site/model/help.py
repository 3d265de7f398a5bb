"""Help is one fact: the solver has told a player something about a board.

A board is its cards, whatever game or house rules they came under, and however they were typed.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from faceup.rules import RANK, Position
from faceup.site.model.boards import Board

_RANKS_ONLY = str.maketrans("", "", "CDHS ")


def layout_of(position: Position) -> str:
    """Spell which cards lie on which, as in `9H/JD KD`. This spelling is stored."""
    piles = [*map(" ".join, position.columns), *position.cells, *position.reserve]
    return "/".join(sorted(filter(None, piles)))


class Print(NamedTuple):
    """What a board is recognised by."""

    layout: str
    deal: str | None


def print_of(board: Board) -> Print:
    return Print(layout_of(board.position), board.deal)


def is_among(board: Print, others: Iterable[Print]) -> bool:
    """Is one of the others the same board, at any stage of play, even lightly disguised?"""
    pairs = _dealt_pairs(board.layout)
    rank_pairs = [pair.translate(_RANKS_ONLY) for pair in pairs]

    def is_same(other: str, typed: bool) -> bool:
        # Unrelated deals share about one pair, and a quarter of them if suits are ignored.
        shared = sum(map(other.__contains__, pairs))
        shared_ranks = sum(map(other.translate(_RANKS_ONLY).__contains__, rank_pairs))
        if shared < 3 and shared_ranks < 20:
            return other == board.layout
        possible = min(len(pairs), len(_dealt_pairs(other)))
        cards_swapped = shared >= max(8, possible / 2)
        suits_swapped = shared_ranks >= max(20, possible * 0.8)
        # Only a typed board can be a disguise: two games may deal one number half alike.
        return shared == possible or (typed and (cards_swapped or suits_swapped))

    return any(
        is_same(other.layout, typed)
        for other in others
        if (typed := None in (board.deal, other.deal)) or board.deal == other.deal
    )


def _dealt_pairs(layout: str) -> list[str]:
    """List the cards that lie on each other as no game's moves could put them.

    Play only removes such pairs.
    """
    return [
        f"{under} {over}"
        for column in layout.split("/")
        for under, over in pairwise(column.split())
        if abs(RANK[under] - RANK[over]) not in (1, 12)
    ]
