"""Rows, page by page, into a table, and tables made from others. Memory holds one batch at a time.

Types are known only after the last row, so batches wait on disk. A long read spends most of its time waiting for the
service, so each full part is written at once, with the types as they stand, and again only if one changes.
"""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from app.catalog.fields import FieldNote
from app.core import limits
from app.core.errors import TooLarge
from app.core.events import Source
from app.store.scope import Scope
from app.tables.engine import cursor, identifier, literal, parquet, parsed_type, unglobbed, write_parquet
from app.tables.masking import Vault, inherit_details
from app.tables.storage.column_types import STAGES, Batch, Columns, Shape, batches_of, json_batches
from app.tables.storage.registry import check_name, filling, register, remove_table, require_money_rights
from app.tables.table import ColumnNote, Table, blank_table

SMALL_BYTES = 50_000
"""Up to this, rows stay in memory and go to DuckDB in a query that takes half as long to plan."""
PART_BYTES = 16_000_000
_FILE_BYTES = 2_000_000
"""DuckDB's memory while loading grows with the size of one file."""


@dataclass
class _SpoolPart:
    folder: Path
    rows: int = 0
    size: int = 0
    longest_line: int = 0
    written_by: str = ""


@dataclass
class Spool:
    table: Table
    shape: Shape
    size: int = 0
    _parts: list[_SpoolPart] = field(default_factory=list)
    _held: list[Batch] = field(default_factory=list)
    _writer: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "parquet"))
    """DuckDB writes one part on another core while Python fills the next."""
    _writing: Future[int] | None = None

    def add(self, count: int, columns: Columns) -> None:
        line = _line(count, columns)
        self.size += len(line)
        if self.size <= SMALL_BYTES:
            return self._held.append((count, columns))
        while self._held:
            earlier = self._held.pop(0)
            self._append(earlier[0], _line(*earlier))
        return self._append(count, line)

    def finish(self) -> list[int]:
        """Leave only Parquet in the table's folder. Returns the rows in each file."""
        if not self._parts:
            return [write_parquet(self._held_rows(), self.table.path)]
        for number in range(len(self._parts)):
            self._write(number)
        self._wait()
        shutil.rmtree(self._parts[0].folder.parent)
        return [part.rows for part in self._parts]

    def close(self) -> None:
        self._writer.shutdown()

    def _append(self, count: int, line: bytes) -> None:
        if not self._parts or self._parts[-1].written_by:
            self._parts.append(_SpoolPart(self.table.folder / "batches" / str(len(self._parts))))
            self._parts[-1].folder.mkdir(parents=True)
        part = self._parts[-1]
        with (part.folder / f"{part.size // _FILE_BYTES:08}.jsonl").open("ab") as file:
            file.write(line)
        part.rows += count
        part.size += len(line)
        part.longest_line = max(part.longest_line, len(line))
        if part.size >= PART_BYTES:
            self._write(len(self._parts) - 1)

    def _write(self, number: int) -> None:
        part = self._parts[number]
        if (query := self._rows_of(part)) != part.written_by:
            self._wait()
            self._writing = self._writer.submit(write_parquet, query, self.table.part_path(number))
            part.written_by = query

    def _wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _rows_of(self, part: _SpoolPart) -> str:
        fields = self.shape.members
        read_as = ", ".join(f"{identifier(name)} {shape.sql_type('read')}[]" for name, shape in fields.items())
        batches = (
            f"read_json({literal(unglobbed(part.folder) + '/*.jsonl')}, format='newline_delimited', "
            f"hive_partitioning=false, columns={literal({'rows': 'BIGINT', 'columns': f'STRUCT({read_as})'})}, "
            f"maximum_object_size={max(2 * part.longest_line, 1 << 20)})"
        )
        unnested = ", ".join(f'unnest("columns".{identifier(name)})' for name in fields)
        typed = ", ".join(
            f"{_typed(f'#{position}', *map(shape.sql_type, STAGES))} AS {identifier(name)}"
            for position, (name, shape) in enumerate(fields.items(), 1)
        )
        return f'SELECT {typed} FROM (SELECT {unnested}, unnest(range("rows")) FROM {batches})'

    def _held_rows(self) -> str:
        rows = [
            {name: each[at] for name, each in columns.items()} for count, columns in self._held for at in range(count)
        ]
        read, parse, keep = map(self.shape.struct_type, STAGES)
        parsed = f"unnest(from_json({_json(rows)}, {_json([read])}))"
        return f"SELECT unnest(r) FROM (SELECT {_typed(parsed, read, parse, keep)} AS r)"


def _line(count: int, columns: Columns) -> bytes:
    return msgspec.json.encode({"rows": count, "columns": columns}) + b"\n"


def _json(value: object) -> str:
    return literal(msgspec.json.encode(value).decode())


def _typed(value: str, *types: str) -> str:
    """What fails a cast here is only ever an empty string: every other value has been checked."""
    for before, after in pairwise(types):
        value = value if after == before else f"TRY_CAST({value} AS {after})"
    return value


class TableWriter:
    """As a context manager it leaves no files behind unless `finish` was reached."""

    def __init__(
        self,
        scope: Scope,
        name: str | None = None,
        notes: Mapping[str, FieldNote] | None = None,
        *,
        schema: Mapping[str, Any] | None = None,
        stem: str = "data",
        money: bool = False,
        parents: Sequence[Table] = (),
    ) -> None:
        if name:
            check_name(name)
        require_money_rights(scope.person, money)
        self.rows = 0
        self._scope, self._name, self._stem, self._money, self._parents = scope, name, stem, money, parents
        self._table = blank_table(scope, parents)
        self._shape = Shape(notes or {})
        if schema:
            is_object = "properties" in schema or "anyOf" in schema or schema.get("type") == "object"
            self._shape.declare(schema if is_object else {"properties": {"value": schema}})
        self._vault = Vault(self._table)
        self._spool = Spool(self._table, self._shape)
        self._finished = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def add(self, rows: Iterable[Any]) -> None:
        self._spool_batches(batches_of(rows))

    def add_json(self, rows: Iterable[bytes | msgspec.Raw]) -> None:
        """Add rows that are still JSON, which is the quick way for a large report."""
        self._spool_batches(json_batches(rows))

    def finish(
        self, sources: Sequence[Source] = (), notes: Sequence[str] = (), call: dict[str, Any] | None = None
    ) -> Table:
        table = self._table
        with filling(table.folder):
            part_rows, columns = self._spool.finish(), self._shape.members
            self._vault.save()
            inherit_details(table, self._parents)
            made = {
                "rows": self.rows,
                "part_rows": part_rows if len(part_rows) > 1 else [],
                "columns": list(columns),
                "types": [str(parsed_type(shape.sql_type("keep"))) for shape in columns.values()],
                "column_notes": dict(_column_notes(self._shape, filled=self.rows > 0)),
                "sources": [*table.sources, *(source for source in sources if source not in table.sources)],
                "notes": list(notes),
                "call": call,
                "rough_bytes": self._spool.size,
                "money": table.money or self._money,
            }
            table = register(self._scope, table.model_copy(update=made), self._name, self._stem)
        self._finished = True
        return table

    def discard(self) -> None:
        self._spool.close()
        if not self._finished:
            shutil.rmtree(self._table.folder, ignore_errors=True)

    def _spool_batches(self, batches: Iterable[Batch]) -> None:
        with filling(self._table.folder):
            for count, columns in batches:
                self._require_few_columns(len(columns))
                absorbed = self._shape.absorb_columns(columns, self._vault)
                self._require_few_columns(len(self._shape.fields))
                self._spool.add(count, absorbed)
                self.rows += count

    @staticmethod
    def _require_few_columns(count: int) -> None:
        if count > limits.TABLE_COLUMNS:
            raise TooLarge(
                f"В таблице больше {limits.TABLE_COLUMNS} столбцов.",
                f"The table has more than {limits.TABLE_COLUMNS} columns.",
            )


def save_rows(
    scope: Scope,
    name: str | None,
    rows: Iterable[Any],
    notes: Mapping[str, FieldNote] | None = None,
    *,
    schema: Mapping[str, Any] | None = None,
    stem: str = "data",
    money: bool = False,
    parents: Sequence[Table] = (),
    sources: Sequence[Source] = (),
) -> Table:
    with TableWriter(scope, name, notes, schema=schema, stem=stem, money=money, parents=parents) as writer:
        writer.add(rows)
        return writer.finish(sources)


def with_rows(table: Table, query: str) -> Table:
    """Fill a blank table from SQL that we wrote."""
    rows = write_parquet(query, table.path)
    with cursor() as db:
        saved = db.sql(f"FROM {parquet(table.path)}")
        made = {"rows": rows, "columns": saved.columns, "types": list(map(str, saved.types)), "rough_bytes": None}
        return table.model_copy(update=made)


def _column_notes(shape: Shape, path: str = "", *, filled: bool) -> Iterator[tuple[str, ColumnNote]]:
    """`filled` says that the field's holder had values."""
    lost = filled and bool(shape.declared.get("lost")) and not shape.was_sent
    while shape.item and shape.sql_type("keep").endswith("[]"):
        shape = shape.item
    known = shape.note
    text = ", ".join(
        filter(None, (known.unit, known.meaning, "JSON text of mixed types" if shape.is_json_text else ""))
    )
    note = ColumnNote(
        text="no longer sent: unknown, not zero" if lost else text,
        json_text=shape.is_json_text,
        money=known.money,
        open_amount=known.open_amount,
        personal=shape.personal,
        free_text=known.free_text,
        place=known.place,
        lost=lost,
    )
    if path and note != ColumnNote():
        yield path, note
    for name, each in shape.fields.items():
        yield from _column_notes(each, f"{path}.{name}" if path else name, filled=shape.has_values if path else filled)


def merge_tables(scope: Scope, tables: Sequence[Table], keys: Sequence[str]) -> Table:
    """All the tables' rows, less those whose keys come again in a later table. It is as fresh as the last."""
    parts = []
    filled = [table for table in tables if table.rows] or tables[-1:]
    for position, table in enumerate(filled):
        same = " AND ".join(f"t.{key} IS NOT DISTINCT FROM later.{key}" for key in map(identifier, keys))
        replaced = [f"NOT EXISTS (FROM {later.source} later WHERE {same})" for later in filled[position + 1 :]]
        kept = " AND ".join(replaced) if keys and replaced else "true"
        parts.append(
            f"SELECT * EXCLUDE (file_row_number), [{position}, file_row_number] AS _place "
            f"FROM {table.numbered_source} t WHERE {kept}"
        )
    query = f"SELECT * EXCLUDE (_place) FROM ({' UNION ALL BY NAME '.join(parts)}) ORDER BY _place"
    last = tables[-1]
    facts: dict[str, Any] = {"call": last.call, "notes": last.notes, "read_at": last.read_at}
    return _derive(scope, tables, query, facts, None, "data")


def stack_tables(
    scope: Scope, parts: Sequence[tuple[Table, Sequence[str]]], name: str, sources: Sequence[Source]
) -> Table:
    """The tables' rows one after another, each table's with its own further SQL columns."""
    filled = [part for part in parts if part[0].rows] or parts[-1:]
    picks = (f"SELECT {', '.join(['*', *added])} FROM {table.source}" for table, added in filled)
    tables = [table for table, _ in parts]
    return _derive(scope, tables, " UNION ALL BY NAME ".join(picks), {"sources": list(sources)}, name, "data")


def add_columns(
    scope: Scope,
    table: Table,
    rows: Iterable[dict[str, Any]],
    name: str | None = None,
    sources: Sequence[Source] = (),
    *,
    schema: dict[str, Any] | None = None,
) -> Table:
    """The table with more columns: `rows` has one entry for each of its rows, in order. Equal names are replaced."""
    added = save_rows(scope, None, rows, schema=schema, stem="added")
    try:
        if added.rows != table.rows:
            raise ValueError(f"{added.rows} rows cannot be added beside {table.rows}")
        new = {column.lower() for column in added.columns}
        picks = [f"t.{identifier(column)}" for column in table.columns if column.lower() not in new] + ["added.*"]
        query = f"SELECT {', '.join(picks)} FROM {table.source} t POSITIONAL JOIN {added.source} added"
        facts = {"sources": [*table.sources, *sources], "notes": table.notes, "chosen": table.chosen + added.columns}
        return _derive(scope, [table, added], query, facts, name, table.name)
    finally:
        remove_table(added)


def derived(scope: Scope, parents: Sequence[Table], query: str, **facts: Any) -> Table:
    """The rows of SQL that we wrote over `parents`, as a table that has yet to be registered."""
    for parent in parents:
        parent.require_rows()
    table = blank_table(scope, parents)
    notes = {path: note for parent in parents for path, note in parent.column_notes.items()}
    with filling(table.folder):
        inherit_details(table, parents)
        return with_rows(table, query).model_copy(update={"column_notes": notes} | facts)


def _derive(
    scope: Scope, parents: Sequence[Table], query: str, facts: dict[str, Any], name: str | None, stem: str
) -> Table:
    table = derived(scope, parents, query, **facts)
    with filling(table.folder):
        return register(scope, table, name, stem)
