"""What a model is told about a table. Whatever is not printed is named."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from app.core.clock import now
from app.core.settings import settings
from app.tables.cells import one_line
from app.tables.leaves import Leaf, leaves_of, sql_name
from app.tables.listing import grouped, listing, text_size
from app.tables.masking import mask_text
from app.tables.profile import profile
from app.tables.table import JSON_TEXT, ColumnNote, Table

EVERY_ROW_UP_TO = 500
_CHARS_A_TOKEN = 2
_LOADED_CHARS = 20_000_000
_SURELY_SMALL_BYTES = 20_000


def for_model(table: Table, whole: bool = False) -> str:
    """Every row of a short table or a profile of a long one; `whole` asks for every row and column."""
    table.require_rows()
    leaves = leaves_of(table)
    if not table.rows:
        columns = ", ".join(f"{leaf.label} {leaf.kind}" for leaf in leaves)
        return "\n".join([f"Table {table.name}: 0 rows.", *_caveats(table), f"Columns: {one_line(columns)}"])
    room = settings().model_context * _CHARS_A_TOKEN * 3 // 4
    why = "Profile of all of them"
    if whole or table.rows <= EVERY_ROW_UP_TO:
        is_small = table.rough_bytes is not None and table.rough_bytes <= _SURELY_SMALL_BYTES
        if table.rows <= room and (is_small or text_size(table) <= _LOADED_CHARS):
            lines, shown = listing(table, leaves, kept=table.columns if whole else table.chosen)
            if sum(map(len, lines)) <= room:
                head = f"Table {table.name}: {_rows(table)}, all below."
                return "\n".join([head, *_caveats(table), *_legend(leaves, shown), *lines])
        why = f"They exceed the {room} characters that the context has room for; query fewer rows or columns. Profile"
    head = f"Table {table.name}: {_rows(table)}, not listed. {why}:"
    return "\n".join([head, *_caveats(table), *_legend(leaves, leaves), *profile(table, leaves)])


def led_by(table: Table, columns: Collection[str]) -> Table:
    """The same table with these as its main columns."""
    notes = {path: note.model_copy(update={"place": None}) for path, note in table.column_notes.items()}
    notes |= {column: notes.get(column, ColumnNote()).model_copy(update={"place": 0}) for column in columns}
    return table.model_copy(update={"column_notes": notes, "chosen": []})


def reference(table: Table) -> str:
    """One line that stands for a table in a folded history."""
    marks = "" if table.complete else ", PARTIAL"
    columns = ", ".join(map(sql_name, table.columns[:40])) + (", …" if len(table.columns) > 40 else "")
    return one_line(f"Table {table.name}: {_rows(table)}{marks}; columns {columns}")


def described(table: Table) -> str:
    """Its reference and what its columns mean, with no rows."""
    leaves = leaves_of(table)
    return "\n".join([reference(table), *_legend(leaves, leaves)])


def _rows(table: Table) -> str:
    return "1 row" if table.rows == 1 else f"{table.rows} rows"


def _caveats(table: Table) -> list[str]:
    lines = []
    for source in table.sources:
        note = source.note_en or source.note
        if source.outdated:
            lines.append(f"OUTDATED: a write has changed the shop since {source.path} was read. Read the API again.")
        if not source.complete:
            lines.append(f"PARTIAL: {source.path} was not read in full ({source.rows} rows). {note}".strip())
        elif note:
            lines.append(f"From {source.path}: {note}" if table.sql else note)
    age = now() - table.read_at
    if table.sources and age >= timedelta(minutes=10 if table.sql else 1):
        minutes = int(age.total_seconds() // 60)
        told = f"{minutes} min" if minutes < 120 else f"{minutes // 60} h" if age.days < 2 else f"{age.days} days"
        lines.append(f"The data was read {told} ago.")
    return [mask_text(one_line(line)) for line in dict.fromkeys([*lines, *table.notes])]


def _legend(leaves: list[Leaf], shown: list[Leaf]) -> list[str]:
    notes_by_name: dict[str, set[str]] = {}
    for leaf in leaves:
        notes_by_name.setdefault(leaf.name, set()).add(leaf.note.text)
    by_text: dict[str, list[Leaf]] = {}
    for leaf in leaves:
        is_amount = leaf.note.money or leaf.note.withheld
        if leaf.note.text and (leaf in shown or is_amount or JSON_TEXT in leaf.note.text):
            # A name that means the same wherever it stands needs no path.
            is_clear = len(notes_by_name[leaf.name]) == 1
            by_text.setdefault(leaf.note.text, []).append(replace(leaf, steps=(leaf.name,)) if is_clear else leaf)
    lines = [f"{grouped(list(dict.fromkeys(noted)))}: {text}" for text, noted in by_text.items()]
    if any(leaf.kind == "timestamp" for leaf in shown):
        lines.append("timestamps: Moscow time")
    lines = [f"Fields. {'. '.join(lines)}."] if lines else []
    if listed := [leaf for leaf in (*shown, *leaves) if leaf.in_list and leaf.steps[-1]]:
        deepest = max(listed, key=lambda leaf: leaf.steps.count(None))
        lines.append(f"[] marks a list (a;b, or a×2 if equal); in SQL: {_unnesting(deepest)}")
    return list(map(one_line, lines))


def _unnesting(leaf: Leaf) -> str:
    reached, joins = "t", list[str]()
    for step in leaf.steps:
        if step is None:
            number = len(joins) + 1 if joins else ""
            joins.append(f"unnest({reached}) u{number}(x{number})")
            reached = f"x{number}"
        else:
            reached += f".{sql_name(step)}"
    return f"SELECT {reached} FROM t, {', '.join(joins)}"
