"""An edit is one row of a write. A pack is a list of them; its requests and its preview are both made from that list."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from app.catalog.catalog import load_catalog
from app.catalog.method import Json, Method
from app.packs.local import LOCAL, local_method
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
    files: dict[str, str] = field(default_factory=dict)
    private: bool = False
    """It holds a buyer's details, which no model may see."""
    repeats: Literal["unknown", "accepted"] | None = None
    """How an earlier request for the same thing ended, if that was never confirmed."""
    drifted: bool = False
    asked_again: bool = False
    """The owner was shown it a second time, because something in the pack had drifted."""
    overwrites: bool = False
    """An undo of a value that someone has changed since."""

    outcome: Outcome = "pending"
    reason: list[str] = field(default_factory=list)
    """In Russian and in English."""
    ticket: Any = None
    """The service's queued task, until it ends."""
    made: Any = None
    """The id of what it created."""

    @property
    def method(self) -> Method:
        return local_method(self.key) if self.service == LOCAL else load_catalog(self.service).methods[self.key]

    @property
    def rule(self) -> Rule:
        return rule_for(self.method)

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
        return tuple(path[1:] if path[0] == "=" else dig(sent, path) for path in paths)

    @property
    def subject(self) -> Key:
        """Which object it is about, in the same spelling for every method that sets the same thing."""
        return as_key(self.values(list(self.rule.about.values())))


def as_key(values: tuple[Any, ...]) -> Key:
    # One id is a number in one method and a string in another.
    return tuple(map(str, values))


_EDITS = TypeAdapter(list[Edit])


def dump_edits(edits: list[Edit]) -> str:
    return _EDITS.dump_json(edits, exclude_defaults=True).decode()


def load_edits(stored: str) -> list[Edit]:
    return _EDITS.validate_json(stored)
