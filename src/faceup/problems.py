"""What went wrong, as data: a stable code, and the values that its sentence needs."""

from typing import Any, Self

from faceup import text

_LONGEST_EXCERPT = 24


class Problem(Exception):
    """Printing one gives its English sentence; a page may word it in another language."""

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return text.sentence(self.code, **self.values)

    def at(self, **place: object) -> Self:
        """The same problem, with where it arose: one of `text.PLACES`, such as `line=3`."""
        return type(self)(self.code, **self.values | place)


class InputError(Problem, ValueError):
    """A game name, deal number, board, move or option that can't be used."""


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid in this position."""


def excerpt(typed: object) -> str:
    """Enough of a user's text to recognise it by."""
    shown = str(typed)
    return shown if len(shown) <= _LONGEST_EXCERPT else shown[:_LONGEST_EXCERPT] + "…"
