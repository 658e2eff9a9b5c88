"""Yandex Market's prices, stocks, promotions and bids. Most of their writes answer a bare OK and show minutes later."""

from datetime import timedelta
from decimal import Decimal
from functools import partial

from app.demo.business.goods import Item
from app.demo.business.shop import Promotion
from app.demo.simulation.calls import find, local
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.yandex_market.catalogue import checked_price, chosen, known, reprice, shown_price
from app.demo.yandex_market.world import (
    EXPRESS,
    FBS,
    FBY,
    RETURNS_WAREHOUSE,
    SHOWS_AFTER_S,
    WAREHOUSES,
    YandexCall,
    money,
    ok,
    paged,
    route,
)

PROMOTION_S = 5 * 3600
MIN_BID = 50


@route("/v2/B/offer-prices")
def prices(call: YandexCall) -> Json:
    def show(item: Item) -> Row:
        rest = {"minimumForBestseller": float(item.min_price) or None, "updatedAt": local(call.world.calendar.made_at)}
        return {"offerId": item.offer_id, "price": shown_price(item) | rest if item.price else None}

    return paged(call, "offers", chosen(call), show, by_ids=call.body.get("offerIds"))


def _sent_prices(call: YandexCall) -> dict[Item, Row]:
    """An unknown product is passed over in silence."""
    offers = call.body["offers"]
    if len({each["offerId"].strip() for each in offers}) < len(offers):
        raise Refusal(400, "offers: an offerId is repeated")
    for each in offers:
        checked_price(each["price"])
    sent = {item: each["price"] for each in offers if (item := known(call.world, each["offerId"]))}
    call.applied = bool(sent)
    return sent


@route("/v2/B/offer-prices/updates")
def set_prices(call: YandexCall) -> Json:
    """Leaving out `discountBase` or `minimumForBestseller` erases it."""
    sent = _sent_prices(call)

    def apply() -> None:
        for item, price in sent.items():
            reprice(call.world, item, *checked_price(price))
            item.min_price = Decimal(str(price.get("minimumForBestseller", 0)))

    call.world.later(SHOWS_AFTER_S, apply)
    return ok()


@route("/v2/C/offer-prices")
def shop_prices(call: YandexCall) -> Json:
    own = call.world.shop_prices.get(call.params["campaignId"], {})
    items = [item for item in chosen(call) if item in own]
    return paged(
        call, "offers", items, lambda x: {"offerId": x.offer_id, "price": own[x]}, by_ids=call.body.get("offerIds")
    )


@route("/v2/C/offer-prices/updates")
def set_shop_prices(call: YandexCall) -> Json:
    if call.world.only_default_price:
        raise Refusal(423, "the cabinet uses one price for all its shops")
    own = call.world.shop_prices.setdefault(call.params["campaignId"], {})
    call.world.later(SHOWS_AFTER_S, partial(own.update, _sent_prices(call)))
    return ok()


@route("/v2/B/price-quarantine", "/v2/C/price-quarantine")
def quarantine(call: YandexCall) -> Json:
    def show(item: Item) -> Row:
        values = {"CURRENT_PRICE": item.price, "LAST_VALID_PRICE": call.world.quarantine[item], "CURRENCY": "RUR"}
        verdict = {"type": "PRICE_CHANGE", "params": [{"name": name, "value": str(x)} for name, x in values.items()]}
        both = {"currentPrice": money(item.price), "lastValidPrice": money(call.world.quarantine[item])}
        return {"offerId": item.offer_id, "verdicts": [verdict]} | both

    items = [item for item in chosen(call) if item in call.world.quarantine and "businessId" in call.params]
    return paged(call, "offers", items, show, by_ids=call.body.get("offerIds"))


@route("/v2/B/price-quarantine/confirm")
def confirm_prices(call: YandexCall) -> Json:
    for item in chosen(call):
        call.world.later(SHOWS_AFTER_S, partial(call.world.quarantine.pop, item, None))
    return ok()


def _need_groups(call: YandexCall, wanted: bool) -> None:
    if call.world.warehouse_groups != wanted:
        raise Refusal(423, f"the method is for a cabinet {'with' if wanted else 'without'} warehouse groups")


@route("/v2/B/warehouses", "/v3/B/warehouses")
def warehouses(call: YandexCall) -> Json:
    def show(shop: int) -> Row:
        return {
            "id": WAREHOUSES[shop], "name": "Склад Москва" if shop == FBS else "Экспресс Москва", "campaignId": shop,
            "express": shop == EXPRESS, "models": [{"placementType": "FBS", "apiAvailability": "AVAILABLE"}],
            "groupInfo": {"id": 1, "name": "Москва"} if call.world.warehouse_groups else None,
        }  # fmt: skip

    if "/v3/" in call.method.key:
        _need_groups(call, False)
    return paged(call, "warehouses", [shop for shop in call.world.shops if shop in (FBS, EXPRESS)], show)


@route("GET /v2/warehouses")
def market_warehouses(call: YandexCall) -> Json:
    return ok(warehouses=[{"id": WAREHOUSES[FBY], "name": "Яндекс Маркет (Софьино)"}])


def _stocks(call: YandexCall, shop: int) -> Row:
    """The types overlap: `FIT` is what is available and what is reserved."""
    reserved = call.world.reserved()

    def show(item: Item) -> Row:
        free, held = (item.warehouse_stock, 0) if shop == FBY else (item.fbs_stock, reserved[item])
        counts = {"FIT": free + held, "AVAILABLE": free, "FREEZE": held}
        stocks = [{"type": kind, "count": count} for kind, count in counts.items() if count]
        return {"offerId": item.offer_id, "stocks": stocks, "updatedAt": local(call.world.calendar.made_at)}

    items = [item for item in chosen(call) if (not item.fbs if shop == FBY else item.fbs or item.fbs_stock)]
    return paged(call, "offers", items, show, by_ids=call.body.get("offerIds"))


@route("/v3/B/offers/stocks")
def stocks(call: YandexCall) -> Json:
    _need_groups(call, False)
    place = find([each for each in (WAREHOUSES[FBS],) if each == call.body["partnerWarehouseId"]], "warehouse")
    return ok(**_stocks(call, FBS)["result"], partnerWarehouseId=place)


@route("/v2/C/offers/stocks")
def shop_stocks(call: YandexCall) -> Json:
    shop = call.params["campaignId"]
    page = _stocks(call, shop)["result"]
    places = [{"warehouseId": WAREHOUSES[shop], "offers": page["offers"]}]
    if shop == FBS and page["offers"] and "pageToken" not in call.params:
        returned = page["offers"][0] | {"stocks": [{"type": "FIT", "count": 1}]}
        places.append({"warehouseId": RETURNS_WAREHOUSE, "offers": [returned]})
    wanted = [each for each in places if call.body.get("stocksWarehouseId") in (None, each["warehouseId"])]
    return ok(warehouses=wanted, paging=page["paging"])


def _set_stocks(call: YandexCall, counts: dict[str, int]) -> Json:
    sent = {item: count for sku, count in counts.items() if (item := known(call.world, sku))}
    for item, count in sent.items():
        call.world.later(SHOWS_AFTER_S, partial(setattr, item, "fbs_stock", count))
    call.applied = bool(sent)
    return ok()


@route("/v3/B/offers/stocks/update")
def set_stocks(call: YandexCall) -> Json:
    _need_groups(call, False)
    if any(each["partnerWarehouseId"] != WAREHOUSES[FBS] for each in call.body["skuItems"]):
        raise Refusal(400, "partnerWarehouseId: no such warehouse")
    return _set_stocks(call, {each["sku"]: each["count"] for each in call.body["skuItems"]})


@route("PUT /v2/C/offers/stocks")
def set_group_stocks(call: YandexCall) -> Json:
    """One warehouse sets its whole group."""
    _need_groups(call, True)
    if call.params["campaignId"] == FBY:
        raise Refusal(423, "the Market keeps this shop's stock")
    return _set_stocks(call, {each["sku"]: each["items"][0]["count"] for each in call.body["skus"]})


@route("/v2/B/promos")
def promotions(call: YandexCall) -> Json:
    made = call.world.calendar.made_at
    rows: list[Row] = [
        {"id": f"cf_{each.id}", "name": each.title, "participating": bool(each.prices),
         "period": {"dateTimeFrom": local(made - timedelta(3)), "dateTimeTo": local(made + timedelta(18))},
         "assortmentInfo": {"activeOffers": len(each.prices), "potentialOffers": len(each.max_prices),
                            "processing": each.pending > 0},
         "mechanicsInfo": {"type": "MARKET_PROMOCODE" if each.by_code else "DIRECT_DISCOUNT"},
         "bestsellerInfo": {"bestseller": not each.by_code}}
        for each in call.world.promotions
    ]  # fmt: skip
    return ok(promos=[row for row in rows if call.body.get("mechanics") in (None, row["mechanicsInfo"]["type"])])


def _promotion(call: YandexCall) -> Promotion:
    return find([each for each in call.world.promotions if f"cf_{each.id}" == call.body["promoId"]], "promo")


@route("/v2/B/promos/offers")
def promotion_offers(call: YandexCall) -> Json:
    promotion = _promotion(call)

    def status(item: Item) -> str:
        return "AUTO" if item in promotion.automatic else "MANUAL" if item in promotion.prices else "NOT_PARTICIPATING"

    def show(item: Item) -> Row:
        amounts = {"maxPromoPrice": int(promotion.max_prices[item])}
        if item in promotion.prices:
            base = promotion.old_prices.get(item, item.old_price)
            amounts |= {"price": int(base), "promoPrice": int(promotion.prices[item])}
        return {"offerId": item.offer_id, "status": status(item), "params": {"discountParams": amounts}}

    wanted = call.body.get("statuses") or [call.body.get("statusType")]
    kinds = {x: "MANUALLY_ADDED" if status(x) == "MANUAL" else "NOT_MANUALLY_ADDED" for x in promotion.max_prices}
    return paged(call, "offers", [item for item, kind in kinds.items() if wanted == [None] or kind in wanted], show)


def _process(call: YandexCall, promotion: Promotion, changes: dict[Item, Row | None]) -> None:
    def apply() -> None:
        promotion.pending -= 1
        promotion.automatic -= changes.keys()
        for item, amounts in changes.items():
            promotion.prices.pop(item, None)
            if amounts:
                promotion.prices[item] = Decimal(amounts["promoPrice"])
                promotion.old_prices[item] = Decimal(amounts["price"])

    call.applied = bool(changes)
    promotion.pending += 1
    call.world.later(PROMOTION_S, apply)


@route("/v2/B/promos/offers/update")
def join_promotion(call: YandexCall) -> Json:
    promotion, rejected, changes = _promotion(call), [], dict[Item, Row | None]()
    for each in call.body["offers"]:
        item, amounts = known(call.world, each["offerId"]), each.get("params", {}).get("discountParams", {})
        base, price = amounts.get("price", 0), amounts.get("promoPrice", 0)
        refusals = {
            "OFFER_DOES_NOT_EXIST": not item,
            "OFFER_DUPLICATION": item in changes,
            "OFFER_NOT_ELIGIBLE_FOR_PROMO": item not in promotion.max_prices,
            "EMPTY_OLD_PRICE": not base,
            "EMPTY_PROMO_PRICE": not price,
            "MAX_PROMO_PRICE_EXCEEDED": item and price > promotion.max_prices.get(item, 0),
            "PROMO_PRICE_BIGGER_THAN_MAX": price > base * 0.95,
            "PROMO_PRICE_SMALLER_THAN_MIN": price < base * 0.01,
        }
        if reason := next((reason for reason, broken in refusals.items() if broken), None):
            rejected.append({"offerId": each["offerId"], "reason": reason})
        elif item:
            changes[item] = amounts
    _process(call, promotion, changes)
    return ok(rejectedOffers=rejected or None)


@route("/v2/B/promos/offers/delete")
def leave_promotion(call: YandexCall) -> Json:
    promotion, everything = _promotion(call), call.body.get("deleteAllOffers")
    unknown = [] if everything else [each for each in call.body["offerIds"] if not known(call.world, each)]
    _process(call, promotion, dict.fromkeys(promotion.prices if everything else chosen(call)))
    return ok(rejectedOffers=[{"offerId": each, "reason": "OFFER_DOES_NOT_EXIST"} for each in unknown] or None)


@route("/v2/B/bids/info")
def bids(call: YandexCall) -> Json:
    world, wanted = call.world, call.body.get("skus")
    rows = [{"sku": sku, "bid": bid} for sku, bid in world.bids.items() if bid and sku in world.items]
    return paged(call, "bids", [row for row in rows if not wanted or row["sku"] in wanted], dict, by_ids=wanted)


@route("PUT /v2/B/bids")
def set_bids(call: YandexCall) -> Json:
    """Any call switches on the API's own campaign. A bid for an unknown product waits for it to appear."""
    sent = {each["sku"].strip(): each["bid"] for each in call.body["bids"]}
    if any(0 < bid < MIN_BID for bid in sent.values()):
        raise Refusal(400, f"bid: must be 0, or from {MIN_BID} to 9999")
    call.world.api_campaign_on = True
    call.world.later(SHOWS_AFTER_S, partial(call.world.bids.update, sent))
    return ok()
