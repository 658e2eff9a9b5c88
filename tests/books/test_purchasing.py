"""Suppliers, open purchases and the factory order."""

import asyncio
import json
import random
import re
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from app.books.product_state import product_states, rates_period
from app.books.purchasing import Need, Size, plan_order, read_needs
from app.books.tables import open_books
from app.core.clock import today
from app.core.errors import InvalidInput, NotFound
from app.packs.consent import offers
from app.packs.journal import list_entries
from app.store.accounts import local_owner
from app.store.own_data import Batch, Supplier, SupplierProduct, save_records
from app.store.shops import save_shop
from app.tables.costs import Cost, save_costs
from app.upkeep.merging import merge_shops
from tests.books.filling import fill
from tests.books.test_costs import rows
from tests.books.test_entries import own_data, stored
from tests.books.test_product_state import ago, sold
from tests.packs.test_costs import run, say_yes
from tests.plan.test_decide import planned, product

FACTORY = Supplier(name="Иу", lead_days=20, review_days=10, currency="CNY", rate=12)


def need(sku, supplier=FACTORY, price=10, **more):
    return Need(sku, sku, sku, supplier, Decimal(price), **{"pace": 3, "median": 100, "target": 100} | more)


def bought(needs, budget=None):
    return {line.need.sku: line.units for line in plan_order(needs, budget).lines}


def random_needs(dice):
    suppliers = [
        Supplier(name=name, lead_days=30, rate=dice.choice(["1", "12.3457"]), min_sum=dice.choice([0, 0, 3000, 90_000]))
        for name in "abc"
    ]
    return [
        need(
            str(number),
            dice.choice(suppliers),
            Decimal(dice.randint(1, 99_999)) / 1000,
            delivery=Decimal(dice.randint(0, 999)) / 100,
            carton=dice.choice([1, 6, 50]),
            min_units=dice.choice([0, 0, 35, 400]),
            stock=dice.randint(0, 300),
            coming=dice.choice([0, 120]),
            median=(median := dice.randint(0, 600)),
            target=median + dice.randint(0, 200),
            unit_profit=dice.choice([None, dice.uniform(0, 300)]),
            hold=dice.choice([None, None, None, "loss", "defects"]),
            sizes=dice.choice([(), [Size("s", "S", 0.3, dice.randint(0, 99)), Size("m", "M", 0.7, 5)]]),
        )
        for number in range(dice.randint(1, 12))
    ]


def test_an_order_keeps_to_the_budget_the_cartons_and_the_least_orders_and_is_not_needed_twice():
    for seed in range(300):
        dice = random.Random(seed)
        needs, budget = random_needs(dice), dice.choice([None, Decimal(10 ** dice.uniform(2, 6.5))])
        order = plan_order(needs, budget)
        assert budget is None or order.total <= budget, seed
        for line in order.lines:
            assert line.need.hold is None and line.units % line.need.carton == 0, seed
            assert line.units >= max(line.need.min_units, 1), seed
            assert sum(batch.quantity for batch in line.batches()) == line.units, seed
        for supplier, lines in order.by_supplier().items():
            assert sum(line.amount for line in lines) >= supplier.min_sum, seed
        units = bought(needs, budget)
        short = {each.sku for each in needs if units.get(each.sku, 0) < each.shortage}
        assert short == {each.sku for each, _, _ in order.held}, seed
        if budget is None:
            assert all(each.hold for each, _, _ in order.held), seed
            assert not bought([replace(each, coming=each.coming + units.get(each.sku, 0)) for each in needs]), seed


def test_a_budget_buys_what_earns_most_for_a_rouble_and_sure_sales_before_spare_stock():
    needs = [need("unknown"), need("dear", price=40, unit_profit=200), need("cheap", unit_profit=100, target=150)]
    assert bought(needs, Decimal(12_000)) == {"cheap": 100}
    assert bought(needs, Decimal(36_000)) == {"cheap": 100, "dear": 50}
    assert bought(needs, Decimal(67_200)) == {"cheap": 150, "dear": 100, "unknown": 10}


def test_a_supplier_whose_least_order_is_past_the_budget_leaves_the_money_to_the_next():
    big = FACTORY.model_copy(update={"name": "Завод", "min_sum": 5000})
    needs = [need("best", big, unit_profit=500), need("other", unit_profit=50)]
    assert bought(needs, Decimal(20_000)) == {"other": 100}
    assert bought(needs) == {"best": 500, "other": 100}


def test_thousands_of_products_reach_a_least_order_with_those_that_run_out_first():
    factory = FACTORY.model_copy(update={"min_sum": 5000 * 100 * 10 + 2 * 21 * 10})
    needs = [need(str(stock), factory, stock=stock, median=stock + 100, target=stock + 100) for stock in range(5000)]
    assert {sku: units for sku, units in bought(needs).items() if units != 100} == {"0": 121, "1": 121}


@pytest.fixture
def mugs(home):
    """One product in two sizes and two cabinets, which share a shelf of 40. Ten a day are ordered, and eight kept."""
    shop = save_shop(local_owner().account_id, "Посуда")
    sizes = [{"barcode": name, "name": name.upper(), "id": name} for name in "sm"]
    for connection, listing in (("main", "1"), ("second", "2")):
        card, where = {"listing": listing}, {"connection": connection}
        about = {"article": "MUG", "status": "active", "variants": sizes, "barcodes": ["s", "m"]}
        fill(shop, "listings", [card | about], **where)
        orders = [
            card | {"day": ago(day), "variant": size, "units": units, "status": status}
            for day in range(1, 29)
            for size, units, status in (("s", 2, "sold"), ("m", 2, "sold"), ("m", 1, "cancelled"))
        ]
        fill(shop, "orders", orders, ago(28), today(), **where)
        shelves = [card | {"day": today(), "variant": "s", "holder": "seller", "units": 40}]
        fill(shop, "stocks", [*shelves, shelves[0] | {"holder": "marketplace", "units": 10}], **where)
        fill(shop, "prices", [card | {"day": today(), "list_price": 1000, "price": 1000}], **where)
        fill(shop, "money", sold(listing, 10, 60), *rates_period(), **where)
    save_costs(shop, [Cost(1, "MUG", Decimal(200))])
    save_records(shop, [FACTORY, SupplierProduct(sku="MUG", listing="1", supplier="Иу", price=10, carton=25)])
    return shop


def mug_need(shop):
    with open_books(shop) as books:
        [found] = read_needs(books, 0.9, Supplier(name="", lead_days=30))
        return found, product_states(books)


def test_a_product_is_ordered_once_for_all_cabinets_and_what_is_on_its_way_counts_once(mugs):
    found, _ = mug_need(mugs)
    assert (found.stock, found.median) == (60, pytest.approx(8 * 30, rel=0.03))
    assert found.median < found.target < 1.4 * found.median
    assert 5 <= found.days_covered <= 7 and found.last_day == today() + timedelta(found.days_covered - 20)
    [line] = plan_order([found]).lines
    assert 0 <= line.units - (found.target - 60) < 25 and line.total == 120 * line.units
    small, medium = line.batches()
    assert (small.quantity + 60) / medium.quantity == pytest.approx(2 / 3, rel=0.1)

    save_records(mugs, [small, medium])
    found, cards = mug_need(mugs)
    assert found.coming == sum(card.on_the_way for card in cards) == line.units and not bought([found])
    assert rows(mugs, "SELECT day, sum(amount) FROM books.purchases GROUP BY day") == [(today(), line.total)]


def test_a_late_purchase_is_neither_stock_nor_a_cost_until_it_is_marked_arrived(mugs):
    late = Batch(sku="MUG", listing="1", quantity=500, price=900, arrives=ago(3), awaited=True)
    save_records(mugs, [late])
    found, cards = mug_need(mugs)
    assert (found.stock, found.coming, found.hold, cards[0].cost) == (60, 0, None, 200)
    assert [(card.on_the_way, card.late_units) for card in cards] == [(0, 250)] * 2
    assert rows(mugs, "SELECT status, paid_on FROM books.batches") == [("late", today())]

    save_records(mugs, [late.model_copy(update={"awaited": False})])
    found, cards = mug_need(mugs)
    assert (found.stock, found.coming, found.hold, cards[0].cost) == (500 - 3 * 8, 0, "loss", 900)


def test_a_suppliers_new_price_can_make_a_loss_maker(mugs):
    save_records(mugs, [SupplierProduct(sku="MUG", listing="1", supplier="Иу", price=60)])
    assert mug_need(mugs)[0].hold == "loss"


def test_a_purchase_is_delayed_and_received_by_command(shop, sim):
    def status():
        return rows(shop, "SELECT status, arrives, quantity FROM books.batches")

    soon = today() + timedelta(5)
    run("batches", "add", next(iter(sim.world.products)), 10, 5, "--arrives", soon)
    run("batches", "late", stored(shop, Batch)[0].id, ago(1))
    run("batches", "change", stored(shop, Batch)[0].id, "--quantity", 12)
    assert status() == [("late", ago(1), 12)]
    run("batches", "late", stored(shop, Batch)[0].id, soon)
    assert status() == [("expected", soon, 12)]
    assert "в будущем" in run("batches", "arrived", stored(shop, Batch)[0].id, "--on", soon, code=1)
    run("batches", "arrived", stored(shop, Batch)[0].id, "--quantity", 9)
    assert status() == [("selling", today(), 9)]


def test_a_supplier_is_changed_by_name_removed_with_its_products_and_brought_back(shop, sim):
    code = next(iter(sim.world.products.values())).vendor_code
    assert "нужен курс" in run("suppliers", "add", "Иу", "--lead", 45, "--currency", "CNY", code=1)
    run("suppliers", "add", "Иу", "--lead", 45, "--currency", "CNY", "--rate", "12,4", "--carton", 24)
    run("suppliers", "add", "иу", "--rate", 13)
    for price in (38, "39,5"):
        run("suppliers", "products", "ИУ", f"{code}={price}")
    listed = json.loads(run("suppliers", "list", "--json"))
    [supplier], [terms] = listed.values()
    assert (supplier["name"], supplier["rate"], supplier["carton"], terms["price"]) == ("Иу", 13, 24, 39.5)
    pack = re.search(r"--pack (\w+)", run("suppliers", "remove", supplier["id"][:8]))[1]
    assert stored(shop, Supplier) == stored(shop, SupplierProduct) == []
    run("pack", "undo", "--pack", pack)
    run("pack", "approve")
    assert json.loads(run("suppliers", "list", "--json")) == listed


async def test_a_supplier_and_its_products_are_set_in_words_in_one_pack_and_follow_a_new_name(scope, sim):
    terms = {"product": next(iter(sim.world.products)), "supplier": "Иу", "price": 38}
    with pytest.raises(NotFound):
        await own_data(scope, kind="supplier_products", rows=[terms])
    await own_data(scope, kind="suppliers", rows=[{"name": "Иу", "lead_days": 45}, {"name": "Б", "lead_days": 5}])
    await own_data(scope, kind="supplier_products", rows=[terms])
    assert "Иу: 38 ₽ за штуку" in (await offers.present(scope)).text
    assert stored(scope.shop, Supplier) == []
    await say_yes(scope)
    with pytest.raises(InvalidInput):
        await own_data(scope, kind="suppliers", rows=[{"id": FACTORY.id, "name": "б"}])
    await own_data(scope, kind="suppliers", rows=[{"id": FACTORY.id, "name": "Нинбо"}])
    await say_yes(scope)
    assert [each.supplier for each in stored(scope.shop, SupplierProduct)] == ["Нинбо"]
    told = " ".join(each.text for each in list_entries(scope.person, scope.shop))
    assert "Нинбо: 38 ₽ за штуку" in told and "в его валюте" not in told


def test_merged_shops_keep_namesake_suppliers_apart_when_their_terms_differ(shop):
    other = save_shop(shop.account_id, "Второй")
    save_records(shop, [FACTORY])
    terms = SupplierProduct(sku="A", listing="1", supplier="Иу", price=10)
    save_records(other, [Supplier(name="Иу", lead_days=5), terms])
    assert "Иу" in asyncio.run(merge_shops(other, shop))
    renamed = "Иу (Второй)"
    assert {each.name: each.currency for each in stored(shop, Supplier)} == {"Иу": "CNY", renamed: "RUB"}
    assert [each.supplier for each in stored(shop, SupplierProduct)] == [renamed]


@pytest.mark.parametrize(
    ("facts", "kinds"),
    [
        ({"stock": 20}, ["order"]),
        ({"stock": 20, "on_the_way": 300}, []),
        ({"stock": 20, "on_the_way": 100, "lead_days": 45}, ["order"]),
        ({"stock": 20, "late_units": 300}, ["order", "late"]),
    ],
)
def test_goods_on_their_way_are_not_asked_for_again_unless_they_are_late(facts, kinds):
    assert [todo.kind for todo in planned([product(**facts)]).todos] == kinds
