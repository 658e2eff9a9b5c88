"""Keep a long conversation inside the model's context.

History is left alone until it passes its room, and then cut to half of it at once, so between folds its prefix stays
the same and the provider's prompt cache holds. The harness's compaction is not used: it counts calls, so it would
blank parallel results that the model has not seen yet.
"""

from dataclasses import replace

from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)

CHARS_PER_TOKEN = 2.2
"""Russian text and tables of numbers, on the safe side."""

_KEPT_CHARS = 200
_FOLDED = " … [folded; its table, if any, is still there for sql]"
_DROPPED = "<context>Earlier steps were dropped to save room. Their tables remain: SHOW TABLES.</context>"


def fold(messages: list[ModelMessage], room_chars: int) -> list[ModelMessage]:
    excess = sum(map(_size, messages))
    if excess <= room_chars:
        return messages
    excess -= room_chars // 2
    # The last response and what follows it are the step under way.
    unseen = max((place for place, each in enumerate(messages) if isinstance(each, ModelResponse)), default=0)
    old, current = messages[:unseen], messages[unseen:]
    for place, message in enumerate(old):
        if excess > 0 and isinstance(message, ModelRequest):
            old[place] = replace(message, parts=[_reference(part) for part in message.parts])
            excess -= _size(message) - _size(old[place])
    overflows = sum(map(_size, old)) > room_chars // 2
    return [*(_without_oldest(old, room_chars // 2) if overflows else old), *current]


def _reference(part: ModelRequestPart) -> ModelRequestPart:
    """A result's first line names its table, row count and completeness."""
    if isinstance(part, ToolReturnPart) and isinstance(text := part.content, str) and len(text) > 2 * _KEPT_CHARS:
        return replace(part, content=text.partition("\n")[0][:_KEPT_CHARS] + _FOLDED)
    return part


def _without_oldest(old: list[ModelMessage], room_chars: int) -> list[ModelMessage]:
    """Drop whole steps from the start, keeping the owner's latest words from among them."""
    size, start = sum(map(_size, old)), 0
    while start < len(old) and (size > room_chars * 0.7 or not isinstance(old[start], ModelResponse)):
        size -= _size(old[start])
        start += 1
    said = [part for message in old[:start] for part in message.parts if isinstance(part, UserPromptPart)]
    kept: list[UserPromptPart] = []
    for part in reversed([part for part in said if part.content != _DROPPED]):
        if kept and sum(len(each.content) for each in [part, *kept]) > room_chars * 0.3:
            break
        kept.insert(0, part)
    return [ModelRequest([*kept, UserPromptPart(_DROPPED)]), *old[start:]]


def _size(message: ModelMessage) -> int:
    return sum(
        40 + len(str(part.args if isinstance(part, ToolCallPart) else getattr(part, "content", "")))
        for part in message.parts
    )
