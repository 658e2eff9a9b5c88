"""Every table of the books, and the way to open them. A derived table is listed here."""

from app.books.query import Books, Derived
from app.books.schema import ORIGIN, SKU, BookTable, Column
from app.store.models.shops import Shop

_SKUS = Derived(
    BookTable("skus", "which product a card belongs to", (ORIGIN[0], Column("listing"), SKU), day=None),
    lambda books: f"SELECT connection, listing, min(article) AS sku FROM {books.stored('listings')} GROUP BY ALL",
    needs=("listings",),
)
_PRODUCTS = Derived(
    BookTable("products", "one of the seller's products", (SKU, *map(Column, ("title", "brand", "subject"))), day=None),
    lambda books: "SELECT DISTINCT ON (sku) sku, title, brand, subject FROM books.listings ORDER BY sku, listing",
    needs=("listings",),
)
DERIVED = {each.table.name: each for each in (_SKUS, _PRODUCTS)}


def open_books(shop: Shop, *, marketplace: str | None = None, connection: str | None = None) -> Books:
    return Books(shop, DERIVED, marketplace=marketplace, connection=connection)
