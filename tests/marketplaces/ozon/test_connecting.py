import pytest

from app.core.errors import InvalidInput, KeyRejected, NotAllowed, ServiceError
from app.gateway.onboarding import add_shop
from app.gateway.reads import read
from app.store.accounts import add_staff, local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import get_connection, save_connection
from app.tables.storage.rows import iter_rows
from app.upkeep.cabinet_check import check_cabinets
from tests.gateway.calls import day
from tests.marketplaces.ozon.calls import call


def connect(sim, key, service="ozon", client_id=None):
    credentials = {"client_id": client_id or sim.client_id}
    return add_shop(local_owner(), "Тест", key, sim.url, sim.speed, service, credentials=credentials)


async def test_the_owner_is_told_a_key_s_roles_its_expiry_and_what_it_lacks(sim):
    told = await connect(sim, sim.key(["Product"], 10.5))
    assert "роли: Product" in told and "ещё 10 дней" in told
    assert "недоступны: заказы FBS, заказы FBO, финансы, отзывы." in told


async def test_a_wrong_key_never_replaces_a_working_one(sim, shop):
    with pytest.raises(InvalidInput, match=r"Оставлен прежний токен\. Ozon не принял ключ"):
        await connect(sim, "not-the-key")
    with pytest.raises(InvalidInput, match="Оставлен прежний токен"):
        await connect(sim, "not-the-secret", "ozon-performance", sim.ads_client_id)


async def test_a_paid_plan_or_a_missing_role_is_named_and_not_taken_for_a_bad_key(scope, shop, sim):
    sim.world.plans.clear()
    with pytest.raises(ServiceError, match="нужна подписка Ozon: «Управление отзывами» или Premium Pro") as plan:
        await read(scope, call("/v2/review/list"))
    save_connection(shop, "ozon", {"client_id": sim.client_id, "token": sim.key(["Product"])}, sim.url, sim.speed)
    with pytest.raises(ServiceError, match="нет роли") as role:
        await read(scope, call("/v4/posting/fbs/list"))
    assert not isinstance(plan.value, KeyRejected) and not isinstance(role.value, KeyRejected)
    assert get_connection(shop, "ozon").accepted is not False


async def test_an_ad_token_that_has_ended_is_renewed(scope, sim):
    await read(scope, call("GET ~/campaign"))
    sim.expire()
    assert (await read(scope, call("GET ~/limits/list"))).complete


async def test_the_deep_check_reads_both_apis_and_changes_nothing(shop, sim):
    findings = [each async for each in check_cabinets(local_owner(), shop)]
    assert [(each.title, each.text) for each in findings if each.status != "ok"] == []
    assert {each.shareable["service"] for each in findings} == {"ozon", "ozon-performance"}
    assert [each.shareable["matched"] for each in findings if each.check == "reconciliation"] == [1]
    assert not sim.writes


async def test_staff_see_prices_but_not_the_shop_s_money(shop, sim):
    person = add_staff(local_owner(), "Оля")
    staff = scope_for(person, open_chat(person, "staff"), "web")
    for closed in (call("/v1/finance/accrual/by-day", {"date": day(5)}), call("GET ~/statistics/expense")):
        with pytest.raises(NotAllowed):
            await read(staff, closed)
    price = next(iter_rows(await read(staff, call("/v5/product/info/prices"))))["price"]
    assert price["price"] and price["net_price"] is None
    line = next(iter_rows(await read(staff, call("/v3/posting/fbo/list"))))["products"][0]
    assert line["quantity"] and line["price"]["amount"] is None
