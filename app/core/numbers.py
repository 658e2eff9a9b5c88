"""Reading numbers as people write them, in Russian or English notation. `language.number` writes them."""

import re
from decimal import Decimal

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
