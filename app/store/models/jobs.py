"""Schedules, and the leases that say who is running what."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, Created, Id, ShopId


class Schedule(Base):
    __tablename__ = "schedules"

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    """Whose rights it runs with, and who gets the result."""
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"), index=True)
    kind: Mapped[str]
    subject: Mapped[str]
    params: Mapped[dict[str, Any]]
    title: Mapped[str]
    cron: Mapped[str]
    typed: Mapped[bool]
    """The person wrote it, and not a model, so a link in the question may be opened."""
    paused: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It came from a backup, and its person has not signed in since. Its slots pass with no run."""
    next_run: Mapped[datetime] = mapped_column(index=True)
    """The first slot that no run has covered yet."""
    last_run: Mapped[datetime | None]
    unread_since: Mapped[datetime | None]
    """When its latest result came, until the chat is opened."""
    created: Mapped[Created]


class Lease(Base):
    __tablename__ = "leases"

    key: Mapped[str] = mapped_column(primary_key=True)
    holder: Mapped[str]
    machine: Mapped[str]
    pid: Mapped[int]
    process_started: Mapped[float]
    expires: Mapped[datetime]
