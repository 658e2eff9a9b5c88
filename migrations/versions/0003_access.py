"""A token's last check, the shop that a key is held to, and who was removed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade():
    op.add_column("connections", sa.Column("accepted", sa.Boolean(), nullable=True))
    with op.batch_alter_table("credentials") as credentials:
        credentials.add_column(sa.Column("shop_id", sa.String(length=32), nullable=True))
        credentials.create_foreign_key("fk_credentials_shop_id", "shops", ["shop_id"], ["id"], ondelete="CASCADE")
    op.create_table(
        "removed_people",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_removed_people"),
    )
