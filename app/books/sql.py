"""The books in the SQL of the model, recipes and MCP clients: under the money right, and with their coverage."""

import asyncio
import re
import shutil
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache
from typing import Any

from app.books.held import held_histories
from app.books.query import Books, synced_view, tables_in
from app.books.schema import SKUS, SYNCED, BookTable, Column, as_read
from app.books.sources import sources_of
from app.books.storage import FILED, detail_files
from app.books.tables import DERIVED, open_books, periods_behind, synced_behind
from app.catalog.catalog import services
from app.core.clock import today
from app.core.errors import NotFound
from app.core.events import Source
from app.store.scope import Scope
from app.tables.engine import PARQUET_OPTIONS, identifier, literal, parquet
from app.tables.sql import query as chat_sql
from app.tables.sql.query import WITHHELD
from app.tables.storage.registry import link_into, may_see, require_money_rights
from app.tables.table import ColumnNote, SharedTable, Table, blank_table

_OWN_TABLE = re.compile(r'\bbooks\b(?!"?\s*\.)', re.IGNORECASE)

Periods = Mapping[str, tuple[date, date]]
"""For each synced table, the days that the asker means. Without one, its coverage is of all that it holds."""


def book_tables() -> dict[str, BookTable]:
    """Every table as a query sees it."""
    return {name: as_read(table) for name, table in SYNCED.items()} | {
        name: each.table for name, each in DERIVED.items()
    }


def no_such_book(name: str) -> NotFound:
    listed = ", ".join(book_tables())
    return NotFound(
        f"В учёте нет таблицы {name}. Есть: {listed}.", f"There is no books.{name}. The books have: {listed}."
    )


def require_book_rights(scope: Scope, names: Collection[str]) -> None:
    require_money_rights(scope.person, any(table.money for name, table in book_tables().items() if name in names))


async def run_sql(
    scope: Scope,
    query: str,
    name: str | None = None,
    params: Mapping[str, object] | None = None,
    *,
    periods: Periods | None = None,
    **options: Any,
) -> Table:
    """`app.tables.sql.query.run_sql`, with the books within reach."""
    if scope.chosen_shop is None:
        return await chat_sql.run_sql(scope, query, name, params, **options)
    named, known = tables_in(query), book_tables()
    histories = _history_names().intersection(re.findall(r"\w+", query.lower()))
    if not (named or histories):
        return await chat_sql.run_sql(scope, query, name, params, **options)
    # A seller of books may well call a table of the chat so.
    if (unknown := [each for each in named if each not in known]) and not _OWN_TABLE.search(query):
        raise no_such_book(unknown[0])
    require_book_rights(scope, named)
    holder = blank_table(scope)
    try:
        holder.folder.mkdir(parents=True)
        shared = await asyncio.to_thread(_history_tables, scope, holder, histories) if histories else {}
        if books := [each for each in named if each in known]:
            shared |= await asyncio.to_thread(_shared, scope, holder, books, periods)
        return await chat_sql.run_sql(scope, query, name, params, shared=shared, **options)
    finally:
        shutil.rmtree(holder.folder, ignore_errors=True)


def _shared(scope: Scope, holder: Table, names: Collection[str], periods: Periods | None) -> dict[str, SharedTable]:
    """Synced tables are views over their own files. Only what is worked out, or loses its money, is written."""
    known, sees_money = book_tables(), may_see(scope.person, money=True)
    chosen = scope.chosen_connection
    with open_books(scope.shop, connection=chosen.id if chosen else None) as books:
        books.prepare(names)
        synced = sorted(books.used & SYNCED.keys())
        own = _own_periods(names) if periods is None else {}
        sources = [source for table in synced for source in _coverage(books, table, own if table in own else periods)]
        link_into(holder.folder, [file for each in books.holdings for file in detail_files(scope.shop, each, synced)])
        facts = dict(holder) | {"sources": sources}
        facts["read_at"] = min((each.read_at for each in sources if each.read_at), default=holder.read_at)
        shared = {}
        for name in dict.fromkeys([SKUS.name, *names]):
            table = known[name]
            closed = [] if sees_money else [column.name for column in table.columns if column.money]
            if name in SYNCED and not closed and (files := books.files(name)):
                rows = {"paths": files, "view": synced_view(name, "{files}")}
            else:
                rows = _written(books, holder, table, closed)
            shared[f"books.{name}"] = SharedTable(**facts | _described(table, closed) | rows)
    return shared


def _own_periods(names: Collection[str]) -> Periods:
    """Of the synced tables that a query reaches only through tables that set their own days, like `product_state`."""
    fixed = [name for name in names if name in DERIVED and DERIVED[name].period]
    others = synced_behind(name for name in names if name not in fixed)
    return {table: days for table, days in periods_behind(fixed, today(), today()).items() if table not in others}


def _coverage(books: Books, table: str, periods: Periods | None) -> list[Source]:
    """A query that names no period may mean any, so it is whole only over a source's whole history."""
    if periods is not None:
        return books.sources([table], *periods.get(table, ()))
    sources = []
    for each in books.coverage(table):
        source, holding = each.source(), each.holding
        if SYNCED[table].day and not (holding.is_backfilled or holding.is_snapshot):
            told = f"{source.note_en}. Give `since` and `until`, and those days are synced"
            source = source.model_copy(update={"complete": False, "note_en": told})
        sources.append(source)
    return sources or books.sources([table])


@cache
def _history_names() -> frozenset[str]:
    sources = (source for service in services() for source in sources_of(service).values())
    return frozenset(source.history.name for source in sources if source.history and source.history.about)


def _history_tables(scope: Scope, holder: Table, names: Collection[str]) -> dict[str, SharedTable]:
    """Under their bare names and in the marketplace's own columns: the chosen cabinet's, or those of all together."""
    chosen, shared = scope.chosen_connection, {}
    held = [each for each in held_histories(scope.shop) if chosen is None or chosen.id == each.holding.connection]
    with open_books(scope.shop) as books:
        for name in names:
            if not (parts := [each for each in held if each.about.name == name and each.files]):
                continue
            files = [
                file
                for each in [each for each in parts if each.holding.rows(each.about.table)] or parts
                for file in each.files
            ]
            # Today's figures are still growing, and a history has whole days.
            whole = "true" if parts[0].route.kind == "snapshot" else f"day < {literal(today())}"
            view = f"SELECT * EXCLUDE ({FILED}) FROM {{files}} WHERE {whole}"
            books.execute(f"CREATE VIEW books.{name} AS {view.replace('{files}', parquet(files))}")
            money, found = parts[0].closed_names(), books.execute(f"DESCRIBE books.{name}").fetchall()
            table = BookTable(
                name, "", tuple(Column(column, kind, money=column in money) for column, kind, *_ in found)
            )
            closed = [] if may_see(scope.person, money=True) else [column for column in table.names if column in money]
            rows = _written(books, holder, table, closed) if closed else {"paths": files, "view": view}
            read_at = min(each.holding.read_at or holder.read_at for each in parts)
            facts = {"name": name, "sources": [each.coverage() for each in parts], "read_at": read_at}
            shared[name] = SharedTable(**dict(holder) | _described(table, closed) | rows | facts)
    return shared


def _written(books: Books, holder: Table, table: BookTable, closed: Collection[str]) -> dict[str, Any]:
    path = holder.folder / f"{table.name}.parquet"
    picks = ", ".join(
        f"{f'NULL::{column.type}' if column.name in closed else identifier(column.name)} AS {identifier(column.name)}"
        for column in table.columns
    )
    books.execute(f"COPY (SELECT {picks} FROM books.{table.name}) TO {literal(path.as_posix())} ({PARQUET_OPTIONS})")
    return {"paths": [path], "view": "FROM {files}"}


def _described(table: BookTable, closed: Collection[str]) -> dict[str, Any]:
    notes = {
        column.name: ColumnNote(text=column.meaning, money=column.money, free_text=column.free_text)
        for column in table.columns
        if column.meaning or column.money or column.free_text
    }
    return {
        "name": f"books.{table.name}",
        "columns": table.names,
        "types": [column.type for column in table.columns],
        "column_notes": notes | dict.fromkeys(closed, WITHHELD),
        "money": table.money,
    }
