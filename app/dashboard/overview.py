"""The home page: figures against the period before, the rows behind each, today's plan and the sync's progress."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from app.books.figures import FIGURES, Activity
from app.books.pnl import IN_ROUBLES, ORDER_SUM, activity_by_key, pnl
from app.books.query import Books
from app.books.status import books_status
from app.core.clock import ONE_DAY, days_between, today
from app.core.errors import NotFound
from app.core.settings import settings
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
from app.packs.preview.wording import monthly_gain
from app.plan.day_plans import pack_status, todays_plan
from app.plan.facts import PURPOSES
from app.recipes.report_notes import marketplace_title
from app.store.models import Shop
from app.store.own_data import Target, list_records
from app.tables.engine import literal

# The shop or one product over a period: its figures against the period before, and its days.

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


# One figure opened up: the rows that it is made of.


class OfFigure(Selection, frozen=True):
    figure: str = "profit"


class Part(BaseModel):
    key: str | date | None = Field(description="A sku, or a day of one product. Null for what is shop-wide.")
    title: str | None
    value: float | None


class ReportLine(BaseModel):
    marketplace: str
    report: str | None
    since: date
    until: date
    detail: str | None
    amount: float = Field(description="Plus is to the seller.")


class Breakdown(BaseModel):
    span: Span
    totals: Values
    parts: list[Part]
    reports: list[ReportLine]
    trust: Trust


def breakdown(books: Books, chosen: OfFigure) -> Breakdown:
    if (name := chosen.figure) not in FIGURES:
        raise NotFound("Такого показателя нет.", "There is no such figure.")
    span, is_activity = span_of(books, chosen), name in Activity._fields
    span = stock_span(books, span) if name == "capital" else span
    statement = pnl(books, span.since, span.until, "day" if chosen.sku else "product", product=chosen.sku)
    if is_activity:
        found = activity_by_key(books, statement)
        titles = dict(books.execute("SELECT sku, title FROM books.products").fetchall())
        parts = [Part(key=key, title=titles.get(key), value=getattr(row, name)) for key, row in found.items()]
    else:
        rows = statement.rows if reported_days(books, span) else []
        parts = [Part(key=row.key, title=row.title, value=getattr(row, name)) for row in rows]
    totals = totals_of(books, statement)
    # A row's unknown is worth showing where it makes the total unknown.
    parts = [part for part in parts if part.value or (part.value is None and totals[name] is None and part.key)]
    if chosen.sku:
        parts.sort(key=lambda part: str(part.key), reverse=True)
    else:
        parts.sort(key=lambda part: (part.value is not None, -abs(part.value or 0)))
    tables = ["stocks"] if name == "capital" else ["orders"] if name in ("order_sum", "buyout") else ["money"]
    return Breakdown(
        span=span,
        totals=totals,
        parts=parts,
        reports=_report_lines(books, span, chosen.sku, FIGURES[name].kinds),
        trust=trust_in(books, tables, span),
    )


def _report_lines(books: Books, span: Span, sku: str | None, kinds: tuple[str, ...]) -> list[ReportLine]:
    if not kinds:
        return []
    found = books.rows(
        f"""
        SELECT marketplace, report, min(day) AS since, max(day) AS until, detail, sum(amount) AS amount
        FROM {books.stored("money")}
        WHERE day BETWEEN $since AND $until AND list_contains($kinds, kind) AND {IN_ROUBLES} AND {of_product(sku)}
        GROUP BY ALL HAVING sum(amount) <> 0 ORDER BY until DESC, marketplace, report, detail
        """,
        since=span.since,
        until=span.until,
        kinds=list(kinds),
    )
    return [ReportLine(**each | {"marketplace": marketplace_title(each["marketplace"])}) for each in found]


# How far the books have got with what the dashboard shows.

_ESSENTIAL = {"money", "orders", "stocks", "prices", "listings"}
_SHOWN = {*_ESSENTIAL, "ads", "storage", "reviews"}


class Pending(BaseModel):
    title: str
    text: str
    is_essential: bool = Field(description="The shop's totals need it.")


class Progress(BaseModel):
    sources: int
    waiting: list[Pending]
    failed: list[Pending]
    seconds_left: float
    has_data: bool
    is_syncing: bool = Field(description="False if the server was told not to keep the books up to date.")


def progress(shop: Shop) -> Progress:
    sources = [each for each in books_status(shop) if each.tables.keys() & _SHOWN]
    waiting = [each for each in sources if not each.problem and (not each.read_at or each.days_left > 1)]
    pending = {
        (each.connection, each.source): Pending(
            title=f"{marketplace_title(each.marketplace)}: {each.title}",
            text=each.problem or each.text,
            is_essential=bool(each.tables.keys() & _ESSENTIAL),
        )
        for each in sources
    }
    return Progress(
        sources=len(sources),
        waiting=[pending[each.connection, each.source] for each in waiting],
        failed=[pending[each.connection, each.source] for each in sources if each.problem],
        seconds_left=max((each.seconds_left for each in waiting), default=0),
        has_data=any(each.tables.get("money") or each.tables.get("orders") for each in sources),
        is_syncing=settings().archive,
    )


# Today's plan in short.


class PlanPart(BaseModel):
    title: str
    lines: int


class PlanSummary(BaseModel):
    parts: list[PlanPart]
    gain: str
    todos: list[str]
    status: str | None = Field(description="Of its pack; null if it offered nothing.")
    chat_id: str | None


def plan_summary(shop: Shop) -> PlanSummary | None:
    if (plan := todays_plan(shop)) is None:
        return None
    purposes = [line.purpose for line in plan.lines]
    return PlanSummary(
        parts=[PlanPart(title=str(PURPOSES[each]), lines=purposes.count(each)) for each in dict.fromkeys(purposes)],
        gain=str(monthly_gain(plan.roubles)) if plan.roubles else "",
        todos=[str(todo.text) for todo in plan.todos],
        status=pack_status(plan),
        chat_id=plan.chat_id,
    )
