"""Chats."""

from typing import Any

from sqlalchemy import delete, select, update

from app.core.errors import InvalidInput, NotFound
from app.store.database import transaction, upsert
from app.store.models.chats import Chat
from app.store.models.people import Person
from app.store.scope import Channel, Scope
from app.store.shops import choose_shop, find_shop

HIDDEN = "(archive) "
"""Begins the name of a chat that only holds the tables of background work."""


def open_chat(person: Person, name: str, shop: str | None = None, role: str | None = None) -> Chat:
    """This person's chat of that name, made on first use. Once it has a shop it keeps it."""
    if (chat := find_chat(person, name)) is None:
        chosen = choose_shop(person.account_id, shop)
        values = {
            "account_id": person.account_id,
            "person_id": person.id,
            "name": name,
            "shop_id": chosen and chosen.id,
        }
        with transaction() as db:
            db.execute(upsert(Chat).values(values).on_conflict_do_nothing())
            chat = db.scalars(select(Chat).filter_by(person_id=person.id, name=name)).one()
    elif chat.shop_id is None and (chosen := choose_shop(person.account_id, shop)):
        chat = change_chat(chat, shop_id=chosen.id)
    if shop and find_shop(person.account_id, shop).id != chat.shop_id:
        raise InvalidInput(
            f"Чат «{name}» ведётся о другом магазине. Для «{shop}» начните новый: --chat ДРУГОЕ_ИМЯ.",
            f"The chat '{name}' is about another shop. Start a new one for '{shop}' with --chat OTHER_NAME.",
        )
    return change_chat(chat, role=role) if role and role != chat.role else chat


def find_chat(person: Person, name: str) -> Chat | None:
    with transaction() as db:
        return db.scalar(select(Chat).filter_by(person_id=person.id, name=name))


def get_chat(person: Person, chat_id: str) -> Chat:
    """An owner reaches every chat of the account, staff only their own."""
    with transaction() as db:
        chat = db.get(Chat, chat_id)
    if chat and chat.account_id == person.account_id and (person.is_owner or chat.person_id == person.id):
        return chat
    raise NotFound("Такого чата нет.", "There is no such chat.")


def list_chats(person: Person, limit: int = 200) -> list[Chat]:
    listed = select(Chat).filter_by(person_id=person.id).where(~Chat.name.startswith(HIDDEN))
    with transaction() as db:
        return list(db.scalars(listed.order_by(Chat.updated.desc()).limit(limit)))


def change_chat(chat: Chat, **values: Any) -> Chat:
    with transaction() as db:
        return db.scalars(update(Chat).filter_by(id=chat.id).values(values).returning(Chat)).one()


def remove_chat(chat: Chat) -> None:
    with transaction() as db:
        db.execute(delete(Chat).filter_by(id=chat.id))


def scope_for(person: Person, chat: Chat, channel: Channel) -> Scope:
    return Scope(person, chat, find_shop(chat.account_id, chat.shop_id) if chat.shop_id else None, channel)
