"""What a pack does to the shop, found by running it and comparing the simulator's state before and after."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from app.core.language import tr
from app.demo.wildberries.world.shop import World

Kind = Literal["price", "card", "stock", "campaign", "review", "order"]

_PATHS: dict[Kind, str] = {
    "price": "/upload/task",
    "card": "/cards/update",
    "stock": "/stocks/",
    "campaign": "/adv/v0/pause|/budget/deposit|/advert/v1/bids",
    "review": "/feedbacks/answer",
    "order": "/supplies(/[^/]+/orders)?$",
}
_CARD_FIELDS = ("title", "brand", "description", "vendor_code", "dimensions", "characteristics", "photos", "tags")
_FAULTS_TOLD = 5


class Spot(NamedTuple):
    kind: Kind
    id: int | str
    field: str

    def __str__(self) -> str:
        return " ".join(map(str, self))


State = Mapping[Spot, object]


def state_of(world: World) -> State:
    return dict(_spots(world))


def pack_fault(wanted: State, before: State, after: State, paths: list[str]) -> str | None:
    """`paths` are those of the pack's requests, since some writes change nothing that the state holds."""
    allowed = "|".join(_PATHS[spot.kind] for spot in wanted)
    faults = [tr("лишний запрос ", "an extra request ") + path for path in paths if not re.search(allowed, path)]
    for spot in dict.fromkeys([*wanted, *before, *after]):
        if (found := after.get(spot)) != (right := wanted.get(spot, before.get(spot))):
            faults.append(f"{spot}: {str(found)[:80]}, {tr('а нужно', 'but should be')} {str(right)[:80]}")
    more = f" (+{len(faults) - _FAULTS_TOLD})" if len(faults) > _FAULTS_TOLD else ""
    return "; ".join(faults[:_FAULTS_TOLD]) + more or None


def _spots(world: World) -> Iterator[tuple[Spot, object]]:
    for nm_id, item in world.products.items():
        for name in ("price", "discount", "club_discount"):
            yield Spot("price", nm_id, name), getattr(item, name)
        for name in _CARD_FIELDS:
            value = getattr(item, name)
            yield Spot("card", nm_id, name), value if isinstance(value, str) else value.copy()
        for size in item.sizes:
            for warehouse, units in size.stock.items():
                yield Spot("stock", size.chrt_id, str(warehouse)), units
    for ads in world.campaigns.values():
        yield Spot("campaign", ads.id, "status"), ads.status
        yield Spot("campaign", ads.id, "budget"), ads.budget
        for nm_id, bids in ads.items.items():
            yield Spot("campaign", ads.id, f"search {nm_id}"), bids.search
            yield Spot("campaign", ads.id, f"recommendations {nm_id}"), bids.recommendations
    for review in world.reviews.values():
        yield Spot("review", review.id, "answer"), review.answer
    for supply in world.fulfilment.supplies.values():
        for order in supply.orders:
            yield Spot("order", order.id, "supply"), supply.name
