"""Each site's own random secrets."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("daily_secret", "device_key"):
        op.add_column("identity", sa.Column(name, sa.Text))
        op.execute(
            sa.table("identity", sa.column(name)).update().values({name: secrets.token_hex(32)})
        )
