"""A connection opened for use: its credentials, its address, its clock and what is known of its key."""

import asyncio
import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NoReturn

from pydantic import TypeAdapter

from app.catalog.method import Call, Method
from app.core.errors import InvalidInput
from app.core.limits import TOKEN_CHARS
from app.gateway.errors import NotApplied
from app.gateway.rules import Rules, rules_of
from app.marketplaces.adapter import Adapter, KeyFacts
from app.marketplaces.registry import adapter_for
from app.marketplaces.sign_in import Credentials
from app.store.models.shops import Connection, Shop
from app.store.scope import Scope
from app.store.shops import get_connection, open_credentials

_KEY_FACTS = TypeAdapter(KeyFacts)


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
    learned: KeyFacts | None = field(default=None, compare=False)
    """What a check found, where that is more than the token says of itself."""

    @property
    def connection_id(self) -> str:
        return self.connection.id if self.connection else ""

    @property
    def rules(self) -> Rules:
        return rules_of(self.service)

    @property
    def adapter(self) -> Adapter:
        return adapter_for(self.service)

    @property
    def all_credentials(self) -> Credentials:
        return self.credentials | {"token": self.token}

    @cached_property
    def facts(self) -> KeyFacts:
        return self.learned or self.adapter.key_facts(self.token)

    @property
    def learned_columns(self) -> dict[str, Any]:
        """`learned`, as a connection stores it."""
        facts = _KEY_FACTS.dump_python(self.learned, mode="json") if self.learned else {}
        return {"path_ids": facts.pop("bound_ids", {}), "check_facts": facts}

    def bound_id(self, name: str, method: Method) -> int | str:
        if (found := self.facts.bound_ids.get(name) or self.adapter.choose_id(self.facts, method, name)) is None:
            title = self.adapter.title
            raise NotApplied(
                f"{name} кабинета {title} ещё не известен. Проверьте подключение: prikazchik doctor.",
                f"The {name} of the {title} cabinet is not known. Give it in the call, or run `prikazchik doctor`.",
            )
        return found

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
    stored = connection.check_facts | {"bound_ids": connection.path_ids}
    learned = _KEY_FACTS.validate_python(stored) if any(stored.values()) else None
    return Link(connection.service, fields.pop("token"), address, speed, shop.is_demo, connection, fields, learned)


def _not_connected(shop: Shop, service: str) -> NoReturn:
    title, command = adapter_for(service).title, adapter_for(service).add_command
    raise NotApplied(
        f"У магазина «{shop.name}» нет токена {title}. Добавьте его: {command.ru}.",
        f"The shop '{shop.name}' has no {title} token. Add one: {command.en}.",
    )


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


def call_digest(link: Link, call: Call) -> str:
    return digest(link.seller, str(call), json.dumps([call.query, call.body], sort_keys=True, default=str))


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:32]
