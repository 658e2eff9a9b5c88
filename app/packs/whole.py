"""Methods that overwrite a whole object: the changed fields are merged into a fresh copy of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from app.catalog.method import Json, Method
from app.packs.edit import Edit
from app.packs.rules import Whole
from app.packs.splitting import level_schemas
from app.packs.values import dig, is_empty, leaves, listed, missing_from, properties

FACT = "whole"
_VALUE, _NAME = "value", "name"


@dataclass(frozen=True, slots=True)
class Difference:
    path: str
    before: Any
    after: Any
    element: int | None = None
    """Its place in the list that was given, where the path is a list merged element by element."""
    name: str = ""


def keep_whole(method: Method, whole: Whole, record: Json) -> Json:
    """The part of a live record that the write can carry."""
    live = dig(record, whole.read) or {}
    return {name: live[name] for name in properties(level_schemas(method)[-1]) if name in live}


def merged_row(edit: Edit, whole: Whole) -> Json:
    return overlay(_writable(edit.facts.get(FACT, {}), level_schemas(edit.method)[-1]), edit.levels[-1], whole)


def overlay(base: Json, given: Json, whole: Whole, *, keep_removals: bool = False) -> Json:
    """`given` laid over `base`. An element of a list whose `value` is given as empty is removed."""
    result = dict(base)
    for name, value in given.items():
        if name in whole.lists and _is_rows(value):
            rows = list(listed(base.get(name)))
            for row in value:
                if (at := _place_of(row, rows, whole.lists[name])) is None:
                    rows.append(row)
                else:
                    rows[at] = overlay(rows[at], row, whole)
            removed = [] if keep_removals else [row for row in value if _VALUE in row and is_empty(row[_VALUE])]
            result[name] = [row for row in rows if _place_of(row, removed, whole.lists[name]) is None]
        elif name in whole.only_added and isinstance(value, list):
            result[name] = [*listed(base.get(name)), *missing_from(value, base.get(name))]
        elif isinstance(value, dict) and isinstance(base.get(name), dict):
            result[name] = overlay(base[name], value, whole)
        else:
            result[name] = value
    return result


def differences(given: Json, live: Json, whole: Whole) -> Iterator[Difference]:
    for path, value in leaves(given):
        if path not in whole.lists or not _is_rows(value):
            yield Difference(path, dig(live, path), value)
            continue
        rows, keys = listed(live.get(path)), whole.lists[path]
        for index, row in enumerate(value):
            at = _place_of(row, rows, keys)
            old = {} if at is None else rows[at]
            new = overlay(old, row, whole)
            name = str(old.get(_NAME) or next((new[key] for key in reversed(keys) if key in new), ""))
            if _VALUE in row:
                yield Difference(path, old.get(_VALUE), new[_VALUE], index, name)
            else:
                # What the read does not return, such as the first price of a size, counts only in a new element.
                yield Difference(path, old or None, {key: new[key] for key in old} if old else new, index, name)


def _place_of(row: Json, rows: list[Json], keys: list[str]) -> int | None:
    key = next((key for key in keys if key in row), None)
    return next((at for at, other in enumerate(rows) if key and other.get(key) == row[key]), None)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _writable(value: Any, schema: Json) -> Any:
    if isinstance(value, list):
        return [_writable(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict) and (known := properties(schema)):
        return {
            name: _writable(inner, known[name]) for name, inner in value.items() if name in known and inner is not None
        }
    return value
