"""Listen, say where, and serve until stopped."""

import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from faceup.site.config import Config
from faceup.site.services.site import Site, running
from faceup.text import sentence
from faceup.web.app import create_app
from faceup.web.server.connections import Connection, listen, most_connections
from faceup.web.server.logs import logging_to_stderr

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]

_log = logging.getLogger("faceup")


def run(host: str, port: int, location: str | None, config: Config, *, browser: bool) -> None:
    config = config.model_copy(update={"allowed_hosts": (host, *config.allowed_hosts)})
    with (
        _stop_signals_held() as stop,
        logging_to_stderr(config.log_level),
        listen(host, port) as listener,
        running(location, config) as site,
    ):
        server = _Server(site, stop)
        most_connections()
        address = _address(host, listener.getsockname()[1])
        print(sentence("serving", address=address), flush=True)
        if browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        gc.freeze()  # or each full collection walks the libraries' objects, and stalls every player
        gc.set_threshold(20_000)  # a request's objects are then gone before a collection
        sys.setswitchinterval(0.001)  # a move waits this long for the GIL, many times over
        _log.info("Started at %s", address)
        try:
            server.run([listener])
        finally:
            _log.info("Stopped")


class _Server(uvicorn.Server):
    def __init__(self, site: Site, stop: list[int]) -> None:
        self._site, self._stop = site, stop
        super().__init__(
            uvicorn.Config(
                create_app(site),
                log_config=None,
                access_log=False,
                http=Connection,
                # Windows' default loop closes the listening socket after one failed accept.
                loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "uvloop",
                proxy_headers=False,  # the application decides whom to trust
                server_header=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=5,
            )
        )

    async def on_tick(self, counter: int) -> bool:
        return bool(self._stop) or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.stopping.set()  # searches end now, and answer that the server is stopping
        await super().shutdown(sockets)


@contextmanager
def _stop_signals_held() -> Iterator[list[int]]:
    """List the signals that would kill the process, and act on them only after the block.

    Uvicorn raises a signal again as soon as it has stopped, before the database is closed.
    """
    held: list[int] = []
    earlier = {
        number: signal.signal(number, lambda number, _frame: held.append(number))
        for number in _STOP_SIGNALS
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) != signal.SIG_IGN  # as under nohup
    }
    try:
        yield held
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        for caught in held[:1]:
            signal.raise_signal(caught)


def _address(host: str, port: int) -> str:
    reachable = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in our terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
