"""CPU time of each recipe on a large shop: `python -m benchmarks.recipes [--products N] [--days N] [RECIPE...]`.

Each recipe runs twice, and CPU time is that of this process and its SQL workers.

all: the first run. It has the recipe's own work, and also receiving, parsing and storing every row that is not cached,
  and loading any library on its first use.
own: the second run, which is handed the first's tables in place of its reads. It has the SQL, sentences, charts, files
  and the pack, with the pack's own reads of present values. Its wall time has the simulator's answers to those too.
Neither has: the simulator's CPU, waits for rate limits and reports, a model, or sending an approved pack.
"""

import asyncio
import math
import time
from decimal import Decimal
from typing import Any
from unittest import mock

from app.catalog.method import Call
from app.demo.wildberries.world.shop import World
from app.gateway.reads import read
from app.packs.approval import approve
from app.packs.offers import open_pack, present, reject
from app.recipes.engine import run_recipe
from app.store.scope import Scope
from app.tables.costs import Cost, save_costs
from app.tables.registry import find_table, share_table
from app.tables.rows import iter_rows
from app.tables.table import Table
from benchmarks.harness import argument_parser, cpu_seconds, new_shop, simulator_process, temporary_home

RECIPES = ("sales_change", "profit", "charges", "unit_economics", "reprice", "promotions", "ads", "supply_plan", "abc",
           "dead_stock", "card_audit", "fbs_supplies", "fbs_picking", "fbs_marking", "fbs_handover")  # fmt: skip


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


def params_for(scope: Scope, name: str, days: int) -> dict[str, Any]:
    match name:
        case "profit":
            return {"since": f"today-{days}", "storage": False}
        case "charges":
            return {"since": f"today-{days}"}
        case "ads" | "promotions":
            return {"propose": True}
        case "fbs_marking":
            orders = (row["orderId"] for row in iter_rows(find_table(scope, "picking")) if row["marking"])
            return {"codes": " ".join(f"{order} 010460000000000021{order:013}" for order in orders)}
    return {}


async def measure(scope: Scope, names: list[str], days: int) -> None:
    print(f"{'recipe':16}{'rows read':>10}{'all, CPU s':>14}{'own, CPU s':>14}{'own, wall s':>15}")
    memory = replay_reads()
    for name in names:
        spent, params = [], params_for(scope, name, days)
        memory.clear()
        for _ in range(2):
            if open_pack(scope):
                reject(scope)
            worked, started = cpu_seconds(), time.perf_counter()
            outcome = await run_recipe(scope, name, params)
            await present(scope)
            spent.append(cpu_seconds() - worked)
            wall = time.perf_counter() - started
        rows = sum(table.rows for table in memory.values())
        gaps = "; ".join(gap.note_en for gap in outcome.gaps)
        print(f"{name:16}{rows:10}{spent[0]:14.2f}{spent[1]:14.2f}{wall:15.2f}  {gaps}", flush=True)
        # Each FBS step needs the one before it carried out.
        if name.startswith("fbs_") and (view := await present(scope)):
            await approve(scope, view.hash)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, default=10_000)
    parser.add_argument("--days", type=int, default=260, help="260 days of 10,000 products are a million report rows")
    parser.add_argument("recipes", nargs="*", default=RECIPES)
    asked = parser.parse_args()
    print(__doc__, flush=True)
    options = ("--speed", "inf", "--products", asked.products, "--days", asked.days)
    with temporary_home(), simulator_process(*options) as (url, token):
        scope = new_shop("benchmark", url, token, math.inf)
        products = World(1, asked.products, asked.days, 1).products.values()
        save_costs(scope.shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in products])
        asyncio.run(measure(scope, asked.recipes, asked.days))


if __name__ == "__main__":
    main()
