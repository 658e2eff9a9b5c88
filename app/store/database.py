"""The connection: SQLite in the data folder, or Postgres. Migrations run on first use."""

import asyncio
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from filelock import FileLock
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, create_engine, event, inspect, select, text
from sqlalchemy.engine import Dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import InvalidInput, PrikazchikError
from app.core.settings import data_dir, reveal, settings
from app.store.models import Base, Lease

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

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


def upsert(model: type[Base]) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update` on either database."""
    dialect = import_module(f"sqlalchemy.dialects.{engine().dialect.name}")
    insert: sqlite.Insert | postgresql.Insert = dialect.insert(model)
    return insert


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


# Bringing a database up to this release's schema.

_POSTGRES_LOCK = 0x7072696B


def migrate(engine: Engine, home: Path) -> None:
    # Files are named `<revision>_<words>.py`, so the usual start need not import Alembic to learn that all is done.
    revisions = sorted(path.name.partition("_")[0] for path in (data_dir("migrations") / "versions").glob("*.py"))
    with engine.connect() as connection:
        stamped = inspect(connection).has_table("alembic_version")
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else None
    if current == revisions[-1]:
        return
    if current and current not in revisions:
        raise PrikazchikError(
            "Эти данные сохранены более новой версией Приказчика. Обновите программу; данные не тронуты.",
            "This data was stored by a newer Prikazchik. Upgrade the program; the data is untouched.",
        )

    from alembic import command
    from alembic.config import Config

    with FileLock(home / "migrate.lock"), engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.execute(text("PRAGMA journal_mode=WAL"))
            # The driver would otherwise commit each CREATE TABLE alone, and a kill would leave half a schema.
            connection.execute(text("BEGIN IMMEDIATE"))
        else:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(data_dir("migrations")).replace("%", "%%"))
        command.upgrade(config, "head")


# Fencing: a process that slept past its lease must store nothing more, since another has gone on with its work.


class LeaseLost(asyncio.CancelledError):
    """A cancellation, so that no handler of ordinary failures goes on with the work."""


@dataclass
class Hold:
    key: str
    holder: str
    owner: asyncio.Task[Any]
    sure_until: datetime
    """A transaction that is open before this moment commits, or is ended by Postgres, while the lease still stands."""
    lost: bool = False
    released: bool = False

    def lose(self) -> None:
        if not (self.lost or self.released):
            self.lost = True
            self.owner.get_loop().call_soon_threadsafe(lambda: self.released or self.owner.cancel())


holds: ContextVar[tuple[Hold, ...]] = ContextVar("holds", default=())


def check_holds(db: Session | Connection) -> None:
    """Call just before a commit. It costs a query only when a renewal is overdue."""
    for hold in holds.get():
        if not (hold.lost or hold.released) and now() > hold.sure_until:
            mine = select(Lease.key).filter_by(key=hold.key, holder=hold.holder).with_for_update(read=True)
            if not db.scalar(mine):
                hold.lose()
        if hold.lost:
            raise LeaseLost


# Postgres restarting, and processes that freeze with a transaction open.

RESTART_WAIT_S = 10
FROZEN_AFTER_S = 15
"""Postgres ends a transaction whose process has been silent this long, which frees its locks for the others."""


def is_outage(error: BaseException | None) -> bool:
    """Whether the connection to Postgres was lost or refused, so that the same work can succeed later."""
    if isinstance(error, BaseExceptionGroup):
        return any(map(is_outage, error.exceptions))
    if not isinstance(error, DBAPIError):
        return False
    return error.connection_invalidated or (error.statement is None and getattr(error.orig, "sqlstate", "") is None)


def outlast_restarts(engine: Engine) -> None:
    """Make a short restart of Postgres a pause and not an error. The process waits once an outage, not once a query."""
    if engine.dialect.name != "postgresql":
        return
    down_since: float | None = None

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Dialect, _: Any, arguments: list[Any], options: dict[str, Any]) -> Any:
        nonlocal down_since
        while True:
            try:
                connection = dialect.connect(*arguments, **options)
                connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{FROZEN_AFTER_S}s'")
                connection.commit()
            except dialect.loaded_dbapi.OperationalError:
                down_since = since = down_since or time.monotonic()
                if time.monotonic() - since > RESTART_WAIT_S:
                    raise
                time.sleep(0.1)
            else:
                down_since = None
                return connection

    engine.dispose()
