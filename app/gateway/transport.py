"""One request on the wire. The token goes to the link's own origin and nowhere else."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
import msgspec
from pydantic_core import to_json, to_jsonable_python

from app.catalog.calls import as_declared
from app.catalog.method import Call
from app.core import limits
from app.core.json_text import parse_json
from app.core.network import is_loopback
from app.core.settings import reveal, settings
from app.gateway.errors import BrokenRead, NotApplied, OutcomeUnknown, Unreachable
from app.gateway.link import Link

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
    """Not yet signed in: that is done just before each attempt."""
    unfilled = {name: link.bound_id(name, call.method) for name in call.method.bound_ids if name not in call.ids}
    in_header = call.method.params("header")
    query = {name: value for name, value in call.query.items() if value is not None}
    headers = {name: str(query.pop(name)) for name in in_header if name in query}
    headers |= link.rules.headers
    headers |= {"User-Agent": "prikazchik", "Accept-Encoding": "gzip"}
    declared = call.method.facts["body"]
    payload: dict[str, Any] = {}
    if declared and declared["media"] == "multipart/form-data":
        # Text goes as nameless files, since httpx would send text alone as a URL-encoded form.
        texts = [(name, (None, str(value).encode())) for name, value in (call.body or {}).items()]
        payload["files"] = [*texts, *((file.field, (file.name, file.content, file.media_type)) for file in files)]
    elif call.body is not None:
        payload["content"] = to_json(as_declared(call).body)
        headers["Content-Type"] = "application/json"
    try:
        return httpx.Request(
            call.method.verb,
            link.origin(call.method) + replace(call, ids=call.ids | unfilled).path,
            params=to_jsonable_python(query),
            headers=headers,
            **payload,
        )
    except (httpx.InvalidURL, UnicodeError):
        raise NotApplied(
            "Запрос не отправлен: его параметры слишком длинны или содержат недопустимые знаки.",
            "The request was not sent: its parameters are too long or hold characters that cannot be sent.",
        ) from None


async def send(link: Link, request: httpx.Request, on_status: Callable[[int], None] = lambda status: None) -> Reply:
    """Exactly one attempt. httpx's own errors are dropped, since they can quote the request's headers."""
    client = _client(request.url)
    request.extensions["timeout"] = httpx.Timeout(limits.SERVICE_SILENCE_S, connect=limits.SERVICE_CONNECT_S).as_dict()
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
