"""Leases keep two processes from running one turn or one shop's packs at once."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Any

import psutil
from sqlalchemy import delete, update
from sqlalchemy.exc import DBAPIError

from app.core.clock import now
from app.core.errors import Busy
from app.store.database import transaction, upsert
from app.store.models.base import new_id
from app.store.models.leases import Lease

LIFETIME = timedelta(seconds=20)


@asynccontextmanager
async def lease(key: str, *, wait_s: float = 0) -> AsyncIterator[None]:
    """Hold `key` for the block. A dead local process loses it at once, a remote one after `LIFETIME`.

    If it is taken over all the same (this process slept), the block is cancelled.
    """
    holder, deadline = new_id(), now() + timedelta(seconds=wait_s)
    while not _take(key, holder):
        if now() >= deadline:
            raise Busy(
                "Здесь ещё идёт другая работа. Дождитесь её конца или остановите её и повторите.",
                "Other work is still running here. Wait for it or stop it, then try again.",
            )
        await asyncio.sleep(0.1)
    renewal = asyncio.create_task(_renew(key, holder, asyncio.current_task()))
    try:
        yield
    finally:
        renewal.cancel()
        with suppress(DBAPIError), transaction() as db:
            db.execute(delete(Lease).filter_by(key=key, holder=holder))


def is_held(key: str) -> bool:
    with transaction() as db:
        held = db.get(Lease, key)
    return held is not None and _alive(held)


def _take(key: str, holder: str) -> bool:
    me = psutil.Process()
    mine = {
        "holder": holder,
        "machine": socket.gethostname(),
        "pid": me.pid,
        "process_started": me.create_time(),
        "expires": now() + LIFETIME,
    }
    with transaction() as db:
        if db.scalar(upsert(Lease).values(key=key, **mine).on_conflict_do_nothing().returning(Lease.key)):
            return True
        held = db.get(Lease, key)
        if held is None or _alive(held):
            return False
        return bool(db.scalar(update(Lease).filter_by(key=key, holder=held.holder).values(mine).returning(Lease.key)))


def _alive(held: Lease) -> bool:
    if held.expires < now():
        return False
    if held.machine != socket.gethostname():
        return True
    try:
        process = psutil.Process(held.pid)
        return abs(process.create_time() - held.process_started) < 2 and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.AccessDenied)


async def _renew(key: str, holder: str, owner: asyncio.Task[Any] | None) -> None:
    while True:
        await asyncio.sleep(LIFETIME.total_seconds() / 5)
        extend = update(Lease).filter_by(key=key, holder=holder).values(expires=now() + LIFETIME)
        with suppress(DBAPIError), transaction() as db:
            if not db.scalar(extend.returning(Lease.key)) and owner:
                owner.cancel()
                return
