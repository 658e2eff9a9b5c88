"""How close a full read comes to the documented rate limits, and what a million finance rows cost.

    uv run python benchmarks/pace.py [--only pace|bulk] [--rows N]

The simulator runs as a process of its own, on loopback, with a fast clock.
"""

import argparse
import asyncio
import json
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import psutil

from app.catalog.catalog import load_catalog
from app.catalog.method import Call
from app.core.clock import today
from app.core.settings import settings
from app.gateway import exchange
from app.gateway.pace import limit_of
from app.gateway.plan import plan_of
from app.gateway.reads import read
from app.gateway.transport import Reply, send
from app.store.chats import open_chat, scope_for
from app.store.database import disconnect
from app.store.people import local_owner
from app.store.scope import Scope
from app.store.shops import save_connection, save_shop

METHODS = load_catalog().methods
START, END = ((today() - timedelta(days=days)).isoformat() for days in (28, 1))
FUNNEL = Call(
    METHODS["POST /api/analytics/v3/sales-funnel/products"], body={"selectedPeriod": {"start": START, "end": END}}
)
FINANCE = Call(METHODS["POST /api/finance/v1/sales-reports/detailed"], body={"dateFrom": START, "dateTo": END})

# The call, its rows, and a clock speed at which the limit still binds rather than the machine.
PACED = [
    (Call(METHODS["POST /content/v2/get/cards/list"]), 10_000, 4),
    (Call(METHODS["GET /api/v2/list/goods/filter"]), 50_000, 2),
    (FUNNEL, 10_000, 10),
]

statuses: list[int] = []


async def counted_send(*arguments) -> Reply:
    reply = await send(*arguments)
    statuses.append(reply.status)
    return reply


@contextmanager
def shop_serving(call: Call, rows: int, speed: float) -> Iterator[Scope]:
    options = ["--products", "20", "--days", "60", "--speed", str(speed), "--rows", call.method.key, str(rows)]
    with subprocess.Popen([sys.executable, "-m", "app.demo.wildberries", *options], stdout=subprocess.PIPE) as process:
        try:
            started, owner = json.loads(process.stdout.readline()), local_owner()
            shop = save_shop(owner.account_id, call.method.key)
            save_connection(shop, "wildberries", started["token"], started["url"], speed)
            scope = scope_for(owner, open_chat(owner, shop.name, shop.name), "cli")
            # Has the simulator build its shop, and loads our own libraries, before the clock starts.
            asyncio.run(read(scope, Call(METHODS["GET /api/v3/warehouses"])))
            statuses.clear()
            yield scope
        finally:
            process.terminate()


def measure_pace() -> None:
    print("| Read | Rows | Requests | 429s | Limits allow, s | Took, s | Ratio |\n|---|--:|--:|--:|--:|--:|--:|")
    for call, rows, speed in PACED:
        limit = limit_of(call.method, "personal")
        # A full last page cannot be known to be the last without one more request.
        fewest = rows // plan_of(call.method).paging.max + 1
        allowed = (fewest - limit.burst) * limit.interval_s / speed
        with shop_serving(call, rows, speed) as scope:
            started = time.perf_counter()
            table = asyncio.run(read(scope, call))
            took = time.perf_counter() - started
        assert (table.rows, table.complete) == (rows, True), table.sources
        print(
            f"| {call.method.title.en}, clock ×{speed} | {rows:,} | {len(statuses)} | {statuses.count(429)} "
            f"| {allowed:.1f} | {took:.1f} | {took / allowed:.2f} |"
        )


def measure_bulk(rows: int) -> None:
    me, peak, done = psutil.Process(), 0, threading.Event()

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            peak = max(peak, me.memory_info().rss)

    with shop_serving(FINANCE, rows, math.inf) as scope:
        threading.Thread(target=watch, daemon=True).start()
        started, cpu = time.perf_counter(), time.process_time()
        table = asyncio.run(read(scope, FINANCE))
        took, cpu = time.perf_counter() - started, time.process_time() - cpu
        done.set()
        started = time.perf_counter()
        asyncio.run(read(scope, FINANCE))
        again = time.perf_counter() - started
    assert (table.rows, table.complete) == (rows, True), table.sources
    print(
        f"{rows:,} finance rows of {len(table.columns)} columns: {took:.1f} s with the simulator's time, "
        f"{cpu:.1f} s of our CPU, {peak / 2**20:.0f} MB at the peak; {again:.2f} s from the cache."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=["pace", "bulk"])
    parser.add_argument("--rows", type=int, default=1_000_000)
    asked = parser.parse_args()
    exchange.send = counted_send
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIKAZCHIK_HOME"] = home
        os.environ.pop("PRIKAZCHIK_DATABASE_URL", None)
        # Loading the index has already read the settings, with the user's own data folder in them.
        settings.cache_clear()
        if asked.only != "bulk":
            measure_pace()
        if asked.only != "pace":
            measure_bulk(asked.rows)
        disconnect()


if __name__ == "__main__":
    main()
