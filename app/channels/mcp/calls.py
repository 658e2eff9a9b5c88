"""One tool call from a client: the text that it gets back, and the pack, files and tables left for the owner."""

from typing import Any
from weakref import WeakValueDictionary

from pydantic_core import to_json
from sqlalchemy import update

from app.agent.coverage import coverage
from app.agent.toolbox import CallOrder
from app.agent.tools.base import Tool
from app.agent.turn_events import settled
from app.agent.turn_state import ToolResult
from app.channels.mcp.clients import McpClient
from app.channels.mcp.tools import PackStatus, Shops, find_tool
from app.channels.web.access import known_address
from app.core.clock import now
from app.core.errors import InvalidInput, NeedsOwner, TooLarge
from app.core.events import Event, FileEvent, Listener, PackEvent, TableEvent
from app.core.limits import MCP_RESULT_CHARS, REQUEST_BYTES
from app.core.settings import settings
from app.packs.consent.offers import open_pack, present
from app.store.accounts import LOCAL, get_person
from app.store.database import transaction
from app.store.failures import explain
from app.store.models.chats import Chat, Turn
from app.store.scope import Scope
from app.store.usage import describe_usage
from app.tables.masking import mask_text
from app.tables.storage.registry import may_see, require_money_rights

_HEAD_CHARS = 2_000
_orders: WeakValueDictionary[str, CallOrder] = WeakValueDictionary()


async def call_tool(client: McpClient, name: str, arguments: dict[str, Any], listener: Listener) -> ToolResult:
    """Nothing here awaits before the call has its place, so calls keep the order in which they arrived."""
    try:
        settings.cache_clear()
        offer = find_tool(name)
        tool = offer.tool.parse({key: value for key, value in _bounded(arguments).items() if key != "shop"})
        if not offer.needs_shop:
            told = await tool.run(client.any_scope())
            return ToolResult(text="\n".join([told, *(Shops.of(client) if isinstance(tool, Shops) else [])]))
        scope = client.scope(_shop_named(arguments))
        events: list[Event] = []

        def hear(event: Event) -> None:
            events.append(event)
            listener(event)

        scope.emit = hear
        order = _orders.setdefault(scope.chat.id, CallOrder())
        async with order.place(alone := tool.runs_alone()):
            outcome = await _run(tool, scope, may_queue=alone)
            # The owner may have taken the money right away while the call ran.
            require_money_rights(get_person(scope.person.id), may_see(scope.person, money=True))
            if scope.sources:
                events.append(read := coverage(scope.sources, scope.chosen_shop))
            if not isinstance(tool, PackStatus):
                keep_for_owner(scope, client.title, str(offer.title), events)
        closing = [read.text if scope.sources else "", describe_usage(scope.usage)]
        parts = [_fitted(outcome.text), *map(mask_text, closing), *where_to_look(scope, events)]
        return ToolResult(text="\n\n".join(filter(None, parts)), failed=outcome.failed)
    except Exception as error:
        return _failure(error)


async def _run(tool: Tool, scope: Scope, *, may_queue: bool) -> ToolResult:
    try:
        return ToolResult(text=await tool.run(scope))
    except Exception as error:
        return _failure(error)
    finally:
        if may_queue:
            await offer_draft(scope)


def _failure(error: Exception) -> ToolResult:
    # Qwen-Agent drops `isError`, so the text itself has to say that the call failed.
    if isinstance(error, NeedsOwner):
        text = (
            f"stopped at a question for the owner, which cannot be answered through MCP: “{error.en}” "
            "A yes said to you changes nothing. Ask for less, or have the owner ask for the same thing in "
            "Prikazchik's own chat and say yes there."
        )
    else:
        text = explain(error).en
    return ToolResult(text=f"Error: {text}", failed=True)


def _bounded(arguments: dict[str, Any]) -> dict[str, Any]:
    if len(to_json(arguments)) > REQUEST_BYTES:
        megabytes = REQUEST_BYTES // 1_000_000
        raise TooLarge(
            f"Аргументы больше {megabytes} МБ. Разделите вызов или заполните его через rows_sql.",
            f"The arguments are over {megabytes} MB. Split the call, or fill a write with rows_sql.",
        )
    return arguments


def _shop_named(arguments: dict[str, Any]) -> str | None:
    if not isinstance(name := arguments.get("shop"), str | None):
        raise InvalidInput("В shop нужно название магазина.", "`shop` takes a shop's name, as a string.")
    return name


def _fitted(text: str) -> str:
    if len(text) <= MCP_RESULT_CHARS:
        return text
    head = text[:_HEAD_CHARS].rpartition("\n")[0]
    return f"{head}\n[NOT SHOWN: the result is over {MCP_RESULT_CHARS} characters. Its table is whole: use sql on it.]"


async def offer_draft(scope: Scope) -> None:
    """A client has no end of turn, so whatever a call queued goes to the inbox as that call ends."""
    if scope.chosen_shop and (pack := open_pack(scope)) and pack.status == "draft":
        await present(scope)


def keep_for_owner(scope: Scope, chat_title: str, what: str, events: list[Event]) -> None:
    """Store the call as a finished turn, if it made something to look at."""
    if not any(_is_for_owner(event) for event in events):
        return
    transcript = [event.model_dump(mode="json") for event in settled(events)]
    turn = Turn(chat_id=scope.chat.id, person_id=scope.person.id, channel="mcp", text=what, transcript=transcript)
    turn.status, turn.finished = "done", now()
    with transaction() as db:
        db.add(turn)
        db.execute(update(Chat).filter_by(id=scope.chat.id).values(updated=now()))
        db.execute(update(Chat).filter_by(id=scope.chat.id, title="").values(title=chat_title))


def where_to_look(scope: Scope, events: list[Event]) -> list[str]:
    """Where the owner finds those things, for the client to pass on."""
    made = [
        event.title or event.name
        for event in events
        if isinstance(event, FileEvent | TableEvent) and _is_for_owner(event)
    ]
    lines = [f"In Prikazchik's web chat, to view or download: {'; '.join(made)}. {_page(scope)}"] if made else []
    packs = [event for event in events if isinstance(event, PackEvent)]
    if packs and packs[-1].status == "offered":
        terminal = (
            f", or by typing `prikazchik pack approve --chat {_quoted(scope.chat.name)}` at a terminal themselves"
        )
        lines.append(
            f"The pack (lines: {packs[-1].lines}) is in the owner's inbox, and nothing is sent until they approve it: "
            f"in the web chat ({_page(scope)}, while `prikazchik serve` runs) or Telegram"
            f"{terminal if scope.person.id == LOCAL else ''}. You cannot approve it; pack_status tells the outcome."
        )
    return lines


def _is_for_owner(event: Event) -> bool:
    return isinstance(event, FileEvent | PackEvent) or (isinstance(event, TableEvent) and event.featured)


def _page(scope: Scope) -> str:
    return f"{known_address()}/#/chat/{scope.chat.id}"


def _quoted(name: str) -> str:
    """Double quotes are the only kind that every shell of Windows and Unix reads alike."""
    return name if name.replace("-", "_").isidentifier() else f'"{name}"'
