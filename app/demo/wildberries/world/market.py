"""The shop's time, a day at a time: buyers come, goods arrive, promotions open and close.

Every random number is drawn by seed, product and day, never in the order of events, so sellers who act differently
meet the same luck.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil
from random import Random

from app.demo.wildberries.world.cabinet import Promotion
from app.demo.wildberries.world.campaigns import Campaign
from app.demo.wildberries.world.charges import ACCEPTANCE_KOPECKS_A_UNIT, Charge
from app.demo.wildberries.world.demand import Conditions, Demand, Flow, drift, mean_price, poisson
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.phrases import COMPLAINTS
from app.demo.wildberries.world.places import REGIONS
from app.demo.wildberries.world.products import NEVER, Product
from app.demo.wildberries.world.reviews import make_review
from app.demo.wildberries.world.shelves import Shelf
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.traffic import AdFigures, TradedDay

DAY_S, QUEUES_CLEAR_S = 86_400, 600
RESTOCK_EVERY_DAYS, PACE_DAYS = 7, 28
PROMOTION_NOTICE_DAYS = 7


@dataclass(frozen=True, slots=True)
class Shipment:
    """Goods that the seller has ordered. The seller knows the promised day; the real one may be later."""

    product: Product
    units: dict[int, int]
    """By the shelf's place in `World.shelves`."""
    ordered: date
    promised: date


class Market:
    """Open it on a world that nobody has read yet. It is then always morning, before the day's first order.

    Goods are reordered by one fixed rule, and campaigns never run out of money.
    """

    def __init__(self, world: World) -> None:
        self.world, calendar = world, world.calendar
        self.incoming: list[Shipment] = []
        self._conditions = Conditions.draw(world.seed)
        self._opened = self._day = calendar.last
        self._rng, self._shock = Random(f"{world.seed} market"), 0.0
        self._events: dict[int, list[Callable[[], object]]] = defaultdict(list)
        self._late_buyers: dict[int, list[Callable[[], object]]] = defaultdict(list)
        self._arrivals: dict[int, list[Shipment]] = defaultdict(list)
        self._next_order_id = max(order.id for order in world.orders) + 1
        self._next_promotion = self._opened + self._rng.randint(18, 28)
        self._defect_until = self._opened + self._rng.randint(15, 120)
        self._regular_discounts = {product.nm_id: product.discount for product in world.seeded}
        self._promised_prices: dict[tuple[int, int], float] = {}
        world.orders[:] = [order for order in world.orders if order.at.date() < calendar.today]
        # These are drawn back from today, so they must be made before it moves.
        _ = world.charges, world.reviews, world.questions, world.promotions, world.chats, world.claims
        self._campaigns = {product: campaign for campaign in world.seeded_campaigns for product in campaign.history}
        self._demand = {
            product: Demand(
                world.seed, self._conditions, product, self._campaigns.get(product), world.traffic(product).click_rub
            )
            for product in world.seeded
        }
        for product in world.seeded:
            world.traffic(product).traded[self._opened] = TradedDay()
        for order in world.orders:
            if not (order.sold_at or order.cancelled_at):
                self._send(order, self._luck("fate", order.id), earliest=self._opened)
        self._restock(under_way=True)

    def advance(self) -> None:
        """Trade through today at the prices and bids that stand now. The caller moves the clock a day on."""
        world, calendar, day = self.world, self.world.calendar, self._day
        world.skip(QUEUES_CLEAR_S)
        calendar.advance()
        self._shock = drift(self._shock, self._conditions.volatility / 2, self._rng)
        self._trade()
        for event in self._events.pop(day, ()):
            event()
        self._day += 1
        for shelf in world.all_shelves():
            shelf.units[day] = shelf.size.stock[shelf.warehouse.id]
            shelf.units.append(shelf.units[day])
        for product in world.seeded:
            world.traffic(product).open_day(self._day)
        self._receive()
        if (self._day - self._opened) % RESTOCK_EVERY_DAYS == 0:
            self._restock()
        world.skip(DAY_S - QUEUES_CLEAR_S)
        self._run_promotions()
        world.forget_reports()

    def close(self) -> date:
        """Let every order that is on its way meet its fate, with no new ones. Returns the day of the last."""
        last = max(self._events, default=self._day)
        for day in sorted(self._events):
            for event in self._events.pop(day):
                event()
        return self.world.calendar.date_of(last)

    def _luck(self, *about: object) -> Random:
        return Random(f"{self.world.seed} {about}")

    def _defective(self, product: Product) -> bool:
        return product.story.defect_from <= self._day < self._defect_until

    def _trade(self) -> None:
        today = self.world.calendar.date_of(self._day)
        running = [each for each in self.world.promotions.values() if each.start.date() <= today <= each.end.date()]
        flows = {
            product: demand.next_day(
                today.weekday(),
                self._shock,
                promoted=any(self._takes_part(product, each) for each in running),
                left_out=any(product.nm_id in each.plan_discounts for each in running),
                defective=self._defective(product),
            )
            for product, demand in self._demand.items()
        }
        wanted = Counter[int]()
        for product, campaign in self._campaigns.items():
            wanted[campaign.id] += round(100 * sum(flow.spend_rub for flow in flows[product][1]))
        for buy in self._late_buyers.pop(self._day, ()):
            buy()
        for product, (unaided, ads) in flows.items():
            if product.nm_id in self.world.products:
                self._serve(product, unaided, ads, _allowed_share(self._campaigns.get(product), wanted))

    def _serve(self, product: Product, unaided: Flow, ads: list[Flow], ad_share: float) -> None:
        traffic, day = self.world.traffic(product), self._day
        luck, traded = self._luck(product.nm_id, day), traffic.traded[day]
        traded.opens = round(unaided.visits * luck.uniform(0.85, 1.15) * (1 if product.stock else 0.2))
        traded.in_stock = bool(product.stock)
        for number in range(poisson(unaided.orders, luck.random())):
            self._buy(product, self._luck(product.nm_id, day, number), None)
        for cluster, (flow, figures) in enumerate(zip(ads, traded.clusters, strict=True)):
            clicks, buyers = (poisson(mean * ad_share, luck.random()) for mean in (flow.visits, flow.orders))
            if not (clicks := max(clicks, buyers)):
                continue
            figures.clicks, figures.views = clicks, round(clicks / traffic.click_through)
            figures.spend_rub = int(clicks * flow.spend_rub / flow.visits + self._luck("bill", day, cluster).random())
            figures.carts = max(buyers, round(3.2 * clicks * flow.orders / flow.visits))
            traded.opens += clicks
            for number in range(buyers):
                buyer = self._luck(product.nm_id, day, cluster, number)
                if buyer.random() < self._conditions.late_share:
                    waits = min(10, ceil(buyer.expovariate(0.4)))
                    self._late_buyers[day + waits].append(partial(self._buy, product, buyer, figures))
                else:
                    self._buy(product, buyer, figures)

    def _buy(self, product: Product, buyer: Random, ad: AdFigures | None) -> None:
        """A buyer whose size is sold out goes away."""
        size, region, place = buyer.choice(product.story.sizes), buyer.choice(REGIONS), buyer.random()
        if not (stocked := [each for each in product.story.warehouses if size.stock[each.id] > 0]):
            return
        warehouse = stocked[int(place * len(stocked))]
        size.stock[warehouse.id] -= 1
        at, spp = self.world.calendar.at(self._day, buyer.random() ** 0.7), buyer.randint(12, 27)
        order = Order(product, size, warehouse, region, at, size.price, product.discount, spp, bool(ad))
        order.id, self._next_order_id = self._next_order_id, self._next_order_id + 1
        self.world.orders.append(order)
        self.world.orders_by_product[product.nm_id].append(order)
        self.world.traffic(product).add(order)
        if ad:
            ad.orders += 1
            ad.revenue_kopecks += order.seller_price
        self._send(order, buyer, earliest=self._day)

    def _send(self, order: Order, buyer: Random, earliest: int) -> None:
        calendar, defective = self.world.calendar, self._defective(order.product)
        arrives = max(earliest, calendar.day(order.at) + buyer.randint(2, 4))

        def happen(day: int, event: str) -> None:
            setattr(order, event, calendar.at(day, 0.4 + buyer.random() / 2))
            order.size.stock[order.warehouse.id] += event != "sold_at"

        if buyer.random() < (0.3 if len(order.product.sizes) > 1 else 0.07):
            self._events[arrives].append(partial(happen, arrives, "cancelled_at"))
            return
        self._events[arrives].append(partial(happen, arrives, "sold_at"))
        back = arrives + buyer.randint(1, 5)
        if buyer.random() < (0.25 if defective else 0.025):
            self._events[back].append(partial(happen, back, "returned_at"))
        if buyer.random() < (0.25 if defective else 0.1):
            topics = ("praise", "silent", buyer.choice(list(COMPLAINTS)), "defect")
            topic = buyer.choices(topics, (62, 16, 22, 150 * defective))[0]
            self._events[arrives + 3].append(partial(self._review, order, topic, buyer))

    def _review(self, order: Order, topic: str, buyer: Random) -> None:
        review = make_review(buyer, topic, order, self.world.calendar)
        self.world.reviews[review.id] = review

    def _restock(self, *, under_way: bool = False) -> None:
        """Order enough to last until the next order arrives, with a reserve, at the pace of the days in stock."""
        world, calendar, day = self.world, self.world.calendar, self._day
        for product in world.seeded:
            if product.story.unsold_from < NEVER:
                continue
            shelves = world.shelves(product)
            stocked = [each for each in range(day) if any(shelf.units[each] for shelf in shelves)][-PACE_DAYS:]
            ordered = Counter(calendar.day(order.at) for order in world.orders_by_product[product.nm_id])
            kept = 0.7 if len(product.sizes) > 1 else 0.92
            pace = kept * sum(ordered[each] for each in stocked) / max(1, len(stocked))
            lead = round(self._conditions.lead_days * self._luck("lead", product.nm_id).uniform(0.6, 1.4))
            target = pace * (lead + RESTOCK_EVERY_DAYS + self._conditions.safety_days) / len(shelves)
            held = Counter({at: shelf.size.stock[shelf.warehouse.id] for at, shelf in enumerate(shelves)})
            for shipment in self.incoming:
                held.update(shipment.units if shipment.product is product else {})
            if not (units := {at: ceil(target - has) for at, has in held.items() if has < target}):
                continue
            luck = self._luck("shipment", product.nm_id, day)
            placed = day - luck.randrange(lead) * under_way
            shipment = Shipment(product, units, calendar.date_of(placed), calendar.date_of(placed + lead))
            self.incoming.append(shipment)
            self._arrivals[placed + lead + luck.randint(2, 14) * (luck.random() < 0.25)].append(shipment)

    def _receive(self) -> None:
        for shipment in self._arrivals.pop(self._day, ()):
            self.incoming.remove(shipment)
            for at, units in shipment.units.items():
                self._shelve(self.world.shelves(shipment.product)[at], units)

    def _shelve(self, shelf: Shelf, units: int) -> None:
        shelf.size.stock[shelf.warehouse.id] += units
        shelf.units[self._day] += units
        shelf.delivered[self._day] = shelf.delivered.get(self._day, 0) + units
        if shelf.warehouse.charges_acceptance:
            fee = units * ACCEPTANCE_KOPECKS_A_UNIT
            self.world.charges.append(Charge(self.world.calendar.today, "acceptance", fee, shelf.product, units=units))

    def _takes_part(self, product: Product, promotion: Promotion) -> bool:
        """A product whose price rises above the one it joined at drops out."""
        if product.nm_id not in promotion.joined:
            return False
        planned = mean_price(product) * (100 - promotion.plan_discounts[product.nm_id]) / (100 - product.discount)
        if mean_price(product) > self._promised_prices.setdefault((promotion.id, product.nm_id), planned) + 1:
            promotion.joined.remove(product.nm_id)
            del self._promised_prices[promotion.id, product.nm_id]
        return product.nm_id in promotion.joined

    def _run_promotions(self) -> None:
        """A promotion's discount ends with it, unless the seller has changed the discount since."""
        world, calendar = self.world, self.world.calendar
        for product in world.seeded:
            days_left = [
                calendar.day(each.end) - self._day
                for each in world.promotions.values()
                if product.nm_id in each.joined and each.plan_discounts[product.nm_id] == product.discount
            ]
            if (most_left := max(days_left, default=-NEVER)) == -1:
                product.discount = self._regular_discounts[product.nm_id]
            elif most_left < 0:
                self._regular_discounts[product.nm_id] = product.discount
        if self._day + PROMOTION_NOTICE_DAYS == self._next_promotion:
            luck, start = self._luck("promotion", self._day), self._next_promotion
            end = start + luck.randint(5, 12)
            asked = [(product, luck.random(), luck.choice((0.95, 0.9, 0.85, 0.7, 0.55))) for product in world.seeded]
            discounts = {
                product.nm_id: min(95, 100 - round((100 - self._regular_discounts[product.nm_id]) * share))
                for product, chance, share in asked
                if chance < 0.5
            }
            number, name = max(world.promotions) + 1, f"Распродажа {calendar.date_of(start):%d.%m}"
            world.promotions[number] = Promotion(
                number, name, calendar.at(start, 0), calendar.at(end, 1), False, discounts
            )
            self._next_promotion = end + luck.randint(5, 15)


def _allowed_share(campaign: Campaign | None, wanted_kopecks: Counter[int]) -> float:
    """How much of the day's ads fit in the campaign's daily limit."""
    if not campaign or not campaign.daily_limit_kopecks:
        return 1
    return min(1, campaign.daily_limit_kopecks / max(1, wanted_kopecks[campaign.id]))
