"""The seller's details, news, cabinet users, tariffs and documents."""

from base64 import b64encode
from datetime import timedelta

from app.demo.simulation.calls import local, moment, utc
from app.demo.simulation.files import pdf, zipped
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.directories import show_subject
from app.demo.wildberries.routes.search import seller_rating
from app.demo.wildberries.tokens import seller_uuid
from app.demo.wildberries.world.cabinet import new_uuid
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.orders import WAY_BACK_KOPECKS
from app.demo.wildberries.world.places import WB_WAREHOUSES
from app.demo.wildberries.world.shelves import STORAGE_KOPECKS_A_LITRE
from app.demo.wildberries.world.shop import SELLER_NAME
from app.demo.wildberries.world.subjects import SUBJECTS

route = Routes()
NEWS = (
    (40, "Новые правила упаковки хрупких товаров", "Стекло и керамику теперь принимают только в коробке."),
    (12, "Изменились тарифы на хранение", "Новые коэффициенты складов видны в разделе тарифов."),
    (2, "Открыта запись на «Сезон скидок»", "Добавить товары можно в календаре акций."),
)
DOCUMENTS = {"weekly-report": "Еженедельный отчёт реализации", "upd": "УПД"}


@route("GET /api/v1/seller-info")
def seller_info(call: Call) -> Json:
    names = {"name": SELLER_NAME, "tradeMark": "Ладный дом"}
    return names | {"sid": seller_uuid(call.seller), "tin": "7700000000", "country": call.world.cabinet.country}


@route("GET /api/common/v1/rating")
def rating(call: Call) -> Json:
    return {"feedbackCount": len(call.world.reviews), "valuation": seller_rating(call.world)}


@route("GET /api/communications/v2/news")
def news(call: Call) -> Json:
    if not call.params:
        raise Refusal(400, "one of from and fromID is required")
    calendar, since = call.world.calendar, moment(call.params.get("from", "2000-01-01"))
    found = [
        {
            "id": 7400 + number,
            "date": local(calendar.ago(age)),
            "header": header,
            "content": content,
            "types": [{"id": 4, "name": "Маркетплейс"}],
        }
        for number, (age, header, content) in enumerate(NEWS)
        if calendar.ago(age) >= since
    ]
    return {
        "data": call.pager.from_cursor(
            call.pager.rows(found), lambda row: row["id"] >= call.params.get("fromID", 0), 100
        )
    }


@route("GET /api/v1/users")
def users(call: Call) -> Json:
    rows = call.pager.rows(
        [
            user
            for user in call.world.cabinet.users.values()
            if user.get("isInvitee", False) == call.params.get("isInviteOnly", False)
        ]
    )
    page = call.pager.by_offset(rows, call.params, 100, 100)
    return {"users": page, "total": len(rows), "countInResponse": len(page)}


def _with_access(current: list[Row], changes: list[Row] | None) -> list[Row]:
    return list({right["code"]: right for right in (*current, *(changes or ()))}.values())


@route("POST /api/v1/invite")
def invite(call: Call) -> Json:
    codes = (call.method.body or {})["schema"]["properties"]["access"]["items"]["properties"]["code"]["enum"]
    # A right that the request does not mention is granted, bar two.
    access = _with_access(
        [{"code": code, "disabled": code in ("showcase", "changeJam")} for code in codes], call.body.get("access")
    )
    asked, user_id, invite_id, expires = (
        call.body["invite"],
        call.world.new_id(),
        new_uuid(call.world.rng),
        utc(now() + timedelta(3)),
    )
    call.world.cabinet.users[user_id] = {
        "id": user_id, "role": "", "position": asked.get("position", ""), "phone": asked["phoneNumber"],
        "isInvitee": True, "inviteeInfo": asked | {"inviteUuid": invite_id, "expiredAt": expires, "isActive": True},
        "access": access,
    }  # fmt: skip
    return {
        "inviteID": invite_id,
        "expiredAt": expires,
        "isSuccess": True,
        "inviteUrl": f"https://seller.wildberries.ru/invite/{invite_id}",
    }


def _employee(call: Call, user_id: int) -> Row:
    user = call.world.cabinet.users.get(user_id)
    if not user or user.get("isOwner"):
        raise Refusal(400, "the owner cannot be changed" if user else "user not found")
    return user


@route("PUT /api/v1/users/access")
def set_access(call: Call) -> Json:
    for user, changes in [(_employee(call, each["userId"]), each.get("access")) for each in call.body["usersAccesses"]]:
        user["access"] = _with_access(user["access"], changes)


@route("DELETE /api/v1/user")
def remove_user(call: Call) -> Json:
    del call.world.cabinet.users[_employee(call, call.params["deletedUserID"])["id"]]


@route("GET /api/v1/tariffs/commission")
def commissions(call: Call) -> Json:
    schemes = ("kgvpBooking", "kgvpMarketplace", "kgvpPickup", "kgvpSupplier", "kgvpSupplierExpress", "paidStorageKgvp")
    return {
        "report": [show_subject(subject) | dict.fromkeys(schemes, subject.commission_percent) for subject in SUBJECTS]
    }


def _tariff(roubles: float) -> str:
    return f"{round(roubles, 2):,g}".replace(",", " ").replace(".", ",")


@route("GET /api/v1/tariffs/box", "GET /api/v1/tariffs/pallet", "GET /api/v1/tariffs/return")
def tariffs(call: Call) -> Json:
    moment(call.params["date"])
    storage = STORAGE_KOPECKS_A_LITRE / 100
    base = {
        "boxDeliveryBase": 38, "boxDeliveryLiter": 9.5, "boxDeliveryCoefExpr": 100, "boxDeliveryMarketplaceBase": 38,
        "boxDeliveryMarketplaceLiter": 9.5, "boxDeliveryMarketplaceCoefExpr": 100, "boxStorageBase": storage,
        "boxStorageLiter": storage, "boxStorageCoefExpr": 100, "palletDeliveryExpr": 100, "palletDeliveryValueBase": 38,
        "palletDeliveryValueLiter": 9.5, "palletStorageExpr": 100, "palletStorageValueExpr": 23,
    }  # fmt: skip
    fixed = {
        "KgtOfficeBase": 1039, "KgtOfficeLiter": 9.1, "KgtReturnExpr": 1050, "SrgOfficeExpr": 170, "SrgReturnExpr": 170,
        "SupCourierBase": 229, "SupCourierLiter": 9.1, "SupOfficeBase": 120, "SupOfficeLiter": 9.1,
        "SupReturnExpr": WAY_BACK_KOPECKS / 100,
    }  # fmt: skip
    rows = [
        {"warehouseName": each.name, "geoName": each.district}
        | {name: _tariff(value * each.tariff_percent / 100) for name, value in base.items()}
        | {f"deliveryDump{name}": _tariff(value) for name, value in fixed.items()}
        for each in WB_WAREHOUSES
    ]
    return {
        "response": {
            "data": {
                "currency": "RUB",
                "dtTillMax": str(call.world.calendar.today + timedelta(7)),
                "warehouseList": rows,
            }
        }
    }


@route("GET /api/v1/documents/categories")
def document_categories(call: Call) -> Json:
    return {"data": {"categories": [{"name": name, "title": title} for name, title in DOCUMENTS.items()]}}


def _documents(call: Call) -> list[Row]:
    calendar = call.world.calendar
    mondays = [calendar.date_of(day) for day in range(calendar.last, -1, -1) if calendar.date_of(day).weekday() == 0]
    return [
        {
            "serviceName": f"{name}-{on:%Y%m%d}",
            "name": name,
            "category": title,
            "extensions": ["pdf", "zip"],
            "creationTime": f"{on}T00:00:00Z",
        }
        for on in mondays
        for name, title in DOCUMENTS.items()
    ]


@route("GET /api/v1/documents/list")
def list_documents(call: Call) -> Json:
    asked = call.params
    start, end = call.period(asked.get("beginTime"), asked.get("endTime"))
    found = [
        row
        for row in _documents(call)
        if str(start) <= row["creationTime"][:10] <= str(end)
        and asked.get("category") in (None, row["name"])
        and asked.get("serviceName") in (None, row["serviceName"])
    ]
    return {
        "data": {
            "documents": call.pager.by_offset(
                call.pager.rows(found[:: 1 if asked.get("order", "desc") == "desc" else -1]), asked, 50, 50
            )
        }
    }


@route("GET /api/v1/documents/download", "POST /api/v1/documents/download/all")
def download_documents(call: Call) -> Json:
    wanted, known = (
        call.body["params"] if call.body else [call.params],
        {row["serviceName"] for row in _documents(call)},
    )
    if not wanted or any(each["serviceName"] not in known for each in wanted):
        raise Refusal(400, "document not found")
    files = {f"{each['serviceName']}.pdf": pdf(each["serviceName"]) for each in wanted}
    name, data = next(iter(files.items()))
    if call.body or wanted[0]["extension"] == "zip":
        name, data = "documents.zip", zipped(files)
    return {"data": {"fileName": name, "extension": name[-3:], "document": b64encode(data).decode()}}
