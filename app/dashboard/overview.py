"""The shop or one product over a period: its figures against the period before, and its days."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from app.books.activity import ORDER_SUM
from app.books.days import ONE_DAY, days_between
from app.books.pnl import pnl
from app.books.query import Books
from app.core.clock import today
from app.dashboard.selection import (
    Selection,
    Span,
    Trust,
    Values,
    is_reported,
    last_reported,
    reported_days,
    span_of,
    stock_span,
    totals_of,
    trust_in,
    values_of,
)
from app.store.own_data import Target, list_records
from app.tables.engine import literal

Series = list[float | None]
"""A value for each day. None where the books lack the day."""


class OwnChange(BaseModel):
    day: date
    action: Literal["set_price", "set_bid"]
    cards: int


class MonthTargets(BaseModel):
    month: date
    id: str | None = None
    targets: Values = {}
    reached: Values = {}


class Overview(BaseModel):
    span: Span
    earlier: Span
    totals: Values
    before: Values = Field(description="Only what can be compared: both periods are whole.")
    stock_is_todays: bool
    days: list[date]
    series: dict[str, Series]
    changes: list[OwnChange]
    latest_orders: Series = Field(description="Yesterday's and today's, which no report has yet.")
    month: MonthTargets | None = Field(description="Null for a part of the shop.")
    trust: Trust


def overview(books: Books, chosen: Selection) -> Overview:
    span, sku = span_of(books, chosen), chosen.sku
    earlier, days = span.earlier(), days_between(span.since, span.until)
    statement = pnl(books, span.since, span.until, "day", product=sku)
    before = totals_of(books, pnl(books, earlier.since, earlier.until, "marketplace", product=sku))
    if not (is_reported(books, span) and is_reported(books, earlier)):
        before = {name: before[name] for name in ("order_sum", "buyout", "capital")}
    stock_is_todays = stock_span(books, span) != span
    if stock_is_todays or _counts_goods_on_the_way(books, span) != _counts_goods_on_the_way(books, earlier):
        before["capital"] = None
    by_day, reported = {row.key: values_of(row) for row in statement.rows}, reported_days(books, span)
    series = {
        name: [(by_day[day][name] if day in by_day else 0) if day in reported else None for day in days]
        for name in ("sales", "profit")
    }
    changes = books.rows(
        f"""SELECT day, action, count(DISTINCT (connection, listing, campaign)) AS cards FROM books.changes
        WHERE day BETWEEN $since AND $until AND {of_product(sku)} GROUP BY ALL ORDER BY ALL""",
        since=span.since,
        until=span.until,
    )
    return Overview(
        span=span,
        earlier=earlier,
        totals=totals_of(books, statement),
        before=before,
        stock_is_todays=stock_is_todays,
        days=days,
        series=series | {"order_sum": daily(books, "orders", ORDER_SUM, span, sku)},
        changes=[OwnChange(**each) for each in changes],
        latest_orders=daily(books, "orders", ORDER_SUM, Span(since=today() - ONE_DAY, until=today()), sku),
        month=month_targets(books, span.until) if books.is_whole and sku is None else None,
        trust=trust_in(books, ["money", "orders"], span),
    )


def _counts_goods_on_the_way(books: Books, span: Span) -> set[str]:
    """The cabinets whose closing stock does. Days filled from a marketplace's history have only the warehouses."""
    closing = {each.held[-1] for each in books.coverage("stocks", span.since, span.until) if each.held}
    days = " OR ".join(["false", *(f"day = {literal(day)}" for day in closing)])
    query = f"SELECT DISTINCT connection FROM {books.stored('stocks')} WHERE ({days}) AND to_buyers IS NOT NULL"
    return {connection for (connection,) in books.execute(query).fetchall()}


def of_product(sku: str | None) -> str:
    """A condition on `connection` and `listing`."""
    if sku is None:
        return "true"
    return f"(connection, listing) IN (SELECT (connection, listing) FROM books.skus WHERE sku = {literal(sku)})"


def daily(books: Books, table: str, value: str, span: Span, sku: str | None) -> Series:
    """`value` is an aggregate. A day counts once each of the table's sources holds it."""
    coverage = books.coverage(table, span.since, span.until)
    held = {day for each in coverage for day in each.held} - {day for each in coverage for day in each.missing}
    found = books.execute(f"""
        SELECT day, ({value})::DOUBLE FROM {books.stored(table)}
        WHERE day BETWEEN {literal(span.since)} AND {literal(span.until)} AND {of_product(sku)} GROUP BY day
    """)
    values = dict(found.fetchall())
    return [values.get(day, 0) if day in held else None for day in days_between(span.since, span.until)]


def month_targets(books: Books, day: date) -> MonthTargets:
    """Of the month that the day is in, with what that month has reached so far."""
    month = day.replace(day=1)
    target = next((each for each in list_records(books.shop, Target).values() if each.month == month), None)
    if target is None:
        return MonthTargets(month=month)
    month_end = (month + 31 * ONE_DAY).replace(day=1) - ONE_DAY
    statement = pnl(books, month, min(month_end, max(last_reported(books), month)), "marketplace")
    targets = {name: float(value) for name, value in target.given.items()}
    return MonthTargets(month=month, id=target.id, targets=targets, reached=totals_of(books, statement))
