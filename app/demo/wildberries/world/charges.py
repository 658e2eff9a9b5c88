"""What Wildberries took or paid apart from orders: fines, deductions, paid acceptance, compensation."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Literal

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.places import Warehouse
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shelves import Shelf

Kind = Literal[
    "measurement", "substitution", "labelling", "self_purchase", "acceptance", "service", "correction", "damage",
    "loan_principal", "loan_interest", "advance", "advance_refund", "banners", "early_payout", "unidentified",
]  # fmt: skip
FINES = ("measurement", "substitution", "labelling")
ACCEPTANCE_KOPECKS_A_UNIT = 850
UNIDENTIFIED_NM_ID = 99_866_376
REASONS: dict[Kind, str] = {
    "measurement": "Занижение фактических габаритов упаковки товара",
    "substitution": "Подмена товара или неверное вложение",
    "labelling": "Отсутствие обязательной маркировки товара",
    "self_purchase": "Удержание за самовыкупы",
    "acceptance": "",
    "service": "Предоставление услуг по подписке «Джем»",
    "correction": "Корректировка вознаграждения",
    "damage": "Компенсация за утерянный товар",
    "loan_principal": "Перевод на баланс заёмщика для оплаты основного долга по договору № 2026-0417",
    "loan_interest": "Перевод на баланс заёмщика для оплаты процентов по договору № 2026-0417",
    "advance": 'Аванс за услугу "Баллы за отзывы"',
    "advance_refund": 'Возврат неиспользованного остатка аванса за услугу "Баллы за отзывы"',
    "banners": "Оказание услуг «ВБ.Медиа», документ № 48210",
    "early_payout": "",
    "unidentified": "Возврат неопознанного товара (К продавцу)",
}


@dataclass(frozen=True, slots=True)
class Charge:
    day: date
    kind: Kind
    kopecks: int
    """Taken from the seller, except that `damage` is paid to the seller and `advance_refund` is negative."""
    product: Product | None = field(default=None, repr=False)
    measured_cm: tuple[int, int, int] = (0, 0, 0)
    units: int = 1
    delivery_id: int = 0
    advance: "Charge | None" = None
    """What an `advance_refund` is the rest of. The report does not show this link."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """Goods brought to a Wildberries warehouse."""

    id: int
    day: date
    warehouse: Warehouse
    goods: list[tuple[Shelf, int]] = field(repr=False)

    @property
    def paid(self) -> bool:
        return self.warehouse.charges_acceptance


def make_deliveries(shelves: Iterable[Shelf], calendar: Calendar) -> list[Delivery]:
    goods: dict[tuple[int, int], list[tuple[Shelf, int]]] = defaultdict(list)
    for shelf in shelves:
        if shelf.warehouse.scheme == "fbw":
            for day, units in shelf.delivered.items():
                goods[day, shelf.warehouse.id].append((shelf, units))
    return [
        Delivery(31_000_000 + number, calendar.date_of(key[0]), goods[key][0][0].warehouse, goods[key])
        for number, key in enumerate(sorted(goods))
    ]


def make_charges(seed: int, products: list[Product], deliveries: list[Delivery], calendar: Calendar) -> list[Charge]:
    rng = Random(f"{seed} charges")
    charges = [
        Charge(
            delivery.day,
            "acceptance",
            units * ACCEPTANCE_KOPECKS_A_UNIT,
            shelf.product,
            units=units,
            delivery_id=delivery.id,
        )
        for delivery in deliveries
        if delivery.paid
        for shelf, units in delivery.goods
    ]
    charges += [Charge(calendar.date_of(day), "service", 699_000) for day in range(calendar.last - 12, -1, -30)]
    remeasured = rng.sample(products, max(2, len(products) // 40))
    every: dict[Kind, int] = {
        "measurement": 6,
        "substitution": 19,
        "labelling": 27,
        "self_purchase": 45,
        "correction": 16,
        "damage": 17,
    }
    for kind, days in every.items():
        for day in range(calendar.last - rng.randint(8, 13), -1, -days):
            product = rng.choice(remeasured if kind == "measurement" else products)
            length, width, height = product.subject.box_cm
            measured = (length + 3, width + 2, height * 2) if kind == "measurement" else (0, 0, 0)
            kopecks = rng.randrange(30_000, 250_000) if kind != "self_purchase" else rng.randrange(500, 3000) * 100
            charges.append(
                Charge(calendar.date_of(day), kind, kopecks, None if kind == "correction" else product, measured)
            )
    return sorted(charges, key=lambda charge: charge.day)
