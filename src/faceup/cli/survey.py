"""`faceup survey` and `survey-list`: solve many deals or boards, and say what share can be won."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from faceup.cli.inputs import (
    STANDARD_INPUT,
    Game,
    Rows,
    Seconds,
    States,
    read_file,
    remark_on_microsoft,
)
from faceup.cli.output import remark, show
from faceup.cli.rule_options import with_rule_options
from faceup.problems import InputError
from faceup.rules import Position, Variant, deal_name, variant_named
from faceup.rules.shuffle import TWO_MEANINGS

if TYPE_CHECKING:
    from faceup.surveys import Entry, Settings

Jobs = Annotated[int | None, typer.Option(help="How many processes; by default one for each core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Moves = Annotated[bool, typer.Option("--moves", help="Give each winning line too.")]
Grades = Annotated[bool, typer.Option("--grades", help="Give each winnable deal's grade too.")]
Par = Annotated[bool, typer.Option("--par", help="Give the shortest win and its bound too.")]
FirstMoves = Annotated[
    bool, typer.Option("--first-moves", help="Count the first moves that keep the win too.")
]
Out = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Add to this file, skipping what it has. *.csv gets CSV."),
]


@with_rule_options
def survey(
    game: Game,
    first: Annotated[str, typer.Argument(help="The first deal number.")],
    last: Annotated[str, typer.Argument(help="The last deal number.")],
    seconds: Seconds = None,
    states: States = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    moves: Moves = False,
    grades: Grades = False,
    par: Par = False,
    first_moves: FirstMoves = False,
    out: Out = None,
) -> None:
    """Solve deals FIRST to LAST: a line of JSON for each, then the share that can be won."""
    from faceup.library.budgets import budget
    from faceup.library.surveying import settings_for
    from faceup.surveys import deal_range

    settings = settings_for(game, budget(seconds, states), moves, grades, par, first_moves)
    deals = deal_range(first, last)
    remark_on_microsoft(game, range(max(deals.start, TWO_MEANINGS.start), deals.stop)[:1])
    _run(settings, deals, {}, jobs, scheduler, out)


@with_rule_options
def survey_list(
    game: Game,
    items: Annotated[
        list[str],
        typer.Argument(
            metavar="DEAL|FILE...", help="Deals, or files of deals or boards; - for standard input."
        ),
    ],
    rows: Rows = False,
    seconds: Seconds = None,
    states: States = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    moves: Moves = False,
    grades: Grades = False,
    par: Par = False,
    first_moves: FirstMoves = False,
    out: Out = None,
) -> None:
    """As survey, for a list of deals or boards."""
    from faceup.library.budgets import budget
    from faceup.library.surveying import settings_for
    from faceup.surveys import entry_of

    variant = variant_named(game)
    settings = settings_for(game, budget(seconds, states), moves, grades, par, first_moves)
    sources: dict[Entry, str] = {}
    for item in items:
        for listed in _entries_in(variant, item, rows):
            sources.setdefault(entry_of(variant, listed), item)
    files = {entry: name for entry, name in sources.items() if isinstance(entry, Position)}
    remark_on_microsoft(game, (entry for entry in sources if not isinstance(entry, Position)))
    _run(settings, list(sources), files, jobs, scheduler, out)


def _entries_in(variant: Variant, item: str, rows: bool) -> list[str | Position]:
    """An argument is a deal if it can be, so a file called 617 is written `./617`."""
    from faceup.formats.lists import LIST_LIMIT, read_list

    with contextlib.suppress(InputError):
        return [deal_name(item)]
    content = read_file(item, LIST_LIMIT)
    try:
        return read_list(variant, content, rows=rows)
    except InputError as error:
        if item == STANDARD_INPUT:
            raise
        raise InputError("in_file", path=item, problem=error) from None


def _run(
    settings: "Settings",
    wanted: Sequence["Entry"],
    files: Mapping[Position, str],
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
) -> None:
    """Write the rows that are still to do, and then the summary of all."""
    from faceup.surveys import check_workers, layouts, records, solve_all
    from faceup.surveys.progress import Progress
    from faceup.surveys.shares import percent, winnable_interval

    check_workers(jobs, scheduler)
    variant, progress = variant_named(settings.game), Progress(wanted)
    verdicts, keys = progress.verdicts, layouts.keys_for(settings, boards=bool(files))
    as_json = layouts.JsonLayout(keys)
    with contextlib.ExitStack() as stack:
        add = stack.enter_context(records.resumed(out, variant, keys, progress)) if out else None
        rows = solve_all(settings, progress.missing, jobs, scheduler)
        stack.callback(rows.close)
        bar = _progress_bar(variant.title, verdicts.total(), progress.total, out)
        advance = stack.enter_context(bar)
        for row in rows:
            record = layouts.record_of(row, files[row.board] if row.board else None)
            if add:
                add(record)
            else:
                show(as_json.line(record), end="")
            verdicts[row.verdict] += 1
            advance()
    low, high = winnable_interval(verdicts)
    remark(
        "survey_summary",
        title=variant.title,
        deals=progress.total,
        won=verdicts["winnable"],
        lost=verdicts["lost"],
        unknown=verdicts["unknown"],
        share=percent(verdicts["winnable"] / progress.total),
        low=percent(low),
        high=percent(high),
    )


@contextlib.contextmanager
def _progress_bar(
    title: str, done: int, total: int, out: Path | None
) -> Iterator[Callable[[], None]]:
    """Show a bar, on a terminal only, and give the function that counts one more deal."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Rows for the same terminal must pass through Rich, to go above the bar.
        redirect_stdout=out is None and sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(title, total=total, completed=done)
        yield lambda: bar.advance(task)
