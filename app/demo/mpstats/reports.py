"""The rows of each report. Where the reference names no fields, the names here are the simulator's own."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, TypeVar

from app.demo.mpstats.market import Listing, days_of

Json = dict[str, Any]
Key = TypeVar("Key")
_WAREHOUSES = ("Коледино", "Электросталь", "Казань", "Краснодар")
_REGIONS = ("Москва", "Санкт-Петербург", "Татарстан", "Краснодарский край", "Свердловская область")
_OZON_FIELDS = ("id", "name", "brand", "seller", "sales", "revenue", "balance", "rating", "comments")
_SPLITS: dict[str, Callable[[Listing], object]] = {
    **dict.fromkeys(("brands", "info"), lambda listing: listing.brand),
    **dict.fromkeys(("sellers", "competitors"), lambda listing: listing.seller),
    **dict.fromkeys(("subjects", "niches", "similar"), lambda listing: listing.subject.name),
    **dict.fromkeys(("warehouses", "stores", "balance"), lambda listing: _WAREHOUSES[listing.id % len(_WAREHOUSES)]),
    **dict.fromkeys(("sizes", "stores_and_sizes"), lambda listing: listing.subject.sizes[0]),
    "categories": lambda listing: listing.category,
    "colors": lambda listing: listing.colour,
    "geography": lambda listing: _REGIONS[listing.id % len(_REGIONS)],
    "keywords": lambda listing: listing.name.partition(",")[0].lower(),
    "price_segmentation": lambda listing: f"{listing.price_rub // 250 * 250}-{listing.price_rub // 250 * 250 + 249}",
}


@dataclass(frozen=True)
class Period:
    start: date
    end: date


def product_row(listing: Listing, period: Period, marketplace: str) -> Json:
    sales, days = listing.sold(period.start, period.end), (period.end - period.start).days + 1
    price = listing.price_rub
    row = {
        "id": listing.id,
        "name": listing.name,
        "brand": listing.brand,
        "seller": listing.seller,
        "supplier_id": listing.supplier_id,
        "color": listing.colour,
        "balance": 0 if listing.fbs else listing.stock,
        "balance_fbs": listing.stock if listing.fbs else 0,
        "comments": listing.reviews,
        "rating": listing.rating,
        **dict.fromkeys(("final_price", "final_price_average", "final_price_median"), price),
        "sales": sales,
        "sales_per_day_average": round(sales / days, 2),
        "revenue": sales * price,
        "days_in_stock": 0 if listing.flaw == "stale" else days,
        "is_fbs": int(listing.fbs),
        "subject_id": listing.subject.id,
        "subject": listing.category,
        "category": listing.category,
    }
    return row if marketplace == "wb" else {name: row[name] for name in _OZON_FIELDS} | {"price": price}


def totals(listings: list[Listing], period: Period) -> Json:
    sales = [listing.sold(period.start, period.end) for listing in listings]
    return {
        "items": len(listings),
        "items_with_sells": sum(map(bool, sales)),
        "brands": len({listing.brand for listing in listings}),
        "sellers": len({listing.supplier_id for listing in listings}),
        "sales": sum(sales),
        "revenue": sum(units * listing.price_rub for units, listing in zip(sales, listings, strict=True)),
        "avg_price": round(sum(listing.price_rub for listing in listings) / max(1, len(listings)), 2),
        "balance": sum(listing.stock for listing in listings),
        "comments": sum(listing.reviews for listing in listings),
    }


def split(listings: list[Listing], period: Period, key: Callable[[Listing], Key]) -> dict[Key, Json]:
    groups = defaultdict(list)
    for listing in listings:
        groups[key(listing)].append(listing)
    return {name: totals(group, period) for name, group in groups.items()}


def report(name: str, listings: list[Listing], periods: list[Period]) -> list[Json] | Json:
    """`name` is the last step of the path. A report with nothing of its own to say gives the totals."""
    period = periods[-1]
    if name in _SPLITS:
        return [{"name": group} | row for group, row in split(listings, period, _SPLITS[name]).items()]
    if name == "compare":
        return [{"from": str(each.start), "to": str(each.end)} | totals(listings, each) for each in periods]
    if name in ("by_date", "by_period", "sales", "heatmap", "graph", "daily", "weekly", "search_stats"):
        ahead = [period.end + timedelta(offset) for offset in range(1, 31)]
        days = ahead if name == "daily" else days_of(period.start, period.end)
        return [{"period": str(day)} | totals(listings, Period(day, day)) for day in days]
    if name in ("trends", "trend", "annual"):
        step = timedelta(30 if name == "trend" else -30)
        ends = sorted(period.end + step * months for months in range(12))
        return [{"date": str(end)} | totals(listings, Period(end - timedelta(29), end)) for end in ends]
    return totals(listings, period)


def item_report(name: str, listing: Listing, period: Period, marketplace: str) -> list[Json] | Json:
    day = str(period.end)
    if name in ("{id}", "full"):
        return product_row(listing, period, marketplace) | {"photo": {"list": []}}
    if name in ("keywords", "hourly"):
        phrases = (listing.subject.noun, *map(str.lower, listing.subject.titles))
        return [
            {"keyword": phrase, "position": listing.id * place % 97 + 1, "date": day}
            for place, phrase in enumerate(phrases, 1)
        ]
    if name == "comments":
        said = (("Всё как в описании.", 5), (f"Через неделю {listing.subject.defect}.", 2))
        return [{"date": day, "text": text, "rating": stars, "valuation": stars} for text, stars in said]
    if name in ("faq", "photos_history", "versions"):
        return []
    return report(name, [listing], [period])
