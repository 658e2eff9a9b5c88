"""The seller's cabinet on Yandex Market: its shops and settings, and the operations behind its bank transfers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import TypeVar

from app.demo.business.goods import Item, Terms
from app.demo.business.ledger import Kind, Ledger, Operation, Part, Payout, kopecks
from app.demo.business.orders import Line, Order
from app.demo.business.shop import Shop, WorkedExample
from app.demo.simulation.calls import Call, Routes
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.yandex_market.methods import expand

T = TypeVar("T")
TERMS = Terms("yandex", 101_000_000_001, (4, 2), 1.06, 0.2, 1, (7893318, 200, 13887626, 27141310, 23674510, 26417130))
BUSINESS = 2_100_001
FBS, FBY, DORMANT, EXPRESS = 21_000_001, 21_000_002, 21_000_003, 21_000_004
"""Shops. The last exists only with warehouse groups, and shares the first one's stock."""
WAREHOUSES = {FBS: 1_400_001, FBY: 172, EXPRESS: 1_400_002}
RETURNS_WAREHOUSE = 501
SHOWS_AFTER_S = 120


@dataclass(slots=True)
class Shipment:
    id: int
    day: date
    orders: list[Order] = field(default_factory=list)
    """Those that were ready when it was confirmed."""
    confirmed: bool = False


class YandexWorld(Shop):
    def __init__(self, seed: int, products: int, days: int, speed: float, reviews: int | None = None) -> None:
        super().__init__(TERMS, seed, products, days, speed, reviews)
        self.medium_plan = self.warehouse_groups = self.bare_report_lists = False
        self.only_default_price = True
        self.shop_prices: dict[int, dict[Item, Row]] = {}
        self.quarantine: dict[Item, Decimal] = {}
        """The last price that raised no doubt."""
        self.hidden: set[tuple[int, str]] = set()
        self.extra_fields: dict[Item, Row] = {}
        """Fields of a card that nothing else here depends on."""
        ranked = sorted(self.goods, key=lambda listed: listed.product.story.rank)
        self.bids = {listed.item.offer_id: 500 for listed in ranked[:2]}
        self.cabinet_bids = {listed.item.offer_id: 800 for listed in ranked[2:4]}
        """Set in the cabinet, where the API cannot read them."""
        self._boosted = self.bids | self.cabinet_bids
        self.api_campaign_on = False
        self.boxes: dict[Order, list[Row]] = {}
        self.checking: set[Order] = set()
        self.shipments = [Shipment(77_001 + ahead, self.calendar.today + timedelta(ahead)) for ahead in (0, 1)]
        """Today's is past its cut-off time, and tomorrow's is not."""
        self.reports: dict[str, Row] = {}

    @property
    def shops(self) -> list[int]:
        return [FBS, FBY, DORMANT, *[EXPRESS] * self.warehouse_groups]

    @cached_property
    def test_order(self) -> Order:
        """It comes among the real ones and moves no money."""
        item = self.goods[0].item
        return Order(49_999_999, self.calendar.ago(1), [Line(item, 1, self.goods[0].price)], "shipped", fake=True)

    def _make_ledger(self, costs: dict[str, Decimal]) -> Ledger:
        operations = [each for order in self.orders if order.stage != "cancelled" for each in self._operations(order)]
        for day, at in enumerate(map(self.calendar.at, range(self.calendar.last))):
            if month_end(at.date()) == at.date():
                storage = [Part("storage", x.amount * min(at.day, day + 1), x.item) for x in self.storage()]
                shop_wide = [Part("ads", Decimal("-1830.50")), Part("other", Decimal(-450))]
                operations.append(Operation(at, "act", storage + shop_wide))
        lost, ago = self.goods[0], self.calendar.ago
        operations.append(
            Operation(ago(self.calendar.last // 2), "compensation", [Part("other", lost.cost, lost.item)])
        )
        operations.append(Operation(ago(self.calendar.last // 3), "top_up", [Part("top_up", Decimal(3000))]))
        return Ledger(operations, [], costs)

    def _operations(self, order: Order) -> list[Operation]:
        """A prepaid sale is booked when it is paid. The points that it earns go towards its commission."""

        def goods(lines: list[Line], sign: int) -> list[Part]:
            cash = [Part("revenue", sign * (x.price - x.subsidy) * x.count, x.item, sign * x.count) for x in lines]
            return cash + [Part("revenue", sign * x.subsidy * x.count, x.item, points=True) for x in lines if x.subsidy]

        def commission(lines: list[Line], sign: int) -> list[Part]:
            parts = []
            for line in lines:
                fee = kopecks(line.price * line.count * self.commission_percent(line.item) / 100)
                points = line.subsidy * line.count
                parts.append(Part("commission", sign * (points - fee), line.item))
                parts += [Part("commission", -sign * points, line.item, points=True)] if points else []
            return parts

        def share(kind: Kind, hundredths: Callable[[Line], int]) -> list[Part]:
            lines = filter(hundredths, order.lines)
            return [Part(kind, -kopecks(x.price * x.count * hundredths(x) / 10_000), x.item) for x in lines]

        # Each unit has a row of its own, so two rows may be equal in every column.
        delivery = [Part("logistics", -self.delivery_fee(x.item), x.item) for x in order.lines for _ in range(x.count)]
        found = [
            (order.at, "payment", goods(order.lines, 1)),
            (order.delivered_at, "placement", commission(order.lines, 1)),
            (order.delivered_at, "delivery", delivery),
            (order.delivered_at, "boost", share("ads", lambda line: self._boosted.get(line.item.offer_id, 0))),
            (order.delivered_at, "payment_transfer", share("acquiring", lambda line: 130)),
            (order.returned_at, "refund", goods(order.lines[:1], -1)),
            (order.returned_at, "placement", commission(order.lines[:1], -1)),
        ]
        return [Operation(at, kind, parts, order) for at, kind, parts in found if at and parts]

    def load_worked_example(self) -> WorkedExample:
        """Replace the past with one transfer of 2197.00, of which A earns 299.50 and B earns 817.50."""
        a, b, costs = self._example_goods()
        day = (self.calendar.today - timedelta(2)).replace(day=1) - timedelta(1)
        at, line = self.calendar.at(self.calendar.day(day)), Line(a, 1, Decimal(1000), Decimal(200))
        one = Order(50_000_001, at, [line], delivered_at=at)
        two = Order(50_000_002, at, [Line(b, 1, Decimal(2500))], delivered_at=at)
        found = (
            ("payment", [Part("revenue", Decimal(800), a, 1), Part("revenue", Decimal(200), a, points=True)], one),
            ("placement", [Part("commission", Decimal(-100), a), Part("commission", Decimal(-200), a, 0, True)], one),
            ("delivery", [Part("logistics", Decimal("-60.50"), a)], one),
            ("boost", [Part("ads", Decimal(-40), a)], one),
            ("payment", [Part("revenue", Decimal(2500), b, 1)], two),
            ("placement", [Part("commission", Decimal(-750), b)], two),
            ("payment_transfer", [Part("acquiring", Decimal("-32.50"), b)], two),
            ("act", [Part("other", Decimal(-120))], None),
        )
        self.orders = [one, two, Order(50_000_003, at, [Line(a, 1, Decimal(800))], "cancelled")]
        payout = Payout(41_001, day + timedelta(2), Decimal(2197), (day, day))
        self.ledger = Ledger([Operation(at, *each) for each in found], [payout], costs)
        return WorkedExample(day, a, b)


YandexCall = Call[YandexWorld]
route: Routes[YandexWorld] = Routes(expand)


@lru_cache(maxsize=1024)
def month_end(day: date) -> date:
    return (day.replace(day=1) + timedelta(31)).replace(day=1) - timedelta(1)


def money(amount: Decimal) -> Row:
    return {"value": float(amount), "currencyId": "RUR"}


def ok(**result: Json) -> Row:
    return {"status": "OK", "result": result}


def paged(call: YandexCall, name: str, rows: Sequence[T], show: Callable[[T], Row], *, by_ids: Json = None) -> Row:
    """A list that is asked for by its ids comes whole, and takes no paging."""
    if by_ids:
        if call.params.keys() & {"limit", "pageToken"}:
            raise Refusal(400, "a list of ids cannot be used together with limit or pageToken")
        call.served = len(rows)
        return ok(**{name: [show(row) for row in rows]}, paging={})
    size = call.params.get("limit") or next(
        x["schema"].get("default", 100) for x in call.method.params if x["name"] == "limit"
    )
    page, token = call.page(rows, show, call.params.get("pageToken"), size)
    return ok(**{name: page}, paging={"nextPageToken": token or None})
