"""A Telegram update keeps what is needed to take it up again after a crash."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade():
    op.add_column("telegram_updates", sa.Column("attempts", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("telegram_updates", sa.Column("turn_id", sa.Text(), nullable=True))
    op.add_column("telegram_updates", sa.Column("answers", sa.Text(), nullable=True))
