"""What the designer shows of any rules, and the choices that it offers."""

from typing import Any

from markupsafe import Markup

from faceup.rules import GAMES, OPTIONS, deal, position_json, variant_named
from faceup.rules.figures import FIGURES
from faceup.rules.variant import known_as, spelled
from faceup.web.help.rules import examples, goal, moves
from faceup.web.help.summaries import trait

_COUNTS = ("columns", "cells", "reserve")


def choices(option: str) -> list[tuple[object, object]]:
    """List an option's values, each with its words."""
    if option in _COUNTS:
        return [(value, value) for value in OPTIONS[option]]
    meanings: dict[object, object] = {"yes": True, "no": False}
    return [
        (value, trait(GAMES["streets"], option, meanings.get(value, value)))
        for value in OPTIONS[option]
    ]


def describe(game: str) -> dict[str, Any]:
    """Give a game's rules as data and in sentences, its first deal, and what is known of it."""
    variant = variant_named(game)
    same = known_as(variant)
    measured = same and FIGURES.get(same.name)
    captions = (example.caption for example in examples(variant))
    return {
        "variant": variant.as_json(),
        "choices": {option: spelled(getattr(variant, option)) for option in OPTIONS},
        "position": position_json(deal(variant, 1)),
        "sentences": [*map(Markup.striptags, (goal(variant), *captions, *moves(variant)))],
        "same_as": same and {"name": same.name, "title": same.title},
        "measured": measured and measured.as_json() | {"done": True},
    }
