"""A table for a person: with buyers' details shown, sorted, filtered and a page at a time."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.core import limits
from app.core.errors import TooLarge
from app.core.events import TableEvent
from app.core.language import parse_number
from app.store.scope import Scope
from app.tables.engine import cursor, identifier, literal, parquet
from app.tables.masking import TOKEN, details_of, reveal
from app.tables.storage.rows import NUMERIC_KINDS, column_named, column_types, jsonable, kind_of
from app.tables.table import Table

PREVIEW_ROWS = 20
_COMPARISON = re.compile(r"(<=|>=|<>|!=|<|>|=)\s*(.+)")
_EXACT_IN_JAVASCRIPT = 2**53


class Page(BaseModel):
    columns: list[str]
    types: list[str] = Field(description="text, int, decimal, float, bool, date, timestamp or nested.")
    rows: list[list[Any]]
    total: int = Field(description="How many rows pass the filters.")
    offset: int


def show(scope: Scope, table: Table, title: str = "") -> TableEvent:
    event = TableEvent(
        id=table.id,
        name=table.name,
        title=title,
        rows=table.rows,
        columns=table.columns,
        types=column_types(table),
        preview=read_page(table, limit=PREVIEW_ROWS).rows,
        complete=table.complete,
        sql=table.sql,
    )
    scope.emit(event)
    return event


def read_page(
    table: Table,
    offset: int = 0,
    limit: int = 100,
    sort: str | None = None,
    descending: bool = False,
    search: str = "",
    filters: Mapping[str, str] | None = None,
) -> Page:
    """`search` looks in every column. A filter is text to look for, or a comparison such as `>5` or `>=2026-03-01`."""
    if limit > limits.PAGE_ROWS:
        raise TooLarge(
            f"На странице не больше {limits.PAGE_ROWS} строк.", f"A page holds at most {limits.PAGE_ROWS} rows."
        )
    table.require_rows()
    source, details = table.numbered_source, details_of(table)
    kinds = dict(zip(table.columns, map(kind_of, table.types), strict=True))
    tests = [_contains(source, kinds, search.strip(), details)] if search.strip() else []
    for name, wanted in (filters or {}).items():
        if wanted.strip():
            column = column_named(table, name)
            tests.append(_passes(source, column, kinds[column], wanted.strip(), details))
    where = " AND ".join(tests) or "true"
    join, order = "", "file_row_number"
    if sort:
        key = f"t.{identifier(column := column_named(table, sort))}"
        if kinds[column] == "text":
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
    return Page(columns=table.columns, types=list(kinds.values()), rows=rows, total=total, offset=offset)


def _passes(source: str, column: str, kind: str, wanted: str, details: dict[str, Any]) -> str:
    compared = _COMPARISON.fullmatch(wanted)
    if not compared or kind == "nested":
        return _contains(source, {column: kind}, wanted, details)
    sign, value, name = compared[1], compared[2], f"t.{identifier(column)}"
    if kind in NUMERIC_KINDS:
        number = literal(parse_number(value))
        return f"{name} {sign} TRY_CAST({number} AS {'DOUBLE' if kind == 'float' else 'DECIMAL(38,8)'})"
    if kind in ("date", "timestamp"):
        value = re.sub(r"^(\d\d)\.(\d\d)\.(\d{4})", r"\3-\2-\1", value)
        precision = "DATE" if len(value) <= 10 else "TIMESTAMP"
        return f"{name}::{precision} {sign} TRY_CAST({literal(value)} AS {precision})"
    return f"lower({name}::VARCHAR) {sign} {literal(value.lower())}"


def _contains(source: str, kinds: Mapping[str, str], wanted: str, details: dict[str, Any]) -> str:
    wanted = wanted.lower()
    tokens = [token for token, detail in details.items() if wanted in str(detail).lower()]
    may_be_number = not re.search(r"[^\d\s.,:-]", wanted)
    tests = []
    for column, kind in kinds.items():
        text = f"t.{identifier(column)}::VARCHAR"
        if kind in ("text", "nested"):
            test = f"contains(lower({text}), {literal(wanted)})"
            visible = f"regexp_replace({text}, {literal(TOKEN.pattern)}, '', 'g')"
            tests.append(
                f"CASE WHEN {test} THEN contains(lower({visible}), {literal(wanted)}) END" if details else test
            )
            if tokens:
                listed = f"string_split({literal(' '.join(tokens))}, ' ')"
                each = f"unnest(regexp_extract_all({text}, {literal(TOKEN.pattern)}))"
                found = f"SELECT file_row_number AS n, {each} AS token"
                holders = f"SELECT n FROM ({found} FROM {source} t WHERE contains({text}, '['))"
                tests.append(f"file_row_number IN ({holders} WHERE token IN (SELECT unnest({listed})))")
        elif may_be_number or kind == "bool":
            tests.append(f"contains({text}, {literal(wanted.replace(',', '.'))})")
    return f"({' OR '.join(tests) or 'false'})"


def _for_screen(value: Any) -> Any:
    return str(value) if isinstance(value, int) and abs(value) > _EXACT_IN_JAVASCRIPT else value
