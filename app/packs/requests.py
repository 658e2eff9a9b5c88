"""From edits to requests: batches within limits, bodies, files, and whole objects with the changes merged in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import to_json

from app.catalog.catalog import Call, Json
from app.core.errors import InvalidInput, TooLarge
from app.core.json_values import dig, listed
from app.gateway.transport import Upload
from app.marketplaces.adapter import WHOLE
from app.packs.edits import Edit, level_schemas
from app.packs.rules import WholeObject
from app.packs.values import is_empty, leaves, properties, put, without
from app.store.scope import Scope
from app.tables.files.chat_files import find_file

_MEGABYTE = 2**20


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


def pin_files(scope: Scope, edit: Edit) -> None:
    """Replace each name of a chat's file by its id, so that a later file of that name cannot take its place."""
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


def _parent(edit: Edit) -> tuple[bytes, int]:
    return to_json(edit.levels[1]), edit.group if edit.rule.together else 0


def _row(edit: Edit) -> Any:
    rule = edit.rule
    if rule.item:
        return edit.levels[-1].get(rule.item)
    return edit.hooks.as_sent(_merged_row(edit) if rule.whole else edit.levels[-1])


# Writes that overwrite a whole object: the changed fields are merged into a fresh copy of it. Whatever the read gave
# goes back, known to the documents or not, unless the rule lists it as `read_only`.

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


def _merged_row(edit: Edit) -> Json:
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
