"""A position in the kernels' terms. Ranks are turned so that the foundations start on the Ace."""

from typing import NamedTuple

import cython

from faceup.rules import DECK, KING, Position, Rules

if not cython.compiled:
    from faceup.solver.kernels.bits import ALL_CARDS, Word, bit

_NUMBERS = {
    base: {card: (number - 4 * (base - 1)) % 52 for number, card in enumerate(DECK)}
    for base in range(1, KING + 1)
}


class NumberedPosition(NamedTuple):
    rules: Rules
    columns: list[list[int]]
    """Each with its buried card first."""
    cells: list[int]
    """The cards in the cells."""
    reserve: list[int]
    home: int
    """The set of cards on the foundations."""
    hole: int
    """The rank of the hole's top card, from 1; or 0."""


def numbered(position: Position) -> NumberedPosition:
    number: dict[str, int] = _NUMBERS[position.base]
    columns = [[number[card] for card in column] for column in position.columns]
    cells = [number[card] for card in position.cells if card]
    reserve = [number[card] for card in position.reserve]
    home: Word = ALL_CARDS
    index: cython.int
    for pile in (*columns, cells, reserve):
        for index in pile:
            home ^= bit(index)
    hole = number[position.hole] // 4 + 1 if position.hole else 0
    return NumberedPosition(position.variant, columns, cells, reserve, home, hole)
