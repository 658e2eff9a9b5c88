"""Which columns of a table go where on a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.tables.leaves import leaves_of
from app.tables.rows import column_named, iter_rows
from app.tables.table import Table

ChartKind = Literal["line", "bar"]


@dataclass(frozen=True)
class ChartData:
    xs: list[Any]
    series: dict[str, list[float | None]]
    """A value for each of `xs`; a missing one is a gap, never a zero."""

    @property
    def is_timeline(self) -> bool:
        return all(isinstance(x, date) for x in self.xs)


def chart_data(table: Table, kind: ChartKind, x: str | None, y: Sequence[str], series: str | None) -> ChartData:
    """By default the first column is x and the other numeric ones, ids apart, are the series."""
    _require_at_most(table.rows, limits.CHART_POINTS, "точек", "points")
    x = column_named(table, x) if x else table.columns[0]
    series = series and column_named(table, series)
    numeric = [leaf for leaf in leaves_of(table) if len(leaf.steps) == 1 and leaf.kind in ("int", "decimal", "float")]
    ys = [column_named(table, name) for name in y]
    ys = ys or [leaf.column for leaf in numeric if leaf.column not in (x, series) and not leaf.is_id]
    if not ys or not set(ys) <= {leaf.column for leaf in numeric}:
        listed = ", ".join(leaf.column for leaf in numeric) or "—"
        raise InvalidInput(
            f"Для графика нужны столбцы с числами. Числовые здесь: {listed}.",
            f"A chart's values must be numeric columns. The numeric ones here: {listed}.",
        )
    points: dict[str, dict[Any, float | None]] = {}
    xs: dict[Any, None] = {}
    for row in iter_rows(table, masked=False):
        at = "—" if row[x] is None else str(row[x]) if isinstance(row[x], list | dict) else row[x]
        xs[at] = None
        for name in ys:
            label = name if not series else str(row[series]) if len(ys) == 1 else f"{row[series]}: {name}"
            if at in points.setdefault(label, {}):
                raise InvalidInput(
                    f"Для одного значения «{x}» есть несколько строк. Сгруппируйте данные по нему.",
                    f"Several rows have the same {x}. GROUP BY it, or name the column that tells the series apart.",
                )
            points[label][at] = None if row[name] is None else float(row[name])
    if not xs:
        raise InvalidInput(
            "В таблице нет строк: рисовать нечего.", "The table has no rows, so there is nothing to draw."
        )
    _require_at_most(len(points), limits.CHART_SERIES, "рядов", "series")
    is_timeline = all(isinstance(at, date) for at in xs)
    if kind == "bar" and not is_timeline:
        _require_at_most(len(xs), limits.CHART_BARS, "столбиков", "bars")
    is_scale = is_timeline or (kind == "line" and not any(isinstance(at, str) for at in xs))
    order = sorted(xs) if is_scale else list(xs)
    return ChartData(order, {label: [values.get(at) for at in order] for label, values in points.items()})


def _require_at_most(count: int, limit: int, ru: str, en: str) -> None:
    if count > limit:
        raise TooLarge(
            f"На графике помещается не больше {limit} {ru}, а здесь {count}. Сгруппируйте данные или оставьте главные.",
            f"A chart holds at most {limit} {en}; this has {count}. Aggregate, or keep the top ones.",
        )
