"""Contests, and the entries in them."""

import re
from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, exists, func, select

from faceup.rules import DECK, deal, variant_named
from faceup.site.model.boards import Board
from faceup.site.model.contests import Contest, EntryState, Terms
from faceup.site.model.games import Game, Win
from faceup.site.model.rankings import RESULT_ORDER, DayWon, Rival
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.tables import contests, entries, games, players

_ID = re.compile("[0-9a-z-]{1,64}")
TERMS = [contests.c[field.name] for field in fields(Terms)]
_ALL = select(*TERMS, *contests.c["variant", "deal", "grade", "position"])


def add(transaction: Transaction, contest: Contest) -> None:
    """Store a contest, unless another request just has."""
    board = contest.board
    row = {"variant": board.position.game, "deal": board.deal, "grade": board.grade}
    typed = {"position": None if board.deal else board.position}
    insert_if_absent(transaction, contests, asdict(contest.terms) | row | typed)


def find(transaction: Transaction, contest_id: str) -> Contest | None:
    if not _ID.fullmatch(contest_id):
        return None
    return next(iter(_where(transaction, contests.c.id == contest_id)), None)


def of_event(transaction: Transaction, event_id: str) -> list[Contest]:
    return _where(transaction, contests.c.event_id == event_id) if _ID.fullmatch(event_id) else []


def of_events_since(transaction: Transaction, moment: float) -> list[Contest]:
    """The contests of every event that had not closed by then."""
    return _where(transaction, contests.c.event_id.is_not(None) & (contests.c.closes > moment))


def remove_event(transaction: Transaction, event_id: str) -> None:
    """Its games stay, as ordinary ones."""
    transaction.execute(contests.delete().where(contests.c.event_id == event_id))


def open_and_entered(transaction: Transaction, player_id: str, now: float) -> list[Contest]:
    entered = select(entries.c.contest_id).filter_by(player_id=player_id)
    return _where(transaction, contests.c.id.in_(entered) & (contests.c.closes > now))


def prune_challenges(transaction: Transaction, made_before: float, most: int) -> int:
    """Remove up to `most` old challenges that have no player, and tell how many."""
    joined = exists().where(entries.c.contest_id == contests.c.id)
    empty = (contests.c.kind == "challenge") & (contests.c.opens < made_before) & ~joined
    ids = transaction.scalars(select(contests.c.id).where(empty).limit(most)).all()
    transaction.execute(contests.delete().where(contests.c.id.in_(ids)))
    return len(ids)


def enter(transaction: Transaction, contest_id: str, game: Game, now: float) -> None:
    row = {"contest_id": contest_id, "player_id": game.player_id, "game_id": game.id}
    transaction.execute(entries.insert(), row | {"joined": now, "state": "playing"})


def set_nickname(transaction: Transaction, game: Game, nickname: str) -> None:
    transaction.execute(entries.update().filter_by(game_id=game.id), {"nickname": nickname})


def set_state(transaction: Transaction, game: Game, state: EntryState, win: Win | None) -> None:
    row: dict[str, Any] = {"state": state}
    if win is not None:
        row |= {"helped": win.helped, "moves": win.moves, "seconds": win.seconds, "won_at": win.at}
    transaction.execute(entries.update().filter_by(game_id=game.id), row)


def rivals(transaction: Transaction, contest_id: str, own_id: str | None, most: int) -> list[Rival]:
    """The winners in their order, then the rest. The player is last if not among the `most`."""
    cards_home = len(DECK) - games.c.cards_left
    query = (
        select(*entries.c["player_id", "game_id"], players.c.name, *entries.c["nickname", "state"])
        .add_columns(cards_home, *entries.c["moves", "seconds", "helped"])
        .join_from(entries, players)
        .join(games, games.c.id == entries.c.game_id)
        .where(entries.c.contest_id == contest_id, entries.c.state != "struck")
        .order_by(entries.c.state != "won", *entries.c[RESULT_ORDER[:-1]], entries.c.joined)
    )
    found = [Rival(*row) for row in transaction.execute(query.limit(most))]
    if own_id not in [rival.player_id for rival in found]:
        own = transaction.execute(query.where(entries.c.player_id == own_id))
        found += [Rival(*row) for row in own]
    return found


def count_entries(transaction: Transaction, contest_id: str) -> int:
    query = select(func.count()).where(entries.c.contest_id == contest_id)
    return transaction.execute(query).scalar_one()


def days_won(transaction: Transaction, player_id: str | None) -> list[DayWon]:
    query = (
        select(*contests.c["variant", "day"], *entries.c["moves", "seconds", "helped"])
        .join_from(entries, contests)
        .where(entries.c.player_id == player_id, entries.c.state == "won")
        .where(contests.c.day.is_not(None))
        .order_by(contests.c.day, contests.c.variant)
    )
    return [DayWon(*row) for row in transaction.execute(query)]


def days_won_late(transaction: Transaction, player_id: str | None, variant: str) -> Sequence[date]:
    query = (
        select(contests.c.day)
        .join_from(entries, contests)
        .join(games, games.c.id == entries.c.game_id)
        .where(entries.c.player_id == player_id, contests.c.variant == variant)
        .where(contests.c.day.is_not(None), games.c.won_at >= contests.c.closes)
        .order_by(contests.c.day)
    )
    return transaction.scalars(query).all()


def nicknames(transaction: Transaction, player_id: str | None) -> dict[str, str]:
    """By the id of the game."""
    query = select(*entries.c["game_id", "nickname"]).where(entries.c.nickname.is_not(None))
    rows = transaction.execute(query.where(entries.c.player_id == player_id))
    return {row.game_id: row.nickname for row in rows}


def _where(transaction: Transaction, condition: ColumnElement[bool]) -> list[Contest]:
    found = []
    for row in transaction.execute(_ALL.where(condition).order_by(contests.c.opens, contests.c.id)):
        position = row.position or deal(variant_named(row[len(TERMS)]), row.deal)
        board = Board(position, row.deal, row.grade)
        found.append(Contest(Terms(*row[: len(TERMS)]), board))
    return found
