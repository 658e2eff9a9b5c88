"""The market that MPStats watches: seeded rivals in each of the demo shop's niches, and the shop's own products."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import floor
from random import Random
from typing import Literal

from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import SELLER_NAME, World
from app.demo.wildberries.world.subjects import COLOURS, SUBJECTS, Subject

OWN_SUPPLIER_ID = 250_001
_RIVALS = (
    "Аврора", "Берег", "Вектор", "Гнездо", "Домовой", "Ёлка", "Жемчуг", "Заря", "Искра", "Кедр", "Лагуна", "Маяк",
    "Норд", "Опушка", "Парус", "Радуга", "Сокол", "Тайга", "Уют", "Фьорд", "Хвоя", "Цитрус", "Чайка", "Штиль",
)  # fmt: skip

Flaw = Literal["pack", "piece", "stale"]


@dataclass(frozen=True, eq=False)
class Listing:
    id: int
    name: str
    brand: str
    seller: str
    supplier_id: int
    subject: Subject
    colour: str
    price_rub: int
    stock: int
    rating: float
    reviews: int
    sold: Callable[[date, date], int]
    """Units from one day to another, both included."""
    fbs: bool = False
    flaw: Flaw | None = None
    """A price for ten or for a tenth, or sales on a card that has had no stock."""

    @property
    def category(self) -> str:
        return f"{self.subject.parent[1]}/{self.subject.name}"


class Market:
    def __init__(self, seed: int, shop: Callable[[], World] | None) -> None:
        self._seed, self._shop = seed, shop
        self._niches: dict[int, list[Listing]] = {}

    def niche(self, subject: Subject) -> list[Listing]:
        if subject.id not in self._niches:
            self.resize(subject, Random(f"{self._seed} {subject.id} size").randint(90, 380))
        return self._niches[subject.id]

    def resize(self, subject: Subject, listings: int) -> None:
        """Give a niche exactly this many listings, the shop's own first."""
        own = [listing for listing in self.own if listing.subject is subject][:listings]
        rng = Random(f"{self._seed} {subject.id} rivals")
        self._niches[subject.id] = own + [_rival(rng, subject, place) for place in range(listings - len(own))]

    def everything(self) -> list[Listing]:
        return [listing for subject in SUBJECTS for listing in self.niche(subject)]

    @cached_property
    def own(self) -> list[Listing]:
        """A blocked card is not on the site, so MPStats does not see it."""
        if self._shop is None:
            return []
        world = self._shop()
        return [_own(world, product) for product in world.seeded if not product.blocked]


def days_of(start: date, end: date) -> list[date]:
    return [start + timedelta(offset) for offset in range((end - start).days + 1)]


def _own(world: World, product: Product) -> Listing:
    def sold(start: date, end: date) -> int:
        # MPStats infers sales from falling stock, so it misses some.
        orders = world.orders_by_product[product.nm_id]
        return sum(start <= order.at.date() <= end and order.id % 10 > 0 for order in orders)

    rng = Random(product.nm_id)
    return Listing(
        product.nm_id,
        product.title,
        product.brand,
        SELLER_NAME,
        OWN_SUPPLIER_ID,
        product.subject,
        product.colour,
        price_rub=round(product.discounted_price),
        stock=product.stock,
        rating=round(rng.uniform(4.4, 4.9), 1),
        reviews=rng.randint(5, 400),
        sold=sold,
    )


def _rival(rng: Random, subject: Subject, place: int) -> Listing:
    flaws: dict[int, Flaw] = {11: "pack", 23: "piece", 37: "stale"}
    flaw, firm = flaws.get(place), min(int(rng.expovariate(0.16)), len(_RIVALS) - 1)
    ratio = 11 if flaw == "pack" else 0.09 if flaw == "piece" else rng.triangular(0.5, 1.9, 0.8)
    a_day = 0.7 if flaw else 0 if rng.random() < 0.25 else min(rng.lognormvariate(-0.6, 1.3), 40)

    def sold(start: date, end: date) -> int:
        return floor(a_day * (end.toordinal() + 1)) - floor(a_day * start.toordinal())

    colour = rng.choice(COLOURS)
    return Listing(
        600_000_000 + SUBJECTS.index(subject) * 1_000_000 + place,
        rng.choice(subject.titles) + (", набор 10 шт." if flaw == "pack" else f", {colour}"),
        _RIVALS[firm],
        f"ООО «{_RIVALS[firm]}»",
        300_001 + firm,
        subject,
        colour,
        price_rub=round(subject.price_rub * ratio),
        stock=0 if flaw == "stale" else rng.randint(1, 40) + round(a_day * 20),
        rating=round(rng.uniform(3.9, 5), 1),
        reviews=round(a_day * rng.uniform(20, 200)),
        sold=sold,
        fbs=rng.random() < 0.2,
        flaw=flaw,
    )
