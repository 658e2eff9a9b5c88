"""A table's rows as Python values."""

import math
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from app.core.errors import NotFound
from app.tables.engine import cursor
from app.tables.masking import details_of, reveal
from app.tables.quoting import identifier
from app.tables.table import Table

_BATCH_ROWS = 2_000


def iter_rows(table: Table, masked: bool = True, columns: list[str] | None = None) -> Iterator[dict[str, Any]]:
    """Every row in order. Times are Moscow's, with no zone attached."""
    names = columns or table.columns
    picks = [identifier(column_named(table, name)) for name in names]
    return (dict(zip(names, row, strict=True)) for row in iter_values(table, picks, masked=masked))


def iter_values(table: Table, expressions: list[str], *, masked: bool) -> Iterator[Sequence[Any]]:
    table.require_rows()
    details = {} if masked else details_of(table)
    with cursor() as db:
        db.execute(f"SELECT {', '.join(expressions)} FROM {table.source}")
        while batch := db.fetchmany(_BATCH_ROWS):
            yield from reveal(batch, details) if details else batch


def column_named(table: Table, name: str) -> str:
    """The table's own spelling of a column; SQL ignores case, so we do too."""
    for column in (*(each for each in table.columns if each == name), *table.columns):
        if column.lower() == name.lower():
            return column
    listed = ", ".join(table.columns)
    raise NotFound(
        f"В таблице «{table.name}» нет столбца «{name}». Есть: {listed}.",
        f"The table {table.name} has no column {name}. Its columns: {listed}.",
    )


def jsonable(value: Any) -> Any:
    """A cell as plain JSON: decimals become numbers and dates ISO text."""
    match value:
        case None | str() | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            return int(value) if value == value.to_integral_value() else float(value)
        case datetime() | date() | time():
            return value.isoformat()
        case list() | tuple():
            return [jsonable(each) for each in value]
        case dict():
            return {str(key): jsonable(each) for key, each in value.items()}
        case _:
            return str(value)
