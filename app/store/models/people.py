"""Accounts and the people in them."""

from datetime import date

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, Created, Id


class Account(Base):
    __tablename__ = "accounts"

    id: Mapped[Id]
    name: Mapped[str]
    created: Mapped[Created]
    model_cap_tokens: Mapped[int | None] = mapped_column(BigInteger)
    """What it may spend on models in a day. Without it, the default."""
    model_spent_on: Mapped[date | None]
    model_spent_tokens: Mapped[int] = mapped_column(BigInteger, default=0, server_default="0")


class Person(Base):
    __tablename__ = "people"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    name: Mapped[str]
    is_owner: Mapped[bool] = mapped_column(default=False)
    sees_money: Mapped[bool] = mapped_column(default=False)
    """Finance reports and cost prices. Always true of an owner."""
    created: Mapped[Created]


class RemovedPerson(Base):
    """Kept so that restoring an older backup does not bring them back."""

    __tablename__ = "removed_people"

    id: Mapped[Id]
