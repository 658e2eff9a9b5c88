"""Every adapter, by the name of its service."""

from app.core.errors import NotFound
from app.marketplaces.adapter import Adapter
from app.marketplaces.mpstats import Mpstats
from app.marketplaces.ozon.adapter import Ozon, OzonPerformance
from app.marketplaces.wildberries.adapter import Wildberries
from app.marketplaces.yandex_market.adapter import YandexMarket

ADAPTERS: dict[str, Adapter] = {
    adapter.service: adapter for adapter in (Wildberries(), Ozon(), OzonPerformance(), YandexMarket(), Mpstats())
}


def adapter_for(service: str) -> Adapter:
    if service not in ADAPTERS:
        known = ", ".join(sorted(ADAPTERS))
        raise NotFound(f"Сервиса «{service}» нет. Есть: {known}.", f"There is no service {service!r}. Known: {known}.")
    return ADAPTERS[service]
