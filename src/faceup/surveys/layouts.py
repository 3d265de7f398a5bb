"""How a survey's rows are written, a line each: as JSON, or as CSV under a header."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from faceup.formats import board_code
from faceup.surveys.batches import Settings, SurveyRow


def keys_for(settings: Settings, *, boards: bool) -> list[str]:
    """The keys that the rows of a survey have."""
    studied = [key for study in settings.studies for key in study.keys]
    sources, line = ["board", "file"] * boards, ["moves"] * settings.moves
    return ["game", "deal", *sources, "verdict", *studied, *line, "states", "seconds"]


def record_of(row: SurveyRow, file: str | None) -> dict[str, Any]:
    """A row as plain values. A deal is text, because its number may exceed 64 bits."""
    return vars(row) | {
        "deal": row.deal and str(row.deal),
        "board": row.board and board_code(row.board),
        "file": file,
        "seconds": round(row.seconds, 6),
    }


@dataclass
class JsonLayout:
    keys: Sequence[str]

    def line(self, record: dict[str, Any]) -> str:
        return json.dumps({key: record[key] for key in self.keys}) + "\n"

    def parse(self, line: bytes) -> Any:
        return json.loads(line)

    def opening(self, game: str) -> str:
        """How every row of this game starts."""
        return json.dumps({"game": game, "deal": None}).removesuffix("null}")


@dataclass
class CsvLayout:
    keys: Sequence[str]

    def header(self) -> str:
        return _csv_line(self.keys)

    def line(self, record: dict[str, Any]) -> str:
        flat = record | {
            "moves": " ".join(record["moves"] or ()),
            "file": " ".join((record["file"] or "").splitlines()),
            "seconds": f"{record['seconds']:.6f}",
        }
        return _csv_line(flat.get(key) for key in self.keys)

    def parse(self, line: bytes) -> Any:
        return dict(zip(self.keys, csv_fields(line), strict=True))

    def opening(self, game: str) -> str:
        return _csv_line([game, ""]).rstrip()


def csv_fields(line: bytes) -> list[str]:
    try:
        return next(csv.reader([line.decode("utf-8-sig")]))
    except (csv.Error, UnicodeError):
        return []


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(values)
    return line.getvalue()
