"""A task: a question with its truth, both drawn from a seed, a reference solution, and what came of an attempt.

A scripted model plays the reference solution, and is given only what any model is sent.
"""

import json
import re
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from string import Template
from typing import Any, Literal

from pydantic import BaseModel, ValidationError, computed_field

from app.core.errors import InvalidInput
from app.core.events import Source
from app.demo.scripted_model import Asked, Reply
from app.evals.checks import Check
from app.evals.stage import Stage, State

_ANALYTICS = "sales-funnel nm-report order-feed stocks-report"
_STOCKS = "stocks-report warehouse_remains sales-funnel nm-report"
Row = dict[str, str]
_TABLE = re.compile(r"Table \w+: (\d+) rows?")
ROLES = ("manager", "sales", "finance", "pricing", "ads", "content", "care", "supply", "analyst")


@dataclass(frozen=True)
class DataSet:
    table: str
    request: str
    rows: Callable[[Stage], int]
    also: str = ""
    """Parts of the paths of other methods that a model may rightly use in its place."""
    query: dict[str, Any] = field(default_factory=dict)
    body: dict[str, Any] | None = None

    def share_read(self, stage: Stage, sources: list[Source]) -> float:
        """A read that ran to its end counts as whole: a filter that drops needed rows shows in the figures."""
        own = self.request.split()[1]
        if any(each.complete and part in each.path for each in sources for part in (own, *self.also.split())):
            return 1
        return min(1, max((each.rows for each in sources if own in each.path), default=0) / self.rows(stage))


def _products(stage: Stage) -> int:
    return len(stage.products)


def _report_lines(stage: Stage) -> int:
    return sum(stage.weeks.holds(line.day) for line in stage.world.sales_report.lines)


def _spending_campaigns(stage: Stage) -> int:
    days = stage.world.calendar.days(stage.recent.start, stage.recent.end)
    return sum(days.start in each.history[0].story.ad_days for each in stage.world.campaigns.values())


CARDS = DataSet("cards", "POST /content/v2/get/cards/list", _products)
CATEGORIES = DataSet("cards", CARDS.request, _products, f"{_ANALYTICS} goods/filter")
PRICES = DataSet("prices", "GET /api/v2/list/goods/filter", _products)
ORDERS = DataSet(
    "orders",
    "GET /api/v1/supplier/orders",
    lambda stage: len(stage.orders(stage.recent)),
    _ANALYTICS,
    {"dateFrom": "$start"},
)
SALES = DataSet(
    "sales",
    "GET /api/v1/supplier/sales",
    lambda stage: sum(stage.recent.holds(order.sold_at) for order in stage.world.orders),
    "sales-reports/detailed order-feed item-returns",
    {"dateFrom": "$start"},
)
FUNNEL = DataSet(
    "funnel",
    "POST /api/analytics/v3/sales-funnel/products",
    _products,
    f"{_ANALYTICS} supplier/orders",
    body={"selectedPeriod": {"start": "$start", "end": "$end"}},
)
REPORT = DataSet(
    "report",
    "POST /api/finance/v1/sales-reports/detailed",
    _report_lines,
    "supplier/sales",
    body={"dateFrom": "$start", "dateTo": "$end"},
)
REPORT_TOTALS = replace(REPORT, also="sales-reports/list")
CAMPAIGNS = DataSet("campaigns", "GET /api/advert/v2/adverts", lambda stage: len(stage.world.campaigns))
AD_STATISTICS = DataSet(
    "ads", "GET /adv/v3/fullstats", _spending_campaigns, query={"beginDate": "$start", "endDate": "$end"}
)
REVIEWS = DataSet(
    "reviews", "GET /api/v1/feedbacks", lambda stage: sum(bool(each.text) for each in stage.world.reviews.values())
)
QUESTIONS = DataSet("questions", "GET /api/v1/questions", lambda stage: len(stage.world.questions))
WB_STOCK = DataSet(
    "stock",
    "POST /api/analytics/v1/stocks-report/wb-warehouses",
    lambda stage: sum(len(item.sizes) for item in stage.products if stage.wb_stock(item)),
    _STOCKS,
    body={},
)
PROMOTED = DataSet(
    "promoted",
    "GET /api/v1/calendar/promotions/nomenclatures",
    lambda stage: min(len(each.plan_discounts) for each in stage.world.promotions.values()),
    query={"promotionID": "$promotion"},
)


@dataclass(frozen=True)
class Use:
    tool: str
    arguments: dict[str, Any]


def api(request: str, tool: str = "wb_api", /, **arguments: Any) -> Use:
    method, path = request.split()
    return Use(tool, {"method": method, "path": path, **arguments})


class Script:
    """Steps are data sets, tool calls and SQL. `say` is said for each row of the last query.

    `$name` stands for a column of an earlier query's first row, a group of `find` in an earlier result, or a part of
    the question: `$start`, `$end`, `$today`, `$url`, the numbers `$n1`... and the «quotations» `$q1`...
    """

    def __init__(self, *steps: DataSet | Use | str, say: str = "", gap: str = "", find: str = "") -> None:
        self.steps, self.say, self.find = steps, say, find
        self.gap = gap
        """Said if a call failed."""


class Player:
    """`caps` holds `max_rows` by table, for a shallow run."""

    def __init__(self, script: Script, caps: Mapping[str, int]) -> None:
        self._script, self._caps = script, caps
        self._play: Generator[Reply, list[str], None] | None = None

    def __call__(self, asked: Asked) -> Reply:
        if self._play is None:
            self._play = self._replies(asked.messages[-1]["content"])
            return next(self._play)
        return self._play.send(asked.results)

    def _replies(self, prompt: str) -> Generator[Reply, list[str], None]:
        script, values = self._script, _from_question(prompt)
        waiting = [self._use(step) for step in script.steps]
        rows: list[Row] = [{}]
        failed = False
        while batch := _ready(waiting, values):
            results = yield Reply(calls=[(use.tool, _filled(use.arguments, values)) for use in batch])
            for use, result in zip(batch, results, strict=True):
                if result.startswith('{"error"'):
                    failed = True
                if use.tool == "sql":
                    rows = _rows(result)
                    values |= rows[0] if rows else {}
                elif script.find and (found := re.search(script.find, result, re.DOTALL)):
                    values |= found.groupdict()
        lines = [Template(script.say).safe_substitute(values | row) for row in rows] or ["Таких не нашлось."]
        # Asked to correct its answer, a script can only repeat it.
        while True:
            yield Reply("\n".join([*lines, script.gap if failed else ""]).strip() or "Всё в порядке.")

    def _use(self, step: DataSet | Use | str) -> Use:
        if isinstance(step, str):
            return Use("sql", {"query": step})
        if isinstance(step, Use):
            return step
        cap: dict[str, Any] = {"max_rows": self._caps[step.table]} if step.table in self._caps else {}
        return api(step.request, table=step.table, query=step.query, body=step.body, **cap)


def _ready(waiting: list[Use], values: Row) -> list[Use]:
    """Take the calls that need nothing from one another's results; they go out as one step."""
    batch = []
    while waiting and set(Template(json.dumps(waiting[0].arguments)).get_identifiers()) <= set(values):
        batch.append(waiting.pop(0))
        if batch[-1].tool == "search_tools":
            break
    return batch


def _from_question(prompt: str) -> Row:
    context, _, question = prompt.rpartition("</context>")
    written = r"\d\d\.\d\d\.\d{4}"
    days = sorted("-".join(reversed(day.split("."))) for day in re.findall(written, question))
    values = {"start": days[0], "end": days[-1]} if days else {}
    values["today"] = re.findall(r"\d{4}-\d\d-\d\d", context)[0]
    values["url"] = "".join(re.findall(r"https://\S+", question))
    values |= {f"q{place}": text for place, text in enumerate(re.findall("«(.*?)»", question), 1)}
    numbers = re.findall(r"\b\d+\b", re.sub(f"{written}|«.*?»", "", question))
    return values | {f"n{place}": text for place, text in enumerate(numbers, 1)}


def _filled(value: Any, values: Row) -> Any:
    if isinstance(value, dict):
        return {name: _filled(each, values) for name, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, values) for each in value]
    if isinstance(value, str):
        text = Template(value).substitute(values)
        return int(text) if text != value and text.isdigit() else text
    return value


def _rows(result: str) -> list[Row]:
    if not (head := _TABLE.match(result)) or not int(head[1]):
        return []
    lines = result.splitlines()
    names, *rows = (line.split("|") for line in lines[-int(head[1]) - 1 :])
    same: Row = {}
    for line in lines:
        if line.startswith("Always empty: "):
            same |= dict.fromkeys(line.partition(": ")[2].split(", "), "—")
        elif line.startswith("Same in every row: "):
            for part in line.partition(": ")[2].split(" | "):
                columns, _, value = part.partition(" = ")
                same |= dict.fromkeys(columns.split(", "), value)
    return [same | dict(zip(names, row, strict=True)) for row in rows]


class Problem:
    """With no `pack`, the right result has none."""

    def __init__(self, question: str, *checks: Check, pack: State | None = None) -> None:
        self.question, self.checks, self.pack = question, checks, pack


Setter = Callable[[Stage], Problem]


@dataclass(frozen=True)
class EvalTask:
    role: str
    name: str
    set_up: Setter
    reference: Script
    whole: tuple[DataSet, ...]
    """The data sets that must be read to their end."""


def task(reference: Script, *, whole: Sequence[DataSet] = ()) -> Callable[[Setter], EvalTask]:
    """The file names the role, and the function the task."""
    return lambda set_up: EvalTask(
        set_up.__module__.rpartition(".")[2], set_up.__name__, set_up, reference, tuple(whole)
    )


def list_tasks(roles: Sequence[str] = (), names: Sequence[str] = ()) -> list[EvalTask]:
    if unknown := [role for role in roles if role not in ROLES]:
        raise InvalidInput(
            f"Для роли «{unknown[0]}» задач нет. Есть: {', '.join(ROLES)}.",
            f"There are no tasks for the role '{unknown[0]}'. Roles: {', '.join(ROLES)}.",
        )
    modules = [import_module(f"app.evals.tasks.{role}") for role in ROLES if not roles or role in roles]
    tasks = [each for module in modules for each in vars(module).values() if isinstance(each, EvalTask)]
    if unknown := [name for name in names if name not in {each.name for each in tasks}]:
        raise InvalidInput(
            f"Задачи «{unknown[0]}» нет среди выбранных ролей. Список: prikazchik eval --list.",
            f"The chosen roles have no task '{unknown[0]}'. See `prikazchik eval --list`.",
        )
    return [each for each in tasks if not names or each.name in names]


# What came of one task, and the file that lets a killed run go on.

PASS_SCORE = 3


class JudgeVerdict(BaseModel):
    kind: Literal["turn", "answer", "rows", "pack", "consent"]
    truth: str
    fault: str | None = None


class TranscriptLine(BaseModel):
    """One message of a transcript."""

    who: Literal["owner", "model", "call", "result"]
    text: str


class EvalResult(BaseModel):
    role: str
    task: str
    model: str
    seed: int
    repeat: int = 0
    question: str = ""
    answer: str = ""
    shown: str = ""
    """The tables and the pack that the owner saw beside the answer."""
    rows_read: int = 0
    checks: list[JudgeVerdict] = []
    judge: str | None = None
    score: int | None = None
    judge_said: str = ""
    outage: str = ""
    """Why the model could not be asked. Such a result is neither right nor wrong."""
    steps: int = 0
    tokens: int = 0
    cost_usd: float | None = None
    seconds: float = 0
    transcript: list[TranscriptLine] = []

    @property
    def faults(self) -> list[str]:
        return [f"{check.truth} — {check.fault}" for check in self.checks if check.fault]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not (self.outage or self.faults) and (self.score is None or self.score >= PASS_SCORE)

    @property
    def key(self) -> tuple[str, str, int]:
        return self.model, self.task, self.repeat


def load_results(path: Path) -> list[EvalResult]:
    results = []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        # A kill can leave half a line.
        with suppress(ValidationError):
            results.append(EvalResult.model_validate_json(line))
    return results


def append_result(path: Path, result: EvalResult) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(b"\n" + result.model_dump_json().encode())
