"""Telling a shop's cabinets apart."""

from collections import Counter
from contextlib import suppress

from app.core.errors import NotFound, SettingsError
from app.gateway.link import Link, digest
from app.marketplaces.registry import ADAPTERS
from app.store.models.shops import Connection, Shop
from app.store.shops import connection_named, list_connections, open_credentials


def is_marketplace(connection: Connection) -> bool:
    return connection.service in ADAPTERS and ADAPTERS[connection.service].is_marketplace


def service_title(connection: Connection) -> str:
    return ADAPTERS[connection.service].title if connection.service in ADAPTERS else connection.service


def seller_of(link: Link) -> str | None:
    """The same for every key of one seller. None if the key does not say whose it is."""
    ids = " ".join(str(value) for _, value in sorted(link.facts.bound_ids.items()))
    return link.credentials.get("client_id") or link.facts.seller or ids or None


def cabinet_of(link: Link) -> str | None:
    return digest(link.service, link.base_url, seller) if (seller := seller_of(link)) else None


def marks_of_link(link: Link) -> set[str]:
    """What a cabinet is recognised by: whose it is, and the key itself."""
    return set(filter(None, (cabinet_of(link), digest(link.service, link.base_url, link.token))))


def marks_of_connection(connection: Connection) -> set[str]:
    marks = {connection.cabinet} if connection.cabinet else set()
    if connection.connected:
        # The key file may have been lost.
        with suppress(SettingsError):
            fields = open_credentials(connection)
            marks.add(digest(connection.service, connection.base_url, token := fields.pop("token")))
            if connection.service in ADAPTERS:
                marks |= marks_of_link(Link(connection.service, token, connection.base_url, credentials=fields))
    return marks


def is_same_cabinet(one: Connection, other: Connection) -> bool:
    return not marks_of_connection(one).isdisjoint(marks_of_connection(other))


def companion_of(shop: Shop, cabinet: Connection, service: str) -> Connection:
    """The cabinet's key to another API of its marketplace: the one with its label, or an only cabinet's only one."""
    keys = list_connections(shop, service)
    if named := connection_named(keys, cabinet.label):
        return named
    if len(keys) == 1 == len(list_connections(shop, cabinet.service)):
        return keys[0]
    title, command = ADAPTERS[service].title, ADAPTERS[service].add_command
    raise NotFound(
        f"У кабинета «{cabinet.label}» нет ключа {title}. Добавьте его с тем же названием кабинета: {command.ru}.",
        f"The cabinet '{cabinet.label}' has no {title} key. Add one with the same label: {command.en}.",
    )


def cabinet_names(shop: Shop) -> dict[str, str]:
    """By connection id, for those that could be taken for another: «Ozon», or «Wildberries «ИП Орлов»»."""
    connections = list_connections(shop, removed=True)
    of_service = Counter(each.service for each in connections)
    has_several = sum(map(is_marketplace, connections)) > 1
    names = {}
    for each in connections:
        if of_service[each.service] > 1:
            names[each.id] = f"{service_title(each)} «{each.label}»"
        elif has_several and is_marketplace(each):
            names[each.id] = service_title(each)
    return names
