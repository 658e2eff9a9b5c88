from collections import Counter
from datetime import timedelta
from statistics import median

import pytest

from app.agent.turn_state import RunRecipe
from app.core.clock import today
from app.demo.mpstats.market import OWN_SUPPLIER_ID
from app.demo.mpstats.simulator import Fault
from app.demo.wildberries.world.subjects import SUBJECTS
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from tests.support import say

START, END = today() - timedelta(30), today() - timedelta(1)


async def run(scope, **params):
    return await say(scope, "ниша", RunRecipe(name="niche", params=params))


def rows(scope, table):
    return list(iter_rows(find_table(scope, table)))


async def test_the_main_niche_agrees_with_the_simulators_with_no_model(scope, sim, mpstats):
    orders = [order for order in sim.world.orders if START <= order.at.date() <= END]
    sums = Counter()
    for order in orders:
        sums[order.product.subject] += order.seller_price
    subject = sums.most_common(1)[0][0]
    listings = mpstats.market.niche(subject)
    revenue = {each.id: each.sold(START, END) * each.price_rub for each in listings}
    by_seller = Counter()
    for each in listings:
        by_seller[each.supplier_id] += revenue[each.id]

    events = await run(scope)

    assert events.of("error") == []
    (totals,) = rows(scope, "niche_totals")
    assert (totals["niche_name"], totals["products"]) == (subject.name, len(listings))
    assert (totals["total"], totals["my_revenue"]) == (by_seller.total(), by_seller[OWN_SUPPLIER_ID])
    assert totals["trusted"] == sum(revenue[each.id] for each in listings if not each.flaw)
    assert float(totals["usual_price"]) == pytest.approx(median(each.price_rub for each in listings), abs=0.5)
    assert totals["my_place"] == 1 + sum(each > by_seller[OWN_SUPPLIER_ID] for each in by_seller.values())
    assert {row["supplier_id"]: row["revenue"] for row in rows(scope, "niche_sellers")} == dict(by_seller)
    flagged = {row["id"]: row["suspect"] for row in rows(scope, "niche_products") if row["suspect"]}
    names = {"pack": "dear", "piece": "cheap", "stale": "stale"}
    assert flagged == {each.id: names[each.flaw] for each in listings if each.flaw}
    assert len(flagged) == 3
    ordered = Counter(order.product.nm_id for order in orders)
    assert {row["nmID"]: (row["ordered"], row["revenue"]) for row in rows(scope, "niche_mine")} == {
        nm: (ordered[nm], revenue.get(nm)) for nm, product in sim.world.products.items() if product.subject is subject
    }
    assert (len(events.of("table")), len(events.of("file")), mpstats.used) == (3, 1, 1)


async def test_a_product_that_mpstats_does_not_see_is_named_and_not_counted_as_zero(scope, sim, mpstats):
    product = sim.world.seeded[0]
    product.blocked = "Нет документов"
    events = await run(scope, niche=product.vendor_code.lower())
    assert str(product.nm_id) in events.text.partition("нет ваших артикулов")[2]
    assert next(row for row in rows(scope, "niche_mine") if row["nmID"] == product.nm_id)["sales"] is None


async def test_a_niche_that_the_shop_has_not_entered_is_read_by_its_id(scope, sim, mpstats):
    subject = SUBJECTS[5]
    for product in sim.world.seeded:
        product.subject = SUBJECTS[6] if product.subject is subject else product.subject
    events = await run(scope, niche=subject.id)
    assert (events.of("error"), "Ваших товаров среди" in events.text) == ([], True)


@pytest.mark.parametrize(("niche", "said", "calls"), [("самолёты", "какая ниша", 0), ("99999", "нет товаров", 1)])
async def test_an_unknown_niche_is_refused(scope, mpstats, niche, said, calls):
    assert said in (await run(scope, niche=niche)).of("error")[0].text
    assert mpstats.used == calls


async def test_listings_with_no_sellers_id_are_not_one_seller(scope, sim, mpstats):
    mine = sim.world.seeded[0]
    listed = [(mine.nm_id, "Мы", 0, 100), (1, "А", 0, 300), (2, "А", 0, 300), (3, None, None, 500), (4, "Б", 7, 400)]
    data = [dict(zip(("id", "seller", "supplier_id", "revenue"), each, strict=True)) for each in listed]
    mpstats.faults.append(Fault(200, {"total": 5, "data": [each | {"final_price": 0} for each in data]}))
    await run(scope, niche=mine.nm_id)
    [totals] = rows(scope, "niche_totals")
    assert (totals["sellers"], totals["my_place"]) == (4, 4)
    assert rows(scope, "niche_mine")[0]["price"] is None
