"""The numbers of a chat's results, by table, row and column: what an answer's figures may come from."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, groupby
from statistics import fmean, median

from app.core.events import is_id_name
from app.core.figures import Kind, read_numbers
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
_AMOUNT_NAME = re.compile(
    r"price|sum|amount|revenue|profit|cost|sales|spen[dt]|paid|payout|rub|цен[аы]|сумм|выручк|прибыл|расход|₽",
    re.IGNORECASE,
)
_COUNT_NAME = re.compile(r"count|qty|quantity|units|orders|days|stock|clicks|views|^n$|шт|кол|заказ|дн", re.IGNORECASE)
_KOPECKS = re.compile(r"kope|_kop|копе", re.IGNORECASE)
_KEY = re.compile(r"\d{4}-(\d\d)-(\d\d)|(\d\d)\.(\d\d)\b|(\d\d?)(?:[–-]\d\d?)? ([а-я]{3})|(\d{5,}|[^\W\d_]{3,})")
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

    def roots(self) -> list["Fact"]:
        """What it was computed from, as far back as the results."""
        return [root for each in self.operands for root in each.roots()] if self.operands else [self]


class Block:
    """A table of a result, or its other lines."""

    def __init__(self, result: int, lines: list[str], heading: list[str] | None, *, in_kopecks: bool) -> None:
        self.result, self.lines, self.is_table, self.in_kopecks = result, lines, heading is not None, in_kopecks
        self.rows: list[list[Fact]] = [[] for _ in lines]
        self.columns: dict[str, list[Fact]] = defaultdict(list)
        self.totals: dict[str, Fact] = {}
        self.tallies: list[Fact] = []
        self.statistics: list[Fact] = []
        self.leading_sums: list[Fact] = []
        self.usual_sums: list[Fact] = []
        """Of a column's first three, five and ten, and of its gains and its losses."""
        if heading is None:
            for row, line in enumerate(lines):
                self._read_words(row, line)
        else:
            cells = zip(*(_BAR.split(line) if len(heading) > 1 else [line] for line in lines), strict=False)
            for name, column in zip(heading, cells, strict=False):
                self._read_column(name, column)
        self.facts = [fact for row in self.rows for fact in row]
        figures = sum(fact.kind != "label" for fact in self.facts)
        self.is_short = figures <= _FEW_FIGURES or (self.is_table and len(lines) <= _SHORT_ROWS)

    def _read_words(self, row: int, text: str, column: str = "") -> None:
        for each in read_numbers(text):
            # A result's sums have no gaps in them, so a large one looks like an id.
            kind = "bare" if each.kind == "label" and each.value >= 10**6 and not column else each.kind
            self.rows[row].append(Fact(float(each.value), kind, self, row, column))
            if each.kind in ("bare", "count") and _PERCENT_NAME.search(text, max(each.start - 40, 0), each.start):
                self.rows[row].append(Fact(float(each.value), "percent", self, row, column))

    def _read_column(self, name: str, cells: Sequence[str]) -> None:
        kind, signed = _column_kind(name), []
        for row, cell in enumerate(cells):
            if _CELL_NUMBER.fullmatch(cell):
                signed.append(float(cell))
                self.columns[name].append(fact := Fact(abs(signed[-1]), kind, self, row, name))
                self.rows[row].append(fact)
            elif _CELL_NUMBER.match(cell) and (";" in cell or "×" in cell):
                self.rows[row] += [Fact(abs(float(each)), kind, self, row, name) for each in _CELL_NUMBER.findall(cell)]
            elif any(map(str.isdigit, cell)):
                self._read_words(row, cell, name)
        tallies = Counter(cells)
        counts = [*tallies.values()] if len(tallies) <= _FEW_VALUES else []
        counts += [len(tallies)] if kind == "label" or not signed else []
        if signed and kind != "label" and len(signed) > 1:
            self._summarise(name, kind, signed)
            counts += [sum(each > 0 for each in signed), sum(each < 0 for each in signed), signed.count(0)]
        self.tallies += [Fact(count, "count", self, None, name) for count in set(counts)]

    def _summarise(self, name: str, kind: Kind, values: list[float]) -> None:
        def fact(value: float) -> Fact:
            return Fact(abs(value), kind, self, None, name)

        self.statistics += map(fact, {fmean(values), median(values), min(values), max(values)})
        if kind != "percent":
            self.totals[name] = fact(sum(values))
        self.leading_sums += (sums := list(map(fact, accumulate(values[:20]))))[1:]
        self.usual_sums += [*sums[2:5:2], *sums[9:10]]
        self.usual_sums += [fact(sum(each for each in values if each * sign > 0)) for sign in (1, -1)]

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
        least = max(1 / _FEW_VALUES, max(scores.values(), default=0) * 0.6)
        return sorted((row for row in scores if scores[row] >= least), key=lambda row: -scores[row])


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
    for month, day, dotted_day, dotted_month, spelt_day, spelt_month, word in _KEY.findall(folded(text)):
        if word:
            # «Дома» is a form of «дом», and «Урал» the start of «Уральский».
            keys |= {word} if word.isdigit() else {word[:_STEM_CHARS], word[: 3 if len(word) == 4 else _STEM_CHARS]}
        elif spelt_month in _MONTHS:
            keys.add(f"{int(spelt_day):02}.{_MONTHS.index(spelt_month) + 1:02}")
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
                    yield Block(
                        result, [f"{name.strip()}|{rows}" for name, rows in tallies], ["", "n"], in_kopecks=False
                    )
                prose.append(_TALLY.sub("", line) if len(tallies) > 1 else line)
    yield Block(result, prose, None, in_kopecks=in_kopecks)


class Evidence:
    """A chat's results, oldest first. `current` are the places of those that this answer is likely to draw on."""

    def __init__(
        self,
        results: Sequence[str],
        current: Collection[int] = (),
        asked: Collection[float] = (),
        *,
        has_read: bool = True,
    ) -> None:
        self.current = set(current)
        self.has_read = has_read
        """A turn that has read nothing may be about any earlier result."""
        self.asked = asked
        """The numbers of the model's own calls, such as a query's threshold."""
        self.blocks = [block for place in reversed(range(len(results))) for block in _blocks(place, results[place])]
        facts = (fact for block in self.blocks for fact in chain(block.facts, block.totals.values()))
        self._facts = sorted(facts, key=lambda fact: fact.value)
        self._values = [fact.value for fact in self._facts]

    def between(self, low: float, high: float) -> list[Fact]:
        return self._facts[bisect_left(self._values, low) : bisect_right(self._values, high)]
