"""Cookie tokens. Only their hashes are stored, so a copy of the database logs nobody in."""

import hashlib
import secrets

from sqlalchemy import bindparam, select

from faceup.site.model.players import Player
from faceup.site.store.connection.database import Transaction
from faceup.site.store.players import PLAYER
from faceup.site.store.tables import logins, players

_FIND = (
    select(logins.c.renewed, *PLAYER)
    .join_from(logins, players)
    .where(logins.c.token_hash == bindparam("hash"))
)
_ADD = logins.insert()


def begin(transaction: Transaction, player_id: str, now: float) -> str:
    token = secrets.token_urlsafe(32)
    row = {"token_hash": _hashed(token), "player_id": player_id, "renewed": now}
    transaction.execute(_ADD, row)
    return token


def find(transaction: Transaction, token: str) -> tuple[Player, float] | None:
    """The token's player, and when the token was last renewed."""
    rows = transaction.execute(_FIND, {"hash": _hashed(token)}).all()
    return (Player(*rows[0][1:]), rows[0][0]) if rows else None


def renew(transaction: Transaction, token: str, player_id: str, now: float) -> None:
    transaction.execute(players.update().where(players.c.id == player_id).values(last_seen=now))
    login = logins.c.token_hash == _hashed(token)
    transaction.execute(logins.update().where(login).values(renewed=now))


def end(transaction: Transaction, token: str) -> None:
    transaction.execute(logins.delete().where(logins.c.token_hash == _hashed(token)))


def end_all(transaction: Transaction, player_id: str) -> None:
    transaction.execute(logins.delete().where(logins.c.player_id == player_id))


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
