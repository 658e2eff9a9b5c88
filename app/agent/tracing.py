"""Finding where each figure of an answer comes from: a result, or simple arithmetic on what was found in one.

Among enough numbers, or enough sums of them, anything can be found. So candidates are tried likeliest first, and only
until the chance of an accidental match reaches a limit: «13%» gets a few tries, and «17 345,20 ₽» thousands.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, combinations, groupby, islice, pairwise, product
from statistics import fmean, median

from app.core.events import is_id_name
from app.core.figures import Kind, Number, read_numbers
from app.core.language import folded, number

_CHANCE_IF_LIKELY, _CHANCE_OTHERWISE = 0.05, 0.005
_MOST_TRIES = 3_000
_SHORT_ROWS = 12
"""Any row of a table this short may be meant. In a longer one, the answer has to name it."""
_FEW_FIGURES = 60
_COUNTED_BY_EYE = 10
_NEAREST = 8

# The numbers of a result.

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
_KEY = re.compile(r"\d{4}-(\d\d)-(\d\d)|(\d\d)\.(\d\d)\b|(\d\d?) ([а-я]{3})|(\d{5,}|[^\W\d_]{3,})")
_MONTHS = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_STEM_CHARS = 5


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
            self.rows[row].append(Fact(float(each.value), each.kind, self, row, column))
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
        counts = [*tallies.values()] if len(tallies) <= _NEAREST else []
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
            for key in _keys(line):
                index[key].append(row)
        return index

    def rows_named(self, keys: set[str]) -> list[int]:
        """Those that an article, a day or the words of a title point to."""
        scores: dict[int, float] = defaultdict(float)
        for key in keys & self._rows_by_key.keys():
            for row in (rows := self._rows_by_key[key]):
                scores[row] += 1 / len(rows)
        least = max(1 / _NEAREST, max(scores.values(), default=0) * 0.6)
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


def _keys(text: str) -> set[str]:
    keys = set()
    for month, day, dotted_day, dotted_month, spelt_day, spelt_month, word in _KEY.findall(folded(text)):
        if word:
            keys.add(word if word.isdigit() else word[: min(_STEM_CHARS, max(len(word) - 1, 3))])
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


def _readings(figure: Number, fact: Fact) -> tuple[float, ...]:
    """The values that the fact may stand for in this figure's unit. A column's name is only a hint of its own."""
    value, is_precise = fact.value, figure.digits >= 4
    if fact.kind == "label":
        return (value,) if figure.kind in ("bare", "count") and value == figure.value else ()
    if figure.kind == "percent":
        as_share = (value * 100,) if value <= 1 or (value < 10 and fact.kind == "bare" and figure.digits > 2) else ()
        if fact.kind == "percent" or (fact.kind == "bare" and fact.column):
            return (value, *as_share) if fact.column else (value,)
        return as_share if fact.kind == "bare" else ()
    is_exact = bool(fact.column) and (is_precise or (value == figure.value and value > 100))
    in_words = "count" if figure.kind == "money" and not fact.column else "measure" if figure.kind == "count" else None
    if not (is_exact or figure.kind == "bare" or fact.kind in (figure.kind, "bare", in_words)):
        return ()
    is_cell_or_bare = fact.column or fact.kind != "money"
    in_kopecks = is_cell_or_bare and not value % 1 and fact.block and (fact.block.in_kopecks or is_precise)
    return (value, value / 100) if in_kopecks and figure.kind != "count" else (value,)


# The figures of an answer.

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+(?=[*_]*[A-ZА-ЯЁ])")
_SUPPOSING = re.compile(
    r"совету|рекоменд|предлага|имеет смысл|если|например|попроб|хотите|норм[аы]|ориентир|цел[ьи]\b|обычно|\?"
    r"|suggest|recommend|could|should|\bif\b|\btry\b|consider",
    re.IGNORECASE,
)
_PROPOSING = re.compile(
    r"\b(?:подн[яи]м?|повы[сш]|сни[зж]|пони[зж]|увелич|уменьш|сократ|(?:по|вы)став|установ|залож|выдел|огранич|доба[вй]"
    r"|опуст|довест|дозаказ|заказ|урез|пополн|держ|сдела)л?[аиья]?(?:ть|й?те|[ую])\b|\b(?:raise|lower|cut|set)\b",
    re.IGNORECASE,
)
_TARGET_LEAD = re.compile(r"(?:\bдо|\bto|цену|ставку|бюджет)[ *_]+$")
_STATISTIC = re.compile(r"средн|медиан|\bот\b|\bдо\b|макс|мин|сам[аыо]|average|mean|median|from|up to|max|min", re.I)
_LEADERS = re.compile(r"перв|топ|тройк|пят[её]рк|десятк|лидер|вместе|минус|убыт|top|first|together", re.IGNORECASE)
_PER_PERIOD = re.compile(r"в (?:день|сутки|неделю|месяц|год)|дневн|ежедн|(?:per|a) (?:day|week|month|year)", re.I)
_CHANGE = re.compile(
    r"вырос|рост|упал|паден|сниз|сниж|сократ|увелич|уменьш|(?:больше|меньше|выше|ниже)(?! всего)"
    r"|дороже|дешевле|просе[лд]|прибав|подн[яи]|подорож|подешев|измен|динамик|разниц|против"
    r"|→|[+−]\s?\d|\s-\d|\bup\b|down|grew|fell|rose|more|less|higher|lower",
    re.IGNORECASE,
)
_POINTS = re.compile(r"п\.\s?п|pp")
_SHARE_TAIL = re.compile(r"[*_) ]*(?:от|всех|всего|из|of)\b")
_CHANGE_LEAD = re.compile(r"(?:\bна|\bby|\bup|down|[+−↑↓▲▼]|(?<!\d)[-–])[ *_]{0,3}(?:[а-яa-z~≈]+ ?[*_]*)?$", re.I)


@dataclass
class Tracing:
    traced: dict[Number, Fact] = field(default_factory=dict)
    untraced: list[Number] = field(default_factory=list)


def trace(answer: str, evidence: Evidence) -> Tracing:
    return _Tracer(answer, evidence).run()


def has_figures(answer: str) -> bool:
    return any(map(_needs_source, read_numbers(answer)))


def _needs_source(figure: Number) -> bool:
    if figure.kind in ("count", "bare"):
        return figure.value >= _COUNTED_BY_EYE
    return figure.is_figure and figure.value != 0 and not (figure.kind == "percent" and figure.value == 100)


class _Tracer:
    def __init__(self, answer: str, evidence: Evidence) -> None:
        self.answer, self.evidence = answer, evidence
        self.numbers = [each for each in read_numbers(answer) if each.kind != "label"]
        self.breaks = [0, *(found.end() for found in _SENTENCE_END.finditer(answer)), len(answer)]
        self.found: dict[Number, Fact] = {}
        self.blocks: list[Block] = []
        """Those of the results that the answer is about."""
        self._named: dict[int, list[tuple[Block, int]]] = {}

    def run(self) -> Tracing:
        figures = [each for each in self.numbers if _needs_source(each)]
        self._focus(figures)
        # The precise ones first: they show which rows the answer is about.
        for figure in sorted(figures, key=lambda each: -each.digits):
            fact = self._look_up(figure)
            if fact and (fact.value == figure.value or not self._is_assumed(figure)):
                self.found[figure] = fact
        for each in self.numbers:
            if each not in self.found and each.value and (not _needs_source(each) or self._is_assumed(each)):
                self.found[each] = Fact(float(each.value), each.kind)
        # A computed figure may be the operand of another, before or after it.
        for figure in figures * 2:
            if figure not in self.found and (fact := self._repeated(figure) or self._compute(figure)):
                self.found[figure] = fact
        traced = {each: fact for each in figures if (fact := self.found.get(each)) and (fact.block or fact.operands)}
        return Tracing(traced, [each for each in figures if each not in self.found])

    def _sentence(self, figure: Number) -> int:
        return bisect_right(self.breaks, figure.start) - 1

    def _words(self, sentence: int) -> str:
        return self.answer[self.breaks[sentence] : self.breaks[sentence + 1]]

    def _focus(self, figures: list[Number]) -> None:
        """This turn's results, and those that hold a figure which is in none of them and too precise for chance."""
        results = set(self.evidence.current)
        for figure in figures:
            holders = [fact.block.result for fact in self._anywhere(figure) if fact.block]
            if holders and results.isdisjoint(holders):
                results.add(max(holders))
        about = [block for block in self.evidence.blocks if block.result in results]
        self.blocks = about if self.evidence.has_read or results != self.evidence.current else self.evidence.blocks

    def _is_assumed(self, figure: Number) -> bool:
        """A number that the model proposes, supposes or chose as a threshold is no claim about the shop."""
        is_round = figure.digits == 1 or (figure.digits == 2 and figure.value.normalize().as_tuple().digits[-1] == 5)
        is_threshold = figure.hedge in ("over", "under") or figure.kind == "percent"
        if is_threshold and figure.digits <= 2 and float(figure.value) in self.evidence.asked:
            return True
        sentence = self._sentence(figure)
        before = self.answer[self.breaks[sentence] : figure.start]
        if _PROPOSING.search(before):
            return is_round or bool(_TARGET_LEAD.search(before))
        return is_round and bool(_SUPPOSING.search(self._words(sentence)))

    def _rows_about(self, figure: Number) -> list[tuple[Block, int]]:
        """The rows that its sentence names or quotes; failing that, those of the few sentences before it."""
        last = self._sentence(figure)
        for sentence in range(last, max(last - 4, -1), -1):
            if sentence not in self._named:
                keys = _keys(self._words(sentence))
                listings = (block for block in self.blocks if block.is_table or not block.is_short)
                self._named[sentence] = [(block, row) for block in listings for row in block.rows_named(keys)]
            quoted = [
                (fact.block, fact.row)
                for each, fact in self.found.items()
                if fact.block and fact.block.is_table and fact.row is not None and self._sentence(each) == sentence
            ]
            if rows := [*quoted, *self._named[sentence]]:
                return list(dict.fromkeys(rows))
        return []

    def _look_up(self, figure: Number) -> Fact | None:
        rows, words = self._rows_about(figure), self._words(self._sentence(figure))
        likely = [fact for block, row in rows for fact in block.rows[row]]
        for block in self.blocks:
            likely += [*(block.facts if block.is_short else ()), *block.totals.values()]
            likely += block.tallies if figure.kind != "money" else ()
            likely += block.statistics if _STATISTIC.search(words) else ()
            likely += block.usual_sums if _LEADERS.search(words) and figure.digits > 1 else ()
        if fact := _closest(figure, likely) or _closest(figure, self._anywhere(figure)):
            return fact
        # The rest are in long tables, in rows that the answer does not point to.
        named, value = {block for block, _ in rows}, float(figure.value)
        if figure.digits < 3 and (figure.kind != "money" or figure.step > 1):
            return None
        reach = min(float(figure.step), 1.0) / 2
        same = self.evidence.between(value - reach, value + reach)
        return _closest(figure, (fact for fact in same if fact.block in self.blocks and fact.block not in named))

    def _anywhere(self, figure: Number) -> list[Fact]:
        """What matches it in any result, if so few numbers there are of its size that this is no accident."""
        (low, high), value = figure.bounds(), float(figure.value)
        rivals = {fact.value for fact in self.evidence.between(value / 2, value * 2) if not low <= fact.value <= high}
        if len(rivals) * _chance(figure) > 4 * _CHANCE_OTHERWISE:
            return []
        near = (fact for scale in (1, 100, 0.01) for fact in self.evidence.between(low * scale, high * scale))
        return [fact for fact in near if any(low <= each <= high for each in _readings(figure, fact))]

    def _repeated(self, figure: Number) -> Fact | None:
        low, high = figure.bounds()
        alike = (fact for each, fact in self.found.items() if _are_alike(each.kind, figure.kind))
        return next((fact for fact in alike if (fact.block or fact.operands) and low <= fact.value <= high), None)

    def _compute(self, figure: Number) -> Fact | None:
        sentence = self._sentence(figure)
        others = sorted(self.found, key=lambda each: min(abs(each.end - figure.start), abs(each.start - figure.end)))
        local = [self.found[each] for each in others if self._sentence(each) == sentence][:_NEAREST]
        around = [self.found[each] for each in others if self._sentence(each) != sentence and _needs_source(each)]
        is_change = bool(_CHANGE_LEAD.search(self.answer[max(figure.start - 20, 0) : figure.start]))
        near = (max(figure.start - 30, self.breaks[sentence]), figure.end)
        is_change |= bool(_CHANGE.search(self.answer, *near)) and not _SHARE_TAIL.match(self.answer, figure.end)

        def of(pairs: Iterable[tuple[Fact, Fact]], *, as_change: bool = is_change) -> Iterator[Fact]:
            return (fact for pair in pairs for fact in _arithmetic(figure.kind, *pair, as_change=as_change))

        subjects = [each for each in local if each.block or each.operands]
        if figure.kind == "percent":
            in_points = bool(_POINTS.search(figure.written))
            subjects = [each for each in subjects if (each.kind == "percent") == in_points]
        subjects = subjects[:2]
        likely = chain(
            of(combinations(local, 2)),
            self._sums_of_lists(figure, self._lists(figure)[:1] if figure.digits <= 2 else self._lists(figure)),
            of(self._likely_pairs(figure, subjects, around, is_change=is_change)),
            of(combinations(local, 2), as_change=not is_change),
        )
        blocks = [block for block in self.blocks if block.is_short]
        any_other = chain(
            (
                fact
                for block in self.blocks
                for fact in (*block.leading_sums, *block.usual_sums, *block.statistics)
                if _readings(figure, fact)
            ),
            of(combinations([*local, *around[: 2 * _NEAREST]], 2)),
            of(
                pair
                for block in blocks
                for facts in (*block.columns.values(), *block.rows)
                for pair in combinations(facts, 2)
            ),
            of(product(subjects, (fact for block in blocks for fact in block.facts))),
        )
        used = {fact.value for fact in self.found.values()}
        likely_and_new = (fact for fact in likely if fact.value not in used)
        return _first_match(figure, likely_and_new, _CHANCE_IF_LIKELY) or _first_match(
            figure, any_other, _CHANCE_OTHERWISE
        )

    def _likely_pairs(
        self, figure: Number, subjects: list[Fact], around: list[Fact], *, is_change: bool
    ) -> Iterator[tuple[Fact, Fact]]:
        """`subjects` are the nearest figures of its own sentence, and `around` those of the others."""
        in_rows = [fact for block, row in self._rows_about(figure)[:3] for fact in block.rows[row] if block.is_table]
        if _PER_PERIOD.search(self._words(self._sentence(figure))) and figure.kind != "percent":
            periods = [self.found[each] for each in self.numbers if each.kind == "measure" and each in self.found]
            yield from product(subjects or around[:2], [*periods, *(Fact(days, "measure") for days in (7, 30, 12, 31))])
        for fact in around[:4] if not subjects else ():
            # The same two columns, for the row before or after.
            if len(fact.operands) == 2 and _row(fact.operands[0]) is _row(fact.operands[1]):
                yield from zip(_neighbours(fact.operands[0]), _neighbours(fact.operands[1]), strict=False)
        for fact in subjects or in_rows:
            yield from product([fact], _neighbours(fact) if is_change or figure.kind != "percent" else _wholes(fact))
        first = [fact for each, fact in self._in_order() if each.digits > 2][:2]
        yield from product(subjects, [*first, *around[:2]]) if subjects else combinations(around[:3], 2)
        yield from product(subjects, (fact for each in subjects for root in each.roots()[:1] for fact in _row(root)))
        if figure.kind == "percent":
            for root in (root for each in subjects for root in each.roots()[:1] if root.block and root.block.is_short):
                column = root.block.columns.get(root.column, []) if root.block else []
                yield from product(subjects[:1], sorted(column, key=lambda fact: -fact.value)[:4])
        if subjects:
            return
        for block, row in self._rows_about(figure)[:2]:
            for facts in block.rows[max(row - block.is_short, 0) : row + 1 + block.is_short] if block.is_table else ():
                yield from combinations(facts, 2)
        short = [block for block in self.blocks if block.is_short and figure.kind == "percent"]
        for block in sorted(short, key=lambda block: len(block.rows)):
            for column in block.columns.values():
                yield from list(pairwise(column))[-2:] if is_change else product(column[:2], _wholes(column[0]))
            yield from combinations(block.totals.values(), 2)
            for facts in block.rows if len(block.rows) <= 2 else ():
                yield from combinations(facts, 2)
        for block in self.blocks if _LEADERS.search(self._words(self._sentence(figure))) else ():
            yield from ((part, whole) for part in block.usual_sums for whole in _wholes(part))

    def _lists(self, figure: Number) -> list[list[Fact]]:
        """What it may be the sum of: the answer's figures of its kind, or the cells of the rows that it names."""
        alike = [fact for each, fact in self._in_order() if _are_alike(fact.kind, figure.kind)]
        in_rows = [
            fact for block, row in self._rows_about(figure)[:_NEAREST] if block.is_table for fact in block.rows[row]
        ]
        lists = []
        for facts in (alike, [fact for fact in in_rows if _are_alike(fact.kind, figure.kind)]):
            columns = dict.fromkeys((fact.block, fact.column) for fact in facts if fact.column)
            lists += [[fact for fact in facts if (fact.block, fact.column) == column] for column in columns]
        return [facts for facts in (*lists, alike) if len(facts) > 1]

    def _sums_of_lists(self, figure: Number, lists: list[list[Fact]]) -> Iterator[Fact]:
        """Whole lists, then ever shorter runs of them if the figure is precise; and what they leave of a total."""
        for dropped in range(2 * _NEAREST if figure.digits >= 4 else 2 if figure.kind != "percent" else 1):
            for facts in (facts for facts in lists if len(facts) > dropped + 1):
                for start in range(dropped + 1):
                    run = facts[start : len(facts) - dropped + start]
                    yield (total := _sum(run))
                    rests = [(run[0], _sum(run[1:])), *((whole, total) for whole in _wholes(run[0]))]
                    for whole, part in rests if figure.digits >= 3 and figure.kind != "percent" else ():
                        yield Fact(
                            abs(whole.value - part.value), figure.kind, formula="{} − {}", operands=(whole, part)
                        )

    def _in_order(self) -> list[tuple[Number, Fact]]:
        return [(each, self.found[each]) for each in self.numbers if each in self.found and _needs_source(each)]


def _closest(figure: Number, facts: Iterable[Fact]) -> Fact | None:
    low, high = figure.bounds()
    fitting = [(fact, each) for fact in facts for each in _readings(figure, fact) if low <= each <= high]
    if not fitting:
        return None
    fact, reading = min(fitting, key=lambda pair: round(abs(pair[1] - float(figure.value)) / float(figure.step)))
    return Fact(reading, fact.kind if figure.kind == "bare" else figure.kind, fact.block, fact.row, fact.column)


def _first_match(figure: Number, candidates: Iterable[Fact], most_chance: float) -> Fact | None:
    (low, high), value = figure.bounds(), float(figure.value)
    tries = max(most_chance / _chance(figure), 2 * (most_chance == _CHANCE_IF_LIKELY))
    tried: set[float] = set()
    for fact in islice(candidates, _MOST_TRIES):
        if value / 2 <= fact.value <= value * 2:
            tried.add(round(fact.value, 4))
            if len(tried) > tries:
                break
            if low <= fact.value <= high:
                return fact
    return None


def _chance(figure: Number) -> float:
    """That some value of about its size is written as this figure."""
    low, high = figure.bounds()
    return (high - low) / (1.5 * float(figure.value))


def _row(fact: Fact) -> list[Fact]:
    return fact.block.rows[fact.row] if fact.block and fact.row is not None else []


def _wholes(fact: Fact) -> list[Fact]:
    """The total of the column that it is, or is computed, from."""
    root = fact.roots()[0]
    return [root.block.totals[root.column]] if root.block and root.column in root.block.totals else []


def _neighbours(fact: Fact) -> list[Fact]:
    """The cells above and below it, in a short table such as one of weeks."""
    if fact.block is None or fact.row is None or not fact.block.is_short:
        return []
    return [each for each in fact.block.columns.get(fact.column, ()) if each.row in (fact.row - 1, fact.row + 1)]


def _are_alike(first: Kind, second: Kind) -> bool:
    return first == second or ("bare" in (first, second) and "percent" not in (first, second))


def _sum(facts: Sequence[Fact]) -> Fact:
    if len(facts) == 1:
        return facts[0]
    formula = " + ".join(["{}"] * len(facts))
    return Fact(sum(each.value for each in facts), facts[0].kind, formula=formula, operands=tuple(facts))


def _arithmetic(kind: Kind, first: Fact, second: Fact, *, as_change: bool) -> Iterator[Fact]:
    """What a figure of this kind may be, of these two. A percentage is either a change or a share."""
    small, large = sorted((first, second), key=lambda fact: fact.value)
    if not small.value or "label" in (small.kind, large.kind) or small is large:
        return

    def made(value: float, formula: str, *operands: Fact) -> Fact:
        return Fact(abs(value), kind, formula=formula, operands=operands)

    kinds, gap = (small.kind, large.kind), large.value - small.value
    if _are_alike(*kinds) and "measure" not in kinds and (kind in ("percent", "bare") or _are_alike(kind, small.kind)):
        if kind != "percent" or small.kind == "percent":
            yield made(gap, "{} − {}", large, small)
            yield made(large.value + small.value, "{} + {}", large, small)
        elif as_change:
            yield made(100 * gap / large.value, "({0} − {1}) ÷ {0}", large, small)
            yield made(100 * gap / small.value, "({0} − {1}) ÷ {1}", large, small)
        else:
            yield made(100 * small.value / large.value, "{} ÷ {}", small, large)
    if kind == "percent":
        return
    for amount, by in ((large, small), (small, large)):
        if by.kind == "percent" and amount.kind != "measure" and _are_alike(kind, amount.kind):
            yield made(amount.value * by.value / 100, "{} × {}%", amount, by)
            yield made(amount.value * (1 + by.value / 100), "{} × (100% + {}%)", amount, by)
            yield made(amount.value * (1 - by.value / 100), "{} × (100% − {}%)", amount, by)
        elif by.kind in ("count", "bare", "measure") and _are_alike(kind, amount.kind):
            yield made(amount.value / by.value, "{} ÷ {}", amount, by)
            yield made(amount.value * by.value, "{} × {}", amount, by)


def formula_of(fact: Fact) -> str:
    return fact.formula.format(*(number(each.value) for each in fact.operands))
