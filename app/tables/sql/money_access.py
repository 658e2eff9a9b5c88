"""The shop's money, kept from people who may not see it, column by column.

A read is stored and cached whole. Such a person gets a copy in which the closed amounts are null, so no query can work
them out, and a query that names one is refused, so that null never passes for zero.
"""

import re
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, cast

from app.core.errors import NotAllowed
from app.store.scope import Scope
from app.tables.engine import identifier, parsed_type
from app.tables.storage.registry import may_see, register, remove_table
from app.tables.storage.rows import leaves_of
from app.tables.storage.writer import derived
from app.tables.table import ColumnNote, Table

if TYPE_CHECKING:
    from duckdb.sqltypes import DuckDBPyType

WITHHELD = ColumnNote(text="CLOSED to this person by the owner: null here, which is not zero", withheld=True)
_NOT_A_COLUMN = re.compile(r"""'[^']*'|--[^\n]*|\bas\s+"?\w+|\w+\s*\(""", re.IGNORECASE)


def within_rights(scope: Scope, table: Table) -> Table:
    """The table itself, or a copy without its closed amounts that takes its place in the chat."""
    if may_see(scope.person, table.shows_money):
        return table
    try:
        return register(scope, without_money(scope, table), table.name)
    finally:
        remove_table(table)


def without_money(scope: Scope, table: Table) -> Table:
    """A copy that has yet to be registered."""
    closed = table.closed_amounts
    picks = [
        f"{_blanked(identifier(name), name, parsed_type(kind), closed)} AS {identifier(name)}"
        for name, kind in zip(table.columns, table.types, strict=True)
    ]
    kept = {path: note for path, note in table.column_notes.items() if path not in closed}
    facts = {name: getattr(table, name) for name in ("name", "notes", "call", "chosen", "read_at")}
    copy = derived(scope, [table], f"SELECT {', '.join(picks)} FROM {table.source}", column_notes=kept, **facts)
    return with_withheld(copy, map(last_name, closed))


def with_withheld(table: Table, names: Iterable[str]) -> Table:
    """The table with a note on each field that has one of these names."""
    if not (lowered := {name.lower() for name in names}):
        return table
    paths = (".".join(filter(None, leaf.steps)) for leaf in leaves_of(table) if leaf.name.lower() in lowered)
    return table.model_copy(update={"column_notes": table.column_notes | dict.fromkeys(paths, WITHHELD)})


def withheld_names(tables: Iterable[Table]) -> set[str]:
    return {last_name(path) for table in tables for path, note in table.column_notes.items() if note.withheld}


def named_in(query: str, names: Collection[str]) -> set[str]:
    """Those of the fields that the query reads. `sum(` and `AS total` are not fields."""
    words = set(re.findall(r"(?<![$\w])\w+", _NOT_A_COLUMN.sub(" ", query).lower()))
    return {name for name in names if name.lower() in words}


def refuse_withheld(query: str, tables: Iterable[Table]) -> None:
    if named := ", ".join(sorted(named_in(query, withheld_names(tables)))):
        raise NotAllowed(
            "Для ответа нужны денежные суммы магазина, а они вам не открыты. Доступ даёт владелец магазина.",
            f"This person may not see the shop's money, so these are closed: {named}. Counts and other columns are "
            "open. The shop's owner can allow the rest.",
        )


def last_name(path: str) -> str:
    return path.rpartition(".")[2]


def _blanked(value: str, path: str, kind: "DuckDBPyType", closed: Collection[str]) -> str:
    """SQL for the value with null in place of each closed amount within it."""
    if kind.id == "list":
        item = f"item{path.count('.')}"
        inner = _blanked(item, path, cast("DuckDBPyType", kind.children[0][1]), closed)
        return value if inner == item else f"list_transform({value}, lambda {item}: {inner})"
    if kind.id == "struct":
        given = {name: f"{value}.{identifier(name)}" for name, _ in kind.children}
        made = {
            name: _blanked(given[name], f"{path}.{name}", cast("DuckDBPyType", member), closed)
            for name, member in kind.children
        }
        members = ", ".join(f"{identifier(name)} := {each}" for name, each in made.items())
        return value if made == given else f"CASE WHEN {value} IS NOT NULL THEN struct_pack({members}) END"
    # By its name, since the archive reshapes rows. A field of mixed types is JSON text, and may hold an amount too.
    is_closed = any(last_name(each) == last_name(path) or each.startswith(f"{path}.") for each in closed)
    return f"NULL::{kind}" if is_closed else value
