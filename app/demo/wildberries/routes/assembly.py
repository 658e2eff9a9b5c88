"""Reading the orders that the seller packs, under all four schemes: FBS, DBW, DBS and pickup."""

from collections.abc import Callable, Iterable
from datetime import timedelta

from app.demo.simulation.calls import at_most, utc
from app.demo.simulation.files import sticker
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, from_unix
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.fulfilment import Assembly
from app.demo.wildberries.world.places import OFFICES

route = Routes()
OLD, NEW = "/api/v3", "/api/marketplace/v3"
PREFIXES = ("", "/dbw", "/dbs", "/click-collect")
WINDOW, ARCHIVED_AFTER = timedelta(30), timedelta(92)
META_KEYS = ("imei", "uin", "gtin", "sgtin", "expiration", "customsDeclaration")
NOT_FOUND = {"isError": True, "errors": [{"code": 404, "detail": "NotFound"}]}


def scheme_of(call: Call) -> str:
    marks = {"/dbw/": "dbw", "/dbs/": "dbs", "/click-collect/": "pickup"}
    return next((scheme for mark, scheme in marks.items() if mark in call.method.key), "fbs")


def find_order(call: Call, order_id: int) -> Assembly | None:
    found = call.world.fulfilment.orders.get(order_id)
    return found if found and found.order.warehouse.scheme == scheme_of(call) else None


def asked_ids(call: Call) -> list[Json]:
    return list(
        at_most(next(filter(None, map(call.body.get, ("orders", "ordersIds", "orderIds"))), []), 1000, "orders")
    )


def _ids(order_id: int) -> Row:
    return {"id": order_id, "orderId": order_id, "orderID": order_id}


def _each(call: Call, show: Callable[[Assembly], Row], statuses: Iterable[str] | None = None) -> list[Row]:
    """The orders asked for that exist. Others are left out without a word."""
    found = filter(None, (find_order(call, order_id) for order_id in dict.fromkeys(asked_ids(call))))
    return [_ids(each.id) | show(each) for each in found if statuses is None or each.status in statuses]


def _each_or_error(call: Call, show: Callable[[Assembly], Row]) -> list[Row]:
    return [
        _ids(order_id) | (show(each) if (each := find_order(call, order_id)) else NOT_FOUND)
        for order_id in asked_ids(call)
    ]


def _order_code(assembly: Assembly) -> str:
    return f"{assembly.id}-0001"


def _show(assembly: Assembly) -> Row:
    order, warehouse = assembly.order, assembly.order.warehouse
    address = {"fullAddress": assembly.address, "longitude": 37.61, "latitude": 55.75}
    return {
        "id": order.id, "rid": order.srid, "orderUid": f"{order.id:x}_{order.srid[:8]}", "groupId": f"group-{order.id}",
        "createdAt": utc(order.at), "ddate": f"{order.at + timedelta(3):%d.%m.%Y}",
        "article": order.product.vendor_code, "nmId": order.product.nm_id, "chrtId": order.size.chrt_id,
        "skus": order.size.barcodes[:1], "warehouseId": warehouse.id, "officeId": warehouse.office_id,
        "cargoType": warehouse.cargo_type,
        "offices": [office.city for office in OFFICES if office.id == warehouse.office_id],
        "deliveryType": warehouse.scheme, "supplyId": assembly.supply_id or "", "requiredMeta": assembly.required_meta,
        "address": address if warehouse.scheme != "fbs" else None, "comment": "Позвоните за час" * (order.id % 4 == 0),
        "salePrice": order.seller_price, "currencyCode": 643, "convertedCurrencyCode": 643,
        **dict.fromkeys(("price", "convertedPrice", "finalPrice", "convertedFinalPrice"), order.buyer_price),
        "orderCode": _order_code(assembly), "payMode": "prepaid", "warehouseAddress": OFFICES[5].address, "options": {},
    }  # fmt: skip


@route(*(f"GET {OLD}{prefix}/orders/new" for prefix in PREFIXES))
def new_orders(call: Call) -> Json:
    return {"orders": [_show(each) for each in call.world.fulfilment.waiting(scheme_of(call))]}


def _page(call: Call, found: list[Assembly], show: Callable[[Assembly], Row]) -> Json:
    page = call.pager.from_cursor(
        call.pager.rows(found, show), lambda row: row["id"] > call.params["next"], call.params["limit"]
    )
    return {"orders": page, "next": page[-1]["id"] if page else 0}


@route(*(f"GET {OLD}{prefix}/orders" for prefix in PREFIXES))
def list_orders(call: Call) -> Json:
    asked, scheme = call.params, scheme_of(call)
    end = from_unix(asked["dateTo"]) if asked.get("dateTo") else now()
    start = from_unix(asked["dateFrom"]) if asked.get("dateFrom") else end - WINDOW
    if not timedelta(0) <= end - start <= WINDOW:
        raise Refusal(400, "The period must be at most 30 days", "IncorrectParameter")
    call.pager.period = start.date(), end.date()
    start = max(start, now() - ARCHIVED_AFTER) if scheme == "fbs" else start
    found = [
        each
        for each in call.world.fulfilment.orders.values()
        if each.order.warehouse.scheme == scheme and start <= each.order.at <= end
    ]
    return _page(call, found, _show)


@route(f"GET {NEW}/fbs/orders/archive")
def archive(call: Call) -> Json:
    def show(assembly: Assembly) -> Row:
        row = _show(assembly)
        return (
            row
            | _meta(assembly)
            | {"cargoType": str(row["cargoType"]), "priceInfo": row, "product": row, "status": _status(assembly)}
        )

    month, before = (call.params["year"], call.params["month"]), now() - ARCHIVED_AFTER
    call.period(f"{month[0]:04}-{month[1]:02}-01", f"{month[0]:04}-{month[1]:02}-28")
    found = [
        each
        for each in call.world.fulfilment.waiting("fbs", "complete")
        if (each.order.at.year, each.order.at.month) == month and each.order.at < before
    ]
    return _page(call, found, show)


def _status(assembly: Assembly) -> Row:
    return {
        "supplierStatus": assembly.status,
        "wbStatus": assembly.wb_status,
        "isCancellable": assembly.status in ("new", "confirm"),
        "isTransferable": assembly.transferable,
    }


@route(f"POST {OLD}/orders/status", f"POST {OLD}/dbw/orders/status")
def statuses(call: Call) -> Json:
    return {"orders": _each(call, _status)}


@route(f"POST {NEW}/dbs/orders/status/info", f"POST {NEW}/click-collect/orders/status/info")
def statuses_with_errors(call: Call) -> Json:
    return {"orders": _each_or_error(call, _status)}


@route(f"POST {OLD}/orders/status/history")
def status_history(call: Call) -> Json:
    return {"orders": _each(call, lambda each: {"statuses": [{"date": utc(each.order.at), "code": each.wb_status}]})}


def _meta(assembly: Assembly) -> Row:
    def decision(key: str) -> str:
        return "filled" if key in assembly.meta else "required" if key in assembly.required_meta else "optional"

    return {
        "metaDetails": [{"key": key, "value": assembly.meta.get(key), "decision": decision(key)} for key in META_KEYS]
    }


@route(f"POST {NEW}/orders/meta")
def fbs_meta(call: Call) -> Json:
    return {"orders": _each(call, _meta)}


@route(*(f"POST {NEW}{prefix}/orders/meta/details" for prefix in PREFIXES[1:]))
def meta(call: Call) -> Json:
    return {"orders": _each_or_error(call, _meta)}


@route(f"POST {OLD}/orders/stickers", f"POST {OLD}/dbw/orders/stickers", f"POST {NEW}/dbs/orders/stickers")
def stickers(call: Call) -> Json:
    def show(assembly: Assembly) -> Row:
        code = str(assembly.sticker_id)
        picture = sticker(code, call.params["type"], call.params["width"], call.params["height"])
        return {"partA": code[:-4], "partB": code[-4:], "barcode": f"*{assembly.id:X}", "file": picture}

    if (call.params["width"], call.params["height"]) not in ((58, 40), (40, 30)):
        raise Refusal(400, "A sticker is 58x40 or 40x30", "IncorrectParameter")
    return {"stickers": _each(call, show, ("confirm", "complete", "deliver"))}


@route(f"POST {OLD}/orders/stickers/cross-border")
def cross_border_stickers(call: Call) -> Json:
    return {
        "stickers": _each(
            call,
            lambda each: {"status": "ready", "parcelId": f"WB{each.id}", "file": sticker(str(each.id), "pdf")},
            ("confirm", "complete"),
        )
    }


@route(
    f"POST {OLD}/orders/client",
    f"POST {NEW}/dbw/orders/client",
    f"POST {OLD}/dbs/orders/client",
    f"POST {OLD}/click-collect/orders/client",
)
def buyers(call: Call) -> Json:
    def show(assembly: Assembly) -> Row:
        first, last = assembly.buyer
        return {
            "firstName": first,
            "lastName": last,
            "fullName": f"{last} {first}",
            "phone": assembly.phone,
            "replacementPhone": "+74955550100",
        }

    return {"orders": _each(call, show)}


@route(f"POST {OLD}/click-collect/orders/client/identity")
def check_buyer(call: Call) -> Json:
    found = next(
        (each for each in call.world.fulfilment.orders.values() if _order_code(each) == call.body["orderCode"]), None
    )
    if not found or found.passcode != call.body["passcode"]:
        raise Refusal(409, "Неверный код", "InvalidPasscode") if found else Refusal(404, "Заказ не найден")
    return {"ok": True}


@route(f"POST {OLD}/dbw/orders/delivery-date", f"POST {OLD}/dbs/orders/delivery-date")
def delivery_dates(call: Call) -> Json:
    return {
        "orders": _each(
            call,
            lambda each: {
                "dDate": f"{each.order.at + timedelta(2):%Y-%m-%d}",
                "dTimeFrom": "10:00",
                "dTimeTo": "14:00",
            },
        )
    }


@route(f"POST {OLD}/dbw/orders/courier")
def couriers(call: Call) -> Json:
    contacts = {"fullName": "Белых Роман", "phone": "+79005550190", "carNumber": "К451МН799"}
    return {
        "orders": _each(
            call,
            lambda each: {
                "courierInfo": {"contacts": contacts, "mustBeAssigned": True, "updatedAt": utc(each.order.at)}
            },
        )
    }


@route(f"POST {NEW}/dbs/orders/final-price", f"POST {NEW}/click-collect/orders/final-price")
def final_prices(call: Call) -> Json:
    def show(assembly: Assembly) -> Row:
        seller, buyer = assembly.order.seller_price, assembly.order.buyer_price
        prices = {
            "originalPrice": seller,
            "convertedOriginalPrice": seller,
            "originalFinalPrice": buyer,
            "convertedOriginalFinalPrice": buyer,
        }
        return {"data": prices | {"currencyCode": 643, "convertedCurrencyCode": 643}}

    return {"results": _each_or_error(call, show)}


@route(f"POST {NEW}/dbs/orders/b2b/info")
def business_buyers(call: Call) -> Json:
    return {
        "results": _each_or_error(
            call, lambda each: {"data": {"inn": "7700000000", "kpp": "770001001", "orgName": "ООО «Пример»"}}
        )
    }


@route(f"POST {OLD}/dbs/groups/info")
def delivery_groups(call: Call) -> Json:
    costs = {"deliveryCost": 29_900, "convertedDeliveryCost": 29_900, "currencyCode": 643, "convertedCurrencyCode": 643}
    return [costs | {"groupID": group} for group in call.body["groups"]]
