"""Which restored schedules wait for their person to sign in."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade():
    op.add_column("schedules", sa.Column("paused", sa.Boolean(), nullable=False, server_default=sa.false()))
