"""Every way in which a writer may have come by one figure: by quoting a number, or by simple arithmetic."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations, pairwise, permutations, product
from math import comb, inf, nan
from typing import NamedTuple

from app.agent.candidates import Candidate, Cues, Surroundings, weight
from app.agent.evidence import Block, Evidence, Fact, Series, are_alike, readings, sum_of
from app.core.figures import Kind
from app.core.language import number

_PAIRED, _PAIRED_IN_TABLE, _PARTNERS, _PAIRED_TWICE = 12, 7, 7, 5
_NEAREST, _PAIRED_WITH_ANY = 4, 24
_SAMPLED_RANKS = (0, 8, 24, 72, 2_000)
_LEAST_CROWD = 100
_NEARBY = 0.02
_MOST_SUBSETS, _LONGEST_RUN = 1_500, 45
_PERIODS = [
    Candidate(Fact(length, "measure"), ("a week or a month" if length in (7, 28, 30) else "another period",))
    for length in (7, 30, 28, 14, 31, 12, 4, 2)
]
_POINTS = re.compile(r"п\.\s?п|pp")
_HEADLINE = "operand is a headline"
_POINTING = {
    "stated in the sentence",
    "stated just before",
    "row: named in the clause",
    "row: named in the sentence",
    "row: quoted in the sentence",
    "in the question",
}
_WHOLE = Fact(100, "percent")


@dataclass(eq=False)
class Operation:
    name: str
    formula: str
    of: Callable[..., float]
    senses: tuple[str, ...]
    """Those that its words are likely to have."""


_GAP = Operation("gap", "{} − {}", lambda a, b: a - b, ("change", "up", "down", "rest"))
_SUM = Operation("sum", "{} + {}", lambda a, b: a + b, ("total",))
_REST = Operation("rest of 100%", "{} − {}", lambda a, b: a - b, ("rest",))
_SHARE = Operation("share", "{1} ÷ {0}", lambda a, b: 100 * b / a, ("share",))
_TIMES = Operation("share over 100%", "{} ÷ {}", lambda a, b: 100 * a / b, ("share",))
_OF_BOTH = Operation("share of both", "{1} ÷ ({0} + {1})", lambda a, b: 100 * b / (a + b), ("share",))
_MOST_OF_BOTH = Operation("share of both", "{0} ÷ ({0} + {1})", lambda a, b: 100 * a / (a + b), ("share",))
_FALL = Operation("fall", "({0} − {1}) ÷ {0}", lambda a, b: 100 * (a - b) / a, ("down",))
_RISE = Operation("rise", "({0} − {1}) ÷ {1}", lambda a, b: 100 * (a - b) / b, ("up",))
_PER_UNIT = Operation("per unit", "{} ÷ {}", lambda a, b: a / b, ("each", "mean"))
_PER_PERIOD = Operation("per period", "{} ÷ {}", lambda a, b: a / b, ("period", "mean", "half"))
_PER_ROUBLE = Operation("per rouble", "{} ÷ {}", lambda a, b: a / b, ("rouble",))
_UNITS_FOR = Operation("units for a sum", "{} ÷ {}", lambda a, b: a / b, ())
_PRODUCT = Operation("product", "{} × {}", lambda a, b: a * b, ("total", "period"))
_OVER_PERIOD = Operation("over a period", "{} × {}", lambda a, b: a * b, ("period", "half"))
_PART = Operation("percentage of", "{} × {}%", lambda a, b: a * b / 100, ("share", "change"))
_RAISED = Operation("raised by", "{} × (100% + {}%)", lambda a, b: a * (1 + b / 100), ("up",))
_LOWERED = Operation("lowered by", "{} × (100% − {}%)", lambda a, b: a * (1 - b / 100), ("down", "rest"))
_GROSSED = Operation("before a percentage", "{} ÷ (100% − {}%)", lambda a, b: a / (1 - b / 100 or nan), ())
_BASE = Operation("whole of a percentage", "{} ÷ {}%", lambda a, b: 100 * a / b, ())
_PLAIN = {_GAP, _SUM, _SHARE, _FALL, _RISE, _PER_UNIT, _PRODUCT, _PART}
_BY_A_FACTOR = {_PRODUCT, _OVER_PERIOD, _PART, _RAISED, _LOWERED, _GROSSED, _BASE}


@cache
def _operations(kind: Kind, first: Kind, second: Kind, is_larger: bool) -> tuple[Operation, ...]:
    """Those that give this unit from these two, in this order."""
    if kind == "percent":
        if not (is_larger and are_alike(first, second)):
            return ()
        if first == "percent":
            return (_GAP, _SUM, _FALL, _RISE)
        return (_SHARE, _FALL, _RISE, _TIMES, _OF_BOTH, _MOST_OF_BOTH)
    found = [_UNITS_FOR] if kind != "money" and first == second == "money" and is_larger else []
    if first in ("percent", "measure") or not are_alike(kind, first):
        return tuple(found)
    if second == "percent":
        return (_PART, _RAISED, _LOWERED, _GROSSED, _BASE)
    if second == "measure":
        return (_PER_PERIOD, _OVER_PERIOD)
    if is_larger and are_alike(first, second) and are_alike(kind, second):
        found += [_GAP, _SUM]
    if second != "money":
        found += [_PER_UNIT, _PRODUCT] if is_larger else [_PRODUCT] * (first != second)
    elif kind != "count":
        found.append(_PER_ROUBLE)
    return tuple(found)


class Derivation(NamedTuple):
    value: float
    """Not a number, if it stands for a crowd of unlikely ones that are not listed."""
    cues: Cues
    operands: tuple[Fact, ...] = ()
    operation: Operation | None = None
    """None for a quotation."""
    times: float = 1
    """How many it stands for: several if it is a sample, and a fraction if it shares its cues' weight with a crowd."""

    def in_row(self, row: int) -> "Derivation | None":
        """The same with another row's cells in place of its first row's. Totals and the like stay."""
        cells = [each for each in self.operands if each.series and len(each.rows) == 1]
        if len({each.rows for each in cells}) != 1 or not all(
            each.series and row in each.series.cells for each in cells
        ):
            return None
        operands = tuple(each.series.cells[row] if each.series and each in cells else each for each in self.operands)
        if not all(each.value for each in operands):
            return None
        if self.operation:
            return self._replace(value=self.operation.of(*(each.value for each in operands)), operands=operands)
        return self._replace(value=operands[0].value * (self.value / self.operands[0].value), operands=operands)

    def as_fact(self, kind: Kind) -> Fact:
        if self.operation:
            return Fact(self.value, kind, formula=self.operation.formula, operands=self.operands)
        [fact] = self.operands
        is_as_it_stands = fact.value == self.value and are_alike(kind, fact.kind)
        return fact if is_as_it_stands else replace(fact, value=self.value, kind=kind)


def formula_of(fact: Fact) -> str:
    return fact.formula.format(*(number(each.value) for each in fact.operands))


@cache
def _as_operand(cue: str) -> str:
    return f"operand's {cue}"


class Derivations:
    def __init__(self, around: Surroundings, evidence: Evidence, blocks: Sequence[Block]) -> None:
        """`blocks` are those of the results that the answer is about."""
        self.around, self.figure, self.evidence, self.blocks = around, around.figure, evidence, blocks
        self.low, self.high = self.figure.bounds()
        self.candidates = list(around.in_results(blocks))
        self.known = {each.fact for each in self.candidates}
        self.candidates += around.in_answer(self.known)
        self._pointed = {fact for fact, cues in self.candidates if not _POINTING.isdisjoint(cues)}
        self._operation_cues: dict[tuple[str, str], Cues] = {}
        self._shared = {operand for each in around.above[:2] for operand in around.found[each][0].operands}
        self._alike = {
            _shape(fact.formula, *fact.operands): "as in the same slot" if each in around.above else "as elsewhere"
            for each in around.near[::-1]
            if len((fact := around.found[each][0]).operands) == 2
        }
        self._beside = [
            fact
            for each in around.near
            if len((fact := around.found[each][0]).operands) == 2 and abs(each.place - around.mention.place) <= 1
        ]

    def quoted(self) -> Iterator[Derivation]:
        figure, senses = self.figure, self.around.clause.senses
        precision = "rough" if figure.digits <= 2 else "fair" if figure.digits == 3 else "precise"
        own: Cues = (f"quoted {figure.kind}", f"quoted, {precision}")
        own += tuple(f"quoted despite {each}" for each in sorted(senses & {"change", "each", "mean", "period", "rest"}))
        has_minus = self.around.mention.before.rstrip("*_").endswith(("−", "-"))
        is_difference = "change" in senses and not senses.isdisjoint(("up", "down"))
        for fact, cues in self.candidates:
            if is_difference and fact.column and fact.kind in ("money", "count") and not fact.is_negative:
                cues += ("a level, where the words give a difference",)
            sign = ("minus: both" if fact.is_negative else "minus: only the figure",) if has_minus else ()
            for value, unit in readings(figure, fact):
                yield Derivation(value, (*own, *cues, *sign, unit), (fact,))

    def stray(self) -> Iterator[Derivation]:
        """Cells of long tables in rows that nothing points to, and numbers of the chat's other results."""
        around, columns = self.around, {}
        for block in self.blocks:
            for series in block.series if not block.is_short else ():
                if units := readings(self.figure, series.largest):
                    named = ("row: another is named",) if block.rows_named(around.sentence) else ()
                    columns[series] = ("stray cell", units[0][1], *around.column_cues(series.first), *named)
        yield from (Derivation(nan, cues) for cues in (*columns.values(), ("stray number",)))
        crowd = max(sum(len(block.facts) for block in self.evidence.blocks), _LEAST_CROWD)
        for scale in (1, 100, 0.01):
            for fact in self.evidence.between(self.low * scale, self.high * scale):
                for value, unit in readings(self.figure, fact) if fact not in self.known else ():
                    if not self.low <= value <= self.high:
                        continue
                    if fact.series and fact.series in columns:
                        yield Derivation(value, columns[fact.series], (fact,), times=1 / len(fact.series.cells))
                    elif unit != "unit: other":
                        yield Derivation(value, ("stray number",), (fact,), times=1 / crowd)

    def computed(self) -> Iterator[Derivation]:
        operands = self._operands()
        likeliest = self._likeliest(operands)
        pairs = self._usual_pairs(operands, likeliest[:_PAIRED]) | self._parallel_pairs(operands)
        for one, other in sorted(pairs):
            first, second = operands[one], operands[other]
            yield from self._of(first, second, _relation(first.fact, second.fact))
        # Other pairs are too many to list: those near the figure are solved for, and a sample stands for the rest.
        width = self.high - self.low
        reach = min(max(_NEARBY * self.high, width), 20 * width)
        low, high = self.low - reach, self.high + reach
        for one, other, operation in self._pairs_giving(low, high, operands, likeliest):
            if (min(one, other), max(one, other)) not in pairs:
                first, second = operands[one], operands[other]
                yield from self._by(operation, first, second, _relation(first.fact, second.fact))
        for (turn, one), (start, end) in product(enumerate(likeliest), pairwise(_SAMPLED_RANKS)):
            size = min(end, len(operands)) - start
            if (
                size > 0
                and (other := start + 7 * turn % size) != one
                and (min(one, other), max(one, other)) not in pairs
            ):
                first, second = operands[one], operands[other]
                sample = self._of(first, second, _relation(first.fact, second.fact))
                yield from (each._replace(times=size) for each in sample if not low <= each.value <= high)
        operands = [operands[at] for at in likeliest]
        if self.figure.kind == "percent":
            for fact, cues in operands[:_PAIRED]:
                if fact.kind == "percent" and fact.value < 100:
                    yield Derivation(100 - fact.value, (*cues, *self._cues(_REST, "apart")), (_WHOLE, fact), _REST)
        else:
            for amount in operands[:_PAIRED] if self.around.worded("period") != "unworded" else ():
                for period in _PERIODS:
                    yield from self._of(amount, period, "apart")
        if self.figure.digits >= 3 and self.figure.kind != "percent":
            yield from self._in_two_steps(operands)
        yield from self._sums_of_any()

    def from_stated(self) -> Iterator[Derivation]:
        """The answer's other figures, and each pair of them in one step, whatever the words say."""
        stated = [self.around.found[each][0] for each in self.around.near if each.number.is_figure]
        stated = list({fact.value: fact for fact in stated if fact.value}.values())
        yield from (Derivation(fact.value, (), (fact,)) for fact in stated if are_alike(fact.kind, self.figure.kind))
        for a, b in permutations(stated, 2):
            for operation in _operations(self.figure.kind, a.kind, b.kind, a.value > b.value):
                if operation in _PLAIN:
                    yield Derivation(operation.of(a.value, b.value), (), (a, b), operation)

    def fitting(self, derivations: Sequence[Derivation]) -> set[int]:
        """The places of those that give the figure, from the exact operands or from them as the answer rounds them."""
        low, high, stated = self.low, self.high, self.around.stated

        def as_written(fact: Fact) -> float:
            return float(stated[fact].number.value) if fact in stated else fact.value

        def from_written(each: Derivation) -> float:
            if each.operation:
                return each.operation.of(*map(as_written, each.operands))
            [fact] = each.operands
            if fact.operands and "+" in fact.formula and "÷" not in fact.formula and "−" not in fact.formula:
                return sum(map(as_written, fact.operands))
            return nan

        near = (at for at, each in enumerate(derivations) if low * 0.9 <= each.value <= high * 1.1 and each.times <= 1)
        return {
            at for at in near if low <= derivations[at].value <= high or low <= from_written(derivations[at]) <= high
        }

    def _operands(self) -> list[Candidate]:
        """The likeliest first. A result's words often repeat its table, whose cell says more of the number."""
        cells = {fact.value for fact, _ in self.candidates if fact.column and fact.value > 100}
        told = {fact.value for fact, cues in self.candidates if "row: an opening line" in cues}
        operands = [
            Candidate(fact, (*map(_as_operand, cues), *([_HEADLINE] * (fact.value in told))))
            for fact, cues in self.candidates
            if not fact.block or (fact.rows and (fact.column or fact.value not in cells))
        ]
        if _POINTS.search(self.figure.written):
            operands = [each for each in operands if each.fact.kind == "percent"]
        operands.sort(key=lambda each: -weight(each.cues))
        return operands

    def _likeliest(self, operands: list[Candidate]) -> list[int]:
        """The places of those with different values, the answer's nearest numbers first."""
        places = {each.fact.value: at for at, each in reversed(list(enumerate(operands)))}
        nearest = (self.around.found[each][0].value for each in self.around.near[:_NEAREST])
        chosen = dict.fromkeys([*(places[value] for value in nearest if value in places), *sorted(places.values())])
        return list(chosen)[:_PAIRED_WITH_ANY]

    def _usual_pairs(self, operands: list[Candidate], likeliest: list[int]) -> set[tuple[int, int]]:
        """The likeliest with one another, and with others of their own row and column."""
        lines: dict[object, list[int]] = defaultdict(list)
        for at, (fact, _) in enumerate(operands):
            lines[fact.series or at].append(at)
            lines[(fact.block, fact.rows) if fact.rows else at].append(at)
        pairs = set(combinations(likeliest, 2))
        for at in likeliest[:_PAIRED_IN_TABLE]:
            fact = operands[at].fact
            column = lines.get(fact.series, [])
            usual = [each for each in column if _relation(fact, operands[each].fact) != "of one column"]
            partners = [*column[:_PARTNERS], *usual[:4], *lines.get((fact.block, fact.rows), [])[:_PARTNERS]]
            pairs |= {(at, each) for each in partners}
        return {
            (min(pair), max(pair)) for pair in pairs if operands[pair[0]].fact.value != operands[pair[1]].fact.value
        }

    def _parallel_pairs(self, operands: list[Candidate]) -> set[tuple[int, int]]:
        """Of the two columns that a figure nearby was computed from, in any other row."""
        places = {(fact.series, fact.rows): at for at, (fact, _) in enumerate(operands) if fact.series}
        columns = {(first, second) for _, first, second in self._alike if first is not second}
        pairs = (
            (at, places.get((second, rows)))
            for first, second in columns
            if isinstance(second, Series)
            for (series, rows), at in places.items()
            if series is first
        )
        return {(min(one, other), max(one, other)) for one, other in pairs if other is not None}

    def _pairs_giving(
        self, low: float, high: float, operands: list[Candidate], likeliest: list[int]
    ) -> list[tuple[int, int, Operation]]:
        """One of the likeliest with any other."""
        by_kind: dict[Kind, list[tuple[float, int]]] = defaultdict(list)
        for value, at in sorted((each.fact.value, at) for at, each in enumerate(operands)):
            by_kind[operands[at].fact.kind].append((value, at))
        found: dict[tuple[int, int, Operation], None] = {}
        for at, (kind, others) in product(likeliest, by_kind.items()):
            value, own = operands[at].fact.value, operands[at].fact.kind
            smaller, larger = others[: bisect_left(others, (value, -1))], others[bisect_right(others, (value, inf)) :]
            for side, is_larger in ((smaller, True), (larger, False)):
                for each in _operations(self.figure.kind, own, kind, is_larger):
                    found |= {(at, other, each): None for other in _giving(low, high, partial(each.of, value), side)}
                for each in _operations(self.figure.kind, kind, own, not is_larger):
                    found |= {(other, at, each): None for other in _giving(low, high, partial(each.of, b=value), side)}
        return list(found)

    def _of(self, one: Candidate, other: Candidate, relation: str, more: Cues = ()) -> Iterator[Derivation]:
        for a, b in ((one, other), (other, one)):
            for operation in _operations(self.figure.kind, a.fact.kind, b.fact.kind, a.fact.value > b.fact.value):
                yield from self._by(operation, a, b, relation, more)

    def _by(
        self, operation: Operation, first: Candidate, second: Candidate, relation: str, more: Cues = ()
    ) -> Iterator[Derivation]:
        a, b = first.fact, second.fact
        # Nobody multiplies by a number that is neither said nor beside the amount.
        if operation in _BY_A_FACTOR and b.column and b not in self.around.stated and relation != "of one row":
            return
        # Nor is a mean compared with its own total, or a difference undone.
        is_mean = a in b.operands and b.series and not b.rows
        if is_mean or (operation in (_GAP, _SUM) and relation == "with its own operand"):
            return
        if not (value := operation.of(a.value, b.value)) > 0:
            return
        cues = first.cues + second.cues + self._cues(operation, relation) + more
        if a.kind == "percent":
            cues += (f"{operation.name} of percentages",)
        elif "bare" in (a.kind, b.kind) and a.kind != b.kind:
            cues += ("an operand's unit is unknown",)
        if a.topics and b.topics:
            cues += (f"{operation.name}, of {'one topic' if a.topics & b.topics else 'two topics'}",)
        if operation is _SHARE:
            cues += self._share_cues(first, second)
        if a in self._pointed and b in self._pointed:
            cues += ("both are pointed to", f"both are pointed to, {relation}")
        if self._alike and (alike := self._alike.get(_shape(operation.formula, a, b))):
            cues += (f"computed {alike}",)
        elif a in self._shared or b in self._shared:
            cues += ("with an operand of the figure above",)
        elif any(_is_parallel(fact, operation, a, b) for fact in self._beside):
            cues += ("computed like a figure beside it",)
        if a in self.around.stated and b in self.around.stated:
            cues += ("both are stated", f"by {operation.name}, both are stated")
        yield Derivation(value, cues, (a, b), operation)

    def _share_cues(self, whole: Candidate, part: Candidate) -> Cues:
        cues = {
            "share of sales": "sales" in whole.fact.topics,
            "share of a headline": _HEADLINE in whole.cues,
            "share of all rows": _as_operand("rows: all") in whole.cues,
            "share of a stated whole": whole.fact in self.around.stated,
            "share whose part is stated": part.fact in self.around.stated,
            "share whose part is just before it": _as_operand("stated just before") in part.cues,
        }
        return tuple(cue for cue, holds in cues.items() if holds)

    def _cues(self, operation: Operation, relation: str) -> Cues:
        name = operation.name
        if (name, relation) not in self._operation_cues:
            worded, family = self.around.worded(*operation.senses), "change" if operation in (_FALL, _RISE) else name
            cues: Cues = (
                f"by {name}",
                f"computed, {worded}",
                f"by {name}, {worded}",
                f"operands {relation}",
                f"{family} {relation}",
            )
            if self.figure.kind == "percent" and "change" in self.around.clause.senses:
                cues += (f"{family}, worded as a change",)
            self._operation_cues[name, relation] = cues
        return self._operation_cues[name, relation]

    def _in_two_steps(self, operands: list[Candidate]) -> Iterator[Derivation]:
        """With a first step that the answer leaves out: a day's worth, a margin, the cost of a batch."""
        likeliest = operands[:_PAIRED_TWICE]
        periods = [] if self.around.worded("period") == "unworded" else [*_PERIODS[:2], _PERIODS[3]]
        for one, other in (*combinations(likeliest, 2), *product(likeliest[:2], periods)):
            for a, b in ((one.fact, other.fact), (other.fact, one.fact)):
                for operation in _operations(a.kind, a.kind, b.kind, a.value > b.value) if a.kind != "percent" else ():
                    if operation in (_GAP, _PER_UNIT, _PER_PERIOD, _PRODUCT, _OVER_PERIOD, _PART, _LOWERED, _RAISED):
                        step = Fact(operation.of(a.value, b.value), a.kind, formula=operation.formula, operands=(a, b))
                        first = Candidate(step, (*one.cues, *other.cues))
                        for last in (*likeliest, *periods) if step.value > 0 else ():
                            if last is not one and last is not other:
                                yield from self._of(first, last, "apart", ("in two steps",))

    def _sums_of_any(self) -> Iterator[Derivation]:
        """Of a run of a column's cells, or of any few of a column, a row or the answer: for what words do not show."""
        around, kind = self.around, self.figure.kind
        likelihoods = {
            each: weight(around.column_cues(each.first) + around.block_cues(block))
            for block in self.blocks
            for each in block.series
            if are_alike(each.kind, kind)
        }
        columns = sorted(likelihoods, key=lambda each: -likelihoods[each])
        lists = [
            ("column", around.column_cues(each.first), list(each.cells.values())[:_LONGEST_RUN]) for each in columns[:3]
        ]
        stated = [around.found[each][0] for each in around.near if each.number.is_figure]
        rows = [fact.block.rows[fact.rows[0]] for fact in stated if fact.block and len(fact.rows) == 1]
        lists += [("answer", (), stated[:10]), *(("row", (), row) for row in rows[:1])]
        for name, cues, listed in lists:
            facts = [fact for fact in listed if fact.value and are_alike(fact.kind, kind)]
            if len(facts) < 3:
                continue
            size = len(facts)
            values = [fact.value if name == "answer" else fact.signed for fact in facts]
            yield Derivation(nan, any_few := (*cues, f"sum of any few of the {name}"))
            for count in range(2, size):
                crowd = comb(size, count)
                if crowd <= _MOST_SUBSETS and crowd * self.figure.chance < 1:
                    for chosen, total in zip(
                        combinations(facts, count), map(sum, combinations(values, count)), strict=True
                    ):
                        if self.low <= abs(total) <= self.high:
                            yield Derivation(abs(total), any_few, (sum_of(chosen),), times=1 / (crowd * count))
            if name == "column":
                yield Derivation(nan, run := (*cues, "sum of a run of rows"))
                for start, end in combinations(range(size + 1), 2):
                    if end - start > 1 and self.low <= abs(total := sum(values[start:end])) <= self.high:
                        yield Derivation(abs(total), run, (sum_of(facts[start:end]),), times=1 / comb(size, 2))


def _giving(low: float, high: float, function: Callable[[float], float], others: list[tuple[float, int]]) -> list[int]:
    """The places of the values, which are in order, that a rising or falling function takes between these."""
    if not others:
        return []
    sign = 1 if function(others[0][0]) <= function(others[-1][0]) else -1
    start, end = (
        bisect_left(others, bound, key=lambda each: sign * function(each[0]))
        for bound in sorted((sign * low, sign * high))
    )
    return [at for _, at in others[start:end]]


def _shape(formula: str, first: Fact, second: Fact) -> tuple[object, ...]:
    """The same for the same arithmetic on another row."""
    return formula, first.series or first.value, second.series or second.value


def _is_parallel(fact: Fact, operation: Operation, first: Fact, second: Fact) -> bool:
    """«1 391 ₽ против 1 381 ₽»: the same arithmetic, on other numbers of the same units and about the same sizes."""
    return fact.formula == operation.formula and all(
        own.kind == other.kind and other.value / 2 < own.value < other.value * 2
        for own, other in zip((first, second), fact.operands, strict=True)
    )


def _relation(one: Fact, other: Fact) -> str:
    if one.series and one.series is other.series:
        sizes = len(one.rows), len(other.rows)
        if one.block and other.block and len(one.block.lines) in sizes:
            return "with its total"
        if sizes[0] == sizes[1] > 0 and (one.rows[-1] + 1 == other.rows[0] or other.rows[-1] + 1 == one.rows[0]):
            return "of adjacent rows"
        return "of one column"
    if one in other.operands or other in one.operands:
        return "with its own operand"
    if one.block and one.block is other.block:
        if one.block.changes and frozenset((one, other)) in one.block.changes:
            return "of one change"
        return "of one row" if one.rows == other.rows else "across a table" if one.block.is_table else "apart"
    return "apart"
