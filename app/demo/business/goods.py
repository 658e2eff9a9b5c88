"""The goods as they are listed outside Wildberries, where each size is a product of its own, and their categories."""

from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from app.demo.wildberries.world.products import Product, Size, make_card
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.subjects import BRANDS, COLOURS, SUBJECTS, Subject

RETIRED_RANK = 9
MOSCOW_SHELVES = ("Склад Москва", "Склад крупногабарита")


@dataclass(frozen=True, slots=True)
class Terms:
    """What tells one marketplace from another."""

    name: str
    first_id: int
    unlisted: tuple[int, int]
    """A product is missing here if its sales rank, divided by the first number, leaves the second."""
    markup: float
    """The usual price, against the one on Wildberries."""
    demand: float
    """Orders, against those on Wildberries."""
    commission_points: float
    """Added to the Wildberries percentage."""
    attribute_ids: tuple[int, int, int, int, int, int]
    """For the brand, model, colour, material, country and size."""


@dataclass(frozen=True, slots=True)
class Attribute:
    id: int
    name: str
    required: bool
    values: tuple[str, ...] = ()
    """Its dictionary. With none it takes any text."""

    def value_id(self, value: str) -> int:
        return self.id * 100 + self.values.index(value) + 1 if value in self.values else 0

    def value_of(self, value_id: int) -> str | None:
        return next((value for value in self.values if self.value_id(value) == value_id), None)


@dataclass(slots=True, eq=False)
class Item:
    id: int
    offer_id: str
    subject: Subject
    name: str = ""
    brand: str = ""
    description: str = ""
    barcodes: list[str] = field(default_factory=list)
    images: list[str] = field(default_factory=list)
    attributes: dict[int, list[str]] = field(default_factory=dict)
    box_cm: tuple[float, ...] = (0, 0, 0)
    grams: int = 0
    price: Decimal = Decimal(0)
    old_price: Decimal = Decimal(0)
    """The crossed-out price, or 0."""
    min_price: Decimal = Decimal(0)
    entered_cost: Decimal = Decimal(0)
    """The cost price as the seller told it to the marketplace, or 0."""
    fbs: bool = True
    """Whether its orders ship from the seller's shelf."""
    fbs_stock: int = 0
    """What buyers are offered from that shelf. Units that orders have reserved are not in it."""
    warehouse_stock: int = 0
    archived: bool = False

    @property
    def sku(self) -> int:
        """The storefront's id."""
        return self.id + 1_000_000_000


@dataclass(frozen=True, slots=True)
class Listed:
    """An item with a past, and the facts that the past is drawn from. No write changes them."""

    item: Item
    product: Product
    price: Decimal
    cost: Decimal
    orders_a_day: float
    stock: int

    @property
    def retired(self) -> bool:
        """It has sales in the past, and starts in the archive."""
        return self.product.story.rank == RETIRED_RANK


def attributes_of(subject: Subject, terms: Terms) -> dict[int, Attribute]:
    brand, model, colour, material, country, size = terms.attribute_ids
    found = [
        Attribute(brand, "Бренд", True, ("Нет бренда", *dict.fromkeys(BRANDS.values()))),
        Attribute(model, "Название модели", True),
        Attribute(colour, "Цвет товара", subject.marked, COLOURS),
        Attribute(material, "Материал", False),
        Attribute(country, "Страна-изготовитель", False, ("Россия", "Китай", "Узбекистан")),
    ]
    if len(subject.sizes) > 1:
        found.append(Attribute(size, "Размер", True, subject.sizes))
    return {attribute.id: attribute for attribute in found}


def list_goods(source: World, terms: Terms) -> list[Listed]:
    """The last is not sold on Wildberries. Each marketplace offers the whole Moscow shelf, which oversells it."""
    rng, only_here = Random(f"{source.seed} {terms.name} goods"), _not_on_wildberries(source)
    shelves = [place.id for place in source.warehouses.values() if place.name in MOSCOW_SHELVES]
    listed: list[Listed] = []
    for product in (*source.seeded, only_here):
        if product.story.rank % terms.unlisted[0] == terms.unlisted[1]:
            continue
        price = Decimal(round(product.discounted_price * terms.markup * rng.uniform(0.094, 0.106)) * 10)
        for size in product.sizes:
            item = _item(terms.first_id + 7 * len(listed), product, size, terms)
            item.price, item.old_price = price, Decimal(round(price * Decimal("0.14")) * 10)
            item.min_price = Decimal(round(price * Decimal("0.8")) if len(listed) % 2 == 0 else 0)
            item.entered_cost = Decimal(product.cost_rub if len(listed) % 3 == 0 else 0)
            item.fbs = any(place in size.stock for place in shelves)
            item.fbs_stock = sum(size.stock.get(place, 0) for place in shelves)
            item.warehouse_stock = 0 if item.fbs else round(sum(size.stock.values()) * terms.demand) or 12
            if product.story.rank == RETIRED_RANK:
                item.archived, item.warehouse_stock = True, 0
            rate = product.story.orders_a_day * terms.demand * rng.uniform(0.6, 1.4) / len(product.sizes)
            listed.append(Listed(item, product, price, Decimal(product.cost_rub), rate, item.warehouse_stock))
    return listed


def _not_on_wildberries(source: World) -> Product:
    product = make_card(Random(f"{source.seed} elsewhere"), 130_000_000, SUBJECTS[3], 800, source.calendar.at(0))
    product.cost_rub, product.story.orders_a_day = round(product.discounted_price * 0.3), 3
    return product


def _item(number: int, product: Product, size: Size, terms: Terms) -> Item:
    sized, subject = len(product.sizes) > 1, product.subject
    values = (product.brand, product.title.split(",")[0], product.colour, subject.material, "Россия", size.name)
    known = attributes_of(subject, terms)
    return Item(
        number,
        f"{product.vendor_code}-{size.name}" if sized else product.vendor_code,
        subject,
        f"{product.title}, {size.name}" if sized else product.title,
        product.brand,
        product.description,
        list(size.barcodes),
        [f"https://example.com/{terms.name}/{number}/{place}.jpg" for place in range(len(product.photos))],
        {key: [value] for key, value in zip(terms.attribute_ids, values, strict=True) if key in known},
        subject.box_cm,
        round(product.dimensions["weightBrutto"] * 1000),
    )
