"""The running bot: takes updates from Telegram into the database, and has each person's handled in order."""

import asyncio
import re
from contextlib import suppress
from itertools import count

import structlog
from sqlalchemy.exc import DBAPIError
from telegram import Bot, Message, Update, User
from telegram.constants import ChatType
from telegram.error import Conflict, NetworkError, RetryAfter

from app.channels.telegram import outbox
from app.channels.telegram.bot_api import open_bot, pause_s
from app.channels.telegram.commands import commands
from app.channels.telegram.incoming import UpdateHandler
from app.core.errors import TooManyAttempts
from app.store import telegram as records
from app.store.accounts import Attempts, redeem

SWEEP_S = 1.0
_POLL_S = 25
_SWEEPS_A_PRUNING = 3600
_CODE = re.compile(r"(?:/start +)?([\w-]{32})", re.ASCII)
log = structlog.get_logger(__name__)


async def run_bot() -> None:
    """Runs until cancelled. The caller makes sure that no other process is doing the same."""
    async with open_bot() as bot, asyncio.TaskGroup() as tasks:
        # Telegram refuses long polling while a webhook is set.
        await bot.delete_webhook()
        await bot.set_my_commands(list(commands().items()))
        poller = Poller(bot, tasks)
        tasks.create_task(poller.sweep())
        await poller.poll()


class Poller:
    def __init__(self, bot: Bot, tasks: asyncio.TaskGroup) -> None:
        self.bot, self.tasks, self.outbox = bot, tasks, outbox.Outbox(bot, tasks)
        self._attempts = Attempts()
        self._handlers: dict[str, asyncio.Task[None]] = {}

    async def poll(self) -> None:
        offset, failures = None, 0
        while True:
            try:
                updates = await self.bot.get_updates(
                    offset, timeout=_POLL_S, allowed_updates=[Update.MESSAGE, Update.CALLBACK_QUERY]
                )
                for update in updates:
                    self._take(update)
                # After a quiet week Telegram numbers updates afresh, and an old offset could skip them.
                offset, failures = updates[-1].update_id + 1 if updates else None, 0
                self._answer_waiting()
            except RetryAfter as refusal:
                await asyncio.sleep(pause_s(refusal))
            except (NetworkError, Conflict, DBAPIError) as error:
                log.warning("telegram polling failed", error=type(error).__name__)
                await asyncio.sleep(outbox.RETRY_S * 2 ** min(failures, 5))
                failures += 1

    async def sweep(self) -> None:
        for sweeps in count():
            with suppress(DBAPIError):
                self._answer_waiting()
                self.outbox.send_pending()
                if sweeps % _SWEEPS_A_PRUNING == 0:
                    records.prune_records()
            await asyncio.sleep(SWEEP_S)

    def _take(self, update: Update) -> None:
        """Nothing from a group or from an account that is not linked gets past here, or gets a reply."""
        user, chat, body = update.effective_user, update.effective_chat, update.to_dict()
        if not (user and chat and chat.type == ChatType.PRIVATE and (update.message or update.callback_query)):
            return
        if update.message and self._links(user, update.message):
            body["message"]["text"] = "/start"
        if link := records.find_link(user_id=user.id):
            records.keep_update(self.bot.id, link, body)

    def _links(self, user: User, message: Message) -> bool:
        if message.forward_origin or not (code := _CODE.fullmatch(message.text or "")):
            return False
        try:
            self._attempts.check(str(user.id))
        except TooManyAttempts:
            return False
        if person := redeem("telegram_code", code[1]):
            records.save_link(person, user.id, user.name)
        else:
            self._attempts.fail(str(user.id))
        return person is not None

    def _answer_waiting(self) -> None:
        self._handlers = {link_id: task for link_id, task in self._handlers.items() if not task.done()}
        for link_id in {stored.link_id for stored in records.waiting_updates(self.bot.id)} - self._handlers.keys():
            self._handlers[link_id] = self.tasks.create_task(self._converse(link_id))

    async def _converse(self, link_id: str) -> None:
        with suppress(DBAPIError, records.Unlinked):
            handler = UpdateHandler(self.outbox.messenger(link_id), self.outbox)
            while waiting := records.waiting_updates(self.bot.id, link_id=link_id):
                await handler.handle(waiting[0])
