"""Learn what other processes do to turns, with one query for all the turns that this process cares about."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass, field

from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from app.store.database import transaction
from app.store.models.chats import LiveEvent, Turn

_EAGER_S, _CALM_S = 0.025, 0.25


@dataclass(eq=False)
class Watch:
    turn_id: str
    eager: bool
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    should_stop: bool = False
    """The owner asked to stop the turn, or it has been removed."""
    seen: object = ()


_watches: set[Watch] = set()
_pollers: dict[tuple[asyncio.AbstractEventLoop, bool], asyncio.Task[None]] = {}


@contextmanager
def watching(turn_id: str, *, eager: bool) -> Iterator[Watch]:
    """`changed` is set whenever the turn has a new event or status."""
    _watches.add(watch := Watch(turn_id, eager))
    kind = (watch.loop, eager)
    if kind not in _pollers or _pollers[kind].done():
        # It serves every turn, so it must not inherit this one's leases.
        _pollers[kind] = asyncio.create_task(_poll(*kind), context=Context())
    try:
        yield watch
    finally:
        _watches.remove(watch)
        if not _watches_of(*kind):
            _pollers.pop(kind).cancel()


def wake(turn_id: str) -> None:
    """Tell this process's own watchers at once."""
    for watch in list(_watches):
        if watch.turn_id == turn_id:
            watch.loop.call_soon_threadsafe(watch.changed.set)


async def _poll(loop: asyncio.AbstractEventLoop, eager: bool) -> None:
    last_event = select(func.max(LiveEvent.id)).filter_by(turn_id=Turn.id).scalar_subquery()
    pulses = select(Turn.id, Turn.status, Turn.stop_asked, last_event)
    while True:
        await asyncio.sleep(_EAGER_S if eager else _CALM_S)
        watches = _watches_of(loop, eager)
        with suppress(SQLAlchemyError):
            with transaction() as db:
                rows = {row.id: row for row in db.execute(pulses.where(Turn.id.in_({w.turn_id for w in watches})))}
            for watch in watches:
                if (row := rows.get(watch.turn_id)) != watch.seen:
                    watch.seen, watch.should_stop = row, row is None or row.stop_asked
                    watch.changed.set()


def _watches_of(loop: asyncio.AbstractEventLoop, eager: bool) -> list[Watch]:
    return [watch for watch in list(_watches) if watch.loop is loop and watch.eager == eager]
