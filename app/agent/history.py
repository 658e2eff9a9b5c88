"""The model's side of a chat, as stored."""

from sqlalchemy import select, update

from app.store.database import transaction
from app.store.models.chats import Chat

_NEWS_KEPT = 20


def load_history(chat_id: str) -> tuple[str, list[str]]:
    """The messages as JSON, and the news the model has not been told yet."""
    with transaction() as db:
        history, news = db.execute(select(Chat.history, Chat.news).filter_by(id=chat_id)).one()
    return history, news


def tell_model(chat_id: str, news: str) -> None:
    """Leave word of something that happened without the model, for its next turn in this chat."""
    with transaction() as db:
        earlier = db.scalar(select(Chat.news).filter_by(id=chat_id).with_for_update()) or []
        db.execute(update(Chat).filter_by(id=chat_id).values(news=[*earlier, news][-_NEWS_KEPT:]))
