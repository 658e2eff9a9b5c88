"""The two agents that `baseline` compares. Each runs in a process of its own, so its time and memory are its own."""

import asyncio
from contextlib import suppress
from typing import Any

import httpx
from pydantic_ai import Agent, UsageLimits

from app.agent.providers.models import main_model
from app.agent.turn_state import Approve
from app.core.clock import today
from app.core.errors import InvalidInput, NotFound
from app.core.events import ErrorEvent, Event, PackEvent, TableEvent
from app.core.logs import start_logging
from app.jobs.turns import run_turn, start_turn
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.undo import offer_rest
from app.store.models import new_id
from app.store.scope import Scope
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from benchmarks.harness import Cost, measured, new_shop

Rows = list[tuple[Any, ...]]


def start() -> None:
    start_logging()


def ask_plain(question: str, url: str, token: str, memory: bool = True) -> tuple[Cost, str]:
    """One tool that returns the API's compact JSON, a two-line prompt, and no help: the model knows the API."""
    client = httpx.AsyncClient(base_url=url, headers={"Authorization": token}, timeout=600, trust_env=False)

    async def wb_api(
        method: str, path: str, query: dict[str, Any] | None = None, body: dict[str, Any] | None = None
    ) -> str:
        """Call the Wildberries seller API and return its JSON."""
        return (await client.request(method, path, params=query, json=body)).raise_for_status().text

    async def run() -> str:
        prompt = f"You manage a Wildberries shop. Today is {today()}."
        agent = Agent(main_model(), instructions=prompt, tools=[wb_api])
        async with client, agent:
            return (await agent.run(question, usage_limits=UsageLimits(request_limit=None))).output

    with measured(memory=memory) as cost:
        answer = asyncio.run(run())
    return cost, answer


async def approve_rest(scope: Scope) -> None:
    """The shop has one locked price. Its refusal stops a pack, and any later upload takes the owner's second yes."""
    with suppress(NotFound, InvalidInput):
        await offer_rest(scope)
        await approve(scope, (await present(scope)).hash)


def ask_ours(question: str, url: str, token: str, memory: bool = True) -> tuple[Cost, Rows]:
    """A first question to a new shop, and the yes if it makes a pack. Returns the rows of the turn's last table."""
    scope, events = new_shop(new_id(), url, token), list[Event]()

    async def run() -> None:
        await run_turn(start_turn(scope, question), events.append)
        if isinstance(pack := events[-1], PackEvent):
            await run_turn(start_turn(scope, "да", Approve(hash=pack.hash)), events.append)
            await approve_rest(scope)

    with measured(memory=memory) as cost:
        asyncio.run(run())
    if errors := [event.text for event in events if isinstance(event, ErrorEvent)]:
        raise RuntimeError(errors)
    tables = [event.name for event in events if isinstance(event, TableEvent)]
    return cost, [tuple(row.values()) for name in tables[-1:] for row in iter_rows(find_table(scope, name))]
