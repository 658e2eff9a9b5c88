"""The child process that runs queries we did not write: one JSON job a line in, one answer a line out.

DuckDB's own caps are soft (one huge string ignores both), so a watchdog thread ends the whole process instead.

A database can be told only once which files it may open, and making one takes longer than most queries. So it is given
a few names in a folder of its own, and each query's tables are linked to those names while it runs. It serves one
person in one chat, and is made anew for any other.
"""

import json
import os
import re
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psutil

from app.tables.engine import PARQUET_OPTIONS, connect, free_column_name, identifier, literal, parquet, unglobbed

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_MISSING_TABLE = re.compile(r"Table with name (.*?) does not exist!")
_WATCH_SECONDS = 0.02
_NUMBER_BYTES = 20
_USUAL_FILES = 32


class Overrun(IntEnum):
    """Which cap a query passed; also the exit code of the process."""

    TIME = 71
    MEMORY = 72
    RESULT = 73
    CELL = 74


@dataclass
class QueryJob:
    query: str
    tables: dict[str, list[str]]
    """The files behind each table name, in lower case, that the query may use."""
    views: dict[str, str]
    """SQL over `{files}` for the tables that are not just their files. One with a schema may use those before it."""
    room: str
    """The folder for the links and the result, the same for every query of one person in one chat."""
    lists_tables: bool
    seconds: float
    memory_bytes: int
    result_bytes: int
    cell_bytes: int

    def place(self, number: int) -> Path:
        return Path(self.room, f"{number}.parquet")

    @property
    def target(self) -> Path:
        return self.place(0)


@dataclass
class QueryOutcome:
    used: list[str] = field(default_factory=list)
    rows: int = 0
    columns: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    error: str = ""
    missing_table: str = ""
    overrun: int = 0
    rough_bytes: int | None = None
    aliases: dict[str, str | None] = field(default_factory=dict)
    """Each name that the query gives, with the column that it is just a copy of, if so. All are in lower case."""


def serve() -> None:
    # Opened before the first job comes, so that the caller does not wait for it.
    database, locked_to = connect(temp_directory=""), None
    for line in sys.stdin.buffer:
        job, done = QueryJob(**json.loads(line)), threading.Event()
        threading.Thread(target=_watch, args=(job, done), daemon=True).start()
        needs = (job.room, max(_USUAL_FILES, sum(map(len, job.tables.values()))), job.memory_bytes)
        if needs != locked_to:
            if locked_to:
                database.close()
                database = connect(temp_directory="")
            _lock(database, job, needs[1])
            locked_to = needs
        with database.cursor() as db:
            outcome = _run(db, job)
        done.set()
        print(json.dumps(asdict(outcome)), flush=True)


def _lock(db: "DuckDBPyConnection", job: QueryJob, files: int) -> None:
    places = map(job.place, range(files + 1))
    db.execute(f"SET memory_limit='{job.memory_bytes * 2 // 3}B'")
    db.execute("SET allowed_paths=?", [[each for path in places for each in (path.as_posix(), unglobbed(path))]])
    db.execute("SET enable_external_access=false; SET lock_configuration=true")


def _run(db: "DuckDBPyConnection", job: QueryJob) -> QueryOutcome:
    import duckdb

    outcome = QueryOutcome()
    try:
        for name in job.tables:
            if "." in name:
                outcome.used.append(name)
            if "." in name or job.lists_tables:
                _add_view(db, job, name)
        described = _bind(db, job, outcome)
        if not outcome.missing_table:
            outcome.aliases = _aliases(db, job.query, [name for name, _ in described]) if outcome.used else {}
            try:
                _save(db, job, described, "BIGINT", outcome)
            except duckdb.ConversionException:
                if not any("HUGEINT" in kind for _, kind in described):
                    raise
                _save(db, job, described, "DECIMAL(38,0)", outcome)
    except (duckdb.OutOfMemoryException, MemoryError):
        outcome.overrun = Overrun.MEMORY
    except duckdb.Error as error:
        outcome.error = str(error)
    for schema in {name.partition(".")[0] for name in job.tables if "." in name}:
        db.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")
    return outcome


def _bind(db: "DuckDBPyConnection", job: QueryJob, outcome: QueryOutcome) -> list[tuple[str, str]]:
    """Add a table only when the binder asks for it, which tells exactly the ones that the query uses."""
    import duckdb

    while True:
        try:
            # query() takes a single SELECT and nothing else. It is the only guard: allowed paths are writable.
            return [row[:2] for row in db.execute("DESCRIBE FROM query(?)", [job.query]).fetchall()]
        except duckdb.CatalogException as error:
            if not (missing := _MISSING_TABLE.search(str(error))):
                raise
            name = missing[1].lower()
            if name not in job.tables or name in outcome.used:
                outcome.missing_table = missing[1]
                return []
            _add_view(db, job, name, missing[1])
            outcome.used.append(name)


def _aliases(db: "DuckDBPyConnection", query: str, columns: list[str]) -> dict[str, str | None]:
    """From the parser's tree, since SQL has many ways to give a name besides AS."""
    aliases: dict[str, str | None] = {}

    def give(name: str, source: str | None) -> None:
        source = source and source.lower()
        aliases[name.lower()] = source if aliases.get(name.lower(), source) == source else None

    def copied(expression: dict[str, Any]) -> str | None:
        if expression.get("class") == "CAST":
            return copied(expression["child"])
        return str(expression["column_names"][-1]) if "column_names" in expression else None

    def visit(node: dict[str, Any]) -> dict[str, Any]:
        if "class" in node and "alias" in node:
            give(node["alias"], copied(node))
        for each in node.get("replace_list", ()):
            give(each["key"], copied(each["value"]))
        for each in node.get("rename_list", ()):
            give(each["value"], each["key"]["column"])
        for key in ("column_name_alias", "aliases", "unpivot_names"):
            for name in node.get(key, ()):
                give(name, None)
        if node.get("setop_type") == "UNION":
            for stacked in zip(*(each.get("select_list", ()) for each in node["children"]), strict=False):
                names = [each.get("alias") or copied(each) for each in stacked]
                if names[0] and len(set(names)) > 1:
                    give(names[0], None)
        return node

    [(tree,)] = db.execute("SELECT json_serialize_sql(?, skip_null := true, skip_empty := true)", [query]).fetchall()
    with suppress(RecursionError):
        if not json.loads(tree, object_hook=visit)["error"]:
            return aliases
    return dict.fromkeys(map(str.lower, columns))


def _add_view(db: "DuckDBPyConnection", job: QueryJob, name: str, spelling: str = "") -> None:
    rows = job.views.get(name, "FROM {files}").replace("{files}", parquet(list(map(Path, job.tables[name]))))
    schema, _, table = name.rpartition(".")
    if schema:
        db.execute(f"CREATE SCHEMA IF NOT EXISTS {schema}; CREATE VIEW {schema}.{identifier(table)} AS {rows}")
    else:
        db.execute(f"CREATE TEMP VIEW {identifier(spelling or name)} AS {rows}")


def _save(
    db: "DuckDBPyConnection", job: QueryJob, described: list[tuple[str, str]], whole: str, outcome: QueryOutcome
) -> None:
    """Parquet would round a sum of integers to a float, and every time we keep is Moscow's with no zone."""
    stored_as = {"UHUGEINT": whole, "HUGEINT": whole, "TIMESTAMP WITH TIME ZONE": "TIMESTAMP", '"NULL"': "VARCHAR"}
    picks, names = [], [name for name, _ in described]
    for position, (given, kind) in enumerate(described, 1):
        name = free_column_name(given, names[: position - 1] + names[position:])
        stored = re.sub("|".join(stored_as), lambda found: stored_as[found[0]], kind)
        picks.append(f"#{position}{f'::{stored}' * (stored != kind)} AS {identifier(name)}")
    copy = f"COPY (SELECT {', '.join(picks)} FROM query(?)) TO {literal(job.target.as_posix())} ({PARQUET_OPTIONS})"
    [(outcome.rows,)] = db.execute(copy, [job.query]).fetchall()

    saved = db.sql(f"FROM {parquet(job.target)}")
    outcome.columns, outcome.types = saved.columns, [str(kind) for kind in saved.types]
    sizes = [
        f"strlen(#{position}::VARCHAR)"
        for position, kind in enumerate(saved.types, 1)
        if kind.id in ("varchar", "blob", "list", "struct", "map", "array", "variant")
    ]
    largest = total = 0
    if sizes:
        most, in_all = ", ".join(map("max({})".format, sizes)), " + ".join(map("coalesce(sum({}), 0)".format, sizes))
        [(largest, total)] = db.execute(f"SELECT greatest(0, {most}), {in_all} FROM {parquet(job.target)}").fetchall()
    outcome.rough_bytes = total + _NUMBER_BYTES * outcome.rows * len(outcome.columns)
    outcome.overrun = Overrun.CELL if largest > job.cell_bytes else Overrun.RESULT if total > job.result_bytes else 0


def _watch(job: QueryJob, done: threading.Event) -> None:
    deadline = time.monotonic() + job.seconds
    while not done.wait(_WATCH_SECONDS):
        if time.monotonic() > deadline:
            os._exit(Overrun.TIME)
        if psutil.Process().memory_info().rss > job.memory_bytes:
            os._exit(Overrun.MEMORY)
        with suppress(OSError):
            if job.target.stat().st_size > job.result_bytes:
                os._exit(Overrun.RESULT)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        serve()
