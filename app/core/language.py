"""The owner's language, Russian by default, and numbers as people write them. The model always reads English."""

import re
from dataclasses import dataclass
from decimal import Decimal

from app.core.errors import PrikazchikError
from app.core.settings import settings


@dataclass(frozen=True)
class Text:
    """Words that both the owner (`str(text)`) and the model (`text.en`) may be shown."""

    ru: str
    en: str

    def __str__(self) -> str:
        return tr(self.ru, self.en)

    @classmethod
    def of(cls, error: PrikazchikError) -> "Text":
        return cls(error.ru, error.en)


def tr(ru: str, en: str) -> str:
    return ru if settings().language == "ru" else en


def number(value: int | float | Decimal, places: int | None = None, language: str | None = None) -> str:
    """«1 240,5» or "1,240.5". Without `places`, up to two are kept; without `language`, it is the owner's."""
    written = f"{value:z,.{2 if places is None else places}f}"
    if places is None:
        written = written.rstrip("0").rstrip(".")
    is_russian = (language or settings().language) == "ru"
    return written.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if is_russian else written


def roubles(value: int | float | Decimal) -> str:
    return f"{number(value, 0 if value == int(value) else 2)}\N{NO-BREAK SPACE}₽"


def clip(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[:chars]}…"


def plural(count: int, one: str, few: str, many: str) -> str:
    """The Russian noun form that goes with `count`: товар, товара, товаров."""
    if count % 100 in range(11, 15):
        return many
    return one if count % 10 == 1 else few if count % 10 in (2, 3, 4) else many


# Reading numbers, in Russian or English notation.

NUMBER_IN_TEXT = r"(\d{1,3}(?:[ \u00a0\u202f\u2009,']\d{3})+(?!\d)|\d+)(?:[.,](\d+))?"
"""A pattern for a number within a sentence. Its two groups are the arguments of `number_from_parts`."""

_SPACED = r"\d{1,3}(?:[\s'’]\d{3})+"
_WITH_POINT = {
    ".": re.compile(rf"[-+]?(?:(?:{_SPACED}|[1-9]\d{{0,2}}(?:,\d{{3}})+|\d+)(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?"),
    ",": re.compile(rf"[-+]?(?:(?:{_SPACED}|[1-9]\d{{0,2}}(?:\.\d{{3}})+|\d+)(?:,\d*)?|,\d+)(?:[eE][-+]?\d\d?)?"),
}


def parse_number(text: str) -> Decimal | None:
    """None if the text is not one number. A lone comma or point is the decimal sign: «1,234» is a little over one."""
    return min(number_readings("".join(text.split())).values(), key=abs, default=None)


def number_readings(text: str) -> dict[str, Decimal]:
    """The value under each decimal sign that fits, for a caller that can tell which is meant."""
    text = text.replace("−", "-")
    return {
        point: Decimal(re.sub(rf"[^\d{point}eE+-]", "", text).replace(",", "."))
        for point, pattern in _WITH_POINT.items()
        if pattern.fullmatch(text)
    }


def number_from_parts(whole: str, fraction: str | None) -> Decimal:
    return Decimal(re.sub(r"\D", "", whole) + (f".{fraction}" if fraction else ""))
