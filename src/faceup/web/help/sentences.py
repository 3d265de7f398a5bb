"""A sentence of help, and the rules that it is true of."""

from collections.abc import Callable, Container, Iterable
from typing import Any, cast

from markupsafe import Markup

from faceup.rules import Scope, Variant
from faceup.rules.description import ANY_COUNT, EITHER
from faceup.text.formatting import Message, Plural
from faceup.web.rendering import markup

DOWN = ("any", "alternate", "suit", "other")
BOTH_WAYS = ("both", "both-any")
BUILDING = DOWN + BOTH_WAYS
SOME = ANY_COUNT[1:]

_KNOWN: dict[str, Container[Any]] = {
    "columns": ANY_COUNT,
    "cells": ANY_COUNT,
    "build": (*BUILDING, "none"),
    "fill": ("any", "kings", "none"),
    "groups": ("one", "run", "suit"),
    "wrap": EITHER,
    "kings": EITHER,
    "cap": ANY_COUNT,
    "reserve": ANY_COUNT,
    "foundations": ("suit", "hole", "whole"),
    "any_base": EITHER,
}
"""The rules that the sentences were written for. Under any other, none of them is shown."""


class Sentence:
    """A message that is shown where each named field has the value, or one of the values, given."""

    def __init__(
        self,
        message: Message,
        provided: Callable[[Variant], object] = lambda _: True,
        *,
        count: Callable[[Variant], int] | None = None,
        **fields: Any,
    ) -> None:
        allowed = {
            name: value if isinstance(value, tuple | range) else (value,)
            for name, value in fields.items()
        }
        self.scope = Scope(lambda rules: bool(provided(cast(Variant, rules))), **_KNOWN | allowed)
        self._message, self._count = message, count

    def worded(self, variant: Variant) -> Markup:
        if isinstance(self._message, Plural):
            assert self._count
            return markup.ngettext(*self._message, self._count(variant))
        return markup.gettext(self._message)


def said(variant: Variant, sentences: Iterable[Sentence]) -> list[Markup]:
    """Word those that are true of a game."""
    return [sentence.worded(variant) for sentence in sentences if variant in sentence.scope]
