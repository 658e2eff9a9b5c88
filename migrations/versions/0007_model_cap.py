"""An account's daily cap on the model, and what it has spent."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade():
    op.add_column("accounts", sa.Column("model_cap_tokens", sa.BigInteger(), nullable=True))
    op.add_column("accounts", sa.Column("model_spent_on", sa.Date(), nullable=True))
    op.add_column("accounts", sa.Column("model_spent_tokens", sa.BigInteger(), nullable=False, server_default="0"))
