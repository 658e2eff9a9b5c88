"""From a request to its answer: what it is about, which report it wants, and the window of rows."""

import operator
import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from app.core.clock import today
from app.demo.mpstats.market import Listing, Market
from app.demo.mpstats.reports import Json, Period, item_report, product_row, report, split
from app.demo.wildberries.world.subjects import SUBJECT_BY_ID, SUBJECTS

MOST_ROWS = 5000
_LONGEST_DAYS = 1100
_CONDITIONS = {"equals": operator.eq, "greaterThan": operator.gt, "lessThan": operator.lt}


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


def answer(market: Market, template: str, path_id: str | None, query: Mapping[str, str], body: Json) -> Any:
    marketplace, family, *rest = re.sub("^/analytics/v1|/get", "", template).strip("/").split("/")
    name, periods = rest[-1] if rest else "items", _periods({**query, **body})
    if family in ("items", "item"):
        return item_report(name, _listing(market, path_id or ""), periods[-1], marketplace)
    if name == "list":
        return _directory(market, family, periods[-1])
    listings = _chosen(market, family, path_id or query.get("path"))
    if query.get("fbs") != "1":
        listings = [listing for listing in listings if not listing.fbs]
    if name == "items":
        return _window([product_row(listing, periods[-1], marketplace) for listing in listings], body)
    rows = report(name, listings, periods)
    # The wrapper of these reports is not published, so both kinds occur.
    return _window(rows, body) if marketplace == "oz" and "endRow" in body and isinstance(rows, list) else rows


def _periods(given: Mapping[str, Any]) -> list[Period]:
    def period(first: str, last: str) -> Period:
        end = date.fromisoformat(given.get(last) or str(today()))
        start = date.fromisoformat(given.get(first) or str(end - timedelta(30)))
        if not 0 <= (end - start).days <= _LONGEST_DAYS:
            raise Refusal(400, "Неверный период")
        return Period(start, end)

    return [period("d11", "d12"), period("d21", "d22")] if "d11" in given else [period("d1", "d2")]


def _listing(market: Market, named: str) -> Listing:
    digits = re.search(r"\d+", named)
    found = next((each for each in market.everything() if digits and each.id == int(digits[0])), None)
    if found is None:
        raise Refusal(404, "Товар не найден")
    return found


def _chosen(market: Market, family: str, target: str | None) -> list[Listing]:
    if target is None:
        return market.everything()
    if family == "subject":
        return market.niche(SUBJECT_BY_ID[int(target)]) if int(target) in SUBJECT_BY_ID else []
    if family == "category":
        within = [each for each in SUBJECTS if target in (each.parent[1], f"{each.parent[1]}/{each.name}")]
        return [listing for subject in within for listing in market.niche(subject)]
    if family == "brand":
        return [each for each in market.everything() if each.brand == target]
    if family == "seller":
        return [each for each in market.everything() if target in (each.seller, str(each.supplier_id))]
    one = _listing(market, target)
    others = (each for each in market.niche(one.subject) if each is not one)
    return sorted(others, key=lambda each: abs(each.price_rub - one.price_rub))[:30]


def _directory(market: Market, family: str, period: Period) -> list[Json]:
    if family == "category":
        paths = {path for each in SUBJECTS for path in (each.parent[1], f"{each.parent[1]}/{each.name}")}
        return [
            {"url": f"/catalog/{place}", "name": path.rpartition("/")[2], "path": path}
            for place, path in enumerate(sorted(paths), 1)
        ]

    def named(each: Listing) -> tuple[int, str]:
        if family == "subject":
            return each.subject.id, each.subject.name
        return each.supplier_id, each.brand if family == "brand" else each.seller

    return [{"id": key[0], "name": key[1]} | row for key, row in split(market.everything(), period, named).items()]


def _window(rows: list[Json], body: Json) -> Json:
    start, end = body.get("startRow", 0), body.get("endRow", 100)
    conditions, order = body.get("filterModel", {}), body.get("sortModel", [])
    if not 0 <= start <= end <= start + MOST_ROWS:
        raise Refusal(400, f"За один запрос не больше {MOST_ROWS} строк")
    for column, condition in conditions.items():
        rows = [row for row in rows if _meets(row[column], condition)]
    for by in reversed(order):
        rows = sorted(rows, key=operator.itemgetter(by["colId"]), reverse=by["sort"] == "desc")
    echo = {"startRow": start, "endRow": end, "filterModel": conditions, "sortModel": order}
    return echo | {"total": len(rows), "data": rows[start:end]}


def _meets(value: float, condition: Json) -> bool:
    if condition["type"] == "inRange":
        return bool(condition["filter"] <= value <= condition["filterTo"])
    return bool(_CONDITIONS[condition["type"]](value, condition["filter"]))
