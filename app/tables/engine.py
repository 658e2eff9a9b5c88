"""DuckDB in this process, for SQL that we wrote, and quoting for it. Anyone else's SQL runs in `sql/sandbox`."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from app.core.clock import MOSCOW
from app.core.errors import InvalidInput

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
_PARAMETER_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|\$([^\W\d]\w*)""", re.DOTALL)
_ROW_NUMBER_COLUMNS = {"file_row_number", "file_index"}
"""DuckDB numbers rows under these names, and a column of the same name would take their place."""


def connect(**config: str | int) -> "DuckDBPyConnection":
    import duckdb

    connection = duckdb.connect(":memory:", config={**OFFLINE, "threads": 2, **config})
    connection.execute("SET GLOBAL TimeZone='Europe/Moscow'; SET GLOBAL enable_external_file_cache=false")
    connection.execute("SET enable_progress_bar=false")
    return connection


def cursor() -> "DuckDBPyConnection":
    """A connection for one job in one thread. Use it as a context manager."""
    return _database().cursor()


@contextmanager
def own_catalog() -> Iterator["DuckDBPyConnection"]:
    """A cursor whose schemas and tables are its own, and go with it. Opening a database takes ten times as long."""
    database, name = _database(), f"job_{uuid4().hex}"
    try:
        with database.cursor() as db:
            yield db.execute(f"ATTACH ':memory:' AS {name}; USE {name}")
    finally:
        with database.cursor() as db:
            db.execute(f"DETACH DATABASE IF EXISTS {name}")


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


def free_column_name(wanted: str, others: Iterable[str]) -> str:
    """SQL ignores case, so a name that differs from another only in case gets a suffix too."""
    taken = {each.lower() for each in others} | _ROW_NUMBER_COLUMNS
    name, suffix = wanted, 1
    while name.lower() in taken:
        suffix += 1
        name = f"{wanted}_{suffix}"
    return name


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    match value:
        case None:
            return "NULL"
        case bool():
            return str(value).lower()
        case int() | float() | Decimal():
            if not Decimal(value).is_finite():
                return f"'{value}'::DOUBLE"
            # Brackets keep `1 -$x` from becoming a comment.
            return f"({value})" if str(value).startswith("-") else str(value)
        case datetime():
            return f"TIMESTAMP '{value.astimezone(MOSCOW).replace(tzinfo=None) if value.tzinfo else value}'"
        case date():
            return f"DATE '{value}'"
        case list() | tuple() | set():
            return f"[{', '.join(map(literal, value))}]"
        case Mapping():
            return "{" + ", ".join(f"{literal(str(key))}: {literal(each)}" for key, each in value.items()) + "}"
        case _:
            return "'" + str(value).replace("'", "''").replace("\0", "") + "'"


def parquet(path: Path | list[Path], *, numbered: bool = False) -> str:
    """A Parquet file as a FROM item. A data folder may have `[`, `*` or `key=value` in its path."""
    files = [unglobbed(each) for each in (path if isinstance(path, list) else [path])]
    named = literal(files[0]) if len(files) == 1 else f"{literal(files)}, union_by_name=true"
    return f"read_parquet({named}, hive_partitioning=false{', file_row_number=true' * numbered})"


def unglobbed(path: Path) -> str:
    return re.sub(r"[\[*?]", r"[\g<0>]", path.as_posix())


def bind(query: str, params: Mapping[str, object]) -> str:
    """Put each `$name`'s value in its place. DuckDB's guard for read-only text takes no parameters of its own."""

    def value_of(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        if found[1] not in params:
            raise InvalidInput(f"Для ${found[1]} в запросе нет значения.", f"The query's ${found[1]} has no value.")
        return literal(params[found[1]])

    return _PARAMETER_OR_QUOTED.sub(value_of, query)
