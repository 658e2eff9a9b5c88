"""What a linked person's message or button press means."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

import structlog
from pydantic import BaseModel
from telegram import CallbackQuery, Message, MessageEntity, Update
from telegram.error import TelegramError

from app.agent.roles import find_role
from app.agent.turn_state import GoOn, OfferCosts, ShowPack
from app.books.sheet_import import receive_file
from app.channels.telegram.answers import show_lines, show_offer
from app.channels.telegram.commands import ChatActions, begin_chat, fill_recipe, list_chats, run_command
from app.channels.telegram.messages import (
    Act,
    BeginChat,
    Button,
    FillRecipe,
    ListChats,
    Messenger,
    OpenChat,
    Press,
    SetRole,
    ShowLines,
    ShowOffer,
    Stop,
    Unlink,
    as_typed,
    buttons_of,
)
from app.channels.telegram.outbox import Outbox
from app.core import limits
from app.core.errors import NotAllowed, PrikazchikError, ServiceError, TooLarge
from app.core.language import tr
from app.core.settings import settings
from app.jobs.turns import ask_to_stop
from app.packs.consent.replies import read_consent
from app.store import telegram as records
from app.store.chats import UNFINISHED, change_chat, last_turn, tell_model
from app.store.failures import explain
from app.store.models import TelegramMessage, TelegramUpdate
from app.store.packs import open_pack
from app.store.scope import Scope

log = structlog.get_logger(__name__)
ALBUM_S = 1.0
"""The files of an album arrive one by one, and its caption is about them all."""
_MAX_ATTEMPTS = 3
"""An update that itself kills the process must not do so for ever."""
_COMMAND = re.compile(r"/([A-Za-z]+)(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
_QUOTES = (
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.STRIKETHROUGH,
    MessageEntity.CODE,
    MessageEntity.PRE,
)


@dataclass(frozen=True)
class Received:
    name: str
    data: bytes


class StoredAttachment(BaseModel):
    """What came of a file. It is stored with the update, so that an attempt after a crash does not attach it again."""

    name: str
    for_model: str
    said: str
    in_pack: bool
    buttons: list[Button]
    is_answered: bool = False
    """Code has said what became of it."""


async def attach(scope: Scope, update: TelegramUpdate, file: Received) -> StoredAttachment:
    attachment = await receive_file(scope, file.name, file.data)
    name, buttons = attachment.file.name, []
    for choice in attachment.choices:
        pick = OfferCosts(file=attachment.file.id, column=choice.column)
        buttons.append(Button(label=str(choice.label), press=Act(chat_id=scope.chat.id, action=pick)))
    said = attachment.said or tr(f"Принял «{name}».", f"Got {name}.")
    attached = StoredAttachment(
        name=name,
        for_model=attachment.text,
        said=said,
        in_pack=attachment.in_pack,
        buttons=buttons,
        is_answered=bool(attachment.said),
    )
    records.note_attached(update, attached.model_dump(mode="json"))
    return attached


async def download(message: Message) -> Received | PrikazchikError:
    """The message's file, or why it cannot be had."""
    file = message.document or message.photo[-1]
    name = (message.document.file_name or "file") if message.document else f"photo_{message.message_id}.jpg"
    if (file.file_size or 0) > limits.TELEGRAM_DOWNLOAD_BYTES:
        megabytes = limits.TELEGRAM_DOWNLOAD_BYTES // 2**20
        return TooLarge(
            f"Файл «{name}» больше {megabytes} МБ: Telegram не отдаёт ботам такие. Приложите его в веб-чате.",
            f"The file {name} is over {megabytes} MB, which Telegram does not give to bots. Attach it in the web chat.",
        )
    try:
        return Received(name, bytes(await (await file.get_file()).download_as_bytearray()))
    except TelegramError:
        return ServiceError(
            f"Не удалось получить файл «{name}» от Telegram. Пришлите его ещё раз.",
            f"The file {name} could not be fetched from Telegram. Send it again.",
        )


class UpdateHandler:
    def __init__(self, messenger: Messenger, outbox: Outbox) -> None:
        self.messenger, self.actions = messenger, ChatActions(messenger, outbox)

    async def handle(self, stored: TelegramUpdate) -> None:
        """The bot's lease keeps other processes away. A stop or a crash leaves the update to be handled again."""
        album = await self._album_of(stored)
        try:
            if begun := records.begin_update(stored):
                await self._take(begun, album)
        except TelegramError as error:
            log.warning("telegram reply failed", error=type(error).__name__)
        except Exception as error:
            with suppress(TelegramError):
                await self.messenger.say(f"⚠ {explain(error)}")
        records.finish_updates(album)

    async def _album_of(self, first: TelegramUpdate) -> list[TelegramUpdate]:
        if not (group := _media_group(first)):
            return [first]
        await asyncio.sleep(ALBUM_S)
        waiting = records.waiting_updates(self.messenger.bot.id, link_id=self.messenger.link_id)
        return [each for each in waiting if _media_group(each) == group]

    async def _take(self, stored: TelegramUpdate, album: list[TelegramUpdate]) -> None:
        if stored.attempts > _MAX_ATTEMPTS:
            raise PrikazchikError(
                "Не смог принять ваше сообщение: работа несколько раз прерывалась. Пришлите его ещё раз.",
                "Your message could not be taken: the work was cut short several times. Send it again.",
            )
        update, self.actions.turn_id = Update.de_json(stored.body, self.messenger.bot), stored.turn_id
        if update.callback_query:
            await self._take_tap(stored, update.callback_query)
        elif update.message and (update.message.document or update.message.photo):
            await self._take_files(album, update.message)
        elif update.message:
            await self._take_words(stored, update.message)

    async def _take_tap(self, stored: TelegramUpdate, query: CallbackQuery) -> None:
        record_id, _, key = (query.data or "").partition(":")
        record = self.messenger.message(record_id) if record_id.isalnum() else None
        button = next((each for each in buttons_of(record) if each.label and each.key == key), None)
        # The message with the stop button goes on to carry others, and a look at a pack's lines answers nothing.
        reusable = button and isinstance(button.press, Stop | ShowLines)
        works = record and button and (reusable or records.claim_answer(record, stored))
        toast = None if works else tr("Эта кнопка уже нажата или устарела.", "That button is used up or out of date.")
        self.actions.outbox.tasks.create_task(_acknowledge(query, toast))
        if record and button and works:
            await self._answer(record, button.press, button.label)
        elif record and not record.answered:
            await self._show_changed_pack(record)

    async def _show_changed_pack(self, record: TelegramMessage) -> None:
        """The tap came from a screen that still had the buttons of an earlier offer."""
        if (pack := records.pack_of(record)) and pack.chat_id and pack.status == "offered":
            self._cover_last()
            lead = tr("Ничего не отправлено: вот пакет, как он есть сейчас", "Nothing was sent: here is the pack now")
            await show_offer(self.messenger, ShowOffer(chat_id=pack.chat_id), lead)

    async def _take_words(self, stored: TelegramUpdate, message: Message) -> None:
        last = self.messenger.message(stored.answers) if stored.answers else self._cover_last()
        words = as_typed(message.text or "").strip()
        if not words:
            return await self.messenger.say(
                tr("Я понимаю текст, файлы и фото.", "I understand text, files and photos.")
            )
        if message.forward_origin or message.via_bot:
            return await self._ask(_quoted(words))
        if command := _COMMAND.fullmatch(words):
            cancel = next((each.press for each in buttons_of(last) if _cancels_form(each.press)), None)
            if last and cancel and command[1].lower() in ("cancel", "stop") and records.claim_answer(last, stored):
                self.actions.stop()
                return await self._answer(last, cancel, words)
            return await run_command(self.actions, command[1].lower(), command[2] or "")
        consent = read_consent(words)
        if consent and has_quote(message):
            consent, words = None, f"«{words}»"
        button = next((each for each in buttons_of(last) if {consent, "words"} & {*each.typed}), None)
        if last and button and answers(message, last) and records.claim_answer(last, stored):
            return await self._answer(last, button.press, words)
        if consent == "no" and self.actions.stop():
            return
        scope = await self._chat_for(message, "" if consent else words)
        if scope and consent:
            await self._take_stray_consent(scope, words)
        elif scope:
            is_own = scope.chat.person_id == scope.person.id
            await self.actions.ask(scope, with_quote(message, words) if is_own else words)

    async def _chat_for(self, message: Message, words: str = "") -> Scope | None:
        """A reply goes to the chat that it replies to. One of the person's own becomes their current chat."""
        scope = replied_chat(self.messenger, message)
        if scope is None or scope.chat.id == self.messenger.link().chat_id:
            return await self.actions.own_chat(words)
        if scope.chat.person_id == scope.person.id:
            await self.actions.move_to(scope, recap=False)
        return scope

    async def _take_stray_consent(self, scope: Scope, words: str) -> None:
        """A yes or no with no question right above it decides nothing: whatever is open is asked again."""
        last = last_turn(scope.chat.id)
        if last and last.status in UNFINISHED:
            await self.messenger.say(tr("Я ещё работаю. Дождитесь ответа.", "I am still at work. Wait for the answer."))
        elif last and last.status == "paused":
            await self.actions.ask(scope, words, GoOn(turn_id=last.id))
        elif scope.chosen_shop and open_pack(scope):
            await self.actions.ask(scope, words, ShowPack(unclear=True))
        else:
            await self.actions.ask(scope, words)

    async def _take_files(self, album: list[TelegramUpdate], message: Message) -> None:
        messages = [Message.de_json(each.body["message"], self.messenger.bot) for each in album]
        files = [
            StoredAttachment.model_validate(update.body["attached"])
            if "attached" in update.body
            else await download(each)
            for update, each in zip(album, messages, strict=True)
        ]
        self._cover_last()
        if (scope := await self._chat_for(message)) is None:
            return await self.messenger.say(tr("Потом пришлите файл ещё раз.", "Then send the file again."))
        if scope.chat.person_id != scope.person.id:
            raise NotAllowed("Файл можно приложить только в своём чате.", "Attach files in a chat of your own.")
        said, in_pack, buttons, are_answered = [], False, list[Button](), True
        for update, file in zip(album, files, strict=True):
            if isinstance(file, PrikazchikError):
                raise file
            attached = file if isinstance(file, StoredAttachment) else await attach(scope, update, file)
            tell_model(scope.chat.id, attached.for_model)
            said.append(attached.said)
            in_pack = in_pack or attached.in_pack
            are_answered = are_answered and attached.is_answered
            buttons += attached.buttons
        caption = "\n".join(each.caption for each in messages if each.caption)
        if are_answered and not settings().model:
            caption = ""
        if not (caption or in_pack):
            next_step = [] if buttons else [tr("Что сделать дальше?", "What next?")]
            return await self.messenger.say("\n".join([*said, *next_step]), buttons)
        with suppress(TelegramError):
            await self.messenger.say("\n".join(said), buttons)
        if not caption:
            return await self.actions.ask(scope, f"📎 {attached.name}", ShowPack())
        # The mark keeps a caption from being read as a yes to a pack.
        await self.actions.ask(scope, _quoted(caption) if message.forward_origin else f"📎 {as_typed(caption)}")

    async def _ask(self, words: str) -> None:
        if scope := await self.actions.own_chat(words):
            await self.actions.ask(scope, words)

    async def _answer(self, record: TelegramMessage, press: Press, words: str) -> None:
        if isinstance(press, Stop):
            return ask_to_stop(self.messenger.person(), press.turn_id)
        self._cover_last()
        if isinstance(press, ShowLines):
            return await show_lines(self.messenger, record, press)
        try:
            await self._press(press, words)
        finally:
            if any(button.label for button in buttons_of(record)):
                await self.messenger.remove_buttons(record)

    async def _press(
        self, press: Act | ShowOffer | ListChats | OpenChat | BeginChat | SetRole | FillRecipe | Unlink, words: str
    ) -> None:
        messenger, actions = self.messenger, self.actions
        match press:
            case Act():
                await actions.ask(messenger.scope(press.chat_id), words, press.action)
            case ShowOffer():
                await show_offer(messenger, press)
            case ListChats():
                await list_chats(actions, press)
            case OpenChat():
                await actions.move_to(messenger.scope(press.chat_id), recap=press.recap)
            case BeginChat():
                await begin_chat(actions, press)
            case SetRole():
                if scope := await actions.own_chat():
                    scope.chat = change_chat(scope.chat, role=find_role(scope.person.account_id, press.name).name)
                    await actions.describe(scope, tr("Хорошо.", "All right."))
            case FillRecipe():
                await fill_recipe(actions, press, words)
            case Unlink():
                try:
                    await messenger.say(tr("Telegram отвязан. До свидания!", "Telegram is unlinked. Goodbye!"))
                finally:
                    records.remove_link(messenger.person())
            case _:
                assert_never(press)

    def _cover_last(self) -> TelegramMessage | None:
        """The bot's message that was last on screen until the person wrote or pressed something just now."""
        last = self.messenger.link().last_message
        records.change_link(self.messenger.link_id, last_message=None)
        return self.messenger.message(last) if last else None


def _cancels_form(press: Press) -> bool:
    return isinstance(press, FillRecipe) and press.cancelled


def _media_group(stored: TelegramUpdate) -> str | None:
    group: str | None = stored.body.get("message", {}).get("media_group_id")
    return group


def _quoted(words: str) -> str:
    return f"{tr('Пересланное сообщение', 'A forwarded message')}:\n«{words}»"


async def _acknowledge(query: CallbackQuery, toast: str | None) -> None:
    with suppress(TelegramError):
        await query.answer(toast)


def has_quote(message: Message) -> bool:
    """Whether some of its text is set off as not the sender's own word."""
    return any(entity.type in _QUOTES for entity in message.entities)


def replies_elsewhere(message: Message) -> bool:
    """Telegram gives a reply to another chat's message or to a story in fields of their own."""
    return bool(message.external_reply or message.reply_to_story)


def answers(message: Message, question: TelegramMessage) -> bool:
    """Ids rise through a chat whoever writes, so a lower one was sent before the question could be seen."""
    replied_to = message.reply_to_message.message_id if message.reply_to_message else question.message_id
    is_later = message.message_id > (question.message_id or message.message_id)
    return is_later and replied_to == question.message_id and not replies_elsewhere(message)


def replied_chat(messenger: Messenger, message: Message) -> Scope | None:
    """The chat whose answer, table or pack the message replies to."""
    if message.reply_to_message is None:
        return None
    found = records.find_messages(messenger.link_id, messenger.bot.id, message_id=message.reply_to_message.message_id)
    chat_id = records.chat_of(found[0]) if found else None
    return messenger.scope(chat_id) if chat_id else None


def with_quote(message: Message, words: str) -> str:
    """The words, under the passage that the sender picked out to reply to."""
    if message.quote is None:
        return words
    return f"{tr('В ответ на', 'In reply to')}: «{as_typed(message.quote.text)}»\n{words}"
