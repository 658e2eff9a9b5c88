"""Tokens, steps, calls, time and memory, beside a plain agent that is handed raw JSON.

Both sides run on Pydantic AI against one simulator, with scripted models that make no mistakes. Our model pays for its
prompt, its tools and its help; the plain one knows the API by heart and asks for the largest pages.
"""

import json
import math
import multiprocessing
import sys
from collections import Counter
from collections.abc import Generator, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem

from app.demo.scripted_model import Asked, Json, Reply, ScriptedModel, call, together
from app.demo.wildberries.simulator import Simulator
from benchmarks.baseline_agents import SENT_BEFORE, Rows, ask_ours, ask_plain, start
from benchmarks.baseline_tasks import UPLOAD, UPLOAD_ROWS, Task, is_about_delivery, tasks
from benchmarks.harness import Cost, argument_parser, machine, print_table, temporary_home
from benchmarks.tokens import MESSAGE_TOKENS, count_tokens

LARGEST_CONTEXT = 1_000_000
Script = Generator[Reply | str, Asked, None]


@dataclass
class Run:
    """One side's go at one task. Each distinct message is kept once, however many requests repeat it."""

    script: Script
    texts: dict[str, int] = field(default_factory=dict)
    results: dict[str, str] = field(default_factory=dict)
    requests: list[tuple[str, list[int]]] = field(default_factory=list)
    tokens: Counter[str] = field(default_factory=Counter)
    mistake: str = ""
    largest: int = 0
    api_calls: int = 0
    cost: Cost = field(default_factory=Cost)

    def reply(self, asked: Asked) -> Reply | str:
        texts = [json.dumps(asked.body.get("tools", []), ensure_ascii=False), *map(self._text_of, asked.messages)]
        self.requests.append((asked.body["model"], [self.texts.setdefault(text, len(self.texts)) for text in texts]))
        if asked.body["model"] == "fast":
            lines = asked.messages[-1]["content"].splitlines()
            return "\n".join(f"{line.split()[0]} | {'yes' if is_about_delivery(line) else 'no'}" for line in lines)
        return self.script.send(asked if len(self.requests) > 1 else None)

    def count(self) -> None:
        sizes = [count_tokens(text) + MESSAGE_TOKENS for text in self.texts]
        for model, texts in self.requests:
            self.tokens[model] += (size := sum(sizes[text] for text in texts))
            self.largest = max(self.largest, size)
        self.texts, self.results = {}, {}
        self.script.close()

    @property
    def steps(self) -> int:
        return sum(model == "main" for model, _ in self.requests)

    def _text_of(self, message: Json) -> str:
        if call_id := message.get("tool_call_id"):
            if message["content"] != SENT_BEFORE:
                self.results[call_id] = message["content"]
            return self.results[call_id]
        calls = [each["function"]["name"] + each["function"]["arguments"] for each in message.get("tool_calls") or []]
        return "".join([message.get("content") or "", *calls])


def _lines(rows: Iterable[Iterable[object]]) -> list[str]:
    return sorted(
        " ".join(each if isinstance(each, str) else f"{each:.2f}".removesuffix(".00") for each in row) for row in rows
    )


def our_script(task: Task) -> Script:
    loading = [call("search_tools", queries=[task.needs])] if task.needs else []
    key = f"{task.read['method']} {task.read['path']}"
    asked = yield together(call("wb_help", query=task.help_words), *loading)
    if not asked.results[0].startswith(f"{key} "):
        yield call("wb_help", query=key)
    yield call("wb_api", **task.read, table="t")
    for step in task.ours:  # noqa: UP028
        yield step
    yield "Готово."


def plain_script(task: Task) -> Script:
    rows: list[Json] = []
    while True:
        paging = {part: task.read.get(part, {}) | fields for part, fields in task.page(rows).items()}
        asked = yield call("wb_api", **task.read | paging)
        page = reduce(getitem, task.rows_at, json.loads(asked.results[0] or "[]"))
        rows += page if isinstance(page, list) else [page]
        if len(page) < task.page_rows:
            break
    if task.writes:
        prices = [{"nmID": nm_id, "price": price} for nm_id, price in task.plain(rows)]
        parts = (prices[first : first + UPLOAD_ROWS] for first in range(0, len(prices), UPLOAD_ROWS))
        yield together(*(call("wb_api", **UPLOAD, body={"data": part}) for part in parts))
    yield "\n".join(_lines(task.plain(rows)))


def attempt(task: Task, sim: Simulator, model: ScriptedModel, process: Executor, *, ours: bool) -> Run:
    run = Run(our_script(task) if ours else plain_script(task))
    model.otherwise, truth = run.reply, _lines(task.truth(sim.world))
    sim.requests.clear()
    sim.writes.clear()
    run.cost, said = process.submit(ask_ours if ours else ask_plain, task.question, sim.url, sim.token()).result()
    sim.settle()
    sent: Rows = [(row["nmID"], row["price"]) for write in sim.writes for row in write.body["data"]]
    answer = _lines(sent) if task.writes else _lines(said) if ours else said.splitlines()
    if answer != truth:
        odd = sorted(set(answer) ^ set(truth))[:6]
        run.mistake = f"WRONG: {task.name}, {sim.products} products, {'ours' if ours else 'plain'}: {odd}"
    run.api_calls = len(sim.requests)
    run.count()
    return run


def compare(products: int, seed: int, model: ScriptedModel) -> list[tuple[str, int, Run, Run]]:
    spawn = multiprocessing.get_context("spawn")
    with (
        Simulator(seed, products, days=45, speed=math.inf).running() as sim,
        ProcessPoolExecutor(1, spawn, start) as ours,
        ProcessPoolExecutor(1, spawn, start) as plain,
    ):
        print(f"{products:,} products…", file=sys.stderr)
        asked = tasks(sim.world)
        # The first two go unmeasured: they load each side's libraries.
        runs = [
            (
                task.name,
                products,
                attempt(task, sim, model, ours, ours=True),
                attempt(task, sim, model, plain, ours=False),
            )
            for task in [asked[0], asked[1], *asked]
        ]
        return runs[2:]


def report(results: list[tuple[str, int, Run, Run]]) -> None:
    def token_row(name: str, products: int, ours: list[Run], plain: list[Run]) -> list[object]:
        main, fast = (sum(run.tokens[model] for run in ours) for model in ("main", "fast"))
        raw = sum(run.tokens["main"] for run in plain)
        mark = " †" * any(run.largest > LARGEST_CONTEXT for run in plain)
        return [name, products, main, fast or "", f"{raw:,}{mark}", raw / (main + fast)]

    order = list(dict.fromkeys(name for name, *_ in results))
    results = sorted(results, key=lambda result: order.index(result[0]))
    rows = [token_row(name, products, [ours], [plain]) for name, products, ours, plain in results]
    for size in dict.fromkeys(products for _, products, *_ in results):
        no_text = [
            (ours, plain) for _, products, ours, plain in results if products == size and not ours.tokens["fast"]
        ]
        rows.append(token_row("**All that read no text**", size, *zip(*no_text, strict=True)))
    print_table(["Question", "Products", "Ours, main", "Ours, fast", "Plain", "Plain ÷ ours"], rows)
    print(f"\n† One request is over {LARGEST_CONTEXT:,} tokens. Our largest is {max(r[2].largest for r in results):,}.")
    print_table(
        ["Question (ours / plain)", "Products", "Model steps", "API calls", "Elapsed, s", "CPU, s", "Peak, MB"],
        (
            [
                name,
                products,
                f"{ours.steps} / {plain.steps}",
                f"{ours.api_calls} / {plain.api_calls}",
                f"{ours.cost.seconds:.2f} / {plain.cost.seconds:.2f}",
                f"{ours.cost.cpu_s:.2f} / {plain.cost.cpu_s:.2f}",
                f"{ours.cost.peak_mb:.0f} / {plain.cost.peak_mb:.0f}",
            ]
            for name, products, ours, plain in results
        ),
    )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[100, 1000, 10_000])
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with (
        ScriptedModel(keep_requests=False).running() as model,
        temporary_home(model="main", fast_model="fast", model_url=model.url),
    ):
        results = [result for products in asked.products for result in compare(products, asked.seed, model)]
    report(results)
    if mistakes := [run.mistake for _, _, *runs in results for run in runs if run.mistake]:
        sys.exit("\n".join(mistakes))
    print(f"\nEvery answer matched the simulator's own records. Seed {asked.seed}; {machine()}.")


if __name__ == "__main__":
    main()
