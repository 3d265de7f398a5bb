"""The patterns of a game's losing moves, each with its lesson and a picture under its rules."""

from typing import NamedTuple

from markupsafe import escape

from faceup.coach.losses.patterns import patterns_in
from faceup.coach.puzzles import PUZZLE_GAMES
from faceup.rules import Card, Variant, turned
from faceup.text import sentence
from faceup.web.help.rules import Example


class Shown(NamedTuple):
    title: str
    example: Example
    practice: str | None
    """The address of its puzzles, if the game has any."""


def patterns(variant: Variant) -> list[Shown]:
    return [
        Shown(
            sentence(f"pattern_{name}"),
            Example(
                escape(sentence(f"lesson_{name}")),
                picture(variant, name),
                "across" if name == "last-cell" else "down",
            ),
            f"/puzzles/{variant.name}?theme={name}" if variant.name in PUZZLE_GAMES else None,
        )
        for name in patterns_in(variant)
    ]


def picture(variant: Variant, pattern: str) -> list[list[Card]]:
    """Lay out the few piles that make the shape. The card that it is about is on top of one."""
    riders = variant.riders["7H"]
    match pattern:
        case "stranded":
            return [[*_awaited(variant, "9D"), "9D"]]
        case "deadlock":
            return [[*_awaited(variant, "9D"), "5H"], [*_awaited(variant, "5H"), "9D"]]
        case "wrong-way":
            base = variant.bases["8H"][0]
            return [[*["JH"] * (base != "9H"), *["4H"] * (base != "7H"), base, "8H"]]
        case "last-cell":
            return [["KS", "QH", "KD", "9C", "JS", "TD", "QC", "KH"][: variant.cells]]
        case "last-column":
            return [["3D", "JC"], ["KS"], ["2C", "9H"]]
        case "home-too-soon":
            return [["7H"], ["2C", riders[0]]]
        case "stolen-place":
            return [["7H", riders[0]], ["2C", riders[-1]]]
    ring = ["QS", "9D", "5H"]
    return [[*_awaited(variant, card), ring[at - 1]] for at, card in enumerate(ring)]


def _awaited(variant: Variant, card: Card) -> list[Card]:
    """Pick a card that it follows home, and one that it could go on."""
    places = sorted(variant.bases[card], key=lambda base: base[1] != card[1])
    higher = [turned(card, 1)] * (variant.kings or variant.foundations == "hole")
    return list(dict.fromkeys([turned(card, -1), *higher, *places[:1]]))
