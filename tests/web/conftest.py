"""The web chat on loopback, and people signed in to it.

In a browser test, wait for something that only the finished action can show.
"""

import asyncio
import json
import re
from contextlib import ExitStack
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from app.channels.web import application
from app.channels.web.access import console_link
from app.channels.web.routes import chats
from app.core import clock
from app.demo.scripted_model import call
from app.demo.serving import serve_in_thread
from app.jobs.turns import run_turn
from app.store.accounts import LOCAL, Attempts, add_staff, create_account, local_owner
from app.store.shops import list_shops
from tests.web.chromium import EXECUTABLE, shared_chromium

WAIT_MS = 60_000
SHIFTED_DATE = """
    Date = class extends Date {
      constructor(...given) { super(...(given.length ? given : [Date.now()])); }
      static now() { return super.now() + %d; }
    };
"""
KEPT_TOASTS = """
    addEventListener("DOMContentLoaded", () => {
      const [toasts, { dataset }] = [document.getElementById("toasts"), document.documentElement];
      const keep = () => (dataset.toasts = `${dataset.toasts ?? ""} ${toasts.textContent}`);
      if (toasts) new MutationObserver(keep).observe(toasts, { childList: true });
    });
"""
"""A toast goes after a few seconds, which a busy machine may spend elsewhere."""


class Visitor(httpx.Client):
    def __init__(self, address):
        super().__init__(base_url=address, timeout=60, trust_env=False, verify=False)

    def new_chat(self):
        return self.post("/api/chats", json={}).raise_for_status().json()["id"]

    def start(self, chat_id, **asked):
        return self.post(f"/api/chats/{chat_id}/turns", json=asked).raise_for_status().json()["turn"]["id"]

    def follow(self, turn_id):
        with self.stream("GET", f"/api/turns/{turn_id}/events") as response:
            for line in response.raise_for_status().iter_lines():
                if line.startswith("data:"):
                    yield json.loads(line.removeprefix("data:"))

    def ask(self, chat_id, **asked):
        """Run a turn to its end and return it as the page finally draws it."""
        return list(self.follow(self.start(chat_id, **asked)))[-1]["turn"]


def events_of(turn, kind):
    return [event for event in turn["events"] if event["type"] == kind]


def new_prices(*products, by=10):
    data = [{"nmID": product.nm_id, "price": int(product.price) + by} for product in products]
    return call("wb_api", method="POST", path="/api/v2/upload/task", body={"data": data})


@pytest.fixture
def products(sim):
    return [each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size)]


@cache
def web_app():
    """Working out its routes takes longer than most tests."""
    return application.create_app()


@pytest.fixture
def site(monkeypatch):
    """The server's address. Turns skip the queue, which takes a second to start; test_serve.py uses the real one."""
    running = []

    async def submit(turn_id):
        running.append(asyncio.create_task(run_turn(turn_id)))

    monkeypatch.setattr(application, "SERVICES", [])
    monkeypatch.setattr(chats, "submit", submit)
    web_app().state.attempts = Attempts()
    with serve_in_thread(web_app()) as address:
        yield address


@pytest.fixture
def visit(site):
    with ExitStack() as clients:

        def visit(person=None):
            client = clients.enter_context(Visitor(site))
            if person:
                client.get(console_link(person, site))
            return client

        yield visit


@pytest.fixture
def owner(visit):
    return visit(local_owner())


@pytest.fixture
def staff(visit):
    return visit(add_staff(local_owner(), "Менеджер"))


@pytest.fixture
def neighbour(visit):
    """The owner of another account."""
    return visit(create_account(local_owner(), "Сосед"))


@pytest.fixture
def browser():
    if EXECUTABLE is None:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=WAIT_MS)
    yield (launched := shared_chromium.get())
    for context in launched.contexts:
        context.close()


def new_page(browser, **options):
    """In a context of its own, on the tests' clock. A processor has to draw each frame, so nothing is animated."""
    context = browser.new_context(reduced_motion="reduce", timezone_id=clock.MOSCOW.key, **options)
    context.set_default_timeout(WAIT_MS)
    context.add_init_script(SHIFTED_DATE % (clock.shift.total_seconds() * 1000))
    context.add_init_script(KEPT_TOASTS)
    return context.new_page()


@pytest.fixture
def open_page(browser, site):
    """Opens the owner's page in Chromium. Any script error or breach of the content policy fails the test."""
    faults = []

    def open_page(at="/chat", **options):
        page = new_page(browser, **options)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith((site, "data:")) or faults.append(request.url))
        # With no shop, a first run opens its wizard.
        page.goto(console_link(local_owner(), site) + (f"#{at}" if list_shops(LOCAL) else ""))
        return page

    yield open_page
    assert faults == []


def submit_message(page, text):
    page.get_by_label("Сообщение").fill(text)
    page.get_by_label("Отправить").click()


def send(page, text):
    """Returns once the turn has ended, since its end draws the whole answer again."""
    submit_message(page, text)
    expect(page.get_by_label("Сообщение")).to_have_value("")
    expect(page.get_by_label("Отправить")).to_be_visible()


def expect_toast(page, words):
    expect(page.locator("html")).to_have_attribute("data-toasts", re.compile(re.escape(words)))
