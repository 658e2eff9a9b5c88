"""Our own time and memory for the preview of a pack that reprices every product from one query.

The simulator runs in a process of its own with no rate limits, so this process's CPU time is ours alone.
"""

import asyncio
from dataclasses import astuple
from datetime import timedelta

from sqlalchemy import update

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.clock import now
from app.gateway.reads import read
from app.packs.consent.offers import present, reject
from app.packs.draft.queue import queue_write
from app.store.database import transaction
from app.store.models import KnownName
from app.tables.sql.query import run_sql
from benchmarks.harness import Cost, argument_parser, measured, new_shop, print_table, simulator_process, temporary_home

ROWS_SQL = "SELECT nmID, max(size.price) + 50 AS price FROM (SELECT nmID, unnest(sizes) AS size FROM prices) GROUP BY 1"


async def measure(url, token):
    scope, catalog, rows = new_shop("Large", url, token), load_catalog("wildberries"), []
    await read(scope, match_call(catalog, "GET", "/api/v2/list/goods/filter"), "prices")
    await run_sql(scope, ROWS_SQL)
    for case in ("The shop's first, which reads every card for names", "A later day's first", "Any other"):
        with measured() as cost:
            told = await queue_write(scope, match_call(catalog, "POST", "/api/v2/upload/task"), ROWS_SQL)
            view = await present(scope)
        rows.append([case, view.lines, *astuple(cost), len(told)])
        reject(scope)
        if len(rows) == 1:
            with transaction() as db:
                db.execute(update(KnownName).values(at=now() - timedelta(days=2)))
    print_table(["Case", "Lines", *Cost.HEAD, "Characters to the model"], rows)


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, default=10_000)
    options = ("--products", parser.parse_args().products, "--days", 14, "--speed", "inf")
    with temporary_home(), simulator_process(*options) as (url, token):
        asyncio.run(measure(url, token))


if __name__ == "__main__":
    main()
