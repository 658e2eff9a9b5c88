"""The edits that take one back."""

from collections.abc import Iterator
from typing import Any

from app.catalog.catalog import load_catalog
from app.catalog.method import Json
from app.packs.edit import Edit
from app.packs.lines import Effect, Line
from app.packs.local import LOCAL
from app.packs.rules import Inverse
from app.packs.splitting import blank_edit, fill, places_of
from app.packs.values import dig, is_empty, listed, missing_from, put


class _NoValue(Exception):
    """This way back needs a value that there never was."""


def inverse_of(effect: Effect) -> list[Edit]:
    """The first of the rule's ways back that can be filled in; nothing if there is none."""
    if (edit := effect.edit).service == LOCAL:
        back = edit.facts.get("undo")
        return [Edit(LOCAL, edit.key, [{}, back], target=edit.target)] if back else []
    for way in effect.rule.undo:
        if not isinstance(way, str) and not way.applies(effect.sent, effect.facts):
            continue
        try:
            edits = [_same(effect)] if isinstance(way, str) else list(_other(effect, way, way.call, {}))
        except _NoValue:
            continue
        return [*edits, *_restored_parts(effect)]
    return []


def lasting_lines(effect: Effect) -> list[Line]:
    """What stays even when the rest of its edit is undone."""
    whole = effect.rule.whole
    return [line for line in effect.lines if whole and line.path in whole.lasting]


def _same(effect: Effect) -> Edit:
    edit, whole = effect.edit, effect.rule.whole
    if not whole:
        return fill(blank_edit(edit.method), effect.sent | {line.path: _old_value(line) for line in effect.lines})
    given = edit.levels[-1]
    row = {name: value for name, value in given.items() if name in effect.rule.about.values()}
    lines = [line for line in effect.lines if line not in lasting_lines(effect)]
    for line in lines:
        if line.element is not None:
            row.setdefault(line.path, []).append(given[line.path][line.element] | {"value": line.before})
        elif line.before is not None or isinstance(line.after, str | bool):
            row = put(row, line.path, type(line.after)() if line.before is None else line.before)
        else:
            raise _NoValue
    if not lines:
        raise _NoValue
    return Edit(edit.service, edit.key, [*edit.levels[:-1], row], edit.ids, edit.query)


def _old_value(line: Line) -> Any:
    if not line.restorable:
        raise _NoValue
    return listed(line.before) if isinstance(line.after, list) else line.before


def _other(effect: Effect, way: Inverse, key: str | None, each: Json) -> Iterator[Edit]:
    edit = effect.edit
    method = load_catalog(edit.service).methods[key or edit.key]
    places = places_of(method)
    columns = {path: dig(effect.sent, path) for path in effect.rule.about.values() if path in places}
    columns |= {name: value for name, value in each.items() if name in places}
    columns |= {name: _value(source, effect, each) for name, source in way.fields.items()}
    blank = blank_edit(method)
    item = blank.rule.item
    for one in listed(columns[item]) if item else [None]:
        yield fill(blank, columns | {item: one} if item else columns)


def _restored_parts(effect: Effect) -> Iterator[Edit]:
    if then := effect.rule.undo_then:
        gone = listed(_value(f"$gone.{then.gone}", effect, {}))
        for each in listed(effect.facts.get(then.among)):
            for way in then.variants:
                if each.get(then.by) in gone and way.applies(effect.sent, effect.facts):
                    yield from _other(effect, way, then.call, each)


def _value(source: Any, effect: Effect, each: Json) -> Any:
    if isinstance(source, dict):
        return [{source["as"]: one} for one in _value(source["each"], effect, each)]
    if not isinstance(source, str) or not source.startswith("$"):
        return source
    kind, _, path = source[1:].partition(".")
    line = next((line for line in effect.lines if line.field == path), None)
    if kind in ("gone", "new"):
        moved = line and (
            missing_from(line.before, line.after) if kind == "gone" else missing_from(line.after, line.before)
        )
        return None if is_empty(moved) else moved
    found = {
        "before": line and line.before,
        "made": effect.edit.made,
        "live": effect.facts.get(path),
        "each": dig(each, path),
    }.get(kind, dig(effect.sent, source[1:]))
    if found is None:
        raise _NoValue
    return found
