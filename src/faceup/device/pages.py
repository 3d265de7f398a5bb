"""Make a page of the static edition: the site's own, with links that work under any path.

The exporter makes the usual ones. The engine makes the rest in the browser, such as the table of a
house rule, so that neither the export nor the offline store needs a page for every address.
"""

import html
import json
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from jinja2 import ModuleLoader

from faceup.coach import Json
from faceup.site.model.errors import NotFoundError
from faceup.web.assets import client_files
from faceup.web.rendering import pages

_LINK = re.compile(r'\b(href|src)="(/[^"]*)"')
_MADE_FOR = "known once the page is filled"
_PARTS = {"puzzles": ("game", "id"), "mistakes": ("game",)}
"""What the further parts of these paths are called in a query. Those of a table are its `deal`."""


def static_address(address: str) -> str:
    """Give the static edition's address for one of the hosted site, from its language's folder.

    `client/shell/edition.js` does the same, and the reverse.
    """
    url = urlsplit(address)
    first, *rest = unquote(url.path).strip("/").split("/")
    folders = [first, *rest] if first == "lessons" else [first]
    query = {"game": folders[-1]} if ":" in folders[-1] else {}
    if first in _PARTS:
        query |= dict(zip(_PARTS[first], rest, strict=False))
    elif rest and first != "lessons":
        query["deal"] = "/".join(rest)
    query |= dict(parse_qsl(url.query, keep_blank_values=True))
    path = "".join(f"{name.partition(':')[0]}/" for name in folders if name)
    search = f"?{urlencode(query, safe=':=,/')}" if query else ""
    return path + search + (f"#{url.fragment}" if url.fragment else "")


def language_folder(tag: str) -> str:
    return "" if tag == "en" else f"{tag}/"


@cache
def use_compiled_templates() -> None:
    """The engine has the templates as Python modules, which load much sooner."""
    pages.templates.loader = ModuleLoader(Path(__file__).with_name("templates"))


def make_page(address: str, release: Json, **values: Any) -> str:
    """Fill the page that the hosted site has at an address, in the language in hand.

    `release` has the `language`, all `languages`, the `folder` of its files, any `base` address,
    and the `default_settings`.
    """
    url, (place, _, search) = urlsplit(address), static_address(address).partition("?")
    query = _WatchedQuery(search)
    try:
        page = values if "template" in values else pages.page_at(unquote(url.path), query) | values
    except NotFoundError as error:
        page = {"template": "error.html", "status": 404, "code": error.code, "detail": str(error)}
    first = place.partition("/")[0]
    if first in (*_PARTS, "lessons") or first not in pages.PAGES:  # its path came from the query
        query.get("game", pages.FIRST_GAME if first in _PARTS else None)
    own = language_folder(release["language"])
    root = "../" * (own + place).count("/") or "./"
    icon = release["folder"] + "icons/icon-512.png"
    text = pages.fill(
        **page,
        request=SimpleNamespace(url=url, query_params=query, base_url=release["base"]),
        language=_language(release),
        default_settings=release["default_settings"],
        site={"name": "Face Up", "icon": icon, "hosted": False, "has_engine": True},
        edition={"folder": own, "release": release, "made_for": _MADE_FOR},
        translations={
            tag: (release["base"] or root) + language_folder(tag) + place
            for tag in release["languages"]
        },
    )

    def relative(link: re.Match[str]) -> str:
        target = html.unescape(link[2]).replace(client_files.static(""), f"/{release['folder']}")
        if target == "/static/manifest.webmanifest":
            target = "manifest.webmanifest"
        else:
            target = target[1:] if target.startswith("/static/") else own + static_address(target)
        return f'{link[1]}="{html.escape(root + target)}"'

    return _LINK.sub(relative, text).replace(_MADE_FOR, html.escape(json.dumps(query.seen)), 1)


class _WatchedQuery(dict[str, str]):
    """A query that notes what a page asks of it, which tells for which addresses that holds."""

    def __init__(self, search: str) -> None:
        super().__init__(parse_qsl(search, keep_blank_values=True))
        self.seen: dict[str, list[str | None]] = {}
        """For each key that was read, the values that would have given the same page."""

    def get(self, key: str, default: Any = None) -> Any:
        value = super().get(key)
        self.seen.setdefault(key, [None, default] if value is None else [value])
        return default if value is None else value

    def __contains__(self, key: object) -> bool:
        return self.get(str(key)) is not None


def _language(release: Json) -> SimpleNamespace:
    known = release["languages"]
    others = [SimpleNamespace(tag=tag, **facts) for tag, facts in known.items()]
    own = others.pop(list(known).index(release["language"]))
    return SimpleNamespace(**vars(own), others=others)
