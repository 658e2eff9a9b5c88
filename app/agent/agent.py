"""The Pydantic AI agent of one turn, and how it runs the model's tool calls."""

import hashlib
import json
from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

import structlog
from pydantic_ai import Agent, RunContext, ToolDefinition, ToolFailed, ToolReturn
from pydantic_ai import Tool as AgentTool
from pydantic_ai.capabilities import Caching, ProcessHistory, ToolSearch
from pydantic_ai.messages import ModelMessage

from app.agent.roles import PROMPTS, Role
from app.agent.toolbox import DEFERRED, TOOLS, CallOrder, parse_call
from app.agent.tools.api import ApiCall, connected_marketplaces, fill_marketplaces, is_offered
from app.agent.tools.base import Tool, ToolText
from app.agent.tools.packs import EditPack
from app.agent.turn_state import ToolResult, TurnProgress
from app.catalog.words import rank
from app.core.errors import NeedsOwner, PrikazchikError
from app.store.database import is_outage
from app.store.models.shops import Shop
from app.store.packs import has_unfinished_pack
from app.store.scope import Scope

log = structlog.get_logger(__name__)

MODEL_SILENCE_S = 300
REPEATS_TO_WARN, REPEATS_TO_PAUSE = 3, 6
_MALFORMED_CALLS_ALLOWED = 5


class ToolRunner:
    """Runs the model's tool calls: in the right order, once each, and with failures that it can read."""

    def __init__(self, scope: Scope, progress: TurnProgress, longest_chars: int) -> None:
        self.scope, self.progress, self.longest_chars = scope, progress, longest_chars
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
            findings = None
            try:
                text = await self._in_order(parse_call(name, arguments))
                result = ToolResult(text=text)
                if isinstance(text, ToolText):
                    result.note, findings = text.note, text.findings
            except NeedsOwner as question:
                # The step's other calls finish first, so that none is run again after the yes.
                self.question = question
                return ToolResult(text=question.en, failed=True)
            except PrikazchikError as error:
                result = ToolResult(text=error.en, failed=True)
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


def _with_repeat_warning(result: ToolResult, repeats: int) -> ToolResult:
    if repeats < REPEATS_TO_WARN:
        return result
    warning = f"[You have made this same call {repeats} times with the same result. Repeating it gives nothing new.]"
    return result.model_copy(update={"text": f"{result.text}\n{warning}"})


def build_agent(
    role: Role,
    shop: Shop | None,
    fold: Callable[[list[ModelMessage]], list[ModelMessage]],
    needed: Collection[str] = (),
) -> Agent[ToolRunner, str]:
    """The role's tools and the `needed` ones are loaded without a search."""
    loaded = {*role.tools, *needed}
    marketplaces = connected_marketplaces([shop] if shop else [])
    offered = [tool for tool in TOOLS.values() if is_offered(tool, marketplaces)]
    apis = [tool.name for tool in offered if issubclass(tool, ApiCall) and tool not in DEFERRED]
    explained_by = dict.fromkeys(apis[1:], apis[0]) if apis else {}
    system = fill_marketplaces((PROMPTS / "system.md").read_text(encoding="utf-8"), marketplaces)
    search: ToolSearch[ToolRunner] = ToolSearch(
        strategy=_find_tools,
        tool_description="Load more tools, found by what they do.",
        parameter_description="Words, Russian or English",
    )
    return Agent(
        name="prikazchik",
        deps_type=ToolRunner,
        instructions=f"{system}\n{role.purpose}",
        tools=[
            _for_agent(tool, tool in DEFERRED and tool.name not in loaded, explained_by.get(tool.name))
            for tool in offered
        ],
        capabilities=[search, ProcessHistory(fold), Caching()],
        retries=_MALFORMED_CALLS_ALLOWED,
        # The conversation retries by itself, since it must also retry a stream that was cut half way.
        model_settings={"max_retries": 0, "timeout": MODEL_SILENCE_S},
    )


@cache
def _for_agent(tool: type[Tool], deferred: bool, explained_by: str | None) -> AgentTool[ToolRunner]:
    """With `explained_by`, another tool has the same arguments, and the prompt describes them only there."""

    async def run(context: RunContext[ToolRunner], /, **arguments: Any) -> ToolReturn:
        result = await context.deps.call(context.tool_call_id or "", tool.name, arguments)
        if result.failed:
            raise ToolFailed(result.text)
        chat_id = context.deps.scope.chat.id
        needs_editor = EditPack.name not in context.available_tool_names and has_unfinished_pack(chat_id)
        note = result.note.model_dump(exclude_defaults=True)
        return ToolReturn(result.text, metadata=note, tools=[EditPack.name] if needs_editor else None)

    description, parameters = tool.description(), tool.parameters()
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
    texts = {tool.name: f"{tool.name.replace('_', ' ')} {tool.description} {TOOLS[tool.name].words}" for tool in tools}
    found = []
    for query in queries:
        words = query.split()
        named = [name for name in texts if name in words]
        # A query of names alone asks for those tools, and for the help that goes with an API.
        services = {name.removesuffix("_api") for name in named}
        helps = [name for name in texts if name.removesuffix("_help") in services]
        found += [*named, *helps] if len(named) == len(words) else [*named, *rank(query, texts)[:2]]
    return list(dict.fromkeys(found))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
