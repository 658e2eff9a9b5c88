"""Yandex Market's reports. Its money operations exist only here, classed by Russian text."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import chain, groupby
from uuid import uuid4

from pydantic_core import to_json

from app.demo.business.goods import Item
from app.demo.business.ledger import Operation, Part, Payout, total
from app.demo.simulation.calls import check_period, find, local, moment
from app.demo.simulation.files import XLSX, csv_text, workbook, zipped
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.routed import pdf_reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.calendar import now
from app.demo.yandex_market.catalogue import CATEGORIES
from app.demo.yandex_market.methods import access
from app.demo.yandex_market.orders import label_pages
from app.demo.yandex_market.world import YandexCall, YandexWorld, month_end, ok, route

REPORT_S, LINK_LIFE_S, LEDGER_DAYS, FREE_REACH_DAYS = 60, 3600, 92, 90
SERVICES = {
    "placement": "Размещение товарных предложений", "delivery": "Доставка покупателю", "boost": "Буст продаж",
    "payment_transfer": "Перевод платежа", "act": "Услуги по акту за месяц",
}  # fmt: skip
_SOURCES = {
    "payment": "Платёж покупателя", "refund": "Возврат платежа покупателя", "top_up": "Внесено продавцом",
    "compensation": "Компенсация за потерянный заказ",
}  # fmt: skip
_POINT_SOURCES = {"payment": "Баллы за скидку Маркета", "refund": "Возврат баллов за скидку Маркета"}
_ACT_SHEETS = {"storage": "paid_storage_after_01-06-22", "ads": "cpm-boost", "other": "order_processing"}
_SHORT_REACH = ("united-orders", "united-returns", "shows-", "boost-consolidated", "shelf-stat", "banners-stat")
Sheets = dict[str, list[Row]]


@lru_cache(maxsize=1024)
def _day(day: date | None) -> str | None:
    return f"{day:%d.%m.%Y}" if day else None


def _minute(at: datetime) -> str:
    return f"{_day(at.date())} {at.hour:02}:{at.minute:02}"


def _act_day(world: YandexWorld, operation: Operation) -> date | None:
    if operation.type in SERVICES and (last := month_end(operation.at.date())) < world.calendar.today:
        return last
    return None


def _row(world: YandexWorld, operation: Operation, part: Part, payout: Payout | None) -> Row:
    order, service, act = operation.order, SERVICES.get(operation.type), _act_day(world, operation)
    verb = "переведён по графику выплат" if part.amount > 0 else "удержан из платежей покупателей"
    status = verb.capitalize() if payout else f"Будет {verb}"
    source = _SOURCES.get(operation.type, "Оплата услуг Маркета")
    if part.points:
        status = "Справочно: пополнен баланс" if part.amount > 0 else "Справочно: списано с баланса"
        source, payout = _POINT_SOURCES.get(operation.type, "Скидка за участие в совместных акциях"), None
    # Every row of a product has a count, though only a buyer's payment or refund moves goods.
    count = next((line.count for line in order.lines if line.item is part.item), None) if order else None
    return {
        "transactionDate": _minute(operation.at), "transactionId": str(operation.id),
        "transactionType": "Удержание" if service else "Начисление" if part.amount > 0 else "Возврат",
        "transactionSource": source, "transactionSum": float(part.amount), "paymentStatus": status,
        "orderId": order and order.id, "shopSku": part.item and part.item.offer_id, "count": count,
        "offerOrServiceName": service or (part.item and part.item.name),
        "orderDeliveryDate": _day(order.delivered_at.date()) if order and order.delivered_at else None,
        "actId": act and act.year * 100 + act.month, "actDate": _day(act), "bankOrderId": payout and payout.id,
        "bankOrderDate": _day(payout.day if payout else None), "bankSum": payout and float(payout.amount),
    }  # fmt: skip


def _ledger_rows(world: YandexWorld, first: date, last: date) -> Iterator[Row]:
    """What was accrued or paid in the period, so a row may be in the reports of two periods."""
    for day, operations in groupby(world.ledger.operations, lambda operation: operation.at.date()):
        payout = next((each for each in world.ledger.payouts if each.covers[0] <= day <= each.covers[1]), None)
        is_accrued, is_paid = first <= day <= last, payout and first <= payout.day <= last
        for operation in operations if is_accrued or is_paid else ():
            is_summed = operation.type in ("act", "payment_transfer")
            for part in [Part("other", total(operation.parts))] if is_summed else operation.parts:
                if is_accrued or not part.points:
                    yield _row(world, operation, part, payout)
    for order in world.orders:
        for line in order.lines if order.stage == "cancelled" and first <= order.at.date() <= last else ():
            operation = Operation(order.at, "payment", [], order, order.id)
            for amount, status in ((line.price - line.subsidy, "Не будет"), (line.subsidy, "Справочно: не будет")):
                part = Part("revenue", amount * line.count, line.item, points=status != "Не будет")
                if amount:
                    yield _row(world, operation, part, None) | {
                        "paymentStatus": f"{status} переведён из-за отмены заказа"
                    }


def _period(call: YandexCall, days: int) -> tuple[date, date]:
    first, last = (moment(call.body.get(f"dateTime{end}") or call.body[f"date{end}"]).date() for end in ("From", "To"))
    check_period(first, last, days)
    return first, last


def _month(year: int, month: int) -> date:
    return moment(f"{year:04}-{month:02}-01").date()


@route("/v2/reports/united-netting/generate")
def ledger_report(call: YandexCall) -> Json:
    body, world = call.body, call.world
    if "monthOfYear" in body:
        first = _month(body["monthOfYear"]["year"], body["monthOfYear"]["month"])
        rows = _ledger_rows(world, first, month_end(first))
        return _tables(call, {"netting_bonuses": [row for row in rows if row["paymentStatus"].startswith("Справочно")]})
    if "bankOrderId" not in body:
        return _tables(call, {"transaction_date": list(_ledger_rows(world, *_period(call, LEDGER_DAYS)))})
    day, sheets = moment(body["bankOrderDateTime"]).date(), defaultdict(list)
    names = {"Начисление": "accruals", "Возврат": "returns_and_compensations", "Удержание": "retentions"}
    for row in _ledger_rows(world, day, day):
        if (row["bankOrderId"], row["bankOrderDate"]) == (body["bankOrderId"], _day(day)):
            kind = "Возврат" if row["transactionSource"] == _SOURCES["compensation"] else row["transactionType"]
            sheets[f"netting_report_{names[kind]}"].append(row)
    return _tables(call, sheets)


def _services(world: YandexWorld, operations: list[Operation]) -> Sheets:
    """The same money as the ledger's deductions, with what was paid in points included and the sign turned."""
    sheets: Sheets = defaultdict(list)
    for operation in (each for each in operations if each.type in SERVICES):
        groups: dict[tuple[str, Item | None], list[Part]] = defaultdict(list)
        for part in operation.parts:
            groups[_ACT_SHEETS[part.kind] if operation.type == "act" else operation.type, part.item].append(part)
        for (sheet, item), parts in groups.items():
            price, act = float(-total(parts)), _act_day(world, operation)
            amounts = {
                "placement": {"totalAmount": price},
                "boost": {"servicePrice": price, "prepaid": 0, "postpaid": price, "bonusPaid": 0},
                _ACT_SHEETS["storage"]: {"servicePrice": price, "paidStorage": price},
            }.get(sheet, {"servicePrice": price})
            about = {"orderId": operation.order and operation.order.id} | ({"shopSku": item.offer_id} if item else {})
            when = {"serviceDateTime": _minute(operation.at), "actDate": _day(act)}
            sheets[sheet].append(about | when | amounts)
    return sheets


@route("/v2/reports/united-marketplace-services/generate")
def services_report(call: YandexCall) -> Json:
    body, world = call.body, call.world
    if "yearFrom" not in body:
        return _tables(call, _services(world, world.ledger.during(*_period(call, LEDGER_DAYS))))
    first, last = _month(body["yearFrom"], body["monthFrom"]), month_end(_month(body["yearTo"], body["monthTo"]))
    return _tables(call, _services(world, [each for each in world.ledger.during(first, last) if _act_day(world, each)]))


@route("/v2/reports/boost-consolidated/generate")
def boost_report(call: YandexCall) -> Json:
    spent: dict[str, Decimal] = {
        sku: figures.ads for sku, figures in call.world.ledger.between(*_period(call, 366)).products.items()
    }
    return _tables(
        call, {"business_boost_consolidated": [{"shopSku": k, "billedAmount": float(x)} for k, x in spent.items() if x]}
    )


@route("/v2/reports/shows-sales/generate")
def funnel_report(call: YandexCall) -> Json:
    """A row for each product and day with an order."""
    (first, last), days = _period(call, 400), defaultdict(list)
    for order in call.world.orders:
        for line in order.lines if first <= order.at.date() <= last else ():
            days[order.at.date(), line.item].append((line, order.stage == "delivered"))
    rows = []
    for (day, item), lines in days.items():
        units, delivered = sum(line.count for line, _ in lines), [line for line, is_delivered in lines if is_delivered]
        rows.append({
            "day": f"{day:%d-%m-%Y}", "offerId": item.offer_id, "offerName": item.name, "shows": 400 * units,
            "clicks": 30 * units, "toCart": 4 * units, "orderItems": units,
            "orderItemsTotalAmount": int(sum(line.price * line.count for line, _ in lines)),
            "orderItemsDeliveredFromOrderedCount": sum(line.count for line in delivered),
            "orderItemsDeliveredFromOrderedTotalAmount": int(sum(line.price * line.count for line in delivered)),
        })  # fmt: skip
    return _tables(call, {"sales_funnel_report": rows})


@route("/v2/tariffs/calculate")
def tariffs(call: YandexCall) -> Json:
    """The commission alone, for a category that the shop sells in."""
    percents = {item.subject.id: call.world.commission_percent(item) for item in call.world.items.values()}

    def fees(offer: Row) -> list[Row]:
        percent = (subject := CATEGORIES.get(offer["categoryId"])) and percents.get(subject.id)
        return [{"type": "FEE", "amount": offer["price"] * float(percent) / 100, "parameters": []}] if percent else []

    return ok(offers=[{"offer": offer, "tariffs": fees(offer)} for offer in call.body["offers"]])


@route("/v2/reports/documents/labels/generate")
def labels_report(call: YandexCall) -> Json:
    orders = {order.id: order for order in call.world.orders}
    pages = [page for key in call.body["orderIds"] if key in orders for page in label_pages(call, orders[key])]
    return _start(call, pdf_reply(*pages) if pages else None)


@route(*(key for key in access() if "/reports/" in key and key.endswith("/generate") and key not in route.by_key))
def other_report(call: YandexCall) -> Json:
    """Each of these holds the list of products."""
    return _tables(call, {"report": [{"shopSku": x.offer_id, "offerName": x.name} for x in call.world.items.values()]})


def _tables(call: YandexCall, sheets: Sheets) -> Json:
    """A workbook, or a ZIP with one file for each sheet."""
    sheets, form = {name: rows for name, rows in sheets.items() if rows}, call.params.get("format", "FILE")
    if not sheets:
        return _start(call, None)
    grids = {name: chain([list(rows[0])], (list(row.values()) for row in rows)) for name, rows in sheets.items()}
    if form == "CSV":
        files = {f"{name}.csv": csv_text(grid, ",") for name, grid in grids.items()}
    elif form == "JSON":
        bare = call.world.bare_report_lists
        files = {f"{name}.json": to_json(rows if bare else {"rows": rows}) for name, rows in sheets.items()}
    else:
        return _start(call, Reply(200, workbook(grids), {"content-type": XLSX}))
    return _start(call, Reply(200, zipped(files), {"content-type": "application/zip"}))


def _start(call: YandexCall, file: Reply | None) -> Json:
    world, name = call.world, str(uuid4())
    if not world.medium_plan:
        if any(each["status"] == "PROCESSING" for each in world.reports.values()):
            raise Refusal(420, "one report is built at a time without the Medium plan")
        start, reach = call.body.get("dateFrom"), world.calendar.today - timedelta(FREE_REACH_DAYS)
        if start and moment(start).date() < reach and any(kind in call.method.key for kind in _SHORT_REACH):
            raise Refusal(400, f"the report reaches back {FREE_REACH_DAYS} days without the Medium plan")
    report = world.reports[name] = {"status": "PROCESSING", "generationRequestedAt": local(now()), "made": file}
    done = {"status": "DONE", "subStatus": None if file else "NO_DATA"}
    world.later(REPORT_S, lambda: report.update(done, generationFinishedAt=local(now())))
    return ok(reportId=name, estimatedGenerationTime=REPORT_S * 1000)


@route("GET /v2/reports/info/{reportId}")
def report_status(call: YandexCall) -> Json:
    """Each look at a finished report gives a fresh link."""
    report = find([row for name, row in call.world.reports.items() if name == call.params["reportId"]], "report")
    ready = report["status"] == "DONE" and report["made"]
    return ok(**report, file=call.link(report["made"], LINK_LIFE_S) if ready else None)
