"""Copying every row from one database to another, of either kind."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, Table, func, select

from app.store import models
from app.store.models.base import Base

_BATCH_ROWS = 200


def every_table() -> list[Table]:
    """Each after those that it refers to."""
    for module in pkgutil.iter_modules(models.__path__):
        importlib.import_module(f"{models.__name__}.{module.name}")
    return Base.metadata.sorted_tables


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection that sees one moment, while others go on writing."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            # The driver opens no transaction for a SELECT.
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def copy_rows(source: Connection, target: Connection, leave_out: Collection[str] = ()) -> None:
    """Replace all that `target` holds, within the caller's transaction."""
    tables = every_table()
    for table in reversed(tables):
        target.execute(table.delete())
    for table in (each for each in tables if each.name not in leave_out):
        for batch in source.execute(select(table).execution_options(yield_per=_BATCH_ROWS)).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        if target.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(serial))))
