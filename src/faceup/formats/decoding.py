"""From a file's bytes to clean text, however it was saved."""

import json
import logging
import re
import unicodedata

from faceup.problems import InputError

_ENCODINGS = ["utf-8", "cp1252", "cp1256"]
"""For a file with no byte-order mark. The last takes any byte, and spells cards as all do."""
# Byte-order marks, emoji selectors, zero-width characters, DOS's end-of-file mark, colour codes.
_INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")
_OTHER_COMMENTS = re.compile("^(?:```|//)", re.MULTILINE)  # a Markdown fence counts as one
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_OPENS_JSON = re.compile(r"(?:\s+|#.*)*+\{")
_COMMENT_LINE = re.compile(r"^[^\S\n]*#.*", re.MULTILINE)
_SLICE = 64

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file as damaged


def clean_text(content: str | bytes, limit: int) -> str:
    """Decode a file of at most `limit` bytes, drop what can't be seen, and end lines with \\n."""
    text = decode(content, limit)
    text = "\n".join(_INVISIBLE.sub("", text).splitlines())
    # In slices, because a long run of accents takes quadratic time.
    slices = (text[start : start + _SLICE] for start in range(0, len(text), _SLICE))
    text = "".join(unicodedata.normalize("NFKC", part) for part in slices) + "\n"
    return _OTHER_COMMENTS.sub("#", _DASHES.sub("-", text))


def decode(content: str | bytes, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    saved = content[: limit + 1].encode(errors="replace") if isinstance(content, str) else content
    if len(saved) > limit:
        raise InputError("file_too_large", kib=limit // 1024)
    if isinstance(content, bytes):
        from bs4 import UnicodeDammit  # slow to import, and most commands read no file

        content = UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup or ""
    if "\0" in content:
        raise InputError("file_not_text")
    return content


def json_in(text: str) -> dict[str, object] | None:
    """The JSON object that the text holds after any comment lines; None if it is plain text."""
    if not _OPENS_JSON.match(text):
        return None
    try:
        document: dict[str, object] = json.loads(_COMMENT_LINE.sub("", text).rstrip())
    except json.JSONDecodeError as error:
        reason = error.msg.removesuffix(" at").lower()
        raise InputError("bad_json", number=error.lineno, reason=reason) from None
    except (RecursionError, ValueError):
        raise InputError("json_too_deep") from None
    return document
