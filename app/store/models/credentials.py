"""Secrets that stand for a person: sessions, one-time links and codes, keys."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, Created, Id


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
