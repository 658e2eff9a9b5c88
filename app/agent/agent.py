"""The model's part of a turn: it streams, runs tool calls, saves each step and outlasts the model's failures."""

import asyncio
import hashlib
import json
import re
from collections import deque
from collections.abc import AsyncIterable, Callable, Sequence
from functools import cache
from json import JSONDecodeError
from typing import Any

import structlog
from pydantic_ai import Agent, RunContext, ToolDefinition, ToolFailed, ToolReturn, UsageLimits
from pydantic_ai import Tool as AgentTool
from pydantic_ai import exceptions as failures
from pydantic_ai.capabilities import Caching, ProcessHistory, ToolSearch
from pydantic_ai.capabilities.retry_on_model_errors import TRANSIENT_MODEL_ERRORS
from pydantic_ai.messages import (
    AgentStreamEvent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    RetryFeedbackPart,
    RetryInfo,
    TextPart,
    TextPartDelta,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model

from app.agent.answer_check import AnswerCheck, Findings
from app.agent.briefing import briefing, needed_tools, shop_guide
from app.agent.context import CHARS_PER_TOKEN, StoredMessages, fold
from app.agent.links import LinkFilter
from app.agent.providers.errors import explain_model_errors, is_overflow
from app.agent.providers.models import fallback_model, main_model
from app.agent.providers.quirks import MarkupFilter, Schemas, has_whole_arguments, repair_calls, streamed_text
from app.agent.roles import DEFAULT_ROLE, PROMPTS, Role, list_roles
from app.agent.toolbox import (
    DEFERRED,
    TOOLS,
    ApiCall,
    CallOrder,
    EditPack,
    connected_marketplaces,
    fill_marketplaces,
    find_tools,
    is_offered,
    parse_call,
)
from app.agent.tools.base import Tool, ToolText
from app.agent.turn_state import Doubt, EventFeed, ToolResult, TurnProgress
from app.core.errors import NeedsOwner, PrikazchikError
from app.core.events import ActivityEvent, Event, TableEvent, TextEvent
from app.core.language import tr
from app.core.settings import settings
from app.store.chats import clear_news
from app.store.database import is_outage
from app.store.model_calls import CUT_SHORT, has_failed, metered
from app.store.packs import has_unfinished_pack
from app.store.scope import Scope
from app.store.shops import list_connections
from app.store.usage import check_budget, count_usage

log = structlog.get_logger(__name__)


# The agent and its tool calls.

MODEL_SILENCE_S = 300
REPEATS_TO_WARN, REPEATS_TO_PAUSE = 3, 6
_MALFORMED_CALLS_ALLOWED = 5


class ToolRunner:
    """Runs the model's tool calls: in the right order, once each, and with failures that it can read."""

    def __init__(self, scope: Scope, progress: TurnProgress, events: Sequence[Event], longest_chars: int) -> None:
        self.scope, self.progress, self.events, self.longest_chars = scope, progress, events, longest_chars
        self.question: NeedsOwner | None = None
        """What a call of this step needs the owner to answer."""
        self.unanswered = 0
        """How many calls of this step have yet to end; 0 if that is not known."""
        self._order = CallOrder()
        self._recent: deque[str] = deque(maxlen=4 * REPEATS_TO_PAUSE)

    async def call(self, call_id: str, name: str, arguments: dict[str, Any]) -> ToolResult:
        asked = json.dumps([name, arguments], sort_keys=True)
        # Some servers give every call the same id.
        key = f"{call_id}:{_digest(asked)}"
        if key not in self.progress.outcomes:
            findings, announced = None, len(self.events)
            try:
                text = await self._in_order(parse_call(name, arguments))
                result = ToolResult(text=text, tables=_tables_in(text, self.events[announced:]))
                if isinstance(text, ToolText):
                    result.note, findings = text.note, text.findings
            except NeedsOwner as question:
                # The step's other calls finish first, so that none is run again after the yes.
                self.question = question
                return ToolResult(text=question.en, failed=True)
            except PrikazchikError as error:
                result = ToolResult(text=error.for_model, failed=True)
            except Exception as error:
                if is_outage(error):
                    raise
                log.exception("tool crashed", tool=name)
                result = ToolResult(text=f"{name} broke ({type(error).__name__}); its result is unknown.", failed=True)
            # A plain result's first line says where things went, such as a line of the pack, which differs each time.
            repeats = self.count_repeats(asked, result.text.splitlines()[1:] if findings is None else findings)
            self.progress.outcomes[key] = _with_repeat_warning(self._fitted(result), repeats)
            self.unanswered -= 1
            # The last is saved with the whole step, straight after.
            if self.unanswered or self.question:
                self.progress.save(self.scope)
        return self.progress.outcomes[key]

    async def _in_order(self, tool: Tool) -> str:
        async with self._order.place(alone := tool.runs_alone()):
            if alone and self.question:
                raise self.question
            return await tool.run(self.scope)

    def _fitted(self, result: ToolResult) -> ToolResult:
        if len(result.text) <= self.longest_chars:
            return result
        head = result.text[: min(2_000, self.longest_chars)].rpartition("\n")[0]
        cut = f"[NOT SHOWN: {len(result.text) - len(head)} more characters do not fit your context. Use sql on it.]"
        return result.model_copy(update={"text": f"{head}\n{cut}"})

    def count_repeats(self, asked: str, findings: Sequence[str] = ()) -> int:
        """How often this call has lately found the same. Too often, and the owner is asked."""
        mark = _digest("\n".join([asked, *findings]))
        repeats = 1 + self._recent.count(mark)
        self._recent.append(mark)
        if repeats >= REPEATS_TO_PAUSE:
            self.question = NeedsOwner(
                f"Модель {repeats} раз повторила один и тот же запрос и, похоже, зациклилась. Продолжать?",
                f"The model has made the same call {repeats} times and seems stuck. Go on?",
                grant="repeats",
            )
        return repeats


def _tables_in(result: str, events: Sequence[Event]) -> list[str]:
    """The step's other calls announce their tables meanwhile. The first that a result names is its own."""
    tables = [event for event in events if isinstance(event, TableEvent)]
    places = {each.id: at.start() for each in tables if (at := re.search(rf"\b{re.escape(each.name)}\b", result))}
    return sorted(places, key=places.__getitem__)


def _with_repeat_warning(result: ToolResult, repeats: int) -> ToolResult:
    if repeats < REPEATS_TO_WARN:
        return result
    warning = f"[You have made this same call {repeats} times with the same result. Repeating it gives nothing new.]"
    return result.model_copy(update={"text": f"{result.text}\n{warning}"})


def build_agent(
    role: Role, scope: Scope, fold: Callable[[list[ModelMessage]], list[ModelMessage]]
) -> Agent[ToolRunner, str]:
    """The role's tools, and those that the chat needs, are loaded without a search."""
    loaded, shops = {*role.tools, *needed_tools(scope)}, [scope.chosen_shop] if scope.chosen_shop else []
    marketplaces = connected_marketplaces(shops)
    offered = [tool for tool in TOOLS.values() if is_offered(tool, marketplaces)]
    apis = [tool.name for tool in offered if issubclass(tool, ApiCall) and tool not in DEFERRED]
    explained_by = dict.fromkeys(apis[1:], apis[0]) if apis else {}
    has_choice = any(len(list_connections(shop)) > 1 for shop in shops)
    system = fill_marketplaces((PROMPTS / "system.md").read_text(encoding="utf-8"), marketplaces)
    search: ToolSearch[ToolRunner] = ToolSearch(
        strategy=_find_tools,
        tool_description="Load more tools, found by what they do.",
        parameter_description="Words, Russian or English",
    )
    return Agent(
        name="prikazchik",
        deps_type=ToolRunner,
        instructions="\n".join([system, *shop_guide(scope.person, shops), role.purpose]),
        tools=[
            _for_agent(tool, tool in DEFERRED and tool.name not in loaded, explained_by.get(tool.name), has_choice)
            for tool in offered
        ],
        capabilities=[search, ProcessHistory(fold), Caching()],
        retries=_MALFORMED_CALLS_ALLOWED,
        # The conversation retries by itself, since it must also retry a stream that was cut half way.
        model_settings={"max_retries": 0, "timeout": MODEL_SILENCE_S},
    )


@cache
def _for_agent(tool: type[Tool], deferred: bool, explained_by: str | None, has_choice: bool) -> AgentTool[ToolRunner]:
    """With `explained_by`, another tool has the same arguments, and the prompt describes them only there.

    Unless the shop `has_choice` of connections, the argument that names one is left out.
    """

    async def run(context: RunContext[ToolRunner], /, **arguments: Any) -> ToolReturn:
        result = await context.deps.call(context.tool_call_id or "", tool.name, arguments)
        if result.failed:
            raise ToolFailed(result.text)
        chat_id = context.deps.scope.chat.id
        needs_editor = EditPack.name not in context.available_tool_names and has_unfinished_pack(chat_id)
        note = result.note.model_dump(exclude_defaults=True) | {"tables": result.tables}
        return ToolReturn(result.text, metadata=note, tools=[EditPack.name] if needs_editor else None)

    description, parameters = tool.description(), tool.parameters()
    if not has_choice:
        parameters["properties"].pop("connection", None)
    if explained_by:
        description += f" Arguments as in {explained_by}."
        for field in parameters["properties"].values():
            for detail in field.keys() - {"type", "anyOf", "additionalProperties", "items"}:
                del field[detail]
    made: AgentTool[ToolRunner] = AgentTool.from_schema(run, tool.name, description, parameters, takes_ctx=True)
    made.defer_loading, made.strict = deferred, False
    return made


def _find_tools(context: RunContext[ToolRunner], queries: Sequence[str], tools: Sequence[ToolDefinition]) -> list[str]:
    context.deps.count_repeats(f"search {queries}")
    unloaded = {tool.name for tool in tools}
    return list(dict.fromkeys(name for query in queries for name in find_tools(query) if name in unloaded))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


# The conversation, step by step.

RETRY_WAITS_S = (0.5, 1, 2, 4, 8)
_LONGEST_WAIT_S = 60
_ROOM_TOKENS = 60_000
"""Even where the context would hold more, every step pays for the whole history again."""
_MAX_ASKED_AGAIN = 4
_GO_ON = (
    "Your answer hit the output limit. Go on from its very last character, starting with a space or a line break "
    "if one belongs there. Repeat nothing, and keep the rest short."
)
_SMALLER_PARTS = (
    "Your step hit the output limit, so none of its calls ran and the owner saw none of it. Do it in smaller parts: "
    "think briefly, put fewer rows in a call, and fill a large write from a query with rows_sql."
)
_REAL_CALL = (
    "You wrote a tool call as text, so nothing ran and the owner saw none of it. Make the call through function "
    "calling. Keep tool-call markup out of your words, even in a quotation."
)


@cache
def _schemas() -> Schemas:
    return {name: tool.parameters() for name, tool in TOOLS.items()} | {"search_tools": {}}


class _StepText:
    """Shows one step's words as they come, without calls written as text and without unknown links."""

    def __init__(self, feed: EventFeed, chat_id: str, *, continues: bool) -> None:
        self._feed, self._markup, self._links = feed, MarkupFilter(_schemas()), LinkFilter(chat_id)
        self._gap = "\n\n" if feed.text_chars and not continues else ""
        self.shown = ""

    @property
    def held(self) -> str:
        return self._links.held + self._markup.held

    async def stream(self, events: AsyncIterable[AgentStreamEvent]) -> None:
        async for event in events:
            match event:
                case (
                    PartStartEvent(part=TextPart(content=text))
                    | PartDeltaEvent(delta=TextPartDelta(content_delta=text))
                ):
                    self._show(self._links.feed(self._markup.feed(text)))

    def flush(self) -> None:
        self._show(self._links.feed(self._markup.flush()) + self._links.flush())

    def _show(self, text: str) -> None:
        if text:
            self._feed.emit(TextEvent(text=self._gap + text))
            self.shown += self._gap + text
            self._gap = ""


class Conversation:
    def __init__(self, scope: Scope, progress: TurnProgress, feed: EventFeed) -> None:
        self.scope, self.progress, self.feed = scope, progress, feed
        roles = {role.name: role for role in list_roles(scope.chat.account_id)}
        self.role = roles.get(scope.chat.role, roles[DEFAULT_ROLE])
        self.context_chars = context_chars = int(settings().model_context * CHARS_PER_TOKEN)
        self.room_chars = int(min(context_chars * 0.6, _ROOM_TOKENS * CHARS_PER_TOKEN))
        self.tools = ToolRunner(scope, progress, feed.events, longest_chars=int(context_chars * 0.6))
        self.agent = build_agent(self.role, scope, lambda messages: fold(messages, self.room_chars, self.context_chars))
        self.stored = StoredMessages(scope.chat.id)
        self.asked_again = 0
        """How many steps in a row could not be used as they came."""
        self.request = ""
        self._checked: dict[str, Findings] = {}

    @property
    def messages(self) -> list[ModelMessage]:
        return self.stored.messages

    async def answer(self, words: str) -> None:
        """Answer `words`, or go on from the last finished step if they were already asked."""
        models = [metered(model, self.scope) for model in (main_model(), fallback_model()) if model]
        if not self.progress.asked:
            prompt = UserPromptPart(briefing(self.scope, self.role, words, self.stored.news))
            self.progress.asked = True
            self._save([*self.messages, ModelRequest([*self._unanswered_calls(), prompt])], has_news=True)
        self.request = words
        try:
            await self._run_any(models)
        except PrikazchikError:
            await self._mark_words()
            raise
        await self._mark_words()

    async def _run_any(self, models: Sequence[Model]) -> None:
        errors = []
        for model in models:
            self.asked_again = 0
            try:
                async with model:
                    return await self._run_with_retries(model)
            except failures.AgentRunError as error:
                errors.append(error)
                if model is models[-1] and self.progress.doubt and isinstance(self.messages[-1], ModelRequest):
                    return self._restore(self.progress.doubt.answer)
                if model is models[-1]:
                    raise explain_model_errors(*errors) from error
                self._tell(tr("перехожу на запасную модель", "switching to the fallback model"))

    async def _run_with_retries(self, model: Model) -> None:
        waits, steps = list(RETRY_WAITS_S), self.scope.usage.steps
        while not self._is_answered():
            try:
                await self._run(model)
            except failures.AgentRunError as error:
                self.feed.rewind(self.progress.text_chars)
                if self.scope.usage.steps > steps:
                    waits, steps = list(RETRY_WAITS_S), self.scope.usage.steps
                if is_overflow(error) and waits:
                    waits.pop()
                    self.room_chars //= 2
                    self.context_chars //= 2
                elif _is_transient(error) and waits:
                    self._tell(tr("модель не отвечает, пробую ещё раз", "the model is not answering; trying again"))
                    asked_s = getattr(error, "retry_after", None) or 0
                    await asyncio.sleep(min(max(waits.pop(0), asked_s), _LONGEST_WAIT_S))
                else:
                    raise

    async def _run(self, model: Model) -> None:
        """Take steps until the answer is whole, or until one has to be asked for again."""
        no_limit = UsageLimits(request_limit=None)
        history = list(self.messages)
        async with self.agent.iter(model=model, deps=self.tools, message_history=history, usage_limits=no_limit) as run:
            async for node in run:
                if Agent.is_model_request_node(node):
                    if self.tools.question:
                        raise self.tools.question
                    if isinstance(self.messages[-1], ModelResponse):
                        self._save([*self.messages, node.request])
                    check_budget(self.scope)
                    text = _StepText(self.feed, self.scope.chat.id, continues=self._is_continuing())
                    async with node.stream(run.ctx) as events:
                        await text.stream(events)
                elif Agent.is_call_tools_node(node) and isinstance(self.messages[-1], ModelRequest):
                    response = node.model_response
                    if feedback := self._review(response, text) or await self._doubt(response, text):
                        part = RetryFeedbackPart(feedback, retry=RetryInfo(cause="model_retry"))
                        return self._save([*run.all_messages(), ModelRequest([part])])
                    self._save(run.all_messages())

    def _review(self, response: ModelResponse, text: _StepText) -> str | None:
        """Accept the step, or cut it down to its shown words and return what to ask the model instead."""
        if has_failed(response):
            raise failures.ModelInvalidResponseError(response.model_name or "", "The model failed part way through.")
        count_usage(self.scope, response.usage)
        written, made_calls = streamed_text(response), bool(response.tool_calls)
        is_readable = repair_calls(response, _schemas())
        calls, is_cut = response.tool_calls, response.finish_reason == "length"
        may_ask_again = self.asked_again < _MAX_ASKED_AGAIN
        feedback = None
        if is_cut and is_readable and not calls and written.strip():
            feedback = _GO_ON if may_ask_again else None
        elif is_cut and not (made_calls and has_whole_arguments(calls[-1])):
            feedback = _SMALLER_PARTS
        elif not is_readable:
            feedback = _REAL_CALL
        if feedback is None:
            text.flush()
            if (why := CUT_SHORT.get(response.finish_reason)) and not calls:
                self.feed.emit(TextEvent(text=f"\n\n*{why}*"))
            self.tools.unanswered, self.asked_again = len(calls), 0
            return None
        if not may_ask_again:
            failure = failures.OutputTokenLimitExceeded if is_cut else failures.UnexpectedModelBehavior
            raise failure(feedback)
        self.asked_again += 1
        if feedback == _GO_ON:
            # What was held back may be half of a number, a link or a call, so the model writes it anew.
            response.parts = [TextPart(written.removesuffix(text.held) or "…")]
            self.progress.unfinished += text.shown
        else:
            self.feed.rewind(self.progress.text_chars)
            response.parts = [TextPart("…")]
        return feedback

    async def _doubt(self, response: ModelResponse, text: _StepText) -> str | None:
        """Keep the step's words or, once in a turn, take back an answer that fails the check and return why.

        Not an output validator, since the one chance has to outlast a restart and the shown text has to be taken back.
        """
        progress = self.progress
        said, progress.unfinished = progress.unfinished + text.shown, ""
        if not (progress.doubt or response.tool_calls or response.finish_reason in CUT_SHORT):
            findings = await self._check(said)
            if findings.feedback:
                progress.doubt = Doubt(answer=said.lstrip("\n"), figures=findings.untraced)
                self.feed.rewind(self.feed.text_chars - len(said))
                self._tell(tr("сверяю ответ с данными", "checking the answer against the data"))
                return findings.feedback
            self._checked[said] = findings
        progress.words += said
        return None

    def _restore(self, answer: str) -> None:
        """The model failed while correcting it. With its faults marked, it is worth more than an error."""
        self.feed.rewind(self.progress.text_chars - len(self.progress.unfinished))
        said = "\n\n" * bool(self.feed.text_chars) + answer
        self.feed.emit(TextEvent(text=said))
        self.progress.words, self.progress.unfinished = self.progress.words + said, ""
        self._save([*self.messages, ModelResponse([TextPart(answer)])])

    async def _mark_words(self) -> None:
        words = self.progress.words + self.progress.unfinished
        findings = self._checked.get(words) or await self._check(words)
        for event in findings.events():
            self.feed.emit(event)

    async def _check(self, words: str) -> Findings:
        doubted = self.progress.doubt.figures if self.progress.doubt else []
        check = AnswerCheck(self.scope, self.request, self.messages, self.feed.events, doubted)
        return await asyncio.to_thread(check.of, words)

    def _is_continuing(self) -> bool:
        last = self.messages[-1].parts[-1]
        return isinstance(last, RetryFeedbackPart) and last.content == _GO_ON

    def _save(self, messages: list[ModelMessage], *, has_news: bool = False) -> None:
        self.progress.text_chars, self.progress.outcomes = self.feed.text_chars, {}
        self.progress.reads.clear()
        self.feed.flush()
        with self.stored.replacing(messages) as db:
            self.progress.save_in(db, self.scope)
            if has_news:
                clear_news(db, self.scope.chat.id)

    def _is_answered(self) -> bool:
        last = self.messages[-1]
        return isinstance(last, ModelResponse) and bool(last.text) and not last.tool_calls

    def _unanswered_calls(self) -> list[ToolReturnPart]:
        """A stopped turn leaves calls with no result, and providers refuse such a history."""
        last = self.messages[-1] if self.messages else None
        calls = last.tool_calls if isinstance(last, ModelResponse) else []
        stopped = "The turn was interrupted here; this call may not have run."
        return [ToolReturnPart(call.tool_name, stopped, call.tool_call_id) for call in calls]

    def _tell(self, text: str) -> None:
        self.feed.emit(ActivityEvent(text=text, key="model"))


def _is_transient(error: Exception) -> bool:
    """A garbled chunk of a stream has no class of its own, and is known by its cause."""
    is_garbled = isinstance(error.__cause__, JSONDecodeError | UnicodeError)
    return is_garbled or isinstance(error, (*TRANSIENT_MODEL_ERRORS, failures.ModelInvalidResponseError))
