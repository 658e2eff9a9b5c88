"""Orders that the seller packs: their statuses, marking codes and FBS supplies."""

from dataclasses import dataclass, field
from datetime import datetime

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.phrases import FIRST_NAMES, LAST_NAMES, STREETS


@dataclass(slots=True, eq=False)
class Assembly:
    """The seller's side of one order."""

    order: Order = field(repr=False)
    status: str = "new"
    wb_status: str = "waiting"
    supply_id: str | None = None
    meta: dict[str, str] = field(default_factory=dict)
    transferred: bool = False
    """Taken back from delivery to assembly, which is allowed once."""

    @property
    def id(self) -> int:
        return self.order.id

    @property
    def required_meta(self) -> list[str]:
        return ["sgtin"] if self.order.product.subject.marked else []

    @property
    def missing_meta(self) -> list[str]:
        return [key for key in self.required_meta if key not in self.meta]

    @property
    def transferable(self) -> bool:
        return self.status == "complete" and self.wb_status == "waiting" and not self.transferred

    @property
    def sticker_id(self) -> int:
        return self.id * 7 + self.transferred

    @property
    def buyer(self) -> tuple[str, str]:
        return FIRST_NAMES[self.id % len(FIRST_NAMES)], LAST_NAMES[self.id // 7 % len(LAST_NAMES)]

    @property
    def phone(self) -> str:
        return f"+7900555{self.id % 10_000:04}"

    @property
    def address(self) -> str:
        street = STREETS[self.id % len(STREETS)]
        return f"{self.order.region.city}, {street}, д. {self.id % 47 + 1}, кв. {self.id % 181 + 1}"

    @property
    def passcode(self) -> str:
        """What the buyer tells the courier or the pickup desk."""
        return f"{self.id * 7919 % 10**6:06}"


@dataclass(slots=True)
class Supply:
    id: str
    name: str
    created_at: datetime
    closed_at: datetime | None = None
    orders: list[Assembly] = field(default_factory=list)
    boxes: list[str] = field(default_factory=list)
    shipping: dict[str, object] = field(default_factory=dict)
    """The method, day and point, as the API shows them."""
    scanned_at: datetime | None = None
    imported: bool = False
    """Comes to Russia from elsewhere in the EAEU, so it takes SPOT data and no shipping parameters."""
    spot: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Fulfilment:
    orders: dict[int, Assembly] = field(default_factory=dict)
    supplies: dict[str, Supply] = field(default_factory=dict)
    supplies_made: int = 0

    def open_supply(self, name: str, at: datetime) -> Supply:
        self.supplies_made += 1
        supply = Supply(f"WB-GI-{140_000_000 + self.supplies_made}", name, at)
        self.supplies[supply.id] = supply
        return supply

    def put(self, assembly: Assembly, supply: Supply | None) -> None:
        """Move the order into the supply, out of any other."""
        if assembly.supply_id:
            self.supplies[assembly.supply_id].orders.remove(assembly)
        assembly.supply_id = supply.id if supply else None
        if supply:
            supply.orders.append(assembly)

    def waiting(self, scheme: str = "fbs", status: str = "new") -> list[Assembly]:
        return [
            each for each in self.orders.values() if each.order.warehouse.scheme == scheme and each.status == status
        ]


def make_fulfilment(orders: list[Order], calendar: Calendar) -> Fulfilment:
    """Today's orders are new; earlier ones were handed over, in one supply for each day and warehouse."""
    made = Fulfilment()
    supplies: dict[tuple[int, int], Supply] = {}
    for order in orders:
        if order.warehouse.scheme == "fbw":
            continue
        assembly = made.orders[order.id] = Assembly(order)
        day = calendar.day(order.at)
        if day == calendar.last:
            continue
        assembly.wb_status = "sold" if order.sold_at else "canceled_by_client" if order.cancelled_at else "sorted"
        assembly.meta = dict.fromkeys(assembly.required_meta, f"0104600000000000215{order.id}")
        if order.warehouse.scheme != "fbs":
            assembly.status = "receive" if order.sold_at else "reject" if order.cancelled_at else "deliver"
            continue
        key = day, order.warehouse.id
        if key not in supplies:
            supplies[key] = made.open_supply(f"{order.warehouse.name} {order.at:%d.%m}", calendar.at(day, 0))
            supplies[key].closed_at = supplies[key].scanned_at = calendar.at(day, 1)
            supplies[key].shipping = {
                "shippingType": "selfShipping",
                "shippingDt": str(order.at.date()),
                "shippingPointId": order.warehouse.office_id,
            }
        assembly.status = "complete"
        made.put(assembly, supplies[key])
    return made
