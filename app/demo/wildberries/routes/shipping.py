"""Getting an FBS supply to Wildberries: shipping points and parameters, taking orders back, and SPOT import data."""

from datetime import date

from app.demo.simulation.files import sticker
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.supplies import find_supply
from app.demo.wildberries.world.cabinet import RUSSIA
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.fulfilment import Supply
from app.demo.wildberries.world.places import OFFICES, Office

route = Routes()
FBS = "/api/marketplace/v3/fbs"
SUPPLY = f"{FBS}/supplies/{{supplyId}}"
OVERSIZED = 2
COUNTRIES = {
    "051": "Армения",
    "112": "Беларусь",
    "156": "Китай",
    "398": "Казахстан",
    "417": "Киргизия",
    "643": "Россия",
}


def _cargo_type(supply: Supply) -> int:
    return supply.orders[0].order.warehouse.cargo_type if supply.orders else 1


def _points(supply: Supply) -> list[Office]:
    return [office for office in OFFICES if office.scheme == "fbs" and office.cargo_type == _cargo_type(supply)]


def _outcome(error: tuple[int, str] | None) -> Row:
    if error:
        return {"success": ABSENT, "error": {"code": error[0], "detail": error[1]}}
    return {"success": True, "error": ABSENT}


@route(f"GET {SUPPLY}/shipping-points")
def shipping_points(call: Call) -> Json:
    supply = find_supply(call)
    if _cargo_type(supply) != OVERSIZED and "shippingDt" not in call.params:
        raise Refusal(400, "shippingDt: field required", "IncorrectParameter")
    rows = [
        {"id": office.id, "name": office.name, "address": office.address, "city": office.city, "officeType": "sc",
         "latitude": 55.75, "longitude": 37.61, "available": True}
        for office in _points(supply)
        if office.city.lower() == call.params["city"].lower() and "sc" in call.params["officeType"].split(",")
    ]  # fmt: skip
    return {"shippingPoints": rows}


def _set_shipping(call: Call, asked: Row) -> tuple[int, str] | None:
    if not (supply := call.world.fulfilment.supplies.get(asked["supplyId"])):
        return 404, "NotFound"
    if supply.scanned_at:
        return 409, "SupplyAlreadyScanned"
    if asked["shippingPointId"] not in {office.id for office in _points(supply)}:
        return 400, "IncorrectRequestBody"
    try:
        if date.fromisoformat(asked["shippingDt"]) < now().date():
            return 409, "InvalidShippingDt"
    except ValueError:
        return 400, "IncorrectRequestBody"
    supply.shipping = {name: asked[name] for name in ("shippingType", "shippingDt", "shippingPointId")}
    return None


@route(f"PATCH {FBS}/supplies/shipping-method")
def set_shipping(call: Call) -> Json:
    if call.world.cabinet.country != RUSSIA:
        raise Refusal(403, "Доступно только для продавцов из РФ", "AccessDenied")
    results = [{"supplyId": asked["supplyId"]} | _outcome(_set_shipping(call, asked)) for asked in call.body["data"]]
    call.applied = any(result["success"] is True for result in results)
    return {"results": results}


@route(f"PATCH {SUPPLY}/orders/transfer")
def transfer_orders(call: Call) -> Json:
    closed, fulfilment = find_supply(call), call.world.fulfilment
    if not (target := fulfilment.supplies.get(call.body["newSupplyId"])):
        raise Refusal(404, "Поставка не найдена")
    if target.closed_at:
        raise Refusal(409, "Поставка уже передана в доставку", "SupplyClosed")
    results = []
    for order_id in call.body["orderIds"]:
        order = next((each for each in closed.orders if each.id == order_id), None)
        if not order or not order.transferable:
            results.append({"orderId": order_id} | _outcome((409, "StatusMismatch") if order else (404, "NotFound")))
            continue
        old = order.sticker_id
        order.status, order.transferred = "confirm", True
        fulfilment.put(order, target)
        results.append({"orderId": order_id, "oldStickerId": old, "newStickerId": order.sticker_id} | _outcome(None))
    call.applied = any(result["success"] is True for result in results)
    return {"transferredOrders": results}


@route(f"GET {FBS}/dictionaries/countries/oksm")
def countries(call: Call) -> Json:
    return {"countries": [{"code": code, "name": name} for code, name in COUNTRIES.items()]}


@route(f"PUT {SUPPLY}/spot")
def set_spot(call: Call) -> Json:
    supply = find_supply(call)
    if not supply.imported:
        raise Refusal(409, "СПОТ недоступен для этой поставки", "SpotNotAvailable")
    if call.body["carrierCountryCode"] not in COUNTRIES:
        raise Refusal(400, "carrierCountryCode: unknown country", "IncorrectRequestBody")
    supply.spot = dict(call.body)


@route(f"POST {FBS}/supplies/spot/list")
def spot_data(call: Call) -> Json:
    def show(supply: Supply | None) -> Row:
        if not supply or not supply.spot or not supply.closed_at:
            return {"spot": ABSENT, "error": {"title": "NotFound", "detail": "Данных СПОТ нет"}}
        unset = {"trailerRegistrationNumber": ABSENT, "errorCode": ABSENT}
        return {"spot": unset | supply.spot | {"status": "completed"}, "error": ABSENT}

    supplies = call.world.fulfilment.supplies
    return {"supplies": [{"id": each} | show(supplies.get(each)) for each in call.body["supplyIds"]]}


@route(f"GET {SUPPLY}/stickers/spot")
def spot_code(call: Call) -> Json:
    supply = find_supply(call)
    if not supply.spot or not supply.closed_at:
        raise Refusal(404, "ДОПП ещё не сформирован")
    return {"qrCode": sticker(supply.id, "png")}
