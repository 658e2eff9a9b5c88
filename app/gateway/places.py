"""Getting and setting the parts of a request or an answer that the overlay names."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.catalog.method import Call


def dig(value: Any, path: str) -> Any:
    for name in path.split(".") if path else ():
        value = value.get(name) if isinstance(value, dict) else None
    return value


def gather(value: Any, path: str) -> list[Any]:
    """Every value at a path that may pass through lists."""
    if isinstance(value, list):
        return [found for each in value for found in gather(each, path)]
    if not path:
        return [] if value is None else [value]
    name, _, rest = path.partition(".")
    return gather(value.get(name), rest) if isinstance(value, dict) else []


def get(call: Call, place: str | None) -> Any:
    return dig({"query": call.query, "body": call.body}, place) if place else None


def put(call: Call, values: Mapping[str, Any]) -> Call:
    """A copy of the call with these places set; `None` removes one."""
    parts = {"query": call.query, "body": call.body}
    for place, value in values.items():
        parts = _with(parts, place, value)
    return replace(call, query=parts["query"], body=parts.get("body"))


def fill(call: Call, values: Mapping[str, Any]) -> Call:
    """Like `put`, but only where the caller gave nothing."""
    return put(call, {place: value for place, value in values.items() if get(call, place) is None})


def _with(holder: Any, path: str, value: Any) -> Any:
    if not isinstance(holder, dict) and (holder is not None or value is None):
        # Left as it is for validation, which will name the wrong type.
        return holder
    name, _, rest = path.partition(".")
    inner = _with((holder or {}).get(name), rest, value) if rest else value
    changed = {**(holder or {}), name: inner}
    if inner is None:
        del changed[name]
    return changed
