"""Names and values written into SQL so that they stay names and values."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

from app.core.clock import MOSCOW
from app.core.errors import InvalidInput

_PARAMETER_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|\$([^\W\d]\w*)""", re.DOTALL)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    match value:
        case None:
            return "NULL"
        case bool():
            return str(value).lower()
        case int() | float() | Decimal():
            if not Decimal(value).is_finite():
                return f"'{value}'::DOUBLE"
            # Brackets keep `1 -$x` from becoming a comment.
            return f"({value})" if str(value).startswith("-") else str(value)
        case datetime():
            return f"TIMESTAMP '{value.astimezone(MOSCOW).replace(tzinfo=None) if value.tzinfo else value}'"
        case date():
            return f"DATE '{value}'"
        case list() | tuple() | set():
            return f"[{', '.join(map(literal, value))}]"
        case Mapping():
            return "{" + ", ".join(f"{literal(str(key))}: {literal(each)}" for key, each in value.items()) + "}"
        case _:
            return "'" + str(value).replace("'", "''").replace("\0", "") + "'"


def parquet(path: Path | list[Path], *, numbered: bool = False) -> str:
    """A Parquet file as a FROM item. A data folder may have `[`, `*` or `key=value` in its path."""
    files = [unglobbed(each) for each in (path if isinstance(path, list) else [path])]
    named = literal(files[0]) if len(files) == 1 else f"{literal(files)}, union_by_name=true"
    return f"read_parquet({named}, hive_partitioning=false{', file_row_number=true' * numbered})"


def unglobbed(path: Path) -> str:
    return re.sub(r"[\[*?]", r"[\g<0>]", path.as_posix())


def bind(query: str, params: Mapping[str, object]) -> str:
    """Put each `$name`'s value in its place. DuckDB's guard for read-only text takes no parameters of its own."""

    def value_of(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        if found[1] not in params:
            raise InvalidInput(f"Для ${found[1]} в запросе нет значения.", f"The query's ${found[1]} has no value.")
        return literal(params[found[1]])

    return _PARAMETER_OR_QUOTED.sub(value_of, query)
