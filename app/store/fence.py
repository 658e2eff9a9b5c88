"""A process that slept past its lease must store nothing more: another has gone on with its work."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select
from sqlalchemy.orm import Session

from app.core.clock import now
from app.store.models.leases import Lease


class LeaseLost(asyncio.CancelledError):
    """A cancellation, so that no handler of ordinary failures goes on with the work."""


@dataclass
class Hold:
    key: str
    holder: str
    owner: asyncio.Task[Any]
    sure_until: datetime
    """A transaction that is open before this moment commits, or is ended by Postgres, while the lease still stands."""
    lost: bool = False
    released: bool = False

    def lose(self) -> None:
        if not (self.lost or self.released):
            self.lost = True
            self.owner.get_loop().call_soon_threadsafe(lambda: self.released or self.owner.cancel())


holds: ContextVar[tuple[Hold, ...]] = ContextVar("holds", default=())


def check_holds(db: Session | Connection) -> None:
    """Call just before a commit. It costs a query only when a renewal is overdue."""
    for hold in holds.get():
        if not (hold.lost or hold.released) and now() > hold.sure_until:
            mine = select(Lease.key).filter_by(key=hold.key, holder=hold.holder).with_for_update(read=True)
            if not db.scalar(mine):
                hold.lose()
        if hold.lost:
            raise LeaseLost
