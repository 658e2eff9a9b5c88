"""Sends each person what the database says they are owed, so a restart neither loses nor repeats anything."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import structlog
from sqlalchemy.exc import DBAPIError
from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, NetworkError, TelegramError

from app.channels.telegram import bot_api
from app.channels.telegram.answers import deliver_turn, notify_of, tell_expiry, update_question
from app.channels.telegram.messages import Messenger
from app.core.errors import NotFound
from app.core.language import tr
from app.packs.consent.offers import inbox
from app.store import telegram as records
from app.store.chats import UNFINISHED, last_turn
from app.store.leases import is_held
from app.store.models import TelegramMessage, new_id
from app.store.packs import OPEN

RETRY_S = 1.0
_LONGEST_RETRY_S = 60
log = structlog.get_logger(__name__)


class Outbox:
    def __init__(self, bot: Bot, tasks: asyncio.TaskGroup) -> None:
        self.bot, self.tasks = bot, tasks
        self._pace = bot_api.RateLimiter(bot_api.BOT_INTERVAL_S)
        self._messengers: dict[str, Messenger] = {}
        self._under_way: set[tuple[str, str]] = set()

    def messenger(self, link_id: str) -> Messenger:
        if link_id not in self._messengers:
            own = bot_api.RateLimiter(bot_api.CHAT_INTERVAL_S, bot_api.CHAT_BURST, within=self._pace)
            self._messengers[link_id] = Messenger(self.bot, link_id, own)
        return self._messengers[link_id]

    def send_pending(self) -> None:
        # Offers are listed first and sent last, so that each follows the scheduled turn that made it.
        offers = [
            (link_id, waiting)
            for link_id, owner in records.owners_to_notify()
            for waiting in inbox(owner)
            if not is_held(f"chat:{waiting.chat_id}") and not records.is_delivered(link_id, waiting.hash)
        ]
        for link_id, turn_id in records.turns_owed():
            self.send_turn(link_id, turn_id)
        for link_id, waiting in offers:
            self._start(link_id, waiting.hash, partial(notify_of, waiting=waiting))
        for record in records.outdated_questions(self.bot.id):
            self._update(record)
        for link_id, pack in records.expiries_owed():
            self._start(link_id, records.EXPIRY + pack.id, partial(tell_expiry, pack=pack))

    def _update(self, record: TelegramMessage) -> None:
        pack = records.pack_of(record)
        # A turn that is changing the pack will show it again, and only then is it known what this message becomes.
        if pack and pack.status in OPEN and self._is_answering(record.link_id, pack.chat_id):
            return
        subject = f"{record.id}:{record.asks}:{pack.version if pack else ''}"
        if not records.is_delivered(record.link_id, subject):
            self._start(record.link_id, subject, partial(update_question, record=record))

    def _is_answering(self, link_id: str, chat_id: str | None) -> bool:
        last = last_turn(chat_id) if chat_id else None
        return last is not None and (last.status in UNFINISHED or (link_id, last.id) in self._under_way)

    def send_turn(self, link_id: str, turn_id: str, *, again: bool = False) -> None:
        subject = f"{turn_id}:{new_id()}" if again else turn_id
        self._start(link_id, subject, partial(deliver_turn, turn_id=turn_id, subject=subject))

    def _start(self, link_id: str, subject: str, draw: Callable[[Messenger], Awaitable[None]]) -> None:
        if (key := (link_id, subject)) not in self._under_way:
            self._under_way.add(key)
            task = self.tasks.create_task(self._persist(link_id, subject, draw))
            task.add_done_callback(lambda _: self._under_way.discard(key))

    async def _persist(self, link_id: str, subject: str, draw: Callable[[Messenger], Awaitable[None]]) -> None:
        pause_s = RETRY_S
        while True:
            try:
                await self._attempt(link_id, draw)
                return records.mark_delivered(link_id, subject)
            except (TelegramError, DBAPIError) as error:
                log.warning("telegram delivery postponed", error=type(error).__name__)
            await asyncio.sleep(pause_s)
            pause_s = min(2 * pause_s, _LONGEST_RETRY_S)

    async def _attempt(self, link_id: str, draw: Callable[[Messenger], Awaitable[None]]) -> None:
        """Raises only what waiting may cure."""
        try:
            await draw(self.messenger(link_id))
        except (Forbidden, records.Unlinked, NotFound):
            log.info("telegram delivery dropped: the bot is blocked, or the link or the chat is gone")
        except Exception as error:
            if isinstance(error, NetworkError | InvalidToken | DBAPIError) and not isinstance(error, BadRequest):
                raise
            log.exception("telegram delivery failed")
            with suppress(TelegramError, records.Unlinked):
                await self.messenger(link_id).say(
                    tr(
                        "Не получилось показать это в Telegram целиком. Откройте веб-чат.",
                        "This could not be shown in full in Telegram. Open the web chat.",
                    )
                )
