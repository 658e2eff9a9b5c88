"""A method's `write` section in the overlay, and the service's `packs.yaml` that those sections share."""

from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.catalog.catalog import Json, Method, Section, service_file
from app.core.json_values import dig, listed
from app.core.language import Text
from app.packs.values import is_empty

MONEY_UNITS = ("roubles", "kopecks", "millionths")
LIVE = "live."
"""Marks a path into what was read from the service, as opposed to what is sent."""

Condition = dict[str, list[Any] | str]


class Conditional(Section):
    when: Condition = {}
    """Over sent fields and `live.` ones: the values allowed, or `given`, `filled`, `empty` or another path."""
    unless: Condition = {}

    def applies(self, sent: Json, facts: Json) -> bool:
        return holds(self.when, sent, facts) and not (self.unless and holds(self.unless, sent, facts))


class Refusal(Conditional):
    ru: str
    en: str


class FlagRule(Conditional):
    code: str
    """Without words of its own, one of the flags that the preview has words for."""
    amount: str | None = None
    ru: str = ""
    en: str = ""


class Before(Section):
    lookup: str
    by: list[str] | None = None
    """The fields that hold the lookup's key. By default, those of `about`."""
    absent: Literal["refused", "ok", "expected"] = "refused"


class LabelCase(Conditional):
    label: str


class FieldRule(Section):
    sent: str | None = None
    """The path of the new value, unless it is the constant `to` or the write `clears` it."""
    to: Any = None
    clears: bool = False
    read: str | None = None
    """The path of the old value in the live record; `default` stands in where there is none."""
    default: Any = None
    mode: Literal["set", "add", "remove"] = "set"
    moves: Literal["orders", "spending"] | None = None
    """Why the value may drift between the offer and the yes."""
    check: bool = True
    """False if no read can confirm it."""
    label: str | None = None
    label_cases: list[LabelCase] = []
    """For a field whose meaning depends on its object. The first that applies is used in place of `label`."""
    jump_percent: int | None = None

    def label_for(self, sent: Json, facts: Json) -> str | None:
        return next((case.label for case in self.label_cases if case.applies(sent, facts)), self.label)


class WholeObject(Section):
    read_only: list[str] = []
    """Paths of the live record that are not sent back."""
    lists: dict[str, list[str]] = {}
    """The keys of lists that merge by element."""
    labels: dict[str, str] = {}


class FileLimits(Section):
    field: str
    each_mb: int
    total_mb: int
    types: list[str] = []


class RefusedRows(Conditional):
    rows: str
    by: dict[str, str]
    reason: str = ""


class Inverse(Conditional):
    call: str | None = None
    fields: Json = {}
    """Filled from `$before.`, `$live.`, `$made`, `$gone.` and `$new.`."""


class WriteRule(Section):
    rows: str | None = None
    """Where the rows are, such as `bids[].nm_bids[]`."""
    item: str | None = None
    """The name of a row that is a bare id."""
    batch: list[int] = []
    """The most rows at each level of `rows`."""
    max_bytes: int | None = None
    together: bool = False
    """Rows of one group may not be split between requests."""
    about: dict[str, str] = {}
    """Each thing that a row is about, with the field that holds its id."""
    before: Before | None = None
    fields: dict[str, FieldRule] = {}
    """The preview's lines. With none, everything sent is a line."""
    whole: WholeObject | None = None
    """The row is merged into the live object. With `fields`, a price goes with its unchanged neighbours."""
    labels: dict[str, str] = {}
    merge: str | None = None
    """Writes with one such name and one object become one."""
    partial: bool = False
    """Its fields can be left out singly."""
    never_idle: bool = False
    """A value that is already so is still sent."""
    refusals: list[Refusal] = []
    flags: list[
        Annotated[FlagRule, BeforeValidator(lambda flag: {"code": flag} if isinstance(flag, str) else flag)]
    ] = []
    files: FileLimits | None = None
    refused: RefusedRows | None = None
    """Where the answer lists refused rows."""
    proof: list[str] = []
    """Fields whose change confirms the write."""
    lag_s: int = 5
    """How long a read may lag behind it."""
    gives: str | None = None
    """Where the answer has the id of what it creates; `gives_read`, where the record read back has it."""
    gives_read: str | None = None
    undo: list[Literal["same"] | Inverse] = []
    """The first that applies and can be filled in is used. With none, the write is flagged unless `harmless`."""
    undo_note: Text | None = None
    harmless: bool = False
    hooks_use: list[str] = []
    """The lookups, methods and fields that its hooks need, so that a sync can say what a change in the API touches."""
    cases: list["Case"] = []
    """Other rules, for a method whose body chooses what it does. The first that applies is used."""
    described: bool = Field(True, description="False for a method that the overlay does not describe yet.")

    @cached_property
    def lists(self) -> list[str]:
        """The path to each nested list of rows, from the element that holds it."""
        return [path.strip(".") for path in self.rows.split("[]")[:-1]] if self.rows else []

    @cached_property
    def before_key(self) -> list[str]:
        return self.before.by if self.before and self.before.by is not None else list(self.about.values())

    @cached_property
    def facts(self) -> list[str]:
        """Every path of the live record that this rule looks at."""
        paths = [*self.proof, self.gives_read, *(field.read for field in self.fields.values())]
        paths += [
            word.removeprefix("$").removeprefix(LIVE)
            for word in _words(self.model_dump(exclude={"cases"}))
            if LIVE in word[:6]
        ]
        return sorted({path for path in paths if path} - {"exists"})


class Case(Conditional):
    rule: WriteRule


class LookupRead(Section):
    """One read that can find records. `$key` in it stands for a key's value, and a list of one for all of them."""

    call: str
    query: Json = {}
    body: Any = None
    joined: bool = False
    up_to: int | None = None
    over: int = 0
    missing: list[int] = [404]
    adds: Json = {}


class ChangesRead(Section):
    """A read that gives the latest changed records first."""

    call: str
    body: Any
    at: str


class Lookup(Section):
    keys: list[str]
    ways: list[LookupRead]
    unnest: str | None = None
    gather: str | None = None
    group: str | None = None
    """Like `gather`, for a list that holds the rows of many keys."""
    joins: dict[str, list[str]] = {}
    """Other lookups whose record is put into this one under their name, each with the paths that hold its key."""
    needs: str | None = None
    among: dict[str, str] = {}
    """Paths whose value must be a key of another lookup."""
    newest: str | None = None
    currency: str | None = None
    changes: ChangesRead | None = None


class Thing(Section):
    bare: Text
    named: Text | None = None
    lookup: str | None = None
    quoted: Text | None = None
    """A buyer's words in full, to be read beside the reply to them."""
    listed_by: str | None = None
    """In place of a lookup, where an id alone cannot be asked for: a pattern for the path of the read that lists such
    objects by `id`. The chat's tables of that read give the names."""
    must_exist: bool = False
    remember: bool = False
    keeps: list[str] = []
    """Values of the record that are remembered with its name."""


class AttributePaths(Section):
    id: str
    value: str
    value_id: str = ""
    unit_id: str = ""


class Label(Section):
    ru: str
    en: str
    unit: Literal["roubles", "kopecks", "millionths", "percent", "basis_points", "pieces"] | None = None
    per: Text | None = None
    """What the amount buys, such as a click."""
    words: dict[str, Text] = {}
    parts: dict[str, str] = {}
    """For a field that holds objects: the labels of those of their fields whose names mean something else elsewhere."""
    thing: str | None = None
    """The kind of object whose ids the field holds."""
    category: bool = False
    """It holds the id of a card's category."""
    attribute: AttributePaths | None = None
    """For a field that lists a card's attributes: where each of them has its id and its value."""

    @property
    def text(self) -> Text:
        return Text(f"{self.ru} {self.per.ru}", f"{self.en} {self.per.en}") if self.per else Text(self.ru, self.en)


class Glossary(Section):
    lookups: dict[str, Lookup] = {}
    things: dict[str, Thing] = {}
    labels: dict[str, Label] = {}

    def label(self, name: str) -> Label:
        return self.labels.get(name) or Label(ru=name, en=name)


@cache
def rule_for(method: Method) -> WriteRule:
    return WriteRule.model_validate(method.overlay.get("write", {"described": False}))


def value_at(path: str, sent: Json, facts: Json) -> Any:
    return facts.get(path.removeprefix(LIVE)) if path.startswith(LIVE) else dig(sent, path)


def holds(condition: Condition, sent: Json, facts: Json) -> bool:
    return all(_matches(value_at(path, sent, facts), wanted, sent, facts) for path, wanted in condition.items())


@cache
def glossary(service: str) -> Glossary:
    return Glossary.model_validate(service_file(service, "packs.yaml"))


def _matches(value: Any, wanted: list[Any] | str, sent: Json, facts: Json) -> bool:
    match wanted:
        case "given":
            return value is not None
        case "filled":
            return not is_empty(value)
        case "empty":
            return value is not None and is_empty(value)
        case str():
            return value in listed(value_at(wanted, sent, facts))
        case _:
            return any(each in wanted for each in listed(value))


def _words(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [*value, *_words(list(value.values()))]
    if isinstance(value, list):
        return [word for each in value for word in _words(each)]
    return [value] if isinstance(value, str) else []
