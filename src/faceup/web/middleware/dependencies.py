"""What FastAPI hands to the routes: the site, and the caller with their cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response

from faceup.site.model.players import LOGIN_LIFETIME
from faceup.site.services import caller
from faceup.site.services.site import Site


def cookie_name(site: Site) -> str:
    """Cookies ignore ports. With one name, a second server would overwrite a guest's only key."""
    return f"faceup_session_{site.database.id}"


async def _caller(request: Request, response: Response) -> caller.Caller:
    site: Site = request.app.state.site
    name, secure = cookie_name(site), request.scope["scheme"] == "https"
    device_name = f"faceup_device_{site.database.id}"

    def set_cookie(key: str, value: str, path: str = "/") -> None:
        lifetime = LOGIN_LIFETIME if value else 0
        response.set_cookie(key, value, lifetime, path=path, secure=secure, httponly=True)

    def set_token(token: str) -> None:
        del response.headers["set-cookie"]  # the earlier token may just have been renewed
        set_cookie(name, token)

    return caller.Caller(
        site,
        request.client.host if request.client else "",
        request.cookies.get(name, ""),
        set_token,
        request.headers.get("faceup-player"),
        request.cookies.get(device_name, ""),
        lambda devices: set_cookie(device_name, devices, "/api"),
    )


Caller = Annotated[caller.Caller, Depends(_caller)]
