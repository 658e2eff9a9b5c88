"""Every source tells the same story as the ledger, and the planted causes show in it."""

import csv
import io
import zipfile
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from uuid import uuid4

import pytest

from app.demo.wildberries.world.shop import World

CHARGES = ("deliveryService", "paidStorage", "paidAcceptance", "deduction", "penalty", "additionalPayment")


def payout(row):
    sign = -1 if row["docTypeName"] == "Возврат" else 1
    kept = Decimal(row["forPay"]) - Decimal(row["cashbackAmount"]) - Decimal(row["cashbackCommissionChange"])
    return sign * kept - sum(Decimal(row[name]) for name in CHARGES)


def period(dates, start="start", end="end"):
    return {start: str(dates[0]), end: str(dates[1])}


def csv_report(seller, kind, params):
    report_id = str(uuid4())
    seller.get("POST /api/v2/nm-report/downloads", {"id": report_id, "reportType": kind, "params": params})
    archive = zipfile.ZipFile(io.BytesIO(seller.send(f"GET /api/v2/nm-report/downloads/file/{report_id}").content))
    return list(csv.DictReader(io.StringIO(archive.read(archive.namelist()[0]).decode())))


@pytest.mark.parametrize("kind", ["weekly", "daily"])
def test_report_rows_report_totals_and_the_ledger_agree_to_the_kopeck(reader, kind):
    weeks = reader.world.ledger.closed_weeks(4)
    asked, books = period(weeks, "dateFrom", "dateTo") | {"period": kind}, reader.world.ledger.between(*weeks)
    rows = reader.get("POST /api/finance/v1/sales-reports/detailed", asked)
    reports = reader.get("POST /api/finance/v1/sales-reports/list", asked)

    by_report, by_product = Counter(), Counter()
    for row in rows:
        by_report[row["reportId"]] += payout(row)
        by_product[row["nmId"]] += payout(row)
    assert by_report == {report["reportId"]: Decimal(report["bankPaymentSum"]) for report in reports}
    assert by_report.total() == books.shop.payout > 0
    assert all(by_product[nm_id] == figures.direct_payout for nm_id, figures in books.products.items())
    assert {row["reportType"] for row in rows} == {1, 2}
    one = reader.get(f"POST /api/finance/v1/sales-reports/detailed/{reports[0]['reportId']}", {})
    assert one == [row for row in rows if row["reportId"] == reports[0]["reportId"]]


def test_feeds_and_funnel_count_the_ledgers_orders(reader):
    start, end = recent = reader.world.planted.recent
    books = reader.world.ledger.between(start, end)
    orders, sales = (
        [
            row
            for row in reader.get(f"GET /api/v1/supplier/{feed}", query={"dateFrom": str(start)})
            if str(start) <= row["date"][:10] <= str(end)
        ]
        for feed in ("orders", "sales")
    )
    funnel = reader.get(
        "POST /api/analytics/v3/sales-funnel/products", {"selectedPeriod": period(recent), "limit": 1000}
    )
    daily = csv_report(reader, "DETAIL_HISTORY_REPORT", period(recent, "startDate", "endDate"))

    ordered = Counter({nm_id: figures.ordered for nm_id, figures in books.products.items()})
    selected = {row["product"]["nmId"]: row["statistic"]["selected"] for row in funnel["data"]["products"]}
    assert Counter(row["nmId"] for row in orders) == ordered
    assert {nm_id: row["orderCount"] for nm_id, row in selected.items()} == ordered
    assert sum(int(row["openCardCount"]) for row in daily) == sum(row["openCount"] for row in selected.values())
    assert sum(Decimal(str(row["priceWithDisc"])) for row in sales) == books.shop.sold_sum
    assert Counter(row["saleID"][0] for row in sales) == {"S": books.shop.sold, "R": books.shop.returned}


def test_ad_spend_is_the_same_by_campaign_by_product_and_by_cluster(reader):
    before, campaigns = reader.world.planted.before, reader.world.campaigns
    ids = ",".join(map(str, campaigns))
    pairs = [{"advert_id": each.id, "nm_id": nm_id} for each in campaigns.values() for nm_id in each.items]
    stats = reader.get("GET /adv/v3/fullstats", query={"ids": ids} | period(before, "beginDate", "endDate"))
    bills = reader.get("GET /adv/v1/upd", query=period(before, "from", "to"))
    clusters = reader.get("POST /adv/v0/normquery/stats", {"items": pairs} | period(before, "from", "to"))["stats"]

    true = reader.world.ledger.between(*before).shop
    assert (
        sum(nm["sum"] for each in stats for day in each["days"] for app in day["apps"] for nm in app["nms"])
        == true.ad_spend
        > 0
    )
    assert sum(row["spend"] for pair in clusters for row in pair["stats"]) == true.ad_spend
    assert sum(bill["updSum"] for bill in bills) == true.ad_spend
    assert sum(bill["updSum"] for bill in bills if bill["paymentType"] == "Баланс") == true.ads_deducted


def test_stock_and_storage_agree_in_every_report(reader):
    today, world = reader.world.calendar.today, reader.world
    week = today - timedelta(7), today
    now = reader.get("POST /api/analytics/v1/stocks-report/wb-warehouses", {})["data"]["items"]
    remains = reader.task("warehouse_remains", {"groupByNm": True})
    storage = reader.task("paid_storage", period(week, "dateFrom", "dateTo"))
    history = csv_report(
        reader, "STOCK_HISTORY_DAILY_CSV", {"currentPeriod": period(week), "stockType": "wb", "skipDeletedNm": True}
    )

    units = sum(row["quantity"] for row in now)
    assert (
        sum(
            place["quantity"]
            for row in remains
            for place in row["warehouses"]
            if place["warehouseName"].startswith("Всего")
        )
        == units
        > 0
    )
    assert sum(int(row[f"{today:%d.%m.%Y}"]) for row in history) == units
    assert sum(row["barcodesCount"] for row in storage if row["date"] == str(today)) == units
    assert sum(Decimal(str(row["warehousePrice"])) for row in storage) == world.ledger.between(*week).shop.storage


@pytest.mark.parametrize("kind", ["GROUP", "PRODUCT", "TEXT"])
def test_search_reports_come_as_csv(reader, kind):
    asked = {
        "currentPeriod": period(reader.world.planted.recent), "subjectIds": [], "positionCluster": "all", "limit": 30,
        "orderBy": {"field": "openCard", "mode": "desc"}, "topOrderBy": "orders",
    }  # fmt: skip
    rows = csv_report(reader, f"SEARCH_QUERIES_PREMIUM_REPORT_{kind}", asked)

    assert 0 < sum(int(row["Orders"]) for row in rows) < sum(int(row["OrdersPast"]) for row in rows)


def test_the_stock_report_shows_the_days_that_the_best_seller_was_missing(reader):
    planted = reader.world.planted
    asked = {
        "currentPeriod": period(planted.recent), "stockType": "", "skipDeletedNm": True, "availabilityFilters": [],
        "orderBy": {"field": "officeMissingTime", "mode": "desc"}, "offset": 0,
    }  # fmt: skip
    first = reader.get("POST /api/v2/stocks-report/products/products", asked)["data"]["items"][0]
    as_csv = csv_report(reader, "STOCK_HISTORY_REPORT_CSV", asked)

    assert first["nmID"] == planted.out_of_stock.nm_id
    assert first["metrics"]["officeMissingTime"]["days"] >= (planted.recent[1] - planted.out_of_stock_since).days + 1
    assert [row["StockCount"] for row in as_csv if row["NmID"] == str(first["nmID"])] == ["0"]


@pytest.mark.parametrize("seed", range(1, 7))
def test_the_three_causes_lose_the_most_and_lie_beyond_the_first_page(seed):
    world = World(seed, 120, 40, 1)
    planted = world.planted
    before, recent = world.ledger.between(*planted.before), world.ledger.between(*planted.recent)
    causes = {planted.out_of_stock.nm_id, planted.paused_product.nm_id, planted.defective.nm_id}

    losses = Counter(
        {nm: figures.ordered_sum - recent.products[nm].ordered_sum for nm, figures in before.products.items()}
    )
    assert {nm_id for nm_id, _ in losses.most_common(3)} == causes
    assert recent.shop.ordered_sum < before.shop.ordered_sum * Decimal("0.9")
    assert causes.isdisjoint(sorted(world.products)[:100])
    assert planted.out_of_stock.stock == 0
    assert planted.paused_campaign.status == 11
    complaints = [review for review in world.reviews.values() if review.topic == "defect"]
    assert len(complaints) >= 15
    assert all(review.product is planted.defective and planted.defect in review.text for review in complaints)


def test_a_seed_gives_one_shop_whatever_is_asked_or_changed_first():
    first, second, other = World(3, 20, 40, 1), World(3, 20, 40, 1), World(4, 20, 40, 1)
    for product in second.products.values():
        product.price, product.discount = 9, 0
    assert second.promotions and second.chats

    assert first.ledger.between(date.min, date.max) == second.ledger.between(date.min, date.max)
    assert {key: review.text for key, review in first.reviews.items()} == {
        key: review.text for key, review in second.reviews.items()
    }
    assert first.planted.defective.nm_id != other.planted.defective.nm_id


def test_nothing_is_sold_from_an_empty_shelf(reader):
    world = reader.world
    for product in world.seeded:
        shelves = {(shelf.size.chrt_id, shelf.warehouse.id): shelf for shelf in world.shelves(product)}
        for order in world.orders_by_product[product.nm_id]:
            shelf, day = shelves[order.size.chrt_id, order.warehouse.id], world.calendar.day(order.at)
            assert day == 0 or shelf.units[day - 1] + shelf.delivered.get(day, 0) > 0


@pytest.mark.parametrize(("products", "days"), [(1, 1), (3, 7), (5, 400)])
def test_a_shop_of_any_size_can_be_made(products, days):
    world = World(1, products, days, 1, reviews=50)

    assert len(world.reviews) == 50
    assert world.sales_report.lines and world.chats and world.claims and world.questions and world.promotions
    assert world.ledger.between(date.min, date.max).shop.ordered == len(world.orders)
