"""Checking the model's words against the chat: their figures have sources, and they claim no unmade change."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic_ai.messages import ModelMessage, ToolCallPart, ToolReturnPart, UserPromptPart

from app.agent.arithmetic import formula_of
from app.agent.context import folded_results
from app.agent.evidence import Evidence, Fact
from app.agent.toolbox import Recipes, Sql, WebFetch, WebSearch
from app.agent.tracing import Tracing, has_figures, trace
from app.core.events import (
    EVENT,
    Event,
    FiguresEvent,
    Origin,
    OriginKind,
    PackEvent,
    TableEvent,
    TextEvent,
    Trace,
    TracesEvent,
)
from app.core.figures import read_numbers
from app.core.language import tr
from app.store.chats import latest_words, list_turns
from app.store.packs import latest_pack_status
from app.store.scope import Scope

_TURNS_SEARCHED = 50
_ORIGINS_TOLD = 12
_TABLES_TOLD = 3
_TOOL_KINDS: dict[str, OriginKind] = {Recipes.name: "recipe", WebFetch.name: "web", WebSearch.name: "web"}


@dataclass
class Findings:
    traces: list[Trace] = field(default_factory=list)
    untraced: list[str] = field(default_factory=list)
    false_claim: str = ""
    """A sentence that tells of a change that was not made."""

    @property
    def feedback(self) -> str | None:
        """What the model is told, if it has something to correct."""
        faults = []
        if self.untraced:
            faults.append(
                f"These figures are in no result of this chat: {'; '.join(self.untraced)}. Compute each with sql from "
                "the tables, correct it, or leave it out. Give a simple sum or share beside the figures it is made of."
            )
        if self.false_claim:
            faults.append(
                f"You wrote “{self.false_claim}”, but no such change has run: only a pack does that, after the owner's "
                "yes. Say that it is proposed, and queue it if you have not."
            )
        lead = "Code took your answer back, so write it whole again, with no word of this check."
        return " ".join([lead, *faults]) if faults else None

    def events(self) -> Iterator[Event]:
        if self.false_claim:
            said = tr(
                "Поправка: этим ответом ничего не изменено. Изменения вносятся только пакетом, после «да» владельца.",
                "Correction: this answer has changed nothing. Only a pack makes changes, after the owner's yes.",
            )
            yield TextEvent(text=f"\n\n**{said}**")
        if self.traces:
            yield TracesEvent(traces=self.traces)
        if self.untraced:
            yield FiguresEvent(untraced=self.untraced)


@dataclass
class AnswerCheck:
    scope: Scope
    request: str
    messages: Sequence[ModelMessage]
    events: Sequence[Event]
    """This turn's, so far."""
    doubted: Sequence[str] = ()
    """The figures that the model was asked to correct."""

    def of(self, words: str) -> Findings:
        found = self._figures(words) if has_figures(words) else Findings()
        found.false_claim = self._false_claim(words)
        return found

    def _figures(self, words: str) -> Findings:
        calls = [part for message in self.messages for part in message.parts if isinstance(part, ToolCallPart)]
        asked = [call.args_as_json_str() for call in calls]
        told = list(self._told(self.messages))
        start = max((place for place, each in enumerate(told) if each.kind == "context"), default=0)
        before, current = told[:start], [*told[start:], *_shown_tables(self.events)]

        def search(earlier: list[Result]) -> tuple[list[Result], Tracing]:
            results = [*earlier, *current]
            places = [at for at, each in enumerate(results) if at >= len(earlier) or each.kind == "owner"]
            has_read = any(each.kind not in ("context", "owner") for each in current)
            evidence = Evidence([each.text for each in results], places, asked, has_read=has_read)
            return results, trace(words, evidence, self.request)

        results, tracing = search(before)
        if tracing.untraced and (older := [*self._told(folded_results(self.scope.chat.id)), *self._earlier_turns()]):
            results, tracing = search([*older, *before])
        untraced = list(dict.fromkeys(figure.written for figure in tracing.untraced))
        traces = {
            figure.written: Trace(figure=figure.written, formula=formula_of(fact), origins=_origins(fact, results))
            for figure, fact in reversed(tracing.traced.items())
        }
        return Findings([each for each in reversed(traces.values()) if each.figure not in untraced], untraced)

    def _told(self, messages: Sequence[ModelMessage]) -> Iterator["Result"]:
        """All that the model has read. Its own words are no source."""
        queries: dict[str, str] = {}
        for part in (part for message in messages for part in message.parts):
            match part:
                case UserPromptPart(content=str(text)):
                    words = max(filter(text.endswith, self._owners_words), key=len, default="")
                    yield from (Result(text.removesuffix(words), "context"), Result(words, "owner"))
                case ToolCallPart(tool_name=Sql.name):
                    queries[part.tool_call_id] = part.args_as_json_str()
                case ToolReturnPart(content=str(text)):
                    tables = (part.metadata or {}).get("tables", [])
                    kind = _TOOL_KINDS.get(part.tool_name, "table" if tables else "step")
                    yield Result(self._without_echo(text, queries.get(part.tool_call_id, "")), kind, tables)

    @cached_property
    def _owners_words(self) -> list[str]:
        """As the turns keep them. A prompt is the briefing and then one of these."""
        return [self.request, *latest_words(self.scope.chat.id, _TURNS_SEARCHED)]

    def _without_echo(self, result: str, query: str) -> str:
        """A doubted figure is not computed by typing it into a query."""
        for figure in read_numbers("; ".join(self.doubted)):
            digits = re.compile(rf"(?<![\w.]){re.escape(f'{figure.value.normalize():f}')}(?!\d)")
            if digits.search(query):
                result = digits.sub("?", result)
        return result

    def _earlier_turns(self) -> Iterator["Result"]:
        """What code has shown this person, such as a recipe run by a button, and the figures it traced for them."""
        for turn in list_turns(self.scope.chat.id, _TURNS_SEARCHED):
            if turn.money_closed or turn.person_id != self.scope.person.id:
                continue
            events = list(map(EVENT.validate_python, turn.transcript))
            tables = [event.id for event in events if isinstance(event, TableEvent) and event.featured]
            by_model = turn.action is None or turn.action["kind"] == "go_on"
            for event in events:
                match event:
                    case TextEvent() if not by_model:
                        yield Result(event.text, "report", tables)
                    case PackEvent():
                        yield Result(event.text, "pack")
                    case TracesEvent():
                        for each in (each for each in event.traces if each.formula):
                            yield Result(each.figure, "step", [at for origin in each.origins for at in origin.tables])
            yield from _shown_tables(events)

    def _false_claim(self, words: str) -> str:
        if not _DONE.search(words):
            return ""
        status, is_order = latest_pack_status(self.scope.chat.id), bool(_ORDER.search(self.request))
        if status in ("running", "done", "stopped") and not is_order:
            return ""
        return claimed_change(words, expected=is_order or status is not None)


# Where a figure may come from.


@dataclass
class Result:
    text: str
    kind: OriginKind
    tables: list[str] = field(default_factory=list)


def _shown_tables(events: Iterable[Event]) -> Iterator[Result]:
    for event in events:
        if isinstance(event, TableEvent) and event.preview:
            rows = [event.columns, *event.preview]
            cells = [
                ["" if each is None else " ".join(str(each).replace("|", " ").split()) for each in row] for row in rows
            ]
            yield Result("\n".join(map("|".join, cells)), "table", [event.id])


def _origins(fact: Fact, results: list[Result]) -> list[Origin]:
    origins = []
    for root in dict.fromkeys(fact.roots()):
        if root.block:
            result = results[root.block.result]
            row = root.rows[0] + 1 if root.block.is_table and len(root.rows) == 1 else None
            tables = list(dict.fromkeys(result.tables))[:_TABLES_TOLD]
            origins.append(Origin(kind=result.kind, value=root.value, tables=tables, column=root.column, row=row))
    return origins[:_ORIGINS_TOLD]


# Words that tell of a change as made.

_ORDER = re.compile(
    r"\b(?:(?:подним|повыс|пониз|измен|обнов|(?:при)?останов|запуст|возобнов|[ов]т?ключ|выключ|пополн|верн|убер|установ"
    r"|замен|удал|сохран|запиш|запомн|загруз|отмен|откат|сократ|внес|перепиш|примен|опуст|обнул)и"
    r"|снизь|повысь|понизь|(?:по|вы)ставь|ответь|отправь|добавь|исправь|увеличь|уменьши|поменяй|сделай|создай"
    r"|опубликуй)(?:те)?\b"
    r"|^(?:please )?(?:raise|lower|set|change|update|reply|send|pause|stop|start|add|remove|delete|save|cut)\b",
    re.IGNORECASE,
)
_DID = (
    r"(?:(?:измени|поменя|подня|повыси|снизи|понизи|опусти|увеличи|уменьши|обнови|установи|(?:по|вы)стави|замени"
    r"|исправи|(?:при)?останови|запусти|возобнови|(?:в|вы|от)ключи|пополни|отправи|опубликова|ответи|удали"
    r"|созда|сохрани|записа|загрузи|примени|отмени|откати|верну|обнули|добави)ла?|вн[её]с(?:ла)?)"
)
_WAS_DONE = (
    r"(?:(?:измен|повыш|сниж|пониж|увелич|уменьш|обновл|установл|выставл|замен|исправл|(?:при)?остановл|запущ|возобновл"
    r"|(?:в|вы|от)ключ|пополн|отправл|удал|сохран|загруж|примен|отмен|внес|добавл|выполн|возвращ)[её]н"
    r"|поднят|опубликован|создан|записан)[аоы]?"
)
_ENGLISH_DONE = (
    r"(?:changed|raised|lowered|reduced|increased|updated|paused|stopped|started|sent|published|replied|deleted|removed"
    r"|created|saved|applied|added|set)"
)
_DONE = re.compile(rf"\b(?:{_DID}|{_WAS_DONE}|{_ENGLISH_DONE})\b", re.IGNORECASE)
_I_DID = re.compile(
    rf"(?:^\W*|\b(?:я|готово|сделано|да|хорошо|ок)\W+)"
    rf"(?:(?:уже|успешно|вс[её]|также|цен[уы]|скидк[уи]|ставк[уи]) )*{_DID}\b"
    rf"|\bI(?:['’]ve| have)? (?:(?:just|already|now) )?{_ENGLISH_DONE}\b|^\W*(?:done\W+)?(?!set){_ENGLISH_DONE} the\b",
    re.IGNORECASE,
)
_IT_IS_DONE = re.compile(rf"\b{_WAS_DONE}\b|\b(?:ha(?:s|ve) been|(?:is|are) now) {_ENGLISH_DONE}\b", re.IGNORECASE)
_OF_THE_SHOP = re.compile(
    r"\bцен(?:[аыуе]|ами?|ах)?\b|скидк|ставк|бюджет|кампани|реклам|карточк|описани|остат[ко]|отзыв|\bответы?\b|себестоимост"
    r"|поставк|акци|заметк|расписани|изменени|price|discount|\bbid|budget|campaign|\bcards?\b|stock|review|\bchanges?\b",
    re.IGNORECASE,
)
_NOT_A_CLAIM = re.compile(
    r"\b(?:не|ни|ничего|будет|будут|бы|если|когда|после|вчера|позавчера|ранее|раньше|назад|вы|вами|not|nothing|will|once"
    r"|after|if|yesterday|earlier|ago|you)\b|n['’]t|\?|прошл|пакет|очеред|строк|черновик|предл[ао]|подтвержд|таблиц|график|файл"
    r"|отч[её]т|расч[её]т|данные|список|столб|\bpack\b|queue|\bline|draft|propos|table|chart|file|report"
    r"|\d\d\.\d\d\.\d\d|\d (?:янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)",
    re.IGNORECASE,
)
_A_STATE = re.compile(r"\b(?:уже|был[аио]?|сейчас|давно|already)\b", re.IGNORECASE)
_SENTENCES = re.compile(r"\n|(?<=[.!?;])[*_]*\s+(?=\D)")
_QUOTED = re.compile(r"«[^«»]*»|“[^“”]*”|^\s*[>|].*", re.MULTILINE)


def claimed_change(words: str, *, expected: bool) -> str:
    """The first sentence that says a change is made. Unless one is `expected`, «ставка снижена» is a mere fact."""
    for sentence in _SENTENCES.split(_QUOTED.sub("…", words)):
        is_of_shop = bool(_OF_THE_SHOP.search(sentence))
        i_did = _I_DID.search(sentence) and (is_of_shop or expected)
        is_done = expected and is_of_shop and _IT_IS_DONE.search(sentence) and not _A_STATE.search(sentence)
        if (i_did or is_done) and not _NOT_A_CLAIM.search(sentence):
            return sentence.strip()
    return ""
