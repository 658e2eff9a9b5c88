"""Line and bar charts: what a page needs to draw one, and a PNG of it for the channels that cannot."""

import io
import math
import textwrap
import warnings
from collections.abc import Sequence
from datetime import date, datetime
from functools import cache
from itertools import pairwise
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, Field

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.language import column_texts, number, tr
from app.tables.render.owner_view import ShownColumn, shown_columns
from app.tables.storage.rows import column_named, iter_rows, jsonable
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
_WIDTH_INCHES = 5.4
"""On a phone's 390 pixels, a point of type is then a pixel."""
_CHARS_ACROSS = 46
# The style is global to matplotlib while a chart is drawn.
_drawing = Lock()


class ChartData(BaseModel):
    kind: ChartKind
    title: str = ""
    note: str = ""
    names: list[str] = Field(description="Of the points.")
    labels: list[str] = Field(description="The same, short enough for an axis.")
    places: list[float] | None = Field(None, description="Where the points stand on a scale, in its smallest steps.")
    series: dict[str, list[float | None]] = Field(description="A missing value is a gap, never a zero.")
    texts: dict[str, list[str]] = Field(description="The same values as the owner reads them.")
    dots: list[list[float]] | None = Field(None, description="For each bar, the figures that it sums up.")


def chart_data(table: Table, kind: ChartKind, x: str | None, y: Sequence[str], series: str | None) -> ChartData:
    """By default the first column is x and the other numeric ones, ids apart, are the series."""
    _require_at_most(table.rows, limits.CHART_POINTS, "точек", "points")
    x = column_named(table, x) if x else table.columns[0]
    series = series and column_named(table, series)
    columns = {column.name: column for column in shown_columns(table)}
    numeric = [name for name, column in columns.items() if column.is_numeric]
    ys = [column_named(table, name) for name in y]
    ys = ys or [name for name in numeric if name not in (x, series) and columns[name].type != "id"]
    if not ys or not set(ys) <= set(numeric):
        listed = ", ".join(numeric) or "—"
        raise InvalidInput(
            f"Для графика нужны столбцы с числами. Числовые здесь: {listed}.",
            f"A chart's values must be numeric columns. The numeric ones here: {listed}.",
        )
    points: dict[str, dict[Any, float | None]] = {}
    drawn_from: dict[str, ShownColumn] = {}
    xs: dict[Any, None] = {}
    for row in iter_rows(table, masked=False):
        at = "—" if row[x] is None else str(row[x]) if isinstance(row[x], list | dict) else row[x]
        xs[at] = None
        for name in ys:
            whose = [_texts(columns[series], [row[series]])[0] or "—"] if series else []
            label = ": ".join(whose if series and len(ys) == 1 else [*whose, columns[name].heading])
            drawn_from[label] = columns[name]
            if at in points.setdefault(label, {}):
                raise InvalidInput(
                    f"Для одного значения «{x}» есть несколько строк. Сгруппируйте данные по нему.",
                    f"Several rows have the same {x}. GROUP BY it, or name the column that tells the series apart.",
                )
            points[label][at] = None if row[name] is None else jsonable(float(row[name]))
    if not xs:
        raise InvalidInput(
            "В таблице нет строк: рисовать нечего.", "The table has no rows, so there is nothing to draw."
        )
    _require_at_most(len(points), limits.CHART_SERIES, "рядов", "series")
    is_timeline = all(isinstance(at, date) for at in xs)
    if kind == "bar" and not is_timeline:
        _require_at_most(len(xs), limits.CHART_BARS, "столбиков", "bars")
    is_figures = columns[x].is_numeric and all(not isinstance(at, str) and math.isfinite(at) for at in xs)
    is_scale = is_timeline or (kind == "line" and is_figures)
    order = sorted(xs) if is_scale else list(xs)
    names = _texts(columns[x], order)
    values = {label: [each.get(at) for at in order] for label, each in points.items()}
    return ChartData(
        kind=kind,
        note="" if table.complete else tr("Данные неполные", "The data is partial"),
        names=names,
        labels=list(map(f"{{:{_date_pattern(order)}}}".format, order))
        if is_timeline
        else [_clip(n, 18) for n in names],
        places=_places(order) if is_scale else None,
        series=values,
        texts={label: _texts(drawn_from[label], each) for label, each in values.items()},
    )


def _texts(column: ShownColumn, values: list[Any]) -> list[str]:
    return column_texts(column.type, jsonable(values), column.words)


def _places(xs: list[Any]) -> list[float]:
    from_first = [(x - xs[0]).total_seconds() if isinstance(x, date) else float(x - xs[0]) for x in xs]
    step = min((b - a for a, b in pairwise(from_first) if b > a), default=1)
    return [round(each / step, 3) for each in from_first]


def _require_at_most(count: int, limit: int, ru: str, en: str) -> None:
    if count > limit:
        raise TooLarge(
            f"На графике помещается не больше {limit} {ru}, а здесь {count}. Сгруппируйте данные или оставьте главные.",
            f"A chart holds at most {limit} {en}; this has {count}. Aggregate, or keep the top ones.",
        )


# The picture.


@cache
def warm_up() -> None:
    """Load matplotlib and its fonts while the rows of a chart are still awaited."""
    sample = ChartData(kind="bar", names=["1"], labels=["1"], series={"1": [1.0]}, texts={"1": ["1"]})
    Thread(target=render_png, args=[sample], name="charts").start()


def render_png(chart: ChartData) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    sideways = chart.kind == "bar" and chart.places is None
    height = min(1.5 + len(chart.names) * (0.22 + 0.2 * len(chart.series)), 28) if sideways else 4
    with _drawing, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        size = (_WIDTH_INCHES, height + 0.12 * len(chart.series))
        figure = Figure(figsize=size, dpi=200, layout=ConstrainedLayoutEngine(h_pad=0.1, w_pad=0.12))
        axes = figure.add_subplot()
        marks = _bars(axes, chart, sideways) if chart.kind == "bar" else _lines(axes, chart)
        if sideways and not chart.dots:
            axes.set_xticks([])
        else:
            (axes.xaxis if sideways else axes.yaxis).set_major_formatter(lambda value, _: _short(value))
            axes.locator_params("x" if sideways else "y", nbins=3 if sideways else 6)
            axes.grid(axis="x" if sideways else "y")
        heading = textwrap.fill(_clip(chart.title or ", ".join(chart.series), 110), 40)
        figure.suptitle(heading, x=0.025, ha="left", fontsize=13, fontweight="bold")
        if len(marks) > 1:
            labels = [_clip(label, 22) for label in chart.series]
            figure.legend(marks, labels, loc="outside lower center", ncols=2, frameon=False)
        if chart.note:
            axes.set_title(chart.note, loc="right", color=_MUTED if chart.dots else _COLOURS[3], fontsize=10)
        out = io.BytesIO()
        figure.savefig(out, format="png")
    return out.getvalue()


def _lines(axes: "Axes", chart: ChartData) -> list[Any]:
    places = _lay_out(axes, chart)
    marks = []
    for values, colour in zip(_plottable(chart), _COLOURS, strict=False):
        # A point between two gaps has no line to show it.
        dot = 4.5 if len(places) <= 31 or any(map(math.isnan, values)) else 0
        marks += axes.plot(places, values, color=colour, linewidth=2, marker="o", markersize=dot)
        if len(chart.series) == 1:
            axes.fill_between(places, values, color=colour, alpha=0.08, linewidth=0)
    if not any(value < 0 for values in _plottable(chart) for value in values):
        axes.set_ylim(bottom=0)
    axes.margins(x=0.02)
    return marks


def _bars(axes: "Axes", chart: ChartData, sideways: bool) -> list[Any]:
    if sideways:
        places = [float(n) for n in range(len(chart.names))]
        axes.set_yticks(places, [textwrap.fill(name, 22, max_lines=2, placeholder="…") for name in chart.names])
        axes.set_ylim(len(places) - 0.4, -0.6)
        axes.spines["bottom"].set_visible(False)
        axes.set_xmargin(0.05)
    else:
        places = _lay_out(axes, chart)
    width = 0.74 / len(chart.series)
    marks = []
    for index, (values, texts) in enumerate(zip(_plottable(chart), chart.texts.values(), strict=True)):
        shifted = [place + (index - (len(chart.series) - 1) / 2) * width for place in places]
        colour = [_COLOURS[3] if value < 0 and len(chart.series) == 1 else _COLOURS[index] for value in values]
        draw = axes.barh if sideways else axes.bar
        marks.append(draw(shifted, values, width, color=colour, alpha=0.3 if chart.dots else 1))
        for place, text in zip(shifted, texts, strict=True) if sideways else ():
            axes.annotate(text, (1, place), (4, 0), axes.get_yaxis_transform(), "offset points", va="center")
    for place, dots in enumerate(chart.dots or ()):
        # Equal figures would hide each other on one line.
        heights = [place + 0.1 * (at % 5 - 2) for at in range(len(dots))]
        axes.scatter(dots, heights, s=18, color=_COLOURS[0], alpha=0.6, linewidths=0)
    return marks


def _lay_out(axes: "Axes", chart: ChartData) -> list[float]:
    """Label the horizontal axis with as many of the points as fit, and return where each one stands."""
    places = chart.places or [float(n) for n in range(len(chart.names))]
    gap, shown = (places[-1] + 1) * (max(map(len, chart.labels)) + 2) / _CHARS_ACROSS, [0]
    for n, place in enumerate(places):
        if place - places[shown[-1]] >= gap:
            shown.append(n)
    axes.set_xticks([places[n] for n in shown], [chart.labels[n] for n in shown])
    return places


def _date_pattern(days: list[Any]) -> str:
    if any(isinstance(day, datetime) and (day.hour or day.minute) for day in days):
        return tr("%d.%m %H:%M", "%b %d %H:%M")
    if len(days) > 1 and all(day.day == 1 for day in days):
        return tr("%m.%Y", "%b %Y")
    return tr("%d.%m", "%b %d") if (days[-1] - days[0]).days < 330 else tr("%d.%m.%y", "%Y-%m-%d")


def _plottable(chart: ChartData) -> list[list[float]]:
    return [[math.nan if value is None else value for value in values] for values in chart.series.values()]


def _short(value: float) -> str:
    for size, word in ((1e9, tr(" млрд", "B")), (1e6, tr(" млн", "M")), (1e3, tr(" тыс.", "K"))):
        if abs(value) >= max(size, 1e4):
            return number(value / size) + word
    return number(value)


def _clip(text: str, chars: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= chars else f"{text[: chars - 1]}…"
