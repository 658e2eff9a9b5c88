"""The seller's own warehouses, their stock, and passes to Wildberries' points."""

from datetime import timedelta

from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.places import CENTRAL, OFFICES, Office, Warehouse

route = Routes()
DELIVERY_TYPES = {"fbs": 1, "dbs": 2, "dbw": 3, "pickup": 5}


def _warehouse(call: Call) -> Warehouse:
    if warehouse := call.world.warehouses.get(call.params["warehouseId"]):
        return warehouse
    raise Refusal(404, "Склад не найден")


def _office(office_id: int) -> Office:
    if office := next((office for office in OFFICES if office.id == office_id), None):
        return office
    raise Refusal(404, "Склад WB не найден")


@route("POST /api/v3/stocks/{warehouseId}")
def stocks(call: Call) -> Json:
    warehouse, sizes = _warehouse(call), call.world.sizes()
    found = [sizes[chrt_id][1] for chrt_id in dict.fromkeys(call.body["chrtIds"]) if chrt_id in sizes]
    return {
        "stocks": [
            {"chrtId": size.chrt_id, "amount": size.stock[warehouse.id]} for size in found if warehouse.id in size.stock
        ]
    }


@route("PUT /api/v3/stocks/{warehouseId}")
def set_stocks(call: Call) -> Json:
    warehouse, sizes = _warehouse(call), call.world.sizes()
    if any("sku" in item for item in call.body["stocks"]):
        raise Refusal(400, "Use the 'chrtId' key, not 'sku'", "SKUUploadDisabled")
    # Field names are not checked: a misspelt row is passed over, and the answer is still 204.
    items = [item for item in call.body["stocks"] if item.get("chrtId") is not None and item.get("amount") is not None]
    if any(item["amount"] < 0 for item in items):
        raise Refusal(400, "amount must not be negative")
    unknown = [item for item in items if item["chrtId"] not in sizes]
    unfit = [
        item
        for item in items
        if item["chrtId"] in sizes and sizes[item["chrtId"]][0].subject.bulky != (warehouse.cargo_type > 1)
    ]
    problems = (
        ("NotFound", "Размер не найден", unknown),
        ("CargoWarehouseRestriction", "Склад не подходит для товара такого габарита", unfit),
    )
    if unknown or unfit:
        return Reply(
            409, [{"code": code, "message": message, "data": rows} for code, message, rows in problems if rows]
        )
    for item in items:
        sizes[item["chrtId"]][1].stock[warehouse.id] = item["amount"]
    call.applied = bool(items)


@route("DELETE /api/v3/stocks/{warehouseId}")
def erase_stocks(call: Call) -> Json:
    warehouse, sizes = _warehouse(call), call.world.sizes()
    if set(call.body["chrtIds"]) - sizes.keys():
        raise Refusal(404, "Размер не найден")
    for chrt_id in call.body["chrtIds"]:
        sizes[chrt_id][1].stock.pop(warehouse.id, None)


@route("GET /api/v3/offices", "GET /api/v3/passes/offices")
def offices(call: Call) -> Json:
    taken = {warehouse.office_id for warehouse in call.world.warehouses.values()}
    return [
        {
            "id": office.id,
            "name": office.name,
            "city": office.city,
            "address": office.address,
            "cargoType": office.cargo_type,
            "deliveryType": DELIVERY_TYPES[office.scheme],
            "selected": office.id in taken,
            "longitude": 37.6,
            "latitude": 55.7,
        }
        for office in OFFICES
    ]


@route("GET /api/v3/warehouses")
def warehouses(call: Call) -> Json:
    return [
        {
            "id": each.id,
            "name": each.name,
            "officeId": each.office_id,
            "cargoType": each.cargo_type,
            "deliveryType": DELIVERY_TYPES[each.scheme],
        }
        for each in call.world.warehouses.values()
    ]


def _free_office(call: Call, own: Warehouse | None = None) -> Office:
    office = _office(call.body["officeId"])
    if any(each.office_id == office.id and each is not own for each in call.world.warehouses.values()):
        raise Refusal(409, "Этот склад WB уже привязан к другому складу продавца", "OfficeAlreadyUsed")
    return office


@route("POST /api/v3/warehouses")
def create_warehouse(call: Call) -> Json:
    office = _free_office(call)
    made = Warehouse(call.world.new_id(), call.body["name"], CENTRAL, office.scheme, 100, office.cargo_type, office.id)
    call.world.warehouses[made.id] = made
    return {"id": made.id}


@route("PUT /api/v3/warehouses/{warehouseId}")
def change_warehouse(call: Call) -> Json:
    warehouse = _warehouse(call)
    warehouse.office_id, warehouse.name = _free_office(call, warehouse).id, call.body["name"]


@route("DELETE /api/v3/warehouses/{warehouseId}")
def delete_warehouse(call: Call) -> Json:
    warehouse = call.world.warehouses.pop(_warehouse(call).id)
    for _, size in call.world.sizes().values():
        size.stock.pop(warehouse.id, None)


@route("GET /api/v3/dbw/warehouses/{warehouseId}/contacts")
def contacts(call: Call) -> Json:
    return {"contacts": _warehouse(call).contacts}


@route("PUT /api/v3/dbw/warehouses/{warehouseId}/contacts")
def set_contacts(call: Call) -> Json:
    _warehouse(call).contacts = call.body["contacts"]


@route("GET /api/v3/passes")
def passes(call: Call) -> Json:
    return [
        each | {"officeName": _office(each["officeId"]).name, "officeAddress": _office(each["officeId"]).address}
        for each in call.world.cabinet.passes.values()
    ]


def _pass(call: Call) -> Row:
    if found := call.world.cabinet.passes.get(call.params["passId"]):
        return found
    raise Refusal(404, "Пропуск не найден")


@route("POST /api/v3/passes", "PUT /api/v3/passes/{passId}")
def save_pass(call: Call) -> Json:
    _office(call.body["officeId"])
    pass_id = _pass(call)["id"] if call.params else call.world.new_id()
    call.world.cabinet.passes[pass_id] = call.body | {"id": pass_id, "dateEnd": str(now() + timedelta(hours=48))}
    return {"id": pass_id}


@route("DELETE /api/v3/passes/{passId}")
def delete_pass(call: Call) -> Json:
    del call.world.cabinet.passes[_pass(call)["id"]]


@route("GET /api/marketplace/v3/fbs/settings/autoreturns")
def auto_return(call: Call) -> Json:
    return {"type": call.world.cabinet.auto_return}


@route("PATCH /api/marketplace/v3/fbs/settings/autoreturns")
def set_auto_return(call: Call) -> Json:
    call.world.cabinet.auto_return = call.body["type"]


@route(
    "POST /api/marketplace/v3/fbs/settings/autoreturns/items",
    "PATCH /api/marketplace/v3/fbs/settings/autoreturns/items",
)
def auto_return_by_size(call: Call) -> Json:
    sizes, chosen = call.world.sizes(), call.world.cabinet.auto_return_by_size
    known = sizes.keys() & call.body["chrtIds"]
    if call.method.writes:
        chosen |= dict.fromkeys(known, call.body["type"])
        call.applied = bool(known)
    results = [
        {"chrtId": chrt_id, "success": True, "type": chosen.get(chrt_id, "auto"), "changeable": True}
        if chrt_id in known
        else {"chrtId": chrt_id, "success": False, "error": [{"code": 404, "detail": "NotFound"}]}
        for chrt_id in call.body["chrtIds"]
    ]
    return {"results": results}


@route("GET /api/marketplace/v3/fbs/settings/autoreturns/subcategories/restricted")
def restricted_subjects(call: Call) -> Json:
    rows = call.pager.rows([{"subjectId": 2290}])
    page = call.pager.from_cursor(rows, lambda row: row["subjectId"] > call.params["next"], call.params["limit"])
    return {"data": page, "next": page[-1]["subjectId"] if page else None}
