"""Alembic's entry point. The product calls it with a connection; `alembic revision --autogenerate` does not."""

import importlib
import pkgutil

from alembic import context

from app.store import models
from app.store.database import engine
from app.store.models.base import Base, UtcDateTime


def render_item(kind, item, _):
    # A migration must not import the models, which go on changing.
    return "sa.DateTime()" if kind == "type" and isinstance(item, UtcDateTime) else False


def run(connection):
    for module in pkgutil.iter_modules(models.__path__):
        importlib.import_module(f"{models.__name__}.{module.name}")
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
