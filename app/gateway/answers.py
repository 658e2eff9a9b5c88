"""Finding the rows in an answer. Real answers differ from the documents, so no shape is rejected."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import repeat
from typing import Any, TypedDict

import msgspec
from pydantic_core import to_json

from app.catalog.fields import table_schema
from app.catalog.method import Call, Json, Method
from app.core.json_text import parse_json
from app.gateway.errors import BrokenRead
from app.gateway.link import Link
from app.gateway.places import dig, get
from app.gateway.plan import plan_of
from app.gateway.refusals import quote
from app.gateway.transport import Reply


@dataclass(frozen=True)
class Rows:
    """With `raw`, the rows are those JSON texts, and `values` hold only the fields that paging needs."""

    values: list[Json]
    raw: list[msgspec.Raw] | None = None

    def __len__(self) -> int:
        return len(self.values)

    def only(self, positions: list[int] | range) -> "Rows":
        if len(positions) == len(self):
            return self
        return Rows([self.values[at] for at in positions], self.raw and [self.raw[at] for at in positions])

    def parsed(self) -> Iterator[Json]:
        return map(parse_json, map(bytes, self.raw)) if self.raw else iter(self.values)

    def identities(self, key: list[str]) -> list[Hashable]:
        """Each row's key, or a hash of all of it where the key is missing."""
        if len(key) == 1 and "." not in key[0]:
            # The usual case, with no Python run for each row.
            ids: list[Any] = list(map(dict.get, self.values, repeat(key[0])))
            if all(ids) and set(map(type, ids)) <= {str, int}:
                return ids
        found: list[Hashable] = []
        for at, row in enumerate(self.values):
            parts = [dig(row, path) for path in key]
            if parts and all(part and isinstance(part, str | int) for part in parts):
                found.append(parts[0] if len(parts) == 1 else tuple(parts))
            else:
                found.append((hash(bytes(self.raw[at]) if self.raw else to_json(row)),))
        return found


def is_keyless(identity: Hashable) -> bool:
    return isinstance(identity, tuple) and len(identity) == 1


@dataclass(frozen=True)
class Page:
    rows: Rows
    body: Any = None
    beside: Json = field(default_factory=dict)
    """Totals and whatever else came with the rows."""
    understood: bool = True
    """False when the rows could not be found, and the whole answer stands as one."""

    @property
    def blank(self) -> bool:
        """Nothing at all, such as `null` or `{"data": null}`, as against a list with no rows in it."""
        values = self.body.values() if isinstance(self.body, dict) else [self.body]
        return not self.rows and all(each is None or each is False or each in ("", {}) for each in values)


def page_of(link: Link, method: Method, reply: Reply) -> Page:
    plan = plan_of(method)
    if reply.status == 204:
        return Page(Rows([]), [])
    if plan.file and not plan.file.content:
        return Page(Rows([{"file": bytes(reply.content), "mediaType": reply.headers.get("Content-Type")}]))
    if not plan.file and (bulk := _bulk(method, reply)):
        return Page(bulk)
    body = reply.body
    if not isinstance(body, dict):
        return Page(_rows(body), body)
    path = _rows_path(link, method, body)
    found = _rows(body if path is None else dig(body, path))
    if not found and (said := quote(link, [body.get(name) for name in link.rules.error_fields])):
        raise BrokenRead(f"{link.rules.title} не отдал данные ({said}).", f"{link.rules.title} gave no data ({said}).")
    return Page(found, body, _beside(link, body, path) if path else {}, understood=path is not None)


def row_schema(call: Call, method: Method) -> Json:
    """The documented shape of one row, which gives an empty table its columns."""
    schema = table_schema(method)
    for name in filter(None, plan_of(method).rows.split(".")):
        schema = schema.get("anyOf", [schema])[0].get("properties", {}).get(name, {})
    row: Json = schema.get("items", schema)
    if isinstance(chosen := get(call, plan_of(method).columns), list) and chosen:
        return {"properties": {name: each for name, each in row.get("properties", {}).items() if name in chosen}}
    return row


def _rows(value: Any) -> Rows:
    listed = value if isinstance(value, list) else [] if value in (None, {}) else [value]
    return Rows([each if isinstance(each, dict) else {"value": each} for each in listed])


def _rows_path(link: Link, method: Method, body: Json) -> str | None:
    declared, envelope = plan_of(method).rows, link.rules.envelope
    if not declared and envelope and isinstance(body.get(envelope), list):
        return envelope
    if not declared and method.answer_schema.get("type") != "array":
        return ""
    holder: Any = body
    schema = method.answer_schema
    for name in declared.split("."):
        if not isinstance(holder, dict):
            break
        if name not in holder:
            known = {*schema.get("properties", {}), *link.rules.plumbing, *link.rules.error_fields}
            # The service leaves out an empty list at times; beside nothing unknown, that means "no rows".
            if holder.keys() <= known:
                return declared or "-"
            break
        holder, schema = holder[name], schema.get("properties", {}).get(name, {})
    else:
        return declared
    if holder is None:
        return declared
    lists = [path for path in _lists(body, depth=3) if path not in link.rules.error_fields]
    return lists[0] if len(lists) == 1 else None


def _lists(holder: Json, depth: int) -> Iterator[str]:
    for name, value in holder.items():
        if isinstance(value, list):
            yield name
        elif isinstance(value, dict) and depth:
            yield from (f"{name}.{inner}" for inner in _lists(value, depth - 1))


def _beside(link: Link, holder: Any, path: str) -> Json:
    if not path or not isinstance(holder, dict):
        return {}
    step, _, rest = path.partition(".")
    skipped = {step, *link.rules.plumbing}
    kept = {name: value for name, value in holder.items() if name not in skipped and value not in (None, "", [], {})}
    return kept | _beside(link, holder.get(step), rest)


def _bulk(method: Method, reply: Reply) -> Rows | None:
    plan = plan_of(method)
    if plan.rows or not reply.items:
        return None
    needed = (*plan.key, *(plan.paging.cursor.values() if plan.paging else ()))
    try:
        heads = _head_decoder(frozenset(path.partition(".")[0] for path in needed)).decode(reply.content)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return Rows(heads, reply.items)


@cache
def _head_decoder(names: frozenset[str]) -> msgspec.json.Decoder[list[Json]]:
    head = TypedDict("head", dict.fromkeys(names, Any), total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(list[head])
