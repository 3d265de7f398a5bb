"""A small picture of how a game is laid out, as the paths of an SVG."""

from typing import NamedTuple

from faceup.rules import Variant

_WIDTH, _HEIGHT, _PITCH, _STEP = 8, 11, 10, 3
_MOST_IN_A_ROW = 13


class Sketch(NamedTuple):
    view_box: str
    cards: str
    slots: str


def sketch(variant: Variant) -> Sketch:
    deal = variant.deal
    homes = 1 if variant.foundations == "hole" else 8 if variant.kings else 4
    filled = {"none": 0, "spade": 1, "beak": 3, "aces": 4}[deal.start_home]
    in_row = variant.columns if variant.columns <= _MOST_IN_A_ROW else -(-variant.columns // 2)
    reserve = variant.reserve and _PITCH + _STEP * (variant.reserve - 1)
    aside = variant.cells * _PITCH + reserve
    width = max(in_row * _PITCH, aside + homes * _PITCH + _STEP) - (_PITCH - _WIDTH)
    first_home = width - _WIDTH - (homes - 1) * _PITCH

    top = [(cell * _PITCH, cell < deal.in_cells) for cell in range(variant.cells)]
    top += [(variant.cells * _PITCH + card * _STEP, True) for card in range(variant.reserve)]
    top += [(first_home // (1 if aside else 2) + at * _PITCH, at < filled) for at in range(homes)]
    cards = [_pile(x, 0, 1) for x, is_card in top if is_card]
    row_height = _HEIGHT + _STEP * max(deal.heights)
    left = (width - _WIDTH - (in_row - 1) * _PITCH) // 2
    for column, height in enumerate(deal.heights):
        row, place = divmod(column, in_row)
        cards.append(_pile(left + place * _PITCH, _HEIGHT + _STEP + row * row_height, height))
    height = _HEIGHT + -(-variant.columns // in_row) * row_height
    slots = [_pile(x, 0, 1) for x, is_card in top if not is_card]
    return Sketch(f"0 0 {width} {height}", "".join(cards), "".join(slots))


def _pile(x: int, y: int, count: int) -> str:
    covered = f"h{_WIDTH}v{_STEP}h-{_WIDTH}zm0 {_STEP}" * (count - 1)
    return f"M{x} {y}{covered}h{_WIDTH}v{_HEIGHT}h-{_WIDTH}z"
