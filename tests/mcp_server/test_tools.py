"""What a client's model is offered and told."""

import asyncio
import json
import re
import threading
from decimal import Decimal

import pytest

from app.agent.toolbox import TOOLS
from app.channels.mcp import server
from app.channels.mcp.clients import McpClient
from app.core.limits import REQUEST_BYTES
from app.demo.everyinfra.simulator import EveryInfraSimulator
from app.demo.wildberries.simulator import Simulator
from app.packs.consent.offers import inbox, latest_view
from app.store.accounts import LOCAL, local_owner
from app.store.chats import find_chat, list_turns, scope_for
from app.store.shops import save_connection, save_note, save_shop
from tests.analyst.scripted import Scripted
from tests.books.filling import sync_histories
from tests.mcp_server.conftest import CARDS, PRODUCTS, connect, new_price, use
from tests.mpstats.conftest import NICHE, mpstats, small_pages  # noqa: F401


async def test_the_list_is_short_flat_and_the_chats_own():
    async with connect() as client:
        listed = await client.list_tools()
        assert len(client.instructions) < 700
    sent = json.dumps(listed.model_dump(mode="json", by_alias=True, exclude_none=True))
    assert len(sent) <= 12_000 and "$ref" not in sent and "$defs" not in sent
    tools = {tool.name: tool for tool in listed.tools}
    for name in ("wb_api", "wb_help", "sql", "mpstats_api", "mpstats_help", "recipe", "analyze_product"):
        assert tools[name].description == TOOLS[name].description()
        assert set(tools[name].input_schema) == {"type", "properties", "required"}
        assert set(tools[name].input_schema["properties"]) - {"shop"} == set(TOOLS[name].model_fields)
    acting = {name for name, tool in tools.items() if not tool.annotations.read_only_hint}
    assert acting == {"wb_api", "mpstats_api", "recipe", "analyze_product", "edit_pack", "set_costs", "own_data"}


async def test_a_read_and_a_query_over_it_both_end_with_the_coverage_line(shop):
    async with connect() as client:
        read = await use(client, "wb_api", **CARDS)
        counted = await use(client, "sql", query="select count(*) * 1000 + 7 as n from cards")
        partial = await use(client, "wb_api", **CARDS, max_rows=3, fresh=True)
    assert f"{PRODUCTS}007" in counted
    for text in (read, counted):
        assert text.splitlines()[-1].startswith("Прочитано:") and f"все {PRODUCTS}" in text.splitlines()[-1]
    assert "не всё, только 3" in partial.splitlines()[-1]


async def test_a_failed_read_is_an_error_and_is_reported_as_not_read(shop, sim):
    sim.fail("reads", 403, times=9)
    async with connect() as client:
        assert "не прочитано" in await use(client, "wb_api", fails=True, **CARDS)


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("web_fetch", {"url": "x"}, "no such tool"),
        ("sql", {}, "query: Field required"),
        ("sql", {"query": "select 1", "shop": 5}, "`shop` takes"),
        ("sql", {"query": "select 1", "shop": "Чужой"}, "Shops: Тест"),
        ("sql", {"query": "x" * REQUEST_BYTES}, "over 1 MB"),
        ("wb_api", {"method": "GET", "path": "/api/v1/suplier/orders"}, "/api/v1/supplier/orders"),
    ],
    ids=["tool", "missing", "shop-type", "shop", "size", "path"],
)
async def test_a_bad_call_is_told_the_fix(shop, tool, arguments, expected):
    async with connect() as client:
        assert expected in await use(client, tool, fails=True, **arguments)


async def test_with_no_shop_help_works_and_a_read_says_how_to_add_one():
    async with connect() as client:
        assert "POST /api/v2/upload/task" in await use(client, "wb_help", query="поменять цену")
        assert await use(client, "mpstats_help", query="конкуренты")
        assert "No shop" in await use(client, "shops")
        assert "Shops page" in await use(client, "wb_api", fails=True, **CARDS)
        assert "Nothing has been queued" in await use(client, "pack_status")


async def test_an_overlong_result_is_withheld_and_says_so(shop, monkeypatch):
    monkeypatch.setattr(server, "MCP_RESULT_CHARS", 5_000)
    async with connect() as client:
        told = await use(client, "sql", query="from range(5000)", whole=True)
    assert "NOT SHOWN" in told and len(told) < 5_000


async def test_several_shops_are_chosen_by_name_and_kept_apart(shop, sim, products):
    save_note(shop, "маржа не ниже 20%")
    other = Simulator(seed=2, products=5, days=3)
    with other.running():
        second = save_shop(LOCAL, "Второй магазин")
        save_connection(second, "wildberries", other.token(), other.url, other.speed)
        async with connect() as client:
            told = await use(client, "shops")
            assert re.search("Тест\n  The owner's standing note: маржа не ниже 20%\n  `costs`.*\nShop: Второй", told)
            assert await use(client, "wb_help", query="цены")
            assert "Name one in the `shop`" in await use(client, "wb_api", fails=True, **CARDS)
            assert "все 5" in await use(client, "wb_api", shop="второй магазин", **CARDS)
            await use(client, "sql", fails=True, shop="Тест", query="from cards")
            assert f"--chat mcp-{shop.id[:6]}`" in await use(client, "wb_api", shop="Тест", **new_price(products[0]))
        assert [waiting.shop_id for waiting in inbox(local_owner())] == [shop.id]
        async with connect(McpClient(local_owner(), shop_id=second.id)) as held:
            assert "Тест" not in await use(held, "shops")
            assert "все 5" in await use(held, "sql", query="from cards")
            assert "reaches only" in await use(held, "pack_status", fails=True, shop="Тест")


async def test_parallel_calls_keep_their_order(shop, sim, products):
    chosen = products[5::-1]
    async with connect() as client:
        told = await asyncio.gather(
            use(client, "wb_api", **CARDS),
            use(client, "sql", query="select count(*) from cards"),
            *(use(client, "wb_api", **new_price(product)) for product in chosen),
            use(client, "wb_api", **new_price(chosen[0], by=20)),
        )
    assert [f"line {place} of {place}" in text for place, text in enumerate(told[2:-1], 1)] == [True] * 6
    view = latest_view(scope_for(local_owner(), find_chat(local_owner(), "mcp"), "web"))
    after = [change.after for item in view.items for change in item.changes]
    assert sorted(after) == sorted([chosen[0].price + 20, *(product.price + 10 for product in chosen[1:])])


async def test_a_slow_read_sends_growing_progress(shop, sim, monkeypatch):
    monkeypatch.setattr(server, "GAP_S", 0)
    monkeypatch.setattr(server, "HEARTBEAT_S", 0.01)
    heard, enough = [], threading.Event()
    sim.watch(lambda arrival: enough.wait(20))

    async def hear(step, total, message):
        heard.append((step, message))
        if len(heard) > 4:
            enough.set()

    async with connect() as client:
        await client.call_tool("wb_api", CARDS, progress_callback=hear)
    assert [step for step, _ in heard[:5]] == [1, 2, 3, 4, 5]
    assert any("арточ" in message for _, message in heard)


async def test_a_buyers_phone_reaches_neither_a_read_nor_a_preview(shop, sim):
    review = next(each for each in sim.world.reviews.values() if not each.answer)
    review.text = "Звоните: +7 900 555-12-34"
    reply = {"id": review.id, "text": "Простите!"}
    async with connect() as client:
        told = [
            await use(client, "wb_api", method="GET", path="/api/v1/feedback", query={"id": review.id}),
            await use(client, "wb_api", method="POST", path="/api/v1/feedbacks/answer", body=reply),
            await use(client, "pack_status"),
            await use(client, "edit_pack", action="show"),
        ]
    assert all("Звоните" in text and "555-12" not in text for text in told)


async def test_a_recipe_hands_its_table_to_the_client_and_keeps_it_for_the_owner(shop):
    async with connect() as client:
        assert "all_reviews" in await use(client, "recipe", action="list")
        told = await use(client, "recipe", recipe="all_reviews")
    chat = find_chat(local_owner(), "mcp")
    assert "do not copy" not in told and "Прочитано:" in told and f"/#/chat/{chat.id}" in told
    [turn] = list_turns(chat.id, 5)
    assert chat.title == "MCP" and any(event.get("featured") for event in turn.transcript)


async def test_the_analyst_stops_at_the_allowance_and_otherwise_gives_the_whole_verdict(model, set_env):
    model.otherwise = Scripted().over_http
    with EveryInfraSimulator(speed=10_000).running() as service:
        shop = save_shop(local_owner().account_id, "Демо", is_demo=True)
        save_connection(shop, "everyinfra", service.key, service.url, service.speed)
        async with connect() as client:
            set_env(data_allowance_usd="0.015")
            for _ in range(2):
                stopped = await use(client, "analyze_product", fails=True, product="DJI Pocket 3")
                assert "cannot be answered through MCP" in stopped and service.charged_usd <= Decimal("0.015")
            set_env(data_allowance_usd="0.25")
            verdict = await use(client, "analyze_product", product="DJI Pocket 3")
    assert "37,5%" in verdict and "Прочитано:" in verdict and "to view or download" in verdict


async def test_a_large_mpstats_read_needs_the_owner_and_a_smaller_one_does_not(mpstats, small_pages):  # noqa: F811
    mpstats.market.resize(NICHE, 1000)
    mpstats.used = mpstats.available - 30
    niche = {"method": "POST", "path": "/analytics/v1/wb/subject/items", "query": {"path": NICHE.id}}
    async with connect() as client:
        assert "cannot be answered through MCP" in await use(client, "mpstats_api", fails=True, **niche)
        assert mpstats.available - mpstats.used == 29
        assert "только 50" in await use(client, "mpstats_api", **niche, max_rows=50)


async def test_a_client_is_told_of_the_archive_s_tables(shop):
    await sync_histories(shop, tables=["price_history"])
    async with connect() as client:
        assert "price_history today" in await use(client, "shops")
