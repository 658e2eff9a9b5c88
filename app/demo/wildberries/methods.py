"""The documented facts about each method, and finding the method that a request is for."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from app.core.paths import data_dir
from app.demo.wildberries.shapes import Schema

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
class Limit:
    calls: int
    period_s: float
    burst: int


@dataclass(frozen=True, slots=True)
class Method:
    key: str
    host: str
    category: str
    writes: bool
    token_types: list[str] | None
    limits: dict[str, Limit]
    bucket: str
    refusal_cost: int
    params: list[dict[str, Any]]
    body: dict[str, Any] | None
    status: int
    answer: Schema


@cache
def methods() -> dict[str, Method]:
    index = json.loads((data_dir("specs") / "wildberries" / "index.json").read_bytes())
    return {key: _method(key, facts) for key, facts in index["methods"].items()}


def _method(key: str, facts: dict[str, Any]) -> Method:
    status = min(facts["answers"])
    if key == "PUT /api/v3/stocks/{warehouseId}":
        # Its schema requires a row's fields, but its text says that a row with wrong names is passed over.
        del facts["body"]["schema"]["properties"]["stocks"]["items"]["required"]
    limits = {kind: Limit(limit["calls"], limit["period_s"], limit["burst"]) for kind, limit in facts["limits"].items()}
    return Method(
        key,
        facts["host"].split(".")[0],
        facts["category"],
        facts["read_only"] is not True,
        facts["token_types"],
        limits,
        facts["bucket"],
        facts["refusal_cost"],
        facts["params"],
        facts["body"],
        int(status),
        facts["answers"][status]["schema"],
    )


@cache
def _templates() -> list[tuple[re.Pattern[str], Method]]:
    return [
        (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", key)), method)
        for key, method in methods().items()
        if "{" in key
    ]


def find_method(verb: str, path: str) -> tuple[Method | None, dict[str, str]]:
    """The method and the values in its path."""
    key = f"{verb} {path}"
    if key in methods() and "{" not in key:
        return methods()[key], {}
    for pattern, method in _templates():
        if match := pattern.fullmatch(key):
            return method, match.groupdict()
    return None, {}
