"""The Yandex Market simulator's books agree with each other, and it has the traps that the documents describe."""

import io
import json
import zipfile
from collections import Counter
from datetime import timedelta
from decimal import Decimal
from email.utils import parsedate_to_datetime

import pytest

from app.core import clock
from app.demo.yandex_market.world import BUSINESS, DORMANT, FBS, WAREHOUSES
from tests.demo.cabinets import open_yandex

CASH = ("Переведён", "Удержан", "Будет")


@pytest.fixture
def yandex():
    with open_yandex() as cabinet:
        yield cabinet


def report(yandex, name, first, last):
    body = {"businessId": BUSINESS, "dateFrom": str(first), "dateTo": str(last)}
    made = yandex.get(f"/v2/reports/{name}/generate", body, {"format": "JSON"})["result"]
    link = yandex.get("GET /v2/reports/info/{reportId}", reportId=made["reportId"])["result"]["file"]
    files = zipfile.ZipFile(io.BytesIO(yandex.download(link).content))
    return [row for each in files.namelist() for row in json.loads(files.read(each), parse_float=Decimal)["rows"]]


def sums(rows, by):
    found = Counter()
    for row in rows:
        found[row[by]] += row["transactionSum"]
    return found


def test_the_ledger_adds_up_to_each_bank_transfer_each_act_and_the_true_figures(yandex):
    first, last = yandex.world.calendar.first, yandex.world.calendar.today
    rows, truth = report(yandex, "united-netting", first, last), yandex.world.ledger.between().shop
    cash = [row for row in rows if row["paymentStatus"].startswith(CASH)]
    transfers = {row["bankOrderId"]: row["bankSum"] for row in cash if row["bankOrderId"]}
    assert len(transfers) >= 5
    assert {key: total for key, total in sums(cash, "bankOrderId").items() if key} == transfers
    assert sums(cash, "bankOrderId").total() == truth.accrued + truth.top_up
    counts = Counter()
    for row in cash:
        counts[row["transactionSource"]] += row["count"] or 0
    assert (counts["Платёж покупателя"], counts["Возврат платежа покупателя"]) == (truth.sold, truth.returned)
    acts = sums(rows, "actDate")
    for row in report(yandex, "united-marketplace-services", first, last):
        acts[row["actDate"]] += row.get("totalAmount", row.get("servicePrice"))
    assert {total for day, total in acts.items() if day} == {0}
    week = report(yandex, "united-netting", last - timedelta(7), last)
    assert any(row["transactionDate"][:10] == f"{last - timedelta(10):%d.%m.%Y}" for row in week)


def test_the_worked_example_comes_out_to_the_kopeck(yandex):
    example = yandex.world.load_worked_example()
    rows, truth = report(yandex, "united-netting", example.day, example.day), yandex.world.ledger.between()
    cash = [row for row in rows if row["paymentStatus"].startswith(CASH)]
    assert sums(cash, "orderId") == {50_000_001: Decimal("599.50"), 50_000_002: Decimal("1717.50"), None: -120}
    assert {row["bankSum"] for row in cash} == {2197}
    assert sorted(row["transactionSum"] for row in rows if row not in cash) == [-200, 200, 800]
    profits = [truth.products[item.offer_id].profit for item in (example.a, example.b)]
    assert [*profits, truth.shop.profit] == [Decimal("299.50"), Decimal("817.50"), 997]


def test_orders_page_by_a_token_in_the_query_and_a_large_limit_is_cut_silently(yandex):
    today, found, query = yandex.world.calendar.today, [], {"limit": 500}
    dates = {"creationDateFrom": str(today - timedelta(9)), "creationDateTo": str(today)}
    while query.get("page_token", True):
        page = yandex.get("/v1/B/orders", {"dates": dates}, query)
        assert len(page["orders"]) <= 50
        found, query["page_token"] = found + page["orders"], page["paging"].get("nextPageToken")
    real = [order.id for order in yandex.world.orders if 0 < (today - order.at.date()).days <= 9]
    assert [order["orderId"] for order in found if not order["fake"]] == real
    assert len(found) == len(real) + 1 > 50
    assert (
        yandex.send("/v1/B/orders", {"dates": dates | {"creationDateFrom": str(today - timedelta(31))}}).status_code
        == 400
    )
    assert yandex.send("/v2/B/goods-feedback", {}, {"limit": 500}).status_code == 400


def test_keys_scopes_and_shops_are_checked(yandex):
    def status(key, secret, body=None):
        return yandex.send(key, body or {}, headers={"Api-Key": secret}).status_code

    reader = yandex.sim.key(["PRICING_READ_ONLY"])
    assert [status("/v2/B/offer-prices", each) for each in ("", "wrong", reader)] == [401, 403, 200]
    assert status("/v2/B/offer-prices/updates", reader) == status("/v1/B/orders", reader) == 403
    shops = {shop["id"]: shop["apiAvailability"] for shop in yandex.get("GET /v2/campaigns")["campaigns"]}
    assert shops[DORMANT] == "DISABLED_BY_INACTIVITY"
    assert yandex.send("/v2/C/offers/stocks", {}, campaignId=DORMANT).status_code == 403
    assert yandex.send("/v2/B/settings", businessId=7).status_code == 403


def test_a_price_shows_late_erases_what_it_leaves_out_and_a_spent_limit_is_420():
    with open_yandex(speed=1) as yandex:
        item = next(iter(yandex.world.items.values()))

        def price():
            return yandex.get("/v2/B/offer-prices", {"offerIds": [item.offer_id]})["result"]["offers"][0]["price"]

        before, third = price(), {"value": int(item.price / 3), "currencyId": "RUR"}
        assert before.keys() > {"discountBase", "minimumForBestseller"}
        assert yandex.get("/v2/B/offer-prices/updates", {"offers": [{"offerId": item.offer_id, "price": third}]}) == {
            "status": "OK"
        }
        assert price() == before
        yandex.sim.settle()
        assert price() == third | {"updatedAt": before["updatedAt"]}
        assert [x["offerId"] for x in yandex.get("/v2/B/price-quarantine", {})["result"]["offers"]] == [item.offer_id]
        body = {"businessId": BUSINESS, "monthOfYear": {"year": 2026, "month": 1}}
        answers = [yandex.send("/v2/reports/united-netting/generate", body) for _ in range(2)]
        assert ([each.status_code for each in answers], yandex.sim.throttled) == ([200, 420], 1)
        assert parsedate_to_datetime(answers[1].headers["X-RateLimit-Resource-Until"]) > clock.now() + timedelta(
            minutes=1
        )


def test_warehouse_groups_choose_the_stock_method(yandex):
    item = next(iter(yandex.world.reserved()))
    plain = {"skuItems": [{"sku": item.offer_id, "partnerWarehouseId": WAREHOUSES[FBS], "count": 5}]}
    grouped = {"skus": [{"sku": item.offer_id, "items": [{"count": 7}]}]}
    for groups, statuses, left in ((False, [200, 423], 5), (True, [423, 200], 7)):
        yandex.world.warehouse_groups = groups
        answers = yandex.send("/v3/B/offers/stocks/update", plain), yandex.send("PUT /v2/C/offers/stocks", grouped)
        assert [answer.status_code for answer in answers] == statuses
        place = yandex.get("/v2/C/offers/stocks", {"offerIds": [item.offer_id]})["result"]["warehouses"][0]
        counts = {each["type"]: each["count"] for each in place["offers"][0]["stocks"]}
        assert counts["FIT"] > counts["AVAILABLE"] == left


def test_one_bad_card_voids_its_batch_and_an_unknown_id_creates_a_product(yandex):
    item = next(iter(yandex.world.items.values()))
    renamed, new = {"offer": {"offerId": item.offer_id, "name": "Другое имя"}}, {"offerId": "NEW-1", "name": "Плед"}
    refused = yandex.get("/v2/B/offer-mappings/update", {"offerMappings": [renamed, {"offer": new}]})
    assert [row["offerId"] for row in refused["results"]] == ["NEW-1"]
    assert yandex.world.items[item.offer_id].name != "Другое имя"
    leaf = yandex.get("/v2/categories/tree", {})["result"]["children"][0]["children"][0]["id"]
    yandex.get("/v2/B/offer-mappings/update", {"offerMappings": [renamed, {"offer": new | {"marketCategoryId": leaf}}]})
    assert (yandex.world.items["NEW-1"].name, item.name, bool(item.description)) == ("Плед", "Другое имя", True)


def test_a_marked_order_is_ready_only_with_its_codes_and_a_get_confirms_the_shipment(yandex):
    order = next(
        x for x in yandex.world.orders[::-1] if x.open and len(x.lines) == 1 and x.lines[0].item.subject.marked
    )
    ready = {"orders": [{"id": order.id, "status": "PROCESSING", "substatus": "READY_TO_SHIP"}]}
    assert yandex.get("/v2/C/orders/status-update", ready)["result"]["orders"][0]["updateStatus"] == "ERROR"
    (line,) = yandex.get("/v1/B/orders", {"orderIds": [order.id]})["orders"][0]["items"]
    codes = [{"cis": yandex.world.marking_code(order.lines[0].item, serial)} for serial in range(line["count"])]
    box = {"items": [{"id": line["id"], "fullCount": line["count"], "instances": codes}]}
    yandex.get("PUT /v2/C/orders/{orderId}/boxes", {"boxes": [box]}, orderId=order.id)
    assert yandex.get("/v2/C/orders/status-update", ready)["result"]["orders"][0]["updateStatus"] == "OK"
    assert yandex.get("GET /v2/C/orders/{orderId}/delivery/labels", orderId=order.id).startswith(b"%PDF")
    today, tomorrow = yandex.world.shipments
    yandex.get("GET /v2/C/shipments/reception-transfer-act")
    assert order in today.orders
    assert yandex.sim.writes[-1].path.endswith("reception-transfer-act")
    assert yandex.send("/v2/C/first-mile/shipments/{shipmentId}/confirm", {}, shipmentId=tomorrow.id).status_code == 400


def test_promotions_reject_under_200_and_a_reply_sent_twice_is_posted_twice(yandex):
    sale = yandex.world.promotions[0]
    offers = [
        {
            "offerId": item.offer_id,
            "params": {"discountParams": {"price": int(item.old_price), "promoPrice": int(most) + n}},
        }
        for n, (item, most) in enumerate(list(sale.max_prices.items())[:2])
    ]
    answer = yandex.get("/v2/B/promos/offers/update", {"promoId": f"cf_{sale.id}", "offers": offers})["result"]
    assert answer == {"rejectedOffers": [{"offerId": offers[1]["offerId"], "reason": "MAX_PROMO_PRICE_EXCEEDED"}]}
    listed = yandex.get("/v2/B/promos/offers", {"promoId": f"cf_{sale.id}"})["result"]["offers"]
    assert [row["status"] for row in listed[:2]] == ["MANUAL", "NOT_PARTICIPATING"]
    review = {"feedbackId": yandex.get("/v2/B/goods-feedback", {})["result"]["feedbacks"][0]["feedbackId"]}
    for _ in range(2):
        yandex.get("/v2/B/goods-feedback/comments/update", review | {"comment": {"text": "Спасибо!"}})
    assert len(yandex.get("/v2/B/goods-feedback/comments", review)["result"]["comments"]) == 2
