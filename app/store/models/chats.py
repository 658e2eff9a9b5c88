"""Chats, their turns, and the events of turns still running."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, ChatId, Created, Id


class Chat(Base):
    __tablename__ = "chats"
    __table_args__ = (UniqueConstraint("person_id", "name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"))
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    role: Mapped[str] = mapped_column(default="manager")
    news: Mapped[list[str]] = mapped_column(default=list, deferred=True)
    """What happened without the model, such as a pack's outcome, to tell it in its next turn."""
    money_closed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its author has lost the money right since the model last spoke here, so the model's history has to go."""
    created: Mapped[Created]
    updated: Mapped[Created]


class Message(Base):
    """The model's side of a chat, saved after every step. Old results fold away; the owner's side is in `Turn`."""

    __tablename__ = "messages"

    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), primary_key=True)
    place: Mapped[int] = mapped_column(primary_key=True)
    body: Mapped[str]


class Turn(Base):
    """One thing asked, and what came of it."""

    __tablename__ = "turns"
    __table_args__ = (Index(None, "channel", "created"),)

    id: Mapped[Id]
    chat_id: Mapped[ChatId]
    person_id: Mapped[str]
    channel: Mapped[str]
    text: Mapped[str]
    action: Mapped[dict[str, Any] | None]
    """A button press or a recipe run, in place of words."""
    status: Mapped[str] = mapped_column(default="queued", index=True)
    """queued, running, paused, done, stopped or failed."""
    stop_asked: Mapped[bool] = mapped_column(default=False)
    money_closed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Asked with the money right, which its author has since lost. Any of its words may be a sum."""
    state: Mapped[dict[str, Any]] = mapped_column(default=dict, deferred=True)
    """What another process needs to go on from the last finished step."""
    transcript: Mapped[list[Any]] = mapped_column(default=list)
    """The events as the owner finally saw them."""
    created: Mapped[Created]
    finished: Mapped[datetime | None]


class LiveEvent(Base):
    """An event on its way from the process that runs a turn to whichever shows it."""

    __tablename__ = "live_events"
    __table_args__ = (Index(None, "turn_id", "id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    turn_id: Mapped[str] = mapped_column(ForeignKey("turns.id", ondelete="CASCADE"))
    body: Mapped[str]


class KnownLink(Base):
    """An address that the owner typed, a search returned or a fetched page linked to."""

    __tablename__ = "known_links"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
