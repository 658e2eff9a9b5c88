"""Saying how much of a source was read, once for the owner and once, with no buyer's details, for the model."""

from collections.abc import Iterable
from typing import Any

from app.catalog.method import Method
from app.core.errors import PrikazchikError
from app.core.events import Source
from app.core.language import Text
from app.tables.masking import mask_text


def noted_source(notes: Iterable[Text | None], **facts: Any) -> Source:
    told = [note for note in notes if note and note.en]
    return Source(note="; ".join(map(str, told)), note_en=mask_text("; ".join(note.en for note in told)), **facts)


def unread_source(method: Method, path: str, error: PrikazchikError) -> Source:
    return Source(
        path=path, rows=0, complete=False, title=str(method.title), note=str(error), note_en=mask_text(error.en)
    )
