import math
from collections import Counter
from datetime import timedelta

import pytest

from app.demo.wildberries.world.places import WB_WAREHOUSES
from app.gateway.onboarding import disconnect
from tests.books.filling import fill
from tests.cookbook.conftest import answer, by_product, give_costs, refusal, run, take_right, two_shops
from tests.recipes.conftest import rows


def last_days(world, count):
    return world.calendar.today - timedelta(count), world.calendar.today - timedelta(1)


def planned(scope):
    sent = Counter()
    for row in rows(scope, "supply_plan"):
        sent[row["chrtId"]] += row["to_send"]
    return sent


@two_shops
async def test_days_out_of_stock_do_not_lower_the_demand(scope, sim, synced):
    await synced(days=65)
    world, (start, end) = sim.world, last_days(sim.world, 27)
    events = await run(scope, "supply_plan", days=27)
    sizes = {row["chrtId"]: row for row in rows(scope, "stock_sizes")}
    for product in world.products.values():
        orders = [each for each in world.orders_by_product[product.nm_id] if start <= each.at.date() <= end]
        for size in product.sizes:
            shelves = [shelf for shelf in world.shelves(product) if shelf.size is size]
            stocked = {day for day in world.calendar.days(start, end) if any(shelf.units[day] for shelf in shelves)}
            ordered = {world.calendar.day(each.at.date()) for each in orders if each.size is size}
            on_sale = len(stocked | ordered)
            row = sizes[size.chrt_id]
            assert row["orders_a_day"] == pytest.approx(sum(each.size is size for each in orders) / on_sale)
            assert row["stock"] == sum(size.stock.values())
            assert row["own_stock"] == row["stock"] - sum(size.stock.get(each.id, 0) for each in WB_WAREHOUSES)
    assert any(0 < row["own_stock"] == row["stock"] for row in sizes.values())
    gone = world.planted.out_of_stock
    orders = [each for each in world.orders_by_product[gone.nm_id] if start <= each.at.date() <= end]
    bought = sum(bool(each.sold_at) for each in orders) / sum(
        bool(each.sold_at or each.cancelled_at) for each in orders
    )
    month = 30 * len(orders) * bought / (world.planted.out_of_stock_since - start).days
    assert sum(sizes[size.chrt_id]["to_send"] for size in gone.sizes) == pytest.approx(month, rel=0.1)
    assert planned(scope) == {chrt_id: row["to_send"] for chrt_id, row in sizes.items() if row["to_send"]}
    names = {each.name: each.id for each in WB_WAREHOUSES}
    for row in (row for row in rows(scope, "supply_plan") if row["warehouse"] in names):
        [size] = (size for size in world.products[row["nmId"]].sizes if size.chrt_id == row["chrtId"])
        assert row["there"] == size.stock[names[row["warehouse"]]]
    assert "Разбивка по складам — оценка" in events.text


async def test_a_supply_on_its_way_is_counted_and_merged_warehouses_are_owned_up_to(scope, sim, synced):
    await synced(["orders", "reviews", "money", "ads", "storage"], days=65)
    gone = sim.world.planted.out_of_stock
    barcode = gone.sizes[0].barcodes[0]
    answer(sim, "POST /api/v1/supplies", [{"supplyID": sim.world.deliveries[0].id, "statusID": 2}])
    answer(sim, "GET /api/v1/supplies/{ID}/goods", [{"barcode": barcode, "quantity": 5000, "readyForSaleQuantity": 0}])
    place = {"warehouses": [{"warehouseName": "Склад WB", "quantity": 1}]}
    merged = [
        place | {"nmId": each.nm_id, "barcode": each.sizes[0].barcodes[0]} for each in sim.world.products.values()
    ]
    answer(sim, "GET /api/v1/warehouse_remains/tasks/{task_id}/download", merged)
    events = await run(scope, "supply_plan", cover=90)
    assert gone.sizes[0].chrt_id not in planned(scope)
    assert sum(planned(scope).values()) == sum(row["to_send"] for row in rows(scope, "stock_sizes"))
    assert "Учтено 5\xa0000 шт." in events.text
    assert "не назвал остаток" in events.text


@pytest.mark.long
async def test_one_name_for_all_warehouses_gives_one_total_beside_the_sellers_own(scope, sim):
    sim.world.cabinet.merged_warehouses = True
    events = await run(scope, "supply_plan", cover=90)
    sizes, plan = sim.world.sizes(), rows(scope, "supply_plan")
    assert {row["warehouse"] for row in plan} == {"wb", "own"}
    for row in plan:
        stock = sizes[row["chrtId"]][1].stock
        own = sum(units for place, units in stock.items() if place in sim.world.warehouses)
        assert row["there"] == (own if row["warehouse"] == "own" else sum(stock.values()) - own)
    assert planned(scope) == {row["chrtId"]: row["to_send"] for row in rows(scope, "stock_sizes") if row["to_send"]}
    assert "одним числом на все его склады" in events.text
    assert "Разбивка по складам" not in events.text


@pytest.mark.long
async def test_the_stand_in_for_unidentified_goods_is_no_product(scope, sim):
    stand_in = sim.world.planted.out_of_stock
    sim.world.products[99866376] = sim.world.products.pop(stand_in.nm_id)
    stand_in.nm_id = 99866376
    made = {"supply_plan": "stock_sizes", "abc": "abc", "alerts": "alert_products", "sales_change": "sales_change"}
    for recipe, table in made.items():
        assert "99866376" not in (await run(scope, recipe)).text
        assert 99866376 not in by_product(scope, table), recipe


@two_shops
async def test_abc_classes_follow_the_buy_outs(scope, sim, synced):
    await synced(days=65)
    world, (start, end) = sim.world, last_days(sim.world, 60)
    revenue = Counter()
    for order in world.orders:
        revenue[order.product.nm_id] += order.seller_price * bool(order.sold_at and start <= order.at.date() <= end)
    expected, above = {}, 0
    for nm_id, kopecks in (+revenue).most_common():
        expected[nm_id] = "A" if above < 0.8 else "B" if above < 0.95 else "C"
        above += kopecks / revenue.total()
    await run(scope, "abc")
    classes = {nm_id: row["class"] for nm_id, row in by_product(scope, "abc").items()}
    assert classes == dict.fromkeys(world.products, "none") | expected


@two_shops
async def test_dead_stock_is_what_has_no_orders(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    books = sim.world.ledger.between(*last_days(sim.world, 60)).products
    week = sim.world.ledger.between(*last_days(sim.world, 7)).products
    on_sale = [each for each in sim.world.products.values() if each.stock and not each.blocked]
    dead = [each for each in on_sale if not books[each.nm_id].ordered]
    await run(scope, "dead_stock")
    found = {nm_id: row for nm_id, row in by_product(scope, "dead_stock").items() if row["state"] == "dead"}
    assert dead
    assert {nm_id: row["frozen"] for nm_id, row in found.items()} == {p.nm_id: p.stock * p.cost_rub for p in dead}
    assert all(math.isclose(row["storage"], week[nm].storage * 30 / 7, abs_tol=1) for nm, row in found.items())


async def test_an_unread_stock_report_is_never_taken_for_no_dead_stock(scope, sim, synced):
    await synced(days=65, without=["stocks", "seller_stocks"])
    take_right(scope, sim, "contentanalytics")
    assert "не прочитан" in await refusal(scope, "dead_stock")


async def test_sums_are_signed_with_the_accounts_own_currency(scope, sim, synced):
    await synced(days=65, without=["prices"])
    goods = {"nmID": sim.world.planted.defective.nm_id, "sizes": [{"price": 9000}], "currencyIsoCode4217": "KZT"}
    for page in ([goods], []):
        answer(sim, "GET /api/v2/list/goods/filter", {"data": {"listGoods": page}})
    events = await run(scope, "abc")
    assert "KZT" in events.text
    assert "₽" not in events.text
    assert "Выкупы, KZT" in events.of("table")[-1].columns


async def test_orders_with_no_day_in_stock_are_not_one_days_demand_and_an_unlisted_warehouse_is_empty(scope, sim):
    disconnect(scope.shop, "wildberries")
    start, today = last_days(sim.world, 28)[0], sim.world.calendar.today
    card = {"listing": "1", "variant": "b"}
    orders = [
        card | {"day": start + timedelta(n), "units": 1, "status": "sold", "warehouse": "Тула" if n % 4 else "Казань"}
        for n in range(28)
    ]
    other = {"connection": "other", "marketplace": "other"}
    fill(
        scope.shop,
        "listings",
        [{"listing": "1", "status": "active", "variants": [{"barcode": "b", "name": "0", "id": "1"}]}],
        **other,
    )
    fill(scope.shop, "orders", orders, start, today, **other)
    held = card | {"day": today, "warehouse": "Тула", "holder": "marketplace", "units": 10}
    fill(scope.shop, "stocks", [held], start, today, **other)
    await run(scope, "supply_plan")
    plan = {row["warehouse"]: (row["there"], row["to_send"]) for row in rows(scope, "supply_plan")}
    assert plan == {"Казань": (0, 9), "Тула": (10, 18)}
