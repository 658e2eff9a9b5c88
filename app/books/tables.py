"""Every table of the books, and the way to open them. A derived table is listed here."""

from collections.abc import Iterable

from app.books.own_costs import OWN_COSTS
from app.books.pnl import PROFIT
from app.books.query import Books, Derived
from app.books.schema import SKU, SKUS, SYNCED, BookTable, Column, as_read
from app.books.takeover import take_over_archive
from app.store.models.shops import Shop

_SKUS = Derived(
    SKUS,
    lambda books: f"SELECT connection, listing, min(article) AS sku FROM {books.stored('listings')} GROUP BY ALL",
    needs=("listings",),
)
_PRODUCTS = Derived(
    BookTable("products", "one of the seller's products", (SKU, *map(Column, ("title", "brand", "subject"))), day=None),
    lambda books: "SELECT DISTINCT ON (sku) sku, title, brand, subject FROM books.listings ORDER BY sku, listing",
    needs=("listings",),
)
_GUIDE = Derived(
    BookTable("guide", "a table of the books", (Column("name"), Column("one_row_is"), Column("columns")), day=None),
    lambda books: [
        {
            "name": f"books.{table.name}",
            "one_row_is": table.row,
            "columns": ", ".join(
                f"{each.name} ({each.meaning})" if each.meaning else each.name for each in table.columns
            ),
        }
        for table in (*map(as_read, SYNCED.values()), *(each.table for each in books.derived.values()))
    ],
)
DERIVED = {each.table.name: each for each in (_GUIDE, _SKUS, _PRODUCTS, *OWN_COSTS, PROFIT)}


def open_books(shop: Shop, *, marketplace: str | None = None, connection: str | None = None) -> Books:
    take_over_archive(shop)
    return Books(shop, DERIVED, marketplace=marketplace, connection=connection)


def synced_behind(tables: Iterable[str]) -> set[str]:
    """The synced tables that these are, or are made from. A `sku` needs the listings."""
    names = {each for name in tables for each in (DERIVED[name].needs if name in DERIVED else (name,))}
    return names | {"listings" for name in names if name in SYNCED and "listing" in SYNCED[name].names}
