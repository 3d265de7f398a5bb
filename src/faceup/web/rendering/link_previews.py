"""What a chat shows of a shared link: the words of `parts/preview.html`, and a picture."""

import io
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from faceup.formats import board_code
from faceup.rules import Card, Position, foundations
from faceup.site.model.games import Win

SIZE = (1200, 630)

_SCALE = 2  # Pillow draws shapes with jagged edges, so each card is drawn larger and shrunk
_MARGIN, _GAP, _WIDEST = 36, 20, 104  # pixels
_FILLED, _AISLE = 0.9, 0.4  # of the distance from one column to the next
_RATIO, _INDEX = 1.4, 0.38  # a card's height and its index's, in card widths
_RESERVE_ROWS = 4
_FELT, _SLOT, _PAPER, _EDGE = "#256f50", "#1d5b43", "#fffefb", "#9aa39b"
_RED, _BLACK = "#c21f2f", "#1c2722"

# Each suit is some discs (x, y, radius) and polygons, in a box from -10 to 10.
_STEM = [(0, 0), (3.6, 10), (-3.6, 10)]
_PIPS: dict[str, tuple[list[tuple[float, float, float]], list[list[tuple[float, float]]]]] = {
    "C": ([(0, -5.3, 4.7), (-5, 2, 4.7), (5, 2, 4.7), (0, 0, 2.5)], [[*_STEM]]),
    "D": ([], [[(0, -10), (8, 0), (0, 10), (-8, 0)]]),
    "H": ([(-4.6, -4.2, 5), (4.6, -4.2, 5)], [[(-8.4, -1), (0, -4), (8.4, -1), (0, 9.8)]]),
    "S": ([(-4.5, 2, 4.5), (4.5, 2, 4.5)], [[(-8, -0.8), (0, -10), (8, -0.8), (0, 3)], [*_STEM]]),
}


@dataclass(frozen=True, slots=True)
class Preview:
    kind: Literal["board", "challenge", "replay"]
    position: Position
    deal: str | None = None
    win: Win | None = None

    @property
    def picture(self) -> str:
        """Its path names the board alone, so it gives away no key."""
        return f"pictures/{self.position.game}/{board_code(self.position)}.png"


@lru_cache(maxsize=64)
def board_picture(position: Position) -> bytes:
    """Draw the cells and the foundations over the columns, and the reserve on their right."""
    homes = [(pile.cards or [""])[-1] for pile in foundations(position)]
    cells, columns, reserve = position.cells, position.columns, position.reserve
    across = max(len(columns), len(cells) + len(homes))
    stacks = math.ceil(len(reserve) / _RESERVE_ROWS)
    places = across + (stacks and stacks + _AISLE)
    steps = max(2, *map(len, columns)) - 1
    fits_down = (SIZE[1] - 2 * _MARGIN - _GAP) / (2 * _RATIO + steps * _INDEX)
    pitch = int(min(_WIDEST, (SIZE[0] - 2 * _MARGIN) / places, fits_down / _FILLED))
    width = int(pitch * _FILLED)
    height = int(width * _RATIO)
    room = SIZE[1] - 2 * height - _GAP
    step = min(width // 2, (room - 2 * _MARGIN) // steps)
    left, top = (SIZE[0] - (places - 1) * pitch - width) / 2, (room - step * steps) // 2
    picture = Image.new("RGB", SIZE, _FELT)

    def put(card: Card | None, place: float, y: int) -> None:
        face = _face(card or "", width, height)
        picture.paste(face, (int(left + place * pitch), y), face)

    for place, card in enumerate(cells):
        put(card, place, top)
    for place, card in enumerate(homes):
        put(card, place + (across - len(homes)) / (1 if cells else 2), top)
    for place, column in enumerate(columns):
        for depth, card in enumerate(column or [""]):
            put(card, place + (across - len(columns)) / 2, top + height + _GAP + depth * step)
    down = height + pitch - width
    for index, card in enumerate(reserve):
        row, place = divmod(index, stacks)
        rows = math.ceil(len(reserve) / stacks)
        put(card, across + _AISLE + place, (SIZE[1] - rows * down) // 2 + row * down)
    content = io.BytesIO()
    picture.save(content, "PNG")
    return content.getvalue()


@lru_cache(maxsize=256)
def _face(card: Card, width: int, height: int) -> Image.Image:
    """A card, or for "" an empty slot."""
    width, height = width * _SCALE, height * _SCALE
    face = Image.new("RGBA", (width, height))
    pen, unit = ImageDraw.Draw(face), width / 100
    fill, edge = (_PAPER, _EDGE) if card else (_SLOT, _SLOT)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 9 * unit, fill, edge, _SCALE)
    if card:
        rank, suit = card[0].replace("T", "10"), card[1]
        ink, font = _RED if suit in "DH" else _BLACK, ImageFont.load_default(36 * unit)
        pen.text((8 * unit, 21 * unit), rank, ink, font, "lm", stroke_width=1)
        _pip(pen, suit, 76 * unit, 21 * unit, 1.4 * unit, ink)
        _pip(pen, suit, 50 * unit, 92 * unit, 3.1 * unit, ink)
    return face.reduce(_SCALE)


def _pip(pen: ImageDraw.ImageDraw, suit: str, x: float, y: float, unit: float, ink: str) -> None:
    discs, polygons = _PIPS[suit]
    for across, down, radius in discs:
        pen.circle((x + across * unit, y + down * unit), radius * unit, ink)
    for corners in polygons:
        pen.polygon([(x + across * unit, y + down * unit) for across, down in corners], ink)
