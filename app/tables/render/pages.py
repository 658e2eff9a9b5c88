"""A table for a person: with buyers' details shown, sorted, filtered and a page at a time."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.core import limits
from app.core.errors import TooLarge
from app.core.events import ColumnType, TableEvent
from app.core.language import row_texts
from app.store.scope import Scope
from app.tables.engine import cursor, literal, parquet
from app.tables.masking import details_of, reveal
from app.tables.render.headings import shown_columns
from app.tables.render.search import Search
from app.tables.storage.registry import describe_table
from app.tables.storage.rows import column_named, jsonable
from app.tables.table import Table

PREVIEW_ROWS = 20
_EXACT_IN_JAVASCRIPT = 2**53


class Page(BaseModel):
    columns: list[str]
    types: list[ColumnType]
    rows: list[list[Any]]
    cells: list[list[str]] = Field(description="The same rows as the owner reads them.")
    total: int = Field(description="How many rows pass the filters.")
    offset: int
    problem: str = Field("", description="Why the search was not understood.")


def show(scope: Scope, table: Table, title: str = "") -> TableEvent:
    table = describe_table(table, title=title)
    event = table_event(table, read_page(table, limit=PREVIEW_ROWS).rows)
    scope.emit(event)
    return event


def table_event(table: Table, preview: list[list[Any]] | None = None) -> TableEvent:
    """With no preview, it is one of the model's working tables."""
    columns = shown_columns(table)
    words = {
        at: {code: word for code, word in column.words.items() if any(code in str(row[at]) for row in preview)}
        for at, column in enumerate(columns)
        if preview and column.words
    }
    return TableEvent(
        **table.model_dump(include={"id", "name", "title", "rows", "columns", "sql"}),
        preview=preview or [],
        types=[column.type for column in columns],
        headings=[column.heading for column in columns],
        words=words,
        complete=table.complete,
        featured=preview is not None,
    )


def read_page(
    table: Table,
    offset: int = 0,
    limit: int = 100,
    sort: str | None = None,
    descending: bool = False,
    search: str = "",
    filters: Mapping[str, str] | None = None,
) -> Page:
    """`search` is what was typed in the box. A filter is text to look for, or a comparison such as `>5`."""
    if limit > limits.PAGE_ROWS:
        raise TooLarge(
            f"На странице не больше {limits.PAGE_ROWS} строк.", f"A page holds at most {limits.PAGE_ROWS} rows."
        )
    table.require_rows()
    source, details = table.numbered_source, details_of(table)
    columns = {column.name: column for column in shown_columns(table)}
    finder = Search(source, list(columns.values()), details)
    found_by, problem = finder.test(search)
    tests = [found_by] if found_by else []
    for name, wanted in (filters or {}).items():
        if wanted.strip():
            tests.append(finder.column_test(columns[column_named(table, name)], wanted))
    where = " AND ".join(tests) or "true"
    join, order = "", "file_row_number"
    if sort:
        key = columns[sort := column_named(table, sort)].sql
        if table.types[table.columns.index(sort)] == "VARCHAR":
            if details:
                entries = f"json_each({literal(to_json(details).decode())})"
                join = f"LEFT JOIN (SELECT key AS _token, value ->> '$' AS _detail FROM {entries}) ON _token = {key}"
                key = f"coalesce(_detail, {key})"
            key = f"replace(lower({key}), 'ё', 'е')"
        order = f"{key} {'DESC' if descending else 'ASC'} NULLS LAST, {order}"
    offset, limit = min(max(offset, 0), table.rows), max(limit, 0)
    with cursor() as db:
        total = db.execute(f"SELECT count(*) FROM {source} t WHERE {where}").fetchall()[0][0] if tests else table.rows
        # Row numbers are sorted first, so that wide rows are read for one page only.
        numbers: Sequence[int] = range(offset, min(offset + limit, total))
        if sort or tests:
            picked = f"SELECT file_row_number FROM {source} t {join} WHERE {where} ORDER BY {order}"
            numbers = [number for (number,) in db.execute(f"{picked} LIMIT {limit} OFFSET {offset}").fetchall()]
        picks = [
            f"SELECT * REPLACE (file_row_number + {held.start} AS file_row_number) "
            f"FROM {parquet(path, numbered=True)} WHERE file_row_number IN ({here})"
            for path, held in table.parts
            if (here := ", ".join(str(number - held.start) for number in numbers if number in held))
        ]
        found = {row[-1]: row[:-1] for row in db.execute(" UNION ALL ".join(picks)).fetchall()} if picks else {}
    rows = [[_for_screen(value) for value in jsonable(reveal(found[number], details))] for number in numbers]
    types = [column.type for column in columns.values()]
    cells = row_texts(types, rows, {at: column.words for at, column in enumerate(columns.values())})
    problem = "" if total else problem
    return Page(columns=table.columns, types=types, rows=rows, cells=cells, total=total, offset=offset, problem=problem)


def _for_screen(value: Any) -> Any:
    return str(value) if isinstance(value, int) and abs(value) > _EXACT_IN_JAVASCRIPT else value
