"""Why the profit changed between two periods, in causes that add up to the change exactly.

Each product goes from the earlier period to the later one a cause at a time, in the order of `CAUSES`. This is
arithmetic, not proof: a price cut that raised the volume shows under both.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cached_property
from itertools import chain
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

from app.books.figures import FIGURES, KOPECK, Figures, InKopecks
from app.books.pnl import Statement
from app.books.tax import TaxRules
from app.core.language import Text

Numbers = NDArray[np.object_]
"""One for each product: Python's own whole numbers or decimals, which neither overflow nor lose a kopeck."""
Columns = SimpleNamespace
"""`Numbers` under the names of `Figures`, with amounts in kopecks."""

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
_NOTHING = (0,) * len(Figures._fields)
_PROFIT = Figures._fields.index("profit")
_as_decimals = np.frompyfunc(Decimal, 1, 1)
_rounded = np.frompyfunc(Context(rounding=ROUND_HALF_UP).to_integral_value, 1, 1)


@dataclass(frozen=True)
class ProductProfitChange:
    sku: str | None
    title: str | None
    before: Decimal
    after: Decimal
    causes: dict[str, Decimal]
    """By the keys of `CAUSES`. Plus raised the profit."""

    @classmethod
    def of(cls, sku: str | None, title: str | None, kopecks: Numbers) -> "ProductProfitChange":
        before, after, *causes = kopecks * KOPECK
        return cls(sku, title, before, after, dict(zip(CAUSES, causes, strict=True)))


@dataclass(frozen=True)
class ProfitChange:
    compared: list[InKopecks]
    """A row of each product that is not left out, and the shop-wide row."""
    kopecks: Numbers
    """For each of them, the profit before, the profit after, and the causes."""
    unknown: list[Figures]
    """Products that are left out, since their profit in either period is unknown."""

    @cached_property
    def total(self) -> ProductProfitChange:
        return ProductProfitChange.of(None, None, self.kopecks.sum(axis=0))

    @property
    def products(self) -> Iterator[ProductProfitChange]:
        """The largest change first."""
        for place in np.argsort(-abs(self.kopecks[:, 1] - self.kopecks[:, 0]), kind="stable"):
            sku, title, *_ = self.compared[place]
            yield ProductProfitChange.of(sku, title, self.kopecks[place])


def profit_change(before: Statement, after: Statement) -> ProfitChange:
    """Both statements are by product."""
    earlier, later = ({row[0]: row for row in each.rows_in_kopecks} for each in (before, after))
    compared, unknown, old_rows, new_rows = [], [], [], []
    for key, row in (earlier | later).items():
        old_row, new_row = earlier.get(key, _NOTHING), later.get(key, _NOTHING)
        if old_row[_PROFIT] is None or new_row[_PROFIT] is None:
            unknown.append(Figures.of(row))
        else:
            compared.append(row)
            old_rows.append(old_row)
            new_rows.append(new_row)
    old, new = _columns(old_rows), _columns(new_rows)
    causes = _causes(old, new, after.plan.on(after.of.until))
    return ProfitChange(compared, np.column_stack([old.profit, new.profit, *causes.values()]), unknown)


def _columns(rows: list[InKopecks]) -> Columns:
    table = np.fromiter(chain.from_iterable(rows), object).reshape(-1, len(Figures._fields))
    return Columns(**dict(zip(Figures._fields, table.T, strict=True)))


def _causes(old: Columns, new: Columns, rules: TaxRules) -> dict[str, Numbers]:
    causes, earned = {cause: np.zeros_like(old.profit) for cause in CAUSES}, _earned(new) - _earned(old)
    sells = (old.units > 0) & (old.sales > 0) & (new.units > 0) & (new.sales > 0)
    for cause, amounts in _by_unit(_only(old, sells), _only(new, sells), rules).items():
        causes[cause][sells] = np.asarray(_rounded(amounts), np.int64)
    # With nothing sold in either period, there is no volume to blame.
    is_idle, has_returns = _sold_nothing(old) & _sold_nothing(new), (old.returned != 0) | (new.returned != 0)
    causes["logistics"][is_idle] = (old.logistics - new.logistics)[is_idle]
    for cause, whose in (("returns", is_idle & has_returns), ("commission", is_idle & ~has_returns)):
        causes[cause][whose] = (earned - causes["logistics"])[whose]
    # A product that is new, or has stopped selling, has no earlier or later rates: all of it is volume.
    causes["volume"] = earned - sum(causes[cause] for cause in ("returns", "price", "commission", "logistics", "cost"))
    for line in _WHOLE_LINES:
        causes[line] = FIGURES[line].sign * (getattr(new, line) - getattr(old, line))
    causes["taxes"] = _taxes(old) - _taxes(new) - causes["marketplace_discount"]
    return causes


def _by_unit(old: Columns, new: Columns, rules: TaxRules) -> dict[str, Numbers]:
    sold, old_sold = new.units + new.returned, _as_decimals(old.units + old.returned)
    old_sales, old_units, sales, units = map(_as_decimals, (old.sales, old.units, new.sales, new.units))
    price, cost, fees = old_sales / old_units, old.cost / old_units, (old.commission + old.acquiring) / old_sales
    kept = 1 - fees
    # The marketplace pays for its discount, so it moves the profit only through the taxes on what buyers paid.
    vat, rate = rules.vat / (100 + rules.vat), rules.rate / 100
    taxed = vat * (1 - rate) if rules.on_profit else vat + (1 - vat) * rate
    return {
        "returns": (units - sold * old.units / old_sold) * (price * kept - cost),
        "price": (sales - price * units) * kept,
        "marketplace_discount": (new.sales * old.buyers_paid / old_sales - new.buyers_paid) * taxed,
        "commission": sales * fees - new.commission - new.acquiring,
        "logistics": old.logistics * sold / old_sold - new.logistics,
        "cost": cost * units - new.cost,
    }


def _only(columns: Columns, chosen: NDArray[np.bool_]) -> Columns:
    return Columns(**{name: column[chosen] for name, column in vars(columns).items()})


def _sold_nothing(of: Columns) -> NDArray[np.bool_]:
    return np.asarray((of.units + of.returned == 0) & (of.sales + of.returns == 0))


def _earned(of: Columns) -> Numbers:
    return np.asarray(of.sales - of.commission - of.acquiring - of.logistics - of.cost)


def _taxes(of: Columns) -> Numbers:
    return np.asarray(of.vat + [tax or 0 for tax in of.tax] + of.contributions)
