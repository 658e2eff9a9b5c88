"""The service's catalogue: what each action takes and costs, and whether it is paused."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from app.analyst.fields import Record, as_amount, as_count, as_flag, as_line, field_named, pick

UNLISTED_PRICE_USD = Decimal("0.02")
"""Set aside for a call that the catalogue gives no price for; above every price that was published."""

_PRICE = ("price_usd", "unit_price_usd", "usd_per_call", "cost_usd", "price", "pricing", "cost")
_REQUIRED = ("required_params", "required")
_OPTIONAL = ("optional_params", "optional", "params", "parameters")
_SYNONYMS = {
    "keyword": ("keyword", "query", "q", "keywords"),
    "limit": ("limit", "count", "max_results"),
    "item_id": ("item_id", "id", "product_id", "sku_id", "sku"),
    "url": ("url", "item_url", "product_url", "link"),
}


@dataclass(frozen=True)
class Capability:
    action: str
    """Such as `jd/search`."""
    price_usd: Decimal | None = None
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    max_limit: int | None = None
    default_limit: int | None = None
    paused: bool = False
    allowed_values: str = ""

    def most_it_costs(self, params: Record) -> Decimal:
        """Some actions bill each block of rows, and the catalogue does not say which: assume that this one does."""
        limit = as_count(pick(params, *_SYNONYMS["limit"]))
        blocks = math.ceil(limit / self.default_limit) if limit and self.default_limit else 1
        return (UNLISTED_PRICE_USD if self.price_usd is None else self.price_usd) * blocks

    def fit(self, target: Record, limit: int | None = None) -> Record:
        """Parameters under the catalogue's names. `target` holds alternatives, the documented one first."""
        given = {name: value for name, value in target.items() if value}
        declared = self.required + self.optional
        named = {key: value for name, value in given.items() if (key := field_named(declared, *_SYNONYMS[name]))}
        params = {key: named[key] for key in self.required if key in named} or dict([*(named or given).items()][:1])
        if limit and (key := field_named(declared or ["limit"], *_SYNONYMS["limit"])):
            params[key] = min(limit, self.max_limit or limit)
        return params

    def describe(self) -> str:
        parts = [
            "price not listed" if self.price_usd is None else f"${self.price_usd}",
            f"params: {', '.join([*self.required, *(f'{name}?' for name in self.optional)]) or 'not listed'}",
            f"limit up to {self.max_limit}" if self.max_limit else "",
            self.allowed_values,
            "PAUSED" if self.paused else "",
        ]
        return f"{self.action}: {'; '.join(filter(None, parts))}"


def read_catalogue(answer: Record, platform: str = "") -> dict[str, Capability]:
    """The actions in the answer, however it nests them: the layout is not documented."""
    return {found.action: found for found in _walk(answer, platform, "")}


def _walk(node: Any, platform: str, key: str) -> Iterator[Capability]:
    if isinstance(node, list):
        for item in node:
            yield from _walk(item, platform, key)
    elif isinstance(node, dict):
        name = as_line(pick(node, "action", "id", "name"), 80)
        platform = as_line(pick(node, "platform"), 80) or platform
        nests = field_named(node, "actions", "capabilities", "platforms")
        if not nests and (field_named(node, *_PRICE, *_REQUIRED, *_OPTIONAL) or "action" in node):
            if name and not platform:
                platform = key
            name = (name or key).replace(".", "/")
            yield _capability(name if "/" in name else f"{platform}/{name}", node)
            return
        wrapper = key in ("", "catalog", "catalogue", "platforms", "actions", "capabilities", "data", "results")
        for inner_key, inner in node.items():
            yield from _walk(inner, platform or (name if nests else "") or ("" if wrapper else key), inner_key)


def _capability(action: str, entry: Record) -> Capability:
    state = str(pick(entry, "status", "availability", "state")).lower()
    return Capability(
        action=action,
        price_usd=as_amount(pick(entry, *_PRICE)),
        required=_names(pick(entry, *_REQUIRED)),
        optional=_names(pick(entry, *_OPTIONAL)),
        max_limit=as_count(pick(entry, "max_limit")),
        default_limit=as_count(pick(entry, "default_limit", "page_size")),
        paused=bool(as_flag(pick(entry, "paused", "is_paused", "disabled", "suspended", "unavailable")))
        or as_flag(pick(entry, "available", "is_available", "enabled")) is False
        or any(word in state for word in ("paus", "unavailable", "disabled", "suspended", "maintenance")),
        allowed_values=as_line(str(pick(entry, "allowed_values") or ""), 300),
    )


def _names(declared: object) -> tuple[str, ...]:
    if isinstance(declared, dict):
        declared = list(declared.get("properties", declared))
    return tuple(as_line(one, 80) for one in declared) if isinstance(declared, list) else ()
