"""What the owner adds to the books: costs, batches, expenses, and corrections of which product a card is."""

from datetime import date

from sqlalchemy import BigInteger, false
from sqlalchemy.orm import Mapped, mapped_column

from app.store.models.base import Base, Created, ShopId


class CostPrice(Base):
    """What one unit of a product, or of one of its sizes, cost the seller."""

    __tablename__ = "cost_prices"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    listing: Mapped[str]
    sku: Mapped[str]
    barcode: Mapped[str | None]
    kopecks: Mapped[int] = mapped_column(BigInteger)
    valid_from: Mapped[date | None]
    includes_vat: Mapped[bool] = mapped_column(server_default=false())
    imported: Mapped[Created]


class OwnRecord(Base):
    """A batch, an expense or a match, as `app.store.own_data` describes them."""

    __tablename__ = "own_records"

    id: Mapped[int] = mapped_column(primary_key=True)
    shop_id: Mapped[ShopId]
    kind: Mapped[str]
    key: Mapped[str]
    body: Mapped[str]
    """JSON, which SQL over the books reads without a pass through Python."""
