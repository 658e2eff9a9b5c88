"""Finding and changing chats and their turns."""

from typing import Any

from sqlalchemy import delete, select, update

from app.core.errors import InvalidInput, NotFound
from app.store.database import transaction, upsert
from app.store.models import Chat, Pack, Person, Turn
from app.store.scope import Channel, Scope
from app.store.shops import choose_shop, find_shop

# Chats.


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
    listed = select(Chat).filter_by(person_id=person.id)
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


# Turns.

UNFINISHED = ("queued", "running")


def get_turn(turn_id: str) -> Turn:
    with transaction() as db:
        if turn := db.get(Turn, turn_id):
            return turn
    raise NotFound("Такого сообщения нет.", "There is no such message.")


def list_turns(chat_id: str, limit: int | None = None, *, before: str | None = None) -> list[Turn]:
    """A chat's last turns, or the last before the turn `before`, oldest first."""
    turns = select(Turn).filter_by(chat_id=chat_id)
    if before:
        turns = turns.where(Turn.created < get_turn(before).created)
    with transaction() as db:
        return list(db.scalars(turns.order_by(Turn.created.desc()).limit(limit)))[::-1]


def last_turn(chat_id: str) -> Turn | None:
    return next(iter(list_turns(chat_id, 1)), None)


def stoppable_turns(person_id: str, chat_id: str | None) -> list[Turn]:
    """The unfinished turns of that chat, and wherever else this person's yes is being carried out."""
    has_running_pack = Turn.chat_id.in_(select(Pack.chat_id).filter_by(status="running"))
    carries_yes = (Turn.person_id == person_id) & ((Turn.action["kind"].as_string() == "approve") | has_running_pack)
    unfinished = select(Turn).where(Turn.status.in_(UNFINISHED), (Turn.chat_id == chat_id) | carries_yes)
    with transaction() as db:
        return list(db.scalars(unfinished))


def turn_state(turn_id: str) -> dict[str, Any]:
    with transaction() as db:
        return db.scalar(select(Turn.state).filter_by(id=turn_id)) or {}


def change_turn(turn_id: str, **values: Any) -> None:
    with transaction() as db:
        db.execute(update(Turn).filter_by(id=turn_id).values(values))
