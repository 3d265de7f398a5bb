"""`faceup.serve`: the one public function that needs the site."""

import os
from collections.abc import Sequence

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8052


def serve(
    *,
    host: str = DEFAULT_HOST,
    port: int = DEFAULT_PORT,
    database: str | os.PathLike[str] | None = None,
    browser: bool = False,
    allowed_hosts: str | Sequence[str] = (),
    trusted_proxies: str | Sequence[str] = (),
    prune_guests: int | None = None,
) -> None:
    """Serve the table until interrupted."""
    options = {"allowed_hosts": allowed_hosts, "trusted_proxies": trusted_proxies}
    location = None if database is None else os.fspath(database)
    run_server(host, port, location, browser, prune_guests=prune_guests, **options)


def run_server(
    host: str, port: int, location: str | None, browser: bool, **options: object
) -> None:
    """`options` are fields of `site.config.Config`."""
    # Imported late, so that the other commands start quickly.
    from faceup.library.budgets import warn_if_slow
    from faceup.site.config import read_config
    from faceup.web.server.process import run

    config = read_config(**options)
    warn_if_slow()
    run(host, port, location, config, browser=browser)
