"""The model's side of a chat, as stored."""

from sqlalchemy import Connection, delete, select, update

from app.store.database import transaction
from app.store.models.chats import Chat, Message

_NEWS_KEPT = 20


def load_history(chat_id: str) -> tuple[list[str], list[str]]:
    """Each message as JSON, and the news the model has not been told yet."""
    with transaction() as db:
        news, money_closed = db.execute(select(Chat.news, Chat.money_closed).filter_by(id=chat_id)).one()
        if money_closed:
            # Here and not when the right was taken, since a turn that was running then went on writing for a moment.
            db.execute(delete(Message).filter_by(chat_id=chat_id))
            db.execute(update(Chat).filter_by(id=chat_id).values(money_closed=False))
        return list(db.scalars(select(Message.body).filter_by(chat_id=chat_id).order_by(Message.place))), news


def clear_news(db: Connection, chat_id: str) -> None:
    db.execute(update(Chat).filter_by(id=chat_id).values(news=[]))


def tell_model(chat_id: str, news: str) -> None:
    """Leave word of something that happened without the model, for its next turn in this chat."""
    with transaction() as db:
        earlier = db.scalar(select(Chat.news).filter_by(id=chat_id).with_for_update()) or []
        db.execute(update(Chat).filter_by(id=chat_id).values(news=[*earlier, news][-_NEWS_KEPT:]))
