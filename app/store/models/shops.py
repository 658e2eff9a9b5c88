"""Shops and their connections to services."""

from typing import Any

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, Created, Id, ShopId


class Shop(Base):
    __tablename__ = "shops"
    __table_args__ = (UniqueConstraint("account_id", "name"),)

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    name: Mapped[str]
    is_demo: Mapped[bool] = mapped_column(default=False)
    timezone: Mapped[str] = mapped_column(default="Europe/Moscow")
    options: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The shop's own settings, such as its tax regime."""
    created: Mapped[Created]


class Connection(Base):
    """How one shop reaches one service."""

    __tablename__ = "connections"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    service: Mapped[str] = mapped_column(primary_key=True)
    sealed_token: Mapped[str]
    base_url: Mapped[str | None]
    clock_speed: Mapped[float] = mapped_column(default=1.0)
    """How many times faster than real the service's limits run: above 1 only for a simulator."""
    accepted: Mapped[bool | None]
    """Whether the service took this token when it last said. Null until it has said either way."""


class Note(Base):
    """Something the owner has agreed that the model should remember about a shop."""

    __tablename__ = "notes"

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    text: Mapped[str]
    created: Mapped[Created]
