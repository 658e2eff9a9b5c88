"""Ozon's product cards and their categories."""

from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal, InvalidOperation
from math import prod

from app.demo.business.goods import Attribute, Item, attributes_of
from app.demo.ozon.world import TERMS, OzonCall, route
from app.demo.simulation.calls import at_most, find, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.subjects import SUBJECTS, Subject

IMPORT_S, MODERATION_S = 30, 300
DESCRIPTION = Attribute(4191, "Аннотация", False)
_VISIBLE: dict[str, Callable[[Item], bool]] = {
    "ARCHIVED": lambda item: item.archived,
    "MANUAL_ARCHIVED": lambda item: item.archived,
    "AUTO_ARCHIVED": lambda item: False,
    "EMPTY_STOCK": lambda item: not item.archived and not item.fbs_stock + item.warehouse_stock,
    "VISIBLE": lambda item: not item.archived and bool(item.fbs_stock + item.warehouse_stock),
}


def rubles(text: str) -> Decimal:
    try:
        if (amount := Decimal(text or 0)).is_finite() and 0 <= amount < 10**9:
            return amount
    except InvalidOperation:
        pass
    raise Refusal(400, f"{text!r} is not an amount")


def chosen(call: OzonCall, wanted: Row) -> list[Item]:
    """By one kind of id, or else by `visibility`, whose `ALL` leaves out the archive."""
    for name, field in (("offer_id", "offer_id"), ("product_id", "id"), ("sku", "sku")):
        if ids := wanted.get(name) or wanted.get(f"{name}s"):
            ids = set(map(str, at_most(ids, 1000, name)))
            return [item for item in call.world.items.values() if str(getattr(item, field)) in ids]
    shown = _VISIBLE.get(wanted.get("visibility", ""), lambda item: not item.archived)
    return list(filter(shown, call.world.items.values()))


def ids_of(item: Item) -> Row:
    return {"id": item.id, "product_id": item.id, "offer_id": item.offer_id, "sku": item.sku, "name": item.name}


def listed(call: OzonCall, show: Callable[[Item], Row], cursor: str) -> tuple[list[Row], Row]:
    """These lists have no `has_next`: the last page still has a cursor, and the one after it is empty."""
    if call.body.get("limit", 0) > 1000:
        raise Refusal(400, "limit: maximum is 1000")
    items, at = chosen(call, call.body.get("filter", {})), call.body.get(cursor)
    rows, following = ([], "") if at == "ZW5k" else call.page(items, show, at, call.body["limit"])
    return rows, {cursor: following or ("ZW5k" if rows else ""), "total_items": call.set_rows or len(items)}


def _category(subject: Subject) -> Row:
    return {"description_category_id": 17_020_000 + subject.parent[0], "type_id": 90_000 + subject.id}


def _subjects(body: Row) -> list[Subject]:
    return [subject for subject in SUBJECTS if _category(subject).items() <= body.items()]


def _attributes(subject: Subject) -> dict[int, Attribute]:
    return attributes_of(subject, TERMS) | {DESCRIPTION.id: DESCRIPTION}


@route("/v3/product/list")
def product_list(call: OzonCall) -> Json:
    def show(item: Item) -> Row:
        stocks = {"has_fbo_stocks": item.warehouse_stock > 0, "has_fbs_stocks": item.fbs_stock > 0}
        return ids_of(item) | stocks | {"archived": item.archived}

    rows, paging = listed(call, show, "last_id")
    return {"result": {"items": rows, **paging}}


@route("/v3/product/info/list")
def product_info(call: OzonCall) -> Json:
    if sum(bool(call.body.get(name)) for name in ("offer_id", "product_id", "sku")) != 1:
        raise Refusal(400, "use either offer_id or product_id or sku")
    reserved, made = call.world.reserved(), utc(call.world.calendar.at(0))

    def show(item: Item) -> Row:
        done, present = call.world.cards[item].moderated, item.fbs_stock + item.warehouse_stock + reserved[item]
        stock = {
            "present": present,
            "reserved": reserved[item],
            "sku": item.sku,
            "source": "fbs" if item.fbs else "fbo",
        }
        return ids_of(item) | _category(item.subject) | {
            "barcodes": item.barcodes, "primary_image": item.images[:1], "images": item.images[1:],
            "is_archived": item.archived, "is_kgt": item.subject.bulky, "currency_code": "RUB", "vat": "0.00",
            **{name: f"{getattr(item, name):.2f}" if getattr(item, name) else ""
               for name in ("price", "old_price", "min_price")},
            "created_at": made, "updated_at": made, "volume_weight": round(prod(item.box_cm) / 5000, 1),
            "sources": [{"sku": item.sku, "source": "sds", "created_at": made}],
            "stocks": {"has_stock": present > 0, "stocks": [stock]},
            "visibility_details": {"has_price": True, "has_stock": present > 0},
            "statuses": {"is_created": True, "moderate_status": "approved" if done else "",
                         "status": "price_sent" if done else "moderating", "validation_status": "success"},
        }  # fmt: skip

    return {"items": [show(item) for item in chosen(call, call.body)]}


@route("/v4/product/info/attributes")
def product_attributes(call: OzonCall) -> Json:
    def show(item: Item) -> Row:
        known = _attributes(item.subject)
        given = item.attributes | ({DESCRIPTION.id: [item.description]} if item.description else {})
        attributes = [
            {"id": key, "values": [{"dictionary_value_id": known[key].value_id(x), "value": x} for x in values]}
            for key, values in given.items()
        ]
        return ids_of(item) | _category(item.subject) | {
            "sku": str(item.sku), "attributes": attributes, "barcode": "".join(item.barcodes[:1]),
            "barcodes": item.barcodes, "primary_image": "".join(item.images[:1]), "images": item.images[1:],
            **{side: round(cm * 10) for side, cm in zip(("depth", "width", "height"), item.box_cm, strict=True)},
            "dimension_unit": "mm", "weight": item.grams, "weight_unit": "g",
        }  # fmt: skip

    rows, paging = listed(call, show, "last_id")
    return {"result": rows, "last_id": paging["last_id"], "total": str(paging["total_items"])}


@route("/v1/product/info/description")
def description(call: OzonCall) -> Json:
    wanted = {name: [value] for name, value in call.body.items()} or {"sku": [0]}
    item = find(chosen(call, wanted), "product")
    return {"result": ids_of(item) | {"description": item.description}}


@route("/v2/product/pictures/info")
def pictures(call: OzonCall) -> Json:
    items = chosen(call, call.body)
    return {"items": [{"product_id": x.id, "primary_photo": x.images[:1], "photo": x.images[1:]} for x in items]}


@route("/v4/product/info/limit")
def quotas(call: OzonCall) -> Json:
    reset = f"{(now() - timedelta(hours=3)).date() + timedelta(1)}T00:00:00Z"
    daily = {"limit": 1500, "usage": 1500 - call.world.card_writes_left, "reset_at": reset}
    return {"daily_create": daily, "daily_update": daily, "total": {"limit": 20_000, "usage": len(call.world.items)}}


class _CardError(Exception):
    def __init__(self, code: str, attribute_id: int = 0) -> None:
        self.row = {"code": code, "message": code, "level": "error", "attribute_id": attribute_id}


def _queue(call: OzonCall, change: Callable[[OzonCall, Row], Item]) -> int:
    """Only the task's status tells whether a card was taken."""
    world, sent, task_id = call.world, at_most(call.body["items"], 100, "items"), call.world.new_id()
    if len(sent) > world.card_writes_left:
        minutes = 24 * 60 - (now().hour - 3) % 24 * 60 - now().minute
        headers = {"Item-Retry-After": str(minutes), "Item-Rate-Limit-Remaining": str(world.card_writes_left)}
        raise Refusal(429, "the daily quota of products is used up", headers=headers)
    rows = [{"offer_id": each["offer_id"], "status": "pending"} for each in sent]
    world.tasks[str(task_id)] = {"items": rows, "total": len(rows)}
    world.card_writes_left -= len(sent)

    def finish() -> None:
        for each, row in zip(sent, rows, strict=True):
            try:
                row |= {"product_id": change(call, each).id, "status": "imported"}
            except _CardError as error:
                row |= {"status": "failed", "errors": [error.row]}

    world.later(IMPORT_S, finish)
    return task_id


def _values(subject: Subject, sent: Row) -> dict[int, list[str]]:
    """An attribute with no value is passed over, and one with a dictionary takes ids alone."""
    known, values = _attributes(subject), dict[int, list[str]]()
    for each in sent.get("attributes", ()):
        if not (attribute := known.get(each.get("id"))):
            raise _CardError("attribute_not_in_category", each.get("id", 0))
        given = [value for value in each.get("values", ()) if any(value.values())]
        texts = [
            attribute.value_of(x.get("dictionary_value_id")) if attribute.values else x.get("value") for x in given
        ]
        if not all(texts):
            raise _CardError("error_attribute_values_out_of_range", attribute.id)
        values |= {attribute.id: list(map(str, texts))} if texts else {}
    return values


def _existing(call: OzonCall, sent: Row) -> Item:
    if sent["offer_id"] not in call.world.items:
        raise _CardError("product_not_found")
    return call.world.items[sent["offer_id"]]


def _images(sent: Row) -> list[str]:
    return list(dict.fromkeys(filter(None, [sent.get("primary_image"), *sent.get("images", ())])))


def _overwrite(call: OzonCall, sent: Row) -> Item:
    if not (subjects := _subjects(sent)):
        raise _CardError("description_category_invalid")
    world, values = call.world, _values(subjects[0], sent)
    if missing := [key for key, each in _attributes(subjects[0]).items() if each.required and key not in values]:
        raise _CardError("error_attribute_values_empty", missing[0])
    if not all(sent.get(name) for name in ("depth", "width", "height", "weight")):
        raise _CardError("missing_dimension")
    item = world.items.setdefault(sent["offer_id"], Item(world.new_id(), sent["offer_id"], subjects[0]))
    item.subject, item.name, item.images = subjects[0], sent.get("name", ""), _images(sent)
    item.description, item.attributes = "".join(values.pop(DESCRIPTION.id, ())), values
    item.price, item.old_price = rubles(sent["price"]), rubles(sent.get("old_price", ""))
    item.barcodes = list(dict.fromkeys(filter(None, [*item.barcodes, sent.get("barcode")])))
    in_cm = {"cm": 1, "in": 2.54}.get(sent.get("dimension_unit", ""), 0.1)
    item.box_cm = tuple(round(sent[side] * in_cm, 1) for side in ("depth", "width", "height"))
    item.grams = sent["weight"] * {"kg": 1000, "lb": 454}.get(sent.get("weight_unit", ""), 1)
    item.brand, world.cards[item].moderated = values[TERMS.attribute_ids[0]][0], False
    world.later(MODERATION_S, lambda: setattr(world.cards[item], "moderated", True))
    return item


@route("/v3/product/import")
def import_cards(call: OzonCall) -> Json:
    for each in call.body["items"]:
        rubles(each["price"]), rubles(each.get("old_price", ""))
    return {"result": {"task_id": _queue(call, _overwrite)}}


@route("/v1/product/attributes/update")
def update_attributes(call: OzonCall) -> Json:
    def change(call: OzonCall, sent: Row) -> Item:
        values = _values((item := _existing(call, sent)).subject, sent)
        item.description = "".join(values.pop(DESCRIPTION.id, ())) or item.description
        item.attributes |= values
        return item

    return {"task_id": _queue(call, change)}


@route("/v2/product/pictures/import")
def import_pictures(call: OzonCall) -> Json:
    def change(call: OzonCall, sent: Row) -> Item:
        (item := _existing(call, sent)).images = _images(sent)
        return item

    return {"task_id": _queue(call, change)}


def task(call: OzonCall, name: str | int) -> Row:
    return find([row for key, row in call.world.tasks.items() if key == str(name)], "task")


@route("/v1/product/import/info")
def import_status(call: OzonCall) -> Json:
    return {"result": task(call, call.body["task_id"])}


@route("/v1/description-category/tree")
def category_tree(call: OzonCall) -> Json:
    groups: dict[int, Row] = {}
    for subject in SUBJECTS:
        number, type_id = _category(subject).values()
        group = {"description_category_id": number, "category_name": subject.parent[1], "disabled": False}
        leaf = {"type_id": type_id, "type_name": subject.noun.capitalize(), "disabled": False, "children": []}
        groups.setdefault(number, group | {"children": []})["children"].append(leaf)
    return {
        "result": [{"description_category_id": 17_000_001, "category_name": "Товары", "children": [*groups.values()]}]
    }


@route("/v1/description-category/attribute")
def category_attributes(call: OzonCall) -> Json:
    known = _attributes(find(_subjects(call.body), "category", 400)).values()
    rows = [
        {
            "id": x.id,
            "name": x.name,
            "is_required": x.required,
            "type": "String",
            "dictionary_id": x.id * bool(x.values),
        }
        for x in known
    ]
    return {"result": rows}


@route("/v1/description-category/attribute/values", "/v1/description-category/attribute/values/search")
def attribute_values(call: OzonCall) -> Json:
    body, known = call.body, _attributes(find(_subjects(call.body), "category", 400)).values()
    attribute = find([each for each in known if each.id == body["attribute_id"] and each.values], "dictionary")
    rows = [
        {"id": attribute.value_id(value), "value": value}
        for value in attribute.values
        if attribute.value_id(value) > body.get("last_value_id", 0) and body.get("value", "").lower() in value.lower()
    ]
    return {"result": rows[: body["limit"]], "has_next": len(rows) > body["limit"]}
