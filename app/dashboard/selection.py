"""The days and the part of the shop that a page is about, how far the books hold them, and their totals."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import BaseModel, Field

from app.books.figures import FIGURES, Activity, Figures
from app.books.forecast import pace_period
from app.books.pnl import Slice, Statement, check_period, last_reported, orders_and_capital, pnl, report_coverage
from app.books.query import Books
from app.core.clock import ONE_DAY, today
from app.recipes.report_notes import marketplace_title
from app.recipes.reports import Asked

Values = dict[str, float | None]
"""By the names of `FIGURES`. None is unknown."""
Unit = Literal["rub", "estimate", "percent", "units", "days", "tenths", "number"]
"""An `estimate` is in roubles, whose kopecks would mean nothing."""


class Selection(BaseModel, frozen=True):
    period: Literal["7", "28", "90", "month", "last_month"] = "28"
    since: date | None = Field(None, description="Takes the place of `period`.")
    until: date | None = None
    marketplace: str | None = None
    sku: str | None = None


class Span(BaseModel, frozen=True):
    since: date
    until: date

    def earlier(self) -> "Span":
        before = Asked(since=self.since, until=self.until).earlier()
        return Span(since=before.since, until=before.until)


class OfFigure(Selection, frozen=True):
    figure: str = "profit"


class BreakdownRow(BaseModel):
    """One of those behind a figure."""

    title: str = ""
    span: Span | None = None
    note: str = ""
    value: float | None
    unit: Unit = "rub"
    sku: str | None = Field(None, description="The product whose page it leads to.")
    opens: OfFigure | None = Field(None, description="What its value opens to in turn.")


class SourceLine(BaseModel):
    title: str
    note: str
    complete: bool


class Trust(BaseModel):
    read_at: datetime | None = Field(description="Of the source that was read longest ago.")
    complete: bool
    reconciled: Literal["yes", "no", "not_yet"] | None = Field(
        description="`not_yet` if some days have no stated total to check by. Null for what is not money."
    )
    sources: list[SourceLine]


class Group(BaseModel):
    title: str
    rows: list[BreakdownRow]


class Explanation(BaseModel):
    title: str
    meaning: str
    value: float | None
    unit: Unit = "rub"
    about: str = Field("", description="The product or the card that it is of.")
    span: Span | None = None
    groups: list[Group]
    trust: Trust


def span_of(books: Books, chosen: Selection) -> Span:
    last, first_of_month = last_reported(books), today().replace(day=1)
    if chosen.since:
        since, until = chosen.since, min(chosen.until or today(), today())
    elif chosen.period == "month":
        since, until = first_of_month, last if last >= first_of_month else today()
    elif chosen.period == "last_month":
        since, until = (first_of_month - ONE_DAY).replace(day=1), first_of_month - ONE_DAY
    else:
        since, until = last - timedelta(int(chosen.period) - 1), last
    check_period(since, until)
    return Span(since=since, until=until)


def trust_in(books: Books, tables: Iterable[str], span: Span) -> Trust:
    covered = [each for table in tables for each in books.coverage(table, span.since, span.until)]
    reports = report_coverage(books, span.since, span.until) if any(each.table == "money" for each in covered) else []
    checks = {each.holding.days[day].reconciled for each in reports for day in each.held}
    return Trust(
        read_at=min((each.read_at for each in covered if each.read_at), default=None),
        complete=bool(covered) and all(each.complete for each in covered),
        reconciled="no" if False in checks else "not_yet" if None in checks else "yes" if checks else None,
        sources=[
            SourceLine(
                title=", ".join(
                    filter(None, [marketplace_title(each.holding.marketplace), each.cabinet, str(each.holding.title)])
                ),
                note=each.source().note,
                complete=each.complete,
            )
            for each in covered
        ],
    )


def trust_in_state(books: Books) -> Trust:
    since, until = pace_period()
    return trust_in(books, ["orders", "stocks", "prices"], Span(since=since, until=until))


def reported_days(books: Books, span: Span) -> set[date]:
    """Those of which any cabinet's report is held."""
    return {day for each in report_coverage(books, span.since, span.until) for day in each.held}


def is_reported(books: Books, span: Span) -> bool:
    """Whether every cabinet's reports are held for all of it, so that it can be compared with another."""
    coverage = report_coverage(books, span.since, span.until)
    return bool(coverage) and not any(each.missing for each in coverage)


def _has_stocks(books: Books, span: Span) -> bool:
    return all(each.held for each in books.coverage("stocks", span.since, span.until))


def stock_span(books: Books, span: Span) -> Span:
    """Some marketplaces keep no history of stock, so a new cabinet's latest period closes with today's."""
    now = Span(since=today(), until=today())
    is_latest = span.until >= last_reported(books)
    return now if is_latest and not _has_stocks(books, span) and _has_stocks(books, now) else span


def products_of(books: Books, cards: Iterable[tuple[str, str]]) -> dict[tuple[str, str], tuple[str, str]]:
    """The sku and the title of each connection and listing."""
    query = "SELECT connection, listing, sku, coalesce(title, sku) FROM books.listings"
    known = {(connection, listing): (sku, title) for connection, listing, sku, title in books.execute(query).fetchall()}
    return {
        (connection, listing): known.get((connection, listing), (listing, listing)) for connection, listing in cards
    }


def values_of(*rows: Figures | Activity) -> Values:
    named = {name: value for row in rows for name, value in row._asdict().items() if name in FIGURES}
    return {name: None if value is None else float(value) for name, value in named.items()}


def by_product(books: Books, span: Span) -> Statement:
    return pnl(books, span.since, span.until)


def totals_of(books: Books, chosen: Selection, span: Span, money: Values) -> Values:
    """Adds the figures of orders and stock. With no report at all, those of money are unknown rather than zero."""

    def activity(of: Span) -> Activity:
        return orders_and_capital(books, Slice(of.since, of.until, "marketplace", chosen.sku))[0]

    whole, stocked = activity(span), stock_span(books, span)
    if stocked != span:
        whole = whole._replace(capital=activity(stocked).capital)
    elif not _has_stocks(books, span):
        # One cabinet's stock is not the shop's.
        whole = whole._replace(capital=None)
    return (money if reported_days(books, span) else dict.fromkeys(FIGURES)) | values_of(whole)


def period_totals(books: Books, chosen: Selection, span: Span) -> Values:
    statement = pnl(books, span.since, span.until, "marketplace", product=chosen.sku)
    return totals_of(books, chosen, span, values_of(statement.total))
