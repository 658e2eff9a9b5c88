"""Match a call to a method of the catalog, and check it against the schema before anything is sent or queued."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from math import isfinite
from typing import Any
from urllib.parse import parse_qs, unquote
from uuid import UUID

from app.catalog.catalog import EVERY_ID, Call, Catalog, Json, Method, removed_methods, service_file, switched_off
from app.catalog.fields import request_schema, walk
from app.catalog.words import nearest, quotable
from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text

_ID = re.compile(r"\w[\w.:=+-]*", re.ASCII)
_EARLIER_LINE = re.compile(r"@line\d+", re.ASCII)
_INTEGER = re.compile(r"-?\d{1,30}", re.ASCII)
_EXACT_IN_FLOAT = 2**53
_PATH_SHOWN = 120


def match_call(catalog: Catalog, verb: str, path: str, query: Json | None = None, body: Any = None) -> Call:
    """The schema is not checked here: `validate` does that, once paging fields and merged values are in place."""
    verb = verb.strip().upper()
    path, _, query_string = path.strip().removeprefix(f"{verb} ").partition("?")
    path = own_path(catalog, path)
    method = find_method(catalog, verb, path)
    if reason := switched_off(method):
        raise InvalidInput(reason.ru, reason.en)
    written = _fit(method.path, _segments(path)) or {}
    left_to_code = [name for name in method.bound_ids if written.get(name) == f"{{{name}}}"]
    ids = {name: _path_id(method, name, text) for name, text in written.items() if name not in left_to_code}
    given = _query_in_path(method, query_string) | (query or {})
    declared = request_schema(method)["properties"]["query"]["properties"]
    typed = {name: _query_value(plain(value), declared.get(name, {})) for name, value in given.items()}
    if method.body_schema is None and body in ({}, []):
        body = None
    elif body is None and method.effect == "read" and "properties" in (method.body_schema or {}):
        body = {}
    return Call(method, ids, {name: value for name, value in typed.items() if value is not None}, plain(body))


def find_method(catalog: Catalog, verb: str, path: str) -> Method:
    """`path` may hold ids or placeholders."""
    if "{" not in path and (exact := catalog.methods.get(f"{verb} {path}")):
        return exact
    keys = keys_at(catalog.methods, path)
    if key := next((key for key in keys if key.startswith(f"{verb} ")), None):
        return catalog.methods[key]
    if key := next(
        (key for key in keys if catalog.methods[key].overlay.get("read", {}).get("other_verb") == verb), None
    ):
        return catalog.methods[key]
    asked = quotable(f"{verb} {path}", _PATH_SHOWN)
    removed = removed_methods(catalog)
    for key in sorted(keys_at(removed, path), key=lambda key: not key.startswith(f"{verb} ")):
        if key.startswith(f"{verb} ") or not keys:
            raise InvalidInput(removed[key].ru, removed[key].en)
    if keys:
        others = "; ".join(f"{key} ({catalog.methods[key].effect}: {catalog.methods[key].title.en})" for key in keys)
        raise InvalidInput(
            f"Метода {asked} нет. По этому пути есть: {', '.join(keys)}.",
            f"There is no {asked}. This path has: {others}.",
        )
    shape = re.sub(r"/(\d+|\{[^/]*\})(?=/|$)", "/{}", path)
    shapes = {re.sub(r"\{\w+\}", "{}", key): key for key in catalog.methods}
    close = shapes.get(nearest(f"{verb} {shape}", shapes) or "")
    raise InvalidInput(
        f"Метода {asked} нет." + (f" Ближайший: {close}." if close else ""),
        f"There is no method {asked}." + (f" The nearest is {close}." if close else "") + " The help finds methods.",
    )


def own_path(catalog: Catalog, path: str) -> str:
    """Without the service's base path, which a caller may or may not have written."""
    base_path = catalog.about.get("base_path", "")
    return path.removeprefix(base_path) if path.startswith(f"{base_path}/") else path


def keys_at(keys: Iterable[str], path: str) -> list[str]:
    """The methods at a path, whatever their verb. A fixed segment beats a placeholder."""
    segments = _segments(path)
    # Counting slashes first spares splitting every template of the service on each call.
    alike = (key for key in keys if key.rstrip("/").count("/") == len(segments))
    fits = {key: len(ids) for key in alike if (ids := _fit(key.partition(" ")[2], segments)) is not None}
    return [key for key, placeholders in fits.items() if placeholders == min(fits.values())]


def plain(value: Any, depth: int = 0) -> Any:
    """A copy in JSON's own types, where 1290.0 is 1290."""
    if depth > limits.CALL_DEPTH:
        raise TooLarge(
            f"Вложенность запроса больше {limits.CALL_DEPTH} уровней.",
            f"The request is nested more than {limits.CALL_DEPTH} levels deep.",
        )
    if isinstance(value, dict):
        return {name: plain(each, depth + 1) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each, depth + 1) for each in value]
    if isinstance(value, Decimal):
        return int(value) if isfinite(value) and value == value.to_integral_value() else float(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_IN_FLOAT:
        return int(value)
    return value.isoformat() if isinstance(value, date) else value


def as_declared(call: Call) -> Call:
    """For a service with `numbers_as_text`, whose ids and amounts are numbers in answers and text in requests."""
    if not service_file(call.method.service, "service.yaml").get("numbers_as_text"):
        return call
    return replace(call, body=_with_text(call.body, call.method.body_schema or {}))


def _with_text(value: Any, schema: Json) -> Any:
    if isinstance(value, dict):
        return {name: _with_text(each, schema.get("properties", {}).get(name, {})) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_text(each, schema.get("items", {})) for each in value]
    is_number = type(value) in (int, float, Decimal) and isfinite(value)
    return str(plain(value)) if is_number and schema.get("type") == "string" else value


def _segments(path: str) -> list[str]:
    if len(path) > limits.CALL_PATH_CHARS:
        raise TooLarge(
            f"Путь длиннее {limits.CALL_PATH_CHARS} знаков.", f"The path is over {limits.CALL_PATH_CHARS} characters."
        )
    if "://" in path or path.startswith("//"):
        raise InvalidInput(
            "Нужен только путь, без адреса сервера: например, /api/v3/orders.",
            "Give the path alone, starting with one /. Code chooses the host.",
        )
    segments = path.removeprefix("/").removesuffix("/").split("/")
    if any(each in ("", ".", "..") or re.search(r"[#\\]", each) for each in segments):
        raise InvalidInput(
            f"Путь «{quotable(path, _PATH_SHOWN)}» не годится: в нём пустая часть, «..», «#» или «\\».",
            f"'{quotable(path, _PATH_SHOWN)}' is not a method's path: it has an empty segment, '..', '#' or '\\'.",
        )
    return segments


def _fit(template: str, segments: list[str]) -> dict[str, str] | None:
    parts = template.strip("/").split("/")
    if len(parts) != len(segments):
        return None
    pairs = list(zip(parts, segments, strict=True))
    if any(part != segment and not part.startswith("{") for part, segment in pairs):
        return None
    return {part[1:-1]: segment for part, segment in pairs if part.startswith("{")}


def _path_id(method: Method, name: str, text: str) -> int | str:
    text = unquote(text)
    takes_all = method.effect == "read" and "every" in method.overlay["read"]
    if _EARLIER_LINE.fullmatch(text) or (takes_all and text == EVERY_ID):
        return text
    is_integer = method.params("path").get(name, {}).get("schema", {}).get("type") == "integer"
    if text.startswith(("{", "<", ":")):
        raise InvalidInput(
            f"В пути {method.key} вместо {{{name}}} нужно подставить значение.",
            f"Put the real {name}{f', or {EVERY_ID},' if takes_all else ''} in place of {{{name}}} in {method.key}.",
        )
    if not _ID.fullmatch(text) or ".." in text or (is_integer and not _INTEGER.fullmatch(text)):
        raise InvalidInput(
            f"«{quotable(text)}» не годится как {name} в {method.key}.",
            f"'{quotable(text)}' cannot be the {name} of {method.key}: "
            + ("it is an integer." if is_integer else "an id has only letters, digits and - _ . : = +."),
        )
    return int(text) if is_integer else text


def _query_in_path(method: Method, query_string: str) -> Json:
    """Only the method's own parameters pass, so that a `?` inside an id cannot cut the path down to another method."""
    # A bare plus is a time zone's far more often than a space.
    found = parse_qs(query_string.replace("+", "%2B"), keep_blank_values=True)
    known = request_schema(method)["properties"]["query"]["properties"]
    if "#" in query_string or (query_string and "=" not in query_string) or found.keys() - known.keys():
        names = ", ".join(known)
        raise InvalidInput(
            f"После «?» в пути стоит не параметр метода {method.key}. Его параметры: {names or 'нет'}.",
            f"What follows '?' in the path is not a parameter of {method.key}, which takes: {names or 'none'}.",
        )
    return {name: values[0] if len(values) == 1 else values for name, values in found.items()}


def _query_value(value: Any, schema: Json) -> Any:
    """A query string has no types, so a value that would be written the same way is taken as meant."""
    match schema.get("type"), value:
        case "array", str() | int():
            return _query_value(str(value).split(","), schema)
        case "array", list():
            return [_query_value(each, schema.get("items", {})) for each in value]
        case "integer" | "number", str() if _INTEGER.fullmatch(value.strip()):
            return int(value)
        case "boolean", str() if value.lower() in ("true", "false"):
            return value.lower() == "true"
        case "string", bool():
            return str(value).lower()
        case "string", int():
            return str(value)
        case "string", list() if value and all(type(each) in (int, str) for each in value):
            return ",".join(map(str, value))
    return value


# Check a call against its method's schema before anything is sent or queued. A JSON Schema validator would let unknown
# fields pass, name no near spelling and take seconds over a large pack.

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
class _SchemaViolation:
    place: Place
    rule: str
    """The same for one mistake made in many rows."""
    words: Callable[[], Text]
    """Put off, since only the first of a kind is worded."""


def validate(call: Call) -> None:
    call, schema = as_declared(call), request_schema(call.method)
    request = {"path": call.ids, "query": {name: value for name, value in call.query.items() if value is not None}}
    problems = list(islice(_check_request(call, request, schema), _PROBLEMS_SOUGHT))
    if not problems:
        return
    kinds: dict[tuple[Place, str], list[_SchemaViolation]] = {}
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


def _check_request(call: Call, request: Json, schema: Json) -> Iterator[_SchemaViolation]:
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


def _check(value: Any, schema: Json, place: Place, root: Json) -> Iterator[_SchemaViolation]:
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


def _check_text(text: str, schema: Json, place: Place) -> Iterator[_SchemaViolation]:
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        yield _problem(place, "в тексте повреждённый символ", "has a broken character (a lone surrogate)")
    if schema.get("format") in _FORMATS:
        parse, form = _FORMATS[schema["format"]]
        try:
            parse(text)
        except ValueError:
            yield _wrong(place, "format", text, f"нужен формат {form}", f"must be written as {form}")


def _check_object(value: Json, schema: Json, place: Place, root: Json) -> Iterator[_SchemaViolation]:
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


def _unknown(name: str, known: Json, place: Place, root: Json) -> _SchemaViolation:
    def words() -> Text:
        here = ".".join(step for step in place if isinstance(step, str))
        paths = [path.rpartition(".") for path, _ in walk(root)]
        elsewhere = {last: f"{holder}.{last}" for holder, _, last in reversed(paths) if holder not in ("", here)}
        meant = nearest(name, known, 0.95) or elsewhere.get(name) or nearest(name, known)
        if meant := meant or elsewhere.get(nearest(name, elsewhere, 0.8) or ""):
            return Text(f"такого поля нет, вероятно, нужно {meant}", f"unknown field, did you mean {meant}?")
        names = ", ".join(islice(known, _NAMES_SHOWN))
        return Text(f"такого поля нет (есть: {names or 'никаких'})", f"unknown field (known here: {names or 'none'})")

    return _SchemaViolation((*place, name), "unknown", words)


def _problem(place: Place, ru: str, en: str) -> _SchemaViolation:
    return _SchemaViolation(place, en, lambda: Text(ru, en))


def _wrong(place: Place, rule: str, value: Any, ru: str, en: str) -> _SchemaViolation:
    return _SchemaViolation(
        place, rule, lambda: Text(f"{ru}, а передано {_shown(value)}", f"{en}, got {_shown(value)}")
    )


def _distance(problems: list[_SchemaViolation], depth: int) -> tuple[int, int, int]:
    """How far a value is from a branch. A foreign field or a wrong constant at its top means that another was meant."""
    rules = [problem.rule for problem in problems if len(problem.place) == depth]
    return rules.count("unknown"), rules.count("enum"), len(problems)


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return quotable(json.dumps(value, ensure_ascii=False, default=str))


def _line(same: list[_SchemaViolation]) -> Text:
    steps = (f"[{step}]" if isinstance(step, int) else f".{quotable(step)}" for step in same[0].place)
    place, words = "".join(steps).removeprefix("."), same[0].words()
    more = Text(" (и в других строках)", " (in other rows too)") if len(same) > 1 else Text("", "")
    return Text(f"{place}{more.ru} — {words.ru}", f"{place}{more.en}: {words.en}")
