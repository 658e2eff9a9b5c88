"""Values in a pack: changing and comparing them, and making strangers' text safe to show."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from app.catalog.catalog import Json
from app.core.json_values import listed

_BREAKS = re.compile(r"\s*[\n\r\v\f\x85\u2028\u2029]\s*")
_PLAIN_MARKS = {"«": '"', "»": '"', "“": '"', "”": '"', "→": "->", "⚠": "!"}
_MARK = re.compile("|".join(_PLAIN_MARKS))


def put(holder: Json, path: str, value: Any) -> Json:
    """A copy with the value at that path."""
    name, _, rest = path.partition(".")
    inner = holder.get(name)
    return holder | {name: put(inner if isinstance(inner, dict) else {}, rest, value) if rest else value}


def without(holder: Json, path: str) -> Json:
    """A copy with nothing at that path, and no object left empty by it."""
    name, _, rest = path.partition(".")
    if rest and isinstance(holder.get(name), dict) and (inner := without(holder[name], rest)):
        return holder | {name: inner}
    return {key: value for key, value in holder.items() if key != name}


def leaves(holder: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every path with its value; a list counts as one value."""
    for name, value in holder.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def is_empty(value: Any) -> bool:
    return value is None or value == "" or value == []


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def same(one: Any, other: Any) -> bool:
    """Services give a list of one as the bare value, "nothing" in three spellings, and text trimmed."""
    if one == other or (is_empty(one) and is_empty(other)):
        return True
    if isinstance(one, str) and isinstance(other, str):
        return one.strip() == other.strip()
    return listed(one) == listed(other)


def missing_from(values: Any, others: Any) -> list[Any]:
    seen = {to_json(other) for other in listed(others)}
    return [value for value in listed(values) if to_json(value) not in seen]


def properties(schema: Json) -> dict[str, Json]:
    """An object's properties, over all its variants."""
    found = dict(schema.get("properties", {}))
    for variant in schema.get("anyOf", ()):
        found |= properties(variant)
    return found


def schema_below(schema: Json, path: str) -> Json:
    for name in filter(None, path.split(".")):
        schema = properties(schema).get(name, {})
    return schema


def one_line(text: str) -> str:
    """No breaks, no terminal escapes and nothing invisible that could reorder what follows."""
    if text.isprintable():
        return text
    text = _BREAKS.sub(" ⏎ ", text)
    return "".join(" " if unicodedata.category(char) in ("Cc", "Cf") and char != "\u200d" else char for char in text)


def inert(value: Any, longest: int | None = None) -> str:
    """A stranger's text, without the marks that the preview itself is made of."""
    text = one_line(str(value))
    if _MARK.search(text):
        text = _MARK.sub(lambda found: _PLAIN_MARKS[found[0]], text)
    return text if longest is None else shorten(text, longest)


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
