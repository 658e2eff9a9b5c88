from decimal import Decimal

import pytest

from app.books.sql import run_sql
from app.core.errors import InvalidInput
from app.demo.business.goods import attributes_of
from app.demo.yandex_market.world import EXPRESS, FBS, FBY, TERMS, WAREHOUSES
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.draft.queue import queue_write
from app.packs.undo import undo
from app.tables.costs import Cost, save_costs
from tests.marketplaces.yandex_market.calls import call
from tests.packs.steps import changes, flags, moves, say_yes, settled, statuses
from tests.recipes.conftest import errors, run, save
from tests.support import say

PRICES, CARDS = "/v2/B/offer-prices/updates", "/v2/B/offer-mappings/update"
REPLY, ANSWER = "/v2/B/goods-feedback/comments/update", "/v1/B/goods-questions/update"


@pytest.fixture
def item(sim):
    found = next(each for each in sim.world.items.values() if each.fbs and not (each.archived or each.warehouse_stock))
    found.price, found.old_price, found.min_price, found.fbs_stock = Decimal(1000), Decimal(1500), Decimal(700), 40
    return found


async def offer(scope, short, body=None):
    await queue_write(scope, call(short, body), None, run_sql)
    return await present(scope)


async def done(scope, sim):
    await say_yes(scope)
    view = await settled(scope, sim)
    assert set(statuses(view)) == {"done"}, view.text
    return view


async def there_and_back(scope, sim, short, body, state, wanted):
    """Makes the change, undoes it, and returns the offer."""
    old, view = state(), await offer(scope, short, body)
    assert not sim.writes or state() == old
    await done(scope, sim)
    assert state() == wanted != old
    await undo(scope)
    await done(scope, sim)
    assert state() == old
    return view


def priced(item, **price):
    return {"offers": [{"offerId": item.offer_id, "price": price}]}


async def test_a_new_price_keeps_the_crossed_out_one_and_the_bestseller_minimum(scope, sim, item):
    def state():
        return item.price, item.old_price, item.min_price

    view = await there_and_back(scope, sim, PRICES, priced(item, value=1100.5), state, (Decimal("1100.5"), 1500, 700))
    assert moves(view) == [("value", 1000, 1100.5)] and not flags(view)
    await there_and_back(scope, sim, PRICES, priced(item, discountBase=0), state, (1000, 0, 700))


async def test_a_price_below_the_cost_is_flagged(scope, item):
    save_costs(scope.shop, [Cost(item.offer_id, item.offer_id, Decimal(950))])
    assert "В убыток" in flags(await offer(scope, PRICES, priced(item, value=900)))


async def test_what_the_market_would_refuse_or_ignore_is_not_offered(scope, sim, item):
    new = {"offer": {"offerId": "TYPO", "name": "Кружка"}}
    for short, body, why in (
        (PRICES, priced(item, value=1490), "от 5 до 99%"),
        (PRICES, {"offers": [{"offerId": "TYPO", "price": {"value": 5}}]}, "TYPO"),
        ("PUT /v2/B/bids", {"bids": [{"sku": "TYPO", "bid": 500}]}, "TYPO"),
        ("PUT /v2/B/bids", {"bids": [{"sku": item.offer_id, "bid": 5}]}, "0,5%"),
        (CARDS, {"offerMappings": [new]}, "такого артикула нет"),
        (
            CARDS,
            {"offerMappings": [{"offer": new["offer"] | {"marketCategoryId": 7_800_097}}]},
            "Бренд, Название модели",
        ),
        ("/v2/C/hidden-offers", {"hiddenOffers": [{"offerId": item.offer_id}]}, f"несколько магазинов.*{FBY}"),
    ):
        with pytest.raises(InvalidInput, match=why):
            await offer(scope, short, body)


async def test_a_crossed_out_price_changed_after_the_offer_voids_the_yes(scope, sim, item):
    await offer(scope, PRICES, priced(item, value=1100))
    item.old_price = Decimal(2000)
    assert (await approve(scope)).status == "offered" and not sim.writes


async def test_a_price_that_lands_in_quarantine_is_said_to_and_can_be_confirmed(scope, sim, item):
    assert "карантин" in flags(await offer(scope, PRICES, priced(item, value=400)))
    assert "Цена в карантине" in (await done(scope, sim)).text
    view = await offer(scope, "/v2/B/price-quarantine/confirm", {"offerIds": [item.offer_id]})
    assert "Снимает защиту" in flags(view) and "400" in flags(view)
    await done(scope, sim)
    assert not sim.world.quarantine
    assert moves(await undo(scope)) == [("value", 400, 1000)]


async def test_a_shop_has_its_own_price_only_where_the_cabinet_allows(scope, sim, item):
    short = f"/v2/campaigns/{FBS}/offer-prices/updates"
    assert "Нельзя отменить" in flags(await offer(scope, short, priced(item, value=900)))
    assert "включена единая" in (await say_yes(scope)).text
    sim.world.only_default_price = False
    sim.world.shop_prices[FBS] = {item: {"value": 950, "currencyId": "RUR", "discountBase": 1200}}

    def state():
        return sim.world.shop_prices[FBS][item]

    await there_and_back(scope, sim, short, priced(item, value=900), state, state() | {"value": 900})


@pytest.mark.parametrize("has_groups", [False, True])
async def test_a_stock_is_what_is_available_without_the_reserve(scope, sim, has_groups):
    sim.world.warehouse_groups = has_groups
    item = next(each for each, held in sim.world.reserved().items() if held)
    item.fbs_stock = 40
    short, body = "/v3/B/offers/stocks/update", {"sku": item.offer_id, "partnerWarehouseId": WAREHOUSES[FBS]}
    body = {"skuItems": [body | {"count": 0}]}
    if has_groups:
        short = f"PUT /v2/campaigns/{EXPRESS}/offers/stocks"
        body = {"skus": [{"sku": item.offer_id, "items": [{"count": 0}]}]}
    view = await there_and_back(scope, sim, short, body, lambda: item.fbs_stock, 0)
    assert moves(view) == [("count", 40, 0)]


async def test_a_card_changes_only_where_asked_and_an_empty_field_is_put_back(scope, sim, item):
    item.description, brand = "", item.brand
    body = {"offerMappings": [{"offer": {"offerId": item.offer_id, "name": "Новое", "description": "Текст"}}]}
    view = await there_and_back(
        scope, sim, CARDS, body, lambda: (item.name, item.description, item.brand), ("Новое", "Текст", brand)
    )
    assert not flags(view)


async def test_one_bad_card_voids_its_batch_and_stops_the_pack(scope, sim, item):
    other = next(each for each in sim.world.items.values() if each is not item)
    rows = [{"offerId": item.offer_id, "name": "Новое"}, {"offerId": other.offer_id, "marketCategoryId": 5}]
    await queue_write(scope, call(CARDS, {"offerMappings": [{"offer": row} for row in rows]}), None, run_sql)
    await offer(scope, PRICES, priced(item, value=1100))
    view = await approve(scope)
    assert statuses(view) == ["failed", "not_started"] and "Нет такой категории" in view.text
    assert [change.status for change in changes(view)] == ["failed", "failed", "not_started"]


async def test_an_attribute_changes_and_the_others_stay(scope, sim, item):
    key = next(key for key, each in attributes_of(item.subject, TERMS).items() if not each.values)
    item.attributes.pop(key, None)
    values = [{"parameterId": key, "value": "Лён"}]
    row = {"offerId": item.offer_id, "categoryId": 7_800_000 + item.subject.id, "parameterValues": values}
    wanted = item.attributes | {key: ["Лён"]}
    await there_and_back(
        scope, sim, "/v2/B/offer-cards/update", {"offersContent": [row]}, lambda: item.attributes, wanted
    )


async def test_a_product_is_archived_hidden_and_deleted(scope, sim, item):
    ids = {"offerIds": [item.offer_id]}
    await there_and_back(scope, sim, "/v2/B/offer-mappings/archive", ids, lambda: item.archived, True)
    hide, body = f"/v2/campaigns/{FBS}/hidden-offers", {"hiddenOffers": [{"offerId": item.offer_id}]}
    await there_and_back(scope, sim, hide, body, lambda: set(sim.world.hidden), {(FBS, item.offer_id)})
    item.warehouse_stock = 3
    for short in ("/v2/B/offer-mappings/archive", "/v2/B/offer-mappings/delete"):
        await offer(scope, short, ids)
        assert statuses(await approve(scope)) == ["failed"]
    item.warehouse_stock = 0
    assert "Нельзя отменить" in flags(await offer(scope, "/v2/B/offer-mappings/delete", ids))
    await done(scope, sim)


async def test_a_product_joins_and_leaves_a_promotion(scope, sim):
    promotion = sim.world.promotions[0]
    item = next(each for each in promotion.max_prices if each not in promotion.prices)
    price, about = int(promotion.max_prices[item]), {"promoId": f"cf_{promotion.id}"}

    def body(base):
        return about | {
            "offers": [{"offerId": item.offer_id, "params": {"discountParams": {"price": base, "promoPrice": price}}}]
        }

    def state():
        return promotion.prices.get(item)

    await offer(scope, "/v2/B/promos/offers/update", body(price + 1))
    assert statuses(await approve(scope)) == ["failed"]
    await there_and_back(scope, sim, "/v2/B/promos/offers/update", body(2 * price), state, price)
    promotion.prices[item], promotion.old_prices[item] = Decimal(price), Decimal(2 * price)
    await there_and_back(scope, sim, "/v2/B/promos/offers/delete", about | {"offerIds": [item.offer_id]}, state, None)


async def test_a_bid_is_shown_as_a_percentage_with_what_else_it_does(scope, sim, item):
    sim.world.bids.pop(item.offer_id, None)
    body = {"bids": [{"sku": item.offer_id, "bid": 750}]}
    view = await there_and_back(scope, sim, "PUT /v2/B/bids", body, lambda: sim.world.bids.get(item.offer_id, 0), 750)
    assert "нет → 7,5%" in view.text and "кампания буста" in flags(view) and "не вижу" in flags(view)


async def test_a_reply_is_posted_edited_and_deleted(scope, sim):
    review = next(each for each in sim.world.reviews if not each.replies)

    def state():
        return list(review.replies.values())

    body = {"feedbackId": review.id, "comment": {"text": "Спасибо!"}}
    await there_and_back(scope, sim, REPLY, body, state, ["Спасибо!"])
    review.replies[7] = "Старый"
    await there_and_back(scope, sim, REPLY, body | {"comment": {"id": 7, "text": "Новый"}}, state, ["Новый"])
    await there_and_back(scope, sim, "/v2/B/goods-feedback/comments/delete", {"id": 7}, state, [])
    view = await offer(scope, REPLY, body | {"comment": {"text": "Пишите: https://example.com"}})
    assert "ещё одним" in flags(view) and "не опубликует" in flags(view)
    assert "Модерация не пропустила" in (await done(scope, sim)).text
    waiting = next(each for each in sim.world.reviews if not each.processed)
    await offer(scope, "/v2/B/goods-feedback/skip-reaction", {"feedbackIds": [waiting.id]})
    await done(scope, sim)


async def test_one_method_answers_edits_and_deletes_and_each_is_shown_as_what_it_is(scope, sim):
    question = next(each for each in sim.world.questions if not each.replies)

    def state():
        return list(question.replies.values())

    body = {"operationType": "CREATE", "parentEntityId": {"id": question.id, "type": "QUESTION"}, "text": "Да"}
    await there_and_back(scope, sim, ANSWER, body, state, ["Да"])
    question.replies[7], about = "Нет", {"entityId": {"id": 7, "type": "ANSWER"}}
    await there_and_back(scope, sim, ANSWER, about | {"operationType": "UPDATE", "text": "Да"}, state, ["Да"])
    view = await there_and_back(scope, sim, ANSWER, about | {"operationType": "DELETE"}, state, [])
    assert moves(view) == [("shown", True, False)]


async def test_an_order_is_packed_made_ready_and_shipped_through_the_one_shop_that_fits(scope, sim):
    order = next(each for each in sim.world.orders if each.open and each.stage == "new")
    items = [{"id": number, "fullCount": line.count} for number, line in enumerate(order.lines, order.id * 10)]
    for each, line in zip(items, order.lines, strict=True):
        if line.item.subject.marked:
            each["instances"] = [{"cis": sim.world.marking_code(line.item, serial)} for serial in range(line.count)]
    await offer(scope, f"PUT /v2/C/orders/{order.id}/boxes", {"boxes": [{"items": items}]})
    await done(scope, sim)
    ready = {"status": "PROCESSING", "substatus": "READY_TO_SHIP"}
    view = await offer(scope, "/v2/C/orders/status-update", {"orders": [{"id": order.id} | ready]})
    assert moves(view) == [("stage", "STARTED", "READY_TO_SHIP")] and "Нельзя отменить" in flags(view)
    await done(scope, sim)
    today_s, tomorrow_s = sim.world.shipments
    with pytest.raises(InvalidInput, match="рано"):
        await offer(scope, f"/v2/C/first-mile/shipments/{tomorrow_s.id}/confirm")
    await offer(scope, f"/v2/C/first-mile/shipments/{today_s.id}/confirm")
    await done(scope, sim)
    assert order in today_s.orders and all(f"/{FBS}/" in write.path for write in sim.writes)


async def test_a_cancellation_by_the_same_method_is_shown_as_one(scope, sim):
    order = next(each for each in sim.world.orders if each.open)
    body = {"order": {"status": "CANCELLED", "substatus": "SHOP_FAILED"}}
    view = await offer(scope, f"PUT /v2/C/orders/{order.id}/status", body)
    assert "→ отменён" in view.text and "будет отменён" in flags(view)
    await done(scope, sim)


async def test_the_get_that_writes_waits_for_a_yes_as_its_exact_request(scope, sim):
    view = await offer(scope, "GET /v2/C/shipments/reception-transfer-act")
    assert "не знаком" in flags(view) and not sim.requests


async def test_a_recipe_s_common_actions_become_the_market_s_writes(scope, sim, item):
    review = next(each for each in sim.world.reviews if not each.replies)
    question = next(each for each in sim.world.questions if not each.replies)
    card = f"FROM books.cabinets SELECT connection, '{item.offer_id}' AS listing"
    posts = f"(VALUES ('{review.id}', 'review'), ('{question.id}', 'question')) AS t(review_id, kind)"
    rows = {
        "set_price": f"{card}, 1650 AS list_price, 1100 AS price",
        "set_stock": f"{card}, NULL AS variant, {WAREHOUSES[FBS]} AS warehouse_id, 7 AS units",
        "set_bid": f"{card}, 'boost' AS campaign, NULL AS placement, 3.5 AS bid",
        "reply": f"SELECT *, 'Да' AS text FROM books.cabinets, {posts}",
    }
    steps = (f"  - change: {action}\n    rows: |\n      {query}\n" for action, query in rows.items())
    save(scope, "  - books: [campaigns]\n" + "".join(steps))
    assert not errors(await run(scope, "own"))
    await say(scope, "да")
    sim.settle()
    assert (item.price, item.old_price, item.min_price, item.fbs_stock) == (1100, 1650, 700, 7)
    assert sim.world.bids[item.offer_id] == 350
    assert [*review.replies.values(), *question.replies.values()] == ["Да", "Да"]
