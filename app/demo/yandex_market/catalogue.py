"""Yandex Market's catalogue: cards, categories, the archive and hidden goods."""

from decimal import Decimal
from functools import partial

from app.demo.business.goods import Item, attributes_of
from app.demo.simulation.calls import local
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.subjects import SUBJECTS, Subject
from app.demo.yandex_market.world import SHOWS_AFTER_S, TERMS, YandexCall, YandexWorld, money, ok, paged, route

CATEGORIES = {7_800_000 + subject.id: subject for subject in SUBJECTS}
_FIELDS = {
    "name": "name",
    "vendor": "brand",
    "description": "description",
    "barcodes": "barcodes",
    "pictures": "images",
}
_EXTRA_FIELDS = ("vendorCode", "tags", "videos", "manufacturerCountries", "certificates", "adult", "boxCount")
_SIDES = ("length", "width", "height")


def _category(subject: Subject) -> int:
    return 7_800_000 + subject.id


def known(world: YandexWorld, offer_id: str) -> Item | None:
    """Outer spaces do not count."""
    return world.items.get(offer_id.strip())


def chosen(call: YandexCall) -> list[Item]:
    """By their ids, or else those on sale or those in the archive."""
    if ids := call.body.get("offerIds"):
        return list(dict.fromkeys(filter(None, (known(call.world, each) for each in ids))))
    categories, vendors = call.body.get("categoryIds"), call.body.get("vendorNames")
    return [
        item
        for item in call.world.items.values()
        if item.archived == call.body.get("archived", False)
        and (not categories or _category(item.subject) in categories)
        and (not vendors or item.brand in vendors)
    ]


def shown_price(item: Item) -> Row:
    return money(item.price) | {"discountBase": int(item.old_price) or None}


def checked_price(price: Row) -> tuple[Decimal, Decimal]:
    """The price, and the crossed-out one or 0."""
    value, base = Decimal(str(price["value"])), Decimal(str(price.get("discountBase", 0)))
    if value <= 0 or price["currencyId"] != "RUR":
        raise Refusal(400, "a price must be above 0 and in RUR")
    if base and (base % 1 or not base / 100 <= value <= base * 95 / 100):
        raise Refusal(400, "discountBase must be a whole number that makes a discount of 5% to 99%")
    return value, base


def reprice(world: YandexWorld, item: Item, value: Decimal, base: Decimal) -> None:
    """Halving or doubling a price puts it in quarantine. It is read back as set, and the product is not sold."""
    trusted = world.quarantine.pop(item, item.price)
    if trusted and not trusted / 2 < value < trusted * 2:
        world.quarantine[item] = trusted
    item.price, item.old_price = value, base


def _mapping(item: Item) -> Row:
    category = {"marketCategoryId": _category(item.subject), "marketCategoryName": item.subject.name}
    return {"marketSku": item.sku, "marketSkuName": item.name} | category


def _status(item: Item) -> str:
    required = {key for key, each in attributes_of(item.subject, TERMS).items() if each.required}
    return "HAS_CARD_CAN_UPDATE" if required <= item.attributes.keys() else "NO_CARD_NEED_CONTENT"


@route("/v2/B/offer-mappings")
def offers(call: YandexCall) -> Json:
    def show(item: Item) -> Row:
        made = {"updatedAt": local(call.world.calendar.made_at)}
        size = dict(zip(_SIDES, item.box_cm, strict=True)) | {"weight": item.grams / 1000}
        offer = {name: getattr(item, ours) or None for name, ours in _FIELDS.items()} | {
            "offerId": item.offer_id, "marketCategoryId": _category(item.subject), "archived": item.archived,
            "weightDimensions": size if item.grams else None, "cardStatus": _status(item),
            "basicPrice": shown_price(item) | made if item.price else None,
            "purchasePrice": money(item.entered_cost) | made if item.entered_cost else None,
        }  # fmt: skip
        return {"offer": offer | call.world.extra_fields.get(item, {}), "mapping": _mapping(item)}

    return paged(call, "offerMappings", chosen(call), show, by_ids=call.body.get("offerIds"))


@route("/v2/B/offer-cards")
def cards(call: YandexCall) -> Json:
    def show(item: Item) -> Row:
        attributes = attributes_of(item.subject, TERMS)
        values = [
            {"parameterId": key, "valueId": attributes[key].value_id(value) or None, "value": value}
            for key, texts in item.attributes.items()
            for value in texts
        ]
        rating = {"contentRating": min(100, 10 * len(values) + 6 * len(item.images)), "cardStatus": _status(item)}
        return {"offerId": item.offer_id, "mapping": _mapping(item), "parameterValues": values} | rating

    return paged(call, "offerCards", chosen(call), show, by_ids=call.body.get("offerIds"))


def _errors(category: int | None, sent: Row) -> list[Row]:
    if category not in CATEGORIES:
        return [{"type": "UNKNOWN_CATEGORY" if category else "EMPTY_MARKET_CATEGORY", "message": "Нет такой категории"}]
    attributes = attributes_of(CATEGORIES[category], TERMS)
    return [
        {"type": "UNKNOWN_PARAMETER", "parameterId": key, "message": "Нет такой характеристики или значения"}
        for each in sent.get("parameterValues", ())
        if (key := each["parameterId"]) not in attributes
        or ("valueId" in each and not attributes[key].value_of(each["valueId"]))
    ]


def _set_attributes(item: Item, subject: Subject, sent: Row) -> None:
    """An empty string clears an attribute."""
    attributes, given = attributes_of(subject, TERMS), dict[int, list[str]]()
    for each in sent.get("parameterValues", ()):
        text = attributes[each["parameterId"]].value_of(each.get("valueId", 0)) or each.get("value")
        given.setdefault(each["parameterId"], []).extend([text] if text else [])
    item.subject = subject
    item.attributes = {key: texts for key, texts in (item.attributes | given).items() if texts and key in attributes}


def _update(world: YandexWorld, sent: Row, subject: Subject) -> None:
    offer_id = sent["offerId"].strip()
    item = world.items.setdefault(offer_id, Item(world.new_id(), offer_id, subject))
    erased = {name.replace("_", "") for name in sent.get("deleteParameters", ())}
    for name, ours in _FIELDS.items():
        setattr(
            item, ours, type(getattr(item, ours))() if name.upper() in erased else sent.get(name, getattr(item, ours))
        )
    extra = world.extra_fields.get(item, {}) | {name: sent[name] for name in _EXTRA_FIELDS if name in sent}
    world.extra_fields[item] = {name: value for name, value in extra.items() if name.upper() not in erased}
    item.attributes = {} if "PARAMETERS" in erased else item.attributes
    _set_attributes(item, subject, sent)
    if size := sent.get("weightDimensions"):
        item.box_cm, item.grams = tuple(size[side] for side in _SIDES), round(size["weight"] * 1000)
    if "purchasePrice" in sent or "PURCHASEPRICE" in erased:
        item.entered_cost = Decimal(str(sent.get("purchasePrice", {}).get("value", 0)))
    if "basicPrice" in sent:
        reprice(world, item, *checked_price(sent["basicPrice"]))


def _refused(call: YandexCall, errors: dict[str, list[Row]]) -> Json:
    """One product's error voids the whole batch, under a 200."""
    results = [{"offerId": offer_id, "errors": found} for offer_id, found in errors.items() if found]
    call.applied = not results
    return results and {"status": "ERROR", "results": results}


@route("/v2/B/offer-mappings/update")
def update_offers(call: YandexCall) -> Json:
    """An unknown `offerId` creates a product."""
    world, batch = call.world, []
    for sent in (each["offer"] for each in call.body["offerMappings"]):
        item = known(world, sent["offerId"])
        batch.append((sent, sent.get("marketCategoryId", item and _category(item.subject))))
        if "basicPrice" in sent:
            checked_price(sent["basicPrice"])
    if refused := _refused(call, {sent["offerId"]: _errors(category, sent) for sent, category in batch}):
        return refused
    for sent, category in batch:
        world.later(SHOWS_AFTER_S, partial(_update, world, sent, CATEGORIES[category]))
    return ok()


@route("/v2/B/offer-cards/update")
def update_cards(call: YandexCall) -> Json:
    world, batch = call.world, call.body["offersContent"]
    missing = [{"type": "OFFER_NOT_FOUND", "message": "Товара нет в каталоге"}]
    errors = {x["offerId"]: _errors(x["categoryId"], x) if known(world, x["offerId"]) else missing for x in batch}
    if refused := _refused(call, errors):
        return refused
    for sent in batch:
        item = world.items[sent["offerId"].strip()]
        world.later(SHOWS_AFTER_S, partial(_set_attributes, item, CATEGORIES[sent["categoryId"]], sent))
    return ok()


@route("/v2/B/offer-mappings/archive", "/v2/B/offer-mappings/unarchive", "/v2/B/offer-mappings/delete")
def archive(call: YandexCall) -> Json:
    world, action, failed = call.world, call.method.key.rsplit("/", 1)[1], {}
    for offer_id in call.body["offerIds"]:
        item = known(world, offer_id)
        if not item or (item.warehouse_stock and action != "unarchive"):
            failed[offer_id] = "OFFER_HAS_STOCKS" if item else "UNKNOWN"
        elif action == "delete":
            del world.items[item.offer_id]
        else:
            world.later(SHOWS_AFTER_S, partial(setattr, item, "archived", action == "archive"))
    call.applied = len(failed) < len(call.body["offerIds"])
    reasons, ids = [{"offerId": key, "error": why} for key, why in failed.items()] or None, list(failed) or None
    return ok(notArchivedOffers=reasons, notUnarchivedOfferIds=ids, notDeletedOfferIds=ids)


@route("GET /v2/C/hidden-offers")
def hidden(call: YandexCall) -> Json:
    ids = [offer_id for shop, offer_id in sorted(call.world.hidden) if shop == call.params["campaignId"]]
    wanted = [each for each in ids if each in call.params.get("offer_id", ids)]
    return paged(call, "hiddenOffers", wanted, lambda offer_id: {"offerId": offer_id})


@route("/v2/C/hidden-offers", "/v2/C/hidden-offers/delete")
def hide(call: YandexCall) -> Json:
    """`/delete` puts goods back on sale."""
    sent = {(call.params["campaignId"], each["offerId"].strip()) for each in call.body["hiddenOffers"]}
    change = call.world.hidden.difference_update if call.method.key.endswith("/delete") else call.world.hidden.update
    call.world.later(SHOWS_AFTER_S, partial(change, sent))
    return ok()


@route("/v2/categories/tree")
def category_tree(call: YandexCall) -> Json:
    groups: dict[int, Row] = {}
    for number, subject in CATEGORIES.items():
        group = {"id": 90_000 + subject.parent[0], "name": subject.parent[1], "children": []}
        groups.setdefault(subject.parent[0], group)["children"].append({"id": number, "name": subject.name})
    return ok(id=90_401, name="Все товары", children=list(groups.values()))


@route("/v2/category/{categoryId}/parameters")
def category_attributes(call: YandexCall) -> Json:
    if (number := call.params["categoryId"]) not in CATEGORIES:
        raise Refusal(400, "the category is unknown or has subcategories", "INVALID_CATEGORY")
    rows = [
        {"id": each.id, "name": each.name, "type": "ENUM" if each.values else "TEXT", "required": each.required,
         "allowCustomValues": True, "values": [{"id": each.value_id(x), "value": x} for x in each.values] or None}
        for each in attributes_of(CATEGORIES[number], TERMS).values()
    ]  # fmt: skip
    return ok(categoryId=number, parameters=rows)
