"""The boards on which each player has had help."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from faceup.site.store.database import Transaction, insert_if_absent
from faceup.site.store.tables import games, helped_boards

_THEIRS = helped_boards.c.player_id == bindparam("player")
_LAYOUTS = select(helped_boards.c.layout).where(_THEIRS, helped_boards.c.since <= bindparam("by"))


def add(transaction: Transaction, player_id: str, layout: str, at: float) -> None:
    """Record help, keeping the time of the earliest."""
    key = {"player_id": player_id, "layout": layout}
    insert_if_absent(transaction, helped_boards, key | {"since": at})
    later = helped_boards.update().filter_by(**key).where(helped_boards.c.since > at)
    transaction.execute(later.values(since=at))


def layouts(transaction: Transaction, player_id: str | None, by: float) -> Sequence[str]:
    """List the boards on which a player had been helped by a time."""
    return transaction.scalars(_LAYOUTS, {"player": player_id, "by": by}).all()


def unaided_since(transaction: Transaction, player_id: str, moment: float) -> Sequence[str]:
    """List the ids of a player's games that were won after a time, and count as unaided."""
    query = select(games.c.id).filter_by(player_id=player_id, won_helped=False)
    return transaction.scalars(query.where(games.c.won_at > moment)).all()


def hand_over(transaction: Transaction, guest_id: str, account_id: str) -> None:
    for row in transaction.execute(helped_boards.select().filter_by(player_id=guest_id)).all():
        add(transaction, account_id, row.layout, row.since)
