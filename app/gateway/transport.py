"""One request on the wire. The token goes to the link's own origin and nowhere else."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
import msgspec
from pydantic_core import to_json, to_jsonable_python

from app.catalog.catalog import deprecation
from app.catalog.method import Call, Method
from app.core import limits
from app.core.clock import MOSCOW
from app.core.errors import ServiceError
from app.core.json_text import parse_json
from app.core.language import Text, clip
from app.core.logs import scrub
from app.core.network import is_loopback
from app.core.settings import reveal, settings
from app.gateway.errors import BrokenRead, NotApplied, OutcomeUnknown, Unreachable
from app.gateway.link import KINDS, Link
from app.tables.masking import PERSONAL_NAME, mask_text

BULK_BYTES = 2**20

_clients: dict[tuple[asyncio.AbstractEventLoop, str | None, bool], httpx.AsyncClient] = {}
_certificates = cache(httpx.create_ssl_context)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, httpx.LocalProtocolError)


@dataclass(frozen=True)
class Upload:
    field: str
    name: str
    content: bytes
    media_type: str


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    content: bytearray

    @cached_property
    def body(self) -> Any:
        """The parsed JSON, else the opening of the text; `None` if there is nothing."""
        try:
            return parse_json(self.content)
        except ValueError:
            return Unparsed(self.content[:4000].decode(errors="replace")) if self.content.strip() else None

    @cached_property
    def items(self) -> list[msgspec.Raw] | None:
        """The elements of a large JSON array, unparsed: as objects they would take many times the memory."""
        try:
            return msgspec.json.decode(self.content, type=list[msgspec.Raw]) if len(self.content) > BULK_BYTES else None
        except (msgspec.DecodeError, RecursionError):
            return None


class Unparsed(str):
    """A body that is not JSON."""


def build_request(link: Link, call: Call, files: Sequence[Upload] = ()) -> httpx.Request:
    in_header = call.method.params("header")
    query = {name: value for name, value in call.query.items() if value is not None}
    headers = {name: str(query.pop(name)) for name in in_header if name in query}
    headers |= link.rules.headers
    headers |= {link.rules.auth_header: link.token, "User-Agent": "prikazchik", "Accept-Encoding": "gzip"}
    declared = call.method.facts["body"]
    payload: dict[str, Any] = {}
    if declared and declared["media"] == "multipart/form-data":
        # Text goes as nameless files, since httpx would send text alone as a URL-encoded form.
        texts = [(name, (None, str(value).encode())) for name, value in (call.body or {}).items()]
        payload["files"] = [*texts, *((file.field, (file.name, file.content, file.media_type)) for file in files)]
    elif call.body is not None:
        payload["content"] = to_json(call.body)
        headers["Content-Type"] = "application/json"
    timeout = httpx.Timeout(limits.SERVICE_SILENCE_S, connect=limits.SERVICE_CONNECT_S)
    try:
        return httpx.Request(
            call.method.verb,
            link.origin(call.method) + call.path,
            params=to_jsonable_python(query),
            headers=headers,
            extensions={"timeout": timeout.as_dict()},
            **payload,
        )
    except (httpx.InvalidURL, UnicodeError):
        raise NotApplied(
            "Запрос не отправлен: его параметры слишком длинны или содержат недопустимые знаки.",
            "The request was not sent: its parameters are too long or hold characters that cannot be sent.",
        ) from None


async def send(link: Link, request: httpx.Request, on_status: Callable[[int], None]) -> Reply:
    """Exactly one attempt. httpx's own errors are dropped, since they can quote the request's headers."""
    client = _client(request.url)
    try:
        async with asyncio.timeout(limits.SERVICE_ANSWER_S):
            response = await client.send(request, stream=True)
            try:
                on_status(response.status_code)
                return Reply(response.status_code, response.headers, await _content(link, response))
            finally:
                await response.aclose()
    except _NEVER_SENT as error:
        raise _unreachable(link, request.url, error) from None
    except (httpx.TimeoutException, TimeoutError):
        raise OutcomeUnknown(
            f"{link.rules.title} не ответил вовремя.", f"{link.rules.title} did not answer in time."
        ) from None
    except httpx.HTTPError:
        raise OutcomeUnknown(
            f"Связь с {link.rules.title} оборвалась до конца ответа.",
            f"The connection to {link.rules.title} was cut before the answer ended.",
        ) from None


async def close_clients() -> None:
    for key in [key for key in _clients if key[0] is asyncio.get_running_loop()]:
        await _clients.pop(key).aclose()


async def _content(link: Link, response: httpx.Response) -> bytearray:
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > limits.SERVICE_ANSWER_BYTES:
            megabytes = limits.SERVICE_ANSWER_BYTES // 2**20
            raise BrokenRead(
                f"Ответ {link.rules.title} больше {megabytes} МБ. Запросите период короче или меньше полей.",
                f"The answer from {link.rules.title} is over {megabytes} MB. Ask for a shorter period or fewer fields.",
            )
    return content


def _client(url: httpx.URL) -> httpx.AsyncClient:
    local = is_loopback(url.host)
    proxy = None if local else reveal(settings().marketplace_proxy)
    key = (asyncio.get_running_loop(), proxy, local)
    if key not in _clients:
        for ended in [each for each in list(_clients) if each[0].is_closed()]:
            _clients.pop(ended, None)
        try:
            _clients[key] = httpx.AsyncClient(
                proxy=proxy,
                trust_env=not local,
                verify=_certificates(),
                # Shops share the client, so it must remember nothing of any of them.
                cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
                # A connection that the server has just closed would leave a write's outcome unknown.
                limits=httpx.Limits(max_connections=200, max_keepalive_connections=50, keepalive_expiry=3),
            )
        except (ValueError, httpx.InvalidURL):
            raise NotApplied(
                "Адрес прокси задан неверно. Исправьте его в разделе Настройки → Сеть или в системе: "
                "http://хост:порт либо socks5://хост:порт.",
                "The proxy address is wrong. Correct it under Settings → Network, or in the system: "
                "http://host:port or socks5://host:port.",
            ) from None
    return _clients[key]


def _unreachable(link: Link, url: httpx.URL, error: Exception) -> NotApplied:
    place = url.netloc.decode()
    if link.is_demo:
        return NotApplied(
            "Демо-магазин не запущен. Запустите его: prikazchik demo.",
            "The demo shop is not running. Run `prikazchik demo`.",
        )
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return NotApplied(
            f"Сертификат {place} не прошёл проверку. Проверьте дату на компьютере; если трафик проверяет "
            "антивирус или прокси, укажите его сертификат в SSL_CERT_FILE.",
            f"The certificate of {place} failed verification. Check this computer's date; if an antivirus or a "
            "proxy inspects traffic, name its certificate in SSL_CERT_FILE.",
        )
    if link.base_url:
        ru, en = "Проверьте адрес, указанный в --base-url.", "Check the address given as --base-url."
    else:
        ru = "Проверьте интернет, VPN и прокси (Настройки → Сеть) и повторите."
        en = "Check the network, the VPN and the proxy (Settings → Network), then try again."
    return Unreachable(
        f"Нет связи с {link.rules.title} ({place}). {ru}", f"{link.rules.title} ({place}) cannot be reached. {en}"
    )


# An error answer of any shape, turned into one short message with its cause and its fix.

_QUOTED_CHARS = 300
_NOISE = {"requestId", "origin", "timestamp", "status", "statusText"}


def is_flagged(link: Link, reply: Reply) -> bool:
    """Whether a 2XX is a refusal all the same."""
    flag = link.rules.error_flag
    if not flag or reply.content[:64].lstrip()[:1] != b"{" or not isinstance(reply.body, dict):
        return False
    return reply.body.get(flag) is True or (isinstance(reply.body.get(flag), str) and bool(reply.body[flag].strip()))


def rejects_token(link: Link, method: Method, reply: Reply) -> bool:
    """Whether the token itself was turned away. A 401 also comes for a right or a type that one method needs."""
    facts, claims, category = link.facts, link.rules.claims, method.facts["category"]
    has_right = not claims or category not in claims.categories or category in (facts.categories or ())
    has_type = not method.facts["token_types"] or facts.kind in method.facts["token_types"]
    return reply.status == 401 and (method.key == link.rules.check or (has_right and has_type))


def refusal(link: Link, method: Method, reply: Reply) -> ServiceError:
    title, status, said = link.rules.title, reply.status, quote(link, reply.body)
    detail = f"{status}: {said}" if said else str(status)
    if status >= 500 or status == 408:
        return OutcomeUnknown(
            f"Сбой на стороне {title} ({detail}). Попробуйте позже.",
            f"{title} failed on its side ({detail}). Try again later.",
        )
    if status in (401, 403):
        text = _about_token(link, method, status, detail)
    elif status == 402:
        text = Text(
            f"{title} требует оплаты ({detail}). Пополните баланс сервиса или продлите подписку.",
            f"{title} asks for payment ({detail}). Top up the service's balance or renew the subscription.",
        )
    elif 300 <= status < 400:
        text = Text(
            f"Вместо ответа {title} пришла переадресация ({status}); по ней токен не отправляется. "
            "Проверьте адрес магазина и прокси.",
            f"A redirect ({status}) came instead of an answer from {title}; the token is never sent on. "
            "Check the shop's address and the proxy.",
        )
    elif status in (404, 410) and (ending := deprecation(method)):
        text = Text(f"{title} ответил {detail}. Метод {ending.ru}", f"{title} answered {detail}. {ending.en}")
    elif status == 404:
        text = Text(
            f"{title} не нашёл запрошенное ({detail}). Проверьте номер; если он верен, метод мог быть отключён.",
            f"{title} did not find it ({detail}). Check the id; if it is right, the method may have been removed.",
        )
    else:
        detail = said if status < 300 and said else detail
        text = Text(f"{title} отклонил запрос ({detail}).", f"{title} refused the request ({detail}).")
    return NotApplied(text.ru, text.en, status=status, body=reply.body)


def quote(link: Link, body: Any) -> str:
    """The service's own words, on one short line and with no credential or buyer's details."""
    words = "; ".join(dict.fromkeys(_words(body, depth=6))).replace(link.token, "***")
    words = " ".join(re.sub(r"<[^<>]*>", " ", mask_text(scrub(words[:4000]))).split())
    return clip(words, _QUOTED_CHARS)


def replace_token(link: Link) -> Text:
    how, command = link.rules.new_token, link.rules.add_command
    return Text(
        f"{how.ru} и подключите его под тем же именем: {command.ru}.",
        f"{how.en} and add it under the same name: {command.en}.",
    )


def _words(value: Any, depth: int) -> list[str]:
    if isinstance(value, dict | list):
        inner = [each for name, each in value.items() if _is_quoted(name)] if isinstance(value, dict) else value
        return [word for each in inner[:20] for word in _words(each, depth - 1)] if depth else []
    if isinstance(value, Unparsed) and value.lstrip().startswith(("{", "[")):
        return []
    return [] if value is None or value == "" or isinstance(value, bool) else [str(value)]


def _is_quoted(name: str) -> bool:
    return name not in _NOISE and not PERSONAL_NAME.fullmatch(name)


def _about_token(link: Link, method: Method, status: int, detail: str) -> Text:
    facts, title, claims = link.facts, link.rules.title, link.rules.claims
    category = claims.categories.get(method.facts["category"]) if claims else None
    allowed = [KINDS[kind] for kind in method.facts["token_types"] or () if kind in KINDS]
    if facts.expires and facts.expired:
        day = facts.expires.astimezone(MOSCOW)
        ru, en = f"Срок токена истёк {day:%d.%m.%Y}.", f"The token expired on {day:%Y-%m-%d}."
    elif facts.kind == "test":
        ru, en = "Тестовый токен работает только в песочнице.", "A test token works only in the sandbox."
    elif category and facts.categories is not None and method.facts["category"] not in facts.categories:
        ru, en = f"У токена нет прав на раздел «{category.ru}».", f"The token has no right to '{category.en}'."
    elif facts.read_only and method.effect == "write":
        ru, en = "У токена права только на чтение.", "The token is read-only."
    elif facts.kind and allowed and KINDS[facts.kind] not in allowed:
        ru = f"Для этого нужен {' или '.join(kind.ru for kind in allowed)} токен, а у магазина {KINDS[facts.kind].ru}."
        en = f"This needs a {' or '.join(kind.en for kind in allowed)} token, and the shop has a {facts.kind} one."
        if KINDS["personal"] not in allowed:
            return Text(ru, en)
    elif status == 401:
        ru = f"{title} не принял токен ({detail}): он отозван, истёк, скопирован не целиком или не даёт нужных прав."
        en = f"{title} rejected the token ({detail}): it is revoked, expired, copied in part or lacks the right."
    else:
        section = Text(f" на раздел «{category.ru}»", f" to '{category.en}'") if category else Text("", "")
        return Text(
            f"{title} отказал в доступе ({detail}). Проверьте права токена{section.ru} и нужную для этого подписку.",
            f"{title} denied access ({detail}). Check the token's right{section.en} and any subscription this needs.",
        )
    fix = replace_token(link)
    return Text(f"{ru} {fix.ru}", f"{en} {fix.en}")
