"""`@line3` in a write stands for the id that line 3 of the pack will create."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from app.core.errors import InvalidInput
from app.packs.edit import Edit
from app.packs.lines import Effect
from app.packs.values import properties

_AS_ASKED = re.compile(r"@line(\d{1,6})")
# Lines are renumbered when one is dropped, so a stored reference names the edit.
AS_STORED = re.compile(r"@edit(\d{1,9})")


def is_reference(value: Any) -> bool:
    return isinstance(value, str) and bool(AS_STORED.fullmatch(value))


def referred_edit(value: Any) -> int | None:
    return int(value.removeprefix("@edit")) if is_reference(value) else None


def needs(edit: Edit) -> set[int]:
    """The edits whose results this one uses."""
    found: list[str] = []
    _substitute(edit, AS_STORED, lambda number: found.append(str(number)))
    return set(map(int, found))


def pin_references(edits: list[Edit], earlier: Callable[[], list[Effect]]) -> list[Edit]:
    """Turn each `@lineN` into a reference to the edit on that line."""
    makers: dict[int, int] = {}

    def pin(number: int) -> str:
        if not makers:
            makers.update((line.number, e.edit.id) for e in earlier() if e.rule.gives is not None for line in e.lines)
        if number not in makers:
            raise _no_such_line(number)
        return f"@edit{makers[number]}"

    def refuse(number: int) -> None:
        raise _no_such_line(number)

    return [_substitute(_substitute(edit, AS_STORED, refuse), _AS_ASKED, pin) for edit in edits]


def resolved(edit: Edit, made: dict[int, Any]) -> Edit:
    """The edit with each result that is known put in."""
    return _substitute(edit, AS_STORED, lambda number: made.get(number, f"@edit{number}"))


def samples(edits: list[Edit]) -> dict[int, Any]:
    """A value of the right type for each result to come, so that a request can be validated before it exists."""
    made = {}
    for edit in edits:
        if (path := edit.rule.gives) is not None:
            schema = edit.method.answer_schema
            for name in filter(None, path.split(".")):
                schema = properties(schema).get(name, {})
            made[edit.id] = {"integer": 1, "array": ["1"]}.get(schema.get("type", ""), "1")
    return made


def _no_such_line(number: int) -> InvalidInput:
    return InvalidInput(
        f"Строка {number} пакета ничего не создаёт, и сослаться на неё нельзя.",
        f"Line {number} of the pack creates no id, so @line{number} means nothing. Queue the creating write first.",
    )


def _substitute(edit: Edit, pattern: re.Pattern[str], value_for: Callable[[int], Any]) -> Edit:
    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return value_for(int(found[1])) if (found := pattern.fullmatch(value)) else value
        if isinstance(value, dict):
            return {name: walk(inner) for name, inner in value.items()}
        return [walk(each) for each in value] if isinstance(value, list) else value

    parts = [edit.ids, edit.query, edit.levels]
    if b'"@' not in to_json(parts):
        return edit
    ids, query, levels = walk(parts)
    return replace(edit, ids=ids, query=query, levels=levels)
