"""A survey on disk, which an interrupted survey goes on from."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, get_args

from faceup.formats import read_code
from faceup.problems import InputError, excerpt
from faceup.rules import Variant
from faceup.solver import Verdict
from faceup.surveys.batches import entry_of
from faceup.surveys.layouts import CsvLayout, JsonLayout, csv_fields
from faceup.surveys.progress import Progress

_LONGEST_LINE = 1 << 20
_VERDICTS = get_args(Verdict)


@contextlib.contextmanager
def resumed(
    path: Path, variant: Variant, keys: Sequence[str], progress: Progress
) -> Iterator[Callable[[dict[str, Any]], None]]:
    """Record in `progress` what a survey's file holds, and give a function that adds a row."""
    name = excerpt(path.name)

    def add(record: dict[str, Any]) -> None:
        with _writing(name):
            file.write(layout.line(record).encode(errors="backslashreplace"))
            file.flush()

    with _writing(name):
        if path.exists() and not path.is_file():
            raise InputError("out_is_no_file", name=name)
        file = path.open("a+b")
    try:
        with _writing(name):
            _lock(file, name)
            file.seek(0)
            is_csv = path.suffix.lower() == ".csv"
            layout = _csv_layout(file, name, keys) if is_csv else JsonLayout(keys)
            _read_rows(file, name, variant, layout, progress)
        yield add
    finally:
        with contextlib.suppress(OSError):  # it would only repeat a failed write
            file.close()


@contextlib.contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("cant_write_survey", name=name, why=error.strerror) from None


def _csv_layout(file: BinaryIO, name: str, keys: Sequence[str]) -> CsvLayout:
    """Read the header, or write it if the file is new."""
    line, new = file.readline(_LONGEST_LINE), CsvLayout(keys)
    if _is_cut_short(line, new.header()):
        file.truncate(0)
        file.write(new.header().encode())
        return new
    columns = csv_fields(line)
    if columns[:2] != ["game", "deal"] or not line.endswith(b"\n"):
        raise InputError("not_a_survey", name=name, number=1)
    if lacking := [key for key in keys if key not in columns]:
        raise InputError("survey_lacks_column", name=name, column=lacking[0])
    return CsvLayout(columns)


def _read_rows(
    file: BinaryIO, name: str, variant: Variant, layout: CsvLayout | JsonLayout, progress: Progress
) -> None:
    lines = iter(lambda: file.readline(_LONGEST_LINE), b"")
    for number, line in enumerate(lines, 2 if isinstance(layout, CsvLayout) else 1):
        if _is_cut_short(line, layout.opening(variant.name)):
            file.truncate(file.tell() - len(line))
            break
        try:
            row = layout.parse(line)
            game, verdict = row["game"], row["verdict"]
            if game == variant.name:
                code = row.get("board")
                entry = read_code(variant, code) if code else entry_of(variant, row["deal"])
        except (ValueError, LookupError, TypeError, RecursionError):
            verdict = None
        if verdict not in _VERDICTS:
            raise InputError("not_a_survey", name=name, number=number)
        if game != variant.name:
            raise InputError("other_survey", name=name, game=excerpt(game))
        progress.record(entry, verdict)
        if not line.endswith(b"\n"):
            file.write(b"\n")


def _is_cut_short(line: bytes, opening: str) -> bool:
    """Is this the start of one of our lines, and the end of the file?"""
    at_end = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
    return at_end and opening.encode().startswith(line[: len(opening)])


def _lock(file: BinaryIO, name: str) -> None:
    """Lock the file, because two surveys adding to it would double its deals."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("survey_in_use", name=name) from None
        except OSError:
            pass  # some network file systems have no locks
