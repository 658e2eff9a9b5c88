"""Each feature timed through the terminal, the web, Telegram and MCP, on a usual shop and one ten times its size.

The time runs from the owner's words to the last thing they are shown. It holds the simulator's work and a scripted
model that answers at once, and no rate limit of Wildberries.
"""

import asyncio
import math
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack
from subprocess import CalledProcessError

from app.agent.toolbox import DEFERRED, TOOLS
from app.channels.mcp.server import OFFERED_TOOLS
from app.demo.scripted_model import Asked, Reply, ScriptedModel, call
from app.demo.telegram.simulator import BotApi
from app.demo.wildberries.simulator import Simulator
from benchmarks.harness import argument_parser, machine, new_shop, print_table, temporary_home
from benchmarks.interfaces_clients import Feature, serving


def conclude(asked: Asked) -> Reply | str:
    """A tool that failed must fail the turn, or its time would pass for the feature's."""
    result = asked.results[-1]
    return Reply(status=400, error={"message": result}) if result.startswith('{"error"') else "Готово."


def features(locked: int) -> Iterator[Feature]:
    """In the order they are asked; each may use the tables of those before it."""

    def by_tool(name: str, tool: str, *, shows: str = "", **arguments: object) -> Feature:
        loading = [call("search_tools", queries=[tool])] if TOOLS[tool] in DEFERRED else []
        in_mcp = any(offer.name == tool for offer in OFFERED_TOOLS)
        return Feature(name, name, [*loading, call(tool, **arguments), conclude], shows, in_mcp)

    prices = {"method": "GET", "path": "/api/v2/list/goods/filter", "table": "prices"}
    rows = "SELECT nmID, vendorCode, sizes[1].price AS price, discount FROM prices ORDER BY price DESC"
    upload = {"method": "POST", "path": "/api/v2/upload/task"}
    yield Feature("One-step turn", "Привет", ["Готово."], in_mcp=False)
    yield by_tool("Help search", "wb_help", query="остатки на складах")
    yield by_tool("Read every price", "wb_api", **prices, fresh=True)
    yield by_tool("The same from the cache", "wb_api", **prices)
    yield by_tool("Read 90 days of orders", "wb_api", method="GET", path="/api/v1/supplier/orders", fresh=True)
    yield by_tool("SQL, shown as a table", "sql", query=rows, show="Цены", shows="Цены")
    yield by_tool("Recipe: ABC analysis", "recipe", recipe="abc")
    yield by_tool("Export to XLSX", "export", query=rows, title="Прайс")
    yield by_tool("Chart", "chart", query=f"SELECT vendorCode, price FROM ({rows} LIMIT 9)", kind="bar", title="Цены")
    changes = f"SELECT nmID, discount + 1 AS discount FROM prices WHERE nmID != {locked}"
    yield by_tool("Pack preview, every product", "wb_api", **upload, rows_sql=changes, shows="Делаю?")
    yield Feature("Pack approval", "да", [], in_mcp=False)
    yield by_tool("Journal", "journal")


async def measure(products: int, seed: int, rounds: int, model: ScriptedModel) -> dict[str, dict[str, list[float]]]:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        sim = stack.enter_context(Simulator(seed, products, days=90, speed=math.inf).running())
        bot = stack.enter_context(BotApi().running())
        values = {"model": "scripted", "model_url": model.url, "telegram_url": bot.url, "telegram_token": bot.token}
        stack.enter_context(temporary_home(**values))
        new_shop("Shop", sim.url, sim.token())
        locked = next(each.nm_id for each in sim.world.products.values() if each.price_locked)
        clients = await stack.enter_async_context(serving(bot))
        for number in range(rounds + 1):
            for client in (each for each in clients if number or each.warms_up):
                await client.open_chat()
                for feature in features(locked):
                    if client.offers(feature):
                        model.steps = list(feature.steps)
                        await client.rest()
                        started = time.perf_counter()
                        try:
                            await client.use(feature)
                        except (AssertionError, CalledProcessError, TimeoutError) as error:
                            print(f"FAILED: {feature.name}, {client.name}: {str(error)[:500]}", file=sys.stderr)
                            started = math.nan
                        times[feature.name][client.name] += [time.perf_counter() - started] * bool(number)
    return times


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[120, 1200])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1)
    asked = parser.parse_args()
    with ScriptedModel(keep_requests=False).running() as model:
        shops = [asyncio.run(measure(products, asked.seed, asked.rounds, model)) for products in asked.products]
    names = list(shops[0]["Help search"])

    def cell(feature: str, name: str) -> str:
        taken = [shop[feature][name] for shop in shops]
        return " / ".join(f"{statistics.median(each):.2f}" for each in taken) if all(taken) else "—"

    head = f"Seconds, {' / '.join(f'{each:,}' for each in asked.products)} products"
    print_table([head, *names], ([feature, *(cell(feature, name) for name in names)] for feature in list(shops[0])))
    print(f"\nSeed {asked.seed}; {machine()}.")
    sys.exit(any(math.isnan(took) for shop in shops for row in shop.values() for each in row.values() for took in each))


if __name__ == "__main__":
    main()
