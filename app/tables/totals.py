"""Rows of a sheet that only add up other rows, and would double every sum."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal

from app.tables.spelling import Numbers
from app.tables.spreadsheets import Row

_ROUNDING = Decimal("0.011")
_Figures = dict[int, Decimal]
"""A row's numbers by column."""


@dataclass
class Totals:
    """Rows go by their numbers in the file."""

    sure: set[int] = field(default_factory=set)
    possible: set[int] = field(default_factory=set)
    """They add up like totals and are named like data."""
    groups: dict[int, list[str]] = field(default_factory=dict)
    """For a row under subtotals, their names from the outermost."""


class _Sum:
    def __init__(self, rows: Sequence[_Figures] = ()) -> None:
        self.rows = 0
        self.columns: dict[int, Decimal] = {}
        for figures in rows:
            self.add(figures)

    def add(self, figures: _Figures) -> None:
        self.rows += 1
        for column, value in figures.items():
            self.columns[column] = self.columns.get(column, Decimal(0)) + value

    def matches(self, figures: _Figures) -> int:
        """In how many columns these figures are the sum."""
        return sum(abs(self.columns.get(column, 0) - value) < _ROUNDING for column, value in figures.items())


def find_totals(rows: Sequence[Row]) -> Totals:
    """Among the rows below the headings."""
    totals = Totals({row.number for row in rows if row.is_total})
    data = [row for row in rows if row.number not in totals.sure]
    if len(data) < 3:
        return totals
    figures = _Reader(data)
    _find_groups(data, figures, totals)
    _find_unlabelled([row for row in data if row.number not in totals.sure], figures, totals)
    return totals


class _Reader:
    """Reads figures only when asked, since most sheets have no row that could be a total."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._columns: dict[int, Numbers] = {}

    def __call__(self, row: Row) -> _Figures:
        figures = {}
        for column, cell in enumerate(row.cells):
            if cell == "":
                continue
            if column not in self._columns:
                self._columns[column] = Numbers(each.cell(column) for each in self._rows)
            with suppress(ValueError):
                if value := self._columns[column].read(cell):
                    figures[column] = value
        return figures


def _find_groups(rows: Sequence[Row], figures: _Reader, totals: Totals) -> None:
    """A group's subtotal stands above its rows in 1C, and below them in Excel."""
    if len({row.level for row in rows}) < 2:
        return
    readings = [
        [(head, members) for head, members in _groups(ordered) if _is_subtotal(head, members, figures)]
        for ordered in (rows, rows[::-1])
    ]
    groups = max(readings, key=len)
    # One row that repeats its neighbour proves nothing.
    if not any(len(members) > 1 for _, members in groups) and len(groups) < 2:
        groups = []
    for head, members in sorted(groups, key=lambda group: group[0].level):
        totals.sure.add(head.number)
        for member in members:
            totals.groups.setdefault(member.number, []).append(str(head.filled[0]))
    if not groups:
        totals.possible |= {head.number for head, members in _groups(rows) if len(members) > 1 and figures(head)}


def _groups(rows: Sequence[Row]) -> Iterator[tuple[Row, Sequence[Row]]]:
    for place, head in enumerate(rows):
        end = place + 1
        while end < len(rows) and rows[end].level > head.level:
            end += 1
        if end > place + 1:
            yield head, rows[place + 1 : end]


def _is_subtotal(head: Row, members: Sequence[Row], figures: _Reader) -> bool:
    level = min(member.level for member in members)
    own, below = figures(head), _Sum([figures(member) for member in members if member.level == level])
    return below.matches(own) >= (1 if below.rows > 1 else max(1, len(own) / 2))


def _find_unlabelled(rows: Sequence[Row], figures: _Reader, totals: Totals) -> None:
    """A row of bare figures where the others have a name, equal to the rows above it or to all the rest."""
    if len(rows) < 3:
        return
    [(name_column, _)] = Counter(row.cells.index(row.filled[0]) for row in rows).most_common(1)
    bare = {row.number for row in rows if row.cell(name_column) == "" and _has_only_figures(row, figures)}
    if not bare and len(figures(rows[-1])) < 2:
        return
    run, whole = _Sum(), _Sum()
    for row in rows[1:] if rows[0].number in bare else rows:
        own = figures(row)
        matches = max((each.matches(own) for each in (run, whole) if each.rows > 1), default=0)
        # After one subtotal, the next may well be of a single row.
        closes_a_run = run.rows == 1 < whole.rows and run.matches(own) == len(own) > 0
        if row.number in bare and (matches * 2 > len(own) or closes_a_run):
            totals.sure.add(row.number)
            run = _Sum()
            continue
        if (row.number in bare and matches) or (row is rows[-1] and matches >= 2):
            totals.possible.add(row.number)
        run.add(own)
        whole.add(own)
    if rows[0].number in bare and whole.matches(own := figures(rows[0])) * 2 > len(own):
        totals.sure.add(rows[0].number)


def _has_only_figures(row: Row, figures: _Reader) -> bool:
    read = figures(row)
    return all(column in read or str(cell).strip("0,.-–— ") == "" for column, cell in enumerate(row.cells))
