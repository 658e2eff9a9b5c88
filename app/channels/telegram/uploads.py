"""Documents and photos that a person sends."""

from dataclasses import dataclass

from telegram import Message
from telegram.error import TelegramError

from app.core import limits
from app.core.errors import PrikazchikError, ServiceError, TooLarge


@dataclass(frozen=True)
class Received:
    name: str
    data: bytes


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
