"""The connection: SQLite in the data folder, or Postgres. Migrations run on first use."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from app.core.errors import InvalidInput
from app.core.settings import reveal, settings
from app.store.fence import check_holds
from app.store.migrate import migrate
from app.store.models.base import Base

SQLITE_FILE = "prikazchik.db"
POOL_SIZE = 6
"""On Postgres a process opens up to twice this for itself and once for DBOS, so five fit the default 100."""

_SYNCHRONOUS_NORMAL = 1
_engines: dict[str, Engine] = {}
_opening = Lock()


def database_url() -> str:
    return reveal(settings().database_url) or _sqlite_url(settings().home)


@lru_cache(maxsize=1)
def _sqlite_url(home: Path) -> str:
    return f"sqlite:///{(home / SQLITE_FILE).as_posix()}"


def engine() -> Engine:
    url = database_url()
    with _opening:
        if url not in _engines:
            _engines[url] = open_database(url)
        return _engines[url]


def disconnect() -> None:
    """Close every connection, so that the data folder can be moved or removed on Windows too."""
    with _opening:
        while _engines:
            _engines.popitem()[1].dispose()


@contextmanager
def transaction() -> Iterator[Session]:
    """A session that commits on leaving. Keep it short, and never await inside it."""
    with Session(engine(), expire_on_commit=False) as session, session.begin():
        yield session
        check_holds(session)


@contextmanager
def plain_transaction() -> Iterator[Connection]:
    """The same with no ORM, for what runs on every step of a turn.

    Building a statement costs more than running it, so those are built once and given their values as parameters.
    On SQLite its commit does not wait for the disk. It survives a kill, but a power cut may take back the last few,
    so nothing of a pack may be written this way.
    """
    with engine().connect() as connection, _unsynced(connection), connection.begin():
        yield connection
        check_holds(connection)


def upsert(model: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update` on either database."""
    return (sqlite.insert if engine().dialect.name == "sqlite" else postgresql.insert)(model)


def open_database(url: str) -> Engine:
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    local = url.startswith("sqlite")
    if not (local or url.startswith(("postgresql://", "postgresql+psycopg://"))):
        raise InvalidInput(
            "PRIKAZCHIK_DATABASE_URL должен выглядеть как postgresql://пользователь:пароль@хост/база.",
            "PRIKAZCHIK_DATABASE_URL must look like postgresql://user:password@host/database.",
        )
    made = create_engine(
        url,
        json_serializer=lambda value: to_json(value).decode(),
        json_deserializer=from_json,
        hide_parameters=True,
        pool_pre_ping=not local,
        pool_size=POOL_SIZE,
        max_overflow=20 if local else POOL_SIZE,
        connect_args={"timeout": 30} if local else {"connect_timeout": 10},
    )
    if local:
        event.listen(made, "connect", _tune_sqlite)
    migrate(made, settings().home)
    return made


@contextmanager
def _unsynced(connection: Connection) -> Iterator[None]:
    driver = connection.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        yield
        return
    [(usual,)] = driver.execute("PRAGMA synchronous")
    driver.execute(f"PRAGMA synchronous={min(usual, _SYNCHRONOUS_NORMAL)}")
    try:
        yield
    finally:
        if not connection.invalidated:
            driver.execute(f"PRAGMA synchronous={usual}")


def _tune_sqlite(connection: Any, _: Any) -> None:
    # Synchronous stays FULL: a pack's "sending" mark must survive a power cut, or the write could go twice.
    connection.execute("PRAGMA foreign_keys=ON")
    # A removed shop must not stay readable in the file's free pages.
    connection.execute("PRAGMA secure_delete=ON")
