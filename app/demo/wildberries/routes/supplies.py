"""FBS supplies and their boxes, and deliveries to Wildberries' warehouses."""

from datetime import datetime, time, timedelta

from app.demo.simulation.calls import at_most, local, moment, utc
from app.demo.simulation.files import sticker
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.assembly import find_order
from app.demo.wildberries.world.cabinet import RUSSIA
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.charges import ACCEPTANCE_KOPECKS_A_UNIT, Delivery
from app.demo.wildberries.world.fulfilment import Supply

route = Routes()
SUPPLY = "/api/v3/supplies/{supplyId}"
ACCEPTED = 5


def find_supply(call: Call, *, still_open: bool = False) -> Supply:
    if not (supply := call.world.fulfilment.supplies.get(call.params["supplyId"])):
        raise Refusal(404, "Поставка не найдена")
    if still_open and supply.closed_at:
        raise Refusal(409, "Поставка уже передана в доставку", "SupplyClosed")
    return supply


def _show(supply: Supply) -> Row:
    warehouse, closed = (
        supply.orders[0].order.warehouse if supply.orders else None,
        supply.closed_at and utc(supply.closed_at),
    )
    return {
        "id": supply.id, "name": supply.name, "done": bool(closed), "createdAt": utc(supply.created_at),
        "closedAt": closed, "cargoType": warehouse.cargo_type if warehouse else ABSENT,
        "crossBorderType": 0 if warehouse else None, "destinationOfficeId": warehouse and warehouse.office_id,
        "scanDt": supply.scanned_at and utc(supply.scanned_at), "spotAvailable": supply.imported,
        **supply.shipping,
    }  # fmt: skip


@route("GET /api/v3/supplies")
def list_supplies(call: Call) -> Json:
    def number(row: Row) -> int:
        return int(row["id"].lstrip("WB-GIS"))

    rows = call.pager.rows(list(call.world.fulfilment.supplies.values()), _show)
    page = call.pager.from_cursor(rows, lambda row: number(row) > call.params["next"], call.params["limit"])
    return {"supplies": page, "next": number(page[-1]) if page else 0}


@route("POST /api/v3/supplies")
def create_supply(call: Call) -> Json:
    return {"id": call.world.fulfilment.open_supply(call.body.get("name") or "", now()).id}


@route(f"GET {SUPPLY}")
def one_supply(call: Call) -> Json:
    return _show(find_supply(call))


@route(f"DELETE {SUPPLY}")
def delete_supply(call: Call) -> Json:
    supply = find_supply(call, still_open=True)
    if supply.orders:
        raise Refusal(409, "В поставке есть сборочные задания", "SupplyHasOrders")
    del call.world.fulfilment.supplies[supply.id]


@route("GET /api/marketplace/v3/supplies/{supplyId}/order-ids")
def order_ids(call: Call) -> Json:
    return {"orderIds": [each.id for each in find_supply(call).orders]}


@route("GET /api/v3/supplies/orders/reshipment")
def reshipment(call: Call) -> Json:
    return {"orders": []}


@route("PATCH /api/marketplace/v3/supplies/{supplyId}/orders")
def add_orders(call: Call) -> Json:
    supply, ids = find_supply(call, still_open=True), at_most(call.body["orders"], 100, "orders")
    orders = [each for order_id in ids if (each := find_order(call, order_id))]
    if len(orders) < len(ids):
        raise Refusal(404, "Сборочное задание не найдено")
    # A warehouse has one cargo type, so this is the rule on cargo types too.
    mixed = len({each.order.warehouse.id for each in (*supply.orders, *orders)}) > 1
    if mixed or any(each.status not in ("new", "confirm") for each in orders):
        raise Refusal(409, "В поставку входят только новые задания одного склада и габарита", "FailedToAddSupplyOrder")
    for each in orders:
        each.status = "confirm"
        call.world.fulfilment.put(each, supply)


@route(f"PATCH {SUPPLY}/deliver")
def hand_over(call: Call) -> Json:
    supply = find_supply(call, still_open=True)
    if not supply.orders:
        raise Refusal(409, "В поставке нет сборочных заданий", "SupplyHasZeroOrders")
    unmarked = [
        {
            "id": each.id,
            "metaDetails": [{"key": key, "value": None, "decision": "required"} for key in each.missing_meta],
        }
        for each in supply.orders
        if each.missing_meta
    ]
    if unmarked:
        return Reply(
            409,
            {
                "code": "MetaValidationFail",
                "message": "Не указана обязательная маркировка",
                "data": {"orders": unmarked},
            },
        )
    if not supply.shipping and not supply.imported and call.world.cabinet.country == RUSSIA:
        raise Refusal(409, "Не указаны способ доставки, дата или пункт отгрузки", "ShippingParamsRequired")
    supply.closed_at = now()
    for each in supply.orders:
        each.status = "complete"


@route(f"GET {SUPPLY}/barcode")
def supply_code(call: Call) -> Json:
    supply = find_supply(call)
    if not supply.closed_at:
        raise Refusal(409, "Поставка ещё не передана в доставку", "SupplyNotClosed")
    return {"barcode": supply.id, "file": sticker(supply.id, call.params["type"])}


@route(f"GET {SUPPLY}/trbx")
def boxes(call: Call) -> Json:
    return {"trbxes": [{"id": box} for box in find_supply(call).boxes]}


@route(f"POST {SUPPLY}/trbx")
def add_boxes(call: Call) -> Json:
    supply = find_supply(call, still_open=True)
    if len(supply.boxes) + call.body["amount"] > max(1, len(supply.orders) // 2):
        raise Refusal(409, "Грузомест не может быть больше половины числа заказов", "FailedToAddSupplyTrbx")
    made = [f"WB-TRBX-{call.world.new_id()}" for _ in range(call.body["amount"])]
    supply.boxes += made
    return {"trbxIds": made}


@route(f"DELETE {SUPPLY}/trbx")
def remove_boxes(call: Call) -> Json:
    supply = find_supply(call, still_open=True)
    if set(call.body["trbxIds"]) - set(supply.boxes):
        raise Refusal(404, "Грузоместо не найдено")
    supply.boxes = [box for box in supply.boxes if box not in call.body["trbxIds"]]


@route(f"POST {SUPPLY}/trbx/stickers")
def box_stickers(call: Call) -> Json:
    return {
        "stickers": [
            {"barcode": box, "file": sticker(box, call.params["type"])}
            for box in find_supply(call).boxes
            if box in call.body["trbxIds"]
        ]
    }


def _show_delivery(delivery: Delivery) -> Row:
    units, arrived = sum(units for _, units in delivery.goods), datetime.combine(delivery.day, time(9))
    return {
        "supplyID": delivery.id, "preorderID": delivery.id + 10_000_000, "phone": "+7 900 *** 01 00",
        "statusID": ACCEPTED, "boxTypeID": 2, "createDate": local(arrived - timedelta(4)),
        **dict.fromkeys(("supplyDate", "factDate", "updatedDate"), local(arrived)),
        "warehouseID": delivery.warehouse.id, "warehouseName": delivery.warehouse.name,
        "acceptanceCost": units * ACCEPTANCE_KOPECKS_A_UNIT * delivery.paid / 100,
        **dict.fromkeys(("quantity", "acceptedQuantity", "readyForSaleQuantity"), units),
    }  # fmt: skip


@route("POST /api/v1/supplies")
def list_deliveries(call: Call) -> Json:
    rows = [
        _show_delivery(each)
        for each in reversed(call.world.deliveries)
        if ACCEPTED in (call.body.get("statusIDs") or [ACCEPTED])
    ]
    for span in call.body.get("dates") or ():
        start, end = call.period(span.get("from"), span.get("till"))
        rows = [row for row in rows if start <= moment(row[span["type"]]).date() <= end]
    return call.pager.by_offset(call.pager.rows(rows), call.params, 1000, 1000)


def _delivery(call: Call) -> Delivery:
    wanted = call.params["ID"] - 10_000_000 * bool(call.params.get("isPreorderID"))
    if found := next((each for each in call.world.deliveries if each.id == wanted), None):
        return found
    raise Refusal(404, "supply not found")


@route("GET /api/v1/supplies/{ID}")
def one_delivery(call: Call) -> Json:
    return _show_delivery(_delivery(call))


def _goods(call: Call) -> list[Row]:
    return [
        {"nmID": shelf.product.nm_id, "vendorCode": shelf.product.vendor_code, "barcode": shelf.size.barcodes[0],
         "techSize": shelf.size.name, "color": shelf.product.colour, "needKiz": shelf.product.subject.marked,
         **dict.fromkeys(("quantity", "acceptedQuantity", "readyForSaleQuantity"), units)}
        for shelf, units in (_delivery(call).goods if call.pager.listing.size is None else ())
    ]  # fmt: skip


@route("GET /api/v1/supplies/{ID}/goods")
def delivery_goods(call: Call) -> Json:
    return call.pager.by_offset(call.pager.rows(_goods(call)), call.params, 100, 1000)


@route("GET /api/v1/supplies/{ID}/package")
def delivery_boxes(call: Call) -> Json:
    return [
        {"packageCode": f"WB_{call.params['ID']}{at}", "quantity": row["quantity"], "barcodes": [row]}
        for at, row in enumerate(_goods(call))
    ]


@route("GET /api/supplies/v1/discrepancies/{supplyId}")
def discrepancies(call: Call) -> Json:
    """Every delivery of the demo shop was accepted in full."""
    if call.params["supplyId"] not in {str(each.id) for each in call.world.deliveries}:
        raise Refusal(404, "supply not found")
    return []
