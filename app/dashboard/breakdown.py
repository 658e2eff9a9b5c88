"""One figure opened up: the rows that it is made of."""

from datetime import date

from pydantic import BaseModel, Field

from app.books.activity import activity_by_key
from app.books.figures import FIGURES, Activity
from app.books.pnl import IN_ROUBLES, pnl
from app.books.query import Books
from app.core.errors import NotFound
from app.dashboard.overview import of_product
from app.dashboard.selection import (
    Selection,
    Span,
    Trust,
    Values,
    reported_days,
    span_of,
    stock_span,
    totals_of,
    trust_in,
)
from app.recipes.report_notes import marketplace_title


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
