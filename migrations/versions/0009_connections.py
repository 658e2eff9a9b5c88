"""A connection has its own id and label, and what was read or written says through which."""

import json
from datetime import UTC, datetime
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

# Until now it was the only marketplace. Its connection takes the shop's id, which the archive's tables are filed under.
MARKETPLACE = "wildberries"


def upgrade():
    db, now = op.get_bind(), datetime.now(UTC).replace(tzinfo=None)
    connections, archives, writes = (take_rows(name) for name in ("connections", "archives", "last_writes"))
    names = dict(db.execute(sa.text("SELECT id, name FROM shops")).all())
    ids = {}

    def connection(shop_id, service, sealed_token=None, base_url=None, clock_speed=1.0, accepted=None):
        ids[shop_id, service] = shop_id if service == MARKETPLACE else uuid4().hex
        return {
            "id": ids[shop_id, service],
            "shop_id": shop_id,
            "service": service,
            "label": names[shop_id],
            "sealed_credentials": {"token": sealed_token} if sealed_token else {},
            "path_ids": {},
            "base_url": base_url,
            "clock_speed": clock_speed,
            "accepted": accepted,
            "check_facts": {},
            "connected": now if sealed_token else None,
            "created": now,
        }

    connections = [connection(**row) for row in connections]
    # A backup restored without its key left the archive and no token.
    orphans = {row["shop_id"] for row in archives if (row["shop_id"], MARKETPLACE) not in ids}
    make_table(
        "connections",
        connections + [connection(shop_id, MARKETPLACE) for shop_id in orphans],
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("cabinet", sa.Text(), nullable=True),
        sa.Column("sealed_credentials", sa.JSON(), nullable=False),
        sa.Column("path_ids", sa.JSON(), nullable=False),
        sa.Column("base_url", sa.Text(), nullable=True),
        sa.Column("clock_speed", sa.Double(), nullable=False),
        sa.Column("accepted", sa.Boolean(), nullable=True),
        sa.Column("checked", sa.DateTime(), nullable=True),
        sa.Column("check_facts", sa.JSON(), nullable=False),
        sa.Column("connected", sa.DateTime(), nullable=True),
        sa.Column("created", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_connections")),
        sa.UniqueConstraint("shop_id", "service", "label", name=op.f("uq_connections_shop_id_service_label")),
    )
    make_table(
        "archives",
        [row | {"connection_id": row["shop_id"]} for row in archives],
        sa.Column("connection_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("connection_id", "name", name=op.f("pk_archives")),
    )
    make_table(
        "last_writes",
        [row | {"connection_id": ids.get((row["shop_id"], row["area"].partition("/")[0]), "")} for row in writes],
        sa.Column("connection_id", sa.Text(), nullable=False),
        sa.Column("area", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("shop_id", "connection_id", "area", name=op.f("pk_last_writes")),
    )
    op.add_column("journal", sa.Column("connection_id", sa.Text(), nullable=True))
    op.add_column("saved_recipes", sa.Column("connection_id", sa.Text(), nullable=True))
    op.add_column("cached_reads", sa.Column("connection_id", sa.Text(), nullable=True))
    op.execute(
        "UPDATE cached_reads SET connection_id = (SELECT id FROM connections"
        " WHERE connections.shop_id = cached_reads.shop_id AND connections.service = cached_reads.service)"
    )
    # Only the marketplace took writes. The journal did not keep a read's service.
    op.execute("UPDATE journal SET connection_id = shop_id WHERE kind = 'write' AND path LIKE '/%'")
    op.execute("DELETE FROM chats WHERE name LIKE '(archive) %' AND id NOT IN (SELECT chat_id FROM turns)")
    name_in_edits(db)


def name_in_edits(db):
    """A pack's hash is stored and not worked out again, so an offer that is open stays good."""

    def named(stored, shop_id):
        edits = [
            edit | {"connection": shop_id} if edit["service"] == MARKETPLACE else edit for edit in json.loads(stored)
        ]
        return json.dumps(edits, ensure_ascii=False, separators=(",", ":"))

    for pack_id, shop_id in db.execute(sa.text("SELECT id, shop_id FROM packs")).all():
        pack = {"id": pack_id}
        edits, proposed = db.execute(sa.text("SELECT edits, proposed FROM packs WHERE id = :id"), pack).one()
        values = {"edits": named(edits, shop_id), "proposed": proposed and named(proposed, shop_id)}
        db.execute(sa.text("UPDATE packs SET edits = :edits, proposed = :proposed WHERE id = :id"), pack | values)
        steps = db.execute(sa.text("SELECT position, edits FROM pack_steps WHERE pack_id = :id"), pack).all()
        for position, edits in steps:
            change = sa.text("UPDATE pack_steps SET edits = :edits WHERE pack_id = :id AND position = :position")
            db.execute(change, pack | {"position": position, "edits": named(edits, shop_id)})


def take_rows(name):
    """SQLite cannot change a primary key, so the table is made anew."""
    table = sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)
    rows = [dict(row) for row in op.get_bind().execute(table.select()).mappings()]
    op.drop_table(name)
    return rows


def make_table(name, rows, *parts):
    table = op.create_table(
        name,
        sa.Column("shop_id", sa.String(length=32), nullable=False),
        *parts,
        sa.ForeignKeyConstraint(["shop_id"], ["shops.id"], name=op.f(f"fk_{name}_shop_id"), ondelete="CASCADE"),
    )
    op.create_index(op.f(f"ix_{name}_shop_id"), name, ["shop_id"])
    op.bulk_insert(table, rows)
