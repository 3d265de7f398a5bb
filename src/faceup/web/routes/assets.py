"""Serve the browser app's files, the service worker that keeps them, and pictures of boards."""

import gzip
import json
import logging
from asyncio import to_thread
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path, PurePosixPath

import brotli
from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from faceup.formats import read_code
from faceup.rules import GAMES, variant_named
from faceup.site.services.settings import GameName
from faceup.web.assets import catalogues
from faceup.web.assets.bundling import bundle
from faceup.web.assets.client_files import (
    BUNDLES,
    bundle_address,
    engine_folder,
    files,
    fingerprint,
    static,
)
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.rendering.link_previews import board_picture
from faceup.web.rendering.templating import render

_WORKER = "service-worker.js"
_GAMES_KEPT = 3
"""The first so many open offline after any visit, and any other once it has been opened."""
_FOR_GOOD = "public, max-age=31536000, immutable"
_TYPES = {  # not from `mimetypes`, which on Windows reads a registry that is often wrong
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".webmanifest": "application/manifest+json",
}

_log = logging.getLogger("faceup")

router = APIRouter(include_in_schema=False)


def install(app: FastAPI) -> None:
    """Add the routes. Call it before the pages, whose `/{game}` hides routes."""
    # This reads the files now, so that an upgrade on disk can't mix two releases.
    engine = engine_folder(app.state.site.config.engine_folder)
    app.state.engine = engine if engine.is_dir() else None
    if not app.state.engine and any(engine.parent.glob("*/faceup.zip")):
        _log.warning("The engine is another release's; run scripts/export --engine-only again.")
    app.include_router(router)


@router.get("/static/manifest.webmanifest")
def manifest(request: Request) -> Response:
    name = request.app.state.site.config.site_name
    named = json.loads(files()["manifest.webmanifest"]) | {"name": name, "short_name": name}
    return JSONResponse(named, 200, {"Cache-Control": "no-cache"}, _TYPES[".webmanifest"])


@router.get("/static/{address:path}")
async def client_file(address: str, request: Request) -> Response:
    """A file of this release. Without the fingerprint, a browser must check its copy each time."""
    path = address.removeprefix(f"{fingerprint()}/")
    media_type = _TYPES.get(PurePosixPath(path).suffix)
    if media_type is None:
        raise HTTPException(404)
    headers = {
        "Cache-Control": "no-cache" if path == address else _FOR_GOOD,
        "ETag": f'W/"{fingerprint()}"',
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    accepted = request.headers.get("accept-encoding", "")
    in_engine = path.startswith("engine/")
    # Browsers accept Brotli only over HTTPS, and it would take a minute to pack the engine.
    encoding = next((each for each in ["br"] * (not in_engine) + ["gzip"] if each in accepted), "")
    engine = request.app.state.engine if in_engine else None
    content = await to_thread(_packed, path, engine, encoding)
    if encoding:
        headers["Content-Encoding"] = encoding
    return Response(content, 200, headers, media_type)


@router.get(f"/{_WORKER}")
async def service_worker(request: Request) -> Response:
    pages = ["", "offline", *list(GAMES)[:_GAMES_KEPT]]
    script = service_worker_text(static("")[1:], pages, [], request.app.state.engine)
    return Response(script, 200, {"Cache-Control": "no-cache"}, _TYPES[".js"])


def service_worker_text(folder: str, pages: list[str], more: list[str], engine: Path | None) -> str:
    """The worker, headed by what it is to keep. A change in this text makes browsers update it."""
    parts = (
        sorted(part.name for part in engine.iterdir() if part.suffix != ".txt") if engine else []
    )
    in_engine = [f"{folder}engine/{name}" for name in parts]
    release = {"folder": folder, "pages": pages, "files": more, "engine": in_engine}
    return f"self.release = {json.dumps(release)};\n{files()[_WORKER].decode()}"


@router.get("/pictures/{game}/{code}.png")
@thread_pools.reading
def picture(game: GameName, code: str, caller: Caller) -> Response:
    """What a chat shows of a link to a board."""
    caller.site.throttle.charge("reading", caller.address, None)
    content = board_picture(read_code(variant_named(game), code))
    return Response(content, 200, {"Cache-Control": "public, max-age=604800"}, "image/png")


@router.get("/offline")
def offline(request: Request) -> HTMLResponse:
    """What the worker shows for a page that needs the server."""
    return HTMLResponse(render(request, "offline.html"))


@lru_cache(maxsize=512)
def _packed(path: str, engine: Path | None, encoding: str) -> bytes:
    try:
        in_engine = {f"engine/{part.name}": part for part in engine.iterdir()} if engine else {}
        plain = in_engine[path].read_bytes() if engine else content_of(path, bundle_address)
    except (KeyError, OSError):
        raise HTTPException(404) from None
    if encoding == "br":
        return bytes(brotli.compress(plain, quality=10))
    return gzip.compress(plain, mtime=0) if encoding else plain


def content_of(path: str, address_of: Callable[[str], str]) -> bytes:
    """A file, a module bundled with its imports, or style sheets whose paths are joined by "+"."""
    if path.startswith(BUNDLES) and path.endswith(".js"):
        return bundle(path.removeprefix(BUNDLES), files(), address_of).encode()
    if all(part.endswith(".css") for part in path.split("+")):
        return b"".join(files()[part] for part in dict.fromkeys(path.split("+")))
    return catalogues.script(path) if path.startswith("locales/") else files()[path]
