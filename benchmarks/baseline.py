"""Tokens, steps, calls, time and memory, beside a plain agent that is handed raw JSON.

Both sides run on Pydantic AI against one simulator, with scripted models that make no mistakes. Our model pays for its
prompt, its tools and its help; the plain one knows the API by heart and asks for the largest pages. A case in which
one of its requests is over the largest context window cannot run: it is stopped there and counts in no median.
"""

import json
import math
import multiprocessing
import statistics
import sys
from collections import Counter
from collections.abc import Generator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field

from app.demo.scripted_model import Asked, Json, Reply, ScriptedModel, call, together
from app.demo.wildberries.simulator import Simulator
from benchmarks.baseline_agents import ask_ours, ask_plain, start
from benchmarks.baseline_tasks import UPLOAD, Task, as_lines, is_about_delivery, prices_sent, tasks, uploads
from benchmarks.harness import Cost, argument_parser, machine, print_table, temporary_home
from benchmarks.tokens import CANNOT_RUN, CONTEXTS, MESSAGE_TOKENS, count_tokens, is_past_any_context

Script = Generator[Reply | str, Asked, None]


@dataclass
class Run:
    """One side's go at one task. Each distinct message is kept once, however many requests repeat it."""

    script: Script
    texts: dict[str, int] = field(default_factory=dict)
    requests: list[tuple[str, list[int]]] = field(default_factory=list)
    tokens: Counter[str] = field(default_factory=Counter)
    mistake: str = ""
    largest: float = 0
    api_calls: int = 0
    cost: Cost = field(default_factory=Cost)

    def reply(self, asked: Asked) -> Reply | str:
        texts = [json.dumps(asked.body.get("tools", []), ensure_ascii=False), *map(_text_of, asked.messages)]
        if is_past_any_context(texts):
            self.largest = math.inf
            return CANNOT_RUN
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
        self.texts = {}
        self.script.close()

    @property
    def steps(self) -> int:
        return sum(model == "main" for model, _ in self.requests)

    @property
    def can_run(self) -> bool:
        return self.largest <= max(CONTEXTS)


@dataclass
class Case:
    name: str
    products: int
    ours: Run
    plain: Run

    @property
    def ratio(self) -> float:
        return self.plain.tokens.total() / self.ours.tokens.total()

    def fits(self, context: int) -> bool:
        return max(self.ours.largest, self.plain.largest) <= context


def _text_of(message: Json) -> str:
    calls = [each["function"]["name"] + each["function"]["arguments"] for each in message.get("tool_calls") or []]
    return "".join([message.get("content") or "", *calls])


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
        asked = yield call("wb_api", **task.read_after(rows))
        rows += (page := task.rows_in(json.loads(asked.results[0] or "[]")))
        if len(page) < task.page_rows:
            break
    if task.writes:
        yield together(*(call("wb_api", **UPLOAD, body={"data": part}) for part in uploads(task.plain(rows))))
    yield "\n".join(as_lines(task.plain(rows)))


def attempt(task: Task, sim: Simulator, model: ScriptedModel, process: Executor, *, ours: bool) -> Run:
    run = Run(our_script(task) if ours else plain_script(task))
    model.otherwise, truth = run.reply, as_lines(task.truth(sim.world))
    sim.requests.clear()
    sim.writes.clear()
    run.cost, said = process.submit(ask_ours if ours else ask_plain, task.question, sim.url, sim.token()).result()
    sim.settle()
    run.count()
    answer = as_lines(prices_sent(sim)) if task.writes else as_lines(said) if ours else said.splitlines()
    if run.can_run and answer != truth:
        odd = sorted(set(answer) ^ set(truth))[:6]
        run.mistake = f"WRONG: {task.name}, {sim.products} products, {'ours' if ours else 'plain'}: {odd}"
    run.api_calls = len(sim.requests)
    return run


def compare(products: int, seed: int, model: ScriptedModel) -> list[Case]:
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
            Case(
                task.name,
                products,
                attempt(task, sim, model, ours, ours=True),
                attempt(task, sim, model, plain, ours=False),
            )
            for task in [asked[0], asked[1], *asked]
        ]
        return runs[2:]


def median_row(cases: list[Case], context: int, products: int) -> list[object]:
    asked = [case for case in cases if case.products == products]
    fitting = [case for case in asked if case.fits(context)]
    ratios = [case.ratio for case in fitting]
    return [
        context,
        products,
        f"{len(fitting)} of {len(asked)}",
        round(statistics.median(case.ours.tokens.total() for case in fitting)),
        round(statistics.median(case.plain.tokens.total() for case in fitting)),
        statistics.median(ratios),
        f"{min(ratios):.2f} to {max(ratios):.2f}",
    ]


def token_row(case: Case) -> list[object]:
    plain = [case.plain.tokens.total(), case.ratio] if case.fits(max(CONTEXTS)) else [CANNOT_RUN, ""]
    return [case.name, case.products, case.ours.tokens["main"], case.ours.tokens["fast"] or "", *plain]


def cost_row(case: Case) -> list[object]:
    def figures(run: Run) -> list[object]:
        cost = run.cost
        taken = [run.steps, run.api_calls, f"{cost.seconds:.2f}", f"{cost.cpu_s:.2f}", f"{cost.peak_mb:.0f}"]
        return taken if run.can_run else ["—"] * len(taken)

    pairs = zip(figures(case.ours), figures(case.plain), strict=True)
    return [case.name, case.products, *(f"{ours} / {plain}" for ours, plain in pairs)]


def report(cases: list[Case]) -> None:
    order, sizes = list(dict.fromkeys(case.name for case in cases)), sorted({case.products for case in cases})
    cases = sorted(cases, key=lambda case: order.index(case.name))
    print_table(["Question", "Products", "Ours, main", "Ours, fast", "Plain", "Plain ÷ ours"], map(token_row, cases))
    print_table(
        ["Context window", "Products", "Both can run", "Ours, median", "Plain, median", "Median ratio", "Range"],
        (median_row(cases, context, products) for context in CONTEXTS for products in sizes),
    )
    print(f"\nOur largest request is {max(case.ours.largest for case in cases):,} tokens.")
    head = ["Question (ours / plain)", "Products", "Model steps", "API calls", *Cost.HEAD]
    print_table(head, map(cost_row, cases))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[120, 1200, 10_000])
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with (
        ScriptedModel(keep_requests=False).running() as model,
        temporary_home(model="main", fast_model="fast", model_url=model.url),
    ):
        cases = [case for products in asked.products for case in compare(products, asked.seed, model)]
    report(cases)
    if mistakes := [run.mistake for case in cases for run in (case.ours, case.plain) if run.mistake]:
        sys.exit("\n".join(mistakes))
    print(f"\nEvery answer matched the simulator's own records. Seed {asked.seed}; {machine()}.")


if __name__ == "__main__":
    main()
