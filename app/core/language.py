"""The owner's language: Russian by default, English by setting. The model always reads English."""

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
