"""Match a verb and a path to a method of the catalog."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from math import isfinite
from typing import Any
from urllib.parse import parse_qs, unquote

from app.catalog.catalog import Catalog
from app.catalog.fields import request_schema
from app.catalog.method import EVERY_ID, Call, Json, Method
from app.catalog.retired import removed_methods, switched_off
from app.catalog.spelling import nearest, shortened
from app.core import limits
from app.core.errors import InvalidInput, TooLarge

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
    ids = {name: _path_id(method, name, text) for name, text in (_fit(method.path, _segments(path)) or {}).items()}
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
    asked = shortened(f"{verb} {path}", _PATH_SHOWN)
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
            f"Путь «{shortened(path, _PATH_SHOWN)}» не годится: в нём пустая часть, «..», «#» или «\\».",
            f"'{shortened(path, _PATH_SHOWN)}' is not a method's path: it has an empty segment, '..', '#' or '\\'.",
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
            f"«{shortened(text)}» не годится как {name} в {method.key}.",
            f"'{shortened(text)}' cannot be the {name} of {method.key}: "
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
