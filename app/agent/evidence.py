"""The numbers of a chat's results, by table, row and column: what an answer's figures may come from."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby
from statistics import fmean, median

from app.core.events import is_id_name
from app.core.figures import Kind, Number, read_numbers
from app.core.language import folded

_SHORT_ROWS = 12
"""Any row of a table this short may be meant. In a longer one, the answer has to name it."""
_FEW_FIGURES = 60
_FEW_VALUES = 8

_BAR = re.compile(r"(?<![ \\])\|(?! )")
_CELL_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d+)?(?:e-\d\d)?")
_SURELY_PERCENT = re.compile(r"%|percent|pct|prc|share|процент|дол[яи]", re.IGNORECASE)
_PERCENT_NAME = re.compile(
    rf"{_SURELY_PERCENT.pattern}|rate|ratio|margin|discount(?!ed)|ctr|\bcr\b|drr|roi|romi|spp|conver"
    r"|марж|скидк|дрр|конверс|рентаб",
    re.IGNORECASE,
)
_CHANGE_NAME = re.compile(r"change|delta|diff|growth|измен|рост|разниц", re.IGNORECASE)
_TALLY = re.compile(r"([^:,×]+) ×(\d+)")
_PROFILED_ROWS = re.compile(r"(\d+) rows, not listed")
_PROFILED_COLUMN = re.compile(r"(\S+) \w+: (-?[\d.]*\d)\.\.(-?[\d.]*\d)(?:; sum (-?[\d.]*\d))?$")
_LIST_ITEM = re.compile(r"\s*(?:-|\d+\.) ")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_AMOUNT_NAME = re.compile(
    r"price|sum|amount|revenue|profit|cost|sales|spen[dt]|paid|payout|ro?ub|цен[аы]|сумм|выручк|прибыл|расход|₽",
    re.IGNORECASE,
)
_COUNT_NAME = re.compile(r"count|qty|quantity|units|orders|days|stock|clicks|views|^n$|шт|кол|заказ|дн", re.IGNORECASE)
_KOPECKS = re.compile(r"kope|_kop|копе", re.IGNORECASE)
_KEY = re.compile(
    r"\d{4}-(\d\d)-(\d\d)|(\d\d)\.(\d\d)\b|(\d\d?(?:(?:[–-]| по )\d\d?)?) ([а-я]{3})"
    r"|(\d{5,}|[a-z]+-\d+|\bwb\b)|([^\W\d_]{3,})"
)
_MONTHS = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_STEM_CHARS = 4


@dataclass(eq=False, slots=True)
class Fact:
    value: float
    """Without its sign."""
    kind: Kind
    block: "Block | None" = None
    row: int | None = None
    column: str = ""
    formula: str = ""
    """How it was computed, for the owner."""
    operands: tuple["Fact", ...] = ()
    is_negative: bool = False
    series: "Series | None" = None

    def roots(self) -> list["Fact"]:
        """What it was computed from, as far back as the results."""
        return [root for each in self.operands for root in each.roots()] if self.operands else [self]


@dataclass(eq=False)
class Series:
    """A table's column, or the numbers that stand in the same place in each item of a list."""

    cells: dict[int, Fact] = field(default_factory=dict)
    """By row."""
    total: Fact | None = None

    def add(self, row: int, fact: Fact) -> None:
        self.cells[row], fact.series = fact, self


class Block:
    """A table of a result, or its other lines."""

    def __init__(self, result: int, lines: list[str], heading: list[str] | None, *, in_kopecks: bool) -> None:
        self.result, self.lines, self.is_table, self.in_kopecks = result, lines, heading is not None, in_kopecks
        self.rows: list[list[Fact]] = [[] for _ in lines]
        self.series: list[Series] = []
        self.totals: list[Fact] = []
        """Of each column, and of its gains and its losses."""
        self.tallies: list[Fact] = []
        self.statistics: list[Fact] = []
        self.usual_sums: list[Fact] = []
        """Of a column's first three, five and ten."""
        if heading is None:
            self._read_prose()
        else:
            cells = zip(*(_BAR.split(line) if len(heading) > 1 else [line] for line in lines), strict=False)
            for name, column in zip(heading, cells, strict=False):
                self._read_column(name, column)
        self.facts = [fact for row in self.rows for fact in row]
        figures = sum(fact.kind != "label" for fact in self.facts)
        self.is_short = figures <= _FEW_FIGURES or (self.is_table and len(lines) <= _SHORT_ROWS)

    def _read_prose(self) -> None:
        places: dict[tuple[tuple[Kind, ...], int], Series] = defaultdict(Series)
        profiled_rows = 0
        for row, line in enumerate(self.lines):
            if found := _PROFILED_ROWS.search(line):
                profiled_rows = int(found[1])
            if found := _PROFILED_COLUMN.match(line):
                kind, values = _column_kind(found[1]), [abs(float(each)) for each in found.groups()[1:] if each]
                self.rows[row] += [Fact(value, kind, self, row) for value in values]
                if found[4] and profiled_rows:
                    self.statistics.append(Fact(values[-1] / profiled_rows, kind, self, row))
                continue
            self._read_words(row, line)
            figures = [fact for fact in self.rows[row] if fact.kind != "label"] if _LIST_ITEM.match(line) else []
            for place, fact in enumerate(figures):
                places[tuple(each.kind for each in figures), place].add(row, fact)
        for series in places.values():
            self._summarise(series)

    def _read_words(self, row: int, text: str, column: str = "") -> None:
        for each in read_numbers(text):
            # A result's sums have no gaps in them, so a large one looks like an id.
            kind = "bare" if each.kind == "label" and each.value >= 10**6 and not column else each.kind
            lead = text[max(each.start - 40, 0) : each.start]
            self.rows[row].append(Fact(float(each.value), kind, self, row, column, is_negative=lead.endswith("−")))
            if each.kind in ("bare", "count") and each.value <= 100 and _PERCENT_NAME.search(lead):
                self.rows[row].append(Fact(float(each.value), "percent", self, row, column))

    def _read_column(self, name: str, cells: Sequence[str]) -> None:
        kind, series, signed = _column_kind(name), Series(), []
        for row, cell in enumerate(cells):
            if _CELL_NUMBER.fullmatch(cell):
                signed.append(float(cell))
                series.add(row, fact := Fact(abs(signed[-1]), kind, self, row, name, is_negative=signed[-1] < 0))
                self.rows[row].append(fact)
            elif _CELL_NUMBER.match(cell) and (";" in cell or "×" in cell):
                self.rows[row] += [Fact(abs(float(each)), kind, self, row, name) for each in _CELL_NUMBER.findall(cell)]
            elif any(map(str.isdigit, cell)):
                self._read_words(row, cell, name)
        tallies = Counter(cells)
        counts = [*tallies.values()] if len(tallies) <= _FEW_VALUES else []
        counts += [len(tallies)] if kind == "label" or not signed else []
        if kind != "label" and len(signed) > 1:
            self._summarise(series)
            counts += [sum(each > 0 for each in signed), sum(each < 0 for each in signed), signed.count(0)]
        self.tallies += [Fact(count, "count", self, None, name) for count in set(counts)]

    def _summarise(self, series: Series) -> None:
        first, *others = series.cells.values()
        values = [-each.value if each.is_negative else each.value for each in (first, *others)]
        if not others:
            return

        def fact(value: float) -> Fact:
            return Fact(abs(value), first.kind, self, None, first.column, series=series)

        self.series.append(series)
        self.statistics += map(fact, {fmean(values), median(values), min(values), max(values)})
        if first.kind != "percent":
            series.total = fact(sum(values))
            self.totals.append(series.total)
            if min(values) < 0 < max(values):
                self.totals += [fact(sum(each for each in values if each * sign > 0)) for sign in (1, -1)]
            self.usual_sums += [fact(sum(values[:rows])) for rows in (3, 5, 10) if rows < len(values)]

    @cached_property
    def _rows_by_key(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for row, line in enumerate(self.lines):
            for key in naming_keys(line):
                index[key].append(row)
        return index

    def rows_named(self, keys: set[str]) -> list[int]:
        """Those that an article, a day or the words of a title point to."""
        scores: dict[int, float] = defaultdict(float)
        for key in keys & self._rows_by_key.keys():
            for row in (rows := self._rows_by_key[key]):
                scores[row] += 1 / len(rows)
        least = max(1 / _FEW_VALUES, min(max(scores.values(), default=0) * 0.6, 1))
        return sorted((row for row in scores if scores[row] >= least), key=lambda row: -scores[row])


def are_alike(first: Kind, second: Kind) -> bool:
    return first == second or ("bare" in (first, second) and "percent" not in (first, second))


def readings(figure: Number, fact: Fact) -> tuple[float, ...]:
    """The values that the fact may stand for in this figure's unit. A column's name is only a hint of its own."""
    value, is_precise = fact.value, figure.digits >= 4
    if fact.kind == "label":
        is_same = value == figure.value and figure.kind != "percent"
        return (value,) if is_same and (figure.kind == "bare" or value > 1000) else ()
    if figure.kind == "percent":
        as_share = (value * 100,) if value <= 1 or (value < 10 and fact.kind == "bare" and figure.digits > 2) else ()
        if fact.kind == "percent" or (fact.kind == "bare" and fact.column):
            return (value, *as_share) if fact.column else (value,)
        return as_share if fact.kind == "bare" else ()
    if fact.kind == "percent" and figure.step >= 1 and value != figure.value and not fact.column:
        return ()
    is_cell = bool(fact.column) and (fact.row is not None or figure.digits >= 5)
    is_exact = is_cell and (is_precise or (value == figure.value and value > 100))
    in_words = "count" if figure.kind == "money" and not fact.column else "measure" if figure.kind == "count" else None
    if not (is_exact or figure.kind == "bare" or fact.kind in (figure.kind, "bare", in_words)):
        return ()
    is_cell_or_bare = fact.column or fact.kind != "money"
    in_kopecks = is_cell_or_bare and not value % 1 and fact.block and (fact.block.in_kopecks or is_precise)
    return (value, value / 100) if in_kopecks and figure.kind != "count" else (value,)


def _column_kind(name: str) -> Kind:
    if is_id_name(name):
        return "label"
    if _SURELY_PERCENT.search(name):
        return "percent"
    if _CHANGE_NAME.search(name):
        return "bare"
    if _PERCENT_NAME.search(name):
        return "bare" if _AMOUNT_NAME.search(name) else "percent"
    is_amount, is_count = bool(_AMOUNT_NAME.search(name)), bool(_COUNT_NAME.search(name))
    return "bare" if is_amount == is_count else "money" if is_amount else "count"


def naming_keys(text: str) -> set[str]:
    """What a row can be named by: ids, days and the stems of words."""
    keys = set()
    for month, day, dotted_day, dotted_month, spelt_days, spelt_month, code, word in _KEY.findall(folded(text)):
        if code:
            keys.add(code)
        elif word:
            # «Дома» is a form of «дом», and «Урал» the start of «Уральский».
            keys |= {word[:_STEM_CHARS], word[: 3 if len(word) == 4 else _STEM_CHARS]}
        elif spelt_month in _MONTHS:
            keys |= {f"{each:0>2}.{_MONTHS.index(spelt_month) + 1:02}" for each in re.findall(r"\d+", spelt_days)}
        elif not spelt_month:
            keys.add(f"{day or dotted_day}.{month or dotted_month}")
    return keys


def _blocks(result: int, text: str) -> Iterator[Block]:
    def width(line: str) -> int:
        return len(_BAR.findall(line)) or -bool(_CELL_NUMBER.fullmatch(line))

    prose: list[str] = []
    in_kopecks = bool(_KOPECKS.search(text))
    for bars, group in groupby(text.splitlines(), width):
        lines = list(group)
        if bars < 0:
            yield Block(result, lines, prose[-1:] or [""], in_kopecks=in_kopecks)
        elif bars and len(lines) > 1:
            yield Block(result, lines[1:], _BAR.split(lines[0]), in_kopecks=in_kopecks)
        else:
            for line in lines:
                # A long table's profile counts a column's values on one line.
                if len(tallies := _TALLY.findall(line)) > 1:
                    counted = [f"{name.strip()}|{rows}" for name, rows in tallies]
                    # Only the commonest values are listed.
                    if profiled := _PROFILED_ROWS.findall("\n".join(prose)):
                        counted.append(f"|{int(profiled[-1]) - sum(int(rows) for _, rows in tallies)}")
                    yield Block(result, counted, ["", "n"], in_kopecks=False)
                prose.append(_TALLY.sub("", line) if len(tallies) > 1 else line)
    yield Block(result, prose, None, in_kopecks=in_kopecks)


class Evidence:
    """A chat's results, oldest first. `current` are the places of those that this answer is likely to draw on."""

    def __init__(
        self,
        results: Sequence[str],
        current: Collection[int] = (),
        calls: Collection[str] = (),
        *,
        has_read: bool = True,
    ) -> None:
        self.current = set(current)
        self.has_read = has_read
        """A turn that has read nothing may be about any earlier result."""
        self.asked = {float(each.value) for call in calls for each in read_numbers(_DATE.sub("", call))}
        """The numbers of the model's own calls, such as a query's threshold."""
        self.blocks = [block for place in reversed(range(len(results))) for block in _blocks(place, results[place])]
        facts = (fact for block in self.blocks for fact in chain(block.facts, block.totals))
        self._facts = sorted(facts, key=lambda fact: fact.value)
        self._values = [fact.value for fact in self._facts]

    def between(self, low: float, high: float) -> list[Fact]:
        return self._facts[bisect_left(self._values, low) : bisect_right(self._values, high)]
