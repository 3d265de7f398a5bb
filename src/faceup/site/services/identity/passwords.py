"""Passwords and recovery codes."""

import hashlib
import secrets
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from zxcvbn import zxcvbn

from faceup.problems import InputError
from faceup.site.model.players import SHORTEST_PASSWORD

_LONGEST = 1024
_JUDGED = 32  # characters; twice as many can take five times as long
_FEWEST_GUESSES = 10**6
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none that are mistaken for each other

_hasher = PasswordHasher()  # Argon2id, with RFC 9106's low-memory profile


def check_length(typed: str) -> None:
    if len(typed) > _LONGEST:
        raise InputError("password_too_long", limit=_LONGEST)
    if len(_normalised(typed)) < SHORTEST_PASSWORD:
        raise InputError("password_too_short", limit=SHORTEST_PASSWORD)


def hash_new(typed: str, name: str) -> str:
    """Hash a new password, unless it is too short or easily guessed. Slow: throttle it first."""
    check_length(typed)
    password = _normalised(typed)
    # zxcvbn fails on a line end, and on a letter that is longer in lower case, such as İ.
    start = "".join(
        c if c.isprintable() and len(c.lower()) == 1 else " " for c in password[:_JUDGED]
    )
    if password.casefold() == name.casefold() or zxcvbn(start)["guesses"] < _FEWEST_GUESSES:
        raise InputError("password_common")
    return hash_password(typed)


def hash_password(password: str) -> str:
    return _hasher.hash(_encoded(password))


def matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash as with one, so the time doesn't tell which names exist."""
    try:
        return _hasher.verify(password_hash or _decoy_hash(), _encoded(password))
    except VerificationError:
        return False


def new_code() -> str:
    """98 random bits, easy to copy by hand."""
    groups = ("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))
    return "-".join(groups)


def hash_code(code: str) -> str:
    """A fast hash is enough for a random code. Case, spaces and dashes don't matter."""
    letters = "".join(filter(str.isalnum, code.upper()))
    return hashlib.sha256(letters.encode()).hexdigest()


def _normalised(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)


def _encoded(password: str) -> bytes:
    return _normalised(password).encode(errors="surrogatepass")


@cache
def _decoy_hash() -> str:
    return _hasher.hash(secrets.token_bytes(32))
