"""Every figure of the profit and loss statement: its name, its meaning and how it is worked out."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from app.books.schema import AMOUNT, COUNT, Column
from app.core.language import Text

InKopecks = tuple[Any, ...]
"""The fields of `Figures`, with its `AMOUNTS` in whole kopecks. Making decimals of a large shop's rows takes as long as
the query for them, so it is left until they are needed."""
KOPECK = Decimal("0.01")


class Figures(NamedTuple):
    """A row of a statement. Costs are positive, and None is unknown. `FIGURES` says what each is."""

    key: str | date | None
    """The sku, brand, subject or marketplace, or a period's first day. None for the shop, or what is shop-wide."""
    title: str | None
    listing: str | None
    """One of a product's cards."""
    units: int
    sales: Decimal
    returns: Decimal
    marketplace_discount: Decimal
    buyers_paid: Decimal
    commission: Decimal
    acquiring: Decimal
    logistics: Decimal
    storage: Decimal
    acceptance: Decimal
    fines: Decimal
    other: Decimal
    ads: Decimal
    compensation: Decimal
    cost: Decimal | None
    vat: Decimal
    tax: Decimal | None
    contributions: Decimal
    profit_before_expenses: Decimal | None
    own_expenses: Decimal
    profit: Decimal | None
    payout: Decimal
    returned: int
    margin: float | None
    roi: float | None
    drr: float | None

    @classmethod
    def of(cls, row: InKopecks) -> "Figures":
        fields = list(row)
        for place in _PLACES_OF_AMOUNTS:
            if fields[place] is not None:
                fields[place] *= KOPECK
        return cls._make(fields)


class Activity(NamedTuple):
    """What orders and stocks add to a row. None where their days are not all in the books."""

    order_sum: Decimal | None = None
    drr_orders: float | None = None
    buyout: float | None = None
    turnover: float | None = None
    capital: Decimal | None = None
    gmroi: float | None = None


@dataclass(frozen=True)
class Figure:
    title: Text
    meaning: Text
    unit: Literal["rub", "percent", "units", "days"] = "rub"
    kinds: tuple[str, ...] = ()
    """The kinds of money that it sums."""
    sign: int = 0
    """How it enters the net profit: 1 for income, -1 for a cost, 0 if it is no line of its own."""

    def column(self, name: str) -> Column:
        return Column(name, {"rub": AMOUNT, "units": COUNT}.get(self.unit, "DOUBLE"), self.meaning.en, money=True)


FIGURES = {
    "units": Figure(Text("Продано, шт.", "Units"), Text("Продажи минус возвраты", "sold less returned"), "units"),
    "sales": Figure(
        Text("Реализация", "Sales"),
        Text(
            "Продажи по цене продавца минус возвраты, до скидки маркетплейса",
            "at the seller's price, less returns, before the marketplace's discount",
        ),
        kinds=("sale", "return"),
        sign=1,
    ),
    "returns": Figure(
        Text("Возвраты", "Returns"),
        Text("По цене продавца; уже вычтены из реализации", "at the seller's price; already out of sales"),
        kinds=("return",),
    ),
    "marketplace_discount": Figure(
        Text("Скидка маркетплейса", "Marketplace discount"),
        Text(
            "Реализация минус продажи; её оплачивает маркетплейс", "sales less what buyers paid; not the seller's cost"
        ),
    ),
    "buyers_paid": Figure(
        Text("Продажи", "Buyers paid"),
        Text("Что заплатили покупатели, минус возвраты", "what buyers paid, less returns"),
        kinds=("buyers_paid",),
    ),
    "commission": Figure(
        Text("Комиссия", "Commission"),
        Text("Номинальная, от цены продавца", "nominal, on the seller's price"),
        kinds=("commission",),
        sign=-1,
    ),
    "acquiring": Figure(
        Text("Эквайринг", "Acquiring"), Text("Приём платежей", "taking payments"), kinds=("acquiring",), sign=-1
    ),
    "logistics": Figure(
        Text("Логистика", "Logistics"),
        Text("Доставка покупателям и обратно", "delivery to and from buyers"),
        kinds=("logistics",),
        sign=-1,
    ),
    "storage": Figure(
        Text("Хранение", "Storage"),
        Text("У товара — по отчёту о хранении", "a product's is from the storage report"),
        kinds=("storage",),
        sign=-1,
    ),
    "acceptance": Figure(
        Text("Приёмка", "Acceptance"),
        Text("Платная приёмка поставок", "paid acceptance of supplies"),
        kinds=("acceptance",),
        sign=-1,
    ),
    "fines": Figure(
        Text("Штрафы", "Fines"), Text("Штрафы маркетплейса", "the marketplace's fines"), kinds=("fine",), sign=-1
    ),
    "other": Figure(
        Text("Прочие удержания", "Other charges"),
        Text(
            "Лояльность, корректировки, услуги, проценты по займам, досрочный вывод, истраченные авансы",
            "loyalty, corrections, services, loan interest, early-payout fees, spent advances",
        ),
        kinds=("loyalty", "correction", "payout_fee", "loan_interest", "advance_used", "other", "unknown"),
        sign=-1,
    ),
    "ads": Figure(
        Text("Реклама", "Ads"),
        Text(
            "Из выручки и с отдельного счёта; у товара — по статистике кампаний",
            "from the sales and from a prepaid account; a product's is from campaign statistics",
        ),
        kinds=("ads", "ads_prepaid"),
        sign=-1,
    ),
    "compensation": Figure(
        Text("Компенсации", "Compensation"),
        Text("За утерянный и испорченный товар", "for lost or damaged goods"),
        kinds=("compensation",),
        sign=1,
    ),
    "cost": Figure(
        Text("Себестоимость", "Cost of goods"),
        Text("Проданного, минус возвращённое", "of the units sold, less returned; null if unknown"),
        sign=-1,
    ),
    "vat": Figure(
        Text("НДС", "VAT"), Text("К уплате, после вычетов; оценка", "due, after deductions; an estimate"), sign=-1
    ),
    "tax": Figure(
        Text("Налог", "Tax"),
        Text("Прирост налога с начала года; оценка", "the rise in the year's tax; an estimate, null if not set"),
        sign=-1,
    ),
    "contributions": Figure(
        Text("Взносы ИП", "Contributions"),
        Text(
            "Фиксированные, поровну по дням, и 1% с дохода", "a sole trader's: the fixed sum by days, and 1% of income"
        ),
        sign=-1,
    ),
    "profit_before_expenses": Figure(
        Text("Прибыль до своих расходов", "Profit before own expenses"),
        Text("Чистая прибыль плюс свои расходы", "net profit plus own expenses"),
    ),
    "own_expenses": Figure(
        Text("Свои расходы", "Own expenses"),
        Text("Аренда, зарплата и другое, что внёс владелец", "rent, wages and the like, as the owner entered them"),
        sign=-1,
    ),
    "profit": Figure(
        Text("Чистая прибыль", "Net profit"),
        Text(
            "Выплата плюс основной долг по займам и открытые авансы, минус себестоимость, реклама со счёта, "
            "свои расходы, НДС, налог и взносы",
            "net, after every cost, VAT and tax; null if a cost of goods is unknown",
        ),
    ),
    "payout": Figure(
        Text("К выплате", "Payout"),
        Text("Что маркетплейс должен за эти дни", "what the marketplace owes for these days"),
    ),
    "returned": Figure(
        Text("Возвращено, шт.", "Units returned"), Text("Возвраты после выкупа", "after a sale"), "units"
    ),
    "margin": Figure(
        Text("Маржа, %", "Margin, %"), Text("Чистая прибыль ÷ реализация", "profit, % of sales"), "percent"
    ),
    "roi": Figure(Text("ROI, %", "ROI, %"), Text("Чистая прибыль ÷ себестоимость", "profit, % of cost"), "percent"),
    "drr": Figure(Text("ДРР, %", "Ad share, %"), Text("Реклама ÷ реализация", "ads, % of sales"), "percent"),
    "order_sum": Figure(Text("Заказы", "Orders"), Text("По цене продавца, с отменёнными", "at the seller's price")),
    "drr_orders": Figure(
        Text("ДРР по заказам, %", "Ad share of orders, %"), Text("Реклама ÷ заказы", "ads, % of orders"), "percent"
    ),
    "buyout": Figure(
        Text("% выкупа", "Buyout, %"),
        Text(
            "Выкуплено ÷ (выкуплено + отказы + возвраты) по заказам этих дней, без тех, что ещё в пути",
            "units kept, % of kept, refused and returned, among these days' closed orders",
        ),
        "percent",
    ),
    "turnover": Figure(
        Text("Оборачиваемость, дн.", "Turnover, days"),
        Text("Остаток на конец ÷ продажи в день, за дни в наличии", "closing stock over units a day in stock"),
        "days",
    ),
    "capital": Figure(
        Text("Капитализация", "Stock at cost"),
        Text(
            "Остаток на конец по себестоимости: на складах и в пути к покупателям и обратно",
            "at the end: in warehouses and on the way to and from buyers",
        ),
    ),
    "gmroi": Figure(
        Text("GMROI, %", "GMROI, %"),
        Text("Чистая прибыль ÷ средняя капитализация за день", "profit, % of mean daily stock at cost"),
        "percent",
    ),
}
PROFIT_LINES = {name: figure.sign for name, figure in FIGURES.items() if figure.sign}
"""With these signs they add up to the net profit."""
AMOUNTS = [name for name in Figures._fields if name in FIGURES and FIGURES[name].unit == "rub"]
_PLACES_OF_AMOUNTS = list(map(Figures._fields.index, AMOUNTS))


def percent(part: Decimal | int | None, whole: Decimal | int | None, places: int = 2) -> float | None:
    return round(float(100 * part / whole), places) if part is not None and whole and whole > 0 else None
