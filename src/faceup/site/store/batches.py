"""The actions that each game has had, a row for each request."""

import json

from sqlalchemy import select

from faceup.site.model.games import Game
from faceup.site.store.connection.database import Transaction
from faceup.site.store.tables import batches

_ADD = batches.insert()


def add(transaction: Transaction, game: Game, actions: list[str]) -> None:
    """Record the actions that brought the game to its version."""
    row = {"game_id": game.id, "version": game.version, "actions": json.dumps(actions)}
    transaction.execute(_ADD, row)


def since(transaction: Transaction, game: Game, version: int, enough: int) -> list[str] | None:
    """The actions after a version, or at least `enough` of them; None if it has no record."""
    if version >= game.version:
        return [] if version == game.version else None
    query = (
        select(batches.c.version, batches.c.actions)
        .where(batches.c.game_id == game.id, batches.c.version > version)
        .order_by(batches.c.version)
        .limit(enough)
    )
    rows = transaction.execute(query).all()
    actions: list[str] = [action for _, spelled in rows for action in json.loads(spelled)]
    first = rows[-1].version - len(actions) if rows else game.version
    return actions[version - first :] if first <= version else None
