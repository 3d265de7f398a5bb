"""Help belongs to a player and a board, and no longer to a game."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_HELPED_STARTS = """
    SELECT g.player_id, s.position, MIN(g.updated) FROM games g JOIN steps s ON s.game_id = g.id
    WHERE g.helped AND s.number = 0 GROUP BY g.player_id, s.position
"""


def upgrade() -> None:
    helped_boards = op.create_table(
        "helped_boards",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("layout", sa.Text, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "layout", name="pk_helped_boards"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_helped_boards_player_id", ondelete="CASCADE"
        ),
    )
    # When help was taken was not kept, so the game's last action stands for it.
    since: dict[tuple[str, str], float] = {}
    for player_id, position, updated in op.get_bind().execute(sa.text(_HELPED_STARTS)):
        columns, *cells = position.split(";")[3:]
        piles = [*columns.split("/"), *"".join(cells).split()]
        key = player_id, "/".join(sorted(pile for pile in piles if pile not in ("", "-")))
        since[key] = min(updated, since.get(key, updated))
    rows = [{"player_id": key[0], "layout": key[1], "since": at} for key, at in since.items()]
    op.bulk_insert(helped_boards, rows)
