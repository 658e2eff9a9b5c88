"""Costs for the cards of any marketplace, and the owner's batches, expenses and matches."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade():
    with op.batch_alter_table("cost_prices") as costs:
        costs.alter_column("nm_id", type_=sa.Text(), existing_type=sa.BigInteger(), existing_nullable=False)
        costs.add_column(sa.Column("includes_vat", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.alter_column("cost_prices", "nm_id", new_column_name="listing")
    op.alter_column("cost_prices", "vendor_code", new_column_name="sku")
    op.create_table(
        "own_records",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("shop_id", sa.String(32), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["shop_id"], ["shops.id"], name=op.f("fk_own_records_shop_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_own_records")),
    )
    op.create_index(op.f("ix_own_records_shop_id"), "own_records", ["shop_id"])
