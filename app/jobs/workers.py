"""The background of `serve` and `worker` on DBOS: the queue of turns, periodic jobs, and what DBOS cannot see.

A queued turn outlives the tab that asked it and the process that began it. DBOS wraps a whole turn as one step. The
turn keeps its own progress, so running it again simply goes on.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from importlib import import_module
from typing import Any

import structlog
from dbos import DBOS, ScheduleInput, SetEnqueueOptions, SetWorkflowID
from dbos import error as dbos_errors
from sqlalchemy import select

from app.agent.turn_state import end_unrun
from app.core.clock import from_system, now
from app.core.errors import NotFound
from app.core.events import ErrorEvent
from app.core.language import tr
from app.core.limits import TURNS_PER_SHOP, TURNS_PER_WORKER
from app.core.settings import reveal, settings
from app.jobs.schedules import begin_due_runs
from app.jobs.shop_jobs import SHOP_JOBS, Tokens, enqueue_for_new_tokens, open_shop_queues
from app.jobs.turns import run_turn
from app.store.chats import UNFINISHED, get_turn
from app.store.database import FROZEN_AFTER_S, POOL_SIZE, LeaseLost, engine, outlast_restarts, transaction
from app.store.leases import is_held, lease
from app.store.models import Chat, Lease, Turn, new_id
from app.tables.render import charts
from app.tables.sql import query
from app.upkeep.pruning import prune, prune_if_due

log = structlog.get_logger(__name__)


# The queue of turns.

ENDED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_QUEUE = "turns"
_TRIED_FOR = timedelta(hours=1)
_TAKEN_UP_AT_MOST = 10
"""A turn that outlives this many processes is probably what kills them."""
_running: set[asyncio.Task[Any]] = set()


async def _open_turn_queue() -> None:
    await DBOS.register_queue_async(
        _QUEUE, worker_concurrency=TURNS_PER_WORKER, partition_concurrency=TURNS_PER_SHOP, polling_interval_sec=0.25
    )


async def submit(turn_id: str) -> None:
    """Queue a stored turn. Queueing it twice runs it once."""
    with transaction() as db:
        chat = db.scalar(select(Chat).join(Turn).where(Turn.id == turn_id))
    if chat:
        with SetWorkflowID(turn_id), SetEnqueueOptions(queue_partition_key=chat.shop_id or chat.account_id):
            await DBOS.enqueue_workflow_async(_QUEUE, _turn_workflow, turn_id)
        # A process that takes no turns has no queue to wake.
        with suppress(dbos_errors.DBOSException):
            DBOS.wake_queue(_QUEUE)


async def _submit_forgotten() -> None:
    """Turns stored by a process that died before queueing them, or whose workflow was lost or ran out of attempts."""
    idle = select(Turn).where(Turn.status.in_(UNFINISHED), Turn.channel != "cli")
    idle = idle.where(("chat:" + Turn.chat_id).not_in(select(Lease.key).where(Lease.expires > now())))
    with transaction() as db:
        turns = db.scalars(idle.where(Turn.created < now() - timedelta(seconds=10)).order_by(Turn.created)).all()
    if not turns:
        return
    ids = [turn.id for turn in turns]
    listed = await DBOS.list_workflows_async(workflow_ids=ids, load_input=False, load_output=False)
    workflows = {each.workflow_id: each for each in listed}
    for turn in turns:
        workflow = workflows.get(turn.id)
        if workflow is None:
            await submit(turn.id)
        elif workflow.status == "MAX_RECOVERY_ATTEMPTS_EXCEEDED":
            _give_up(turn)
        elif workflow.status in ENDED and turn.created > now() - _TRIED_FOR:
            await DBOS.delete_workflow_async(turn.id)
        elif workflow.status in ENDED:
            _give_up(turn)


async def hand_over() -> None:
    """Let go of this process's turns, each at a point from which another process can go on."""
    for task in _running:
        task.cancel()
    await asyncio.gather(*_running, return_exceptions=True)


def _give_up(turn: Turn) -> None:
    said = ErrorEvent(
        text=tr(
            "Ответ не удалось довести до конца. Повторите запрос; причина записана в логах.",
            "The turn could not be finished. Ask again; the cause is in the logs.",
        )
    )
    end_unrun(turn.id, "failed", said)


def _in_order(turn: Turn) -> list[str]:
    """The chat's unfinished turns up to this one. A terminal's turn is run by its terminal."""
    waiting = select(Turn.id).where(Turn.chat_id == turn.chat_id, Turn.status.in_(UNFINISHED), Turn.channel != "cli")
    with transaction() as db:
        earlier = db.scalars(waiting.where(Turn.created < turn.created).order_by(Turn.created))
        return [*earlier, turn.id]


@DBOS.workflow(name="turn", max_recovery_attempts=_TAKEN_UP_AT_MOST)
async def _turn_workflow(turn_id: str) -> None:
    await _turn_step(turn_id)


@DBOS.step(name="run_turn", retries_allowed=True, max_attempts=8)
async def _turn_step(turn_id: str) -> None:
    if task := asyncio.current_task():
        _running.add(task)
        task.add_done_callback(_running.discard)
    # Its chat, person or shop may have been removed while it waited.
    with suppress(NotFound):
        # Workers start a chat's turns in any order, so each first finishes those asked before its own.
        for each in _in_order(get_turn(turn_id)):
            await run_turn(each)


# Starting DBOS, its periodic jobs, and the sweep.

__all__ = ["running_workers", "submit"]


WORKFLOWS_VERSION = "1"
"""DBOS recovers only its own version's work. Our workflows take ids and nothing else, so releases share one."""

SWEEP_S = 2.0
_FINISHED_KEPT = timedelta(days=1)


def load_for_turns() -> None:
    """Before a long-lived process takes work, or its first turn would wait for these and hold up every other task."""
    query.warm_up()
    import_module("app.agent.agent" if settings().model else "app.recipes.engine")
    charts.warm_up()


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
    await _open_turn_queue()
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
    return await asyncio.to_thread(begin_due_runs, max(from_system(slot), now()))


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
        end_time=(datetime.now(UTC) - _FINISHED_KEPT).isoformat(),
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
            await _submit_forgotten()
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
