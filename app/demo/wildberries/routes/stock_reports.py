"""Stock analytics. As documented, all of Wildberries' warehouses are shown as one."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from app.demo.simulation.replies import Reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.selection import heading, in_order, select_products
from app.demo.wildberries.world.places import WB_WAREHOUSES
from app.demo.wildberries.world.products import Product, Size
from app.demo.wildberries.world.shop import World

route = Routes()
REPORT = "POST /api/v2/stocks-report"
WB_IDS = frozenset(warehouse.id for warehouse in WB_WAREHOUSES)
PLACES: dict[str, Row] = {
    "wb": {"regionName": "Склад WB", "officeID": -999_999, "officeName": ""},
    "mp": {"regionName": "Свой склад", "officeID": 0, "officeName": ""},
}
REACH_DAYS = 93
ENDLESS, NONE, WHOLE_PERIOD = -1, -2, -4
AVAILABILITY = ((10, "deficient"), (30, "actual"), (60, "balanced"), (120, "nonActual"))


def counts_as(warehouse_id: int, stock_type: str) -> bool:
    return not stock_type or (warehouse_id in WB_IDS) == (stock_type == "wb")


def in_transit(world: World, product: Product, size: Size | None = None) -> tuple[int, int]:
    """Units on their way from Wildberries' warehouses to buyers, and back."""
    lately, to_buyers, back = world.calendar.ago(1, 0), 0, 0
    for order in world.orders_by_product[product.nm_id]:
        if order.warehouse.id in WB_IDS and size in (None, order.size):
            to_buyers += not (order.sold_at or order.cancelled_at)
            back += (order.returned_at or order.cancelled_at or lately) > lately
    return to_buyers, back


def _duration(days: float | None) -> Row:
    return (
        {"days": 0, "hours": ENDLESS if days is None else NONE}
        if not days
        else {"days": int(days), "hours": int(days % 1 * 24)}
    )


def metrics(
    world: World, products: Sequence[Product], period: tuple[date, date], stock_type: str, size: Size | None = None
) -> Row:
    days = world.calendar.days(*period)
    orders = [
        order
        for product in products
        for order in world.orders_by_product[product.nm_id]
        if period[0] <= order.at.date() <= period[1]
        and size in (None, order.size)
        and counts_as(order.warehouse.id, stock_type)
    ]
    shelves = [
        shelf
        for product in products
        for shelf in world.shelves(product)
        if size in (None, shelf.size) and counts_as(shelf.warehouse.id, stock_type)
    ]
    daily = [sum(units) for units in zip(*(shelf.units[days.start : days.stop] for shelf in shelves), strict=True)]
    held = [
        (units, product)
        for product in products
        for each in ([size] if size else product.sizes)
        for place, units in each.stock.items()
        if counts_as(place, stock_type)
    ]
    stock, bought = sum(units for units, _ in held), [order for order in orders if order.sold_at]
    missing, ordered = daily.count(0), sum(order.seller_price for order in orders) / 100
    pace = len(orders) / max(1, len(days) - missing)
    bought_share = len(bought) / max(1, sum(bool(order.sold_at or order.cancelled_at) for order in orders))
    lost, price = round(pace * missing, 2), ordered / max(1, len(orders))
    cover = stock / pace if pace else None if stock else 0
    moving = [in_transit(world, product, size) for product in products if stock_type != "mp"]
    return {
        "ordersCount": len(orders),
        "ordersSum": round(ordered),
        "avgOrders": round(len(orders) / max(1, len(days)), 2),
        "buyoutCount": len(bought),
        "buyoutSum": round(sum(order.seller_price for order in bought) / 100),
        "buyoutPercent": percent(bought_share, 1),
        "stockCount": stock,
        "stockSum": round(sum(units * product.discounted_price for units, product in held)),
        "saleRate": _duration(cover),
        "avgStockTurnover": _duration(sum(daily) / len(orders) if orders else None),
        "toClientCount": sum(pair[0] for pair in moving),
        "fromClientCount": sum(pair[1] for pair in moving),
        "officeMissingTime": {"days": 0, "hours": WHOLE_PERIOD} if missing == len(days) else _duration(missing),
        "lostOrdersCount": lost,
        "lostOrdersSum": round(lost * price, 2),
        "lostBuyoutsCount": round(lost * bought_share, 2),
        "lostBuyoutsSum": round(lost * bought_share * price, 2),
        "availability": next(
            (name for limit, name in AVAILABILITY if cover is not None and cover < limit), "nonLiquid"
        ),
    }


@route("POST /api/analytics/v1/stocks-report/wb-warehouses")
def at_wb_warehouses(call: Call) -> Json:
    def show(pair: tuple[Product, Size]) -> Row:
        product, size = pair
        to_buyers, back = in_transit(call.world, product, size)
        return {
            "nmId": product.nm_id, "chrtId": size.chrt_id, "warehouseId": -999_999, "warehouseName": "Склад WB",
            "regionName": "Склад WB", "quantity": sum(size.stock.get(place, 0) for place in WB_IDS),
            "inWayToClient": to_buyers, "inWayFromClient": back,
        }  # fmt: skip

    wanted = call.body.get("chrtIds")
    found = [
        (product, size)
        for product in select_products(call.world, call.body)
        for size in product.sizes
        if WB_IDS & size.stock.keys() and (not wanted or size.chrt_id in wanted)
    ]
    return {"data": {"items": call.pager.by_offset(call.pager.rows(found, show), call.body, 250_000, 250_000)}}


@route("POST /api/analytics/v1/stocks-report/seller-warehouses")
def at_own_warehouses(call: Call) -> Json:
    wanted = call.body.get("chrtIds")
    found = [
        {"nmId": product.nm_id, "chrtId": size.chrt_id, "warehouseId": warehouse.id, "warehouseName": warehouse.name,
         "regionName": warehouse.district, "quantity": size.stock[warehouse.id]}
        for product in select_products(call.world, call.body)
        for size in product.sizes
        for warehouse in call.world.warehouses.values()
        if warehouse.id in size.stock and (not wanted or size.chrt_id in wanted)
    ]  # fmt: skip
    page = call.pager.by_offset(call.pager.rows(found), call.body, 250_000, 250_000)
    return {"data": {"items": page}} if page else Reply(204)


def _period(call: Call) -> tuple[date, date]:
    return call.period(call.body["currentPeriod"]["start"], call.body["currentPeriod"]["end"], reach=REACH_DAYS)


def _measured(call: Call) -> list[tuple[Product, Row]]:
    period, wanted = _period(call), call.body["availabilityFilters"]
    measured = [
        (product, metrics(call.world, [product], period, call.body["stockType"]))
        for product in select_products(call.world, call.body)
    ]

    def value(pair: tuple[Product, Row], name: str) -> float:
        found = pair[1].get(name, pair[0].price)
        return float(found["days"] if isinstance(found, dict) else found)

    return in_order(
        [pair for pair in measured if not wanted or pair[1]["availability"] in wanted], call.body, "ordersCount", value
    )


def _show_item(world: World, product: Product, figures: Row) -> Row:
    title = heading(world, product)
    return title | {"hasSizes": len(product.sizes) > 1, "metrics": figures | {"currentPrice": title["price"]}}


@route(f"{REPORT}/products/products")
def by_product(call: Call) -> Json:
    rows = call.pager.rows(_measured(call), lambda pair: _show_item(call.world, *pair))
    return {"data": {"items": call.pager.by_offset(rows, call.body, 100, 1000), "currency": "RUB"}}


@route(f"{REPORT}/products/groups")
def by_group(call: Call) -> Json:
    def show(group: list[tuple[Product, Row]]) -> Row:
        items = [_show_item(call.world, *pair) for pair in group]
        return items[0] | {
            "metrics": metrics(call.world, [pair[0] for pair in group], _period(call), call.body["stockType"]),
            "items": items,
        }

    groups = defaultdict(list)
    for pair in _measured(call):
        groups[pair[0].subject.id, pair[0].brand].append(pair)
    return {
        "data": {
            "groups": call.pager.by_offset(call.pager.rows(list(groups.values()), show), call.body, 100, 1000),
            "currency": "RUB",
        }
    }


def _places(call: Call, products: list[Product], size: Size | None = None) -> list[Row]:
    used = {"wb" if place in WB_IDS else "mp" for product in products for each in product.sizes for place in each.stock}
    kinds = [kind for kind in PLACES if kind in used and call.body["stockType"] in ("", kind)]
    return [PLACES[kind] | {"metrics": metrics(call.world, products, _period(call), kind, size)} for kind in kinds]


@route(f"{REPORT}/products/sizes")
def by_size(call: Call) -> Json:
    products, period, with_places = select_products(call.world, call.body), _period(call), call.body["includeOffice"]
    sizes = [
        _show_item(call.world, product, metrics(call.world, products, period, call.body["stockType"], size))
        | {"name": size.name, "chrtID": size.chrt_id, "offices": _places(call, products, size) if with_places else []}
        for product in products
        for size in product.sizes
    ]
    return {"data": {"sizes": sizes, "offices": _places(call, products) if with_places else [], "currency": "RUB"}}


@route(f"{REPORT}/offices")
def by_region(call: Call) -> Json:
    regions = _places(call, select_products(call.world, call.body))
    return {"data": {"regions": regions, "currency": "RUB"}}
