"""Postgres restarting, and processes that freeze with a transaction open."""

import time
from typing import Any

from sqlalchemy import Engine, event
from sqlalchemy.engine import Dialect
from sqlalchemy.exc import DBAPIError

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
