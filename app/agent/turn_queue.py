"""Turns on a DBOS queue, so that one outlives the tab that asked it and the process that began it.

DBOS wraps a whole turn as one step. The turn keeps its own progress, so running it again simply goes on.
"""

from contextlib import suppress
from datetime import timedelta

from dbos import DBOS, SetEnqueueOptions, SetWorkflowID
from sqlalchemy import select

from app.agent.turns import run_turn
from app.core.clock import now
from app.core.errors import NotFound
from app.core.limits import TURNS_PER_SHOP, TURNS_PER_WORKER
from app.store.database import transaction
from app.store.leases import is_held
from app.store.models.chats import Chat, Turn
from app.store.turns import UNFINISHED

_QUEUE = "turns"


async def open_turn_queue() -> None:
    await DBOS.register_queue_async(
        _QUEUE, worker_concurrency=TURNS_PER_WORKER, partition_concurrency=TURNS_PER_SHOP, polling_interval_sec=0.05
    )


async def submit(turn_id: str) -> None:
    """Queue a stored turn. Queueing it twice runs it once."""
    with transaction() as db:
        chat = db.scalar(select(Chat).join(Turn).where(Turn.id == turn_id))
    if chat:
        with SetWorkflowID(turn_id), SetEnqueueOptions(queue_partition_key=chat.shop_id or chat.account_id):
            await DBOS.enqueue_workflow_async(_QUEUE, _turn_workflow, turn_id)


async def submit_forgotten() -> None:
    """Turns stored by a process that died before queueing them, or whose queue was lost, as in a restore."""
    idle = select(Turn.id, Turn.chat_id).where(Turn.status.in_(UNFINISHED), Turn.channel != "cli")
    with transaction() as db:
        turns = db.execute(idle.where(Turn.created < now() - timedelta(seconds=10))).all()
    for turn_id, chat_id in turns:
        if not is_held(f"chat:{chat_id}"):
            await submit(turn_id)


@DBOS.workflow(name="turn")
async def _turn_workflow(turn_id: str) -> None:
    await _turn_step(turn_id)


@DBOS.step(name="run_turn", retries_allowed=True, max_attempts=8)
async def _turn_step(turn_id: str) -> None:
    # Its chat, person or shop may have been removed while it waited.
    with suppress(NotFound):
        await run_turn(turn_id)
