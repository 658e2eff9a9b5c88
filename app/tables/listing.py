"""Every row of a table in few characters: nested fields flattened, constants said once, bulk left in the table."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from itertools import groupby
from typing import Any

from app.tables.cells import cell, list_cell, one_line
from app.tables.engine import cursor
from app.tables.leaves import Leaf, sql_name
from app.tables.quoting import identifier
from app.tables.table import Table

_SMALL_BYTES = 6_000
"""A listing this small keeps everything."""
_FEW_ROWS = 10
"""Past these, a method that names its main columns is cut to them even if its listing is small."""
_EXTRA_BYTES = 12_000
"""Extra columns are added while the listing stays within this."""
_ROW_BYTES = 80
_RAW_SHARE = 13
"""Otherwise it gets that many bytes a row, or this fraction of the rows' JSON, whichever is more."""
_LABEL_BYTES = 60
_ROWS_FOR_CONSTANTS = 4
_IDENTITY = re.compile(r"title|name|id|advert_?id|date", re.IGNORECASE)
_PRODUCT = re.compile(r"nm_?id|vendorcode|supplierarticle", re.IGNORECASE)
_OPAQUE = re.compile(r"\[?https?://|[0-9a-f]{8}-[0-9a-f]{4}-")


class _Worth(IntEnum):
    """How likely a seller's question is to need a field, likeliest first."""

    FIGURE = auto()
    LABEL = auto()
    DETAIL = auto()
    NONE = auto()


@dataclass(eq=False)
class _Field:
    leaf: Leaf
    cells: list[str]

    @cached_property
    def size(self) -> int:
        return len("|".join(self.cells).encode())

    @property
    def json_size(self) -> int:
        values = sum(1 + text.count(";") * self.leaf.in_list for text in self.cells if text)
        return self.size + values * (len(self.leaf.name) + 3)

    @property
    def is_message(self) -> bool:
        """What a buyer wrote is the point of its row; a card's description is not."""
        return self.leaf.note.free_text and self.leaf.name != "description"

    @property
    def is_identity(self) -> bool:
        is_own = len(self.leaf.steps) == 1 and _IDENTITY.fullmatch(self.leaf.name)
        return self.leaf.note.place == 0 or (
            not self.leaf.in_list and bool(is_own or _PRODUCT.fullmatch(self.leaf.name))
        )

    @cached_property
    def worth(self) -> _Worth:
        leaf = self.leaf
        # Values from a list within a list cannot be told apart once they are flattened.
        if leaf.steps.count(None) > 1 or leaf.note.personal or _OPAQUE.match(next(filter(None, self.cells))):
            return _Worth.NONE
        if _PRODUCT.fullmatch(leaf.name) or (leaf.kind in ("int", "decimal", "float", "bool") and not leaf.is_id):
            return _Worth.FIGURE
        is_label = leaf.kind == "text" and not leaf.is_id and self.size <= _LABEL_BYTES * len(self.cells)
        return _Worth.LABEL if is_label else _Worth.DETAIL


def listing(table: Table, leaves: list[Leaf], *, kept: Collection[str]) -> tuple[list[str], list[Leaf]]:
    """The lines to print, and the fields whose values are among them. The `kept` columns are never left out."""
    with cursor() as db:
        rows = db.execute(f"FROM {table.source}").fetchall()
    columns = dict(zip(table.columns, zip(*rows, strict=True), strict=True))
    fields = [_Field(leaf, [list_cell(leaf.within(value)) for value in columns[leaf.column]]) for leaf in leaves]
    empty = [field for field in fields if not any(field.cells)]
    same = [
        field
        for field in fields
        if table.rows >= _ROWS_FOR_CONSTANTS and field not in empty and len(set(field.cells)) == 1
    ]
    varied = [field for field in fields if field not in empty and field not in same]
    if not varied:
        varied, same, empty = (same, [], empty) if same else (empty, [], [])
        kept = table.columns
    optional = [field for field in varied if field.leaf.column not in kept]
    is_small = sum(field.size for field in optional if not field.is_message) <= _SMALL_BYTES
    if any(field.leaf.note.place == 0 for field in optional) and table.rows > (_FEW_ROWS if is_small else 1):
        bulky = _beyond_main(optional)
    else:
        bulky = [] if is_small else _bulky(optional, sum(field.json_size for field in fields), table.rows)
    long = [field for field in same if len(field.cells[0]) > 300 and not field.is_message]
    bulky += [field for field in long if field.leaf.column not in kept]
    same = [field for field in same if field not in bulky]
    shown = [field for field in varied if field not in bulky]

    counts = _counts(columns, leaves, bulky, shown)

    lines = []
    if same:
        lines.append(constants({field.leaf: field.cells[0] for field in same}))
    if empty:
        lines.append(f"Always empty: {grouped([field.leaf for field in empty])}")
    if bulky:
        lines.append(f"Left out here, there for sql: {grouped([field.leaf for field in fields if field in bulky])}")
    lines.append("|".join(map(cell, [*(field.leaf.label for field in shown), *counts])))
    lines += ["|".join(row) for row in zip(*(field.cells for field in shown), *counts.values(), strict=True)]
    return lines, [field.leaf for field in (*same, *shown)]


def constants(values: dict[Leaf, str]) -> str:
    holders: dict[str, list[Leaf]] = {}
    for leaf, value in values.items():
        holders.setdefault(value, []).append(leaf)
    return "Same in every row: " + " | ".join(f"{grouped(leaves)} = {value}" for value, leaves in holders.items())


def grouped(leaves: list[Leaf]) -> str:
    """`a, b.{c, d}`: the labels with their common parents said once."""
    parts = []
    for parent, members in groupby(
        leaves, key=lambda leaf: leaf.label.rpartition(".")[0] if len(leaf.steps) > 1 else ""
    ):
        names = [leaf.label.removeprefix(f"{parent}.") if parent else leaf.label for leaf in members]
        listed = ", ".join(names)
        parts.append(listed if not parent else f"{parent}.{listed}" if len(names) == 1 else f"{parent}.{{{listed}}}")
    return one_line(", ".join(parts))


def text_size(table: Table) -> int:
    """About how many characters all the rows would take, found without loading them."""
    sizes = " + ".join(f"coalesce(sum(length({identifier(name)}::VARCHAR)), 0)" for name in table.columns)
    with cursor() as db:
        return int(db.execute(f"SELECT {sizes} FROM {table.source}").fetchall()[0][0])


def _counts(
    columns: dict[str, tuple[Any, ...]], leaves: list[Leaf], bulky: list[_Field], shown: list[_Field]
) -> dict[str, list[str]]:
    """How many items each row has in the lists of objects that are left out whole."""
    hidden = {field.leaf.column for field in bulky} - {field.leaf.column for field in shown}
    lists = [leaf.column for leaf in leaves if leaf.column in hidden and leaf.steps[1:2] == (None,) and leaf.steps[2:]]
    return {
        f"len({sql_name(name)})": [str(len(items or ())) for items in columns[name]] for name in dict.fromkeys(lists)
    }


def _beyond_main(fields: list[_Field]) -> list[_Field]:
    shown = [field for field in fields if field.leaf.note.place == 0]
    for field in sorted(fields, key=lambda field: field.leaf.note.place or 0):
        if field.leaf.note.place and sum(each.size for each in (*shown, field)) <= _EXTRA_BYTES:
            shown.append(field)
    return [field for field in fields if field not in shown]


def _bulky(fields: list[_Field], json_size: int, rows: int) -> list[_Field]:
    counted = [field for field in fields if not field.is_message]
    keys = [field for field in counted if field.is_identity]
    keys = keys or [field for field in counted if field.leaf.is_id and not field.leaf.in_list][:2]
    used = sum(field.size for field in keys)
    least = max(_SMALL_BYTES, rows * _ROW_BYTES)
    most = max(least, json_size // _RAW_SHARE)
    room = {_Worth.FIGURE: most, _Worth.LABEL: most, _Worth.DETAIL: max(_SMALL_BYTES, least * 2 // 3), _Worth.NONE: 0}
    first_time = next((field for field in counted if field.leaf.kind in ("date", "timestamp")), None)

    def rank(field: _Field) -> _Worth:
        return _Worth.FIGURE if field is first_time else field.worth

    left_out = []
    # Within a rank a row's own fields come before its lists, then the API's order, which puts the main figures first.
    others = [field for field in counted if field not in keys]
    for field in sorted(others, key=lambda field: (rank(field), field.leaf.steps.count(None))):
        if used + field.size <= room[rank(field)]:
            used += field.size
        else:
            left_out.append(field)
    return left_out if len(left_out) < len(fields) else left_out[1:]
