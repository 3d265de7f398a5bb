"""Which lesson is nearest to a game."""

from faceup.rules import GAMES, Variant


def teacher_of(variant: Variant) -> Variant:
    """Find the game whose lesson shows this one's rarest mechanic, or else builds most like it."""
    shows = {
        "black-hole": variant.foundations == "hole",
        "simple-simon": variant.foundations == "whole",
        "penguin": variant.wrap,
        "shamrocks": variant.cap,
        "flower-garden": variant.reserve,
        "canister": variant.groups != "one",
        "bisley": variant.both_ways or variant.kings,
        "freecell": variant.cells and variant.build != "any",
    }
    return GAMES[next((name for name, shown in shows.items() if shown), "castle")]
