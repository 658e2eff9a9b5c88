import random
from collections import Counter, defaultdict
from datetime import date, timedelta
from decimal import Decimal

import pytest

from app.books.costs import run_out_notes
from app.books.tables import open_books
from app.core.clock import today
from app.store.own_data import Batch, save_records
from app.tables.costs import Cost, save_costs
from tests.books.filling import fill

START = date(2026, 3, 1)


def day(number):
    return START + timedelta(number)


def sale(number, units, listing="1", variant=None):
    kind = "sale" if units > 0 else "return"
    return {"day": day(number), "listing": listing, "variant": variant, "kind": kind, "amount": units, "units": units}


def batch(number, quantity, price, **more):
    return Batch(**{"sku": "MUG", "listing": "1"} | more, arrives=day(number), quantity=quantity, price=price)


def costs_by_day(shop, **only):
    with open_books(shop, **only) as books:
        found = books.rows("SELECT day, sum(cost) AS cost FROM books.cost_of_goods GROUP BY ALL")
    return {(each["day"] - START).days: each["cost"] for each in found}


def rows(shop, query):
    with open_books(shop) as books:
        return books.execute(query).fetchall()


@pytest.fixture
def mug(shop):
    sizes = [{"barcode": "S1", "name": "S", "id": "1"}, {"barcode": "L1", "name": "L", "id": "2"}]
    fill(shop, "listings", [{"listing": "1", "article": "MUG", "barcodes": ["S1", "S2", "L1"], "variants": sizes}])
    fill(shop, "listings", [{"listing": "MUG", "article": "MUG"}], connection="second", marketplace="ozon")


def test_a_sale_costs_what_held_on_its_day_in_every_cabinet_and_an_unknown_cost_is_not_zero(shop, mug):
    save_costs(shop, [Cost(1, "OLD-NAME", Decimal(100), None, day(1)), Cost(1, "OLD-NAME", Decimal(150), "L1", day(2))])
    fill(shop, "money", [sale(0, 1), sale(1, 2), sale(2, 1, variant="L1"), sale(3, -1)])
    fill(shop, "money", [sale(4, 3, "MUG")], connection="second", marketplace="ozon")
    assert costs_by_day(shop) == {0: None, 1: 200, 2: 150, 3: -100, 4: 300}
    assert rows(shop, "SELECT DISTINCT sku, cost FROM books.unit_costs") == [("MUG", 150)]


def test_a_cost_applies_before_any_card_is_synced(shop):
    save_costs(shop, [Cost(1, "MUG", Decimal("10.55"))])
    fill(shop, "money", [sale(0, 2)])
    assert costs_by_day(shop) == {0: Decimal("21.10")}


def test_batches_are_sold_in_order_across_cabinets_with_their_rate_and_delivery(shop, mug):
    save_costs(shop, [Cost(1, "MUG", Decimal(7))])
    save_records(shop, [batch(1, 3, 10, currency="CNY", rate="12.5", delivery=100), batch(2, 10, 200)])
    fill(shop, "money", [sale(0, 1), sale(1, 1), sale(3, 2), sale(4, -1)])
    fill(shop, "money", [sale(2, 1, "MUG")], connection="second", marketplace="ozon")
    ours = {0: 7, 1: Decimal("158.33"), 3: Decimal("358.33"), 4: -200}
    assert costs_by_day(shop) == ours | {2: Decimal("158.34")}
    assert costs_by_day(shop, connection="main") == ours
    assert rows(shop, "SELECT status, units_left FROM books.batches") == [("ran_out", 0), ("selling", 10)]
    assert rows(shop, "SELECT DISTINCT cost FROM books.unit_costs") == [(200,)]


def test_a_size_has_its_own_queue_under_any_of_its_barcodes(shop, mug):
    save_records(shop, [batch(0, 5, 10), batch(0, 5, 70, barcode="S1")])
    fill(shop, "money", [sale(1, 1, variant="S2"), sale(2, 1, variant="L1")])
    assert costs_by_day(shop) == {1: 70, 2: 10}


def test_the_owner_is_told_of_a_batch_that_ran_out_and_an_expected_one_is_a_purchase(shop, mug):
    coming = Batch(sku="MUG", listing="1", quantity=4, price=50, arrives=today() + timedelta(30), paid_on=today())
    save_records(shop, [batch(0, 2, 10), coming])
    fill(shop, "money", [sale(1, 5)], START, today())
    assert costs_by_day(shop) == {1: 50}
    with open_books(shop) as books:
        assert [note.en for note in run_out_notes(books)] == [
            "MUG: the batch ran out on 2026-03-02; 3 more units are counted at the last cost. Add the next one.",
            # Of the shop's own cabinet, which has never been synced.
            f"The books have no sales for {START} to {today() - timedelta(10)}, "
            "so the batches may have fewer units left.",
        ]
    assert rows(shop, f"SELECT day, amount FROM books.purchases WHERE arrives > '{today()}'") == [(today(), 200)]


def test_fifo_agrees_with_taking_units_off_a_shelf_one_by_one(shop):
    chance, batches, sales = random.Random(16), [], []
    wanted, left = defaultdict(int), {}
    for product in map(str, range(60)):
        arrivals = {0, *chance.sample(range(30), chance.randint(0, 4))}
        shelf, sold, last = [], [], 0
        for number in range(30):
            if number in arrivals:
                quantity, last = chance.randint(1, 12), chance.randint(1, 999)
                batches.append(batch(number, quantity, last, sku=product, listing=product))
                shelf += [last] * quantity
            for units in sorted(chance.choices([-2, -1, 1, 2, 5], k=chance.randint(0, 2))):
                sales.append(sale(number, units, product))
                for _ in range(-units):
                    shelf.insert(0, sold.pop() if sold else shelf[0])
                    wanted[product, day(number)] -= shelf[0]
                for _ in range(units):
                    wanted[product, day(number)] += shelf[0] if shelf else last
                    sold += shelf[:1]
                    del shelf[:1]
        left[product] = min(len(shelf), sum(b.quantity for b in batches if b.sku == product))
    fill(shop, "listings", [{"listing": name, "article": name} for name in left])
    fill(shop, "money", sales)
    save_records(shop, chance.sample(batches, len(batches)))
    found = rows(shop, "SELECT sku, day, sum(cost) FROM books.cost_of_goods GROUP BY ALL")
    assert {(sku, when): cost for sku, when, cost in found} == wanted
    assert dict(rows(shop, "SELECT sku, sum(units_left) FROM books.batches GROUP BY ALL")) == left
    units = Counter()
    for each in sales:
        units[each["listing"]] += each["units"]
    assert dict(rows(shop, "SELECT sku, sum(units) FROM books.cost_of_goods GROUP BY ALL")) == units
