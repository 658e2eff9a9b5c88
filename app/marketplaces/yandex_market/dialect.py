"""How Yandex Market's OpenAPI document states scopes, limits, delivery models and the end of a method."""

import re
from datetime import date

from app.catalog.method import Json
from app.catalog.openapi import Dialect, StatedLimits

_SHIPMENT = "GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}"
_ORDER = "GET /v2/campaigns/{campaignId}/orders/{orderId}"
READS_THAT_NEED_A_WRITE_KEY = (
    *(f"{_SHIPMENT}/{paper}" for paper in ("act", "inbound-act", "discrepancy-act", "transportation-waybill")),
    f"{_SHIPMENT}/pallet/labels",
    f"{_ORDER}/delivery/labels",
    f"{_ORDER}/delivery/shipments/{{shipmentId}}/boxes/{{boxId}}/label",
    "POST /v1/campaigns/{campaignId}/orders/update-options",
)
"""`reception-transfer-act` looks like one of them, but it confirms the next shipment."""

_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
_MODELS = {"fby": "FBY", "fbs": "FBS", "express": "FBS", "dbs": "DBS", "laas": "LAAS"}
"""By tag, as the list of shops names them: it calls an Express shop FBS."""
_ASKED_BY = {"resp.result.orders": "body.orders", "resp.result.shopSkus": "body.shopSkus"}
# Prices, cards, stocks and promotions show in each other's reads, so a write to one outdates them all.
_CATEGORIES = {
    "inventory-and-order-processing": "orders",
    "offers-and-cards-management": "goods",
    "pricing": "goods",
    "promotion": "goods",
    "communication": "buyers",
}


class YandexDialect(Dialect):
    def read_only(self, key: str, operation: Json) -> bool:
        return "all-methods:read-only" in operation.get("x-auth-scopes", ()) or key in self.reviewed_reads

    def category(self, operation: Json) -> str:
        scopes = operation.get("x-auth-scopes", ())
        if "settings-management" in scopes:
            return "settings"
        if "reports" in operation.get("tags", ()) and {"finance-and-accounting", "communication"} & set(scopes):
            return "finance"
        return next((category for scope, category in _CATEGORIES.items() if scope in scopes), "supplies")

    def own_facts(self, operation: Json) -> Json:
        """The scopes that open the method, spelt as the key's own read spells them, and its delivery models."""
        return {
            "scopes": sorted(re.sub("[-:]", "_", scope).upper() for scope in operation.get("x-auth-scopes", ())),
            "models": sorted({_MODELS[tag] for tag in operation.get("tags", ()) if tag in _MODELS}),
        }

    def limits(self, operation: Json) -> StatedLimits:
        stated = operation.get("x-resource-limit-config", {})
        counted = _counted(stated.get("path", "resp"))
        return StatedLimits({plan: _limit(stated[plan]) | counted for plan in ("none", "medium") if plan in stated})

    def deprecation(self, operation: Json) -> Json | None:
        if written := operation.get("x-deprecation-config", {}).get("shutdown-date"):
            end = date.fromisoformat(str(written))
            return {"day": end.day, "month": end.month, "year": end.year}
        return super().deprecation(operation)

    def prose(self, text: str) -> str:
        return super().prose(re.sub(r"\{%.*?%\}|\{\{.*?\}\}|(?<=\])\([^()]*\)", " ", text))


def _limit(stated: Json) -> Json:
    period_s = stated["period-duration"] * _SECONDS[stated["period"]]
    return {"calls": stated["amount"], "period_s": period_s, "burst": stated["amount"]}


def _counted(path: str) -> Json:
    """A limit counts calls, the items of a request, or the rows of an answer."""
    if path.startswith("req."):
        return {"counts": path.replace("req", "body", 1)}
    return {} if path == "resp" else {"counts": _ASKED_BY.get(path, "body.offerIds"), "page_size": "query.limit"}
