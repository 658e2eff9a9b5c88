"""How Ozon's two OpenAPI documents state limits and the end of a method, and what they leave to us."""

import re
from dataclasses import dataclass, field

from app.catalog.catalog import service_file
from app.catalog.method import Json
from app.catalog.openapi import Dialect, StatedLimits

_SECONDS = {"секунду": 1, "минуту": 60, "день": 86_400}
_LIMIT = re.compile(r"(\d+)\s(?:запрос\w*|раза?)\sв\s(секунду|минуту|день)")
_NOTICE = re.compile(r"(?i)[^.]*(метод устаревает|метод будет отключён|отключим метод)[^.]*")
_MONTHS = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_DAY = re.compile(rf"(\d\d?)\s({'|'.join(_MONTHS)})\w*\s(20\d\d)")
_MISSPELT_TYPES = {"int": "integer", "bool": "boolean", "timestamp": "string", "enum": "string"}
_CATEGORIES = {
    "statistics": r"/api/client/(vendors/)?statistic",
    "ads": r"/api/client/",
    "finance": r"/(finance|receipts|invoice)/|/analytics/data|/report/(?!products/|warehouse/)",
    "analytics": r"/(analytics|search-queries|rating|removal)/",
    "buyers": r"/(review|question|chat)/",
    "orders": r"/(postings?|orders?|returns?|carriage|assembly|conditional-cancellation|supply-order|fbp)/",
    "catalog": r"",
}
"""By path, since the documents' tags mix finance with anything else that is in beta. The first that fits wins."""


@dataclass(frozen=True)
class OzonDialect(Dialect):
    service: str = ""
    shared_limit: Json = field(default_factory=dict)
    """For all the methods that state none of their own."""

    def read_only(self, key: str, operation: Json) -> bool | None:
        """Ozon marks no reads, so the overlay's list of them is the review."""
        return True if key in service_file(self.service, "overlay/reads.yaml") else None

    def limits(self, operation: Json) -> StatedLimits:
        if found := _LIMIT.search(self.prose(operation.get("description") or "")):
            calls = int(found[1])
            return StatedLimits({"any": {"calls": calls, "period_s": _SECONDS[found[2]], "burst": calls}})
        return StatedLimits({"any": self.shared_limit}, shared_by="every method")

    def deprecation(self, operation: Json) -> Json | None:
        """Most notices are in the description only."""
        notice = _NOTICE.search(self.prose(operation.get("description") or ""))
        if notice and (day := _DAY.search(notice[0])):
            return {"year": int(day[3]), "month": _MONTHS.index(day[2]) + 1, "day": int(day[1])}
        return {} if notice else super().deprecation(operation)

    def mended(self, key: str, facts: Json) -> Json:
        for content in filter(None, (facts["body"], *facts["answers"].values())):
            _mend(content["schema"])
        if facts["body"]:
            facts["body"]["schema"].setdefault("properties", {})
        return facts | {"category": next(name for name, paths in _CATEGORIES.items() if re.search(paths, key))}


def _mend(schema: Json) -> None:
    if schema.get("type") == "array of strings":
        schema["items"] = {"type": "string"}
    if "properties" in schema or "items" in schema:
        schema["type"] = "object" if "properties" in schema else "array"
    elif schema.get("type") in _MISSPELT_TYPES:
        schema["type"] = _MISSPELT_TYPES[schema["type"]]
    # Ozon writes "one of these fields" as branches that have nothing but `required`.
    for branch in schema.pop("anyOf", ()):
        schema["properties"] = branch.get("properties", {}) | schema.get("properties", {})
    if "required" in schema:
        schema["required"] = [name for name in schema["required"] if name in schema.get("properties", {})]
    for inner in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        _mend(inner)
