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
from app.tables.engine import cursor, parsed_type, write_parquet
from app.tables.masking import Vault, inherit_details
from app.tables.quoting import parquet
from app.tables.registry import check_name, register, require_money_rights
from app.tables.shapes import Shape
from app.tables.spool import Spool
from app.tables.table import JSON_TEXT, ColumnNote, Table, blank_table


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
    text = ", ".join(filter(None, (known.unit, known.meaning, JSON_TEXT if shape.is_json_text else "")))
    note = ColumnNote(
        text="no longer sent: unknown, not zero" if lost else text,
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
