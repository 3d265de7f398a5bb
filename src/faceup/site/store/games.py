"""Find, add and change games."""

import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, select

from faceup.play import Plan
from faceup.site.model.boards import Grade
from faceup.site.model.contests import Entry, Terms
from faceup.site.model.games import Game, Win
from faceup.site.model.statistics import PlayedGame, with_copies_merged
from faceup.site.store.connection.database import Transaction
from faceup.site.store.contests import TERMS
from faceup.site.store.tables import contests, entries, games

_ID = re.compile("[0-9a-f]{20}")
_FIELDS = Game._fields[:-2]  # all but `win` and `entry`
_WIN = {f"won_{field.name}": field.name for field in fields(Win)}
_WIN_COLUMNS = [games.c[name] for name in _WIN]

_ALL = select(*games.c[_FIELDS], *_WIN_COLUMNS, entries.c.state, *TERMS).select_from(
    games.outerjoin(entries, entries.c.game_id == games.c.id).outerjoin(contests)
)
_THIS = games.c.id == bindparam("this")
_FIND = _ALL.where(_THIS)
_LOCK = _ALL.where(_THIS).with_for_update(of=games)
_ADD = games.insert()
_UPDATE = games.update().where(_THIS)


def find(transaction: Transaction, game_id: str, *, lock: bool = False) -> Game | None:
    """With `lock`, other writers wait until the transaction ends."""
    if not _ID.fullmatch(game_id):
        return None
    rows = transaction.execute(_LOCK if lock else _FIND, {"this": game_id}).all()
    return _game(rows[0]) if rows else None


def add(transaction: Transaction, game: Game) -> None:
    transaction.execute(_ADD, _row(game))


def save(transaction: Transaction, game: Game, before: Game) -> None:
    """Write the fields that differ from the stored ones."""
    stored = _row(before)
    if changes := {name: value for name, value in _row(game).items() if value != stored[name]}:
        transaction.execute(_UPDATE, changes | {"this": game.id})


def plan_of(transaction: Transaction, game: Game) -> Plan | None:
    plan: Plan | None = transaction.scalar(select(games.c.plan).where(_THIS), {"this": game.id})
    return plan


def keep_plan(transaction: Transaction, game: Game, plan: Plan) -> None:
    transaction.execute(_UPDATE, {"plan": plan, "this": game.id})


def latest_pair(
    transaction: Transaction, player_id: str, variant: str, deal: str | None
) -> tuple[Game | None, Game | None]:
    """The latest ordinary game with a move, and the latest one without."""
    wanted = [
        games.c.variant == variant,
        contests.c.kind.is_(None) | (contests.c.kind == "challenge"),
    ]
    if deal is not None:
        wanted.append(games.c.deal == deal)
    played, untouched = (
        next(iter(_latest(transaction, player_id, [*wanted, kind], 1)), None)
        for kind in (games.c.length > 1, games.c.length == 1)
    )
    return played, untouched


def grade_of(transaction: Transaction, player_id: str, variant: str, deal: str) -> Grade | None:
    """The grade that a deal had in an earlier game of the player's."""
    query = select(games.c.grade).filter_by(player_id=player_id, variant=variant, deal=deal)
    grade: Grade | None = transaction.scalar(query.where(games.c.grade.is_not(None)).limit(1))
    return grade


def in_contest(transaction: Transaction, player_id: str | None, contest_id: str) -> Game | None:
    query = _ALL.where(entries.c.contest_id == contest_id, entries.c.player_id == player_id)
    return next(map(_game, transaction.execute(query).all()), None)


def shared_as(transaction: Transaction, replay_key: str) -> Game | None:
    if not _ID.fullmatch(replay_key):
        return None
    query = _ALL.where(games.c.replay_key == replay_key)
    return next(map(_game, transaction.execute(query).all()), None)


def set_replay_key(transaction: Transaction, game: Game, key: str | None) -> None:
    transaction.execute(_UPDATE, {"replay_key": key, "this": game.id})


def played(
    transaction: Transaction,
    player_id: str | None,
    *,
    variant: str | None,
    unfinished: bool,
    limit: int,
    offset: int,
) -> list[Game]:
    """Games with a move or in a challenge, the latest first. A won game is dated by its win."""
    wanted: list[ColumnElement[bool]] = [(games.c.length > 1) | (contests.c.kind == "challenge")]
    if variant is not None:
        wanted.append(games.c.variant == variant)
    if unfinished:
        wanted.append(games.c.won_at.is_(None))
    date = func.coalesce(games.c.won_at, games.c.updated)
    return _latest(transaction, player_id, wanted, limit, offset, date)


def ids_of(transaction: Transaction, player_id: str | None) -> list[str]:
    """List all of a player's games, the latest first."""
    query = select(games.c.id).where(games.c.player_id == player_id)
    return list(transaction.scalars(query.order_by(games.c.updated.desc(), games.c.id)))


def among(transaction: Transaction, ids: Sequence[str]) -> list[Game]:
    return list(map(_game, transaction.execute(_ALL.where(games.c.id.in_(ids))).all()))


def results(
    transaction: Transaction, player_id: str | None, variant: str | None
) -> list[PlayedGame]:
    """List the games that count in the statistics."""
    query = select(*games.c["began", "id", "grade", "copy_of", "variant"], *_WIN_COLUMNS)
    rows = transaction.execute(query.where(*_counts(player_id, variant))).all()
    return with_copies_merged(PlayedGame(row[0], _win(row[5:]), *row[1:5]) for row in rows)


def count(transaction: Transaction, player_id: str | None, variant: str, most: int) -> int:
    """How many of those there are, up to `most`."""
    query = select(games.c.id).where(*_counts(player_id, variant), games.c.copy_of.is_(None))
    return len(transaction.execute(query.limit(most)).all())


def _counts(player_id: str | None, variant: str | None) -> list[ColumnElement[bool]]:
    # The copy of a secret board has no number of its own.
    original = games.alias()
    dealt = select(original.c.deal).where(original.c.id == games.c.copy_of).scalar_subquery()
    return [
        games.c.player_id == player_id,
        *([games.c.variant == variant] if variant else []),
        games.c.began.is_not(None),
        func.coalesce(games.c.deal, dealt).is_not(None),
    ]


def _latest(
    transaction: Transaction,
    player_id: str | None,
    conditions: list[ColumnElement[bool]],
    limit: int,
    offset: int = 0,
    date: ColumnElement[float] = games.c.updated,
) -> list[Game]:
    query = _ALL.where(games.c.player_id == player_id, *conditions)
    query = query.order_by(date.desc(), games.c.id).limit(limit).offset(offset)
    return list(map(_game, transaction.execute(query).all()))


def _game(row: Sequence[Any]) -> Game:
    win, (state, *terms) = row[len(_FIELDS) :][: len(_WIN)], row[len(_FIELDS) + len(_WIN) :]
    entry = None if state is None else Entry(Terms(*terms), state)
    return Game._make((*row[: len(_FIELDS)], _win(win), entry))


def _win(row: Sequence[Any]) -> Win | None:
    return None if row[0] is None else Win(*row)


def _row(game: Game) -> dict[str, Any]:
    win = {column: game.win and getattr(game.win, name) for column, name in _WIN.items()}
    return dict(zip(_FIELDS, game, strict=False)) | win
