"""Each recipe's time beyond the API's own, on a large shop: `python -m benchmarks.recipes [RECIPE...]`.

A recipe runs from its start to its last table, file or offered pack, three times:

first: in a shop with nothing cached, under the rate limits on a fast clock, which leaves less waiting to work in.
again: straight after, with what the cache keeps.
no limits: with nothing cached and nothing to wait for, which no real cabinet allows.

The API's own time is that in which a rate limit holds a request back, or a report is awaited. Other time with
a request under way counts too, but only as much of it as the simulator spent on the CPU.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from unittest import mock

from app.demo.mpstats.simulator import MpstatsSimulator
from app.demo.wildberries.world.shop import World
from app.gateway import exchange
from app.gateway.rate_limits import Bucket, Slot
from app.packs.consent.approval import approve
from app.packs.consent.offers import open_pack, present, reject
from app.recipes.engine import run_recipe
from app.store.models.base import new_id
from app.store.scope import Scope
from app.store.shops import save_connection
from app.tables.costs import Cost, save_costs
from app.tables.storage.rows import iter_rows
from benchmarks.harness import (
    argument_parser,
    cpu_seconds,
    machine,
    new_shop,
    print_table,
    simulator_cpu_seconds,
    simulator_process,
    temporary_home,
)

RECIPES = ("sales_change", "profit", "charges", "unit_economics", "reprice", "promotions", "ads", "supply_plan", "abc",
           "dead_stock", "card_audit", "all_reviews", "complaints", "niche", "price_change", "morning_digest",
           "alerts", "fbs_supplies", "fbs_picking", "fbs_marking", "fbs_handover")  # fmt: skip
Span = tuple[float, float]


@dataclass
class Timing:
    api_s: float = 0
    beyond_s: float = 0
    cpu_s: float = 0


@contextmanager
def timed() -> Iterator[Timing]:
    waits, requests, timing = list[Span](), list[Span](), Timing()
    real_sleep, real_send, real_take = asyncio.sleep, exchange.send, Bucket.take
    last_taken: dict[str, float] = {}

    async def sleep(seconds: float) -> None:
        began = time.perf_counter()
        try:
            await real_sleep(seconds)
        finally:
            # Waking late is our own doing.
            waits.append((began, min(began + seconds, time.perf_counter())))

    async def take(bucket: Bucket, on_wait: Callable[[float], None], **how: bool) -> Slot:
        def waiting(seconds: float) -> None:
            # However quick we had been since the last call, the limit would not have let this one go.
            waits.append((last_taken.get(bucket.key, now := time.perf_counter()), now))
            on_wait(seconds)

        slot = await real_take(bucket, waiting, **how)
        last_taken[bucket.key] = time.perf_counter()
        return slot

    async def send(*arguments: Any) -> Any:
        sent = time.perf_counter()
        try:
            return await real_send(*arguments)
        finally:
            requests.append((sent, time.perf_counter()))

    with (
        mock.patch("asyncio.sleep", sleep),
        mock.patch.object(Bucket, "take", take),
        mock.patch.object(exchange, "send", send),
    ):
        served, worked, started = simulator_cpu_seconds(), cpu_seconds(), time.perf_counter()
        yield timing
        elapsed = time.perf_counter() - started
    answering = min(covered(waits + requests) - covered(waits), simulator_cpu_seconds() - served)
    timing.api_s = covered(waits) + answering
    timing.beyond_s, timing.cpu_s = elapsed - timing.api_s, cpu_seconds() - worked


def covered(spans: list[Span]) -> float:
    """How long at least one of them lasted."""
    total = reached = 0.0
    for start, end in sorted(spans):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total


@dataclass
class Bench:
    url: str
    token: str
    mpstats: MpstatsSimulator
    costs: list[Cost]
    days: int
    speed: float
    marking_codes: str = ""

    def row(self, name: str) -> list[object]:
        paced, unpaced = self.shop(self.speed), self.shop(math.inf)
        first, again, no_limits = (asyncio.run(self.run(scope, name)) for scope in (paced, paced, unpaced))
        # Each FBS step needs the one before it carried out.
        if name.startswith("fbs_") and (pack := open_pack(unpaced)):
            asyncio.run(approve(unpaced, pack.hash))
        rows = sum(source.rows for source in unpaced.sources)
        return [f"`{name}`", rows, first.api_s, first.beyond_s, again.beyond_s, no_limits.beyond_s, no_limits.cpu_s]

    def shop(self, speed: float) -> Scope:
        scope = new_shop(new_id(), self.url, self.token, speed)
        save_connection(scope.shop, "mpstats", self.mpstats.token, self.mpstats.url, speed)
        save_costs(scope.shop, self.costs)
        return scope

    async def run(self, scope: Scope, name: str) -> Timing:
        if open_pack(scope):
            reject(scope)
        with timed() as timing:
            outcome = await run_recipe(scope, name, self.params(name))
            await present(scope)
        assert not outcome.failures, outcome.failures
        if picking := outcome.tables.get("picking"):
            orders = (row["orderId"] for row in iter_rows(picking) if row["marking"])
            self.marking_codes = " ".join(f"{order} 010460000000000021{order:013}" for order in orders)
        return timing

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
    parser.add_argument("--products", type=int, default=10_000)
    parser.add_argument("--days", type=int, default=260, help="260 days of 10,000 products are a million report rows")
    parser.add_argument("--speed", type=float, default=20, help="how many times faster the rate limits' clock runs")
    parser.add_argument("recipes", nargs="*", default=RECIPES)
    asked = parser.parse_args()
    options = ("--speed", "inf", "--seed", asked.seed, "--products", asked.products, "--days", asked.days)
    products = World(asked.seed, asked.products, asked.days, 1).products.values()
    costs = [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in products]
    with temporary_home(), simulator_process(*options) as (url, token), MpstatsSimulator().running() as mpstats:
        head = ["Recipe", "Rows read", "API, s", "First, s", "Again, s", "No limits, s", "No limits, CPU s"]
        print_table(head, map(Bench(url, token, mpstats, costs, asked.days, asked.speed).row, asked.recipes))
    print(f"\nFirst, again and no limits are beyond the API's own time; {machine()}.")


if __name__ == "__main__":
    main()
