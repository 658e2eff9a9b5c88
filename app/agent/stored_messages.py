"""A chat's messages in the database, a row each, so that a step of a long turn writes only its own."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from operator import eq, is_

from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert

from app.agent.history import load_history
from app.store.database import plain_transaction
from app.store.models.chats import Message

_ADD = insert(Message)
_DROP_FROM = delete(Message).where(Message.chat_id == bindparam("chat"), Message.place >= bindparam("first"))


class StoredMessages:
    def __init__(self, chat_id: str) -> None:
        self._chat_id = chat_id
        self._bodies, self.news = load_history(chat_id)
        self.messages = ModelMessagesTypeAdapter.validate_json(f"[{','.join(self._bodies)}]")

    @contextmanager
    def replacing(self, messages: list[ModelMessage]) -> Iterator[Connection]:
        """A transaction that stores these in place of the chat's messages."""
        # Only the last one stored can have been changed in place.
        same = _leading(map(is_, self.messages[:-1], messages))
        bodies = [*self._bodies[:same], *map(_as_json, messages[same:])]
        same += _leading(map(eq, self._bodies[same:], bodies[same:]))
        rows = [{"chat_id": self._chat_id, "place": at, "body": bodies[at]} for at in range(same, len(bodies))]
        with plain_transaction() as db:
            if same < len(self._bodies):
                db.execute(_DROP_FROM, {"chat": self._chat_id, "first": same})
            if rows:
                db.execute(_ADD, rows)
            yield db
        self.messages, self._bodies = list(messages), bodies


def _leading(matches: Iterable[bool]) -> int:
    return sum(takewhile(bool, matches))


def _as_json(message: ModelMessage) -> str:
    return ModelMessagesTypeAdapter.dump_json([message], exclude={0: {"instructions"}}).decode()[1:-1]
