"""What a method's fields mean: the overlay's `fields` section, over the service's `fields.yaml`.

A note is written `tags | meaning`, or as the meaning alone. It is keyed by the end of a dotted path in which lists
take no step, and the longest key that fits wins.
"""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal

from app.catalog.catalog import Json, Method, Section, load_catalog, service_file, shipped_catalog

_MONEY_UNITS = ("roubles", "kopecks")
_ZONES = ("UTC", "MSK")


@dataclass(frozen=True)
class FieldNote:
    meaning: str = ""
    """Coded values are part of it: `9 active, 11 paused`."""
    unit: str = ""
    zone: str = ""
    """`UTC` or `MSK`, for a time that is written without an offset."""
    money: bool = False
    open_amount: bool = False
    """An amount that staff see without the money right, such as a price. Any other amount is closed to them."""
    personal: bool = False
    """A buyer's name, phone, address or place."""
    free_text: bool = False
    """Prose by a buyer or another stranger."""
    place: int | None = None
    """In a listing of many rows: 0 for a main column, and from 1 for the extra ones in their order."""

    @property
    def text(self) -> str:
        """What the model is told."""
        return "; ".join(part for part in (self.unit, self.zone, self.meaning) if part)

    @classmethod
    def parse(cls, written: str) -> "FieldNote":
        head, _, meaning = written.rpartition("|")
        tags = [tag.strip() for tag in head.split(",") if tag.strip()]
        return cls(
            meaning=meaning.strip(),
            unit=", ".join(tag for tag in tags if tag not in (*_ZONES, "money", "personal", "text")),
            zone=next((tag for tag in tags if tag in _ZONES), ""),
            money=any(tag in (*_MONEY_UNITS, "money") for tag in tags),
            personal="personal" in tags,
            free_text="text" in tags,
        )


class Fields(Section):
    """A *place* is a part of a request: `path.orderId`, `query.limit`, `body.data.price`."""

    request: dict[str, str] = {}
    answer: dict[str, str] = {}
    require: list[str] = []
    """Places that the documents leave optional although the call fails or does nothing without them."""
    correct: dict[str, Json] = {}
    """Schema keywords to set at a place."""


class Columns(Section):
    """The overlay's `columns` section: dotted paths within a row."""

    main: list[str] = []
    extra: list[str] = []

    @property
    def places(self) -> dict[str, int]:
        return dict.fromkeys(self.main, 0) | {path: place for place, path in enumerate(self.extra, 1)}


def columns_of(method: Method) -> Columns:
    return Columns.model_validate(method.overlay.get("columns", {}))


@cache
def fields_of(method: Method) -> Fields:
    return Fields.model_validate(method.overlay.get("fields", {}))


@cache
def field_notes(method: Method, rows_path: str = "") -> Mapping[str, FieldNote]:
    """Notes on the answer, keyed by the dotted path within a row that lies at `rows_path`."""
    own = fields_of(method).answer
    prefix = f"{rows_path}." if rows_path else ""
    paths = [path for path, _ in walk(table_schema(method)) if path.startswith(prefix)]
    # Real answers hold fields that the documents lack, and a CSV report has no schema at all.
    shared = {name: note for name, note in _shared(method).items() if "personal" in note.rpartition("|")[0]}
    undeclared = {name: FieldNote.parse(note) for name, note in (shared if paths else own).items() if "." not in name}
    declared = _notes(method, own, paths)
    notes = undeclared | {path.removeprefix(prefix): note for path, note in declared.items()}
    notes = {path: replace(note, open_amount=note.money and _is_open(method, path)) for path, note in notes.items()}
    places = columns_of(method).places
    return notes | {path: replace(notes.get(path, FieldNote()), place=place) for path, place in places.items()}


@cache
def table_schema(method: Method) -> Json:
    """The answer with the fields that the documents have lost, marked `lost`, since queries still name them."""
    shipped = shipped_catalog(method.service).methods.get(method.key, method)
    if shipped is not method:
        return _with_lost(method.answer_schema, table_schema(shipped))
    former = service_file(method.service, "retired.yaml").get("lost_fields", {}).get(method.key)
    if not former:
        return method.answer_schema
    schema = deepcopy(method.answer_schema)
    for path, kind in former.items():
        parent, _, name = path.rpartition(".")
        holder = next(each for each in _alternatives(schema_at(schema, parent)) if "properties" in each)
        holder["properties"].setdefault(name, {"type": kind, "lost": True})
    return schema


def _with_lost(new: Json, old: Json) -> Json:
    """A declared type counts only for a column with no values, where the old one is what queries expect."""
    if "type" in old and any(nesting in new and nesting not in old for nesting in ("items", "properties")):
        return _with_lost({}, old) if "items" in old or "properties" in old else new
    merged = new | {name: old[name] for name in ("type", "format") if name in old}
    if "items" in old:
        merged["items"] = _with_lost(new.get("items", {}), old["items"])
    if "anyOf" in old:
        branches = new.get("anyOf", [new])
        merged["anyOf"] = [_with_lost(branches[0], old["anyOf"][0]), *branches[1:], *old["anyOf"][1:]]
    if "properties" in old:
        fields = {name: each for holder in _alternatives(new) for name, each in holder.get("properties", {}).items()}
        merged["properties"] = fields | {
            name: _with_lost(fields[name], each) if name in fields else each | {"lost": True}
            for name, each in old["properties"].items()
        }
    return merged


@cache
def closed_names(method: Method) -> frozenset[str]:
    """The names of the answer's fields that are the shop's money."""
    notes = field_notes(method).items()
    return frozenset(path.rpartition(".")[2] for path, note in notes if note.money and not note.open_amount)


def request_notes(method: Method) -> dict[str, FieldNote]:
    """Notes on the request, keyed by place."""
    return _notes(method, fields_of(method).request, [path for path, _ in walk(request_schema(method))])


@cache
def request_schema(method: Method) -> Json:
    """The whole request as one object of `path`, `query` (headers too) and `body`, with our corrections."""

    def group(*places: Literal["path", "query", "header"]) -> Json:
        params = {name: param for place in places for name, param in method.params(place).items()}
        return {
            "type": "object",
            "properties": {name: param["schema"] for name, param in params.items()},
            "required": [name for name, param in params.items() if param["required"]],
        }

    schema: Json = {"type": "object", "properties": {"path": group("path"), "query": group("query", "header")}}
    if method.body_schema is not None:
        schema["properties"]["body"] = method.body_schema
    schema = deepcopy(schema)
    fields = fields_of(method)
    for path, node in list(walk(schema)):
        node.update(fields.correct.get(path, {}))
    for path, node in walk(schema):
        for holder in _alternatives(node):
            for name in holder.get("properties", {}):
                if f"{path}.{name}" in fields.require and name not in holder.setdefault("required", []):
                    holder["required"].append(name)
    return schema


def walk(schema: Json, path: str = "") -> Iterator[tuple[str, Json]]:
    """Every named field below `schema`, with its dotted path."""
    for holder in _alternatives(schema):
        for name, each in holder.get("properties", {}).items():
            below = f"{path}.{name}" if path else name
            yield below, each
            yield from walk(each, below)


def schema_at(schema: Json, path: str) -> Json:
    return next((node for each, node in walk(schema) if each == path), {}) if path else schema


def _alternatives(schema: Json) -> Iterator[Json]:
    """The schemas that share one path: a node, its items and its branches."""
    yield schema
    for each in [*schema.get("anyOf", []), *([schema["items"]] if "items" in schema else [])]:
        yield from _alternatives(each)


def _is_open(method: Method, path: str) -> bool:
    name = f"{method.facts['category']}.{path.rpartition('.')[2]}"
    return any(fnmatchcase(name, pattern) for pattern in load_catalog(method.service).about.get("open_amounts", ()))


def _shared(method: Method) -> Mapping[str, str]:
    groups = service_file(method.service, "fields.yaml")
    return {**groups.get("all", {}), **groups.get(method.facts["category"], {})}


def _notes(method: Method, own: Mapping[str, str], paths: list[str]) -> dict[str, FieldNote]:
    shared, notes = _shared(method), {}
    for path in paths:
        steps = path.split(".")
        endings = [".".join(steps[start:]) for start in range(len(steps))]
        found = next((source[ending] for source in (own, shared) for ending in endings if ending in source), None)
        if found is not None:
            notes[path] = FieldNote.parse(found)
    return notes
