"""Every route by its method's key. A method with none is answered from its schema."""

from importlib import import_module

from app.demo.wildberries.calls import Route

_AREAS = (
    "ad_statistics", "assembly", "assembly_changes", "buyers", "campaigns", "cards", "clusters", "csv_reports",
    "directories", "drafts", "finance", "funnel", "general", "prices", "promotions", "reports", "reviews", "search",
    "shipping", "statistics", "stock_reports", "supplies", "tasks", "warehouses",
)  # fmt: skip
ROUTES: dict[str, Route] = {
    key: route for area in _AREAS for key, route in import_module(f"{__package__}.{area}").route.by_key.items()
}
