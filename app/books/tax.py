"""The shop's taxes day by day, when each is paid, and the limits on a year's income. All of it is an estimate.

A tax accrues from the start of its tax period, and a day's tax is the change in that total. So it can be negative, and
the days of any period add up to that period's tax.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import Literal

from app.books.days import days_between
from app.books.tax_plan import ZERO, TaxPlan, TaxRules, law, law_of

TaxKind = Literal["vat", "tax", "fixed_contributions", "extra_contribution"]
_KOPECK = Decimal("0.01")
_NEAR_SHARE = Decimal("0.8")
_NEAR_DAYS = 90
PACE_DAYS = 28
"""What is still to come is estimated from this many of the latest days."""


@dataclass(frozen=True)
class TaxBase:
    """One day of the whole shop."""

    income: Decimal = ZERO
    """Without VAT."""
    vat: Decimal = ZERO
    """Due, after any deductions."""
    profit: Decimal | None = ZERO
    """After VAT, before tax and contributions. None if a cost of goods is unknown."""


@dataclass(frozen=True)
class DayTax:
    """Not rounded."""

    day: date
    vat: Decimal
    tax: Decimal | None
    fixed_contributions: Decimal
    extra_contribution: Decimal


@dataclass(frozen=True)
class TaxPayment:
    day: date
    kind: TaxKind
    amount: Decimal | None
    first_day: date
    last_day: date
    """The days that it is for."""


@dataclass(frozen=True)
class LimitWarning:
    limit_of: Literal["vat_free", "vat_5", "vat_7", "ausn"]
    year: int
    limit: Decimal
    income: Decimal
    """As far as it is known: the books' and the owner's other income."""
    crosses_on: date | None = None
    """At the recent pace, if that is within the year and has not happened yet."""


def kopecks(amount: Decimal) -> Decimal:
    return amount.quantize(_KOPECK, ROUND_HALF_UP) + ZERO


def accrue(plan: TaxPlan, bases: Mapping[date, TaxBase], since: date, until: date) -> list[DayTax]:
    """`bases` should reach back to `plan.first_day_needed`. A day of unknown profit stays out of later totals."""

    def tax_period(day: date) -> tuple[object, ...]:
        rules = plan.on(day)
        return rules.accrues_from(day), rules.regime, rules.rate

    days, taxes = days_between(plan.first_day_needed(since, until), until), []
    extras = _extra_contributions(plan, bases, days)
    for _, period in groupby(days, tax_period):
        income = profit = paid = before = ZERO
        for day in period:
            rules, base = plan.on(day), bases.get(day, TaxBase())
            fixed = extra = ZERO
            if rules.contributions:
                fixed = law_of(day.year).fixed_contributions / date(day.year, 12, 31).timetuple().tm_yday
                extra = extras[day]
            tax = None
            if base.profit is not None or not rules.on_profit:
                income, profit, paid = income + base.income, profit + (base.profit or ZERO), paid + fixed + extra
                total = _total_tax(rules, income, profit, paid)
                tax, before = total - before, total
            if day >= since:
                taxes.append(DayTax(day, base.vat, tax, fixed, extra))
    return taxes


def _total_tax(rules: TaxRules, income: Decimal, profit: Decimal, contributions: Decimal) -> Decimal:
    if rules.on_profit:
        base = profit - contributions
        usual = _by_scale(base) if rules.progressive else base * rules.rate / 100
        return max(usual, income * rules.minimum / 100, ZERO)
    tax = income * rules.rate / 100
    return tax - min(contributions, max(tax, ZERO) / (2 if rules.staff else 1))


def _by_scale(profit: Decimal) -> Decimal:
    floors = sorted(law().trader_scale)
    bands = zip(floors, [*floors[1:], profit], strict=True)
    return sum((max(min(profit, top) - floor, ZERO) * law().trader_scale[floor] / 100 for floor, top in bands), ZERO)


def _extra_contributions(plan: TaxPlan, bases: Mapping[date, TaxBase], days: list[date]) -> dict[date, Decimal]:
    """Other income uses up the threshold first, but its own contribution is not this shop's."""

    def total(year: int, income: Decimal) -> Decimal:
        terms = law().extra_contribution
        return min(max(income - terms["above"], ZERO) * terms["rate"] / 100, law_of(year).most_extra_contribution)

    extras, incomes = {}, defaultdict(Decimal, plan.other_income)
    for day in days:
        before = total(day.year, incomes[day.year])
        incomes[day.year] += bases.get(day, TaxBase()).income
        extras[day] = total(day.year, incomes[day.year]) - before
    return extras


def due_days(rules: TaxRules, day: date) -> dict[TaxKind, list[date]]:
    """When what accrues on this day is paid, in equal parts."""
    due, quarter_end = law().due, (day.month + 2) // 3 * 3
    days: dict[TaxKind, list[date]] = {}
    if rules.vat:
        days["vat"] = [_in_month(day.year, quarter_end + later, due.quarter_day) for later in (1, 2, 3)]
    if rules.rate and rules.is_automated:
        days["tax"] = [_in_month(day.year, day.month + 1, due.ausn_day)]
    elif rules.rate and quarter_end < 12:
        days["tax"] = [date(day.year, quarter_end + 1, due.quarter_day)]
    elif rules.rate:
        of_trader = due.year_trader_osno if rules.regime == "osno" else due.year_trader
        days["tax"] = [date(day.year + 1, *(due.year_company if rules.is_company else of_trader))]
    if rules.contributions:
        days["fixed_contributions"] = [date(day.year, *due.fixed_contributions)]
        days["extra_contribution"] = [date(day.year + 1, *due.extra_contribution)]
    return days


def _in_month(year: int, month: int, day: int) -> date:
    return date(year + (month - 1) // 12, (month - 1) % 12 + 1, day)


def days_paid_for(plan: TaxPlan, since: date, until: date) -> list[date]:
    """The days whose taxes fall due between these two."""
    candidates = days_between(date(since.year - 1, 1, 1), date(until.year, 12, 31))
    return [
        day
        for day in candidates
        if any(since <= due <= until for dues in due_days(plan.on(day), day).values() for due in dues)
    ]


def payments(plan: TaxPlan, taxes: Iterable[DayTax]) -> list[TaxPayment]:
    """An overpayment is kept by the tax office for later, so it is no payment."""
    parts: dict[tuple[date, TaxKind], dict[date, Decimal | None]] = defaultdict(dict)
    for taxed in taxes:
        for kind, dues in due_days(plan.on(taxed.day), taxed.day).items():
            for due in dues:
                amount = getattr(taxed, kind)
                parts[due, kind][taxed.day] = None if amount is None else amount / len(dues)
    found = []
    for (due, kind), by_day in sorted(parts.items()):
        total = None if None in by_day.values() else kopecks(sum(filter(None, by_day.values()), ZERO))
        if total is None or total > 0:
            found.append(TaxPayment(due, kind, total, min(by_day), max(by_day)))
    return found


def limit_warning(plan: TaxPlan, incomes: Mapping[date, Decimal], day: date) -> LimitWarning | None:
    """For the limit under which the shop keeps that day's VAT rate or regime. `incomes` reach back to last year."""
    rules, limits = plan.on(day), law_of(day.year)
    limit_of: Literal["vat_free", "vat_5", "vat_7", "ausn"]
    if rules.is_automated:
        limit_of, limit = "ausn", limits.ausn_income
    elif rules.regime not in ("usn_income", "usn_profit") or rules.deducts_vat:
        return None
    elif not rules.vat:
        limit_of, limit = "vat_free", limits.vat_free_income
    elif rules.vat == min(law().vat_without_deductions):
        limit_of, limit = "vat_5", limits.vat_5_income
    else:
        limit_of, limit = "vat_7", limits.vat_7_income
    by_year = defaultdict(Decimal, plan.other_income)
    for each, income in incomes.items():
        by_year[each.year] += income
    if limit_of == "vat_free" and by_year[day.year - 1] > (last_limit := law_of(day.year - 1).vat_free_income):
        return LimitWarning(limit_of, day.year - 1, last_limit, kopecks(by_year[day.year - 1]))
    income, latest, crosses_on = kopecks(by_year[day.year]), max(incomes, default=day), None
    recent = [each for each in incomes if (latest - each).days < PACE_DAYS]
    pace = sum((incomes[each] for each in recent), ZERO) / ((latest - min(recent, default=latest)).days + 1)
    if pace > 0 and 0 <= (days_left := (limit - income) / pace) < (date(day.year, 12, 31) - day).days:
        crosses_on = day + timedelta(int(days_left))
    is_near = income >= limit * _NEAR_SHARE or (crosses_on is not None and (crosses_on - day).days <= _NEAR_DAYS)
    return LimitWarning(limit_of, day.year, limit, income, crosses_on) if is_near else None
