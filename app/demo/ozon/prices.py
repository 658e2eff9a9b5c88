"""Ozon's prices, stocks and promotions. Their writes answer 200 and report each product's failure inside."""

from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal

from app.demo.business.goods import Item
from app.demo.business.shop import Promotion
from app.demo.ozon.cards import chosen, ids_of, listed, rubles
from app.demo.ozon.world import FBO_WAREHOUSE, FBS_WAREHOUSE, MIN_PRICE_DAYS, OzonCall, money, route
from app.demo.simulation.calls import at_most, find, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.calendar import now

PRICE_CHANGES_AN_HOUR, STOCK_PAUSE_S = 10, 30
FBS_NAME, FBO_NAME = "Склад Москва", "ХОРУГВИНО_РФЦ"


@route("/v5/product/info/prices")
def prices(call: OzonCall) -> Json:
    world = call.world

    def show(item: Item) -> Row:
        sales = [each for each in world.promotions if item in each.prices and not each.by_code]
        percent, delivery = float(world.commission_percent(item)), float(world.delivery_fee(item))
        fees = ("direct_flow_trans_min_amount", "direct_flow_trans_max_amount", "return_flow_amount")
        return ids_of(item) | {
            "acquiring": round(float(item.price) * 0.013, 2),
            "commissions": {"sales_percent_fbo": percent, "sales_percent_fbs": percent}
            | {f"{scheme}_{fee}": delivery for scheme in ("fbo", "fbs") for fee in fees},
            "marketing_actions": {"actions": [{"title": x.title, "value": int(x.prices[item])} for x in sales]},
            "price": {
                "price": float(item.price), "old_price": float(item.old_price), "min_price": float(item.min_price),
                "net_price": float(item.entered_cost), "currency_code": "RUB",
                "marketing_seller_price": float(min([item.price, *(each.prices[item] for each in sales)])),
                "auto_add_to_ozon_actions_list_enabled": world.cards[item].auto_add,
            },
        }  # fmt: skip

    rows, paging = listed(call, show, "cursor")
    return {"items": rows, **paging}


def _each_row(call: OzonCall, rows: Json, change: Callable[[OzonCall, Item, Row], str | None]) -> Json:
    """`change` gives an error's code, or None once the change is made. `offer_id` wins over `product_id`."""
    results = []
    for row in rows:
        name = "offer_id" if row.get("offer_id") else "product_id"
        found = chosen(call, {name: [row.get(name, 0)]})
        code = change(call, found[0], row) if found else "NOT_FOUND"
        errors = [{"code": code, "message": code.lower().replace("_", " ")}] if code else []
        results.append(row | (ids_of(found[0]) if found else {}) | {"updated": not code, "errors": errors})
    call.applied = any(result["updated"] for result in results)
    return {"result": results}


def _set_price(call: OzonCall, item: Item, row: Row) -> str | None:
    card = call.world.cards[item]
    price, old, floor, cost = (
        rubles(row[name]) if row.get(name) else kept
        for name, kept in (
            ("price", item.price), ("old_price", item.old_price), ("min_price", item.min_price),
            ("net_price", item.entered_cost),
        )
    )  # fmt: skip
    gap = Decimal(20) if price < 400 else price / 20 if price <= 10_000 else Decimal(500)
    refusals = {
        "INVALID_CURRENCY_CODE": row.get("currency_code", "RUB") != "RUB",
        "INVALID_PRICE": not price,
        "DISCOUNT_TOO_SMALL": old and old - price < gap,
        "DISCOUNT_TOO_BIG": old >= price * 10,
        "MIN_PRICE_ABOVE_PRICE": floor > price,
        "TOO_MANY_REQUESTS": card.price_changes >= PRICE_CHANGES_AN_HOUR,
    }
    if code := next((code for code, broken in refusals.items() if broken), None):
        return code
    item.price, item.old_price, item.min_price, item.entered_cost = price, old, floor, cost
    if row.get("min_price"):
        card.min_price_until = now() + timedelta(MIN_PRICE_DAYS)
    flag = row.get("auto_add_to_ozon_actions_list_enabled", "")
    card.auto_add = {"ENABLED": True, "DISABLED": False}.get(flag, card.auto_add)
    card.respects_min_price = row.get("min_price_for_auto_actions_enabled", card.respects_min_price)
    card.price_changes += 1
    call.world.later(3600, lambda: setattr(card, "price_changes", card.price_changes - 1))
    return None


@route("/v1/product/import/prices")
def set_prices(call: OzonCall) -> Json:
    for row in (rows := at_most(call.body["prices"], 1000, "prices")):
        for name in ("price", "old_price", "min_price", "net_price"):
            rubles(row.get(name, ""))
    return _each_row(call, rows, _set_price)


@route("/v1/product/action/timer/status", "/v1/product/action/timer/update")
def min_price_timer(call: OzonCall) -> Json:
    at_most(call.body["product_ids"], 1000, "product_ids")
    rows = []
    for item in chosen(call, call.body):
        card = call.world.cards[item]
        if call.method.writes:
            card.min_price_until = now() + timedelta(MIN_PRICE_DAYS)
        respected = card.respects_min_price and card.min_price_until > now()
        rows.append(
            ids_of(item) | {"expired_at": utc(card.min_price_until), "min_price_for_auto_actions_enabled": respected}
        )
    return {} if call.method.writes else {"statuses": rows}


@route("/v2/warehouse/list")
def warehouses(call: OzonCall) -> Json:
    place = {"warehouse_id": FBS_WAREHOUSE, "name": FBS_NAME, "status": "created", "warehouse_type": "fbs"}
    return {"warehouses": [place]}


def _stock(item: Item, reserved: int) -> Row:
    free = item.fbs_stock if item.fbs else item.warehouse_stock
    place, name = (FBS_WAREHOUSE, FBS_NAME) if item.fbs else (FBO_WAREHOUSE, FBO_NAME)
    counts = {"free_stock": free, "reserved": reserved, "present": free + reserved}
    return ids_of(item) | counts | {"warehouse_id": place, "warehouse_name": name}


def _shelves(item: Item, reserved: int) -> dict[str, Row]:
    """By scheme. A product from Ozon's warehouse may be put on the seller's shelf as well."""
    found = {"fbs" if item.fbs else "fbo": _stock(item, reserved)}
    if item.fbs_stock and not item.fbs:
        counts = {"free_stock": item.fbs_stock, "present": item.fbs_stock}
        found["fbs"] = found["fbo"] | counts | {"warehouse_id": FBS_WAREHOUSE, "warehouse_name": FBS_NAME}
    return found


@route("/v2/product/info/stocks-by-warehouse/fbs", "/v1/product/info/stocks-by-warehouse/fbo")
def stocks_by_warehouse(call: OzonCall) -> Json:
    if not any(call.body.get(name) for name in ("sku", "skus", "offer_id", "offer_ids")):
        raise Refusal(400, "give the products by sku or by offer_id")
    reserved = call.world.reserved()
    found = [_shelves(item, reserved[item]).get(call.method.key[-3:]) for item in chosen(call, call.body)]
    rows, cursor = call.page([row for row in found if row], dict, call.body.get("cursor"), call.body["limit"])
    return {"products": rows, "cursor": cursor, "has_next": bool(cursor)}


@route("/v4/product/info/stocks")
def stocks(call: OzonCall) -> Json:
    reserved = call.world.reserved()

    def show(item: Item) -> Row:
        shelves = _shelves(item, reserved[item]).items()
        return ids_of(item) | {
            "stocks": [x | {"type": kind, "warehouse_ids": [x["warehouse_id"]]} for kind, x in shelves]
        }

    rows, paging = listed(call, show, "cursor")
    return {"items": rows, **paging}


@route("/v1/analytics/stocks")
def stock_analytics(call: OzonCall) -> Json:
    at_most(call.body["skus"], 100, "skus")
    cluster = {"cluster_id": 154, "cluster_name": "Москва, МО и Дальние регионы"}
    items = [item for item in chosen(call, call.body) if not item.fbs]
    return {"items": [_stock(x, 0) | cluster | {"available_stock_count": x.warehouse_stock} for x in items]}


def _set_stock(call: OzonCall, item: Item, row: Row) -> str | None:
    card = call.world.cards[item]
    refusals = {
        "WAREHOUSE_NOT_FOUND": row["warehouse_id"] != FBS_WAREHOUSE,
        "INVALID_STOCK": row["stock"] < 0,
        "PRODUCT_IS_ARCHIVED": item.archived,
        "NOT_PASS_MODERATION": not card.moderated,
        "TOO_MANY_REQUESTS": card.stock_resting,
    }
    if not (code := next((code for code, broken in refusals.items() if broken), None)):
        item.fbs_stock, card.stock_resting = row["stock"], True
        call.world.later(STOCK_PAUSE_S, lambda: setattr(card, "stock_resting", False))
    return code


@route("/v2/products/stocks")
def set_stocks(call: OzonCall) -> Json:
    return _each_row(call, at_most(call.body["stocks"], 100, "stocks"), _set_stock)


@route("GET /v1/actions")
def promotions(call: OzonCall) -> Json:
    made = call.world.calendar.made_at
    rows = [
        {"id": each.id, "title": each.title, "action_type": "VOUCHER" if each.by_code else "DISCOUNT",
         "date_start": utc(made - timedelta(3)), "date_end": utc(made + timedelta(18)),
         "is_voucher_action": each.by_code, "is_participating": bool(each.prices),
         "participating_products_count": len(each.prices),
         "potential_products_count": len(each.max_prices) - len(each.prices)}
        for each in call.world.promotions
    ]  # fmt: skip
    return {"result": rows}


def _promotion(call: OzonCall) -> Promotion:
    return find([each for each in call.world.promotions if each.id == call.body["action_id"]], "action")


@route("/v2/actions/products", "/v2/actions/candidates")
def promotion_products(call: OzonCall) -> Json:
    promotion, taking_part = _promotion(call), call.method.key.endswith("products")

    def show(item: Item) -> Row:
        return {
            "id": item.id, "price": money(item.price), "action_price": money(promotion.prices.get(item, Decimal(0))),
            "max_action_price": money(promotion.max_prices[item]), "min_seller_price": money(item.min_price),
            "add_mode": "AUTO" if item in promotion.automatic else "SELLER",
        }  # fmt: skip

    items = [item for item in promotion.max_prices if (item in promotion.prices) == taking_part]
    rows, cursor = call.page(items, show, call.body.get("last_id"), call.body.get("limit", 100))
    return {"products": rows, "last_id": cursor, "total": len(items)}


@route("/v1/actions/products/update")
def update_promotion(call: OzonCall) -> Json:
    """Outside promo codes the price also becomes the card's, and one above the limit takes the product out."""
    promotion, sent = _promotion(call), at_most(call.body["products"], 1000, "products")
    eligible = {item.id: item for item in promotion.max_prices}
    answer: Row = {"active_product_ids": [], "deactivated_product_ids": [], "rejected": [], "warnings": []}
    for number, price in [(row["product_id"], rubles(row["action_price"]["amount"])) for row in sent]:
        item = eligible.get(number)
        if not item or not price or (promotion.by_code and price > promotion.max_prices[item]):
            reason = "Цена не подходит для акции" if item else "Товар не может участвовать в акции"
            answer["rejected"].append({"product_id": number, "reason": reason})
            continue
        item.price = item.price if promotion.by_code else price
        promotion.automatic.discard(item)
        promotion.prices[item] = price
        if price > promotion.max_prices[item]:
            del promotion.prices[item]
        elif price < item.min_price:
            answer["warnings"].append({"product_id": number, "reason": "Цена ниже минимальной"})
        answer["active_product_ids" if item in promotion.prices else "deactivated_product_ids"].append(str(number))
    call.applied = len(answer["rejected"]) < len(sent)
    return answer


@route("/v2/actions/products/deactivate")
def leave_promotion(call: OzonCall) -> Json:
    if not (promotion := _promotion(call)).by_code:
        raise Refusal(400, "the method is for promo-code actions only")
    at_most(call.body["product_ids"], 1000, "product_ids")
    return {"product_ids": [str(item.id) for item in chosen(call, call.body) if promotion.prices.pop(item, None)]}
