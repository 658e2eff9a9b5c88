"""What the data service charged, and past analyses."""

from typing import Any

from sqlalchemy import JSON, BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import AccountId, Base, Created, Id


class Charge(Base):
    """One paid call. It is written before the call leaves, and outlives its chat."""

    __tablename__ = "charges"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    chat_id: Mapped[str]
    turn_id: Mapped[str | None] = mapped_column(index=True)
    digest: Mapped[str] = mapped_column(index=True)
    """The same for the same call to the same service."""
    action: Mapped[str]
    params: Mapped[dict[str, Any]]
    is_demo: Mapped[bool]
    status: Mapped[str] = mapped_column(default="sending")
    """sending (for good, if no answer came), running, done or failed."""
    job_id: Mapped[str | None]
    listed_micro_usd: Mapped[int] = mapped_column(BigInteger)
    """The catalogue's price, which counts against the allowance until the service states the charge."""
    charged_micro_usd: Mapped[int | None] = mapped_column(BigInteger)
    answer: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created: Mapped[Created] = mapped_column(index=True)


class Analysis(Base):
    __tablename__ = "analyses"

    id: Mapped[Id]
    account_id: Mapped[AccountId]
    product_key: Mapped[str] = mapped_column(index=True)
    is_demo: Mapped[bool]
    turn_id: Mapped[str | None]
    plan: Mapped[dict[str, Any] | None]
    steps: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The fast model's answers, so that a resumed run makes the very calls that are already paid for."""
    figures: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """Null until the analysis is finished."""
    created: Mapped[Created]
