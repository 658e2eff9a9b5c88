"""Build the Pydantic AI agent for one turn."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from pydantic_ai import Agent, RunContext, ToolDefinition, ToolFailed, ToolReturn
from pydantic_ai import Tool as AgentTool
from pydantic_ai.capabilities import Caching, ProcessHistory, ToolSearch
from pydantic_ai.messages import ModelMessage

from app.agent.calling import Caller
from app.agent.roles import PROMPTS, Role
from app.agent.toolbox import DEFERRED, TOOLS
from app.agent.tools.base import Tool
from app.agent.tools.packs import EditPack
from app.store.packs import has_unfinished_pack

MODEL_SILENCE_S = 300
_MALFORMED_CALLS_ALLOWED = 5


def build_agent(
    role: Role, fold: Callable[[list[ModelMessage]], list[ModelMessage]], needed: Collection[str] = ()
) -> Agent[Caller, str]:
    """The role's tools and the `needed` ones are loaded without a search."""
    loaded = {*role.tools, *needed}
    system = (PROMPTS / "system.md").read_text(encoding="utf-8")
    search: ToolSearch[Caller] = ToolSearch(
        strategy=_find_tools,
        tool_description="Load more tools, found by what they do.",
        parameter_description="Words, Russian or English",
    )
    return Agent(
        name="prikazchik",
        deps_type=Caller,
        instructions=f"{system}\n{role.purpose}",
        tools=[_for_agent(tool, tool in DEFERRED and tool.name not in loaded) for tool in TOOLS.values()],
        capabilities=[search, ProcessHistory(fold), Caching()],
        retries=_MALFORMED_CALLS_ALLOWED,
        # The conversation retries by itself, since it must also retry a stream that was cut half way.
        model_settings={"max_retries": 0, "timeout": MODEL_SILENCE_S},
    )


@cache
def _for_agent(tool: type[Tool], deferred: bool) -> AgentTool[Caller]:
    async def run(context: RunContext[Caller], /, **arguments: Any) -> str | ToolReturn:
        outcome = await context.deps.call(context.tool_call_id or "", tool.name, arguments)
        if outcome.failed:
            raise ToolFailed(outcome.text)
        if EditPack.name not in context.available_tool_names and has_unfinished_pack(context.deps.scope.chat.id):
            return ToolReturn(outcome.text, tools=[EditPack.name])
        return outcome.text

    made: AgentTool[Caller] = AgentTool.from_schema(
        run, tool.name, tool.description(), tool.parameters(), takes_ctx=True
    )
    made.defer_loading, made.strict = deferred, False
    return made


def _find_tools(context: RunContext[Caller], queries: Sequence[str], tools: Sequence[ToolDefinition]) -> list[str]:
    from app.catalog.words import rank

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
