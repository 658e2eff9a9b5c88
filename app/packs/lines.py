"""What each edit does: its lines of «было → станет», worked out from what it sends and what was read.

A write may say `@line3` for the id that line 3 of the pack will create; such references are resolved here too.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_json

from app.catalog.catalog import Json
from app.core.errors import InvalidInput
from app.core.json_values import dig, listed
from app.core.language import Text
from app.marketplaces.adapter import WHOLE, BuyerPrice, FieldChange, Key
from app.packs.edits import Edit
from app.packs.local_changes import LOCAL
from app.packs.requests import differences
from app.packs.rules import FieldRule, Label, WriteRule, glossary
from app.packs.values import inert, is_number, leaves, missing_from, same, schema_below, without

_PLAIN = FieldRule()
_AS_ASKED = re.compile(r"@line(\d{1,6})")
# Lines are renumbered when one is dropped, so a stored reference names the edit.
AS_STORED = re.compile(r"@edit(\d{1,9})")


@dataclass(slots=True, kw_only=True)
class Line(FieldChange):
    label: Label
    rule: FieldRule = _PLAIN
    path: str = ""
    """Where the request carries it."""
    element: int | None = None
    """Its place in the list that was given, where that is merged element by element."""
    element_name: str = ""
    number: int = 0

    @property
    def idle(self) -> bool:
        return self.read is not None and same(self.before, self.after)

    @property
    def restorable(self) -> bool:
        # A list in place of one number: the sizes had prices of their own.
        several = isinstance(self.before, list) and is_number(self.after)
        has_old = self.before is not None and (self.before != "" or self.rule.default == "")
        return self.idle or (has_old and not self.irreversible and not several)


@dataclass(slots=True)
class Effect:
    edit: Edit
    rule: WriteRule
    sent: Json
    lines: list[Line]
    facts: Json
    """The object as the earlier edits of the pack will leave it."""
    record: tuple[str, Key] | None = None
    inherited: Json = field(default_factory=dict)
    """What those earlier edits set."""

    @property
    def facts_after(self) -> Json:
        return self.facts | self.sets

    @property
    def sets(self) -> Json:
        return {line.read: line.after for line in self.lines if line.read and line.rule.check}

    @property
    def buyer_price(self) -> BuyerPrice | None:
        return self.edit.hooks.buyer_price(self.sent, self.facts, self.facts_after)

    @property
    def price_line(self) -> Line:
        """The line that `buyer_price` is shown under: the price itself, or the last of those that make it up."""
        price = self.buyer_price
        exact = (
            each for each in self.lines if price and same(each.before, price.before) and same(each.after, price.after)
        )
        return next(exact, self.lines[-1])

    @property
    def refusal(self) -> Text | None:
        """Why the service would refuse it."""
        declared = (Text(each.ru, each.en) for each in self.rule.refusals if each.applies(self.sent, self.facts))
        return next(declared, None) or self.edit.hooks.refusal(self.sent, self.facts)

    @property
    def details(self) -> list[tuple[str, Any]]:
        """What the request carries besides the object's id and the lines, so that the preview hides nothing."""
        if not self.rule.fields:
            return []
        shown = {*self.rule.about.values(), *self.rule.before_key, *(line.path for line in self.lines)}
        rest = [(path, value) for path, value in leaves(self.sent) if path not in shown]
        return [(path, value) for path, value in rest if not shown.issuperset(_paths_in(path, value))]

    @property
    def reversible(self) -> bool:
        """Whether there is a way back that needs no old value which is missing or cannot be written."""
        if self.rule.undo != ["same"] or self.rule.whole:
            return bool(self.rule.undo)
        return all(line.restorable for line in self.lines)


def effects_of(edits: list[Edit]) -> list[Effect]:
    """Lines are numbered through the pack, and a later "before" is what an earlier edit leaves."""
    effects, number = [], 0
    last: dict[tuple[str, Key], Effect] = {}
    for edit in edits:
        record = edit.record
        earlier = last.get(record) if record else None
        effect = effect_of(edit, edit.facts | earlier.inherited | earlier.sets if earlier else edit.facts)
        if record:
            effect.record, effect.inherited = record, earlier.inherited | earlier.sets if earlier else {}
            last[record] = effect
        for line in effect.lines:
            line.number = number = number + 1
        effects.append(effect)
    return effects


def effect_of(edit: Edit, facts: Json) -> Effect:
    rule, sent = edit.rule, edit.sent
    lines = list(_lines(edit, rule, sent, facts))
    for line in lines:
        edit.hooks.amend_change(line, sent, facts)
    return Effect(edit, rule, sent, lines, facts)


def without_lines(effect: Effect, lines: list[Line]) -> Edit | None:
    """The edit less those lines. Where a request cannot leave a field out, the whole edit goes."""
    if not lines:
        return effect.edit
    if not effect.rule.partial or len(lines) == len(effect.lines):
        return None
    row = effect.edit.levels[-1]
    for path in {line.path for line in lines}:
        gone = {line.element for line in lines if line.path == path}
        kept = [] if None in gone else [each for at, each in enumerate(row[path]) if at not in gone]
        row = row | {path: kept} if kept else without(row, path)
    return replace(effect.edit, levels=[*effect.edit.levels[:-1], row])


def is_reference(value: Any) -> bool:
    return isinstance(value, str) and bool(AS_STORED.fullmatch(value))


def referred_edit(value: Any) -> int | None:
    return int(value.removeprefix("@edit")) if is_reference(value) else None


def needs(edit: Edit) -> set[int]:
    """The edits whose results this one uses."""
    found: set[int] = set()
    _substitute(edit, AS_STORED, found.add)
    return found


def pin_references(edits: list[Edit], earlier: Callable[[], list[Effect]]) -> list[Edit]:
    """Turn each `@lineN` into a reference to the edit on that line."""
    makers: dict[int, int] = {}

    def pin(number: int) -> str:
        if not makers:
            makers.update((line.number, e.edit.id) for e in earlier() if e.rule.gives is not None for line in e.lines)
        if number not in makers:
            raise _no_such_line(number)
        return f"@edit{makers[number]}"

    def refuse(number: int) -> None:
        raise _no_such_line(number)

    return [_substitute(_substitute(edit, AS_STORED, refuse), _AS_ASKED, pin) for edit in edits]


def resolved(edit: Edit, made: dict[int, Any]) -> Edit:
    """The edit with each result that is known put in."""
    return _substitute(edit, AS_STORED, lambda number: made.get(number, f"@edit{number}"))


def samples(edits: list[Edit]) -> dict[int, Any]:
    """A value of the right type for each result to come, so that a request can be validated before it exists."""
    made = {}
    for edit in edits:
        if (path := edit.rule.gives) is not None:
            schema = schema_below(edit.method.answer_schema, path)
            made[edit.id] = {"integer": 1, "array": ["1"]}.get(schema.get("type", ""), "1")
    return made


def _paths_in(path: str, value: Any) -> list[str]:
    """For a list of objects, the fields of its elements; a line may show the only one that they have."""
    if isinstance(value, list) and all(isinstance(each, dict) for each in value):
        return [f"{path}.{name}" for each in value for name in each]
    return [path]


def _lines(edit: Edit, rule: WriteRule, sent: Json, facts: Json) -> Iterator[Line]:
    words = glossary(edit.service)
    if edit.service == LOCAL:
        yield _local(facts)
    elif not rule.described:
        request = {"query": edit.query, "body": edit.levels[0]}
        given = {name: value for name, value in request.items() if value}
        yield Line("request", None, given, label=Label(ru="запрос", en="request"))
    elif rule.fields:
        for name, declared in rule.fields.items():
            if line := _declared(name, declared, words.label(declared.label_for(sent, facts) or name), sent, facts):
                yield line
    elif rule.whole:
        for found in differences(edit, facts):
            name = found.path.rpartition(".")[2]
            label = words.label(rule.whole.labels.get(name, name))
            if element := inert(edit.category.attributes.get(found.name, found.name) if edit.category else found.name):
                label = Label(ru=f"{label.ru} «{element}»", en=f"{label.en} “{element}”")
            line = Line(name, found.before, found.after, f"{WHOLE}.{found.path}", label=label, path=found.path)
            line.element, line.element_name = found.element, found.name
            yield line
    else:
        for path, value in leaves(sent):
            # A creation shows its own key too, since the key may be all that it has.
            if path not in rule.about.values() or (rule.before and rule.before.absent == "expected"):
                name = path.rpartition(".")[2]
                yield Line(name, None, value, label=words.label(rule.labels.get(name, name)), path=path)


def _local(proposal: Json) -> Line:
    name, before, after = proposal["label"] or proposal["field"], proposal["before"], proposal["after"]
    # Equal values can still be a change, such as the same cost under a new date, so only the proposal knows.
    is_compared = proposal.get("undo") and (proposal["idle"] or before != after)
    label = Label(ru=name, en=name, unit=proposal.get("unit"))
    return Line(proposal["field"], before, after, "before" if is_compared else None, label=label)


def _declared(name: str, field: FieldRule, label: Label, sent: Json, facts: Json) -> Line | None:
    path = field.sent or name
    given = dig(sent, path)
    if given is None:
        if field.to is None and not field.clears:
            return None
        given = field.default if field.clears else field.to
    before = facts.get(field.read) if field.read else None
    if label.unit and isinstance(before, list) and len(set(before)) < 2:
        before = before[0] if before else None
    if before is None:
        before = field.default
    after = given
    if field.mode == "remove":
        after = missing_from(before, given)
    elif field.mode == "add":
        after = before + given if is_number(given) else [*listed(before), *missing_from(given, before)]
    return Line(name, before, after, field.read, label=label, rule=field, path=path)


def _no_such_line(number: int) -> InvalidInput:
    return InvalidInput(
        f"Строка {number} пакета ничего не создаёт, и сослаться на неё нельзя.",
        f"Line {number} of the pack creates no id, so @line{number} means nothing. Queue the creating write first.",
    )


def _substitute(edit: Edit, pattern: re.Pattern[str], value_for: Callable[[int], Any]) -> Edit:
    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return value_for(int(found[1])) if (found := pattern.fullmatch(value)) else value
        if isinstance(value, dict):
            return {name: walk(inner) for name, inner in value.items()}
        return [walk(each) for each in value] if isinstance(value, list) else value

    parts = [edit.ids, edit.query, edit.levels]
    if b'"@' not in to_json(parts):
        return edit
    ids, query, levels = walk(parts)
    return replace(edit, ids=ids, query=query, levels=levels)
