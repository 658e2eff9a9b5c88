"""What Ozon's documents say in prose only: which methods read, which are switched off, which need a paid plan."""

import re
from functools import cache

from app.demo.simulation.methods import Method, read_index
from app.demo.simulation.routed import method_from
from app.demo.simulation.throttle import Limit

ADS = "/api/client"
ADS_TOKEN = f"POST {ADS}/token"
SWITCHED_OFF = frozenset({
    "/v3/finance/transaction/list", "/v3/finance/transaction/totals", "/v3/posting/fbs/list",
    "/v3/posting/fbs/unfulfilled/list", "/v2/posting/fbo/list", "/v2/posting/fbs/act/create", "/v1/warehouse/list",
    "/v1/delivery-method/list", "/v1/product/info/stocks-by-warehouse/fbs", "/v1/product/pictures/import",
    "/v1/actions/candidates", "/v1/actions/products", "/v1/actions/products/activate",
    "/v1/actions/products/deactivate", "/v1/actions/auto-add/products/list", "/v1/actions/auto-add/products/candidates",
    "/v1/actions/auto-add/products/update", "/v1/actions/auto-add/products/delete", "/v2/posting/fbs/package-label",
    "/v1/posting/fbs/package-label/create", "/v2/posting/fbs/package-label/create", "/v1/posting/fbs/package-label/get",
    "/v1/product/certification/list", "/v1/product/certificate/create", "/v1/supply-order/timeslot/get",
    "/v1/cargoes-label/file/{file_guid}", "/v1/carriage/delivery/list", "/v1/posting/carriage-available/list",
    "/v2/posting/fbs/digital/act/check-status", "/v2/posting/fbs/digital/act/get-pdf", "/v1/posting/digital/list",
    "/v1/analytics/manage/stocks",
})  # fmt: skip
PAID = (
    (re.compile(r"/review/"), ("REVIEWS", "PREMIUM_PRO")),
    (re.compile(r"/question/|/chat/(send|start|read)|/realization/by-day"), ("PREMIUM_PLUS", "PREMIUM_PRO")),
    (re.compile(r"/analytics/product-queries"), ("PREMIUM", "PREMIUM_PLUS", "PREMIUM_PRO")),
    (re.compile(r"/search-queries/|/product/prices/details"), ("PREMIUM_PRO",)),
)
"""The paths, and the plans that open them. `REVIEWS` is the separate subscription «Управление отзывами»."""
ROLES = {
    "Product": re.compile(r"/(products?|description-category|barcode)/"),
    "Posting FBS": re.compile(r"/posting/fbs/|/fbs/posting/|/carriage/"),
    "Report": re.compile(r"/(report|finance|analytics)/"),
}
"""Besides `Admin` and `Admin read only`."""
SELLER_LIMIT, ADS_LIMIT = Limit(50, 1, 50), Limit(100_000, 86_400, 100_000)
LIMITS = {
    "/v2/products/stocks": Limit(80, 60, 80),
    "/v1/analytics/data": Limit(1, 60, 1),
    "/v1/analytics/turnover/stocks": Limit(1, 60, 1),
    "/v1/report/placement/by-products/create": Limit(5, 86_400, 5),
    "/v1/report/placement/by-supplies/create": Limit(5, 86_400, 5),
    **{f"/v1/draft/{kind}/create": Limit(2, 60, 2) for kind in ("crossdock", "direct", "multi-cluster")},
}
_READS = re.compile(
    r"^GET |/(list|info|get|status|count|details|tree|search|candidates|history|summary|validate|validation)$"
    r"|/(report|finance|analytics|description-category|search-queries|cancel-reason|statistics?)(/|$)|/product/info/"
    r"|/(get-[\w-]+|check-status|get-barcode/text|timetable|roles|counter|bundle|pdf|etgb|marks|top-sku|map)$"
    r"|/(rating-by-sku|restrictions|change-restrictions|is-enabled|giveout/barcode|traceable/attribute)$"
    r"|/certification/|/actions/products$|-by-product-ids$|-invalid-products$|/(return-mile|delivery|cancel)/check$"
    r"|/delivery/checkout$|/package-label(/create)?$|/min/sku$|/v2/products$|/bids/recommendation$|_min_bids$"
)
_QUIET_WRITES = re.compile(r"/pricing-strategy/status$|/campaign/all_sku_promo/")


def path_of(method: Method) -> str:
    return method.key.split()[1]


def for_ads(method: Method) -> bool:
    return path_of(method).startswith((ADS, "/external/"))


@cache
def methods() -> dict[str, Method]:
    facts = read_index("ozon") | read_index("ozon-performance")
    found = {
        key: method_from(key, each, writes=not _READS.search(key) or bool(_QUIET_WRITES.search(key)))
        for key, each in facts.items()
    }
    # These are described in prose only.
    found[ADS_TOKEN] = Method(ADS_TOKEN, False, [], {"media": "application/json", "schema": {}, "required": 1}, 200, {})
    for key in (f"POST {ADS}/statistics", f"GET {ADS}/statistics/expense", f"GET {ADS}/statistics/daily"):
        found[f"{key}/json"] = method_from(f"{key}/json", facts[key], writes=False)
    return found
