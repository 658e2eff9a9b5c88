"""One method of a service, and one call to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal
from urllib.parse import quote

from app.core.language import Text

Json = dict[str, Any]
EVERY_ID = "all"
"""Stands for a path id in a read whose overlay has `every`."""


@dataclass(frozen=True, eq=False)
class Method:
    """`facts` come from the official documents and `overlay` from us; each part of the product parses its section."""

    service: str
    key: str
    facts: Json = field(repr=False)
    overlay: Mapping[str, Any] = field(repr=False)

    @property
    def verb(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.key.partition(" ")[2]

    @property
    def effect(self) -> Literal["read", "write"]:
        """A read only if our overlay has a `read` section and the documents agree. Anything unknown is a write."""
        return "read" if "read" in self.overlay and self.facts["read_only"] else "write"

    @cached_property
    def title(self) -> Text:
        return Text(**self.overlay["title"]) if "title" in self.overlay else Text(self.key, self.key)

    def params(self, place: Literal["path", "query", "header"]) -> dict[str, Json]:
        return {param["name"]: param for param in self.facts["params"] if param["in"] == place}

    @property
    def bound_ids(self) -> list[str]:
        """The placeholders that code fills from the connection, unless the call gives them."""
        return [param["name"] for param in self.facts["params"] if param.get("bound")]

    @property
    def body_schema(self) -> Json | None:
        return self.facts["body"]["schema"] if self.facts["body"] else None

    @property
    def answer_schema(self) -> Json:
        return next((answer["schema"] for answer in self.facts["answers"].values() if answer["schema"]), {})


def area_of(method: Method) -> str:
    """A write outdates what was read from its area."""
    return f"{method.service}/{method.facts['category']}"


@dataclass(frozen=True)
class Call:
    """A request matched to its method. Change one with `dataclasses.replace`."""

    method: Method
    ids: Json = field(default_factory=dict)
    """The values of the path's placeholders."""
    query: Json = field(default_factory=dict)
    """Query parameters, and the few that travel as headers."""
    body: Any = None

    @property
    def path(self) -> str:
        given = {name: quote(str(value), safe="") for name, value in self.ids.items()}
        return self.method.path.format_map({name: f"{{{name}}}" for name in self.method.bound_ids} | given)

    def __str__(self) -> str:
        return f"{self.method.verb} {self.path}"
