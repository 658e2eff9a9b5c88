"""The analytics reports that come as a CSV file in a ZIP."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from app.demo.simulation.files import zipped
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.funnel import history, show_funnel
from app.demo.wildberries.routes.search import search_groups, search_items, search_texts
from app.demo.wildberries.routes.selection import compared_periods, select_products
from app.demo.wildberries.routes.stock_reports import PLACES, counts_as, metrics
from app.demo.wildberries.world.cabinet import ReportTask
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.products import Product, Size
from app.demo.wildberries.world.shop import World

route = Routes()
DOWNLOADS = "/api/v2/nm-report/downloads"
QUEUED_S, READY_S = 5, 20
Periods = Sequence[tuple[date, date]]
FUNNEL_COLUMNS = {
    "openCardCount": "openCount", "addToCartCount": "cartCount", "ordersCount": "orderCount",
    "ordersSumRub": "orderSum", "buyoutsCount": "buyoutCount", "buyoutsSumRub": "buyoutSum",
    "cancelCount": "cancelCount", "cancelSumRub": "cancelSum", "addToCartConversion": "addToCartConversion",
    "cartToOrderConversion": "cartToOrderConversion", "buyoutPercent": "buyoutPercent",
    "addToWishlist": "addToWishlist",
}  # fmt: skip
SEARCH_COLUMNS = {
    "AveragePosition": "avgPosition", "OpenCard": "openCard", "AddToCart": "addToCart", "OpenToCart": "openToCart",
    "Orders": "orders", "CartToOrder": "cartToOrder", "Visibility": "visibility",
}  # fmt: skip


def _funnel_rows(world: World, products: list[Product], asked: Row, periods: Periods) -> Iterator[Row]:
    for on, funnel in history(world, products, *periods[0], asked.get("aggregationLevel")).items():
        shown = show_funnel(funnel)
        yield {"dt": str(on), **{column: shown[name] for column, name in FUNNEL_COLUMNS.items()}, "currency": "RUB"}


def _funnel_by_product(world: World, asked: Row, periods: Periods) -> list[Row]:
    return [
        {"nmID": product.nm_id} | row
        for product in select_products(world, asked)
        for row in _funnel_rows(world, [product], asked, periods)
    ]


def _funnel_by_day(world: World, asked: Row, periods: Periods) -> list[Row]:
    return list(_funnel_rows(world, select_products(world, asked), asked, periods))


def _search_figures(row: Row, columns: dict[str, str] = SEARCH_COLUMNS) -> Row:
    return {
        column + suffix: row[name][key]
        for suffix, key in (("", "current"), ("Past", "past"))
        for column, name in columns.items()
    }


def _search_product(row: Row) -> Row:
    return {
        "NmID": row["nmId"], "VendorCode": row["vendorCode"], "Name": row["name"], "Rating": row["rating"],
        "FeedbackRating": row["feedbackRating"], "MinPrice": row["price"]["minPrice"],
        "MaxPrice": row["price"]["maxPrice"],
    }  # fmt: skip


def _search_by_group(world: World, asked: Row, periods: Periods) -> list[Row]:
    return [
        {"SubjectName": row["subjectName"], "SubjectID": row["subjectId"], "BrandName": row["brandName"], "TagID": 0}
        | _search_figures(row["metrics"])
        for row in search_groups(world, asked, periods)
    ]


def _search_by_product(world: World, asked: Row, periods: Periods) -> list[Row]:
    return [
        _search_product(row)
        | {
            "Subject": row["subjectName"],
            "Brand": row["brandName"],
            "IsAdvertised": str(row["isAdvertised"]).lower(),
            "IsRated": "true",
        }
        | _search_figures(row)
        | {"IsSubstitutedSKU": "false", "Currency": "RUB"}
        for row in search_items(world, asked, periods)
    ]


def _search_by_text(world: World, asked: Row, periods: Periods) -> list[Row]:
    columns = {"Frequency": "frequency", "MedianPosition": "medianPosition"} | SEARCH_COLUMNS
    return [
        {"Text": row["text"], "SubjectName": row["subjectName"], "BrandName": row["brandName"]}
        | _search_product(row)
        | _search_figures(row, columns)
        | {"Currency": "RUB"}
        for row in search_texts(world, asked, periods)
    ]


def _stocked(world: World, asked: Row) -> Iterator[tuple[Product, Size, str, Row]]:
    for product in select_products(world, asked):
        for size in product.sizes:
            title = {
                "VendorCode": product.vendor_code, "Name": product.title, "NmID": product.nm_id,
                "SubjectName": product.subject.name, "BrandName": product.brand, "SizeName": size.name,
                "ChrtID": size.chrt_id,
            }  # fmt: skip
            for kind in PLACES:
                if asked["stockType"] in ("", kind) and any(
                    counts_as(place.id, kind) for place in product.story.warehouses
                ):
                    yield product, size, kind, title


def _stock_metrics(world: World, asked: Row, periods: Periods) -> list[Row]:
    return [
        title
        | {"RegionName": PLACES[kind]["regionName"], "OfficeName": "", "Price": round(product.discounted_price)}
        | {
            name[0].upper() + name[1:]: value["days"] * 24 + value["hours"] if isinstance(value, dict) else value
            for name, value in metrics(world, [product], periods[0], kind, size).items()
        }
        | {"Currency": "RUB"}
        for product, size, kind, title in _stocked(world, asked)
    ]


def _stock_by_day(world: World, asked: Row, periods: Periods) -> list[Row]:
    days = {day: f"{world.calendar.date_of(day):%d.%m.%Y}" for day in world.calendar.days(*periods[0])}
    rows = []
    for product, size, kind, title in _stocked(world, asked):
        shelves = [
            shelf.units
            for shelf in world.shelves(product)
            if shelf.size is size and counts_as(shelf.warehouse.id, kind)
        ]
        rows.append(
            title
            | {"OfficeName": PLACES[kind]["regionName"]}
            | {column: sum(units[day] for units in shelves) for day, column in days.items()}
        )
    return rows


KINDS: dict[str, Callable[[World, Row, Periods], list[Row]]] = {
    "DETAIL_HISTORY_REPORT": _funnel_by_product,
    "GROUPED_HISTORY_REPORT": _funnel_by_day,
    "SEARCH_QUERIES_PREMIUM_REPORT_GROUP": _search_by_group,
    "SEARCH_QUERIES_PREMIUM_REPORT_PRODUCT": _search_by_product,
    "SEARCH_QUERIES_PREMIUM_REPORT_TEXT": _search_by_text,
    "STOCK_HISTORY_REPORT_CSV": _stock_metrics,
    "STOCK_HISTORY_DAILY_CSV": _stock_by_day,
}


def _start(world: World, task: ReportTask) -> Json:
    world.later(QUEUED_S, partial(setattr, task, "status", "PROCESSING"))
    world.later(READY_S, partial(setattr, task, "status", "FAILED" if world.cabinet.csv_failures > 0 else "SUCCESS"))
    world.cabinet.csv_failures = max(0, world.cabinet.csv_failures - 1)
    return {"data": "Началось формирование отчёта"}


@route(f"POST {DOWNLOADS}")
def create_report(call: Call) -> Json:
    asked, tasks, params = call.body, call.world.cabinet.tasks, call.body["params"]
    if asked["reportType"] not in KINDS:
        raise Refusal(400, f"reportType must be one of {list(KINDS)}")
    if asked["id"] in tasks:
        raise Refusal(400, "a report with this id already exists")
    period = (
        {"start": params["startDate"], "end": params["endDate"]}
        if asked["reportType"].endswith("HISTORY_REPORT")
        else params["currentPeriod"]
    )
    periods = compared_periods(call, period, params.get("pastPeriod"))
    tasks[asked["id"]] = ReportTask(asked["id"], asked["reportType"], asked | {"periods": periods}, now(), "WAITING")
    return _start(call.world, tasks[asked["id"]])


@route(f"GET {DOWNLOADS}")
def list_reports(call: Call) -> Json:
    wanted = call.params.get("filter[downloadIds]")
    reports = [
        {
            "id": task.id,
            "status": task.status,
            "createdAt": str(task.at),
            "name": task.asked.get("userReportName") or task.kind,
            "startDate": str(task.asked["periods"][0][0]),
            "endDate": str(task.asked["periods"][0][1]),
        }
        for task in call.world.cabinet.tasks.values()
        if task.kind in KINDS and task.id in (wanted or [task.id])
    ]
    return {"data": reports}


def _report(call: Call, report_id: str, status: str) -> ReportTask:
    task = call.world.cabinet.tasks.get(report_id)
    if not task or task.status != status:
        raise Refusal(400, f"no report with this id in status {status}")
    return task


@route(f"POST {DOWNLOADS}/retry")
def retry(call: Call) -> Json:
    task = _report(call, call.body["downloadId"], "FAILED")
    task.status = "RETRY"
    return _start(call.world, task)


@route(f"GET {DOWNLOADS}/file/{{downloadId}}")
def download(call: Call) -> Json:
    task = _report(call, call.params["downloadId"], "SUCCESS")
    true = KINDS[task.kind](call.world, task.asked["params"], task.asked["periods"]) or [{}]
    call.pager.period, text = task.asked["periods"][0], io.StringIO()
    writer = csv.DictWriter(text, list(true[0]))
    writer.writeheader()
    writer.writerows(row for row in call.pager.rows(true) if row)
    return Reply(200, zipped({f"{task.id}.csv": text.getvalue().encode()}), {"content-type": "application/zip"})
