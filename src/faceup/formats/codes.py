"""A position as a short code for links. People keep links, so the spelling never changes.

Dashes part the columns, then the cells and the reserve if the game has them, then the foundations.
"""

import re
import string

from faceup.problems import InputError
from faceup.rules import DECK, Card, Position, Variant, normalised

_CARDS = dict(zip(string.ascii_uppercase + string.ascii_lowercase, DECK, strict=True))
_LETTERS: dict[Card | None, str] = {card: letter for letter, card in _CARDS.items()}
_EMPTY = "0"
_CODE = re.compile("(?:[A-Za-z0]{1,52}-){4,20}(?:[0-9a-d]{4,9}|[A-Za-z])")


def board_code(position: Position) -> str:
    """Spell a position with a letter for each card in play and a hex digit for each foundation."""
    variant = position.variant
    piles = [*position.columns, *[position.cells] * bool(variant.cells)]
    piles += [position.reserve] * bool(variant.reserve)
    parts = ["".join(_LETTERS.get(card, _EMPTY) for card in pile) or _EMPTY for pile in piles]
    counts = position.aces + position.kings * variant.kings + (position.base,) * variant.any_base
    home = _LETTERS[position.hole] if position.hole else "".join(f"{n:x}" for n in counts)
    return "-".join([*parts, home])


def read_code(variant: Variant, code: str) -> Position:
    """The position that `board_code` spelled. Any other text is refused."""
    refusal = InputError("bad_board_code", title=variant.title)
    if not _CODE.fullmatch(code):
        raise refusal
    *piles, home = code.split("-")
    reserve = _cards(piles.pop()) if variant.reserve else ()
    cells = tuple(map(_CARDS.get, piles.pop())) if variant.cells else ()
    hole = _CARDS.get(home)
    counts = [] if hole else [int(digit, 16) for digit in home]
    base = counts.pop() if counts and variant.any_base else 1
    aces, kings = tuple(counts[:4]), tuple(counts[4:]) or (0, 0, 0, 0)
    columns = tuple(map(_cards, piles))
    try:
        position = normalised(
            Position(
                variant.name,
                columns,
                aces,
                kings,
                cells=cells,
                reserve=reserve,
                hole=hole,
                base=base,
            )
        )
    except InputError:
        raise refusal from None
    if board_code(position) != code:
        raise refusal
    return position


def _cards(letters: str) -> tuple[Card, ...]:
    return tuple(_CARDS[letter] for letter in letters if letter != _EMPTY)
