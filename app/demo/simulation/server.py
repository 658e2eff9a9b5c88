"""A simulator's HTTP side: reading and recording a request, and sending or breaking the answer."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from pydantic_core import to_json
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from app.demo.simulation.faults import Faults
from app.demo.simulation.methods import M, Method, Router
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row, Schema, violation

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


class Server(ABC, Generic[M]):
    def __init__(self, methods: Mapping[str, M], faults: Faults) -> None:
        self.router, self.faults = Router(methods), faults
        self.requests: list[Arrival] = []
        self.writes: list[Arrival] = []
        self.throttled = 0
        self.watchers: list[Callable[[Arrival], object]] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        method, in_path = self.router.find(request.method, scope["path"])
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
            if not method:
                raise Refusal(404, "path not found", gateway=True)
            reply, connection = await self.answer(request, method, in_path, arrival)
        except Refusal as refusal:
            reply, connection = self.error_reply(refusal, method), None
            self.throttled += refusal.status in (420, 429)
        arrival.status = 0 if connection else reply.status
        for watcher in self.watchers:
            await asyncio.to_thread(watcher, arrival)
        await _deliver(reply, connection, scope, receive, send)

    @abstractmethod
    async def answer(
        self, request: Request, method: M, in_path: dict[str, str], arrival: Arrival
    ) -> tuple[Reply, str | None]:
        """The reply, and what a fault does to the connection."""

    @abstractmethod
    def error_reply(self, refusal: Refusal, method: M | None = None) -> Reply: ...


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


def read_params(request: Request, method: Method, in_path: dict[str, str]) -> Row:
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
