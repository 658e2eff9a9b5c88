"""Leases keep two processes from running one turn or one shop's packs at once."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

import psutil
from sqlalchemy import delete, update
from sqlalchemy.exc import SQLAlchemyError

from app.core.clock import now
from app.core.errors import Busy
from app.store.database import FROZEN_AFTER_S, Hold, LeaseLost, holds, transaction, upsert
from app.store.models import Lease, new_id

LIFETIME = timedelta(seconds=20)
_SURE_FOR = LIFETIME - timedelta(seconds=FROZEN_AFTER_S)
_abandoned: set[str] = set()
"""Holders in this process whose release the database never heard."""


@asynccontextmanager
async def lease(key: str, *, wait_s: float = 0) -> AsyncIterator[None]:
    """Hold `key` for the block. A dead local process loses it at once, a remote one after `LIFETIME`.

    If it is taken over all the same (this process slept), the block stores nothing more and ends in `LeaseLost`.
    """
    holder, deadline = new_id(), now() + timedelta(seconds=wait_s)
    while not _take(key, holder, asked := now()):
        if now() >= deadline:
            raise Busy(
                "Здесь ещё идёт другая работа. Дождитесь её конца или остановите её и повторите.",
                "Other work is still running here. Wait for it or stop it, then try again.",
            )
        await asyncio.sleep(0.1)
    owner = asyncio.current_task()
    assert owner
    hold, outer = Hold(key, holder, owner, asked + _SURE_FOR), holds.get()
    renewal = asyncio.create_task(_renew(hold), context=Context())
    holds.set((*outer, hold))
    try:
        yield
    except asyncio.CancelledError:
        if hold.lost:
            owner.uncancel()
            raise LeaseLost from None
        raise
    finally:
        hold.released = True
        holds.set(outer)
        renewal.cancel()
        Context().run(_release, hold)


def is_held(key: str) -> bool:
    with transaction() as db:
        held = db.get(Lease, key)
    return held is not None and _alive(held)


def _take(key: str, holder: str, at: datetime) -> bool:
    me = psutil.Process()
    mine = {
        "holder": holder,
        "machine": _machine(),
        "pid": me.pid,
        "process_started": me.create_time(),
        "expires": at + LIFETIME,
    }
    with transaction() as db:
        if db.scalar(upsert(Lease).values(key=key, **mine).on_conflict_do_nothing().returning(Lease.key)):
            return True
        held = db.get(Lease, key)
        if held is None or _alive(held):
            return False
        unrenewed = update(Lease).filter_by(key=key, holder=held.holder, expires=held.expires)
        return bool(db.scalar(unrenewed.values(mine).returning(Lease.key)))


def _release(hold: Hold) -> None:
    try:
        with transaction() as db:
            db.execute(delete(Lease).filter_by(key=hold.key, holder=hold.holder))
    except SQLAlchemyError:
        _abandoned.add(hold.holder)


def _alive(held: Lease) -> bool:
    if held.expires < now() or held.holder in _abandoned:
        return False
    if held.machine != _machine():
        return True
    try:
        process = psutil.Process(held.pid)
        return abs(process.create_time() - held.process_started) < 2 and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.AccessDenied)


async def _renew(hold: Hold) -> None:
    while not hold.lost:
        await asyncio.sleep(LIFETIME.total_seconds() / 5)
        at = now()
        extend = update(Lease).filter_by(key=hold.key, holder=hold.holder).values(expires=at + LIFETIME)
        with suppress(SQLAlchemyError):
            with transaction() as db:
                if not db.scalar(extend.returning(Lease.key)):
                    hold.lose()
            hold.sure_until = at + _SURE_FOR


@cache
def _machine() -> str:
    """Where a process id means the same as here. Cloned machines and containers can share a host name."""
    try:
        boot = Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii").strip()
        return f"{socket.gethostname()} {boot} {Path('/proc/self/ns/pid').readlink()}"
    except OSError:
        return socket.gethostname()
