"""The owner's costs, batches, suppliers, expenses and matches as the terminal and the web page list them."""

from datetime import date
from typing import Any, Literal

from pydantic import BaseModel

from app.books.costs import run_out_notes
from app.books.products import DOUBTS, list_cards, loose
from app.books.query import Books
from app.core.language import Text, number, tr
from app.gateway.connections import service_title
from app.store.models import Shop
from app.store.own_data import Batch, Expense, Record, Supplier, SupplierProduct, list_records
from app.store.shops import list_connections

_STATUSES = {
    "expected": Text("в пути", "on its way"),
    "late": Text("опаздывает, запасом не считается", "late, and not counted as stock"),
    "waiting": Text("ждёт очереди", "waiting its turn"),
    "selling": Text("продаётся", "selling"),
    "ran_out": Text("закончилась", "ran out"),
}


class RecordView(BaseModel):
    id: str
    title: str
    words: str
    values: dict[str, Any]
    status: Literal["expected", "late", "waiting", "selling", "ran_out"] | None = None
    state: str = ""


class ProductView(BaseModel):
    sku: str
    title: str
    cost: float | None
    includes_vat: bool | None


class CardMatchView(BaseModel):
    connection: str
    cabinet: str
    listing: str
    article: str
    title: str
    sku: str
    product_title: str
    doubt: str | None
    corrected: bool


def _view(record: Record, title: str, more: dict[str, Any], **facts: Any) -> RecordView:
    values = {
        name: value if isinstance(value, str | int | date | None) else float(value)
        for name, value in record.model_dump(exclude={"number"}).items()
    }
    return RecordView(id=record.id, title=title, words=record.words(), values=values | more, **facts)


def list_expenses(shop: Shop) -> list[RecordView]:
    """The recurring ones first, then the newest."""
    expenses = list_records(shop, Expense).values()
    ordered = sorted(expenses, key=lambda each: (each.repeat != "once", each.day), reverse=True)
    return [_view(each, each.name, {}) for each in ordered]


def list_suppliers(shop: Shop) -> tuple[list[RecordView], list[RecordView]]:
    """With their products."""
    suppliers = sorted(list_records(shop, Supplier).values(), key=lambda each: loose(each.name))
    signs = {loose(each.name): each.sign for each in suppliers}
    products = sorted(list_records(shop, SupplierProduct).values(), key=lambda each: (each.supplier, each.sku))
    return [_view(each, each.name, {}) for each in suppliers], [
        _view(each, each.sku, {}).model_copy(update={"words": each.words(signs.get(loose(each.supplier), ""))})
        for each in products
    ]


def list_batches(books: Books) -> tuple[list[RecordView], list[Text]]:
    """The late and the expected first, with what the owner should know of them."""
    batches, views = list_records(books.shop, Batch), []
    for each in books.rows("SELECT id, sku, status, units_left, ran_out FROM books.batches"):
        # One may have been added or removed between the two reads.
        if batch := batches.get(each["id"]):
            state = str(_STATUSES[each["status"]])
            if each["status"] == "selling":
                state += tr(f", осталось {number(each['units_left'])} шт.", f", {number(each['units_left'])} left")
            elif each["ran_out"]:
                state += tr(f" {each['ran_out']:%d.%m.%Y}", f" on {each['ran_out']}")
            title = ", ".join(filter(None, [each["sku"], batch.barcode, batch.label]))
            views.append(_view(batch, title, each, status=each["status"], state=state))
    views.sort(key=lambda view: (view.status != "late", view.status != "expected"))
    return views, run_out_notes(books)


def list_products(books: Books) -> list[ProductView]:
    """Those with no cost first."""
    found = books.rows("""
        SELECT sku, coalesce(min(title), '') AS title, max(cost) AS cost, bool_or(includes_vat) AS includes_vat
        FROM books.listings LEFT JOIN books.unit_costs USING (connection, listing, sku)
        WHERE status IS DISTINCT FROM 'archived' GROUP BY sku ORDER BY max(cost) IS NOT NULL, sku
    """)
    return [ProductView(**each) for each in found]


def list_matches(books: Books) -> list[CardMatchView]:
    """Every card, the doubtful ones first."""
    cards = list_cards(books)
    cabinets = {each.id: f"{service_title(each)} «{each.label}»" for each in list_connections(books.shop, removed=True)}
    titles = {card.sku: card.title for card in reversed(cards)}
    return [
        CardMatchView(
            **{name: getattr(card, name) for name in ("connection", "listing", "article", "title", "sku", "corrected")},
            cabinet=cabinets.get(card.connection, card.connection),
            product_title=titles[card.sku],
            doubt=card.doubt and str(DOUBTS[card.doubt]),
        )
        for card in sorted(cards, key=lambda card: (not card.doubt, card.sku))
    ]
