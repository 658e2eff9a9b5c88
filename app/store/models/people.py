"""Accounts, the people in them, and the secrets that stand for a person."""

from datetime import date, datetime

from sqlalchemy import BigInteger, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, Created, Id

# Accounts and the people in them.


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


# Secrets that stand for a person: sessions, one-time links and codes, keys.


class Credential(Base):
    __tablename__ = "credentials"

    id: Mapped[Id]
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    """The secret's SHA-256. The secret itself is shown once and never stored."""
    label: Mapped[str] = mapped_column(default="")
    created: Mapped[Created]
    expires: Mapped[datetime | None]
    shop_id: Mapped[str | None] = mapped_column(ForeignKey("shops.id", ondelete="CASCADE"))
    """The only shop that a key reaches. The key goes with that shop."""
