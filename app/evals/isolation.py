"""Worker processes. Settings are global to a process, so tasks run where the owner's data folder is unknown."""

import multiprocessing
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from app.core.limits import EVAL_TASK_TOKENS
from app.core.logs import start_logging
from app.core.settings import reveal, settings
from app.demo.scripted_model import ScriptedModel
from app.evals.attempt import Attempt
from app.evals.judge import judged
from app.evals.results import EvalResult
from app.evals.stage import Stage
from app.evals.task import DataSet, Player, list_tasks
from app.store.database import SQLITE_FILE, disconnect, engine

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
        ProcessPoolExecutor(count, context, _start_worker, (root,)) as pool,
    ):
        try:
            yield pool
        finally:
            # After Ctrl-C a task in progress would go on spending.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def attempt_task(blank: EvalResult, access: Access | None) -> EvalResult:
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


def judge_result(result: EvalResult, access: Access) -> EvalResult:
    with _empty_home(access):
        return judged(result)


def _start_worker(root: str) -> None:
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
