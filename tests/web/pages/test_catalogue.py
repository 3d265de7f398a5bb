"""Python, the templates and the scripts share one catalogue, and fill its messages alike."""

import json
import re
import subprocess

import pytest
from babel.messages.pofile import read_po
from markupsafe import Markup

from faceup.text import rules, sentence
from faceup.text.formatting import KINDS
from faceup.web.assets.client_files import PACKAGE, files
from faceup.web.rendering import markup

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]+))?\}")
SAMPLES = {"card": "QH", "suit": "S", "game": "Bisley", "quoted": "7X", ",": 12345, "": 2}


@pytest.fixture(scope="module")
def messages():
    """Each form of each message, with the files that use it."""
    with (PACKAGE / "locales/faceup.pot").open("rb") as file:
        return {
            form: [path for path, _line in message.locations]
            for message in read_po(file)
            for form in (message.id if message.pluralizable else [message.id])
        }


def in_node(expression):
    module = (PACKAGE / "client/text/gettext.js").as_uri()
    script = f"import * as text from '{module}'; console.log(JSON.stringify({expression}))"
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_the_browser_words_each_problem_as_the_server_does():
    problems = [
        (code, {name: SAMPLES[kind] for name, kind in PLACEHOLDER.findall(str(message))} | count)
        for code, message in rules.SENTENCES.items()
        for count in ({"count": 1}, {"count": 3})
    ]
    worded = in_node(f"{json.dumps(problems)}.map((problem) => text.sentence(...problem))")
    assert worded == [sentence(code, **values) for code, values in problems]


def test_each_kind_of_placeholder_is_known_where_it_is_used(messages):
    in_browser, on_server = in_node("Object.keys(text.show)"), [*KINDS, ","]
    unknown = [
        (path, message)
        for message, paths in messages.items()
        for path in paths
        for _name, kind in PLACEHOLDER.findall(message)
        if kind not in (in_browser if path.endswith(".js") else on_server)
        and not re.fullmatch(r"[\d.,]*[dfg%]|", kind)
    ]
    assert unknown == []


def test_babel_misses_no_message_of_the_scripts(messages):
    """Babel's reader of JavaScript is rough, and skips in silence what it can't follow."""
    call = re.compile(r"""\b(?:_|ngettext)\(\s*(?:"([^"\\]+)"|'([^'\\]+)')\s*[,)]""")
    said = {
        "".join(groups)
        for path, source in files().items()
        if path.endswith(".js")
        for groups in call.findall(re.sub(r"/\*.*?\*/", "", source.decode(), flags=re.DOTALL))
    }
    assert "Log in" in said
    assert said - set(messages) == set()


def test_a_template_escapes_the_values_but_not_the_message():
    filled = markup.gettext(
        "<b>{name}</b> put the {card:card} {place} in {title:game}.",
        name="<i>{card}",
        card="TD",
        place=Markup("<em>home</em>"),
        title="A & B",
    )
    assert filled == "<b>&lt;i&gt;{card}</b> put the 10 of diamonds <em>home</em> in A &amp; B."
    assert markup.ngettext("{count} game", "{count:,} games", 1200) == "1,200 games"
