"""Tables made from others by our own code."""

from collections.abc import Iterable, Sequence
from typing import Any

from app.core.events import Source
from app.store.scope import Scope
from app.tables.disk import filling
from app.tables.masking import inherit_details
from app.tables.quoting import identifier
from app.tables.registry import register, remove_table
from app.tables.table import Table, blank_table
from app.tables.writer import save_rows, with_rows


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
