"""One shop's way to one service: the token, the address and the clock."""

import asyncio
import json
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, NoReturn

from app.catalog.catalog import WILDBERRIES
from app.catalog.method import Call, Method
from app.core.clock import now
from app.core.errors import InvalidInput
from app.core.language import Text
from app.core.limits import TOKEN_CHARS
from app.gateway.errors import NotApplied
from app.gateway.rules import Rules, rules_of
from app.store.models.shops import Connection, Shop
from app.store.scope import Scope
from app.store.shops import get_connection, open_credentials

# What a token says about itself.

KINDS = {
    "personal": Text("персональный", "personal"),
    "service": Text("сервисный", "service"),
    "base": Text("базовый", "base"),
    "test": Text("тестовый", "test"),
}
_LAST_SECOND = 4_102_444_800


@dataclass(frozen=True)
class TokenFacts:
    """Each is `None` where the token does not say."""

    kind: str | None = None
    seller: str | None = None
    expires: datetime | None = None
    categories: frozenset[str] | None = None
    read_only: bool = False

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires <= now()


def clean_token(pasted: str) -> str:
    """The token alone, without what copying adds: a BOM, quotes, `Bearer`, spaces and line breaks."""
    token = re.sub(r"[\ufeff\u200b\x00]", "", pasted).strip().strip("\"'«»")
    token = "".join(re.sub(r"(?i)^\s*(authorization:\s*)?(bearer(\s+|$))?", "", token).split())
    if not re.fullmatch(r"[!-~]+", token) or len(token) > TOKEN_CHARS:
        raise InvalidInput(
            "Это не похоже на токен: он пуст, слишком длинен или содержит посторонние знаки. "
            "Скопируйте его из кабинета целиком и повторите.",
            "That does not look like a token: it is empty, too long or has stray characters. "
            "Copy it whole from the cabinet and try again.",
        )
    return token


def read_token(token: str, service: str = WILDBERRIES) -> TokenFacts:
    import jwt

    names = rules_of(service).claims
    if names is None:
        return TokenFacts()
    try:
        claims: dict[str, Any] = jwt.decode(token, options={"verify_signature": False})
    except jwt.PyJWTError:
        return TokenFacts()
    kind, seller, expires, bits = (claims.get(name) for name in (names.kind, names.seller, "exp", names.rights))
    dated = isinstance(expires, int | float) and 0 < expires < _LAST_SECOND
    granted = (name for name, category in names.categories.items() if bits and bits >> category.bit & 1)
    return TokenFacts(
        kind=names.kinds.get(kind) if isinstance(kind, int) else None,
        seller=str(seller) if seller else None,
        expires=datetime.fromtimestamp(claims["exp"], UTC) if dated else None,
        categories=frozenset(granted) if isinstance(bits, int) else None,
        read_only=isinstance(bits, int) and bool(bits >> names.read_only_bit & 1),
    )


# One shop's way to one service: the token, the address and the clock.


@dataclass(frozen=True)
class Link:
    service: str
    token: str = field(repr=False)
    base_url: str | None = field(default=None, repr=False)
    clock_speed: float = 1
    is_demo: bool = False
    connection: Connection | None = field(default=None, repr=False, compare=False)
    """Where the token is stored, if it is."""
    credentials: dict[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The fields that go with the token, such as `client_id`."""

    @property
    def connection_id(self) -> str:
        return self.connection.id if self.connection else ""

    @property
    def rules(self) -> Rules:
        return rules_of(self.service)

    @cached_property
    def facts(self) -> TokenFacts:
        return read_token(self.token, self.service)

    @cached_property
    def seller(self) -> str:
        """Whose limits the requests use up. Two tokens of one seller share them."""
        return digest(self.service, self.base_url, self.facts.seller or self.credentials.get("client_id") or self.token)

    def origin(self, method: Method) -> str:
        address, base_path = self.base_url or f"https://{method.facts['host']}", self.rules.base_path
        return address.rstrip("/").removesuffix(base_path) + base_path

    async def pause(self, seconds: float) -> None:
        """Wait this long by the service's clock."""
        await asyncio.sleep(seconds / self.clock_speed)


def link_for(shop: Shop, service: str, name: str | None = None) -> Link:
    """Through the connection with that label or id, else the shop's only one to the service."""
    return link_to(shop, get_connection(shop, service, name) or _not_connected(shop, service))


def link_in(scope: Scope, service: str) -> Link:
    """Through the connection that the scope has chosen; see `Scope.connection`."""
    return link_to(scope.shop, scope.connection(service) or _not_connected(scope.shop, service))


def link_to(shop: Shop, connection: Connection) -> Link:
    fields = open_credentials(connection)
    address, speed = connection.base_url, connection.clock_speed
    return Link(connection.service, fields.pop("token"), address, speed, shop.is_demo, connection, fields)


def _not_connected(shop: Shop, service: str) -> NoReturn:
    title, command = rules_of(service).title, rules_of(service).add_command
    raise NotApplied(
        f"У магазина «{shop.name}» нет токена {title}. Добавьте его: {command.ru}.",
        f"The shop '{shop.name}' has no {title} token. Add one: {command.en}.",
    )


def call_digest(link: Link, call: Call) -> str:
    return digest(link.seller, str(call), json.dumps([call.query, call.body], sort_keys=True, default=str))


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:32]
