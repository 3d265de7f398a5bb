"""What can be wrong with a translation, as far as a program can tell."""

import re

from faceup.rules import GAMES
from faceup.text.formatting import forms_of

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^.}]+)\.?(\w*))?\}")
TAG = re.compile(r"<[^>]*>")
_RANKS = ["Ace", "Jack", "Queen", "King"]
_CARDS = [f"{rank} of {{suit:suit}}" for rank in [*_RANKS, *range(2, 11)]]
NAMES = {
    "card": _CARDS,
    "cards": _CARDS,
    "either": _CARDS,
    "rank": _RANKS,
    "suit": ["clubs", "diamonds", "hearts", "spades"],
    "game": [variant.title for variant in GAMES.values()],
    "grade": ["Easy", "Medium", "Hard"],
    "spelled": ["two", "three", "four", "five", "six"],
    "wait": ["{count} s", "{count} minute"],
}
"""The messages behind each kind of placeholder that can ask for a form."""


def faults(template, catalogue):
    """Yields a line for each fault."""
    for message in filter(lambda message: message.id, template):
        translation = catalogue.get(message.id, message.context)
        english = _texts(message.id)
        if not translation or translation.fuzzy or not all(_texts(translation.string)):
            yield f"not translated: {english[0]}"
        elif translation.id != message.id:
            yield f"the English plural has changed: {english[0]}"
        else:
            in_html = any(path.endswith(".html") for path, _line in message.locations)
            for text in _texts(translation.string):
                for fault in _faults_of(text, english, catalogue, in_html):
                    yield f"{fault}: {english[0]}"


def _faults_of(text, english, catalogue, in_html):
    known = {found[:2] for each in english for found in PLACEHOLDER.findall(each)}
    used = PLACEHOLDER.findall(text)
    # "One move" needs no number.
    needed = {name for name, _kind in known if len(english) == 1 or name != "count"}
    for name in sorted(needed - {found[0] for found in PLACEHOLDER.findall(forms_of(text)[""])}):
        yield f"{{{name}}} is left out"
    for name, kind, form in used:
        if (name, kind) not in known and not (name == "count" and len(english) > 1 and not kind):
            yield f"{{{name}{kind and ':'}{kind}}} is not in the English"
        elif form and not _all_have(form, NAMES.get(kind), catalogue):
            yield f"not every {kind} has the form {form}"
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        yield "a brace belongs to no placeholder"
    if len(forms_of(text)) > 1 and not any(english[0] in names for names in NAMES.values()):
        yield "only a name can have forms"
    if sorted(TAG.findall(text)) != sorted(TAG.findall(english[-1])):
        yield "the HTML tags differ"
    if in_html and re.search('["<]', TAG.sub("", text)) and '"' not in TAG.sub("", english[-1]):
        yield 'a bare " or < would break the page'


def _all_have(form, names, catalogue):
    return names and all(
        name in catalogue and form in forms_of(text)
        for name in names
        for text in _texts(catalogue[name].string if name in catalogue else "")
    )


def _texts(one_or_many):
    return [one_or_many] if isinstance(one_or_many, str) else list(one_or_many)
