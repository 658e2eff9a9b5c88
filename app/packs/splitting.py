"""From a call, or from a row of named columns, to edits."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from app.catalog.method import Call, Json, Method
from app.catalog.validation import validate
from app.core.errors import InvalidInput
from app.packs.edit import Edit
from app.packs.rules import Rule, rule_for
from app.packs.values import dig, properties, put, without


class _Misshapen(Exception):
    pass


def split_call(call: Call) -> list[Edit]:
    rule = rule_for(call.method)
    try:
        return [
            Edit(call.method.service, call.method.key, levels, call.ids, call.query, group=group)
            for group, levels in _rows({} if call.body is None else call.body, rule, 0)
        ]
    except _Misshapen:
        validate(call)
        raise InvalidInput(
            f"В запросе {call} нет строк: они должны быть в {rule.rows}.",
            f"{call} has no rows: the body must hold at least one at {rule.rows}.",
        ) from None


def template_of(call: Call) -> Edit:
    """What a call gives every row of a query: its ids, its query, and its body with at most one sample row."""
    rule, levels, value = rule_for(call.method), [], call.body
    for path in rule.lists:
        rows = dig(value, path) if isinstance(value, dict) or not path else value
        levels.append(without(value, path) if isinstance(value, dict) and path else {})
        if isinstance(rows, list) and len(rows) > 1:
            raise InvalidInput(
                "Строки заданы и в теле запроса, и в rows_sql. Оставьте что-то одно.",
                "Rows are given both in the body and by rows_sql. With rows_sql the body holds only what rows share.",
            )
        value = rows[0] if isinstance(rows, list) and rows else None
    levels.append(value if isinstance(value, dict) else {})
    return Edit(call.method.service, call.method.key, levels, call.ids, call.query)


def blank_edit(method: Method) -> Edit:
    return template_of(Call(method))


def fill(template: Edit, columns: Json) -> Edit:
    """The template with each column put where the method has a field of that name. A null leaves its field out."""
    return _fill(template, columns, places_of(template.method))


def fill_each(template: Edit, rows: Iterable[Json]) -> list[Edit]:
    places = places_of(template.method)
    return [_fill(template, columns, places) for columns in rows]


def _fill(template: Edit, columns: Json, places: dict[str, tuple[str, str, str | None]]) -> Edit:
    edit = Edit(template.service, template.key, list(template.levels), template.ids, template.query)
    for name, value in columns.items():
        if name not in places:
            known = ", ".join(places)
            raise InvalidInput(
                f"У {template.key} нет поля «{name}». Есть: {known}.",
                f"{template.key} has no field {name}. Name each column as one of: {known}.",
            )
        if value is None:
            continue
        where, path, kind = places[name]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if kind == "string" and type(value) is int:
            value = str(value)
        if where == "path":
            edit.ids = edit.ids | {path: value}
        elif where == "query":
            edit.query = edit.query | {path: value}
        else:
            edit.levels[int(where)] = put(edit.levels[int(where)], path, value)
    return edit


@cache
def places_of(method: Method) -> dict[str, tuple[str, str, str | None]]:
    """Each name a column may have, with where it goes (path, query or a level of the body), its path and its type."""
    rule = rule_for(method)
    places = {
        param["name"]: ("path" if param["in"] == "path" else "query", param["name"], param["schema"].get("type"))
        for param in method.facts["params"]
    }
    for level, schema in enumerate(level_schemas(method)):
        inner_list = rule.lists[level] if level < len(rule.lists) else None
        fields = [(path, kind) for path, kind in _fields(schema) if path != inner_list]
        places |= {path.rpartition(".")[2]: (str(level), path, kind) for path, kind in fields}
        places |= {path: (str(level), path, kind) for path, kind in fields}
    if rule.item:
        places[rule.item] = places[rule.lists[-1] or rule.item] = (str(len(rule.lists)), rule.item, None)
    return places


def level_schemas(method: Method) -> list[Json]:
    schemas = [method.body_schema or {}]
    for path in rule_for(method).lists:
        schema = schemas[-1]
        for name in filter(None, path.split(".")):
            schema = properties(schema).get(name, {})
        schemas.append(schema.get("items", {}))
    return schemas


def _fields(schema: Json, prefix: str = "") -> Iterator[tuple[str, str | None]]:
    for name, inner in properties(schema).items():
        yield prefix + name, inner.get("type")
        yield from _fields(inner, f"{prefix}{name}.")


def _rows(value: Any, rule: Rule, depth: int) -> Iterator[tuple[int, list[Any]]]:
    if depth == len(rule.lists):
        if rule.item:
            yield 0, [{rule.item: value}]
        elif isinstance(value, dict):
            yield 0, [{name: inner for name, inner in value.items() if inner is not None}]
        elif rule.known:
            raise _Misshapen
        else:
            yield 0, [value]
        return
    path = rule.lists[depth]
    rows = dig(value, path)
    if not rows or not isinstance(rows, list) or isinstance(value, dict) != bool(path):
        raise _Misshapen
    outer = without(value, path) if path else {}
    for index, row in enumerate(rows):
        for _, levels in _rows(row, rule, depth + 1):
            yield (index if len(rule.lists) > 1 else 0), [outer, *levels]
