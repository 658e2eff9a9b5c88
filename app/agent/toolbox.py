"""Every tool, the one way to run it, and the order of calls that were made together.

A tool imports its engine inside `run`, as a command does: every turn lists all the tools, and most use few of them.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from difflib import get_close_matches
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.agent.tools.analyst import AnalyzeProduct, ChinaCall, ChinaCatalog
from app.agent.tools.api import service_tools
from app.agent.tools.base import Tool
from app.agent.tools.own_data import OwnData, SetCosts, SetPolicy
from app.agent.tools.packs import EditPack, Journal, ProposeNote
from app.agent.tools.recipes import ReadRows, Recipes
from app.agent.tools.schedules import Schedules
from app.agent.tools.sql import Chart, Export, Sql
from app.agent.tools.web import WebFetch, WebSearch
from app.catalog.words import is_about, rank
from app.core.errors import InvalidInput, NotFound
from app.marketplaces.registry import ADAPTERS

SERVICE_TOOLS = service_tools(ADAPTERS.values())
ALWAYS: list[type[Tool]] = [*(tool for tool in SERVICE_TOOLS if not tool.words), Sql, Recipes]
DEFERRED: list[type[Tool]] = [
    WebSearch,
    WebFetch,
    ReadRows,
    *(tool for tool in SERVICE_TOOLS if tool.words),
    AnalyzeProduct,
    ChinaCatalog,
    ChinaCall,
    Chart,
    Export,
    EditPack,
    Journal,
    ProposeNote,
    SetCosts,
    OwnData,
    SetPolicy,
    Schedules,
]
"""Found through tool search, or loaded from the start by a role that names them."""

TOOLS = {tool.name: tool for tool in [*ALWAYS, *DEFERRED]}
_SECOND_BEST = 0.7
_IN_ANY_QUERY = re.compile(r"\b(?:products?|товар\w*|analysis|анализ)\b", re.IGNORECASE)


def cued_tools(words: str) -> list[str]:
    return [tool.name for tool in DEFERRED if tool.cue and re.search(rf"\b(?:{tool.cue})", words, re.IGNORECASE)]


def find_tools(query: str) -> list[str]:
    """Of the deferred ones. Nothing is better than the least unlike, which a model would go on to call."""
    texts = {tool.name: f"{tool.name.replace('_', ' ')} {tool.description()} {tool.words}" for tool in DEFERRED}
    words = query.split()
    named = [name for name in texts if name in words]
    if len(named) == len(words):
        # A query of names alone asks for those tools, and for the help that goes with an API.
        services = {name.removesuffix("_api") for name in named}
        return [*named, *(name for name in texts if name.removesuffix("_help") in services)]
    telling = _IN_ANY_QUERY.sub("", query).strip()
    fitting = [name for name in rank(query, texts, of_best=_SECOND_BEST) if is_about(telling or query, texts[name])]
    return list(dict.fromkeys([*named, *cued_tools(query), *fitting[:2]]))


def parse_call(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        nearest = ", ".join(get_close_matches(name, TOOLS) or TOOLS)
        raise NotFound(f"Инструмента {name} нет. Есть: {nearest}.", f"There is no tool {name}. Try: {nearest}.")
    return TOOLS[name].parse(arguments)


def parse_arguments(text: str) -> dict[str, Any]:
    try:
        return TypeAdapter(dict[str, Any]).validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]["msg"]
        raise InvalidInput(
            'Аргументы должны быть объектом JSON, например {"query": "цены"}. Проверьте кавычки и скобки.',
            f'The arguments must be a JSON object, such as {{"query": "prices"}}: {problem}.',
        ) from None


class CallOrder:
    """Reads overlap; a write or a query waits for the calls before it and holds up those after it."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Event, bool] = {}

    @asynccontextmanager
    async def place(self, alone: bool) -> AsyncIterator[None]:
        done = asyncio.Event()
        earlier = [finished for finished, was_alone in self._running.items() if alone or was_alone]
        self._running[done] = alone
        try:
            for finished in earlier:
                await finished.wait()
            yield
        finally:
            done.set()
            del self._running[done]
