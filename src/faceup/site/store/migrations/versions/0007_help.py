"""Help belongs to a player and a board, and no longer to a game."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_HELPED_STARTS = """
    SELECT g.player_id, s.position, g.deal, g.updated FROM games g
    JOIN steps s ON s.game_id = g.id WHERE g.helped AND s.number = 0 ORDER BY g.updated
"""


def upgrade() -> None:
    helped_boards = op.create_table(
        "helped_boards",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("layout", sa.Text, nullable=False),
        sa.Column("deal", sa.Text),
        sa.Column("since", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "layout", name="pk_helped_boards"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_helped_boards_player_id", ondelete="CASCADE"
        ),
    )
    # When help was taken was not kept, so the game's last action stands for it.
    rows: dict[tuple[str, str], dict[str, object]] = {}
    for player_id, position, deal, updated in op.get_bind().execute(sa.text(_HELPED_STARTS)):
        columns, *cells = position.split(";")[3:]
        piles = [*columns.split("/"), *"".join(cells).split()]
        layout = "/".join(sorted(pile for pile in piles if pile not in ("", "-")))
        row = {"player_id": player_id, "layout": layout, "deal": deal, "since": updated}
        rows.setdefault((player_id, layout), row)
    op.bulk_insert(helped_boards, list(rows.values()))
