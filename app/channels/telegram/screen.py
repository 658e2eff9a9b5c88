"""One person's conversation with the bot. Each message is recorded, so drawing the same thing again sends nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, Message, MessageEntity
from telegram.constants import FileSizeLimit, MessageLimit
from telegram.error import BadRequest, TelegramError

from app.channels.telegram.buttons import Button
from app.channels.telegram.markup import Rich, pages
from app.channels.telegram.pace import Pace
from app.core import limits
from app.core.errors import TooLarge
from app.store import telegram as records
from app.store.chats import get_chat, scope_for
from app.store.models.base import new_id
from app.store.models.people import Person
from app.store.models.telegram import TelegramLink, TelegramMessage
from app.store.people import get_person
from app.store.scope import Scope

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_LABEL_CHARS = 60
_SIDE_BY_SIDE_CHARS = 30
_LAST_SEND_S = 5


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    caption: str = ""
    is_picture: bool = False


class Screen:
    def __init__(self, bot: Bot, link_id: str, pace: Pace) -> None:
        self.bot, self.link_id, self.pace = bot, link_id, pace
        self.user_id = self.link().user_id
        self.drawing = asyncio.Lock()
        """Held around `write` and `upload`, so that nothing lands between a pack and its question."""

    def link(self) -> TelegramLink:
        if link := records.find_link(id=self.link_id):
            return link
        raise records.Unlinked

    def person(self) -> Person:
        return get_person(self.link().person_id)

    def scope(self, chat_id: str) -> Scope:
        person = self.person()
        return scope_for(person, get_chat(person, chat_id), "telegram")

    def message(self, record_id: str) -> TelegramMessage | None:
        """Only this person's own, so nobody else's button works here."""
        return next(iter(records.find_messages(self.link_id, self.bot.id, id=record_id)), None)

    async def say(self, text: Rich | str, buttons: Sequence[Button] = ()) -> None:
        await self.say_as_is(pages(Rich(text) if isinstance(text, str) else text, None), buttons)

    async def say_as_is(self, ready: list[Rich], buttons: Sequence[Button] = ()) -> None:
        async with self.drawing:
            await self.write(new_id(), "text", ready, buttons)

    async def write(self, subject: str, part: str, ready: list[Rich], buttons: Sequence[Button] = ()) -> None:
        """Make that part of the subject read as these pages, with the buttons under the last."""
        names = [f"{part}/{place}" for place in range(len(ready))]
        for name, page in zip(names, ready, strict=True):
            await self._put(self._reserve(subject, name), page, buttons if name == names[-1] else ())
        await self._delete_others(subject, part, names)

    async def upload(self, subject: str, part: str, make: Callable[[], Upload]) -> None:
        """A file sent as the part `name/version` takes the place of that name's other versions."""
        if (record := self._reserve(subject, part)).message_id:
            return
        await self._delete_others(subject, part.partition("/")[0], [part])
        file = await asyncio.to_thread(make)
        if len(file.data) > limits.TELEGRAM_UPLOAD_BYTES:
            megabytes = limits.TELEGRAM_UPLOAD_BYTES // 2**20
            raise TooLarge(
                f"Файл «{file.name}» больше {megabytes} МБ, Telegram такой не принимает. Скачайте его в веб-чате.",
                f"The file {file.name} is over Telegram's {megabytes} MB. Download it in the web chat.",
            )
        caption = next((page.text for page in pages(Rich(file.caption), None, MessageLimit.CAPTION_LENGTH)), None)
        if file.is_picture and len(file.data) <= FileSizeLimit.PHOTOSIZE_UPLOAD:
            # Telegram refuses a picture of extreme proportions, but takes it as a file.
            with suppress(BadRequest):
                return await self._send(record, lambda: self.bot.send_photo(self.user_id, file.data, caption))
        await self._send(record, lambda: self.bot.send_document(self.user_id, file.data, caption, filename=file.name))

    async def remove_buttons(self, record: TelegramMessage) -> None:
        with suppress(TelegramError):
            await self.pace.call(lambda: self.bot.edit_message_reply_markup(self.user_id, record.message_id))

    def _reserve(self, subject: str, part: str) -> TelegramMessage:
        return records.reserve_message(self.link_id, self.bot.id, subject, part)

    async def _put(self, record: TelegramMessage, page: Rich, buttons: Sequence[Button]) -> None:
        stored = [button.model_dump(mode="json") for button in buttons]
        digest = sha256(repr((page, stored)).encode()).hexdigest()
        if record.message_id and record.digest == digest:
            return
        if stored != record.buttons:
            records.change_message(record, buttons=stored)
        entities = [MessageEntity(each.type, each.offset, each.length, each.url) for each in page.entities]
        keyboard = _keyboard(record, buttons)
        asks = next((button.asks for button in buttons if button.asks), None)

        def edit() -> Awaitable[object]:
            return self.bot.edit_message_text(
                page.text,
                self.user_id,
                record.message_id,
                entities=entities,
                reply_markup=keyboard,
                link_preview_options=_NO_PREVIEW,
            )

        def send() -> Awaitable[Message]:
            return self.bot.send_message(
                self.user_id, page.text, entities=entities, reply_markup=keyboard, link_preview_options=_NO_PREVIEW
            )

        if record.message_id and await self._edited(edit):
            records.change_message(record, digest=digest, asks=asks)
        else:
            await self._send(record, send, digest=digest, asks=asks)

    async def _edited(self, edit: Callable[[], Awaitable[object]]) -> bool:
        """False when the message can no longer be edited, as after the person has deleted it."""
        try:
            await self.pace.call(edit)
        except BadRequest as refusal:
            return "not modified" in refusal.message
        return True

    async def _send(
        self, record: TelegramMessage, send: Callable[[], Awaitable[Message]], **values: str | None
    ) -> None:
        async def send_and_record() -> None:
            # Even if no answer comes back, this message may now cover the last one.
            records.change_link(self.link_id, last_message=None)
            records.change_message(record, message_id=(await send()).message_id, **values)
            records.change_link(self.link_id, last_message=record.id)

        async def to_the_end() -> None:
            sending = asyncio.create_task(send_and_record())
            try:
                await asyncio.shield(sending)
            except asyncio.CancelledError:
                # Abandoned halfway, it would be sent again after the restart.
                with suppress(Exception):
                    await asyncio.wait_for(sending, _LAST_SEND_S)
                raise

        await self.pace.call(to_the_end)

    async def _delete_others(self, subject: str, part: str, kept: list[str]) -> None:
        for spare in records.find_messages(self.link_id, self.bot.id, subject=subject):
            if spare.part.startswith(f"{part}/") and spare.part not in kept:
                await self._delete(spare)

    async def _delete(self, record: TelegramMessage) -> None:
        if message_id := record.message_id:
            with suppress(BadRequest):
                await self.pace.call(lambda: self.bot.delete_message(self.user_id, message_id))
            records.change_message(record, message_id=None, buttons=[], asks=None)


def _keyboard(record: TelegramMessage, buttons: Sequence[Button]) -> InlineKeyboardMarkup | None:
    keys = [
        InlineKeyboardButton(button.label[:_LABEL_CHARS], callback_data=f"{record.id}:{button.key}")
        for button in buttons
        if button.label
    ]
    if not keys:
        return None
    fits = len(keys) <= 2 and sum(len(key.text) for key in keys) <= _SIDE_BY_SIDE_CHARS
    return InlineKeyboardMarkup.from_row(keys) if fits else InlineKeyboardMarkup.from_column(keys)
