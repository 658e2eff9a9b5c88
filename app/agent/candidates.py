"""The numbers of the results and of the answer that one figure may be, or be computed from.

Each comes with cues: plain statements, such as "row: named in the clause", of how the figure's words point to it.
A cue's weight says how much likelier it makes a candidate. `python -m benchmarks.figure_weights` fits the weights to
answers that are known to be right, so run it after adding or changing a cue.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from app.agent.evidence import Block, Fact, Rows, Series, are_alike, sum_of
from app.agent.mentions import Answer, Mention, Words

Cues = tuple[str, ...]

_NEAREST = 24
_NAMESAKES = 8
_OPENING_LINES = 14
_COLUMNS_SUMMED = 5
_TABLES_SUMMED = 4
_SPELT_SUMS = {"миллион": 1e6, "полмиллиона": 5e5, "полтора миллиона": 15e5, "a million": 1e6, "half a million": 5e5}


@cache
def cue_weights() -> dict[str, float]:
    return defaultdict(float, json.loads(files("app.agent").joinpath("cue_weights.json").read_bytes()))


def weight(cues: Cues) -> float:
    return sum(map(cue_weights().__getitem__, cues))


class Candidate(NamedTuple):
    fact: Fact
    cues: Cues


class Surroundings:
    """One figure among its words and the answer's other numbers, as far as those have been traced."""

    def __init__(self, mention: Mention, answer: Answer, question: Words, found: dict[Mention, list[Fact]]) -> None:
        """`found` has each number's source, and then any others of the same value."""
        self.mention, self.figure, self.answer, self.question = mention, mention.number, answer, question
        self.clause, self.sentence = mention.clause, mention.sentence
        self.found = {each: found[each] for each in answer.mentions if each in found and each is not mention}
        start = self.figure.start
        by_distance = sorted(self.found, key=lambda each: (each.place != mention.place, abs(each.number.start - start)))
        self.above = [each for each in by_distance if each.slot == mention.slot]
        self.near = list(dict.fromkeys([*by_distance[:_NEAREST], *self.above[:2], *list(self.found)[:2]]))
        self.earlier = mention.earlier
        self.stated: dict[Fact, Mention] = {fact: each for each in self.near[::-1] for fact in self.found[each]}
        self._quoted_rows: dict[Block, dict[Rows, str]] = defaultdict(dict)
        self._quoted_columns: dict[Series | None, str] = {}
        for each in self.near:
            for fact in self.found[each]:
                for root in (fact, *fact.roots()):
                    self._quoted_columns.setdefault(root.series, self._where(each))
                    if root.block and root.rows:
                        self._quoted_rows[root.block].setdefault(root.rows, self._where(each))
        self._places = {each: at for at, each in enumerate(e for e in answer.mentions if e.number.needs_source)}
        self._column_cues: dict[object, Cues] = {}
        self._results = {block.result for block in self._quoted_rows}

    def _where(self, other: Mention) -> str:
        distance = self.mention.place - other.place
        if distance == 0:
            return "in the sentence"
        if other.slot == self.mention.slot:
            return "in the same slot"
        return "in the sentence before" if distance == 1 else "elsewhere"

    def worded(self, *senses: str) -> str:
        """Where the words have one of these senses."""
        if not self.clause.senses.isdisjoint(senses):
            return "worded in the clause"
        if not self.sentence.senses.isdisjoint(senses):
            return "worded in the sentence"
        is_earlier = any(not each.senses.isdisjoint(senses) for each in (self.question, *self.earlier))
        return "worded earlier" if is_earlier else "unworded"

    def in_results(self, blocks: Sequence[Block]) -> Iterator[Candidate]:
        """Cells, the numbers of a result's words, and a column's sum and mean over the rows that may be meant."""
        blocks = sorted(blocks, key=lambda each: (each.result not in self._results, each not in self._quoted_rows))
        summed = [block for block in blocks if block.series and len(block.lines) > 1][:_TABLES_SUMMED]
        for block in blocks:
            about = self.block_cues(block)
            pointed = self._pointed_rows(block)
            for row, cues in self._single_rows(block, pointed):
                for fact in block.rows[row]:
                    if fact.kind != "label" and fact.value:
                        own = (*about, *cues, *self.column_cues(fact), *self._stated_cues(fact))
                        if fact.series and fact is fact.series.largest and len(block.lines) > 2:
                            own += (f"its column's largest, {self.worded('extreme', 'first')}",)
                        yield Candidate(fact, own)
            if block in summed:
                yield from self._summaries(block, self._row_groups(block, pointed), about)

    def block_cues(self, block: Block) -> Cues:
        is_other = self._results and block.result not in self._results
        return ("table" if block.is_table else "prose", *(("result: not the one quoted",) if is_other else ()))

    def column_cues(self, fact: Fact) -> Cues:
        key = (fact.series, fact.topics)
        if key not in self._column_cues:
            if fact.topics & self.clause.topics:
                topic = "in the clause"
            elif fact.topics & self.sentence.topics:
                topic = "in the sentence"
            elif fact.topics & self.sentence.implied:
                topic = "implied"
            elif fact.topics & self.question.topics:
                topic = "in the question"
            elif any(fact.topics & words.topics for words in self.earlier):
                topic = "earlier"
            else:
                topic = "none" if not fact.topics else "another" if self.clause.topics else "unnamed"
            quoted = self._quoted_columns.get(fact.series) if fact.series else None
            self._column_cues[key] = (f"topic: {topic}", *([f"column: quoted {quoted}"] if quoted else []))
        return self._column_cues[key]

    def _stated_cues(self, fact: Fact) -> Cues:
        if (other := self.stated.get(fact)) is None:
            return ("in the question",) if not fact.column and fact.value in self.question.values else ()
        if other not in self._places:
            return (f"stated {self._where(other)}", "stated, with no need of a source")
        step = self._places[self.mention] - self._places[other]
        side = (
            "just before" if step == 1 else "second before" if step == 2 else "just after" if step == -1 else "further"
        )
        return (f"stated {self._where(other)}", f"stated {side}", *([] if self._places[other] else ["stated first"]))

    def _pointed_rows(self, block: Block) -> dict[Rows, list[str]]:
        """Rows that the words name, or that other figures come from."""
        pointed: dict[Rows, list[str]] = defaultdict(list)
        places = [("in the clause", self.clause), ("in the sentence", self.sentence)]
        places += [*(("in the sentence before", each) for each in self.earlier), ("in the question", self.question)]
        for where, words in places:
            for rows in block.rows_named(words)[:_NAMESAKES]:
                if rows not in pointed:
                    pointed[rows].append(f"named {where}")
        for rows, where in self._quoted_rows[block].items():
            pointed[rows].append(f"quoted {where}")
        return pointed

    def _single_rows(self, block: Block, pointed: dict[Rows, list[str]]) -> Iterator[tuple[int, Cues]]:
        last = len(block.lines) - 1
        usual = block.all_rows if block.is_short else (0, 1, 2, last) if block.is_table else range(_OPENING_LINES)
        cues: dict[int, list[str]] = {row: [] for row in usual}
        first, latest = (
            f"row: the first, {self.worded('first', 'extreme')}",
            f"row: of the last two, {self.worded('last')}",
        )
        for rows, ways in pointed.items():
            for row in rows if len(rows) <= _NAMESAKES else ():
                own = cues.setdefault(row, [])
                if len(rows) == 1:
                    own += [f"row: {way}" for way in ways]
                elif not own:
                    own += [f"row: one of those {ways[0].split()[0]}"]
        is_elsewhere = any("row: named in the clause" in own for own in cues.values())
        size = (
            "the only one"
            if not last
            else "of a few"
            if last < 4
            else "of many"
            if block.is_short
            else "of a long table"
        )
        for row, own in cues.items():
            if is_elsewhere and "row: named in the clause" not in own:
                own.append("row: another is named")
            if block.is_table:
                own.append(f"row: {size}")
                own += [first] if row == 0 < last else [latest] * (0 < row >= last - 1)
            elif row < 3:
                own.append("row: an opening line")
            if row <= last:
                yield row, tuple(own)

    def _row_groups(self, block: Block, pointed: dict[Rows, list[str]]) -> dict[Rows, list[str]]:
        groups: dict[Rows, list[str]] = defaultdict(list)
        everything, counts = (
            block.all_rows,
            self.sentence.counts | self.question.counts | (self.sentence.lengths & {7, 14}),
        )

        def add(rows: Iterable[int], *cues: str) -> None:
            if 1 < len(chosen := tuple(sorted(set(rows)))) < len(everything):
                groups[chosen] += [cue for cue in cues if cue not in groups[chosen]]

        by_way: dict[str, list[Rows]] = defaultdict(list)
        for rows, ways in pointed.items():
            add(rows, *(f"rows: {way}" for way in ways))
            for way in ways if rows != everything else ():
                by_way[way].append(rows)
        by_way["named in the sentence"] += by_way["named in the clause"]
        for way, each in by_way.items():
            add((row for rows in each for row in rows), f"rows: all those {way}")
            add((rows[0] for rows in each), f"rows: all those {way}" if "quoted" in way else "rows: one for each name")
        listed = [(each, fact) for each, facts in self.found.items() for fact in facts if fact.block is block]
        for chosen in (listed, [pair for pair in listed if pair[0].number.start < self.figure.start]):
            add((fact.rows[0] for _, fact in chosen if len(fact.rows) == 1), "rows: all those of the answer")
        for words in (self.clause, self.sentence, *self.earlier[:1], self.question):
            for rows in block.periods_named(words):
                add(rows, "rows: a period in the clause" if words is self.clause else "rows: a period")
                for alike in block.groups[:_NAMESAKES]:
                    add(set(rows).intersection(alike), "rows: of one value or sign, in a period")
        for past in self._past_thresholds(block):
            add(past, "rows: past a threshold")
        if "rest" in self.sentence.senses:
            for rows in [*groups, *pointed]:
                add(set(everything).difference(rows), f"rows: the rest, {self.worded('rest')}")
        for rows in block.groups[:_NAMESAKES]:
            add(rows, "rows: of one value or sign")
        for count in {2, 3, 5, 7, 10, *counts} if block.is_table else ():
            add(everything[:count], f"rows: the first, {self.worded('first')}")
            if count in (2, 7) or count in counts:
                add(everything[-count:], f"rows: the last, {self.worded('last')}")
                add(everything[-2 * count : -count], f"rows: the last but some, {self.worded('last')}")
        for rows, cues in groups.items():
            cues += ["rows: as many as is said"] * (len(rows) in counts)
        groups[everything] = ["rows: all", *(f"rows: {way}" for way in pointed.get(everything, ()))]
        return groups

    def _past_thresholds(self, block: Block) -> Iterator[Iterable[int]]:
        """«Товары с маржой ниже 20%», «хватит меньше чем на 14 дней»."""
        others = (each.number for each in self.near if each.place == self.mention.place)
        for bound in [each for each in others if each.hedge in ("over", "under") or each.kind == "measure"][:2]:
            topics, value = {"days"} if bound.kind == "measure" else self.sentence.topics, float(bound.value)
            for series in [each for each in block.series if each.topics & topics][:2]:
                yield (row for row, cell in series.cells.items() if (cell.signed > value) == (bound.hedge == "over"))

    def _summaries(self, block: Block, groups: dict[Rows, list[str]], about: Cues) -> Iterator[Candidate]:
        columns = sorted(block.series, key=lambda each: -weight(self.column_cues(each.first)))
        total, mean = f"sum, {self.worded('total')}", f"mean, {self.worded('mean', 'period')}"
        sources = (self.found[each][0] for each in self.near)
        averaged = {fact.operands[0].rows for fact in sources if fact.series and "÷" in fact.formula}
        for rows, cues in groups.items():
            if block.is_table:
                yield Candidate(Fact(len(rows), "count", block, rows), (*about, *cues, "count of rows"))
            for series in columns if rows == block.all_rows else columns[:_COLUMNS_SUMMED]:
                if (fact := series.sum(rows)) and fact.value and "balance" not in series.topics:
                    own = (*about, *cues, *self.column_cues(fact))
                    adds_up = ("sum of percentages",) if series.kind == "percent" else ()
                    yield Candidate(fact, (*own, total, *adds_up, *self._stated_cues(fact)))
                    if "unworded" not in mean or rows == block.all_rows:
                        again = ("mean, as another figure is",) * (rows in averaged)
                        yield Candidate(_mean(fact, sum(row in series.cells for row in rows)), (*own, mean, *again))
        for series in columns[:_COLUMNS_SUMMED] if block.is_table else ():
            for name, senses in (("median", "mean"), ("least", "extreme"), ("most", "extreme")):
                if (fact := series.statistics[name]).value:
                    cue = f"{'median' if name == 'median' else 'extreme'}, {self.worded(senses)}"
                    yield Candidate(fact, (*about, *self.column_cues(fact), cue))
        yield from (Candidate(fact, (*about, "count of values")) for fact in block.distinct)
        # «Комиссия и логистика», where each is a column.
        for row in [rows[0] for rows in self._quoted_rows[block] if len(rows) == 1][:1]:
            if len(named := [fact for fact in block.rows[row] if fact.topics & self.sentence.topics]) > 1:
                yield Candidate(sum_of(named), (*about, "sum of the columns named"))

    def in_answer(self, known: set[Fact]) -> Iterator[Candidate]:
        """The answer's other numbers that are not among the `known`, and the sums of those that stand together."""
        for each in self.near:
            if (fact := self.found[each][0]) not in known and fact.value:
                origin = "computed" if fact.operands else "found" if fact.block else "assumed"
                yield Candidate(fact, (f"stated: {origin}", *self._stated_cues(fact)))
        for length in set(self.answer.list_lengths.values()):
            yield Candidate(Fact(length, "count"), ("count of the answer's lines",))
        for length in (self.sentence.lengths - {int(self.figure.value)}) | self.question.lengths:
            where = "sentence" if length in self.sentence.lengths else "question"
            yield Candidate(Fact(length, "measure"), (f"a period in the {where}",))
        if (halving := self.worded("half")) != "unworded":
            yield Candidate(Fact(2, "measure"), (f"two, {halving}",))
        for word in (word for word in _SPELT_SUMS if re.search(rf"(?<!\d )\b{word}", self.question.text.lower())):
            yield Candidate(Fact(_SPELT_SUMS[word], "money"), ("in the question", "a sum in words"))
        for count in self.sentence.counts - {each.number.value for each in self.answer.mentions}:
            yield Candidate(Fact(count, "count"), ("a count in words",))
        sums: dict[tuple[Mention, ...], list[str]] = defaultdict(list)
        for name, mentions in self._standing_together():
            for kind in ("money", "count", "percent"):
                if len(group := tuple(each for each in mentions if are_alike(self.found[each][0].kind, kind))) > 1:
                    sums[group] += [name] * (name not in sums[group])
        for group, names in sums.items():
            fact = sum_of([self.found[each][0] for each in group])
            cues = (*(f"figures: {name}" for name in names), *(["sum of percentages"] * (fact.kind == "percent")))
            if fact.value:
                yield Candidate(fact, (*cues, f"sum, {self.worded('total')}"))
                largest = max(fact.operands, key=lambda each: each.value)
                others = [each for each in fact.operands if each is not largest]
                if len(others) > 1 and (left := largest.value - sum(each.value for each in others)) > 0:
                    rest = Fact(left, fact.kind, formula="{}" + " − {}" * len(others), operands=(largest, *others))
                    yield Candidate(rest, (*cues, f"the largest less the others, {self.worded('rest')}"))
                if self.worded("mean", "period") != "unworded":
                    yield Candidate(_mean(fact, len(group)), (*cues, f"mean, {self.worded('mean', 'period')}"))

    def _standing_together(self) -> Iterator[tuple[str, list[Mention]]]:
        place, start = self.mention.place, self.figure.start
        figures = [each for each in self.found if each.number.is_figure]
        before = [each for each in figures if each.number.start < start]
        yield "before it in the sentence", [each for each in before if each.place == place]
        yield "after it in the sentence", [each for each in figures[len(before) :] if each.place == place]
        yield "of the sentence before", [each for each in before if each.place == place - 1]
        yield "of the sentence after", [each for each in figures if each.place == place + 1]
        yield "all before it", before
        yield "above it", [each for each in before if each.slot == self.mention.slot]
        for slot in list(dict.fromkeys(each.slot for each in self.near))[:_NAMESAKES]:
            yield "of one slot", [each for each in figures if each.slot == slot]
        yield "of its own slot", [each for each in figures if each.slot == self.mention.slot]


def _mean(total: Fact, count: int) -> Fact:
    operands = (total, Fact(count, "count"))
    return Fact(total.value / count, total.kind, formula="{} ÷ {}", operands=operands, series=total.series)
