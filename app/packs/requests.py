"""From edits to the requests that carry them: batches within each method's limits, bodies and attached files."""

from collections import Counter
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from app.catalog.method import Call
from app.core.errors import InvalidInput, TooLarge
from app.core.json_paths import listed
from app.gateway.writes import Upload
from app.packs.edits import Edit
from app.packs.values import put, without
from app.packs.whole_objects import merged_row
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
    return edit.hooks.as_sent(merged_row(edit) if rule.whole else edit.levels[-1])
