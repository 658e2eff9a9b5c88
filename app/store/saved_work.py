"""Chats, schedules and saved recipes that were made while a shop had one cabinet, when it gets another."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session, undefer

from app.core.language import tr
from app.store.models.chats import Chat
from app.store.models.jobs import Schedule
from app.store.models.recipes import SavedRecipe
from app.store.models.shops import Connection


def tie_to_connection(db: Session, connection: Connection) -> None:
    """They name no cabinet, since there was no choice. From now on they name this one."""
    of_shop, label = {"shop_id": connection.shop_id}, connection.label
    db.execute(update(SavedRecipe).filter_by(**of_shop, connection_id=None).values(connection_id=connection.id))
    for schedule in db.scalars(select(Schedule).filter_by(**of_shop)):
        if schedule.kind == "analysis" or "connection" in schedule.params:
            continue
        schedule.params = schedule.params | {"connection": label}
        if schedule.kind == "question":
            schedule.subject += tr(f" (кабинет «{label}»)", f" (connection '{label}')")
    news = f"The shop now has several connections. Until now this chat was about the connection {label!r}."
    for chat in db.scalars(select(Chat).filter_by(**of_shop).options(undefer(Chat.news))):
        chat.news = [*chat.news, news]
