"""Line and bar charts as PNG."""

import io
import math
import textwrap
import warnings
from collections.abc import Sequence
from datetime import datetime
from functools import cache, partial
from itertools import pairwise
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any

from app.core.language import number, tr
from app.store.scope import Scope
from app.tables.chart_data import ChartData, ChartKind, chart_data
from app.tables.files import StoredFile, save_file, stem_for
from app.tables.table import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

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
