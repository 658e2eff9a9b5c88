"""Finding the simple arithmetic behind a figure that is in no result.

Among enough sums of numbers anything can be found. So candidates are tried likeliest first, and only until the chance
of an accidental match reaches a limit: «13%» gets a few tries, and «17 345,20 ₽» thousands.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, pairwise, product

from app.agent.evidence import Block, Fact, Series, are_alike, readings
from app.core.figures import Kind, Number
from app.core.language import number

_CHANCE_IF_LIKELY, _CHANCE_OTHERWISE = 0.05, 0.005
_LEAST_TRIES, _LEAST_TRIES_FOR_PERCENT, _MOST_TRIES = 2, 4, 4_000
_LONGEST_RUN = 31
_PERIODS = [Fact(length, "measure") for length in (7, 30, 28, 14, 31, 12, 4, 2)]
_WHOLE = Fact(100, "percent")
_NEAREST = 8

LEADERS = re.compile(r"перв|топ|тр[иоеё]|пят[ьиеё]|десят|лидер|вместе|top|first|together", re.IGNORECASE)
_PER_UNIT = re.compile(
    r"одн[оу]|один|штук|единиц|чек|средн|кажд|клик|за заказ|стоимость заказа|\bпо [*~≈]*\d|/шт"
    r"|\b(?:per|cp[aco])\b|average|each",
    re.IGNORECASE,
)
_MEAN = re.compile(r"средн|average|mean|в (?:день|неделю|месяц)", re.IGNORECASE)
_PER_ROUBLE = re.compile(r"\bрубль|\b1 (?:₽|руб)|(?:per|every|each) ro?uble", re.IGNORECASE)
_PER_PERIOD = re.compile(r"в (?:день|сутки|неделю|месяц|год)|дневн|ежедн|(?:per|a) (?:day|week|month|year)", re.I)
_CHANGE = re.compile(
    r"вырос|рост|упал|паден|сниз|сниж|сократ|увелич|уменьш|(?:больше|меньше|выше|ниже|лучше|хуже)(?! все)"
    r"|дороже|дешевле|просе[лд]|прибав|подн[яи]|подорож|подешев|измен|динамик|разниц|против|минус |плюс "
    r"|→|[+−]\d|\s-\d|\bup\b|down|grew|fell|rose|more|less|higher|lower"
    r"|drop|slid|declin|creas|jump",
    re.IGNORECASE,
)
_COLUMN_WORDS = {
    "выручк|продаж|оборот|сумм|чек": "revenue|sales|amount|sum|paid",
    "прибыл": "profit",
    "заказ|отзыв": "orders|count|^n$",
    "расход|бюджет|потра|затрат": "spend|cost",
    "отмен": "cancel",
    "шт|остат|единиц": "units|stock",
}
_POINTS = re.compile(r"п\.\s?п|pp")
_LEVEL_LEAD = re.compile(r"\b(?:со?|до|from|to)[ *_]+$")
_SHARE_TAIL = re.compile(r"[*_) ]*(?:от|все[хй]|всего|из|of|выручки|продаж|заказов|расходов|бюджета|прибыли)\b")
_CHANGE_LEAD = re.compile(r"(?:\bна|\bby|\bup|down|[+−↑↓▲▼]|(?<!\d)[-–])[ *_]{0,3}(?:[а-яa-z~≈]+ ?[*_]*)?$", re.I)


class Computation:
    """The search for the arithmetic behind one figure, led by what the answer says around it."""

    def __init__(
        self,
        figure: Number,
        answer: str,
        sentence: range,
        found: dict[Number, Fact],
        rows: list[tuple[Block, int]],
        blocks: list[Block],
    ) -> None:
        """`found` are the answer's numbers that have a source so far; `rows` and `blocks` are what it speaks of."""
        self.figure, self.kind, self.answer, self.found, self.blocks = figure, figure.kind, answer, found, blocks
        self.words = answer[sentence.start : sentence.stop]
        others = sorted(found, key=lambda each: min(abs(each.end - figure.start), abs(each.start - figure.end)))
        self.local = [found[each] for each in others if each.start in sentence][:_NEAREST]
        """Those of its own sentence, nearest first."""
        self.around = [found[each] for each in others if each.start not in sentence and each.needs_source]
        self.told = {each: found[each] for each in sorted(found, key=lambda each: each.start) if each.needs_source}
        self.stated = {fact.value for fact in found.values()}
        self.in_points = bool(_POINTS.search(figure.written))
        self.subjects = [fact for fact in self.local if (fact.block or fact.operands) and self._is_operand(fact)][:2]
        self.rows = [(block, row) for block, row in rows[:_NEAREST] if any(fact.series for fact in block.rows[row])]
        self.columns_named = "|".join(name for word, name in _COLUMN_WORDS.items() if re.search(word, self.words, re.I))
        self.short = [block for block in blocks if block.is_short]
        self.is_change = _tells_of_change(answer, sentence.start, figure)
        self.is_per_period, self.is_per_rouble = (bool(each.search(self.words)) for each in (_PER_PERIOD, _PER_ROUBLE))
        self.is_per_unit = bool(_PER_UNIT.search(self.words)) and not self.is_per_rouble

    def find(self) -> Fact | None:
        likely = (fact for fact in self._likely() if fact.value not in self.stated)
        least, chance = _LEAST_TRIES_FOR_PERCENT if self.kind == "percent" else _LEAST_TRIES, self.figure.chance
        fact = _first_match(self.figure, likely, max(_CHANCE_IF_LIKELY / chance, least))
        return fact or _first_match(self.figure, self._unlikely(), _CHANCE_OTHERWISE / chance)

    def _is_operand(self, fact: Fact) -> bool:
        """A percentage comes of amounts, and percentage points of percentages."""
        return fact.kind != "label" and (self.kind != "percent" or (fact.kind == "percent") == self.in_points)

    def _meant_first(self, facts: Iterable[Fact]) -> list[Fact]:
        """Those of a column that the sentence names, then of one that the answer has used."""
        used = {root.series for fact in self.told.values() for root in fact.roots()}
        return sorted(facts, key=lambda f: (not re.search(self.columns_named, f.column), f.series not in used))

    def _likely(self) -> Iterator[Fact]:
        groups = self._groups()
        around = [fact for fact in self.around if self._is_operand(fact)]
        cells = self._meant_first(f for block, row in self.rows[:3] for f in block.rows[row] if self._is_operand(f))
        yield from self._of(combinations([fact for fact in self.local if self._is_operand(fact)][:3], 2))
        yield from self._of(self._as_elsewhere())
        if not self.subjects:
            # Two figures just given, of one column for a change and of one row for a share.
            for pair in combinations(around[:4], 2):
                one, other = (fact.roots()[0] for fact in pair)
                if one.series is other.series if self.is_change else _row(one) is _row(other):
                    yield from self._of([pair])
        if self.kind == "percent":
            # A difference, as a share of what has changed.
            gaps = (fact for fact in self.subjects if fact.formula == "{} − {}")
            pairs = ((gap, each) for gap in gaps for each in gap.operands)
            yield from self._of(pairs, against_sense=self.is_change)
        yield from self._of(self._rates([*self.subjects, *cells, *around[:2]]))
        yield from self._of(product(cells, (fact for fact in self.local if fact.kind == "percent" and not fact.block)))
        yield from islice(self._of(combinations(self.subjects, 2), against_sense=True), 1)
        yield from self._of_parts(self.subjects)
        yield from self._of_groups(groups)
        yield from self._of(combinations(self.local, 2))
        yield from self._of_parts(cells)
        yield from self._of(product(self.subjects, around[:2]) if self.subjects else combinations(around[:3], 2))
        yield from self._of(pair for block, row in self.rows[:2] for pair in combinations(block.rows[row], 2))
        yield from self._of(product(cells, self.local))
        yield from self._of(combinations(self.local, 2), against_sense=True)
        yield from self._of_parts(self.subjects, against_sense=True)
        percents = (*self.local, *self.around[:1], *self._opening("percent"))
        yield from self._of((fact, _WHOLE) for fact in percents if fact.kind == "percent")
        if LEADERS.search(self.words):
            yield from self._of_parts([fact for block in self.blocks for fact in block.usual_sums])
        yield from self._of(self._usual_pairs())
        yield from self._of_parts(around[:2])
        if self.figure.digits >= 3:
            yield from self._of_groups(run for group in groups for run in _runs(group[: 2 * _NEAREST]))

    def _unlikely(self) -> Iterator[Fact]:
        summaries = (fact for block in self.blocks for fact in (*block.usual_sums, *block.statistics))
        yield from (fact for fact in summaries if readings(self.figure, fact))
        yield from self._of(combinations([*self.local, *self.around[: 2 * _NEAREST]], 2))
        columns = [list(islice(each.cells.values(), _LONGEST_RUN)) for block in self.blocks for each in block.series]
        columns += [[fact for fact in cells if fact.is_negative == sign] for cells in columns for sign in (False, True)]
        columns = [list(cells) for cells in dict.fromkeys(map(tuple, columns)) if cells and self._is_operand(cells[0])]
        yield from self._of_groups(cells[:first] for cells in columns for first in range(2, len(cells)))
        facts = [fact for block in self.short for fact in block.facts]
        yield from self._of(product([*self.subjects, *self.around[:2], *self._opening(self.kind)], facts))
        for block in self.short:
            for line in (*(each.cells.values() for each in block.series), *block.rows):
                yield from self._of(combinations(line, 2))
        yield from self._of_groups(run for cells in columns for run in _runs(cells))

    def _groups(self) -> list[list[Fact]]:
        """What the answer may add up: the figures that it lists, and any column of the rows that it speaks of."""
        answer, told = self.answer, list(self.told.values())

        def cell_of(figure: Number) -> int:
            return answer.count("|", answer.rfind("\n", 0, figure.start) + 1, figure.start)

        cell = cell_of(self.figure)
        groups = [[fact for each, fact in self.told.items() if cell_of(each) == cell]] if cell else []
        groups += _by_series(self.local) + _by_series(told)
        computed = [fact.roots() for fact in (*self.local, *self.around[:3]) if fact.operands]
        named = [fact for block, row in self.rows for fact in block.rows[row]]
        for facts in (*computed, named, told):
            for block in dict.fromkeys(fact.block for fact in facts if fact.block):
                rows = sorted({fact.row for fact in facts if fact.block is block and fact.row is not None})
                spans = [rows, range(rows[0], rows[-1] + 1)] if facts is named and len(rows) == 2 else [rows]
                firsts = self._meant_first(next(iter(series.cells.values())) for series in block.series)
                groups += [_cells(first.series, span) for span in spans for first in firsts if first.series]
        groups += [[fact for fact in facts if are_alike(fact.kind, self.kind)] for facts in (self.local, told)]
        return [group for group in groups if len(group) > 1]

    def _of_groups(self, groups: Iterable[list[Fact]]) -> Iterator[Fact]:
        """Each one's sum and mean, and how the sum compares with its whole."""
        for group in groups:
            total = _sum(group)
            if are_alike(self.kind, total.kind):
                yield total
                if _MEAN.search(self.words):
                    yield _made(self.kind, total.value / len(group), "{} ÷ {}", total, Fact(len(group), "count"))
            if self.is_change and len(group) == 2:
                yield from self._of([(group[0], group[1])])
            elif not self.is_change if self.kind == "percent" else self.figure.digits >= 3:
                yield from self._of(product([total], self._wholes(total)))
            if self.kind != "percent" and self.figure.digits >= 3 and len(group) > 2:
                yield from self._of([(group[0], _sum(group[1:]))])

    def _of_parts(self, parts: list[Fact], *, against_sense: bool = False) -> Iterator[Fact]:
        """Each against what it is usually compared with: a share with its whole, a change with the rows beside it."""
        parts = self._meant_first(parts)
        wholes = ((part, whole) for part in parts for whole in self._wholes(part))
        peers = ((part, peer) for part in parts for peer in self._peers(part))
        is_share = self.kind == "percent" and self.is_change == against_sense
        return self._of(chain(wholes, peers) if is_share else chain(peers, wholes), against_sense=against_sense)

    def _peers(self, fact: Fact) -> list[Fact]:
        """What the answer has from its column, the cells above and below it, its row, and its column's first."""
        if fact.series is None or fact.row is None:
            return _row(fact.roots()[0])
        told = [each for each in self.around[:2] if each.roots()[0].series is fact.series]
        beside = (fact.row - 1, fact.row + 1) if fact.block in self.short else ()
        return [*told, *_cells(fact.series, beside), *_row(fact), *_cells(fact.series, [0])]

    def _opening(self, kind: Kind) -> list[Fact]:
        """The first figures of this kind in the words of each result."""
        prose = (block for block in self.blocks if not block.is_table)
        return [fact for block in prose for fact in [each for each in block.facts if each.kind == kind][:2]]

    def _wholes(self, part: Fact) -> list[Fact]:
        """Its column's total, the figures that the answer and the result open with, and its column's largest."""
        if part.kind == "percent":
            return [_WHOLE]
        root = part.roots()[0]
        wholes = [root.series.total] if root.series and root.series.total else []
        wholes += [fact for each, fact in self.told.items() if each.digits > 2 and fact.kind == part.kind][:2]
        wholes += self._opening(part.kind) if part.kind != "bare" else []
        wholes += [max(root.series.cells.values(), key=lambda fact: fact.value)] if root.series else []
        return [whole for whole in wholes if whole.value > part.value]

    def _as_elsewhere(self) -> Iterator[tuple[Fact, Fact]]:
        """What a figure nearby was computed from, moved to the rows that this one is about, or to the next ones."""
        for fact in (*self.local, *self.around[:4]):
            cell, other = fact.operands if len(fact.operands) == 2 else (fact, fact)
            if cell is other or cell.series is None or cell.row is None:
                continue
            rows = [row for block, row in self.rows if block is cell.block] + [cell.row + 1, cell.row - 1, cell.row + 2]
            if other.series and other.row == cell.row:
                yield from zip(_cells(cell.series, rows), _cells(other.series, rows), strict=False)
            elif other.series is None or other.row is None:
                yield from product(_cells(cell.series, rows), [other])

    def _rates(self, amounts: list[Fact]) -> Iterator[tuple[Fact, Fact]]:
        """An amount with the days or the units that it may be spread over."""
        if self.kind == "percent":
            return
        if self.is_per_period:
            periods = [fact for fact in self.found.values() if fact.kind == "measure"]
            yield from product([*amounts, *self._opening(self.kind)], [*periods, *_PERIODS])
        if self.is_per_unit and self.kind != "count":
            counts = [fact for fact in (*self.local, *self.around) if fact.kind == "count"][:2] + self._opening("count")
            others = (fact for block in self.short for fact in (*block.totals, *block.facts))
            for amount in (*amounts, *self._opening("money"), *others):
                if amount.kind == "money":
                    in_row = [fact for fact in _row(amount) if fact.kind in ("count", "bare") and fact.series]
                    yield from product([amount], in_row or counts)

    def _usual_pairs(self) -> Iterator[tuple[Fact, Fact]]:
        """What a figure that points to no row is likely to compare, in a small result."""
        for block in sorted(self.short, key=lambda block: len(block.rows)):
            for row, line in enumerate(block.lines):
                # A pack's lines: «1270 -> 1397».
                yield from pairwise(block.rows[row]) if "->" in line and self.is_change else ()
            if not block.is_table:
                continue
            yield from combinations(block.totals, 2)
            for facts in block.rows if len(block.rows) <= 2 else ():
                yield from combinations(facts, 2)
            for series in block.series:
                cells = list(series.cells.values())
                if self.is_change:
                    yield from (*list(pairwise(cells))[:-3:-1], (cells[0], cells[-1]))
                elif series.total:
                    yield from product(cells[:2], [series.total])

    def _of(self, pairs: Iterable[tuple[Fact, Fact]], *, against_sense: bool = False) -> Iterator[Fact]:
        for first, second in pairs:
            small, large = (first, second) if first.value < second.value else (second, first)
            if not 0 < small.value < large.value or "label" in (small.kind, large.kind):
                continue
            if self.kind == "percent":
                as_change = self.is_change != against_sense
                yield from _percentages(small, large, as_change=as_change, over_whole=self.figure.value > 100)
            else:
                yield from self._amounts(small, large)

    def _amounts(self, small: Fact, large: Fact) -> Iterator[Fact]:
        """Those whose unit is the figure's. A rough figure is a product or a quotient only if its words say so."""
        kind = self.kind
        if are_alike(small.kind, large.kind) and are_alike(kind, small.kind) and are_alike(kind, large.kind):
            yield _made(kind, large.value - small.value, "{} − {}", large, small)
            if not (large.series and large is large.series.total):
                yield _made(kind, large.value + small.value, "{} + {}", large, small)
        for amount, by in ((large, small), (small, large)):
            if not are_alike(kind, amount.kind) or amount.kind == "measure":
                continue
            is_factor = by.value in self.stated or by in _PERIODS or (by.series and by in _row(amount))
            if by.kind == "percent" and is_factor:
                yield _made(kind, amount.value * by.value / 100, "{} × {}%", amount, by)
                if kind != "count":
                    yield _made(kind, amount.value * (1 + by.value / 100), "{} × (100% + {}%)", amount, by)
                    yield _made(kind, amount.value * (1 - by.value / 100), "{} × (100% − {}%)", amount, by)
            elif by.kind in ("money", "percent"):
                if by.kind == "money" and self.is_per_rouble:
                    yield _made(kind, amount.value / by.value, "{} ÷ {}", amount, by)
            elif self.figure.digits >= 3 or self.is_per_unit or self.is_per_period or by.kind == "measure":
                yield _made(kind, amount.value / by.value, "{} ÷ {}", amount, by)
                if is_factor and (kind != "count" or by.kind == "measure"):
                    yield _made(kind, amount.value * by.value, "{} × {}", amount, by)


def _tells_of_change(answer: str, sentence_start: int, figure: Number) -> bool:
    if _CHANGE_LEAD.search(answer[max(figure.start - 20, 0) : figure.start]):
        return True
    # In «меньше 5%» the word bounds the figure, and tells of no change.
    near = (figure.start if figure.hedge else max(figure.start - 30, sentence_start), figure.start)
    is_level = _LEVEL_LEAD.search(answer, *near) or _SHARE_TAIL.match(answer, figure.end)
    return bool(_CHANGE.search(answer, *near)) and not is_level


def _first_match(figure: Number, candidates: Iterable[Fact], tries: float) -> Fact | None:
    (low, high), value = figure.bounds(), float(figure.value)
    tried: set[float] = set()
    for fact in islice(candidates, _MOST_TRIES if tries >= 1 else 0):
        if value / 2 <= fact.value <= value * 2:
            tried.add(round(fact.value, 4))
            if len(tried) > tries:
                break
            if low <= fact.value <= high:
                return fact
    return None


def _row(fact: Fact) -> list[Fact]:
    return fact.block.rows[fact.row] if fact.block and fact.row is not None else []


def _cells(series: Series, rows: Iterable[int]) -> list[Fact]:
    return [series.cells[row] for row in rows if row in series.cells]


def _by_series(facts: list[Fact]) -> list[list[Fact]]:
    columns = dict.fromkeys(fact.series for fact in facts if fact.series)
    return [list({fact.row: fact for fact in facts if fact.series is each}.values()) for each in columns]


def _runs(facts: list[Fact]) -> Iterator[list[Fact]]:
    """Its unbroken parts, the longest first."""
    for length in range(len(facts) - 1, 1, -1):
        yield from (facts[start : start + length] for start in range(len(facts) - length + 1))


def _made(kind: Kind, value: float, formula: str, *operands: Fact) -> Fact:
    return Fact(abs(value), kind, formula=formula, operands=operands)


def _sum(facts: Sequence[Fact]) -> Fact:
    """A loss among the gains of one table or report is taken away."""
    first = facts[0]
    signs = [-1 if fact.block is first.block and fact.is_negative != first.is_negative else 1 for fact in facts]
    formula = "{}" + "".join(" + {}" if sign > 0 else " − {}" for sign in signs[1:])
    return _made(first.kind, sum(sign * fact.value for sign, fact in zip(signs, facts, strict=True)), formula, *facts)


def _percentages(small: Fact, large: Fact, *, as_change: bool, over_whole: bool) -> Iterator[Fact]:
    if not are_alike(small.kind, large.kind) or "measure" in (small.kind, large.kind):
        return
    gap = large.value - small.value
    if small.kind == "percent":
        yield _made("percent", gap, "{} − {}", large, small)
    elif as_change:
        yield _made("percent", 100 * gap / large.value, "({0} − {1}) ÷ {0}", large, small)
        yield _made("percent", 100 * gap / small.value, "({0} − {1}) ÷ {1}", large, small)
    else:
        yield _made("percent", 100 * small.value / large.value, "{} ÷ {}", small, large)
        if over_whole:
            yield _made("percent", 100 * large.value / small.value, "{} ÷ {}", large, small)


def formula_of(fact: Fact) -> str:
    return fact.formula.format(*(number(each.value) for each in fact.operands))
