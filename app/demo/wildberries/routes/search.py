"""Search analytics and the rating of products."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from statistics import mean

from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.selection import compared_periods, growth, heading, in_order, rating, select_products
from app.demo.wildberries.world.campaigns import clusters
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.traffic import Funnel

route = Routes()
SEARCH = "POST /api/v2/search-report"
SEARCH_SHARE = 0.6
TEXT_SHARES = (0.45, 0.25, 0.18, 0.12)
POSITIONS = {"firstHundred": range(101), "secondHundred": range(101, 201), "below": range(201, 10**6)}
STARS = {"fiveStar": 5, "fourStar": 4, "threeStar": 3, "twoStar": 2, "oneStar": 1}
Periods = Sequence[tuple[date, date]]


def _figures(world: World, products: Sequence[Product], period: tuple[date, date], share: float) -> Row:
    funnel = Funnel.total(world.funnel(product, *period) for product in products)
    opens, carts, orders = (
        round(value * SEARCH_SHARE * share) for value in (funnel.opens, funnel.carts, funnel.orders)
    )
    a_day = funnel.opens / max(1, len(products)) / ((period[1] - period[0]).days + 1)
    position = 1 + round(3000 / (a_day + 8))
    return {
        "avgPosition": position, "medianPosition": position, "openCard": opens, "addToCart": carts, "orders": orders,
        "openToCart": percent(carts, opens), "cartToOrder": percent(orders, carts),
        "visibility": max(1, 100 - position // 3), "frequency": opens * 40,
    }  # fmt: skip


def compared(world: World, products: Sequence[Product], periods: Periods, share: float = 1) -> Row:
    current, past = (_figures(world, products, period, share) for period in periods)
    return {
        name: {"current": value, "dynamics": growth(value, past[name]), "past": past[name], "percentile": 50}
        for name, value in current.items()
    }


def search_items(world: World, asked: Row, periods: Periods) -> list[Row]:
    rows: list[Row] = [
        heading(world, product)
        | compared(world, [product], periods)
        | {"isAdvertised": world.calendar.last in product.story.ad_days}
        for product in select_products(world, asked)
    ]
    wanted = POSITIONS.get(asked.get("positionCluster", ""))
    rows = [row for row in rows if not wanted or row["avgPosition"]["current"] in wanted]
    return in_order(
        rows, asked, "openCard", lambda row, name: row[name]["current"] if name in row else row["price"].get(name, 0)
    )


def search_groups(world: World, asked: Row, periods: Periods) -> list[Row]:
    groups = defaultdict(list)
    for row in search_items(world, asked, periods):
        groups[row["subjectId"], row["brandName"]].append(row)
    return [
        items[0]
        | {
            "items": items,
            "metrics": compared(world, select_products(world, {"nmIds": [row["nmId"] for row in items]}), periods),
        }
        for items in groups.values()
    ]


def search_texts(world: World, asked: Row, periods: Periods) -> list[Row]:
    return [
        heading(world, product)
        | (figures := compared(world, [product], periods, share))
        | {"text": text, "weekFrequency": figures["frequency"]["current"] // 2}
        for product in select_products(world, asked)
        for text, share in list(zip(clusters(product), TEXT_SHARES, strict=False))[: asked["limit"]]
    ]


def _periods(call: Call) -> Periods:
    return compared_periods(call, call.body["currentPeriod"], call.body.get("pastPeriod"))


@route(f"{SEARCH}/report", f"{SEARCH}/table/groups")
def by_group(call: Call) -> Json:
    world, periods = call.world, _periods(call)
    groups, products = search_groups(world, call.body, periods), select_products(world, call.body)
    whole, items = compared(world, products, periods), [item for group in groups for item in group["items"]]
    places = {
        name: {"current": sum(item["avgPosition"]["current"] in span for item in items)}
        for name, span in POSITIONS.items()
    }
    common = {
        "supplierRating": {"current": seller_rating(world)},
        "advertisedProducts": {"current": sum(item["isAdvertised"] for item in items)},
        "totalProducts": len(items),
    }
    return {
        "data": {
            "commonInfo": common,
            "positionInfo": {"average": whole["avgPosition"], "median": whole["medianPosition"], "clusters": places},
            "visibilityInfo": whole,
            "groups": call.pager.by_offset(call.pager.rows(groups), call.body, 1000, 1000),
            "currency": "RUB",
        }
    }


@route(f"{SEARCH}/table/details")
def by_product(call: Call) -> Json:
    rows = call.pager.rows(search_items(call.world, call.body, _periods(call)))
    return {"data": {"products": call.pager.by_offset(rows, call.body, 1000, 1000), "currency": "RUB"}}


@route(f"{SEARCH}/product/search-texts")
def by_text(call: Call) -> Json:
    return {"data": {"items": search_texts(call.world, call.body, _periods(call)), "currency": "RUB"}}


@route(f"{SEARCH}/product/orders")
def orders_by_text(call: Call) -> Json:
    world, products = call.world, select_products(call.world, call.body)
    days = [
        world.calendar.date_of(day)
        for day in world.calendar.days(*call.period(call.body["period"]["start"], call.body["period"]["end"], days=7))
    ]
    shares = {text: share for product in products for text, share in zip(clusters(product), TEXT_SHARES, strict=False)}

    def daily(share: float) -> list[Row]:
        return [_figures(world, products, (on, on), share) | {"dt": str(on)} for on in days]

    items = [
        {
            "text": text,
            "dateItems": (rows := daily(shares.get(text, 0))),
            "frequency": sum(row["frequency"] for row in rows),
        }
        for text in call.body["searchTexts"]
    ]
    return {"data": {"total": daily(1), "items": items}}


def seller_rating(world: World) -> float:
    return round(mean([review.stars for review in world.reviews.values()] or [0]), 2)


def _star_counts(world: World, products: Sequence[Product], periods: Periods) -> Row:
    current, past, ever = (
        Counter(stars for product in products for at, stars in world.stars[product.nm_id] if start <= at.date() <= end)
        for start, end in (*periods, (date.min, date.max))
    )
    counts = {name: (current[stars], past[stars], ever[stars]) for name, stars in STARS.items()}
    counts["feedbackCount"] = current.total(), past.total(), ever.total()
    return {
        name: {"current": now, "dynamics": growth(now, before), "total": total}
        for name, (now, before, total) in counts.items()
    }


@route("POST /api/analytics/v2/item-rating")
def item_rating(call: Call) -> Json:
    world, periods = call.world, _periods(call)

    def show(product: Product) -> Row:
        current, past = (rating(world, product, end) for _, end in periods)
        score = {"current": current, "dynamics": round(current - past, 1), "percentile": round(current * 18, 1)}
        return (
            heading(world, product)
            | _star_counts(world, [product], periods)
            | {"feedbackRating": score, "isShadowed": product.flaw == "no_photos"}
        )

    products = [
        product
        for product in select_products(world, call.body)
        if not call.body.get("isNotIncludeNmsWithoutSales") or world.funnel(product, *periods[0]).orders
    ]
    rows = [row for row in map(show, products) if row["isShadowed"] or not call.body.get("onlyShadowedNms")]
    rows = in_order(rows, call.body, "feedbackCount", lambda row, name: row.get(name, {}).get("current", 0))
    whole = _star_counts(world, products, periods)
    page = call.pager.by_offset(call.pager.rows(rows), call.body, 100, 1000)
    return {
        "data": {
            "sellerRating": {"current": seller_rating(world)},
            "feedbackIncrease": whole | whole["feedbackCount"],
            "items": page,
        }
    }
