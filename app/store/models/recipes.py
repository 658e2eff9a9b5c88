"""Saved recipes, remembered calls, and what recipes and `read_rows` keep between runs."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, ChatId, Created, ShopId


class SavedRecipe(Base):
    __tablename__ = "saved_recipes"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    source: Mapped[str]
    """The YAML, as the owner saw it."""
    connection_id: Mapped[str | None]
    """The cabinet that it runs on unless another is named. Set when the shop gets a second one."""
    created: Mapped[Created]


class RememberedCall(Base):
    """The shape of a call that worked. It holds none of the call's ids, dates or texts."""

    __tablename__ = "remembered_calls"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"))
    service: Mapped[str]
    method: Mapped[str]
    shape: Mapped[dict[str, Any]]
    purpose: Mapped[str]
    """The question that it answered, masked."""
    words: Mapped[str]
    """The method's titles."""
    money: Mapped[bool]
    used: Mapped[Created]


class ChainLink(Base):
    """A call or a query of a chat, as a recipe's step."""

    __tablename__ = "chain_links"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[ChatId]
    turn_id: Mapped[str | None]
    step: Mapped[dict[str, Any]]


class SaidAlerts(Base):
    """What one `say` step with `once` found on its last scheduled run."""

    __tablename__ = "said_alerts"

    chat_id: Mapped[ChatId] = mapped_column(primary_key=True)
    step: Mapped[str] = mapped_column(primary_key=True)
    keys: Mapped[list[str]]


class LabelledBatch(Base):
    """One answer of the fast model, kept so that no text is paid for twice."""

    __tablename__ = "labelled_batches"

    id: Mapped[int] = mapped_column(primary_key=True)
    account_id: Mapped[AccountId]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"), index=True)
    task: Mapped[str] = mapped_column(index=True)
    """A digest of the model's name and its instructions."""
    labels: Mapped[dict[str, Any]]
    """The values of the label columns, by a digest of the text."""
    created: Mapped[Created]
