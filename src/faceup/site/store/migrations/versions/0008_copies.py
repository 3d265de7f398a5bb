"""A game keeps its first win's line, and a copy names the game that it counts as."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("games", sa.Column("copy_of", sa.Text))
    op.add_column("games", sa.Column("winning_line", sa.Text))
    op.add_column(
        "games", sa.Column("played_on", sa.Boolean, nullable=False, server_default=sa.false())
    )
