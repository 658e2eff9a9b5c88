"""Product cards: lists, the queued create and update, the trash, and media."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from uuid import UUID

from app.demo.simulation.calls import at_most, moment, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import ABSENT, FIRST_INVENTED_ID, UNDOCUMENTED, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.paging import page_size
from app.demo.wildberries.world.cabinet import new_uuid
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.products import Product, Size, barcode
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.subjects import CHARACTERISTICS, SUBJECT_BY_ID

route = Routes()
SYNC_S = 60
MAX_TITLE, MAX_DESCRIPTION, MAX_GROUP, MAX_PHOTOS = 60, 2000, 30, 30
IMAGES, VIDEOS = (".jpg", ".jpeg", ".png", ".bmp", ".gif", ".webp"), (".mp4", ".mov", ".m3u8")


def _show_documents(product: Product) -> Row:
    passed = {"status": 1, "createdAt": utc(product.updated_at)}
    checked = {"verdict": passed | {"verified": True}, "createdAt": utc(product.created_at)}
    return {
        "items": [document | checked for document in product.documents],
        "overallVerdict": passed | {"isFullyChecked": True} if product.documents else ABSENT,
        "excludeDocuments": product.needs_no_documents,
    }


def show_card(world: World, product: Product) -> Row:
    sides = [product.dimensions.get(side, 0) for side in ("length", "width", "height")]
    photos = [
        {size: url.replace("/big/", f"/{size}/") for size in ("big", "c246x328", "c516x688", "square", "tm")}
        for url in product.photos
    ]
    return {
        "nmID": product.nm_id,
        "imtID": product.imt_id,
        "nmUUID": str(UUID(int=product.nm_id**5 % 2**128, version=4)),
        "subjectID": product.subject.id,
        "subjectName": product.subject.name,
        "vendorCode": product.vendor_code,
        "brand": product.brand,
        "title": product.title,
        "description": product.description,
        "needKiz": product.subject.marked,
        "kizMarked": product.kiz_marked,
        "photos": photos or ABSENT,
        "video": product.video or ABSENT,
        "wholesale": product.b2b or ABSENT,
        "gtin": product.gtin or ABSENT,
        "documents": _show_documents(product),
        UNDOCUMENTED: product.undocumented,
        "dimensions": product.dimensions | {"isValid": all(sides)},
        "characteristics": [
            {"id": key, "name": CHARACTERISTICS.get(key, "Характеристика"), "value": value}
            for key, value in product.characteristics.items()
        ],
        "sizes": [
            {
                "chrtID": size.chrt_id,
                "techSize": size.name,
                "wbSize": size.name.lstrip("0"),
                "skus": list(size.barcodes),
            }
            for size in product.sizes
        ],
        "tags": [world.cabinet.tags[tag] for tag in product.tags],
        "createdAt": utc(product.created_at),
        "updatedAt": utc(product.updated_at),
        "trashedAt": utc(product.updated_at),
    }


def _matches(product: Product, wanted: Row) -> bool:
    text = wanted.get("textSearch")
    return (
        (
            not text
            or text == str(product.nm_id)
            or text.lower() in product.vendor_code.lower()
            or any(text in size.barcodes for size in product.sizes)
        )
        and {1: bool(product.photos), 2: not product.photos}.get(wanted.get("withPhoto", -1), True)
        and (not wanted.get("tagIDs") or bool(set(wanted["tagIDs"]) & set(product.tags)))
        and product.subject.id in (wanted.get("objectIDs") or [product.subject.id])
        and product.brand in (wanted.get("brands") or [product.brand])
        and wanted.get("imtID") in (None, 0, product.imt_id)
    )


def _after(cursor: Row, time_field: str, id_field: str, ascending: bool) -> Callable[[Row], bool]:
    if not cursor.get(time_field) or not cursor.get(id_field):
        return lambda row: True
    mark = moment(cursor[time_field]), cursor[id_field]
    return lambda row: (place := (moment(row[time_field]), row[id_field])) != mark and (place > mark) == ascending


def _spread(call: Call, ascending: bool) -> Callable[[int], str]:
    start = call.world.calendar.ago(30)
    return lambda number: utc(start + timedelta(seconds=number if ascending else -number))


@route("POST /content/v2/get/cards/list", "POST /content/v2/get/cards/trash")
def list_cards(call: Call) -> Json:
    world, settings = call.world, call.body.get("settings") or {}
    source, stamp = (world.trash, "trashedAt") if call.method.key.endswith("trash") else (world.products, "updatedAt")
    cursor, ascending = settings.get("cursor") or {}, bool((settings.get("sort") or {}).get("ascending"))
    wanted = settings.get("filter") or {}
    found = [product for product in source.values() if not wanted or _matches(product, wanted)]
    found.sort(key=lambda product: (product.updated_at, product.nm_id), reverse=not ascending)
    spread = _spread(call, ascending)
    rows = call.pager.rows(found, lambda product: show_card(world, product), lambda number: {stamp: spread(number)})
    page = call.pager.from_cursor(
        rows, _after(cursor, stamp, "nmID", ascending), page_size(cursor.get("limit"), 10, 100)
    )
    last = page[-1] if page else {stamp: ABSENT, "nmID": 0}
    return {"cards": page, "cursor": {stamp: last[stamp], "nmID": last["nmID"], "total": len(page)}}


@route("POST /content/v2/cards/error/list")
def list_errors(call: Call) -> Json:
    cursor, ascending = call.body.get("cursor") or {}, (call.body.get("order") or {}).get("ascending", True)
    batches = sorted(
        call.world.cabinet.card_errors,
        key=lambda batch: (batch["updatedAt"], batch["batchUUID"]),
        reverse=not ascending,
    )
    spread = _spread(call, ascending)
    rows = call.pager.rows(
        batches,
        cursor=lambda number: {"updatedAt": spread(number), "batchUUID": str(UUID(int=FIRST_INVENTED_ID + number))},
    )
    page = call.pager.from_cursor(
        rows, _after(cursor, "updatedAt", "batchUUID", ascending), page_size(cursor.get("limit"), 100, 100)
    )
    more = bool(page) and page[-1]["batchUUID"] != rows[-1]["batchUUID"]
    return {"data": {"items": page, "cursor": {"next": more, **(page[-1] if page else {})}}}


def _content_errors(card: Row) -> list[str]:
    title = card.get("title") or ""
    checks = (
        (len(title) > MAX_TITLE, f"Наименование длиннее {MAX_TITLE} символов"),
        (any(ord(letter) > 0xFFFF for letter in title), "В наименовании есть запрещённые символы"),
        (len(card.get("description") or "") > MAX_DESCRIPTION, f"Описание длиннее {MAX_DESCRIPTION} символов"),
        (
            any(word in (card.get("description") or "") for word in ("http://", "https://", "t.me/")),
            "В описании запрещены ссылки",
        ),
    )
    return [message for failed, message in checks if failed]


def _queue(world: World, cards: Sequence[Row], apply: Callable[[Row], list[str]]) -> Json:
    """A 200 only queues the cards. What goes wrong shows up later, in the error list, until a corrected resend."""

    def sync() -> None:
        errors = {card["vendorCode"]: found for card in cards if (found := _content_errors(card) or apply(card))}
        sent = {card["vendorCode"] for card in cards}
        for batch in world.cabinet.card_errors:
            batch["errors"] = {code: found for code, found in batch["errors"].items() if code not in sent}
            batch["vendorCodes"] = list(batch["errors"])
        batch = {
            "batchUUID": new_uuid(world.rng),
            "vendorCodes": list(errors),
            "errors": errors,
            "updatedAt": utc(now()),
        }
        world.cabinet.card_errors = [each for each in (*world.cabinet.card_errors, batch) if each["errors"]]

    world.later(SYNC_S, sync)
    return {"data": None}


def _overwrite(world: World, product: Product, card: Row) -> None:
    product.vendor_code, product.kiz_marked = card["vendorCode"], bool(card.get("kizMarked"))
    product.title, product.brand, product.description = (
        card.get(name) or "" for name in ("title", "brand", "description")
    )
    product.dimensions = {name: value for name, value in (card.get("dimensions") or {}).items() if name != "isValid"}
    product.characteristics = {each["id"]: each["value"] for each in card.get("characteristics") or ()}
    documents = card.get("documents") or {}
    product.needs_no_documents = bool(documents.get("excludeDocuments"))
    kept = [] if product.needs_no_documents else documents.get("items") or []
    product.documents = [each | {"id": each.get("id") or f"doc-{world.new_id()}"} for each in kept]
    product.gtin, product.b2b = card.get("gtin") or "", card.get("wholesale") or {}
    product.undocumented = {name: card[name] for name in product.undocumented if name in card}
    known = {size.chrt_id: size for size in product.sizes}
    for given in card.get("sizes") or [{}] * (not known):
        size = known.get(given.get("chrtID", 0))
        if not size:
            size = Size(world.new_id(), "0", [], given.get("price") or 0)
            product.sizes.append(size)
        size.name = given.get("techSize") or size.name
        size.barcodes += [code for code in given.get("skus") or () if code not in size.barcodes]
        size.barcodes = size.barcodes or [barcode(world.new_id())]
    product.updated_at = now()


@route("POST /content/v2/cards/update")
def update_cards(call: Call) -> Json:
    def apply(card: Row) -> list[str]:
        if not (product := call.world.product(card["nmID"])):
            return ["Карточка не найдена"]
        if {size.chrt_id for size in product.sizes} - {size.get("chrtID") for size in card["sizes"]}:
            return ["Удалить размер нельзя: передайте все размеры карточки"]
        _overwrite(call.world, product, card)
        return []

    return _queue(call.world, at_most(call.body, 3000, "cards"), apply)


def _create(world: World, cards: list[Row]) -> Json:
    def apply(card: Row) -> list[str]:
        if card["subjectID"] not in SUBJECT_BY_ID:
            return ["Предмет не найден"]
        if any(product.vendor_code == card["vendorCode"] for product in world.products.values()):
            return ["Артикул продавца уже используется"]
        product = Product(world.new_id(), card["imtID"], SUBJECT_BY_ID[card["subjectID"]], "", now(), now())
        _overwrite(world, product, card)
        world.products[product.nm_id] = product
        return []

    return _queue(world, cards, apply)


@route("POST /content/v2/cards/upload")
def create_cards(call: Call) -> Json:
    cards = []
    for group in at_most(call.body, 100, "groups"):
        shared = {"subjectID": group["subjectID"], "imtID": call.world.new_id()}
        cards += [card | shared for card in at_most(group["variants"], MAX_GROUP, "variants")]
    return _create(call.world, cards)


def _group(world: World, imt_id: int) -> list[Product]:
    if group := [product for product in world.products.values() if product.imt_id == imt_id]:
        return group
    raise Refusal(400, f"imtID {imt_id} not found")


@route("POST /content/v2/cards/upload/add")
def add_cards(call: Call) -> Json:
    shared = {"subjectID": _group(call.world, call.body["imtID"])[0].subject.id, "imtID": call.body["imtID"]}
    return _create(
        call.world, [card | shared for card in at_most(call.body["cardsToAdd"], MAX_GROUP - 1, "cardsToAdd")]
    )


def find_cards(source: dict[int, Product], nm_ids: Sequence[int]) -> list[Product]:
    if unknown := [nm_id for nm_id in nm_ids if nm_id not in source]:
        raise Refusal(400, f"Карточки не найдены: {unknown}")
    return [source[nm_id] for nm_id in dict.fromkeys(nm_ids)]


@route("POST /content/v2/cards/moveNm")
def regroup(call: Call) -> Json:
    moved = find_cards(call.world.products, at_most(call.body["nmIDs"], MAX_GROUP, "nmIDs"))
    target = call.body.get("targetIMT")
    together = {*moved, *(_group(call.world, target) if target else ())}
    if len({product.subject.id for product in together}) > 1 or len(together) > MAX_GROUP:
        raise Refusal(400, f"Объединить можно до {MAX_GROUP} карточек одного предмета")
    imt_id = target or call.world.new_id()
    for product in moved:
        product.imt_id, product.updated_at = imt_id, now()
    return {"data": None}


@route("POST /content/v2/cards/delete/trash", "POST /content/v2/cards/recover")
def move_between_trash(call: Call) -> Json:
    world, trashing = call.world, call.method.key.endswith("trash")
    source, target = (world.products, world.trash) if trashing else (world.trash, world.products)
    for product in find_cards(source, at_most(call.body["nmIDs"], 1000, "nmIDs")):
        target[product.nm_id] = source.pop(product.nm_id)
        product.imt_id, product.updated_at = world.new_id() if trashing else product.imt_id, now()
    return {"data": None}


@route("GET /content/v2/cards/limits")
def card_quota(call: Call) -> Json:
    return {"data": {"freeLimits": max(0, 30_000 - len(call.world.products)), "paidLimits": 0}}


@route("POST /content/v2/barcodes")
def issue_barcodes(call: Call) -> Json:
    return {"data": [barcode(call.world.new_id()) for _ in at_most(range(call.body["count"]), 5000, "count")]}


@route("POST /content/v3/media/save")
def replace_media(call: Call) -> Json:
    [product] = find_cards(call.world.products, [call.body["nmId"]])
    photos, videos = (
        [url for url in call.body["data"] if url.split("?")[0].lower().endswith(kinds)] for kinds in (IMAGES, VIDEOS)
    )
    # One unfit file and none is loaded, with no word of it in the answer.
    call.applied = (
        len(photos) + len(videos) == len(call.body["data"]) and len(photos) <= MAX_PHOTOS and len(videos) <= 1
    )

    def load() -> None:
        version = call.world.new_id()
        product.photos = [
            url if url in product.photos else product.new_photo(number + 1, version)
            for number, url in enumerate(photos)
        ]
        product.video, product.updated_at = next(iter(videos), None), now()

    if call.applied:
        call.world.later(SYNC_S, load)
    return {}


@route("POST /content/v3/media/file")
def upload_photo(call: Call) -> Json:
    nm_id, number, files = call.params["X-Nm-Id"], call.params["X-Photo-Number"], call.body["uploadfile"]
    [product] = find_cards(call.world.products, [int(nm_id) if nm_id.isdigit() else 0])
    if not isinstance(files, list) or not files[0] or not 1 <= number <= MAX_PHOTOS:
        raise Refusal(400, "Нужен файл и номер фото от 1 до 30")
    product.photos[number - 1 : number] = [product.new_photo(min(number, len(product.photos) + 1), call.world.new_id())]
    product.updated_at = now()
    return {}
