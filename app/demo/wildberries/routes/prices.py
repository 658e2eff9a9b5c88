"""Prices and discounts, their queued uploads and the quarantine."""

from collections.abc import Callable
from functools import partial

from app.demo.simulation.calls import local
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.world.cabinet import Upload
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.products import Product, Size
from app.demo.wildberries.world.shop import World

route = Routes()
PROCESSING_S = 5
QUARANTINE_RATIO = 1.5
WAITING, DONE, PARTLY_FAILED, ALL_FAILED = 1, 3, 5, 6
ROW_GOOD, ROW_FAILED = 2, 3
Change = Callable[[Product, Row], str | None]
"""Applies one row of an upload, or says why not."""


def _show_size(product: Product, size: Size) -> Row:
    discounted = size.price * (100 - product.discount) / 100
    club = round(discounted * (100 - product.club_discount) / 100, 2)
    return {
        "sizeID": size.chrt_id,
        "price": size.price,
        "discountedPrice": discounted,
        "clubDiscountedPrice": club,
        "techSizeName": size.name,
    }


def _show_goods(product: Product) -> Row:
    return {
        "nmID": product.nm_id, "vendorCode": product.vendor_code,
        "sizes": [_show_size(product, size) for size in product.sizes], "currencyIsoCode4217": "RUB",
        "discount": product.discount, "clubDiscount": product.club_discount,
        "editableSizePrice": product.priced_by_size, "wholesaleDiscountThreshold": list(product.wholesale),
    }  # fmt: skip


@route("GET /api/v2/list/goods/filter")
def list_prices(call: Call) -> Json:
    selling = [*call.world.products.values(), *(product for product in call.world.trash.values() if product.stock)]
    found = sorted(
        (product for product in selling if call.params.get("filterNmID") in (None, product.nm_id)),
        key=lambda product: product.nm_id,
    )
    return {"data": {"listGoods": call.pager.by_offset(call.pager.rows(found, _show_goods), call.params, 1000, 1000)}}


@route("POST /api/v2/list/goods/filter")
def prices_by_id(call: Call) -> Json:
    found = filter(None, map(call.world.product, dict.fromkeys(call.body["nmList"])))
    return {"data": {"listGoods": [_show_goods(product) for product in found]}}


@route("GET /api/v2/list/goods/size/nm")
def size_prices(call: Call) -> Json:
    product = call.world.product(call.params["nmID"])
    rows = (
        [_show_goods(product) | _show_size(product, size) for size in product.sizes]
        if product and product.priced_by_size
        else []
    )
    return {"data": {"listGoods": call.pager.by_offset(call.pager.rows(rows), call.params, 1000, 1000)}}


@route("GET /api/v2/quarantine/goods")
def quarantined(call: Call) -> Json:
    rows = call.pager.rows(list(call.world.cabinet.quarantine.values()))
    return {"data": {"quarantineGoods": call.pager.by_offset(rows, call.params, 1000, 1000)}}


def waiting_twin(call: Call) -> Upload | None:
    uploads = call.world.cabinet.uploads.values()
    twin = next((upload for upload in uploads if upload.status == WAITING and upload.request == call.body), None)
    call.applied = twin is None
    return twin


def queue_upload(call: Call, items: list[Row], change: Change, not_before_s: float = 0) -> Upload:
    world = call.world
    upload = Upload(world.new_id(), now(), call.body, [_upload_row(world, item) for item in items])
    world.cabinet.uploads[upload.id] = upload

    def process() -> None:
        for row, item in zip(upload.rows, items, strict=True):
            product = world.product(item["nmID"])
            error = change(product, item) if product else "Товар не найден"
            row |= {"status": ROW_FAILED if error else ROW_GOOD, "errorText": error or ""}
        good = sum(row["status"] == ROW_GOOD for row in upload.rows)
        upload.status = DONE if good == len(items) else PARTLY_FAILED if good else ALL_FAILED

    world.later(PROCESSING_S, process, not_before_s)
    return upload


def _upload_row(world: World, item: Row) -> Row:
    product = world.product(item["nmID"])
    current = _show_goods(product) | _show_size(product, product.sizes[0]) if product else {}
    return current | {name: value for name, value in item.items() if value is not None} | {"status": WAITING}


def _upload(call: Call, change: Change) -> Json:
    items, world = call.body["data"], call.world
    if not 0 < len(items) <= 1000:
        raise Refusal(400, "Upload limit exceeded: You can upload a maximum of 1 000 items" if items else "Empty data")
    if len({(item["nmID"], item.get("sizeID")) for item in items}) < len(items):
        raise Refusal(400, "Duplicate item Nos.")
    for name, label, low, high in (
        ("price", "price", 1, 10**8),
        ("discount", "discount", 0, 99),
        ("clubDiscount", "discount", 0, 31),
    ):
        if any(item.get(name) is not None and not low <= item[name] <= high for item in items):
            raise Refusal(400, f"Invalid {label} value")
    if any(all(item.get(name) is None for name in ("price", "discount", "clubDiscount")) for item in items):
        raise Refusal(400, "Price and discount not specified")
    if twin := waiting_twin(call):
        return Reply(
            208, {"data": {"id": twin.id, "alreadyExists": True}, "error": False, "errorText": "Task already exists"}
        )
    known = [(product, item) for item in items if (product := world.product(item["nmID"]))]
    if not known:
        raise Refusal(400, "All item Nos. are specified incorrectly")
    if all(_is_set(product, item) for product, item in known):
        raise Refusal(400, "The specified prices and discounts are already set")
    return {"data": {"id": queue_upload(call, items, change).id, "alreadyExists": False}}


def _is_set(product: Product, item: Row) -> bool:
    sizes = [size for size in product.sizes if item.get("sizeID") in (None, size.chrt_id)]
    return (
        bool(sizes)
        and all(item.get("price") in (None, size.price) for size in sizes)
        and item.get("discount") in (None, product.discount)
        and item.get("clubDiscount") in (None, product.club_discount)
    )


def set_price(world: World, product: Product, item: Row, *, quarantine: bool = False) -> str | None:
    price = item.get("price") or product.price
    discount = product.discount if item.get("discount") is None else item["discount"]
    if product.price_locked:
        return "Цену нельзя изменить: товар участвует в распродаже излишков"
    new = price * (100 - discount) / 100
    if quarantine and new * QUARANTINE_RATIO <= product.discounted_price and not product.priced_by_size:
        world.cabinet.quarantine[product.nm_id] = {
            "nmID": product.nm_id, "currencyIsoCode4217": "RUB", "newPrice": price, "oldPrice": product.price,
            "newDiscount": discount, "oldDiscount": product.discount,
            "priceDiff": round(new - product.discounted_price, 2),
        }  # fmt: skip
        return "Новая цена намного ниже текущей. Товар перемещён в карантин"
    world.cabinet.quarantine.pop(product.nm_id, None)
    product.discount = discount
    if item.get("price"):
        product.price = price
    return None


@route("POST /api/v2/upload/task")
def upload_prices(call: Call) -> Json:
    return _upload(call, partial(set_price, call.world, quarantine=True))


@route("POST /api/v2/upload/task/size")
def upload_size_prices(call: Call) -> Json:
    def change(product: Product, item: Row) -> str | None:
        size = next((size for size in product.sizes if size.chrt_id == item["sizeID"]), None)
        if not size or not product.priced_by_size:
            return "Для этого товара нельзя задать цену размера" if size else "Размер не найден"
        size.price = item["price"]
        return None

    return _upload(call, change)


@route("POST /api/v2/upload/task/club-discount")
def upload_club_discounts(call: Call) -> Json:
    def change(product: Product, item: Row) -> None:
        product.club_discount = item["clubDiscount"]

    return _upload(call, change)


@route("POST /api/discounts-prices/v1/upload/task/b2b/wholesale")
def upload_wholesale(call: Call) -> Json:
    def change(product: Product, item: Row) -> None:
        levels = {each["level"]: each for each in (*product.wholesale, *item["wholesaleDiscountThreshold"])}
        erased = min(
            (level for level, each in levels.items() if not each["wholesaleDiscount"]),
            default=max(levels, default=0) + 1,
        )
        product.wholesale = [levels[level] for level in sorted(levels) if level < erased]

    if waiting_twin(call):
        return Reply(
            208,
            {
                "status": 208,
                "title": "already reported",
                "detail": "task already exists",
                "origin": "discounts-prices-api",
            },
        )
    known = {
        item["nmId"]: item | {"nmID": item["nmId"]} for item in call.body["data"] if call.world.product(item["nmId"])
    }
    call.applied, missing = bool(known), {"status": 404, "title": "not found", "detail": "Товар не найден"}
    results = [
        {"nmId": item["nmId"], "success": item["nmId"] in known, "error": ABSENT if item["nmId"] in known else missing}
        for item in call.body["data"]
    ]
    return {"id": queue_upload(call, list(known.values()), change).id, "results": results}


def _find_upload(call: Call) -> Upload | None:
    """An upload is in the buffer until it is processed, and in the history only afterwards."""
    upload = call.world.cabinet.uploads.get(call.params["uploadID"])
    return upload if upload and (upload.status == WAITING) == ("buffer" in call.method.key) else None


@route("GET /api/v2/history/tasks", "GET /api/v2/buffer/tasks")
def upload_state(call: Call) -> Json:
    if not (upload := _find_upload(call)):
        return {"data": None}
    good = sum(row["status"] == ROW_GOOD for row in upload.rows)
    dates = dict.fromkeys(("uploadDate", "activationDate"), local(upload.at))
    return {
        "data": {
            "uploadID": upload.id,
            "status": upload.status,
            "overAllGoodsNumber": len(upload.rows),
            "successGoodsNumber": good,
            **dates,
        }
    }


@route("GET /api/v2/history/goods/task", "GET /api/v2/buffer/goods/task")
def upload_rows(call: Call) -> Json:
    upload = _find_upload(call)
    page = call.pager.by_offset(call.pager.rows(upload.rows if upload else []), call.params, 1000, 1000)
    return {"data": {"uploadID": call.params["uploadID"], "historyGoods": page, "bufferGoods": page}}
