"""What the owner's own data adds to the profit: the cost of goods, expenses and purchases."""

from app.books.query import Books, Derived
from app.books.schema import AMOUNT, COUNT, ORIGIN, SKU, BookTable, Column
from app.books.storage import rows_as_sql
from app.tables.costs import list_costs

_DAY = Column("day", "DATE")
_AMOUNT = Column("amount", AMOUNT, "positive", money=True)
_COST = Column("cost", AMOUNT, "null if unknown", money=True)
_HAS_VAT = Column("includes_vat", "BOOLEAN", "marked by the owner as including VAT")
_SPAN = (Column("first_day", "DATE"), Column("last_day", "DATE"))
_PRICES = BookTable("cost_prices", "", (Column("listing"), Column("variant"), _DAY, _COST))


def _spans(books: Books) -> str:
    """A later cost for the whole product ends the earlier costs of its sizes."""
    rows = [
        {"listing": str(each.nm_id), "variant": each.barcode, "day": each.valid_from or "0001-01-01", "cost": each.cost}
        for each in list_costs(books.shop)
    ]
    return f"""
        WITH given AS MATERIALIZED ({rows_as_sql(_PRICES, rows)})
        SELECT own.listing, own.variant, own.cost, own.day AS first_day,
            coalesce(min(later.day) - 1, DATE '9999-12-31') AS last_day
        FROM given AS own LEFT JOIN given AS later ON later.listing = own.listing AND later.day > own.day
            AND coalesce(later.variant = own.variant, later.variant IS NULL)
        GROUP BY ALL
    """


_COST_OF_GOODS = """
    SELECT sold.day, connection, marketplace, sold.listing, units, units * coalesce(size.cost, whole.cost) AS cost
    FROM {money} AS sold
    LEFT JOIN (FROM books.cost_spans WHERE variant IS NULL) AS whole
        ON whole.listing = sold.listing AND sold.day BETWEEN whole.first_day AND whole.last_day
    LEFT JOIN (FROM books.cost_spans WHERE variant IS NOT NULL) AS size
        ON size.listing = sold.listing AND size.variant = sold.variant
        AND sold.day BETWEEN size.first_day AND size.last_day
    WHERE units <> 0 AND sold.listing IS NOT NULL AND coalesce(currency, 'RUB') = 'RUB'
"""
OWN_COSTS = (
    Derived(
        BookTable(
            "cost_spans",
            "a unit's cost over a run of days",
            (Column("listing"), Column("variant", meaning="null for every size"), *_SPAN, _COST),
            day=None,
            money=True,
        ),
        _spans,
    ),
    Derived(
        BookTable(
            "cost_of_goods",
            "the cost of units sold, or less that of units returned",
            (_DAY, *ORIGIN, Column("listing"), Column("units", COUNT), _COST, _HAS_VAT),
            money=True,
        ),
        lambda books: _COST_OF_GOODS.format(money=books.stored("money")),
        needs=("money",),
        is_view=True,
    ),
    Derived(
        BookTable(
            "expense_days",
            "the owner's own expense on one day, past or to come",
            (_DAY, Column("name"), SKU, ORIGIN[1], _AMOUNT, _HAS_VAT),
            money=True,
        ),
        lambda books: [],
    ),
    Derived(
        BookTable("purchases", "a payment for goods", (_DAY, Column("name"), _AMOUNT), money=True),
        lambda books: [],
    ),
)
