"""Why the profit changed between two periods, in causes that add up to the change exactly.

Each product goes from the earlier period to the later one a cause at a time, in the order of `CAUSES`. This is
arithmetic, not proof: a price cut that raised the volume shows under both.
"""

from dataclasses import dataclass
from decimal import Decimal

from app.books.figures import FIGURES, Figures
from app.books.pnl import Statement
from app.books.tax import ZERO, TaxRules, kopecks
from app.core.language import Text

_WHOLE_LINES = ("ads", "storage", "acceptance", "fines", "other", "compensation", "own_expenses")
"""Lines of the statement that do not go by the unit, so each is a cause as it stands."""
CAUSES = {
    "volume": Text("Объём продаж", "Volume"),
    "returns": FIGURES["returns"].title,
    "price": Text("Цена", "Price"),
    "marketplace_discount": Text("Скидка маркетплейса (через налоги)", "Marketplace discount (through taxes)"),
    "commission": Text("Комиссия и эквайринг", "Commission and acquiring"),
    "logistics": FIGURES["logistics"].title,
    "cost": FIGURES["cost"].title,
    **{line: FIGURES[line].title for line in _WHOLE_LINES},
    "taxes": Text("Налоги и взносы", "Taxes and contributions"),
}
CAUSE_MEANINGS = {
    "volume": Text(
        "Разница в проданных штуках × прежний заработок со штуки. Сюда же идут новые и переставшие продаваться товары",
        "The change in units sold, at what a unit earned before. New and stopped products go here whole",
    ),
    "returns": Text(
        "Возвраты сверх прежней доли × прежний заработок со штуки",
        "Returns beyond their earlier share, at what a unit earned before",
    ),
    "price": Text(
        "Разница в средней цене × проданные штуки, за вычетом прежней доли комиссии",
        "The change in the mean price times the units sold, less commission at its earlier rate",
    ),
    "marketplace_discount": Text(
        "Скидку оплачивает маркетплейс, но налог идёт с того, что заплатил покупатель",
        "The marketplace pays for it, but tax is on what the buyer paid",
    ),
    "commission": Text("Разница в их доле × реализация", "The change in their rate times the sales"),
    "logistics": Text(
        "Разница в логистике на штуку × проданные штуки", "The change in a unit's logistics times the units sold"
    ),
    "cost": Text("Разница в себестоимости штуки × проданные штуки", "The change in a unit's cost times the units sold"),
    **dict.fromkeys(_WHOLE_LINES, Text("Прежний расход минус нынешний", "The earlier amount less the later")),
    "compensation": Text("Нынешние компенсации минус прежние", "The later amount less the earlier"),
    "taxes": Text(
        "Прежние НДС, налог и взносы минус нынешние, без влияния скидки маркетплейса",
        "The earlier VAT, tax and contributions less the later, apart from the marketplace discount's share",
    ),
    "other": Text(
        f"Прежний расход минус нынешний. {FIGURES['other'].meaning.ru}",
        f"The earlier amount less the later: {FIGURES['other'].meaning.en}",
    ),
}
_NOTHING = Figures._make([None] * 3 + [ZERO] * (len(Figures._fields) - 3))


@dataclass(frozen=True)
class ProductProfitChange:
    sku: str | None
    title: str | None
    before: Decimal
    after: Decimal
    causes: dict[str, Decimal]
    """By the keys of `CAUSES`. Plus raised the profit."""


@dataclass(frozen=True)
class ProfitChange:
    total: ProductProfitChange
    """Of the products below and the shop-wide row."""
    products: list[ProductProfitChange]
    """The largest change first."""
    unknown: list[Figures]
    """Products that are left out, since their profit in either period is unknown."""


def profit_change(before: Statement, after: Statement) -> ProfitChange:
    """Both statements are by product."""
    earlier, later = ({row.key: row for row in each.rows} for each in (before, after))
    rules, changes, unknown = after.plan.on(after.of.until), [], []
    for key, row in (earlier | later).items():
        old, new = earlier.get(key, _NOTHING), later.get(key, _NOTHING)
        if old.profit is None or new.profit is None:
            unknown.append(row)
            continue
        causes = _causes(old, new, rules)
        changes.append(
            ProductProfitChange(None if key is None else str(key), row.title, old.profit, new.profit, causes)
        )
    total = ProductProfitChange(
        None,
        None,
        sum((each.before for each in changes), ZERO),
        sum((each.after for each in changes), ZERO),
        {cause: sum((each.causes[cause] for each in changes), ZERO) for cause in CAUSES},
    )
    return ProfitChange(total, sorted(changes, key=lambda each: -abs(each.after - each.before)), unknown)


def _causes(old: Figures, new: Figures, rules: TaxRules) -> dict[str, Decimal]:
    causes = dict.fromkeys(CAUSES, ZERO)
    if all(row.units > 0 and row.sales > 0 for row in (old, new)):
        causes |= {cause: kopecks(amount) for cause, amount in _by_unit(old, new, rules).items()}
    elif not any(row.units + row.returned or row.sales + row.returns for row in (old, new)):
        # With nothing sold in either period, there is no volume to blame.
        causes["logistics"] = old.logistics - new.logistics
        causes["returns" if old.returned or new.returned else "commission"] = (
            _earned(new) - _earned(old) - causes["logistics"]
        )
    # A product that is new, or has stopped selling, has no earlier or later rates: all of it is volume.
    by_unit = sum(amount for cause, amount in causes.items() if cause != "marketplace_discount")
    causes["volume"] = _earned(new) - _earned(old) - by_unit
    for line in _WHOLE_LINES:
        causes[line] = FIGURES[line].sign * (getattr(new, line) - getattr(old, line))
    causes["taxes"] = _taxes(old) - _taxes(new) - causes["marketplace_discount"]
    return causes


def _by_unit(old: Figures, new: Figures, rules: TaxRules) -> dict[str, Decimal]:
    sold, old_sold = new.units + new.returned, old.units + old.returned
    price, cost = old.sales / old.units, (old.cost or ZERO) / old.units
    fees = (old.commission + old.acquiring) / old.sales
    # The marketplace pays for its discount, so it moves the profit only through the taxes on what buyers paid.
    vat, rate = rules.vat / (100 + rules.vat), rules.rate / 100
    taxed = vat * (1 - rate) if rules.on_profit else vat + (1 - vat) * rate
    return {
        "returns": (new.units - Decimal(sold) * old.units / old_sold) * (price * (1 - fees) - cost),
        "price": (new.sales - price * new.units) * (1 - fees),
        "marketplace_discount": (new.sales * old.buyers_paid / old.sales - new.buyers_paid) * taxed,
        "commission": new.sales * fees - new.commission - new.acquiring,
        "logistics": old.logistics * sold / old_sold - new.logistics,
        "cost": cost * new.units - (new.cost or ZERO),
    }


def _earned(row: Figures) -> Decimal:
    return row.sales - row.commission - row.acquiring - row.logistics - (row.cost or ZERO)


def _taxes(row: Figures) -> Decimal:
    return row.vat + (row.tax or ZERO) + row.contributions
