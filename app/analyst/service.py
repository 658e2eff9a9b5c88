"""One MCP session with EveryInfra, limited to the three tools we need."""

import json
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

import httpx2
from pydantic_ai.mcp import MCPToolset

from app.analyst.fields import Record, as_amount, as_line, pick
from app.core.errors import ServiceError
from app.core.network import is_loopback
from app.core.settings import reveal, settings
from app.store.scope import Scope
from app.store.shops import get_connection, open_token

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


class Refused(ServiceError):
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
    if shop and (own := get_connection(shop, SERVICE)):
        return Access(own.base_url or settings().everyinfra_url, open_token(own), own.clock_speed, shop.is_demo)
    key = (reveal(settings().everyinfra_api_key) or "").strip()
    if not key or not key.isascii():
        raise AccountProblem(
            "Для данных Taobao, JD и Xianyu нужен ключ EveryInfra: впишите его в настройках, в поле «Ключ EveryInfra». "
            'Пример на выдуманных данных: prikazchik analyze --demo "DJI Pocket 3".',
            "Taobao, JD and Xianyu data needs an EveryInfra key: enter it in the settings under 'EveryInfra key'. "
            'For an example on invented data, run `prikazchik analyze --demo "DJI Pocket 3"`.',
        )
    return Access(settings().everyinfra_url, key)


class Session:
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
        return Refused(status, as_line(message.replace(self._access.key, "***"), 400), float(wait) if wait else None)


@asynccontextmanager
async def connect(access: Access) -> AsyncIterator[Session]:
    if not access.url.startswith(("http://", "https://")):
        # The MCP client would take anything else for a local program to start.
        raise NoAnswer
    stack = AsyncExitStack()
    try:
        headers = {"Authorization": f"Bearer {access.key}"}
        remote = not is_loopback(urlsplit(access.url).hostname or "")
        client = httpx2.AsyncClient(headers=headers, timeout=_ANSWER_WITHIN_S, verify=_certificates(), trust_env=remote)
        session = Session(access, await stack.enter_async_context(client))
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
