"""A request that the simulator accepts for every method, made from the schema and the shop's state."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import uuid4

from app.demo.wildberries.calls import unix
from app.demo.wildberries.methods import methods
from app.demo.wildberries.world.cabinet import ReportTask
from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, READY
from tests.packs.examples import CARRIER, new_draft, shipping

OPTIONAL_BUT_NEEDED = {
    "data", "settings", "orders", "nmIDs", "nmID", "tagsIDs", "count", "imtID", "cardsToAdd", "nmId", "name", "chrtId",
    "amount", "contacts", "orderId", "orderCode", "passcode", "groups", "nms", "sum", "feedbackId", "downloadId",
    "params", "serviceName", "extension", "userId", "promotionID", "nomenclatures", "price", "fromID",
    "shippingDt",
}  # fmt: skip


@dataclass
class Sample:
    verb: str
    path: str
    query: dict = field(default_factory=dict)
    body: object = None
    headers: dict = field(default_factory=dict)
    files: dict | None = None


def sample(key, world):
    """May change the world so that the request is allowed, say by confirming the order that it marks."""
    method, (verb, path) = methods()[key], key.split()
    values = _values(key, world)
    made = Sample(verb, path)
    for param in method.params:
        if param["required"] or param["name"] in OPTIONAL_BUT_NEEDED - {"name", "nmId", "feedbackId"}:
            value = _value(param["name"], param["schema"], values)
            if param["in"] == "path":
                made.path = made.path.replace(f"{{{param['name']}}}", str(value))
            elif param["in"] == "header":
                made.headers[param["name"]] = str(value)
            else:
                made.query[param["name"]] = value
    if method.body and method.body["media"] == "multipart/form-data":
        made.files = {"uploadfile": ("1.png", b"png")}
        if "message" in key:
            made.files = {"replySign": (None, world.chats[0].reply_sign), "message": (None, "Здравствуйте")}
    elif method.body:
        made.body = _value("body", method.body["schema"], values)
    return made


def _value(name, schema, values):
    schema = schema.get("anyOf", [schema])[0]
    kind = schema.get("type")
    if kind == "array":
        given = values.get(name)
        return given if isinstance(given, list) else [_value(name, schema.get("items", {}), values)]
    if "properties" in schema:
        wanted = {*schema.get("required", ()), *OPTIONAL_BUT_NEEDED}
        return {field: _value(field, part, values) for field, part in schema["properties"].items() if field in wanted}
    if "enum" in schema:
        return schema["enum"][0]
    if name in ("dateFrom", "dateTo") and kind == "integer":
        return unix(values["now"] - timedelta(5 if name == "dateFrom" else 0))
    if name in values:
        return str(values[name]) if kind == "string" else values[name]
    return {"string": "1" * schema.get("minLength", min(10, schema.get("maxLength", 10))), "boolean": False}.get(
        kind, max(1, schema.get("minimum", 1))
    )


def _values(key, world):
    today = world.calendar.today
    status = PAUSED if key.endswith("/start") else READY if key.endswith("v0/delete") else ACTIVE
    campaign = next(
        each
        for each in world.campaigns.values()
        if each.status == status and (status != ACTIVE or (each.bid_type, each.payment_type) == ("manual", "cpm"))
    )
    product = next(iter(campaign.items.values())).product
    if "/size" in key:
        product = next(each for each in world.seeded if each.priced_by_size)
    promotion = world.promotions[1503]
    review = next(each for each in world.reviews.values() if each.waiting and each.stars < 4)
    if key == "PATCH /api/v1/feedbacks/answer":
        review = next(each for each in world.reviews.values() if each.answer)
    ids = {
        "/adv": campaign.id, "/content": 101, "feedback": review.id, "question": next(iter(world.questions)),
        "claim": next(iter(world.claims)), "nm-report": str(uuid4()), "seller/download": "photo",
    }  # fmt: skip
    values = {
        **dict.fromkeys(
            ("nmID", "nmId", "nm_id", "nmIDs", "nmIds", "nm_ids", "nms", "nmList", "X-Nm-Id"), product.nm_id
        ),
        **dict.fromkeys(("advertId", "advert_id", "ids", "advertIds"), campaign.id),
        **dict.fromkeys(("chrtId", "chrtIds", "sizeID"), product.sizes[0].chrt_id),
        **dict.fromkeys(("subjectId", "subjectID", "body"), product.subject.id),
        **dict.fromkeys(("start", "from", "dateFrom", "beginDate", "startDate", "startDateTime"), today - timedelta(6)),
        **dict.fromkeys(("end", "to", "dateTo", "endDate", "endDateTime", "date", "shippingDt"), today),
        **dict.fromkeys(("bid_kopecks", "bidMinorUnits"), 33_300),
        **dict.fromkeys(("userId", "deletedUserID"), 7002),
        **dict.fromkeys(("promotionID", "promotionIDs"), promotion.id),
        "id": next((value for mark, value in ids.items() if mark in key), 1),
        "now": world.calendar.made_at,
        "vendorCode": product.vendor_code if "update" in key else "NEW-1",
        "imtID": product.imt_id,
        "targetIMT": product.imt_id,
        "sizes": [{"chrtID": size.chrt_id} for size in product.sizes] if "update" in key else None,
        "price": product.price + 10,
        "clubDiscount": 7,
        "wholesaleDiscount": 5,
        "bid": 333,
        "sum": 1000,
        "tagsIDs": 102,
        "limit": 30 if "search-texts" in key else 100,
        "take": 100,
        "offset": 0,
        "skip": 0,
        "next": 0,
        "fromID": 0,
        "warehouseId": next(iter(world.warehouses)),
        "officeId": 410,
        "passId": 501,
        "carNumber": "А001АА77",
        "nomenclatures": next(iter(promotion.plan_discounts)),
        "feedbackId": review.id,
        "action": "approve1",
        "data": "https://example.com/1.jpg",
        "reportType": "DETAIL_HISTORY_REPORT",
        "brand": product.brand,
        "serviceName": f"upd-{today - timedelta(today.weekday()):%Y%m%d}",
        "year": today.year,
        "availabilityFilters": [],
        "sku": product.sizes[0].barcodes[0],
        "shippingPointId": 15,
        "carrierCountryCode": "398",
    }
    return values | _special(key, world) | (_order_values(key, world) if "/v3/" in key else {})


def _special(key, world):
    if key.endswith("/recover"):
        return {"nmIDs": next(iter(world.trash))}
    if "{ID}" in key:
        return {"ID": world.deliveries[0].id}
    if "discrepancies" in key:
        return {"supplyId": world.deliveries[0].id}
    if "{draftId}" in key:
        return {"draftId": new_draft(world).id}
    if "{reportId}" in key:
        return {"reportId": 300_000_001 + world.ledger.closed_weeks(1)[0].toordinal() * 10}
    if key == "DELETE /api/feedbacks/v1/pins":
        world.cabinet.pins[9] = {"pinId": 9}
        return {"body": 9}
    if "{task_id}" in key or "downloads/" in key:
        period, csv = (world.calendar.first, world.calendar.first + timedelta(7)), "downloads/" in key
        kind = "DETAIL_HISTORY_REPORT" if csv else key.split("/")[3]
        status = "FAILED" if "retry" in key else "SUCCESS" if csv else "done"
        asked = {"period": period, "periods": [period], "params": {}}
        world.cabinet.tasks["task"] = ReportTask("task", kind, asked, world.calendar.made_at, status)
        return {"task_id": "task", "downloadId": "task"}
    return {}


def _order_values(key, world):
    marks = {"/dbw/": "dbw", "/dbs/": "dbs", "/click-collect/": "pickup"}
    scheme, fulfilment = next((name for mark, name in marks.items() if mark in key), "fbs"), world.fulfilment
    order = next(
        each
        for each in reversed(fulfilment.orders.values())
        if each.order.warehouse.scheme == scheme and not each.required_meta
    )
    order.status = "deliver" if key.endswith(("receive", "reject")) else "new" if key.endswith("confirm") else "confirm"
    values = dict.fromkeys(("orders", "ordersIds", "orderIds", "orderId"), order.id)
    if "{supplyId}" in key or key.endswith("shipping-method"):
        supply, other = (fulfilment.open_supply("Пример", world.calendar.made_at) for _ in range(2))
        supply.boxes = [] if key == "POST /api/v3/supplies/{supplyId}/trbx" else ["WB-TRBX-1"]
        supply.shipping, supply.imported, supply.spot = shipping(), key.endswith("spot"), CARRIER
        if key.endswith(("barcode", "transfer", "stickers/spot")):
            supply.closed_at = world.calendar.made_at
        if key.endswith(("deliver", "transfer")):
            fulfilment.put(order, supply)
        if key.endswith("transfer"):
            order.status, order.wb_status = "complete", "waiting"
        values |= {"supplyId": supply.id, "newSupplyId": other.id, "trbxIds": "WB-TRBX-1"}
    return values | {"orderCode": f"{order.id}-0001", "passcode": order.passcode}
