"""Finding where each figure of an answer comes from: a result, or simple arithmetic on what was found in one.

Among enough numbers and their sums anything can be found, so a match alone proves little. Each derivation is weighed
by how well the answer's words fit it. A figure is traced if the derivations that give it outweigh the chance of its
being a slip for one that does not. So «17 345,20 ₽» may rest on an unlikely sum, and «13%» needs a likely one.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import exp, log
from operator import ne

from app.agent.arithmetic import Derivation, Derivations
from app.agent.candidates import Surroundings, weight
from app.agent.evidence import Block, Evidence, Fact, readings
from app.agent.mentions import Answer, Mention, Words
from app.core.figures import Kind, Number, read_numbers

_LEAST_ODDS: dict[Kind, float] = {"money": 0.09, "bare": 0.06, "count": 0.03, "percent": 0.04}
"""For the figure against a slip. Lower them, and fewer right answers are delayed and fewer wrong figures caught."""

_ODDS_BESIDE_A_FAULT = 3
_CHANCE_OF_QUOTATION, _CHANCE_IN_SIGHT = 0.003, 0.03
_LATEST_RESULTS, _MOST_RESULTS = 2, 12
_ROUNDS, _MOST_FOLLOWING = 3, 4
# How a figure goes wrong: by a zero too many or too few, by one digit, by a sum that is somewhat off, or wholly.
_TENFOLD, _TYPO, _MISCOUNTED, _FAR_OFF = 0.3, 0.04, 1, 0.15
_NEAR = 0.36
_OUT_OF_NOTHING = 5
"""The weight of a figure's being made up, which decides where the words point to nothing in the results."""
_EXACTLY_ROUND = 20
"""A result's 120 000 is better evidence for «120 000 ₽» than a sum that only rounds to it."""
_ROUGH_CHANCE, _WARINESS = 0.01, 0.3
_ROW_CUES = {"row: named in the clause", "row: quoted in the sentence"}
_COLUMN_CUES = {"topic: in the clause", "column: quoted in the same slot"}


@dataclass
class Tracing:
    traced: dict[Number, Fact] = field(default_factory=dict)
    untraced: list[Number] = field(default_factory=list)


def trace(answer: str, evidence: Evidence, question: str = "") -> Tracing:
    return Tracer(answer, evidence, question).run()


def has_figures(answer: str) -> bool:
    return any(each.needs_source for each in read_numbers(answer))


class Tracer:
    def __init__(self, answer: str, evidence: Evidence, question: str) -> None:
        self.answer, self.evidence, self.question = Answer(answer), evidence, Words(question)
        self.figures = [each for each in self.answer.mentions if each.number.needs_source]
        self.found: dict[Mention, list[Fact]] = {}
        """Each number's source, and then any others of the same value."""
        self._odds: dict[Mention, float] = {}
        self._by_slot: dict[object, Derivation] = {}
        quotations = {each: self._quotations(each.number) for each in self.figures}
        self.blocks = self._focus([facts for facts in quotations.values() if facts])
        for each in self.answer.mentions:
            number = each.number
            if facts := quotations.get(each):
                self.found[each] = [fact for fact in facts if fact.block in self.blocks] or facts
            elif (
                not number.needs_source
                or float(number.value) in self.question.values
                or each.is_assumed(evidence.asked)
            ):
                self.found[each] = [Fact(float(number.value), number.kind)]

    def run(self) -> Tracing:
        # The precise ones first: they show which rows the answer is about. Any may be the operand of another.
        waiting = sorted(self._waiting(), key=lambda each: -each.number.digits)
        tried: dict[Mention, int] = {}
        for each in waiting * _ROUNDS:
            if each not in self.found and tried.get(each) != len(self.found):
                tried[each] = len(self.found)
                if fact := self._source(each):
                    self.found[each] = [fact]
        for each in self._waiting():
            if each.is_round and each not in self.found:
                self._suppose(each)
        # What stands beside a made-up figure is often worked out from it.
        doubted = {each.place for each in self._waiting()}
        for each, odds in self._odds.items():
            if each.place in doubted and odds < _ODDS_BESIDE_A_FAULT and each.number.kind == "percent":
                self.found.pop(each, None)
        sources = {each.number: self.found[each][0] for each in self.figures if each in self.found}
        traced = {figure: fact for figure, fact in sources.items() if fact.block or fact.operands}
        return Tracing(traced, [each.number for each in self._waiting()])

    def _waiting(self) -> list[Mention]:
        return [each for each in self.figures if each not in self.found]

    def _suppose(self, premise: Mention) -> None:
        """«Предоплата 30% — это 232 599 ₽»: a round number is a premise if the figures after it follow from it."""
        before = dict(self.found)
        self.found[premise] = [supposed := Fact(float(premise.number.value), premise.number.kind)]
        following = [
            each for each in self._waiting() if 0 <= each.place - premise.place <= 1 and each.number.digits > 2
        ]
        for each in following[:_MOST_FOLLOWING]:
            if (fact := self._source(each)) and supposed in fact.roots() and any(root.block for root in fact.roots()):
                self.found[each] = [fact]
        if len(self.found) == len(before) + 1:
            self.found = before

    def _quotations(self, figure: Number) -> list[Fact]:
        """What matches it in any result, if so few numbers there are of its size that this is no accident."""
        (low, high), value = figure.bounds(), float(figure.value)
        facts = [fact for fact in self.evidence.between(low, high) if readings(figure, fact)]
        if not facts or len(self.evidence.between(value / 2, value * 2)) * figure.chance > _CHANCE_OF_QUOTATION:
            return []
        return sorted(facts, key=lambda fact: (round(abs(fact.value - value)), bool(fact.operands), not fact.column))

    def _focus(self, quotations: list[list[Fact]]) -> list[Block]:
        """This turn's results and those that are quoted. A turn that has read nothing may be about any recent one."""
        evidence = self.evidence
        results = set(evidence.current)
        earlier = sorted({block.result for block in evidence.blocks if block.facts} - results)
        holders = [{fact.block.result for fact in facts if fact.block} for facts in quotations]
        if not evidence.has_read:
            is_located = any(each - results for each in holders)
            results.update(earlier[-(_LATEST_RESULTS if is_located else _MOST_RESULTS) :])
        for each in holders:
            if results.isdisjoint(each):
                results.add(max(each))
        return [block for block in evidence.blocks if block.result in results]

    def derivations(self, mention: Mention) -> Derivations:
        return Derivations(Surroundings(mention, self.answer, self.question, self.found), self.evidence, self.blocks)

    def _source(self, mention: Mention) -> Fact | None:
        if derivation := self._as_above(mention) or self._search(mention):
            self._by_slot[mention.slot] = derivation
            return derivation.as_fact(mention.number.kind)
        return None

    def _as_above(self, mention: Mention) -> Derivation | None:
        """What gave another figure of its column in the answer, moved to the row that its own line is about."""
        above = self._by_slot.get(mention.slot)
        if above is None or (block := above.operands[0].block) is None:
            return None
        beside = (facts[0] for each, facts in self.found.items() if each.place == mention.place)
        low, high = mention.number.bounds()
        for rows in (*(fact.rows for fact in beside if fact.block is block), *block.rows_named(mention.sentence)[:1]):
            if len(rows) == 1 and (moved := above.in_row(rows[0])) and low <= moved.value <= high:
                return moved
        return None

    def _search(self, mention: Mention) -> Derivation | None:
        figure, search = mention.number, self.derivations(mention)
        derivations = list(search.quoted())
        # Where both the row and the column are pointed to, there is nothing to weigh.
        for each in derivations:
            if search.low <= each.value <= search.high and _ROW_CUES & {*each.cues} and _COLUMN_CUES & {*each.cues}:
                return each
        derivations += [*search.stray(), *search.computed()]
        odds, likeliest = _odds(figure, derivations, search.fitting(derivations))
        self._odds[mention] = odds
        return likeliest if odds >= _LEAST_ODDS[figure.kind] else self._in_plain_sight(mention, search)

    def _in_plain_sight(self, mention: Mention, search: Derivations) -> Derivation | None:
        """It follows from the answer alone, and so few such sums are of its size that this is no accident."""
        figure, plain = mention.number, list(search.from_stated())
        alike = sum(figure.value / 2 < each.value < figure.value * 2 for each in plain)
        if alike * figure.chance > _CHANCE_IN_SIGHT or not (fitting := search.fitting(plain)):
            return None
        self._odds[mention] = 1 / (alike * figure.chance or 1)
        return plain[min(fitting)]


def _odds(figure: Number, derivations: Sequence[Derivation], fitting: set[int]) -> tuple[float, Derivation | None]:
    """The odds that the figure is right, and the likeliest of the derivations that give it, whose places are given."""
    if not fitting:
        return 0, None
    weights = [exp(weight(each.cues)) * each.times for each in derivations]
    low, high = figure.bounds()
    for at in fitting:
        if derivations[at].value == figure.value and high - low > 2 * figure.step:
            weights[at] *= _EXACTLY_ROUND
    slip = _slip_into(figure)
    doubt = sum(weights[at] * slip(each.value) for at, each in enumerate(derivations) if at not in fitting)
    doubt += _OUT_OF_NOTHING * figure.chance
    # Ways to one value support each other. Different values that round alike do not.
    by_value: dict[float, list[int]] = defaultdict(list)
    for at in sorted(fitting):
        by_value[round(derivations[at].value, 2)].append(at)
    support, ways = max((sum(weights[at] for at in ways), ways) for ways in by_value.values())
    # Thousands of far-fetched sums come near a precise figure, and the weights overrate each of them.
    support *= (figure.chance / _ROUGH_CHANCE) ** _WARINESS
    return support / doubt, derivations[max(ways, key=weights.__getitem__)]


def _slip_into(figure: Number) -> Callable[[float], float]:
    """The chance that a writer who errs, meaning some other value, writes this figure."""
    (low, high), value, chance = figure.bounds(), float(figure.value), figure.chance
    place = 10 ** (figure.value.adjusted() + 1 - figure.digits)
    digits = str(round(value / place))

    def slip(meant: float) -> float:
        if not meant > 0:
            return _FAR_OFF * chance
        if low <= meant * 10 <= high or low <= meant / 10 <= high:
            return _TENFOLD
        distance, own = abs(log(meant / value)), str(round(meant / place))
        is_typo = len(own) == len(digits) and sum(map(ne, own, digits)) == 1
        return chance * (_MISCOUNTED if distance < _NEAR else _FAR_OFF / distance) + is_typo * _TYPO / len(digits)

    return slip
