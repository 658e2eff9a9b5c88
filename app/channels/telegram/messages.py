"""Sending one person messages, buttons, tables and files. Each is recorded, so drawing it again sends nothing.

What a button does is stored with its message, since Telegram carries only 64 bytes for it.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, Message
from telegram import MessageEntity as BotEntity
from telegram.constants import FileSizeLimit, MessageLimit
from telegram.error import BadRequest, TelegramError
from telegramify_markdown import MessageEntity, RenderConfig, convert, split_entities, utf16_len

from app.agent.links import is_known_link
from app.agent.turn_state import Action, Approve, GoOn, Reject
from app.channels.telegram.bot_api import RateLimiter
from app.core import limits
from app.core.errors import InvalidInput, NotAllowed, TooLarge
from app.core.events import FileEvent, LineGroup, TableEvent
from app.core.language import FIGURE_TYPES, number, row_texts, tr, with_literal_stars
from app.store import telegram as records
from app.store.accounts import get_person
from app.store.chats import get_chat, scope_for
from app.store.models import Person, TelegramLink, TelegramMessage, new_id
from app.store.scope import Scope
from app.tables.files.chat_files import get_file
from app.tables.files.export import export_name, export_table
from app.tables.render.owner_view import title_of
from app.tables.storage.registry import get_table
from app.tables.table import Table

# Text as Telegram takes it: within its length, with formatting as entities, and with no stranger's link clickable.

_STYLES = {"bold", "italic", "strikethrough"}
_VERBATIM = {"code", "pre"}

# Each replacement is as long as what it replaces, so entities stay in place.
_LOOK_ALIKES = {
    ".": "\N{ONE DOT LEADER}",
    ":": "\N{RATIO}",
    "@": "\N{FULLWIDTH COMMERCIAL AT}",
    "/": "\N{DIVISION SLASH}",
}
_ORIGINALS = str.maketrans({alike: original for original, alike in _LOOK_ALIKES.items()})
_CLICKABLE = re.compile(
    r"(?<=\S)\.(?=[^\s\x00-@\[-`{-\x7f»…]{2})"  # a domain
    r"|(?<=\d)\.(?=\d{1,3}\.\d{1,3}\.\d)"  # an IP address
    r"|:(?=//)"
    r"|@(?=\S)"
    r"|(?<![\w/<])/(?=[A-Za-z]\w{0,63}(?![\w/]))"  # a bot command
)
_AROUND_A_LINK = re.compile(r"""^[(\[<«"']|[)\]>»"']?[.,;:!?]?$""")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The converter would swallow HTML, and read prices in dollars as formulas and `||` as a spoiler.
_HIDE, _UNHIDE = str.maketrans("<$", "\ue000\ue001"), str.maketrans("\ue000\ue001\ue002", "<$\N{ZERO WIDTH SPACE}")
_ESCAPED = re.compile(r"(\\\\)|\\(?=[<$])")
"""A hidden sign needs no backslash, and would keep it."""


@dataclass(frozen=True)
class Rich:
    text: str
    entities: list[MessageEntity] = field(default_factory=list)


def styled(text: str, style: str) -> Rich:
    return Rich(text, [MessageEntity(style, 0, utf16_len(text))] if text else [])


def from_markdown(markdown: str) -> Rich:
    config = RenderConfig.isolated()
    config.cite_expandable = False
    symbols = config.markdown_symbol
    symbols.heading_level_1 = symbols.heading_level_2 = symbols.heading_level_3 = symbols.heading_level_4 = ""
    hidden = re.sub(r"\|(?=\|)", "|\ue002", _ESCAPED.sub(r"\1", with_literal_stars(markdown)).translate(_HIDE))
    text, entities = convert(hidden, latex_escape=False, config=config)
    return Rich(text.translate(_UNHIDE), entities)


def joined(pieces: Iterable[Rich | str], gap: str = "\n\n") -> Rich:
    texts, entities, offset = [], [], 0
    for piece in pieces:
        piece = Rich(piece) if isinstance(piece, str) else piece
        if piece.text.strip():
            texts.append(piece.text)
            entities += [each.copy_with(offset=each.offset + offset) for each in piece.entities]
            offset += utf16_len(piece.text + gap)
    return Rich(gap.join(texts), entities)


def pages(rich: Rich, chat_id: str | None, limit: int = MessageLimit.MAX_TEXT_LENGTH) -> list[Rich]:
    """Ready to send. Only the addresses known in that chat stay clickable."""
    chunks = split_entities(_CONTROL.sub(" ", rich.text), rich.entities, limit)
    return [Rich(_without_links(text, chat_id), _allowed(entities, chat_id)) for text, entities in chunks]


def as_typed(text: str) -> str:
    """An article copied out of one of the bot's messages must match the shop's again."""
    return text.translate(_ORIGINALS)


def _without_links(text: str, chat_id: str | None) -> str:
    """Telegram makes links out of bare text by itself, and no option turns that off."""

    def vet(found: re.Match[str]) -> str:
        word = found[0]
        inert = _CLICKABLE.sub(lambda sign: _LOOK_ALIKES[sign[0]], word)
        if inert == word or chat_id is None:
            return inert
        readings = {word.removesuffix("."), _AROUND_A_LINK.sub("", word)}
        return word if any(is_known_link(chat_id, url) for url in readings) else inert

    return re.sub(r"\S+", vet, text)


def _allowed(entities: list[MessageEntity], chat_id: str | None) -> list[MessageEntity]:
    kept: list[MessageEntity] = []
    for entity in sorted(entities, key=lambda each: (each.offset, -each.length)):
        if entity.type == "text_link":
            url = entity.url or ""
            wanted = url.startswith(("http://", "https://")) and chat_id and is_known_link(chat_id, url)
        else:
            wanted = entity.type in {*_STYLES, *_VERBATIM, "blockquote"}
        if wanted and all(_may_follow(earlier, entity) for earlier in kept):
            kept.append(entity)
        if len(kept) == MessageLimit.MESSAGE_ENTITIES:
            break
    return kept


def _may_follow(earlier: MessageEntity, entity: MessageEntity) -> bool:
    end = earlier.offset + earlier.length
    if entity.offset >= end:
        return True
    kinds = {earlier.type, entity.type}
    return entity.offset + entity.length <= end and bool(kinds & _STYLES) and not kinds & _VERBATIM


# Buttons, and sending.

Typed = Literal["yes", "no", "words"]
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_LABEL_CHARS = 60
_SIDE_BY_SIDE_CHARS = 30
_LAST_SEND_S = 5
_INLINE_CELLS = 80
_INLINE_CHARS = 2_500
_PHONE_WIDTH = 40


class Act(BaseModel):
    """Start a turn."""

    kind: Literal["act"] = "act"
    chat_id: str
    action: Action


class Stop(BaseModel):
    kind: Literal["stop"] = "stop"
    turn_id: str


class ShowOffer(BaseModel):
    kind: Literal["show_offer"] = "show_offer"
    chat_id: str
    unclear: bool = False
    """Whether it is shown because a typed answer may have been meant for something else."""


class ShowLines(BaseModel):
    """Draw a page of an offer's groups, or of one group's lines."""

    kind: Literal["show_lines"] = "show_lines"
    chat_id: str
    hash: str
    group: LineGroup | None = None
    offset: int = 0
    toggle: list[int] = []
    """Lines to make `ticked` first."""
    ticked: bool = False


class OpenChat(BaseModel):
    kind: Literal["open_chat"] = "open_chat"
    chat_id: str
    recap: bool = True


class ListChats(BaseModel):
    kind: Literal["list_chats"] = "list_chats"
    words: str
    offset: int = 0


class BeginChat(BaseModel):
    kind: Literal["new_chat"] = "new_chat"
    shop_id: str | None
    words: str = ""
    """A question that has been waiting for the shop to be chosen."""


class SetRole(BaseModel):
    kind: Literal["set_role"] = "set_role"
    name: str


class FillRecipe(BaseModel):
    """Ask for a recipe's next parameter, or run it when none is left."""

    kind: Literal["fill_recipe"] = "fill_recipe"
    chat_id: str
    name: str
    given: dict[str, str] = {}
    typing: str | None = None
    """The parameter that typed words are the value of."""
    cancelled: bool = False


class Unlink(BaseModel):
    kind: Literal["unlink"] = "unlink"


Press = Annotated[
    Act | Stop | ShowOffer | ShowLines | ListChats | OpenChat | BeginChat | SetRole | FillRecipe | Unlink,
    Field(discriminator="kind"),
]


class Button(BaseModel):
    label: str
    """Empty for one that is not drawn and can only be typed."""
    press: Press
    typed: list[Typed] = []
    """The typed answers that stand for it while its message is the last on screen."""
    beside: bool = False
    """It joins the row of the button before it."""

    @property
    def key(self) -> str:
        return sha256(self.press.model_dump_json().encode()).hexdigest()[:24]

    @property
    def asks(self) -> str | None:
        """The offer's hash or the turn's id, if the button holds only while that is the open question."""
        match self.press:
            case Act(action=Approve(hash=about) | Reject(hash=about) | GoOn(turn_id=about)):
                return about
            case _:
                return None


def buttons_of(record: TelegramMessage | None) -> list[Button]:
    return [Button.model_validate(each) for each in record.buttons] if record else []


@dataclass(frozen=True)
class OutgoingFile:
    name: str
    data: bytes
    caption: str = ""
    is_picture: bool = False


class Messenger:
    def __init__(self, bot: Bot, link_id: str, pace: RateLimiter) -> None:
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

    async def upload(self, subject: str, part: str, make: Callable[[], OutgoingFile]) -> None:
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
        entities = [BotEntity(each.type, each.offset, each.length, each.url) for each in page.entities]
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
    drawn = [button for button in buttons if button.label]
    fits = len(drawn) <= 2 and sum(len(button.label) for button in drawn) <= _SIDE_BY_SIDE_CHARS
    rows: list[list[InlineKeyboardButton]] = []
    for button in drawn:
        if not (rows and (fits or button.beside)):
            rows.append([])
        rows[-1].append(InlineKeyboardButton(button.label[:_LABEL_CHARS], callback_data=f"{record.id}:{button.key}"))
    return InlineKeyboardMarkup(rows) if rows else None


async def send_table_or_file(messenger: Messenger, subject: str, chat_id: str, event: TableEvent | FileEvent) -> None:
    person = messenger.person()
    if isinstance(event, TableEvent) and (inline := _inline(event)):
        return await messenger.write(subject, event.id, pages(inline, chat_id))
    try:
        await messenger.upload(subject, event.id, lambda: _upload(person, event))
    except (InvalidInput, NotAllowed) as refusal:
        await messenger.write(subject, event.id, pages(Rich(str(refusal)), None))


def workbook(table: Table, title: str) -> OutgoingFile:
    caption = f"{_heading(title, table.complete)}\n{tr('Строк', 'Rows')}: {number(table.rows)}"
    return OutgoingFile(export_name(table, "xlsx", title), export_table(table, "xlsx", title), caption)


def _upload(person: Person, event: TableEvent | FileEvent) -> OutgoingFile:
    if isinstance(event, TableEvent):
        return workbook(table := get_table(person, event.id), event.title or title_of(table))
    is_picture = event.media_type in ("image/png", "image/jpeg")
    return OutgoingFile(event.name, get_file(person, event.id).read(), event.title, is_picture)


def _inline(table: TableEvent) -> Rich | None:
    """Columns if they fit a phone's width, else a few lines for each row; None if it is too big for either."""
    if table.rows > len(table.preview) or table.rows * len(table.columns) > _INLINE_CELLS:
        return None
    cells = row_texts(table.types, table.preview, table.words)
    rows = [[" ".join(cell.splitlines()) or "—" for cell in row] for row in cells]
    widths = [max(map(len, column)) for column in zip(table.headings, *rows, strict=True)]
    if not rows:
        body = Rich(tr("Ни одной строки.", "No rows."))
    elif sum(widths) + 2 * (len(widths) - 1) <= _PHONE_WIDTH:
        sides = [">" if kind in FIGURE_TYPES else "<" for kind in table.types]
        lines = ("  ".join(map("{:{}{}}".format, row, sides, widths)).rstrip() for row in [table.headings, *rows])
        body = styled("\n".join(lines), "pre")
    else:
        body = joined("\n".join(map("{}: {}".format, table.headings, row)) for row in rows)
    heading = styled(_heading(table.title or tr("Таблица", "Table"), table.complete), "bold")
    return joined([heading, body], "\n") if len(body.text) <= _INLINE_CHARS else None


def _heading(title: str, complete: bool) -> str:
    return title if complete else f"{title} {tr('(данные неполные)', '(partial data)')}"
