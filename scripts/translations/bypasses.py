"""Find English in the templates and the scripts that does not go through the catalogue.

This reads all the source, so it also finds text that shows only in rare states. It knows a
script's text by its capital letter; the pseudo-language of the browser tests finds the rest.
"""

import re
from html.parser import HTMLParser

from jinja2 import Environment, nodes

MARKERS = {"_", "N_", "ngettext", "pgettext"}
SPOKEN_ATTRIBUTES = {"alt", "aria-label", "placeholder", "title"}
_TAKERS = {*MARKERS, "Error", "warn"}  # errors and the console are for programmers
_TOKEN = re.compile(
    r"""//.* | /\*[\s\S]*?\*/ | \\.  # comments, and escapes in patterns
    | (?P<call>\w*)\( | (?P<end>\))
    | (?P<string> "(?:\\.|[^"\n])*" | '(?:\\.|[^'\n])*' | `[^`]*` )""",
    re.VERBOSE,
)
_WORD = re.compile(r"[A-Za-z][a-z]+")
_SENTENCE = re.compile(r"[A-Z][a-z]+(?![\w-])")
NOT_FOR_PLAYERS = re.compile(
    r"(Arrow|Control|Ctrl|Enter|Escape|Tab|Backspace)(\+\w)?$"  # keys
    r"|(Foundations|Kings|Freecells|Base|Reserve):"  # lines of a board file
    r"|Path="  # of a cookie
    r"|\w+/$"  # part of an address
)


def bypasses(package):
    """Yields a line for each piece of such text."""
    for pattern, find in (("web/templates/**/*.html", in_template), ("client/**/*.js", in_script)):
        for path in sorted(package.glob(pattern)):
            for text in find(path.read_text()):
                if not NOT_FOR_PLAYERS.match(text):
                    yield f"{path.relative_to(package)}: not in the catalogue: {text}"


def in_template(source):
    tree, page = Environment().parse(source), _Page()
    for block in tree.find_all(nodes.Block):
        if block.name == "main_class":
            block.body = []
    page.feed("".join(part.data for part in tree.find_all(nodes.TemplateData)))
    page.close()
    return [*page.texts, *_constants(tree)]


def in_script(source):
    """The strings that start as a sentence does, outside the calls that translate or throw."""
    callers = []
    for token in _TOKEN.finditer(source):
        text = (token["string"] or "")[1:-1]
        if token["call"] is not None:
            callers.append(token["call"])
        elif token["end"]:
            callers = callers[:-1]
        elif _SENTENCE.match(text) and _TAKERS.isdisjoint(callers[-1:]):
            yield text


def _constants(node):
    if isinstance(node, nodes.Const):
        if isinstance(node.value, str) and _SENTENCE.match(node.value):
            yield node.value
    elif not (isinstance(node, nodes.Call) and getattr(node.node, "name", None) in MARKERS):
        for child in node.iter_child_nodes():
            yield from _constants(child)


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._is_prose = [], True

    def handle_starttag(self, tag, attributes):
        self._is_prose = (
            tag not in ("script", "kbd", "code") and ("translate", "no") not in attributes
        )
        self._note(*(value for name, value in attributes if name in SPOKEN_ATTRIBUTES))

    def handle_endtag(self, _tag):
        self._is_prose = True

    def handle_data(self, text):
        if self._is_prose:
            self._note(text)

    def _note(self, *texts):
        self.texts += [text.strip() for text in texts if _WORD.search(text)]
