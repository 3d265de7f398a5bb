"""Messages for the templates. A message may hold HTML; the values put into it are escaped."""

import string
from typing import Any

from markupsafe import Markup, escape

from faceup.text.formatting import Plural, catalogue, shown, translated


def gettext(message: str, /, **values: object) -> Markup:
    return _fill(translated(message, values), values)


def pgettext(context: str, message: str, /, **values: object) -> Markup:
    """For an English word with two meanings. The context tells the translator which."""
    return _fill(catalogue.get().pgettext(context, message), values)


def ngettext(one: str, other: str, count: int, /, **values: object) -> Markup:
    """The form for a count, which the message can show as `{count}`."""
    values["count"] = count
    return _fill(translated(Plural(one, other), values), values)


def _fill(template: str, values: dict[str, object]) -> Markup:
    return Markup(_Escaping().vformat(template, (), values))


class _Escaping(string.Formatter):
    def format_field(self, value: Any, kind: str) -> str:
        return escape(shown(value, kind) if kind else value)
