"""A position as an SVG picture, for notebooks."""

from faceup.rules.cards import IS_RED, SUIT, Card
from faceup.rules.piles import Piles, foundations, piles

_WIDTH, _HEIGHT, _GAP, _STEP = 44, 60, 8, 20
_PITCH = _WIDTH + _GAP
_FELT, _RED, _BLACK = "#17493a", "#b3261e", "#1b1b1b"


def picture(position: Piles) -> str:
    """The cells, the reserve and the foundations in a top row, and the numbered columns below."""
    homes = [(pile.cards or [""])[-1] for pile in foundations(position)]
    aside = [(pile.cards or [""])[-1] for pile in piles(position) if pile.kind != "column"]
    across = max(len(position.columns), len(aside) + len(homes))
    shapes = [_card(card, place, _GAP) for place, card in enumerate(aside)]
    shapes += [_card(card, place, _GAP) for place, card in enumerate(homes, across - len(homes))]
    top = _HEIGHT + 2 * _GAP + _STEP
    for place, column in enumerate(position.columns):
        shapes.append(_text(str(place + 1), place, top - 6, "#fff"))
        shapes += [
            _card(card, place, top + depth * _STEP) for depth, card in enumerate(column or [""])
        ]
    tallest = max(1, *map(len, position.columns))
    size = (
        f'width="{across * _PITCH + _GAP}" height="{top + (tallest - 1) * _STEP + _HEIGHT + _GAP}"'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="15" '
        f'text-anchor="middle"><rect {size} rx="6" fill="{_FELT}"/>{"".join(shapes)}</svg>'
    )


def _card(card: Card | None, place: int, y: int) -> str:
    """A card, or without one an empty slot."""
    box = f'x="{_GAP + place * _PITCH}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="4"'
    if not card:
        return f'<rect {box} fill="none" stroke="#fff" opacity=".4"/>'
    index = card[0].replace("T", "10") + "♣♦♥♠"[SUIT[card]]
    ink = _RED if IS_RED[SUIT[card]] else _BLACK
    return f'<rect {box} fill="#fff" stroke="#888"/>' + _text(index, place, y + 15, ink)


def _text(text: str, place: int, y: int, ink: str) -> str:
    return f'<text x="{_GAP + place * _PITCH + _WIDTH // 2}" y="{y}" fill="{ink}">{text}</text>'
