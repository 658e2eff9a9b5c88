"""Values as the model reads them: short, and unable to pass for a row or a column of their own."""

import re
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic_core import to_json

from app.tables.masking import HIDDEN, TOKEN
from app.tables.rows import jsonable

_BREAKS = re.compile(r"\r\n|[\x00-\x08\x0a-\x1f\x85\u2028\u2029]")


def cell(value: Any) -> str:
    match value:
        case None:
            return ""
        case str():
            return one_line(value).replace("|", "\\|")
        case bool():
            return str(value).lower()
        case Decimal():
            return f"{value:f}".rstrip("0").rstrip(".") if "." in f"{value:f}" else f"{value:f}"
        case float():
            return f"{value:.4f}".rstrip("0").rstrip(".") if 1 <= abs(value) < 1e15 else f"{value:.5g}"
        case datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case dict() | list() | tuple():
            return cell(to_json(jsonable(value)).decode())
        case _:
            return cell(str(value))


def list_cell(value: Any, *, outer: bool = True) -> str:
    """One field from every item of a list: `a;b;c`, or `a×3` when all are equal."""
    if not isinstance(value, list):
        return cell(value) if outer else cell(value).replace(";", "\\;")
    items = [list_cell(each, outer=False) for each in value]
    if not any(items):
        return ""
    joined = f"{items[0]}×{len(items)}" if len(items) > 1 and len(set(items)) == 1 else ";".join(items)
    return joined if outer or len(items) == 1 else f"[{joined}]"


def one_line(text: str) -> str:
    return TOKEN.sub(HIDDEN, _BREAKS.sub(r"\\n", text.replace("\\", "\\\\")))
