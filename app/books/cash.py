"""What each marketplace owes, and a calendar of the money that will come and go in the next eight weeks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Literal, NamedTuple

from app.books.pnl import IN_ROUBLES, last_reported, own_expenses_sql, report_coverage, tax_bases, unread_days
from app.books.query import Books
from app.books.schema import PAYOUT_KINDS
from app.books.tax import (
    PACE_DAYS,
    ZERO,
    TaxBase,
    TaxKind,
    TaxPayment,
    TaxPlan,
    accrue,
    days_paid_for,
    kopecks,
    payments,
)
from app.core.clock import ONE_DAY, days_between, today
from app.core.language import Text
from app.store.shops import stated_cash

HORIZON = timedelta(weeks=8)
NEEDS = ("money", "statements")
FlowKind = Literal["payout", "ads_prepaid", "expense", "purchase", TaxKind]
FLOW_NAMES = {
    "payout": Text("Выплата", "Payout"),
    "ads_prepaid": Text("Реклама со счёта", "Prepaid ads"),
    "expense": Text("Свой расход", "Own expense"),
    "purchase": Text("Закупка", "Purchase"),
    "vat": Text("НДС", "VAT"),
    "tax": Text("Налог", "Tax"),
    "fixed_contributions": Text("Фиксированные взносы ИП", "Fixed contributions"),
    "extra_contribution": Text("Взнос 1% с дохода", "The 1% contribution"),
}


@dataclass(frozen=True)
class Owed:
    """A marketplace's report that it has yet to pay."""

    connection: str
    marketplace: str
    report: str
    first_day: date
    last_day: date
    amount: Decimal
    currency: str
    is_stated: bool
    """The amount is the marketplace's own total."""
    payout_day: date | None
    day_is_estimate: bool


class Basis(NamedTuple):
    """An amount that a flow was worked out from."""

    kind: Literal["report", "pace", "accrued", "expected"]
    first_day: date
    last_day: date
    amount: Decimal | None
    report: str = ""


@dataclass(frozen=True)
class Flow:
    day: date
    kind: FlowKind
    name: str
    """The marketplace, or the owner's name for it."""
    amount: Decimal | None
    """Plus comes in. None is unknown, and is not in the balance."""
    is_estimate: bool
    """Of the amount."""
    covers: tuple[date, date] | None = None
    day_is_estimate: bool = False
    basis: Sequence[Basis] = field(default=(), compare=False)


@dataclass(frozen=True)
class CashCalendar:
    since: date
    until: date
    owed: list[Owed]
    opening: Decimal | None
    """None if the owner has not said lately. Balances then start from zero."""
    stated_on: date | None
    """If before today, `opening` is that day's sum moved on by what should have come and gone since."""
    flows: list[Flow]
    balances: dict[date, Decimal]
    """At the end of each day."""
    unread: list[date]
    """Past days that the payouts or taxes needed, and the books lack."""

    @property
    def first_below_zero(self) -> date | None:
        return next((day for day, balance in self.balances.items() if balance < 0), None)

    @property
    def lowest(self) -> tuple[date, Decimal]:
        return min(self.balances.items(), key=lambda each: each[1])

    def with_flows(self, more: Sequence[Flow]) -> "CashCalendar":
        """If these were paid too."""
        flows = sorted([*self.flows, *(flow for flow in more if flow.day <= self.until)], key=lambda flow: flow.day)
        balances = {
            day: sum((flow.amount or ZERO for flow in more if flow.day <= day), balance)
            for day, balance in self.balances.items()
        }
        return replace(self, flows=flows, balances=balances)


def first_day_needed(plan: TaxPlan, since: date, until: date) -> date:
    """From when the books must be known to say what is paid between these days."""
    first = min([since - HORIZON, *days_paid_for(plan, since, until)[:1]])
    return plan.first_day_needed(first, until)


def cash_calendar(books: Books, cash: Decimal | None = None) -> CashCalendar:
    """`cash` is the money on hand this morning. Without it, the owner's last word counts."""
    stated = stated_cash(books.shop.options) if cash is None else (today(), cash)
    start, opening = stated if stated and today() - stated[0] <= HORIZON else (today(), None)
    plan, until = TaxPlan.of(books.shop), today() + HORIZON - ONE_DAY
    owed = _unpaid(books, today())
    flows = [
        *_reported(_unpaid(books, start)),
        *_still_to_earn(books, until),
        *_own(books, start, until),
        *(_taxes(books, plan, start, until) if books.is_whole else ()),
    ]
    flows = [flow for flow in flows if start <= flow.day <= until and flow.amount != 0]
    flows.sort(key=lambda flow: (flow.day, -(flow.amount or ZERO), flow.name))
    by_day: dict[date, Decimal] = defaultdict(Decimal)
    for flow in flows:
        by_day[max(flow.day, today() - ONE_DAY)] += flow.amount or ZERO
    balance, balances = (opening or ZERO) + by_day[today() - ONE_DAY], {}
    opening = None if opening is None else balance
    for day in days_between(today(), until):
        balance = balances[day] = balance + by_day[day]
    ahead = [flow for flow in flows if flow.day >= today()]
    unread = unread_days(books, first_day_needed(plan, today(), until), today())
    return CashCalendar(today(), until, owed, opening, None if opening is None else start, ahead, balances, unread)


def _unpaid(books: Books, on: date) -> list[Owed]:
    """As of that morning. Where a marketplace does not say, a report is taken to be paid once its day has passed."""
    found = books.rows(
        """
        SELECT connection, marketplace, report, first_day, last_day, coalesce(stated_total, our_total) AS amount,
            coalesce(currency, 'RUB') AS currency, stated_total IS NOT NULL AS is_stated,
            if(NOT paid AND payout_day < $today, $today, payout_day) AS payout_day,
            coalesce(payout_estimated OR each.payout_day < $today, false) AS day_is_estimate
        FROM books.statements AS each
        WHERE amount <> 0 AND CASE WHEN paid THEN each.payout_day BETWEEN $on AND $today - 1
            ELSE NOT paid OR coalesce(each.payout_day >= $on, last_day >= $recent) END
        ORDER BY payout_day, first_day, report
        """,
        on=on,
        today=today(),
        recent=on - HORIZON,
    )
    return [Owed(**row) for row in found]


def _reported(unpaid: list[Owed]) -> Iterator[Flow]:
    together: dict[tuple[date, str], list[Owed]] = defaultdict(list)
    for each in unpaid:
        if each.payout_day and each.currency == "RUB":
            together[each.payout_day, each.marketplace].append(each)
    for (day, marketplace), reports in together.items():
        covers = min(each.first_day for each in reports), max(each.last_day for each in reports)
        amount = sum((each.amount for each in reports), ZERO)
        is_stated, is_undated = all(each.is_stated for each in reports), any(each.day_is_estimate for each in reports)
        basis = [Basis("report", each.first_day, each.last_day, each.amount, each.report) for each in reports]
        yield Flow(day, "payout", marketplace, amount, not is_stated, covers, is_undated, basis)


def _still_to_earn(books: Books, until: date) -> Iterator[Flow]:
    """Days with no report yet earn as the latest did, and are paid by weeks with the latest report's delay."""
    for each in report_coverage(books, today() - HORIZON, today()):
        if not each.finished or each.holding.connection in books.removed:
            continue
        recent, marketplace = each.finished[-PACE_DAYS:], each.holding.marketplace
        [pace] = books.rows(
            f"""
            SELECT coalesce(sum(amount) FILTER (list_contains($kinds, kind) AND day <= $last), 0) AS payout,
                coalesce(sum(amount) FILTER (kind = 'ads_prepaid' AND day <= $last), 0) AS ads,
                coalesce(sum(amount) FILTER (list_contains($kinds, kind) AND day = $today), 0) AS so_far,
                (SELECT arg_max(payout_day - (date_trunc('week', last_day)::DATE + 6), last_day)
                    FROM books.statements WHERE connection = $connection) AS delay
            FROM {books.stored("money", recent[0], each.held[-1])}
            WHERE connection = $connection AND day BETWEEN $first AND $held AND {IN_ROUBLES}
            """,
            kinds=PAYOUT_KINDS,
            connection=each.holding.connection,
            first=recent[0],
            last=recent[-1],
            held=each.held[-1],
            today=today(),
        )
        # What today has earned so far is in a report already, and only the rest of a usual day is still to come.
        reported = min(pace["so_far"], pace["payout"] / len(recent)) if today() in each.held else ZERO
        for first, last in _weeks(recent[-1] + ONE_DAY, until + timedelta(6 - until.weekday())):
            if pace["delay"] is not None:
                usual = pace["payout"] * ((last - first).days + 1) / len(recent)
                amount = kopecks(usual - reported if first <= today() <= last else usual)
                day, basis = last + timedelta(pace["delay"]), [Basis("pace", recent[0], recent[-1], pace["payout"])]
                yield Flow(day, "payout", marketplace, amount, True, (first, last), basis=basis)
        for first, last in _weeks(today(), until):
            amount = kopecks(pace["ads"] * ((last - first).days + 1) / len(recent))
            basis = [Basis("pace", recent[0], recent[-1], pace["ads"])]
            yield Flow(first, "ads_prepaid", marketplace, amount, True, (first, last), basis=basis)


def _weeks(since: date, until: date) -> Iterator[tuple[date, date]]:
    while since <= until:
        sunday = since + timedelta(6 - since.weekday())
        yield since, min(sunday, until)
        since = sunday + ONE_DAY


def _own(books: Books, since: date, until: date) -> Iterator[Flow]:
    found = books.execute(
        f"""
        SELECT day, 'expense', name, -amount FROM books.expense_payments
        WHERE day BETWEEN $since AND $until AND {own_expenses_sql(books)}
        UNION ALL SELECT day, 'purchase', name, -amount FROM books.purchases WHERE day BETWEEN $since AND $until
        """,
        since=since,
        until=until,
    )
    return (Flow(day, kind, name, amount, False) for day, kind, name, amount in found.fetchall())


def _taxes(books: Books, plan: TaxPlan, since: date, until: date) -> Iterator[Flow]:
    if not (days := days_paid_for(plan, since, until)):
        return
    first = plan.first_day_needed(days[0], days[-1])
    # A day that is not over, or that one cabinet has yet to report, would pass for a poor one.
    last = last_reported(books)
    held = sorted({day for each in report_coverage(books, today() - HORIZON, last) for day in each.held})
    recent = held[-PACE_DAYS:] or [last]
    bases = tax_bases(books, plan, min(first, recent[0]), recent[-1])
    latest = [bases.get(day, TaxBase()) for day in recent]
    profits = [each.profit for each in latest if each.profit is not None]
    usual = TaxBase(
        sum((each.income for each in latest), ZERO) / len(recent),
        sum((each.vat for each in latest), ZERO) / len(recent),
        sum(profits, ZERO) / len(recent) if len(profits) == len(recent) else None,
    )
    bases |= dict.fromkeys(days_between(recent[-1] + ONE_DAY, days[-1]), usual)
    for due in payments(plan, accrue(plan, bases, days[0], days[-1])):
        amount, basis = None if due.amount is None else -due.amount, list(_by_month(due, recent[-1]))
        yield Flow(due.day, due.kind, "", amount, True, (due.first_day, due.last_day), basis=basis)


def _by_month(due: TaxPayment, last_known: date) -> Iterator[Basis]:
    for (_, is_past), group in groupby(due.by_day, key=lambda day: (day.month, day <= last_known)):
        days = list(group)
        amounts = [due.by_day[day] for day in days]
        total = None if None in amounts else -kopecks(sum(filter(None, amounts), ZERO))
        yield Basis("accrued" if is_past else "expected", days[0], days[-1], total)
