"""A service's `packs.yaml`: the reads, names and labels that its write rules share."""

from functools import cache
from typing import Any, Literal

from app.catalog.catalog import service_file
from app.catalog.method import Json
from app.catalog.overlay import Section
from app.core.language import Text


class Way(Section):
    """One read that can find records. `$key` in it stands for a key's value, and a list of one for all of them."""

    call: str
    query: Json = {}
    body: Any = None
    joined: bool = False
    up_to: int | None = None
    over: int = 0
    missing: list[int] = [404]
    adds: Json = {}


class Changes(Section):
    """A read that gives the latest changed records first."""

    call: str
    body: Any
    at: str


class Lookup(Section):
    keys: list[str]
    ways: list[Way]
    unnest: str | None = None
    gather: str | None = None
    needs: str | None = None
    newest: str | None = None
    currency: str | None = None
    changes: Changes | None = None


class Thing(Section):
    bare: Text
    named: Text | None = None
    lookup: str | None = None
    must_exist: bool = False
    remember: bool = False
    keeps: list[str] = []
    """Values of the record that are remembered with its name."""


class Tariffs(Section):
    """The reads and fields from which the fees on one sale are estimated."""

    thing: str
    subject: str
    sides_cm: list[str]
    commission: str
    percents: list[str]
    delivery: str
    day: str
    first_litre: str
    next_litre: str


class Label(Section):
    ru: str
    en: str
    unit: Literal["roubles", "kopecks", "percent", "pieces"] | None = None
    words: dict[str, Text] = {}
    parts: dict[str, str] = {}
    """For a field that holds objects: the labels of those of their fields whose names mean something else elsewhere."""
    thing: str | None = None
    """The kind of object whose ids the field holds."""

    @property
    def text(self) -> Text:
        return Text(self.ru, self.en)


class Glossary(Section):
    lookups: dict[str, Lookup] = {}
    things: dict[str, Thing] = {}
    labels: dict[str, Label] = {}
    tariffs: Tariffs | None = None

    def label(self, name: str) -> Label:
        return self.labels.get(name) or Label(ru=name, en=name)


@cache
def glossary(service: str) -> Glossary:
    return Glossary.model_validate(service_file(service, "packs.yaml"))
