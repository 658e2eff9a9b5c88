"""An offer keeps its unticked lines, and a Telegram message names what it asks about."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade():
    op.add_column("packs", sa.Column("proposed", sa.Text(), nullable=True))
    op.add_column("packs", sa.Column("unticked", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("telegram_messages", sa.Column("asks", sa.Text(), nullable=True))
    op.create_index(op.f("ix_telegram_messages_asks"), "telegram_messages", ["asks"])
