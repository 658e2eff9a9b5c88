"""How a real answer differs from the index, as paths and types alone: no value is kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from app.catalog.method import Json

_JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
_FIELD_NAME = re.compile(r"[a-z][A-Za-z_]{1,40}(\d[A-Za-z_]*)?", re.ASCII)
"""A key of any other look may be data, such as an id or a seller's article."""


@dataclass
class Comparison:
    types: dict[str, list[str]] = field(default_factory=dict)
    """The types seen at each documented path. Lists take no step."""
    absent: list[str] = field(default_factory=list)
    """Documented fields that none of the objects at their place had."""
    retyped: list[str] = field(default_factory=list)
    undocumented: dict[str, list[str]] = field(default_factory=dict)
    unnamed_fields: int = 0
    """Undocumented keys that are left out, since they may be data."""
    unlisted_values: dict[str, int] = field(default_factory=dict)
    """How many distinct values of a field are outside its documented list."""


def compare_rows(rows: list[Any], schema: Json) -> Comparison:
    found = Comparison()
    _compare(rows, [schema], "", found)
    return found


def _compare(values: list[Any], schemas: list[Json], path: str, found: Comparison) -> None:
    schemas = [branch for schema in schemas for branch in (schema, *schema.get("anyOf", []))]
    values = [value for value in values if value is not None]
    documented = {schema["type"] for schema in schemas if "type" in schema}
    allowed = documented | ({"integer"} if "number" in documented else set())
    if path and documented and set(_types(values)) - allowed and path not in found.retyped:
        found.retyped.append(path)
    listed = [each for schema in schemas for each in schema.get("enum", [])]
    if listed and (odd := {each for each in values if isinstance(each, str | int) and each not in listed}):
        found.unlisted_values[path] = len(odd)
    if items := [item for value in values if isinstance(value, list) for item in value]:
        _compare(items, [schema["items"] for schema in schemas if "items" in schema], path, found)
    objects = [value for value in values if isinstance(value, dict)]
    holders = [schema["properties"] for schema in schemas if schema.get("properties")]
    # The keys of an object with no documented fields are data.
    if not objects or not holders:
        return
    is_map = any("additionalProperties" in schema for schema in schemas)
    for name in dict.fromkeys(name for each in (*holders, *objects) for name in each):
        below, given = f"{path}.{name}" if path else name, [each[name] for each in objects if name in each]
        known = [holder[name] for holder in holders if name in holder]
        if not given:
            found.absent.append(below)
        elif known:
            found.types[below] = _types(given)
            _compare(given, known, below, found)
        elif _FIELD_NAME.fullmatch(name) and not is_map:
            found.undocumented[below] = _types(given)
        else:
            found.unnamed_fields += 1


def _types(values: Iterable[Any]) -> list[str]:
    return sorted({"null" if value is None else _JSON_TYPES.get(type(value), "number") for value in values})
