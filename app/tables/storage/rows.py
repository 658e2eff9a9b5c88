"""Reading a stored table: its rows as Python values, and its nested columns as flat fields."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import TYPE_CHECKING, Any, cast

from app.core.errors import NotFound
from app.core.events import is_id_name
from app.tables.engine import cursor, identifier, parsed_type, reserved_words
from app.tables.masking import details_of, reveal
from app.tables.table import ColumnNote, Table

if TYPE_CHECKING:
    from duckdb.sqltypes import DuckDBPyType

_BATCH_ROWS = 2_000
NUMERIC_KINDS = ("int", "decimal", "float")
_KINDS = {
    "varchar": "text",
    "boolean": "bool",
    "decimal": "decimal",
    "double": "float",
    "float": "float",
    "timestamp": "timestamp",
}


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


@dataclass(frozen=True)
class Leaf:
    steps: tuple[str | None, ...]
    """A column, then struct members; `None` steps into a list."""
    kind: str
    note: ColumnNote

    @property
    def column(self) -> str:
        return str(self.steps[0])

    @property
    def name(self) -> str:
        return next(step for step in reversed(self.steps) if step is not None)

    @property
    def in_list(self) -> bool:
        return None in self.steps

    @property
    def label(self) -> str:
        """`sizes[].price`, quoted wherever SQL would need it."""
        return "".join("[]" if step is None else f".{sql_name(step)}" for step in self.steps)[1:]

    @property
    def sql(self) -> str:
        return _reach(identifier(self.column), self.steps[1:])

    def within(self, cell: Any) -> Any:
        """What `sql` would give for this value of its column."""
        return _follow(cell, self.steps[1:])

    @property
    def is_id(self) -> bool:
        return is_id_name(self.name)

    @property
    def is_numeric(self) -> bool:
        return self.kind in NUMERIC_KINDS


def leaves_of(table: Table) -> list[Leaf]:
    kinds = map(parsed_type, table.types)
    return [leaf for name, kind in zip(table.columns, kinds, strict=True) for leaf in _walk(table, (name,), kind)]


def kind_of(sql_type: str) -> str:
    """How a value is stored: text, int, decimal, float, bool, date, timestamp, or nested."""
    base = sql_type.lower().partition("(")[0]
    if sql_type.endswith("]") or base in ("struct", "map"):
        return "nested"
    return "int" if base.endswith(("int", "integer")) or sql_type == "DECIMAL(38,0)" else _KINDS.get(base, base)


def sql_name(name: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d]\w*", name) and name.lower() not in reserved_words()
    return name if is_plain else identifier(name)


def _walk(table: Table, steps: tuple[str | None, ...], kind: "DuckDBPyType") -> Iterator[Leaf]:
    if kind.id == "struct":
        for name, member in kind.children:
            yield from _walk(table, (*steps, name), cast("DuckDBPyType", member))
    elif kind.id == "list":
        yield from _walk(table, (*steps, None), cast("DuckDBPyType", kind.children[0][1]))
    else:
        note = table.column_notes.get(".".join(filter(None, steps)), ColumnNote())
        yield Leaf(steps, kind_of(str(kind)), note)


def _follow(value: Any, steps: tuple[str | None, ...]) -> Any:
    if not steps or value is None:
        return value
    return [_follow(item, steps[1:]) for item in value] if steps[0] is None else _follow(value[steps[0]], steps[1:])


def _reach(value: str, steps: tuple[str | None, ...]) -> str:
    if not steps:
        return value
    if steps[0] is None:
        item = f"item{len(steps)}"
        return f"list_transform({value}, lambda {item}: {_reach(item, steps[1:])})"
    return _reach(f"({value}).{identifier(steps[0])}", steps[1:])
