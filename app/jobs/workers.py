"""The background of `serve` and `worker`: DBOS, its periodic jobs, and the sweep for what DBOS cannot see."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import datetime, timedelta

import structlog
from dbos import DBOS, ScheduleInput

from app.core.clock import now
from app.core.settings import reveal, settings
from app.jobs.schedules import begin_due_runs
from app.jobs.shop_jobs import SHOP_JOBS, Tokens, enqueue_for_new_tokens, open_shop_queues
from app.jobs.turn_queue import ENDED, hand_over, open_turn_queue, submit, submit_forgotten
from app.store.database import FROZEN_AFTER_S, POOL_SIZE, LeaseLost, engine, outlast_restarts
from app.store.leases import is_held, lease
from app.store.models.base import new_id
from app.upkeep.pruning import prune, prune_if_due

__all__ = ["running_workers", "submit"]

log = structlog.get_logger(__name__)

WORKFLOWS_VERSION = "1"
"""DBOS recovers only its own version's work. Our workflows take ids and nothing else, so releases share one."""

SWEEP_S = 2.0
_FINISHED_KEPT = timedelta(days=1)


@asynccontextmanager
async def running_workers(*, web_only: bool = False) -> AsyncIterator[None]:
    """Take work from the queues while the block runs; with `web_only`, only add to them."""
    outlast_restarts(engine())
    me = new_id()
    tasks = [asyncio.create_task(_keep_heartbeat(me))]
    # The heartbeat is stored before any work is taken.
    await asyncio.sleep(0)
    try:
        await _launch(me, web_only)
        tasks.append(asyncio.create_task(_sweep(me)))
        yield
    finally:
        DBOS.destroy()
        # DBOS has closed the loop's thread pool, which a write on its way out needs for looking up its host.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())
        for task in tasks:
            task.cancel()
        await hand_over()
        await asyncio.wait(tasks)


async def _launch(me: str, web_only: bool) -> None:
    DBOS(
        config={
            "name": "prikazchik",
            "system_database_url": reveal(settings().database_url)
            or f"sqlite:///{(settings().home / 'queue.db').as_posix()}",
            "application_version": WORKFLOWS_VERSION,
            "executor_id": me,
            "scheduler_polling_interval_sec": 5,
            "sys_db_pool_size": POOL_SIZE,
            "sys_db_idle_transaction_timeout_sec": FROZEN_AFTER_S,
            "log_level": "ERROR",
        }
    )
    if web_only:
        DBOS.listen_queues([])
    DBOS.launch()
    await open_turn_queue()
    await open_shop_queues()
    await _apply_schedules()
    # What was missed while no worker ran does not wait for the next minute.
    await asyncio.to_thread(DBOS.trigger_schedule, "tick")


async def _apply_schedules() -> None:
    wanted = [
        ScheduleInput(schedule_name="tick", workflow_fn=_tick, schedule="* * * * *"),
        ScheduleInput(schedule_name="tidy", workflow_fn=_tidy, schedule="40 * * * *"),
        *(job.schedule for job in SHOP_JOBS),
    ]
    # DBOS would go on firing those that an earlier release had.
    held = {each["schedule_name"] for each in await DBOS.list_schedules_async()}
    for name in held - {each["schedule_name"] for each in wanted}:
        await DBOS.delete_schedule_async(name)
    await DBOS.apply_schedules_async(wanted)


@DBOS.workflow(name="tick")
async def _tick(slot: datetime, context: None) -> None:
    """Start the owners' schedules that are due, each once however many slots it has missed.

    They are not DBOS schedules, which would outlive their shop or person and be missing from a backup.
    """
    for turn_id in await _begin_due_runs(slot):
        await submit(turn_id)


@DBOS.step(name="begin_due_runs")
async def _begin_due_runs(slot: datetime) -> list[str]:
    # A machine that wakes from sleep fires every tick it slept through: the first one covers them all.
    return await asyncio.to_thread(begin_due_runs, max(slot, now()))


@DBOS.workflow(name="tidy")
async def _tidy(slot: datetime, context: None) -> None:
    await _forget_finished()
    await _prune()


@DBOS.step(name="prune")
async def _prune() -> None:
    await asyncio.to_thread(prune)


@DBOS.step(name="forget_finished")
async def _forget_finished() -> None:
    """What came of a workflow is in our own tables."""
    while finished := await DBOS.list_workflows_async(
        status=ENDED,
        end_time=(now() - _FINISHED_KEPT).isoformat(),
        limit=500,
        load_input=False,
        load_output=False,
    ):
        await DBOS.delete_workflows_async([each.workflow_id for each in finished])


async def _keep_heartbeat(me: str) -> None:
    """A laptop that slept for days finds its heartbeat pruned, and starts another."""
    while True:
        with _logged("heartbeat"), suppress(LeaseLost):
            async with lease(_heartbeat(me)):
                await asyncio.Future()
        await asyncio.sleep(SWEEP_S)


async def _sweep(me: str) -> None:
    """DBOS never notices a dead worker, nor a turn or a token that was stored without its being told."""
    await asyncio.to_thread(prune_if_due)
    tokens: Tokens = set()
    while True:
        with _logged("turns"):
            await _recover_from_dead(me)
            await submit_forgotten()
        with _logged("shop jobs"):
            tokens = await enqueue_for_new_tokens(tokens)
        await asyncio.sleep(SWEEP_S)


@contextmanager
def _logged(part: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("background work failed", part=part)


async def _recover_from_dead(me: str) -> None:
    pending = await DBOS.list_workflows_async(status="PENDING", load_input=False, load_output=False)
    others = {each.executor_id for each in pending if each.executor_id and each.executor_id != me}
    if dead := [worker for worker in others if not is_held(_heartbeat(worker))]:
        await DBOS.recover_workflows_async(dead)


def _heartbeat(worker: str) -> str:
    return f"worker:{worker}"
