"""What a column holds, as one code that every channel formats by."""

import re
from typing import Literal

ColumnType = Literal["id", "money", "percent", "count", "number", "date", "timestamp", "bool", "text", "nested"]
"""An id names a row, so it is never added up or grouped into thousands: an article, a barcode, a year."""

_ID = re.compile(
    r"(Id|ID)s?$|(?i:(^|[_\s.])(ids?|nms?|s?rid|year|год|article|campaign|кампания|order|задание)$"
    r"|^nm_?id|skus?$|barcode|артикул|баркод|штрихкод|номер|№)"
)
_PERCENT = re.compile(r"%|percent|процент|(^|_)pct$", re.IGNORECASE)


def is_id_name(name: str) -> bool:
    return bool(_ID.search(name))


def figure_type(name: str, *, is_whole: bool = False, is_money: bool = False) -> ColumnType:
    """The type of a column of numbers."""
    if is_id_name(name):
        return "id"
    if _PERCENT.search(name):
        return "percent"
    return "money" if is_money else "count" if is_whole else "number"
