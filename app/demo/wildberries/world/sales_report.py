"""The lines of the sales report: every event that moved money, on the day it was booked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from app.demo.wildberries.world.charges import FINES, REASONS, Charge
from app.demo.wildberries.world.orders import WAY_BACK_KOPECKS, Order
from app.demo.wildberries.world.products import Product

if TYPE_CHECKING:
    from app.demo.wildberries.world.shop import World

FIRST_LINE_ID = 2_900_000_000_001
SALE, RETURN = "Продажа", "Возврат"


@dataclass(slots=True)
class Line:
    day: date
    operation: str
    column: str = ""
    """The report's field that holds `kopecks`. A sale or a return has none: its sums come from the order."""
    kopecks: int = 0
    reason: str = ""
    order: Order | None = None
    product: Product | None = None
    id: int = 0

    @property
    def report_type(self) -> int:
        """Wildberries buys out what goes abroad, and reports that apart."""
        return 2 if self.order and self.order.region.country != "Россия" else 1

    @property
    def document(self) -> str:
        return self.operation if not self.column else SALE if self.column == "forPay" else ""

    def money(self) -> dict[str, int]:
        if self.column or not self.order:
            return {self.column: self.kopecks}
        order = self.order
        return {
            "retailAmount": order.buyer_price,
            "forPay": order.for_pay,
            "acquiringFee": order.acquiring,
            "cashbackAmount": order.cashback,
            "cashbackCommissionChange": order.cashback_fee,
        }


class SalesReport:
    def __init__(self, world: "World") -> None:
        lines = [line for order in world.orders for line in _order_lines(order)]
        lines += map(_charge_line, world.charges)
        lines += _shop_lines(world)
        self.lines = sorted((line for line in lines if line.day < world.calendar.today), key=lambda line: line.day)
        self.totals: dict[tuple[date, int], Counter[str]] = {}
        """Kopecks by day and report type, returns subtracted."""
        for number, line in enumerate(self.lines):
            line.id = FIRST_LINE_ID + number
            key, sign = (line.day, line.report_type), -1 if line.operation == RETURN else 1
            if key not in self.totals:
                self.totals[key] = Counter()
            for column, kopecks in line.money().items():
                self.totals[key][column] += sign * kopecks


def _order_lines(order: Order) -> Iterator[Line]:
    def carried(day: date, kopecks: int, reason: str) -> Line:
        return Line(day, "Логистика", "deliveryService", kopecks, reason, order, order.product)

    if order.sold_at:
        day = order.sold_at.date()
        yield Line(day, SALE, order=order, product=order.product)
        yield carried(day, order.delivery, "К клиенту при продаже")
        if order.id % 20 == 0:
            operation = "Возмещение издержек по перевозке/по складским операциям с товаром"
            yield Line(day, operation, "rebillLogisticCost", 900 + order.id % 2300, "", order, order.product)
    if order.returned_at:
        yield Line(order.returned_at.date(), RETURN, order=order, product=order.product)
        yield carried(order.returned_at.date(), WAY_BACK_KOPECKS, "От клиента при возврате")
    if order.cancelled_at:
        yield carried(order.cancelled_at.date(), order.delivery, "К клиенту при отмене")
        yield carried(order.cancelled_at.date(), WAY_BACK_KOPECKS, "От клиента при отмене")


def _charge_line(charge: Charge) -> Line:
    operation, column = {
        **dict.fromkeys(FINES, ("Штраф", "penalty")),
        "acceptance": ("Платная приемка", "paidAcceptance"),
        "correction": ("Корректировка", "additionalPayment"),
        "damage": ("Компенсация ущерба", "forPay"),
        "early_payout": ("Разовое изменение срока перечисления денежных средств", "paymentSchedule"),
        "unidentified": ("Логистика", "deliveryService"),
    }.get(charge.kind, ("Удержание", "deduction"))
    return Line(charge.day, operation, column, charge.kopecks, REASONS[charge.kind], product=charge.product)


def _shop_lines(world: "World") -> Iterator[Line]:
    stored = [(shelf.units, shelf.storage_kopecks) for shelf in world.all_shelves() if shelf.storage_kopecks]
    advertised = [
        world.traffic(product)
        for campaign in world.seeded_campaigns
        if campaign.paid_from_sales
        for product in campaign.history
    ]
    for day in range(world.calendar.last):
        booked = world.calendar.date_of(day)
        yield Line(booked, "Хранение", "paidStorage", sum(units[day] * fee for units, fee in stored))
        if spend := sum(traffic.ads(day).spend_rub for traffic in advertised):
            yield Line(booked, "Удержание", "deduction", spend * 100, "Оказание услуг «WB Продвижение»")
