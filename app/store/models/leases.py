"""Who is running what."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base


class Lease(Base):
    __tablename__ = "leases"

    key: Mapped[str] = mapped_column(primary_key=True)
    holder: Mapped[str]
    machine: Mapped[str]
    pid: Mapped[int]
    process_started: Mapped[float]
    expires: Mapped[datetime]
