"""The owner at each interface of a real `prikazchik serve`, for `interfaces` to time."""

import asyncio
import json
import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta

import httpx2
import mcp
from mcp.client.streamable_http import streamable_http_client

from app.channels.mcp.clients import issue_key
from app.channels.telegram.bot_api import CHAT_BURST
from app.core.clock import today
from app.demo.scripted_model import Step
from app.demo.telegram.simulator import BotApi
from app.demo.telegram.user import User
from app.store import telegram as records
from app.store.accounts import issue, local_owner
from app.store.chats import last_turn
from app.store.models import new_id
from app.store.shops import list_shops
from benchmarks.harness import prikazchik


@dataclass
class Feature:
    name: str
    words: str = ""
    steps: list[Step] = field(default_factory=list)
    """The model's. An MCP client makes the last call among them itself."""
    shows: str = ""
    in_mcp: bool = True
    pages: tuple[str, ...] = ()
    """What a page of the dashboard asks the server for, in place of words."""


class Client:
    name: str
    warms_up = False
    """Whether it first has a go that is not counted, for the server to load its libraries."""

    def offers(self, feature: Feature) -> bool:
        return not feature.pages

    async def open_chat(self) -> None: ...

    async def rest(self) -> None: ...

    async def use(self, feature: Feature) -> None:
        raise NotImplementedError


class Terminal(Client):
    name = "Terminal"

    async def open_chat(self) -> None:
        self.chat = new_id()

    async def use(self, feature: Feature) -> None:
        command = prikazchik("ask", feature.words, "--chat", self.chat)
        shown = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
        assert feature.shows in shown, shown


@dataclass
class Web(Client):
    http: httpx2.AsyncClient
    shop_id: str
    days: int = 28
    name, warms_up = "Web", True

    def offers(self, feature: Feature) -> bool:
        return True

    async def open_chat(self) -> None:
        self.chat = (await self.http.post("/api/chats", json={})).raise_for_status().json()["id"]

    async def use(self, feature: Feature) -> None:
        if feature.pages:
            return await self.open_page(feature.pages)
        started = await self.http.post(f"/api/chats/{self.chat}/turns", json={"text": feature.words})
        events = await self.http.get(f"/api/turns/{started.raise_for_status().json()['turn']['id']}/events")
        turn = json.loads(events.text.rpartition("data:")[2])["turn"]
        assert turn["status"] == "done" and feature.shows in str(turn), turn

    async def open_page(self, parts: tuple[str, ...]) -> None:
        self.days += 1
        period = {"since": str(today() - timedelta(self.days)), "until": str(today() - timedelta(1))}
        asking = (self.http.get(f"/api/shops/{self.shop_id}/dashboard/{part}", params=period) for part in parts)
        for answer in await asyncio.gather(*asking):
            assert answer.is_success, answer.text


@dataclass
class Telegram(Client):
    user: User
    last_calls: int = 0
    name = "Telegram"

    async def open_chat(self) -> None:
        last = self.user.messages[-1]
        self.user.send("/new")
        await self.user.sees("Новый чат", after=last)
        self.last_calls = 1

    async def rest(self) -> None:
        """A chat may get one message or edit a second. A person would be typing while that allowance refills."""
        await asyncio.sleep(min(CHAT_BURST, self.last_calls))

    async def use(self, feature: Feature) -> None:
        link, shown = records.find_link(person_id=local_owner().id), len(self.user.messages)
        earlier = link.chat_id and last_turn(link.chat_id)
        self.user.send(feature.words)

        def is_delivered() -> bool:
            chat_id = len(self.user.messages) > shown and records.find_link(person_id=link.person_id).chat_id
            turn = chat_id and last_turn(chat_id)
            return bool(turn) and turn.id != getattr(earlier, "id", None) and records.is_delivered(link.id, turn.id)

        await self.user.until(is_delivered)
        self.last_calls = sum(1 + len(each.earlier) + bool(each.buttons) for each in self.user.messages[shown:])
        texts = [message.text for message in self.user.messages[shown:]]
        assert feature.shows in "".join(texts) and not any(text.startswith("⚠") for text in texts), texts


@dataclass
class Mcp(Client):
    client: mcp.Client
    name = "MCP"

    def offers(self, feature: Feature) -> bool:
        return feature.in_mcp

    async def use(self, feature: Feature) -> None:
        result = await self.client.call_tool(*feature.steps[-2].calls[0])
        assert not result.is_error, result

    async def open_chat(self) -> None:
        await self.client.call_tool("edit_pack", {"action": "discard"})


@asynccontextmanager
async def serving(bot: BotApi) -> AsyncIterator[list[Client]]:
    """MCP comes last, since Telegram tells the owner of its packs."""
    owner = local_owner()
    async with AsyncExitStack() as stack:
        command = prikazchik("serve", "--port", 0)
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
        stack.callback(server.terminate)
        link = next(line.strip() for line in server.stdout if line.startswith("http"))
        address = link.partition("/login")[0]
        http = httpx2.AsyncClient(base_url=address, timeout=120, trust_env=False)
        await (await stack.enter_async_context(http)).get(link)
        http.headers["Authorization"] = f"Bearer {issue_key(owner, 'benchmark')}"
        client = await stack.enter_async_context(mcp.Client(streamable_http_client(f"{address}/mcp", http_client=http)))
        user = bot.user("Owner")
        user.send(f"/start {issue(owner, 'telegram_code', None)}")
        await user.sees()
        yield [Web(http, list_shops(owner.account_id)[0].id), Telegram(user), Terminal(), Mcp(client)]
