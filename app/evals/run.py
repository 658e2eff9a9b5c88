"""A run: every task for every model, scored on pydantic-evals and saved as it goes, and its likely cost."""

import asyncio
import gc
import hashlib
import multiprocessing
import os
import shutil
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from pydantic_ai.messages import ModelResponse
from pydantic_ai.usage import RequestUsage
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EvaluationReason, Evaluator, EvaluatorContext, EvaluatorOutput

from app.core.errors import ServiceError
from app.core.language import number, tr
from app.core.limits import EVAL_TASK_TOKENS
from app.core.logs import start_logging
from app.core.settings import reveal, settings
from app.demo.scripted_model import ScriptedModel
from app.evals.attempt import Attempt, judged
from app.evals.stage import Stage
from app.evals.task import DataSet, EvalResult, EvalTask, Player, append_result, list_tasks, load_results
from app.store.database import SQLITE_FILE, disconnect, engine

# Worker processes. Settings are global to a process, so tasks run where the owner's data folder is unknown.

Access = dict[str, str]
"""Settings by name: all that a worker is told of the owner's."""
_SHALLOW_PART = 10


def access_to(model: str, first: str) -> Access:
    """The owner's key belongs to the provider of their own model, or else of the `first` named; no other gets it."""
    config = settings()

    def shares_key(name: str) -> bool:
        return bool(config.model_url) or name.partition(":")[0] == (config.model or first).partition(":")[0]

    is_priced = model == (config.model or first)
    values = {
        "model": model,
        "language": config.language,
        "model_url": config.model_url,
        "model_proxy": reveal(config.model_proxy),
        "model_context": config.model_context,
        "model_key": reveal(config.model_key) if shares_key(model) else None,
        "fast_model": config.fast_model if shares_key(model) and shares_key(config.fast_model or "") else None,
        "price_input": config.price_input if is_priced else None,
        "price_output": config.price_output if is_priced else None,
        "budget_tokens": EVAL_TASK_TOKENS,
    }
    return {name: str(value) for name, value in values.items() if value is not None}


@contextmanager
def workers(count: int) -> Iterator[ProcessPoolExecutor]:
    context, others = multiprocessing.get_context("spawn"), set(multiprocessing.active_children())
    with (
        TemporaryDirectory(prefix="prikazchik-eval-", ignore_cleanup_errors=True) as root,
        ProcessPoolExecutor(count, context, _start_worker, (root, gc.get_threshold()[0])) as pool,
    ):
        try:
            yield pool
        finally:
            # After Ctrl-C a task in progress would go on spending.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def _attempt_task(blank: EvalResult, access: Access | None) -> EvalResult:
    """With no `access`, the model is the scripted one that `blank` names."""
    (task,) = list_tasks([blank.role], [blank.task])
    with ExitStack() as servers:
        stage = Stage(blank.seed, task.name, servers)
        problem = task.set_up(stage)
        if access is None:
            read = [step for step in task.reference.steps if isinstance(step, DataSet) and blank.model == "shallow"]
            caps = {data.table: max(1, data.rows(stage) // _SHALLOW_PART) for data in read}
            model = ScriptedModel(otherwise=Player(task.reference, caps), keep_requests=False)
            access = {"model": blank.model, "model_url": servers.enter_context(model.running()).url}
        with _empty_home(access):
            return Attempt(task, stage, problem).run(blank)


def _judge_result(result: EvalResult, access: Access) -> EvalResult:
    with _empty_home(access):
        return judged(result)


def _start_worker(root: str, gc_threshold: int) -> None:
    gc.set_threshold(gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, args=(root,), daemon=True).start()
    _configure({"home": mkdtemp(dir=root)})
    start_logging()

    engine()
    disconnect()


def _leave_with_parent(root: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(root, ignore_errors=True)
        os._exit(1)


@contextmanager
def _empty_home(access: Access) -> Iterator[None]:
    own = settings().home
    with TemporaryDirectory(dir=own, ignore_cleanup_errors=True) as home:
        # Copying the worker's migrated database is quicker than migrating another.
        shutil.copy(own / SQLITE_FILE, Path(home))
        _configure(access | {"home": home})
        try:
            yield
        finally:
            disconnect()
            _configure({"home": str(own)})


def _configure(values: Access) -> None:
    for name in list(os.environ):
        if name.upper().startswith(("PRIKAZCHIK_", "EVERYINFRA_", "MPSTATS_")):
            del os.environ[name]
    os.environ.update({f"PRIKAZCHIK_{name.upper()}": value for name, value in values.items()})
    settings.cache_clear()


# The run.

OUTAGES_TO_GIVE_UP = 3
# An assumption about a typical model, not a measurement.
_STEPS_A_TASK = 6
_STEP = RequestUsage(input_tokens=12_000, output_tokens=350)
_JUDGING = RequestUsage(input_tokens=20_000, output_tokens=200)


@dataclass(frozen=True)
class EvalPlan:
    tasks: list[EvalTask]
    models: list[str]
    scripted: bool = False
    judge: str | None = None
    seed: int = 1
    repeats: int = 1

    @property
    def progress_file(self) -> Path:
        """The same command finds the same file, even with another judge: the answers are paid for."""
        named = [each.name for each in self.tasks], self.models, self.seed, self.repeats
        digest = hashlib.sha256(repr((named, settings().model_url)).encode()).hexdigest()[:16]
        return settings().home / "evals" / f"unfinished-{digest}.jsonl"

    def results_so_far(self) -> list[EvalResult]:
        """One for every attempt of the plan; those still to be made have no checks."""
        saved = {} if self.scripted else {each.key: each for each in load_results(self.progress_file)}
        for result in saved.values():
            if result.judge != self.judge:
                result.judge, result.score, result.judge_said = None, None, ""
        return [
            saved.get((model, task.name, repeat))
            or EvalResult(role=task.role, task=task.name, model=model, seed=self.seed, repeat=repeat)
            for repeat in range(self.repeats)
            for task in self.tasks
            for model in self.models
        ]

    def is_finished(self, result: EvalResult) -> bool:
        return bool(result.checks) and (self.judge is None or result.score is not None)

    def access(self, model: str) -> Access:
        return access_to(model, self.models[0])


class EvalRun:
    def __init__(self, plan: EvalPlan, pool: Executor, on_result: Callable[[EvalResult], None]) -> None:
        self.plan, self._pool, self.on_result = plan, pool, on_result
        self._outages: Counter[str] = Counter()

    async def attempt(self, result: EvalResult) -> EvalResult:
        if result.checks:
            return result
        if self._outages[result.model] >= OUTAGES_TO_GIVE_UP:
            return result.model_copy(
                update={"outage": tr("пропущено: модель недоступна", "skipped: the model is down")}
            )
        access = None if self.plan.scripted else self.plan.access(result.model)
        result = await asyncio.wrap_future(self._pool.submit(_attempt_task, result, access))
        self._outages[result.model] = self._outages[result.model] + 1 if result.outage else 0
        return self._saved(result)

    async def judge(self, result: EvalResult) -> EvalResult:
        if self.plan.judge is None or result.outage:
            return result
        result.judge, access = self.plan.judge, self.plan.access(self.plan.judge)
        return self._saved(await asyncio.wrap_future(self._pool.submit(_judge_result, result, access)))

    def _saved(self, result: EvalResult) -> EvalResult:
        if not (self.plan.scripted or result.outage):
            append_result(self.plan.progress_file, result)
        return result


@dataclass
class Scoring(Evaluator[EvalResult, EvalResult, None]):
    """The code checks, then the judge."""

    run: EvalRun

    async def evaluate(self, ctx: EvaluatorContext[EvalResult, EvalResult, None]) -> EvaluatorOutput:
        result, judged = ctx.output, await self.run.judge(ctx.output)
        result.score, result.judge_said = judged.score, judged.judge_said
        if result.question:
            self.run.on_result(result)
        marks = {check.truth: EvaluationReason(check.fault is None, check.fault) for check in result.checks}
        return marks | ({"judge": EvaluationReason(result.score, result.judge_said)} if result.score else {})

    def build_serialization_arguments(self) -> dict[str, object]:
        return {}


def evaluate(plan: EvalPlan, jobs: int, on_result: Callable[[EvalResult], None]) -> list[EvalResult]:
    results = {each.key: each for each in plan.results_so_far()}
    cases = [
        Case[EvalResult, EvalResult, None](name=str(key), inputs=each)
        for key, each in results.items()
        if not plan.is_finished(each)
    ]
    with workers(jobs) as pool:
        run = EvalRun(plan, pool, on_result)
        dataset = Dataset(name="prikazchik", cases=cases, evaluators=[Scoring(run)])
        report = asyncio.run(dataset.evaluate(run.attempt, max_concurrency=jobs, progress=False))
    broken = [f"{each.name}: {each.error_message}" for each in report.failures]
    broken += [f"{case.name}: {each.error_message}" for case in report.cases for each in case.evaluator_failures]
    if broken:
        raise ServiceError(
            f"Сломалась сама проверка, а не модель: {broken[0]}. Повторите команду: готовые ответы сохранены.",
            f"The evaluation itself broke, not the model: {broken[0]}. Repeat the command: finished answers are kept.",
        )
    return list((results | {case.output.key: case.output for case in report.cases}).values())


def describe_cost(plan: EvalPlan) -> str:
    """Only what is still to be done counts."""
    left = [each for each in plan.results_so_far() if not plan.is_finished(each)]
    parts = [
        (model, model, _STEP, _STEPS_A_TASK * sum(each.model == model and not each.checks for each in left))
        for model in plan.models
    ]
    if plan.judge:
        parts.append((f"{plan.judge} ({tr('судья', 'judge')})", plan.judge, _JUDGING, len(left)))
    lines = [tr(f"Осталось попыток: {len(left)}. Грубая оценка:", f"Attempts to make: {len(left)}. A rough estimate:")]
    for label, model, usage, requests in parts:
        price = _price(plan.access(model), usage)
        cost = tr("цена неизвестна", "price unknown") if price is None else f"≈ ${number(price * requests, 2)}"
        lines.append(f"  {label}: ≈ {number(usage.total_tokens * requests)} {tr('токенов', 'tokens')}, {cost}")
    return "\n".join(lines)


def _price(access: Access, usage: RequestUsage) -> Decimal | None:
    if "price_input" in access and "price_output" in access:
        price_in, price_out = Decimal(access["price_input"]), Decimal(access["price_output"])
        return (usage.input_tokens * price_in + usage.output_tokens * price_out) / 1_000_000
    provider, _, name = ("", "", access["model"]) if "model_url" in access else access["model"].partition(":")
    try:
        return (
            ModelResponse([], usage=usage, model_name=name or provider, provider_name=provider or None)
            .cost()
            .total_price
        )
    except LookupError:
        return None
