"""`faceup event`: a host's events."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from faceup.cli.inputs import DatabaseLocation, remark_on_microsoft
from faceup.cli.output import remark, show

app = typer.Typer(help="Open, list and remove events.")

_TIME = "%A %Y-%m-%d at %H:%M %Z"


@app.command("open")
def open_event(
    title: Annotated[str, typer.Argument(metavar="TITLE")],
    game: Annotated[str, typer.Argument(metavar="GAME")],
    deals: Annotated[list[str], typer.Argument(metavar="DEAL...")],
    opens: Annotated[str, typer.Option("--from", metavar="TIME", help="As 2027-01-08 19:30.")],
    closes: Annotated[str, typer.Option("--until", metavar="TIME")],
    time_zone: Annotated[
        str, typer.Option(metavar="ZONE", envvar="FACEUP_TIME_ZONE", help="As Europe/London.")
    ],
    database: DatabaseLocation = None,
) -> None:
    """Open an event on some deals between two times, and print the path of its page."""
    from faceup.site.model.contests import read_moment
    from faceup.site.services import hosting

    start, end = read_moment(opens, time_zone), read_moment(closes, time_zone)
    event = hosting.open_event(database, title, game, deals, start.timestamp(), end.timestamp())
    show(f"/events/{event}")
    remark("event_times", opens=f"{start:{_TIME}}", closes=f"{end:{_TIME}}")
    remark_on_microsoft(game, deals)


@app.command("list")
def list_events(database: DatabaseLocation = None) -> None:
    """Print a line for each board of each event: its id, game, deal, times and title."""
    from faceup.site.services import hosting

    for contest in hosting.list_events(database):
        terms, board = contest.terms, contest.board
        times = [datetime.fromtimestamp(at or 0, UTC) for at in (terms.opens, terms.closes)]
        show("\t".join(map(str, [terms.id, board.position.game, board.deal, *times, terms.title])))


@app.command()
def remove(
    event: Annotated[str, typer.Argument(metavar="ID", help="Or the address of its page.")],
    database: DatabaseLocation = None,
) -> None:
    """Delete an event and its table. The players keep their games."""
    from faceup.site.services import hosting

    hosting.remove_event(database, event.strip().rstrip("/").rpartition("/")[2])
    remark("done")
