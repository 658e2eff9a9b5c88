"""One row for each listing today: its pace, its unit profit, and what else bears on a decision about it."""

from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import Literal, NamedTuple

from app.books.pace import PACE, pace_period
from app.books.query import Books, Derived
from app.books.schema import COUNT, BookTable, Column
from app.books.unit_profit import PRICE_COLUMNS, PROFIT_COLUMNS
from app.core import limits
from app.core.clock import today
from app.tables.engine import literal

DEFECT_WORDS = "(?i)брак|дефект|лома|не работает|протека|теч[её]т|тресн|трещин|порва|отвал|разош[её]?л"
_LEAST_DEFECTS, _LEAST_DEFECTS_PERCENT = 3, 15


class ProductState(NamedTuple):
    """A row of `books.product_state`, whose columns say what each field is. None is unknown."""

    connection: str
    marketplace: str
    listing: str
    sku: str
    title: str
    status: Literal["active", "blocked", "archived"]
    status_reason: str | None
    stock: int | None
    orders: int | None
    pace: float | None
    days_in_stock: int
    days_out: int
    cover_days: float | None
    buyout: float | None
    in_promotion: bool | None
    list_price: Decimal | None
    discount: Decimal | None
    price: Decimal | None
    lowest_price: Decimal | None
    priced_by_size: bool | None
    currency: str | None
    cost: Decimal | None
    fees: Decimal | None
    logistics: Decimal | None
    storage: Decimal | None
    ads: Decimal | None
    kept: float | None
    fixed: float | None
    unit_profit: Decimal | None
    margin: float | None
    margin_before_ads: float | None
    break_even: Decimal | None
    basis: Literal["own", "subject", "shop"] | None
    blocked: bool
    out_of_stock: bool | None
    price_changed: date | None
    price_changed_by: Literal["pack", "cabinet"] | None
    defect_reviews: int
    has_defects: bool

    def profit_at(self, price: Decimal | float) -> float | None:
        """Of one unit, at a price after the seller's discount."""
        return None if self.kept is None or self.fixed is None else round(float(price) * self.kept - self.fixed, 2)

    def floor_price(self, margin: float) -> int | None:
        """The lowest whole price after the discount that gives this margin, in percent. None if no price does."""
        if self.kept is None or self.fixed is None or self.kept <= margin / 100:
            return None
        return ceil(self.fixed / (self.kept - margin / 100))


def product_states(books: Books) -> list[ProductState]:
    """From what the books hold. `sync_needed(scope, ["product_state"])` brings that up to date."""
    query = f"SELECT {', '.join(ProductState._fields)} FROM books.product_state ORDER BY connection, listing"
    return list(map(ProductState._make, books.execute(query).fetchall()))


def _price_changes(books: Books) -> str:
    """A move between two days on record is a pack's if one was sent between them, and is else dated when first seen."""
    return f"""
        WITH daily AS MATERIALIZED (
            SELECT connection, listing, day, min(price) AS price FROM {books.stored("prices")}
            WHERE day >= {literal(today() - timedelta(limits.RECIPE_SENT_DAYS))} GROUP BY ALL
        ), moves AS (
            SELECT connection, listing, day, lag(day) OVER card AS earlier FROM daily SEMI JOIN (
                SELECT connection, listing FROM daily GROUP BY ALL HAVING min(price) < max(price)
            ) USING (connection, listing)
            WINDOW card AS (PARTITION BY connection, listing ORDER BY day) QUALIFY price <> lag(price) OVER card
        ), sent AS (SELECT connection, listing, day FROM books.changes WHERE action = 'set_price')
        SELECT connection, listing, max(day) AS price_changed, arg_max(who, day) AS price_changed_by FROM (
            SELECT *, 'pack' AS who FROM sent UNION ALL
            SELECT connection, listing, day, 'cabinet' FROM moves ANTI JOIN sent
                ON sent.connection = moves.connection AND sent.listing = moves.listing
                AND sent.day BETWEEN earlier AND moves.day
        ) GROUP BY ALL
    """


def _product_state(books: Books) -> str:
    books.prepare(["reviews"])
    words = literal(DEFECT_WORDS)
    priced = ", ".join(column.name for column in (*PRICE_COLUMNS, *PROFIT_COLUMNS))
    return f"""
        SELECT state.*, {priced}, state.status = 'blocked' AS blocked, stock <= 0 AS out_of_stock,
            price_changed, price_changed_by, coalesce(defects, 0) AS defect_reviews,
            defect_reviews >= greatest({_LEAST_DEFECTS}, {_LEAST_DEFECTS_PERCENT} * reviews / 100) AS has_defects
        FROM books.pace AS state LEFT JOIN books.unit_profit USING (connection, listing)
        LEFT JOIN ({_price_changes(books)}) USING (connection, listing)
        LEFT JOIN (
            SELECT connection, listing, count(*) AS reviews,
                count(*) FILTER (rating <= 3 AND regexp_matches(concat(text, ' ', cons), {words})) AS defects
            FROM {books.stored("reviews")} WHERE kind = 'review' AND day >= {literal(pace_period()[0])} GROUP BY ALL
        ) USING (connection, listing)
    """


PRODUCT_STATE = Derived(
    BookTable(
        "product_state",
        "a card today: books.pace, books.unit_profit and why it may not be selling",
        (
            *PACE.table.columns,
            *PRICE_COLUMNS,
            *PROFIT_COLUMNS,
            Column("blocked", "BOOLEAN"),
            Column("out_of_stock", "BOOLEAN"),
            Column("price_changed", "DATE", f"last, within {limits.RECIPE_SENT_DAYS} days"),
            Column("price_changed_by", meaning="pack or cabinet"),
            Column("defect_reviews", COUNT, "recent bad reviews that name a defect"),
            Column("has_defects", "BOOLEAN", f"{_LEAST_DEFECTS} or more, and {_LEAST_DEFECTS_PERCENT}% of its reviews"),
        ),
        day=None,
    ),
    _product_state,
    needs=("pace", "unit_profit", "reviews"),
    period=pace_period,
)
