"""A contest's ranking and a scoreboard, a page at a time. Neither sorts: each follows an index."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Table, func, select, tuple_

from faceup.site.model.games import Win
from faceup.site.model.rankings import (
    PAGE,
    RESULT_ORDER,
    SCORE_ORDER,
    Ranking,
    Row,
    Score,
    Standing,
    points_for,
)
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.tables import entries, players, scores


def results(
    transaction: Transaction, contest_id: str, player_id: str | None, page: int
) -> Ranking[Standing]:
    def standing(rank: int, row: Any) -> Standing:
        return Standing(rank, row.name, row.moves, row.seconds, row.helped)

    won = (entries.c.contest_id == contest_id) & (entries.c.state == "won")
    return _ranking(transaction, entries, won, RESULT_ORDER, player_id, page, standing)


def scoreboard(
    transaction: Transaction, scoreboard_id: str, player_id: str | None, page: int | None
) -> Ranking[Score]:
    """With no page, every row."""

    def score(rank: int, row: Any) -> Score:
        return Score(rank, row.name, -row.minus_points, row.wins, row.moves, round(row.seconds, 3))

    listed = scores.c.scoreboard_id == scoreboard_id
    return _ranking(transaction, scores, listed, SCORE_ORDER, player_id, page, score)


def score(
    transaction: Transaction, scoreboards: list[str], player_id: str, win: Win, times: int = 1
) -> None:
    """Add a win to scoreboards, or with `times` -1 take it off them."""
    points = points_for(helped=win.helped)
    gains = {"minus_points": -points, "wins": 1, "moves": win.moves, "seconds": win.seconds}
    for scoreboard_id in scoreboards:
        key = {"scoreboard_id": scoreboard_id, "player_id": player_id}
        insert_if_absent(transaction, scores, key | dict.fromkeys(gains, 0))
        sums = {name: scores.c[name] + times * gain for name, gain in gains.items()}
        transaction.execute(scores.update().filter_by(**key).values(sums))
        transaction.execute(scores.delete().filter_by(**key, wins=0))


def remove_scoreboard(transaction: Transaction, scoreboard_id: str) -> None:
    transaction.execute(scores.delete().filter_by(scoreboard_id=scoreboard_id))


def _ranking(
    transaction: Transaction,
    table: Table,
    condition: ColumnElement[bool],
    order: Sequence[str],
    player_id: str | None,
    page: int | None,
    shape: Callable[[int, Any], Row],
) -> Ranking[Row]:
    keys = [table.c[name] for name in order]
    skipped = 0 if page is None else (page - 1) * PAGE
    # The page is cut first, so that no name is looked up for a row that is skipped.
    chosen = select(table.c.player_id).where(condition).order_by(*keys)
    chosen = chosen.offset(skipped).limit(None if page is None else PAGE)
    named = select(players.c.name, table).join_from(table, players).where(condition)
    rows = transaction.execute(named.where(table.c.player_id.in_(chosen))).all()
    rows = sorted(rows, key=lambda row: [getattr(row, name) for name in order])
    count = select(func.count()).select_from(table).where(condition)
    own = None
    if row := transaction.execute(named.where(table.c.player_id == player_id)).first():
        ahead = tuple_(*keys) < tuple(getattr(row, name) for name in order)
        own = shape(transaction.execute(count.where(ahead)).scalar_one() + 1, row)
    listed = [shape(rank, row) for rank, row in enumerate(rows, skipped + 1)]
    return Ranking(listed, own, transaction.execute(count).scalar_one())
