"""Choose each request's language: the choice made on this device, or else the browser's."""

from contextvars import ContextVar
from functools import lru_cache

from babel import negotiate_locale
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from faceup.text.formatting import catalogue, number_format
from faceup.web.assets.catalogues import ENGLISH, Language, available

COOKIE = "faceup_language"
_LONGEST_WISHES = 1000

current = ContextVar("language", default=ENGLISH)


def use(language: Language) -> None:
    current.set(language)
    catalogue.set(language.translations)
    number_format.set(language.number)


class ChooseLanguage:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._languages = available()
        self._choose = lru_cache(maxsize=256)(self._negotiate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":  # each request is a task, with a context of its own
            request = HTTPConnection(scope)
            wishes = f"{request.cookies.get(COOKIE)},{request.headers.get('accept-language')}"
            use(self._choose(wishes[:_LONGEST_WISHES]))
        await self._app(scope, receive, send)

    def _negotiate(self, wishes: str) -> Language:
        """Browsers list the best language first."""
        tags = [wish.partition(";")[0].strip() for wish in wishes.lower().split(",")]
        tag = negotiate_locale(tags, self._languages, sep="-", aliases={})
        return self._languages[tag or ENGLISH.tag]
