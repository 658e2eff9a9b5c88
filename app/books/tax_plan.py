"""Which taxes a shop pays on each day: the owner's settings, filled in from the law's rates in `tax_rates.yaml`."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from app.books.days import ONE_DAY
from app.catalog.catalog import read_yaml
from app.core.clock import today
from app.core.language import Text, number, roubles, tr
from app.store.models.shops import Shop
from app.store.shop_options import TaxChange, TaxRegime, other_income, stated_cash, tax_changes, tax_timeline, with_tax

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
