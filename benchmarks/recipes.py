"""CPU time of each recipe on a large shop: `python -m benchmarks.recipes [--products N] [--days N] [RECIPE...]`.

The simulator runs in a process of its own and is not counted; this process and its SQL workers are. Each recipe runs
twice. The first run also receives and stores the rows. The second is handed the first's tables in place of every read,
which leaves the recipe's own work: SQL, sentences, charts and the pack.
"""

import argparse
import asyncio
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from decimal import Decimal
from typing import Any
from unittest import mock

import psutil

from app.catalog.method import Call
from app.demo.wildberries.world.shop import World
from app.gateway.reads import read
from app.packs.offers import open_pack, present, reject
from app.recipes.engine import run_recipe
from app.store.chats import open_chat, scope_for
from app.store.database import disconnect
from app.store.people import local_owner
from app.store.scope import Scope
from app.store.shops import save_connection, save_shop
from app.tables.costs import Cost, save_costs
from app.tables.registry import share_table
from app.tables.table import Table

RECIPES = ("sales_change", "profit", "charges", "unit_economics", "reprice", "promotions", "ads", "supply_plan", "abc",
           "dead_stock", "card_audit", "fbs_supplies")  # fmt: skip


def cpu_seconds(simulator_pid: int) -> float:
    me = psutil.Process()
    workers = (child for child in me.children() if child.pid != simulator_pid)
    return sum(me.cpu_times()[:4]) + sum(sum(worker.cpu_times()[:2]) for worker in workers)


def replay_reads() -> dict[str, Table]:
    """Makes recipes reuse each read's table, fresh ones too, until the returned memory is cleared."""
    memory: dict[str, Table] = {}

    async def remembered(scope: Scope, call: Call, name: str | None, *options: Any) -> Table:
        key = repr((str(call), call.query, call.body))
        if key not in memory:
            memory[key] = await read(scope, call, None, *options)
        return share_table(scope, memory[key], name)

    mock.patch("app.recipes.requests.read", remembered).start()
    return memory


async def measure(scope: Scope, names: list[str], days: int, simulator_pid: int) -> None:
    whole_history = {"since": f"today-{days}"}
    params = {"profit": whole_history | {"storage": "false"}, "charges": whole_history}
    print(f"{'recipe':16}{'rows read':>10}{'all, CPU s':>14}{'own, CPU s':>14}{'own, wall s':>15}")
    memory = replay_reads()
    for name in names:
        spent = []
        memory.clear()
        for _ in range(2):
            worked, started = cpu_seconds(simulator_pid), time.perf_counter()
            outcome = await run_recipe(scope, name, params.get(name))
            await present(scope)
            spent.append(cpu_seconds(simulator_pid) - worked)
            wall = time.perf_counter() - started
            if open_pack(scope):
                reject(scope)
        rows = sum(table.rows for table in memory.values())
        gaps = "; ".join(gap.note_en for gap in outcome.gaps)
        print(f"{name:16}{rows:10}{spent[0]:14.2f}{spent[1]:14.2f}{wall:15.2f}  {gaps}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=10_000)
    parser.add_argument("--days", type=int, default=260, help="260 days of 10,000 products are a million report rows")
    parser.add_argument("recipes", nargs="*", default=RECIPES)
    asked = parser.parse_args()
    command = [sys.executable, "-m", "app.demo.wildberries", "--speed=inf"]
    command += [f"--products={asked.products}", f"--days={asked.days}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as simulator:
        try:
            assert simulator.stdout
            served = json.loads(simulator.stdout.readline())
            shop = save_shop(local_owner().account_id, "benchmark")
            save_connection(shop, "wildberries", served["token"], served["url"], math.inf)
            products = World(1, asked.products, asked.days, 1).products.values()
            save_costs(shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in products])
            scope = scope_for(local_owner(), open_chat(local_owner(), "benchmark"), "cli")
            asyncio.run(measure(scope, asked.recipes, asked.days, simulator.pid))
        finally:
            simulator.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIKAZCHIK_HOME"] = home
        os.environ.pop("PRIKAZCHIK_DATABASE_URL", None)
        main()
        disconnect()
