"""Storing one page while the next is awaited, so that a long read takes the service's time and little more."""

import asyncio
from collections.abc import AsyncIterator, Callable

from app.gateway.answers import Rows

_ROWS_WORTH_A_THREAD = 20
_HEAD_START_S = 0.005
"""For the next request to leave. Sharing the interpreter with the storing thread, it would leave only after it."""


async def store_while_reading(pages: AsyncIterator[Rows], store: Callable[[Rows], None]) -> None:
    """Pages are stored in order, and at most two are in memory. If the read breaks, those that came are stored."""
    while (rows := await anext(pages, None)) is not None and len(rows) < _ROWS_WORTH_A_THREAD:
        store(rows)
    while rows is not None:
        following = asyncio.ensure_future(anext(pages, None))
        try:
            await asyncio.wait([following], timeout=_HEAD_START_S)
            await asyncio.to_thread(store, rows)
            del rows
            rows = await following
        finally:
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)
