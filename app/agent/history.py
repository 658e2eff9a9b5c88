"""The model's side of a chat, as stored, and what code adds to it: news and attached files."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, delete, select, update

from app.store.database import transaction
from app.store.models import Chat, FoldedResults, Message
from app.store.scope import Scope

if TYPE_CHECKING:
    from app.tables.files.attachments import Attachment

_NEWS_KEPT = 20


def load_history(chat_id: str) -> tuple[list[str], list[str]]:
    """Each message as JSON, and the news the model has not been told yet."""
    with transaction() as db:
        news, money_closed = db.execute(select(Chat.news, Chat.money_closed).filter_by(id=chat_id)).one()
        if money_closed:
            # Here and not when the right was taken, since a turn that was running then went on writing for a moment.
            db.execute(delete(Message).filter_by(chat_id=chat_id))
            db.execute(delete(FoldedResults).filter_by(chat_id=chat_id))
            db.execute(update(Chat).filter_by(id=chat_id).values(money_closed=False))
        return list(db.scalars(select(Message.body).filter_by(chat_id=chat_id).order_by(Message.place))), news


def clear_news(db: Connection, chat_id: str) -> None:
    db.execute(update(Chat).filter_by(id=chat_id).values(news=[]))


def tell_model(chat_id: str, news: str) -> None:
    """Leave word of something that happened without the model, for its next turn in this chat, once."""
    with transaction() as db:
        earlier = db.scalar(select(Chat.news).filter_by(id=chat_id).with_for_update()) or []
        others = [each for each in earlier if each != news]
        db.execute(update(Chat).filter_by(id=chat_id).values(news=[*others, news][-_NEWS_KEPT:]))


async def attach(scope: Scope, filename: str, data: bytes) -> "Attachment":
    """Keep the file and tell the model of it. The owner is to be shown `said`, if there is any.

    Costs in it only join the pack.
    """
    from app.books.sheet_import import receive_file

    attachment = await receive_file(scope, filename, data)
    tell_model(scope.chat.id, attachment.text)
    return attachment


async def attach_path(scope: Scope, path: Path) -> "Attachment":
    from app.tables.files.spreadsheets import read_upload

    return await attach(scope, path.name, read_upload(path))
