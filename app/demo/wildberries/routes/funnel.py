"""The sales funnel: by product for a period, and by day for the last week."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.selection import compared_periods, growth, heading, in_order, select_products
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.traffic import Funnel

route = Routes()
SORTED_BY = {"addToCart": "cartCount"}


def show_funnel(funnel: Funnel, days: int = 1) -> Row:
    conversions = {
        "addToCartPercent": percent(funnel.carts, funnel.opens),
        "cartToOrderPercent": percent(funnel.orders, funnel.carts),
        "buyoutPercent": percent(funnel.buyouts, funnel.buyouts + funnel.cancels),
    }
    return {
        "openCount": funnel.opens, "cartCount": funnel.carts, "orderCount": funnel.orders,
        "orderSum": round(funnel.order_sum / 100), "buyoutCount": funnel.buyouts,
        "buyoutSum": round(funnel.buyout_sum / 100), "cancelCount": funnel.cancels,
        "cancelSum": round(funnel.cancel_sum / 100), "avgPrice": round(funnel.order_sum / 100 / max(1, funnel.orders)),
        "avgOrdersCountPerDay": round(funnel.orders / days, 2), "addToWishlist": funnel.carts // 3,
        "addToWishlistCount": funnel.carts // 3, "localizationPercent": 100, "conversions": conversions,
        "buyoutPercent": conversions["buyoutPercent"], "addToCartConversion": conversions["addToCartPercent"],
        "cartToOrderConversion": conversions["cartToOrderPercent"],
    }  # fmt: skip


@route("POST /api/analytics/v3/sales-funnel/products")
def by_product(call: Call) -> Json:
    world = call.world
    periods = compared_periods(call, call.body["selectedPeriod"], call.body.get("pastPeriod"))
    products = select_products(world, call.body)
    funnels = [{product: world.funnel(product, *period) for product in products} for period in periods]
    totals = [max(1, sum(funnel.order_sum for funnel in each.values())) for each in funnels]

    def figures(product: Product, which: int) -> Row:
        (start, end), funnel = periods[which], funnels[which][product]
        share = percent(funnel.order_sum, totals[which], 1)
        return show_funnel(funnel, (end - start).days + 1) | {
            "period": {"start": str(start), "end": str(end)},
            "shareOrderPercent": share,
        }

    def show(product: Product) -> Row:
        selected, past = figures(product, 0), figures(product, 1)
        comparison: Row = {
            f"{name}Dynamic": growth(value, past[name])
            for name, value in selected.items()
            if not isinstance(value, dict)
        }
        comparison["conversions"] = {
            name: value - past["conversions"][name] for name, value in selected["conversions"].items()
        }
        own = sum(units for size in product.sizes for place, units in size.stock.items() if place in world.warehouses)
        stocks = {"wb": product.stock - own, "mp": own, "balanceSum": round(product.stock * product.discounted_price)}
        return {
            "product": heading(world, product) | {"stocks": stocks},
            "statistic": {"selected": selected, "past": past, "comparison": comparison},
        }

    def sort_value(product: Product, name: str) -> Json:
        # Every page sorts all the products, so the usual order must not need their whole rows.
        if name == "openCard":
            return funnels[0][product].opens
        return figures(product, 0).get(SORTED_BY.get(name, name), product.stock)

    found = in_order(products, call.body, "openCard", sort_value)
    return {
        "data": {"products": call.pager.by_offset(call.pager.rows(found, show), call.body, 50, 1000), "currency": "RUB"}
    }


def history(world: World, products: Iterable[Product], start: date, end: date, level: str | None) -> dict[date, Funnel]:
    """By day, or by the first day of each week or month."""
    groups: dict[date, list[int]] = defaultdict(list)
    for day in world.calendar.days(start, end):
        on = world.calendar.date_of(day)
        groups[{"week": on - timedelta(on.weekday()), "month": on.replace(day=1)}.get(level or "", on)].append(day)
    traffic = [world.traffic(product) for product in products]
    return {
        on: traffic[0].funnel(days) if len(traffic) == 1 else Funnel.total(each.funnel(days) for each in traffic)
        for on, days in groups.items()
    }


def _show_history(call: Call, products: list[Product], title: Row) -> Row:
    period = call.body["selectedPeriod"]
    days = history(
        call.world, products, *call.period(period["start"], period["end"], reach=7), call.body.get("aggregationLevel")
    )
    return {
        "product": title,
        "history": [show_funnel(funnel) | {"date": str(on)} for on, funnel in days.items()],
        "currency": "RUB",
    }


@route("POST /api/analytics/v3/sales-funnel/products/history")
def product_history(call: Call) -> Json:
    call.period(call.body["selectedPeriod"]["start"], call.body["selectedPeriod"]["end"], reach=7)
    return [
        _show_history(call, [product], heading(call.world, product))
        for product in select_products(call.world, call.body)
    ]


@route("POST /api/analytics/v3/sales-funnel/grouped/history")
def group_history(call: Call) -> Json:
    groups: dict[tuple[int, str, str], list[Product]] = defaultdict(list)
    for product in select_products(call.world, call.body):
        subject = (product.subject.id, product.subject.name) if call.body.get("subjectIds") else (0, "")
        groups[*subject, product.brand if call.body.get("brandNames") else ""].append(product)
    names = ("subjectId", "subjectName", "brandName")
    return {
        "data": [_show_history(call, products, dict(zip(names, key, strict=True))) for key, products in groups.items()]
    }
