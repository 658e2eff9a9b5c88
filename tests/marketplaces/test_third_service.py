"""A marketplace that the engine has never heard of works from its folder and its adapter alone."""

import json
import math
from threading import Thread

import pytest
import yaml

from app.agent.toolbox import TOOLS, service_tools
from app.catalog import catalog
from app.catalog.calls import match_call, validate
from app.catalog.catalog import load_catalog
from app.catalog.openapi import Dialect, build_index
from app.channels.cli.screen import with_advice
from app.core.errors import BrokenRead, InvalidInput, NoSlot, NotApplied
from app.core.settings import data_dir
from app.demo.scripted_model import call
from app.gateway.connections import access_for
from app.gateway.onboarding import add_shop
from app.gateway.rate_limits import Bucket, limit_of
from app.gateway.reads import fetch_rows, read
from app.gateway.transport import close_clients
from app.gateway.writes import send_write
from app.marketplaces.adapter import CLIENT_ID, TOKEN, ClientCredentials, HeaderKeys
from app.marketplaces.registry import ADAPTERS
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import get_connection, list_shops
from app.upkeep.specs_sync import rebuild
from tests.marketplaces.bazaar import (
    BUSINESS,
    CLIENT,
    DOCUMENT,
    GOODS,
    KEY,
    OVERLAY,
    SERVICE,
    Bazaar,
    Behaviour,
    server_for,
    until,
)
from tests.mcp_server.conftest import connect as connect_mcp
from tests.support import say

OFFERS, PRICES = "/v2/businesses/{businessId}/offers", "/v2/businesses/{businessId}/prices"


@pytest.fixture
async def bazaar(tmp_path, monkeypatch):
    specs = tmp_path / "specs"
    (specs / "bazaar" / "overlay").mkdir(parents=True)
    for shipped in data_dir("specs").iterdir():
        (specs / shipped.name).symlink_to(shipped)
    (specs / "bazaar" / "service.yaml").write_text(yaml.safe_dump(SERVICE))
    (specs / "bazaar" / "overlay" / "reads.yaml").write_text(yaml.safe_dump(OVERLAY))
    (tmp_path / "openapi.json").write_text(json.dumps(DOCUMENT))
    monkeypatch.setattr(catalog, "data_dir", lambda _: specs)
    monkeypatch.setitem(ADAPTERS, "bazaar", Bazaar())
    rebuild("bazaar", str(tmp_path / "openapi.json"))
    behaviour = Behaviour()
    with server_for(behaviour) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        behaviour.url = f"http://127.0.0.1:{server.server_port}"
        behaviour.file = f"{behaviour.url}/file"
        yield behaviour
        server.shutdown()
    await close_clients()


async def connect(bazaar, key=KEY, speed=math.inf, **fields):
    await add_shop(local_owner(), "Лавка", key, bazaar.url, speed, "bazaar", credentials=fields)
    return scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")


def request(verb, path, body=None):
    return match_call(load_catalog("bazaar"), verb, path, body=body)


def is_accepted():
    return get_connection(list_shops(local_owner().account_id)[0], "bazaar").accepted


async def test_the_documents_give_effects_and_limits(bazaar):
    methods = load_catalog("bazaar").methods
    writes = {key for key, method in methods.items() if method.effect == "write"}
    assert writes == {f"POST {PRICES}", "GET /v2/confirm-shipment"}
    assert limit_of(methods[f"POST {OFFERS}"], None).interval_s == 0.01
    assert not any(method.params("header") for method in methods.values())


def test_where_documents_mark_nothing_only_reviewed_methods_may_be_reads():
    methods = build_index([DOCUMENT], Dialect(reviewed_reads=["POST /v2/reviews"]))["methods"]
    assert [key for key, facts in methods.items() if facts["read_only"]] == ["POST /v2/reviews"]


async def test_code_fills_in_the_business_and_reads_every_page_through_a_420(bazaar):
    scope = await connect(bazaar, speed=1000)
    assert access_for(scope.shop, "bazaar").facts.rights == {"ALL_METHODS"}
    bazaar.throttled.append({})
    assert await fetch_rows(scope, request("POST", OFFERS)) == GOODS
    assert [each.path for each in bazaar.seen[2:]] == [f"/v2/businesses/{BUSINESS}/offers"] * 4
    assert [row["id"] for row in await fetch_rows(scope, request("GET", "/v2/campaigns"))] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("in_minutes", [True, False])
async def test_a_wait_stated_in_minutes_or_as_a_date_is_kept(bazaar, in_minutes):
    scope = await connect(bazaar, speed=1)
    bazaar.throttled.append({"Item-Retry-After": "30"} if in_minutes else until(1800))
    with pytest.raises(NoSlot):
        await fetch_rows(scope, request("POST", OFFERS))
    assert 1700 < Bucket.of(access_for(scope.shop, "bazaar"), request("POST", OFFERS)).wait_for() < 1900


async def test_a_limit_on_items_counts_them_and_not_calls(bazaar):
    scope = await connect(bazaar, speed=1)
    write = request("POST", PRICES, {"offers": GOODS * 2})
    validate(write)
    await send_write(scope, write)
    assert bazaar.seen[-1].path == f"/v2/businesses/{BUSINESS}/prices"
    assert Bucket.of(access_for(scope.shop, "bazaar"), write).wait_for(10) > 40


async def test_a_paid_plan_is_not_taken_for_a_bad_key(bazaar):
    scope = await connect(bazaar, "wrong-key")
    assert is_accepted() is False
    with pytest.raises(NotApplied, match="businessId"):
        await fetch_rows(scope, request("POST", OFFERS))
    scope = await connect(bazaar)
    with pytest.raises(NotApplied, match=r"^Нужен платный тариф\.$"):
        await fetch_rows(scope, request("POST", "/v2/reviews"))
    assert is_accepted() is True


async def test_a_report_is_money_and_its_file_is_fetched_with_no_key(bazaar):
    scope = await connect(bazaar)
    table = await read(scope, request("POST", "/v2/reports/netting"))
    assert (table.rows, table.complete, table.shows_money) == (2, True, True)
    ordered, polled, fetched = bazaar.seen[2:]
    assert (ordered.body, polled.body) == ({"businessId": BUSINESS}, {"reportId": "r1"})
    assert fetched.path == "/file" and KEY not in str(fetched.headers)
    bazaar.file = bazaar.file.replace("127.0.0.1", "localhost")
    with pytest.raises(BrokenRead, match="ссылки"):
        await read(scope, request("POST", "/v2/reports/netting"), fresh=True)


async def test_a_client_id_travels_beside_the_key(bazaar, monkeypatch):
    monkeypatch.setattr(Bazaar, "credentials", (CLIENT_ID, TOKEN))
    monkeypatch.setattr(Bazaar, "sign_in", HeaderKeys(client_id="Client-Id", token="Api-Key"))
    with pytest.raises(InvalidInput, match="Client ID") as refused:
        await connect(bazaar)
    assert "--client-id" in with_advice(refused.value)
    await fetch_rows(await connect(bazaar, client_id=CLIENT), request("POST", OFFERS))
    assert {(each.headers["Client-Id"], each.headers["Api-Key"]) for each in bazaar.seen} == {(CLIENT, KEY)}


async def test_a_secret_is_traded_once_and_again_when_its_token_ends(bazaar, monkeypatch):
    monkeypatch.setattr(Bazaar, "credentials", (CLIENT_ID, TOKEN))
    monkeypatch.setattr(Bazaar, "sign_in", ClientCredentials("/token"))
    await connect(bazaar, "wrong-secret", client_id=CLIENT)
    assert is_accepted() is False
    bazaar.seen.clear()
    scope = await connect(bazaar, client_id=CLIENT)
    bazaar.bearer = "bearer-2"
    assert await fetch_rows(scope, request("POST", OFFERS)) == GOODS
    assert [each.path for each in bazaar.seen if KEY in str(each)] == ["/token", "/token"]


async def test_a_shop_gets_the_tools_of_its_own_marketplace_only(bazaar, model, monkeypatch):
    for tool in service_tools([ADAPTERS["bazaar"]]):
        monkeypatch.setitem(TOOLS, tool.name, tool)
    scope = await connect(bazaar)
    model.then(call("bazaar_api", method="POST", path=OFFERS), "Пять товаров.")
    await say(scope, "Сколько товаров?")
    first, second = model.requests
    assert {"bazaar_api", "bazaar_help"} <= set(first.tools) and "wb_" not in f"{first.tools} {first.text}"
    assert "sku-4" in second.text
    async with connect_mcp() as client:
        assert "wb_api" not in [tool.name for tool in (await client.list_tools()).tools]


async def test_two_apis_of_one_marketplace_share_a_pair_of_tools(bazaar, monkeypatch):
    monkeypatch.setattr(Bazaar, "tools", ADAPTERS["wildberries"].tools)
    api, reference = service_tools([ADAPTERS["wildberries"], ADAPTERS["bazaar"]])
    scope = await connect(bazaar)
    assert "sku-4" in await api(method="POST", path=OFFERS).run(scope)
    page = await reference(query=f"POST {OFFERS}").run(scope)
    assert "archived" in page and "Not available" not in page
