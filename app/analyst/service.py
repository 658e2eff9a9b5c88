"""One MCP session with EveryInfra, limited to three tools, and its catalogue of actions and prices."""

import json
import math
import re
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

import httpx2
from pydantic_ai.mcp import MCPToolset

from app.analyst.records import Record, as_amount, as_count, as_flag, as_line, field_named, pick
from app.core.errors import ServiceError
from app.core.settings import is_loopback, reveal, settings
from app.store.scope import Scope
from app.store.shops import list_connections, open_token

SERVICE = "everyinfra"
Tool = Literal["everyinfra_list_capabilities", "everyinfra_call_api", "everyinfra_get_job"]
# The service itself cuts a synchronous call at about 85 seconds.
_ANSWER_WITHIN_S = 120
_PRIVATE = re.compile(
    r"^quota$|balance|nick|avatar|(author|user|seller|buyer|asker|answerer)_?(name|id|phone|$)", re.IGNORECASE
)
_STATUS_OF_CODE = {
    **dict.fromkeys(("unauthorized", "invalid_key", "missing_key"), 401),
    **dict.fromkeys(("missing_param", "invalid_param", "unknown_capability", "unknown_param", "invalid_value"), 400),
    **dict.fromkeys(("unavailable", "timeout"), 503),
    "quota_exhausted": 402,
    "rate_limited": 429,
}
UNLISTED_PRICE_USD = Decimal("0.02")
"""Set aside for a call that the catalogue gives no price for; above every price that was published."""
_PRICE = ("price_usd", "unit_price_usd", "usd_per_call", "cost_usd", "price", "pricing", "cost")
_REQUIRED = ("required_params", "required")
_OPTIONAL = ("optional_params", "optional", "params", "parameters")
_SYNONYMS = {
    "keyword": ("keyword", "query", "q", "keywords"),
    "limit": ("limit", "count", "max_results"),
    "item_id": ("item_id", "id", "product_id", "sku_id", "sku"),
    "url": ("url", "item_url", "product_url", "link"),
}


@dataclass(frozen=True)
class Access:
    url: str
    key: str = field(repr=False)
    clock_speed: float = 1
    """How many times faster than real the service runs: above 1 only for the simulator."""
    is_demo: bool = False


class AccountProblem(ServiceError):
    """No call can succeed until the owner fixes the key or tops up."""


class NoAnswer(ServiceError):
    """The connection failed, or the answer was unreadable."""

    def __init__(self) -> None:
        super().__init__(
            "EveryInfra не отвечает. Проверьте сеть и адрес в PRIKAZCHIK_EVERYINFRA_URL.",
            "EveryInfra does not answer. Check the network and the address in PRIKAZCHIK_EVERYINFRA_URL.",
        )


class ServiceRefused(ServiceError):
    """The service turned the call down, which it does free of charge."""

    def __init__(self, status: int | None, message: str, retry_after_s: float | None) -> None:
        if status in (429, 503):
            reason = ("слишком частые запросы", "too many calls") if status == 429 else ("недоступен", "unavailable")
            super().__init__(f"EveryInfra: {reason[0]}, повторите позже", f"EveryInfra: {reason[1]}, try later")
        else:
            super().__init__(f"EveryInfra отклонил запрос: {message}", f"EveryInfra refused the call: {message}")
        self.status, self.retry_after_s = status, retry_after_s


def access_for(scope: Scope) -> Access:
    """The shop's own connection, which is how the demo shop reaches the simulator; else the settings."""
    shop = scope.chosen_shop
    if shop and (own := next(iter(list_connections(shop, SERVICE)), None)):
        return Access(own.base_url or settings().everyinfra_url, open_token(own), own.clock_speed, shop.is_demo)
    key = (reveal(settings().everyinfra_api_key) or "").strip()
    if not key or not key.isascii():
        raise AccountProblem(
            "Для данных Taobao, JD и Xianyu нужен ключ EveryInfra: впишите его в настройках, в поле «Ключ EveryInfra».",
            "Taobao, JD and Xianyu data needs an EveryInfra key: enter it in the settings under 'EveryInfra key'.",
        ).with_code("settings", SERVICE)
    return Access(settings().everyinfra_url, key)


class ServiceSession:
    """Holds one call at a time, so that a cut connection leaves one outcome in doubt and no more."""

    def __init__(self, access: Access, http: httpx2.AsyncClient) -> None:
        self._access = access
        self._http_refusal: httpx2.Response | None = None
        http.event_hooks = {"response": [self._keep_refusal]}
        self.toolset: MCPToolset[None] = MCPToolset(
            access.url, http_client=http, init_timeout=30, read_timeout=_ANSWER_WITHIN_S
        )
        self.has_jobs = False

    async def call(self, tool: Tool, arguments: Record) -> Record:
        self._http_refusal = None
        try:
            # The toolset's own call drops `structuredContent`, where the service puts an error's details.
            result = await self.toolset.client.call_tool_mcp(tool, arguments)
        except Exception as error:
            raise self.failure() from error
        texts = [block.text for block in result.content if block.type == "text"]
        bodies = [_parsed(texts[0]) if texts else None, result.structured_content]
        body = next(filter(None, reversed(bodies) if result.is_error else bodies), None)
        body = _without_private({"results": body} if isinstance(body, list) else body)
        if result.is_error:
            raise self._refusal(body if isinstance(body, dict) else {"message": " ".join(texts)})
        if not isinstance(body, dict):
            raise NoAnswer
        if body.get("error") and not body.keys() & {"job_id", "results", "billing"}:
            raise self._refusal(body)
        return body

    def failure(self) -> ServiceError:
        """Why the last request failed. The MCP client hides HTTP statuses, so they are watched separately."""
        response = self._http_refusal
        if response is None:
            return NoAnswer()
        body = _parsed(response.text)
        body = body if isinstance(body, dict) else {}
        return self._refusal(body, response.status_code, response.headers.get("retry-after"))

    async def _keep_refusal(self, response: httpx2.Response) -> None:
        if response.request.method == "POST" and response.status_code in (401, 402, 403, 422, 429, 503):
            await response.aread()
            self._http_refusal = response

    def _refusal(self, body: Record, status: int | None = None, retry_after: str | None = None) -> ServiceError:
        error = body["error"] if isinstance(body.get("error"), dict) else body
        status = status or _STATUS_OF_CODE.get(str(error.get("code"))) or pick(error, "status", "status_code")
        if status in (401, 403):
            return AccountProblem(
                "EveryInfra не принял ключ. Проверьте в настройках поле «Ключ EveryInfra» и права ключа.",
                "EveryInfra did not accept the key. Check 'EveryInfra key' in the settings, and the key's rights.",
            )
        if status == 402:
            return AccountProblem(
                "На счёте EveryInfra кончились деньги. Пополните его и повторите: уже купленное не пропадёт.",
                "The EveryInfra account is out of money. Top it up and try again: what is bought already is kept.",
            )
        hints = [f"{name}: {error[name]}" for name in ("did_you_mean", "allowed") if error.get(name)]
        message = " ".join([str(pick(error, "message", "error", "code") or status), *hints])
        wait = as_amount(pick(error, "retry_after", "retry_after_seconds") or retry_after)
        return ServiceRefused(
            status, as_line(message.replace(self._access.key, "***"), 400), float(wait) if wait else None
        )


@asynccontextmanager
async def connect(access: Access) -> AsyncIterator[ServiceSession]:
    if not access.url.startswith(("http://", "https://")):
        # The MCP client would take anything else for a local program to start.
        raise NoAnswer
    stack = AsyncExitStack()
    try:
        headers = {"Authorization": f"Bearer {access.key}"}
        remote = not is_loopback(urlsplit(access.url).hostname or "")
        client = httpx2.AsyncClient(headers=headers, timeout=_ANSWER_WITHIN_S, verify=_certificates(), trust_env=remote)
        session = ServiceSession(access, await stack.enter_async_context(client))
        try:
            await stack.enter_async_context(session.toolset)
            session.has_jobs = any(tool.name == "everyinfra_get_job" for tool in await session.toolset.list_tools())
        except Exception as error:
            raise session.failure() from error
        yield session
    finally:
        # Closing a cut session raises its failure again, after the caller has dealt with it.
        with suppress(Exception):
            await stack.aclose()


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None


def _without_private(value: Any) -> Any:
    """The account's balance and private people's names go no further than this: no job here needs them."""
    if isinstance(value, dict):
        return {key: _without_private(inner) for key, inner in value.items() if not _PRIVATE.search(key)}
    return [_without_private(inner) for inner in value] if isinstance(value, list) else value


@dataclass(frozen=True)
class Capability:
    action: str
    """Such as `jd/search`."""
    price_usd: Decimal | None = None
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    max_limit: int | None = None
    default_limit: int | None = None
    paused: bool = False
    allowed_values: str = ""

    def most_it_costs(self, params: Record) -> Decimal:
        """Some actions bill each block of rows, and the catalogue does not say which: assume that this one does."""
        limit = as_count(pick(params, *_SYNONYMS["limit"]))
        blocks = math.ceil(limit / self.default_limit) if limit and self.default_limit else 1
        return (UNLISTED_PRICE_USD if self.price_usd is None else self.price_usd) * blocks

    def fit(self, target: Record, limit: int | None = None) -> Record:
        """Parameters under the catalogue's names. `target` holds alternatives, the documented one first."""
        given = {name: value for name, value in target.items() if value}
        declared = self.required + self.optional
        named = {key: value for name, value in given.items() if (key := field_named(declared, *_SYNONYMS[name]))}
        params = {key: named[key] for key in self.required if key in named} or dict([*(named or given).items()][:1])
        if limit and (key := field_named(declared or ["limit"], *_SYNONYMS["limit"])):
            params[key] = min(limit, self.max_limit or limit)
        return params

    def describe(self) -> str:
        parts = [
            "price not listed" if self.price_usd is None else f"${self.price_usd}",
            f"params: {', '.join([*self.required, *(f'{name}?' for name in self.optional)]) or 'not listed'}",
            f"limit up to {self.max_limit}" if self.max_limit else "",
            self.allowed_values,
            "PAUSED" if self.paused else "",
        ]
        return f"{self.action}: {'; '.join(filter(None, parts))}"


def read_catalogue(answer: Record, platform: str = "") -> dict[str, Capability]:
    """The actions in the answer, however it nests them: the layout is not documented."""
    return {found.action: found for found in _walk(answer, platform, "")}


def _walk(node: Any, platform: str, key: str) -> Iterator[Capability]:
    if isinstance(node, list):
        for item in node:
            yield from _walk(item, platform, key)
    elif isinstance(node, dict):
        name = as_line(pick(node, "action", "id", "name"), 80)
        platform = as_line(pick(node, "platform"), 80) or platform
        nests = field_named(node, "actions", "capabilities", "platforms")
        if not nests and (field_named(node, *_PRICE, *_REQUIRED, *_OPTIONAL) or "action" in node):
            if name and not platform:
                platform = key
            name = (name or key).replace(".", "/")
            yield _capability(name if "/" in name else f"{platform}/{name}", node)
            return
        wrapper = key in ("", "catalog", "catalogue", "platforms", "actions", "capabilities", "data", "results")
        for inner_key, inner in node.items():
            yield from _walk(inner, platform or (name if nests else "") or ("" if wrapper else key), inner_key)


def _capability(action: str, entry: Record) -> Capability:
    state = str(pick(entry, "status", "availability", "state")).lower()
    return Capability(
        action=action,
        price_usd=as_amount(pick(entry, *_PRICE)),
        required=_names(pick(entry, *_REQUIRED)),
        optional=_names(pick(entry, *_OPTIONAL)),
        max_limit=as_count(pick(entry, "max_limit")),
        default_limit=as_count(pick(entry, "default_limit", "page_size")),
        paused=bool(as_flag(pick(entry, "paused", "is_paused", "disabled", "suspended", "unavailable")))
        or as_flag(pick(entry, "available", "is_available", "enabled")) is False
        or any(word in state for word in ("paus", "unavailable", "disabled", "suspended", "maintenance")),
        allowed_values=as_line(str(pick(entry, "allowed_values") or ""), 300),
    )


def _names(declared: object) -> tuple[str, ...]:
    if isinstance(declared, dict):
        declared = list(declared.get("properties", declared))
    return tuple(as_line(one, 80) for one in declared) if isinstance(declared, list) else ()
