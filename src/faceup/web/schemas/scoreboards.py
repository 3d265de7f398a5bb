"""A scoreboard as JSON, or as a CSV file."""

import csv
import io
from dataclasses import astuple, fields, replace
from typing import Annotated

from fastapi import Query, Response
from pydantic import BaseModel

from faceup.site.model.rankings import PAGE, Ranking, Row, Score

Page = Annotated[int, Query(ge=1, le=10**6)]


class Scoreboard(BaseModel):
    players: int
    pages: int
    scores: list[Score]
    own: Score | None


def pages_of(ranking: Ranking[Row]) -> int:
    return max(-(-ranking.players // PAGE), 1)


def as_json(ranking: Ranking[Score]) -> Scoreboard:
    return Scoreboard(
        players=ranking.players, pages=pages_of(ranking), scores=ranking.rows, own=ranking.own
    )


class CsvResponse(Response):
    media_type = "text/csv"


def as_csv(ranking: Ranking[Score], name: str) -> CsvResponse:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(field.name for field in fields(Score))
    rows.writerows(astuple(replace(score, name=_as_text(score.name))) for score in ranking.rows)
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return CsvResponse(text.getvalue().encode("utf-8-sig"), headers=headers)  # Excel needs the mark


def _as_text(name: str) -> str:
    """A spreadsheet would take "=A1" for a formula, "007" for 7 and "1/2" for a date."""
    return name if name[0].isalpha() and not any(mark in name for mark in ";=") else f"'{name}"
