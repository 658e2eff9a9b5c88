"""Linked Telegram accounts, what they sent the bot, and what the bot has sent them."""

from typing import Annotated, Any

from sqlalchemy import BigInteger, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, Created, Id

LinkId = Annotated[str, mapped_column(ForeignKey("telegram_links.id", ondelete="CASCADE"))]
TelegramId = Annotated[int, mapped_column(BigInteger)]


class TelegramLink(Base):
    __tablename__ = "telegram_links"

    id: Mapped[Id]
    user_id: Mapped[TelegramId] = mapped_column(unique=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), unique=True)
    name: Mapped[str]
    chat_id: Mapped[str | None] = mapped_column(ForeignKey("chats.id", ondelete="SET NULL"))
    """The chat that their words go to."""
    last_message: Mapped[str | None]
    """The bot's message that is known to have arrived and to be the last thing on their screen."""
    created: Mapped[Created]


class TelegramUpdate(Base):
    """Stored before Telegram is told that it arrived, and kept afterwards so that a repeat is recognised."""

    __tablename__ = "telegram_updates"
    __table_args__ = (UniqueConstraint("bot_id", "update_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    bot_id: Mapped[TelegramId]
    update_id: Mapped[TelegramId]
    link_id: Mapped[LinkId]
    body: Mapped[dict[str, Any]]
    handled: Mapped[bool] = mapped_column(default=False, index=True)
    """Set last, so that an update cut short by a crash is taken up again."""
    attempts: Mapped[int] = mapped_column(default=0, server_default="0")
    turn_id: Mapped[str | None]
    """The id for the turn that it may start, chosen beforehand so that it starts only one."""
    answers: Mapped[str | None]
    """The bot's message whose buttons it has used up."""
    created: Mapped[Created]


class TelegramMessage(Base):
    """One of the bot's messages, stored before it is sent."""

    __tablename__ = "telegram_messages"
    __table_args__ = (UniqueConstraint("link_id", "bot_id", "subject", "part"),)

    id: Mapped[Id]
    link_id: Mapped[LinkId]
    bot_id: Mapped[TelegramId]
    subject: Mapped[str]
    """The turn or the offer that it is a part of."""
    part: Mapped[str]
    message_id: Mapped[int | None] = mapped_column(BigInteger)
    """Null until Telegram has taken it."""
    digest: Mapped[str] = mapped_column(default="")
    buttons: Mapped[list[Any]] = mapped_column(default=list)
    asks: Mapped[str | None] = mapped_column(index=True)
    """The offer's hash or the turn's id that it asks about, until it has been marked as out of date."""
    answered: Mapped[bool] = mapped_column(default=False)
    created: Mapped[Created]


class TelegramDelivery(Base):
    """A turn or an offer that needs no more sending."""

    __tablename__ = "telegram_deliveries"

    link_id: Mapped[LinkId] = mapped_column(primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    """A turn's id or an offer's hash."""
    created: Mapped[Created]
