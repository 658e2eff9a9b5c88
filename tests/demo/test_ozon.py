"""The Ozon simulator's books agree with each other, and it has the traps that the documents describe."""

import io
import zipfile
from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest

from app.demo.ozon.postings import number_of
from app.demo.ozon.world import DELIVERY_METHOD, FBS_WAREHOUSE
from tests.demo.cabinets import open_ozon


@pytest.fixture
def ozon():
    with open_ozon() as cabinet:
        yield cabinet


def amount(money):
    return Decimal(str(money.get("amount", money.get("value"))))


def accrued(ozon, first, last):
    """By SKU, with what has none under 0. Each accrual's parts must make its total."""
    sums = Counter()
    for day in (first + timedelta(n) for n in range((last - first).days + 1)):
        cursor = None
        while cursor != "":
            page = ozon.get("/v1/finance/accrual/by-day", {"date": str(day), "last_id": cursor or ""})
            cursor = page["last_id"]
            for row in page["accruals"]:
                parts = Counter()
                for each in (row["posting"] or {}).get("products", ()):
                    parts[each["sku"]] += amount(each["delivery"]["total_accrued"])
                    if sale := each["commission"]:
                        paid = sum(amount(sale[name]) for name in ("sale_price", "bonus", "coinvestment"))
                        assert paid == amount(sale["sale_amount"])
                        parts[each["sku"]] += paid + amount(sale["commission"])
                for each in (row["item_fees"] or {}).get("fees", ()):
                    parts[each["sku"]] += sum(amount(fee["accrued"]) for fee in each["fees"])
                for fee in filter(None, [row["non_item_fee"], *(row["container_fees"] or {}).get("fees", ())]):
                    parts[0] += amount(fee["accrued"])
                assert parts.total() == amount(row["total_amount"])
                sums.update(parts)
    return sums


def balance(ozon, first, last):
    found = ozon.get("/v1/finance/balance", {"date_from": str(first), "date_to": str(last)})["total"]
    opening, total, closing = (amount(found[name]) for name in ("opening_balance", "accrued", "closing_balance"))
    assert opening + total + sum(map(amount, found["payments"])) == closing
    return opening, total, closing


def test_accruals_add_up_to_the_balance_and_to_the_true_figures(ozon):
    last = ozon.world.calendar.today
    first = last - timedelta(29)
    sums, truth = accrued(ozon, first, last), ozon.world.ledger.between(first, last)
    opening, total, _ = balance(ozon, first, last)
    assert sums.total() == total == truth.shop.accrued
    assert balance(ozon, first - timedelta(9), first - timedelta(1))[2] == opening
    for offer_id, figures in truth.products.items():
        assert sums[ozon.world.items[offer_id].sku] == figures.accrued + figures.ads + figures.storage
    days = ozon.get("GET ~/statistics/expense/json", query={"dateFrom": str(first), "dateTo": str(last)})["rows"]
    assert sum(Decimal(row["moneySpent"].replace(",", ".")) for row in days) == truth.shop.ads > 0
    too_long = {"date_from": str(first - timedelta(1)), "date_to": str(last)}
    assert ozon.send("/v1/finance/balance", too_long).status_code == 400


def test_the_worked_example_comes_out_to_the_kopeck(ozon):
    example = ozon.world.load_worked_example()
    sums, truth = accrued(ozon, example.day, example.day), ozon.world.ledger.between()
    assert sums == {example.a.sku: Decimal("336.70"), example.b.sku: Decimal("1357.30"), 0: Decimal("-345.10")}
    assert balance(ozon, example.day, example.day) == (5000, Decimal("1348.90"), Decimal("2348.90"))
    profits = [truth.products[item.offer_id].profit for item in (example.a, example.b)]
    assert [*profits, truth.shop.profit] == [Decimal("-63.30"), Decimal("257.30"), Decimal("148.90")]


def test_lists_page_to_their_end_and_hide_the_archive(ozon):
    def ids(visibility):
        found, body = [], {"filter": {"visibility": visibility}, "limit": 7}
        while (page := ozon.get("/v5/product/info/prices", body))["items"]:
            found, body["cursor"] = found + [row["offer_id"] for row in page["items"]], page["cursor"]
        return found

    assert ids("ARCHIVED")
    assert sorted(ids("ALL") + ids("ARCHIVED")) == sorted(ozon.world.items)
    ozon.sim.set_rows("POST /v5/product/info/prices", 50)
    assert len(set(ids("ALL"))) == 50
    assert ozon.send("/v5/product/info/prices", {"filter": [], "limit": 7}).json()["code"] == 3


def test_cursors_links_and_the_ads_token_expire(ozon):
    day = str(ozon.world.calendar.today - timedelta(9))
    ozon.sim.set_rows("POST /v1/finance/accrual/by-day", 101)
    following = {
        "date": day,
        "last_id": ozon.get("/v1/finance/accrual/by-day", {"date": day, "last_id": ""})["last_id"],
    }
    assert len(ozon.get("/v1/finance/accrual/by-day", following)["accruals"]) == 1
    code = ozon.get("/v1/report/placement/by-products/create", {"date_from": day, "date_to": day})["code"]
    link = ozon.get("/v1/report/info", {"code": code})["result"]["file"]
    assert zipfile.is_zipfile(io.BytesIO(ozon.download(link).content))
    assert ozon.sim.keys_sent_to_links == 0
    ozon.sim.expire()
    assert ozon.send("/v1/finance/accrual/by-day", following).status_code == 400
    assert (ozon.client.get(link).status_code, ozon.sim.keys_sent_to_links) == (403, 1)
    assert ozon.send("GET ~/campaign").status_code == 401


def test_refusals_tell_a_dead_method_a_missing_role_and_a_missing_plan_apart(ozon):
    def refusal(key, body, **headers):
        answer = ozon.send(key, body, headers=headers)
        return answer.status_code, answer.json()["code"], answer.json()["message"]

    assert refusal("/v3/finance/transaction/list", {}) == (400, 9, "obsolete method cannot be used")
    assert "role" in refusal("/v2/products/stocks", {}, **{"Api-Key": ozon.sim.key(["Admin read only"])})[2]
    assert "deactivated" in refusal("/v1/roles", {}, **{"Api-Key": ozon.sim.key(expires_in_days=-1)})[2]
    ozon.world.plans.clear()
    assert refusal("/v2/review/list", {"limit": 20}) == (403, 7, "not available with existing subscription")


def test_writes_fail_under_200_and_limits_hold():
    with open_ozon(speed=1) as ozon:
        item = next(item for item in ozon.world.reserved())

        def errors(key, body):
            return [error["code"] for error in ozon.get(key, body)["result"][0]["errors"]]

        def set_price(price):
            return errors("/v1/product/import/prices", {"prices": [{"offer_id": item.offer_id, "price": str(price)}]})

        assert set_price(item.old_price - 1) == ["DISCOUNT_TOO_SMALL"]
        assert [set_price(item.price + 1) for _ in range(11)] == [[]] * 10 + [["TOO_MANY_REQUESTS"]]
        stock = {"stocks": [{"product_id": item.id, "warehouse_id": FBS_WAREHOUSE, "stock": 5}]}
        assert [errors("/v2/products/stocks", stock) for _ in range(2)] == [[], ["TOO_MANY_REQUESTS"]]
        row = ozon.get("/v2/product/info/stocks-by-warehouse/fbs", {"sku": [str(item.sku)], "limit": 9})["products"][0]
        assert row["present"] > row["free_stock"] == 5
        ozon.sim.settle()
        assert errors("/v2/products/stocks", stock) == []
        assert [ozon.send("/v1/analytics/turnover/stocks", {}).status_code for _ in range(2)] == [200, 429]
        assert ozon.sim.throttled == 1
        today = str(ozon.world.calendar.today)
        report = {"campaigns": ["13880001", "13880002"], "dateFrom": today, "dateTo": today}
        name = ozon.get("~/statistics", report)["UUID"]
        assert ozon.send("~/statistics", report).status_code == 429
        ozon.sim.settle()
        files = zipfile.ZipFile(io.BytesIO(ozon.get("GET ~/statistics/report", query={"UUID": name})))
        assert files.read("13880001.csv").decode().splitlines()[-1].startswith("Всего;")


def test_a_promotion_rewrites_the_price_and_a_bid_erases_stop_words(ozon):
    sale = ozon.world.promotions[0]
    item, most = next(iter(sale.max_prices.items()))
    for price, listed in ((most, "active_product_ids"), (most + 1, "deactivated_product_ids")):
        products = [{"product_id": item.id, "action_price": {"amount": str(price), "currency": "RUB"}}]
        assert ozon.get("/v1/actions/products/update", {"action_id": sale.id, "products": products})[listed]
        assert (item.price, item in sale.prices) == (price, price == most)
    campaign = ozon.world.campaigns[13_880_001]
    bids = [{"sku": str(next(iter(campaign.bids)).sku), "bid": "20000000"}]
    ozon.get("PUT ~/campaign/{campaignId}/products", {"bids": bids}, campaignId=campaign.id)
    assert (
        ozon.get("GET ~/campaign/{campaignId}/v2/products", campaignId=campaign.id)["products"][0]["bid"] == "20000000"
    )
    assert campaign.stop_words == []
    ozon.get("GET ~/campaign/all_sku_promo/set_bid")
    assert (ozon.world.all_sku_bid, ozon.sim.writes[-1].verb) == ("7", "GET")


def test_a_card_is_created_only_with_its_required_attributes(ozon):
    def imported(card):
        task_id = ozon.get("/v3/product/import", {"items": [card]})["result"]["task_id"]
        return ozon.get("/v1/product/import/info", {"task_id": task_id})["result"]["items"][0]["status"]

    read = ozon.get("/v4/product/info/attributes", {"filter": {}, "limit": 1})["result"][0]
    card = read | {"offer_id": "NEW-1", "price": "990"}
    assert imported(card | {"attributes": read["attributes"][1:]}) == "failed"
    assert "NEW-1" not in ozon.world.items
    assert imported(card) == "imported"
    made = ozon.get("/v4/product/info/attributes", {"filter": {"offer_id": ["NEW-1"]}, "limit": 1})["result"][0]
    assert all(made[name] == read[name] for name in ("attributes", "depth", "weight", "images", "type_id"))


def test_a_marked_posting_ships_only_with_checked_codes_and_its_label_comes_later():
    with open_ozon(speed=1) as ozon:
        order = next(
            x for x in ozon.world.orders[::-1] if x.open and len(x.lines) == 1 and x.lines[0].item.subject.marked
        )
        posting, (line,) = {"posting_number": number_of(order)}, order.lines
        ship = posting | {"packages": [{"products": [{"product_id": line.item.sku, "quantity": line.count}]}]}
        assert ozon.send("/v4/posting/fbs/ship", ship).status_code == 400
        units = ozon.get("/v6/fbs/posting/product/exemplar/create-or-get", posting)["products"][0]["exemplars"]
        for serial, unit in enumerate(units):
            unit["marks"] = [{"mark": ozon.world.marking_code(line.item, serial), "mark_type": "mandatory_mark"}]
        products = [{"product_id": line.item.sku, "exemplars": units}]
        ozon.get("/v6/fbs/posting/product/exemplar/set", posting | {"products": products})
        assert ozon.get("/v5/fbs/posting/product/exemplar/status", posting)["status"] == "validation_in_process"
        ozon.sim.settle()
        ozon.get("/v4/posting/fbs/ship", ship)
        assert ozon.get("/v3/posting/fbs/get", posting)["result"]["status"] == "awaiting_deliver"
        for outcome in ("error", "completed"):
            task = ozon.get("/v3/posting/fbs/package-label/create", {"posting_numbers": [number_of(order)]})["tasks"][0]
            ozon.sim.settle()
            label = ozon.get("/v2/posting/fbs/package-label/get", task)
            assert label["status"]["code"] == outcome
        assert number_of(order).encode() in ozon.download(label["file_url"]).content
        carriage = ozon.get("/v1/carriage/create", {"delivery_method_id": DELIVERY_METHOD})["carriage_id"]
        assert ozon.world.carriages[carriage].orders == [x for x in ozon.world.orders if x.open and x.stage == "packed"]


def test_the_lists_of_postings_and_reviews_hold_every_one(ozon):
    def everything(key, body, name, cursor):
        rows = (page := ozon.get(key, body))[name]
        return rows + (everything(key, body | {cursor: page[cursor]}, name, cursor) if page["has_next"] else [])

    today = ozon.world.calendar.today
    body = {
        "limit": 100,
        "filter": {"since": f"{today - timedelta(5)}T00:00:00+03:00", "to": f"{today + timedelta(1)}"},
    }
    found = [
        row
        for key in ("/v4/posting/fbs/list", "/v3/posting/fbo/list")
        for row in everything(key, body, "postings", "cursor")
    ]
    recent = [order.id for order in ozon.world.orders if order.at.date() >= today - timedelta(5)]
    assert sorted(row["order_id"] for row in found) == recent
    reviews = everything("/v2/review/list", {"limit": 20}, "reviews", "last_id")
    assert len(reviews) == len(ozon.world.reviews) > 20
    for _ in range(2):
        ozon.get("/v1/review/comment/create", {"review_id": reviews[0]["id"], "text": "Спасибо!"})
    after = ozon.get("/v2/review/info", {"review_id": reviews[0]["id"]})
    assert (after["comments_amount"], after["status"]) == (2, "NEW")
