"""Writes behave as at Wildberries, the surprises included."""

import io
from base64 import b64decode
from uuid import uuid4

from PIL import Image

UPLOAD, CARDS = "POST /api/v2/upload/task", "POST /content/v2/get/cards/list"


def card_of(seller, product):
    return seller.get(CARDS, {"settings": {"filter": {"textSearch": str(product.nm_id)}}})["cards"][0]


def test_a_price_upload_is_only_queued_and_can_fail_row_by_row(slow_seller):
    seller, planted = slow_seller, slow_seller.world.planted
    raised, slashed, old_price = planted.defective, planted.out_of_stock, planted.out_of_stock.price
    body = {"data": [{"nmID": raised.nm_id, "price": 9990}, {"nmID": slashed.nm_id, "price": old_price // 3}]}
    upload = {"uploadID": seller.get(UPLOAD, body)["data"]["id"]}

    assert seller.send(UPLOAD, body).status_code == 208
    assert raised.price != 9990
    seller.sim.settle()
    rows = seller.get("GET /api/v2/history/goods/task", query=upload | {"limit": 10})["data"]["historyGoods"]
    assert seller.get("GET /api/v2/history/tasks", query=upload)["data"]["status"] == 5
    assert [row["status"] for row in rows] == [2, 3]
    assert (raised.price, slashed.price) == (9990, old_price)
    assert (
        seller.get("GET /api/v2/quarantine/goods", query={"limit": 9})["data"]["quarantineGoods"][0]["nmID"]
        == slashed.nm_id
    )
    assert [write.applied for write in seller.sim.writes] == [True, False]


def test_an_upload_that_changes_nothing_or_repeats_a_product_is_refused(seller):
    product = seller.world.planted.defective
    same, other = {"nmID": product.nm_id, "price": product.price}, {"nmID": product.nm_id, "price": 9990}

    assert "already set" in seller.send(UPLOAD, {"data": [same]}).json()["errorText"]
    assert "Duplicate" in seller.send(UPLOAD, {"data": [other, other]}).json()["errorText"]


def test_a_card_update_wipes_what_it_leaves_out(seller):
    product = seller.world.planted.defective
    before = card_of(seller, product)
    seller.get(
        "POST /content/v2/cards/update",
        [{name: before[name] for name in ("nmID", "vendorCode", "sizes")} | {"title": "Новое"}],
    )
    after = card_of(seller, product)

    assert (after["title"], after["description"], after["characteristics"]) == ("Новое", "", [])
    assert (after["photos"], after["sizes"]) == (before["photos"], before["sizes"])


def test_a_refused_card_shows_only_in_the_error_list_until_it_is_corrected(seller):
    card = card_of(seller, seller.world.planted.defective)

    def errors_after(title):
        seller.get("POST /content/v2/cards/update", [card | {"title": title}])
        return [batch["vendorCodes"] for batch in seller.get("POST /content/v2/cards/error/list", {})["data"]["items"]]

    assert errors_after("Хит 🔥") == [[card["vendorCode"]]]
    assert seller.world.planted.defective.title == card["title"]
    assert errors_after("я" * 60) == []


def test_a_created_card_shows_in_the_other_reads_with_no_past(seller):
    seller.get(
        "POST /content/v2/cards/upload",
        [{"subjectID": 192, "variants": [{"vendorCode": "NEW", "sizes": [{"price": 700}]}]}],
    )
    today = str(seller.world.calendar.today)
    [card] = seller.get(CARDS, {"settings": {"filter": {"textSearch": "NEW"}}})["cards"]
    asked = {"selectedPeriod": {"start": today, "end": today}, "nmIds": [card["nmID"]]}

    assert (
        seller.get("POST /api/v2/list/goods/filter", {"nmList": [card["nmID"]]})["data"]["listGoods"][0]["sizes"][0][
            "price"
        ]
        == 700
    )
    assert (
        seller.get("POST /api/analytics/v3/sales-funnel/products", asked)["data"]["products"][0]["statistic"][
            "selected"
        ]["openCount"]
        == 0
    )


def test_three_writes_report_success_and_do_nothing(seller):
    product, warehouse = seller.world.planted.defective, next(iter(seller.world.warehouses))
    photos = list(product.photos)
    seller.get(f"PUT /api/v3/stocks/{warehouse}", {"stocks": [{"chrtID": product.sizes[0].chrt_id, "amount": 5}]})
    seller.get("POST /api/v1/feedbacks/answer", {"id": "no-such-review", "text": "Спасибо!"})
    seller.get(
        "POST /content/v3/media/save",
        {"nmId": product.nm_id, "data": ["https://example.com/1.jpg", "https://example.com/page"]},
    )
    seller.sim.settle()

    assert [(write.status, write.applied) for write in seller.sim.writes] == [(204, False), (204, False), (200, False)]
    assert product.photos == photos
    assert warehouse not in product.sizes[0].stock


def test_stock_is_set_whole_or_refused_with_an_array(seller):
    size, path = seller.world.planted.defective.sizes[0], f"/api/v3/stocks/{next(iter(seller.world.warehouses))}"
    seller.get(f"PUT {path}", {"stocks": [{"chrtId": size.chrt_id, "amount": 5}]})
    refused = seller.send(
        f"PUT {path}", {"stocks": [{"chrtId": size.chrt_id, "amount": 9}, {"chrtId": 1, "amount": 9}]}
    )

    assert (refused.status_code, refused.json()[0]["code"]) == (409, "NotFound")
    assert seller.get(f"POST {path}", {"chrtIds": [size.chrt_id]}) == {
        "stocks": [{"chrtId": size.chrt_id, "amount": 5}]
    }


def test_ad_changes_show_late(slow_seller):
    seller, campaign = slow_seller, slow_seller.world.planted.paused_campaign
    nm_id, item = next(iter(campaign.items.items()))
    bid = {"nm_id": nm_id, "bid_kopecks": 77_700, "placement": "search"}
    seller.get("GET /adv/v0/start", query={"id": campaign.id})
    seller.get("PATCH /api/advert/v1/bids", {"bids": [{"advert_id": campaign.id, "nm_bids": [bid]}]})

    assert (campaign.status, item.search == 77_700) == (11, False)
    seller.sim.settle()
    assert (campaign.status, item.search) == (9, 77_700)
    assert seller.send("GET /adv/v0/start", query={"id": campaign.id}).status_code == 422


def test_a_review_reply_can_be_edited_once(seller):
    review = next(review for review in seller.world.reviews.values() if review.waiting)
    for verb, text in (("POST", "Первый"), ("PATCH", "Второй"), ("PATCH", "Третий")):
        seller.get(f"{verb} /api/v1/feedbacks/answer", {"id": review.id, "text": text})

    answer = seller.get("GET /api/v1/feedback", query={"id": review.id})["data"]["answer"]
    assert answer == {"text": "Второй", "state": "wbRu", "editable": False}


def test_an_fbs_supply_takes_one_warehouse_and_leaves_only_when_marked(seller):
    orders = seller.get("GET /api/v3/orders/new")["orders"]
    marked = next(order for order in orders if order["requiredMeta"])
    bulky = next(order for order in orders if order["cargoType"] == 3)
    supply = seller.get("POST /api/v3/supplies", {"name": "Сегодня"})["id"]
    add, hand_over = f"PATCH /api/marketplace/v3/supplies/{supply}/orders", f"PATCH /api/v3/supplies/{supply}/deliver"

    assert seller.send(hand_over).json()["code"] == "SupplyHasZeroOrders"
    assert seller.send(add, {"orders": [marked["id"], bulky["id"]]}).status_code == 409
    seller.get(add, {"orders": [marked["id"]]})
    asked = {"orders": [marked["id"], bulky["id"]]}
    [sticker] = seller.get("POST /api/v3/orders/stickers", asked, {"type": "png", "width": 58, "height": 40})[
        "stickers"
    ]
    assert Image.open(io.BytesIO(b64decode(sticker["file"]))).size == (580, 400)
    assert seller.send(hand_over).json()["code"] == "MetaValidationFail"
    seller.get(f"PUT /api/v3/orders/{marked['id']}/meta/sgtin", {"sgtins": ["0104600000000000215abcdef"]})
    assert seller.send(hand_over).status_code == 409, "it has no shipping parameters"
    shipping = {"supplyId": supply, "shippingType": "selfShipping", "shippingDt": "2099-01-01", "shippingPointId": 15}
    seller.get("PATCH /api/marketplace/v3/fbs/supplies/shipping-method", {"data": [shipping]})
    seller.get(hand_over)
    assert [row["supplierStatus"] for row in seller.get("POST /api/v3/orders/status", asked)["orders"]] == [
        "complete",
        "new",
    ]


def test_part_of_a_batch_can_fail_under_200(seller):
    new, done = seller.world.fulfilment.waiting("dbs")[0], seller.world.fulfilment.waiting("dbs", "receive")[0]
    answer = seller.get("POST /api/marketplace/v3/dbs/orders/status/confirm", {"ordersIds": [new.id, done.id, 1]})

    assert [row["isError"] for row in answer["results"]] == [False, True, True]
    assert (new.status, done.status) == ("confirm", "receive")


def test_a_chat_message_must_be_multipart_and_a_resend_sends_it_twice(seller):
    chat, key = seller.world.chats[-1], "POST /api/v1/seller/message"
    parts = {"replySign": (None, chat.reply_sign), "message": (None, "Добрый день"), "file": ("1.png", b"png")}

    assert seller.send(key, {"replySign": chat.reply_sign, "message": "Добрый день"}).status_code == 400
    assert [seller.send(key, files=parts).status_code for _ in range(2)] == [200, 200]
    events = seller.get("GET /api/v1/seller/events")["result"]["events"]
    assert [event["message"]["text"] for event in events].count("Добрый день") == 2


def test_an_invitation_with_no_rights_listed_grants_nearly_all(seller):
    seller.get("POST /api/v1/invite", {"invite": {"phoneNumber": "79005550111"}})
    [user] = seller.get("GET /api/v1/users", query={"isInviteOnly": True})["users"]

    assert {right["code"] for right in user["access"] if right["disabled"]} == {"showcase", "changeJam"}


def test_a_report_cannot_be_fetched_early_and_a_failed_one_is_retried(slow_seller):
    seller, report_id, downloads = slow_seller, str(uuid4()), "/api/v2/nm-report/downloads"
    day = str(seller.world.calendar.today)
    seller.world.cabinet.csv_failures = 1
    seller.get(
        f"POST {downloads}",
        {"id": report_id, "reportType": "GROUPED_HISTORY_REPORT", "params": {"startDate": day, "endDate": day}},
    )

    assert seller.send(f"GET {downloads}/file/{report_id}").status_code == 400
    seller.sim.settle()
    assert seller.get(f"GET {downloads}")["data"][0]["status"] == "FAILED"
    seller.get(f"POST {downloads}/retry", {"downloadId": report_id})
    seller.sim.settle()
    assert seller.send(f"GET {downloads}/file/{report_id}").content.startswith(b"PK")
