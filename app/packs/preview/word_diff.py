"""Which words of a long text change, so that it need not be read twice."""

from difflib import SequenceMatcher
from typing import Any, Literal

from app.packs.values import inert

WordDiff = list[tuple[Literal["same", "removed", "added"], str]]

_SHORT_CHARS = 60
"""Two texts that are shorter together are read more easily whole."""
_LEAST_SHARED = 0.4
_CONTEXT_WORDS = 4


def text_in(value: Any) -> str | None:
    """Services give a characteristic's one text as a list."""
    text = value[0] if isinstance(value, list) and len(value) == 1 else value
    return text if isinstance(text, str) else None


def word_diff(before: str | None, after: str | None) -> WordDiff:
    """Every changed word, with a few unchanged ones around it. Empty for texts that are short or share little."""
    if not (before and after) or len(before) + len(after) <= _SHORT_CHARS:
        return []
    old, new = inert(before).split(), inert(after).split()
    matcher = SequenceMatcher(None, old, new)
    if old == new or matcher.ratio() < _LEAST_SHARED:
        return []
    parts: WordDiff = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone, come = old[old_start:old_end], new[new_start:new_end]
        if tag == "equal":
            is_last = (old_end, new_end) == (len(old), len(new))
            parts.append(("same", _context(gone, follows_change=bool(parts), precedes_change=not is_last)))
            continue
        if gone:
            parts.append(("removed", " ".join(gone)))
        if come:
            parts.append(("added", " ".join(come)))
    return parts


def diff_text(diff: WordDiff) -> str:
    """The texts are inert, so none of them can hold these quotation marks."""
    forms = {"same": "{}", "removed": "−«{}»", "added": "+«{}»"}
    return " ".join(forms[kind].format(text) for kind, text in diff)


def _context(words: list[str], *, follows_change: bool, precedes_change: bool) -> str:
    head = words[:_CONTEXT_WORDS] if follows_change else []
    tail = words[-_CONTEXT_WORDS:] if precedes_change else []
    return " ".join([*head, "…", *tail] if len(words) > len(head) + len(tail) + 1 else words)
