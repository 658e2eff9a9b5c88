"""Every table of the books, and the way to open them. A derived table is listed here."""

from collections.abc import Iterable
from datetime import date

from app.books.actions import CABINETS, CHANGES
from app.books.costs import COST_TABLES, EXPENSE_TABLES
from app.books.effects import EFFECTS
from app.books.forecast import PACE
from app.books.pnl import PROFIT
from app.books.policies import POLICIES, CardKey, add_policy_facts
from app.books.product_state import CARD_STATE, PRICE_NOW, PRODUCT_STATE, UNIT_PROFIT
from app.books.products import PRODUCT_TABLES
from app.books.purchasing import SUPPLIER_TABLES
from app.books.query import Books, Derived
from app.books.schema import SYNCED, BookTable, Column, as_read
from app.books.takeover import take_over_archive
from app.core.clock import today, widen
from app.packs.draft.intake import BOOKS
from app.packs.edits import Edit
from app.store.models import Shop
from app.store.own_data import has_batches
from app.store.policies import list_policies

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
_STATE = (PRICE_NOW, PACE, UNIT_PROFIT, CARD_STATE, PRODUCT_STATE)
DERIVED = {
    each.table.name: each
    for each in (
        _GUIDE,
        *PRODUCT_TABLES,
        *COST_TABLES,
        *EXPENSE_TABLES,
        *SUPPLIER_TABLES,
        PROFIT,
        CABINETS,
        CHANGES,
        EFFECTS,
        POLICIES,
        *_STATE,
    )
}


def open_books(shop: Shop, *, marketplace: str | None = None, connection: str | None = None) -> Books:
    take_over_archive(shop)
    return Books(shop, DERIVED, marketplace=marketplace, connection=connection)


def periods_behind(tables: Iterable[str], since: date, until: date) -> dict[str, tuple[date, date]]:
    """The synced tables that these are, or are made from, with the days needed of each. A `sku` needs the listings."""
    periods: dict[str, tuple[date, date]] = {}
    for name in tables:
        if derived := DERIVED.get(name):
            found = periods_behind(derived.needs, *(derived.period() if derived.period else (since, until)))
        else:
            has_sku = name in SYNCED and "listing" in SYNCED[name].names
            found = dict.fromkeys([name, "listings"] if has_sku else [name], (since, until))
        widen(periods, found)
    return periods


def synced_behind(tables: Iterable[str]) -> set[str]:
    return set(periods_behind(tables, today(), today()))


def _profit_lines(shop: Shop) -> dict[CardKey, tuple[float, float]]:
    """From what is held: a preview never waits for a sync."""
    with open_books(shop) as books:
        if not books.files("money"):
            return {}
        query = "SELECT (connection, listing), (kept, fixed) FROM books.unit_profit WHERE fixed IS NOT NULL"
        return dict(books.execute(query).fetchall())


def _batch_costs(shop: Shop) -> dict[CardKey, float]:
    if not has_batches(shop):
        return {}
    with open_books(shop) as books:
        return dict(books.execute("SELECT (connection, listing), cost::DOUBLE FROM books.unit_costs").fetchall())


def _add_policy_facts(shop: Shop, edits: list[Edit]) -> None:
    if list_policies(shop):
        with open_books(shop) as books:
            add_policy_facts(books, edits)


BOOKS.profit_lines, BOOKS.batch_costs, BOOKS.add_policy_facts = _profit_lines, _batch_costs, _add_policy_facts
