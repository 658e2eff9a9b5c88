"""The web chat's speed, in real Chromium against the real server."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator
from datetime import timedelta
from json import dumps

from playwright.sync_api import Page
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route

from app.core.clock import now
from app.core.events import CoverageEvent, TextEvent
from app.demo.serving import serve_in_thread
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.database import disconnect, transaction
from app.store.models import Turn
from app.store.shops import save_shop
from app.tables.render.owner_view import show
from app.tables.storage.writer import save_rows
from benchmarks.harness import temporary_home
from tests.support import cli_process
from tests.web.chromium import chromium

TOKENS, TOKEN_GAP_S, MESSAGES, ROWS, REPEATS = 300, 0.025, 500, 100_000, 15
ANSWER = "Выручка **выросла** на 12%.\n\n| товар | заказы |\n|---|--:|\n" + "| Кружка керамическая | 1 240 |\n" * 10

# Each token is the time it was sent; the page notes the first frame in which it is there.
WATCH_TOKENS = """() => {
  window.delays = new Map();
  const look = () => {
    const text = [...document.querySelectorAll(".prose")].at(-1)?.textContent ?? "";
    for (const [sent] of text.matchAll(/\\d{13}/g)) if (!delays.has(sent)) delays.set(sent, Date.now() - sent);
    requestAnimationFrame(look);
  };
  look();
}"""
TIME_UNTIL = """async ([act, done]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const text = () => document.querySelector(done)?.textContent;
  const [before, started] = [text(), performance.now()];
  if (act.hash) location.hash = act.hash;
  else if (act.type) Object.assign(document.querySelector(act.on), {value: act.type}).dispatchEvent(new Event("input"));
  else document.querySelector(act.on).click();
  do await frame(); while (text() === before);
  await frame();
  return performance.now() - started;
}"""


async def stamped_tokens(request: Request) -> StreamingResponse:
    def chunk(delta: dict[str, str], finish: str | None = None) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return f"data: {dumps({'id': '1', 'created': 1, 'model': 'm', 'choices': [choice]})}\n\n"

    async def chunks() -> AsyncIterator[str]:
        for place in range(1, TOKENS + 1):
            await asyncio.sleep(TOKEN_GAP_S)
            yield chunk({"content": f"{time.time_ns() // 10**6}" + (" " if place % 40 else "\n\n")})
        yield chunk({}, "stop") + "data: [DONE]\n\n"

    return StreamingResponse(chunks(), media_type="text/event-stream")


def fill_chats() -> tuple[str, str]:
    """A chat of 500 messages, and one with a table of 100,000 rows."""
    owner = local_owner()
    save_shop(owner.account_id, "Замер")
    long, wide = open_chat(owner, "long"), open_chat(owner, "table")
    scope = scope_for(owner, wide, "web")
    rows = [
        {"nmId": 10**8 + n, "title": f"Товар {n * 7919 % ROWS}", "price": n * 37 % 9973} | dict.fromkeys("abcdefg", n)
        for n in range(ROWS)
    ]
    answer = [TextEvent(text=ANSWER), CoverageEvent(text="Прочитано: все 1 240 карточек", sources=[])]
    turns = [(long, answer)] * (MESSAGES // 2) + [(wide, [show(scope, save_rows(scope, "orders", rows))])]
    with transaction() as db:
        for place, (chat, events) in enumerate(turns):
            turn = Turn(chat_id=chat.id, person_id=owner.id, channel="web", text="Как дела?", status="done")
            turn.created = now() - timedelta(seconds=len(turns) - place)
            turn.transcript = [event.model_dump(mode="json") for event in events]
            db.add(turn)
    return long.id, wide.id


def report(name: str, milliseconds: list[float]) -> None:
    slow = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    print(f"{name:<44} median {statistics.median(milliseconds):5.0f} ms   95% {slow:5.0f} ms   n={len(milliseconds)}")


def measure(page: Page, long_chat: str, table_chat: str) -> None:
    def timed(done: str, **act: str) -> float:
        return float(page.evaluate(TIME_UNTIL, [act, done]))

    page.get_by_label("Сообщение").fill("Вопрос")
    page.evaluate(WATCH_TOKENS)
    page.keyboard.press("Enter")
    page.wait_for_selector(".prose")
    page.get_by_label("Отправить").wait_for(timeout=120_000)
    report("model's token to screen", page.evaluate("() => [...delays.values()]"))

    page.reload()
    opening = []
    for _ in range(REPEATS):
        timed("h1", hash="/notes")
        opening.append(timed(".turn:last-child .coverage", hash=f"/chat/{long_chat}"))
    report(f"open a chat of {MESSAGES} messages", opening)

    timed(".grid tbody", hash=f"/chat/{table_chat}")
    next_page = ".sheet footer button:last-child"
    report(f"{ROWS:,} rows: next page", [timed(".grid tbody", on=next_page) for _ in range(REPEATS)])
    columns = (f".grid th:nth-child({2 + place % 2}) button" for place in range(REPEATS))
    report(f"{ROWS:,} rows: sort", [timed(".grid tbody", on=column) for column in columns])
    report(f"{ROWS:,} rows: next page, sorted", [timed(".grid tbody", on=next_page) for _ in range(REPEATS)])
    found = [timed(".grid tbody", on=".sheet input", type=f"товар {10 + place}") for place in range(REPEATS)]
    report(f"{ROWS:,} rows: search (200 ms typing pause)", found)


def main() -> None:
    model = Starlette(routes=[Route("/chat/completions", stamped_tokens, methods=["POST"])])
    with serve_in_thread(model) as model_url, temporary_home(model="m", model_url=model_url):
        chats = fill_chats()
        disconnect()
        with cli_process("serve", "--port", 0) as server, chromium() as browser:
            try:
                page = browser.new_page()
                page.goto(next(line.strip() for line in server.stdout if line.startswith("http")) + "#/chat")
                measure(page, *chats)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
