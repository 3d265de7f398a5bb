"""Which of the three lessons is nearest to a game."""

from faceup.rules import GAMES, Variant


def teacher_of(variant: Variant) -> Variant:
    """The game whose lesson builds the columns most like this one."""
    if variant.both_ways:
        return GAMES["bisley"]
    return GAMES["castle" if variant.build == "any" else "freecell"]
