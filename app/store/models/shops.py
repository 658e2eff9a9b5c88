"""Shops and their connections to services."""

from datetime import datetime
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
    """A shop's cabinet on a marketplace, or its account with a data service."""

    __tablename__ = "connections"
    __table_args__ = (UniqueConstraint("shop_id", "service", "label"),)

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    service: Mapped[str]
    label: Mapped[str]
    """What the owner calls it. Unless they say otherwise, the name that its shop had when it was made."""
    cabinet: Mapped[str | None]
    """A digest of whose it is, the same for every key of one seller. Null where the key did not say."""
    sealed_credentials: Mapped[dict[str, Any]]
    """Each field encrypted apart. The secret is always `token`; some services also want a `client_id`."""
    path_ids: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """Ids that the service's paths need and that are fixed for this cabinet, such as `businessId`."""
    base_url: Mapped[str | None]
    clock_speed: Mapped[float] = mapped_column(default=1.0)
    """How many times faster than real the service's limits run: above 1 only for a simulator."""
    accepted: Mapped[bool | None]
    """Whether the service took these credentials when it last said. Null until it has said either way."""
    checked: Mapped[datetime | None]
    check_facts: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """What the last check learned that the key itself does not say, such as its rights or its expiry."""
    connected: Mapped[datetime | None]
    """When its credentials were saved. Null once they are removed: the row stays for its archive and its journal."""
    created: Mapped[Created]


class Note(Base):
    """Something the owner has agreed that the model should remember about a shop."""

    __tablename__ = "notes"

    id: Mapped[Id]
    shop_id: Mapped[ShopId]
    text: Mapped[str]
    created: Mapped[Created]
