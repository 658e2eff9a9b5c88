"""Owners at their browsers: each asks over HTTP and follows the turn's stream, as the page does."""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx

from app.channels.web.access import console_link
from app.store.models import Person
from benchmarks.load.scenarios import Scenario

Json = dict[str, Any]


@dataclass
class Ended:
    scenario: Scenario
    is_reply: bool
    """A yes or a no, as opposed to a question."""
    asked_at: float
    ended_at: float
    view: Json

    def events(self, kind: str) -> list[Json]:
        return [event for event in self.view["events"] if event["type"] == kind]

    @property
    def text(self) -> str:
        return re.sub(r"<[^>]+>", "", "".join(event["settled"] for event in self.events("prose"))).strip()


@dataclass
class Owners:
    address: str
    browsers: dict[str, httpx.AsyncClient] = field(default_factory=dict)
    ended: list[Ended] = field(default_factory=list)
    asked: int = 0
    refused: int = 0
    """Requests that the server answered with an error, after which the owner tried again."""
    leaks: list[str] = field(default_factory=list)

    async def sign_in(self, person: Person) -> None:
        limits = httpx.Limits(keepalive_expiry=1)
        browser = httpx.AsyncClient(base_url=self.address, timeout=90, trust_env=False, limits=limits)
        await browser.get(console_link(person, self.address))
        self.browsers[person.id] = browser

    async def close(self) -> None:
        for browser in self.browsers.values():
            await browser.aclose()

    async def run(self, scenario: Scenario, says_yes: bool) -> None:
        self.asked += 1 + (scenario.kind == "pack")
        chat = await self._post(scenario, "/api/chats", {"shop_id": scenario.seller.shop_id})
        turn = await self._say(scenario, chat["id"], scenario.words, is_reply=False)
        await self._look_as_a_neighbour(scenario, turn)
        if scenario.kind != "pack":
            return
        if not turn.events("pack"):
            self.asked -= 1
            return
        scenario.yes_at = time.monotonic() if says_yes else None
        turn = await self._say(scenario, chat["id"], "да" if says_yes else "нет", is_reply=True)
        scenario.pack_status = next((pack["status"] for pack in reversed(turn.events("pack"))), None)

    async def _say(self, scenario: Scenario, chat_id: str, words: str, *, is_reply: bool) -> Ended:
        asked_at = time.monotonic()
        started = await self._post(scenario, f"/api/chats/{chat_id}/turns", {"text": words})
        view = await self._follow(scenario, started["turn"]["id"])
        self.ended.append(ended := Ended(scenario, is_reply, asked_at, time.monotonic(), view))
        return ended

    async def _post(self, scenario: Scenario, path: str, body: Json) -> Json:
        while True:
            with suppress(httpx.TransportError):
                response = await self.browsers[scenario.seller.owner.id].post(path, json=body)
                if not response.is_server_error:
                    return dict(response.raise_for_status().json())
            self.refused += 1
            await asyncio.sleep(1)

    async def _follow(self, scenario: Scenario, turn_id: str) -> Json:
        while True:
            with suppress(httpx.TransportError):
                async with self.browsers[scenario.seller.owner.id].stream(
                    "GET", f"/api/turns/{turn_id}/events"
                ) as page:
                    async for line in page.aiter_lines():
                        scenario.note_numbers(line)
                        if line.startswith("data:") and (event := json.loads(line[5:]))["type"] == "end":
                            return dict(event["turn"])
            await asyncio.sleep(1)

    async def _look_as_a_neighbour(self, scenario: Scenario, turn: Ended) -> None:
        others = [browser for person, browser in self.browsers.items() if person != scenario.seller.owner.id]
        tables = [f"/api/tables/{table['id']}/rows" for table in turn.events("table")]
        for path in [f"/api/turns/{turn.view['id']}/events", *tables[-1:]]:
            with suppress(httpx.TransportError):
                if (await others[scenario.number % len(others)].get(path)).is_success:
                    self.leaks.append(f"another account opened {path}")
