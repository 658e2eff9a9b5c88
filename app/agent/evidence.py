"""The numbers of a chat's results, by table, row and column: what an answer's figures may come from."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain, groupby, pairwise
from math import inf
from statistics import fmean, median

from app.agent.mentions import Words, naming_keys, topics_in
from app.core.events import is_id_name
from app.core.figures import Kind, Number, read_numbers

Rows = tuple[int, ...]

_SHORT_ROWS = 15
"""Any row of a table this short may be meant. In a longer one, the answer has to point to it."""
_FEW_FIGURES = 80
_FEW_VALUES = 8
_TERMS_TOLD = 12

_BAR = re.compile(r"(?<![ \\])\|(?! )")
_CELL_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d+)?(?:e-\d\d)?")
_SURELY_PERCENT = re.compile(r"%|percent|pct|prc|share|процент|дол[яи]", re.IGNORECASE)
_PERCENT_NAME = re.compile(
    rf"{_SURELY_PERCENT.pattern}|rate|ratio|margin|discount(?!ed)|ctr|\bcr\b|drr|roi|romi|spp|conver|buyout$"
    r"|марж|скидк|дрр|конверс|рентаб",
    re.IGNORECASE,
)
_CHANGE_NAME = re.compile(r"change|delta|diff|growth|измен|рост|разниц", re.IGNORECASE)
_TALLY = re.compile(r"([^:,×]+) ×(\d+)")
_PROFILED_ROWS = re.compile(r"(\d+) rows, not listed")
_PROFILED_COLUMN = re.compile(r"(\S+) \w+: (-?[\d.]*\d)\.\.(-?[\d.]*\d)(?:; sum (-?[\d.]*\d))?$")
_LIST_MARK = re.compile(r"\s*(?:- |\d+\. |\*\*)")
_OWN_WORDS = re.compile(r"[^,;:.()]*")
_CHANGED = re.compile(r"(\d+(?:\.\d+)?) -> (\d+(?:\.\d+)?)")
_IN_UNITS = re.compile(r", (?:шт|дн|units|days)")
_DIGIT = re.compile(r"\d")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_MONTH_STEMS = ("янва", "февр", "март", "апре", "мае", "июн", "июл", "авгу", "сент", "октя", "нояб", "дека")
_AMOUNT_NAME = re.compile(
    r"price|sum|amount|revenue|profit|cost|sales|spen[dt]|paid|payout|ro?ub|commission|logistics|storage|balance"
    r"|цен[аы]|сумм|выручк|прибыл|расход|₽",
    re.IGNORECASE,
)
_COUNT_NAME = re.compile(r"count|qty|quantity|units|orders|days|stock|clicks|views|^n$|шт|кол|заказ|дн", re.IGNORECASE)
_KOPECKS = re.compile(r"kope|_kop|копе", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class Fact:
    value: float
    """Without its sign."""
    kind: Kind
    block: "Block | None" = None
    rows: Rows = ()
    """The one that it stands in, or those that it sums up."""
    column: str = ""
    formula: str = ""
    """How it was computed, for the owner."""
    operands: tuple["Fact", ...] = ()
    is_negative: bool = False
    series: "Series | None" = None
    topics: frozenset[str] = frozenset()

    @property
    def signed(self) -> float:
        return -self.value if self.is_negative else self.value

    def roots(self) -> list["Fact"]:
        """What it was computed from, as far back as the results."""
        return [root for each in self.operands for root in each.roots()] if self.operands else [self]


def sum_of(facts: Sequence[Fact]) -> Fact:
    """A loss among the gains of one table or report is taken away."""
    first = facts[0]
    minus = [fact.block is first.block and fact.is_negative != first.is_negative for fact in facts]
    value = sum(-fact.value if taken else fact.value for fact, taken in zip(facts, minus, strict=True))
    formula = "{}" + "".join(" − {}" if taken else " + {}" for taken in minus[1:])
    is_negative = (value < 0) != first.is_negative
    return Fact(abs(value), first.kind, formula=formula, operands=tuple(facts), is_negative=is_negative)


class Series:
    """A table's column, or the numbers that stand in the same place in each item of a list."""

    def __init__(self, cells: Sequence[Fact]) -> None:
        self.cells = {fact.rows[0]: fact for fact in cells}
        self.first, self.kind, self.rows = cells[0], cells[0].kind, tuple(self.cells)
        self.topics = self.first.topics
        self._sums: dict[Rows, Fact | None] = {}
        for fact in cells:
            fact.series = self

    def sum(self, rows: Rows) -> Fact | None:
        """None unless it has a number in several of these rows."""
        if rows not in self._sums:
            cells = [self.cells[row] for row in rows if row in self.cells]
            self._sums[rows] = fact = sum_of(cells) if len(cells) > 1 else None
            if fact:
                self._place(fact, rows)
                if len(cells) > _TERMS_TOLD:
                    fact.formula, fact.operands = "", ()
        return self._sums[rows]

    @cached_property
    def largest(self) -> Fact:
        return max(self.cells.values(), key=lambda fact: fact.value)

    @cached_property
    def statistics(self) -> dict[str, Fact]:
        values = [fact.signed for fact in self.cells.values()]
        found = {"mean": fmean(values), "median": median(values), "least": min(values), "most": max(values)}
        return {name: self._place(Fact(abs(value), self.kind), ()) for name, value in found.items()}

    def _place(self, fact: Fact, rows: Rows) -> Fact:
        first = self.first
        fact.block, fact.rows, fact.column, fact.series, fact.topics = (
            first.block,
            rows,
            first.column,
            self,
            self.topics,
        )
        return fact


class Block:
    """A table of a result, or its other lines."""

    def __init__(self, result: int, lines: list[str], heading: list[str] | None, *, in_kopecks: bool) -> None:
        self.result, self.lines, self.is_table, self.in_kopecks = result, lines, heading is not None, in_kopecks
        self.rows: list[list[Fact]] = [[] for _ in lines]
        self.all_rows = tuple(range(len(lines)))
        self.series: list[Series] = []
        self.groups: list[Rows] = []
        """Rows that have a value in common, such as a status, or that are all losses, gains or zeros."""
        self.distinct: list[Fact] = []
        """How many different values each column of names has."""
        self.changes: set[frozenset[Fact]] = set()
        """A pack's values before and after."""
        self._named: dict[Words, list[Rows]] = {}
        if heading is None:
            self._read_prose()
        else:
            cells = zip(*(_BAR.split(line) if len(heading) > 1 else [line] for line in lines), strict=False)
            for name, column in zip(heading, cells, strict=False):
                self._read_column(name, column)
            if len(self.series) <= 2:
                self._read_labels()
        self.facts = [fact for row in self.rows for fact in row]
        figures = sum(fact.kind != "label" for fact in self.facts)
        self.is_short = figures <= _FEW_FIGURES or (self.is_table and len(lines) <= _SHORT_ROWS)

    def _read_prose(self) -> None:
        places: dict[tuple[int, Kind, int], list[Fact]] = defaultdict(list)
        profiled_rows, list_start, last_mark = 0, 0, None
        for row, line in enumerate(self.lines):
            if found := _PROFILED_ROWS.search(line):
                profiled_rows = int(found[1])
            if found := _PROFILED_COLUMN.match(line):
                values = [abs(float(each)) for each in found.groups()[1:] if each]
                values += [values[-1] / profiled_rows] if found[4] and profiled_rows else []
                kind, topics = _column_kind(found[1]), topics_in(found[1])
                self.rows[row] += [Fact(value, kind, self, (row,), topics=topics) for value in values]
                continue
            self._read_words(row, line)
            self._read_changes(row, line)
            mark = found[0][-2:] if (found := _LIST_MARK.match(line)) else None
            list_start, last_mark = list_start if mark == last_mark else row, mark
            seen: Counter[Kind] = Counter()
            for fact in self.rows[row] if mark else ():
                seen[fact.kind] += 1
                places[list_start, fact.kind, seen[fact.kind]].append(fact)
        self.series = [Series(cells) for cells in places.values() if len(cells) > 1 and cells[0].kind != "label"]

    def _read_words(self, row: int, text: str, column: str = "") -> None:
        start = 0
        for each in read_numbers(text):
            # A result's sums have no gaps in them, so a large one looks like an id.
            kind = "bare" if each.kind == "label" and each.value >= 10**6 and not column else each.kind
            fact = Fact(float(each.value), kind, self, (row,), column, is_negative=text[: each.start].endswith("−"))
            self.rows[row].append(fact)
            if each.kind == "label":
                continue
            after = _OWN_WORDS.findall(text[each.end : each.end + 24])[0]
            after = " ".join(after.split()[:1]) if any(map(str.isdigit, after)) else after
            fact.topics, start = topics_in(f"{text[start : each.start]} {after}"), each.end + len(after)
            lead = text[max(each.start - 40, 0) : each.start]
            if each.kind in ("bare", "count") and each.value <= 100 and _PERCENT_NAME.search(lead):
                self.rows[row].append(Fact(fact.value, "percent", self, (row,), column, topics=fact.topics))

    def _read_changes(self, row: int, line: str) -> None:
        """A pack's «1270 -> 1397» is a rise of 10%."""
        facts = {fact.value: fact for fact in self.rows[row]}
        for place, found in enumerate(_CHANGED.finditer(line)):
            before, after = (facts.get(float(each)) for each in found.groups())
            if not (before and after and before.value):
                continue
            self.changes.add(frozenset((before, after)))
            if place == 0:
                percent = 100 * abs(after.value - before.value) / before.value
                self.rows[row].append(Fact(percent, "percent", self, (row,), "", "({1} − {0}) ÷ {0}", (before, after)))

    def _read_labels(self) -> None:
        """In a statement, each row's title says what its figure is of, and in what unit."""
        for line, facts in zip(self.lines, self.rows, strict=True):
            title = _BAR.split(line)[0]
            kind: Kind | None = "percent" if "%" in title else "count" if _IN_UNITS.search(title) else None
            for fact in facts:
                if fact.series and not fact.topics:
                    fact.topics = topics_in(title)
                    fact.kind = kind if kind and fact.kind == "bare" else fact.kind

    def _read_column(self, name: str, cells: Sequence[str]) -> None:
        kind, topics, facts = _column_kind(name), topics_in(name), []
        groups: dict[object, list[int]] = defaultdict(list)
        for row, cell in enumerate(cells):
            if _CELL_NUMBER.fullmatch(cell):
                values = [float(cell)]
            elif _CELL_NUMBER.match(cell) and (";" in cell or "×" in cell):  # A number for each size.
                values = [float(each) for each in _CELL_NUMBER.findall(cell)]
            else:
                groups[cell].append(row)
                if _DIGIT.search(cell) and not _DATE.fullmatch(cell):
                    self._read_words(row, cell, name)
                continue
            for value in values:
                self.rows[row].append(Fact(abs(value), kind, self, (row,), name, "", (), value < 0, None, topics))
            facts.append(self.rows[row][-len(values)])
            groups[values[0] > 0, values[0] < 0].append(row)
        if facts and kind != "label":
            self.series.append(Series(facts))
        else:
            self.distinct.append(Fact(len(set(cells)), "count", self, (), name))
        if 1 < len(groups) <= _FEW_VALUES:
            self.groups += [tuple(rows) for rows in groups.values() if len(rows) > 1]

    @cached_property
    def _days(self) -> dict[int, str]:
        dated = ((row, _DATE.search(line)) for row, line in enumerate(self.lines if self.is_table else ()))
        return {row: found[0] for row, found in dated if found}

    @cached_property
    def _rows_by_key(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for row, line in enumerate(self.lines):
            if self.rows[row]:
                for key in naming_keys(line) | (topics_in(line) if self.is_table else set()):
                    index[key].append(row)
        return index

    def rows_named(self, words: Words) -> list[Rows]:
        """For each article, day or word of a title among the words, the rows that fit best."""
        if words not in self._named:
            holders = [self._rows_by_key[key] for key in sorted(words.keys & self._rows_by_key.keys())]
            holders = [rows for rows in holders if len(rows) < max(len(self.lines), 2)]
            scores: dict[int, float] = defaultdict(float)
            for rows in holders:
                for row in rows:
                    scores[row] += 1 / len(rows)
            tops = [max(scores[row] for row in rows) for rows in holders]
            best = (tuple(row for row in rows if scores[row] == top) for rows, top in zip(holders, tops, strict=True))
            self._named[words] = sorted(dict.fromkeys(best), key=lambda rows: (len(rows), rows))
        return self._named[words]

    def periods_named(self, words: Words) -> Iterator[Rows]:
        """The rows between two of the days that the words give, of a month, or of weekends and working days."""
        if not self._days:
            return
        for first, last in pairwise(words.days):
            # A period may run over the New Year.
            yield tuple(
                row for row, day in self._days.items() if (first <= day[5:]) + (day[5:] <= last) > (first <= last)
            )
        if len(words.days) == 1:
            start = next((day for day in self._days.values() if day[5:] == words.days[0]), "")
            yield from (
                tuple(row for row, day in self._days.items() if (day < start) == each) for each in (True, False)
            )
        for month in (at for at, stem in enumerate(_MONTH_STEMS, 1) if stem in words.keys and not words.days):
            yield tuple(row for row, day in self._days.items() if int(day[5:7]) == month)
        for stem in words.keys & {"выхо", "будн"}:
            yield tuple(row for row, day in self._days.items() if _is_weekend(day) == (stem == "выхо"))


def _is_weekend(day: str) -> bool:
    try:
        return date.fromisoformat(day).weekday() >= 5
    except ValueError:
        return False


def are_alike(first: Kind, second: Kind) -> bool:
    return first == second or ("bare" in (first, second) and "percent" not in (first, second))


def readings(figure: Number, fact: Fact) -> list[tuple[float, str]]:
    """The values that the fact may stand for, each with how its unit fits the figure's. A column's name is a hint."""
    value = fact.value
    if fact.kind == "label":
        return [(value, "unit of an id")] if value == figure.value and figure.kind != "percent" else []
    fit = "same" if fact.kind == figure.kind else "unknown" if "bare" in (fact.kind, figure.kind) else "other"
    if figure.kind == "percent":
        is_share = fact.kind in ("percent", "bare") and (fact.series.largest.value if fact.series else inf) < 10
        found = [(value * 100, "unit: a fraction" if value <= 1 else "unit: other")] if is_share else []
        return [(value, f"percent's unit: {fit}"), *found] if fit != "other" else []
    if fit == "other" and not fact.column and "percent" in (fact.kind, figure.kind):
        return []
    in_kopecks = fact.block and fact.block.in_kopecks and (fact.column or fact.kind != "money") and not value % 1
    return [
        (value, f"unit: {fit}"),
        *([(value / 100, "unit: kopecks")] if in_kopecks and figure.kind != "count" else []),
    ]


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
                    column = line.partition(" ")[0]
                    counted = [f"{name.strip().replace('true', column)}|{rows}" for name, rows in tallies]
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
        totals = (each.sum(block.all_rows) for block in self.blocks if block.is_table for each in block.series)
        facts = chain((fact for block in self.blocks for fact in block.facts), filter(None, totals))
        self._facts = sorted(facts, key=lambda fact: fact.value)
        self._values = [fact.value for fact in self._facts]

    def between(self, low: float, high: float) -> list[Fact]:
        return self._facts[bisect_left(self._values, low) : bisect_right(self._values, high)]
