"""A shop's connections in use: each one's credentials, address and service rules, and telling cabinets apart."""

import asyncio
import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, NoReturn

from pydantic import Field, TypeAdapter
from sqlalchemy import select, update
from sqlalchemy.orm import Session, undefer

from app.catalog.catalog import Call, Method, Section, service_file
from app.core import limits
from app.core.errors import InvalidInput, NotApplied, NotFound, SettingsError
from app.core.language import Text, tr
from app.core.limits import TOKEN_CHARS
from app.marketplaces.adapter import Adapter, Credentials, KeyFacts
from app.marketplaces.registry import ADAPTERS, adapter_for
from app.store.models import Chat, Connection, SavedRecipe, Schedule, Shop
from app.store.scope import Scope
from app.store.shops import connection_named, get_connection, list_connections, open_credentials

# What holds for every method of a service: the `gateway` part of its `service.yaml`.


class NotReady(Section):
    """A 202 to a read: the same request is repeated after each of these waits, unless the answer states its own."""

    waits_s: tuple[float, ...] = (5,) * limits.NOT_READY_POLLS
    wait_field: str | None = None


class Allowance(Section):
    """Calls are paid for. `method` tells the plan's size at the path `total`, and how much is gone at `used`."""

    method: str
    total: str
    used: str
    ask_above: float
    """The share of what is left that a turn may take without the owner's yes."""
    keep_s: int
    """How long an answer is reused."""


class ServiceRules(Section):
    service: str
    title: str
    base_path: str = ""
    """What precedes every method's path."""
    purpose: Text = Text("", "")
    """Why a seller would connect it."""
    headers: dict[str, str] = Field(default_factory=dict)
    envelope: str | None = None
    """Where an answer of undocumented shape may hold its rows."""
    total: str | None = None
    """Where such an answer may count its rows, which shows that a list with no known paging was cut."""
    rate: dict[str, int] | None = None
    """One limit shared by all methods, for a service whose documents state none."""
    not_ready: NotReady = NotReady()
    allowance: Allowance | None = None
    check: str | None = None
    """A cheap read that shows whether a token is accepted."""
    error_flag: str | None = None
    """The field that marks a refusal inside a 200."""
    error_fields: tuple[str, ...] = ()
    """Fields that explain why an answer has no rows."""
    plumbing: tuple[str, ...] = ()
    """Fields beside the rows that tell the owner nothing."""
    money_categories: tuple[str, ...] = ()
    """Categories of methods that are closed to staff without the money right."""


def shows_money(method: Method) -> bool:
    return method.facts["category"] in rules_of(method.service).money_categories


@cache
def rules_of(service: str) -> ServiceRules:
    about = service_file(service, "service.yaml")
    title = adapter_for(service).title
    return ServiceRules(service=service, title=title, base_path=about.get("base_path", ""), **about.get("gateway", {}))


# A connection opened for use: its credentials, its address, its clock and what is known of its key.

_KEY_FACTS = TypeAdapter(KeyFacts)


@dataclass(frozen=True)
class ApiAccess:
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
    def rules(self) -> ServiceRules:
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
                f"{name} кабинета {title} ещё не известен. Нажмите «Проверить» на странице «Магазины».",
                f"The {name} of the {title} cabinet is not known. Give it in the call, or press Check under Shops.",
            ).with_code("recheck")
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


def access_for(shop: Shop, service: str, name: str | None = None) -> ApiAccess:
    """Through the connection with that label or id, else the shop's only one to the service."""
    return access_to(shop, get_connection(shop, service, name) or _not_connected(shop, service))


def access_in(scope: Scope, service: str) -> ApiAccess:
    """Through the connection that the scope has chosen; see `Scope.connection`."""
    return access_to(scope.shop, scope.connection(service) or _not_connected(scope.shop, service))


def access_to(shop: Shop, connection: Connection) -> ApiAccess:
    fields = open_credentials(connection)
    address, speed = connection.base_url, connection.clock_speed
    stored = connection.check_facts | {"bound_ids": connection.path_ids}
    learned = _KEY_FACTS.validate_python(stored) if any(stored.values()) else None
    return ApiAccess(connection.service, fields.pop("token"), address, speed, shop.is_demo, connection, fields, learned)


def _not_connected(shop: Shop, service: str) -> NoReturn:
    title = adapter_for(service).title
    raise NotApplied(
        f"У магазина «{shop.name}» нет токена {title}. Добавьте его на странице «Магазины».",
        f"The shop '{shop.name}' has no {title} token. Add one on the Shops page.",
    ).with_code("key", service)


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


def call_digest(access: ApiAccess, call: Call) -> str:
    return digest(access.seller, str(call), json.dumps([call.query, call.body], sort_keys=True, default=str))


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:32]


# Telling a shop's cabinets apart.


def is_marketplace(connection: Connection) -> bool:
    return connection.service in ADAPTERS and ADAPTERS[connection.service].is_marketplace


def service_title(connection: Connection) -> str:
    return ADAPTERS[connection.service].title if connection.service in ADAPTERS else connection.service


def seller_of(access: ApiAccess) -> str | None:
    """The same for every key of one seller. None if the key does not say whose it is."""
    ids = " ".join(str(value) for _, value in sorted(access.facts.bound_ids.items()))
    return access.credentials.get("client_id") or access.facts.seller or ids or None


def cabinet_of(access: ApiAccess) -> str | None:
    return digest(access.service, access.base_url, seller) if (seller := seller_of(access)) else None


def marks_of_access(access: ApiAccess) -> set[str]:
    """What a cabinet is recognised by: whose it is, and the key itself."""
    return set(filter(None, (cabinet_of(access), digest(access.service, access.base_url, access.token))))


def marks_of_connection(connection: Connection) -> set[str]:
    marks = {connection.cabinet} if connection.cabinet else set()
    if connection.connected:
        # The key file may have been lost.
        with suppress(SettingsError):
            fields = open_credentials(connection)
            marks.add(digest(connection.service, connection.base_url, token := fields.pop("token")))
            if connection.service in ADAPTERS:
                marks |= marks_of_access(ApiAccess(connection.service, token, connection.base_url, credentials=fields))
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
    title = ADAPTERS[service].title
    raise NotFound(
        f"У кабинета «{cabinet.label}» нет ключа {title}. Добавьте его на странице «Магазины» с тем же названием.",
        f"The cabinet '{cabinet.label}' has no {title} key. Add one with the same label on the Shops page.",
    ).with_code("key", service)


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


def tie_to_connection(db: Session, connection: Connection) -> None:
    """They name no cabinet, since there was no choice. From now on they name this one."""
    of_shop, label = {"shop_id": connection.shop_id}, connection.label
    db.execute(update(SavedRecipe).filter_by(**of_shop, connection_id=None).values(connection_id=connection.id))
    for schedule in db.scalars(select(Schedule).filter_by(**of_shop)):
        if schedule.kind == "analysis" or "connection" in schedule.params:
            continue
        schedule.params = schedule.params | {"connection": label}
        if schedule.kind == "question":
            schedule.subject += tr(f" (кабинет «{label}»)", f" (connection '{label}')")
    news = f"The shop now has several connections. Until now this chat was about the connection {label!r}."
    for chat in db.scalars(select(Chat).filter_by(**of_shop).options(undefer(Chat.news))):
        chat.news = [*chat.news, news]
