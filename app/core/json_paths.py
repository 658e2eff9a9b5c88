"""Reading JSON values by dotted path."""

from typing import Any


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
