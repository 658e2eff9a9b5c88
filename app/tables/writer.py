"""Rows, page by page, into a table. Memory holds one batch, however many rows there are."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

import msgspec

from app.catalog.fields import FieldNote
from app.core import limits
from app.core.errors import TooLarge
from app.core.events import Source
from app.store.scope import Scope
from app.tables.batches import Batch, batches_of, json_batches
from app.tables.disk import filling
from app.tables.engine import PARQUET_OPTIONS, cursor
from app.tables.masking import Vault, inherit_details
from app.tables.quoting import identifier, literal, parquet, unglobbed
from app.tables.registry import check_name, register, require_money_rights
from app.tables.shapes import Shape
from app.tables.table import JSON_TEXT, ColumnNote, Table, blank_table

_PART_BYTES = 2_000_000
"""DuckDB's memory while loading grows with the size of one file."""


class TableWriter:
    """Types are known only after the last row, so batches wait on disk, a JSON object of columns to a line.

    As a context manager it leaves no files behind unless `finish` was reached.
    """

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
        self._spool = self._table.folder / "batches"
        self._spooled_bytes = self._longest_line = 0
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
            self._append(b"")
            table = with_rows(table, self._typed_rows())
            shutil.rmtree(self._spool)
            self._vault.save()
            inherit_details(table, self._parents)
            made = {
                "column_notes": dict(_column_notes(self._shape)),
                "sources": [*table.sources, *(source for source in sources if source not in table.sources)],
                "notes": list(notes),
                "call": call,
                "rough_bytes": self._spooled_bytes,
                "money": table.money or self._money,
            }
            table = register(self._scope, table.model_copy(update=made), self._name, self._stem)
        self._finished = True
        return table

    def discard(self) -> None:
        if not self._finished:
            shutil.rmtree(self._table.folder, ignore_errors=True)

    def _spool_batches(self, batches: Iterable[Batch]) -> None:
        with filling(self._table.folder):
            for count, columns in batches:
                self._require_few_columns(len(columns))
                line = msgspec.json.encode({"rows": count, "columns": self._shape.absorb_columns(columns, self._vault)})
                self._require_few_columns(len(self._shape.fields))
                self._append(line + b"\n")
                self.rows += count

    def _append(self, line: bytes) -> None:
        self._spool.mkdir(exist_ok=True)
        with (self._spool / f"{self._spooled_bytes // _PART_BYTES:08}.jsonl").open("ab") as part:
            part.write(line)
        self._spooled_bytes += len(line)
        self._longest_line = max(self._longest_line, len(line))

    def _typed_rows(self) -> str:
        if not self._shape.fields:
            self._shape.field("value")
        fields = self._shape.fields
        read_as = ", ".join(f"{identifier(name)} {shape.sql_type('read')}[]" for name, shape in fields.items())
        batches = (
            f"read_json({literal(unglobbed(self._spool) + '/*.jsonl')}, format='newline_delimited', "
            f"hive_partitioning=false, columns={literal({'rows': 'BIGINT', 'columns': f'STRUCT({read_as})'})}, "
            f"maximum_object_size={max(2 * self._longest_line, 1 << 20)})"
        )
        unnested = ", ".join(f'unnest("columns".{identifier(name)})' for name in fields)
        # What fails a cast here is only ever an empty string: every other value has been checked.
        typed = ", ".join(
            f"TRY_CAST(TRY_CAST(#{position} AS {shape.sql_type('parse')}) AS {shape.sql_type('keep')}) "
            f"AS {identifier(name)}"
            for position, (name, shape) in enumerate(fields.items(), 1)
        )
        return f'SELECT {typed} FROM (SELECT {unnested}, unnest(range("rows")) FROM {batches})'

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
    with cursor() as db:
        [(rows,)] = db.execute(f"COPY ({query}) TO {literal(table.path.as_posix())} ({PARQUET_OPTIONS})").fetchall()
        saved = db.sql(f"FROM {parquet(table.path)}")
        made = {"rows": rows, "columns": saved.columns, "types": list(map(str, saved.types)), "rough_bytes": None}
        return table.model_copy(update=made)


def _column_notes(shape: Shape, path: str = "") -> Iterator[tuple[str, ColumnNote]]:
    while shape.item and shape.sql_type("keep").endswith("[]"):
        shape = shape.item
    known = shape.note
    text = ", ".join(filter(None, (known.unit, known.meaning, JSON_TEXT if shape.is_json_text else "")))
    note = ColumnNote(
        text=text, money=known.money, personal=shape.personal, free_text=known.free_text, place=known.place
    )
    if path and note != ColumnNote():
        yield path, note
    for name, each in shape.fields.items():
        yield from _column_notes(each, f"{path}.{name}" if path else name)
