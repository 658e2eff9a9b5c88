"""Ozon's Performance API: campaigns, bids and statistics. Bids and budgets are in millionths of a rouble."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from decimal import Decimal
from uuid import uuid4

from app.demo.business.goods import Item
from app.demo.ozon.cards import task
from app.demo.ozon.world import INACTIVE, MILLIONTHS, RUNNING, AdDay, Campaign, OzonCall, route
from app.demo.simulation.calls import at_most, check_period, find, moment, utc
from app.demo.simulation.files import csv_text, zipped
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.world.calendar import now

MIN_BID, COMPETITIVE_BID = 7 * MILLIONTHS, 21 * MILLIONTHS
REPORT_S, REPORT_DAYS, VIEWS_A_CLICK = 30, 62, 40
CSV = {"content-type": "text/csv; charset=UTF-8"}
_HEADINGS = {
    "id": "ID", "date": "Дата", "title": "Название", "views": "Показы", "clicks": "Клики", "moneySpent": "Расход, ₽",
    "prepaymentSpent": "Расход с абонентского счёта, ₽", "bonusSpent": "Расход бонусов, ₽", "orders": "Заказы, шт.",
    "ordersMoney": "Заказы, ₽", "sku": "sku",
}  # fmt: skip
_PRODUCT_HEADINGS = _HEADINGS | {
    "date": "День", "title": "Название товара", "moneySpent": "Расход, ₽, с НДС", "orders": "Заказы",
    "ordersMoney": "Выручка, ₽",
}  # fmt: skip


def _campaign(call: OzonCall, number: str | None = None) -> Campaign:
    number = number or call.params["campaignId"]
    return find([each for each in call.world.campaigns.values() if str(each.id) == str(number)], "campaign")


def _millionths(text: str, least: int) -> int:
    if not text.isdecimal() or int(text) < least:
        raise Refusal(400, f"{text!r}: must be a whole number of millionths of a rouble, at least {least}")
    return int(text)


def _show(campaign: Campaign) -> Row:
    return {
        "id": str(campaign.id), "title": campaign.title, "state": campaign.state, "budget": "0", "dailyBudget": "0",
        "paymentType": "CPC" if campaign.per_click else "CPO", "weeklyBudget": str(campaign.weekly_budget),
        "advObjectType": "SKU" if campaign.per_click else "SEARCH_PROMO", "placement": "PLACEMENT_SEARCH_AND_CATEGORY",
        "productAutopilotStrategy": campaign.strategy,
    }  # fmt: skip


def _numbered_page(call: OzonCall, rows: list[Row]) -> list[Row]:
    size, page = call.params.get("pageSize") or len(rows), max(1, call.params.get("page", 1))
    return rows[(page - 1) * size : page * size]


@route("GET ~/campaign")
def campaigns(call: OzonCall) -> Json:
    wanted = call.params
    rows = [
        row
        for row in map(_show, call.world.campaigns.values())
        if row["id"] in wanted.get("campaignIds", [row["id"]])
        and wanted.get("state", row["state"]) in (row["state"], "CAMPAIGN_STATE_UNKNOWN")
        and wanted.get("advObjectType", row["advObjectType"]) == row["advObjectType"]
    ]
    return {"list": _numbered_page(call, rows)}


@route("~/campaign/{campaignId}/activate", "~/campaign/{campaignId}/deactivate")
def switch(call: OzonCall) -> Json:
    (campaign := _campaign(call)).state = INACTIVE if call.method.key.endswith("/deactivate") else RUNNING
    return _show(campaign)


@route("PATCH ~/campaign/{campaignId}")
def set_budget(call: OzonCall) -> Json:
    campaign = _campaign(call)
    campaign.weekly_budget = _millionths(call.body.get("weeklyBudget", str(campaign.weekly_budget)), MILLIONTHS)
    return {"campaignId": str(campaign.id)}


@route("GET ~/campaign/{campaignId}/v2/products", "GET ~/campaign/{campaignId}/objects")
def campaign_products(call: OzonCall) -> Json:
    rows = [
        {"id": str(x.sku), "sku": str(x.sku), "title": x.name, "bid": str(bid), "targetCir": ABSENT}
        for x, bid in _campaign(call).bids.items()
    ]
    return {"products": _numbered_page(call, rows), "list": rows}


@route("PUT ~/campaign/{campaignId}/products", "~/campaign/{campaignId}/products")
def set_bids(call: OzonCall) -> Json:
    """PUT changes bids and erases the stop words, and POST adds products. Only one strategy heeds a bid."""
    campaign, adding = _campaign(call), call.method.key.startswith("POST")
    bids: dict[Item, int] = {}
    for row in at_most(call.body["bids"], 500, "bids"):
        item = find([x for x in call.world.by_sku(row["sku"]) if adding or x in campaign.bids], "sku", 400)
        bids[item] = campaign.bids.get(item, COMPETITIVE_BID)
        if "bid" in row and campaign.strategy == "TARGET_BIDS":
            bids[item] = _millionths(row["bid"], MIN_BID)
    campaign.bids |= bids
    campaign.stop_words = campaign.stop_words if adding else []
    return {}


@route("~/campaign/{campaignId}/products/delete")
def remove_products(call: OzonCall) -> Json:
    campaign = _campaign(call)
    campaign.bids = {item: bid for item, bid in campaign.bids.items() if str(item.sku) not in call.body["sku"]}
    return {}


@route("~/min/sku")
def min_bids(call: OzonCall) -> Json:
    return {
        "minBids": [{"sku": sku, "bid": MIN_BID / MILLIONTHS} for sku in call.body["sku"] if call.world.by_sku(sku)]
    }


@route(*(f"GET ~/campaign/all_sku_promo/{action}" for action in ("activate", "deactivate", "set_bid")))
def promote_everything(call: OzonCall) -> Json:
    world, action = call.world, call.method.key.rsplit("/", 1)[1]
    bids = {"activate": world.all_sku_bid or "7", "deactivate": None, "set_bid": str(call.params.get("bid", 7))}
    world.all_sku_bid = bids[action]
    return {"selectedBid": world.all_sku_bid} if action == "activate" else {}


def _days(call: OzonCall, first: date, last: date, ids: Iterable[str] | None) -> list[AdDay]:
    wanted = set(map(str, ids or call.world.campaigns))
    return [each for each in call.world.ad_days if first <= each.day <= last and str(each.campaign) in wanted]


def _sums(days: list[AdDay]) -> Row:
    def text(amounts: Iterable[Decimal]) -> str:
        return f"{sum(amounts):.2f}".replace(".", ",")

    clicks = sum(each.clicks for each in days)
    return {
        "views": str(clicks * VIEWS_A_CLICK), "clicks": str(clicks), "moneySpent": text(each.spend for each in days),
        "orders": str(sum(each.orders for each in days)), "ordersMoney": text(each.sales for each in days),
    }  # fmt: skip


def _grouped(days: list[AdDay], label: Callable[[AdDay], Row]) -> list[Row]:
    groups = defaultdict(list)
    for each in days:
        groups[tuple(label(each).items())].append(each)
    return [dict(key) | _sums(group) for key, group in groups.items()]


@route(*(f"GET ~/statistics/{name}{form}" for name in ("expense", "daily") for form in ("", "/json")))
def campaign_days(call: OzonCall) -> Json:
    today, titles = call.world.calendar.today, {each.id: each.title for each in call.world.campaigns.values()}
    first = moment(call.params.get("dateFrom", str(today - timedelta(6)))).date()
    days = _days(call, first, moment(call.params.get("dateTo", str(today))).date(), call.params.get("campaignIds"))
    found = _grouped(
        days, lambda each: {"id": str(each.campaign), "date": str(each.day), "title": titles[each.campaign]}
    )
    columns = ("id", "title", "date", *_sums([]))
    if "expense" in call.method.key:
        columns = ("id", "date", "title", "moneySpent", "prepaymentSpent", "bonusSpent")
    rows = [{name: row.get(name, "0,00") for name in columns} for row in found]
    if call.method.key.endswith("/json"):
        return Reply(200, {"rows": rows})
    return Reply(200, csv_text([[_HEADINGS[name] for name in columns], *(row.values() for row in rows)]), CSV)


@route("~/statistics/products/sku")
def product_days(call: OzonCall) -> Json:
    first, last = moment(call.body["dateFrom"]).date(), moment(call.body["dateTo"]).date()
    if first < call.world.calendar.today - timedelta(1):
        raise Refusal(400, "dateFrom: must not be before yesterday")
    rows = [
        _sums([x]) | {"campaignId": str(x.campaign), "sku": str(x.item.sku), "date": str(x.day),
                      "expense": f"{x.spend:.2f}", "sales": f"{x.sales:.2f}"}
        for x in _days(call, first, last, call.body.get("campaignIds")) if x.clicks
    ]  # fmt: skip
    return {"rows": rows}


def _report_period(call: OzonCall) -> tuple[date, date]:
    first, last = (moment(call.body.get(f"date{end}") or call.body[end.lower()]).date() for end in ("From", "To"))
    check_period(first, last, REPORT_DAYS - 1)
    return first, last


def _start_report(call: OzonCall, file: Reply) -> Json:
    if any(each.get("state") == "IN_PROGRESS" for each in call.world.tasks.values()):
        raise Refusal(429, "Превышен лимит активных запросов (максимум 1)")
    name = str(uuid4())
    report = call.world.tasks[name] = {"UUID": name, "state": "IN_PROGRESS", "createdAt": utc(now()), "file": file}
    call.world.later(REPORT_S, lambda: report.update(state="OK", link=f"/api/client/statistics/report?UUID={name}"))
    return {"UUID": name}


def _product_table(title: str, rows: list[Row], totals: Row) -> bytes:
    """A line with the title comes before the headings, and one with the totals after the rows."""
    columns = list(rows[0]) if rows else ["sku", "title", *totals]
    last = ["Всего", *(totals.get(name, "") for name in columns[1:])]
    return csv_text([("", title), [_PRODUCT_HEADINGS[name] for name in columns], *(x.values() for x in rows), last])


def _product_rows(days: list[AdDay], group_by: str) -> list[Row]:
    def label(each: AdDay) -> Row:
        starts = {"DATE": 0, "START_OF_WEEK": each.day.weekday(), "START_OF_MONTH": each.day.day - 1}
        day = {"date": f"{each.day - timedelta(starts[group_by]):%d.%m.%Y}"} if group_by in starts else {}
        return day | {"sku": str(each.item.sku), "title": each.item.name}

    return _grouped(days, label)


@route("~/statistics", "~/statistics/json")
def click_report(call: OzonCall) -> Json:
    (first, last), reports = _report_period(call), {}
    for campaign in [_campaign(call, number) for number in at_most(call.body["campaigns"], 10, "campaigns")]:
        if not campaign.per_click:
            raise Refusal(400, "this report is not available for a campaign that pays per order")
        days = _days(call, first, last, [str(campaign.id)])
        title = f"Кампания по продвижению товаров № {campaign.id}, период {first:%d.%m.%Y}-{last:%d.%m.%Y}"
        reports[campaign.id] = title, _product_rows(days, call.body.get("groupBy", "")), _sums(days)
    if call.method.key.endswith("/json"):
        whole = {key: {"title": x[0], "report": {"rows": x[1], "totals": x[2]}} for key, x in reports.items()}
        return _start_report(call, Reply(200, whole))
    files = {f"{key}.csv": _product_table(*report) for key, report in reports.items()}
    if len(files) == 1:
        return _start_report(call, Reply(200, files.popitem()[1], CSV))
    return _start_report(call, Reply(200, zipped(files), {"content-type": "application/zip"}))


@route("~/statistic/orders/generate", "~/statistic/products/generate")
def order_report(call: OzonCall) -> Json:
    days = [each for each in _days(call, *_report_period(call), None) if not each.clicks]
    rows = _product_rows(days, "DATE" if "/orders/" in call.method.key else "")
    return _start_report(call, Reply(200, _product_table("Оплата за заказ", rows, _sums(days)), CSV))


@route(
    "~/statistics/video", "~/statistics/attribution", "~/statistics/phrases",
    "GET ~/statistics/all_sku_promo/orders/generate", "GET ~/statistics/all_sku_promo/products/generate",
)  # fmt: skip
def empty_report(call: OzonCall) -> Json:
    return _start_report(call, Reply(200, _product_table("Отчёт", [], _sums([])), CSV))


@route("GET ~/statistics/{UUID}", "GET ~/statistics/report")
def report(call: OzonCall) -> Json:
    found = task(call, call.params["UUID"])
    if not call.method.key.endswith("/report"):
        return found
    return find([found["file"]] if found.get("state") == "OK" else [], "report")
