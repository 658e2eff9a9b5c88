"""DuckDB inside this process, for SQL that we wrote. Anyone else's runs in `sandbox`."""

import tempfile
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from app.tables.quoting import literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection
    from duckdb.sqltypes import DuckDBPyType

OFFLINE = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "python_enable_replacements": False,
}
PARQUET_OPTIONS = "FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, ROW_GROUP_SIZE 32768, USE_TMP_FILE false"


def connect(**config: str | int) -> "DuckDBPyConnection":
    import duckdb

    connection = duckdb.connect(":memory:", config={**OFFLINE, "threads": 2, **config})
    connection.execute("SET GLOBAL TimeZone='Europe/Moscow'; SET GLOBAL enable_external_file_cache=false")
    connection.execute("SET enable_progress_bar=false")
    return connection


def cursor() -> "DuckDBPyConnection":
    """A connection for one job in one thread. Use it as a context manager."""
    return _database().cursor()


@lru_cache(maxsize=1024)
def parsed_type(sql_type: str) -> "DuckDBPyType":
    with cursor() as db:
        return db.sqltype(sql_type)


def write_parquet(query: str, path: Path) -> int:
    """Returns how many rows the query gave."""
    with cursor() as db:
        [(rows,)] = db.execute(f"COPY ({query}) TO {literal(path.as_posix())} ({PARQUET_OPTIONS})").fetchall()
    return int(rows)


@cache
def reserved_words() -> frozenset[str]:
    with cursor() as db:
        found = db.execute(
            "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category IN ('reserved', 'type_function')"
        )
        return frozenset(word for (word,) in found.fetchall())


@cache
def _database() -> "DuckDBPyConnection":
    return connect(memory_limit="2GB", temp_directory=str(Path(tempfile.gettempdir()) / f"prikazchik-{uuid4().hex}"))
