"""The data sets that tasks rest on: how a reference solution reads each, and what else holds the same facts."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from app.core.events import Source
from app.evals.stage import Stage


@dataclass(frozen=True)
class DataSet:
    table: str
    request: str
    rows: Callable[[Stage], int]
    also: str = ""
    """Parts of the paths of other methods that a model may rightly use in its place."""
    query: dict[str, Any] = field(default_factory=dict)
    body: dict[str, Any] | None = None

    def share_read(self, stage: Stage, sources: list[Source]) -> float:
        """A read that ran to its end counts as whole: a filter that drops needed rows shows in the figures."""
        own = self.request.split()[1]
        if any(each.complete and part in each.path for each in sources for part in (own, *self.also.split())):
            return 1
        return min(1, max((each.rows for each in sources if own in each.path), default=0) / self.rows(stage))


def _products(stage: Stage) -> int:
    return len(stage.products)


def _report_lines(stage: Stage) -> int:
    return sum(stage.weeks.holds(line.day) for line in stage.world.sales_report.lines)


def _spending_campaigns(stage: Stage) -> int:
    days = stage.world.calendar.days(stage.recent.start, stage.recent.end)
    return sum(days.start in each.history[0].story.ad_days for each in stage.world.campaigns.values())


_ANALYTICS = "sales-funnel nm-report order-feed stocks-report"
_STOCKS = "stocks-report warehouse_remains sales-funnel nm-report"

CARDS = DataSet("cards", "POST /content/v2/get/cards/list", _products)
CATEGORIES = DataSet("cards", CARDS.request, _products, f"{_ANALYTICS} goods/filter")
PRICES = DataSet("prices", "GET /api/v2/list/goods/filter", _products)
ORDERS = DataSet(
    "orders",
    "GET /api/v1/supplier/orders",
    lambda stage: len(stage.orders(stage.recent)),
    _ANALYTICS,
    {"dateFrom": "$start"},
)
SALES = DataSet(
    "sales",
    "GET /api/v1/supplier/sales",
    lambda stage: sum(stage.recent.holds(order.sold_at) for order in stage.world.orders),
    "sales-reports/detailed order-feed item-returns",
    {"dateFrom": "$start"},
)
FUNNEL = DataSet(
    "funnel",
    "POST /api/analytics/v3/sales-funnel/products",
    _products,
    f"{_ANALYTICS} supplier/orders",
    body={"selectedPeriod": {"start": "$start", "end": "$end"}},
)
REPORT = DataSet(
    "report",
    "POST /api/finance/v1/sales-reports/detailed",
    _report_lines,
    "supplier/sales",
    body={"dateFrom": "$start", "dateTo": "$end"},
)
REPORT_TOTALS = replace(REPORT, also="sales-reports/list")
CAMPAIGNS = DataSet("campaigns", "GET /api/advert/v2/adverts", lambda stage: len(stage.world.campaigns))
AD_STATISTICS = DataSet(
    "ads", "GET /adv/v3/fullstats", _spending_campaigns, query={"beginDate": "$start", "endDate": "$end"}
)
REVIEWS = DataSet(
    "reviews", "GET /api/v1/feedbacks", lambda stage: sum(bool(each.text) for each in stage.world.reviews.values())
)
QUESTIONS = DataSet("questions", "GET /api/v1/questions", lambda stage: len(stage.world.questions))
WB_STOCK = DataSet(
    "stock",
    "POST /api/analytics/v1/stocks-report/wb-warehouses",
    lambda stage: sum(len(item.sizes) for item in stage.products if stage.wb_stock(item)),
    _STOCKS,
    body={},
)
PROMOTED = DataSet(
    "promoted",
    "GET /api/v1/calendar/promotions/nomenclatures",
    lambda stage: min(len(each.plan_discounts) for each in stage.world.promotions.values()),
    query={"promotionID": "$promotion"},
)
