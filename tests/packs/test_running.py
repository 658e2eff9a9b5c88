import asyncio
from datetime import timedelta

import pytest

from app.demo.wildberries.replies import Reply
from app.packs.consent.approval import approve, resume
from app.packs.consent.offers import latest_view, present
from app.packs.undo import offer_rest
from app.store.chats import open_chat, scope_for
from tests.packs.examples import new_campaign, order_in
from tests.packs.steps import (
    DEPOSIT,
    PRICES,
    REPLY,
    changes,
    deposit,
    flags,
    move_clock,
    moves,
    say_yes,
    sent,
    set_price,
    settled,
    statuses,
    write,
)


async def test_one_yes_runs_everything_in_order_with_live_progress(scope, sim, events, product, campaign, reviews):
    await write(scope, REPLY, {"id": reviews[0].id, "text": "Спасибо!"})
    await set_price(scope, product, price=1100)
    await deposit(scope, campaign)
    view = await say_yes(scope)
    assert sent(sim) == [REPLY, PRICES, DEPOSIT]
    assert (view.status, statuses(view)) == ("done", ["done"] * 3)
    assert (reviews[0].answer, product.price, campaign.budget) == ("Спасибо!", 1100, 5000)
    assert {event.done for event in events if event.type == "activity" and event.total == 3} == {0, 1, 2}
    assert events[-1].status == "done"


@pytest.mark.parametrize(("field", "value"), [("price", 950), ("discount", 50)])
async def test_a_drifted_value_sends_nothing_and_is_offered_again(scope, sim, product, campaign, field, value):
    await deposit(scope, campaign)
    await set_price(scope, product, price=1100)
    offer = await present(scope)
    setattr(product, field, value)
    again = await approve(scope)
    assert (again.status, moves(again)[1]) == ("offered", ("price", product.price, 1100))
    assert "изменились" in again.summary[0]
    await approve(scope, offer.hash)
    await approve(scope)
    assert not sim.writes
    assert (await say_yes(scope)).status == "done"


async def test_a_recheck_that_fails_sends_nothing_and_loses_nothing(scope, sim, product):
    await set_price(scope, product, price=1100)
    sim.fail("reads", 500, times=100)
    assert (await say_yes(scope)).status == "offered"
    assert not sim.writes
    sim.heal()
    assert (await say_yes(scope)).status == "done"


async def test_a_quarantined_row_fails_alone_and_stops_the_pack(scope, sim, products, campaign):
    await set_price(scope, products[0], price=1100)
    await set_price(scope, products[1], price=300)
    await deposit(scope, campaign)
    view = await say_yes(scope)
    assert (view.status, sent(sim)) == ("stopped", [PRICES])
    assert [change.status for change in changes(view)] == ["done", "failed", "not_started"]
    assert "Failed: line 2." in view.model_text
    assert "карантин" in changes(view)[1].note
    assert moves(await offer_rest(scope)) == [("total", 3000, 5000)]


async def test_a_refusal_of_one_order_behind_a_200_stops_the_pack(scope, sim, campaign):
    orders = [order_in(sim.world, "dbs", status).id for status in ("new", "receive")]
    await write(scope, "POST /api/marketplace/v3/dbs/orders/status/confirm", {"ordersIds": orders})
    await deposit(scope, campaign)
    view = await say_yes(scope)
    assert [change.status for change in changes(view)] == ["done", "failed", "not_started"]
    assert "StatusMismatch" in view.text


async def test_each_way_of_refusing_behind_a_200_is_a_failure(scope, sim, product, products, campaign, reviews):
    cluster = {"advertId": campaign.id, "nmId": product.nm_id, "normQuery": "кружка", "bidMinorUnits": 100}
    pin = {"feedbackId": reviews[0].id, "pinOn": "nm", "pinMethod": "subscription"}
    size, advice = (
        product.sizes[0].chrt_id,
        {"nmId": product.nm_id, "recommendations": [{"recomNm": products[1].nm_id}]},
    )
    wholesale = {
        "nmId": product.nm_id,
        "wholesaleDiscountThreshold": [{"minQuantity": 5, "wholesaleDiscount": 5, "level": 1}],
    }
    for key, body, answer in (
        ("POST /api/advert/v1/normquery/bids", {"bids": [cluster]}, None),
        (
            "POST /api/v1/seller/message",
            {"replySign": sim.world.chats[0].reply_sign, "message": "Да"},
            {"errors": ["no"]},
        ),
        ("POST /content/v2/tag", {"name": "Проба", "color": "D1CFD7"}, {"error": True, "errorText": "no"}),
        ("POST /api/v1/invite", {"invite": {"phoneNumber": "79005550101"}}, {"isSuccess": False}),
        ("POST /api/feedbacks/v1/pins", [pin], {"data": [pin | {"isErrors": True}]}),
        (
            "POST /api/content/v1/recommendations/set",
            {"recList": [advice]},
            {"isError": True, "errors": [{"mainNm": str(product.nm_id), "message": "no"}]},
        ),
        (
            "POST /api/discounts-prices/v1/upload/task/b2b/wholesale",
            {"data": [wholesale]},
            {"id": 1, "results": [{"nmId": product.nm_id, "success": False}]},
        ),
        (
            "PATCH /api/marketplace/v3/fbs/settings/autoreturns/items",
            {"chrtIds": [size], "type": "byWarehouse"},
            {"results": [{"chrtId": size}]},
        ),
    ):
        if answer:
            sim.fail(key, Reply(200, answer))
        await write(scope, key, body)
        assert statuses(await say_yes(scope)) == ["failed"], key


async def test_a_208_is_no_proof_of_anything(scope, sim, product):
    await set_price(scope, product, price=1100)
    await say_yes(scope)
    [upload] = sim.world.cabinet.uploads
    product.price = 1000
    sim.fail(PRICES, Reply(208, {"data": {"id": upload, "alreadyExists": True}, "error": False}))
    await set_price(scope, product, price=1100)
    view = await say_yes(scope)
    assert statuses(view) == ["unknown"]
    assert "повтором" in view.text


async def test_an_upload_that_is_never_processed_holds_back_the_rest(scope, sim, product, campaign):
    sim.fail(PRICES, Reply(200, {"data": {"id": 404}}))
    await set_price(scope, product, price=1100)
    await deposit(scope, campaign)
    assert statuses(await say_yes(scope)) == ["accepted", "not_started"]
    product.price = 1100
    assert statuses(await settled(scope, sim)) == ["done", "not_started"]


async def test_prices_that_already_show_do_not_wait_for_the_list_of_uploads(scope, sim, product, campaign):
    sim.fail("GET /api/v2/history/tasks", 404, times=1000)
    await set_price(scope, product, price=1100)
    await deposit(scope, campaign)
    assert statuses(await say_yes(scope)) == ["done", "done"]


async def test_an_upload_that_holds_nothing_back_keeps_the_owner_for_a_minute_at_most(scope, sim, product, monkeypatch):
    pauses = []

    async def pause(scope, service, seconds):
        pauses.append(seconds)

    monkeypatch.setattr("app.packs.execute.runner.pause", pause)
    sim.fail(PRICES, Reply(200, {"data": {"id": 404}}))
    await set_price(scope, product, price=1100)
    assert statuses(await say_yes(scope)) == ["accepted"]
    assert sum(pauses) == 60


async def test_a_204_with_no_effect_is_not_called_done(scope, sim, reviews):
    sim.fail(REPLY, Reply(204))
    await write(scope, REPLY, {"id": reviews[0].id, "text": "Спасибо!"})
    assert statuses(await say_yes(scope)) == ["accepted"]


@pytest.mark.parametrize("fault", ["apply_then_504", "apply_then_drop"])
async def test_a_deposit_whose_answer_is_lost_is_unknown_and_not_repeated(scope, sim, campaign, product, fault):
    sim.fail(DEPOSIT, fault)
    await deposit(scope, campaign)
    await set_price(scope, product, price=1100)
    assert statuses(await say_yes(scope)) == ["unknown", "not_started"]
    await offer_rest(scope)
    assert statuses(await say_yes(scope)) == ["done"]
    assert sim.world.cabinet.deposits == [(campaign.id, 2000)]


async def test_a_lost_deposit_is_not_confirmed_by_an_earlier_one_that_shows_late(scope, sim, campaign, monkeypatch):
    sim.fail("POST /api/advert/v2/budget", Reply(200, {"adverts": [{"advertId": campaign.id, "total": 3000}]}), times=4)
    await deposit(scope, campaign)
    await say_yes(scope)
    sim.fail(DEPOSIT, 504)
    await deposit(scope, campaign)
    monkeypatch.setattr(
        "app.packs.execute.runner.pause", lambda *_: pytest.fail("It waited for a read that proves nothing.")
    )
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["unknown"]
    assert campaign.budget == 5000


@pytest.mark.parametrize(
    ("cause", "roubles"), [("another pack", 2000), ("the cabinet", 1500), ("the cabinet", 2000), ("next day", 2000)]
)
async def test_a_lost_deposit_is_not_confirmed_by_a_later_one(scope, sim, campaign, monkeypatch, cause, roubles):
    sim.fail(DEPOSIT, 504)
    await deposit(scope, campaign)
    await say_yes(scope)
    if cause == "another pack":
        elsewhere = scope_for(scope.person, open_chat(scope.person, "other"), "cli")
        await deposit(elsewhere, campaign, roubles)
        assert statuses(await say_yes(elsewhere)) == ["done"]
    else:
        campaign.budget += roubles
        move_clock(monkeypatch, days=cause == "next day")
    assert statuses(await settled(scope, sim)) == ["unknown"]


async def test_a_time_out_is_never_followed_by_a_second_attempt(scope, sim, campaign, monkeypatch):
    await deposit(scope, campaign)
    sim.fail(DEPOSIT, "apply_then_hang")
    monkeypatch.setattr("app.core.limits.SERVICE_SILENCE_S", 0.5)
    await say_yes(scope)
    assert sent(sim) == [DEPOSIT]


@pytest.mark.parametrize(("move", "status"), [("start", 11), ("pause", 9), ("stop", 9), ("delete", 4)])
async def test_a_get_that_writes_is_never_retried(scope, sim, product, move, status):
    sim.fail(f"GET /adv/v0/{move}", 504)
    await write(scope, f"GET /adv/v0/{move}", query={"id": new_campaign(sim.world, [product], status).id})
    assert statuses(await say_yes(scope)) == ["unknown"]
    assert await resume(scope) is None
    assert len(sim.writes) == 1


async def test_an_unknown_outcome_is_left_out_of_the_rest_and_flagged_if_asked_again(scope, sim, campaign, product):
    sim.fail(DEPOSIT, 504)
    await deposit(scope, campaign)
    await set_price(scope, product, price=1100)
    assert statuses(await say_yes(scope)) == ["unknown", "not_started"]
    rest = await offer_rest(scope)
    assert moves(rest) == [("price", 1000, 1100)]
    assert "возможно, уже выполнено" in rest.text
    elsewhere = scope_for(scope.person, open_chat(scope.person, "other"), "cli")
    await deposit(elsewhere, campaign)
    assert "Возможно, уже выполнено" in flags(await present(elsewhere))


async def test_an_outcome_that_became_unknown_after_the_offer_is_shown_before_sending(scope, sim, campaign):
    elsewhere = scope_for(scope.person, open_chat(scope.person, "other"), "cli")
    for each in (scope, elsewhere):
        await deposit(each, campaign)
        await present(each)
    sim.fail(DEPOSIT, 504)
    await approve(scope)
    assert "Возможно, уже выполнено" in flags(await approve(elsewhere))
    assert len(sim.writes) == 1


async def test_the_owners_stop_leaves_a_consistent_pack(scope, sim, campaign, product):
    await deposit(scope, campaign)
    await set_price(scope, product, price=1100)
    await present(scope)
    sim.fail(DEPOSIT, "apply_then_hang")
    running, loop = asyncio.create_task(approve(scope)), asyncio.get_running_loop()
    sim.watch(lambda arrival: arrival.key == DEPOSIT and loop.call_soon_threadsafe(running.cancel))
    await asyncio.wait([running])
    view = latest_view(scope)
    assert (running.cancelled(), view.status, statuses(view)) == (True, "stopped", ["unknown", "not_started"])
    assert statuses(await settled(scope, sim)) == ["unknown", "not_started"]
    assert sent(sim) == [DEPOSIT]


async def test_a_shops_packs_run_one_at_a_time(scope, sim, product):
    scopes = [scope, scope_for(scope.person, open_chat(scope.person, "other"), "cli")]
    for each, price in zip(scopes, (1100, 1200), strict=True):
        await set_price(each, product, price=price)
        await present(each)
    first, second = await asyncio.gather(*map(approve, scopes))
    assert (first.status, second.status, moves(second)) == ("done", "offered", [("price", 1100, 1200)])


async def test_a_promotion_never_seems_to_raise_a_price(scope, sim, product):
    promotion = next(each for each in sim.world.promotions.values() if not each.automatic)
    promotion.start, promotion.end = promotion.start + timedelta(60), promotion.end + timedelta(60)
    promotion.plan_discounts[product.nm_id], promotion.joined = 10, set()
    body = {"data": {"promotionID": promotion.id, "uploadNow": False, "nomenclatures": [product.nm_id]}}
    await write(scope, "POST /api/v1/calendar/promotions/upload", body)
    assert "900\xa0₽" not in (await present(scope)).text


async def test_joining_a_future_promotion_shows_its_price_and_does_not_wait_for_it(scope, sim, product, campaign):
    promotion = next(each for each in sim.world.promotions.values() if not each.automatic)
    promotion.start, promotion.end = promotion.start + timedelta(60), promotion.end + timedelta(60)
    promotion.plan_discounts[product.nm_id], promotion.joined = 35, set()
    body = {"data": {"promotionID": promotion.id, "uploadNow": False, "nomenclatures": [product.nm_id]}}
    await write(scope, "POST /api/v1/calendar/promotions/upload", body)
    await deposit(scope, campaign)
    assert "800\xa0₽ → 650\xa0₽" in (await present(scope)).text
    assert statuses(await approve(scope)) == ["accepted", "done"]
