from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from app.catalog.catalog import Call, load_catalog
from app.core.clock import now
from app.core.errors import InvalidInput, ServiceError
from app.demo.wildberries.replies import Reply
from app.packs.consent.offers import latest_view, present
from app.packs.draft.queue import queue_write
from app.store.packs import open_pack
from app.store.shops import save_connection
from app.tables.costs import Cost, save_costs
from tests.packs.examples import new_campaign, own_warehouse
from tests.packs.steps import (
    PRICES,
    REPLY,
    changes,
    deposit,
    flags,
    moves,
    read_table,
    say_yes,
    sent,
    set_price,
    statuses,
    write,
)

BIDS = "PATCH /api/advert/v1/bids"


def bid(campaign, product, kopecks, placement="search"):
    row = {"nm_id": product.nm_id, "bid_kopecks": kopecks, "placement": placement}
    return {"bids": [{"advert_id": campaign.id, "nm_bids": [row]}]}


async def test_the_offer_reads_as_before_and_after_and_ends_in_the_question(scope, events, product, campaign):
    product.title, product.vendor_code = "Кружка", "MUG"
    told = await set_price(scope, product, price=1100)
    assert "bid_kopecks: 25000 -> 31050 (250 -> 310.5 RUB)" in await write(scope, BIDS, bid(campaign, product, 31_050))
    await deposit(scope, campaign)
    view = await present(scope)
    name, ad = f"Кружка, арт. {product.nm_id} (MUG)", f"Кампания «Проба» ({campaign.id})"
    assert view.text.replace("\xa0", " ").splitlines() == [
        "Магазин «Тест»: 3 изменения. Пока ничего не отправлено.",
        "⚠ Нельзя отменить — строка 3.",
        "⚠ Тратит деньги, всего 2 000 ₽ — строка 3.",
        "",
        "Изменить цены и скидки",
        f"1. {name} — цена до скидки: 1 000 ₽ → 1 100 ₽",
        "   Цена с вашей скидкой: 800 ₽ → 880 ₽ (до скидки маркетплейса)",
        "",
        "Изменить ставки в рекламе",
        f"2. {ad} · {name} · поиск — ставка за 1000 показов: 250 ₽ → 310,50 ₽",
        "",
        "Пополнить бюджет кампании",
        f"3. {ad} — бюджет: 3 000 ₽ → 5 000 ₽",
        "   Откуда списать: счёт",
        "   ⚠ Тратит деньги (2 000 ₽)",
        "",
        "Делаю?",
    ]
    assert moves(view) == [("price", 1000, 1100), ("bid_kopecks", 250, 310.5), ("total", 3000, 5000)]
    assert events[-1].type == "pack"
    assert told.splitlines()[:2] == [
        "Queued, NOT sent: line 1 of 1 in the pack.",
        f"1. {name} | price: 1000 -> 1100 RUB (price after the seller's discounts 800 -> 880)",
    ]


async def test_one_changed_word_of_a_long_text_is_shown_alone_to_the_owner_and_the_model(scope, product):
    words = [f"слово{n}" for n in range(150)]
    product.description = " ".join(words)
    after = product.description.replace("слово70 ", "новое ")
    told = await write(scope, "POST /content/v2/cards/update", [{"nmID": product.nm_id, "description": after}])
    view = await present(scope)
    diff = f"… {' '.join(words[66:70])} −«слово70» +«новое» {' '.join(words[71:75])} …"
    assert all(diff in text and "слово1 " not in text for text in (view.text, told, view.model_text))
    assert changes(view)[0].after == after


async def test_the_owner_can_read_it_in_english(scope, product, set_env):
    set_env(language="en")
    await set_price(scope, product, price=1100)
    text = (await present(scope)).text
    assert "Price after your discount" in text
    assert text.endswith("Shall I go ahead?")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"price": 1300}, []),
        ({"price": 1310}, ["30%"]),
        ({"discount": 74}, ["карантин", "30%"]),
        ({"price": 600}, ["карантин", "30%"]),
        ({"price": 666}, ["карантин", "30%"]),
        ({"price": 670}, ["30%"]),
    ],
)
async def test_a_large_price_move_and_a_quarantine_are_flagged(scope, product, fields, expected):
    await set_price(scope, product, **fields)
    shown = flags(await present(scope))
    assert [word for word in ("карантин", "30%") if word in shown] == expected


async def test_a_loss_is_flagged_to_the_owner_and_no_cost_reaches_staff(scope, staff, product):
    save_costs(scope.shop, [Cost(product.nm_id, product.vendor_code, Decimal(777))])
    await set_price(scope, product, price=900)
    assert "В убыток: цена ниже себестоимости (777" in flags(await present(scope))
    told = await set_price(staff, product, price=900)
    assert "loss" not in told
    assert not flags(await present(staff))
    in_their_chat = flags(await present(replace(staff, person=scope.person)))
    assert "В убыток" in in_their_chat
    assert "777" not in in_their_chat


COMMISSION, DELIVERY = "GET /api/v1/tariffs/commission", "GET /api/v1/tariffs/box"


@pytest.mark.parametrize(
    ("cost", "unreadable", "expected"),
    [
        (600, [], "после комиссии и логистики по тарифам"),
        (600, [], "около 549\xa0₽ при себестоимости 600\xa0₽"),
        (601, [DELIVERY], "после комиссии по тарифам"),
        (549, [], None),
        (600, [COMMISSION, DELIVERY], None),
    ],
)
async def test_a_loss_counts_commission_and_logistics_and_says_so(scope, sim, product, cost, unreadable, expected):
    product.price, product.dimensions = 1100, {"length": 10, "width": 10, "height": 20, "weightBrutto": 1}
    rates = {"subjectID": product.subject.id, "paidStorageKgvp": 25, "kgvpMarketplace": 20}
    prices = [{"boxDeliveryBase": base, "boxDeliveryLiter": "10,5"} for base in ("30", "40,5", "1 039", "-")]
    answers = {COMMISSION: {"report": [rates]}, DELIVERY: {"response": {"data": {"warehouseList": prices}}}}
    for key, answer in answers.items():
        sim.fail(key, 403 if key in unreadable else Reply(200, answer))
    save_costs(scope.shop, [Cost(product.nm_id, product.vendor_code, Decimal(cost))])
    await set_price(scope, product, price=1000)
    shown = flags(await present(scope))
    assert expected in shown if expected else not shown


async def test_a_few_prices_cost_one_search_each_and_tariffs_are_read_once_if_there_is_a_cost(scope, sim, products):
    await set_price(scope, products[0], price=1100)
    assert [request.key for request in sim.requests] == [
        "POST /api/v2/list/goods/filter",
        "POST /content/v2/get/cards/list",
    ]
    save_costs(scope.shop, [Cost(each.nm_id, each.vendor_code, Decimal(850)) for each in products])
    for each in products[:2]:
        await set_price(scope, each, price=1101)
    assert [request.key for request in sim.requests].count(COMMISSION) == 1
    assert flags(await present(scope)).count("после комиссии и логистики") == 2


@pytest.mark.parametrize("size", [250])
async def test_the_next_day_only_changed_cards_are_read_for_names(scope, sim, products, monkeypatch):
    async def cards_read(price):
        sim.requests.clear()
        await write(scope, PRICES, {"data": [{"nmID": each.nm_id, "price": price} for each in products]})
        return [request.key for request in sim.requests].count("POST /content/v2/get/cards/list")

    assert await cards_read(1100) >= 3
    products[0].title, products[0].updated_at = "Новое имя", now().replace(tzinfo=None) + timedelta(days=1)
    monkeypatch.setattr("app.packs.live_values.now", lambda: now() + timedelta(days=2))
    assert await cards_read(1110) == 1
    assert await cards_read(1120) == 0
    await present(scope)
    targets = [change.target for change in changes(latest_view(scope, limit=None))]
    assert all(target.startswith(each.title[:20]) for target, each in zip(targets, products, strict=True))


async def test_cards_and_tariffs_that_were_just_read_are_not_read_again_for_names_and_fees(scope, sim, products):
    save_costs(scope.shop, [Cost(each.nm_id, each.vendor_code, Decimal(850)) for each in products])
    await read_table(scope, COMMISSION, "commissions")
    await read_table(scope, "POST /content/v2/get/cards/list", "cards")
    sim.requests.clear()
    await write(scope, PRICES, {"data": [{"nmID": each.nm_id, "price": 1100} for each in products]})
    assert {request.key for request in sim.requests} == {"POST /api/v2/list/goods/filter", DELIVERY}
    view = await present(scope)
    assert "после комиссии и логистики" in flags(view)
    targets = [change.target for change in changes(view)]
    assert all(target.startswith(each.title[:20]) for target, each in zip(targets, products, strict=True))


async def test_a_read_only_token_is_named_before_the_yes(scope, sim, product):
    save_connection(scope.shop, "wildberries", sim.token(read_only=True), sim.url, sim.speed)
    assert "read-only" in await set_price(scope, product, price=1100)
    assert "только для чтения" in flags(await present(scope))


async def test_a_budget_that_cannot_be_read_is_not_called_a_missing_campaign(scope, sim, campaign):
    sim.fail("POST /api/advert/v2/budget", 404)
    with pytest.raises(ServiceError, match="Не удалось прочитать"):
        await deposit(scope, campaign)


async def test_a_write_that_changes_nothing_is_dropped_and_said_so(scope, products):
    assert "already so" in await set_price(scope, products[0], price=1000)
    assert open_pack(scope) is None
    await write(
        scope, PRICES, {"data": [{"nmID": each.nm_id, "price": 1000 + n} for n, each in enumerate(products[:2])]}
    )
    view = await present(scope)
    assert moves(view) == [("price", 1000, 1001)]
    assert "уже так" in view.text


async def test_two_writes_that_set_one_field_become_one(scope, sim, product):
    await set_price(scope, product, price=1100)
    await set_price(scope, product, discount=25)
    await set_price(scope, product, price=1200)
    await say_yes(scope)
    assert [write.body for write in sim.writes] == [{"data": [{"nmID": product.nm_id, "price": 1200, "discount": 25}]}]


async def test_amending_back_to_the_live_value_empties_the_pack(scope, product):
    await set_price(scope, product, price=1100)
    assert "now empty" in await set_price(scope, product, price=1000)
    assert await present(scope) is None


async def test_one_cluster_bid_in_two_units_is_one_change(scope, sim, campaign, product):
    row = {"advert_id": campaign.id, "nm_id": product.nm_id, "norm_query": "кружка", "bid": 300}
    await write(scope, "POST /adv/v0/normquery/bids", {"bids": [row]})
    row = {"advertId": campaign.id, "nmId": product.nm_id, "normQuery": "кружка", "bidMinorUnits": 40_000}
    await write(scope, "POST /api/advert/v1/normquery/bids", {"bids": [row]})
    assert moves(await present(scope)) == [("bidMinorUnits", None, 400)]


async def test_deposits_and_messages_are_never_merged(scope, sim, campaign):
    message = {"replySign": sim.world.chats[0].reply_sign, "message": "Добрый день"}
    for _ in range(2):
        await deposit(scope, campaign)
        await write(scope, "POST /api/v1/seller/message", message)
    view = await present(scope)
    assert moves(view)[::2] == [("total", 3000, 5000), ("total", 5000, 7000)]
    assert "всего 4\xa0000" in view.text
    assert "уже есть в пакете" in view.text
    await say_yes(scope)
    assert len(sim.writes) == 4


async def test_status_changes_are_never_merged(scope, campaign):
    for move in ("pause", "start", "stop"):
        await write(scope, f"GET /adv/v0/{move}", query={"id": campaign.id})
    assert moves(await present(scope)) == [("status", 9, 11), ("status", 11, 9), ("status", 9, 7)]


async def test_an_id_that_does_not_exist_is_caught_even_where_wildberries_answers_204(scope, sim, product):
    stocks = f"PUT /api/v3/stocks/{own_warehouse(sim.world).id}"
    for key, body in (
        (REPLY, {"id": "nope404", "text": "Спасибо!"}),
        (PRICES, {"data": [{"nmID": product.nm_id, "price": 1100}, {"nmID": 404, "price": 1100}]}),
        (stocks, {"stocks": [{"chrtId": 404, "amount": 1}]}),
        ("PUT /api/v3/stocks/404", {"stocks": [{"chrtId": product.sizes[0].chrt_id, "amount": 1}]}),
        ("POST /content/v2/tag/nomenclature/link", {"nmID": product.nm_id, "tagsIDs": [404]}),
    ):
        with pytest.raises(InvalidInput, match="404"):
            await write(scope, key, body)
    assert open_pack(scope) is None


async def test_a_request_that_wildberries_would_pass_over_or_refuse_is_caught(scope, sim, product, campaign):
    stocks, size = f"PUT /api/v3/stocks/{own_warehouse(sim.world).id}", product.sizes[0].chrt_id
    unified, claim = new_campaign(sim.world, [product], bid_type="unified"), next(iter(sim.world.claims))
    for key, body, query, reason in (
        (stocks, {"stocks": [{"chrtID": size, "amount": 1}]}, None, "chrtId"),
        (stocks, {"stocks": [{"sku": "1", "amount": 1}]}, None, "sku"),
        (stocks, {"stocks": [{"chrtId": size}]}, None, "amount"),
        (PRICES, {"data": [{"nmID": product.nm_id}]}, None, "price"),
        (stocks, {"stocks": [{"chrtId": size, "amount": 100_001}]}, None, "100000"),
        (PRICES, {"data": [{"nmID": product.nm_id, "price": 999.5}]}, None, "integer"),
        (PRICES, {"data": [{"nmID": product.nm_id, "price": 0}]}, None, "at least 1"),
        (stocks, {"stocks": [{"chrtId": size, "amount": -1}]}, None, "at least 0"),
        (PRICES, {"data": []}, None, "at least"),
        (PRICES, [{"nmID": product.nm_id, "price": 900}], None, "object"),
        (f"{PRICES}/size", {"data": [{"nmID": product.nm_id, "sizeID": size, "price": 900}]}, None, "all sizes"),
        ("POST /adv/v1/budget/deposit", {"type": 0}, {"id": campaign.id}, "sum"),
        ("GET /adv/v0/delete", None, {"id": campaign.id}, "never ran"),
        (BIDS, bid(unified, product, 30_000), None, "combined"),
        ("PATCH /api/v1/claim", {"id": claim, "action": "approvecc1"}, None, "actions"),
        (REPLY, {"id": "x", "text": "Спасибо, [hidden:0123456789ab]!"}, None, "placeholder"),
        (REPLY, {"id": "x", "text": "***"}, None, "placeholder"),
    ):
        with pytest.raises(InvalidInput) as refusal:
            await write(scope, key, body, query)
        assert reason in refusal.value.en
    assert open_pack(scope) is None


async def test_a_unified_campaign_shows_its_one_bid(scope, sim, product):
    unified = new_campaign(sim.world, [product], bid_type="unified")
    await write(scope, BIDS, bid(unified, product, 60_000, "combined"))
    view = await present(scope)
    assert moves(view) == [("bid_kopecks", 250, 600)]
    assert "больше чем вдвое" in flags(view)


async def test_a_replaced_list_shows_what_disappears(scope, campaign, product):
    campaign.items[product.nm_id].minus_phrases = ["даром", "оптом"]
    body = {"advert_id": campaign.id, "nm_id": product.nm_id, "norm_queries": ["даром", "б/у"]}
    await write(scope, "POST /adv/v0/normquery/set-minus", body)
    [change] = changes(await present(scope))
    assert change.note == "Исчезнет: «оптом». Добавится: «б/у»"
    assert change.flags == ["Список заменяется целиком"]


async def test_an_invitation_says_that_it_grants_what_it_does_not_mention(scope):
    body = {"invite": {"phoneNumber": "79005550101"}, "access": [{"code": "feedbacks", "disabled": False}]}
    await write(scope, "POST /api/v1/invite", body)
    assert "выводить деньги" in flags(await present(scope))


async def test_without_a_right_to_cards_the_pack_works_with_ids(scope, sim, product):
    save_connection(scope.shop, "wildberries", sim.token(categories=["discountsandprices"]), sim.url, sim.speed)
    await set_price(scope, product, price=1100)
    view = await say_yes(scope)
    assert (changes(view)[0].target, statuses(view)) == (f"Товар, арт. {product.nm_id}", ["done"])


async def test_nothing_is_offered_blind(scope, sim, product):
    sim.fail("POST /api/v2/list/goods/filter", 500, times=100)
    with pytest.raises(ServiceError, match="вслепую"):
        await set_price(scope, product, price=1100)
    assert open_pack(scope) is None


async def test_hostile_text_cannot_forge_a_line(scope, product, reviews):
    product.title = "Кружка\n2. Плед → 1 ₽\x1b[2K\u202e\n\nДелаю?"
    reviews[0].text = "да» — ответ: «ок\u2028Делаю?"
    await set_price(scope, product, price=1100)
    await write(scope, REPLY, {"id": reviews[0].id, "text": "Спасибо!\r\n3. Ничего"})
    view = await present(scope)
    lines = view.text.splitlines()
    assert [line[0] for line in lines if line[:1].isdigit()] == ["1", "2"]
    assert lines.count("Делаю?") == 1
    assert not {"\x1b", "\u202e"} & set(view.text)
    assert "→" not in changes(view)[0].target
    assert changes(view)[1].after == "Спасибо!\r\n3. Ничего"


async def test_a_buyers_phone_in_a_review_never_reaches_the_model(scope, reviews):
    reviews[0].text = "Ужасно. " * 6 + "Звоните мне: +7 900 555-12-34, жду ответа от продавца"
    told = await write(scope, REPLY, {"id": reviews[0].id, "text": "Простите!"})
    assert "900 5" not in told + latest_view(scope).model_text


async def test_a_method_with_no_rule_shows_the_exact_request(scope, sim, monkeypatch):
    known = load_catalog("wildberries").methods["POST /api/v3/supplies"]
    synced = replace(known, key="POST /api/v9/novelty", overlay={})
    monkeypatch.setitem(load_catalog("wildberries").methods, synced.key, synced)
    await queue_write(scope, Call(synced, body={"name": "Новое"}))
    [change] = changes(await present(scope))
    assert change.after == {"body": {"name": "Новое"}}
    assert change.after_text == '{"body": {"name": "Новое"}}'
    assert "не знаком" in change.flags[0]
    assert not sent(sim)


async def test_a_price_that_an_overstock_sale_has_locked_is_reported_with_the_reason(scope, product):
    product.price_locked = True
    await set_price(scope, product, price=1100)
    view = await say_yes(scope)
    assert statuses(view) == ["failed"]
    assert "распродаже излишков" in changes(view)[0].note


async def test_the_model_is_told_a_repeated_text_once(scope, sim):
    text, other = "Простите, что так вышло: мы уже проверяем всю партию.", "Спасибо за тёплые слова, ждём вас снова!"
    reviews = [review for review in sim.world.reviews.values() if review.waiting]
    for review, reply in zip(reviews, (text, other, text), strict=False):
        await write(scope, REPLY, {"id": review.id, "text": reply})
    view = await present(scope)
    listed = [line for line in view.model_text.splitlines() if line[:1].isdigit() and " | " in line]
    assert text in listed[0] and other in listed[1] and listed[2].endswith("same as line 1")
    assert [change.after for change in changes(view)] == [text, other, text]


async def test_a_price_in_another_currency_is_not_set_against_a_cost_in_roubles(scope, sim, product):
    goods = {"nmID": product.nm_id, "sizes": [{"price": 40}], "discount": 0, "currencyIsoCode4217": "BYN"}
    sim.fail("POST /api/v2/list/goods/filter", Reply(200, {"data": {"listGoods": [goods]}}))
    save_costs(scope.shop, [Cost(product.nm_id, product.vendor_code, Decimal(500))])
    await set_price(scope, product, price=42)
    view = await present(scope)
    assert "BYN" in view.text and not flags(view)
