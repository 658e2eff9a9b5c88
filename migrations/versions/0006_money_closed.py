"""Which turns and chats date from a money right that was since taken away."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade():
    for table in ("chats", "turns"):
        op.add_column(table, sa.Column("money_closed", sa.Boolean(), nullable=False, server_default=sa.false()))
