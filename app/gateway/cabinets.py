"""Telling a shop's cabinets apart."""

from collections import Counter
from contextlib import suppress

from app.core.errors import SettingsError
from app.gateway.link import Link, digest
from app.marketplaces.registry import ADAPTERS
from app.store.models.shops import Connection, Shop
from app.store.shops import list_connections, open_credentials


def is_marketplace(connection: Connection) -> bool:
    return connection.service in ADAPTERS and ADAPTERS[connection.service].is_marketplace


def service_title(connection: Connection) -> str:
    return ADAPTERS[connection.service].title if connection.service in ADAPTERS else connection.service


def cabinet_of(link: Link) -> str | None:
    """The same for every key of one seller. None if the key does not say whose it is."""
    owner = link.facts.seller or link.credentials.get("client_id")
    return digest(link.service, link.base_url, owner) if owner else None


def is_same_cabinet(one: Connection, other: Connection) -> bool:
    return one.service == other.service and not identities(one).isdisjoint(identities(other))


def identities(connection: Connection) -> set[str]:
    """What it can be recognised by: whose it is, or else the key itself."""
    found = {connection.cabinet}
    if connection.connected:
        # The key file may have been lost.
        with suppress(SettingsError):
            fields = open_credentials(connection)
            found.add(digest(connection.service, connection.base_url, fields["token"]))
            if connection.service in ADAPTERS:
                found.add(
                    cabinet_of(Link(connection.service, fields.pop("token"), connection.base_url, credentials=fields))
                )
    return set(filter(None, found))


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
