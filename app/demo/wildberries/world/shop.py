"""One seller's whole state. Each heavy part is made when it is first asked for."""

import heapq
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cached_property
from itertools import count
from random import Random

from app.demo.wildberries.world import cabinet
from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.campaigns import make_campaigns
from app.demo.wildberries.world.charges import Charge, Delivery, make_charges, make_deliveries
from app.demo.wildberries.world.fulfilment import Fulfilment, make_fulfilment
from app.demo.wildberries.world.ledger import Ledger
from app.demo.wildberries.world.orders import Order, make_orders
from app.demo.wildberries.world.places import seller_warehouses
from app.demo.wildberries.world.planted import plant
from app.demo.wildberries.world.products import LEADERS, Product, Size, make_card, make_products
from app.demo.wildberries.world.reviews import Question, Review, make_questions, make_reviews
from app.demo.wildberries.world.sales_report import SalesReport
from app.demo.wildberries.world.shelves import Shelf, make_shelves
from app.demo.wildberries.world.subjects import SUBJECTS
from app.demo.wildberries.world.traffic import Funnel, Traffic

SELLER_NAME = "ООО «Ладный дом»"


class World:
    def __init__(self, seed: int, products: int, days: int, speed: float, reviews: int | None = None) -> None:
        self.seed, self.speed, self._review_count = seed, speed, reviews
        self.calendar = Calendar(days)
        own = seller_warehouses()
        self.warehouses = {warehouse.id: warehouse for warehouse in own}
        self.seeded = make_products(seed, max(products, LEADERS), self.calendar, own)
        """The products that have a past, whatever has been created or trashed since."""
        self.products = {product.nm_id: product for product in self.seeded}
        self.seeded_campaigns = make_campaigns(seed, self.seeded, self.calendar)
        self.campaigns = {campaign.id: campaign for campaign in self.seeded_campaigns}
        self.planted = plant(seed, self.seeded, self.seeded_campaigns, self.calendar)
        self.cabinet = cabinet.make_cabinet(self.calendar)
        self.rng = Random(f"{seed} live")
        discarded = [
            make_card(self.rng, 140_000_000 + 10 * age, SUBJECTS[age], 90_000, self.calendar.ago(age)) for age in (5, 9)
        ]
        self.trash = {product.nm_id: product for product in discarded}
        for product in self.seeded:
            product.tags = [101] if product.story.rank < 8 else [102] if product.story.unsold_from < days else []
        self._ids = count(400_000_001)
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._skipped_s = 0.0
        self._traffic: dict[int, Traffic] = {}
        self._shelves: dict[int, list[Shelf]] = {}

    def new_id(self) -> int:
        return next(self._ids)

    def later(self, seconds: float, change: Callable[[], object], not_before_s: float = 0) -> None:
        """Make the change once Wildberries would have got round to it. `not_before_s` is in real seconds."""
        heapq.heappush(self._due, (self._elapsed_s() + max(seconds / self.speed, not_before_s), self.new_id(), change))

    def catch_up(self, *, everything: bool = False) -> None:
        while self._due and (everything or self._due[0][0] <= self._elapsed_s()):
            heapq.heappop(self._due)[2]()

    def skip(self, seconds: float) -> None:
        """Do what would have come due in that many real seconds."""
        self._skipped_s += seconds
        self.catch_up()

    def _elapsed_s(self) -> float:
        return time.monotonic() + self._skipped_s

    def forget_reports(self) -> None:
        """Have whatever is drawn from the orders and shelves made anew."""
        for name in ("deliveries", "stars", "fulfilment", "sales_report"):
            vars(self).pop(name, None)

    def product(self, nm_id: int) -> Product | None:
        """On sale or in the trash."""
        return self.products.get(nm_id) or self.trash.get(nm_id)

    def sizes(self) -> dict[int, tuple[Product, Size]]:
        return {
            size.chrt_id: (product, size)
            for product in (*self.products.values(), *self.trash.values())
            for size in product.sizes
        }

    @cached_property
    def orders(self) -> list[Order]:
        return make_orders(self.seed, self.seeded, self.calendar)

    @cached_property
    def orders_by_product(self) -> dict[int, list[Order]]:
        grouped = defaultdict(list)
        for order in self.orders:
            grouped[order.product.nm_id].append(order)
        return grouped

    def traffic(self, product: Product) -> Traffic:
        if product.nm_id not in self._traffic:
            self._traffic[product.nm_id] = Traffic(
                self.seed, product, self.orders_by_product[product.nm_id], self.calendar
            )
        return self._traffic[product.nm_id]

    def funnel(self, product: Product, start: date, end: date) -> Funnel:
        return self.traffic(product).period(self.calendar.days(start, end))

    def shelves(self, product: Product) -> list[Shelf]:
        if product.nm_id not in self._shelves:
            self._shelves[product.nm_id] = make_shelves(product, self.orders_by_product[product.nm_id], self.calendar)
        return self._shelves[product.nm_id]

    def all_shelves(self) -> Iterator[Shelf]:
        return (shelf for product in self.seeded for shelf in self.shelves(product))

    @cached_property
    def deliveries(self) -> list[Delivery]:
        return make_deliveries(self.all_shelves(), self.calendar)

    @cached_property
    def charges(self) -> list[Charge]:
        return make_charges(self.seed, self.seeded, self.deliveries, self.calendar)

    @cached_property
    def reviews(self) -> dict[str, Review]:
        made = make_reviews(self.seed, self._review_count, self.orders, self.planted, self.calendar)
        return {review.id: review for review in made}

    @cached_property
    def stars(self) -> dict[int, list[tuple[datetime, int]]]:
        given = defaultdict(list)
        for review in self.reviews.values():
            given[review.product.nm_id].append((review.at, review.stars))
        return given

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for question in make_questions(self.seed, self.seeded, self.calendar)}

    @cached_property
    def fulfilment(self) -> Fulfilment:
        return make_fulfilment(self.orders, self.calendar)

    @cached_property
    def promotions(self) -> dict[int, cabinet.Promotion]:
        return {promotion.id: promotion for promotion in cabinet.make_promotions(self.seed, self.seeded, self.calendar)}

    @cached_property
    def chats(self) -> list[cabinet.Chat]:
        return cabinet.make_chats(self.seed, self.orders, self.calendar)

    @cached_property
    def claims(self) -> dict[str, cabinet.Claim]:
        made = cabinet.make_claims(self.seed, self.orders, self.planted.defective, self.calendar)
        return {claim.id: claim for claim in made}

    @cached_property
    def sales_report(self) -> SalesReport:
        return SalesReport(self)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self)
