"""Staying within Telegram's rates: about one message a second in a chat, and thirty a second in all."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta
from time import monotonic
from typing import TypeVar

from telegram.error import RetryAfter

CHAT_INTERVAL_S = 1.0
CHAT_BURST = 3
BOT_INTERVAL_S = 1 / 25

Result = TypeVar("Result")


class Pace:
    def __init__(self, interval_s: float, burst: int = 1, within: "Pace | None" = None) -> None:
        self.interval_s, self.burst, self.within = interval_s, burst, within
        self._rested = 0.0

    async def wait(self) -> None:
        self._rested = max(self._rested, monotonic()) + self.interval_s
        await asyncio.sleep(self._rested - self.burst * self.interval_s - monotonic())
        if self.within:
            await self.within.wait()

    async def call(self, request: Callable[[], Awaitable[Result]]) -> Result:
        """Make the request in its turn, and again after any pause that Telegram asks for."""
        while True:
            await self.wait()
            try:
                return await request()
            except RetryAfter as refusal:
                await asyncio.sleep(pause_s(refusal))


def pause_s(refusal: RetryAfter) -> float:
    pause = refusal.retry_after
    return pause.total_seconds() if isinstance(pause, timedelta) else pause
