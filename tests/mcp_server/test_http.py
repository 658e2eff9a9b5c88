"""Streamable HTTP under `serve`, and its keys."""

import asyncio
import json

import httpx
import pytest

from app.channels.mcp.clients import issue_key, list_keys
from app.core.limits import MCP_KEYS_PER_PERSON, REQUEST_BYTES, SIGN_IN_FAILURES_A_MINUTE
from app.packs.consent.offers import inbox
from app.store.accounts import add_staff, allow_money, create_account, issue, local_owner, remove_staff
from app.store.shops import save_connection, save_shop
from app.upkeep.removal import erase_shop
from tests.mcp_server.conftest import CARDS, PRODUCTS, connect_http, new_price, use
from tests.support import cli
from tests.web.test_serve import serving

PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def ping(client, key, headers=None, **body):
    sent = {"Authorization": f"Bearer {key}", "Accept": "application/json, text/event-stream"} | (headers or {})
    return client.post("/mcp", headers=sent, **(body or {"json": PING})).status_code


@pytest.fixture
def key():
    return issue_key(local_owner(), "Claude")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_official_client_reads_with_progress_and_queues(site, key, shop, sim, products, mode):
    heard = []

    async def hear(step, total, message):
        heard.append(message)

    async with connect_http(site, key, mode=mode) as client:
        assert "wb_api" in [tool.name for tool in (await client.list_tools()).tools]
        read = await client.call_tool("wb_api", CARDS, progress_callback=hear)
        told = await asyncio.gather(*(use(client, "wb_api", **new_price(product)) for product in products[:3]))
    assert f"все {PRODUCTS}" in read.content[0].text and heard
    assert any(f"--chat mcp-{list_keys(local_owner())[0].id[:6]}`" in text and "(lines: 3)" in text for text in told)
    assert len(inbox(local_owner())) == 1 and sim.writes == []


async def test_another_serve_process_goes_on_with_the_same_tables_and_pack(site, key, shop, products):
    with serving() as link:
        async with connect_http(site, key) as one, connect_http(link.partition("/login")[0], key) as other:
            await use(one, "wb_api", **CARDS)
            assert f"все {PRODUCTS}" in await use(other, "sql", query="select count(*) from cards")
            await asyncio.gather(
                *(
                    use(each, "wb_api", **new_price(product))
                    for each, product in zip([one, other] * 3, products, strict=False)
                )
            )
            assert "(lines: 6)" in await use(one, "pack_status")


async def test_a_key_reaches_only_its_own_account_and_tables(site, key, shop):
    async with connect_http(site, key) as client:
        await use(client, "wb_api", **CARDS)
    async with connect_http(site, issue_key(local_owner(), "Cursor"), f"?shop={shop.id}") as second:
        await use(second, "sql", fails=True, query="from cards")
    async with connect_http(site, issue_key(create_account(local_owner(), "Сосед"), "Claude")) as neighbour:
        assert "Тест" not in await use(neighbour, "shops")
        assert "no shop" in await use(neighbour, "wb_api", fails=True, shop=shop.id, **CARDS)


async def test_a_staff_key_has_the_staffs_limits_as_they_stand_now(site, visit, shop, products):
    person = add_staff(local_owner(), "Менеджер")
    key = issue_key(person, "Claude")
    balance = {"method": "GET", "path": "/api/v1/account/balance"}
    async with connect_http(site, key) as client:
        await use(client, "wb_api", fails=True, **balance)
        await use(client, "sql", fails=True, query="from costs")
        assert "--chat" not in await use(client, "wb_api", **new_price(products[0]))
        assert [waiting.author for waiting in inbox(local_owner())] == ["Менеджер"]
        allow_money(local_owner(), person.id, True)
        await use(client, "wb_api", **balance)
    remove_staff(local_owner(), person.id)
    assert ping(visit(), key) == 401


def test_a_key_is_issued_listed_and_revoked_by_command(visit):
    client, key = visit(), cli("mcp", "key", "add", "Мой Claude").stdout.strip()
    assert cli("mcp", "key", "add", "мой claude").exit_code == cli("mcp", "key", "add", " ").exit_code == 1
    listed = cli("mcp", "key", "list", "--json").stdout
    assert json.loads(listed)[0]["name"] == "Мой Claude" and key not in listed
    assert ping(client, key) == 200
    assert cli("mcp", "key", "revoke", "мой claude").exit_code == 0
    assert ping(client, key) == 401


def test_a_key_is_issued_listed_and_revoked_on_the_web(owner, site):
    made = owner.post("/api/mcp-keys", json={"name": "Cursor"}).json()
    assert made["config"]["mcpServers"]["prikazchik"]["url"] == f"{site}/mcp" and ping(owner, made["key"]) == 200
    [listed] = owner.get("/api/mcp-keys").json()
    assert owner.delete(f"/api/mcp-keys/{listed['id']}").status_code == 204
    assert ping(owner, made["key"]) == 401


def test_a_person_holds_a_limited_number_of_keys(owner):
    made = [owner.post("/api/mcp-keys", json={"name": str(n)}).status_code for n in range(MCP_KEYS_PER_PERSON + 1)]
    assert made == [200] * MCP_KEYS_PER_PERSON + [413]


def test_a_key_and_a_sign_in_do_not_stand_for_each_other(owner, visit, key):
    assert owner.post("/mcp", json=PING).status_code == 401
    assert ping(visit(), issue(local_owner(), "session", None)) == 401
    assert visit().get("/api/pulse", headers={"Authorization": f"Bearer {key}"}).status_code == 401


def test_a_foreign_host_or_origin_and_an_oversized_body_are_refused(visit, key):
    client = visit()
    assert ping(client, key, {"Host": "shop.example"}) == 400
    assert ping(client, key, {"Origin": "https://shop.example"}) == 403
    assert ping(client, key, content=b" " * (REQUEST_BYTES + 1)) == 413
    assert ping(client, key, content=iter([b" " * (REQUEST_BYTES + 1)])) == 413
    assert ping(client, key, {"Content-Type": "application/json"}, content=b"{") == 400


def test_guessing_is_braked_but_retrying_one_revoked_key_locks_nobody_out(visit, key):
    client = visit()
    assert {ping(client, "revoked") for _ in range(SIGN_IN_FAILURES_A_MINUTE + 1)} == {401}
    assert ping(client, key) == 200
    assert [ping(client, f"guess{n}") for n in range(SIGN_IN_FAILURES_A_MINUTE)][-1] == 429
    assert ping(client, key) == 429


async def test_a_key_given_for_one_shop_reaches_no_other(site, shop, sim):
    other = save_shop(shop.account_id, "Тайная")
    save_connection(other, "wildberries", sim.token(seller=1), sim.url, sim.speed)
    key = cli("mcp", "key", "add", "Агентство", "--shop", shop.name).stdout.strip()
    assert f"Агентство  ({shop.name})" in cli("mcp", "key", "list").stdout
    async with connect_http(site, key) as client:
        assert other.name not in await use(client, "shops")
        assert "only the shop" in await use(client, "wb_api", **CARDS, shop=other.name, fails=True)
        assert f"все {PRODUCTS}" in await use(client, "wb_api", **CARDS)
    with httpx.Client(base_url=site, headers={"Authorization": f"Bearer {key}"}, trust_env=False) as client:
        for name in (other.id, "нет такого"):
            refused = client.post("/mcp", params={"shop": name}, json=PING)
            assert refused.status_code == 403 and other.name not in refused.text
        erase_shop(shop)
        assert ping(client, key) == 401
    assert {request.seller for request in sim.requests} == {0}
