"""Ozon's postings: the lists, marking codes, packing, labels, carriages and returns."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from app.demo.business.orders import DAYS_TO_SHIP, Line, Order
from app.demo.ozon.cards import ids_of, task
from app.demo.ozon.prices import FBO_NAME, FBS_NAME
from app.demo.ozon.world import DELIVERY_METHOD, FBO_WAREHOUSE, FBS_WAREHOUSE, Carriage, OzonCall, money, route
from app.demo.simulation.calls import at_most, check_period, find, matching, moment, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.routed import pdf_reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.places import REGIONS

LABEL_S, MARK_CHECK_S = 50, 20
OTHER_REASON = 402
CANCEL_REASONS = {352: "Товар закончился на складе", 400: "Остался только бракованный товар", OTHER_REASON: "Другое"}
_STATUSES = {
    "new": ("awaiting_packaging", "posting_created"),
    "packed": ("awaiting_deliver", "posting_not_in_carriage"),
    "shipped": ("delivering", "posting_on_way_to_city"),
    "delivered": ("delivered", "posting_received"),
    "cancelled": ("cancelled", "posting_canceled"),
}


def number_of(order: Order) -> str:
    return f"{order.id}-0001-{order.part}"


_FILTERS: dict[str, Callable[[Order], Json]] = {
    "statuses": lambda order: _STATUSES[order.stage][0],
    "posting_numbers": number_of,
    "order_numbers": lambda order: f"{order.id}-0001",
    "warehouse_ids": lambda order: str(FBS_WAREHOUSE),
}


def _posting(call: OzonCall, number: str | None = None) -> Order:
    number = number or call.body["posting_number"]
    return find([order for order in call.world.orders if order.fbs and number_of(order) == number], "posting")


def _show(call: OzonCall, order: Order) -> Row:
    (status, substatus), extras = _STATUSES[order.stage], call.body.get("with", {})
    region, number = REGIONS[order.id % len(REGIONS)], number_of(order)
    place, name = (FBS_WAREHOUSE, FBS_NAME) if order.fbs else (FBO_WAREHOUSE, FBO_NAME)
    where = {"warehouse_id": place, "warehouse": name, "warehouse_name": name}
    destination = {"city": region.city, "region": region.name}
    # Only the newer lists give money as an object.
    price = (lambda amount: f"{amount:.4f}") if call.method.key.endswith("/get") else money
    products = [
        ids_of(x.item)
        | {"quantity": x.count, "price": price(x.price), "currency_code": "RUB", "mandatory_mark": x.marks}
        for x in order.lines
    ]
    unsettled = [{"product_id": x.item.sku, "price": float(x.price), "quantity": x.count} for x in order.lines]
    marked = [str(line.item.sku) for line in order.lines if line.item.subject.marked]
    return {
        "posting_number": number, "order_id": order.id, "order_number": f"{order.id}-0001", "products": products,
        "status": status, "substatus": order.substatus or substatus, "delivery_schema": "fbs",
        "created_at": utc(order.at), "in_process_at": utc(order.at), "delivering_date": None,
        "shipment_date": utc(order.at + timedelta(DAYS_TO_SHIP)), "multi_box_qty": 1,
        "parent_posting_number": f"{order.id}-0001-1" if order.part > 1 else "",
        "delivery_method": where | {"id": DELIVERY_METHOD, "name": "Доставка Ozon самостоятельно, Москва"},
        "requirements": {"products_requiring_mandatory_mark": marked},
        "available_actions": {"new": ["ship", "cancel"], "packed": ["label_download", "cancel"]}.get(order.stage, []),
        "customer": {"name": order.buyer, "phone": "+79005550142", "address": {"city": region.city}},
        "addressee": {"name": order.buyer},
        "analytics_data": where | destination if extras.get("analytics_data") else None,
        "barcodes": {"upper_barcode": f"%101%{order.id}", "lower_barcode": number} if extras.get("barcodes") else None,
        "financial_data": {"products": unsettled} if extras.get("financial_data") else None,
    }  # fmt: skip


@route("/v4/posting/fbs/list", "/v3/posting/fbo/list", "/v4/posting/fbs/unfulfilled/list")
def postings(call: OzonCall) -> Json:
    wanted, waiting = call.body["filter"], "unfulfilled" in call.method.key
    is_fbs, orders = "/fbs/" in call.method.key, call.world.orders
    if waiting and ("cutoff_from" in wanted) == ("delivering_date_from" in wanted):
        raise Refusal(400, "filter by either cutoff or delivering_date")
    if not wanted.get("posting_numbers"):
        kind = "cutoff" if "cutoff_from" in wanted else "delivering_date"
        first, last = (moment(wanted[end]) for end in ((f"{kind}_from", f"{kind}_to") if waiting else ("since", "to")))
        check_period(first, last, 366)
        first, last = (end - timedelta(DAYS_TO_SHIP * waiting) for end in (first, last))
        orders = [order for order in orders if first <= order.at <= last]
    if changed := wanted.get("last_changed_status_date"):
        first, last = moment(changed["from"]), moment(changed["to"])
        orders = [order for order in orders if first <= order.updated_at <= last]
    orders = [
        order
        for order in matching(orders[:: -1 if call.body.get("sort_dir") == "DESC" else 1], wanted, _FILTERS)
        if order.fbs == is_fbs
        and not (waiting and order.stage in ("delivered", "cancelled"))
        and wanted.get("order_id", order.id) in (0, order.id)
    ]
    rows, cursor = call.page(orders, lambda order: _show(call, order), call.body.get("cursor"), call.body["limit"])
    return {"postings": rows, "cursor": cursor, "has_next": bool(cursor), "count": len(orders)}


@route("/v3/posting/fbs/get")
def posting(call: OzonCall) -> Json:
    return {"result": _show(call, _posting(call))}


def _line(order: Order, sku: int) -> Line:
    """The field is named `product_id` and takes the SKU."""
    return find([line for line in order.lines if line.item.sku == sku], "UNKNOWN_PRODUCT: the SKU is", 400)


def _unpacked(call: OzonCall) -> Order:
    if (order := _posting(call)).stage != "new":
        raise Refusal(400, "POSTING_ALREADY_CANCELLED" if order.stage == "cancelled" else "POSTING_ALREADY_SHIPPED")
    return order


def _mark(call: OzonCall, line: Line, code: str, *, checking: bool = False) -> Row:
    errors = [f"invalid_{fault}"] if (fault := call.world.mark_fault(line, code)) and not checking else []
    status = "processing" if checking else "failed" if errors else "passed"
    verdict = {"check_status": status, "error_codes": errors, "errors": errors, "valid": not errors}
    return {"mark": code, "mark_type": "mandatory_mark"} | verdict


def _codes(exemplars: list[Row]) -> list[str]:
    return [
        mark["mark"] for each in exemplars for mark in each.get("marks", ()) if mark["mark_type"] == "mandatory_mark"
    ]


@route("/v6/fbs/posting/product/exemplar/create-or-get", "/v5/fbs/posting/product/exemplar/status")
def exemplars(call: OzonCall) -> Json:
    order = _posting(call)
    checking, ready = order in call.world.checking, call.world.fully_marked(order)
    products = [
        {"product_id": line.item.sku, "quantity": line.count, "is_mandatory_mark_needed": line.item.subject.marked,
         "exemplars": [{"exemplar_id": line.item.id * 10 + place,
                        "marks": [_mark(call, line, code, checking=checking) for code in line.marks[place:place + 1]]}
                       for place in range(line.count)]}
        for line in order.lines
    ]  # fmt: skip
    status = "validation_in_process" if checking else "ship_available" if ready else "ship_not_available"
    return {"posting_number": number_of(order), "multi_box_qty": 1, "products": products, "status": status}


@route("/v5/fbs/posting/product/exemplar/validate")
def validate_marks(call: OzonCall) -> Json:
    order, products = _posting(call), []
    for sent in call.body["products"]:
        marks = [_mark(call, _line(order, sent["product_id"]), code) for code in _codes(sent["exemplars"])]
        checked = [{"marks": [mark], "valid": mark["valid"], "errors": mark["errors"]} for mark in marks]
        products.append(sent | {"exemplars": checked, "valid": all(mark["valid"] for mark in marks)})
    return {"products": products}


@route("/v6/fbs/posting/product/exemplar/set")
def set_marks(call: OzonCall) -> Json:
    order = _unpacked(call)
    given = {_line(order, sent["product_id"]): _codes(sent["exemplars"]) for sent in call.body["products"]}
    for line in order.lines:
        line.marks = given.get(line, [])
    call.world.checking.add(order)
    call.world.later(MARK_CHECK_S, lambda: call.world.checking.discard(order))
    return {}


@route("/v4/posting/fbs/ship")
def ship(call: OzonCall) -> Json:
    world, order = call.world, _unpacked(call)
    packages = [[(_line(order, x["product_id"]), x["quantity"]) for x in p["products"]] for p in call.body["packages"]]
    packed = Counter(line for package in packages for line, count in package for _ in range(min(count, 1000)))
    if not all(packages) or packed != {line: line.count for line in order.lines}:
        raise Refusal(400, "HAS_INCORRECT_PRODUCT_QUANTITY")
    if order in world.checking or not world.fully_marked(order):
        raise Refusal(400, "EXEMPLAR_INFO_NOT_FILLED_COMPLETELY")
    if order.id in world.failing_to_ship:
        world.later(5, lambda: world.move(order, "new", "ship_failed"))
        return {"result": [number_of(order)]}
    marks = {line: iter(line.marks) for line in order.lines}
    parts = [order, *(replace(order, part=order.part + more) for more in range(1, len(packages)))]
    for part, package in zip(parts, packages, strict=True):
        part.lines = [replace(line, count=n, marks=list(islice(marks[line], n))) for line, n in package]
        world.move(part, "packed")
    world.orders += parts[1:]
    world.unlabelled.update(parts)
    world.later(LABEL_S, lambda: world.unlabelled.difference_update(parts))
    return {"result": [number_of(part) for part in parts]}


@route("/v1/posting/fbs/cancel-reason")
def cancel_reasons(call: OzonCall) -> Json:
    reasons = [{"id": number, "title": title, "type_id": "seller"} for number, title in CANCEL_REASONS.items()]
    orders = [_posting(call, number) for number in call.body["related_posting_numbers"]]
    return {"result": [{"posting_number": number_of(order), "reasons": reasons * order.open} for order in orders]}


@route("/v2/posting/fbs/cancel")
def cancel(call: OzonCall) -> Json:
    order, reason = _posting(call), call.body["cancel_reason_id"]
    if not order.open:
        raise Refusal(400, "HAS_INCORRECT_STATUS")
    if reason not in CANCEL_REASONS or (reason == OTHER_REASON and not call.body.get("cancel_reason_message")):
        raise Refusal(400, "HAS_INCORRECT_CANCEL_REASON")
    call.world.move(order, "cancelled")
    return {"result": True}


@route("/v3/posting/fbs/package-label/create")
def create_labels(call: OzonCall) -> Json:
    world, number = call.world, call.world.new_id()
    orders = [_posting(call, each) for each in at_most(call.body["posting_numbers"], 1000, "posting_numbers")]
    ready = [number_of(order) for order in orders if order.stage == "packed" and order not in world.unlabelled]
    left = [{"posting_number": x, "message": "not ready"} for x in map(number_of, orders) if x not in ready]
    status = {"postings_count": len(orders), "printed_postings_count": len(ready), "unprinted_postings": left}
    done: Row = {"status": status | {"code": "completed" if ready else "error"}}
    done |= {"file_url": call.link(pdf_reply(*ready), 3600)} if ready else {"error": {"code": "NO_POSTINGS_READY"}}
    world.tasks[str(number)] = {"status": {"code": "in_progress"}, "error": None}
    world.later(5, lambda: world.tasks[str(number)].update(done))
    return {"tasks": [{"task_id": number, "task_type": "big_label"}]}


@route("/v2/posting/fbs/package-label/get")
def labels(call: OzonCall) -> Json:
    return task(call, call.body["task_id"])


def _ready(call: OzonCall) -> list[Order]:
    taken = {order for each in call.world.carriages.values() if each.status != "cancelled" for order in each.orders}
    return [order for order in call.world.orders if order.fbs and order.stage == "packed" and order not in taken]


@route("/v2/carriage/delivery/list")
def delivery_methods(call: OzonCall) -> Json:
    carriages = [
        {"id": x.id, "status": x.status, "postings_count": len(x.orders)} for x in call.world.carriages.values()
    ]
    method = {
        "delivery_method_id": DELIVERY_METHOD, "delivery_method_status": "active", "warehouse_id": FBS_WAREHOUSE,
        "warehouse_name": FBS_NAME, "carriages": carriages, "departure_date": str(call.world.calendar.today),
        "mandatory_packaged_count": len(_ready(call)),
        "mandatory_postings_count": sum(order.open for order in call.world.orders),
    }  # fmt: skip
    return {"methods": [method]}


@route("/v1/carriage/create")
def create_carriage(call: OzonCall) -> Json:
    """It takes in every posting that is ready."""
    if call.body["delivery_method_id"] != DELIVERY_METHOD or not (orders := _ready(call)):
        raise Refusal(400, "the delivery method has no postings that are ready")
    carriage = Carriage(call.world.new_id(), orders)
    call.world.carriages[carriage.id] = carriage
    for order in orders:
        call.world.move(order, "packed", "posting_in_carriage")
    return {"carriage_id": carriage.id}


@route("/v1/carriage/get", "/v1/carriage/approve", "/v1/carriage/cancel")
def carriage(call: OzonCall) -> Json:
    found = find([each for each in call.world.carriages.values() if each.id == call.body["carriage_id"]], "carriage")
    if call.method.key.endswith("/approve"):
        if found.status != "new":
            raise Refusal(400, "INCORRECT_CARRIAGE_STATUS")
        found.status = "formed"
        return {}
    if call.method.key.endswith("/cancel") and found.status != "cancelled":
        found.status = "cancelled"
        for order in (order for order in found.orders if order.stage == "packed"):
            call.world.move(order, "packed")
    return {
        "carriage_id": found.id, "status": found.status, "carriage_status": found.status,
        "delivery_method_id": DELIVERY_METHOD, "warehouse_id": FBS_WAREHOUSE,
        "cancel_availability": {"is_cancel_available": found.status != "cancelled"},
    }  # fmt: skip


@route("/v1/returns/list")
def returns(call: OzonCall) -> Json:
    """The answer has no cursor: the next page starts after the last row's id."""
    periods, limit = [x for x in call.body.get("filter", {}).values() if isinstance(x, dict)], call.body["limit"]
    if len(periods) > 1 or not 0 < limit <= 500:
        raise Refusal(400, "use one date filter at a time, and a limit from 1 to 500")
    rows = [
        {"id": order.id, "order_id": order.id, "posting_number": number_of(order), "type": "ClientReturn",
         "schema": "Fbs" if order.fbs else "Fbo", "return_reason_name": "Товар не подошёл",
         "logistic": {"return_date": utc(order.returned_at)}, "visual": {"change_moment": utc(order.returned_at)},
         "product": ids_of(line.item) | {"quantity": line.count,
                                         "price": {"price": float(line.price), "currency_code": "RUB"}}}
        for order in call.world.orders
        if order.returned_at and order.id > call.body.get("last_id", 0) and (line := order.lines[0])
        and all(moment(each["time_from"]) <= order.returned_at <= moment(each["time_to"]) for each in periods)
    ]  # fmt: skip
    return {"returns": rows[:limit], "has_next": len(rows) > limit}
