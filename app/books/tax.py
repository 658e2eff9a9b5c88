"""The shop's taxes: which apply each day, their amounts and due dates, and a year's limits. All are estimates.

A regime's rates are in `tax_rates.yaml`, and its code is in `TaxRegime` of `app.store.shops`.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from app.books.figures import KOPECK
from app.catalog.catalog import read_yaml
from app.core.clock import ONE_DAY, days_between, today
from app.core.language import Text, number, roubles, tr
from app.store.models import Shop
from app.store.shops import TaxChange, TaxRegime, other_income, stated_cash, tax_changes, tax_timeline, with_tax

# Which taxes a shop pays on each day: the owner's settings, filled in from the law's rates in `tax_rates.yaml`.

ZERO = Decimal(0)
REGIME_NAMES = {
    "usn_income": Text("УСН «доходы»", "simplified tax on income"),
    "usn_profit": Text("УСН «доходы минус расходы»", "simplified tax on profit"),
    "ausn_income": Text("АУСН «доходы»", "automated simplified tax on income"),
    "ausn_profit": Text("АУСН «доходы минус расходы»", "automated simplified tax on profit"),
    "osno": Text("ОСНО", "the general regime"),
    "none": Text("не считать", "none"),
    None: Text("режим не задан", "the regime is not set"),
}


class Regime(BaseModel, frozen=True):
    base: Literal["income", "profit"]
    rate: Decimal
    minimum: Decimal = ZERO


class YearLaw(BaseModel, frozen=True):
    standard_vat: Decimal
    vat_free_income: Decimal
    vat_5_income: Decimal
    vat_7_income: Decimal
    ausn_income: Decimal
    fixed_contributions: Decimal
    most_extra_contribution: Decimal


class DueDates(BaseModel, frozen=True):
    quarter_day: int
    ausn_day: int
    year_trader: tuple[int, int]
    year_company: tuple[int, int]
    year_trader_osno: tuple[int, int]
    fixed_contributions: tuple[int, int]
    extra_contribution: tuple[int, int]


class Law(BaseModel, frozen=True):
    checked: date
    regimes: dict[str, Regime]
    trader_scale: dict[Decimal, Decimal]
    vat_without_deductions: list[Decimal]
    extra_contribution: dict[Literal["rate", "above"], Decimal]
    years: dict[int, dict[str, Decimal]]
    due: DueDates


@cache
def law() -> Law:
    return Law(**read_yaml(Path(__file__).with_name("tax_rates.yaml")))


@cache
def law_of(year: int) -> YearLaw:
    years = law().years
    begun = [years[each] for each in sorted(years) if each <= max(year, min(years))]
    return YearLaw(**{name: value for each in begun for name, value in each.items()})


@dataclass(frozen=True)
class TaxRules:
    """What holds from one day until the next rules. Rates are in percent."""

    since: date
    regime: TaxRegime | None
    on_profit: bool
    rate: Decimal
    """On income less VAT, or on profit. With `progressive`, that of the lowest band."""
    progressive: bool
    minimum: Decimal
    """The least tax, as a share of income."""
    vat: Decimal
    deducts_vat: bool
    input_vat: Decimal
    """The rate inside the marketplaces' fees and the costs that are marked as including VAT."""
    is_company: bool
    contributions: bool
    staff: bool
    points_are_income: bool

    @property
    def net_of_taxes(self) -> Decimal:
        """What a rouble paid to a marketplace takes from the profit, once it has lowered the VAT and the tax."""
        deducted = Decimal(self.input_vat) / (100 + self.input_vat) if self.deducts_vat else ZERO
        return (1 - deducted) * (1 - self.rate / 100 if self.on_profit else 1)

    @classmethod
    def of(cls, since: date, chosen: TaxChange) -> Self:
        regime, standard_vat = law().regimes.get(chosen.tax_regime or ""), law_of(since.year).standard_vat
        is_company, is_general = chosen.taxpayer == "company", chosen.tax_regime == "osno"
        is_automated = chosen.tax_regime in ("ausn_income", "ausn_profit")
        progressive = is_general and not is_company and chosen.tax_rate is None
        if regime is None:
            rate = ZERO
        elif chosen.tax_rate is not None:
            rate = round(Decimal(str(chosen.tax_rate)), 4)
        else:
            rate = law().trader_scale[ZERO] if progressive else regime.rate
        vat = ZERO if is_automated else Decimal(int(chosen.vat or 0))
        # The reduced rates belong to the simplified regime, and may be left over from it.
        if is_general and (chosen.vat is None or vat in law().vat_without_deductions):
            vat = standard_vat
        return cls(
            since=since,
            regime=chosen.tax_regime,
            on_profit=bool(regime and regime.base == "profit"),
            rate=rate,
            progressive=progressive,
            minimum=regime.minimum if regime and rate else ZERO,
            vat=vat,
            deducts_vat=bool(vat) and vat not in law().vat_without_deductions,
            input_vat=standard_vat,
            is_company=is_company,
            contributions=bool(chosen.contributions) and not (is_company or is_automated),
            staff=bool(chosen.staff),
            points_are_income=bool(chosen.points_are_income),
        )

    @property
    def is_automated(self) -> bool:
        return self.regime in ("ausn_income", "ausn_profit")

    @property
    def is_cumulative(self) -> bool:
        """Whether a day's tax depends on the days before it."""
        return (self.on_profit and bool(self.rate)) or self.contributions

    def accrues_from(self, day: date) -> date:
        """The first day of the tax period that holds this one."""
        return day.replace(day=1) if self.is_automated else day.replace(month=1, day=1)

    def in_words(self) -> Text:
        name, top = REGIME_NAMES[self.regime], max(law().trader_scale.values())
        rate = [number(self.rate, language=each) + f"–{top}" * self.progressive for each in ("ru", "en")]
        deductions = Text(" с вычетами", " with deductions") if self.deducts_vat else Text("", "")
        parts = [
            (True, name.ru, name.en),
            (self.regime not in (None, "none"), f"{rate[0]}%", f"{rate[1]}%"),
            (self.vat, f"НДС {self.vat}%{deductions.ru}", f"VAT {self.vat}%{deductions.en}"),
            (self.is_company, "организация", "a company"),
            (self.contributions, "взносы ИП", "a sole trader's contributions"),
            (self.contributions and self.staff, "есть работники", "with staff"),
            (self.points_are_income, "баллы маркетплейса — доход", "marketplace points are income"),
        ]
        said = [(ru, en) for applies, ru, en in parts if applies]
        return Text(", ".join(ru for ru, _ in said), ", ".join(en for _, en in said))


@dataclass(frozen=True)
class TaxPlan:
    rules: tuple[TaxRules, ...]
    """In order, from `date.min`. They also change with the law's years."""
    other_income: Mapping[int, Decimal]

    @classmethod
    def of(cls, shop: Shop, instead: TaxChange | None = None) -> Self:
        """`instead` takes the place of the shop's own settings on all days, to see what it would give."""
        options: Mapping[str, Any] = with_tax(shop.options, instead) if instead and instead.given else shop.options
        changes = {date(year, 1, 1): TaxChange() for year in law().years} | tax_changes(options)
        return cls(tuple(TaxRules.of(*each) for each in tax_timeline(changes).items()), other_income(options))

    def on(self, day: date) -> TaxRules:
        return self.rules[bisect_right(self.rules, day, key=lambda rules: rules.since) - 1]

    def during(self, since: date, until: date) -> list[TaxRules]:
        return [self.on(since), *(rules for rules in self.rules if since < rules.since <= until)]

    def first_day_needed(self, since: date, until: date) -> date:
        """From when the books must be known to work out this period's tax."""
        starts = (each.accrues_from(max(each.since, since)) for each in self.during(since, until) if each.is_cumulative)
        return min([since, *starts])

    def in_words(self, since: date = date.min, until: date = date.max) -> dict[date, Text]:
        """By the day from which each holds."""
        said: dict[date, Text] = {}
        for rules in self.during(since, until):
            if [rules.in_words()] != list(said.values())[-1:]:
                said[max(rules.since, since)] = rules.in_words()
        return said


def money_settings_in_words(shop: Shop) -> list[tuple[date | None, str]]:
    """A sentence for each thing that the owner set, with the day of each dated change of tax."""
    plan, days, lines = TaxPlan.of(shop), list(tax_changes(shop.options)), list[tuple[date | None, str]]()
    for day, end in zip(days, [*days[1:], date.max], strict=True):
        # The law's own rates are those of the nearest day to today on which the change holds.
        words = plan.on(max(day, min(today(), end - ONE_DAY))).in_words()
        if day == date.min:
            lines.append((None, tr(f"Налог: {words.ru}.", f"Tax: {words.en}.")))
        else:
            lines.append((day, tr(f"С {day:%d.%m.%Y}: {words.ru}.", f"From {day}: {words.en}.")))
    for year, income in plan.other_income.items():
        amount = roubles(income)
        lines.append((None, tr(f"Доход вне учёта за {year} год: {amount}.", f"Other income in {year}: {amount}.")))
    if cash := stated_cash(shop.options):
        day, amount = cash[0], roubles(cash[1])
        lines.append((None, tr(f"Денег на {day:%d.%m.%Y}: {amount}.", f"Cash on {day}: {amount}.")))
    return lines


# Amounts and due dates. A tax accrues from the start of its tax period, and a day's tax is the change in that total. So
# it can be negative, and the days of any period add up to that period's tax.

TaxKind = Literal["vat", "tax", "fixed_contributions", "extra_contribution"]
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
    by_day: Mapping[date, Decimal | None] = field(default_factory=dict, compare=False)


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
    return amount.quantize(KOPECK, ROUND_HALF_UP) + ZERO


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
            found.append(TaxPayment(due, kind, total, min(by_day), max(by_day), by_day))
    return found


def limit_warning(plan: TaxPlan, incomes: Mapping[date, Decimal], day: date, reported: date) -> LimitWarning | None:
    """For the limit under which the shop keeps that day's VAT rate or regime. `incomes` reach back to last year.

    They are whole up to the day `reported`, so the pace is taken no further.
    """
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
    income, crosses_on = kopecks(by_year[day.year]), None
    latest = max((each for each in incomes if each <= reported), default=reported)
    recent = [each for each in incomes if 0 <= (latest - each).days < PACE_DAYS]
    pace = sum((incomes[each] for each in recent), ZERO) / ((latest - min(recent, default=latest)).days + 1)
    if pace > 0 and 0 <= (days_left := (limit - income) / pace) < (date(day.year, 12, 31) - day).days:
        crosses_on = day + timedelta(int(days_left))
    is_near = income >= limit * _NEAR_SHARE or (crosses_on is not None and (crosses_on - day).days <= _NEAR_DAYS)
    return LimitWarning(limit_of, day.year, limit, income, crosses_on) if is_near else None
