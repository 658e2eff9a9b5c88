"""The order of tool calls that were made together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class CallOrder:
    """Reads overlap; a write or a query waits for the calls before it and holds up those after it."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Event, bool] = {}

    @asynccontextmanager
    async def place(self, alone: bool) -> AsyncIterator[None]:
        done = asyncio.Event()
        earlier = [finished for finished, was_alone in self._running.items() if alone or was_alone]
        self._running[done] = alone
        try:
            for finished in earlier:
                await finished.wait()
            yield
        finally:
            done.set()
            del self._running[done]
