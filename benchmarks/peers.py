"""Our MCP server beside two others for Wildberries, on the questions of `baseline` and the same simulated shop.

Install each peer in a virtual environment of its own, and give the path of the `wb-mcp` command there: both name theirs
so. A peer gets the simulator's token and an empty home folder, and can reach only the simulator.

Each server starts afresh for each question. A script that knows its tools and the API by heart makes the fewest calls
that answer, with no help look-ups and no slips. Input tokens are Qwen's: the tools, the server's instructions and the
history, at every step up to the answer. The time is that of the calls, under Wildberries' real rate limits.
"""

import asyncio
import json
import math
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

import mcp

from app.core.clock import today
from app.demo.scripted_model import Json
from app.demo.wildberries.simulator import Simulator
from app.packs.consent.approval import approve
from app.store.chats import open_chat, scope_for
from app.store.packs import open_pack
from benchmarks.baseline_agents import Rows, approve_rest
from benchmarks.baseline_tasks import WEEK_AGO, Task, as_lines, is_about_delivery, prices_sent, tasks, uploads
from benchmarks.harness import argument_parser, machine, new_shop, prikazchik, print_table, temporary_home
from benchmarks.tokens import CANNOT_RUN, CONTEXTS, MESSAGE_TOKENS, count_tokens

Call = tuple[str, Json]


@dataclass
class Session:
    """What a model would have read and written in one server's go at one question."""

    client: mcp.Client
    steps: list[tuple[list[Call], list[str]]] = field(default_factory=list)

    async def step(self, *calls: Call) -> list[str]:
        texts = []
        for call in calls:
            result = await self.client.call_tool(*call)
            texts.append("\n".join(part.text for part in result.content))
            if result.is_error:
                raise RuntimeError(f"{call[0]} failed: {texts[-1][:500]}")
        self.steps.append((list(calls), texts))
        return texts

    async def ask(self, tool: str, **arguments: Any) -> Json:
        return json.loads((await self.step((tool, arguments)))[0])


class Server:
    name: str
    token_variable: str

    def __init__(self, command: Path | None = None) -> None:
        self.command = command

    @contextmanager
    def prepared(self, sim: Simulator) -> Iterator[mcp.StdioServerParameters]:
        arguments = ["-I", Path(__file__).with_name("_loopback.py"), sim.url, self.command]
        with tempfile.TemporaryDirectory() as home:
            env = {"HOME": home, "USERPROFILE": home, self.token_variable: sim.token()}
            python = str(self.command.with_name("python"))
            yield mcp.StdioServerParameters(command=python, args=list(map(str, arguments)), env=env, cwd=home)

    async def answer(self, task: Task, session: Session) -> Rows:
        """The rows that the model can tell the owner. A change is judged by what reaches the simulator."""
        raise NotImplementedError


class Ours(Server):
    name = "Prikazchik"

    @contextmanager
    def prepared(self, sim: Simulator) -> Iterator[mcp.StdioServerParameters]:
        with temporary_home():
            scope = new_shop("Shop", sim.url, sim.token(), sim.speed)
            self.scope = scope_for(scope.person, open_chat(scope.person, "mcp", scope.shop.id), "web")
            python, *arguments = prikazchik("mcp")
            yield mcp.StdioServerParameters(command=python, args=arguments, env=dict(os.environ))

    async def answer(self, task: Task, session: Session) -> Rows:
        if task.name == "Balance":
            return _listed((await session.step(("wb_api", task.read)))[0])
        read = ("wb_api", task.read | {"table": "t", "unread": True})
        if task.writes:
            await session.step(read, task.ours[-1].calls[0])
            # The owner says yes in the web chat.
            await approve(self.scope, open_pack(self.scope).hash)
            await approve_rest(self.scope)
            return []
        # A client's own model reads the texts: MCP does not offer `read_rows`.
        query = "SELECT text FROM t WHERE text != ''" if task.needs else task.ours[-1].calls[0][1]["query"]
        rows = _listed((await session.step(read, ("sql", {"query": query, "whole": True})))[-1])
        return [(sum(map(is_about_delivery, as_lines(rows))),)] if task.needs else rows


def _listed(text: str) -> Rows:
    """The rows of a table as the model saw them, so that any which it was not shown count as a wrong answer."""

    def value(cell: str) -> object:
        return Decimal(cell) if re.fullmatch(r"-?\d+(\.\d+)?", cell) else cell

    count = int(re.search(r"(\d+) rows?", text)[1])
    lines = text.partition("\n\n")[0].splitlines()
    return [tuple(map(value, re.split(r"(?<!\\)\|", line))) for line in lines[len(lines) - count :]]


class WbMcp(Server):
    """It pages cards and reviews itself, and filters and adds up with JMESPath. Rows go as one string each, since it
    indents its JSON."""

    name, token_variable = "wb-mcp", "WB_TOKEN"

    async def answer(self, task: Task, session: Session) -> Rows:
        match task.name:
            case "Balance":
                return task.plain([(await session.ask("wb_balance"))["data"]])
            case "A week's orders":
                week = f"[?date >= '{WEEK_AGO}' && date < '{today()}'] | [length(@), sum([].priceWithDisc)]"
                return [(await session.ask("wb_request", **task.read, select=week))["data"]]
            case "Cards with few photos":
                few = "[?length(photos || `[]`) < `3`].join(' ', [to_string(nmID), title])"
                return [(line,) for line in (await session.ask("wb_cards", max_pages=1000, select=few))["cards"]]
            case "Orders of every product":
                row = "join(' ', [to_string(product.nmId), product.title, to_string(statistic.selected.orderCount)])"
                return [(line,) for line in await self.every_page(task, session, f"[].{row}")]
            case "A week's logistics":
                total = "sum([].to_number(deliveryService))"
                return [((await session.ask("wb_request", **task.read_after([]), select=total))["data"],)]
            case "Price pack":
                row = "[?!editableSizePrice].join(' ', [to_string(nmID), to_string(sizes[0].price)])"
                prices = [line.split() for line in await self.every_page(task, session, row)]
                raised = [(int(nm_id), int(float(price)) * 105 // 100) for nm_id, price in prices]
                await session.step(*(("wb_prices_set", {"data": part}) for part in uploads(raised)))
                return []
        texts = (await session.ask("wb_feedbacks", take=5000, all_pages=True, select="[?text].text"))["feedbacks"]
        return [(sum(map(is_about_delivery, texts)),)]

    async def every_page(self, task: Task, session: Session, select: str) -> list[str]:
        lines, seen = [], []
        while True:
            counted = f"{'.'.join(task.rows_at)} | [length(@), {select}]"
            count, page = (await session.ask("wb_request", **task.read_after(seen), select=counted))["data"]
            lines, seen = lines + page, seen + [{}] * count
            if count < task.page_rows:
                return lines


class MarketplacesMcp(Server):
    """Its server for Wildberries alone, which has the fewest tools. It returns the API's JSON, indented."""

    name, token_variable = "marketplaces-mcp-ru", "WB_API_TOKEN"

    async def answer(self, task: Task, session: Session) -> Rows:
        operation = {
            "Balance": "wb_get_api_account_balance",
            "A week's orders": "wb_stats_orders",
            "Cards with few photos": "wb_content_cards_list",
            "Orders of every product": "wb_analytics_funnel",
            "A week's logistics": "wb_post_api_finance_sales_reports_detailed",
            "Price pack": "wb_prices_list",
            "Reading reviews": "wb_get_api_feedbacks",
        }[task.name]
        rows = await self.every_page(task, session, operation)
        if task.writes:
            write = {"operation_id": "wb_prices_set", "confirm_write": True}
            await session.step(
                *(("wb_write_method", write | {"body": {"data": part}}) for part in uploads(task.plain(rows)))
            )
        return task.plain(rows)

    async def every_page(self, task: Task, session: Session, operation: str) -> list[Json]:
        def arguments(read: Json) -> Json:
            return {"operation_id": operation} | {part: read[part] for part in ("query", "body") if part in read}

        # Of these lists `wb_fetch_all` saves a step only on those that are paged by an offset.
        if operation in ("wb_analytics_funnel", "wb_prices_list"):
            return (await session.ask("wb_fetch_all", **arguments(task.read), items_path=".".join(task.rows_at)))[
                "items"
            ]
        rows: list[Json] = []
        while True:
            answer = await session.ask("wb_call_method", **arguments(task.read_after(rows)))
            rows += (page := task.rows_in(answer["data"] or []))
            if len(page) < task.page_rows:
                return rows


@dataclass
class Outcome:
    tools: int
    definitions: int
    requests: int
    seconds: float
    whole: bool
    written: int = 0
    results: int = 0
    inputs: list[int] = field(default_factory=list)
    """The tokens of each request to the model."""

    def count(self, question: str, session: Session) -> None:
        self.inputs = [self.definitions + count_tokens(question) + 2 * MESSAGE_TOKENS]
        for calls, texts in session.steps:
            written = sum(count_tokens(tool + _compact(arguments)) for tool, arguments in calls)
            results = sum(map(count_tokens, texts))
            self.inputs.append(self.inputs[-1] + written + results + MESSAGE_TOKENS * (1 + len(texts)))
            self.written, self.results = self.written + written, self.results + results

    def fits(self, context: int = max(CONTEXTS)) -> bool:
        return self.inputs[-1] <= context


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


async def attempt(server: Server, task: Task, sim: Simulator) -> Outcome:
    truth = as_lines(task.truth(sim.world))
    sim.requests.clear()
    sim.writes.clear()
    with server.prepared(sim) as parameters, tempfile.TemporaryFile() as quiet:
        async with mcp.Client(mcp.stdio_client(parameters, errlog=quiet)) as client:
            tools = (await client.list_tools()).tools
            listed = [
                {"name": each.name, "description": each.description, "parameters": each.input_schema} for each in tools
            ]
            definitions = count_tokens(_compact(listed) + (client.instructions or ""))
            session, started = Session(client), time.perf_counter()
            rows = await server.answer(task, session)
            seconds = time.perf_counter() - started
    answer = as_lines(prices_sent(sim) if task.writes else rows)
    if answer != truth:
        print(f"WRONG: {task.name}, {server.name}: {sorted(set(answer) ^ set(truth))[:6]}", file=sys.stderr)
    outcome = Outcome(len(tools), definitions, len(sim.requests), seconds, answer == truth)
    outcome.count(task.question, session)
    return outcome


def compare(servers: list[Server], products: int, seed: int, speed: float) -> dict[str, list[Outcome]]:
    outcomes: dict[str, list[Outcome]] = {}
    for server in servers:
        # A simulator of its own, so that no server finds the rate limits spent or the prices changed.
        with Simulator(seed, products, days=45, speed=speed).running() as sim:
            for task in tasks(sim.world):
                print(f"{products:,} products, {server.name}: {task.name}…", file=sys.stderr)
                outcomes.setdefault(task.name, []).append(asyncio.run(attempt(server, task, sim)))
    return outcomes


def report(servers: list[Server], products: int, outcomes: dict[str, list[Outcome]]) -> None:
    def row(question: str, server: Server, each: Outcome) -> list[object]:
        tokens = [each.results, each.written, sum(each.inputs) if each.fits() else CANNOT_RUN]
        return [
            question,
            server.name,
            len(each.inputs),
            *tokens,
            each.requests,
            "yes" if each.whole else "NO",
            each.seconds,
        ]

    def summary(place: int, server: Server) -> list[object]:
        own = [each[place] for each in outcomes.values()]
        ratios = [
            sum(each[place].inputs) / sum(each[0].inputs)
            for each in outcomes.values()
            if each[0].fits() and each[place].fits()
        ]
        fitting = [f"{sum(each.fits(context) for each in own)} of {len(own)}" for context in CONTEXTS]
        median = round(statistics.median(sum(each.inputs) for each in own if each.fits()))
        return [server.name, own[0].tools, own[0].definitions, *fitting, median, statistics.median(ratios)]

    head = [
        f"{products:,} products",
        "Server",
        "Steps",
        "Results",
        "Written",
        "All input",
        "Requests",
        "Whole",
        "Seconds",
    ]
    rows = (row(name, *pair) for name, each in outcomes.items() for pair in zip(servers, each, strict=True))
    print_table(head, rows, labels=2)
    fits = [f"Fit in {context:,}" for context in CONTEXTS]
    head = [f"{products:,} products", "Tools", "Their tokens", *fits, "Median input", "Median ratio to ours"]
    print_table(head, (summary(*each) for each in enumerate(servers)))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--wb-mcp", type=Path, metavar="COMMAND")
    parser.add_argument("--marketplaces-mcp-ru", type=Path, metavar="COMMAND")
    parser.add_argument("--products", type=int, nargs="+", default=[120, 1200])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-limits", action="store_true", help="quicker, but unfair in time: wb-mcp still keeps them")
    asked = parser.parse_args()
    servers: list[Server] = [Ours()]
    for peer, command in ((WbMcp, asked.wb_mcp), (MarketplacesMcp, asked.marketplaces_mcp_ru)):
        if command and not (command.is_file() and command.with_name("python").is_file()):
            parser.error(f"{command} is not a command in a virtual environment. Give a path such as ENV/bin/wb-mcp.")
        if command:
            servers.append(peer(command.absolute()))
    for products in asked.products:
        report(servers, products, compare(servers, products, asked.seed, math.inf if asked.no_limits else 1))
    print(f"\nSeed {asked.seed}; {machine()}.")


if __name__ == "__main__":
    main()
