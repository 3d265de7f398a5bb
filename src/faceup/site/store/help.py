"""The boards on which each player has had help."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from faceup.site.model.help import Print
from faceup.site.store.connection.database import Transaction, insert_if_absent
from faceup.site.store.tables import games, helped_boards

_BOARDS = select(*helped_boards.c["layout", "deal"]).where(
    helped_boards.c.player_id == bindparam("player"), helped_boards.c.since <= bindparam("by")
)


def add(transaction: Transaction, player_id: str, board: Print, at: float) -> None:
    """Record help, keeping the time of the earliest."""
    key = {"player_id": player_id, "layout": board.layout}
    insert_if_absent(transaction, helped_boards, key | {"deal": board.deal, "since": at})
    later = helped_boards.update().filter_by(**key).where(helped_boards.c.since > at)
    transaction.execute(later.values(since=at))


def boards(transaction: Transaction, player_id: str | None, by: float) -> list[Print]:
    """List the boards on which a player had been helped by a time."""
    return [Print(*row) for row in transaction.execute(_BOARDS, {"player": player_id, "by": by})]


def unaided_since(transaction: Transaction, player_id: str, moment: float) -> Sequence[str]:
    """List the ids of a player's games that were won after a time, and count as unaided."""
    query = select(games.c.id).filter_by(player_id=player_id, won_helped=False)
    return transaction.scalars(query.where(games.c.won_at > moment)).all()


def hand_over(transaction: Transaction, guest_id: str, account_id: str) -> None:
    for row in transaction.execute(helped_boards.select().filter_by(player_id=guest_id)).all():
        add(transaction, account_id, Print(row.layout, row.deal), row.since)
