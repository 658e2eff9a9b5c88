"""Every route by its method's key. A method with none is answered from its schema."""

from app.demo.wildberries.routes import (
    ad_statistics,
    campaigns,
    cards,
    directories,
    funnel,
    prices,
    reviews,
    statistics,
    warehouses,
)

_AREAS = (ad_statistics, campaigns, cards, directories, funnel, prices, reviews, statistics, warehouses)
ROUTES = {key: route for area in _AREAS for key, route in area.route.by_key.items()}
