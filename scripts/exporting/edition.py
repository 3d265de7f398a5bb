"""Make the files of the static edition."""

import json
import posixpath
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from html import escape, unescape
from pathlib import Path

from faceup.coach import Json
from faceup.coach.budgets import MEMORY
from faceup.device.keeper import DeviceKeeper
from faceup.device.pages import language_folder, make_page, static_address
from faceup.rules import GAMES
from faceup.site.model.errors import UnavailableError
from faceup.site.services.settings import Settings
from faceup.site.solo import boards
from faceup.web.assets import catalogues, client_files
from faceup.web.middleware import languages
from faceup.web.rendering import pages
from faceup.web.routes import assets

_MAKING = "/making"
_STOCK, _STOCK_SECONDS = 8, 0.15


def edition(engine: Path, base: str | None) -> dict[str, bytes]:
    """Give each file's content by its path. `base` is the address that the site will have."""
    folder, known = client_files.static("").lstrip("/"), catalogues.available().values()
    release = {
        "folder": folder,
        "base": base,
        "default_settings": Settings().model_dump(),
        "languages": {
            each.tag: {
                "name": each.name,
                "script": each.script,
                "locale": {"text_direction": each.locale.text_direction},
            }
            for each in known
        },
    }
    addresses = {f"/{name}": {"stock": _stock(name)} for name in GAMES}
    addresses |= {f"/{name}": {} for name in [*pages.PAGES, *map("lessons/{}".format, GAMES)]}
    texts = {}
    for language in known:
        languages.use(language)
        own = release | {"language": language.tag}
        for address, values in (addresses | {_MAKING: {"template": "making.html"}}).items():
            place = language_folder(language.tag) + static_address(address)
            texts[f"{place}index.html"] = make_page(address, own, **values)
    files = dict(_files_named_in(texts, folder))
    making = [language_folder(each.tag) + static_address(_MAKING) for each in known]
    worker = assets.service_worker_text(folder, making, list(files), engine)
    texts |= {"service-worker.js": worker, "manifest.webmanifest": _manifest(folder)}
    texts[".nojekyll"] = ""  # or GitHub Pages would run its own site generator over the files
    if base:
        folders = [language_folder(each.tag) for each in known]
        texts["sitemap.xml"] = _sitemap(base, folders, list(addresses))
    files |= {f"{folder}engine/{path.name}": path.read_bytes() for path in engine.iterdir()}
    return files | {path: text.encode() for path, text in texts.items()}


def _stock(game: str) -> list[Json]:
    """Find a few winnable deals, which a table plays until the engine has come."""
    keeper, found = DeviceKeeper(lambda _prefix: [], MEMORY), []
    end = time.monotonic() + _STOCK_SECONDS
    with suppress(UnavailableError):
        while len(found) < 2 or (len(found) < _STOCK and time.monotonic() < end):
            found += boards.shuffled(keeper, game, "winnable")
    return list(map(boards.as_deal, found))


def _files_named_in(texts: dict[str, str], folder: str) -> Iterator[tuple[str, bytes]]:
    """Give the files that the pages name, and the workers that those start."""
    named = re.compile(f'{folder}([^"#]+)')
    icons = [icon["src"] for icon in json.loads(_MANIFEST)["icons"]]
    paths = sorted(
        {*icons, *(unescape(path) for text in texts.values() for path in named.findall(text))}
    )
    for path in paths:
        if path.startswith("engine/"):
            continue

        def address_of(module: str, path: str = path) -> str:
            if (bundle := client_files.BUNDLES + module) not in paths:
                paths.append(bundle)
            return "./" + posixpath.relpath(bundle, posixpath.dirname(path))

        yield folder + path, assets.content_of(path, address_of)


_MANIFEST = client_files.files()["manifest.webmanifest"]


def _manifest(folder: str) -> str:
    manifest = json.loads(_MANIFEST) | {"start_url": "./", "scope": "./"}
    del manifest["id"]  # it is then the start, so each export is an app of its own
    manifest["icons"] = [icon | {"src": folder + icon["src"]} for icon in manifest["icons"]]
    return json.dumps(manifest, indent=2)


def _sitemap(base: str, folders: list[str], addresses: list[str]) -> str:
    places = (base + folder + static_address(each) for folder in folders for each in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        + "".join(f"<url><loc>{escape(place)}</loc></url>\n" for place in places)
        + "</urlset>\n"
    )
