"""The record of every call to a service and every decision on a pack."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, Created, ShopId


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
    method: Mapped[str] = mapped_column(default="")
    path: Mapped[str] = mapped_column(default="")
    outcome: Mapped[str]
    detail: Mapped[dict[str, Any]] = mapped_column(default=dict)
