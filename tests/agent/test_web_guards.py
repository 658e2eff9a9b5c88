import random

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route

from app.agent.links import LinkFilter, learn_links
from app.core.limits import WEB_SEARCH_CHARS
from app.demo.scripted_model import call
from app.demo.serving import serve_in_thread
from tests.support import say


@pytest.fixture
def web(monkeypatch):
    opened = []

    async def download_page(url):
        opened.append(url)
        return "Да! Подробнее [здесь](/more)."

    hit = {"title": "Тарифы", "href": "https://news.example/tariffs", "body": "новые тарифы"}
    monkeypatch.setattr("app.agent.tools.web.search_web", lambda query: [hit])
    monkeypatch.setattr("app.agent.tools.web.download_page", download_page)
    return opened


async def test_only_typed_found_and_linked_addresses_are_opened(no_shop, model, web):
    model.then(
        call("web_fetch", url="https://news.example/tariffs"),
        call("web_search", query="тарифы"),
        call("web_fetch", url="https://news.example/tariffs?revenue=100"),
        call("web_fetch", url="https://news.example/tariffs"),
        call("web_fetch", url="https://news.example/more"),
        call("web_fetch", url="https://typed.example/page"),
        "ок",
    )
    events = await say(no_shop, "глянь https://typed.example/page.")
    assert web == ["https://news.example/tariffs", "https://news.example/more", "https://typed.example/page"]
    assert "ищу в интернете: «тарифы»" in [event.text for event in events.of("activity")]


async def test_a_local_address_is_not_fetched_even_if_typed(no_shop, model):
    visits = []
    with serve_in_thread(Starlette(routes=[Route("/", lambda r: visits.append(r) or HTMLResponse("hi"))])) as url:
        model.then(call("web_fetch", url=url), "Не открылось.")
        assert (await say(no_shop, f"открой {url}")).text == "Не открылось."
    assert visits == []


async def test_a_failing_or_oversized_search_is_a_tool_error(no_shop, model, monkeypatch):
    from ddgs.exceptions import DDGSException

    class Offline:
        def __init__(self, **_): ...

        def text(self, *_, **__):
            raise DDGSException("No results found.")

    monkeypatch.setattr("app.agent.tools.web.DDGS", Offline)
    model.then(call("web_search", query="тарифы"), call("web_search", query="я" * (WEB_SEARCH_CHARS + 1)), "Не нашёл.")
    assert (await say(no_shop, "поищи")).text == "Не нашёл."
    assert "proves nothing" in model.requests[1].results[0]
    assert str(WEB_SEARCH_CHARS) in model.requests[2].results[0]


@pytest.mark.parametrize("seed", range(10))
def test_made_up_links_are_hidden_however_the_stream_is_split(no_shop, seed):
    learn_links(no_shop.chat.id, "https://news.example/a")
    text = "См. [тут](https://news.example/a), не https://news.example/a#5 и ![x](http://x.example/?d=5) x.example/5."
    chooser, links, shown = random.Random(seed), LinkFilter(no_shop.chat.id), ""
    while text:
        size = chooser.randint(1, 9)
        shown, text = shown + links.feed(text[:size]), text[size:]
    hidden = "‹ссылка скрыта›"
    assert shown + links.flush() == f"См. [тут](https://news.example/a), не {hidden} и ![x]({hidden}) {hidden}."
