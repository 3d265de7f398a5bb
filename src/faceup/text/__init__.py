"""The sentence for each code. Only the edges use this: the library, the commands and the routes."""

from contextvars import Context
from typing import Any

from faceup.text import (
    coach,
    commands,
    explanations,
    formats,
    hosting,
    patterns,
    proofs,
    puzzles,
    rules,
    site,
)
from faceup.text.formatting import N_, Message, fill

SENTENCES: dict[str, Message] = (
    rules.SENTENCES
    | formats.SENTENCES
    | coach.SENTENCES
    | site.SENTENCES
    | commands.SENTENCES
    | hosting.SENTENCES
    | explanations.SENTENCES
    | explanations.TRIES
    | patterns.SENTENCES
    | proofs.SENTENCES
    | puzzles.SENTENCES
)

PLACES = {
    "line": N_("Line {line}: {problem}"),
    "pile": N_("Pile {pile}: {problem}"),
    "move_number": N_("Move {move_number} ({move}) is illegal. {problem}"),
}
"""A problem with one of these among its values says first where it arose."""


def sentence(code: str, /, **values: object) -> str:
    said = fill(SENTENCES[code], values)
    for name, message in PLACES.items():
        if name in values:
            said = fill(message, values | {"problem": said})
    return said


def worded(answer: Any) -> Any:
    """Put each sentence of an answer of the coach into words."""
    if isinstance(answer, list):
        return list(map(worded, answer))
    if not isinstance(answer, dict):
        return answer
    if answer.keys() != {"code", "values"}:
        return {key: worded(value) for key, value in answer.items()}
    if phrase := coach.PURPOSES.get(answer["code"]):
        return Context().run(fill, phrase, answer["values"])  # in English, whatever is in hand
    return sentence(answer["code"], **answer["values"])
