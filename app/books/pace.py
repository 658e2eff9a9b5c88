"""How fast each listing sells on the days when it can, and how long its stock will last."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from pydantic_core import to_json

from app.books.forecast import Forecast, forecast_demand
from app.books.query import Books, Derived
from app.books.schema import COUNT, ORIGIN, SKU, BookTable, Column
from app.core.clock import today
from app.tables.engine import literal

PACE_DAYS = 28
_LEAST_CLOSED_ORDERS = 5


@dataclass(frozen=True)
class Demand:
    listings: list[tuple[str, str]]
    """The connection and the listing of each of the forecast's products."""
    forecast: Forecast
    pace: list[float | None]
    """Zero for what had its chance and sold nothing, and None for what had none."""
    days_out: list[int]


def pace_period() -> tuple[date, date]:
    return today() - timedelta(PACE_DAYS), today()


@dataclass(frozen=True)
class OrderHistory:
    """Listings × days, up to yesterday. The temporary table `cards` has each listing's row as `place`."""

    listings: list[tuple[str, str]]
    units: np.ndarray
    is_out: np.ndarray
    """Without stock, or before the card was made."""
    unavailable: np.ndarray
    """The listing could not sell, or its orders are not known."""


def order_history(books: Books, since: date) -> OrderHistory:
    books.prepare(("listings", "orders", "stocks"))
    days = (today() - since).days
    day, in_period = f"day - {literal(since)}", f"day BETWEEN {literal(since)} AND {literal(today())}"
    books.execute(f"""
        CREATE OR REPLACE TEMP TABLE cards AS
        SELECT row_number() OVER (ORDER BY connection, listing) - 1 AS place, connection, listing,
            status <> 'active' AS closed, coalesce(created - {literal(since)}, 0) AS born
        FROM {books.stored("listings")} WHERE {books.connected_sql}
    """)
    cards = books.execute("SELECT connection, listing, closed, born FROM cards ORDER BY place").fetchall()

    def grid(query: str) -> np.ndarray:
        """Listings by days up to today, from rows of `place`, `step` and `value`."""
        found, values = books.execute(query).fetchnumpy(), np.zeros((len(cards), days + 1), dtype=np.int64)
        values[found["place"], found["step"]] = found["value"]
        return values

    def by_cabinet(query: str) -> np.ndarray:
        """The same from rows of a connection, a step and a value."""
        names, places = np.unique([card[0] for card in cards], return_inverse=True)
        values = np.zeros((len(names), days + 1), dtype=np.int64)
        for connection, step, value in books.execute(query).fetchall():
            values[names == connection, step] = value
        return values[places]

    units = grid(f"""
        SELECT place, {day} AS step, greatest(0, sum(units))::BIGINT AS value
        FROM {books.stored("orders", since)} JOIN cards USING (connection, listing) WHERE {in_period} GROUP BY ALL
    """)[:, :-1]
    is_known = by_cabinet(f"SELECT connection, {day}, 1 FROM ({books.held_days('orders', since, today())})")[:, :-1]
    # A day is without stock only if the books have that day for each kind of warehouse that the listing has used.
    holders, stocks = "bit_or(if(holder = 'seller', 2, 1))", books.stored("stocks", since)
    recorded = by_cabinet(f"SELECT connection, {day}, {holders} FROM {stocks} WHERE {in_period} GROUP BY ALL")
    stocked = grid(f"""
        SELECT place, {day} AS step, {holders} AS value
        FROM {stocks} JOIN cards USING (connection, listing) WHERE {in_period} AND units > 0 GROUP BY ALL
    """)
    used = np.bitwise_or.reduce(stocked, axis=1, keepdims=True)
    is_empty = ((stocked == 0) & (recorded > 0) & (recorded & used == used))[:, :-1]
    is_closed, born = (np.array([card[at] or 0 for card in cards]).reshape(-1, 1) for at in (2, 3))
    # The day of a block is not on record, so it is taken to be that of the last order.
    is_after_last_order = units[:, ::-1].cumsum(axis=1)[:, ::-1] == 0
    is_out = (units == 0) & (is_empty | (np.arange(days) < born))
    unavailable = is_out | (is_known == 0) | ((is_closed > 0) & is_after_last_order)
    return OrderHistory([(connection, listing) for connection, listing, *_ in cards], units, is_out, unavailable)


def demand(books: Books) -> Demand:
    """From the whole days of `pace_period`. A day counts if its orders are known and the listing could sell."""
    history = order_history(books, pace_period()[0])
    forecast = forecast_demand(history.units, history.unavailable)
    paces = np.where(history.units.any(axis=1), forecast.pace.round(3), 0).tolist()
    return Demand(
        history.listings,
        forecast,
        [pace if days else None for pace, days in zip(paces, forecast.days_observed, strict=True)],
        history.is_out.sum(axis=1).tolist(),
    )


def _pace(books: Books) -> str:
    found, (since, _) = demand(books), pace_period()
    lists = {"pace": found.pace, "days_out": found.days_out, "days_in_stock": found.forecast.days_observed.tolist()}
    worked_out = ", ".join(
        f"unnest({literal(to_json(values).decode())}::JSON::DOUBLE[]) AS {name}" for name, values in lists.items()
    )
    closed = "sum(closed_units) OVER (PARTITION BY connection)"
    books.execute(
        f"CREATE OR REPLACE TEMP TABLE paces AS SELECT unnest(range({len(found.pace)})) AS place, {worked_out}"
    )
    return f"""
        WITH ordered AS (
            SELECT connection, listing, sum(units) FILTER (day < {literal(today())}) AS orders,
                sum(if(status = 'sold', units, 0)) AS kept, sum(if(status = 'open', 0, units)) AS closed_units
            FROM {books.stored("orders", since)} WHERE day >= {literal(since)} GROUP BY ALL
        ), on_hand AS (
            SELECT connection, listing, sum(units) AS units FROM {books.latest("stocks")} GROUP BY ALL
        )
        SELECT connection, marketplace, listing, sku, coalesce(title, article, listing) AS title,
            coalesce(status, 'active') AS status, status_reason,
            coalesce(on_hand.units, if(list_contains({_holding(books, "stocks")}, connection), 0, NULL)) AS stock,
            coalesce(orders, if(list_contains({_holding(books, "orders")}, connection), 0, NULL)) AS orders,
            pace, days_in_stock, days_out, round(stock / nullif(pace, 0), 1) AS cover_days,
            round(100 * if(closed_units >= {_LEAST_CLOSED_ORDERS}, kept / closed_units,
                sum(kept) OVER (PARTITION BY connection) / nullif({closed}, 0)), 2) AS buyout
        FROM cards JOIN paces USING (place) JOIN books.listings USING (connection, listing)
        LEFT JOIN ordered USING (connection, listing) LEFT JOIN on_hand USING (connection, listing)
    """


def _holding(books: Books, table: str) -> str:
    """The connections for which having no row means zero."""
    held = {holding.connection for holding in books.holdings if table in holding.parts and holding.days}
    return f"{literal(sorted(held))}::VARCHAR[]"


LISTING_COLUMNS = (
    *ORIGIN,
    Column("listing"),
    SKU,
    Column("title"),
    Column("status", meaning="active, blocked or archived"),
)
PACE = Derived(
    BookTable(
        "pace",
        f"a card's stock now, and its orders over the last {PACE_DAYS} days",
        (
            *LISTING_COLUMNS,
            Column("status_reason"),
            Column("stock", COUNT, "units on sale, in all warehouses"),
            Column("orders", COUNT),
            Column("pace", "DOUBLE", "units ordered on a day in stock, as of now"),
            Column("days_in_stock", COUNT),
            Column("days_out", COUNT, "without stock, or before the card was made"),
            Column("cover_days", "DOUBLE", "stock / pace; null with no orders"),
            Column("buyout", "DOUBLE", "% of closed orders that buyers kept; the cabinet's, with under five"),
        ),
        day=None,
    ),
    _pace,
    needs=("orders", "stocks"),
    period=pace_period,
)
