"""What the daily archive holds of each series. The rows themselves are tables, one a month."""

from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, ShopId


class ArchiveRecord(Base):
    __tablename__ = "archives"

    shop_id: Mapped[ShopId] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    about: Mapped[str]
    """What the model is told of a series that SQL can see; empty for the others."""
    body: Mapped[dict[str, Any]]
