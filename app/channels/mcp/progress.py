"""A call's activity as progress notifications, which also keep a client from timing out on a long read."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count

from app.core.events import ActivityEvent, Event, Listener
from app.core.language import tr
from app.tables.masking import mask_text

GAP_S = 0.2
HEARTBEAT_S = 10

Notify = Callable[[float, float | None, str], Awaitable[None]]


@asynccontextmanager
async def reporting(notify: Notify) -> AsyncIterator[Listener]:
    loop, changed, latest = asyncio.get_running_loop(), asyncio.Event(), tr("работаю", "working")

    def hear(event: Event) -> None:
        nonlocal latest
        if isinstance(event, ActivityEvent):
            latest = f"{event.text} ({event.done or 0}/{event.total})" if event.total else event.text
            loop.call_soon_threadsafe(changed.set)

    async def send() -> None:
        # The protocol wants a number that only grows, while each stage of a call counts from zero.
        for step in count(1):
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_S):
                    await changed.wait()
            changed.clear()
            await notify(step, None, mask_text(latest))
            await asyncio.sleep(GAP_S)

    sender = asyncio.create_task(send())
    try:
        yield hear
    finally:
        sender.cancel()
