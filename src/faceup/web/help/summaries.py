"""A game in a few words, for lists: its title, its family, and what sets it apart."""

from typing import Any, NamedTuple

from markupsafe import Markup

from faceup.rules import GAMES, Variant
from faceup.text.formatting import N_, Message, N_plural, fill, shown
from faceup.web.help.rules import building
from faceup.web.rendering import markup


class Family(NamedTuple):
    title: str
    summary: str
    cover: str


FAMILIES = {
    "bisley": Family(
        N_("Bisley"), N_("Build each suit from both ends until the two piles meet."), "AH 7H KH"
    ),
    "castle": Family(
        N_("Castles"),
        N_("Eight columns and little room. Win an empty one, and keep it."),
        "KS QD JC",
    ),
    "freecell": Family(N_("Free cells"), N_("Park cards in the cells while you dig."), "QS JH TC"),
    "fortress": Family(
        N_("Fortresses"), N_("Build up or down in suit, with very little room."), "6S 7S 8S"
    ),
    "dozen": Family(N_("Dozens"), N_("Thirteen short columns, and any suit will do."), "KC 5D 4S"),
    "garden": Family(
        N_("Gardens and stairs"),
        N_("A reserve of cards at hand, or columns that rise like stairs."),
        "QH 9C 3D",
    ),
    "fan": Family(N_("Fans"), N_("Many short columns, where every move counts."), "JD TD 9D"),
    "hole": Family(
        N_("Holes"), N_("One foundation, which goes up or down in any suit."), "KH AS 2D"
    ),
    "simon": Family(N_("Whole suits"), N_("Gather each suit in the columns."), "KS QS JS"),
}

_PITCHES = {
    "bisley": FAMILIES["bisley"].summary,
    "castle": N_("Eight columns and no spare room. Win an empty one, and keep it."),
    "streets": N_("The Castle's harder twin: first you must dig out the Aces."),
    "freecell": N_("Red on black, with four cells to park cards in."),
}
"""For the games of the home page."""

TRAITS: dict[str, dict[Any, Message]] = {
    "columns": {...: N_plural("{count} column", "{count} columns")},
    "cells": {0: N_("No free cells"), ...: N_plural("{count} free cell", "{count} free cells")},
    "in_cells": {...: N_plural("{count} cell starts full", "{count} cells start full"), 0: ""},
    "reserve": {
        0: N_("No reserve"),
        ...: N_plural("{count} card in reserve", "{count} cards in reserve"),
    },
    "build": {
        "any": N_("Down in any suit"),
        "alternate": N_("Down in alternating colours"),
        "suit": N_("Down in suit"),
        "other": N_("Down in another suit"),
        "both": N_("Up or down in suit"),
        "both-any": N_("Up or down in any suit"),
        "none": N_("No building"),
    },
    "fill": {
        "any": N_("Any card fills a space"),
        "kings": N_("Only a King fills a space"),
        "last": N_("Only the last rank fills a space"),
        "none": N_("Spaces stay empty"),
    },
    "groups": {
        "one": N_("Card by card"),
        "run": N_("Runs move as one"),
        "suit": N_("Runs in suit move as one"),
    },
    "wrap": {True: N_("Kings go on Aces"), False: N_("Kings don't go on Aces")},
    "kings": {True: N_("Foundations from both ends"), False: N_("No King foundations")},
    "cap": {
        0: N_("Columns of any length"),
        ...: N_plural("Columns of at most {count} card", "Columns of at most {count} cards"),
    },
    "start_home": {
        "none": N_("Aces shuffled in"),
        "aces": N_("Aces start at home"),
        "spade": "",
        "beak": N_("Any rank can start"),
    },
    "dealing": {
        "skip-home": N_("Cards go home in the deal"),
        "kings-buried": N_("Kings at the bottom"),
        ...: "",
    },
}
"""A few words for each value of a field. `...` stands for all other values."""

_PLAIN = GAMES["streets"]


def worded(variant: Variant) -> str:
    """Give the title for a sentence to translate, with any house rules in words already."""
    if not variant.options:
        return variant.title
    return f"{GAMES[variant.original.name].title} ({' · '.join(differences(variant))})"


def title(variant: Variant) -> str:
    return shown(worded(variant), "game")


def pitch(variant: Variant) -> Markup:
    own = _PITCHES.get(variant.name)
    return markup.gettext(own) if own else building(variant)


def cover(variant: Variant) -> str:
    """Three cards that stand for a game."""
    return "9D 8C AS" if variant.name == "streets" else FAMILIES[variant.family].cover


def trait(variant: Variant, field: str, value: object) -> str:
    """Put a field's value into a few words."""
    if field == "fill" and value == "kings" and variant.any_base:
        value = "last"
    message = TRAITS[field].get(value, TRAITS[field].get(..., ""))
    return fill(message, {"count": value}) if message else ""


def differences(variant: Variant, other: Variant | None = None) -> list[str]:
    """List what sets a game apart from another.

    By default, house rules are set against their game, and a game against its family's first.
    """
    first = next(game for game in GAMES.values() if game.family == variant.family)
    other = other or (GAMES[variant.original.name] if variant.options else first)
    own, others = variant.as_json(), (_PLAIN if other == variant else other).as_json()
    always = ("columns", "build") if other == variant else ()
    fields = [field for field in TRAITS if own[field] != others[field] or field in always]
    return [words for field in fields if (words := trait(variant, field, own[field]))]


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
