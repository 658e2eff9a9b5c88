"""The goods: their cards, prices and stock now, and the story that their past is drawn from."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import prod
from random import Random
from typing import Any

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.places import WB_WAREHOUSES, Warehouse
from app.demo.wildberries.world.subjects import BRANDS, CHARACTERISTICS, COLOURS, SENTENCES, SUBJECTS, Subject

NEVER = 10**6
LEADERS = 3
LEADER_REVENUE_SHARE = 0.1
FLAWS = ("no_photos", "no_description", "no_characteristics", "wrong_dimensions")
BLOCK_REASONS = ("Нет разрешительных документов на товар", "Контактные данные продавца на фото")


@dataclass(slots=True)
class Size:
    chrt_id: int
    name: str
    barcodes: list[str]
    price: int
    stock: dict[int, int] = field(default_factory=dict)
    """Units by warehouse id, at Wildberries and at the seller's own."""


@dataclass(slots=True)
class Story:
    """What the history is generated from. No write changes it, so a past that is made late is still the same."""

    rank: int = NEVER
    orders_a_day: float = 0
    conversion: float = 0.03
    prices: list[tuple[int, int, int]] = field(default_factory=list)
    """(first day, price, discount), oldest first."""
    litres: float = 1
    sizes: tuple[Size, ...] = ()
    warehouses: tuple[Warehouse, ...] = ()
    stock: dict[tuple[int, int], int] = field(default_factory=dict)
    """Units by (size, warehouse) when the world was made."""
    out_of_stock: range = range(0)
    ad_share: float = 0
    ad_days: range = range(0)
    defect_from: int = NEVER
    unsold_from: int = NEVER

    def price_on(self, day: int) -> tuple[int, int]:
        return next((price, discount) for since, price, discount in reversed(self.prices) if since <= day)


@dataclass(slots=True, eq=False)
class Product:
    nm_id: int
    imt_id: int
    subject: Subject
    vendor_code: str
    created_at: datetime
    updated_at: datetime
    title: str = ""
    brand: str = ""
    description: str = ""
    colour: str = ""
    sizes: list[Size] = field(default_factory=list)
    characteristics: dict[int, Any] = field(default_factory=dict)
    dimensions: dict[str, float] = field(default_factory=dict)
    photos: list[str] = field(default_factory=list)
    video: str | None = None
    kiz_marked: bool = False
    gtin: str = ""
    documents: list[dict[str, Any]] = field(default_factory=list)
    needs_no_documents: bool = False
    b2b: dict[str, Any] = field(default_factory=dict)
    undocumented: dict[str, Any] = field(default_factory=dict)
    """Fields that the live API has and no document does. An update that leaves one out erases it."""
    tags: list[int] = field(default_factory=list)
    recommended: list[int] = field(default_factory=list)
    discount: int = 0
    club_discount: int = 0
    wholesale: list[dict[str, int]] = field(default_factory=list)
    price_locked: bool = False
    cost_rub: int = 0
    flaw: str | None = None
    blocked: str | None = None
    story: Story = field(default_factory=Story, repr=False)

    @property
    def price(self) -> int:
        """Before the discount, in whole roubles. Setting it sets every size."""
        return self.sizes[0].price

    @price.setter
    def price(self, roubles: int) -> None:
        for size in self.sizes:
            size.price = roubles

    @property
    def discounted_price(self) -> float:
        return self.price * (100 - self.discount) / 100

    @property
    def priced_by_size(self) -> bool:
        return self.subject.code == "PJM"

    @property
    def stock(self) -> int:
        return sum(sum(size.stock.values()) for size in self.sizes)

    def new_photo(self, number: int, version: int = 0) -> str:
        nm, suffix = self.nm_id, f"?v={version}" if version else ""
        host = f"basket-{nm % 20 + 1:02}.wbbasket.ru"
        return f"https://{host}/vol{nm // 10**5}/part{nm // 1000}/{nm}/images/big/{number}.webp{suffix}"


def barcode(number: int) -> str:
    digits = f"20{number % 10**10:010}"
    return digits + str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)


def make_products(seed: int, count: int, calendar: Calendar, own: list[Warehouse]) -> list[Product]:
    """In order of nmID. The three best sellers lie in the last sixth, beyond the first page of a list."""
    rng = Random(f"{seed} products")
    tail = range(max(0, min(count - LEADERS, count * 5 // 6)), count)
    leaders = rng.sample(tail, min(LEADERS, count))
    others = [place for place in range(count) if place not in leaders]
    rng.shuffle(others)
    ranks = {place: rank for rank, place in enumerate(leaders + others)}
    made: Counter[int] = Counter()
    products, nm_id = [], rng.randrange(150_000_000, 260_000_000)
    for place in range(count):
        nm_id += rng.randrange(10, 9000)
        subject = _pick_subject(rng, ranks[place])
        product = make_card(rng, nm_id, subject, made[subject.id], calendar.ago(2) - timedelta(minutes=17 * place))
        product.created_at = min(product.updated_at, calendar.at(0)) - timedelta(rng.randrange(10, 300))
        made[subject.id] += 1
        _write_story(rng, product, ranks[place], count, calendar, own)
        products.append(product)
    revenue = sum(product.story.orders_a_day * product.discounted_price for product in products)
    for place in leaders:
        leader = products[place]
        leader.story.orders_a_day = max(6, revenue * LEADER_REVENUE_SHARE / leader.discounted_price)
    for product in products:
        _fill_shelves(rng, product, calendar)
    return products


def _pick_subject(rng: Random, rank: int) -> Subject:
    # Ranks 3, 8 and 13 sell from the seller's own shelves; today's orders need a plain, a bulky and a marked one.
    if rank <= LEADERS:
        return rng.choice([subject for subject in SUBJECTS if not subject.marked and not subject.bulky])
    return {4: SUBJECTS[2], 8: SUBJECTS[-1], 13: SUBJECTS[0]}.get(rank) or rng.choice(SUBJECTS[:-1])


def make_card(rng: Random, nm_id: int, subject: Subject, number: int, updated_at: datetime) -> Product:
    series, model = divmod(number, len(subject.titles) * len(COLOURS))
    colour, brand = COLOURS[(model + subject.id) % len(COLOURS)], BRANDS[subject.parent]
    title = f"{subject.titles[model % len(subject.titles)]}{f' серия {series + 1}' if series else ''}, {colour}"
    text = " ".join(rng.sample(SENTENCES, rng.randint(9, 14))).format(
        material=subject.material, colour=colour, brand=brand
    )
    length, width, height = subject.box_cm
    grams = int(prod(subject.box_cm) * rng.uniform(0.12, 0.2))
    discount = rng.choice((10, 15, 20, 25, 30, 35, 40, 50))
    price = round(subject.price_rub * rng.uniform(0.8, 1.3) / (100 - discount) * 10) * 10
    values = (
        [colour],
        [subject.material],
        [rng.choice(("Россия", "Китай", "Узбекистан"))],
        [f"{subject.noun} - 1 шт.", "памятка"],
        grams,
        [rng.choice(("коробка", "пакет с клапаном"))],
        ["12 месяцев"],
        ["день рождения", "новоселье", "Новый год"],
        ["маме", "подруге", "коллеге"],
        ["беречь от огня", "не отбеливать"],
        length - 1,
        width - 1,
        ["Без НДС"],
    )
    product = Product(
        nm_id, nm_id - 11_000_000, subject, f"{subject.code}-{number + 101}-{colour}", updated_at, updated_at,
        title, brand, f"{title} от бренда {brand}. {text}", colour,
        sizes=[Size(nm_id * 2 + at, name, [barcode(nm_id * 10 + at)], price) for at, name in enumerate(subject.sizes)],
        characteristics=dict(zip(CHARACTERISTICS, values, strict=True)),
        dimensions={"length": length, "width": width, "height": height, "weightBrutto": grams / 1000},
        kiz_marked=subject.marked, discount=discount, club_discount=rng.choice((0, 0, 0, 3, 5)),
    )  # fmt: skip
    product.photos = [product.new_photo(photo + 1) for photo in range(rng.randint(5, 10))]
    if rng.random() < 0.3:
        product.video = f"https://videonme-basket-01.wbbasket.ru/vol{nm_id % 144}/{nm_id}/hls/1440p/index.m3u8"
    return product


def _write_story(
    rng: Random, product: Product, rank: int, count: int, calendar: Calendar, own: list[Warehouse]
) -> None:
    story, last = product.story, calendar.last
    story.rank, story.sizes, story.litres = rank, tuple(product.sizes), prod(product.subject.box_cm) / 1000
    story.orders_a_day = 14 * (count / 120) ** 0.25 / (rank + 1) ** 0.75 * (1200 / product.discounted_price) ** 0.7
    story.conversion = rng.uniform(0.02, 0.05)
    sells_at_a_loss = rank % 17 == 11
    product.cost_rub = round(
        product.discounted_price * (rng.uniform(0.72, 0.8) if sells_at_a_loss else rng.uniform(0.22, 0.38))
    )
    if rank % 2 == 0:
        product.documents = [
            {"id": f"doc-{product.nm_id}", "type": 2, "number": f"ЕАЭС N RU Д-RU.РА01.В.{product.nm_id % 10**5:05}/25",
             "startDate": "2025-03-01T00:00:00Z", "isEndless": True}
        ]  # fmt: skip
    changed = last - (rng.randint(3, 12) if rank % 19 == 16 else rng.randint(32, 150))
    story.prices = [
        (-NEVER, round(product.price * rng.uniform(0.09, 0.104)) * 10, product.discount),
        (changed, product.price, product.discount),
    ]
    if rank % 5 != LEADERS:
        story.warehouses = tuple(rng.sample(WB_WAREHOUSES, 3 if rank < 30 else 2))
    elif product.subject.bulky:
        story.warehouses = (own[2],)
    else:
        story.warehouses = (*own[:2], *(own[3:] if rank == LEADERS else ()))
    if rank % 23 == 7:
        ended = last - rng.randint(35, 60)
        story.out_of_stock = range(ended - rng.randint(5, 12), ended)
    from_end = count - 1 - rank
    if from_end < count // 20:
        story.unsold_from = last - rng.randint(65, 120)
        product.price_locked = from_end == 0
    elif from_end < count // 20 + count // 50:
        story.unsold_from, product.blocked = last - rng.randint(32, 50), BLOCK_REASONS[rank % 2]
    elif rank > LEADERS and rank % 11 == 9:
        _spoil_card(product, FLAWS[rank // 11 % len(FLAWS)])


def _spoil_card(product: Product, flaw: str) -> None:
    product.flaw = flaw
    if flaw == "no_photos":
        product.photos, product.video = [], None
    elif flaw == "no_description":
        product.description = ""
    elif flaw == "no_characteristics":
        product.characteristics = {}
    else:
        product.dimensions["height"] = 0


def _fill_shelves(rng: Random, product: Product, calendar: Calendar) -> None:
    story = product.story
    days_of_cover = rng.choice((4, 6, 12, 20, 28, 35, 45, 60, 90)) if story.rank > LEADERS else rng.randint(25, 40)
    units = story.orders_a_day * days_of_cover if story.unsold_from > calendar.last else rng.randint(120, 400)
    for size in product.sizes:
        for warehouse in story.warehouses:
            share = units / len(product.sizes) / len(story.warehouses)
            size.stock[warehouse.id] = story.stock[size.chrt_id, warehouse.id] = max(
                1, round(share * rng.uniform(0.6, 1.4))
            )
