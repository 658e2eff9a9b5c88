"""Tables of rows, files made for the owner, and what the archive holds."""

from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, Created, Id, ShopId

SCRATCH_HOLDER = "scratch:"
"""Begins the holder of the tables of a run that has no chat."""


class TableRecord(Base):
    """What is known of a table. It outlives the table's files, so a pruned one can say how it was read."""

    __tablename__ = "data_tables"
    __table_args__ = (UniqueConstraint("holder", "current_name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), index=True)
    holder: Mapped[str]
    """The id of the chat, of a run with no chat, or of the shop for a table that all its chats see."""
    current_name: Mapped[str | None]
    """The name in lower case, until a later table takes it."""
    body: Mapped[dict[str, Any]]
    created: Mapped[Created]


class FileRecord(Base):
    __tablename__ = "files"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    chat_id: Mapped[str] = mapped_column(ForeignKey("chats.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    media_type: Mapped[str]
    size: Mapped[int]
    money: Mapped[bool]
    created: Mapped[Created]


# What the first release's archive held of each series, until `app.books.takeover` moves it into the books.


class ArchiveRecord(Base):
    __tablename__ = "archives"

    shop_id: Mapped[ShopId]
    connection_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    about: Mapped[str]
    """What the model is told of a series that SQL can see; empty for the others."""
    body: Mapped[dict[str, Any]]
