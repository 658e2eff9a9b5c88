"""Finding, naming and changing chats and their turns."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, delete, select, update

from app.core.clock import MOSCOW, now
from app.core.errors import InvalidInput, NotFound
from app.core.language import folded
from app.store.database import transaction, upsert
from app.store.models import Chat, FoldedResults, Message, Pack, Person, Turn
from app.store.scope import Channel, Scope
from app.store.shops import choose_shop, find_shop, list_shops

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


def give_title(scope: Scope, title: str, *, by_run: bool = False, apart: str | None = None) -> None:
    """Name a chat that has no title, or one run's title with the next's. `apart` is added if the title is taken."""
    chat = scope.chat
    others = select(Chat.title).filter_by(person_id=chat.person_id, shop_id=chat.shop_id).where(Chat.id != chat.id)
    longer = " · ".join(filter(None, [title, this_minute(scope) if apart is None else apart]))
    replaceable = ((Chat.title == "") | Chat.titled_by_run) if by_run else Chat.title == ""
    with transaction() as db:
        taken = set(db.scalars(others.where(Chat.title.startswith(title, autoescape=True))))
        free = next(each for each in chain([title, longer], (f"{longer} ({n})" for n in count(2))) if each not in taken)
        db.execute(update(Chat).filter_by(id=chat.id).where(replaceable).values(title=free, titled_by_run=by_run))


def this_minute(scope: Scope) -> str:
    return f"{now().astimezone(ZoneInfo(scope.shop.timezone) if scope.chosen_shop else MOSCOW):%d.%m %H:%M}"


def shop_label(chat: Chat) -> str:
    """Its shop's name, if there are several."""
    shops = list_shops(chat.account_id)
    return next((shop.name for shop in shops if shop.id == chat.shop_id and len(shops) > 1), "")


def unread_answers(person: Person) -> list[Chat]:
    """Their chats with news since they last looked: for staff the owner's answer, for an owner what changes did."""
    with transaction() as db:
        return list(db.scalars(select(Chat).filter_by(person_id=person.id).where(Chat.unread_since.is_not(None))))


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


def latest_words(chat_id: str, limit: int) -> list[str]:
    """What was said in a chat's last turns, the latest first."""
    with transaction() as db:
        return list(db.scalars(select(Turn.text).filter_by(chat_id=chat_id).order_by(Turn.created.desc()).limit(limit)))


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


# Searching chats. It is done here and not in SQL, where Cyrillic case depends on the database and its locale.

_CHATS_READ_AT_ONCE = 100
_WORDS_BEFORE, _WORDS_AFTER = 5, 14
_BETWEEN_WORDS = re.compile(r"[ \n\t|*#`]+")


@dataclass(frozen=True)
class FoundChat:
    chat: Chat
    excerpt: str = ""
    """The words around a match that is not in the title."""


def search_chats(person: Person, query: str, offset: int, limit: int) -> list[FoundChat]:
    """Their titled chats, newest first, that have every word of the query in the title or in what was said."""
    titled = select(Chat).filter_by(person_id=person.id).where(Chat.title != "").order_by(Chat.updated.desc(), Chat.id)
    words = set(folded(query).split())
    with transaction() as db:
        chats = list(db.scalars(titled if words else titled.offset(offset).limit(limit)))
    if not words:
        return [FoundChat(chat) for chat in chats]
    return list(islice(_matching(person, chats, words), offset, offset + limit))


def _matching(person: Person, chats: list[Chat], words: set[str]) -> Iterator[FoundChat]:
    for first in range(0, len(chats), _CHATS_READ_AT_ONCE):
        batch = chats[first : first + _CHATS_READ_AT_ONCE]
        said = _said_in(person, batch)
        for chat in batch:
            missing = {word for word in words if word not in folded(chat.title)}
            text = "\n".join(said[chat.id]) if missing else ""
            searched = folded(text)
            if all(word in searched for word in missing):
                yield FoundChat(chat, _excerpt(text, missing))


def _said_in(person: Person, chats: list[Chat]) -> dict[str, list[str]]:
    """Questions and answers by chat, less the answers that are closed to this person."""
    turns = select(Turn.chat_id, Turn.text, Turn.transcript, Turn.money_closed).order_by(Turn.created)
    said = defaultdict[str, list[str]](list)
    with transaction() as db:
        for chat_id, text, events, closed in db.execute(turns.where(Turn.chat_id.in_([chat.id for chat in chats]))):
            said[chat_id].append(text)
            if person.is_owner or not closed:
                said[chat_id] += [event["text"] for event in events if event["type"] == "text"]
    return said


def _excerpt(text: str, words: set[str]) -> str:
    parts = _BETWEEN_WORDS.split(text)
    at = next((place for place, part in enumerate(parts) if any(word in folded(part) for word in words)), None)
    if at is None:
        return ""
    first, last = max(at - _WORDS_BEFORE, 0), at + _WORDS_AFTER
    return "…" * (first > 0) + " ".join(parts[first:last]).strip() + "…" * (last < len(parts))


# The model's side of a chat, and the news that code leaves for it.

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
