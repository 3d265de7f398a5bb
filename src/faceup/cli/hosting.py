"""Commands for whoever runs a server: serve, backup and restore."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from faceup import serving
from faceup.cli.inputs import DatabaseLocation
from faceup.cli.output import remark


def serve(
    host: Annotated[
        str, typer.Option(envvar="FACEUP_HOST", help="The address to listen on.")
    ] = serving.DEFAULT_HOST,
    port: Annotated[
        int, typer.Option(envvar="FACEUP_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = serving.DEFAULT_PORT,
    database: DatabaseLocation = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="FACEUP_NO_BROWSER", help="Don't open a browser.")
    ] = False,
    allowed_hosts: Annotated[
        str,
        typer.Option(
            metavar="NAMES",
            envvar="FACEUP_ALLOWED_HOSTS",
            help="Host names to answer to, with commas between.",
        ),
    ] = "",
    trusted_proxies: Annotated[
        str,
        typer.Option(
            metavar="ADDRESSES",
            envvar="FACEUP_TRUSTED_PROXIES",
            help="Addresses or networks whose X-Forwarded headers count, with commas between. "
            "By default, 127.0.0.1 and ::1.",
        ),
    ] = "",
    prune_guests: Annotated[
        int | None,
        typer.Option(
            metavar="DAYS",
            envvar="FACEUP_PRUNE_GUESTS",
            help="Delete guests, and their games, after this many idle days.",
        ),
    ] = None,
    site_name: Annotated[
        str, typer.Option(metavar="NAME", envvar="FACEUP_SITE_NAME", help="Shown on every page.")
    ] = "Face Up",
    contact: Annotated[
        str, typer.Option(metavar="TEXT", envvar="FACEUP_CONTACT", help="How to reach the host.")
    ] = "",
    sign_up: Annotated[
        Literal["open", "invitation", "closed"],
        typer.Option(envvar="FACEUP_SIGN_UP", help="An invitation is $FACEUP_INVITATION_CODE."),
    ] = "open",
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(envvar="FACEUP_LOG_LEVEL", case_sensitive=False, help="The least to log."),
    ] = "info",
    metrics: Annotated[
        bool, typer.Option("--metrics", envvar="FACEUP_METRICS", help="Serve /metrics.")
    ] = False,
) -> None:
    """Serve the table."""
    serving.run_server(
        host,
        port,
        database,
        browser=not no_browser,
        allowed_hosts=allowed_hosts,
        trusted_proxies=trusted_proxies,
        prune_guests=prune_guests,
        site_name=site_name,
        contact=contact,
        sign_up=sign_up,
        log_level=log_level,
        metrics=metrics,
    )


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")],
    database: DatabaseLocation = None,
) -> None:
    """Copy a SQLite database, even while it is being served."""
    from faceup.site.services import hosting

    hosting.back_up(database, file)
    remark("backed_up", path=file)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to go back to.")],
    database: DatabaseLocation = None,
) -> None:
    """Make a backup the SQLite database, and keep the one that it replaces."""
    from faceup.site.services import hosting

    if kept := hosting.restore(database, file):
        remark("replaced_database_kept", path=kept)
    remark("restored", path=file)
