"""The main features timed through the web, Telegram, the terminal and MCP, on a small shop and a large one.

The time runs from the owner's words to the last thing they are shown. It holds the simulator's work and a scripted
model that answers at once, and no rate limit of Wildberries. The books are synced beforehand. A dashboard page is its
requests for a period that was not seen before; `dashboard` times the drawing.
"""

import asyncio
import math
import statistics
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from decimal import Decimal
from subprocess import CalledProcessError

from app.agent.toolbox import DEFERRED, TOOLS
from app.books.sync import sync_books
from app.channels.mcp.server import OFFERED_TOOLS
from app.demo.scripted_model import Asked, Reply, ScriptedModel, call
from app.demo.telegram.simulator import BotApi
from app.demo.wildberries.simulator import Simulator
from app.store.shops import MoneySettings, TaxChange, save_money_settings
from app.tables.costs import Cost, save_costs
from benchmarks.harness import allow_plan, argument_parser, machine, new_shop, print_table, temporary_home
from benchmarks.interfaces_clients import Client, Feature, serving

OFFER = "Делаю?"


def conclude(asked: Asked) -> Reply | str:
    """A tool that failed must fail the turn, or its time would pass for the feature's."""
    result = asked.results[-1]
    return Reply(status=400, error={"message": result}) if result.startswith('{"error"') else "Готово."


def by_tool(name: str, tool: str, *, shows: str = "", **arguments: object) -> Feature:
    loading = [call("search_tools", queries=[tool])] if TOOLS[tool] in DEFERRED else []
    in_mcp = any(offer.name == tool for offer in OFFERED_TOOLS)
    return Feature(name, name, [*loading, call(tool, **arguments), conclude], shows, in_mcp)


def reports() -> list[Feature]:
    by_day = "SELECT day, sum(units) AS units FROM books.orders GROUP BY day ORDER BY day"
    return [
        Feature("One-step turn", "Привет", ["Готово."], in_mcp=False),
        by_tool("A question to the books", "sql", query=by_day, show="Заказы", shows="Заказы"),
        by_tool("Chart", "chart", query=by_day, kind="line", title="Заказы"),
        by_tool("Profit by product", "recipe", recipe="profit", shows="Прибыль по товарам"),
        by_tool("P&L, with its workbook", "recipe", recipe="pnl", shows="Прибыли и убытки"),
        by_tool("The factory order", "recipe", recipe="factory_order"),
        Feature("Dashboard: home", pages=("overview", "attention", "plan"), in_mcp=False),
        Feature("Dashboard: products", pages=("products",), in_mcp=False),
        by_tool("The day's plan", "recipe", recipe="plan", shows=OFFER),
    ]


def changes(locked: int) -> list[Feature]:
    prices = {"method": "GET", "path": "/api/v2/list/goods/filter", "table": "prices"}
    upload = {"method": "POST", "path": "/api/v2/upload/task"}
    rows = f"SELECT nmID, discount + 1 AS discount FROM prices WHERE nmID != {locked}"
    return [
        by_tool("Read every price", "wb_api", **prices, fresh=True),
        by_tool("A pack for every product", "wb_api", **upload, rows_sql=rows, shows=OFFER),
        Feature("Its yes", "да", in_mcp=False),
    ]


async def open_shop(sim: Simulator) -> None:
    shop = new_shop("Shop", sim.url, sim.token()).shop
    save_costs(
        shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in sim.world.products.values()]
    )
    save_money_settings(shop, MoneySettings(tax=TaxChange(tax_regime="usn_income", tax_rate=6)))
    allow_plan(shop)
    await sync_books(shop)


async def time_feature(client: Client, feature: Feature, model: ScriptedModel) -> float:
    model.steps = list(feature.steps)
    await client.rest()
    started = time.perf_counter()
    try:
        await client.use(feature)
    except (AssertionError, CalledProcessError, TimeoutError) as error:
        print(f"FAILED: {feature.name}, {client.name}: {str(error)[:500]}", file=sys.stderr)
        return math.nan
    return time.perf_counter() - started


async def measure(products: int, seed: int, rounds: int, model: ScriptedModel) -> dict[str, dict[str, list[float]]]:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        sim = stack.enter_context(Simulator(seed, products, days=60, speed=math.inf).running())
        bot = stack.enter_context(BotApi().running())
        values = {"model": "scripted", "model_url": model.url, "telegram_url": bot.url, "telegram_token": bot.token}
        # A background sync would take its time from whichever feature came first.
        stack.enter_context(temporary_home(**values, archive="false"))
        await open_shop(sim)
        locked = next(each.nm_id for each in sim.world.products.values() if each.price_locked)
        clients = await stack.enter_async_context(serving(bot))
        # Every plan comes before any change, since the plan leaves alone a price that has just moved.
        for features in (reports(), changes(locked)):
            for number in range(rounds + 1):
                for client in (each for each in clients if number or each.warms_up):
                    await client.open_chat()
                    for feature in filter(client.offers, features):
                        took = await time_feature(client, feature, model)
                        times[feature.name][client.name] += [took] * bool(number)
    return times


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[120, 1200])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1)
    asked = parser.parse_args()
    with ScriptedModel(keep_requests=False).running() as model:
        shops = [asyncio.run(measure(products, asked.seed, asked.rounds, model)) for products in asked.products]
    names = list(dict.fromkeys(name for row in shops[0].values() for name in row))

    def cell(feature: str, name: str) -> str:
        taken = [shop[feature][name] for shop in shops]
        return " / ".join(f"{statistics.median(each):.2f}" for each in taken) if all(taken) else "—"

    head = f"Seconds, {' / '.join(f'{each:,}' for each in asked.products)} products"
    print_table([head, *names], ([feature, *(cell(feature, name) for name in names)] for feature in list(shops[0])))
    print(f"\nSeed {asked.seed}; {machine()}.")
    sys.exit(any(math.isnan(took) for shop in shops for row in shop.values() for each in row.values() for took in each))


if __name__ == "__main__":
    main()
