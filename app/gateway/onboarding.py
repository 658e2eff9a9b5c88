"""Connecting a shop, and saying in plain words what its token can do."""

import asyncio
import re
from urllib.parse import urlsplit

from app.catalog.catalog import WILDBERRIES, load_catalog, services
from app.catalog.method import Call
from app.core import limits
from app.core.clock import MOSCOW, now
from app.core.errors import InvalidInput, NotAllowed, ServiceError, SettingsError
from app.core.language import plural, tr
from app.core.network import is_loopback
from app.gateway.errors import NotApplied, OutcomeUnknown
from app.gateway.exchange import Exchange
from app.gateway.link import KINDS, Link, clean_token, link_for, read_token
from app.gateway.paid_calls import Remainder, remainder_in
from app.gateway.rules import rules_of
from app.gateway.transport import build_request, replace_token
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.shops import get_connection, list_shops, save_connection, save_shop


async def add_shop(
    person: Person,
    name: str,
    token: str,
    base_url: str | None = None,
    clock_speed: float = 1,
    service: str = WILDBERRIES,
    is_demo: bool = False,
) -> str:
    """Store the shop, or give an existing one a new token. Returns what the owner is told.

    A failed check does not stop a new shop from being stored: a token is shown only once.
    """
    if not person.is_owner:
        raise NotAllowed("Магазины подключает только владелец.", "Only the owner can connect a shop.")
    name = _clean_name(name)
    link = Link(service, clean_token(token), base_url and _clean_url(base_url), clock_speed, is_demo)
    _refuse_foreign(link)
    problem, left = (misfit, None) if (misfit := _misshapen(link)) else await _check(link)
    existing = next((shop for shop in list_shops(person.account_id) if shop.name.casefold() == name.casefold()), None)
    if replaces := existing is not None and get_connection(existing, service) is not None:
        assert existing
        _check_replacement(existing, link, problem)
    shop = save_shop(person.account_id, name, is_demo=is_demo)
    accepted = False if _is_rejection(problem) else None if problem else True
    save_connection(shop, service, link.token, link.base_url, clock_speed, accepted=accepted)
    title = link.rules.title
    if replaces:
        done = tr(f"Токен магазина «{shop.name}» заменён", f"The token of '{shop.name}' is replaced")
    elif existing:
        done = tr(f"{title} подключён к магазину «{shop.name}»", f"{title} is connected to '{shop.name}'")
    else:
        done = tr(f"Магазин «{shop.name}» сохранён", f"The shop '{shop.name}' is stored")
    lines = [f"{done}; {left.words()}." if left else f"{done}.", _describe(link)]
    if not existing and service != WILDBERRIES:
        lines.append(
            tr(
                f"Это новый магазин, в нём есть только {title}. Если нужен другой, повторите с его названием.",
                f"This is a new shop with {title} alone. If you meant another, repeat with that shop's name.",
            )
        )
    if problem and not link.facts.expired:
        unchecked = tr("Проверить токен не удалось. ", "The token could not be checked. ")
        lines.append(f"{'' if _is_rejection(problem) else unchecked}{problem}")
    address = urlsplit(link.base_url or "")
    if address.scheme == "http" and not is_loopback(address.hostname or ""):
        lines.append(tr("По адресу http:// токен идёт незашифрованным.", "Over http:// the token travels unencrypted."))
    return "\n".join(lines)


def describe_token(token: str, service: str = WILDBERRIES) -> str:
    return _describe(Link(service, clean_token(token)))


async def check_shop(shop: Shop, service: str = WILDBERRIES) -> str:
    """Describe the shop's token, or raise why it does not work."""
    link = link_for(shop, service)
    problem, left = await _check(link)
    if problem:
        raise problem
    return f"{_describe(link).removesuffix('.')}; {left.words()}." if left else _describe(link)


def _refuse_foreign(link: Link) -> None:
    """The check would hand one service's token to another."""
    for other in services():
        if other != link.service and not link.facts.seller and read_token(link.token, other).seller:
            theirs, ours = rules_of(other).title, link.rules.title
            raise InvalidInput(
                f"Это токен {theirs}, а нужен токен {ours}. Он никуда не отправлен и не сохранён.",
                f"This is a {theirs} token, not one of {ours}. It was neither sent nor stored.",
            )


def _misshapen(link: Link) -> ServiceError | None:
    """Some other secret pasted by mistake, which the check would hand over. A proxy may have tokens of its own."""
    if link.rules.claims is None or link.base_url or re.fullmatch(r"eyJ[^.]+\.[^.]+\.[^.]*", link.token):
        return None
    title = link.rules.title
    return NotApplied(
        f"Это не похоже на токен {title}: тот начинается с eyJ. Я его никуда не отправлял. Вставьте токен из "
        f"кабинета {title} целиком; другие сервисы подключаются отдельно.",
        f"That does not look like a {title} token, which begins with eyJ, so it was sent nowhere. Paste the whole "
        f"token from the {title} cabinet; other services are connected separately.",
        status=401,
    )


async def _check(link: Link) -> tuple[ServiceError | None, Remainder | None]:
    if link.rules.check is None:
        return None, None
    call, exchange = Call(load_catalog(link.service).methods[link.rules.check]), Exchange(link)
    try:
        async with asyncio.timeout(limits.TOKEN_CHECK_S):
            reply = await exchange.once(call.method, build_request(link, call))
    except ServiceError as error:
        return error, None
    except TimeoutError:
        title = link.rules.title
        return OutcomeUnknown(f"{title} не ответил вовремя.", f"{title} did not answer in time."), None
    return None, remainder_in(link, reply)


def _is_rejection(problem: ServiceError | None) -> bool:
    return isinstance(problem, NotApplied) and problem.status == 401


def _check_replacement(shop: Shop, link: Link, problem: ServiceError | None) -> None:
    if problem and _is_rejection(problem):
        raise InvalidInput(f"Оставлен прежний токен. {problem.ru}", f"The old token is kept. {problem.en}")
    if problem and link.facts.expired:
        raise InvalidInput(
            "Оставлен прежний токен: срок нового уже истёк. Создайте в кабинете другой.",
            "The old token is kept: the new one has already expired. Make another in the cabinet.",
        )
    try:
        old = link_for(shop, link.service)
    except SettingsError:
        return
    seller = old.facts.seller
    if seller and link.facts.seller not in (None, seller) and not (shop.is_demo and link.is_demo):
        raise InvalidInput(
            f"Это токен другого продавца, не магазина «{shop.name}». Подключите его под другим именем.",
            f"This token belongs to another seller than '{shop.name}'. Add it under another name.",
        )
    # A token cut short in its signature looks whole, so only the service can tell that it works.
    if problem and not _is_dead(old):
        raise InvalidInput(
            f"Оставлен прежний токен: новый не удалось проверить. Сохраните его и вставьте позже. {problem.ru}",
            f"The old token is kept: the new one could not be checked. Keep it and paste it later. {problem.en}",
        )


def _is_dead(link: Link) -> bool:
    return link.facts.expired or (link.connection is not None and link.connection.accepted is False)


def _describe(link: Link) -> str:
    facts, claims, lines = link.facts, link.rules.claims, []
    if claims is None:
        return tr(f"Токен {link.rules.title}.", f"A {link.rules.title} token.")
    if facts.kind:
        lines.append(tr(f"Токен {KINDS[facts.kind].ru}.", f"A {facts.kind} token."))
    else:
        lines.append(
            tr("Тип токена не распознан; считаю его персональным.", "The token's type is unknown; taken as personal.")
        )
    if facts.categories is not None:
        named = {key: tr(category.ru, category.en) for key, category in claims.categories.items()}
        has = ", ".join(name for key, name in named.items() if key in facts.categories) or "—"
        lacks = ", ".join(name for key, name in named.items() if key not in facts.categories)
        mode = tr("только чтение", "read-only") if facts.read_only else tr("чтение и запись", "read and write")
        lines.append(tr(f"Права ({mode}): {has}.", f"Rights ({mode}): {has}."))
        lines += [tr(f"Нет доступа: {lacks}.", f"No access to: {lacks}.")] if lacks else []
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
    if facts.kind == "base":
        lines.append(
            tr(
                "Базовый токен слишком медленный для работы: заказы он читает раз в 3 часа, цены — 4 раза в час.",
                "A base token is too slow to be useful: it reads orders once in 3 hours and prices 4 times an hour.",
            )
        )
    if facts.kind == "test":
        lines.append(tr("Он работает только в песочнице, не с вашим магазином.", "It works only in the sandbox."))
    if facts.kind in ("base", "test") or facts.expired:
        lines.append(str(replace_token(link)))
    return "\n".join(lines)


def _clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= limits.NAME_CHARS or not name.isprintable():
        raise InvalidInput(
            f"В названии магазина должно быть от 1 до {limits.NAME_CHARS} знаков.",
            f"A shop's name must have 1 to {limits.NAME_CHARS} characters.",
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
