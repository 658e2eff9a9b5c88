"""The owner's language, Russian by default, and numbers as people write them. The model always reads English."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from app.core.errors import PrikazchikError
from app.core.events import ColumnType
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

    @staticmethod
    def join(gap: str, texts: Iterable["Text"]) -> "Text":
        parts = list(texts)
        return Text(gap.join(part.ru for part in parts), gap.join(part.en for part in parts))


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


def folded(text: str) -> str:
    """For comparing what is typed with what is shown. An amount has no-break spaces that nobody types."""
    return text.casefold().replace("ё", "е").replace("\N{NO-BREAK SPACE}", "")


def plural(count: int, one: str, few: str, many: str) -> str:
    """The Russian noun form that goes with `count`: товар, товара, товаров."""
    if count % 100 in range(11, 15):
        return many
    return one if count % 10 == 1 else few if count % 10 in (2, 3, 4) else many


def yes_or_no(value: bool) -> str:
    return tr("да", "yes") if value else tr("нет", "no")


# A table's cells and an answer's Markdown, the same in every channel.

FIGURE_TYPES: tuple[ColumnType, ...] = ("money", "percent", "count", "number")
_DAY_AND_TIME = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:T(\d\d:\d\d).*)?")
_CODE_OR_STARS = re.compile(
    r"(?P<fence>`{3,}|~{3,})(?s:.*?)(?:(?P=fence)|\Z)|(?P<tick>`+)[^`\n]+(?P=tick)|https?://[^\s*]*\*\S*"
    r"|^(?: {4}|\t)(?!\s*(?:[-*+]|\d+[.)])\s).*"
    r"|(?P<stars>(?<=[\w)%₽])\*(?=[\w(]|[-−]\d)|(?<=\d)\*\*(?=\d))",
    re.MULTILINE,
)


def row_texts(
    types: Sequence[ColumnType], rows: Sequence[Sequence[Any]], words: Mapping[int, Mapping[str, str]] | None = None
) -> list[list[str]]:
    """Rows of JSON values as the owner reads them. `words` are for the codes of the columns at those places."""
    columns = [column_texts(kind, [row[at] for row in rows], (words or {}).get(at)) for at, kind in enumerate(types)]
    return [list(row) for row in zip(*columns, strict=True)]


def column_texts(kind: ColumnType, values: Sequence[Any], words: Mapping[str, str] | None = None) -> list[str]:
    """Figures share their decimal places, so that they line up. An id stays fit for copying."""
    figures = [value for value in values if type(value) in (int, float)] if kind in FIGURE_TYPES else []
    places = max((len(f"{figure:.4f}".rstrip("0").partition(".")[2]) for figure in figures), default=0)
    if kind == "money":
        places = places and 2
    elif any(abs(each) >= 1 for each in figures) and not any(0.00005 < abs(each) < 0.005 for each in figures):
        places = min(places, 2)

    def text_of(value: Any) -> str:
        if figures and type(value) in (int, float):
            return number(value, places)
        if kind in ("date", "timestamp") and (found := _DAY_AND_TIME.fullmatch(str(value))):
            return found.expand(tr(r"\3.\2.\1 \4", r"\1-\2-\3 \4")).strip()
        if words and isinstance(value, list):
            return ", ".join(map(text_of, value))
        return words.get(value, value) if words and isinstance(value, str) else _plain_text(value)

    return [text_of(value) for value in values]


def _plain_text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return yes_or_no(value)
        case float() if value.is_integer():
            return str(int(value))
        case list():
            return ("; " if value and isinstance(value[0], dict) else ", ").join(filter(None, map(_plain_text, value)))
        case dict():
            return ", ".join(f"{name}: {text}" for name, each in value.items() if (text := _plain_text(each)))
    return str(value)


def with_literal_stars(markdown: str) -> str:
    """Markdown reads `2*3*4` as 234 with the 3 in italics. Between two words or figures, a star is meant as one."""
    return _CODE_OR_STARS.sub(lambda found: found[0].replace("*", r"\*") if found["stars"] else found[0], markdown)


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


_RANGES_NAMED = 6


def line_numbers(numbers: Iterable[int]) -> Text:
    """«строки 1–4, 7», cut short with a count where there are many."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for each in ordered:
        if runs and runs[-1][1] == each - 1:
            runs[-1][1] = each
        else:
            runs.append([each, each])
    named = ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in runs[:_RANGES_NAMED])
    if len(runs) > _RANGES_NAMED:
        return Text(
            f"строки {named} и другие, всего {number(len(ordered))}", f"lines {named} and more, {len(ordered)} in all"
        )
    return Text(f"строка {named}", f"line {named}") if len(ordered) == 1 else Text(f"строки {named}", f"lines {named}")
