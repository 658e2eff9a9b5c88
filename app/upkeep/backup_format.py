"""A backup's ZIP: a manifest, the rows as a SQLite file whatever their origin, and the data folder's files.

One of its members is another such ZIP, encrypted. That has all the rows, and the files with buyers' details.
"""

import importlib
import pkgutil
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Engine, Table, func, select

from app.core.settings import settings
from app.store import models
from app.store.database import open_database
from app.store.models.base import Base

MANIFEST = "manifest.json"
ROWS = "rows.sqlite"
PRIVATE = "private.enc"
SCRATCH = "scratch-"


class Manifest(BaseModel):
    format: Literal[1, 2] = Field(description="The first has no encrypted part.")
    made: datetime
    shops: int
    chats: int
    key_proof: str = Field(description="Nothing, encrypted: only the install's key decrypts it.")
    files: list[str]
    links: dict[str, str] = Field(description="Further names of a file, whose bytes are stored once.")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Inside the data folder, so that it is as private as the data and a move out of it is a rename."""
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = Path(mkdtemp(prefix=SCRATCH, dir=settings().home))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def rows_in(folder: Path) -> Iterator[Engine]:
    """A backup's database, brought up to this release's schema."""
    rows = open_database(f"sqlite:///{(folder / ROWS).as_posix()}")
    try:
        yield rows
    finally:
        rows.dispose()


# Copying every row from one database to another, of either kind.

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
