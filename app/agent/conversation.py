"""The model's part of a turn: stream it, save it after every step, and outlast the model's failures."""

import asyncio
from collections.abc import AsyncIterable
from functools import cache
from json import JSONDecodeError

from pydantic_ai import Agent, UsageLimits
from pydantic_ai import exceptions as failures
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

from app.agent.agent import ToolRunner, build_agent
from app.agent.briefing import briefing
from app.agent.context import CHARS_PER_TOKEN, StoredMessages, fold
from app.agent.history import clear_news
from app.agent.links import LinkFilter
from app.agent.providers.errors import explain_model_errors, is_overflow
from app.agent.providers.models import fallback_model, main_model
from app.agent.providers.quirks import MarkupFilter, Schemas, has_whole_arguments, repair_calls, streamed_text
from app.agent.roles import DEFAULT_ROLE, list_roles
from app.agent.toolbox import TOOLS
from app.agent.tools.packs import EditPack
from app.agent.turn_events import EventFeed
from app.agent.turn_state import TurnProgress
from app.core.events import ActivityEvent, TextEvent
from app.core.finish_reasons import CUT_SHORT, has_failed
from app.core.language import tr
from app.core.settings import settings
from app.store.metered_model import metered
from app.store.packs import chat_has_packs
from app.store.scope import Scope
from app.store.usage import check_budget, count_usage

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
            self._gap = ""


class Conversation:
    def __init__(self, scope: Scope, progress: TurnProgress, feed: EventFeed) -> None:
        self.scope, self.progress, self.feed = scope, progress, feed
        roles = {role.name: role for role in list_roles(scope.chat.account_id)}
        self.role = roles.get(scope.chat.role, roles[DEFAULT_ROLE])
        self.context_chars = context_chars = int(settings().model_context * CHARS_PER_TOKEN)
        self.room_chars = int(min(context_chars * 0.6, _ROOM_TOKENS * CHARS_PER_TOKEN))
        self.tools = ToolRunner(scope, progress, longest_chars=int(context_chars * 0.6))
        needed = [EditPack.name] if scope.chosen_shop and chat_has_packs(scope.chat.id) else []
        self.agent = build_agent(
            self.role, scope.chosen_shop, lambda messages: fold(messages, self.room_chars, self.context_chars), needed
        )
        self.stored = StoredMessages(scope.chat.id)
        self.asked_again = 0
        """How many steps in a row could not be used as they came."""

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
        errors = []
        for model in models:
            self.asked_again = 0
            try:
                async with model:
                    return await self._run_with_retries(model)
            except failures.AgentRunError as error:
                errors.append(error)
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
                    if feedback := self._review(node.model_response, text):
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
        else:
            self.feed.rewind(self.progress.text_chars)
            response.parts = [TextPart("…")]
        return feedback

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
