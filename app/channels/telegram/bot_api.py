"""Reaching the Bot API within its rates, and the one-time link that ties a Telegram account to a person."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from time import monotonic
from typing import TypeVar

import httpx
from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from app.core.errors import InvalidInput, ServiceError
from app.core.limits import SERVICE_CONNECT_S
from app.core.settings import is_loopback, reveal, settings
from app.store.accounts import issue
from app.store.models import Person

CODE_LIFETIME = timedelta(minutes=15)
CHAT_INTERVAL_S = 1.0
CHAT_BURST = 3
BOT_INTERVAL_S = 1 / 25
Result = TypeVar("Result")


@asynccontextmanager
async def open_bot() -> AsyncIterator[Bot]:
    token, url = _token(), settings().telegram_url.rstrip("/")
    request = _request(url)
    try:
        bot = Bot(token, f"{url}/bot", f"{url}/file/bot", request=request, get_updates_request=request)
        # The library's own errors can quote the token, so they are replaced and not chained.
        try:
            await bot.get_me()
        except InvalidToken:
            raise _wrong_token() from None
        except TelegramError:
            raise ServiceError(
                "Telegram не отвечает. Проверьте интернет; если Telegram у вас заблокирован, укажите для него прокси "
                "в настройках.",
                "Telegram does not answer. Check the connection; if Telegram is blocked here, set a proxy for it.",
            ) from None
        yield bot
    finally:
        await request.shutdown()


async def start_link(person: Person) -> str:
    """Whoever opens this link and presses Start becomes that person in the bot."""
    async with open_bot() as bot:
        return f"https://t.me/{bot.username}?start={issue(person, 'telegram_code', CODE_LIFETIME)}"


def _token() -> str:
    if not (token := (reveal(settings().telegram_token) or "").strip()):
        raise InvalidInput(
            "Бот ещё не подключён. Создайте его у @BotFather и вставьте токен в настройках веб-чата.",
            "No bot is connected yet. Create one with @BotFather and put its token in the web chat's settings.",
        )
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise _wrong_token()
    return token


def _request(url: str) -> HTTPXRequest:
    try:
        local = is_loopback(httpx.URL(url).host)
        return HTTPXRequest(
            connect_timeout=SERVICE_CONNECT_S,
            read_timeout=30,
            pool_timeout=30,
            media_write_timeout=300,
            proxy=None if local else reveal(settings().telegram_proxy),
            httpx_kwargs={"trust_env": not local},
        )
    except (ValueError, httpx.InvalidURL):
        raise InvalidInput(
            "Адрес Telegram или его прокси задан неверно. Исправьте PRIKAZCHIK_TELEGRAM_URL или прокси в настройках.",
            "The address of Telegram or of its proxy is wrong. Correct PRIKAZCHIK_TELEGRAM_URL or the proxy setting.",
        ) from None


def _wrong_token() -> InvalidInput:
    return InvalidInput(
        "Telegram не принял токен бота. Скопируйте его у @BotFather целиком: цифры, двоеточие и длинная строка.",
        "Telegram refused the bot's token. Copy all of it from @BotFather: digits, a colon and a long string.",
    )


class RateLimiter:
    def __init__(self, interval_s: float, burst: int = 1, within: "RateLimiter | None" = None) -> None:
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
