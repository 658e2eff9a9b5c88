"""Each method's scopes and limits, from `access.txt`, and the ends of the deprecated ones."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from app.demo.simulation.methods import Method, read_index
from app.demo.simulation.routed import method_from
from app.demo.simulation.throttle import Limit

AREAS = {
    "pricing": "PRICING", "cards": "OFFERS_AND_CARDS_MANAGEMENT", "orders": "INVENTORY_AND_ORDER_PROCESSING",
    "promotion": "PROMOTION", "finance": "FINANCE_AND_ACCOUNTING", "communication": "COMMUNICATION",
    "settings": "SETTINGS_MANAGEMENT", "supplies": "SUPPLIES_MANAGEMENT",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Access:
    scopes: frozenset[str]
    """Any one of them opens the method."""
    counted: str
    """`calls`, `rows` of the answer, or `req.` and the list in the body whose items are counted."""
    limit: Limit
    medium_limit: Limit
    cuts_limit: bool


def expand(key: str) -> str:
    return re.sub(r"/C\b", "/campaigns/{campaignId}", key.replace("/B/", "/businesses/{businessId}/"))


ENDS = {
    expand(key): date(2027, 4, day)
    for key, day in {
        "GET /v2/C/orders": 12, "GET /v2/C/orders/{orderId}": 12, "GET /v2/C/offer-prices": 5,
        "GET /v2/B/warehouses": 5, "PUT /v2/C/orders/{orderId}/delivery/shipments/{shipmentId}/boxes": 5,
        "POST /v2/C/orders/{orderId}/returns/{returnId}/decision": 5, "POST /v2/C/warehouse/status": 5,
        "POST /v2/categories/max-sale-quantum": 5,
    }.items()
}  # fmt: skip


def _limit(text: str) -> Limit:
    calls, seconds = map(int, text.split("/"))
    return Limit(calls, seconds, calls)


@cache
def access() -> dict[str, Access]:
    found = {}
    for line in Path(__file__).with_name("access.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            verb, path, effect, areas, counted, plain, medium, *cut = line.split()
            scopes = {"ALL_METHODS", *(AREAS.values() if areas == "any" else map(AREAS.__getitem__, areas.split(",")))}
            scopes |= {f"{scope}_READ_ONLY" for scope in scopes if effect == "read"}
            found[expand(f"{verb} {path}")] = Access(
                frozenset(scopes), counted, _limit(plain), _limit(medium), bool(cut)
            )
    return found


@cache
def methods() -> dict[str, Method]:
    """The labels and acts that only need a write key change nothing, so they are not logged as writes."""

    def writes(key: str) -> bool:
        harmless = key.startswith("GET") and not key.endswith("reception-transfer-act")
        return "ALL_METHODS_READ_ONLY" not in access()[key].scopes and not harmless and "update-options" not in key

    return {key: method_from(key, facts, writes=writes(key)) for key, facts in read_index("yandex-market").items()}
