"""Turns."""

from typing import Any

from sqlalchemy import select, update

from app.core.errors import NotFound
from app.store.database import transaction
from app.store.models.chats import Turn
from app.store.models.packs import Pack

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
