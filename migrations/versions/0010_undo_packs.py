"""Which packs are an undo. Until now only their first notice said so."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

NOTICE = "This is an undo: the old values are put back."


def upgrade():
    op.add_column("packs", sa.Column("is_undo", sa.Boolean(), nullable=False, server_default=sa.false()))
    packs = sa.table("packs", sa.column("id"), sa.column("notices", sa.JSON()), sa.column("is_undo", sa.Boolean()))
    db = op.get_bind()
    for pack_id, notices in db.execute(sa.select(packs.c.id, packs.c.notices)).all():
        if notices and notices[0][1] == NOTICE:
            db.execute(packs.update().where(packs.c.id == pack_id).values(is_undo=True, notices=notices[1:]))
