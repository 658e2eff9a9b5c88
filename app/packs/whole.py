"""Methods that overwrite a whole object: the changed fields are merged into a fresh copy of it.

Whatever the read gave goes back, known to the documents or not, unless the rule lists it as `read_only`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
    """The part of a live record that the write overwrites."""
    if whole.read:
        live = dig(record, whole.read) or {}
        return {name: live[name] for name in properties(level_schemas(method)[-1]) if name in live}
    return {name: value for name, value in record.items() if name not in whole.read_only}


def merged_row(edit: Edit, whole: Whole) -> Json:
    return overlay(_sent_back(edit, whole), edit.levels[-1], whole)


def as_documented(edit: Edit) -> Edit:
    """For validation, which is to refuse the caller's unknown fields but not the service's own."""
    if not (whole := edit.rule.whole):
        return edit
    documented = _documented(_sent_back(edit, whole), level_schemas(edit.method)[-1])
    return replace(edit, facts=edit.facts | {FACT: documented})


def undocumented(edit: Edit) -> list[str]:
    """The filled fields that go back although the write's document lacks them, so the service may not keep them."""
    if not (whole := edit.rule.whole):
        return []
    return sorted(set(_unknown_paths(_sent_back(edit, whole), level_schemas(edit.method)[-1], "")))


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
        elif name in whole.replaced_lists and _is_rows(value):
            result[name] = _replaced(listed(base.get(name)), value, whole, whole.replaced_lists[name])
        elif name in whole.only_added and isinstance(value, list):
            result[name] = [*listed(base.get(name)), *missing_from(value, base.get(name))]
        elif isinstance(value, dict) and isinstance(base.get(name), dict):
            result[name] = overlay(base[name], value, whole)
        else:
            result[name] = value
    return result


def differences(given: Json, live: Json, whole: Whole) -> Iterator[Difference]:
    for path, value in leaves(given):
        if (keys := whole.replaced_lists.get(path.rpartition(".")[2])) and _is_rows(value):
            rows = _writable(listed(dig(live, path)), whole, f"{path}.")
            yield Difference(path, rows, _replaced(rows, value, whole, keys))
            continue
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


def _replaced(rows: list[Json], given: list[Json], whole: Whole, keys: list[str]) -> list[Json]:
    """Only the given elements, each with the fields of its old self that it leaves out."""
    return [row if (at := _place_of(row, rows, keys)) is None else overlay(rows[at], row, whole) for row in given]


def _place_of(row: Json, rows: list[Json], keys: list[str]) -> int | None:
    key = next((key for key in keys if key in row), None)
    return next((at for at, other in enumerate(rows) if key and other.get(key) == row[key]), None)


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _sent_back(edit: Edit, whole: Whole) -> Json:
    row: Json = _writable(edit.facts.get(FACT, {}), whole, "")
    return row


def _writable(value: Any, whole: Whole, prefix: str) -> Any:
    if isinstance(value, list):
        return [_writable(each, whole, prefix) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _writable(inner, whole, f"{prefix}{name}.")
        for name, inner in value.items()
        if inner is not None and prefix + name not in whole.read_only
        if inner != "" or prefix + name not in whole.left_out_if_blank
    }


def _documented(value: Any, schema: Json) -> Any:
    if isinstance(value, list):
        return [_documented(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict) and (known := properties(schema)):
        return {name: _documented(inner, known[name]) for name, inner in value.items() if name in known}
    return value


def _unknown_paths(value: Any, schema: Json, prefix: str) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _unknown_paths(each, schema.get("items", {}), prefix)
    elif isinstance(value, dict) and (known := properties(schema)):
        for name, inner in value.items():
            if name in known:
                yield from _unknown_paths(inner, known[name], f"{prefix}{name}.")
            elif any(leaf for _, leaf in leaves({name: inner})):
                yield prefix + name
