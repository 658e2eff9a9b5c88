"""Every tool, and the one way to run it."""

from difflib import get_close_matches
from typing import Any

from app.agent.tools.api import WbApi, WbHelp
from app.agent.tools.base import Tool
from app.agent.tools.sql import Sql
from app.agent.tools.web import WebFetch, WebSearch
from app.core.errors import NotFound

ALWAYS: list[type[Tool]] = [WbApi, WbHelp, Sql, WebSearch, WebFetch]
DEFERRED: list[type[Tool]] = []
"""Found through tool search, or loaded from the start by a role that names them."""

TOOLS = {tool.name: tool for tool in [*ALWAYS, *DEFERRED]}


def parse_call(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        nearest = ", ".join(get_close_matches(name, TOOLS) or TOOLS)
        raise NotFound(f"Инструмента {name} нет. Есть: {nearest}.", f"There is no tool {name}. Try: {nearest}.")
    return TOOLS[name].parse(arguments)
