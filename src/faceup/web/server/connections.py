"""The listening socket, and a bound on the connections that it lets in."""

import asyncio
import errno
import socket
import sys
from collections import OrderedDict
from contextlib import suppress
from functools import cache
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from faceup.problems import InputError, excerpt
from faceup.web.middleware.guards import HEADER_LIMIT

_OTHER_FILES = 100
"""For the database's connections and the rest."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, OverflowError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError("port_in_use", port=port) from None
        reason = str(getattr(error, "strerror", error)).partition(" (")[0].rstrip(".")
        raise InputError("cannot_listen", host=excerpt(host), port=port, reason=reason) from None
    # Connections inherit this. Without it each answer waits 40 ms between headers and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@cache
def most_connections() -> int:
    """Ask the system for all the open files that it allows, and leave some for other uses."""
    if sys.platform == "win32":
        return 512 - _OTHER_FILES  # what `select` can watch
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return max(resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _OTHER_FILES, 16)


class Connection(HttpToolsProtocol):
    """Adds two bounds that Uvicorn lacks, through the callbacks of asyncio and httptools alone.

    When files run short, a new connection closes the one that has been silent the longest. And
    endless headers are cut off, as httptools would read them into memory before any guard ran.
    """

    _open: ClassVar[OrderedDict[asyncio.Transport, None]] = OrderedDict()
    """In the order in which they were last heard from."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._line, self._header_bytes = transport, 0
        self._open[transport] = None
        if len(self._open) > most_connections():
            self._open.popitem(last=False)[0].abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.pop(self._line, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._open.move_to_end(self._line)
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > 2 * HEADER_LIMIT:  # up to here, the guard answers with a sentence
            self._line.close()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()
