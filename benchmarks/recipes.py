"""Each recipe's wall time, on empty books and again: `python -m benchmarks.recipes [RECIPE...]`.

Each recipe gets a new shop, so its first run holds the sync of whatever it reads from the books. A run is timed from
its start to its last table, file or offered pack, with the simulator's work, no rate limits and nothing subtracted.
"""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from unittest import mock

from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.wildberries.world.shop import World
from app.gateway import transport
from app.packs.consent.approval import approve
from app.packs.consent.offers import present, reject
from app.recipes.engine import run_recipe
from app.recipes.run import RecipeResult, for_model
from app.store.models import new_id
from app.store.packs import open_pack
from app.store.scope import Scope
from app.store.shops import save_connection
from app.tables.costs import Cost, save_costs
from app.tables.storage.rows import iter_rows
from benchmarks.harness import (
    allow_plan,
    argument_parser,
    machine,
    new_shop,
    print_table,
    simulator_process,
    temporary_home,
)

RECIPES = ("sales_change", "profit", "pnl", "profit_change", "cash", "charges", "unit_economics", "plan", "reprice",
           "promotions", "ads", "supply_plan", "factory_order", "abc", "dead_stock", "card_audit", "all_reviews",
           "complaints", "niche", "price_change", "morning_digest", "alerts", "fbs_supplies", "fbs_picking",
           "fbs_marking", "fbs_handover")  # fmt: skip


@dataclass
class Bench:
    open_shop: Callable[[], Scope]
    days: int
    marking_codes: str = ""

    def row(self, name: str) -> list[object]:
        scope, figures = self.open_shop(), []
        for _ in ("first", "repeat"):
            if open_pack(scope):
                reject(scope)
            with mock.patch.object(transport, "send", wraps=transport.send) as send:
                started = time.perf_counter()
                result = asyncio.run(self.run(scope, name))
                figures += [time.perf_counter() - started, send.call_count]
        # Each FBS step needs the one before it carried out.
        if name.startswith("fbs_") and (pack := open_pack(scope)):
            asyncio.run(approve(scope, pack.hash))
        return [f"`{name}`", *figures, len(for_model(name, result))]

    async def run(self, scope: Scope, name: str) -> RecipeResult:
        result = await run_recipe(scope, name, self.params(name))
        await present(scope)
        assert not result.failures, result.failures
        if picking := result.tables.get("picking"):
            orders = (row["orderId"] for row in iter_rows(picking) if row["marking"])
            self.marking_codes = " ".join(f"{order} 010460000000000021{order:013}" for order in orders)
        return result

    def params(self, name: str) -> dict[str, Any]:
        return {
            "profit": {"since": f"today-{self.days}", "until": "monday-1", "storage": False},
            "charges": {"since": f"today-{self.days}", "until": "monday-1"},
            "price_change": {"percent": 5},
            "ads": {"propose": True},
            "promotions": {"propose": True},
            "fbs_marking": {"codes": self.marking_codes},
        }.get(name, {})


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--products", type=int, default=1000)
    parser.add_argument("--days", type=int, default=70)
    parser.add_argument("recipes", nargs="*", default=RECIPES)
    asked = parser.parse_args()
    options = ("--speed", "inf", "--seed", asked.seed, "--products", asked.products, "--days", asked.days)
    products = World(asked.seed, asked.products, asked.days, 1).products.values()
    costs = [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in products]
    with temporary_home(), simulator_process(*options) as (url, token), MpstatsSimulator().running() as mpstats:

        def open_shop() -> Scope:
            scope = new_shop(new_id(), url, token, math.inf)
            save_connection(scope.shop, "mpstats", mpstats.token, mpstats.url, math.inf)
            save_costs(scope.shop, costs)
            allow_plan(scope.shop)
            return scope

        bench = Bench(open_shop, asked.days)
        # This goes unreported: it loads our libraries, and has the simulator make its shop.
        bench.row("abc")
        head = ["Recipe", "First run, s", "Its requests", "Repeat, s", "Its requests", "Characters for the model"]
        print_table(head, map(bench.row, asked.recipes))
    print(f"\nSeed {asked.seed}, {asked.products:,} products, {asked.days} days; {machine()}.")


if __name__ == "__main__":
    main()
