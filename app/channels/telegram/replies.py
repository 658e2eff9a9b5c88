"""What a message quotes or replies to."""

from telegram import Message, MessageEntity

from app.channels.telegram.markup import as_typed
from app.channels.telegram.screen import Screen
from app.core.language import tr
from app.store import telegram as records
from app.store.models.telegram import TelegramMessage
from app.store.scope import Scope

_QUOTES = (
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.STRIKETHROUGH,
    MessageEntity.CODE,
    MessageEntity.PRE,
)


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


def replied_chat(screen: Screen, message: Message) -> Scope | None:
    """The chat whose answer, table or pack the message replies to."""
    if message.reply_to_message is None:
        return None
    found = records.find_messages(screen.link_id, screen.bot.id, message_id=message.reply_to_message.message_id)
    chat_id = records.chat_of(found[0]) if found else None
    return screen.scope(chat_id) if chat_id else None


def with_quote(message: Message, words: str) -> str:
    """The words, under the passage that the sender picked out to reply to."""
    if message.quote is None:
        return words
    return f"{tr('В ответ на', 'In reply to')}: «{as_typed(message.quote.text)}»\n{words}"
