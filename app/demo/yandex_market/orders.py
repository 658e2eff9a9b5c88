"""Yandex Market's orders: the list, boxes and marking codes, statuses, labels and shipments."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, time, timedelta
from decimal import Decimal

from app.demo.business.orders import DAYS_TO_SHIP, Line, Order
from app.demo.simulation.calls import check_period, find, local, matching, moment
from app.demo.simulation.replies import Refusal
from app.demo.simulation.routed import pdf_reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.places import REGIONS
from app.demo.yandex_market.world import FBS, FBY, WAREHOUSES, Shipment, YandexCall, money, ok, paged, route

WINDOW_DAYS, MARK_CHECK_S = 30, 20
_STATUSES = {
    "new": ("PROCESSING", "STARTED"),
    "packed": ("PROCESSING", "READY_TO_SHIP"),
    "shipped": ("DELIVERY", "DELIVERY_SERVICE_RECEIVED"),
    "delivered": ("DELIVERED", "DELIVERY_SERVICE_DELIVERED"),
    "cancelled": ("CANCELLED", "USER_CHANGED_MIND"),
}
_DATES: dict[str, Callable[[Order], datetime]] = {
    "creationDate": lambda order: order.at,
    "shipmentDate": lambda order: order.at + timedelta(DAYS_TO_SHIP),
    "updateDate": lambda order: order.updated_at,
}


def shop_of(order: Order) -> int:
    return FBS if order.fbs else FBY


def _state(order: Order) -> Row:
    status, substatus = _STATUSES[order.stage]
    return {"status": status, "substatus": order.substatus or substatus}


_FILTERS: dict[str, Callable[[Order], Json]] = {
    "orderIds": lambda order: order.id,
    "campaignIds": shop_of,
    "statuses": lambda order: _state(order)["status"],
    "substatuses": lambda order: _state(order)["substatus"],
    "programTypes": lambda order: "FBS" if order.fbs else "FBY",
}


def _lines(order: Order) -> dict[int, Line]:
    return dict(enumerate(order.lines, order.id * 10))


def _prices(lines: list[Line]) -> Row:
    """For all the units together."""
    subsidy = sum((line.subsidy * line.count for line in lines), Decimal(0))
    payment = sum(line.price * line.count for line in lines) - subsidy
    return {"payment": money(payment), "subsidy": money(subsidy) if subsidy else None}


def _show(call: YandexCall, order: Order) -> Row:
    items = [
        {"id": number, "offerId": line.item.offer_id, "offerName": line.item.name, "count": line.count,
         "prices": _prices([line]), "requiredInstanceTypes": ["CIS"] if line.item.subject.marked else None,
         "instances": [{"cis": code.split("\x1d")[0], "cisFull": code} for code in line.marks] or None,
         "itemStatuses": [{"status": "RETURNED", "count": line.count}]
         if order.returned_at and line is order.lines[0] else None}
        for number, line in _lines(order).items()
    ]  # fmt: skip
    city, day = REGIONS[order.id % len(REGIONS)].city, order.at.date()
    delivery = {
        "type": "DELIVERY", "serviceName": "Доставка Маркета", "deliveryServiceId": 1003937,
        "deliveryPartnerType": "YANDEX_MARKET", "warehouseId": str(WAREHOUSES[shop_of(order)]),
        "dates": {"fromDate": str(day + timedelta(4)),
                  "realDeliveryDate": order.delivered_at and str(order.delivered_at.date())},
        "shipment": {"shipmentDate": str(day + timedelta(DAYS_TO_SHIP))}, "boxesLayout": call.world.boxes.get(order),
        "courier": {"address": {"city": city, "street": "ул. Лесная", "house": "7"}},
    }  # fmt: skip
    return _state(order) | {
        "orderId": order.id, "campaignId": shop_of(order), "programType": "FBS" if order.fbs else "FBY",
        "creationDate": local(order.at), "updateDate": local(order.updated_at), "fake": order.fake, "items": items,
        "paymentType": "PREPAID", "paymentMethod": "YANDEX", "prices": _prices(order.lines), "delivery": delivery,
        "buyerType": "PERSON", "sourcePlatform": "MARKET",
    }  # fmt: skip


@route("/v1/B/orders")
def orders(call: YandexCall) -> Json:
    """With no dates and no ids it gives the last 30 days. The last date of a period is not in it."""
    body, dates, found = call.body, call.body.get("dates", {}), [*call.world.orders, call.world.test_order]
    for name, when in _DATES.items():
        start, end = dates.get(f"{name}From"), dates.get(f"{name}To")
        if start or end or (name == "creationDate" and not dates and not body.get("orderIds")):
            first, last = moment(start) if start else now() - timedelta(WINDOW_DAYS), moment(end) if end else now()
            check_period(first, last, WINDOW_DAYS)
            last = last if name == "updateDate" else max(last, first + timedelta(1))
            last += timedelta(seconds=not end)
            found = [order for order in found if first <= when(order) < last]
    found = [order for order in matching(found, body, _FILTERS) if body.get("fake", order.fake) == order.fake]
    return paged(call, "orders", found, lambda order: _show(call, order))["result"]


def _order(call: YandexCall, number: int | None = None) -> Order:
    wanted = number or call.params["orderId"], call.params["campaignId"]
    return find([order for order in call.world.orders if (order.id, shop_of(order)) == wanted], "order")


@route("PUT /v2/C/orders/{orderId}/boxes")
def set_boxes(call: YandexCall) -> Json:
    world, order = call.world, _order(call)
    if not order.fbs or order.stage != "new":
        raise Refusal(400, "boxes can be changed only while the order is PROCESSING and STARTED")
    lines, sent = _lines(order), [item for box in call.body["boxes"] for item in box["items"]]
    counts: Counter[int] = Counter()
    for item in sent:
        counts[item["id"]] += item.get("fullCount") or item["partialCount"]["current"] == 1
    if counts != {number: line.count for number, line in lines.items()}:
        raise Refusal(400, "the boxes must hold exactly the order's items", "ITEMS_ADDITION_NOT_SUPPORTED")
    marks = {key: [x["cis"] for item in sent if item["id"] == key for x in item.get("instances", ())] for key in lines}
    if any(world.mark_fault(lines[key], code) == "format" for key in lines for code in marks[key]):
        raise Refusal(400, "a marking code is malformed", "INVALID_CIS")
    for key, line in lines.items():
        line.marks = list(dict.fromkeys(marks[key]))
    if any(marks.values()):
        world.checking.add(order)
        world.later(MARK_CHECK_S, lambda: world.checking.discard(order))
    boxes = [
        box | {"boxId": world.new_id(), "barcode": f"{order.id}-{n}"} for n, box in enumerate(call.body["boxes"], 1)
    ]
    world.boxes[order] = boxes
    return ok(boxes=boxes)


@route("/v2/C/orders/{orderId}/identifiers/status")
def mark_statuses(call: YandexCall) -> Json:
    order = _order(call)

    def verdict(line: Line, code: str) -> Row:
        if order in call.world.checking:
            return {"status": "IN_PROGRESS"}
        failed = {"status": "INVALID", "substatus": "CIS_GTIN_NOT_FOUND"}
        return failed if call.world.mark_fault(line, code) else {"status": "OK"}

    marked = {number: line for number, line in _lines(order).items() if line.marks}
    return ok(
        items=[{"id": n, "cis": [{"value": code} | verdict(x, code) for code in x.marks]} for n, x in marked.items()]
    )


def _change_status(call: YandexCall, order: Order, sent: Row) -> None:
    """The same request makes an order ready or cancels it, and neither can be taken back."""
    wanted = sent["status"], sent.get("substatus")
    if order.open and wanted == ("CANCELLED", "SHOP_FAILED"):
        call.world.move(order, "cancelled", "SHOP_FAILED")
    elif not order.open or order.stage != "new" or wanted != _STATUSES["packed"]:
        raise Refusal(400, f"order {order.id} cannot move to {sent['status']} from its status", "STATUS_NOT_ALLOWED")
    elif order in call.world.checking or not call.world.fully_marked(order):
        raise Refusal(400, f"order {order.id} lacks checked marking codes", "TOO_FEW_CISES_FOR_ITEM")
    else:
        call.world.move(order, "packed")


@route("PUT /v2/C/orders/{orderId}/status")
def set_status(call: YandexCall) -> Json:
    _change_status(call, order := _order(call), call.body["order"])
    return {"order": {"id": order.id, "creationDate": f"{order.at:%d-%m-%Y %H:%M:%S}"} | _state(order)}


@route("/v2/C/orders/status-update")
def set_statuses(call: YandexCall) -> Json:
    rows = []
    for sent in call.body["orders"]:
        try:
            _change_status(call, _order(call, sent["id"]), sent)
            rows.append(sent | {"updateStatus": "OK"})
        except Refusal as refusal:
            rows.append({"id": sent["id"], "updateStatus": "ERROR", "errorDetails": refusal.message})
    call.applied = any(row["updateStatus"] == "OK" for row in rows)
    return ok(orders=rows)


def label_pages(call: YandexCall, order: Order) -> list[str]:
    return [box["barcode"] for box in call.world.boxes.get(order, [{"barcode": f"{order.id}-1"}])] * order.open


@route("GET /v2/C/orders/{orderId}/delivery/labels")
def labels(call: YandexCall) -> Json:
    if not (pages := label_pages(call, _order(call))):
        raise Refusal(400, "labels are made only for the seller's orders in PROCESSING")
    return pdf_reply(*pages)


def _shipment_orders(call: YandexCall, shipment: Shipment) -> list[Order]:
    """Whatever is still open goes into the first shipment that is not confirmed."""
    if shipment is not next((each for each in call.world.shipments if not each.confirmed), None):
        return shipment.orders
    taken = {order for each in call.world.shipments for order in each.orders}
    return [order for order in call.world.orders if order.open and order not in taken]


def _show_shipment(call: YandexCall, shipment: Shipment) -> Row:
    found, due = _shipment_orders(call, shipment), shipment.day <= call.world.calendar.today
    ready = sum(order.stage == "packed" for order in found)
    status, actions = ("OUTBOUND_READY_FOR_CONFIRMATION", ["CONFIRM"]) if due and ready else ("OUTBOUND_CREATED", [])
    if shipment.confirmed:
        status, actions = "OUTBOUND_CONFIRMED", ["DOWNLOAD_ACT"]
    return {
        "id": shipment.id, "shipmentType": "IMPORT", "orderIds": [order.id for order in found], "status": status,
        "planIntervalFrom": local(datetime.combine(shipment.day, time(10))), "currentStatus": {"status": status},
        "planIntervalTo": local(datetime.combine(shipment.day, time(20))), "availableActions": actions,
        "draftCount": len(found), "plannedCount": ready, "warehouse": {"id": WAREHOUSES[FBS], "name": "Склад Москва"},
    }  # fmt: skip


def _shipments(call: YandexCall) -> list[Shipment]:
    return call.world.shipments if call.params["campaignId"] == FBS else []


def _shipment(call: YandexCall) -> Shipment:
    return find([each for each in _shipments(call) if each.id == call.params["shipmentId"]], "shipment")


@route("PUT /v2/C/first-mile/shipments")
def shipments(call: YandexCall) -> Json:
    first, last = moment(call.body["dateFrom"]).date(), moment(call.body["dateTo"]).date()
    rows = [_show_shipment(call, each) for each in _shipments(call) if first <= each.day <= last]
    return paged(call, "shipments", [x for x in rows if x["status"] in call.body.get("statuses", [x["status"]])], dict)


@route("GET /v2/C/first-mile/shipments/{shipmentId}")
def shipment(call: YandexCall) -> Json:
    return ok(**_show_shipment(call, _shipment(call)))


def _confirm(call: YandexCall, shipment: Shipment) -> None:
    if "CONFIRM" not in _show_shipment(call, shipment)["availableActions"]:
        raise Refusal(400, "the shipment is confirmed, has no order that is ready, or its cut-off time has not come")
    shipment.orders = [order for order in _shipment_orders(call, shipment) if order.stage == "packed"]
    shipment.confirmed = True


@route("/v2/C/first-mile/shipments/{shipmentId}/confirm")
def confirm(call: YandexCall) -> Json:
    _confirm(call, _shipment(call))
    return ok()


@route("GET /v2/C/first-mile/shipments/{shipmentId}/act")
def act(call: YandexCall) -> Json:
    if not (found := _shipment(call)).confirmed:
        raise Refusal(400, "the act exists only for a confirmed shipment")
    return pdf_reply(f"Act {found.id}")


@route("GET /v2/C/shipments/reception-transfer-act")
def confirm_next(call: YandexCall) -> Json:
    """A GET that confirms the next shipment."""
    _confirm(call, found := find([each for each in _shipments(call) if not each.confirmed], "shipment"))
    return pdf_reply(f"Act {found.id}")
