"""Load a finance report into a table, then query and page it: `python -m benchmarks.large_table [ROWS]`.

The rows are made here from the report's schema, so the figures leave out the network.
"""

import asyncio
import os
import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psutil
from pydantic_core import to_json

from app.catalog.catalog import load_catalog
from app.catalog.fields import FieldNote, field_notes
from app.store.chats import open_chat, scope_for
from app.store.database import disconnect
from app.store.people import local_owner
from app.tables.model_view import for_model
from app.tables.pages import read_page
from app.tables.sql import run_sql
from app.tables.writer import TableWriter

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


@contextmanager
def measured(label: str) -> Iterator[None]:
    done, peak = threading.Event(), 0

    def watch() -> None:
        nonlocal peak
        while not peak or not done.wait(0.05):
            peak = max(peak, psutil.Process().memory_info().rss)

    (watcher := threading.Thread(target=watch, daemon=True)).start()
    started, worked = time.perf_counter(), time.process_time()
    yield
    seconds, cpu = time.perf_counter() - started, time.process_time() - worked
    done.set()
    watcher.join()
    print(f"{label:32}{seconds:8.3f} s{cpu:8.2f} s of this process's CPU{peak / 1e6:8.0f} MB")


def main(rows: int) -> None:
    scope = scope_for(local_owner(), open_chat(local_owner(), "benchmark"), "cli")
    method, chance = load_catalog().methods[REPORT], random.Random(1)
    schema, notes = method.answer_schema["items"], field_notes(method)
    fields = [(name, each["type"], notes.get(name, FieldNote())) for name, each in schema["properties"].items()]
    page = [to_json({field[0]: invent(chance, *field) for field in fields}) for _ in range(PAGE_ROWS)]
    with measured(f"load {rows} x {len(fields)}"), TableWriter(scope, "report", notes, schema=schema) as writer:
        for start in range(0, rows, PAGE_ROWS):
            writer.add_json(page[: rows - start])
        table = writer.finish()
    for label in ("first query", "next query"):
        with measured(label):
            asyncio.run(run_sql(scope, QUERY))
    with measured("profile for the model"):
        for_model(table)
    with measured("sorted page"):
        read_page(table, rows // 2, sort="forPay")
    with measured("search in every column"):
        read_page(table, search="летнее 77")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIKAZCHIK_HOME"] = home
        os.environ.pop("PRIKAZCHIK_DATABASE_URL", None)
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
        disconnect()
