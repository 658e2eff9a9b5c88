"""Schedules paused by hand, chats named after their runs, and the owner's unread answers to staff."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade():
    op.add_column("schedules", sa.Column("paused_by_hand", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("chats", sa.Column("titled_by_run", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("chats", sa.Column("unread_since", sa.DateTime(), nullable=True))
