"""Sending a request, paced and signed, to the service's own origin and nowhere else.

Throttling is always waited out; only reads are ever tried again after a fault.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cache, cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import httpx
import msgspec
from pydantic_core import to_json, to_jsonable_python

from app.catalog.calls import as_declared
from app.catalog.catalog import Call, Json, Method, deprecation, require_read
from app.core import limits
from app.core.clock import MOSCOW
from app.core.errors import (
    BrokenRead,
    KeyRejected,
    NoSlot,
    NotApplied,
    OutcomeUnknown,
    ServiceError,
    StillPreparing,
    Unreachable,
)
from app.core.json_values import dig, parse_json
from app.core.language import Text, clip
from app.core.logs import scrub
from app.core.settings import is_loopback, reveal, settings
from app.gateway.connections import ApiAccess
from app.gateway.rate_limits import Bucket, Slot
from app.gateway.read_plan import plan_of
from app.marketplaces.adapter import wait_seconds
from app.store.shops import save_check
from app.tables.masking import PERSONAL_NAME, mask_text

# One request on the wire.

_BULK_BYTES = 2**20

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
            return (
                msgspec.json.decode(self.content, type=list[msgspec.Raw]) if len(self.content) > _BULK_BYTES else None
            )
        except (msgspec.DecodeError, RecursionError):
            return None


class Unparsed(str):
    """A body that is not JSON."""


def build_request(access: ApiAccess, call: Call, files: Sequence[Upload] = ()) -> httpx.Request:
    """Not yet signed in: that is done just before each attempt."""
    unfilled = {name: access.bound_id(name, call.method) for name in call.method.bound_ids if name not in call.ids}
    in_header = call.method.params("header")
    query = {name: value for name, value in call.query.items() if value is not None}
    headers = {name: str(query.pop(name)) for name in in_header if name in query}
    headers |= access.rules.headers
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
            access.origin(call.method) + replace(call, ids=call.ids | unfilled).path,
            params=to_jsonable_python(query),
            headers=headers,
            **payload,
        )
    except (httpx.InvalidURL, UnicodeError):
        raise NotApplied(
            "Запрос не отправлен: его параметры слишком длинны или содержат недопустимые знаки.",
            "The request was not sent: its parameters are too long or hold characters that cannot be sent.",
        ) from None


async def send(
    access: ApiAccess, request: httpx.Request, on_status: Callable[[int], None] = lambda status: None
) -> Reply:
    """Exactly one attempt. httpx's own errors are dropped, since they can quote the request's headers."""
    client = _client(request.url)
    request.extensions["timeout"] = httpx.Timeout(limits.SERVICE_SILENCE_S, connect=limits.SERVICE_CONNECT_S).as_dict()
    try:
        async with asyncio.timeout(limits.SERVICE_ANSWER_S):
            response = await client.send(request, stream=True)
            try:
                on_status(response.status_code)
                return Reply(response.status_code, response.headers, await _content(access, response))
            finally:
                await response.aclose()
    except _NEVER_SENT as error:
        raise _unreachable(access, request.url, error) from None
    except (httpx.TimeoutException, TimeoutError):
        raise OutcomeUnknown(
            f"{access.rules.title} не ответил вовремя.", f"{access.rules.title} did not answer in time."
        ) from None
    except httpx.HTTPError:
        raise OutcomeUnknown(
            f"Связь с {access.rules.title} оборвалась до конца ответа.",
            f"The connection to {access.rules.title} was cut before the answer ended.",
        ) from None


async def close_clients() -> None:
    for key in [key for key in _clients if key[0] is asyncio.get_running_loop()]:
        await _clients.pop(key).aclose()


async def _content(access: ApiAccess, response: httpx.Response) -> bytearray:
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > limits.SERVICE_ANSWER_BYTES:
            megabytes = limits.SERVICE_ANSWER_BYTES // 2**20
            raise BrokenRead(
                f"Ответ {access.rules.title} больше {megabytes} МБ. Запросите период короче или меньше полей.",
                f"{access.rules.title} sent over {megabytes} MB. Ask for a shorter period or fewer fields.",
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


def _unreachable(access: ApiAccess, url: httpx.URL, error: Exception) -> NotApplied:
    place = url.netloc.decode()
    if access.is_demo:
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
    if access.base_url:
        ru, en = "Проверьте адрес API, указанный при подключении.", "Check the API address that it was connected with."
    else:
        ru = "Проверьте интернет, VPN и прокси (Настройки → Сеть) и повторите."
        en = "Check the network, the VPN and the proxy (Settings → Network), then try again."
    return Unreachable(
        f"Нет связи с {access.rules.title} ({place}). {ru}", f"{access.rules.title} ({place}) cannot be reached. {en}"
    )


# Pacing and retries.

_SLOW_INTERVAL_S = 10
_lanes: WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Semaphore] = WeakValueDictionary()


def _lane(access: ApiAccess) -> AbstractAsyncContextManager[None]:
    """Leave to have a request on its way. Another process may still pass the cap, and is then throttled."""
    if (at_once := access.adapter.requests_at_once) is None:
        return nullcontext()
    return _lanes.setdefault((asyncio.get_running_loop(), access.seller), asyncio.Semaphore(at_once))


@dataclass
class Exchange:
    access: ApiAccess
    on_wait: Callable[[float], None] = lambda seconds: None
    background: bool = False
    calls: int = 0

    async def slot(self, call: Call) -> Slot:
        return await Bucket.of(self.access, call).take(self.on_wait, background=self.background)

    async def once(self, call: Call, request: httpx.Request, slot: Slot | None = None) -> Reply:
        """A good answer, or an error. The request goes again only after a refusal that proves it was not applied."""
        access, adapter, method = self.access, self.access.adapter, call.method
        bucket, waited_s = Bucket.of(access, call), 0.0
        for refused in range(limits.RATE_REFUSALS):
            slot = slot or await self.slot(call)
            reply = await self._counted(bucket, method, request)
            self.calls, slot = self.calls + 1, None
            if (
                reply.status == 401
                and adapter.sign_in.forget(access.all_credentials, access.origin(method))
                and not refused
            ):
                continue
            if reply.status not in adapter.throttle_statuses:
                return self._accepted(method, reply)
            usual_s = max(bucket.limit.interval_s, min(2**refused, 60)) / access.clock_speed
            wait_s = adapter.stated_wait_s(reply.headers) or usual_s
            bucket.block(wait_s)
            if wait_s > limits.SLOT_WAIT_S:
                raise bucket.no_slot(wait_s)
            waited_s += wait_s
            if waited_s > limits.SLOT_WAIT_S:
                break
        raise NoSlot(
            f"{self.access.rules.title} раз за разом отвечает, что запросов слишком много ({reply.status}). "
            "Похоже, лимит расходует другая программа этого продавца. Повторите позже.",
            f"{self.access.rules.title} keeps answering that there are too many requests ({reply.status}). "
            "The seller's other software is probably using up the limit. Try again later.",
            status=reply.status,
        )

    def _accepted(self, method: Method, reply: Reply) -> Reply:
        error = refusal(self.access, method, reply) if reply.status >= 300 or _is_flagged(self.access, reply) else None
        # Nothing that can fail may come between a write's answer and its ledger.
        connection, accepted = self.access.connection, reply.status < 300
        is_verdict = method.effect == "read" and (accepted or isinstance(error, KeyRejected))
        if connection and is_verdict and connection.accepted is not accepted:
            save_check(connection, accepted=accepted)
        if error:
            raise error
        return reply

    async def _sign_in(self, method: Method, request: httpx.Request) -> None:
        access, origin = self.access, self.access.origin(method)

        async def post(path: str, body: Json) -> Any:
            reply = await send(access, httpx.Request("POST", origin + path, json=body))
            if reply.status >= 300:
                raise refusal(access, method, reply)
            return reply.body

        try:
            request.headers.update(await access.adapter.sign_in.headers(access.all_credentials, origin, post))
        except NotApplied:
            raise
        except ServiceError as error:
            # Whatever became of the sign-in, the request itself has not left.
            raise Unreachable(error.ru, error.en) from None

    async def _counted(self, bucket: Bucket, method: Method, request: httpx.Request) -> Reply:
        """The call has arrived once its answer begins, so the bucket refills while a large page downloads."""
        cost: int | None = 1

        def on_status(status: int) -> None:
            nonlocal cost
            cost = None
            throttled = status in self.access.adapter.throttle_statuses
            bucket.answered(0 if throttled else method.facts["refusal_cost"] if 400 <= status < 500 else 1)

        try:
            await self._sign_in(method, request)
            async with _lane(self.access):
                return await send(self.access, request, on_status)
        except NotApplied:
            cost = cost and 0
            raise
        finally:
            if cost is not None:
                bucket.answered(cost)

    async def ask(self, call: Call) -> Reply:
        """A read's answer, once it is ready."""
        require_read(call.method)
        request, plan = build_request(self.access, call), plan_of(call.method)
        try:
            return await self._when_ready(call, request)
        except NotApplied as error:
            if error.status in (400, 404) and plan.no_rows and plan.no_rows in str(error.body).lower():
                return Reply(204, httpx.Headers(), bytearray())
            if not plan.other_verb or error.status not in (404, 405):
                raise
        request = build_request(self.access, replace(call, body={} if plan.other_verb == "POST" else None))
        request.method = plan.other_verb
        return await self._when_ready(call, request)

    def forget(self) -> None:
        """The answers so far did not add up, so none of them may be reused."""

    async def _when_ready(self, call: Call, request: httpx.Request) -> Reply:
        not_ready = self.access.rules.not_ready
        for usual_s in not_ready.waits_s:
            reply = await self._retried(call, request)
            if reply.status != 202:
                return reply
            stated = dig(reply.body, not_ready.wait_field) if not_ready.wait_field else reply.headers.get("Retry-After")
            wait_s = min(wait_seconds(stated) or usual_s, 60)
            self.on_wait(wait_s / self.access.clock_speed)
            await self.access.pause(wait_s)
        raise StillPreparing(
            f"{self.access.rules.title} ещё готовит эти данные. Повторите позже.",
            f"{self.access.rules.title} is still preparing this. Try again later.",
        )

    async def _retried(self, call: Call, request: httpx.Request) -> Reply:
        slow = Bucket(self.access, call.method).limit.interval_s >= _SLOW_INTERVAL_S
        for attempt in count(1):
            try:
                return self._readable(call.method, await self.once(call, request))
            except (OutcomeUnknown, Unreachable) as error:
                few = slow or isinstance(error, Unreachable)
                if attempt >= (limits.SLOW_READ_ATTEMPTS if few else limits.READ_ATTEMPTS):
                    raise
            await self.access.pause(2**attempt / 4)
        raise AssertionError

    def _readable(self, method: Method, reply: Reply) -> Reply:
        """A proxy's page or half an answer must not pass for "no rows"."""
        plan, title = plan_of(method), self.access.rules.title
        binary = plan.csv or (plan.file and not plan.file.content)
        if reply.status in (202, 204) or (reply.content and binary) or reply.items:
            return reply
        if isinstance(reply.body, Unparsed) or not reply.content.strip():
            said = quote(self.access, reply.body)[:80] or "—"
            raise OutcomeUnknown(
                f"Ответ {title} не удалось разобрать ({said}). Проверьте прокси или повторите позже.",
                f"The answer from {title} is not valid JSON ({said}). Check the proxy or try again later.",
            )
        return reply


# An error answer of any shape, turned into one short message with its cause and its fix.

_QUOTED_CHARS = 300
_NOISE = {"requestId", "origin", "timestamp", "status", "statusText"}


def _is_flagged(access: ApiAccess, reply: Reply) -> bool:
    """Whether a 2XX is a refusal all the same."""
    flag = access.rules.error_flag
    if not flag or reply.content[:64].lstrip()[:1] != b"{" or not isinstance(reply.body, dict):
        return False
    return reply.body.get(flag) is True or (isinstance(reply.body.get(flag), str) and bool(reply.body[flag].strip()))


def refusal(access: ApiAccess, method: Method, reply: Reply) -> ServiceError:
    title, status, said = access.rules.title, reply.status, quote(access, reply.body)
    detail = f"{status}: {said}" if said else str(status)
    if status >= 500 or status == 408:
        return OutcomeUnknown(
            f"Сбой на стороне {title} ({detail}). Попробуйте позже.",
            f"{title} failed on its side ({detail}). Try again later.",
        )
    if status in (401, 403):
        text = _about_key(access, method, reply, detail)
    elif known := access.adapter.explain_refusal(access.facts, method, status, reply.body):
        text = known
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
    fails_check = status == 401 and method.key == access.rules.check
    is_key = fails_check or access.adapter.rejects_key(access.facts, method, status, reply.body)
    if not (is_key or status == 401):
        return NotApplied(text.ru, text.en, status=status, body=reply.body)
    if access.connection:
        text = Text(f"{text.ru} Это делается на странице «Магазины».", f"{text.en} That is done on the Shops page.")
    error = (KeyRejected if is_key else NotApplied)(text.ru, text.en, status=status, body=reply.body)
    return error.with_code("key", access.service)


def quote(access: ApiAccess, body: Any) -> str:
    """The service's own words, on one short line and with no credential or buyer's details."""
    words = "; ".join(dict.fromkeys(_words(body, depth=6))).replace(access.token, "***")
    words = " ".join(re.sub(r"<[^<>]*>", " ", mask_text(scrub(words[:4000]))).split())
    return clip(words, _QUOTED_CHARS)


def _words(value: Any, depth: int) -> list[str]:
    if isinstance(value, dict | list):
        inner = [each for name, each in value.items() if _is_quoted(name)] if isinstance(value, dict) else value
        return [word for each in inner[:20] for word in _words(each, depth - 1)] if depth else []
    if isinstance(value, Unparsed) and value.lstrip().startswith(("{", "[")):
        return []
    return [] if value is None or value == "" or isinstance(value, bool) else [str(value)]


def _is_quoted(name: str) -> bool:
    return name not in _NOISE and not PERSONAL_NAME.fullmatch(name)


def _about_key(access: ApiAccess, method: Method, reply: Reply, detail: str) -> Text:
    adapter, facts, title = access.adapter, access.facts, access.rules.title
    if facts.expires and facts.expired:
        day = facts.expires.astimezone(MOSCOW)
        ru, en = f"Срок токена истёк {day:%d.%m.%Y}.", f"The token expired on {day:%Y-%m-%d}."
    elif known := adapter.explain_refusal(facts, method, reply.status, reply.body):
        return known
    elif reply.status == 401 or adapter.rejects_key(facts, method, reply.status, reply.body):
        ru = f"{title} не принял токен: он отозван, истёк, скопирован не целиком или не даёт нужных прав."
        en = f"{title} rejected the token ({detail}): it is revoked, expired, copied in part or lacks the right."
    else:
        right = adapter.right_needed(method)
        section = Text(f" на раздел «{right.ru}»", f" to '{right.en}'") if right else Text("", "")
        return Text(
            f"{title} отказал в доступе ({detail}). Проверьте права токена{section.ru} и нужную для этого подписку.",
            f"{title} denied access ({detail}). Check the token's right{section.en} and any subscription this needs.",
        )
    return Text(f"{ru} {adapter.how_to_replace_key.ru}", f"{en} {adapter.how_to_replace_key.en}")
