"""One valid request for each of the 107 writes. Each is about objects of its own, so they run in any order."""

from dataclasses import replace

from app.demo.wildberries.world.cabinet import Draft, new_uuid
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, READY, Advertised, Campaign
from app.demo.wildberries.world.fulfilment import Assembly
from app.demo.wildberries.world.places import CENTRAL, OFFICES, Warehouse

REQUIRED = [
    {"id": 14177449, "value": ["хаки"]},
    {"id": 17596, "value": ["футер"]},
    {"id": 14177451, "value": ["Россия"]},
]
PHOTO = "photo.png"
"""The caller attaches a PNG of this name to the chat."""
MARKS = {
    "sgtin": {"sgtins": ["0104600000000000215abcdefghijk"]},
    "uin": {"uin": "1234567890123456"},
    "imei": {"imei": "123456789012345"},
    "gtin": {"gtin": "1234567890123"},
    "expiration": {"expiration": "12.09.2040"},
    "customs-declaration": {"customsDeclaration": "10704010/010624/0000302"},
}
CARRIER = {
    "carrierName": "ТОО «Жол»",
    "carrierTaxNumber": "123456789012",
    "carrierCountryCode": "398",
    "vehicleRegistrationNumber": "123ABC02",
}
OLD, NEW, DRAFTS = "/api/v3", "/api/marketplace/v3", "/api/supplies/v1/drafts"


def examples(sim):
    """Arguments of `wb_api` by method key. It also puts the world into the states that the requests need."""
    found = {}

    def add(key, body=None, query=None, **ids):
        verb, path = key.split()
        given = {"method": verb, "path": path.format(**ids), "query": query, "body": body}
        found[key] = {name: value for name, value in given.items() if value is not None}

    world = sim.world
    products = (each for each in list(world.products.values()) if not each.price_locked and not each.subject.bulky)
    for part in (_prices, _cards, _warehouses, _ads, _drafts):
        part(world, add, products)
    for part in (_orders, _buyers, _users):
        part(world, add)
    return found


def new_campaign(world, products, status=ACTIVE, bid_type="manual"):
    campaign = Campaign(world.new_id(), "Проба", status, now(), now(), bid_type, "cpm")
    campaign.budget = 3000
    campaign.items = {each.nm_id: Advertised(each, 25_000, 25_000) for each in products}
    world.campaigns[campaign.id] = campaign
    return campaign


def new_draft(world, *products):
    draft = Draft(new_uuid(world.rng), now(), now(), {each.sizes[0].barcodes[0]: 10 for each in products})
    world.cabinet.drafts[draft.id] = draft
    return draft


def shipping(point=OFFICES[0].id, way="selfShipping"):
    return {"shippingType": way, "shippingDt": str(now().date()), "shippingPointId": point}


def packed_supply(world):
    """Open, with one order that needs nothing more."""
    supply = world.fulfilment.open_supply("Сегодня", now())
    world.fulfilment.put(order_in(world, "fbs", "confirm"), supply)
    return supply


def order_in(world, scheme, status, meta=None):
    """A new order, like the shop's latest."""
    order = replace(world.orders[-1], id=world.new_id(), warehouse=own_warehouse(world, scheme))
    made = Assembly(order, status, meta={"sgtin": "0104600000000000215old0000000"} | (meta or {}))
    world.fulfilment.orders[made.id] = made
    return made


def own_warehouse(world, scheme="fbs"):
    return next(each for each in world.warehouses.values() if each.scheme == scheme and each.cargo_type == 1)


def _prices(world, add, products):
    promotion = next(each for each in world.promotions.values() if not each.automatic and each.end > now())
    promoted, priced = next(products), next(products)
    sized = next(each for each in reversed(world.products.values()) if each.priced_by_size)
    promotion.plan_discounts[promoted.nm_id] = promoted.discount + 5
    promotion.joined.discard(promoted.nm_id)
    size = sized.sizes[0]
    levels = [{"minQuantity": 10, "wholesaleDiscount": 7, "level": 1}]
    add("POST /api/v2/upload/task", {"data": [{"nmID": priced.nm_id, "price": priced.price + 100}]})
    add(
        "POST /api/v2/upload/task/size",
        {"data": [{"nmID": sized.nm_id, "sizeID": size.chrt_id, "price": size.price + 50}]},
    )
    add("POST /api/v2/upload/task/club-discount", {"data": [{"nmID": next(products).nm_id, "clubDiscount": 11}]})
    add(
        "POST /api/discounts-prices/v1/upload/task/b2b/wholesale",
        {"data": [{"nmId": next(products).nm_id, "wholesaleDiscountThreshold": levels}]},
    )
    add(
        "POST /api/v1/calendar/promotions/upload",
        {"data": {"promotionID": promotion.id, "uploadNow": True, "nomenclatures": [promoted.nm_id]}},
    )


def _cards(world, add, products):
    def tag(name):
        made = world.new_id()
        world.cabinet.tags[made] = {"id": made, "name": name, "color": "D1CFD7"}
        return made

    def variant(code):
        sizes = [{"techSize": "0", "price": 990}]
        return {"vendorCode": code, "title": "Новинка", "sizes": sizes, "characteristics": REQUIRED}

    trashed, model = next(products), next(products)
    world.trash[trashed.nm_id] = world.products.pop(trashed.nm_id)
    add("POST /content/v2/cards/update", [{"nmID": next(products).nm_id, "title": "Новое название"}])
    add("POST /content/v2/cards/upload", [{"subjectID": model.subject.id, "variants": [variant("NEW-1")]}])
    add("POST /content/v2/cards/upload/add", {"imtID": model.imt_id, "cardsToAdd": [variant("NEW-2")]})
    add("POST /content/v2/cards/moveNm", {"nmIDs": [next(products).nm_id]})
    add("POST /content/v2/cards/delete/trash", {"nmIDs": [next(products).nm_id]})
    add("POST /content/v2/cards/recover", {"nmIDs": [trashed.nm_id]})
    add("POST /content/v2/barcodes", {"count": 2})
    add(
        "POST /content/v3/media/file",
        {"uploadfile": PHOTO},
        {"X-Nm-Id": str(next(products).nm_id), "X-Photo-Number": 1},
    )
    add("POST /content/v3/media/save", {"nmId": next(products).nm_id, "data": ["https://shop.example/1.jpg"]})
    add("POST /content/v2/tag", {"name": "Новый", "color": "D1CFD7"})
    add("PATCH /content/v2/tag/{id}", {"name": "Другой"}, id=tag("Первый"))
    add("DELETE /content/v2/tag/{id}", id=tag("Второй"))
    add("POST /content/v2/tag/nomenclature/link", {"nmID": next(products).nm_id, "tagsIDs": [tag("Третий")]})
    add(
        "POST /api/content/v1/recommendations/set",
        {"recList": [{"nmId": next(products).nm_id, "recommendations": [{"recomNm": model.nm_id}]}]},
    )


def _warehouses(world, add, products):
    def a_pass():
        made = world.new_id()
        world.cabinet.passes[made] = driver | {"id": made, "dateEnd": "2040-01-01 00:00:00"}
        return made

    store = own_warehouse(world)
    taken = {each.office_id for each in world.warehouses.values()}
    office = next(each for each in OFFICES if each.id not in taken)
    spare = Warehouse(world.new_id(), "Лишний", CENTRAL, "fbs")
    world.warehouses[spare.id] = spare
    driver = {
        "firstName": "Иван",
        "lastName": "Петров",
        "carModel": "Газель",
        "carNumber": "A123BC77",
        "officeId": office.id,
    }
    filled, emptied = next(products).sizes[0], next(products).sizes[0]
    filled.stock[store.id] = emptied.stock[store.id] = 10
    add(
        f"PUT {OLD}/stocks/{{warehouseId}}",
        {"stocks": [{"chrtId": filled.chrt_id, "amount": 50}]},
        warehouseId=store.id,
    )
    add(f"DELETE {OLD}/stocks/{{warehouseId}}", {"chrtIds": [emptied.chrt_id]}, warehouseId=store.id)
    add(f"POST {OLD}/warehouses", {"name": "Новый склад", "officeId": office.id})
    add(f"PUT {OLD}/warehouses/{{warehouseId}}", {"name": "Главный", "officeId": store.office_id}, warehouseId=store.id)
    add(f"DELETE {OLD}/warehouses/{{warehouseId}}", warehouseId=spare.id)
    add(
        f"PUT {OLD}/dbw/warehouses/{{warehouseId}}/contacts",
        {"contacts": [{"comment": "Кладовщик", "phone": "+79005550100"}]},
        warehouseId=own_warehouse(world, "dbw").id,
    )
    add(f"POST {OLD}/passes", driver)
    add(f"PUT {OLD}/passes/{{passId}}", driver | {"carModel": "Соболь"}, passId=a_pass())
    add(f"DELETE {OLD}/passes/{{passId}}", passId=a_pass())
    add(f"PATCH {NEW}/fbs/settings/autoreturns", {"type": "allToWarehouse"})
    add(f"PATCH {NEW}/fbs/settings/autoreturns/items", {"chrtIds": [filled.chrt_id], "type": "byPickupPoint"})


def _ads(world, add, products):
    one, other = next(products), next(products)

    def campaign(status=ACTIVE):
        made = new_campaign(world, [one], status)
        made.items[one.nm_id].cluster_bids["кластер"] = 30_000
        return made.id

    def pair():
        return {"advert_id": campaign(), "nm_id": one.nm_id}

    bid = {"nm_id": one.nm_id, "bid_kopecks": 31_000, "placement": "search"}
    add("POST /adv/v2/seacat/save-ad", {"name": "Новая", "nms": [one.nm_id], "bid_type": "unified"})
    for move, status in (("start", PAUSED), ("pause", ACTIVE), ("stop", ACTIVE), ("delete", READY)):
        add(f"GET /adv/v0/{move}", query={"id": campaign(status)})
    add("POST /adv/v0/rename", {"advertId": campaign(), "name": "Весна"})
    add(
        "PUT /adv/v0/auction/placements",
        {"placements": [{"advert_id": campaign(), "placements": {"search": False, "recommendations": True}}]},
    )
    add("PATCH /api/advert/v1/bids", {"bids": [{"advert_id": campaign(), "nm_bids": [bid]}]})
    add("POST /adv/v1/budget/deposit", {"sum": 2000, "type": 0}, {"id": campaign()})
    limit = {"enabled": True, "dailyLimit": 150_000, "carryOverEnabled": True}
    add("PUT /api/advert/v0/daily-limits", {"advertIds": [campaign()]} | limit)
    add("PATCH /adv/v0/auction/nms", {"nms": [{"advert_id": campaign(), "nms": {"add": [other.nm_id]}}]})
    add(
        "POST /api/advert/v1/normquery/bids",
        {"bids": [{"advertId": campaign(), "nmId": one.nm_id, "normQuery": "кластер", "bidMinorUnits": 35_000}]},
    )
    add("POST /adv/v0/normquery/bids", {"bids": [pair() | {"norm_query": "новый", "bid": 350}]})
    add("DELETE /adv/v0/normquery/bids", {"bids": [pair() | {"norm_query": "кластер"}]})
    add("POST /adv/v0/normquery/set-minus", pair() | {"norm_queries": ["даром"]})


def _drafts(world, add, products):
    product = next(products)
    barcode, items = product.sizes[0].barcodes[0], f"{DRAFTS}/{{draftId}}/items"
    add(f"POST {DRAFTS}")
    add(f"DELETE {DRAFTS}/{{draftId}}", draftId=new_draft(world).id)
    add(f"POST {items}", {"items": [{"sku": barcode, "quantity": 40}]}, draftId=new_draft(world).id)
    add(f"DELETE {items}", {"skus": [barcode]}, draftId=new_draft(world, product).id)


def _orders(world, add):
    def order(scheme, status="confirm", **meta):
        return order_in(world, scheme, status, meta).id

    def supply(filled):
        made = packed_supply(world) if filled else world.fulfilment.open_supply("Сегодня", now())
        made.shipping = shipping()
        return made

    boxed = supply(True)
    boxed.boxes.append("WB-TRBX-1")
    add(f"POST {OLD}/supplies", {"name": "Завтра"})
    add(f"PATCH {NEW}/supplies/{{supplyId}}/orders", {"orders": [order("fbs", "new")]}, supplyId=supply(False).id)
    add(f"DELETE {OLD}/supplies/{{supplyId}}", supplyId=supply(False).id)
    add(f"PATCH {OLD}/supplies/{{supplyId}}/deliver", supplyId=supply(True).id)
    add(f"POST {OLD}/supplies/{{supplyId}}/trbx", {"amount": 1}, supplyId=supply(True).id)
    add(f"DELETE {OLD}/supplies/{{supplyId}}/trbx", {"trbxIds": boxed.boxes[:]}, supplyId=boxed.id)
    closed, imported = supply(True), supply(True)
    closed.closed_at, closed.orders[0].status, imported.imported = now(), "complete", True
    by_carrier = shipping(way="transportCompany") | {"supplyId": supply(True).id}
    moved = {"orderIds": [closed.orders[0].id], "newSupplyId": supply(False).id}
    add(f"PATCH {NEW}/fbs/supplies/shipping-method", {"data": [by_carrier]})
    add(f"PATCH {NEW}/fbs/supplies/{{supplyId}}/orders/transfer", moved, supplyId=closed.id)
    add(f"PUT {NEW}/fbs/supplies/{{supplyId}}/spot", CARRIER, supplyId=imported.id)

    add(f"PATCH {OLD}/orders/{{orderId}}/cancel", orderId=order("fbs", "new"))
    add(f"DELETE {OLD}/orders/{{orderId}}/meta", query={"key": "sgtin"}, orderId=order("fbs"))
    for mark, body in MARKS.items():
        add(f"PUT {NEW if '-' in mark else OLD}/orders/{{orderId}}/meta/{mark}", body, orderId=order("fbs"))

    for move in ("confirm", "cancel"):
        add(f"PATCH {OLD}/dbw/orders/{{orderId}}/{move}", orderId=order("dbw", "new"))
    add(f"POST {NEW}/dbw/orders/status/deliver", {"ordersIds": [order("dbw")]})
    add(f"POST {NEW}/dbw/orders/meta/delete", {"key": "sgtin", "ordersIds": [order("dbw")]})
    add(f"POST {NEW}/dbw/orders/meta/sgtin", {"orders": [{"orderId": order("dbw")} | MARKS["sgtin"]]})
    for mark in ("uin", "imei", "gtin"):
        add(f"PUT {OLD}/dbw/orders/{{orderId}}/meta/{mark}", MARKS[mark], orderId=order("dbw"))

    for scheme, part, ready in (("dbs", "dbs", "deliver"), ("pickup", "click-collect", "prepare")):
        base = f"POST {NEW}/{part}/orders"
        for move, status in (("confirm", "new"), ("cancel", "new"), (ready, "confirm")):
            add(f"{base}/status/{move}", {"ordersIds": [order(scheme, status)]})
        for move in ("receive", "reject"):
            handed = order_in(world, scheme, ready)
            with_code = {"orders": [{"orderId": handed.id, "code": handed.passcode}]}
            add(f"{base}/status/{move}", with_code if scheme == "dbs" else {"ordersIds": [handed.id]})
        add(f"{base}/meta/delete", {"key": "sgtin", "orderIds" if scheme == "dbs" else "ordersIds": [order(scheme)]})
        for mark in (each for each in MARKS if each != "expiration"):
            country = {"originCountryCode": "156"} if "-" in mark else {}
            add(f"{base}/meta/{mark}", {"orders": [{"orderId": order(scheme)} | MARKS[mark] | country]})


def _buyers(world, add):
    newest = sorted(world.reviews.values(), key=lambda review: review.at, reverse=True)
    unanswered, answered, pinned, to_pin = newest[:4]
    poor = next(review for review in newest[4:] if review.stars < 3 and review.text)
    unanswered.answer, answered.answer = None, "Спасибо."
    pin = world.new_id()
    where = {"pinMethod": "subscription", "pinOn": "nm"}
    world.cabinet.pins[pin] = where | {
        "pinId": pin,
        "feedbackId": pinned.id,
        "nmId": pinned.product.nm_id,
        "state": "pinned",
    }
    question = next(each for each in world.questions.values() if not each.answer)
    add("POST /api/v1/feedbacks/answer", {"id": unanswered.id, "text": "Спасибо за отзыв!"})
    add("PATCH /api/v1/feedbacks/answer", {"id": answered.id, "text": "Спасибо, мы всё исправили."})
    add("POST /api/v1/feedbacks/order/return", {"feedbackId": poor.id})
    add("POST /api/feedbacks/v1/pins", [where | {"feedbackId": to_pin.id}])
    add("DELETE /api/feedbacks/v1/pins", [pin])
    add("PATCH /api/v1/questions", {"id": question.id, "answer": {"text": "Да, подойдёт."}, "state": "wbRu"})
    add("POST /api/v1/seller/message", {"replySign": world.chats[0].reply_sign, "message": "Добрый день!"})
    add(
        "PATCH /api/v1/claim",
        {"id": next(each.id for each in world.claims.values() if not each.decision), "action": "approve2"},
    )


def _users(world, add):
    staff = next(user for user in world.cabinet.users.values() if not user["isOwner"])
    leaving = world.new_id()
    world.cabinet.users[leaving] = staff | {"id": leaving}
    right = staff["access"][0]
    access = [{"code": right["code"], "disabled": not right["disabled"]}]
    add("POST /api/v1/invite", {"invite": {"phoneNumber": "79005550101", "position": "Менеджер"}})
    add("PUT /api/v1/users/access", {"usersAccesses": [{"userId": staff["id"], "access": access}]})
    add("DELETE /api/v1/user", query={"deletedUserID": leaving})
