"""The messages that the model is sent: loading and saving them, and folding them to fit its context.

History is left alone until it passes its room, and then cut to half of it at once, so between folds its prefix stays
the same and the provider's prompt cache holds. The harness's compaction is not used: it counts calls, so it would
blank parallel results that the model has not seen yet.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate

from pydantic_ai.messages import (
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    ModelResponsePart,
    RetryPromptPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from sqlalchemy import Connection, delete, insert, select

from app.agent.tools.base import FoldNote, Mark
from app.store.chats import load_history
from app.store.database import plain_transaction
from app.store.models import FoldedResults, Message

CHARS_PER_TOKEN = 2.2
"""Russian text and tables of numbers, on the safe side."""

_KEPT_CHARS = 200
_FOLDED_CHARS_KEPT = 500_000
_MARK_WORDS: dict[Mark, str] = {"partial": "PARTIAL", "outdated": "OUTDATED", "gap": "GAP, unknown and not zero"}
_FOLDED = " … [folded; its table, if any, is still there for sql]"
_NOT_SHOWN = " [NOT SHOWN: the results of this step do not fit your context together. Use sql on its table.]"
_DROPPED = "<context>Earlier steps were dropped to save room. Their tables remain: SHOW TABLES.</context>"


class StoredMessages:
    def __init__(self, chat_id: str) -> None:
        self._chat_id = chat_id
        bodies, self.news = load_history(chat_id)
        self.messages = ModelMessagesTypeAdapter.validate_json(f"[{','.join(bodies)}]")

    @contextmanager
    def replacing(self, messages: list[ModelMessage]) -> Iterator[Connection]:
        """A transaction that stores these in place of the chat's messages: all of them if they were folded."""
        # The agent may have changed the last stored message in place.
        earlier = self.messages[:-1]
        kept = len(earlier) if messages[: len(earlier)] == earlier else 0
        rows = [{"place": place, "body": _as_json(messages[place])} for place in range(kept, len(messages))]
        folded = self._with_folded_away(messages) if kept < len(earlier) else None
        with plain_transaction() as db:
            if folded:
                db.execute(delete(FoldedResults).filter_by(chat_id=self._chat_id))
                db.execute(insert(FoldedResults).values(chat_id=self._chat_id, body=_as_json(folded)))
            db.execute(delete(Message).where(Message.chat_id == self._chat_id, Message.place >= kept))
            db.execute(insert(Message).values(chat_id=self._chat_id), rows)
            yield db
        self.messages = list(messages)

    def _with_folded_away(self, messages: list[ModelMessage]) -> ModelRequest | None:
        """The latest results that have been folded, if these messages lack any more."""
        staying = {str(part.content) for part in _results(messages)}
        if not (gone := [part for part in _results(self.messages) if str(part.content) not in staying]):
            return None
        latest_first = [*_results(folded_results(self._chat_id)), *gone][::-1]
        sizes = accumulate(map(_part_size, latest_first))
        return ModelRequest(
            [part for part, size in zip(latest_first, sizes, strict=True) if size <= _FOLDED_CHARS_KEPT][::-1]
        )


def folded_results(chat_id: str) -> list[ModelMessage]:
    """The tools' results and the owner's words as they were before they were folded or dropped."""
    with plain_transaction() as db:
        body = db.scalar(select(FoldedResults.body).filter_by(chat_id=chat_id))
    return ModelMessagesTypeAdapter.validate_json(f"[{body or ''}]")


def _results(messages: list[ModelMessage]) -> list[ToolReturnPart | UserPromptPart]:
    return [part for message in messages for part in message.parts if isinstance(part, ToolReturnPart | UserPromptPart)]


def _as_json(message: ModelMessage) -> str:
    return ModelMessagesTypeAdapter.dump_json([message], exclude={0: {"instructions"}}).decode()[1:-1]


def fold(messages: list[ModelMessage], room_chars: int, context_chars: int) -> list[ModelMessage]:
    excess = sum(map(_size, messages))
    if excess <= room_chars:
        return messages
    excess -= room_chars // 2
    # The last request is not folded, nor parted from the calls that it answers.
    unseen = len(messages) - (
        2 if any(isinstance(part, ToolReturnPart | RetryPromptPart) for part in messages[-1].parts) else 1
    )
    old, current = messages[:unseen], [*messages[unseen:-1], _fitting(_without_abandoned(messages[-1]), context_chars)]
    for place, message in enumerate(old):
        if excess > 0 and isinstance(message, ModelRequest):
            old[place] = replace(message, parts=[_reference(part) for part in message.parts])
            excess -= _size(message) - _size(old[place])
    overflows = sum(map(_size, old)) > room_chars // 2
    mid_turn = not any(isinstance(part, UserPromptPart) for part in messages[-1].parts)
    return [*(_without_oldest(old, room_chars // 2, mid_turn) if overflows else old), *current]


def _without_abandoned(last: ModelMessage) -> ModelMessage:
    """Words that got no answer are merged into the next request. If they were too long, they must not sink it too."""
    if not isinstance(last, ModelRequest):
        return last
    shortened = [
        replace(part, content=f"{part.content[: 2 * _KEPT_CHARS]} … [cut]")
        if isinstance(part, UserPromptPart)
        else part
        for part in last.parts[:-1]
    ]
    return replace(last, parts=[*shortened, *last.parts[-1:]])


def _fitting(last: ModelMessage, context_chars: int) -> ModelMessage:
    """Results that each fit may not fit together, and would then sink every later request. The longest give way."""
    if not isinstance(last, ModelRequest):
        return last
    parts = list(last.parts)
    for place in sorted(range(len(parts)), key=lambda at: -_part_size(parts[at])):
        if _size(ModelRequest(parts)) <= context_chars:
            break
        parts[place] = _reference(parts[place], _NOT_SHOWN)
    return replace(last, parts=parts)


def _reference(part: ModelRequestPart, why: str = _FOLDED) -> ModelRequestPart:
    """That a result lacks rows, or is stale, must outlast the fold."""
    if isinstance(part, ToolReturnPart) and isinstance(text := part.content, str) and len(text) > 2 * _KEPT_CHARS:
        note = _note_from_text(text) if part.metadata is None else FoldNote.model_validate(part.metadata)
        summary = (note.summary or text.partition("\n")[0])[:_KEPT_CHARS]
        marks = "".join(f" {_MARK_WORDS[mark]}." for mark in note.marks)
        return ToolReturnPart(part.tool_name, summary + marks + why, part.tool_call_id, outcome=part.outcome)
    return part


def _note_from_text(text: str) -> FoldNote:
    """For the results that earlier releases stored, which have nothing but their words."""
    marks = [mark for mark, words in _MARK_WORDS.items() if f"\n{words}" in text]
    return FoldNote(summary=text.partition("\n")[0].replace(", all below", ""), marks=marks)


def _without_oldest(old: list[ModelMessage], room_chars: int, mid_turn: bool) -> list[ModelMessage]:
    """Drop whole steps from the start, keeping the owner's latest words: always, if they are still being answered."""
    size, start = sum(map(_size, old)), 0
    while start < len(old) and (size > room_chars * 0.7 or not isinstance(old[start], ModelResponse)):
        size -= _size(old[start])
        start += 1
    said = [part for message in old[:start] for part in message.parts if isinstance(part, UserPromptPart)]
    kept: list[UserPromptPart] = []
    for part in reversed([part for part in said if part.content != _DROPPED]):
        if (kept or not mid_turn) and sum(len(each.content) for each in [part, *kept]) > room_chars * 0.3:
            break
        kept.insert(0, part)
    return [ModelRequest([*kept, UserPromptPart(_DROPPED)]), *old[start:]]


def _size(message: ModelMessage) -> int:
    return sum(map(_part_size, message.parts))


def _part_size(part: ModelRequestPart | ModelResponsePart) -> int:
    return 40 + len(str(part.args if isinstance(part, ToolCallPart) else getattr(part, "content", "")))
