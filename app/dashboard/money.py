"""Profit and loss by month, why the profit changed, and the cash calendar."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import islice

from pydantic import BaseModel, Field

from app.books.cash import FLOW_NAMES, HORIZON, Basis, Flow, cash_calendar
from app.books.pnl import last_reported, pnl
from app.books.profit_change import CAUSES, ProfitChange, profit_change
from app.books.query import Books
from app.core.clock import ONE_DAY, days_in_words, today
from app.core.language import Text, tr
from app.dashboard.cache import cached
from app.dashboard.selection import (
    BreakdownRow,
    OfFigure,
    Selection,
    Span,
    Trust,
    Values,
    by_product,
    is_reported,
    reported_days,
    span_of,
    trust_in,
    values_of,
)
from app.recipes.report_notes import marketplace_title

_MOVERS = 7
_BASES = {
    "report": Text("Отчёт", "Report"),
    "pace": Text("За последние дни с отчётами", "Over the latest reported days"),
    "accrued": Text("Начислено по отчётам", "Accrued on the reports"),
    "expected": Text("Ожидается, по последним неделям", "Expected, as in the latest weeks"),
}
_PAYMENT_MEANINGS = {
    "report": Text(
        "Итог отчётов, которые маркетплейс ещё не оплатил", "The total of reports that the marketplace has yet to pay"
    ),
    "pace": Text(
        "Оценка: сумма за последние дни с отчётами ÷ их число × дни, за которые этот платёж",
        "An estimate: the latest reported days' amount, over their number, times the days that this is for",
    ),
    "own": Text(
        "Сумма и день — как их внёс владелец на вкладке «Затраты»",
        "The amount and the day are as the owner entered them under Costs",
    ),
    "tax": Text(
        "Оценка по вашему налоговому режиму: всё, что начислено за эти дни к этому сроку",
        "An estimate under your tax regime: what these days accrue towards this deadline",
    ),
}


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
    cause: str | None = None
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
    trust: Trust


class Payment(BaseModel):
    day: date
    title: str
    amount: float | None
    is_estimate: bool
    covers: tuple[date, date] | None
    meaning: str
    rows: list[BreakdownRow]


class Cash(BaseModel):
    opening: float | None
    stated_on: date | None
    balances: dict[date, float]
    first_below_zero: date | None
    lowest: tuple[date, float]
    owed: float = Field(description="In roubles, on reports that are not paid yet.")
    owed_rows: list[BreakdownRow]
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


def change_in_profit(books: Books, chosen: Selection, span: Span) -> ProfitChange:
    with ThreadPoolExecutor(1) as aside:
        before = aside.submit(cached, books.shop, chosen.marketplace, by_product, span.earlier())
        after = cached(books.shop, chosen.marketplace, by_product, span)
        return profit_change(before.result(), after)


def why_changed(books: Books, chosen: Selection) -> WhyChanged:
    span = span_of(books, chosen)
    earlier = span.earlier()
    trust = trust_in(books, ["money"], Span(since=earlier.since, until=span.until))
    if not (is_reported(books, span) and is_reported(books, earlier)):
        return WhyChanged(span=span, earlier=earlier, is_comparable=False, trust=trust)
    change = change_in_profit(books, chosen, span)
    causes = sorted(change.total.causes.items(), key=lambda each: -abs(each[1]))
    moved = islice((each for each in change.products if each.sku and each.after != each.before), _MOVERS)
    return WhyChanged(
        span=span,
        earlier=earlier,
        is_comparable=True,
        before=change.total.before,
        after=change.total.after,
        causes=[Cause(title=str(CAUSES[name]), amount=amount, cause=name) for name, amount in causes if amount],
        products=[Cause(title=each.title or "", amount=each.after - each.before, sku=each.sku) for each in moved],
        left_out=len(change.unknown),
        trust=trust,
    )


def cash(books: Books) -> Cash:
    calendar = cash_calendar(books)
    owed = [each for each in calendar.owed if each.currency == "RUB"]
    return Cash(
        opening=calendar.opening,
        stated_on=calendar.stated_on,
        balances=calendar.balances,
        first_below_zero=calendar.first_below_zero,
        lowest=calendar.lowest,
        owed=sum(each.amount for each in owed),
        owed_rows=[
            BreakdownRow(
                title=f"{marketplace_title(each.marketplace)}, {each.report}",
                span=Span(since=each.first_day, until=each.last_day),
                value=each.amount,
            )
            for each in owed
        ],
        payments=[
            Payment(
                day=flow.day,
                title=": ".join(filter(None, [str(FLOW_NAMES[flow.kind]), marketplace_title(flow.name)])),
                amount=flow.amount,
                is_estimate=flow.is_estimate,
                covers=flow.covers,
                meaning=_meaning(flow),
                rows=[_basis_row(flow, each) for each in flow.basis],
            )
            for flow in calendar.flows
        ],
        unread=str(days_in_words(calendar.unread)),
        trust=trust_in(books, ["money"], Span(since=today() - HORIZON, until=last_reported(books))),
    )


def _meaning(flow: Flow) -> str:
    basis = flow.basis[0].kind if flow.basis else "own"
    meaning = str(_PAYMENT_MEANINGS.get(basis, _PAYMENT_MEANINGS["tax"]))
    return meaning + tr(". День выплаты — примерный", ". Its day is an estimate") * flow.day_is_estimate


def _basis_row(flow: Flow, basis: Basis) -> BreakdownRow:
    span, is_payout = Span(since=basis.first_day, until=basis.last_day), (flow.kind, basis.kind) == ("payout", "pace")
    return BreakdownRow(
        title=f"{_BASES[basis.kind]} {basis.report}".strip(),
        span=span,
        value=basis.amount,
        opens=OfFigure(**dict(span), figure="payout", marketplace=flow.name) if is_payout else None,
    )
