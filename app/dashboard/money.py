"""Profit and loss by month, why the profit changed, and the cash calendar."""

from datetime import date, timedelta

from pydantic import BaseModel, Field

from app.books.cash import FLOW_NAMES, HORIZON, cash_calendar
from app.books.pnl import pnl
from app.books.profit_change import CAUSES, profit_change
from app.books.query import Books
from app.core.clock import ONE_DAY, days_in_words, today
from app.dashboard.selection import (
    Selection,
    Span,
    Trust,
    Values,
    is_reported,
    last_reported,
    reported_days,
    span_of,
    trust_in,
    values_of,
)
from app.recipes.report_notes import marketplace_title

_MOVERS = 7


class Month(BaseModel):
    span: Span
    is_whole: bool
    values: Values


class Months(BaseModel):
    months: list[Month] = Field(description="Up to twelve, the latest first.")
    trust: Trust


class Cause(BaseModel):
    title: str
    amount: float
    sku: str | None = None


class WhyChanged(BaseModel):
    span: Span
    earlier: Span
    is_comparable: bool
    before: float = 0
    after: float = 0
    causes: list[Cause] = []
    products: list[Cause] = Field([], description="Those that moved it most.")
    left_out: int = Field(0, description="Products with no cost.")


class Payment(BaseModel):
    day: date
    title: str
    amount: float | None
    is_estimate: bool
    covers: tuple[date, date] | None


class Cash(BaseModel):
    opening: float | None
    balances: dict[date, float]
    first_below_zero: date | None
    lowest: tuple[date, float]
    owed: float = Field(description="In roubles, on reports that are not paid yet.")
    payments: list[Payment]
    unread: str = Field(description="Past days that the estimate needed, and the books lack.")
    trust: Trust


def months(books: Books) -> Months:
    last = last_reported(books)
    year = Span(since=(last.replace(day=1) - timedelta(334)).replace(day=1), until=last)
    held, found = reported_days(books, year), []
    span = Span(since=min(held, default=last), until=last)
    rows = {row.key: row for row in pnl(books, span.since, span.until, "month").rows} if held else {}
    for first, row in rows.items():
        assert isinstance(first, date)
        end = (first.replace(day=1) + timedelta(31)).replace(day=1) - ONE_DAY
        month = Span(since=first, until=min(end, last))
        is_whole = first.day == 1 and end <= last and is_reported(books, month)
        found.append(Month(span=month, is_whole=is_whole, values=values_of(row)))
    return Months(months=found[::-1][:12], trust=trust_in(books, ["money"], span))


def why_changed(books: Books, chosen: Selection) -> WhyChanged:
    span = span_of(books, chosen)
    earlier = span.earlier()
    if not (is_reported(books, span) and is_reported(books, earlier)):
        return WhyChanged(span=span, earlier=earlier, is_comparable=False)
    change = profit_change(pnl(books, earlier.since, earlier.until), pnl(books, span.since, span.until))
    causes = sorted(change.total.causes.items(), key=lambda each: -abs(each[1]))
    moved = [each for each in change.products if each.sku and each.after != each.before][:_MOVERS]
    return WhyChanged(
        span=span,
        earlier=earlier,
        is_comparable=True,
        before=change.total.before,
        after=change.total.after,
        causes=[Cause(title=str(CAUSES[name]), amount=amount) for name, amount in causes if amount],
        products=[Cause(title=each.title or "", amount=each.after - each.before, sku=each.sku) for each in moved],
        left_out=len(change.unknown),
    )


def cash(books: Books) -> Cash:
    calendar = cash_calendar(books)
    return Cash(
        opening=calendar.opening,
        balances=calendar.balances,
        first_below_zero=calendar.first_below_zero,
        lowest=calendar.lowest,
        owed=sum(each.amount for each in calendar.owed if each.currency == "RUB"),
        payments=[
            Payment(
                day=flow.day,
                title=": ".join(filter(None, [str(FLOW_NAMES[flow.kind]), marketplace_title(flow.name)])),
                amount=flow.amount,
                is_estimate=flow.is_estimate,
                covers=flow.covers,
            )
            for flow in calendar.flows
        ],
        unread=str(days_in_words(calendar.unread)),
        trust=trust_in(books, ["money"], Span(since=today() - HORIZON, until=last_reported(books))),
    )
