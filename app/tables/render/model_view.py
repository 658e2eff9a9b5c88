"""What a model is told about a table. Whatever is not printed is named."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from enum import IntEnum, auto
from functools import cached_property
from itertools import groupby
from typing import Any

from pydantic_core import to_json

from app.core.clock import days_in_words, now
from app.core.events import Source
from app.core.language import clip
from app.core.settings import settings
from app.tables.engine import cursor, identifier
from app.tables.masking import HIDDEN, TOKEN, mask_text
from app.tables.storage.rows import Leaf, jsonable, leaves_of, sql_name
from app.tables.table import ColumnNote, Table, WholeBooks, split_whole_books

_BREAKS = re.compile(r"\r\n|[\x00-\x08\x0a-\x1f\x85\u2028\u2029]")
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
_NOT_SUMMED = re.compile(r"%|percent|prc|rating|valuation|type|status|code", re.IGNORECASE)
_FEW_VALUES = 12
# An exact count holds every value of every field in memory.
_COUNTED_ROWS = 20_000
_EXAMPLE_CHARS = 40
EVERY_ROW_UP_TO = 500
_UNASKED_ROWS, _UNASKED_CHARS = 20, 3_000
"""A raw read, or a table that the owner is shown, is listed unasked only within one of these."""
_FIRST_ROWS = 10
_CHARS_A_TOKEN = 2
_LOADED_CHARS = 20_000_000
_SURELY_SMALL_BYTES = 20_000


def for_model(table: Table, whole: bool = False) -> str:
    return view_for_model(table, whole).text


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


def cell(value: Any) -> str:
    match value:
        case None:
            return ""
        case str():
            return one_line(value).replace("|", "\\|")
        case bool():
            return str(value).lower()
        case Decimal():
            return f"{value:f}".rstrip("0").rstrip(".") if "." in f"{value:f}" else f"{value:f}"
        case float():
            return f"{value:.4f}".rstrip("0").rstrip(".") if 1 <= abs(value) < 1e15 else f"{value:.5g}"
        case datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case dict() | list() | tuple():
            return cell(to_json(jsonable(value)).decode())
        case _:
            return cell(str(value))


def list_cell(value: Any, *, outer: bool = True) -> str:
    """One field from every item of a list: `a;b;c`, or `a×3` when all are equal."""
    if not isinstance(value, list):
        return cell(value) if outer else cell(value).replace(";", "\\;")
    items = [list_cell(each, outer=False) for each in value]
    if not any(items):
        return ""
    joined = f"{items[0]}×{len(items)}" if len(items) > 1 and len(set(items)) == 1 else ";".join(items)
    return joined if outer or len(items) == 1 else f"[{joined}]"


def one_line(text: str) -> str:
    return TOKEN.sub(HIDDEN, _BREAKS.sub(r"\\n", text.replace("\\", "\\\\")))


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


def profile(table: Table, leaves: list[Leaf]) -> list[str]:
    """One line a field; fields with one value, and empty ones, share a line."""
    source = table.source
    with cursor() as db:
        summaries = ", ".join(_summary(leaf, table.rows) for leaf in leaves)
        [found] = db.execute(f"SELECT {summaries} FROM {source}").fetchall()
        facts: dict[Leaf, dict[str, Any]] = dict(zip(leaves, found, strict=True))
        few = [leaf for leaf in leaves if 0 < facts[leaf].get("distinct", 0) <= _FEW_VALUES and _is_category(leaf)]
        histograms = ", ".join(f"map_entries(histogram({leaf.sql}))" for leaf in few)
        counts = (
            dict(zip(few, db.execute(f"SELECT {histograms} FROM {source}").fetchall()[0], strict=True)) if few else {}
        )
    lines, same, empty = [], {}, []
    for leaf, fact in facts.items():
        if not fact["filled"]:
            empty.append(leaf)
        elif (
            fact["filled"] == table.rows
            and "min" in fact
            and fact["min"] == fact["max"]
            and len(cell(fact["min"])) < 60
        ):
            same[leaf] = cell(fact["min"])
        else:
            lines.append(f"{one_line(leaf.label)} {leaf.kind}: {_describe(leaf, fact, counts.get(leaf), table.rows)}")
    if same:
        lines.append(constants(same))
    if empty:
        lines.append(f"Always empty: {grouped(empty)}")
    return lines


def _is_category(leaf: Leaf) -> bool:
    return leaf.kind in ("text", "bool", "int") and not (leaf.note.money or leaf.note.personal or leaf.note.free_text)


def _summary(leaf: Leaf, rows: int) -> str:
    if leaf.in_list:
        items = leaf.sql
        for _ in range(leaf.steps.count(None) - 1):
            items = f"flatten({items})"
        return f"{{filled: coalesce(sum(list_count({items})), 0), example: min(left({items}[1]::VARCHAR, 60))}}"
    value = f"nullif(left({leaf.sql}, 60), '')" if leaf.kind == "text" else leaf.sql
    parts = [f"filled: count({value})", f"min: min({value})", f"max: max({value})"]
    if _is_category(leaf):
        whole = f"nullif({leaf.sql}, '')" if leaf.kind == "text" else leaf.sql
        count = f"count(DISTINCT {whole})" if rows <= _COUNTED_ROWS else f"approx_count_distinct({whole})"
        parts.append(f"'distinct': {count}")
    if (
        leaf.kind in ("int", "decimal", "float")
        and not leaf.is_id
        and not _NOT_SUMMED.search(f"{leaf.name} {leaf.note.text[:1]}")
    ):
        parts.append(f"sum: sum({value})")
    return f"{{{', '.join(parts)}}}"


def _describe(leaf: Leaf, fact: dict[str, Any], counts: list[dict[str, Any]] | None, rows: int) -> str:
    if leaf.in_list:
        return f"{fact['filled']} values{_example(leaf, fact['example'])}"
    if leaf.note.personal:
        told = "hidden"
    elif counts:
        by_count = sorted(counts, key=lambda entry: -entry["value"])
        told = ", ".join(f"{_clipped(entry['key'])} ×{entry['value']}" for entry in by_count if entry["key"] != "")
    elif leaf.kind == "text" or leaf.is_id:
        told = _variety(fact, rows) + _example(leaf, fact["max"])
    else:
        told = f"{cell(fact['min'])}..{cell(fact['max'])}"
    if "sum" in fact:
        told += f"; sum {cell(fact['sum'])}"
    return told + (f"; {rows - fact['filled']} empty" if fact["filled"] < rows else "")


def _variety(fact: dict[str, Any], rows: int) -> str:
    if "distinct" not in fact:
        return "varied"
    if rows <= _COUNTED_ROWS:
        return f"{fact['distinct']} distinct"
    # The estimate may be a third off, and just under the number of rows it would read as duplicates.
    if fact["distinct"] > fact["filled"] / 2:
        return "many distinct (not counted)"
    return f"roughly {float(format(fact['distinct'], '.1g')):.0f} distinct"


def _example(leaf: Leaf, value: Any) -> str:
    return "" if value is None or leaf.note.free_text or cell(value).startswith("http") else f", e.g. {_clipped(value)}"


def _clipped(value: Any) -> str:
    return clip(cell(value), _EXAMPLE_CHARS)


@dataclass(frozen=True)
class ModelTableView:
    summary: str
    """The table's name and size."""
    heading: list[str]
    """What the lines below are, and what is missing or stale in them."""
    body: list[str]

    @property
    def text(self) -> str:
        return "\n".join([*self.heading, *self.body])


def view_for_model(table: Table, whole: bool = False, *, on_screen: bool = False) -> ModelTableView:
    """Every row of a short table or a profile of a long one; `whole` asks for every row and column.

    A query's rows are what the model asked for. Those of a raw read, or of a table `on_screen`, it seldom needs.
    """
    table.require_rows()
    leaves, summary = leaves_of(table), _summary_line(table)
    if not table.rows:
        columns = ", ".join(f"{leaf.label} {leaf.kind}" for leaf in leaves)
        return ModelTableView(summary, [f"{summary}.", *_caveats(table)], [f"Columns: {one_line(columns)}"])
    room = settings().model_context * _CHARS_A_TOKEN * 3 // 4
    why, first = "Profile of all of them", []
    if whole or table.rows <= EVERY_ROW_UP_TO:
        why = f"They exceed the {room} characters that the context has room for; query fewer rows or columns. Profile"
        is_small = table.rough_bytes is not None and table.rough_bytes <= _SURELY_SMALL_BYTES
        if table.rows <= room and (is_small or text_size(table) <= _LOADED_CHARS):
            lines, shown = listing(table, leaves, kept=table.columns if whole else table.chosen)
            size = sum(map(len, lines))
            is_asked_for = whole or not (on_screen or table.call)
            if not is_asked_for and table.rows > _UNASKED_ROWS and size > _UNASKED_CHARS:
                why = "sql gives any of them. Profile of all of them"
                if on_screen and sum(map(len, head := lines[: _FIRST_ROWS - table.rows])) <= room:
                    first = [f"ONLY the first {_FIRST_ROWS} rows:", *head]
            elif size <= room:
                heading = [f"{summary}, all below.", *_caveats(table)]
                return ModelTableView(summary, heading, [*_legend(leaves, shown), *lines])
    heading = [f"{summary}, not listed. {why}:", *_caveats(table)]
    return ModelTableView(summary, heading, [*_legend(leaves, leaves), *profile(table, leaves), *first])


def unread_view(table: Table) -> ModelTableView:
    """Its columns and whatever is wrong with it, for a model that only stores or shows it."""
    leaves, summary = leaves_of(table), _summary_line(table)
    body = [*_legend(leaves, []), f"Columns: {grouped(leaves)}"]
    return ModelTableView(summary, [f"{summary}, not listed.", *_caveats(table)], body)


def _summary_line(table: Table) -> str:
    return f"Table {table.name}: {_rows(table)}"


def _rows(table: Table) -> str:
    return "1 row" if table.rows == 1 else f"{table.rows} rows"


def _caveats(table: Table) -> list[str]:
    books, rest = split_whole_books(table.sources)
    lines, alike = [_books_line(books)] if books else [], dict[str, dict[str, None]]()
    for source in rest:
        note = source.note_en or source.note
        if source.outdated:
            lines.append(f"OUTDATED: a write has changed the shop since {source.path} was read. Read the API again.")
        if not source.complete:
            lines.append(f"PARTIAL: {_source_name(source)} was not read in full ({source.rows} rows). {note}".strip())
        elif note:
            alike.setdefault(note, {})[_source_name(source)] = None
    is_named = table.sql or len(table.sources) > 1
    lines += [f"From {', '.join(names)}: {note}" if is_named else note for note, names in alike.items()]
    age = now() - table.read_at
    if table.sources and age >= timedelta(minutes=10 if table.sql else 1):
        minutes = int(age.total_seconds() // 60)
        told = f"{minutes} min" if minutes < 120 else f"{minutes // 60} h" if age.days < 2 else f"{age.days} days"
        lines.append(f"The data was read {told} ago.")
    return [mask_text(one_line(line)) for line in dict.fromkeys([*lines, *table.notes])]


def _books_line(books: WholeBooks) -> str:
    by_span: dict[str, list[str]] = {}
    for path, days in books.days.items():
        by_span.setdefault(days_in_words(days).en, []).append(path.removeprefix("books."))
    spans = "; ".join(f"{', '.join(names)} {span}".rstrip() for span, names in by_span.items())
    others = " Other days are not in this result." if any(by_span) else ""
    return f"From the books, whole, as of {books.as_of:%Y-%m-%d %H:%M}: {spans}.{others}"


def _source_name(source: Source) -> str:
    """Several sources and cabinets fill one table of the books."""
    which = ", ".join(filter(None, (source.title, source.cabinet))) if source.path.startswith("books.") else ""
    return f"{source.path} ({which})" if which else source.path


def _legend(leaves: list[Leaf], shown: list[Leaf]) -> list[str]:
    notes_by_name: dict[str, set[str]] = {}
    for leaf in leaves:
        notes_by_name.setdefault(leaf.name, set()).add(leaf.note.text)
    by_text: dict[str, list[Leaf]] = {}
    for leaf in leaves:
        is_amount = leaf.note.money or leaf.note.withheld
        if leaf.note.text and (leaf in shown or is_amount or leaf.note.json_text):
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
