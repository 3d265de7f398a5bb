"""Read the translations in `locales`, for the server and for the browser."""

import gettext
import io
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from faceup.text.formatting import forms_of
from faceup.web.assets.client_files import PACKAGE

FOLDER = PACKAGE / "locales"

_FOREIGN = re.compile(
    r"""<[^>]*> | (                                          # outside HTML tags:
        [a-z]* \{ \w+ (?::quoted|:commas)? \}                # a value in any script
        | \b (?:10|[2-9TJQKA]) [CDHScdhs] (?:[: ]\w+)* \b    # cards and moves, such as 7H:3
        | (?:--\w+|\w+-\w+) (?:-\w+)*                        # --rows, 2026-W52
    )""",
    re.ASCII | re.VERBOSE,
)


@dataclass(frozen=True)
class Language:
    tag: str
    locale: Locale

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        """Read on first use, as all the languages would take most of a second."""
        if self is ENGLISH:
            return gettext.NullTranslations()
        return gettext.GNUTranslations(io.BytesIO(compiled(self.tag.replace("-", "_"))))

    def number(self, value: float) -> str:
        return format_decimal(value, locale=self.locale)

    @property
    def name(self) -> str:
        """What the language calls itself."""
        own = self.locale.display_name or self.tag
        return own[0].upper() + own[1:]

    @property
    def others(self) -> list["Language"]:
        return [language for language in available().values() if language is not self]

    @property
    def script(self) -> str | None:
        """The path of the file that gives the browser its messages. English needs none."""
        return None if self is ENGLISH else f"locales/{self.tag}.js"


ENGLISH = Language("en", Locale("en"))


@cache
def available() -> dict[str, Language]:
    """Each language by its tag, in lower case."""
    names = sorted(path.stem for path in FOLDER.glob("*.po"))
    languages = [ENGLISH, *(Language(name.replace("_", "-"), Locale.parse(name)) for name in names)]
    return {language.tag.lower(): language for language in languages}


def script(path: str) -> bytes:
    """The messages that the browser uses, each with its forms by name."""
    language = {each.script: each for each in available().values()}[path]
    translations, category = language.translations, language.locale.plural_form
    counts = {category(count): count for count in (10**6, *range(200, -1, -1))}
    messages: dict[str, dict[str, str]] = {}
    for message in read("faceup.pot"):
        if not any(path.startswith("client/") for path, _line in message.locations):
            continue
        if not isinstance(message.id, str):
            one, other = message.id
            messages[f"{one}\n{other}"] = {
                name: translations.ngettext(one, other, count) for name, count in counts.items()
            }
        elif message.context:
            said = translations.pgettext(message.context, message.id)
            messages[f"{message.context}\x04{message.id}"] = forms_of(said)
        else:
            messages[message.id] = forms_of(translations.gettext(message.id))
    locale = f"{language.tag}-u-ca-gregory-nu-latn"  # the site's calendar, and the cards' digits
    content = json.dumps({"locale": locale, "messages": messages}, ensure_ascii=False)
    return f"globalThis.faceupCatalogue = {content};\n".encode()


def read(name: str) -> Catalog:
    with (FOLDER / name).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(name: str) -> bytes:
    """A language's translations, as gettext reads them."""
    catalogue = read(f"{name}.po")
    if Locale.parse(name).text_direction == "rtl":
        for message in catalogue:
            said = message.string or ""
            message.string = _isolated(said) if isinstance(said, str) else [*map(_isolated, said)]
    written = io.BytesIO()
    write_mo(written, catalogue)
    return written.getvalue()


def _isolated(text: str) -> str:
    """Mark what must keep its own direction in right-to-left text, where 7H:3 would fall apart."""
    return _FOREIGN.sub(lambda found: f"\u2068{found[1]}\u2069" if found[1] else found[0], text)
