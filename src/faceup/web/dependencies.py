"""What FastAPI hands to the routes: the site, and the caller with their cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response

from faceup.site.model.players import LOGIN_LIFETIME
from faceup.site.services.caller import Caller
from faceup.site.services.site import Site


def cookie_name(site: Site) -> str:
    """Cookies ignore ports. With one name, a second server would overwrite a guest's only key."""
    return f"faceup_session_{site.database.id}"


async def _caller(request: Request, response: Response) -> Caller:
    site: Site = request.app.state.site
    name, secure = cookie_name(site), request.scope["scheme"] == "https"

    def set_token(token: str) -> None:
        del response.headers["set-cookie"]
        lifetime = LOGIN_LIFETIME if token else 0
        response.set_cookie(name, token, lifetime, secure=secure, httponly=True, samesite="lax")

    address = request.client.host if request.client else ""
    meant_player = request.headers.get("faceup-player")
    return Caller(site, address, request.cookies.get(name, ""), set_token, meant_player)


Visitor = Annotated[Caller, Depends(_caller)]
