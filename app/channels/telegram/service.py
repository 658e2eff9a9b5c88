"""Keeps the bot running beside the server, in one process of however many, under whatever token is saved now."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module

import structlog

from app.core.errors import Busy
from app.core.settings import settings
from app.store.leases import is_held, lease

LEASE = "telegram"
WATCH_S = 2.0
RESTART_S = 15.0
log = structlog.get_logger(__name__)


@asynccontextmanager
async def running_bot() -> AsyncIterator[None]:
    watcher = asyncio.create_task(_watch_settings())
    try:
        yield
    finally:
        await _stop(watcher)


async def _watch_settings() -> None:
    bot: asyncio.Task[None] | None = None
    running_with = None
    try:
        while True:
            try:
                # The token may have been saved by another process.
                settings.cache_clear()
                now = settings()
                wanted = (now.telegram_token, now.telegram_url, now.telegram_proxy, now.language)
                if bot and (bot.done() or wanted != running_with):
                    await _stop(bot)
                    bot = None
                if bot is None and now.telegram_token and not is_held(LEASE):
                    bot, running_with = asyncio.create_task(_run_alone()), wanted
            except Exception:
                log.exception("telegram watcher failed")
            await asyncio.sleep(WATCH_S)
    finally:
        if bot:
            await _stop(bot)


async def _run_alone() -> None:
    try:
        # The library is slow to import, and the server's answers must not wait for it.
        await asyncio.to_thread(import_module, "app.channels.telegram.polling")
        # Telegram's library is slow to load, and most installs have no bot.
        from app.channels.telegram.polling import run_bot

        with suppress(Busy):
            async with lease(LEASE):
                await run_bot()
    except Exception:
        log.exception("telegram bot stopped")
        await asyncio.sleep(RESTART_S)


async def _stop(task: "asyncio.Task[None]") -> None:
    task.cancel()
    await asyncio.wait([task])
