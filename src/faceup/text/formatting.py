"""Look a message up in the catalogue, and fill its placeholders: `{name}` or `{name:kind}`.

A translated name may have several forms, as in "дама | acc: даму", and a translated sentence asks
for one with `{name:kind.acc}`.
"""

import gettext
import re
import string
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeAlias

catalogue = ContextVar("catalogue", default=gettext.NullTranslations())  # noqa: B039
"""The language of the request in hand. English is the key, so it needs no file."""
number_format: ContextVar[Callable[[float], str]] = ContextVar("numbers", default="{:,}".format)


class Plural(NamedTuple):
    """A message whose form follows the value called `count`."""

    one: str
    other: str


Message: TypeAlias = str | Plural


def N_(message: str) -> str:
    """Mark a message for the catalogue."""
    return message


N_plural = Plural

_FORM = re.compile(r" *\| *(\w+): ?")
_CARDS = {
    "A": N_("Ace of {suit:suit}"),
    "2": N_("2 of {suit:suit}"),
    "3": N_("3 of {suit:suit}"),
    "4": N_("4 of {suit:suit}"),
    "5": N_("5 of {suit:suit}"),
    "6": N_("6 of {suit:suit}"),
    "7": N_("7 of {suit:suit}"),
    "8": N_("8 of {suit:suit}"),
    "9": N_("9 of {suit:suit}"),
    "T": N_("10 of {suit:suit}"),
    "J": N_("Jack of {suit:suit}"),
    "Q": N_("Queen of {suit:suit}"),
    "K": N_("King of {suit:suit}"),
}
_RANKS = {"A": N_("Ace"), "T": "10", "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}
_SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
_SMALL_NUMBERS = {2: N_("two"), 3: N_("three"), 4: N_("four"), 5: N_("five"), 6: N_("six")}


def fill(message: Message, values: Mapping[str, Any], form: str = "") -> str:
    return _Formatter().vformat(translated(message, values, form), (), values)


def translated(message: Message, values: Mapping[str, Any], form: str = "") -> str:
    """A message in the language in hand, unfilled. Without the form asked for, its first form."""
    if isinstance(message, Plural):
        whole = catalogue.get().ngettext(*message, values["count"])
    else:
        whole = catalogue.get().gettext(message)
    forms = forms_of(whole)
    return forms.get(form, forms[""])


def forms_of(translation: str) -> dict[str, str]:
    """Each form by its name. The first has none."""
    parts = ["", *_FORM.split(translation)]
    return dict(zip(parts[::2], parts[1::2], strict=True))


def shown(value: Any, specification: str) -> str:
    """A value as a placeholder's kind shows it. Any other kind is one of Python's own formats."""
    kind, _dot, form = specification.partition(".")
    if specification == ",":
        return number_format.get()(value)
    return KINDS[kind](value, form) if kind in KINDS else format(value, specification)


def _wait(seconds: int, form: str) -> str:
    if seconds <= 90:
        return fill(N_("{count} s"), {"count": seconds}, form)
    minutes = -(-seconds // 60)
    return fill(N_plural("{count} minute", "{count} minutes"), {"count": minutes}, form)


def _game(title: str, form: str) -> str:
    """Translate a game's title. Any house rules follow it in brackets, and stay as they are."""
    named, bracket, options = title.partition(" (")
    return translated(named, {}, form) + bracket + options


def _either(cards: Sequence[str], form: str) -> str:
    names = [KINDS["card"](card, form) for card in cards]
    while len(names) > 1:
        pair = N_("{one} or {other}") if len(names) == 2 else N_("{one}, {other}")
        names[:2] = [fill(pair, {"one": names[0], "other": names[1]})]
    return names[0]


KINDS: dict[str, Callable[[Any, str], str]] = {
    "card": lambda card, form: fill(_CARDS[card[0]], {"suit": card[1]}, form),
    "either": _either,
    "rank": lambda letter, form: translated(_RANKS.get(letter, letter), {}, form),
    "suit": lambda suit, form: translated(_SUITS[suit], {}, form),
    "game": _game,
    "spelled": lambda number, form: translated(_SMALL_NUMBERS.get(number, str(number)), {}, form),
    "wait": _wait,
    "quoted": lambda typed, _form: repr(str(typed)),  # on one line, with no control characters
    "commas": lambda items, _form: ", ".join(items),
}


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return shown(value, format_spec)
