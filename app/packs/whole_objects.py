"""Writes that overwrite a whole object: the changed fields are merged into a fresh copy of it.

Whatever the read gave goes back, known to the documents or not, unless the rule lists it as `read_only`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from app.catalog.method import Json
from app.core.json_paths import dig, listed
from app.marketplaces.write_hooks import WHOLE
from app.packs.edits import Edit, level_schemas
from app.packs.rules import WholeObject
from app.packs.values import is_empty, leaves, properties

_VALUE, _NAME = "value", "name"


@dataclass(frozen=True, slots=True)
class Difference:
    path: str
    before: Any
    after: Any
    element: int | None = None
    """Its place in the list that was given, where the path is a list merged element by element."""
    name: str = ""


def overwritten_part(edit: Edit, record: Json) -> Json:
    """What is kept of the live record to merge the edit into."""
    return {name: value for name, value in edit.hooks.overwritten(record).items() if name not in _whole(edit).read_only}


def merged_row(edit: Edit) -> Json:
    return merge_objects(edit, _sent_back(edit), edit.levels[-1])


def merge_objects(edit: Edit, base: Json, given: Json, *, keep_removals: bool = False) -> Json:
    """`given` laid over `base`, by the edit's rule. An element of a list whose `value` is given as empty is removed."""
    result = dict(base)
    for name, value in given.items():
        if (keys := _whole(edit).lists.get(name)) and _is_rows(value):
            rows = list(listed(base.get(name)))
            for row in value:
                if (at := _index_of(row, rows, keys)) is None:
                    rows.append(row)
                else:
                    rows[at] = merge_objects(edit, rows[at], row)
            removed = [] if keep_removals else [row for row in value if _VALUE in row and is_empty(row[_VALUE])]
            result[name] = [row for row in rows if _index_of(row, removed, keys) is None]
        elif isinstance(value, dict) and isinstance(base.get(name), dict):
            result[name] = merge_objects(edit, base[name], value)
        else:
            result[name] = edit.hooks.merge_field(name, base.get(name), value)
    return result


def differences(edit: Edit, facts: Json) -> Iterator[Difference]:
    whole, live = _whole(edit), facts.get(WHOLE, {})
    given = {name: value for name, value in edit.levels[-1].items() if name not in edit.rule.about.values()}
    for path, value in leaves(given):
        if not _is_rows(value):
            yield Difference(path, dig(live, path), value)
        elif path in whole.lists:
            yield from _element_differences(edit, path, listed(live.get(path)), value)
        else:
            rows = _writable(listed(dig(live, path)), whole, f"{path}.")
            yield Difference(path, rows, edit.hooks.merge_field(path.rpartition(".")[2], rows, value))


def as_documented(edit: Edit) -> Edit:
    """For validation, which is to refuse the caller's unknown fields but not the service's own."""
    if not edit.rule.whole:
        return edit
    return replace(edit, facts=edit.facts | {WHOLE: _documented(_sent_back(edit), level_schemas(edit.method)[-1])})


def undocumented(edit: Edit) -> list[str]:
    """The filled fields that go back although the write's document lacks them, so the service may not keep them."""
    if not edit.rule.whole:
        return []
    return sorted(set(_unknown_paths(_sent_back(edit), level_schemas(edit.method)[-1], "")))


def _whole(edit: Edit) -> WholeObject:
    assert edit.rule.whole
    return edit.rule.whole


def _element_differences(edit: Edit, path: str, rows: list[Json], given: list[Json]) -> Iterator[Difference]:
    keys = _whole(edit).lists[path]
    for index, row in enumerate(given):
        at = _index_of(row, rows, keys)
        old = {} if at is None else rows[at]
        new = merge_objects(edit, old, row)
        name = str(old.get(_NAME) or next((new[key] for key in reversed(keys) if key in new), ""))
        if _VALUE in row:
            yield Difference(path, old.get(_VALUE), new[_VALUE], index, name)
        else:
            # What the read does not return, such as the first price of a size, counts only in a new element.
            yield Difference(path, old or None, {key: new[key] for key in old} if old else new, index, name)


def _index_of(row: Json, rows: list[Json], keys: list[str]) -> int | None:
    key = next((key for key in keys if key in row), None)
    return next((at for at, other in enumerate(rows) if key and other.get(key) == row[key]), None)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _sent_back(edit: Edit) -> Json:
    row: Json = _writable(edit.facts.get(WHOLE, {}), _whole(edit), "")
    return row


def _writable(value: Any, whole: WholeObject, prefix: str) -> Any:
    if isinstance(value, list):
        return [_writable(each, whole, prefix) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _writable(inner, whole, f"{prefix}{name}.")
        for name, inner in value.items()
        if inner is not None and prefix + name not in whole.read_only
    }


def _documented(value: Any, schema: Json) -> Any:
    if isinstance(value, list):
        return [_documented(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict) and (fields := properties(schema)):
        return {name: _documented(inner, fields[name]) for name, inner in value.items() if name in fields}
    return value


def _unknown_paths(value: Any, schema: Json, prefix: str) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _unknown_paths(each, schema.get("items", {}), prefix)
    elif isinstance(value, dict) and (fields := properties(schema)):
        for name, inner in value.items():
            if name in fields:
                yield from _unknown_paths(inner, fields[name], f"{prefix}{name}.")
            elif any(leaf for _, leaf in leaves({name: inner})):
                yield prefix + name
