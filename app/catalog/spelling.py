"""Helping whoever got a name wrong."""

from collections.abc import Iterable
from difflib import get_close_matches

from app.core.language import clip

_QUOTED_CHARS = 60


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Case and underscores count for nothing: one id is spelt `nmID`, `nmId` and `nm_id`."""
    plain = {_plain(each): each for each in names}
    found = get_close_matches(_plain(name[: _QUOTED_CHARS * 2]), plain, n=1, cutoff=cutoff)
    return plain[found[0]] if found else None


def shortened(text: str, chars: int = _QUOTED_CHARS) -> str:
    """Someone's input, fit to quote in an error."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in clip(text, chars))


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
