import math
from collections import Counter
from datetime import timedelta

import pytest
from sqlalchemy import update

from app.books.pnl import pnl
from app.books.product_state import rates_period
from app.books.tables import open_books
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.clock import now
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.gateway.reads import read
from app.packs.consent.offers import present
from app.store.database import transaction
from app.store.models import PackStep
from app.store.shops import save_connection
from tests.books.test_pnl import taxed
from tests.cookbook.conftest import (
    by_product,
    give_costs,
    refusal,
    run,
    set_tax,
    take_right,
    true_unit_profit,
    two_shops,
)
from tests.packs.steps import flags, set_price
from tests.recipes.conftest import rows
from tests.support import say

CHARGES = ("money", "ads", "storage")
"""What a test that changes prices can still take ready-made."""


async def test_unit_profit_is_at_the_ledgers_rates_and_after_tax(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    set_tax(scope, "usn_profit", 15)
    await run(scope, "unit_economics")
    found = by_product(scope, "unit_economics")
    await run(scope, "unit_economics", tax_regime="none")
    untaxed = by_product(scope, "unit_economics")
    for product in sim.world.products.values():
        row, truth = found[product.nm_id], true_unit_profit(sim.world, product, product.discounted_price)
        assert (row["basis"] == "own") == (truth is not None)
        assert truth is None or row["unit_profit"] == pytest.approx(truth * 0.85, abs=0.01)
        assert truth is None or untaxed[product.nm_id]["margin"] == pytest.approx(
            100 * truth / float(row["price"]), abs=0.01
        )


async def test_a_margin_floor_passes_no_product_that_the_profit_report_puts_below_it(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    shop = taxed(scope.shop, tax_regime="usn_income", tax_rate=6, vat=5)
    events = await run(scope, "reprice", min_margin=25)
    named = by_product(scope, "repricing")
    with open_books(shop) as books:
        report = [row for row in pnl(books, *rates_period()).rows if row.key and row.units > 0]
    assert all(row.vat and row.tax for row in report)
    below = {int(row.listing) for row in report if row.margin < 25}
    assert 0 < len(below) < len(report) and below <= named.keys()
    assert {row["rule"] for row in named.values()} == {"under_floor"}, "no step for stock was asked for"
    assert events.of("pack")[0].lines == sum(not row["skipped"] for row in named.values())


@pytest.mark.long
async def test_a_blocked_card_is_not_discounted_or_put_in_a_promotion(scope, sim, synced):
    await synced(days=65, without=["listings"])
    give_costs(scope, sim)
    for product in sim.world.products.values():
        product.blocked = "Нет сертификата"
    for name, params in {
        "reprice": {"high_days": 1},
        "price_change": {"percent": -5},
        "promotions": {"propose": True},
    }.items():
        events = await run(scope, name, **params)
        assert not events.of("pack") and (
            name == "promotions" or product.title in events.text or "и ещё" in events.text
        )
    assert {row["verdict"] for row in rows(scope, "promotion_profit")} <= {"blocked", "joined"}
    assert {row["skipped"] for row in rows(scope, "repricing")} == {"blocked"}


@pytest.mark.parametrize("seed", [2])
@pytest.mark.long
async def test_no_promotion_discounts_what_is_running_out_or_was_just_repriced(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    await run(scope, "promotions", min_margin=0, growth=1000)
    offered = {row["nmId"]: row["verdict"] for row in rows(scope, "promotion_profit") if row["verdict"] != "joined"}
    await run(scope, "reprice", low_days=30)
    short = {row["nmId"] for row in rows(scope, "repricing") if row["rule"] == "running_out" and row["days_left"] < 10}
    assert {offered[each] for each in short & offered.keys()} - {"loss"} == {"running_out"}
    raised = {row["nmId"] for row in rows(scope, "repricing") if not row["skipped"]}
    await say(scope, "да")
    sim.settle()
    events = await run(scope, "promotions", min_margin=0, growth=1000)
    verdicts = {row["verdict"] for row in rows(scope, "promotion_profit") if row["nmId"] in raised}
    assert "waits" in verdicts and "join" not in verdicts
    assert "цену недавно уже меняли: " in events.text


@pytest.mark.parametrize("products", [12])
@pytest.mark.long
async def test_prices_promotions_and_ads_cover_every_cabinet(scope, sim):
    with (other := Simulator(products=12, days=70, speed=math.inf)).running():
        save_connection(scope.shop, "wildberries", other.token(), other.url, math.inf, label="Опт")
        give_costs(scope, sim)
        for name, table in (("promotions", "promotion_profit"), ("ads", "ad_clusters"), ("reprice", "repricing")):
            await run(scope, name, propose=True)
            assert (
                list(Counter(row["connection"] for row in rows(scope, table)).values())
                == [len(rows(scope, table)) / 2] * 2
            )
        await say(scope, "да")
    assert sim.writes and [write.body for write in sim.writes] == [write.body for write in other.writes]


async def test_the_loss_flag_counts_ads_and_tax_once_the_books_have_them(scope, sim, synced):
    await synced(days=65)
    give_costs(scope, sim)
    scope.chosen_shop = taxed(scope.shop, tax_regime="usn_income", tax_rate=6)
    await run(scope, "unit_economics")
    row = max((row for row in rows(scope, "unit_economics") if row["basis"] == "own"), key=lambda row: row["ads"])
    product = sim.world.products[row["nmId"]]
    for price, is_loss in ((row["break_even"] - 5, True), (row["break_even"] + 5, False)):
        await set_price(scope, product, price=price, discount=0)
        assert ("рекламы и налогов" in flags(await present(scope))) == is_loss
    assert not any(request.key == "GET /api/v1/tariffs/box" for request in sim.requests)


@two_shops
async def test_repricing_waits_for_the_yes_and_never_goes_under_the_floor(scope, sim, synced):
    await synced(days=65)
    world, uncosted = sim.world, sim.world.planted.defective
    give_costs(scope, sim, but=[uncosted.nm_id])
    before = {nm_id: each.price for nm_id, each in world.products.items()}
    await run(scope, "reprice", min_margin=30, step=30, low_days=1, high_days=15)
    assert not sim.writes
    await say(scope, "да")
    sim.settle()
    margins = [
        profit / price
        for each in world.products.values()
        if each.price < before[each.nm_id]
        for price in [each.discounted_price * (1 - each.club_discount / 100)]
        if (profit := true_unit_profit(world, each, price)) is not None
    ]
    assert 0.3 <= min(margins) < 0.305, "some price is stopped by the floor, and none passes it"
    assert by_product(scope, "repricing")[uncosted.nm_id]["skipped"] == "no_margin"
    assert all(p.price == before[p.nm_id] for p in world.products.values() if p.price_locked or p is uncosted)
    losing = next(each for each in world.products.values() if each.story.rank == 11)
    assert losing.price > before[losing.nm_id]


@pytest.mark.long
async def test_a_price_takes_no_second_step_until_the_period_holds_only_days_at_the_new_one(
    scope, sim, synced, monkeypatch
):
    def stepped():
        return {nm_id for nm_id, row in by_product(scope, "repricing").items() if not row["skipped"]}

    await synced(CHARGES, days=65)
    give_costs(scope, sim)
    for product in sim.world.products.values():
        product.price_locked = False
    await run(scope, "reprice", low_days=80)
    first = stepped()
    await say(scope, "да")
    sim.settle()
    again = await run(scope, "reprice", low_days=80)
    assert first and not again.of("pack")
    assert "цену недавно уже меняли" in again.text and "продаж по новой цене" in again.text
    # The pack is moved into the past below, so the books must not have watched the price move today.
    monkeypatch.setattr("app.books.query.Books.first_read", lambda books, table: None)
    for days_ago, days, steps in ((7, 7, False), (8, 28, False), (8, 7, True)):
        with transaction() as db:
            db.execute(update(PackStep).values(sent=now() - timedelta(days=days_ago)))
        await run(scope, "reprice", low_days=80, days=days, propose=False)
        assert bool(stepped() & first) == steps


@two_shops
async def test_only_products_for_which_a_promotion_pays_join_it(scope, sim, synced):
    await synced(days=65)
    world = sim.world
    give_costs(scope, sim)
    before = {(promo.id, nm_id) for promo in world.promotions.values() for nm_id in promo.joined}
    events = await run(scope, "promotions", propose=True)
    found = rows(scope, "promotion_profit")
    for row in found:
        product = world.products[row["nmId"]]
        price = product.price * (100 - world.promotions[row["promotionID"]].plan_discounts[product.nm_id]) / 100
        if (profit := true_unit_profit(world, product, price)) is not None:
            assert row["promo_profit"] == pytest.approx(profit, abs=0.01)
            usual = true_unit_profit(world, product, product.discounted_price)
            assert row["verdict"] != "join" or (profit / price >= 0.15 and usual <= 1.505 * profit)
    assert not sim.writes
    await say(scope, "да")
    joined = {(promo.id, nm_id) for promo in world.promotions.values() for nm_id in promo.joined} - before
    assert joined == {(row["promotionID"], row["nmId"]) for row in found if row["verdict"] == "join"}
    assert 0 < len(joined) == len({nm_id for _, nm_id in joined}) < len(found)
    assert "Автоакции не посчитаны" in events.text
    for asked in (write.body["data"] for write in sim.writes):
        assert asked["uploadNow"] == (world.promotions[asked["promotionID"]].start.date() <= world.calendar.today)


async def test_with_no_finance_right_no_product_joins_a_promotion(scope, sim, synced):
    await synced(days=65, without=["money", "advances"])
    give_costs(scope, sim)
    take_right(scope, sim, "finance")
    events = await run(scope, "promotions", propose=True)
    assert not events.of("pack")
    assert "Маржа неизвестна" in events.text
    assert "не посчитано 0" not in events.text
    assert "Финансы" in events.text


async def test_prices_in_another_currency_are_named_and_never_set_against_rouble_costs(scope, sim, synced):
    await synced(CHARGES, days=65)
    give_costs(scope, sim)
    sizes = [{"price": 9000, "discountedPrice": 9000}]
    goods = {"nmID": sim.world.planted.defective.nm_id, "sizes": sizes, "currencyIsoCode4217": "KZT"}
    sim.fail("GET /api/v2/list/goods/filter", Reply(200, {"data": {"listGoods": [goods]}}), times=100)
    for name in ("unit_economics", "ads", "promotions", "reprice"):
        assert "Цены магазина — в KZT" in await refusal(scope, name)
    assert "9\xa0000 → 9\xa0900\xa0KZT" in (await run(scope, "price_change", percent=10)).text


async def test_the_promotions_calendar_is_read_a_month_ahead_by_default(scope, sim):
    table = await read(scope, match_call(load_catalog("wildberries"), "GET", "/api/v1/calendar/promotions"))
    assert table.rows == sum(each.end.date() >= sim.world.calendar.today for each in sim.world.promotions.values())


async def test_a_promotion_is_judged_at_the_price_that_the_buyer_will_pay(scope, sim, synced):
    await synced(CHARGES, days=65)
    give_costs(scope, sim)
    cheap, rounded = [each for each in sim.world.products.values() if not each.priced_by_size][:2]
    cheap.price, cheap.discount, rounded.price, rounded.discount = 1000, 55, 5000, 85
    offers = [
        {"id": cheap.nm_id, "inAction": False, "planPrice": 900, "planDiscount": 10},
        {"id": rounded.nm_id, "inAction": False, "planPrice": 645, "planDiscount": 88},
    ]
    sim.fail("GET /api/v1/calendar/promotions/nomenclatures", Reply(200, {"data": {"nomenclatures": offers}}), times=99)
    await run(scope, "promotions")
    prices = {(row["nmId"], row["promo_price"]) for row in rows(scope, "promotion_profit")}
    assert prices == {(cheap.nm_id, 450), (rounded.nm_id, 600)}


@pytest.mark.parametrize("products", [8])
async def test_a_price_is_never_worked_out_from_an_earlier_read_when_the_new_one_fails(scope, sim):
    await run(scope, "price_change", percent=0)
    sim.fail("GET /api/v2/list/goods/filter", 403, times=9)
    assert "Не прочитано: цены" in await refusal(scope, "price_change", percent=5)
