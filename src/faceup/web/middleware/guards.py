"""Checks on every request before a route sees it, and the headers on every answer."""

import ipaddress
import re
from collections.abc import Iterable
from contextlib import suppress

import idna
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faceup.problems import Problem
from faceup.web.middleware.refusals import json_refusal

HEADER_LIMIT = 64 * 1024
BODY_LIMIT = 128 * 1024

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
_STATUSES = {
    "unknown_host": 400,
    "foreign_origin": 403,
    "body_too_large": 413,
    "headers_too_large": 431,
}
_HEADERS = {
    b"content-security-policy": (
        b"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
        b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
}


class Guards:
    def __init__(self, app: ASGIApp, allowed_hosts: Iterable[str]) -> None:
        self._app = app
        self._names = {"localhost", *map(_as_browsers_send, allowed_hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS.items()]
                if b"cache-control" not in dict(headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        if scope["method"] == "HEAD":  # monitors ask this way; Uvicorn drops the body
            scope = {**scope, "method": "GET"}
        headers = Headers(scope=scope)
        try:
            if _head_size(scope) > HEADER_LIMIT:
                raise Problem("headers_too_large", kib=HEADER_LIMIT // 1024)
            if not self._answers_to(headers.get("host", "")):
                raise Problem("unknown_host")
            if scope["method"] != "GET" and _is_foreign(headers, scope["scheme"]):
                raise Problem("foreign_origin")
            receive = await _with_whole_body(receive, headers)
        except Problem as problem:
            answer = json_refusal(problem, _STATUSES[problem.code])
            if "text/html" in headers.get("accept", ""):  # a page's own files would be refused too
                answer = PlainTextResponse(str(problem), answer.status_code)
            await answer(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _answers_to(self, host: str) -> bool:
        """DNS rebinding needs a name, so any IP address is safe to answer to."""
        match = _HOST.fullmatch(host.lower())
        if match is None:
            return False
        return match["name"] in self._names or _is_address(match["ipv6"] or match["name"])


def _head_size(scope: Scope) -> int:
    """The bytes of the address and the headers, each with its colon, space and line end."""
    headers = sum(len(name) + len(value) + 4 for name, value in scope["headers"])
    return len(scope["raw_path"]) + len(scope["query_string"]) + headers


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def _as_browsers_send(host: str) -> str:
    """A host's name without its port, in lower case, and if international in its ASCII form."""
    name = host.lower().partition(":")[0]
    with suppress(idna.IDNAError):
        return idna.encode(name, uts46=True).decode()
    return name


def _is_foreign(headers: Headers, scheme: str) -> bool:
    """Programs send neither header; browsers send them, and pages can't forge them."""
    if headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        return True
    origin, host = headers.get("origin"), headers["host"].lower()
    # Behind a proxy that we don't trust, an HTTPS page looks like HTTP from here.
    return origin is not None and origin.lower() not in (f"{scheme}://{host}", f"https://{host}")


async def _with_whole_body(receive: Receive, headers: Headers) -> Receive:
    """Read the body up to the limit, whatever length it claims, and offer it again."""
    claimed = headers.get("content-length", "0")
    if claimed.isdecimal() and int(claimed[:20]) > BODY_LIMIT:
        raise _too_large()
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > BODY_LIMIT:
            raise _too_large()
        if not message.get("more_body"):
            break
    pending: list[Message] = [{**message, "body": bytes(body)}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _too_large() -> Problem:
    return Problem("body_too_large", kib=BODY_LIMIT // 1024)
