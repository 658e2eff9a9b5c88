"""The product filters and the product heading that the analytics methods share."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import Any

from app.demo.simulation.shapes import Row
from app.demo.wildberries.calls import Call, percent
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World

_FILTERS: tuple[tuple[tuple[str, ...], Callable[[Product], Iterable[Any]]], ...] = (
    (("nmIds", "nmIDs", "nmId", "nmID"), lambda product: [product.nm_id]),
    (("subjectIds", "subjectIDs", "subjectId", "subjectID"), lambda product: [product.subject.id]),
    (("brandNames", "brandName"), lambda product: [product.brand]),
    (("tagIds", "tagIDs", "tagId", "tagID"), lambda product: product.tags),
)


def select_products(world: World, asked: Row) -> list[Product]:
    """Each filter goes by several spellings; an empty one lets everything through."""
    found = list(world.products.values())
    if not asked.get("skipDeletedNm"):
        found += [product for product in world.trash.values() if product.story.prices]
    for names, values_of in _FILTERS:
        if given := next(filter(None, map(asked.get, names)), None):
            wanted = set(given) if isinstance(given, list) else {given}
            found = [product for product in found if not wanted.isdisjoint(values_of(product))]
    return found


def compared_periods(call: Call, current: Row, past: Row | None, reach: int = 365) -> list[tuple[date, date]]:
    """The period asked for, then the one to compare it with: by default as many days just before."""
    before = call.period(past["start"], past["end"], reach=reach) if past else None
    start, end = call.period(current["start"], current["end"], reach=reach)
    return [(start, end), before or (start - (end - start) - timedelta(1), start - timedelta(1))]


def growth(current: float, past: float) -> float:
    return percent(current - past, past)


def rating(world: World, product: Product, until: date = date.max) -> float:
    stars = [given for at, given in world.stars[product.nm_id] if at.date() <= until]
    return round(sum(stars) / len(stars), 1) if stars else 0


def heading(world: World, product: Product) -> Row:
    """Under every spelling in use: each answer keeps the fields that its schema has."""
    prices = [round(size.price * (100 - product.discount) / 100) for size in product.sizes]
    card_rating = 6 if product.flaw else 10
    return {
        "nmId": product.nm_id, "nmID": product.nm_id, "title": product.title, "name": product.title,
        "vendorCode": product.vendor_code, "brandName": product.brand, "brand": product.brand,
        "subjectId": product.subject.id, "subjectID": product.subject.id, "subjectName": product.subject.name,
        "tags": [world.cabinet.tags[tag] for tag in product.tags], "mainPhoto": next(iter(product.photos), ""),
        "productRating": card_rating, "rating": card_rating, "isCardRated": True,
        "feedbackRating": rating(world, product), "price": {"minPrice": min(prices), "maxPrice": max(prices)},
    }  # fmt: skip


def in_order(rows: list[Any], asked: Row, default: str, value: Callable[[Any, str], Any]) -> list[Any]:
    order = asked.get("orderBy") or {"field": default, "mode": "desc"}
    return sorted(rows, key=lambda row: value(row, order["field"]), reverse=order["mode"] == "desc")
