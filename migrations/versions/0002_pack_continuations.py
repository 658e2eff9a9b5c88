"""A pack that carries on another's work names it."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade():
    op.add_column("packs", sa.Column("continues", sa.Text(), nullable=True))
