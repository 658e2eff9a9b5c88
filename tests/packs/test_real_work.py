import pytest

from app.core.errors import InvalidInput, TooLarge
from app.core.limits import PACK_LINES_SHOWN, PACK_ROWS
from app.packs.consent.offers import drop_lines, latest_view, present
from app.packs.preview.view import export_pack
from app.packs.undo import offer_rest
from app.store.packs import open_pack
from app.tables.storage.rows import iter_rows
from tests.packs.examples import new_campaign, order_in, own_warehouse, shipping
from tests.packs.steps import PRICES, REPLY, changes, deposit, flags, read_table, say_yes, settled, statuses, write

PRICE_LIST = "GET /api/v2/list/goods/filter"
RAISE = "SELECT nmID, round(sizes[1].price * 1.05) AS price FROM prices"
SHIPPING = "PATCH /api/marketplace/v3/fbs/supplies/shipping-method"
ADD_ORDERS = "PATCH /api/marketplace/v3/supplies/@line1/orders"


@pytest.mark.parametrize("size", [1100])
async def test_a_large_pack_costs_few_tokens_and_calls_and_is_split_at_the_batch_limit(scope, sim, products, campaign):
    await read_table(scope, PRICE_LIST, "prices")
    sim.requests.clear()
    locked = next(each.nm_id for each in sim.world.products.values() if each.price_locked)
    told = await write(scope, PRICES, rows_sql=f"{RAISE} WHERE nmID <> {locked} AND NOT editableSizePrice")
    assert len(sim.requests) < 20
    await deposit(scope, campaign)
    view = await present(scope)
    assert max(len(told), len(view.model_text)) < 2500
    assert (view.lines, len(changes(view))) == (len(products) + 1, PACK_LINES_SHOWN)
    assert "+5%" in view.summary[view.ranges[0]]
    assert "Сильнее всего" not in view.text, "they all move alike"
    assert "бюджет: 3\xa0000" in view.text, "a last line of another kind is not hidden"
    assert [change.line for change in changes(latest_view(scope, 999, 2))] == [1000, 1001]
    assert export_pack(scope).rows == view.lines

    assert (await say_yes(scope)).status == "done"
    assert [len(write.body["data"]) for write in sim.writes[:-1]] == [1000, len(products) - 1000]
    assert {product.price for product in products} == {1050}


async def test_a_partial_table_is_refused(scope):
    await read_table(scope, PRICE_LIST, "prices", max_rows=3)
    with pytest.raises(InvalidInput, match="неполные"):
        await write(scope, PRICES, rows_sql=RAISE)


async def test_a_query_with_a_wrong_column_no_rows_or_too_many_queues_nothing(scope):
    with pytest.raises(InvalidInput, match="new_price"):
        await write(scope, PRICES, rows_sql="SELECT 1 AS nmID, 2 AS new_price")
    with pytest.raises(TooLarge):
        await write(scope, PRICES, rows_sql=f"SELECT range AS nmID, 2 AS price FROM range({PACK_ROWS + 1})")
    assert "no rows" in await write(scope, PRICES, rows_sql="SELECT 1 AS nmID, 2 AS price WHERE false")
    assert open_pack(scope) is None


@pytest.mark.parametrize("size", [70])
async def test_nested_rows_are_grouped_and_split(scope, sim, products):
    large, small = new_campaign(sim.world, products[:51]), new_campaign(sim.world, products[:2])
    rows = ", ".join(f"({each.id}, {nm_id})" for each in (small, large) for nm_id in each.items)
    query = f"SELECT *, 30000 AS bid_kopecks, 'search' AS placement FROM (VALUES {rows}) AS t(advert_id, nm_id)"
    await write(scope, "PATCH /api/advert/v1/bids", rows_sql=query)
    assert (await say_yes(scope)).status == "done"
    assert [[len(each["nm_bids"]) for each in write.body["bids"]] for write in sim.writes] == [[2, 50], [1]]


async def test_a_column_can_fill_the_path(scope, sim, products):
    stores = [each.id for each in sim.world.warehouses.values() if each.cargo_type == 1][:2]
    sizes = [each.sizes[0].chrt_id for each in products if not each.subject.bulky][:2]
    rows = ", ".join(f"({store}, {size}, 777)" for size in sizes for store in stores)
    query = f"FROM (VALUES {rows}) AS t(warehouseId, chrtId, amount)"
    await write(scope, f"PUT /api/v3/stocks/{own_warehouse(sim.world).id}", rows_sql=query)
    await say_yes(scope)
    assert [write.path for write in sim.writes] == [f"/api/v3/stocks/{store}" for store in stores]


async def test_replies_from_a_query_go_one_a_call_with_names_that_the_model_never_sees(scope, sim, reviews):
    await read_table(scope, "GET /api/v1/feedbacks", "reviews", query={"isAnswered": False})
    query = "SELECT id, userName || ', спасибо!' AS text FROM reviews WHERE userName <> '' LIMIT 3"
    told = await write(scope, REPLY, rows_sql=query)
    assert "данные покупателя" in flags(await present(scope))
    result = await say_yes(scope)
    names = [write.body["text"].removesuffix(", спасибо!") for write in sim.writes]
    assert len(names) == 3
    assert not any("hidden" in name or "*" in name for name in names)
    seen = told + result.model_text + str(list(iter_rows(export_pack(scope))))
    assert not any(name in seen for name in names)
    with pytest.raises(InvalidInput) as refusal:
        await write(scope, PRICES, rows_sql="SELECT userName AS nmID, 5 AS price FROM reviews WHERE userName <> ''")
    assert not any(name in refusal.value.en for name in names)


async def test_a_supply_is_created_filled_and_handed_over_in_one_pack(scope, sim):
    order = order_in(sim.world, "fbs", "new")
    assert '"@line1"' in await write(scope, "POST /api/v3/supplies", {"name": "Утро"})
    assert "Поставка из строки 1" in await write(scope, ADD_ORDERS, {"orders": [order.id]})
    await write(scope, SHIPPING, {"data": [shipping() | {"supplyId": "@line1"}]})
    await write(scope, "PATCH /api/v3/supplies/@line1/deliver")
    offer = await present(scope)
    assert changes(offer)[-1].target == "Поставка из строки 1"
    assert offer.items[3].path == "/api/v3/supplies/@line1/deliver"
    view = await say_yes(scope)
    assert statuses(view) == ["done"] * 4
    assert sim.world.fulfilment.supplies[order.supply_id].closed_at
    assert order.supply_id in view.model_text


async def test_a_reference_follows_its_line_and_goes_with_it(scope, sim, campaign, product):
    with pytest.raises(InvalidInput, match="ничего не создаёт"):
        await write(scope, "GET /adv/v0/start", query={"id": "@line1"})
    await deposit(scope, campaign)
    for name in ("Первая", "Вторая"):
        await write(scope, "POST /adv/v2/seacat/save-ad", {"name": name, "nms": [product.nm_id]})
    for line in (2, 4):
        await write(scope, "POST /adv/v1/budget/deposit", {"sum": 1000 * line, "type": 0}, {"id": f"@line{line}"})
    await drop_lines(scope, [1, 2])
    await say_yes(scope)
    [(campaign_id, amount)] = sim.world.cabinet.deposits
    assert (sim.world.campaigns[campaign_id].name, amount) == ("Вторая", 4000)


async def test_the_rest_of_a_chain_uses_what_was_already_made(scope, sim):
    order = order_in(sim.world, "fbs", "new")
    await write(scope, "POST /api/v3/supplies", {"name": "Утро"})
    await write(scope, ADD_ORDERS, {"orders": [order.id]})
    sim.fail("writes", 409, after=1)
    await say_yes(scope)
    await offer_rest(scope)
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert sim.world.fulfilment.supplies[order.supply_id].name == "Утро"
