"""Finding where each figure of an answer comes from: a result, or simple arithmetic on what was found in one.

Among enough numbers, or enough sums of them, anything can be found. So candidates are tried likeliest first, and only
until the chance of an accidental match reaches a limit: «13%» gets a few tries, and «17 345,20 ₽» thousands.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, combinations, islice, pairwise, product

from app.agent.evidence import Block, Evidence, Fact, naming_keys
from app.core.figures import Kind, Number, read_numbers
from app.core.language import number

_CHANCE_IF_LIKELY, _CHANCE_OTHERWISE = 0.05, 0.005
_MOST_TRIES = 3_000
_COUNTED_BY_EYE = 10
_NEAREST = 8

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+(?=[*_]*[A-ZА-ЯЁ])")
_SUPPOSING = re.compile(
    r"совету|рекоменд|предлага|имеет смысл|если|например|попроб|хотите|норм[аы]|ориентир|цел[ьи]\b|обычно|\bбы\b|\?"
    r"|suggest|recommend|could|should|\bif\b|\btry\b|consider",
    re.IGNORECASE,
)
_PROPOSING = re.compile(
    r"\b(?:подн[яи]м?|повы[сш]|сни[зж]|пони[зж]|увелич|уменьш|сократ|(?:по|вы)став|установ|залож|выдел|огранич|доба[вй]"
    r"|опуст|довест|дозаказ|заказ|урез|пополн|держ|сдела)л?[аиья]?(?:ть|й?те|[ую])\b|\b(?:raise|lower|cut|set)\b"
    r"|(?:можно|стоит|нужно|надо|лучше) (?:\w+ )?\w+ть\b",
    re.IGNORECASE,
)
_TARGET_LEAD = re.compile(r"(?:\bдо|\bto|цену|ставку|бюджет)[ *_]+$")
_STATISTIC = re.compile(r"средн|медиан|\bот\b|\bдо\b|макс|мин|сам[аыо]|average|mean|median|from|up to|max|min", re.I)
_LEADERS = re.compile(r"перв|топ|тройк|пят[её]рк|десятк|лидер|вместе|минус|убыт|top|first|together", re.IGNORECASE)
_PER_UNIT = re.compile(r"одн[оу]|штук|единиц|чек|средн|кажд|\bper\b|average|each", re.IGNORECASE)
_PER_PERIOD = re.compile(r"в (?:день|сутки|неделю|месяц|год)|дневн|ежедн|(?:per|a) (?:day|week|month|year)", re.I)
_CHANGE = re.compile(
    r"вырос|рост|упал|паден|сниз|сниж|сократ|увелич|уменьш|(?:больше|меньше|выше|ниже)(?! всего)"
    r"|дороже|дешевле|просе[лд]|прибав|подн[яи]|подорож|подешев|измен|динамик|разниц|против"
    r"|→|[+−]\s?\d|\s-\d|\bup\b|down|grew|fell|rose|more|less|higher|lower"
    r"|drop|slid|declin|creas|jump",
    re.IGNORECASE,
)
_POINTS = re.compile(r"п\.\s?п|pp")
_LEVEL_LEAD = re.compile(r"\b(?:со?|до|from|to)[ *_]+$")
_PER_HUNDRED = re.compile(r"(?:кажды[ех]|every) 100\b")
_SHARE_TAIL = re.compile(r"[*_) ]*(?:от|всех|всего|из|of)\b")
_CHANGE_LEAD = re.compile(r"(?:\bна|\bby|\bup|down|[+−↑↓▲▼]|(?<!\d)[-–])[ *_]{0,3}(?:[а-яa-z~≈]+ ?[*_]*)?$", re.I)


@dataclass
class Tracing:
    traced: dict[Number, Fact] = field(default_factory=dict)
    untraced: list[Number] = field(default_factory=list)


def trace(answer: str, evidence: Evidence, question: str = "") -> Tracing:
    return _Tracer(answer, evidence, question).run()


def has_figures(answer: str) -> bool:
    return any(map(_needs_source, read_numbers(answer)))


def _needs_source(figure: Number) -> bool:
    if figure.kind in ("count", "bare"):
        return figure.value >= _COUNTED_BY_EYE
    return figure.is_figure and figure.value != 0 and not (figure.kind == "percent" and figure.value == 100)


class _Tracer:
    def __init__(self, answer: str, evidence: Evidence, question: str) -> None:
        self.answer, self.evidence, self.question = answer, evidence, question
        self.breaks = [0, *(found.end() for found in _SENTENCE_END.finditer(answer)), len(answer)]
        self.numbers = [self._in_sense(each) for each in read_numbers(answer) if each.kind != "label"]
        self.found: dict[Number, Fact] = {}
        self.blocks: list[Block] = []
        """Those of the results that the answer is about."""
        self._named: dict[str, list[tuple[Block, int]]] = {}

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

    def _in_sense(self, figure: Number) -> Number:
        """«С каждых 100 ₽ остаётся 34 ₽» gives a percentage."""
        is_share = figure.kind == "money" and figure.value < 100
        return (
            replace(figure, kind="percent")
            if is_share and _PER_HUNDRED.search(self._words(self._sentence(figure)))
            else figure
        )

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

    def _rows_named(self, words: str) -> list[tuple[Block, int]]:
        if words not in self._named:
            keys, listings = (
                naming_keys(words),
                (block for block in self.blocks if block.is_table or not block.is_short),
            )
            self._named[words] = [(block, row) for block in listings for row in block.rows_named(keys)]
        return self._named[words]

    def _rows_about(self, figure: Number) -> list[tuple[Block, int]]:
        """The rows that its sentence quotes or names; or else those of an earlier sentence, or of the question."""
        last = self._sentence(figure)
        for sentence in range(last, max(last - 4, -1), -1):
            quoted = [
                (fact.block, fact.row)
                for each, fact in self.found.items()
                if fact.block and fact.block.is_table and fact.row is not None and self._sentence(each) == sentence
            ]
            if rows := [*quoted, *self._rows_named(self._words(sentence))]:
                return list(dict.fromkeys(rows))
        return self._rows_named(self.question)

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
        named, value = {block for block, _ in self._rows_named(words)}, float(figure.value)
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
        # In «меньше 5%» the word bounds the figure, and tells of no change.
        near = (figure.start if figure.hedge else max(figure.start - 30, self.breaks[sentence]), figure.start)
        is_change |= (
            bool(_CHANGE.search(self.answer, *near))
            and not _LEVEL_LEAD.search(self.answer, *near)
            and not _SHARE_TAIL.match(self.answer, figure.end)
        )

        def of(pairs: Iterable[tuple[Fact, Fact]], *, as_change: bool = is_change) -> Iterator[Fact]:
            return (fact for pair in pairs for fact in _arithmetic(figure.kind, *pair, as_change=as_change))

        subjects = [each for each in local if each.block or each.operands]
        if figure.kind == "percent":
            in_points = bool(_POINTS.search(figure.written))
            subjects = [each for each in subjects if (each.kind == "percent") == in_points]
            around = [each for each in around if each.kind == "percent" or not in_points]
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
            of(product([*subjects, *around[:2]], (fact for block in blocks for fact in block.facts))),
            of(
                pair
                for block in blocks
                for facts in (*block.columns.values(), *block.rows)
                for pair in combinations(facts, 2)
            ),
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
        if not subjects:
            yield from ((fact, mate) for fact in around[:2] for mate in _row(fact))
        for fact in (*subjects, *in_rows):
            yield from product([fact], _neighbours(fact) if is_change or figure.kind != "percent" else _wholes(fact))
        if figure.kind == "percent" and not is_change:
            if len(subjects) == 2 and _wholes(subjects[0]) == _wholes(subjects[1]):
                yield from product([_sum(subjects)], _wholes(subjects[0]))
            yield from ((fact, whole) for fact in subjects for whole in _headline(fact))
        first = [fact for each, fact in self._in_order() if each.digits > 2][:2]
        yield from product(subjects, [*first, *around[:2]]) if subjects else combinations(around[:3], 2)
        yield from product(subjects, (fact for each in subjects for root in each.roots()[:1] for fact in _row(root)))
        if figure.kind == "percent":
            for root in (root for each in subjects for root in each.roots()[:1] if root.block and root.block.is_short):
                column = root.block.columns.get(root.column, []) if root.block else []
                yield from product(subjects[:1], sorted(column, key=lambda fact: -fact.value)[:4])
        if _PER_UNIT.search(self._words(self._sentence(figure))) and figure.kind == "money":
            counts = [fact for block in self.blocks if block.is_short for fact in block.facts if fact.kind == "count"]
            yield from product(subjects or in_rows, [*in_rows, *counts[:_NEAREST]])
        for block, row in self._rows_about(figure)[:2]:
            for facts in block.rows[max(row - block.is_short, 0) : row + 1 + block.is_short] if block.is_table else ():
                yield from combinations(facts, 2)
        if subjects:
            return
        for block in (block for block in self.blocks if block.is_short and not block.is_table and is_change):
            # A pack's lines: «1270 -> 1397».
            yield from (
                pair for row, line in enumerate(block.lines) if "->" in line for pair in pairwise(block.rows[row])
            )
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
        cell = self._cell_of(figure)
        lists = [[fact for each, fact in self._in_order() if self._cell_of(each) == cell]] if cell else []
        for facts in (alike, [fact for fact in in_rows if _are_alike(fact.kind, figure.kind)]):
            columns = dict.fromkeys((fact.block, fact.column) for fact in facts if fact.column)
            lists += [[fact for fact in facts if (fact.block, fact.column) == column] for column in columns]
        return [facts for facts in (*lists, alike) if len(facts) > 1]

    def _cell_of(self, figure: Number) -> int:
        """Which column of the answer's own table it stands in; 0 outside one."""
        return self.answer.count("|", self.answer.rfind("\n", 0, figure.start) + 1, figure.start)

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


def _readings(figure: Number, fact: Fact) -> tuple[float, ...]:
    """The values that the fact may stand for in this figure's unit. A column's name is only a hint of its own."""
    value, is_precise = fact.value, figure.digits >= 4
    if fact.kind == "label":
        return (
            (value,)
            if figure.kind != "percent" and value == figure.value and (figure.kind != "money" or value > 1000)
            else ()
        )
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


def _headline(fact: Fact) -> list[Fact]:
    """The first two sums of the report whose words it is in."""
    facts = fact.block.facts if fact.block and not fact.block.is_table else []
    return [each for each in facts if each.kind == "money"][:2]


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
