"""Check a call against its method's schema before anything is sent or queued.

A JSON Schema validator would let unknown fields pass, name no near spelling and take seconds over a large pack.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from math import isfinite
from typing import Any
from uuid import UUID

from app.catalog.fields import request_schema, walk
from app.catalog.method import Call, Json
from app.catalog.spelling import nearest, shortened
from app.core.errors import InvalidInput
from app.core.language import Text

_PROBLEMS_SHOWN = 6
_PROBLEMS_SOUGHT = 200
_NAMES_SHOWN = 30
_TYPES: dict[str, tuple[tuple[type, ...], Text]] = {
    "object": ((dict,), Text("объект", "an object")),
    "array": ((list,), Text("список", "an array")),
    "string": ((str,), Text("строка", "a string")),
    "integer": ((int,), Text("целое число", "an integer")),
    "number": ((int, float, Decimal), Text("число", "a number")),
    "boolean": ((bool,), Text("true или false", "true or false")),
}
_FORMATS: dict[str, tuple[Callable[[str], object], str]] = {
    "date": (lambda text: date.fromisoformat(text if text[4:5] == text[7:8] == "-" else ""), "YYYY-MM-DD"),
    "date-time": (lambda text: datetime.fromisoformat(text if text[4:5] == "-" else ""), "YYYY-MM-DDThh:mm:ssZ"),
    "uuid": (UUID, "UUID"),
}
_BOUNDS = {
    str: ("minLength", "maxLength", Text(" знаков", " characters")),
    list: ("minItems", "maxItems", Text(" элементов", " items")),
    **dict.fromkeys((int, float, Decimal), ("minimum", "maximum", Text("", ""))),
}

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class _Problem:
    place: Place
    rule: str
    """The same for one mistake made in many rows."""
    words: Callable[[], Text]
    """Put off, since only the first of a kind is worded."""


def validate(call: Call) -> None:
    schema = request_schema(call.method)
    request = {"path": call.ids, "query": {name: value for name, value in call.query.items() if value is not None}}
    problems = list(islice(_check_request(call, request, schema), _PROBLEMS_SOUGHT))
    if not problems:
        return
    kinds: dict[tuple[Place, str], list[_Problem]] = {}
    for problem in problems:
        fields = tuple(step for step in problem.place if isinstance(step, str))
        kinds.setdefault((fields, problem.rule), []).append(problem)
    lines = [_line(same) for same in islice(kinds.values(), _PROBLEMS_SHOWN)]
    if len(kinds) > _PROBLEMS_SHOWN:
        lines.append(Text("есть и другие ошибки", "and there are other mistakes"))
    raise InvalidInput(
        f"Неверный запрос {call.method.key}: {'; '.join(line.ru for line in lines)}.",
        f"Invalid call to {call.method.key}: {'; '.join(line.en for line in lines)}.",
    )


def _check_request(call: Call, request: Json, schema: Json) -> Iterator[_Problem]:
    parts = schema["properties"]
    for part, value in request.items():
        yield from _check_object(value, parts[part], (part,), schema)
    if "body" not in parts:
        if call.body is not None:
            yield _problem(("body",), "у этого метода нет тела", "this method takes no body, only `query`")
    elif call.body is not None:
        yield from _check(call.body, parts["body"], ("body",), schema)
    elif call.method.facts["body"]["required"] or call.method.effect == "write":
        names = ", ".join(parts["body"].get("properties", {})) or parts["body"].get("type", "object")
        yield _problem(("body",), f"нужно тело запроса ({names})", f"is required ({names})")


def _check(value: Any, schema: Json, place: Place, root: Json) -> Iterator[_Problem]:
    if value is None and schema.get("nullable"):
        return
    if "anyOf" in schema:
        tries = [list(islice(_check(value, each, place, root), _PROBLEMS_SOUGHT)) for each in schema["anyOf"]]
        yield from min(tries, key=lambda problems: _distance(problems, len(place) + 1))
        return
    kind = type(value)
    wanted = schema.get("type") or ("object" if "properties" in schema else "array" if "items" in schema else "")
    if wanted in _TYPES and kind not in _TYPES[wanted][0]:
        name = _TYPES[wanted][1]
        yield _wrong(place, "type", value, f"ожидается {name.ru}", f"must be {name.en}")
        return
    if kind in (float, Decimal) and not isfinite(value):
        yield _wrong(place, "type", value, "ожидается конечное число", "must be a finite number")
        return
    if "enum" in schema and kind is not list and value not in schema["enum"]:
        allowed = ", ".join(map(_shown, schema["enum"]))
        yield _wrong(place, "enum", value, f"допустимо: {allowed}", f"must be one of {allowed}")
    if kind in _BOUNDS:
        low, high, unit = _BOUNDS[kind]
        size = len(value) if kind in (str, list) else value
        if low in schema and size < schema[low]:
            yield _wrong(place, low, size, f"не меньше {schema[low]}{unit.ru}", f"at least {schema[low]}{unit.en}")
        if high in schema and size > schema[high]:
            yield _wrong(place, high, size, f"не больше {schema[high]}{unit.ru}", f"at most {schema[high]}{unit.en}")
    if kind is str:
        yield from _check_text(value, schema, place)
    elif kind is dict and "properties" in schema:
        yield from _check_object(value, schema, place, root)
    elif kind is list and "items" in schema:
        for position, item in enumerate(value):
            yield from _check(item, schema["items"], (*place, position), root)


def _check_text(text: str, schema: Json, place: Place) -> Iterator[_Problem]:
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        yield _problem(place, "в тексте повреждённый символ", "has a broken character (a lone surrogate)")
    if schema.get("format") in _FORMATS:
        parse, form = _FORMATS[schema["format"]]
        try:
            parse(text)
        except ValueError:
            yield _wrong(place, "format", text, f"нужен формат {form}", f"must be written as {form}")


def _check_object(value: Json, schema: Json, place: Place, root: Json) -> Iterator[_Problem]:
    known, required = schema["properties"], schema.get("required", ())
    unknown = []
    for name, each in value.items():
        if name in known:
            if each is not None or name in required:
                yield from _check(each, known[name], (*place, name), root)
        elif "additionalProperties" in schema:
            yield from _check(each, schema["additionalProperties"], (*place, name), root)
        else:
            unknown.append(str(name))
            yield _unknown(str(name), known, place, root)
    # Some documents require a field that they do not declare.
    for name in required:
        if name not in value and name in known and not any(nearest(each, known) == name for each in unknown):
            yield _problem((*place, name), "обязательное поле", "is required")


def _unknown(name: str, known: Json, place: Place, root: Json) -> _Problem:
    def words() -> Text:
        here = ".".join(step for step in place if isinstance(step, str))
        paths = [path.rpartition(".") for path, _ in walk(root)]
        elsewhere = {last: f"{holder}.{last}" for holder, _, last in reversed(paths) if holder not in ("", here)}
        meant = nearest(name, known, 0.95) or elsewhere.get(name) or nearest(name, known)
        if meant := meant or elsewhere.get(nearest(name, elsewhere, 0.8) or ""):
            return Text(f"такого поля нет, вероятно, нужно {meant}", f"unknown field, did you mean {meant}?")
        names = ", ".join(islice(known, _NAMES_SHOWN))
        return Text(f"такого поля нет (есть: {names or 'никаких'})", f"unknown field (known here: {names or 'none'})")

    return _Problem((*place, name), "unknown", words)


def _problem(place: Place, ru: str, en: str) -> _Problem:
    return _Problem(place, en, lambda: Text(ru, en))


def _wrong(place: Place, rule: str, value: Any, ru: str, en: str) -> _Problem:
    return _Problem(place, rule, lambda: Text(f"{ru}, а передано {_shown(value)}", f"{en}, got {_shown(value)}"))


def _distance(problems: list[_Problem], depth: int) -> tuple[int, int, int]:
    """How far a value is from a branch. A foreign field or a wrong constant at its top means that another was meant."""
    rules = [problem.rule for problem in problems if len(problem.place) == depth]
    return rules.count("unknown"), rules.count("enum"), len(problems)


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return shortened(json.dumps(value, ensure_ascii=False, default=str))


def _line(same: list[_Problem]) -> Text:
    steps = (f"[{step}]" if isinstance(step, int) else f".{shortened(step)}" for step in same[0].place)
    place, words = "".join(steps).removeprefix("."), same[0].words()
    more = Text(" (и в других строках)", " (in other rows too)") if len(same) > 1 else Text("", "")
    return Text(f"{place}{more.ru} — {words.ru}", f"{place}{more.en}: {words.en}")
