"""Alembic's entry point. The product calls it with a connection; `alembic revision --autogenerate` does not."""

from alembic import context

from app.store.database import engine
from app.store.models import Base, UtcDateTime
from app.upkeep.backup import every_table


def render_item(kind, item, _):
    # A migration must not import the models, which go on changing.
    return "sa.DateTime()" if kind == "type" and isinstance(item, UtcDateTime) else False


def run(connection):
    every_table()
    context.configure(
        connection=connection, target_metadata=Base.metadata, render_as_batch=True, render_item=render_item
    )
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with engine().begin() as own:
        run(own)
