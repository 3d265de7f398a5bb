"""A position as a short code for links. People keep links, so the spelling never changes.

Dashes part the columns, then the cells if the game has any, then the foundations.
"""

import re
import string

from faceup.problems import InputError
from faceup.rules import DECK, Card, Position, Variant, check

_CARDS = dict(zip(string.ascii_uppercase + string.ascii_lowercase, DECK, strict=True))
_LETTERS: dict[Card | None, str] = {card: letter for letter, card in _CARDS.items()}
_EMPTY = "0"
_CODE = re.compile("(?:[A-Za-z0]{1,52}-){1,14}[0-9a-d]{4,8}")


def board_code(position: Position) -> str:
    """Spell a position with a letter for each card in play and a hex digit for each foundation."""
    piles = (*position.columns, position.cells) if position.cells else position.columns
    parts = ["".join(_LETTERS.get(card, _EMPTY) for card in pile) or _EMPTY for pile in piles]
    homes = position.aces + position.kings if position.variant.kings else position.aces
    return "-".join([*parts, "".join(f"{cards:x}" for cards in homes)])


def read_code(variant: Variant, code: str) -> Position:
    """The position that `board_code` spelled. Any other text is refused."""
    refusal = InputError("bad_board_code", title=variant.title)
    if not _CODE.fullmatch(code):
        raise refusal
    *piles, digits = code.split("-")
    cells = tuple(map(_CARDS.get, piles.pop())) if variant.cells else ()
    columns = tuple(tuple(_CARDS[letter] for letter in pile if letter != _EMPTY) for pile in piles)
    homes = tuple(int(digit, 16) for digit in digits.ljust(8, "0"))
    position = Position(variant.name, columns, homes[:4], homes[4:], cells=cells)
    try:
        check(position)
    except InputError:
        raise refusal from None
    if board_code(position) != code:
        raise refusal
    return position
