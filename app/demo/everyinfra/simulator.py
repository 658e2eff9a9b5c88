"""The service itself: MCP over Streamable HTTP, with billing, jobs, a rate limit and faults on request."""

import asyncio
import json
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from starlette.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from app.demo.everyinfra.actions import Action, published_actions
from app.demo.everyinfra.labubu import labubu
from app.demo.everyinfra.pocket import pocket
from app.demo.everyinfra.records import RENAMINGS, Record, records
from app.demo.everyinfra.seeded import seeded_goods
from app.demo.serving import serve_in_thread

_TOOLS = {
    "everyinfra_list_capabilities": {"platform": "string"},
    "everyinfra_call_api": {"platform": "string", "action": "string", "params": "object", "mode": "string"},
    "everyinfra_get_job": {"job_id": "string"},
    "everyinfra_create_key": {"name": "string"},
}


@dataclass
class Fault:
    """Happens to the next `times` calls of an action such as `jd/search`, or of `get_job`."""

    action: str
    kind: Literal["rate_limited", "unavailable", "drop", "job_fails", "no_billing"]
    """`drop` does the work, charges for it and cuts the connection before the answer."""
    times: int = 1
    retry_after: float = 7
    as_http: bool = False
    """Refuse with an HTTP status in place of a tool error."""


@dataclass
class Bill:
    action: str
    params: Record
    usd: Decimal
    """Zero once refunded."""


@dataclass
class _Job:
    ready_at: float
    answer: Record


@dataclass
class _Wire:
    """What is to happen to one HTTP answer."""

    drop: bool = False
    instead: JSONResponse | None = None


class _Refusal(Exception):
    def __init__(self, status: int, code: str, message: str, *, as_http: bool = False, **details: Any) -> None:
        self.status, self.as_http = status, as_http
        self.body = {"error": {"code": code, "message": message, "request_id": "req_demo", "next_steps": [], **details}}


@dataclass
class EveryInfraSimulator:
    speed: float = 1000
    """How many times faster than real its delays and limits run. It states waits in simulated seconds."""
    seed: int = 1
    renaming: Literal["similar", "foreign"] | None = None
    per_minute: int = 60
    has_jobs: bool = True
    key: str = "demo-everyinfra-key"
    balance_usd: Decimal = Decimal("873.125")
    url: str = ""
    actions: dict[str, Action] = field(default_factory=published_actions)
    faults: list[Fault] = field(default_factory=list)
    bills: list[Bill] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    tools_called: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.goods = [pocket(), labubu(), *seeded_goods(self.seed)]
        self._jobs: dict[str, _Job] = {}
        self._recent: list[float] = []

    @property
    def charged_usd(self) -> Decimal:
        return sum((bill.usd for bill in self.bills), Decimal(0))

    @contextmanager
    def running(self, port: int = 0) -> Iterator["EveryInfraSimulator"]:
        server: Server[Any] = Server("everyinfra-demo", on_list_tools=self._list_tools, on_call_tool=self._call_tool)
        self._mcp = server.streamable_http_app(json_response=True, stateless_http=True)
        with serve_in_thread(self._serve, port) as base:
            self.url = f"{base}/mcp"
            yield self

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        wire = scope["wire"] = _Wire()

        async def spoil(message: Message) -> None:
            starts = message["type"] == "http.response.start"
            if wire.instead and starts:
                await wire.instead(scope, receive, send)
            elif not wire.instead and (starts or not wire.drop):
                await send(message)

        await self._mcp(scope, receive, spoil)

    async def _list_tools(self, context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    input_schema={"type": "object", "properties": {key: {"type": kind} for key, kind in takes.items()}},
                )
                for name, takes in _TOOLS.items()
                if self.has_jobs or name != "everyinfra_get_job"
            ]
        )

    async def _call_tool(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        assert context.request is not None
        wire, arguments = context.request.scope["wire"], params.arguments or {}
        self.tools_called.append(params.name)
        try:
            if params.name == "everyinfra_list_capabilities":
                answer = self._catalogue(arguments.get("platform"))
            elif context.request.headers.get("authorization") != f"Bearer {self.key}":
                raise _Refusal(401, "invalid_key", "The key is missing or wrong.")
            elif params.name == "everyinfra_call_api":
                answer = await self._call(arguments, wire)
            elif params.name == "everyinfra_get_job":
                answer = self._job(arguments.get("job_id", ""), wire)
            else:
                raise _Refusal(403, "unauthorized", "This key may not use that tool.")
        except _Refusal as refusal:
            error = refusal.body["error"]
            self.refusals.append(error["code"])
            if refusal.as_http:
                wire.instead = JSONResponse({}, refusal.status, {"Retry-After": str(error["retry_after"])})
            blocks: list[types.ContentBlock] = [types.TextContent(text=error["message"])]
            return types.CallToolResult(content=blocks, structured_content=refusal.body, is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=json.dumps(answer, ensure_ascii=False))])

    def _catalogue(self, platform: str | None) -> Record:
        platforms: dict[str, list[Record]] = {}
        for key, action in self.actions.items():
            market, _, name = key.partition("/")
            entry = {
                "action": name,
                "price_usd": action.price_usd,
                "required_params": [action.required],
                "optional_params": action.optional,
                "max_limit": action.max_limit,
                "default_limit": action.default_limit,
                "returns_list": action.returns_list,
            }
            entry |= {"available": not action.paused} if self.renaming else {"paused": action.paused}
            if platform in (None, market):
                platforms.setdefault(market, []).append(self._renamed(entry))
        if self.renaming:
            return {"catalog": {market: {one.pop("action"): one for one in of} for market, of in platforms.items()}}
        return {"platforms": [{"platform": market, "actions": entries} for market, entries in platforms.items()]}

    async def _call(self, arguments: Record, wire: _Wire) -> Record:
        key, params = f"{arguments.get('platform')}/{arguments.get('action')}", arguments.get("params") or {}
        action = self._admit(key, params)
        fault = self._fault(key, wire)
        rows = [self._renamed(row) for row in records(self.goods, key, params)]
        rows = rows[: params.get("limit", action.default_limit)]
        blocks = math.ceil(len(rows) / action.billed_per_rows) if action.billed_per_rows else 1
        price = Decimal(str(action.price_usd)) * max(blocks, 1)
        if price > self.balance_usd - self.charged_usd:
            raise _Refusal(402, "quota_exhausted", f"The balance of {self.balance_usd} USD does not cover the call.")
        kept = bool(rows) and fault != "job_fails"
        self.bills.append(Bill(key, params, price if kept else Decimal(0)))

        def billed(charged: bool) -> Record:
            billing: Record = {"charged": charged, "charged_usd": float(price) if charged else 0.0}
            billing |= {} if rows or charged else {"reason": "empty_result_refunded"}
            quota = {"quota": {"balance_usd": float(self.balance_usd)}}
            return quota if fault == "no_billing" else quota | {"billing": billing}

        answer = {"platform": arguments["platform"], "action": arguments["action"], "count": len(rows)}
        answer |= {"results": rows if action.returns_list or not rows else rows[0], **billed(kept)}
        if arguments.get("mode") != "async" or not self.has_jobs:
            await asyncio.sleep(action.seconds / self.speed)
            return answer | {"hint": 'Send "mode": "async" to get a job id at once.'}
        job_id = f"job_{len(self._jobs) + 1}"
        outcome = {"status": "failed", **billed(False)} if fault == "job_fails" else {"status": "succeeded", **answer}
        self._jobs[job_id] = _Job(self._clock() + action.seconds, outcome)
        return {"job_id": job_id, "status": "running", **billed(True)}

    def _admit(self, key: str, params: Record) -> Action:
        self._recent = [at for at in self._recent if at > self._clock() - 60]
        if len(self._recent) >= self.per_minute:
            wait = math.ceil(self._recent[0] + 60 - self._clock())
            raise _Refusal(429, "rate_limited", "Too many calls.", retry_after=wait)
        self._recent.append(self._clock())
        if not (action := self.actions.get(key)):
            raise _Refusal(400, "unknown_capability", f"There is no {key}.", allowed=list(self.actions))
        if action.paused:
            raise _Refusal(503, "unavailable", "This action is paused.", retry_after=900)
        if action.required not in params:
            raise _Refusal(400, "missing_param", f"{action.required} is required.", param=action.required)
        for name in params.keys() - {action.required, *action.optional}:
            raise _Refusal(422, "unknown_param", f"{name} is not declared.", param=name, allowed=action.optional)
        if params.get("limit", 1) not in range(1, (action.max_limit or 1) + 1):
            raise _Refusal(422, "invalid_value", f"limit must be from 1 to {action.max_limit}.", param="limit")
        return action

    def _job(self, job_id: str, wire: _Wire) -> Record:
        self._fault("get_job", wire)
        if not (job := self._jobs.get(job_id)):
            raise _Refusal(400, "invalid_param", "There is no such job.", param="job_id")
        left = job.ready_at - self._clock()
        return {"job_id": job_id} | (job.answer if left <= 0 else {"status": "running" if left > 1 else "finalizing"})

    def _fault(self, key: str, wire: _Wire) -> str | None:
        if not (fault := next((one for one in self.faults if one.action == key and one.times), None)):
            return None
        fault.times -= 1
        if status := {"rate_limited": 429, "unavailable": 503}.get(fault.kind):
            raise _Refusal(status, fault.kind, "Try later.", as_http=fault.as_http, retry_after=fault.retry_after)
        wire.drop = fault.kind == "drop"
        return fault.kind

    def _renamed(self, row: Record) -> Record:
        names = RENAMINGS[self.renaming] if self.renaming else {}
        return {names.get(key, key): value for key, value in row.items()}

    def _clock(self) -> float:
        return time.monotonic() * self.speed
