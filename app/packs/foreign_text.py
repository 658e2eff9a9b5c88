"""Strangers write names, reviews and error messages, so each is kept to its own place on one line."""

import re
import unicodedata
from typing import Any

_BREAKS = re.compile(r"\s*[\n\r\v\f\x85\u2028\u2029]\s*")
_PLAIN_MARKS = {"«": '"', "»": '"', "“": '"', "”": '"', "→": "->", "⚠": "!"}
_MARK = re.compile("|".join(_PLAIN_MARKS))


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
