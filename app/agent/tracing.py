"""Finding where each figure of an answer comes from: a result, or simple arithmetic on what was found in one."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from app.agent.arithmetic import LEADERS, Computation
from app.agent.evidence import Block, Evidence, Fact, are_alike, naming_keys, readings
from app.core.figures import Number, read_numbers

_CHANCE_ANYWHERE = 0.02
_LATEST_RESULTS = 2

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+(?=[*_]*[A-ZА-ЯЁ])")
_SUPPOSING = re.compile(
    r"совету|рекоменд|предлага|имеет смысл|если|например|попроб|хотите|норм[аы]|ориентир|цел[ьи]\b|обычно|\bбы\b|\?"
    r"|suggest|recommend|could|should|\bif\b|\btry\b|consider",
    re.IGNORECASE,
)
_PROPOSING = re.compile(
    r"\b(?:подн[яи]м?|повы[сш]|сни[зж]|пони[зж]|увелич|уменьш|сократ|(?:по|вы)став|установ|залож|выдел|огранич|доба[вй]"
    r"|опуст|довест|дозаказ|заказ|урез|пополн|держ|сдела)л?[аиья]?(?:ть|й?те|[ую])\b|\b(?:raise|lower|cut|set)\b"
    r"|(?:можно|стоит|нужно|надо|лучше) (?:\w+ )?\w+[аеияы]ть\b",
    re.IGNORECASE,
)
_TARGET_LEAD = re.compile(r"(?:\bдо|\bto|цену|ставку|бюджет)[ *_]+$")
_STATISTIC = re.compile(r"средн|медиан|\bот\b|\bдо\b|макс|мин|сам[аыо]|average|mean|median|from|up to|max|min", re.I)
_FORETELLING = re.compile(r"буд[еу]т|принес[уё]т|составит|получи|выйдет|would", re.IGNORECASE)
_PER_HUNDRED = re.compile(r"(?:кажды[ех]|every) 100\b")


@dataclass
class Tracing:
    traced: dict[Number, Fact] = field(default_factory=dict)
    untraced: list[Number] = field(default_factory=list)


def trace(answer: str, evidence: Evidence, question: str = "") -> Tracing:
    return _Tracer(answer, evidence, question).run()


def has_figures(answer: str) -> bool:
    return any(each.needs_source for each in read_numbers(answer))


class _Tracer:
    def __init__(self, answer: str, evidence: Evidence, question: str) -> None:
        self.answer, self.evidence, self.question = answer, evidence, question
        self.breaks = [0, *(found.end() for found in _SENTENCE_END.finditer(answer)), len(answer)]
        self.numbers = [self._in_sense(each) for each in read_numbers(answer) if each.kind != "label"]
        self.found: dict[Number, Fact] = {}
        self.recent = set(evidence.current)
        """This turn's results; in a turn that has read nothing, also the last that were read."""
        if not evidence.has_read:
            earlier = {block.result for block in evidence.blocks if block.facts} - evidence.current
            self.recent |= set(sorted(earlier)[-_LATEST_RESULTS:])
        self.blocks: list[Block] = []
        """Those of the results that the answer is about."""
        self._named: dict[str, list[tuple[Block, int]]] = {}

    def run(self) -> Tracing:
        figures = [each for each in self.numbers if each.needs_source]
        self._focus(figures)
        # The precise ones first: they show which rows the answer is about.
        precise_first = sorted(figures, key=lambda each: -each.digits)
        for figure in precise_first:
            fact = self._look_up(figure)
            if fact and (fact.value == figure.value or not self._is_assumed(figure)):
                self.found[figure] = fact
        for each in self.numbers:
            if each not in self.found and each.value and (not each.needs_source or self._is_assumed(each)):
                self.found[each] = Fact(float(each.value), each.kind)
        # A computed figure may be the operand of another, before or after it.
        for figure in precise_first * 2:
            if figure not in self.found and (fact := self._repeated(figure) or self._compute(figure)):
                self.found[figure] = fact
        traced = {each: fact for each in figures if (fact := self.found.get(each)) and (fact.block or fact.operands)}
        return Tracing(traced, [each for each in figures if each not in self.found])

    def _sentence_of(self, figure: Number) -> int:
        return bisect_right(self.breaks, figure.start) - 1

    def _words_of(self, sentence: int) -> str:
        return self.answer[self.breaks[sentence] : self.breaks[sentence + 1]]

    def _in_sense(self, figure: Number) -> Number:
        """«С каждых 100 ₽ остаётся 34 ₽» gives a percentage."""
        is_share = figure.kind == "money" and figure.value < 100
        return (
            replace(figure, kind="percent")
            if is_share and _PER_HUNDRED.search(self._words_of(self._sentence_of(figure)))
            else figure
        )

    def _focus(self, figures: list[Number]) -> None:
        """This turn's results, and those that hold a figure which is in none of them and too precise for chance."""
        results, is_located = set(self.recent), self.evidence.has_read
        for figure in figures:
            holders = {fact.block.result for fact in self._anywhere(figure) if fact.block}
            is_located |= bool(holders - self.evidence.current)
            if holders and results.isdisjoint(holders):
                results.add(max(holders))
        self.blocks = [block for block in self.evidence.blocks if block.result in results or not is_located]

    def _is_assumed(self, figure: Number) -> bool:
        """A number that the model proposes, supposes or chose as a threshold is no claim about the shop."""
        is_round = figure.digits == 1 or (figure.digits == 2 and figure.value.normalize().as_tuple().digits[-1] == 5)
        is_threshold = figure.hedge in ("over", "under") or (figure.kind == "percent" and figure.value >= 5)
        if is_threshold and figure.digits <= 2 and float(figure.value) in self.evidence.asked:
            return True
        sentence = self._sentence_of(figure)
        before = self.answer[self.breaks[sentence] : figure.start]
        if _PROPOSING.search(before):
            return is_round or bool(_TARGET_LEAD.search(before))
        words = self._words_of(sentence)
        return is_round and bool(_SUPPOSING.search(words) or (figure.kind == "percent" and _FORETELLING.search(words)))

    def _rows_named(self, words: str) -> list[tuple[Block, int]]:
        if words not in self._named:
            keys = naming_keys(words)
            named = {block: block.rows_named(keys) for block in self.blocks if block.is_table or not block.is_short}
            # The fewer rows fit, the surer it is that they are meant.
            blocks = sorted(named, key=lambda block: len(named[block]))
            self._named[words] = [(block, row) for block in blocks for row in named[block]]
        return self._named[words]

    def _rows_about(self, figure: Number) -> list[tuple[Block, int]]:
        """The rows that its sentence quotes or names; or else those of an earlier sentence, or of the question."""
        last = self._sentence_of(figure)
        clause = max([self.breaks[last], *(each.end for each in self.numbers if each.end <= figure.start)])
        nearest, asked = self._rows_named(self.answer[clause : figure.start]), self._rows_named(self.question)
        for sentence in range(last, max(last - 4, -1), -1):
            quoted = [
                (fact.block, fact.row)
                for each, fact in self.found.items()
                if fact.block and fact.row is not None and self._sentence_of(each) == sentence
            ]
            if rows := [*quoted, *nearest, *self._rows_named(self._words_of(sentence))]:
                return list(dict.fromkeys([*rows, *asked]))
        return asked

    def _look_up(self, figure: Number) -> Fact | None:
        rows, words = self._rows_about(figure), self._words_of(self._sentence_of(figure))
        likely = [fact for block, row in rows for fact in block.rows[row]]
        for block in self.blocks:
            likely += [*(block.facts if block.is_short else ()), *block.totals]
            likely += block.tallies if figure.kind != "money" else ()
            likely += block.statistics if _STATISTIC.search(words) else ()
            likely += block.usual_sums if LEADERS.search(words) and figure.digits > 1 else ()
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
        if len(rivals) * figure.chance > _CHANCE_ANYWHERE:
            return []
        near = (fact for scale in (1, 100, 0.01) for fact in self.evidence.between(low * scale, high * scale))
        return [fact for fact in near if any(low <= each <= high for each in readings(figure, fact))]

    def _compute(self, figure: Number) -> Fact | None:
        sentence = self._sentence_of(figure)
        results = self.recent | {fact.block.result for fact in self.found.values() if fact.block}
        blocks = [block for block in self.blocks if block.result in results]
        span = range(self.breaks[sentence], self.breaks[sentence + 1])
        return Computation(figure, self.answer, span, self.found, self._rows_about(figure), blocks).find()

    def _repeated(self, figure: Number) -> Fact | None:
        low, high = figure.bounds()
        alike = (fact for each, fact in self.found.items() if are_alike(each.kind, figure.kind))
        return next((fact for fact in alike if (fact.block or fact.operands) and low <= fact.value <= high), None)


def _closest(figure: Number, facts: Iterable[Fact]) -> Fact | None:
    low, high = figure.bounds()
    fitting = [(fact, each) for fact in facts for each in readings(figure, fact) if low <= each <= high]
    if not fitting:
        return None
    value, step = float(figure.value), float(figure.step)
    fact, reading = min(fitting, key=lambda pair: (round(abs(pair[1] - value) / step), pair[1] != value))
    return replace(fact, value=reading, kind=fact.kind if figure.kind == "bare" else figure.kind)
