"""From edits to the requests that carry them, within each method's batch limits."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from app.catalog.method import Call, Json, Method
from app.core.errors import InvalidInput, TooLarge
from app.gateway.writes import Upload
from app.packs.edits import Edit, level_schemas
from app.packs.rules import Whole
from app.packs.values import dig, is_empty, leaves, listed, missing_from, properties, put, without
from app.store.scope import Scope
from app.tables.files.chat_files import find_file

# Methods that overwrite a whole object: the changed fields are merged into a fresh copy of it. Whatever the read gave
# goes back, known to the documents or not, unless the rule lists it as `read_only`.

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


# From edits to the requests that carry them, within each method's batch limits.


def batches(edits: list[Edit]) -> list[list[Edit]]:
    """The edits of each request. Only neighbours share one, so the order is the one that was asked for."""
    result: list[list[Edit]] = []
    envelope: Any = None
    outer: Counter[Any] = Counter()
    size = 0
    for edit in edits:
        rule = edit.rule
        mine = envelope_of(edit)
        parent = _parent(edit) if len(rule.lists) > 1 else None
        weight = len(to_json(_row(edit))) + 1 if rule.max_bytes else 0
        fits = (
            bool(rule.lists)
            and mine == envelope
            and outer[parent] < rule.batch[-1]
            and (parent in outer or len(outer) < rule.batch[0])
            and (not rule.max_bytes or size + weight < rule.max_bytes)
        )
        if not fits:
            result.append([])
            envelope, outer, size = mine, Counter(), 0
        result[-1].append(edit)
        outer[parent] += 1
        size += weight
    return result


def envelope_of(edit: Edit) -> tuple[Any, ...]:
    """What the edits of one request have in common. Calls of a method that never merges stay apart."""
    return edit.connection, edit.key, edit.ids, edit.query, edit.levels[0], 0 if edit.rule.merge else edit.call


def request_of(edits: list[Edit]) -> Call:
    first = edits[0]
    lists = first.rule.lists
    if not lists:
        body = _row(first)
        return Call(first.method, first.ids, first.query, body if body or first.method.body_schema else None)
    if len(lists) == 1:
        rows = [_row(edit) for edit in edits]
    else:
        families: dict[Any, list[Edit]] = {}
        for edit in edits:
            families.setdefault(_parent(edit), []).append(edit)
        rows = [put(family[0].levels[1], lists[1], [_row(edit) for edit in family]) for family in families.values()]
    return Call(first.method, first.ids, first.query, put(first.levels[0], lists[0], rows) if lists[0] else rows)


def _parent(edit: Edit) -> tuple[bytes, int]:
    return to_json(edit.levels[1]), edit.group if edit.rule.together else 0


def _row(edit: Edit) -> Any:
    rule = edit.rule
    if rule.item:
        return edit.levels[-1].get(rule.item)
    return merged_row(edit, rule.whole) if rule.whole else edit.levels[-1]


# The files of a multipart write. The model names files of the chat; their bytes are read only for sending.

_MEGABYTE = 2**20


def pin_files(scope: Scope, edit: Edit) -> None:
    """Replace each name by the file's id, so that a later file of that name cannot take its place."""
    rule, body = edit.rule.files, edit.levels[-1]
    if not rule or not (named := body.get(rule.field)):
        return
    files = [find_file(scope, str(name)) for name in listed(named)]
    sizes = [file.size / _MEGABYTE for file in files]
    if max(sizes) > rule.each_mb or sum(sizes) > rule.total_mb:
        raise TooLarge(
            f"Файл может весить до {rule.each_mb} МБ, а все вместе — до {rule.total_mb} МБ.",
            f"A file may have up to {rule.each_mb} MB, and all together up to {rule.total_mb} MB.",
        )
    for file in files:
        if rule.types and file.media_type not in rule.types:
            kinds = ", ".join(kind.rpartition("/")[2].upper() for kind in rule.types)
            raise InvalidInput(
                f"Файл «{file.name}» не подойдёт: можно {kinds}.", f"{file.name} will not do: it takes {kinds}."
            )
    edit.names = {file.id: file.name for file in files}
    edit.levels = [body | {rule.field: [file.id for file in files] if isinstance(named, list) else files[0].id}]


def with_uploads(scope: Scope, edit: Edit, call: Call) -> tuple[Call, list[Upload]]:
    if not (rule := edit.rule.files):
        return call, []
    files = [find_file(scope, file_id) for file_id in listed(call.body.get(rule.field))]
    uploads = [Upload(rule.field, file.name, file.read(), file.media_type) for file in files]
    return replace(call, body=without(call.body, rule.field)), uploads
