import asyncio
import json
import math
from datetime import timedelta

import pytest

from app.agent.roles import list_roles
from app.agent.tools.sql import tell
from app.catalog.catalog import Call, load_catalog
from app.core.clock import today
from app.core.errors import KeyRejected, NotAllowed, NotApplied, PrikazchikError
from app.demo.scripted_model import call as tool_call
from app.demo.yandex_market.catalogue import CATEGORIES
from app.demo.yandex_market.world import BUSINESS, DORMANT, FBS, FBY
from app.gateway import loader, transport
from app.gateway.connections import access_for
from app.gateway.onboarding import add_shop
from app.gateway.rate_limits import Bucket
from app.gateway.read_plan import plan_of
from app.gateway.reads import fetch_rows, read
from app.store.accounts import add_staff, local_owner
from app.store.chats import change_chat, open_chat, scope_for
from app.store.shops import get_connection, list_shops, save_connection
from app.tables.storage.rows import iter_rows
from app.upkeep.cabinet_check import check_cabinets
from tests.books.filling import fill
from tests.demo.test_other_marketplaces import sample
from tests.marketplaces.yandex_market.calls import call, key_of
from tests.support import say

METHODS = load_catalog("yandex-market").methods
LEDGER = "/v2/reports/united-netting/generate"


async def connect(sim, key, speed=math.inf):
    told = await add_shop(local_owner(), "Тест", key, sim.url, speed, "yandex-market")
    return told, list_shops(local_owner().account_id)[0]


async def test_a_key_alone_finds_the_cabinet_its_shops_and_its_plan(sim):
    sim.world.medium_plan = True
    told, shop = await connect(sim, sim.key(["PRICING", "INVENTORY_AND_ORDER_PROCESSING_READ_ONLY"]))
    assert told.splitlines()[1:] == [
        "Кабинет Яндекс Маркета «Ладный дом», подписка «Медиум».",
        "Доступ: цены.",
        "Только просмотр: заказы.",
        "Нет доступа: товары и карточки, продвижение, финансы, общение с покупателями, настройки магазинов, "
        "заявки на поставку.",
        f"Магазины: Ладный дом (FBS, {FBS}), Ладный дом (FBY, {FBY}).",
        f"Выключен доступ по API, их я не вижу: Ладный дом (DBS, {DORMANT}).",
        "Срок токена не ограничен.",
    ]
    assert Bucket(access_for(shop, "yandex-market"), METHODS[key_of(LEDGER)]).limit.interval_s == 60


async def test_only_a_bad_key_is_taken_for_one(sim):
    _, shop = await connect(sim, "ACMA:wrong:1")
    assert get_connection(shop, "yandex-market").accepted is False
    await connect(sim, key := sim.key(["PRICING", "FINANCE_AND_ACCOUNTING"]))
    scope = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
    old = {"dateFrom": str(today() - timedelta(200)), "dateTo": str(today())}
    for asked, why in (
        (call("/v2/B/goods-feedback"), "нет доступа «общение с покупателями»"),
        (call(f"GET /v2/campaigns/{DORMANT}/settings"), "выключен доступ по API"),
        (call("/v2/reports/united-orders/generate", old), "подписка Яндекс Маркета «Медиум»"),
    ):
        with pytest.raises(NotApplied, match=why):
            await fetch_rows(scope, asked)
    assert get_connection(shop, "yandex-market").accepted is True
    del sim._server.keys[key]
    with pytest.raises(KeyRejected):
        await fetch_rows(scope, call("/v2/B/offer-prices"))


async def test_the_deep_check_passes_and_changes_nothing(shop, sim):
    findings = [finding async for finding in check_cabinets(local_owner(), shop)]
    assert [each.check for each in findings][-2:] == ["read", "reconciliation"] and not sim.writes
    assert [(each.title, each.text) for each in findings if each.status != "ok"] == []


def test_the_simulator_and_the_catalog_agree_on_what_writes(sim):
    writes = {key for key, method in METHODS.items() if method.effect == "write"}
    assert (len(METHODS), len(writes)) == (165, 57)
    assert writes == {key for key in METHODS if sim.methods[key].writes}
    assert [key for key in writes if key.startswith("GET")] == [key_of("GET /v2/C/shipments/reception-transfer-act")]


@pytest.mark.long
async def test_every_read_gives_a_complete_table_and_no_key_goes_to_a_file_link(scope, sim):
    world, failed = sim.world, {}
    order = next(each for each in world.orders if each.open)
    world.shipments[0].confirmed = True
    known = {"orderId": order.id, "shipmentId": world.shipments[0].id, "categoryId": next(iter(CATEGORIES))}
    bodies = {
        "/v2/B/promos/offers": {"promoId": f"cf_{world.promotions[0].id}"},
        "/v2/B/goods-feedback/comments": {"feedbackId": world.reviews[0].id},
        "/v1/B/goods-questions/answers": {"questionId": world.questions[0].id},
        "/v2/reports/documents/labels/generate": {"orderIds": [order.id]},
    }
    bodies = {key_of(short): body for short, body in bodies.items()}
    for key, method in METHODS.items():
        if method.effect == "read" and "deprecated" not in method.facts:
            body = bodies.get(key) or (method.body_schema and sample(method.body_schema))
            left_to_code = ("businessId", "campaignId", "campaignIds", "partnerWarehouseId")
            body = body and {name: value for name, value in body.items() if name not in left_to_code}
            given = {each["name"]: sample(each["schema"]) for each in method.facts["params"] if each["required"]}
            given |= known | {"reportId": next(iter(world.reports), "")}
            ids = {name: given[name] for name in method.params("path") if name not in method.bound_ids}
            query = {name: given[name] for name, each in method.params("query").items() if each["required"]}
            try:
                if "{reportId}" in key:
                    await read(scope, call(LEDGER))
                    ids = {"reportId": next(iter(world.reports))}
                assert (await read(scope, Call(method, ids, query, body))).complete
            except (PrikazchikError, AssertionError) as error:
                failed[key] = str(error)
    assert failed == {}
    assert not sim.writes and sim.keys_sent_to_links == 0


@pytest.mark.parametrize(
    "short", ["/v2/B/offer-mappings", "/v2/B/offer-prices", "/v1/B/orders", "/v2/B/goods-feedback"]
)
async def test_n_rows_in_give_n_rows_out_around_a_page_edge(scope, sim, monkeypatch, short):
    monkeypatch.setattr(loader, "page_size", lambda paging, _: 10)
    for count in (0, 9, 10, 11, 20):
        sim.set_rows(key_of(short), count)
        assert len(await fetch_rows(scope, call(short))) == count


async def test_a_long_period_of_orders_has_both_its_ends(scope, sim):
    first, last = today() - timedelta(40), today() - timedelta(2)
    dates = {"creationDateFrom": str(first), "creationDateTo": str(last)}
    rows = await fetch_rows(scope, call("/v1/B/orders", {"dates": dates}))
    wanted = [each for each in sim.world.orders if first <= each.at.date() <= last]
    assert last in {each.at.date() for each in wanted}
    assert sorted(row["orderId"] for row in rows) == sorted(each.id for each in wanted)
    assert len(await fetch_rows(scope, call("/v1/B/orders", {"orderIds": [sim.world.orders[0].id]}))) == 1


async def test_a_shop_s_read_is_repeated_over_the_shops_that_are_on(scope, sim):
    sim.world.hidden |= {(FBS, "A"), (FBY, "A")}
    rows = await fetch_rows(scope, call("GET /v2/C/hidden-offers"))
    assert rows == [{"campaignId": FBS, "offerId": "A"}, {"campaignId": FBY, "offerId": "A"}]
    assert len(await fetch_rows(scope, call(f"GET /v2/campaigns/{FBY}/hidden-offers"))) == 1


async def test_an_order_is_found_in_whichever_shop_has_it(scope, sim, events):
    sim.world.warehouse_groups = True
    order = next(each for each in sim.world.orders if each.open)
    table = await read(scope, call(f"GET /v2/C/orders/{order.id}/delivery/labels"))
    assert [row["file"] for row in iter_rows(table)] == [f"labels-{order.id}.pdf"]
    with pytest.raises(NotApplied, match="не нашёл"):
        await read(scope, call("GET /v2/C/orders/1/delivery/labels"))


@pytest.mark.parametrize(("form", "is_bare"), [("JSON", False), ("JSON", True), ("CSV", False), ("FILE", False)])
async def test_a_report_becomes_one_table_in_any_format(scope, sim, form, is_bare):
    sim.world.bare_report_lists = is_bare
    day = str(sim.world.load_worked_example().day)
    asked = call("/v2/reports/united-marketplace-services/generate", {"dateFrom": day, "dateTo": day}, format=form)
    rows = list(iter_rows(await read(scope, asked)))
    assert sorted((row["sheet"], float(row["totalAmount"] or row["servicePrice"])) for row in rows) == [
        ("boost", 40), ("delivery", 60.5), ("order_processing", 120), ("payment_transfer", 32.5), ("placement", 300),
        ("placement", 750),
    ]  # fmt: skip
    assert sim.requests[0].body["businessId"] == BUSINESS


async def test_a_report_with_no_data_is_an_empty_table(scope):
    table = await read(scope, call(LEDGER, {"dateFrom": "2020-01-01", "dateTo": "2020-01-31"}))
    assert (table.rows, table.complete) == (0, True)


async def test_no_more_than_two_requests_go_at_once_and_a_420_is_waited_out(scope, sim, monkeypatch):
    on_way, most, send = 0, 0, transport.send

    async def counted(*arguments):
        nonlocal on_way, most
        most = max(most, on_way := on_way + 1)
        try:
            return await send(*arguments)
        finally:
            on_way -= 1

    monkeypatch.setattr(transport, "send", counted)
    sim.fail(key_of("/v2/B/promos"), "420")
    found = await asyncio.gather(*(fetch_rows(scope, call("/v2/B/promos")) for _ in range(5)))
    assert most == 2 and all(found) and len(sim.requests) == 6


async def test_buyers_are_masked_and_money_is_closed_to_staff(scope, sim):
    orders, reviews = (
        await read(scope, call("/v1/B/orders"), max_rows=1),
        await read(scope, call("/v2/B/goods-feedback")),
    )
    seen = await tell(scope, orders) + str([*iter_rows(orders), *iter_rows(reviews)])
    assert "Лесная" not in seen and not any(each.author in seen for each in sim.world.reviews)
    person = add_staff(local_owner(), "Оля")
    staff = scope_for(person, open_chat(person, "staff"), "web")
    with pytest.raises(NotAllowed):
        await read(staff, call(LEDGER))
    assert {row["prices"]["payment"]["value"] for row in iter_rows(await read(staff, call("/v1/B/orders")))} == {None}
    cards = [row["offer"] for row in iter_rows(await read(staff, call("/v2/B/offer-mappings")))]
    assert any(row["price"]["value"] for row in iter_rows(await read(staff, call("/v2/B/offer-prices"))))
    assert not any(card["purchasePrice"] and card["purchasePrice"]["value"] for card in cards)


def test_no_read_rests_on_a_deprecated_method():
    ending = {key for key, method in METHODS.items() if "deprecated" in method.facts}
    plans = [plan_of(method).model_dump_json() for method in METHODS.values() if method.effect == "read"]
    assert len(ending) == 8 and not [key for key in ending for plan in plans if f'"{key}"' in plan]


@pytest.mark.parametrize("role", [role.name for role in list_roles("nobody") if not role.tools])
async def test_with_all_three_marketplaces_the_prompt_fits_9000_characters(scope, sim, model, role):
    change_chat(scope.chat, role=role)
    for service in ("wildberries", "ozon", "ozon-performance"):
        save_connection(scope.shop, service, {"client_id": "1", "token": "key"}, sim.url, sim.speed)
    fill(scope.shop, "orders", [{"day": today(), "listing": "1", "units": 1}])
    model.then(tool_call("yandex_api", method="POST", path="/v2/businesses/{businessId}/promos"), "Две акции.")
    await say(scope, "Какие акции?")
    first, second = model.requests
    assert {"wb_api", "ozon_api", "yandex_api", "yandex_help"} <= set(first.tools)
    assert sim.world.promotions[0].title in second.text
    fixed = json.dumps([first.messages[0], first.body["tools"]], ensure_ascii=False, separators=(",", ":"))
    assert "orders(day sku" in fixed and len(fixed) < 9_000
