"""An edit is one row of a write. A pack is a list of them, from which both its requests and its preview are made."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from app.catalog.catalog import load_catalog
from app.catalog.method import Json, Method
from app.packs.local import LOCAL, NO_FACTS, local_method
from app.packs.rules import Rule, rule_for
from app.packs.values import dig

Outcome = Literal["pending", "not_started", "accepted", "done", "failed", "unknown"]
Key = tuple[str, ...]


@dataclass(slots=True)
class Edit:
    service: str
    key: str
    """The method's key."""
    levels: list[Any]
    """The body without its rows, then each row that encloses this one, then this row."""
    ids: Json = field(default_factory=dict)
    query: Json = field(default_factory=dict)
    id: int = 0
    """Unlike a line number, it never changes within the pack."""
    call: int = 0
    """Shared by the edits that were asked for together."""
    group: int = 0
    """Which of that call's outer rows enclosed it."""
    target: str = ""
    facts: Json = field(default_factory=dict)
    """What was read about the object, by path."""
    names: dict[str, str] = field(default_factory=dict)
    """What the ids and files among its values are called."""
    commission_percent: float | None = None
    logistics_rub: float | None = None
    """Both are estimates for one sale of the product whose price it sets."""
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

    outcome: Outcome = "pending"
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
    def rule(self) -> Rule:
        return _rule(self.service, self.key)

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
        return (rule.before.lookup, as_key(self.values(rule.before_key))) if rule.before else None

    @property
    def subject(self) -> Key:
        """Which object it is about, in the same spelling for every method that sets the same thing."""
        return as_key(self.values(list(self.rule.about.values())))


def as_key(values: tuple[Any, ...]) -> Key:
    # One id is a number in one method and a string in another.
    return tuple(map(str, values))


def _method(service: str, key: str) -> Method:
    if service == LOCAL:
        return local_method(key)
    # An old pack must still be shown after a sync has removed its method.
    return load_catalog(service).methods.get(key) or Method(service, key, NO_FACTS, {})


@cache
def _rule(service: str, key: str) -> Rule:
    """Rules ship with the product, so unlike the catalog they need no look at the disk for a newer sync."""
    return rule_for(_method(service, key))


_EDITS = TypeAdapter(list[Edit])


def dump_edits(edits: list[Edit]) -> str:
    return _EDITS.dump_json(edits, exclude_defaults=True).decode()


def load_edits(stored: str) -> list[Edit]:
    return _EDITS.validate_json(stored)
