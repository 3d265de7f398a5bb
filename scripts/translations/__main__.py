"""Bring the .po files up to date with the template, or check them and the source."""

import argparse
import sys

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import write_po

from faceup.web.assets.catalogues import FOLDER, read
from scripts.translations.bypasses import bypasses
from scripts.translations.checks import faults

GLOSSARIES = FOLDER.parents[2] / "docs/glossaries"


def update(name):
    """Add the new messages, empty, and drop those that have gone."""
    path = FOLDER / f"{name}.po"
    old = read(path.name) if path.exists() else Catalog()
    note = f"# {Locale.parse(name).english_name} for Face Up. Model-made and unreviewed."
    template = read("faceup.pot")
    new = Catalog(name, project="Face Up", header_comment=note, fuzzy=False)
    if path.exists():
        for kept in ("header_comment", "creation_date", "last_translator", "language_team"):
            setattr(new, kept, getattr(old, kept))
    for message in filter(lambda message: message.id, template):
        message.string = ("",) * new.num_plurals if message.pluralizable else ""
        had = old.get(message.id, message.context)
        if had and had.id == message.id:
            message.string, message.flags = had.string, had.flags
        message.flags &= {"fuzzy"}  # gettext's own checks of placeholders don't know forms
        new[message.id] = message
    with path.open("wb") as file:
        write_po(file, new, width=None, include_lineno=False)
    return []


def check(name):
    found = list(faults(read("faceup.pot"), read(f"{name}.po")))
    if not (GLOSSARIES / f"{name}.md").exists():
        found.append(f"docs/glossaries/{name}.md is missing")
    return found


parser = argparse.ArgumentParser("scripts/translate", description=__doc__)
parser.add_argument("command", choices=["update", "check"])
parser.add_argument("languages", nargs="*", help="such as es or pt_BR; all, if none is given")
arguments = parser.parse_args()
command = {"update": update, "check": check}[arguments.command]
names = arguments.languages or sorted(path.stem for path in FOLDER.glob("*.po"))
problems = [f"{name}: {problem}" for name in names for problem in command(name)]
if command is check:
    problems += bypasses(FOLDER.parent)
sys.exit("\n".join(problems) or None)
