"""How close a full read comes to the documented rate limits, and what a million finance rows cost.

The simulator runs on loopback with a fast clock: Wildberries' as a process of its own, the others in this one.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from datetime import timedelta

from app.catalog.catalog import Call, load_catalog, shipped_catalog
from app.core.clock import today
from app.demo.yandex_market.world import BUSINESS
from app.gateway import transport
from app.gateway.rate_limits import limit_of
from app.gateway.read_plan import plan_of
from app.gateway.reads import read
from app.gateway.transport import Reply, send
from app.store.scope import Scope
from benchmarks.harness import (
    NO_LIMITS,
    SIMULATORS,
    Cost,
    argument_parser,
    measured,
    new_shop,
    print_table,
    shop_on,
    simulator_process,
    temporary_home,
)

METHODS = shipped_catalog("wildberries").methods
START, END = ((today() - timedelta(days=days)).isoformat() for days in (28, 1))
FUNNEL = Call(
    METHODS["POST /api/analytics/v3/sales-funnel/products"], body={"selectedPeriod": {"start": START, "end": END}}
)
FINANCE = Call(METHODS["POST /api/finance/v1/sales-reports/detailed"], body={"dateFrom": START, "dateTo": END})

OZON, YANDEX = load_catalog("ozon").methods, load_catalog("yandex-market").methods
ANALYTICS = {"date_from": START, "date_to": END, "dimension": ["sku"], "metrics": ["revenue"]}

# The call, its rows, and a clock speed at which the limit still binds rather than the machine.
PACED = [
    (Call(METHODS["POST /content/v2/get/cards/list"]), 10_000, 4),
    (Call(METHODS["GET /api/v2/list/goods/filter"]), 50_000, 2),
    (FUNNEL, 10_000, 10),
    (Call(OZON["POST /v1/analytics/data"], body=ANALYTICS), 10_000, 30),
    (Call(OZON["POST /v2/review/list"], body={}), 6_050, 0.05),
    (Call(YANDEX["POST /v2/businesses/{businessId}/offer-mappings"], {"businessId": BUSINESS}, body={}), 13_050, 0.5),
]

statuses: list[int] = []


async def counted_send(*arguments) -> Reply:
    reply = await send(*arguments)
    statuses.append(reply.status)
    return reply


@contextmanager
def shop_serving(call: Call, rows: int, speed: float) -> Iterator[Scope]:
    if (marketplace := call.method.service) != "wildberries":
        with SIMULATORS[marketplace](products=20, days=45, speed=speed).running() as sim:
            sim.set_rows(call.method.key, rows)
            scope = shop_on(call.method.key, marketplace, sim)
            statuses.clear()
            yield scope
        return
    options = ("--products", 20, "--days", 60, "--speed", speed, "--rows", call.method.key, rows)
    with simulator_process(*options) as (url, token):
        scope = new_shop(call.method.key, url, token, speed)
        # Has the simulator build its shop, and loads our own libraries, before the clock starts.
        asyncio.run(read(scope, Call(METHODS["GET /api/v3/warehouses"])))
        statuses.clear()
        yield scope


def timed_read(scope: Scope, call: Call, rows: int) -> Cost:
    with measured() as cost:
        table = asyncio.run(read(scope, call))
    assert (table.rows, table.complete) == (rows, True), table.sources
    return cost


def measure_pace(call: Call, rows: int, speed: float) -> list[object]:
    limit = limit_of(call.method, "personal")
    # A full last page cannot be known to be the last without one more request.
    fewest = rows // plan_of(call.method).paging.max + 1
    allowed = (fewest - limit.burst) * limit.interval_s / speed
    with shop_serving(call, rows, speed) as scope:
        took = timed_read(scope, call, rows).seconds
    title = f"{call.method.title.en}, clock ×{speed}"
    return [title, rows, len(statuses), statuses.count(429), allowed, took, took / allowed]


def measure_bulk(rows: int) -> Iterator[list[object]]:
    with shop_serving(FINANCE, rows, NO_LIMITS) as scope:
        for source in ("Over HTTP, the simulator's time included", "From the cache"):
            yield [source, *astuple(timed_read(scope, FINANCE, rows))]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--marketplace", choices=SIMULATORS, default="wildberries")
    parser.add_argument("--only", choices=["pace", "bulk"])
    parser.add_argument("--rows", type=int, default=1_000_000)
    asked = parser.parse_args()
    transport.send = counted_send
    with temporary_home():
        if asked.only != "bulk":
            head = ["Read", "Rows", "Requests", "429s", "Limits allow, s", "Took, s", "Ratio"]
            print_table(head, (measure_pace(*each) for each in PACED if each[0].method.service == asked.marketplace))
        if asked.only != "pace" and asked.marketplace == "wildberries":
            print_table([f"{asked.rows:,} finance rows", *Cost.HEAD], measure_bulk(asked.rows))


if __name__ == "__main__":
    main()
