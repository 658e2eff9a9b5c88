"""A description of all the rows of a table that is too long to print."""

import re
from typing import Any

from app.core.language import clip
from app.tables.cells import cell, one_line
from app.tables.engine import cursor
from app.tables.leaves import Leaf
from app.tables.listing import constants, grouped
from app.tables.table import Table

_NOT_SUMMED = re.compile(r"%|percent|prc|rating|valuation|type|status|code", re.IGNORECASE)
_FEW_VALUES = 12
# An exact count holds every value of every field in memory.
_COUNTED_ROWS = 20_000
_EXAMPLE_CHARS = 40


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
