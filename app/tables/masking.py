"""Buyers' details never enter a table's rows.

Each is replaced by a token, a keyed hash, and kept in a side file that no query can open. Tokens pass through any SQL,
so equal buyers still group together, and the owner's view of any table, derived or not, puts the details back.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from app.core.encryption import hashing_key
from app.core.settings import settings
from app.tables.disk import link_into
from app.tables.table import Table

HIDDEN = "[hidden]"
TOKEN = re.compile(r"\[hidden:[0-9a-f]{12}\]", re.IGNORECASE)
PERSONAL_NAME = re.compile(
    r"fio|(first|last|middle|full|sur|user|client|customer|buyer)_?name|patronymic|\w*(phones?|phone_?number|e_?mail|address)",
    re.IGNORECASE,
)
"""What marks a field as someone's details where the documents do not know it."""
_SIDE_FILES = "hidden-*.json"

_GAP = r"[ \xa0\u2009\u202f\-‐‑–—.()]{0,3}"
_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[^\W\d_]{2,24}\b"
    # A whole mobile number is one even in a link, or straight after another.
    r"|(?<!\d)(?<!\d\.)[78]9\d{9}(?!\d)"
    r"|(?<![\d/=_])(?<!\d[.,-])(?:"
    rf"\+{_GAP}\d(?:{_GAP}\d){{9,12}}"
    # With no plus, only the groupings that phones are written in: a row of prices or sizes is not one.
    rf"|[78]{_GAP}[34789]\d\d{_GAP}(?:\d{{3}}{_GAP}\d\d{_GAP}\d\d|\d\d{_GAP}\d\d{_GAP}\d{{3}}|\d\d{_GAP}\d{{3}}{_GAP}\d\d)"
    rf"|8{_GAP}[348]\d{{3}}{_GAP}\d\d{_GAP}\d\d{_GAP}\d\d"
    rf"|375{_GAP}\d\d{_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d"
    rf"|(?<![^\W_])\(?9\d\d{_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d|\([348]\d\d\){_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d"
    r")(?!\d|[.,]\d{1,2}\b)"
)
_MAY_HOLD_CONTACT = re.compile(rf"@|\d(?:{_GAP}\d){{9}}")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_NAMED_AS_ID = re.compile(r"(?:арт|заказ|штрих|баркод|шк|инн|код|id|order|sku)\w*\W{0,4}$", re.IGNORECASE)


def mask_text(text: str) -> str:
    """Text with its phones, e-mails and tokens hidden, for a model."""
    return TOKEN.sub(HIDDEN, _CONTACT.sub(lambda found: found[0] if _is_an_id(found) else HIDDEN, text))


def may_hold_contact(text: str) -> bool:
    if text.isascii() and "@" not in text and b"0" * 10 not in text.encode().translate(_DIGITS_AS_ZEROS, b" -.()"):
        # Links are most of a card, and this is twenty times quicker.
        return False
    return bool(_MAY_HOLD_CONTACT.search(text))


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
        return _CONTACT.sub(lambda found: found[0] if _is_an_id(found) else self.hide(found[0]), text)

    def save(self) -> None:
        if self._details:
            (self._table.folder / _SIDE_FILES.replace("*", self._table.id)).write_bytes(to_json(self._details))


def inherit_details(table: Table, parents: Iterable[Table]) -> None:
    link_into(table.folder, (file for parent in parents for file in parent.folder.glob(_SIDE_FILES)))


def details_of(table: Table) -> dict[str, Any]:
    """What each token in the table stands for."""
    details: dict[str, Any] = {}
    for file in table.folder.glob(_SIDE_FILES):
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


def _is_an_id(found: re.Match[str]) -> bool:
    """Bare digits after «артикул» or «заказ» are what they are called, unless they are a whole mobile number."""
    is_mobile = len(found[0]) == 11 and found[0][1] == "9"
    before = found.string[max(0, found.start() - 20) : found.start()]
    return found[0].isdigit() and not is_mobile and bool(_NAMED_AS_ID.search(before))


@lru_cache(maxsize=4)
def _read_side_file(file: Path) -> dict[str, Any]:
    return dict(from_json(file.read_bytes()))
