"""What the owner sets for a shop: its time zone, its taxes, each from a date, and the cash that it has."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel

from app.core.clock import today
from app.core.errors import InvalidInput
from app.store.database import transaction
from app.store.models.shops import Shop
from app.store.schedules import set_zone
from app.store.shops import change_shop

TaxRegime = Literal["usn_income", "usn_profit", "ausn_income", "ausn_profit", "osno", "none"]
Taxpayer = Literal["trader", "company"]
VAT_RATES = (0, 5, 7, 10, 20, 22)
_OWN_RATE = ("usn_income", "usn_profit")
"""Regions set these rates. The others have the law's unless the owner gives one."""
_YEARS = range(2000, 2101)
_LARGEST_SUM = 10**13


class TaxChange(BaseModel, frozen=True):
    """Rates are in percent. None is not set, or stays as it was."""

    tax_regime: TaxRegime | None = None
    tax_rate: float | None = None
    vat: float | None = None
    taxpayer: Taxpayer | None = None
    contributions: bool | None = None
    """Whether to count a sole trader's own insurance contributions."""
    staff: bool | None = None
    points_are_income: bool | None = None

    @property
    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)

    def then(self, later: "TaxChange") -> "TaxChange":
        """One regime's rate is wrong for another, so a new regime drops it."""
        is_new_regime = later.tax_regime not in (None, self.tax_regime)
        return self.model_copy(update=({"tax_rate": None} if is_new_regime else {}) | later.given)


class MoneySettings(BaseModel, frozen=True):
    """One change by the owner. What is left out stays."""

    tax: TaxChange = TaxChange()
    since: date | None = None
    """From when `tax` holds. With none, for all periods."""
    other_income: Decimal | None = None
    year: int | None = None
    """Of `other_income`; this one by default."""
    cash: Decimal | None = None


def save_money_settings(shop: Shop, given: MoneySettings, timezone: str | None = None) -> Shop:
    """All of it, or none if any is wrong."""
    if given.since and not given.tax.given:
        raise InvalidInput(
            "Дата есть, а что с неё меняется, не сказано. Укажите режим, ставку или НДС.",
            "There is a date, but nothing that changes from it. Give a regime, a rate or VAT.",
        )
    options = with_tax(_current(shop), given.tax, given.since)
    if given.other_income is not None:
        options = _with_other_income(options, today().year if given.year is None else given.year, given.other_income)
    if given.cash is not None:
        options = _with_cash(options, given.cash)
    return change_shop(set_zone(shop, timezone) if timezone else shop, options=options)


def tax_changes(options: Mapping[str, Any]) -> dict[date, TaxChange]:
    """By the day from which each holds, in order. What was set with no date is under `date.min`."""
    dated = sorted(options.get("tax_changes", {}).items())
    return {date.min: TaxChange(**options)} | {date.fromisoformat(day): TaxChange(**each) for day, each in dated}


def tax_timeline(changes: Mapping[date, TaxChange]) -> dict[date, TaxChange]:
    """All that is in force from each of those days."""
    timeline, in_force = {}, TaxChange()
    for day in sorted(changes):
        in_force = timeline[day] = in_force.then(changes[day])
    return timeline


def with_tax(options: Mapping[str, Any], change: TaxChange, since: date | None = None) -> dict[str, Any]:
    """The options after a change, which replaces what was set of the same from later days. No day is all days."""
    if since and since.year not in _YEARS:
        raise InvalidInput("Проверьте год в дате начала.", "Check the year of the start date.")
    changes, start = tax_changes(options), since or date.min
    replaced = {*change.given, *(("tax_rate",) if change.tax_regime else ())}
    for day in [day for day in changes if day > start]:
        changes[day] = changes[day].model_copy(update=dict.fromkeys(replaced))
    changes[start] = changes.get(start, TaxChange()).then(change)
    return _stored(options, changes)


def save_options(shop: Shop, timezone: str, tax_regime: TaxRegime | None, tax_rate: float | None) -> Shop:
    """The time zone, and the tax before any dated change. None unsets an option."""
    options = _current(shop)
    changes = tax_changes(options)
    changes[date.min] = changes[date.min].model_copy(update={"tax_regime": tax_regime, "tax_rate": tax_rate})
    options = _stored(options, changes)
    return change_shop(set_zone(shop, timezone), options=options)


def remove_tax_change(shop: Shop, since: date) -> Shop:
    options = _current(shop)
    return change_shop(shop, options=_stored(options, tax_changes(options) | {since: TaxChange()}))


def _with_other_income(options: Mapping[str, Any], year: int, amount: Decimal) -> dict[str, Any]:
    """The taxpayer's income of that year that the books do not hold: earlier, or from elsewhere."""
    if year not in _YEARS:
        raise InvalidInput("Год пишется четырьмя цифрами, например 2026.", "Give the year in full, such as 2026.")
    if not (amount.is_finite() and 0 <= amount < _LARGEST_SUM):
        raise InvalidInput("Доход — сумма в рублях, не меньше нуля.", "Income is a sum in roubles, zero or more.")
    years = {**options.get("other_income", {}), str(year): f"{amount:.2f}"}
    return _without_blanks({**options, "other_income": {name: each for name, each in years.items() if Decimal(each)}})


def other_income(options: Mapping[str, Any]) -> dict[int, Decimal]:
    return {int(year): Decimal(amount) for year, amount in sorted(options.get("other_income", {}).items())}


def _with_cash(options: Mapping[str, Any], amount: Decimal) -> dict[str, Any]:
    if not (amount.is_finite() and abs(amount) < _LARGEST_SUM):
        raise InvalidInput("Остаток денег — сумма в рублях.", "The cash on hand is a sum in roubles.")
    return {**options, "cash": {"day": today().isoformat(), "amount": f"{amount:.2f}"}}


def stated_cash(options: Mapping[str, Any]) -> tuple[date, Decimal] | None:
    """When the owner last said how much money the shop had, and how much."""
    cash = options.get("cash")
    return (date.fromisoformat(cash["day"]), Decimal(cash["amount"])) if cash else None


def _current(shop: Shop) -> dict[str, Any]:
    with transaction() as db:
        return db.get_one(Shop, shop.id).options


def _stored(options: Mapping[str, Any], changes: Mapping[date, TaxChange]) -> dict[str, Any]:
    for in_force in tax_timeline(changes).values():
        _check(in_force)
    dated = {day.isoformat(): each.given for day, each in sorted(changes.items()) if day > date.min and each.given}
    return _without_blanks({**options, **changes[date.min].model_dump(), "tax_changes": dated})


def _without_blanks(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, {})}


def _check(tax: TaxChange) -> None:
    if tax.tax_regime in _OWN_RATE and tax.tax_rate is None:
        raise InvalidInput("Укажите ставку налога в процентах.", "Give the tax rate in percent.")
    if tax.tax_rate is not None and not 0 <= tax.tax_rate <= 100:
        raise InvalidInput("Ставка налога — от 0 до 100 процентов.", "The tax rate is from 0 to 100 percent.")
    if tax.vat not in (None, *VAT_RATES):
        rates = ", ".join(map(str, VAT_RATES[1:]))
        raise InvalidInput(f"Ставка НДС — одна из: {rates}; 0 — без НДС.", f"VAT is one of {rates}, or 0 for none.")
