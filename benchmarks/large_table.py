"""Load a million rows of a finance report into a table, then query and page it.

The rows are made here from the report's schema, so the figures leave out the network.
"""

import asyncio
import random
from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

from pydantic_core import to_json

from app.catalog.catalog import load_catalog
from app.catalog.fields import FieldNote, field_notes
from app.tables.render.model_view import for_model
from app.tables.render.owner_view import read_page
from app.tables.sql.query import run_sql
from app.tables.storage.writer import TableWriter
from benchmarks.harness import Cost, argument_parser, machine, measured, new_shop, print_table, temporary_home

REPORT = "POST /api/finance/v1/sales-reports/detailed"
PAGE_ROWS = 20_000
QUERY = "SELECT title, sum(forPay) FROM report GROUP BY 1 ORDER BY 2 DESC LIMIT 10"


def invent(chance: random.Random, name: str, kind: str, note: FieldNote) -> Any:
    if kind != "string":
        whole = chance.randrange(10**11 if name.endswith("Id") else 3)
        return {"integer": whole, "boolean": False}.get(kind, chance.randrange(30) / 2)
    if note.money:
        return f"{chance.uniform(0, 3000):.2f}" if chance.random() < 0.5 else "0"
    if name.endswith("Dt"):
        return f"2026-03-{chance.randint(1, 28):02}T{chance.randrange(24):02}:{chance.randrange(60):02}:00Z"
    if name in ("srid", "orderUid", "sku"):
        return f"{chance.getrandbits(100):x}"
    return f"Платье летнее {chance.randrange(10_000)}" if name == "title" else chance.choice(["Продажа", "", ""])


def measure(rows: int) -> Iterator[tuple[str, Cost]]:
    scope, method, chance = new_shop("benchmark"), load_catalog("wildberries").methods[REPORT], random.Random(1)
    schema, notes = method.answer_schema["items"], field_notes(method)
    fields = [(name, each["type"], notes.get(name, FieldNote())) for name, each in schema["properties"].items()]
    page = [to_json({field[0]: invent(chance, *field) for field in fields}) for _ in range(PAGE_ROWS)]
    with measured() as cost, TableWriter(scope, "report", notes, schema=schema) as writer:
        for start in range(0, rows, PAGE_ROWS):
            writer.add_json(page[: rows - start])
        table = writer.finish()
    yield f"Load {rows:,} rows of {len(fields)} fields", cost
    for step, work in {
        "Group and sum, first query": lambda: asyncio.run(run_sql(scope, QUERY)),
        "Group and sum, next query": lambda: asyncio.run(run_sql(scope, QUERY)),
        "Profile for the model": lambda: for_model(table),
        "A sorted page from the middle": lambda: read_page(table, rows // 2, sort="forPay"),
        "Search in every column": lambda: read_page(table, search="летнее 77"),
    }.items():
        with measured() as cost:
            work()
        yield step, cost


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    with temporary_home():
        print_table(["Step", *Cost.HEAD], ([step, *astuple(cost)] for step, cost in measure(rows)))
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
