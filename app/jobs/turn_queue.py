"""Turns on a DBOS queue, so that one outlives the tab that asked it and the process that began it.

DBOS wraps a whole turn as one step. The turn keeps its own progress, so running it again simply goes on.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Any

from dbos import DBOS, SetEnqueueOptions, SetWorkflowID
from dbos import error as dbos_errors
from sqlalchemy import select

from app.agent.turn_events import end_unrun
from app.core.clock import now
from app.core.errors import NotFound
from app.core.events import ErrorEvent
from app.core.language import tr
from app.core.limits import TURNS_PER_SHOP, TURNS_PER_WORKER
from app.jobs.turns import run_turn
from app.store.chats import UNFINISHED, get_turn
from app.store.database import transaction
from app.store.models.chats import Chat, Turn
from app.store.models.jobs import Lease

ENDED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_QUEUE = "turns"
_TRIED_FOR = timedelta(hours=1)
_TAKEN_UP_AT_MOST = 10
"""A turn that outlives this many processes is probably what kills them."""
_running: set[asyncio.Task[Any]] = set()


async def open_turn_queue() -> None:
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


async def submit_forgotten() -> None:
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
