"""Every order and what became of it. All other figures of the shop are drawn from these. Money is in kopecks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.places import REGIONS, Region, Warehouse
from app.demo.wildberries.world.products import LEADERS, Product, Size, Story

WEEKDAY_DEMAND = (1.05, 1.0, 1.0, 0.97, 0.92, 0.98, 1.08)
ACQUIRING_PERCENT = 1.5
WAY_BACK_KOPECKS = 5000
FIRST_ORDER_ID = 3_100_000_000


@dataclass(slots=True, eq=False)
class Order:
    product: Product = field(repr=False)
    size: Size
    warehouse: Warehouse
    region: Region
    at: datetime
    price: int
    """Before the discount, in whole roubles."""
    discount: int
    spp: int
    """The further discount that Wildberries gives the buyer at its own cost, in percent."""
    from_ads: bool
    id: int = 0
    sold_at: datetime | None = None
    cancelled_at: datetime | None = None
    returned_at: datetime | None = None

    @property
    def srid(self) -> str:
        return f"{self.id * 2_654_435_761 % 10**17:017}.0.0"

    @property
    def seller_price(self) -> int:
        return self.price * (100 - self.discount)

    @property
    def buyer_price(self) -> int:
        return self.seller_price * (100 - self.spp) // 100

    @property
    def commission(self) -> int:
        return round(self.seller_price * self.product.subject.commission_percent / 100)

    @property
    def acquiring(self) -> int:
        return round(self.buyer_price * ACQUIRING_PERCENT / 100)

    @property
    def for_pay(self) -> int:
        return self.seller_price - self.commission - self.acquiring

    @property
    def delivery(self) -> int:
        return round((38 + 9.5 * max(0, self.product.story.litres - 1)) * self.warehouse.tariff_percent)

    @property
    def cashback(self) -> int:
        return self.buyer_price * 3 // 100 if self.id % 25 == 0 else 0

    @property
    def cashback_fee(self) -> int:
        return self.cashback // 10


def interest(story: Story, day: int, calendar: Calendar) -> float:
    """The orders that the day's visitors would make at the usual conversion."""
    expected = story.orders_a_day * WEEKDAY_DEMAND[(calendar.first.weekday() + day) % 7]
    if story.ad_days and day not in story.ad_days:
        expected *= 1 - story.ad_share
    if day in story.out_of_stock or day >= story.unsold_from:
        expected *= 0.2
    return expected * 0.6 if day == calendar.last else expected


def make_orders(seed: int, products: list[Product], calendar: Calendar) -> list[Order]:
    orders = [order for product in products for order in _orders_of(seed, product, calendar)]
    # Today's times move with the hour, so today's ids must not depend on them.
    today = calendar.at(calendar.last, 0)
    orders.sort(key=lambda order: min(order.at, today))
    for number, order in enumerate(orders):
        order.id = FIRST_ORDER_ID + number
    return orders


def _orders_of(seed: int, product: Product, calendar: Calendar) -> Iterator[Order]:
    rng, story = Random(f"{seed} orders {product.nm_id}"), product.story
    # Carrying the fraction over keeps chance from drowning the planted causes, as Poisson noise would.
    due = rng.random()
    for day in range(min(calendar.last + 1, story.unsold_from)):
        if day in story.out_of_stock:
            continue
        due += interest(story, day, calendar) * (0.6 + 0.8 * rng.random()) * (0.4 if day > story.defect_from else 1)
        while due >= 1:
            due -= 1
            yield _order(rng, product, day, rng.choice(story.warehouses[:3]), calendar)
    if story.rank in (LEADERS, 8, 13):
        # Every one of the seller's own warehouses has work waiting today.
        for warehouse in story.warehouses * (4 if story.rank == LEADERS else 2):
            yield _order(rng, product, calendar.last, warehouse, calendar)


def _order(rng: Random, product: Product, day: int, warehouse: Warehouse, calendar: Calendar) -> Order:
    story, chance = product.story, rng.random
    price, discount = story.price_on(day)
    from_ads = day in story.ad_days and chance() < story.ad_share
    at = calendar.at(day, chance() ** 0.7)
    order = Order(
        product,
        rng.choice(story.sizes),
        warehouse,
        rng.choice(REGIONS),
        at,
        price,
        discount,
        12 + int(chance() * 16),
        from_ads,
    )
    arrives = day + 2 + int(chance() * 3)
    if arrives > calendar.last:
        return order
    arrived_at = calendar.at(arrives, 0.4 + chance() / 2)
    if chance() < (0.3 if len(story.sizes) > 1 else 0.07):
        order.cancelled_at = arrived_at
        return order
    order.sold_at = arrived_at
    back = arrives + 1 + int(chance() * 5)
    if chance() < (0.25 if arrives >= story.defect_from - 3 else 0.025) and back <= calendar.last:
        order.returned_at = calendar.at(back, 0.4 + chance() / 2)
    return order
