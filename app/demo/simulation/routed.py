"""A simulator that keeps state behind a few routes, and answers every other method from its schema."""

import asyncio
import threading
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Generic, TypeVar
from uuid import uuid4

from starlette.requests import Request

from app.demo.business.shop import Shop
from app.demo.simulation.calls import FILE, Call, Leases
from app.demo.simulation.faults import Fault, Faults
from app.demo.simulation.files import pdf, qr_png
from app.demo.simulation.methods import Method
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.server import Arrival, Server, read_params
from app.demo.simulation.shapes import Json, Row, Schema, fit, invent, violation, without_nulls
from app.demo.simulation.simulator import BaseSimulator
from app.demo.simulation.throttle import Bucket, Limit

S = TypeVar("S", bound=Shop)
_MISSPELT_TYPES = {"int": "integer", "bool": "boolean", "timestamp": "string"}
_CURSORS = ("cursor", "last_id", "nextPageToken", "prevPageToken")


def method_from(key: str, facts: Row, *, writes: bool) -> Method:
    """Keys are declared as headers in some documents, and are checked apart. `media` joins the answer's schema."""
    status = min(facts["answers"])
    answer = facts["answers"][status]
    body = facts["body"] and facts["body"] | {"schema": _mended(facts["body"]["schema"])}
    params = [param for param in facts["params"] if param["in"] != "header"]
    return Method(key, writes, params, body, int(status), _mended(answer["schema"]) | {"media": answer["media"]})


def _mended(schema: Schema) -> Schema:
    """Ozon's documents misspell or omit some types, and require some fields that do not exist."""
    if "properties" in schema:
        schema["type"] = "object"
        schema["required"] = [name for name in schema.get("required", ()) if name in schema["properties"]]
        for name, part in schema["properties"].items():
            # An optional object or time with no value is null, and never an amount or a date of "".
            if name not in schema["required"] and ("properties" in part or part.get("format") == "date-time"):
                part["nullable"] = True
            _mended(part)
    elif schema.get("type") == "array of strings":
        schema |= {"type": "array", "items": {"type": "string"}}
    elif "items" in schema:
        schema["type"] = "array"
        _mended(schema["items"])
    elif schema.get("type") in _MISSPELT_TYPES:
        schema["type"] = _MISSPELT_TYPES[schema["type"]]
    return schema


class RoutedServer(Server[Method], Generic[S]):
    only_required = False
    """Whether an answer leaves out the optional fields that it has no value for."""

    def __init__(
        self,
        methods: Mapping[str, Method],
        routes: Mapping[str, Callable[[Call[S]], Json]],
        make_world: Callable[[], S],
        speed: float,
        own_faults: dict[str, Fault],
    ) -> None:
        methods = {**methods, FILE: Method(FILE, False, [], None, 200, {})}

        def refuse(status: int, key: str) -> Reply:
            return self.error_reply(Refusal(status, "request refused"), methods[key])

        super().__init__(methods, Faults(methods, own_faults, refuse))
        self.routes, self._make_world, self.speed = routes, make_world, speed
        self.leases, self.lock = Leases(speed), threading.Lock()
        self.set_rows: dict[str, int | None] = {}
        self.keys_sent_to_links = 0
        self._files: dict[str, Reply] = {}
        self._buckets: dict[tuple[str, Limit], Bucket] = {}

    @cached_property
    def world(self) -> S:
        return self._make_world()

    @abstractmethod
    def admit(self, request: Request, method: Method, arrival: Arrival) -> tuple[Json, dict[str, str]]:
        """Check the key, its rights and the limits. Gives what is known of the key, and headers for the answer."""

    def check(self, call: Call[S]) -> None:
        """Refuse a request that fits its schema."""

    def charge(self, call: Call[S]) -> None:
        """Count what was served against the limits."""

    def read_params(self, request: Request, method: Method, in_path: dict[str, str]) -> Row:
        return read_params(request, method, in_path)

    def bucket(self, name: str, limit: Limit) -> Bucket:
        return self._buckets.setdefault((name, limit), Bucket(limit, self.speed))

    async def answer(
        self, request: Request, method: Method, in_path: dict[str, str], arrival: Arrival
    ) -> tuple[Reply, str | None]:
        key, headers = (None, {}) if method.key == FILE else self.admit(request, method, arrival)
        fault = self.faults.next_for(method) or Fault(applies=True)
        if not fault.applies:
            return fault.reply or Reply(500), fault.connection
        if method.key == FILE:
            return fault.reply or self._file(request, in_path["name"]), fault.connection

        def link(file: Reply, life_s: float) -> str:
            self._files[name := self.leases.grant(uuid4().hex, life_s)] = file
            return f"{request.base_url}files/{name}"

        def carry_out(params: Row, body: Row) -> Reply:
            with self.lock:
                self.world.catch_up()
                rows = self.set_rows.get(method.key)
                call = Call(method, self.world, params, body, key, self.leases, link, fault.paging, rows)
                reply = self._route(call)
                arrival.applied = call.applied
                return reply

        try:
            params, body = self.read_params(request, method, in_path), _checked_body(method, arrival.body)
            # In a thread, so that making a large shop does not hold up other requests and bunch them into a refusal.
            reply = await asyncio.to_thread(carry_out, params, body)
        except Refusal as refusal:
            reply = self.error_reply(refusal, method)
        return fault.reply or Reply(reply.status, reply.body, headers | reply.headers), fault.connection

    def _route(self, call: Call[S]) -> Reply:
        self.check(call)
        try:
            answer = self.routes.get(call.method.key, _from_schema)(call)
        except KeyError as missing:
            # Many fields that a method cannot do without are optional in its schema.
            raise Refusal(400, f"{missing.args[0]}: field required") from missing
        self.charge(call)
        if isinstance(answer, Reply):
            return answer
        return Reply(call.method.status, fit(answer, call.method.answer, only_required=self.only_required))

    def _file(self, request: Request, name: str) -> Reply:
        self.keys_sent_to_links += any(each in request.headers for each in ("api-key", "client-id", "authorization"))
        if self.leases.alive(name):
            return self._files[name]
        expired = "<Error><Code>AccessDenied</Code><Message>Request has expired</Message></Error>"
        return Reply(403, expired, {"content-type": "application/xml"})


def _checked_body(method: Method, body: Json) -> Row:
    if not method.body or (body is None and not method.body["required"]):
        return {}
    if not isinstance(body, dict):
        raise Refusal(400, f"the body must be an object in {method.body['media']}")
    if method.body["media"] == "application/json" and (problem := violation(body, method.body["schema"], "body")):
        raise Refusal(400, problem)
    checked: Row = without_nulls(body)
    return checked


def pdf_reply(*pages: str) -> Reply:
    return Reply(200, pdf(*pages), {"content-type": "application/pdf"})


def _from_schema(call: Call[S]) -> Json:
    """An invented list has one row and ends there, and its links lead to this simulator."""
    media = call.method.answer["media"]
    if media == "application/pdf":
        return pdf_reply("Sample")
    if media == "image/png":
        return Reply(200, qr_png("sample"), {"content-type": media})
    asked, beyond = call.params | call.body, False
    with suppress(TypeError, ValueError):
        beyond = any(asked.get(name) for name in ("pageToken", "offset", *_CURSORS)) or int(asked.get("page", 1)) > 1

    def last_page(value: Json, name: str = "") -> Json:
        if isinstance(value, dict):
            return {field: last_page(inner, field) for field, inner in value.items() if field not in _CURSORS}
        if isinstance(value, list):
            return [] if beyond else [last_page(each, name) for each in value]
        return call.link(pdf_reply("Sample"), 3600) if name in ("file", "file_url", "label_url") else value

    return last_page(invent(call.method.answer)) or {}


class RoutedSimulator(BaseSimulator, Generic[S]):
    _server: RoutedServer[S]

    @property
    def world(self) -> S:
        """With every change that is due applied."""
        with self._server.lock:
            self._server.world.catch_up()
            return self._server.world

    @property
    def methods(self) -> Mapping[str, Method]:
        return self._server.router.methods

    @property
    def stateful(self) -> Collection[str]:
        """The keys of the methods that read or change the shop. The others are answered from their schemas."""
        return self._server.routes.keys()

    def settle(self) -> None:
        """Finish at once whatever is queued, and every pause between two changes of a product."""
        with self._server.lock:
            self._server.world.catch_up(everything=True)

    def expire(self) -> None:
        """End the life of every file link, short-lived cursor and access token given out so far."""
        self._server.leases.end_all()

    @property
    def keys_sent_to_links(self) -> int:
        """How many requests for a file carried a key, which its storage has no business seeing."""
        return self._server.keys_sent_to_links

    def set_rows(self, key: str, n: int | None) -> None:
        """Make a paged list that has any row serve exactly `n` distinct ones; `None` brings back the shop's own."""
        if key not in self.stateful:
            raise ValueError(f"No method {key!r} with state behind it. Give the verb and the path's template.")
        self._server.set_rows[key] = n
