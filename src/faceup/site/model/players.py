"""A guest, or with a name an account, and what a player may be called."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from faceup.problems import InputError
from faceup.site.model.days import DAY

SHORTEST_PASSWORD = 8
LOGIN_LIFETIME = 400 * DAY  # the longest that browsers keep a cookie
_JOINING_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    created: float
    settings: dict[str, Any]
    """Only those that the player has chosen."""
    name: str | None = None
    password_hash: str | None = None
    recovery_hash: str | None = None
    suspended: bool = False


def guest_id(key: str) -> str:
    """The guest whom a browser's first requests share. The id doesn't give the key away."""
    return hashlib.sha256(key.encode()).hexdigest()[:24]


def may_join(guest: Player, now: float) -> bool:
    """A key opens its guest only briefly, as scripts can read it and a cookie they can't."""
    return guest.name is None and abs(now - guest.created) < _JOINING_SECONDS


LONGEST_NAME = 40

_RESERVED = {
    "admin",
    "administrator",
    "anonymous",
    "faceup",
    "guest",
    "host",
    "moderator",
    "official",
    "root",
    "staff",
    "support",
    "system",
    "webmaster",
}
# Letters and symbols that Unicode calls printable, but that draw nothing.
_BLANK_LOOKING = frozenset("\u034f\u115f\u1160\u2800")
_SELECTORS = re.compile("[\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Persian, the Indic scripts and emoji join or part their letters with these; some flags use tags.
_JOINERS = re.compile(
    "(?<=[^\\s\u200c\u200d])[\u200c\u200d]|(?<=\U0001f3f4)[\U000e0020-\U000e007f]+"
)


def clean_name(typed: str) -> str:
    """Tidy a name, or refuse it. Any visible text will do; pages and queries keep it as text."""
    name = " ".join(unicodedata.normalize("NFKC", typed[: 4 * LONGEST_NAME]).split())
    if (
        len(typed) > 4 * LONGEST_NAME
        or not 1 <= len(name) <= LONGEST_NAME
        or not _JOINERS.sub("", name).isprintable()
        or not _BLANK_LOOKING.isdisjoint(name)
        or unicodedata.category(name[0]).startswith("M")
    ):
        raise InputError("bad_name", limit=LONGEST_NAME)
    return name


def name_key(typed: str) -> str:
    """The same for names that differ only by case or by marks that draw nothing.

    It is empty for what can't be a name.
    """
    try:
        return _SELECTORS.sub("", _JOINERS.sub("", clean_name(typed))).casefold()
    except InputError:
        return ""


def letters_of(name: str) -> str:
    """What a reserved or blocked name is known by, whatever its spacing, accents or numbering."""
    key = name_key(name)
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", key))) or key


def is_reserved(name: str, site_name: str) -> bool:
    return letters_of(name) in _RESERVED | {letters_of(site_name)}
