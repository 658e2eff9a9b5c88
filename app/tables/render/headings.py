"""A table as the owner reads it: its title, and each column's heading, type and words for coded values.

The table keeps its own names and codes, which are what queries, the model and `--json` go by.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import select

from app.catalog.catalog import read_yaml
from app.core.events import ColumnType, figure_type, is_id_name
from app.core.language import tr
from app.store.database import transaction
from app.store.models import Connection
from app.tables.engine import identifier, literal
from app.tables.storage.rows import Leaf, kind_of, leaves_of
from app.tables.table import ColumnNote, Table

_AMOUNTS = ("DECIMAL(18,2)", "DECIMAL(38,2)")
"""How the books keep an amount, and what a sum of amounts is."""
_OWN_TYPES: dict[str, ColumnType] = {"date": "date", "timestamp": "timestamp", "bool": "bool", "nested": "nested"}
_AGGREGATE = re.compile(r'(sum|avg|min|max|count)\((?:DISTINCT )?(?:\w+\.)?"?(\w+)"?\)')
_AGGREGATES = {
    "sum": ["всего", "total"],
    "avg": ["в среднем", "average"],
    "min": ["минимум", "least"],
    "max": ["максимум", "most"],
    "count": ["количество", "count"],
}


@dataclass(frozen=True)
class ShownColumn:
    name: str
    heading: str
    type: ColumnType
    is_numeric: bool
    is_list: bool
    words: dict[str, str]
    """For its coded values."""

    @property
    def sql(self) -> str:
        """Its value in a table called `t`."""
        return self.sql_of(f"t.{identifier(self.name)}")

    def sql_of(self, value: str) -> str:
        """The value, with words for codes."""
        cases = " ".join(f"WHEN {literal(code)} THEN {literal(word)}" for code, word in self.words.items())
        if cases and self.is_list:
            return f"list_transform({value}, lambda code: CASE code {cases} ELSE code END)"
        return f"CASE {value} {cases} ELSE {value} END" if cases else value


def title_of(table: Table) -> str:
    """Tables that were shown before they kept a title have it in their name, if that is in Russian."""
    if table.title or not table.name.isascii():
        return table.title or table.name.replace("_", " ").capitalize()
    read = table.sources[0].title if table.call and table.sources else ""
    return read[:1].upper() + read[1:] or tr("Таблица", "Table")


def shown_columns(table: Table) -> list[ShownColumn]:
    notes = table.column_notes
    columns = zip(table.columns, table.types, strict=True)
    return _shown(table, [Leaf((name,), kind_of(kind), notes.get(name, ColumnNote())) for name, kind in columns])


def shown_leaves(table: Table) -> list[tuple[Leaf, ShownColumn]]:
    """With a column for each field of a nested one."""
    leaves = leaves_of(table)
    return list(zip(leaves, _shown(table, leaves), strict=True))


def _shown(table: Table, leaves: list[Leaf]) -> list[ShownColumn]:
    names = [".".join(filter(None, leaf.steps)) for leaf in leaves]
    origins = [table.origins.get(leaf.column, f".{leaf.column}").rpartition(".") for leaf in leaves]
    headings = [
        _heading(name, section if field == leaf.column else "")
        for leaf, name, (section, _, field) in zip(leaves, names, origins, strict=True)
    ]
    uses, stored_as, columns = Counter(headings), dict(zip(table.columns, table.types, strict=True)), []
    for leaf, name, heading, (section, _, field) in zip(leaves, names, headings, origins, strict=True):
        is_text = stored_as[leaf.column] in ("VARCHAR", "VARCHAR[]")
        columns.append(
            ShownColumn(
                name,
                heading if uses[heading] == 1 or heading == name else f"{heading} ({name})",
                _type(leaf, heading, field, is_amount=stored_as[leaf.column] in _AMOUNTS),
                leaf.is_numeric,
                stored_as[leaf.column].endswith("[]"),
                _words(table, section, field) if is_text else {},
            )
        )
    return columns


def _type(leaf: Leaf, heading: str, origin: str, *, is_amount: bool) -> ColumnType:
    is_id = leaf.is_id or is_id_name(origin)
    if not leaf.is_numeric:
        return _OWN_TYPES.get(leaf.kind, "id" if is_id or is_id_name(heading) else "text")
    if is_id:
        return "id"
    is_money = leaf.note.money or is_amount or "₽" in heading
    return figure_type(heading, is_whole=leaf.kind == "int", is_money=is_money)


def _heading(name: str, section: str) -> str:
    if written := _entry("headings", section, name):
        return _in_language(written, name.capitalize())
    if (found := _AGGREGATE.fullmatch(name)) and (written := _entry("headings", "", found[2])):
        return f"{_in_language(written, found[2].capitalize())}, {tr(*_AGGREGATES[found[1]])}"
    return name


def _words(table: Table, section: str, field: str) -> dict[str, str]:
    if field == "connection":
        with transaction() as db:
            cabinets = db.scalars(select(Connection).filter_by(shop_id=table.shop_id)).all()
        places = _words(table, "", "marketplace")
        return {each.id: f"{places.get(each.service, each.service)} «{each.label}»" for each in cabinets}
    return {code: _in_language(word, code) for code, word in (_entry("values", section, field) or {}).items()}


def _in_language(written: str | list[str], code: str) -> str:
    return tr(written, code.replace("_", " ")) if isinstance(written, str) else tr(*written)


def _entry(part: str, section: str, name: str) -> Any:
    sections = _glossary()[part]
    return sections.get(section, {}).get(name) or sections["any"].get(name)


@cache
def _glossary() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))
