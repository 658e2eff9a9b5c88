"""The documented facts about each method."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from app.demo.simulation import methods as common
from app.demo.simulation.throttle import Limit

SWITCHED_OFF = frozenset({
    "POST /api/v1/acceptance/options",
    "GET /api/v1/warehouses",
    "GET /api/v1/transit-tariffs",
    "GET /api/tariffs/v1/acceptance/coefficients",
    "GET /api/v1/analytics/goods-return",
    "GET /api/v1/analytics/region-sale",
    "GET /adv/v1/budget",
    "GET /api/marketplace/v3/fbs/shipping-points",
})  # fmt: skip


@dataclass(frozen=True, slots=True)
class Method(common.Method):
    host: str
    category: str
    token_types: list[str] | None
    limits: dict[str, Limit]
    bucket: str
    refusal_cost: int


@cache
def methods() -> dict[str, Method]:
    return {key: _method(key, facts) for key, facts in common.read_index("wildberries").items()}


def _method(key: str, facts: dict[str, Any]) -> Method:
    status = min(facts["answers"])
    if key == "PUT /api/v3/stocks/{warehouseId}":
        # Its schema requires a row's fields, but its text says that a row with wrong names is passed over.
        del facts["body"]["schema"]["properties"]["stocks"]["items"]["required"]
    limits = {kind: Limit(limit["calls"], limit["period_s"], limit["burst"]) for kind, limit in facts["limits"].items()}
    return Method(
        key,
        facts["read_only"] is not True,
        facts["params"],
        facts["body"],
        int(status),
        facts["answers"][status]["schema"],
        facts["host"].split(".")[0],
        facts["category"],
        facts["token_types"],
        limits,
        facts["bucket"],
        facts["refusal_cost"],
    )
