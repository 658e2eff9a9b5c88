"""Finding the numbers in a text, in Russian or English notation."""

import re
from decimal import ROUND_HALF_UP, Decimal

_NUMBER = re.compile(r"(\d{1,3}(?:[ \u00a0\u202f\u2009,]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?(\s?%)?")
_LIST_MARK = re.compile(r"^\W{0,4}\d{1,2}[.)]\s", re.MULTILINE)

Number = tuple[Decimal, bool]
"""A value, and whether it is a percentage."""


def numbers_in(text: str) -> list[Number]:
    found = _NUMBER.findall(_LIST_MARK.sub("", text))
    return [(Decimal(re.sub(r"\D", "", whole) + f".{part or 0}"), bool(percent)) for whole, part, percent in found]


def roundings(value: Decimal) -> set[Decimal]:
    """The ways a careful writer may give a figure: exactly, or to hundredths, tenths or a whole."""
    return {value, *((value * scale).to_integral_value(ROUND_HALF_UP) / scale for scale in (1, 10, 100))}


def stray_numbers(text: str, source: str) -> list[str]:
    """The numbers of `text` that `source` does not give, exactly or rounded."""
    known = {(rounded, percent) for value, percent in numbers_in(source) for rounded in roundings(value)}
    # In "98-99%" the first number has no sign of its own.
    ranged = re.sub(r"(?<=\d)(?=\s?[-–—]\s?\d+(?:[.,]\d+)?\s?%)", "%", text)
    stray = [number for number in numbers_in(ranged) if number not in known]
    return [f"{value.normalize():f}{'%' if percent else ''}" for value, percent in dict.fromkeys(stray)]
