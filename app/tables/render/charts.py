"""Line and bar charts as PNG."""

import io
import math
import textwrap
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, partial
from itertools import pairwise
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Literal

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import number, tr
from app.store.scope import Scope
from app.tables.files.chat_files import StoredFile, save_file, stem_for
from app.tables.storage.rows import column_named, iter_rows, leaves_of
from app.tables.table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

ChartKind = Literal["line", "bar"]
_COLOURS = (
    "#7d1f4d",
    "#c98f24",
    "#0c8599",
    "#f0553a",
    "#2f9e44",
    "#1c7ed6",
    "#6741d9",
    "#868e96",
    "#846358",
    "#a9b400",
)
_INK, _MUTED, _GRID = "#212529", "#6c757d", "#e9ecef"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "font.size": 11,
    "text.color": _INK,
    "axes.edgecolor": _GRID,
    "axes.labelcolor": _MUTED,
    "axes.axisbelow": True,
    "grid.color": _GRID,
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
    **{f"{axis}tick.labelcolor": "#495057" for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    **{f"{axis}tick.major.pad": 7 for axis in "xy"},
}
_LABELS_ACROSS = 10
# The style is global to matplotlib while a chart is drawn.
_drawing = Lock()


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
    numeric = [leaf for leaf in leaves_of(table) if len(leaf.steps) == 1 and leaf.is_numeric]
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


def draw_chart(
    scope: Scope,
    table: Table,
    kind: ChartKind = "line",
    x: str | None = None,
    y: str | Sequence[str] | None = None,
    series: str | None = None,
    title: str = "",
) -> StoredFile:
    """One series for each `y` column, or for each value of the `series` column."""
    data = chart_data(table, kind, x, [y] if isinstance(y, str) else y or [], series)
    picture = _render(data, kind, title, complete=table.complete)
    return save_file(scope, f"{stem_for(title, table.name)}.png", picture, "image/png", title, money=table.shows_money)


@cache
def warm_up() -> None:
    """Load matplotlib and its fonts while the rows of a chart are still awaited."""
    sample = ChartData(xs=["1"], series={"1": [1.0]})
    Thread(target=partial(_render, sample, "bar", "", complete=True), name="charts").start()


def _render(data: ChartData, kind: ChartKind, title: str, *, complete: bool) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    sideways = kind == "bar" and not data.is_timeline and sum(len(str(x)) + 2 for x in data.xs) > 70
    height = min(max(3, 1.4 + len(data.xs) * (0.14 + 0.2 * len(data.series))), 24) if sideways else 5
    with _drawing, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(9.5, height), dpi=140, layout=ConstrainedLayoutEngine(h_pad=0.14, w_pad=0.2))
        axes = figure.add_subplot()
        marks = _bars(axes, data, sideways) if kind == "bar" else _lines(axes, data)
        (axes.xaxis if sideways else axes.yaxis).set_major_formatter(lambda value, _: _short(value))
        axes.grid(axis="x" if sideways else "y")
        heading = textwrap.fill(_clip(title or ", ".join(data.series), 150), 75)
        figure.suptitle(heading, x=0.021, ha="left", fontsize=14, fontweight="bold")
        if len(marks) > 1:
            labels = [_clip(label, 32) for label in data.series]
            figure.legend(marks, labels, loc="outside lower center", ncols=min(len(marks), 3), frameon=False)
        if not complete:
            axes.set_title(tr("Данные неполные", "The data is partial"), loc="right", color=_COLOURS[3], fontsize=10)
        out = io.BytesIO()
        figure.savefig(out, format="png")
    return out.getvalue()


def _lines(axes: "Axes", data: ChartData) -> list[Any]:
    places = _lay_out(axes, data, to_scale=not any(isinstance(x, str) for x in data.xs))
    marks = []
    for values, colour in zip(_plottable(data), _COLOURS, strict=False):
        # A point between two gaps has no line to show it.
        dot = 4.5 if len(places) <= 31 or any(map(math.isnan, values)) else 0
        marks += axes.plot(places, values, color=colour, linewidth=2, marker="o", markersize=dot)
        if len(data.series) == 1:
            axes.fill_between(places, values, color=colour, alpha=0.08, linewidth=0)
    if not any(value < 0 for values in _plottable(data) for value in values):
        axes.set_ylim(bottom=0)
    axes.margins(x=0.02)
    return marks


def _bars(axes: "Axes", data: ChartData, sideways: bool) -> list[Any]:
    if sideways:
        places = [float(n) for n in range(len(data.xs))]
        axes.set_yticks(places, [_clip(str(x), 42) for x in data.xs])
        axes.set_ylim(len(places) - 0.4, -0.6)
    else:
        places = _lay_out(axes, data, to_scale=data.is_timeline)
    width = 0.74 * min((b - a for a, b in pairwise(places)), default=1) / len(data.series)
    marks = []
    for index, values in enumerate(_plottable(data)):
        shifted = [place + (index - (len(data.series) - 1) / 2) * width for place in places]
        colour = [_COLOURS[3] if value < 0 and len(data.series) == 1 else _COLOURS[index] for value in values]
        marks.append(bars := (axes.barh if sideways else axes.bar)(shifted, values, width, color=colour))
        if sideways or len(places) * len(data.series) <= 14:
            axes.bar_label(
                bars,
                ["" if math.isnan(v) else number(v, 0 if abs(v) >= 1000 else None) for v in values],
                padding=4,
                fontsize=9,
            )
    (axes.set_xmargin if sideways else axes.set_ymargin)(0.14)
    return marks


def _lay_out(axes: "Axes", data: ChartData, *, to_scale: bool) -> list[float]:
    """Label the horizontal axis with some of the data's own values, and return where each one stands."""
    from matplotlib.dates import date2num

    if data.is_timeline:
        places = [float(place) for place in date2num(data.xs)]  # type: ignore[no-untyped-call]
        labels = [x.strftime(_date_pattern(data.xs)) for x in data.xs]
    else:
        places = [float(x) if to_scale else float(n) for n, x in enumerate(data.xs)]
        labels = [_clip(str(x), 24) for x in data.xs]
    fit = max(2, min(80 // (max(map(len, labels)) + 2), len(places) if not to_scale else _LABELS_ACROSS + 4))
    gap, shown = (places[-1] - places[0]) / fit, [0]
    for n, place in enumerate(places):
        if n and (place - places[shown[-1]] >= gap or (not to_scale and sum(map(len, labels)) <= 70)):
            shown.append(n)
    axes.set_xticks([places[n] for n in shown], [labels[n] for n in shown])
    return places


def _date_pattern(days: list[Any]) -> str:
    if any(isinstance(day, datetime) and (day.hour or day.minute) for day in days):
        return tr("%d.%m %H:%M", "%b %d %H:%M")
    if len(days) > 1 and all(day.day == 1 for day in days):
        return tr("%m.%Y", "%b %Y")
    return tr("%d.%m", "%b %d") if (days[-1] - days[0]).days < 330 else tr("%d.%m.%y", "%Y-%m-%d")


def _plottable(data: ChartData) -> list[list[float]]:
    return [[v if v is not None and math.isfinite(v) else math.nan for v in values] for values in data.series.values()]


def _short(value: float) -> str:
    for size, word in ((1e9, tr(" млрд", "B")), (1e6, tr(" млн", "M"))):
        if abs(value) >= size:
            return number(value / size) + word
    return number(value)


def _clip(text: str, chars: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= chars else f"{text[: chars - 1]}…"
