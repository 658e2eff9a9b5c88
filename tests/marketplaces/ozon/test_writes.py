from decimal import Decimal

import pytest

from app.books.sql import run_sql
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.errors import InvalidInput
from app.demo.ozon.postings import number_of
from app.demo.ozon.world import DELIVERY_METHOD, FBS_WAREHOUSE, TERMS
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.draft.queue import queue_write
from app.packs.undo import undo
from tests.marketplaces.ozon.calls import key_of
from tests.packs.steps import flags, moves, say_yes, settled, statuses


async def write(scope, short, body=None, query=None, rows_sql=None):
    verb, path = key_of(short).split()
    catalog = load_catalog("ozon-performance" if "~" in short else "ozon")
    return await queue_write(scope, match_call(catalog, verb, path, query, body), rows_sql, run_sql)


async def carry_out(scope, sim):
    """Returns the offer, once all of it has been read back as done."""
    offer = await present(scope)
    await approve(scope)
    assert set(statuses(await settled(scope, sim))) == {"done"}
    return offer


async def take_back(scope, sim):
    await undo(scope)
    return await carry_out(scope, sim)


def set_price(scope, item, **fields):
    return write(scope, "/v1/product/import/prices", {"prices": [{"offer_id": item.offer_id, **fields}]})


def set_stock(scope, item, stock):
    row = {"offer_id": item.offer_id, "product_id": item.id, "warehouse_id": FBS_WAREHOUSE, "stock": stock}
    return write(scope, "/v2/products/stocks", {"stocks": [row]})


def promote(scope, promotion, item, price):
    row = {"product_id": item.id, "action_price": {"amount": price, "currency": "RUB"}}
    return write(scope, "/v1/actions/products/update", {"action_id": promotion.id, "products": [row]})


def ship(scope, order):
    products = [{"product_id": line.item.sku, "quantity": line.count} for line in order.lines]
    return write(
        scope, "/v4/posting/fbs/ship", {"posting_number": number_of(order), "packages": [{"products": products}]}
    )


@pytest.fixture
def item(sim):
    found = next(each for each in sim.world.items.values() if each.fbs and not each.archived)
    found.price, found.old_price, found.min_price, found.fbs_stock = Decimal(1000), Decimal(1500), Decimal(700), 40
    for promotion in sim.world.promotions:
        promotion.prices.pop(found, None)
        promotion.max_prices[found] = Decimal(900)
    return found


@pytest.fixture
def orders(sim):
    found = [each for each in sim.world.orders if each.fbs and not any(x.item.subject.marked for x in each.lines)][-2:]
    for order in found:
        sim.world.move(order, "new")
    return found


async def test_a_price_goes_with_its_neighbours_and_is_undone(scope, sim, item):
    await set_price(scope, item, price=1100.5, auto_add_to_ozon_actions_list_enabled="ENABLED")
    offer = await carry_out(scope, sim)
    assert moves(offer)[0] == ("price", 1000, 1100.5) and "сам добавлять" in flags(offer)
    assert ["Цена с вашей скидкой" in each.note for each in offer.items[0].changes] == [True, False]
    assert (
        sim.writes[0].body["prices"][0].items() >= {"price": "1100.5", "old_price": "1500", "min_price": "700"}.items()
    )
    await take_back(scope, sim)
    assert (item.price, item.old_price, sim.world.cards[item].auto_add) == (1000, 1500, False)


@pytest.mark.parametrize(("price", "why"), [("1490", "зачёркнутая"), (600, "ниже минимальной"), ("дорого", "числом")])
async def test_a_price_that_ozon_would_refuse_is_never_offered(scope, item, price, why):
    with pytest.raises(InvalidInput, match=why):
        await set_price(scope, item, price=price)


async def test_a_value_that_no_read_gives_back_is_flagged_and_confirmed_by_the_answer(scope, sim, item):
    await set_price(scope, item, net_price=333)
    assert "откат не вернёт" in flags(await carry_out(scope, sim)) and item.entered_cost == 333


async def test_a_price_changed_after_the_offer_voids_the_yes(scope, sim, item):
    await set_price(scope, item, price="1100")
    await present(scope)
    item.min_price = Decimal(800)
    await approve(scope)
    assert not sim.writes


async def test_a_refusal_behind_200_stops_the_pack(scope, sim, item):
    sim.world.cards[item].price_changes = 10
    await set_price(scope, item, price=1100)
    await set_stock(scope, item, 5)
    view = await say_yes(scope)
    assert statuses(view) == ["failed", "not_started"] and len(sim.writes) == 1
    assert "10 раз в час" in view.model_dump_json()


async def test_a_stock_starts_from_what_is_free_and_is_undone(scope, sim, item):
    await set_stock(scope, item, 7)
    assert moves(await carry_out(scope, sim)) == [("stock", 40, 7)]
    await take_back(scope, sim)
    assert item.fbs_stock == 40


async def test_a_promotion_shows_that_it_rewrites_the_card_s_price_and_is_undone(scope, sim, item):
    promotion = next(each for each in sim.world.promotions if not each.by_code)
    await promote(scope, promotion, item, 850)
    offer = await carry_out(scope, sim)
    assert moves(offer) == [("in_promotion", False, True), ("action_price", None, 850), ("card_price", 1000, 850)]
    assert ("in_promotion", True, False) in moves(await take_back(scope, sim))
    assert item.price == 1000 and item not in promotion.prices


async def test_leaving_a_promotion_is_undone_with_both_prices(scope, sim, item):
    promotion = next(each for each in sim.world.promotions if not each.by_code)
    promotion.prices[item] = Decimal(800)
    await promote(scope, promotion, item, 950)
    await carry_out(scope, sim)
    await take_back(scope, sim)
    assert (item.price, promotion.prices[item]) == (1000, 800)


async def test_a_promo_code_leaves_the_card_s_price_alone(scope, sim, item):
    promotion = next(each for each in sim.world.promotions if each.by_code)
    await promote(scope, promotion, item, 850)
    assert ("card_price", 1000, 850) not in moves(await carry_out(scope, sim))
    await take_back(scope, sim)
    assert item.price == 1000 and item not in promotion.prices


async def test_a_new_card_is_not_offered_without_its_required_attributes(scope, sim):
    card = {"offer_id": "NEW", "name": "Зонт", "price": "990", "description_category_id": 17_020_003, "type_id": 90_097}
    with pytest.raises(InvalidInput, match="обязательные характеристики: Бренд, Название модели"):
        await write(scope, "/v3/product/import", {"items": [card]})


async def test_a_renamed_card_keeps_everything_else(scope, sim, item):
    def rest():
        return item.price, item.old_price, item.images, item.attributes, item.description, item.box_cm, item.grams

    name, before = item.name, rest()
    await write(scope, "/v3/product/import", {"items": [{"offer_id": item.offer_id, "name": "Кружка большая"}]})
    assert moves(await carry_out(scope, sim)) == [("name", name, "Кружка большая")]
    assert (item.name, rest()) == ("Кружка большая", before)
    await take_back(scope, sim)
    assert (item.name, rest()) == (name, before)


@pytest.mark.parametrize("short", ["/v1/product/attributes/update", "/v3/product/import"])
async def test_a_description_is_changed_and_undone(scope, sim, item, short):
    item.description = "Старое"
    row = {"offer_id": item.offer_id, "attributes": [{"id": 4191, "values": [{"value": "Новое"}]}]}
    await write(scope, short, {"items": [row]})
    await carry_out(scope, sim)
    assert item.description == "Новое"
    await take_back(scope, sim)
    assert item.description == "Старое"


async def test_changed_attributes_are_previewed_by_name_whether_filled_before_or_not(scope, sim):
    material = TERMS.attribute_ids[3]
    filled, empty, *_ = (item for item in sim.world.items.values() if not item.archived)
    filled.attributes[material] = ["Стекло"]
    empty.attributes.pop(material, None)
    change = [{"id": material, "values": [{"value": "Фарфор"}]}]
    rows = [{"offer_id": item.offer_id, "attributes": change} for item in (filled, empty)]
    await write(scope, "/v1/product/attributes/update", {"items": rows})
    text = (await carry_out(scope, sim)).text
    assert text.count("характеристика «Материал»") == 2 and f"характеристика {material}" not in text
    assert filled.attributes[material] == empty.attributes[material] == ["Фарфор"]


async def test_a_card_that_its_task_refuses_has_failed(scope, sim, item):
    row = {"offer_id": item.offer_id, "attributes": [{"id": 1, "values": [{"value": "Что-то"}]}]}
    await write(scope, "/v1/product/attributes/update", {"items": [row]})
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["failed"]


async def test_a_new_main_photo_keeps_the_others(scope, sim, item):
    item.images = before = ["https://example.com/1.jpg", "https://example.com/2.jpg"]
    row = {"offer_id": item.offer_id, "primary_image": "https://example.com/3.jpg"}
    await write(scope, "/v2/product/pictures/import", {"items": [row]})
    await carry_out(scope, sim)
    assert item.images == [row["primary_image"], before[1]]
    await take_back(scope, sim)
    assert item.images == before


@pytest.mark.parametrize("kind", ["review", "question"])
async def test_a_reply_is_published_once_and_can_be_deleted(scope, sim, kind):
    post = (sim.world.reviews if kind == "review" else sim.world.questions)[0]
    post.replies.clear()
    short, about = {
        "review": ("/v1/review/comment/create", {"review_id": str(post.id)}),
        "question": ("/v1/question/answer/create", {"question_id": str(post.id), "sku": post.item.sku}),
    }[kind]
    await write(scope, short, about | {"text": "Спасибо!"})
    assert "увидят покупатели" in flags(await carry_out(scope, sim))
    assert "already so" in await write(scope, short, about | {"text": "Спасибо!"})
    assert list(post.replies.values()) == ["Спасибо!"]
    await take_back(scope, sim)
    assert not post.replies


async def test_a_bid_is_shown_in_roubles_with_the_loss_of_stop_words(scope, sim):
    campaign, automatic, *_ = sim.world.campaigns.values()
    item = next(iter(campaign.bids))

    def bid(where, product, amount):
        return write(scope, f"PUT ~/campaign/{where.id}/products", {"bids": [{"sku": product.sku, "bid": amount}]})

    for where, amount, why in (
        (campaign, 20, "миллионных"),
        (campaign, 2 * 10**6, "ниже минимальной"),
        (automatic, 10**7, "управляет Ozon"),
    ):
        with pytest.raises(InvalidInput, match=why):
            await bid(where, next(iter(where.bids)), amount)
    await bid(campaign, item, "20500000")
    offer = await carry_out(scope, sim)
    assert "стоп-слова" in flags(offer) and "20,50" in offer.model_dump_json()
    await take_back(scope, sim)
    assert campaign.bids[item] == 15 * 10**6


async def test_a_campaign_s_state_budget_and_products_are_changed_and_undone(scope, sim):
    campaign = next(iter(sim.world.campaigns.values()))
    before = campaign.state, campaign.weekly_budget, dict(campaign.bids)
    gone, new = next(iter(campaign.bids)), next(each for each in sim.world.items.values() if each not in campaign.bids)
    await write(scope, f"~/campaign/{campaign.id}/deactivate", {})
    await write(scope, f"PATCH ~/campaign/{campaign.id}", {"weeklyBudget": "5000000000"})
    await write(scope, f"~/campaign/{campaign.id}/products", {"bids": [{"sku": new.sku, "bid": "9000000"}]})
    await write(scope, f"~/campaign/{campaign.id}/products/delete", {"sku": [gone.sku]})
    await carry_out(scope, sim)
    assert new in campaign.bids and gone not in campaign.bids and campaign.weekly_budget == 5 * 10**9
    await take_back(scope, sim)
    assert (campaign.state, campaign.weekly_budget, campaign.bids) == before


async def test_a_get_that_spends_money_waits_for_a_yes(scope, sim):
    with pytest.raises(InvalidInput, match="bid"):
        await write(scope, "GET ~/campaign/all_sku_promo/set_bid")
    await write(scope, "GET ~/campaign/all_sku_promo/activate")
    assert not sim.requests
    assert "Тратит деньги" in flags(await carry_out(scope, sim)) and sim.world.all_sku_bid


async def test_packing_that_fails_later_stops_the_pack(scope, sim, orders):
    sim.world.failing_to_ship.add(orders[0].id)
    for order in orders:
        await ship(scope, order)
    assert statuses(await say_yes(scope)) == ["failed", "not_started"]


async def test_a_shipment_lists_the_postings_that_it_takes_and_is_undone(scope, sim, orders):
    await ship(scope, orders[0])
    await write(scope, "/v2/posting/fbs/cancel", {"posting_number": number_of(orders[1]), "cancel_reason_id": 352})
    assert "Нельзя отменить" in flags(await carry_out(scope, sim))
    assert [order.stage for order in orders] == ["packed", "cancelled"]
    await write(scope, "/v1/carriage/create", {"delivery_method_id": DELIVERY_METHOD})
    await write(scope, "/v1/carriage/approve", {"carriage_id": "@line1"})
    offer = await carry_out(scope, sim)
    [carriage] = sim.world.carriages.values()
    assert carriage.status == "formed" and set(moves(offer)[0][2]) == set(map(number_of, carriage.orders))
    await take_back(scope, sim)
    assert carriage.status == "cancelled"


async def test_any_other_write_is_shown_as_its_exact_request(scope, sim):
    await write(scope, "/v1/pricing-strategy/status", {"strategy_id": "1", "enabled": False})
    offer = await present(scope)
    assert "как есть" in flags(offer) and not sim.writes
