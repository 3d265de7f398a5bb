"""How the site looks in other programs: installed as an app, or as a link in a chat."""

import json

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from faceup.formats import read_code
from faceup.rules import variant_named
from faceup.site.services.settings import GameName
from faceup.web.assets.client_files import files
from faceup.web.middleware import thread_pools
from faceup.web.middleware.dependencies import Caller
from faceup.web.rendering.link_previews import board_picture

router = APIRouter(include_in_schema=False)


@router.get("/static/manifest.webmanifest")
def manifest(caller: Caller) -> JSONResponse:
    name = caller.site.config.site_name
    named = json.loads(files()["manifest.webmanifest"]) | {"name": name, "short_name": name}
    return JSONResponse(named, 200, {"Cache-Control": "no-cache"}, "application/manifest+json")


@router.get("/pictures/{game}/{code}.png")
@thread_pools.reading
def picture(game: GameName, code: str, caller: Caller) -> Response:
    caller.site.throttle.charge("reading", caller.address, None)
    content = board_picture(read_code(variant_named(game), code))
    return Response(content, 200, {"Cache-Control": "public, max-age=604800"}, "image/png")
