"""Packs, their ledgers, who was shown which offer, and the journal."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, ChatId, Created, Id, ShopId

# Packs, their ledgers, and who was shown which offer.


class Pack(Base):
    __tablename__ = "packs"
    __table_args__ = (UniqueConstraint("chat_id", "number"),)

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"))
    """A pack outlives its chat, so that it can still be undone from the journal."""
    number: Mapped[int]
    """Its place among the chat's packs. Only the last can be open."""
    continues: Mapped[str | None]
    """If it offers the rest of a stopped pack: the id of the first pack of that series."""
    is_undo: Mapped[bool] = mapped_column(default=False, server_default=false())
    author: Mapped[str]
    origins: Mapped[list[str]] = mapped_column(default=list)
    """Every channel that had a hand in it."""
    in_inbox: Mapped[bool] = mapped_column(default=False)
    status: Mapped[str] = mapped_column(default="draft")
    version: Mapped[int] = mapped_column(default=0)
    """Raised by every change, each of which names the version it was made to."""
    hash: Mapped[str] = mapped_column(default="")
    edits: Mapped[str] = mapped_column(default="[]", deferred=True)
    """What a yes sends."""
    proposed: Mapped[str | None] = mapped_column(deferred=True)
    """The edits with every line ticked, once a tick has been changed."""
    unticked: Mapped[list[Any]] = mapped_column(default=list, server_default="[]")
    """The numbers of the lines of `proposed` that are left out."""
    notices: Mapped[list[Any]] = mapped_column(default=list)
    """What was left out or why it stopped, in both languages."""
    remark: Mapped[list[str]] = mapped_column(default=list)
    """Why a yes sent nothing, in both languages; said once."""
    created: Mapped[Created]
    expires: Mapped[datetime | None]


class PackStep(Base):
    """One request of an approved pack."""

    __tablename__ = "pack_steps"

    pack_id: Mapped[str] = mapped_column(ForeignKey("packs.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str] = mapped_column(default="pending")
    edits: Mapped[str]
    sent: Mapped[datetime | None]
    in_doubt: Mapped[bool] = mapped_column(default=False, index=True)
    """Some row may have been applied, and that is not confirmed."""
    watched: Mapped[bool] = mapped_column(default=False)
    """A later read may still settle it."""


class Showing(Base):
    """The offer that a person last saw in a chat and channel."""

    __tablename__ = "pack_showings"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), primary_key=True)
    channel: Mapped[str] = mapped_column(primary_key=True)
    hash: Mapped[str]
    at: Mapped[Created]


class KnownName(Base):
    """A product, a size or a tariff, kept for a while because it is slow to read."""

    __tablename__ = "known_names"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    kept: Mapped[dict[str, Any]]
    """What else was read with it and is needed later."""
    at: Mapped[Created]


# The record of every call to a service and every decision on a pack.


class JournalEntry(Base):
    __tablename__ = "journal"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    at: Mapped[Created]
    kind: Mapped[str]
    """read, write or pack."""
    person: Mapped[str]
    channel: Mapped[str]
    chat_id: Mapped[str | None]
    pack_id: Mapped[str | None] = mapped_column(index=True)
    connection_id: Mapped[str | None]
    method: Mapped[str] = mapped_column(default="")
    path: Mapped[str] = mapped_column(default="")
    outcome: Mapped[str]
    detail: Mapped[dict[str, Any]] = mapped_column(default=dict)
