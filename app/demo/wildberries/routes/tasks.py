"""The three reports that are made as tasks: stock by warehouse, paid acceptance and paid storage."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.stock_reports import in_transit
from app.demo.wildberries.world.cabinet import ReportTask, new_uuid
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.places import MERGED_NAME, WB_WAREHOUSES
from app.demo.wildberries.world.shop import World

route = Routes()
QUEUED_S, READY_S = 5, 20


def _remains(world: World, asked: Row) -> list[Row]:
    groups: dict[tuple[Json, ...], tuple[Row, Counter[str]]] = {}
    for product in world.products.values():
        if asked.get("filterPics") == (-1 if product.photos else 1):
            continue
        for size in product.sizes:
            stock = {each.name: size.stock[each.id] for each in WB_WAREHOUSES if each.id in size.stock}
            if not stock:
                continue
            if world.cabinet.merged_warehouses:
                stock = {MERGED_NAME: sum(stock.values())}
            columns = (
                ("groupByBrand", "brand", product.brand), ("groupBySubject", "subjectName", product.subject.name),
                ("groupBySa", "vendorCode", product.vendor_code), ("groupByNm", "nmId", product.nm_id),
                ("groupByNm", "volume", product.story.litres), ("groupByBarcode", "barcode", size.barcodes[0]),
                ("groupBySize", "techSize", size.name),
            )  # fmt: skip
            row = {name: value if asked.get(flag) else ABSENT for flag, name, value in columns}
            to_buyers, back = in_transit(world, product, size)
            totals = {
                "В пути до получателей": to_buyers,
                "В пути возвраты на склад WB": back,
                "Всего находится на складах": sum(stock.values()),
            }
            groups.setdefault(tuple(row.values()), (row, Counter()))[1].update(totals | stock)
    return [
        row | {"warehouses": [{"warehouseName": name, "quantity": units} for name, units in places.items() if units]}
        for row, places in groups.values()
    ]


def _acceptance(world: World, asked: Row) -> list[Row]:
    start, end = asked["period"]
    return [
        {
            "count": charge.units,
            "giCreateDate": str(charge.day - timedelta(4)),
            "incomeId": charge.delivery_id,
            "nmID": charge.product.nm_id,
            "shkCreateDate": str(charge.day),
            "subjectName": charge.product.subject.name,
            "total": charge.kopecks / 100,
        }
        for charge in world.charges
        if charge.kind == "acceptance" and charge.product and start <= charge.day <= end
    ]


def _storage(world: World, asked: Row) -> list[Row]:
    days = {day: str(world.calendar.date_of(day)) for day in world.calendar.days(*asked["period"])}
    rows = []
    for shelf in world.all_shelves():
        product, fee = shelf.product, shelf.storage_kopecks
        same = {
            "warehouse": "Склад WB РФ", "warehouseCoef": shelf.warehouse.tariff_percent / 100,
            "giId": shelf.warehouse.id, "chrtId": shelf.size.chrt_id, "size": shelf.size.name,
            "barcode": shelf.size.barcodes[0], "subject": product.subject.name, "brand": product.brand,
            "vendorCode": product.vendor_code, "nmId": product.nm_id, "volume": product.story.litres,
            "calcType": "короба: с габаритами",
        }  # fmt: skip
        rows += [
            same
            | {
                "date": on,
                "originalDate": on,
                "barcodesCount": shelf.units[day],
                "warehousePrice": shelf.units[day] * fee / 100,
            }
            for day, on in days.items()
            if fee and shelf.units[day]
        ]
    return rows


REPORTS: dict[str, tuple[int | None, Callable[[World, Row], list[Row]]]] = {
    "warehouse_remains": (None, _remains),
    "acceptance_report": (31, _acceptance),
    "paid_storage": (8, _storage),
}


def _kind(call: Call) -> str:
    return call.method.key.split("/")[3]


@route(*(f"GET /api/v1/{kind}" for kind in REPORTS))
def create_task(call: Call) -> Json:
    world, days = call.world, REPORTS[_kind(call)][0]
    period: tuple[date, date] | None = (
        call.period(call.params["dateFrom"], call.params["dateTo"], days=days) if days else None
    )
    task = ReportTask(new_uuid(world.rng), _kind(call), call.params | {"period": period}, now(), "new")
    world.cabinet.tasks[task.id] = task
    world.later(QUEUED_S, partial(setattr, task, "status", "processing"))
    world.later(READY_S, partial(setattr, task, "status", "done"))
    return {"data": {"taskId": task.id}}


def _task(call: Call) -> ReportTask:
    task = call.world.cabinet.tasks.get(call.params["task_id"])
    if not task or task.kind != _kind(call):
        raise Refusal(404, "task not found")
    return task


@route(*(f"GET /api/v1/{kind}/tasks/{{task_id}}/status" for kind in REPORTS))
def task_status(call: Call) -> Json:
    task = _task(call)
    return {"data": {"id": task.id, "status": task.status}}


@route(*(f"GET /api/v1/{kind}/tasks/{{task_id}}/download" for kind in REPORTS))
def download(call: Call) -> Json:
    task = _task(call)
    if task.status != "done":
        raise Refusal(400, "the report is not ready")
    call.pager.period = task.asked["period"]
    return list(call.pager.rows(REPORTS[task.kind][1](call.world, task.asked))) or Reply(204)
