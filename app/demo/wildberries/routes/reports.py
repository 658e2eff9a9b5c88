"""The plain reports: fines, deductions, measurements, brand share, blocked cards and returns."""

from collections import Counter
from datetime import date, timedelta
from math import prod

from app.demo.simulation.replies import Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.selection import heading
from app.demo.wildberries.world.charges import REASONS, Charge
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.places import OFFICES
from app.demo.wildberries.world.products import Product, barcode
from app.demo.wildberries.world.subjects import BRANDS

route = Routes()
OLD, NEW = "GET /api/v1/analytics", "GET /api/analytics/v1"


def _period(call: Call, days: int | None = None) -> tuple[date, date]:
    return call.period(call.params.get("dateFrom"), call.params.get("dateTo"), days=days)


def _show_charge(charge: Charge, product: Product) -> Row:
    number, roubles, at = (
        charge.day.toordinal() * 1000 + product.nm_id % 1000,
        charge.kopecks / 100,
        f"{charge.day}T00:00:00Z",
    )
    sides, measured, size = ("length", "width", "height"), prod(charge.measured_cm) / 1000, product.story.sizes[0]
    return {
        "nmId": product.nm_id, "nmID": product.nm_id, "subjectName": product.subject.name, "dimId": number,
        "currency": "RUB", "photoUrls": [f"https://static-basket-01.wbbasket.ru/measurements/{number}.jpg"],
        "isValid": True, **dict.fromkeys(("dt", "date", "dtBonus", "isValidDt"), at),
        **dict.fromkeys(("penaltyAmount", "bonusSumm", "amount"), roubles), "sum": round(roubles),
        "bonusType": REASONS[charge.kind], "volume": measured, "volumeSup": product.story.litres,
        "prcOver": percent(measured, product.story.litres, 1), **dict(zip(sides, charge.measured_cm, strict=True)),
        **{f"{side}Sup": value for side, value in zip(sides, product.subject.box_cm, strict=True)}, "oldShkId": number,
        "oldColor": product.colour, "oldSize": size.name, "oldSku": size.barcodes[0],
        "oldVendorCode": product.vendor_code, "newShkId": number + 1, "newSku": barcode(number),
        "newVendorCode": "неопознанный товар", "shkID": number, "sku": size.barcodes[0],
        "dateFrom": str(charge.day - timedelta(6)), "dateTo": str(charge.day),
    }  # fmt: skip


def _charges(call: Call, kind: str, start: date, end: date) -> list[Row]:
    return [
        _show_charge(charge, charge.product)
        for charge in call.world.charges
        if charge.kind == kind and charge.product and start <= charge.day <= end
    ]


@route(f"{NEW}/measurement-penalties", f"{NEW}/warehouse-measurements", f"{NEW}/deductions")
def paged_charges(call: Call) -> Json:
    found = _charges(call, "substitution" if call.method.key.endswith("deductions") else "measurement", *_period(call))
    found.sort(
        key=lambda row: row[call.params.get("sort", "dtBonus")], reverse=call.params.get("order", "desc") == "desc"
    )
    rows = call.pager.rows(found)
    return {"data": {"reports": call.pager.by_offset(rows, call.params, 1000, 1000), "total": len(rows)}}


@route(f"{OLD}/goods-labeling")
def labelling_fines(call: Call) -> Json:
    return {"report": _charges(call, "labelling", *_period(call, 31))}


@route(f"{OLD}/antifraud-details")
def self_purchases(call: Call) -> Json:
    start, end = call.period(call.params.get("date"), call.params.get("date"))
    return {"details": _charges(call, "self_purchase", start, end + timedelta(6))}


def _sold(call: Call, days: int | None) -> list[Order]:
    start, end = _period(call, days)
    return [order for order in call.world.orders if order.sold_at and start <= order.sold_at.date() <= end]


@route("POST /api/v1/analytics/excise-report")
def marked_sales(call: Call) -> Json:
    rows = [
        {
            "name": order.region.country,
            "price": order.buyer_price / 100,
            "currency_name_short": "RUB",
            "nm_id": order.product.nm_id,
            "excise_short": f"0104600000000000215{order.id}",
            "barcode": order.size.barcodes[0],
            "operation_type_id": 1,
            "fiscal_doc_number": order.id % 10**6,
            "fiscal_dt": f"{order.sold_at:%Y-%m-%d}",
            "rid": order.id,
            "srid": order.srid,
        }
        for order in _sold(call, None)
        if order.product.subject.marked
    ]
    return {"response": {"data": rows}}


@route(f"{OLD}/brand-share/brands")
def brands(call: Call) -> Json:
    return {"data": sorted({product.brand for product in call.world.seeded})}


@route(f"{OLD}/brand-share/parent-subjects")
def brand_categories(call: Call) -> Json:
    _period(call, 366)
    return {
        "data": [
            {"parentId": parent[0], "parentName": parent[1]}
            for parent, brand in BRANDS.items()
            if brand == call.params["brand"]
        ]
    }


@route(f"{OLD}/brand-share")
def brand_share(call: Call) -> Json:
    wanted = call.params["brand"], call.params["parentId"]
    daily = Counter(
        f"{order.sold_at:%Y-%m-%d}"
        for order in _sold(call, 366)
        if (order.product.brand, order.product.subject.parent[0]) == wanted
    )
    return {
        "report": [
            {
                "applyDate": on,
                "brandRating": 1 + 9000 // (units + 9),
                "qtyPercent": units / 1000,
                "pricePercent": units / 800,
            }
            for on, units in sorted(daily.items())
        ]
    }


@route(f"{OLD}/banned-products/blocked")
def blocked(call: Call) -> Json:
    rows = [
        heading(call.world, product) | {"reason": product.blocked}
        for product in call.world.products.values()
        if product.blocked
    ]
    return {"report": sorted(rows, key=lambda row: row[call.params["sort"]], reverse=call.params["order"] == "desc")}


@route(f"{NEW}/item-returns")
def returns_to_seller(call: Call) -> Json:
    start, end = _period(call, 31)
    rows = [
        {
            "nmId": order.product.nm_id,
            "brand": order.product.brand,
            "subjectName": order.product.subject.name,
            "techSize": order.size.name,
            "sku": order.size.barcodes[0],
            "orderId": order.id,
            "srid": order.srid,
            "shkId": order.id * 7,
            "stickerId": str(order.id * 7),
            "orderDt": str(back.date()),
            "readyToReturnDt": back.isoformat(),
            "returnStatus": "Готов к выдаче",
            "dstOfficeId": OFFICES[0].id,
            "dstOfficeAddress": OFFICES[0].address,
            "returnType": "Возврат брака" if faulty else "Возврат по маркетплейсу",
            "returnReason": ABSENT,
        }
        for order in call.world.orders
        if (back := order.returned_at)
        and start <= back.date() <= end
        and (
            (faulty := call.world.calendar.day(back) >= order.product.story.defect_from)
            or order.warehouse.scheme != "fbw"
        )
    ]
    listed = call.pager.rows([] if call.params.get("status") == "archive" else rows)
    page = call.pager.by_offset(listed, call.params, 1000, 1000)
    return {"count": len(listed), "report": page} if listed else Reply(204)
