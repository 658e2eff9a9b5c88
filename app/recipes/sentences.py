"""A recipe's sentences: `{column}` and `{column:format}` filled with values, in either language."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from app.core.columns import is_id_name
from app.core.errors import InvalidInput
from app.core.language import Text, clip, number, plural

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#]|(?<=:/)/")
_SPACE = "\N{NO-BREAK SPACE}"
_UNITS = {"": "", "sum": "", "rub": f"{_SPACE}₽", "%": "%"}
_VALUE_CHARS = 300
_LIST_ITEMS = 10


def fill(
    template: Text, values: Mapping[str, Any], labels: Mapping[str, Text], quote: Callable[[str], str] = str
) -> Text:
    """`quote` is applied to every text value, since strangers wrote some of them."""

    def in_language(sentence: str, language: str) -> str:
        def value_of(found: re.Match[str]) -> str:
            if found[1] not in values:
                known = ", ".join(values)
                raise InvalidInput(
                    f"В тексте рецепта стоит {found[0]}, а такого значения нет. Есть: {known}.",
                    f"The recipe's text has {found[0]}, and there is no such value. Known: {known}.",
                )
            style = found[2] or ("id" if is_id_name(found[1]) else "")
            return _format_value(values[found[1]], style, language, labels, quote)

        return _FIELD.sub(value_of, sentence).strip()

    return Text(in_language(template.ru, "ru"), in_language(template.en, "en"))


def as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _format_value(
    value: Any, style: str, language: str, labels: Mapping[str, Text], quote: Callable[[str], str]
) -> str:
    russian = language == "ru"
    if value is None:
        return "нет данных" if russian else "unknown"
    if isinstance(value, list):
        items = [_format_value(each, style, language, labels, quote) for each in value[:_LIST_ITEMS]]
        more = len(value) - len(items)
        return ", ".join(items) + (f" {'и ещё' if russian else 'and another'} {more}" if more else "")
    if style == "label" and str(value) in labels:
        return labels[str(value)].ru if russian else labels[str(value)].en
    if isinstance(value, bool):
        return (("нет", "да") if russian else ("no", "yes"))[value]
    if isinstance(value, date):
        day = f"{value:%d.%m.%Y}" if russian else f"{value:%Y-%m-%d}"
        return f"{day} {value:%H:%M}" if isinstance(value, datetime) else day
    if isinstance(value, int | float | Decimal) and style not in ("id", "label"):
        return _format_with_unit(value, style, language)
    text = " ".join(str(value).split())
    return quote(clip(text, _VALUE_CHARS))


def _format_with_unit(value: int | float | Decimal, style: str, language: str) -> str:
    unit = style.removeprefix("+")
    rounded = Decimal(f"{value:.{1 if unit == '%' else 2}f}")
    has_kopecks = unit in ("rub", "sum") and rounded != rounded.to_integral_value()
    written = number(rounded, 2 if has_kopecks else None, language).replace("-", "−")
    if style.startswith("+") and value and not written.startswith("−"):
        written = f"+{written}"
    if unit in _UNITS:
        return written + _UNITS[unit]
    forms = unit.split("|")
    if len(forms) == 3:
        return f"{written} {forms[1] if value % 1 else plural(abs(int(value)), *forms)}"
    return f"{written} {forms[0] if abs(value) == 1 else forms[-1]}"
