"""A game with any of its rules changed. Its name, such as `castle:cells=1`, says which.

So a position, a survey's row or another process needs nothing but the name to know the rules.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any, get_args

from faceup.problems import InputError, excerpt
from faceup.rules.description import Build, Deal, Fill, Groups, Manners, Rules
from faceup.rules.games import NAMED_GAMES, NamedGame

OPTIONS: dict[str, Sequence[int | str]] = {
    "columns": range(4, 19),
    "cells": range(9),
    "build": get_args(Build),
    "fill": get_args(Fill),
    "groups": get_args(Groups),
    "wrap": ("yes", "no"),
    "kings": ("yes", "no"),
    "cap": range(53),
    "reserve": range(25),
}
"""The rules that can be changed, each with the values that a name can spell."""


@dataclass(frozen=True)
class Variant(Rules):
    """Rules, and the named game that they start from. The rest follows from those two."""

    original: NamedGame = field(kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name, value in _values(self.original.rules).items():
            if name in OPTIONS:
                object.__setattr__(self, name, _checked(name, getattr(self, name)))
            elif getattr(self, name) != value:
                raise InputError("not_a_rule_option", option=name, choices=list(OPTIONS))
        title, in_cells = self.original.title, self.original.deal.in_cells
        if self.cells < in_cells:
            raise InputError("too_few_cells", title=title, count=in_cells)
        if self.kings and self.foundations != "suit":
            raise InputError("no_room_for_kings", title=title)
        if self.any_base and not self.wrap:
            raise InputError("must_wrap", title=title)
        if self.foundations == "whole" and not (self.builds("QS", "KS") and not 0 < self.cap < 13):
            raise InputError("suits_cannot_be_built", title=title)

    @cached_property
    def options(self) -> dict[str, int | str]:
        """The rules that differ from the original's, as its name spells them."""
        changed = (
            key for key in OPTIONS if getattr(self, key) != getattr(self.original.rules, key)
        )
        return {key: spelled(getattr(self, key)) for key in changed}

    @cached_property
    def name(self) -> str:
        listed = ",".join(f"{name}={value}" for name, value in self.options.items())
        return f"{self.original.name}:{listed}" if listed else self.original.name

    @cached_property
    def title(self) -> str:
        listed = self.name.partition(":")[2]
        return f"{self.original.title} ({listed})" if listed else self.original.title

    @property
    def family(self) -> str:
        return self.original.family

    @cached_property
    def rules(self) -> Rules:
        return Rules(**_values(self))

    @cached_property
    def deal(self) -> Deal:
        """With other columns or another reserve, the cards are spread evenly, row by row."""
        deal = self.original.deal
        if not self.options.keys() & {"columns", "reserve"}:
            return deal
        cards = sum(deal.heights) + self.original.rules.reserve - self.reserve
        rows, spare = divmod(cards, self.columns)
        heights = (rows + 1,) * spare + (rows,) * (self.columns - spare)
        dealing = "rows" if deal.dealing == "tops-last" else deal.dealing
        return replace(deal, heights=heights, dealing=dealing)

    @cached_property
    def manners(self) -> Manners:
        """The original's, as far as these rules allow."""
        automatic = self.original.manners.automatic
        if self.foundations != "suit":
            automatic = "none"  # no card is ever safe
        elif automatic == "twos" and (self.both_ways or self.wrap):
            automatic = "safe"  # a higher card may need the Ace or the 2
        # Card by card, a run that is built both ways would arrive reversed.
        shortcuts = self.groups == "one" and not self.both_ways and self.build != "none"
        return Manners(self.original.manners.runs and shortcuts, automatic)

    def as_json(self) -> dict[str, Any]:
        """Its names, and the fields of its rules, its deal and its manners."""
        names = {"name": self.name, "title": self.title, "family": self.family}
        return names | asdict(self.rules) | asdict(self.deal) | asdict(self.manners)


def _values(rules: Rules) -> dict[str, Any]:
    return {each.name: getattr(rules, each.name) for each in fields(Rules)}


def spelled(value: Any) -> Any:
    """Give a rule's value as a name has it."""
    return ("no", "yes")[value] if isinstance(value, bool) else value


def _checked(option: str, value: object) -> object:
    allowed = OPTIONS[option]
    shown = excerpt(value) if not isinstance(value, int) or value.bit_length() < 256 else "…"
    if isinstance(allowed, range):
        if type(value) is not int or value not in allowed:
            least, most = allowed[0], allowed[-1]
            raise InputError("bad_rule_count", option=option, least=least, most=most, value=shown)
    elif spelled(value) not in allowed:
        raise InputError("bad_rule_choice", option=option, choices=allowed, value=shown)
    return spelled(value) == "yes" if allowed == ("yes", "no") else value


GAMES = {game.name: Variant(**_values(game.rules), original=game) for game in NAMED_GAMES}


def game_named(name: str) -> Variant:
    """Find a game by its short or full name, in any case and with any separators."""
    if name in GAMES:
        return GAMES[name]
    for variant in GAMES.values():
        if _letters(name) in (_letters(variant.name), _letters(variant.title)):
            return variant
    raise InputError("no_such_game", name=excerpt(name), choices=list(GAMES))


def variant_named(game: str | Variant) -> Variant:
    """Find a game's rules, varied or not."""
    name = game.name if isinstance(game, Variant) else game
    return GAMES.get(name) or _read_name(name)


def vary(game: str | Variant, **options: Any) -> Variant:
    """A game with other values for some of `OPTIONS`. None leaves one as it is."""
    varied = replace(
        variant_named(game), **{key: to for key, to in options.items() if to is not None}
    )
    return GAMES.get(varied.name, varied)


def known_as(variant: Variant) -> Variant | None:
    """Find the named game that plays the same, though a deal's number may give other cards."""
    same = (game for game in GAMES.values() if _essence(game) == _essence(variant))
    return next(same, None)


def _essence(variant: Variant) -> tuple[Rules, Deal]:
    """The rules and the deal, without the differences that change no move and no chance."""
    rules, deal = variant.rules, variant.deal
    if rules.build == "none":
        rules = replace(rules, groups="one", wrap=False)
    elif rules.in_suit and rules.groups == "suit":
        rules = replace(rules, groups="run")
    dealing = "rows" if deal.dealing == "tops-last" else deal.dealing
    return rules, replace(deal, heights=tuple(sorted(deal.heights)), dealing=dealing)


@lru_cache(maxsize=256)
def _read_name(name: str) -> Variant:
    game, _, listed = name.partition(":")
    original = game_named(game)
    options: dict[str, int | str] = {}
    for option in filter(None, listed.lower().replace(" ", "").split(",")):
        key, _, value = option.partition("=")
        if key not in OPTIONS:
            raise InputError("not_a_rule_option", option=excerpt(key), choices=list(OPTIONS))
        options[key] = int(value) if value.isdecimal() and len(value) < 9 else value
    return vary(original, **options)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("&", "and")))
