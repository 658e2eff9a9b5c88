"""The feeds of orders and sales."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial

from app.demo.simulation.calls import local, moment, utc
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.selection import select_products
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.places import MERGED_NAME

route = Routes()
KEPT_DAYS, FEED_PAGE = 90, 80_000
Event = tuple[datetime, datetime, Order]
"""When it happened, when its row last changed, and its order."""


def _show(event: Event) -> Row:
    at, changed, order = event
    product, at_wb = order.product, order.warehouse.scheme == "fbw"
    return {
        "date": at.isoformat(),
        "lastChangeDate": changed.isoformat(),
        "warehouseName": order.warehouse.name,
        "warehouseType": "Склад WB" if at_wb else "Склад продавца",
        "countryName": order.region.country,
        "oblastOkrugName": order.region.district,
        "regionName": order.region.name,
        "supplierArticle": product.vendor_code,
        "nmId": product.nm_id,
        "barcode": order.size.barcodes[0],
        "category": product.subject.parent[1],
        "subject": product.subject.name,
        "brand": product.brand,
        "techSize": order.size.name,
        "isRealization": True,
        "totalPrice": order.price,
        "discountPercent": order.discount,
        "spp": order.spp,
        "finishedPrice": order.buyer_price / 100,
        "priceWithDisc": order.seller_price / 100,
        "incomeID": 0,
        "isSupply": False,
        "sticker": str(order.id * 7),
        "gNumber": str(order.id * 31_337_000_003),
        "srid": order.srid,
    }


def _show_order(event: Event) -> Row:
    cancelled = event[2].cancelled_at
    return _show(event) | {
        "isCancel": bool(cancelled),
        "cancelDate": cancelled.isoformat() if cancelled else "0001-01-01T00:00:00",
    }


def _show_sale(today: date, event: Event) -> Row:
    at, _, order = event
    sign = -1 if at == order.returned_at else 1
    # The feed is provisional: a fresh sale can show no money for up to a day.
    known = 0 if at.date() == today and order.id % 4 == 0 else sign
    return _show(event) | {
        "saleID": f"{'S' if sign > 0 else 'R'}{order.id}",
        "totalPrice": sign * order.price,
        "finishedPrice": known * order.buyer_price / 100,
        "priceWithDisc": known * order.seller_price / 100,
        "forPay": known * order.for_pay / 100,
        "paymentSaleAmount": 0,
    }


def _with_merged_name(show: Callable[[Event], Row], event: Event) -> Row:
    return show(event) | ({"warehouseName": MERGED_NAME} if event[2].warehouse.scheme == "fbw" else {})


def _feed(call: Call, events: list[Event], show: Callable[[Event], Row]) -> Json:
    if call.world.cabinet.merged_warehouses:
        show = partial(_with_merged_name, show)
    since, calendar = moment(call.params["dateFrom"]), call.world.calendar
    oldest = calendar.ago(KEPT_DAYS, 0)
    events = sorted((event for event in events if event[2].at >= oldest), key=lambda event: event[1])
    if call.params.get("flag"):
        return Reply(200, list(call.pager.rows([event for event in events if event[0].date() == since.date()], show)))

    def changed(number: int) -> Row:
        at = calendar.made_at + timedelta(seconds=number)
        return {"date": calendar.made_at.isoformat(), "lastChangeDate": at.isoformat()}

    # "Or equal": every page but the first opens with the row that ended the one before.
    return Reply(
        200,
        call.pager.from_cursor(
            call.pager.rows(events, show, changed), lambda row: moment(row["lastChangeDate"]) >= since, FEED_PAGE
        ),
    )


@route("GET /api/v1/supplier/orders")
def orders(call: Call) -> Json:
    return _feed(call, [(order.at, order.cancelled_at or order.at, order) for order in call.world.orders], _show_order)


@route("GET /api/v1/supplier/sales")
def sales(call: Call) -> Json:
    return _feed(
        call,
        [(at, at, order) for order in call.world.orders for at in (order.sold_at, order.returned_at) if at],
        partial(_show_sale, call.world.calendar.today),
    )


def _status_time(order: Order) -> datetime:
    return order.returned_at or order.cancelled_at or order.sold_at or order.at


def _show_status(order: Order) -> Row:
    own = order.warehouse.scheme != "fbw"
    return {
        "nmId": order.product.nm_id,
        "chrtId": order.size.chrt_id,
        "srid": order.srid,
        "createdAt": local(order.at),
        "updatedAt": local(_status_time(order)),
        "cancelType": "receipt" if order.cancelled_at else ABSENT,
        "status": "return"
        if order.returned_at
        else "cancel"
        if order.cancelled_at
        else "buyout"
        if order.sold_at
        else "created",
        "warehouseName": order.warehouse.name if own else "Склад WB",
        "warehouseRegion": order.warehouse.district * own,
        "isMp": own,
        "destinationCity": order.region.city,
        "destinationDistrict": order.region.district,
        "sellerPrice": order.seller_price / 100,
    }


@route("POST /api/analytics/v1/order-feed")
def order_feed(call: Call) -> Json:
    period, paging = call.body["selectedPeriod"], call.body.get("pagination") or {}
    call.period(period["start"], period.get("end"), reach=31)
    if paging.get("offset") and not paging.get("snapshotTime"):
        raise Refusal(400, "pagination.snapshotTime is required after the first page")
    start, end = moment(period["start"]), moment(period["end"]) if period.get("end") else now()
    wanted = set(select_products(call.world, call.body))
    found = [order for order in call.world.orders if order.product in wanted and start <= _status_time(order) <= end]
    page = call.pager.by_offset(call.pager.rows(found, _show_status), paging, 50, 10_000)
    return {"data": {"snapshotTime": paging.get("snapshotTime") or utc(now()), "currency": "RUB", "orders": page}}
