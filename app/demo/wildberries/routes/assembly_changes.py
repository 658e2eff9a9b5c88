"""Moving the seller's orders from status to status, and marking them."""

from collections.abc import Callable
from uuid import uuid4

from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.assembly import NEW, NOT_FOUND, OLD, asked_ids, find_order
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.fulfilment import Assembly

route = Routes()
MOVES = {
    "confirm": ("new",),
    "deliver": ("confirm",),
    "prepare": ("confirm",),
    "receive": ("deliver", "prepare"),
    "reject": ("deliver", "prepare"),
    "cancel": ("new", "confirm", "prepare"),
}
WB_STATUSES = {"receive": "sold", "reject": "canceled_by_client", "cancel": "canceled", "prepare": "ready_for_pickup"}
Step = Callable[[Call, Assembly, Row], str | None]
"""Changes one order, or gives the code of the refusal."""


def _move(call: Call, assembly: Assembly, asked: Row) -> str | None:
    status, fulfilment = call.method.key.rsplit("/", 1)[1], call.world.fulfilment
    if assembly.status not in MOVES[status]:
        return "StatusMismatch"
    if status in ("deliver", "prepare") and assembly.missing_meta:
        return "MetaValidationFail"
    if asked.get("code", assembly.passcode) != assembly.passcode:
        return "InvalidCode"
    assembly.status, assembly.wb_status = status, WB_STATUSES.get(status, assembly.wb_status)
    if status == "deliver" and assembly.order.warehouse.scheme == "dbw":
        assembly.status = "complete"
    if status == "cancel":
        assembly.order.cancelled_at = now()
        fulfilment.put(assembly, None)
    return None


def _mark(call: Call, assembly: Assembly, asked: Row) -> str | None:
    key = call.method.key.rsplit("/", 1)[1].replace("customs-declaration", "customsDeclaration")
    if assembly.status not in (
        ("confirm", "complete", "deliver", "prepare") if key == "customsDeclaration" else ("confirm",)
    ):
        return "FailedToUpdateMeta"
    assembly.meta[key] = ",".join(asked["sgtins"]) if key == "sgtin" else asked[key]
    return None


def _unmark(call: Call, assembly: Assembly, asked: Row) -> str | None:
    if assembly.status not in ("new", "confirm"):
        return "FailedToUpdateMeta"
    assembly.meta.pop((call.body or call.params)["key"], None)
    return None


def _one(step: Step) -> Callable[[Call], Json]:
    def change(call: Call) -> Json:
        if not (assembly := find_order(call, call.params["orderId"])):
            raise Refusal(404, "Сборочное задание не найдено")
        if code := step(call, assembly, call.body or {}):
            raise Refusal(409, f"Действие недоступно для сборочного задания в статусе {assembly.status}", code)

    return change


def _batch(step: Step) -> Callable[[Call], Json]:
    def change(call: Call) -> Json:
        results = []
        for asked in asked_ids(call):
            item: Row = asked if isinstance(asked, dict) else {"orderId": asked}
            if not (assembly := find_order(call, item["orderId"])):
                results.append(item | NOT_FOUND)
            elif code := step(call, assembly, item):
                results.append(item | {"isError": True, "errors": [{"code": 409, "detail": code}]})
            else:
                results.append(item | {"isError": False})
        call.applied = not all(result["isError"] for result in results)
        return {
            "requestId": uuid4().hex,
            "results": [
                {name: result[name] for name in ("orderId", "isError", "errors") if name in result}
                for result in results
            ],
        }

    return change


_MARKS = ("sgtin", "uin", "imei", "gtin", "customs-declaration")
route(
    f"PATCH {OLD}/orders/{{orderId}}/cancel",
    *(f"PATCH {OLD}/dbw/orders/{{orderId}}/{move}" for move in ("confirm", "cancel")),
)(_one(_move))
route(
    *(f"PUT {OLD}/orders/{{orderId}}/meta/{key}" for key in (*_MARKS[:4], "expiration")),
    *(f"PUT {OLD}/dbw/orders/{{orderId}}/meta/{key}" for key in _MARKS[1:4]),
    f"PUT {NEW}/orders/{{orderId}}/meta/customs-declaration",
)(_one(_mark))
route(f"DELETE {OLD}/orders/{{orderId}}/meta")(_one(_unmark))
route(
    f"POST {NEW}/dbw/orders/status/deliver",
    *(f"POST {NEW}/dbs/orders/status/{move}" for move in MOVES if move != "prepare"),
    *(f"POST {NEW}/click-collect/orders/status/{move}" for move in MOVES if move != "deliver"),
)(_batch(_move))
route(
    f"POST {NEW}/dbw/orders/meta/sgtin",
    *(f"POST {NEW}/{scheme}/orders/meta/{key}" for scheme in ("dbs", "click-collect") for key in _MARKS),
)(_batch(_mark))
route(*(f"POST {NEW}/{scheme}/orders/meta/delete" for scheme in ("dbw", "dbs", "click-collect")))(_batch(_unmark))
