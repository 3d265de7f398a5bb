"""Fill a page for a request to the server."""

from typing import Any

from fastapi import Request

from faceup.site.services.settings import Settings
from faceup.web.middleware import languages
from faceup.web.rendering import pages

_DEFAULT_SETTINGS = Settings().model_dump()


def render(request: Request, template: str, **values: Any) -> str:
    config = request.app.state.site.config
    site = {
        "name": config.site_name,
        "contact": config.contact,
        "sign_up": config.sign_up,
        "icon": "static/icons/icon-512.png",
        "hosted": True,
        "has_engine": request.app.state.engine is not None,
    }
    shared = {"site": site, "default_settings": _DEFAULT_SETTINGS}
    return pages.fill(
        template, request=request, language=languages.current.get(), **shared, **values
    )
