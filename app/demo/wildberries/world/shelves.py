"""Stock at the end of each day, found by walking back from today through the orders and the deliveries."""

from array import array
from collections import Counter, defaultdict
from collections.abc import MutableSequence
from dataclasses import dataclass

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.places import Warehouse
from app.demo.wildberries.world.products import Product, Size

DAYS_BETWEEN_DELIVERIES = 21
STORAGE_KOPECKS_A_LITRE = 8


@dataclass(frozen=True, slots=True)
class Shelf:
    """One size in one warehouse."""

    product: Product
    size: Size
    warehouse: Warehouse
    units: MutableSequence[int]
    """By day."""
    delivered: dict[int, int]

    @property
    def storage_kopecks(self) -> int:
        """For one unit and one day."""
        if self.warehouse.scheme != "fbw":
            return 0
        return round(max(1, self.product.story.litres) * STORAGE_KOPECKS_A_LITRE * self.warehouse.tariff_percent / 100)


def make_shelves(product: Product, orders: list[Order], calendar: Calendar) -> list[Shelf]:
    story = product.story
    taken: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for order in orders:
        moves = taken[order.size.chrt_id, order.warehouse.id]
        moves[calendar.day(order.at)] += 1
        if back := order.cancelled_at or order.returned_at:
            moves[calendar.day(back)] -= 1
    reserve = 2 + round(story.orders_a_day * 10 / max(1, len(story.stock)))
    shelves = []
    for size in story.sizes:
        for warehouse in story.warehouses:
            place = size.chrt_id, warehouse.id
            delivery_days = range(calendar.last - 2 - warehouse.id % 17, 0, -DAYS_BETWEEN_DELIVERIES)
            left_before = {day: reserve for day in delivery_days if day < story.unsold_from}
            if 0 < story.out_of_stock.stop <= calendar.last:
                left_before[story.out_of_stock.stop] = 0
            units, delivered = _walk_back(
                story.stock[place], taken[place], left_before, story.out_of_stock, calendar.last
            )
            shelves.append(Shelf(product, size, warehouse, units, delivered))
    return shelves


def _walk_back(
    stock: int, taken: Counter[int], left_before: dict[int, int], empty: range, last: int
) -> tuple[MutableSequence[int], dict[int, int]]:
    units, delivered, until = array("i", [0]) * (last + 1), {}, last + 1
    for day in sorted({0, *taken, *left_before, *([empty.start] if 0 < empty.start <= last else [])}, reverse=True):
        if day > last:
            continue
        units[day:until] = array("i", [stock]) * (until - day)
        # A unit that came back to an empty shelf was written off; outside a stock-out a shelf is never bare.
        stock, until = max(0 if day in empty else 1, stock + taken[day]), day
        if day in left_before and stock > left_before[day]:
            delivered[day], stock = stock - left_before[day], left_before[day]
    return units, delivered
