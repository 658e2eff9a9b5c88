"""Turns on DBOS queues, so that one outlives the tab that asked it and the process that began it.

DBOS wraps a whole turn as one step. The turn keeps its own progress, so running it again simply goes on.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import structlog
from dbos import DBOS, SetEnqueueOptions, SetWorkflowID
from sqlalchemy import select

from app.agent.turns import run_turn
from app.core.clock import now
from app.core.limits import TURNS_PER_SHOP, TURNS_PER_WORKER
from app.core.settings import reveal, settings
from app.store.database import engine, transaction
from app.store.leases import is_held, lease
from app.store.models.base import new_id
from app.store.models.chats import Chat, Turn

WORKFLOWS_VERSION = "1"
"""DBOS recovers only its own version's work. Our workflows take ids and nothing else, so releases share one."""

_QUEUE = "turns"
_SWEEP_S = 2
log = structlog.get_logger(__name__)


@asynccontextmanager
async def running_workers() -> AsyncIterator[None]:
    """Take turns from the queue while the block runs."""
    engine()
    me = new_id()
    async with lease(_heartbeat(me)):
        DBOS(
            config={
                "name": "prikazchik",
                "system_database_url": reveal(settings().database_url)
                or f"sqlite:///{(settings().home / 'queue.db').as_posix()}",
                "application_version": WORKFLOWS_VERSION,
                "executor_id": me,
                "log_level": "ERROR",
            }
        )
        DBOS.launch()
        await DBOS.register_queue_async(
            _QUEUE, worker_concurrency=TURNS_PER_WORKER, partition_concurrency=TURNS_PER_SHOP, polling_interval_sec=0.05
        )
        sweeper = asyncio.create_task(_sweep(me))
        try:
            yield
        finally:
            sweeper.cancel()
            DBOS.destroy()


async def submit(turn_id: str) -> None:
    """Queue a stored turn. Queueing it twice runs it once."""
    with transaction() as db:
        shop_id, account_id = db.execute(
            select(Chat.shop_id, Chat.account_id).join(Turn).where(Turn.id == turn_id)
        ).one()
    with SetWorkflowID(turn_id), SetEnqueueOptions(queue_partition_key=shop_id or account_id):
        await DBOS.enqueue_workflow_async(_QUEUE, _turn_workflow, turn_id)


@DBOS.workflow(name="turn")
async def _turn_workflow(turn_id: str) -> None:
    await _turn_step(turn_id)


@DBOS.step(name="run_turn", retries_allowed=True, max_attempts=8)
async def _turn_step(turn_id: str) -> None:
    await run_turn(turn_id)


async def _sweep(me: str) -> None:
    """DBOS alone never notices a dead worker, nor a turn stored by a process that died before queueing it."""
    while True:
        try:
            pending = await DBOS.list_workflows_async(status="PENDING", load_input=False, load_output=False)
            others = {each.executor_id for each in pending if each.executor_id and each.executor_id != me}
            if dead := [worker for worker in others if not is_held(_heartbeat(worker))]:
                await DBOS.recover_workflows_async(dead)
            for turn_id in _forgotten_turns():
                await submit(turn_id)
        except Exception:
            log.exception("sweep failed")
        await asyncio.sleep(_SWEEP_S)


def _forgotten_turns() -> list[str]:
    waiting = select(Turn.id).where(Turn.status == "queued", Turn.channel != "cli")
    with transaction() as db:
        return list(db.scalars(waiting.where(Turn.created < now() - timedelta(seconds=10))))


def _heartbeat(worker: str) -> str:
    return f"worker:{worker}"
