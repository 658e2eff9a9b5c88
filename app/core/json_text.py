"""JSON as services send it."""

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
