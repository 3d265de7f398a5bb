"""What a chat shows of a shared link: the words of `parts/preview.html`, and a picture."""

import io
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from faceup.formats import board_code
from faceup.rules import Card, Position, foundations
from faceup.site.model.games import Win

SIZE = (1200, 630)

_SCALE = 2  # Pillow draws shapes with jagged edges, so each card is drawn larger and shrunk
_MARGIN, _GAP = 36, 20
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
    """The cells, the reserve and the foundations in a top row, and the columns below them."""
    homes = [(pile.cards or [""])[-1] for pile in foundations(position)]
    aside = position.cells + position.reserve
    across = max(len(position.columns), len(aside) + len(homes))
    pitch = min(104, (SIZE[0] - 2 * _MARGIN) // across)
    width, height = pitch - 10, (pitch - 10) * 7 // 5
    left = (SIZE[0] - across * pitch + 10) // 2
    tallest = max(2, *map(len, position.columns))
    room = SIZE[1] - 2 * height - _GAP
    step = min(width // 2, (room - 2 * _MARGIN) // (tallest - 1))
    top = (room - step * (tallest - 1)) // 2
    picture = Image.new("RGB", SIZE, _FELT)

    def put(card: Card | None, place: float, y: int) -> None:
        face = _face(card or "", width, height)
        picture.paste(face, (left + int(place * pitch), y), face)

    for place, card in (*enumerate(aside), *enumerate(homes, across - len(homes))):
        put(card, place, top)
    indent = (across - len(position.columns)) / 2
    for place, column in enumerate(position.columns):
        for depth, card in enumerate(column or [""]):
            put(card, indent + place, top + height + _GAP + depth * step)
    content = io.BytesIO()
    picture.save(content, "PNG")
    return content.getvalue()


@cache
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
