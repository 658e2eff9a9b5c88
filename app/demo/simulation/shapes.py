"""What the documented schemas give the simulator: request checks, whole answers, and invented rows."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from app.core import clock

Json = Any
Row = dict[str, Any]
Schema = dict[str, Any]

ABSENT: Any = object()
"""In an answer, leaves the field out."""
UNDOCUMENTED = "(undocumented)"
"""In an answer, holds fields that are given although the schema lacks them."""
FIRST_INVENTED_ID = 700_000_001
_TYPES: dict[str, Any] = {
    "object": dict,
    "array": list,
    "string": str,
    "integer": int,
    "number": (int, float),
    "boolean": bool,
}
_BOUNDS: dict[type, tuple[str, str]] = {list: ("minItems", "maxItems"), str: ("minLength", "maxLength")}
_ID = re.compile(r"^(id|nm|srid|rid|serviceName|packageCode)$|(Id|ID|_id|UUID)$")
_DATE = re.compile(r"^dt|Dt$|_dt$|[dD]ate|At$|Time$|_at$|^(from|to|since|till|start|end|TS)$")


def violation(value: Json, schema: Schema, where: str) -> str | None:
    """The first thing wrong with a request value. Unknown fields pass, as they do at the marketplaces."""
    if branches := schema.get("anyOf"):
        found = [violation(value, branch, where) for branch in branches]
        # The deepest complaint comes from the branch that the request was meant for.
        if all(found):
            return max(filter(None, found), key=lambda text: text.split(":")[0].count("."))
    if value is None:
        return None
    kind = schema.get("type")
    if kind in _TYPES and (not isinstance(value, _TYPES[kind]) or isinstance(value, bool) != (kind == "boolean")):
        return f"{where}: must be of type {kind}"
    if "enum" in schema and value not in schema["enum"]:
        return f"{where}: must be one of {schema['enum']}"
    if isinstance(value, dict):
        if missing := [name for name in schema.get("required", ()) if value.get(name) is None]:
            return f"{where}.{missing[0]}: field required"
        parts = [
            (value[name], part, f"{where}.{name}")
            for name, part in schema.get("properties", {}).items()
            if name in value
        ]
        return next(filter(None, (violation(*part) for part in parts)), None)
    low, high = _BOUNDS.get(type(value), ("minimum", "maximum"))
    size: Any = len(value) if isinstance(value, list | str) else value
    if size < schema.get(low, size):
        return f"{where}: {low} is {schema[low]}"
    if size > schema.get(high, size):
        return f"{where}: {high} is {schema[high]}"
    if isinstance(value, list):
        if None in value:
            return f"{where}[]: must not be null"
        return next(filter(None, (violation(item, schema.get("items", {}), f"{where}[]") for item in value)), None)
    return None


def without_nulls(value: Json) -> Json:
    """A marketplace reads a null field as a missing one."""
    if isinstance(value, dict):
        return {name: without_nulls(inner) for name, inner in value.items() if inner is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def fit(value: Json, schema: Schema, *, only_required: bool = False) -> Json:
    """Give an answer exactly the documented fields: those it lacks become empty, and others are dropped.

    With `only_required`, an optional field that is missing or None is left out instead.
    """
    return _Fitter(schema, only_required).fit(value)


class _Fitter:
    """Reads a schema once for all the rows of an answer."""

    def __init__(self, schema: Schema, only_required: bool) -> None:
        self.schema, self.only_required = schema, only_required
        self.fields: dict[str, Schema] = schema.get("properties", {})
        self.branches = [_Fitter(branch, only_required) for branch in schema.get("anyOf", ())]
        self.items = _Fitter(schema["items"], only_required) if schema.get("items") else None

    @cached_property
    def nested(self) -> dict[str, "_Fitter"]:
        has_parts = {name: part for name, part in self.fields.items() if part.keys() & {"properties", "items", "anyOf"}}
        return {name: _Fitter(part, self.only_required) for name, part in has_parts.items()}

    @cached_property
    def blank(self) -> Row:
        """What stands for each field that has no value."""
        if not self.only_required:
            return {name: _empty(part) for name, part in self.fields.items()}
        return {
            name: fit({}, part, only_required=True) if "properties" in part else _empty(part)
            for name, part in self.fields.items()
            if name in self.schema.get("required", ())
        }

    def fit(self, value: Json) -> Json:
        if isinstance(value, list):
            return list(map(self.items.fit, value)) if self.items and value and isinstance(value[0], dict) else value
        if not isinstance(value, dict):
            return value
        if self.branches:
            return max(self.branches, key=lambda branch: len(value.keys() & branch.fields.keys())).fit(value)
        if "properties" not in self.schema:
            return value
        blank = self.blank
        if self.only_required:
            fitted = {
                name: blank[name] if given is None else given
                for name in self.fields
                if (given := value.get(name)) is not None or name in blank
            }
        else:
            fitted = dict(zip(blank, map(value.get, blank, blank.values()), strict=True))
        for name, fitter in self.nested.items():
            if (given := value.get(name)) is not None:
                fitted[name] = fitter.fit(given)
        if ABSENT in value.values():
            fitted = {name: given for name, given in fitted.items() if given is not ABSENT}
        return value[UNDOCUMENTED] | fitted if UNDOCUMENTED in value else fitted


def _empty(schema: Schema) -> Json:
    if schema.get("nullable") or "type" not in schema:
        return None
    if schema["type"] == "object":
        return fit({}, schema)
    return (
        schema["enum"][0] if "enum" in schema else {"array": [], "string": "", "boolean": False}.get(schema["type"], 0)
    )


def invent(schema: Schema, name: str = "") -> Json:
    """A plausible value for a method that has no state behind it."""
    if "anyOf" in schema:
        return invent(schema["anyOf"][0], name)
    if "enum" in schema:
        return schema["enum"][0]
    if "error" in name.lower():
        return _empty(schema)
    if "properties" in schema:
        return {field: invent(part, field) for field, part in schema["properties"].items()}
    kind = schema.get("type")
    if kind == "array":
        return [] if (row := invent(schema.get("items", {}), name)) is None else [row]
    if kind == "string":
        return _invent_text(name, schema)[: schema.get("maxLength")]
    if kind == "integer":
        number = 643 if "currency" in name.lower() else 1000 + len(name) if _ID.search(name) else 3 + len(name)
        return min(number, schema.get("maximum", number))
    return {"number": 1.5 + len(name), "boolean": False, "object": {}}.get(kind or "")


def _invent_text(name: str, schema: Schema) -> str:
    if schema.get("format") in ("date", "date-time") or _DATE.search(name):
        now = clock.now().astimezone(clock.MOSCOW)
        return f"{now:%Y-%m-%d}" if schema.get("format") == "date" else now.isoformat(timespec="seconds")
    for pattern, text in (
        ("currency", "RUB"),
        ("url|link|photo", "https://example.com/1.webp"),
        ("phone", "+79005550100"),
        ("sum$|amount|fee|vat|coef", "120.5"),
    ):
        if re.search(pattern, name, re.IGNORECASE):
            return text
    return f"Пример: {name}"


def list_path(schema: Schema) -> tuple[tuple[str, ...], Schema] | None:
    """Where an answer keeps its rows, and their schema: the list nearest the top."""
    queue: list[tuple[tuple[str, ...], Schema]] = [((), schema)]
    for path, part in queue:
        part = part["anyOf"][0] if "anyOf" in part else part
        if part.get("type") == "array":
            return path, part.get("items", {})
        queue += [
            ((*path, name), inner) for name, inner in part.get("properties", {}).items() if "error" not in name.lower()
        ]
    return None


def row_maker(template: Json) -> Callable[[int], Json]:
    """Copies of a row that differ in every id it has, or failing that in its first text."""
    if not isinstance(template, dict):
        return (
            (lambda number: FIRST_INVENTED_ID + number)
            if isinstance(template, int)
            else lambda number: f"{template} {number}"
        )
    varied = [name for name, value in template.items() if _ID.search(name) and isinstance(value, int | str)]
    varied = varied or [name for name in template if name == "product"]
    varied = (
        varied or [name for name, value in template.items() if isinstance(value, str) and not _DATE.search(name)][:1]
    )
    makers = {name: row_maker(template[name]) for name in varied or list(template)[:1]}
    makers |= {
        name: lambda number: f"S{FIRST_INVENTED_ID + number}"
        for name in varied
        if isinstance(template[name], str) and _ID.search(name)
    }
    return lambda number: template | {name: make(number) for name, make in makers.items()}
