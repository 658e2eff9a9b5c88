"""Our own time and memory for the preview of a pack that reprices every product from one query.

    python -m benchmarks.pack_preview [--products 10000]

The simulator runs in a process of its own with no rate limits, so this process's CPU time is ours alone.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import threading
import time

import psutil

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.collector import collect_less_often
from app.core.settings import settings
from app.gateway.reads import read
from app.packs.offers import present, reject
from app.packs.queue import queue_write
from app.store import database
from app.store.chats import open_chat, scope_for
from app.store.people import local_owner
from app.store.shops import save_connection, save_shop
from app.tables.sql import run_sql

ROWS_SQL = "SELECT nmID, max(size.price) + 50 AS price FROM (SELECT nmID, unnest(sizes) AS size FROM prices) GROUP BY 1"


class PeakMemory(threading.Thread):
    def __init__(self):
        super().__init__(daemon=True)
        self.peak = 0

    def run(self):
        process = psutil.Process()
        while True:
            self.peak = max(self.peak, process.memory_info().rss)
            time.sleep(0.02)


async def measure(url, token):
    owner, catalog, memory = local_owner(), load_catalog(), PeakMemory()
    save_connection(save_shop(owner.account_id, "Large"), "wildberries", token, url, 1e9)
    scope = scope_for(owner, open_chat(owner, "main"), "cli")
    await read(scope, match_call(catalog, "GET", "/api/v2/list/goods/filter"), "prices")
    await run_sql(scope, ROWS_SQL)
    memory.start()
    for case in ("names read from every card", "names remembered"):
        cpu, wall = time.process_time(), time.monotonic()
        told = await queue_write(scope, match_call(catalog, "POST", "/api/v2/upload/task"), ROWS_SQL)
        view = await present(scope)
        figures = {
            "case": case,
            "lines": view.lines,
            "own_cpu_s": round(time.process_time() - cpu, 2),
            "wall_with_simulator_s": round(time.monotonic() - wall, 2),
            "peak_mb": round(memory.peak / 1e6),
            "chars_to_model": len(told),
        }
        print(json.dumps(figures))
        reject(scope)


def main():
    collect_less_often()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=10_000)
    size = ["--products", str(parser.parse_args().products), "--days", "14", "--speed", "inf", "--port", "0"]
    command = [sys.executable, "-m", "app.demo.wildberries", *size]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(command, stdout=subprocess.PIPE) as simulator:
        os.environ["PRIKAZCHIK_HOME"] = home
        os.environ.pop("PRIKAZCHIK_DATABASE_URL", None)
        settings.cache_clear()
        try:
            served = json.loads(simulator.stdout.readline())
            asyncio.run(measure(served["url"], served["token"]))
        finally:
            simulator.terminate()
            database.disconnect()


if __name__ == "__main__":
    main()
