"""The front door: every host's methods at one address, behind the token check, the limits and the faults."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from app.demo.wildberries.accounts import Account
from app.demo.wildberries.faults import Fault, Faults
from app.demo.wildberries.methods import SWITCHED_OFF, Method, find_method
from app.demo.wildberries.replies import Refusal, Reply
from app.demo.wildberries.shapes import Json, Row, Schema, violation
from app.demo.wildberries.tokens import check_rights, read_token

MAX_JSON_BYTES = 10 * 2**20


@dataclass(slots=True)
class Arrival:
    """A request as it arrived. `status` is 0 if no answer was sent."""

    verb: str
    path: str
    key: str
    query: dict[str, str | list[str]]
    body: Json = field(default=None, repr=False)
    status: int = 0
    applied: bool = False
    seller: int | None = None
    at: float = field(default_factory=time.monotonic)


class Server:
    def __init__(self, account: Callable[[int], Account], faults: Faults) -> None:
        self._account, self._faults = account, faults
        self.requests: list[Arrival] = []
        self.writes: list[Arrival] = []
        self.throttled = 0
        self.watchers: list[Callable[[Arrival], object]] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        method, in_path = find_method(request.method, scope["path"])
        query = {
            name: values if len(values := request.query_params.getlist(name)) > 1 else values[0]
            for name in request.query_params
        }
        try:
            arrival = Arrival(
                request.method, scope["path"], method.key if method else "", query, await _read_body(request)
            )
        except ClientDisconnect:
            return
        self.requests.append(arrival)
        if method and method.writes:
            self.writes.append(arrival)
        try:
            if not method or method.key in SWITCHED_OFF:
                raise Refusal(404, "this method is temporarily disabled" if method else "path not found", gateway=True)
            reply, connection = await self._answer(request, method, in_path, arrival)
        except Refusal as refusal:
            reply, connection = refusal.reply(""), None
            self.throttled += refusal.status == 429
        arrival.status = 0 if connection else reply.status
        for watcher in self.watchers:
            await asyncio.to_thread(watcher, arrival)
        await _deliver(reply, connection, scope, receive, send)

    async def _answer(
        self, request: Request, method: Method, in_path: dict[str, str], arrival: Arrival
    ) -> tuple[Reply, str | None]:
        token = read_token(request.headers.get("authorization", ""))
        arrival.seller, account = token.seller, self._account(token.seller)
        check_rights(token, method)
        headers = account.throttle.admit(method, token.kind)
        fault = self._faults.next_for(method) or Fault(applies=True)
        reply = Reply(500)
        if fault.applies:
            try:
                params = _read_params(request, method, in_path)
                _check_body(request, method, arrival.body)
                # In a thread, so that making a large shop does not hold up other requests and bunch them into a 429.
                reply, arrival.applied = await asyncio.to_thread(
                    account.carry_out, method, params, arrival.body, fault.paging
                )
            except Refusal as refusal:
                reply = refusal.reply(method.host)
            if 400 <= reply.status < 500:
                account.throttle.charge_refusal(method, token.kind)
        return fault.reply or Reply(reply.status, reply.body, headers | reply.headers), fault.connection


async def _read_body(request: Request) -> Json:
    """JSON as its value, a form as a dict in which a file is a list of its bytes, and anything else as bytes."""
    raw = await request.body()
    try:
        if not request.headers.get("content-type", "").startswith("multipart/form-data"):
            return raw if len(raw) > MAX_JSON_BYTES else json.loads(raw) if raw else None
        parts: Row = {}
        async with request.form() as form:
            for name, part in form.multi_items():
                parts[name] = [*parts.get(name, ()), await part.read()] if isinstance(part, UploadFile) else part
        return parts
    except (ValueError, MultiPartException, HTTPException):
        return raw


def _check_body(request: Request, method: Method, body: Json) -> None:
    if not method.body or (body is None and method.key == "POST /api/v1/analytics/excise-report"):
        return
    if isinstance(body, bytes) and len(body) > MAX_JSON_BYTES:
        raise Refusal(413, "the request body is over 10 MB")
    multipart = request.headers.get("content-type", "").startswith("multipart/form-data")
    if body is None or isinstance(body, bytes) or multipart != (method.body["media"] == "multipart/form-data"):
        raise Refusal(400, f"the body must be {method.body['media']}", "IncorrectRequestBody")
    if not multipart and (problem := violation(body, method.body["schema"], "body")):
        raise Refusal(400, problem, "IncorrectRequestBody")


def _read_params(request: Request, method: Method, in_path: dict[str, str]) -> Row:
    params: Row = dict(in_path)
    for param in method.params:
        name, schema = param["name"], param["schema"]
        texts = (
            [in_path[name]]
            if name in in_path
            else (request.headers if param["in"] == "header" else request.query_params).getlist(name)
        )
        if not texts:
            if param["required"]:
                raise Refusal(400, f"{name}: field required", "IncorrectParameter")
            continue
        if schema.get("type") == "array":
            params[name] = [_typed(part, schema.get("items", {})) for text in texts for part in text.split(",")]
        else:
            params[name] = _typed(texts[0], schema)
        if problem := violation(params[name], schema, name):
            raise Refusal(400, problem, "IncorrectParameter")
    return params


def _typed(text: str, schema: Schema) -> Json:
    if schema.get("type") not in ("integer", "number", "boolean"):
        return text
    try:
        return json.loads(text.lower())
    except ValueError:
        return text


async def _deliver(reply: Reply, connection: str | None, scope: Scope, receive: Receive, send: Send) -> None:
    if connection == "hang":
        await receive()
        return
    if connection:
        # ASGI has no way to break a connection, so this reaches for the one behind uvicorn's `send`.
        cycle: Any = getattr(send, "__self__")  # noqa: B009
        if connection == "cut":
            cycle.transport.write(
                b'HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 999\r\n\r\n{"data": ['
            )
        cycle.transport.close()
        await receive()
        return
    body = reply.body
    if isinstance(body, Iterator):
        response: Response = StreamingResponse(body, reply.status, reply.headers, "application/json")
    elif isinstance(body, str | bytes):
        response = Response(body, reply.status, reply.headers, "text/plain" if body else None)
    else:
        response = Response(to_json(body), reply.status, reply.headers, "application/json")
    await response(scope, receive, send)
