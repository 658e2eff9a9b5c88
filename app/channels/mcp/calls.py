"""One tool call from a client, and the text that it gets back."""

from typing import Any
from weakref import WeakValueDictionary

from pydantic_core import to_json

from app.agent.coverage import coverage
from app.agent.ordering import CallOrder
from app.agent.progress import Outcome
from app.agent.tools.base import Tool
from app.channels.mcp.handover import keep_for_owner, offer_draft, whereabouts
from app.channels.mcp.seat import Seat
from app.channels.mcp.tools import PackStatus, Shops, find_offer
from app.core.errors import InvalidInput, NeedsOwner, TooLarge
from app.core.events import Event, Listener
from app.core.limits import MCP_RESULT_CHARS, REQUEST_BYTES
from app.core.settings import settings
from app.store.failures import explain
from app.store.people import get_person
from app.store.scope import Scope
from app.store.usage import describe_usage
from app.tables.masking import mask_text
from app.tables.registry import may_see, require_money_rights

_HEAD_CHARS = 2_000
_orders: WeakValueDictionary[str, CallOrder] = WeakValueDictionary()


async def call_tool(seat: Seat, name: str, arguments: dict[str, Any], listener: Listener) -> Outcome:
    """Nothing here awaits before the call has its place, so calls keep the order in which they arrived."""
    try:
        settings.cache_clear()
        offer = find_offer(name)
        tool = offer.tool.parse({key: value for key, value in _bounded(arguments).items() if key != "shop"})
        if not offer.needs_shop:
            told = await tool.run(seat.any_scope())
            return Outcome(text="\n".join([told, *(Shops.of(seat) if isinstance(tool, Shops) else [])]))
        scope = seat.scope(_shop_named(arguments))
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
                events.append(read := coverage(scope.sources))
            if not isinstance(tool, PackStatus):
                keep_for_owner(scope, seat.title, str(offer.title), events)
        closing = [read.text if scope.sources else "", describe_usage(scope.usage)]
        parts = [_fitted(outcome.text), *map(mask_text, closing), *whereabouts(scope, events)]
        return Outcome(text="\n\n".join(filter(None, parts)), failed=outcome.failed)
    except Exception as error:
        return _failure(error)


async def _run(tool: Tool, scope: Scope, *, may_queue: bool) -> Outcome:
    try:
        return Outcome(text=await tool.run(scope))
    except Exception as error:
        return _failure(error)
    finally:
        if may_queue:
            await offer_draft(scope)


def _failure(error: Exception) -> Outcome:
    # Qwen-Agent drops `isError`, so the text itself has to say that the call failed.
    if isinstance(error, NeedsOwner):
        text = (
            f"stopped at a question for the owner, which cannot be answered through MCP: “{error.en}” "
            "A yes said to you changes nothing. Ask for less, or have the owner ask for the same thing in "
            "Prikazchik's own chat and say yes there."
        )
    else:
        text = explain(error).en
    return Outcome(text=f"Error: {text}", failed=True)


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
