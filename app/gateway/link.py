"""One shop's way to one service: the token, the address and the clock."""

import asyncio
import json
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from app.catalog.method import Call, Method
from app.gateway.errors import NotApplied
from app.gateway.rules import Rules, rules_of
from app.gateway.tokens import TokenFacts, read_token
from app.store.models.shops import Connection, Shop
from app.store.shops import get_connection, open_token


@dataclass(frozen=True)
class Link:
    service: str
    token: str = field(repr=False)
    base_url: str | None = field(default=None, repr=False)
    clock_speed: float = 1
    is_demo: bool = False
    connection: Connection | None = field(default=None, repr=False, compare=False)
    """Where the token is stored, if it is."""

    @property
    def rules(self) -> Rules:
        return rules_of(self.service)

    @cached_property
    def facts(self) -> TokenFacts:
        return read_token(self.token, self.service)

    @cached_property
    def seller(self) -> str:
        """Whose limits the requests use up. Two tokens of one seller share them."""
        return digest(self.service, self.base_url, self.facts.seller or self.token)

    def origin(self, method: Method) -> str:
        address, base_path = self.base_url or f"https://{method.facts['host']}", self.rules.base_path
        return address.rstrip("/").removesuffix(base_path) + base_path

    async def pause(self, seconds: float) -> None:
        """Wait this long by the service's clock."""
        await asyncio.sleep(seconds / self.clock_speed)


def link_for(shop: Shop, service: str) -> Link:
    connection = get_connection(shop, service)
    if connection is None:
        title, command = rules_of(service).title, rules_of(service).add_command
        raise NotApplied(
            f"У магазина «{shop.name}» нет токена {title}. Добавьте его: {command.ru}.",
            f"The shop '{shop.name}' has no {title} token. Add one: {command.en}.",
        )
    return Link(service, open_token(connection), connection.base_url, connection.clock_speed, shop.is_demo, connection)


def call_digest(link: Link, call: Call) -> str:
    return digest(link.seller, str(call), json.dumps([call.query, call.body], sort_keys=True, default=str))


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:32]
