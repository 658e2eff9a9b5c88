"""The tools on offer: the chat's own, and two that stand in for what a chat's model is told unasked."""

from dataclasses import dataclass
from typing import ClassVar

from mcp import types

from app.agent.briefing import standing_tables
from app.agent.toolbox import SERVICE_TOOLS, TOOLS
from app.agent.tools.api import ApiHelp, ServiceTool
from app.agent.tools.base import Tool
from app.channels.mcp.clients import McpClient
from app.core.clock import MOSCOW, now
from app.core.errors import NotFound
from app.core.language import Text
from app.gateway.rules import rules_of
from app.packs.consent.approval import settle
from app.packs.consent.offers import latest_view, present
from app.packs.preview.model_text import for_model
from app.store.scope import Scope
from app.store.shops import list_notes

_SHOP = {"type": "string", "description": "Its name, if there are several"}


class PackStatus(Tool):
    """The latest pack of queued writes: whether it waits, was rejected, expired or ran, and how its lines ended."""

    name = "pack_status"

    async def run(self, scope: Scope) -> str:
        await settle(scope)
        view = await present(scope) or latest_view(scope)
        return for_model(view) if view else "Nothing has been queued yet."


class Shops(Tool):
    """The shops within reach, with their owner's standing notes, their ready tables for sql, and the time in Moscow."""

    name = "shops"

    async def run(self, scope: Scope) -> str:
        return f"Now: {now().astimezone(MOSCOW):%A %Y-%m-%d %H:%M}, Moscow."

    @staticmethod
    def of(client: McpClient) -> list[str]:
        lines = []
        for shop in client.shops():
            lines.append(f"Shop: {shop.name}{' (a demo with invented data)' * shop.is_demo}")
            lines += [f"  The owner's standing note: {note.text}" for note in list_notes(shop)]
            lines += [f"  {line}" for line in standing_tables(client.person, shop)]
        return lines or ["No shop is connected yet. The owner adds one in Prikazchik."]


@dataclass(frozen=True)
class OfferedTool:
    own: ClassVar[dict[str, type[Tool]]] = {tool.name: tool for tool in (Shops, PackStatus)}

    name: str
    title: Text
    read_only: bool = False
    """False for whatever can queue a write or spend money."""
    destructive: bool = False
    """Only what can lose queued lines is: no tool sends a change to the shop."""
    open_world: bool = True
    needs_shop: bool = True
    paid: bool = False

    @property
    def tool(self) -> type[Tool]:
        return self.own.get(self.name) or TOOLS[self.name]

    def listed(self) -> types.Tool:
        schema = self.tool.parameters()
        if self.needs_shop:
            schema["properties"]["shop"] = _SHOP
        hints = types.ToolAnnotations(
            read_only_hint=self.read_only, destructive_hint=self.destructive, open_world_hint=self.open_world
        )
        return types.Tool(
            name=self.name,
            title=str(self.title),
            description=self.tool.description(),
            input_schema=schema,
            annotations=hints,
        )


def _offered(tool: type[ServiceTool]) -> OfferedTool:
    title = tool.adapters[0].title
    if issubclass(tool, ApiHelp):
        words = Text(f"Справка {title}", f"{title} help")
        return OfferedTool(tool.name, words, read_only=True, open_world=False, needs_shop=False)
    is_paid = rules_of(tool.adapters[0].service).allowance is not None
    return OfferedTool(tool.name, Text(f"Запрос к {title}", f"{title} call"), paid=is_paid)


OFFERED_TOOLS = [
    OfferedTool("shops", Text("Магазины", "Shops"), read_only=True, open_world=False, needs_shop=False),
    *map(_offered, SERVICE_TOOLS),
    OfferedTool("sql", Text("Расчёт", "Calculation"), read_only=True, open_world=False),
    OfferedTool("recipe", Text("Рецепт", "Recipe")),
    OfferedTool("analyze_product", Text("Разбор товара в Китае", "Product analysis in China"), paid=True),
    OfferedTool("set_costs", Text("Себестоимость", "Cost prices")),
    OfferedTool("own_data", Text("Расходы и партии", "Expenses and batches"), open_world=False),
    OfferedTool("pack_status", Text("Состояние пакета", "Pack status"), read_only=True),
    OfferedTool("edit_pack", Text("Правка пакета", "Pack edit"), destructive=True),
    OfferedTool("journal", Text("Журнал", "Journal"), read_only=True, open_world=False),
]


def find_tool(name: str) -> OfferedTool:
    for offer in OFFERED_TOOLS:
        if offer.name == name:
            return offer
    names = ", ".join(offer.name for offer in OFFERED_TOOLS)
    raise NotFound(f"Такого инструмента нет. Есть: {names}.", f"There is no such tool. The tools: {names}.")
