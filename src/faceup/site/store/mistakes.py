"""The positions in which a player lost a game."""

import re
from dataclasses import fields

from sqlalchemy import select

from faceup.site.model.mistakes import Mistake
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.tables import mistakes

_ID = re.compile("[0-9a-f]{12}")
_FIELDS = [field.name for field in fields(Mistake)]
_ALL = select(*(mistakes.c[name] for name in _FIELDS)).order_by(mistakes.c.made, mistakes.c.id)


def keep(transaction: Transaction, player_id: str, mistake: Mistake) -> None:
    """Store it, unless the player has it already."""
    row = {name: getattr(mistake, name) for name in _FIELDS}
    insert_if_absent(transaction, mistakes, row | {"player_id": player_id})


def of(transaction: Transaction, player_id: str | None) -> list[Mistake]:
    """The oldest first, solved ones included."""
    return [Mistake(*row) for row in transaction.execute(_ALL.filter_by(player_id=player_id))]


def find(
    transaction: Transaction, player_id: str | None, mistake_id: str, *, lock: bool = False
) -> Mistake | None:
    if not _ID.fullmatch(mistake_id):
        return None
    query = _ALL.filter_by(player_id=player_id, id=mistake_id)
    row = transaction.execute(query.with_for_update() if lock else query).first()
    return None if row is None else Mistake(*row)


def save(transaction: Transaction, player_id: str | None, mistake: Mistake) -> None:
    update = mistakes.update().filter_by(player_id=player_id, id=mistake.id)
    transaction.execute(update.values(due=mistake.due, rescues=mistake.rescues))


def hand_over(transaction: Transaction, guest_id: str, account_id: str) -> None:
    for mistake in of(transaction, guest_id):
        keep(transaction, account_id, mistake)
