"""Rate buckets and the cache of reads."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, ShopId


class RateBucket(Base):
    __tablename__ = "rate_buckets"

    key: Mapped[str] = mapped_column(primary_key=True)
    free_us: Mapped[int] = mapped_column(BigInteger)
    """When the bucket is full again, in Unix microseconds, not counting the calls on their way."""
    on_way: Mapped[int] = mapped_column(default=0)
    arrived_by_us: Mapped[int] = mapped_column(BigInteger, default=0)
    """When the calls on their way are taken to have arrived, even with no answer."""
    wanted_us: Mapped[int] = mapped_column(BigInteger)
    """Until when background work keeps off it."""


class CachedRead(Base):
    __tablename__ = "cached_reads"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    connection_id: Mapped[str | None]
    service: Mapped[str]
    category: Mapped[str]
    table_id: Mapped[str]
    closed: Mapped[bool]
    """The first release kept a read of a closed period for 90 days, which it still serves. The books keep them now."""
    read_at: Mapped[datetime]
    expires: Mapped[datetime]
    detail: Mapped[dict[str, Any]]


class LastWrite(Base):
    """When one area of a cabinet was last written to. Tables read from it before then are outdated."""

    __tablename__ = "last_writes"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    connection_id: Mapped[str] = mapped_column(primary_key=True)
    area: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime]
