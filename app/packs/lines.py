"""What each edit does: its lines of «было → станет», worked out from what it sends and what was read."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from app.catalog.method import Json
from app.packs import whole
from app.packs.edit import Edit, Key
from app.packs.foreign_text import inert
from app.packs.glossary import Label, glossary
from app.packs.local import LOCAL
from app.packs.rules import FieldRule, Rule, holds
from app.packs.values import dig, is_number, leaves, listed, missing_from, same, without

_PLAIN = FieldRule()


@dataclass(slots=True)
class Line:
    """Its values are in the API's own units."""

    field: str
    label: Label
    before: Any
    after: Any
    rule: FieldRule = _PLAIN
    path: str = ""
    """Where the request carries it."""
    read: str | None = None
    """Where the live record has it."""
    element: int | None = None
    number: int = 0

    @property
    def idle(self) -> bool:
        return self.read is not None and same(self.before, self.after)

    @property
    def restorable(self) -> bool:
        # A list in place of one number: the sizes had prices of their own.
        several = isinstance(self.before, list) and is_number(self.after)
        return self.idle or (self.before not in (None, "", *self.rule.unwritable) and not several)


@dataclass(slots=True)
class Effect:
    edit: Edit
    rule: Rule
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
    return Effect(edit, rule, sent, list(_lines(edit, rule, sent, facts)), facts)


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


def _paths_in(path: str, value: Any) -> list[str]:
    """For a list of objects, the fields of its elements; a line may show the only one that they have."""
    if isinstance(value, list) and all(isinstance(each, dict) for each in value):
        return [f"{path}.{name}" for each in value for name in each]
    return [path]


def _lines(edit: Edit, rule: Rule, sent: Json, facts: Json) -> Iterator[Line]:
    words = glossary(edit.service)
    if edit.service == LOCAL:
        yield _local(facts)
    elif not rule.known:
        request = {"query": edit.query, "body": edit.levels[0]}
        yield Line("request", Label(ru="запрос", en="request"), None, {k: v for k, v in request.items() if v})
    elif rule.whole:
        given = {name: value for name, value in edit.levels[-1].items() if name not in rule.about.values()}
        for found in whole.differences(given, facts.get(whole.FACT, {}), rule.whole):
            name = found.path.rpartition(".")[2]
            label = words.label(rule.whole.labels.get(name, name))
            if element := inert(found.name):
                label = Label(ru=f"{label.ru} «{element}»", en=f"{label.en} “{element}”")
            read = f"{whole.FACT}.{found.path}"
            yield Line(name, label, found.before, found.after, path=found.path, read=read, element=found.element)
    elif rule.fields:
        for name, declared in rule.fields.items():
            if line := _declared(name, declared, words.label(declared.label or name), sent, facts):
                yield line
    else:
        for path, value in leaves(sent):
            # A creation shows its own key too, since the key may be all that it has.
            if path not in rule.about.values() or (rule.before and rule.before.absent == "expected"):
                name = path.rpartition(".")[2]
                yield Line(name, words.label(rule.labels.get(name, name)), None, value, path=path)


def _local(proposal: Json) -> Line:
    name, before, after = proposal["label"] or proposal["field"], proposal["before"], proposal["after"]
    # Equal values can still be a change, such as the same cost under a new date, so only the proposal knows.
    is_compared = proposal.get("undo") and (proposal["idle"] or before != after)
    label = Label(ru=name, en=name, unit=proposal.get("unit"))
    return Line(proposal["field"], label, before, after, read="before" if is_compared else None)


def _declared(name: str, field: FieldRule, label: Label, sent: Json, facts: Json) -> Line | None:
    path = field.sent or name
    given = dig(sent, path)
    if given is None:
        if field.to is None and not field.clears:
            return None
        given = field.default if field.clears else field.to
    read = field.read
    for by, reads in field.read_by.items():
        read = reads.get(str(dig(sent, by)))
    before = _before(field, label, facts.get(read) if read else None, sent, facts)
    after = given
    if field.mode == "remove":
        after = missing_from(before, given)
    elif field.mode == "add" and not any(holds(condition, sent, facts) for condition in field.sets_when):
        after = before + given if is_number(given) else [*listed(before), *missing_from(given, before)]
    return Line(name, label, before, after, field, path, read)


def _before(field: FieldRule, label: Label, value: Any, sent: Json, facts: Json) -> Any:
    if field.also:
        value = [*listed(value), *listed(facts.get(field.also) or None)]
    if field.at:
        place = int(dig(sent, field.at))
        value = listed(value)[place - 1] if 0 < place <= len(listed(value)) else None
    if label.unit and isinstance(value, list) and len(set(value)) < 2:
        value = value[0] if value else None
    return field.default if value is None else value
