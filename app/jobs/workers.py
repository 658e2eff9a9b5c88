"""The background of `serve` and `worker`: DBOS, with turns, schedules and the daily archive on it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import datetime, timedelta

import structlog
from dbos import DBOS, ScheduleInput, SetEnqueueOptions
from sqlalchemy import select

from app.core.clock import now
from app.core.collector import collect_if_worked
from app.core.settings import reveal, settings
from app.jobs.schedules import begin_run, overdue
from app.jobs.turn_queue import ENDED, hand_over, open_turn_queue, submit, submit_forgotten
from app.store.database import FROZEN_AFTER_S, POOL_SIZE, LeaseLost, engine, outlast_restarts, transaction
from app.store.leases import is_held, lease
from app.store.models.base import new_id
from app.store.models.jobs import Schedule
from app.store.models.shops import Connection, Shop
from app.upkeep.pruning import prune, prune_if_due

log = structlog.get_logger(__name__)


# When the daily archive is filled: once a shop has a new token, when a worker starts, and then every hour.

_QUEUE = "archive"
_SHOPS_AT_ONCE = 4


async def open_archive_queue() -> None:
    await DBOS.register_queue_async(_QUEUE, worker_concurrency=_SHOPS_AT_ONCE)
    hourly = ScheduleInput(schedule_name="archive", workflow_fn=_archive_all, schedule="10 * * * *")
    await DBOS.apply_schedules_async([hourly])


async def archive_changed_shops(known: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """Queue the shops whose token is not among the `known` ones, and return those that there are now."""
    with transaction() as db:
        saved = db.execute(select(Connection.shop_id, Connection.connected).where(Connection.connected.is_not(None)))
        tokens = {(shop, str(connected)) for shop, connected in saved}
    for shop_id in sorted({shop_id for shop_id, _ in tokens - known}) if settings().archive else ():
        with SetEnqueueOptions(deduplication_id=shop_id, duplication_policy="return-existing"):
            await DBOS.enqueue_workflow_async(_QUEUE, _archive_workflow, shop_id)
    return tokens


@DBOS.workflow(name="archive_all")
async def _archive_all(slot: datetime, context: None) -> None:
    await archive_changed_shops(set())


@DBOS.workflow(name="archive")
async def _archive_workflow(shop_id: str) -> None:
    await _archive_step(shop_id)


@DBOS.step(name="fill_archive")
async def _archive_step(shop_id: str) -> None:
    from app.gateway.archive.filling import fill_archive

    await fill_archive(shop_id)


# Our schedules as DBOS schedules. A tick only stores a turn and queues it.

_PREFIX = "errand-"
_LATE = timedelta(seconds=10)

Times = dict[str, tuple[str, str | None]]
"""A cron line and its zone, by the DBOS schedule's name."""


async def keep_in_step(applied: Times | None) -> Times:
    """Make DBOS's schedules those of our table, if that has changed since `applied`. Returns what it holds."""
    with transaction() as db:
        rows = db.execute(select(Schedule.id, Schedule.cron, Shop.timezone).join(Shop))
        wanted: Times = {_PREFIX + row.id: (row.cron, row.timezone) for row in rows}
    if wanted == applied:
        return wanted
    listed = await DBOS.list_schedules_async(schedule_name_prefix=_PREFIX)
    held = {each["schedule_name"]: (each["schedule"], each["cron_timezone"]) for each in listed}
    for name in held.keys() - wanted.keys():
        await DBOS.delete_schedule_async(name)
    await DBOS.apply_schedules_async(
        [
            ScheduleInput(
                schedule_name=name,
                workflow_fn=_tick,
                schedule=cron,
                cron_timezone=zone,
                context=name.removeprefix(_PREFIX),
            )
            for name, (cron, zone) in wanted.items()
            if held.get(name) != (cron, zone)
        ]
    )
    return wanted


async def make_up_missed() -> None:
    """DBOS's own backfill would run each missed slot, and none at all of a schedule that has never fired."""
    for schedule_id in overdue(now() - _LATE):
        if turn_id := begin_run(schedule_id, now()):
            await submit(turn_id)


@DBOS.workflow(name="tick")
async def _tick(slot: datetime, schedule_id: str) -> None:
    if turn_id := await _begin(slot, schedule_id):
        await submit(turn_id)


@DBOS.step(name="begin_run")
async def _begin(slot: datetime, schedule_id: str) -> str | None:
    # A machine that wakes from sleep fires every tick it slept through: the first one covers them all.
    return begin_run(schedule_id, max(slot, now()))


# The background of `serve` and `worker`: DBOS, with turns, schedules and the daily archive on it.

__all__ = ["running_workers", "submit"]

WORKFLOWS_VERSION = "1"
"""DBOS recovers only its own version's work. Our workflows take ids and nothing else, so releases share one."""

SWEEP_S = 2.0
_COLLECT_S = 60
_FINISHED_KEPT = timedelta(days=1)


@asynccontextmanager
async def running_workers(*, web_only: bool = False) -> AsyncIterator[None]:
    """Take work from the queues while the block runs; with `web_only`, only add to them."""
    outlast_restarts(engine())
    me = new_id()
    chores = [asyncio.create_task(_beat(me))]
    # The heartbeat is stored before any work is taken.
    await asyncio.sleep(0)
    try:
        await _launch(me, web_only)
        chores.append(asyncio.create_task(_sweep(me)))
        chores.append(asyncio.create_task(_free_memory()))
        yield
    finally:
        DBOS.destroy()
        # DBOS has closed the loop's thread pool, which a write on its way out needs for looking up its host.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())
        for chore in chores:
            chore.cancel()
        await hand_over()
        await asyncio.wait(chores)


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
    await open_archive_queue()
    await DBOS.apply_schedules_async([ScheduleInput(schedule_name="tidy", workflow_fn=_tidy, schedule="40 * * * *")])


async def _beat(me: str) -> None:
    """A laptop that slept for days finds its heartbeat pruned, and starts another."""
    while True:
        with _logged("heartbeat"), suppress(LeaseLost):
            async with lease(_heartbeat(me)):
                await asyncio.Future()
        await asyncio.sleep(SWEEP_S)


async def _free_memory() -> None:
    while True:
        await asyncio.sleep(_COLLECT_S)
        collect_if_worked()


async def _sweep(me: str) -> None:
    """DBOS alone never notices a dead worker, nor what another process wrote to our own tables."""
    await asyncio.to_thread(prune_if_due)
    times, tokens = None, set[tuple[str, str]]()
    while True:
        with _logged("turns"):
            await _recover_from_dead(me)
            await submit_forgotten()
        with _logged("schedules"):
            times = await keep_in_step(times)
            await make_up_missed()
        with _logged("archive"):
            tokens = await archive_changed_shops(tokens)
        await asyncio.sleep(SWEEP_S)


@contextmanager
def _logged(part: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("sweep failed", part=part)


async def _recover_from_dead(me: str) -> None:
    pending = await DBOS.list_workflows_async(status="PENDING", load_input=False, load_output=False)
    others = {each.executor_id for each in pending if each.executor_id and each.executor_id != me}
    if dead := [worker for worker in others if not is_held(_heartbeat(worker))]:
        await DBOS.recover_workflows_async(dead)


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


def _heartbeat(worker: str) -> str:
    return f"worker:{worker}"
