"""An edit is one row of a write, split from a call or filled in from named columns.

A pack is a list of edits, from which both its requests and its preview are made.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from app.catalog.calls import validate
from app.catalog.catalog import Call, Json, Method, load_catalog
from app.core.errors import InvalidInput
from app.core.json_values import dig
from app.core.language import Text
from app.marketplaces.adapter import Adapter, Category, Key, WriteHooks
from app.marketplaces.registry import adapter_for
from app.packs.local_changes import LOCAL, NO_FACTS, local_method
from app.packs.rules import WriteRule, rule_for
from app.packs.values import properties, put, schema_below, without
from app.store.policies import Rules

EditOutcome = Literal["pending", "not_started", "accepted", "done", "failed", "unknown"]


@dataclass(frozen=True)
class Why:
    """Why the day's plan proposed an edit. Such edits do not depend on one another."""

    key: str
    """The same whenever the plan proposes the same kind of change to the same thing."""
    purpose: Text
    reason: Text
    roubles: float = 0
    """The profit that it is expected to add in a month."""


@dataclass(frozen=True)
class PolicyFacts:
    """What the owner's policies say of an edit's object."""

    rules: Rules
    own_price: float | None = None
    """The price that the owner chose, if the plan has moved it since."""
    ad_limits_passed: list[str] = field(default_factory=list)
    no_reply: bool = False


@dataclass(slots=True)
class Edit:
    service: str
    key: str
    """The method's key."""
    levels: list[Any]
    """The body without its rows, then each row that encloses this one, then this row."""
    ids: Json = field(default_factory=dict)
    query: Json = field(default_factory=dict)
    connection: str = ""
    """The id of the connection that it goes to; empty for a change to our own store."""
    id: int = 0
    """Unlike a line number, it never changes within the pack."""
    call: int = 0
    """Shared by the edits that were asked for together."""
    group: int = 0
    """Which of that call's outer rows enclosed it."""
    target: str = ""
    quote: str = ""
    """The whole of the review or question that it answers."""
    facts: Json = field(default_factory=dict)
    """What was read about the object, by path."""
    names: dict[str, str] = field(default_factory=dict)
    """What the ids and files among its values are called."""
    category: Category | None = None
    """Of the card that it makes or changes."""
    commission_percent: float | None = None
    logistics_rub: float | None = None
    """Both are estimates for one sale of the product whose price it sets."""
    profit_line: tuple[float, float] | None = None
    """From the books, in their place: a unit earns its price times the first, less the second."""
    batch_cost: float | None = None
    """The unit's cost in the books, for a shop that keeps batches."""
    policy: PolicyFacts | None = None
    why: Why | None = None
    private: bool = False
    """It holds a buyer's details, which no model may see."""
    repeats: Literal["unknown", "accepted"] | None = None
    """How an earlier request for the same thing ended, if that was never confirmed."""
    drifted: bool = False
    asked_again: bool = False
    """The owner was shown it a second time, because something in the pack had drifted."""
    overwrites: bool = False
    """An undo of a value that someone has changed since."""
    undoes: str = ""
    """For a stock, the first pack of the series that it undoes: units may be put back only once."""
    reverts: tuple[str, int] | None = None
    """In an undo: the ids of the pack and of the edit that it takes back."""

    outcome: EditOutcome = "pending"
    reason: list[str] = field(default_factory=list)
    """In Russian and in English."""
    refused: Literal["row", "request"] | None = None
    """What the service objected to, if it failed for more than a passing reason."""
    ticket: Any = None
    """The service's queued task, until it ends."""
    made: Any = None
    """The id of what it created."""

    @property
    def method(self) -> Method:
        return _method(self.service, self.key)

    @property
    def rule(self) -> WriteRule:
        rule = _rule(self.service, self.key)
        return next((case.rule for case in rule.cases if case.applies(self.sent, {})), rule) if rule.cases else rule

    @property
    def hooks(self) -> WriteHooks:
        return _hooks(self.service, self.key)

    @property
    def sets_stock(self) -> bool:
        """Whether it sets a count that orders lower by themselves."""
        return any(field.moves == "orders" for field in self.rule.fields.values())

    @property
    def is_left_to_do(self) -> bool:
        """Certainly not applied, and not refused for a fault of its own."""
        return self.outcome in ("pending", "failed") and self.refused != "row"

    @property
    def sent(self) -> Json:
        """Everything its request carries for it, as one object."""
        sent = self.ids | self.query
        for level in self.levels:
            if isinstance(level, dict):
                sent |= level
        return sent

    def values(self, paths: list[str]) -> tuple[Any, ...]:
        """What it sends at each path; `=word` stands for that word."""
        sent = self.sent
        return tuple([path[1:] if path[0] == "=" else dig(sent, path) for path in paths])

    @property
    def record(self) -> tuple[str, Key] | None:
        """Which live record holds its "before"."""
        rule = self.rule
        return (rule.before.lookup, (self.connection, *as_key(self.values(rule.before_key)))) if rule.before else None

    @property
    def subject(self) -> Key:
        """Which object it is about, in the same spelling for every method that sets the same thing."""
        return as_key(self.values(list(self.rule.about.values())))


class _Misshapen(Exception):
    pass


_EDITS = TypeAdapter(list[Edit])


def split_call(call: Call) -> list[Edit]:
    rule = rule_for(call.method)
    try:
        return [
            Edit(call.method.service, call.method.key, levels, call.ids, call.query, group=group)
            for group, levels in _rows({} if call.body is None else call.body, rule, 0)
        ]
    except _Misshapen:
        validate(call)
        raise InvalidInput(
            f"В запросе {call} нет строк: они должны быть в {rule.rows}.",
            f"{call} has no rows: the body must hold at least one at {rule.rows}.",
        ) from None


def template_of(call: Call) -> Edit:
    """What a call gives every row of a query: its ids, its query, and its body with at most one sample row."""
    rule, levels, value = rule_for(call.method), [], call.body
    for path in rule.lists:
        rows = dig(value, path) if isinstance(value, dict) or not path else value
        levels.append(without(value, path) if isinstance(value, dict) and path else {})
        if isinstance(rows, list) and len(rows) > 1:
            raise InvalidInput(
                "Строки заданы и в теле запроса, и в rows_sql. Оставьте что-то одно.",
                "Rows are given both in the body and by rows_sql. With rows_sql the body holds only what rows share.",
            )
        value = rows[0] if isinstance(rows, list) and rows else None
    levels.append(value if isinstance(value, dict) else {})
    return Edit(call.method.service, call.method.key, levels, call.ids, call.query)


def blank_edit(method: Method) -> Edit:
    return template_of(Call(method))


def fill(template: Edit, columns: Json) -> Edit:
    """The template with each column put where the method has a field of that name. A null leaves its field out."""
    return _fill(template, columns, places_of(template.method))


def fill_each(template: Edit, rows: Iterable[Json]) -> list[Edit]:
    places = places_of(template.method)
    return [_fill(template, columns, places) for columns in rows]


@cache
def places_of(method: Method) -> dict[str, tuple[str, str, str | None]]:
    """Each name a column may have, with where it goes (path, query or a level of the body), its path and its type."""
    rule = rule_for(method)
    places = {
        param["name"]: ("path" if param["in"] == "path" else "query", param["name"], param["schema"].get("type"))
        for param in method.facts["params"]
    }
    for level, schema in enumerate(level_schemas(method)):
        inner_list = rule.lists[level] if level < len(rule.lists) else None
        fields = [(path, kind) for path, kind in _fields(schema) if path != inner_list]
        places |= {path.rpartition(".")[2]: (str(level), path, kind) for path, kind in fields}
        places |= {path: (str(level), path, kind) for path, kind in fields}
    if rule.item:
        places[rule.item] = places[rule.lists[-1] or rule.item] = (str(len(rule.lists)), rule.item, None)
    return places


def level_schemas(method: Method) -> list[Json]:
    schemas = [method.body_schema or {}]
    for path in rule_for(method).lists:
        schemas.append(schema_below(schemas[-1], path).get("items", {}))
    return schemas


def by_connection(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    groups: dict[str, list[Edit]] = {}
    for edit in edits:
        groups.setdefault(edit.connection, []).append(edit)
    return groups


def as_key(values: tuple[Any, ...]) -> Key:
    # One id is a number in one method and a string in another.
    return tuple(map(str, values))


def dump_edits(edits: list[Edit]) -> str:
    return _EDITS.dump_json(edits, exclude_defaults=True).decode()


def load_edits(stored: str) -> list[Edit]:
    return _EDITS.validate_json(stored)


def _method(service: str, key: str) -> Method:
    if service == LOCAL:
        return local_method(key)
    # An old pack must still be shown after a sync has removed its method.
    return load_catalog(service).methods.get(key) or Method(service, key, NO_FACTS, {})


@cache
def _rule(service: str, key: str) -> WriteRule:
    """Rules ship with the product, so unlike the catalog they need no look at the disk for a newer sync."""
    return rule_for(_method(service, key))


@cache
def _hooks(service: str, key: str) -> WriteHooks:
    adapter = Adapter() if service == LOCAL else adapter_for(service)
    return adapter.write_hooks.get(key, adapter.default_hooks)


def _fill(template: Edit, columns: Json, places: dict[str, tuple[str, str, str | None]]) -> Edit:
    edit = Edit(template.service, template.key, list(template.levels), template.ids, template.query)
    for name, value in columns.items():
        if name not in places:
            names = ", ".join(places)
            raise InvalidInput(
                f"У {template.key} нет поля «{name}». Есть: {names}.",
                f"{template.key} has no field {name}. Name each column as one of: {names}.",
            )
        if value is None:
            continue
        where, path, kind = places[name]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if kind == "string" and type(value) is int:
            value = str(value)
        if where == "path":
            edit.ids = edit.ids | {path: value}
        elif where == "query":
            edit.query = edit.query | {path: value}
        else:
            edit.levels[int(where)] = put(edit.levels[int(where)], path, value)
    return edit


def _fields(schema: Json, prefix: str = "") -> Iterator[tuple[str, str | None]]:
    for name, inner in properties(schema).items():
        yield prefix + name, inner.get("type")
        yield from _fields(inner, f"{prefix}{name}.")


def _rows(value: Any, rule: WriteRule, depth: int) -> Iterator[tuple[int, list[Any]]]:
    if depth == len(rule.lists):
        if rule.item:
            yield 0, [{rule.item: value}]
        elif isinstance(value, dict):
            yield 0, [{name: inner for name, inner in value.items() if inner is not None}]
        elif rule.described:
            raise _Misshapen
        else:
            yield 0, [value]
        return
    path = rule.lists[depth]
    rows = dig(value, path)
    if not rows or not isinstance(rows, list) or isinstance(value, dict) != bool(path):
        raise _Misshapen
    outer = without(value, path) if path else {}
    for index, row in enumerate(rows):
        for _, levels in _rows(row, rule, depth + 1):
            yield (index if len(rule.lists) > 1 else 0), [outer, *levels]
