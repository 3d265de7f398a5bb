"""A made-up language, in which any word that is still in Latin letters has missed the catalogue."""

import io
import re
import string

from babel.messages import Catalog
from babel.messages.pofile import write_po

from faceup.web.assets.catalogues import read

TAG = "fa"  # it runs from right to left, and the browser writes its dates in Arabic letters
_LETTERS = str.maketrans(string.ascii_letters, "ابتثجحخدذرزسشصضطظعغفقكلمنه" * 2)
_WORD = re.compile(r"<[^>]*>|\{[^}]*\}|&\w+;|([A-Za-z]+)")


def po_file():
    catalogue = Catalog(TAG, fuzzy=False)
    for message in filter(lambda message: message.id, read("faceup.pot")):
        if message.pluralizable:
            said = (_respelt(message.id[1]),) * catalogue.num_plurals
        else:
            said = _respelt(message.id)
        catalogue.add(message.id, said, context=message.context)
    written = io.BytesIO()
    write_po(written, catalogue)
    return written.getvalue().decode()


def _respelt(text):
    return _WORD.sub(lambda found: found[1].translate(_LETTERS) if found[1] else found[0], text)
