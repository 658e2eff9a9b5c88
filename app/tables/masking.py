"""Buyers' details never enter a table's rows.

Each is replaced by a token, a keyed hash, and kept in a side file that no query can open. Tokens pass through any SQL,
so equal buyers still group together, and the owner's view of any table, derived or not, puts the details back.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import blake2s
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from app.catalog.catalog import Method
from app.core.encryption import hashing_key
from app.core.errors import PrikazchikError
from app.core.events import Source
from app.core.language import Text
from app.core.settings import settings
from app.tables.personal_data import Span, find_contacts, find_details
from app.tables.storage.registry import link_into
from app.tables.table import Table

HIDDEN = "[hidden]"
TOKEN = re.compile(r"\[hidden:[0-9a-f]{12}\]", re.IGNORECASE)
PERSONAL_NAME = re.compile(
    r"fio|(first|last|middle|full|sur|user|client|customer|buyer)_?name|patronymic|\w*(phones?|phone_?number|e_?mail|address)",
    re.IGNORECASE,
)
"""What marks a field as someone's details where the documents do not know it."""
_SIDE_FILES = "hidden-*.json"


def mask_text(text: str) -> str:
    """Text that may quote a buyer, with everyone's details and all tokens hidden, for a model."""
    return TOKEN.sub(HIDDEN, _replaced(text, find_details(text), lambda _: HIDDEN))


def mask_contacts(text: str) -> str:
    """The same for a table's cell. Its prose was masked when it was written, so a name left in it is a product's."""
    return TOKEN.sub(HIDDEN, _replaced(text, find_contacts(text), lambda _: HIDDEN))


class Vault:
    """The details taken out of one table as it is written."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._key = b""
        self._details: dict[str, Any] = {}

    def hide(self, value: Any) -> str:
        if isinstance(value, str) and TOKEN.fullmatch(value):
            return value
        self._key = self._key or hashing_key(settings().home)
        token = f"[hidden:{blake2s(to_json(value), key=self._key, digest_size=6).hexdigest()}]"
        self._details[token] = value
        return token

    def hide_contacts(self, text: str) -> str:
        return _replaced(text, find_contacts(text), self.hide)

    def hide_details(self, prose: str) -> str:
        return _replaced(prose, find_details(prose), self.hide)

    def save(self) -> None:
        if self._details:
            (self._table.folder / _SIDE_FILES.replace("*", self._table.id)).write_bytes(to_json(self._details))


def inherit_details(table: Table, parents: Iterable[Table]) -> None:
    link_into(table.folder, (file for parent in parents for file in side_files(parent)))


def side_files(table: Table) -> list[Path]:
    return list(table.folder.glob(_SIDE_FILES))


def details_of(table: Table) -> dict[str, Any]:
    """What each token in the table stands for."""
    details: dict[str, Any] = {}
    for file in side_files(table):
        details |= _read_side_file(file)
    return details


def reveal(value: Any, details: dict[str, Any]) -> Any:
    if isinstance(value, str):
        if value in details:
            return details[value]
        return TOKEN.sub(lambda found: str(details.get(found[0].lower(), found[0])), value) if "[" in value else value
    if isinstance(value, list | tuple):
        return [reveal(each, details) for each in value]
    if isinstance(value, dict):
        return {key: reveal(each, details) for key, each in value.items()}
    return value


def _replaced(text: str, spans: Iterable[Span], hide: Callable[[str], str]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], hide(text[start:end])]
        done = end
    return "".join([*pieces, text[done:]])


@lru_cache(maxsize=4)
def _read_side_file(file: Path) -> dict[str, Any]:
    return dict(from_json(file.read_bytes()))


def noted_source(notes: Iterable[Text | None], **facts: Any) -> Source:
    told = [note for note in notes if note and note.en]
    return Source(note="; ".join(map(str, told)), note_en=mask_text("; ".join(note.en for note in told)), **facts)


def unread_source(method: Method, path: str, error: PrikazchikError) -> Source:
    return Source(
        path=path, rows=0, complete=False, title=str(method.title), note=str(error), note_en=mask_text(error.en)
    )
