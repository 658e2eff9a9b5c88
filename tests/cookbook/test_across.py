"""One business on three marketplaces: what only a view of all of them gives, and FBS on each."""

import math
import re
from collections import Counter
from decimal import Decimal

import pytest

from app.agent.briefing import standing_tables
from app.books.pnl import Slice, orders_and_capital
from app.books.tables import open_books
from app.core.clock import today
from app.dashboard.products import cards_by_sku, product_row
from app.demo.ozon.postings import number_of
from app.demo.ozon.simulator import OzonSimulator
from app.demo.wildberries.simulator import Simulator
from app.demo.yandex_market.simulator import YandexSimulator
from app.gateway.onboarding import check_shop
from app.packs.consent.offers import latest_view, present
from app.packs.undo import undo
from app.store.shops import list_connections, remove_connection, save_connection
from app.tables.costs import Cost, save_costs
from tests.cookbook.conftest import give_costs, refusal, run
from tests.recipes.conftest import rows
from tests.support import say

SHOP = (1, 16, 36, math.inf)


@pytest.fixture
def sim():
    with Simulator(*SHOP).running() as simulator:
        yield simulator


@pytest.fixture
def ozon(scope):
    with OzonSimulator(*SHOP).running() as sim:
        save_connection(scope.shop, "ozon", {"client_id": sim.client_id, "token": sim.key()}, sim.url, sim.speed)
        yield sim


@pytest.fixture
async def yandex(scope):
    with YandexSimulator(*SHOP).running() as sim:
        save_connection(scope.shop, "yandex-market", sim.key(), sim.url, sim.speed)
        await check_shop(scope.shop, "yandex-market")
        yield sim


async def agree(scope, *sims):
    await say(scope, "да")
    for sim in sims:
        sim.settle()
    assert {item.status for item in latest_view(scope, limit=None).items} <= {"done", "accepted"}


def everywhere(sim, ozon, yandex):
    """Products of one size that all three sell, each with its two twins."""
    twins = [
        (each, ozon.world.items.get(each.vendor_code), yandex.world.items.get(each.vendor_code))
        for each in sim.world.products.values()
    ]
    return [each for each in twins if all(each) and not (each[0].price_locked or each[1].archived)]


async def test_a_disconnected_cabinet_neither_stops_a_price_change_nor_gets_a_line(scope, sim, ozon):
    await run(scope, "price_change", percent=5)
    await say(scope, "нет")
    remove_connection(scope.shop, "ozon")
    [pack] = (await run(scope, "price_change", percent=5)).of("pack")
    assert {item.path for item in pack.items} == {"/api/v2/upload/task"}


async def test_a_subjects_prices_rise_everywhere_in_one_pack_and_are_undone(scope, sim, ozon, yandex):
    subject = everywhere(sim, ozon, yandex)[0][0].subject
    goods = [*sim.world.products.values(), *ozon.world.items.values(), *yandex.world.items.values()]
    before = [each.price for each in goods]
    events = await run(scope, "price_change", percent=5, subject=subject.name.lower())
    assert all(name in events.of("pack")[0].text for name in ("Wildberries", "Ozon", "Маркет"))
    assert not (sim.writes or ozon.writes or yandex.writes)
    await agree(scope, sim, ozon, yandex)
    for each, was in zip(goods, before, strict=True):
        rises = each.subject is subject and not getattr(each, "archived", False)
        assert each.price == pytest.approx(Decimal(was) * Decimal("1.05" if rises else 1), abs=1)
    await undo(scope)
    await present(scope)
    await agree(scope, sim, ozon, yandex)
    assert [each.price for each in goods] == before
    assert "в магазине нет" in await refusal(scope, "price_change", percent=5, subject="слоны")


async def test_a_marketplace_that_would_refuse_its_price_is_named_and_left_out(scope, sim, ozon):
    item = next(each for each in ozon.world.items.values() if not each.archived and each.min_price)
    events = await run(scope, "price_change", percent=-25, articles=item.offer_id)
    assert "**Ozon остаётся без изменений.**" in events.text and "ниже минимальной" in events.text
    assert events.of("pack")[0].lines == 1


@pytest.mark.long
async def test_the_same_margin_price_gives_that_margin_on_each_marketplace(scope, sim, ozon, yandex):
    give_costs(scope, sim)
    product = everywhere(sim, ozon, yandex)[0][0]
    await run(scope, "compare_margins", articles=product.vendor_code, propose=True)
    before = {row["margin"] for row in rows(scope, "margins")}
    assert len(before) == 3
    await agree(scope, sim, ozon, yandex)
    await run(scope, "compare_margins")
    after = {row["place"]: row["margin"] for row in rows(scope, "margins") if row["sku"] == product.vendor_code}
    assert list(after.values()) == pytest.approx([max(before)] * 3, abs=0.3)


@pytest.mark.long
async def test_a_shelf_shown_three_times_over_is_shared_out_once_it_is_counted(scope, sim, ozon, yandex):
    product, *twins = next(each for each in everywhere(sim, ozon, yandex) if each[1].fbs_stock > 10)
    moscow = next(each.id for each in sim.world.warehouses.values() if each.name == "Склад Москва")
    stock = product.sizes[0].stock
    elsewhere = {place: units for place, units in stock.items() if place != moscow}
    events = await run(scope, "shared_shelf")
    assert f"({product.vendor_code}): показано {3 * stock[moscow]}, на складе {stock[moscow]}" in events.text
    assert not events.of("pack")
    assert "Не понял" in await refusal(scope, "shared_shelf", shelf=f"{product.vendor_code}=много")
    await run(scope, "shared_shelf", shelf=f"{product.vendor_code}=10")
    shares = Counter()
    for row in rows(scope, "shelf_shares"):
        shares[row["item"], row["holds"]] += row["new_units"]
    assert all(holds == units for (_, holds), units in shares.items())
    await agree(scope, sim, ozon, yandex)
    assert stock[moscow] + sum(each.fbs_stock for each in twins) == 10
    assert elsewhere.items() <= stock.items()


@pytest.mark.long
async def test_a_missing_product_gets_a_card_on_each_marketplace(scope, sim, ozon, yandex):
    await run(scope, "missing_products")
    missing = {row["place"]: row["sku"] for row in reversed(rows(scope, "missing_products")) if row["card"] == "none"}
    assert len(missing) == 3
    for place, sku in missing.items():
        events = await run(scope, "draft_card", article=sku, to=place, price=990)
        assert events.of("pack"), events.text
        shown = {change.label: change.after_text for item in events.of("pack")[0].items for change in item.changes}
        named = [shown[label] for label in ("предмет", "категория", "тип товара", "характеристики") if label in shown]
        assert len(named) > 1 and "Цвет" in named[-1] and not re.search(r"\d{4}|код|№", " ".join(named)), shown
        await agree(scope, sim, ozon, yandex)
    for other, place in ((ozon, "Ozon"), (yandex, "Яндекс Маркет")):
        made = next(each for name, each in other.world.items.items() if name.startswith(missing[place]))
        source = next(each for each in sim.world.products.values() if each.vendor_code == missing[place])
        assert (made.subject, made.brand, made.price) == (source.subject, source.brand, 990)
        assert made.barcodes[0] in [size.barcodes[0] for size in source.sizes]
        assert source.characteristics[14177449][:1] in made.attributes.values()
    made = next(each for each in sim.world.products.values() if each.vendor_code == missing["Wildberries"])
    assert made.subject is ozon.world.items[made.vendor_code].subject
    assert "уже есть" in await refusal(scope, "draft_card", article=missing["Ozon"], to="ozon")


@pytest.mark.long
async def test_a_card_is_not_offered_until_its_required_attributes_are_filled(scope, sim, ozon):
    product = next(each for each in sim.world.products.values() if not any(
        name.startswith(each.vendor_code) for name in ozon.world.items))  # fmt: skip
    product.brand = "Неизвестный"
    events = await run(scope, "draft_card", article=product.vendor_code, to="Ozon")
    assert "обязательные характеристики: Бренд" in events.text
    assert not events.of("pack")
    events = await run(scope, "draft_card", article=product.vendor_code, to="Ozon", attributes="бренд=Нет бренда")
    assert events.of("pack")


def two_new_orders(world):
    """A plain one, and one of two units that take marking codes."""
    for order in world.orders:
        if order.stage in ("new", "packed"):
            world.move(order, "shipped")
    plain, marked = sorted(world.orders, key=lambda each: each.at)[-2:]
    for order, is_marked in ((plain, False), (marked, True)):
        world.move(order, "new")
        line, *_ = order.lines
        line.item = next(each for each in world.items.values() if each.subject.marked == is_marked)
        line.item.fbs, line.count, line.marks, order.lines = True, 2, [], [line]
    return plain, marked


@pytest.mark.long
async def test_orders_are_picked_labelled_marked_and_handed_over_on_ozon_and_yandex_market(scope, sim, ozon, yandex):
    (plain, marked), (ya_plain, ya_marked) = two_new_orders(ozon.world), two_new_orders(yandex.world)
    sim.set_rows("GET /api/v3/orders/new", 0)

    async def step(name, **params):
        events = await run(scope, name, **params)
        assert events.of("pack") and "неполные" not in events.text, events.text
        await agree(scope, ozon, yandex)

    def codes(number, world, item):
        return " ".join(f"{number} {world.marking_code(item, serial)}" for serial in (1, 2))

    await step("fbs_supplies")
    assert (plain.stage, marked.stage) == ("packed", "new")
    events = await run(scope, "fbs_picking")
    assert [each.media_type for each in events.of("file")] == ["application/pdf"] * 2
    assert {row["orderId"]: (bool(row["marking"]), row["labelled"]) for row in rows(scope, "picking")} == {
        number_of(plain): (False, True),
        number_of(marked): (True, False),
        str(ya_plain.id): (False, True),
        str(ya_marked.id): (True, True),
    }
    half = f"{ya_marked.id} {yandex.world.marking_code(ya_marked.lines[0].item)}"
    assert "нужно кодов — 2" in await refusal(scope, "fbs_marking", codes=half)
    right = codes(number_of(marked), ozon.world, marked.lines[0].item)
    await step("fbs_marking", codes=f"{right} {codes(ya_marked.id, yandex.world, ya_plain.lines[0].item)}")
    await step("fbs_supplies")
    await step("fbs_handover")
    [carriage] = ozon.world.carriages.values()
    assert (carriage.status, set(carriage.orders)) == ("formed", {plain, marked})
    assert (ya_plain.stage, ya_marked.stage) == ("packed", "new")

    await step("fbs_marking", codes=codes(ya_marked.id, yandex.world, ya_marked.lines[0].item))
    await step("fbs_handover")
    await step("fbs_handover")
    assert set(yandex.world.shipments[0].orders) == {ya_plain, ya_marked}


@pytest.mark.long
async def test_a_cabinet_with_no_history_of_stock_spoils_nothing_of_the_others(scope, sim, ozon):
    gone = sim.world.planted.out_of_stock
    told = await run(scope, "supply_plan")
    sizes = [row for row in rows(scope, "stock_sizes") if row["nmId"] == gone.nm_id]
    assert sum(row["orders_a_day"] for row in sizes) == pytest.approx(sizes[0]["product_pace"], rel=0.01)
    assert f"({gone.nm_id}, Wildberries)" in told.text
    days_left = told.of("table")[-1]
    assert days_left.headings[-1] == "Кабинет" and {row[-1] for row in days_left.preview} == {"Wildberries", "Ozon"}
    assert f"({gone.nm_id}, Wildberries): осталось 0 шт." in (await run(scope, "alerts")).text

    give_costs(scope, sim)
    week = dict(zip(("since", "until"), sim.world.ledger.closed_weeks(1), strict=True))
    capital = {}
    for marketplace in (None, "wildberries"):
        await run(scope, "pnl", marketplace=marketplace, **week)
        capital[marketplace] = {row["figure"]: row["value"] for row in rows(scope, "pnl_total")}["capital"]
    assert capital[None] is None and capital["wildberries"] > 0


async def test_a_shelf_that_two_cabinets_show_is_counted_once(scope, ozon, yandex):
    remove_connection(scope.shop, "wildberries")
    articles = {each.item.offer_id for each in (*ozon.world.goods, *yandex.world.goods)}
    save_costs(scope.shop, [Cost(article, article, Decimal(100)) for article in articles])
    told = await run(scope, "dead_stock", slow_days=1, days=7)
    with open_books(scope.shop) as books:
        held = books.rows("SELECT sku, marketplace, holder, sum(units) AS units FROM books.stocks GROUP BY ALL")
        shelves, true = Counter(), Counter()
        for row in held:
            if row["holder"] == "seller":
                shelves[row["sku"]] = max(shelves[row["sku"]], row["units"])
            else:
                true[row["sku"]] += row["units"]
        true += shelves
        assert true.total() < sum(row["units"] for row in held)
        [(on_the_way,)] = books.execute(
            "SELECT sum(coalesce(to_buyers, 0) + coalesce(from_buyers, 0)) FROM books.stocks"
        ).fetchall()
        assert orders_and_capital(books, Slice(today(), today()))[0].capital == 100 * (true.total() + on_the_way)
        cards = cards_by_sku(books, None)
        assert {sku: product_row(sku, "", cards[sku]).stock for sku in true} == true
    listed = Counter()
    for row in rows(scope, "dead_stock"):
        listed[row["sku"]] += row["stock"]
    assert (shared := listed.keys() & shelves) and all(listed[sku] == true[sku] for sku in shared)
    assert f"{list_connections(scope.shop, 'ozon')[0].id[:6]}… is Ozon" in " ".join(
        standing_tables(scope.person, scope.shop)
    )
    assert ", Ozon)" in told.text or ", Яндекс Маркет)" in told.text
