"""The owner's batches, suppliers, expenses, monthly targets and corrected matches. Every change goes through a pack."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping
from datetime import date
from decimal import Decimal
from hashlib import sha256
from itertools import count
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, computed_field
from sqlalchemy import delete, insert, select

from app.core.language import Text, number, roubles, tr
from app.store.database import transaction
from app.store.models import OwnRecord, Shop

Repeat = Literal["once", "weekly", "monthly"]
_KEYS_AT_ONCE = 10_000


class Record(BaseModel, frozen=True):
    kind: ClassVar[str]
    identity: ClassVar[tuple[str, ...]]
    """Two with the same values here are one record, so that a sheet loaded twice adds nothing."""

    number: int = 0
    """Tells apart two that are otherwise one, such as two payments of one name on one day."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        values = [str(getattr(self, name) or "").casefold() for name in (*self.identity, "number")]
        return sha256("\0".join(values).encode()).hexdigest()[:12]

    def apart_from(self, taken: Container[str]) -> Self:
        """With an id that is not among these."""
        numbered = (self.model_copy(update={"number": each}) for each in count())
        return next(each for each in numbered if each.id not in taken)

    @abstractmethod
    def target(self) -> str:
        """What it is, with no sums of money."""

    @abstractmethod
    def words(self) -> str:
        """All the rest. A yes covers these words, so they leave out nothing."""


class Batch(Record, frozen=True):
    """Units of a product bought together. Until it arrives it is an open purchase."""

    kind = "batches"
    identity = ("listing", "barcode", "arrives", "label")

    sku: str
    listing: str
    """One of the product's cards. The batch follows it when its article or its match changes."""
    barcode: str | None = None
    quantity: int
    arrives: date
    price: Decimal
    """Of one unit, in `currency`."""
    currency: str = "RUB"
    rate: Decimal = Decimal(1)
    delivery: Decimal = Decimal(0)
    """Of the whole batch, in roubles."""
    paid_on: date | None = None
    """With none, it is paid when it arrives."""
    includes_vat: bool = False
    label: str = ""
    awaited: bool = False
    """Entered before its day. It stays open, and becomes late, until the owner says that it has come."""

    def target(self) -> str:
        size = self.barcode and tr(f"баркод {self.barcode}", f"barcode {self.barcode}")
        return _listed(tr(f"Партия {self.sku}", f"A batch of {self.sku}"), size, self.label)

    def words(self) -> str:
        in_roubles = self.currency == "RUB"
        currency = "₽" if in_roubles else f"{self.currency} {tr('по курсу', 'at')} {_exact(self.rate)}"
        each = roubles(round(self.price * self.rate + self.delivery / self.quantity, 2))
        return _listed(
            f"{number(self.quantity)} {tr('шт.', 'units')} × {_exact(self.price)} {currency}",
            bool(self.delivery) and f"{tr('доставка', 'delivery')} {roubles(self.delivery)}",
            bool(self.delivery or not in_roubles) and tr(f"итого {each} за штуку", f"{each} a unit in all"),
            f"{tr('ожидается', 'expected') if self.awaited else tr('приход', 'arrives')} {_day(self.arrives)}",
            self.paid_on is not None and f"{tr('оплата', 'paid')} {_day(self.paid_on)}",
            self.includes_vat and tr("с НДС", "VAT included"),
        )


class Supplier(Record, frozen=True):
    kind = "suppliers"
    identity = ("name",)

    name: str
    lead_days: int
    """From an order until its goods are on sale."""
    review_days: int = 30
    """From one order to the next."""
    pay_days: int = 0
    """From an order until it is paid."""
    currency: str = "RUB"
    rate: Decimal = Decimal(1)
    min_sum: Decimal = Decimal(0)
    """Of a whole order, in `currency`."""
    min_units: int = 0
    """Of each product."""
    carton: int = 1

    def target(self) -> str:
        return tr(f"Поставщик {self.name}", f"The supplier {self.name}")

    @property
    def sign(self) -> str:
        return "₽" if self.currency == "RUB" else self.currency

    def words(self) -> str:
        least = f"{_exact(self.min_sum)} {self.sign}"
        return _listed(
            tr(f"срок {self.lead_days} дн.", f"{self.lead_days} days' lead time"),
            tr(f"заказ раз в {self.review_days} дн.", f"an order every {self.review_days} days"),
            bool(self.pay_days) and tr(f"оплата через {self.pay_days} дн.", f"paid after {self.pay_days} days"),
            self.currency != "RUB" and f"{self.currency} {tr('по курсу', 'at')} {_exact(self.rate)}",
            bool(self.min_sum) and tr(f"заказ от {least}", f"orders from {least}"),
            *_lots(self.min_units or None, self.carton if self.carton > 1 else None),
        )


class SupplierProduct(Record, frozen=True):
    """Where a product is ordered. It has one supplier."""

    kind = "supplier_products"
    identity = ("sku",)

    sku: str
    listing: str
    supplier: str
    price: Decimal
    """Of one unit, in the supplier's currency."""
    delivery: Decimal = Decimal(0)
    """Of one unit, in roubles."""
    min_units: int | None = None
    carton: int | None = None
    """With none, the supplier's."""
    includes_vat: bool = False

    def target(self) -> str:
        return tr(f"Закупка {self.sku}", f"Buying {self.sku}")

    def words(self, sign: str = "") -> str:
        price = _exact(self.price) + " " + (sign or tr("в его валюте", "in its currency"))
        return _listed(
            f"{self.supplier}: {price} {tr('за штуку', 'a unit')}",
            bool(self.delivery) and f"{tr('доставка штуки', 'delivery of a unit')} {roubles(self.delivery)}",
            *_lots(self.min_units, self.carton),
            self.includes_vat and tr("с НДС", "VAT included"),
        )


def _lots(min_units: int | None, carton: int | None) -> tuple[str | bool, ...]:
    return (
        min_units is not None and tr(f"от {number(min_units)} шт. товара", f"from {number(min_units)} of a product"),
        carton is not None and tr(f"в коробке {number(carton)} шт.", f"{number(carton)} to a carton"),
    )


class Expense(Record, frozen=True):
    kind = "expenses"
    identity = ("name", "day", "repeat", "listing", "marketplace")

    name: str
    amount: Decimal
    day: date
    """Of its first payment."""
    repeat: Repeat = "once"
    until: date | None = None
    category: str = ""
    sku: str | None = None
    listing: str | None = None
    marketplace: str | None = None
    includes_vat: bool = False

    def target(self) -> str:
        return tr(f"Расход {self.name}", f"The expense {self.name}")

    def words(self) -> str:
        amount, day = roubles(self.amount), _day(self.day)
        when = {
            "once": f"{amount}, {day}",
            "weekly": tr(f"{amount} в неделю с {day}", f"{amount} a week from {day}"),
            "monthly": tr(f"{amount} в месяц с {day}", f"{amount} a month from {day}"),
        }[self.repeat]
        return _listed(
            when + (tr(f" по {_day(self.until)}", f" to {_day(self.until)}") if self.until else ""),
            self.category and tr(f"категория «{self.category}»", f"category '{self.category}'"),
            self.sku and tr(f"товар {self.sku}", f"product {self.sku}"),
            self.marketplace,
            self.includes_vat and tr("с НДС", "VAT included"),
        )


class Match(Record, frozen=True):
    """The owner's word on which product a card is."""

    kind = "matches"
    identity = ("connection", "listing")

    connection: str
    listing: str
    sku: str
    article: str = ""
    cabinet: str = ""

    def target(self) -> str:
        return _listed(f"{tr('Карточка', 'The card')} {self.article} ({self.listing})", self.cabinet)

    def words(self) -> str:
        return tr(f"товар {self.sku}", f"product {self.sku}")


TARGETED = {
    "profit": Text("чистая прибыль", "net profit"),
    "sales": Text("реализация", "sales"),
    "order_sum": Text("заказы", "orders"),
    "margin": Text("маржа", "margin"),
    "drr": Text("ДРР", "ad share"),
    "buyout": Text("выкуп", "buyout"),
    "capital": Text("капитализация", "stock at cost"),
}
IN_PERCENT = ("margin", "drr", "buyout")


class Target(Record, frozen=True):
    """What the owner wants of the whole shop in a month. None is not set."""

    kind = "targets"
    identity = ("month",)

    month: date
    """Its first day."""
    profit: Decimal | None = None
    sales: Decimal | None = None
    order_sum: Decimal | None = None
    margin: Decimal | None = None
    drr: Decimal | None = None
    buyout: Decimal | None = None
    capital: Decimal | None = None

    @property
    def given(self) -> dict[str, Decimal]:
        return {name: value for name in TARGETED if (value := getattr(self, name)) is not None}

    def target(self) -> str:
        return tr(f"Цели на {self.month:%m.%Y}", f"Targets for {self.month:%Y-%m}")

    def words(self) -> str:
        return "; ".join(
            f"{TARGETED[name]} {f'{number(value)}%' if name in IN_PERCENT else roubles(value)}"
            for name, value in self.given.items()
        )


def _day(day: date) -> str:
    return tr(f"{day:%d.%m.%Y}", str(day))


def _exact(value: Decimal) -> str:
    places = len(f"{value.normalize():f}".partition(".")[2])
    return number(value, places and max(places, 2))


def _listed(*parts: str | bool | None) -> str:
    return ", ".join(part for part in parts if part and isinstance(part, str))


R = TypeVar("R", bound=Record)


def stored_json(shop: Shop, model: type[Record]) -> list[str]:
    """In the order of entry."""
    bodies = select(OwnRecord.body).filter_by(shop_id=shop.id, kind=model.kind).order_by(OwnRecord.id)
    with transaction() as db:
        return list(db.scalars(bodies))


def list_records(shop: Shop, model: type[R]) -> dict[str, R]:
    records = map(model.model_validate_json, stored_json(shop, model))
    return {record.id: record for record in records}


def has_batches(shop: Shop) -> bool:
    with transaction() as db:
        return db.scalar(select(OwnRecord.id).filter_by(shop_id=shop.id, kind=Batch.kind).limit(1)) is not None


def save_records(shop: Shop, records: Iterable[Record]) -> None:
    listed = list(records)
    for model in {type(record) for record in listed}:
        change_records(shop, model, {record.id: record for record in listed if isinstance(record, model)})


def change_records(shop: Shop, model: type[Record], changes: Mapping[str, Record | None]) -> None:
    """In one step. None removes the record with that id."""
    keys, ours = list(changes), {"shop_id": shop.id, "kind": model.kind}
    rows = [ours | {"key": key, "body": record.model_dump_json()} for key, record in changes.items() if record]
    with transaction() as db:
        for at in range(0, len(keys), _KEYS_AT_ONCE):
            db.execute(delete(OwnRecord).filter_by(**ours).where(OwnRecord.key.in_(keys[at : at + _KEYS_AT_ONCE])))
        if rows:
            db.execute(insert(OwnRecord), rows)
