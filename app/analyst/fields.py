"""Reading the service's records, most of whose field names it does not document."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

Record = dict[str, Any]

_AMOUNT = re.compile(r"(?:[¥$]|CNY|RMB)?\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(\.\d+)?\s*(万)?\s*(?:元|CNY)?")
_YES = {"true", "yes", "1"}
_NO = {"false", "no", "0"}


def field_named(keys: Iterable[str], *names: str) -> str | None:
    """The key that matches the earliest of `names`, whatever its case and separators."""
    squeezed = {re.sub(r"[\W_]", "", key).lower(): key for key in keys}
    return next((squeezed[name] for name in (name.replace("_", "") for name in names) if name in squeezed), None)


def pick(record: Mapping[str, Any], *names: str) -> Any:
    given = {key: value for key, value in record.items() if value is not None}
    return given.get(field_named(given, *names) or "")


def as_amount(value: object) -> Decimal | None:
    """A whole, exact amount. A masked one (`2??9`), a range or a word gives None."""
    if isinstance(value, dict):
        value = pick(value, "amount", "value", "usd")
    if isinstance(value, float):
        value = f"{value:.8f}".rstrip("0").rstrip(".")
    if not (found := _AMOUNT.fullmatch(unicodedata.normalize("NFKC", str(value)).strip())):
        return None
    return Decimal(found[1].replace(",", "") + (found[2] or "")) * (10_000 if found[3] else 1)


def as_count(value: object) -> int | None:
    amount = as_amount(value)
    return None if amount is None else int(amount)


def as_flag(value: object) -> bool | None:
    word = str(value).lower()
    return True if word in _YES else False if word in _NO else None


def as_line(value: object, limit: int) -> str:
    """A stranger's text as one short line, so that it cannot pose as another row of a prompt."""
    if isinstance(value, list):
        value = " / ".join(as_line(part, limit) for part in value)
    elif isinstance(value, dict):
        value = pick(value, "text", "content", "answer", "name")
    return "" if value is None else " ".join(str(value).replace("|", " ").split())[:limit]


def as_phrase(value: object, limit: int) -> str:
    """The same with no links or markup, for text that goes into the verdict."""
    text = re.sub(r"\S*(?:://|www\.)\S*|[`*_#<>\[\]\\]", " ", as_line(value, 10 * limit))
    return as_line(text, limit)
