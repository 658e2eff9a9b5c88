"""Connecting a shop, and saying in plain words what its token can do."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from app.catalog.catalog import Call, load_catalog
from app.core import limits
from app.core.clock import MOSCOW, now
from app.core.errors import InvalidInput, KeyRejected, NotAllowed, NotFound, OutcomeUnknown, ServiceError, SettingsError
from app.core.language import plural, tr
from app.core.settings import is_loopback
from app.gateway.connections import (
    ApiAccess,
    access_for,
    access_to,
    cabinet_of,
    clean_token,
    marks_of_access,
    marks_of_connection,
    seller_of,
    tie_to_connection,
)
from app.gateway.paid_calls import Remainder, remainder_in
from app.gateway.transport import Exchange, Reply, build_request
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.adapter import TOKEN, Adapter, Credentials
from app.marketplaces.registry import ADAPTERS, adapter_for
from app.store.database import transaction
from app.store.models import Connection, Person, Shop
from app.store.shops import (
    connection_named,
    get_connection,
    list_connections,
    list_shops,
    remove_connection,
    save_check,
    save_connection,
    save_shop,
)


async def add_shop(
    person: Person,
    name: str,
    token: str,
    base_url: str | None = None,
    clock_speed: float = 1,
    service: str = DEFAULT_SERVICE,
    is_demo: bool = False,
    credentials: Credentials | None = None,
    label: str | None = None,
    *,
    keep_rejected: bool = True,
) -> str:
    """Store the shop, or give an existing one a new token. Returns what the owner is told.

    A failed check does not stop a new shop from being stored: a token is shown only once. A form, which still holds
    it, does without `keep_rejected`. `credentials` are the fields that the service asks for beside the token. `label`
    names one of several connections to the service, or a further one.
    """
    if not person.is_owner:
        raise NotAllowed("Магазины подключает только владелец.", "Only the owner can connect a shop.")
    name, label = _clean_name(name), None if label is None else _clean_name(label)
    fields = _clean_credentials(adapter_for(service), credentials or {})
    access = ApiAccess(
        service, clean_token(token), base_url and _clean_url(base_url), clock_speed, is_demo, None, fields
    )
    _refuse_foreign(access)
    access, problem, left = await _check(access)
    existing = next((shop for shop in list_shops(person.account_id) if shop.name.casefold() == name.casefold()), None)
    present = list_connections(existing, service) if existing else []
    if (replaces := _connection_to_replace(present, access, label)) and existing:
        _check_replacement(existing, replaces, access, problem)
    if isinstance(problem, KeyRejected) and not keep_rejected:
        raise InvalidInput(problem.ru, problem.en)
    shop = save_shop(person.account_id, name, is_demo=is_demo)
    accepted = False if isinstance(problem, KeyRejected) else None if problem else True
    if len(present) == 1 and not replaces:
        with transaction() as db:
            tie_to_connection(db, present[0])
    saved = save_connection(
        shop,
        service,
        access.all_credentials,
        access.base_url,
        clock_speed,
        label=replaces.label if replaces else label,
        accepted=accepted,
        cabinet=cabinet_of(access),
        **access.learned_columns,
    )
    title = access.rules.title
    if replaces and len(present) > 1:
        done = tr(f"Токен {title} «{saved.label}» заменён", f"The token of {title} '{saved.label}' is replaced")
    elif present and not replaces:
        others = ", ".join(f"«{each.label}»" for each in present)
        done = tr(
            f"{title} «{saved.label}» подключён к магазину «{shop.name}», где уже есть {others}",
            f"{title} '{saved.label}' is connected to '{shop.name}', beside {others}",
        )
    elif replaces:
        done = tr(f"Токен магазина «{shop.name}» заменён", f"The token of '{shop.name}' is replaced")
    elif existing:
        done = tr(f"{title} подключён к магазину «{shop.name}»", f"{title} is connected to '{shop.name}'")
    else:
        done = tr(f"Магазин «{shop.name}» сохранён", f"The shop '{shop.name}' is stored")
    lines = [f"{done}; {left.words()}." if left else f"{done}.", _describe(access)]
    if not existing and not access.adapter.is_marketplace:
        lines.append(
            tr(
                f"Это новый магазин, в нём есть только {title}. Если нужен другой, повторите с его названием.",
                f"This is a new shop with {title} alone. If you meant another, repeat with that shop's name.",
            )
        )
    if problem and not access.facts.expired:
        unchecked = tr("Проверить токен не удалось. ", "The token could not be checked. ")
        lines.append(f"{'' if isinstance(problem, KeyRejected) else unchecked}{problem}")
    address = urlsplit(access.base_url or "")
    if address.scheme == "http" and not is_loopback(address.hostname or ""):
        lines.append(tr("По адресу http:// токен идёт незашифрованным.", "Over http:// the token travels unencrypted."))
    return "\n".join(lines)


async def check_shop(shop: Shop, service: str = DEFAULT_SERVICE, label: str | None = None) -> str:
    """Describe the shop's token, or raise why it does not work."""
    access, problem, left = await _check(access_for(shop, service, label))
    if problem:
        raise problem.with_code("key", service) if isinstance(problem, KeyRejected) else problem
    if access.connection and access.learned:
        save_check(access.connection, **access.learned_columns)
    return f"{_describe(access).removesuffix('.')}; {left.words()}." if left else _describe(access)


def describe_connection(shop: Shop, connection: Connection) -> str:
    if connection.service not in ADAPTERS:
        return tr(f"Ключ {connection.service}.", f"A key of {connection.service}.")
    return _describe(access_to(shop, connection))


def disconnect(shop: Shop, service: str, label: str | None = None) -> str:
    """Forget a connection's credentials. Returns what the owner is told."""
    title = adapter_for(service).title
    if (connection := get_connection(shop, service, label)) is None:
        raise NotFound(f"К магазину «{shop.name}» {title} не подключён.", f"'{shop.name}' has no {title} connection.")
    # So that it is known again when it comes back, and another seller's is not taken for it.
    with suppress(SettingsError):
        save_check(connection, cabinet=cabinet_of(access_to(shop, connection)))
    remove_connection(shop, service, connection.id)
    return tr(
        f"{title} «{connection.label}» отключён, токен удалён. Архив и журнал остались; в кабинете ничего не менялось.",
        f"{title} '{connection.label}' is disconnected and its token is gone. The archive and the journal stay; "
        "nothing changed in the cabinet.",
    )


def _connection_to_replace(present: list[Connection], access: ApiAccess, label: str | None) -> Connection | None:
    """Which of the shop's connections to the service gets this key. None for a new one."""
    marks = marks_of_access(access)
    same = next((each for each in present if marks & marks_of_connection(each)), None)
    if label is None:
        if same or len(present) <= 1:
            return same or next(iter(present), None)
        labels = ", ".join(f"«{each.label}»" for each in present)
        raise InvalidInput(
            f"Кабинетов несколько: {labels}. Назовите один из них или новый.",
            f"There are several connections: {labels}. Name one of them, or a new one.",
        ).with_code("cabinet")
    named = connection_named(present, label)
    if same and same is not named:
        raise InvalidInput(
            f"Этот кабинет уже подключён как «{same.label}». Дважды его добавить нельзя: всё посчиталось бы вдвойне.",
            f"This cabinet is already connected as '{same.label}'. Added twice, everything would count double.",
        )
    return named


def _refuse_foreign(access: ApiAccess) -> None:
    """The check would hand one service's token to another."""
    for other in ADAPTERS.values():
        if other is not access.adapter and not access.facts.seller and other.key_facts(access.token).seller:
            theirs, ours = other.title, access.rules.title
            raise InvalidInput(
                f"Это токен {theirs}, а нужен токен {ours}. Он никуда не отправлен и не сохранён.",
                f"This is a {theirs} token, not one of {ours}. It was neither sent nor stored.",
            )


async def _check(access: ApiAccess) -> tuple[ApiAccess, ServiceError | None, Remainder | None]:
    """Returns the access with whatever the service told of its key."""
    # A proxy may have tokens of its own.
    if not access.base_url and (misfit := access.adapter.wrong_key_format(access.token)):
        return access, KeyRejected(misfit.ru, misfit.en, status=401), None
    exchange, replies = Exchange(access), dict[str, Reply]()

    async def read(key: str, **ids: int | str) -> Any:
        call = Call(load_catalog(access.service).methods[key], ids)
        if call.method.effect != "read":
            raise ValueError(f"{call} is a write")
        if key not in replies:
            replies[key] = await exchange.once(call, build_request(access, call))
        return replies[key].body

    own = access.adapter.key_facts(access.token)
    try:
        async with asyncio.timeout(limits.TOKEN_CHECK_S):
            if access.rules.check:
                await read(access.rules.check)
            facts = await access.adapter.inspect_key(own, read)
    except ServiceError as error:
        return access, error, None
    except TimeoutError:
        title = access.rules.title
        return access, OutcomeUnknown(f"{title} не ответил вовремя.", f"{title} did not answer in time."), None
    left = remainder_in(access, replies[access.rules.check]) if access.rules.check else None
    return replace(access, learned=None if facts == own else facts), None, left


def _check_replacement(shop: Shop, connection: Connection, access: ApiAccess, problem: ServiceError | None) -> None:
    if isinstance(problem, KeyRejected):
        raise InvalidInput(f"Оставлен прежний токен. {problem.ru}", f"The old token is kept. {problem.en}")
    if problem and access.facts.expired:
        raise InvalidInput(
            "Оставлен прежний токен: срок нового уже истёк. Создайте в кабинете другой.",
            "The old token is kept: the new one has already expired. Make another in the cabinet.",
        )
    try:
        old = access_to(shop, connection)
    except SettingsError:
        return
    seller = seller_of(old)
    if seller and seller_of(access) not in (None, seller) and not (shop.is_demo and access.is_demo):
        raise InvalidInput(
            f"Это токен другого продавца, не кабинета «{connection.label}». Добавьте его как ещё один кабинет "
            "или подключите как другой магазин.",
            f"This token belongs to another seller than '{connection.label}'. Add it as a further cabinet, "
            "or as another shop.",
        ).with_code("cabinet")
    # A token cut short in its signature looks whole, so only the service can tell that it works.
    if problem and not _is_dead(old):
        raise InvalidInput(
            f"Оставлен прежний токен: новый не удалось проверить. Сохраните его и вставьте позже. {problem.ru}",
            f"The old token is kept: the new one could not be checked. Keep it and paste it later. {problem.en}",
        )


def _is_dead(access: ApiAccess) -> bool:
    return access.facts.expired or (access.connection is not None and access.connection.accepted is False)


def _describe(access: ApiAccess) -> str:
    adapter, facts = access.adapter, access.facts
    lines = [str(line) for line in adapter.describe_key(facts)]
    if facts.expires:
        day, left = facts.expires.astimezone(MOSCOW), (facts.expires - now()).days
        lines.append(
            tr(f"Срок токена истёк {day:%d.%m.%Y}.", f"It expired on {day:%Y-%m-%d}.")
            if facts.expired
            else tr(
                f"Действует до {day:%d.%m.%Y}, ещё {left} {plural(left, 'день', 'дня', 'дней')}.",
                f"Valid until {day:%Y-%m-%d}, {left} more days.",
            )
        )
    if warning := adapter.key_warning(facts):
        lines.append(str(warning))
    if warning or facts.expired:
        lines.append(str(adapter.how_to_replace_key))
    return "\n".join(lines)


def _clean_credentials(adapter: Adapter, given: Credentials) -> dict[str, str]:
    fields = [each for each in adapter.credentials if each.name != TOKEN.name]
    for each in fields:
        if not re.fullmatch(r"[!-~]{1,200}", given.get(each.name, "").strip()):
            raise InvalidInput(
                f"Для {adapter.title} нужен ещё {each.label.ru}, без пробелов.",
                f"{adapter.title} also needs the {each.label.en}, with no spaces.",
            ).with_code("key", adapter.service)
    return {each.name: given[each.name].strip() for each in fields}


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.NAME_CHARS or not name.isprintable():
        raise InvalidInput(
            f"В названии должно быть от 1 до {limits.NAME_CHARS} знаков.",
            f"A name must have 1 to {limits.NAME_CHARS} characters.",
        )
    return name


def _clean_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        fits = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if fits and not (parts.query or parts.fragment or parts.username) and " " not in parts.geturl():
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise InvalidInput(
        "Адрес должен выглядеть как https://хост или http://127.0.0.1:8080, без пароля и параметров.",
        "The address must look like https://host or http://127.0.0.1:8080, with no password or parameters.",
    )
