"""JSON as services send it, and its values by dotted path."""

import re
from typing import Any

from pydantic_core import from_json

_ESCAPE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)


def parse_json(content: bytes | bytearray) -> Any:
    """A text cut in the middle of a letter or an emoji costs that character, and not the whole answer."""
    try:
        return from_json(content, cache_strings="keys")
    except ValueError:
        text = content.decode("utf-8-sig", errors="replace")
        return from_json(_ESCAPE.sub(lambda found: "\N{REPLACEMENT CHARACTER}" if found[1] else found[0], text))


def dig(value: Any, path: str) -> Any:
    """The value at a path, or None. A list on the way gives the list of what its elements hold."""
    while path:
        if isinstance(value, list):
            return [found for each in value for found in listed(dig(each, path))]
        if not isinstance(value, dict):
            return None
        name, _, path = path.partition(".")
        value = value.get(name)
    return value


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
