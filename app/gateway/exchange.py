"""Paced, signed requests. Throttling is always waited out; only reads are ever tried again after a fault."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import httpx

from app.catalog.catalog import require_read
from app.catalog.method import Call, Json, Method
from app.core import limits
from app.core.errors import ServiceError
from app.core.json_paths import dig
from app.gateway.errors import KeyRejected, NoSlot, NotApplied, OutcomeUnknown, StillPreparing, Unreachable
from app.gateway.link import Link
from app.gateway.rate_limits import Bucket, Slot
from app.gateway.read_plan import plan_of
from app.gateway.refusals import is_flagged, quote, refusal
from app.gateway.transport import Reply, Unparsed, build_request, send
from app.marketplaces.adapter import wait_seconds
from app.store.shops import save_verdict

_SLOW_INTERVAL_S = 10
_lanes: WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Semaphore] = WeakValueDictionary()


def _lane(link: Link) -> AbstractAsyncContextManager[None]:
    """Leave to have a request on its way. Another process may still pass the cap, and is then throttled."""
    if (at_once := link.adapter.requests_at_once) is None:
        return nullcontext()
    return _lanes.setdefault((asyncio.get_running_loop(), link.seller), asyncio.Semaphore(at_once))


@dataclass
class Exchange:
    link: Link
    on_wait: Callable[[float], None] = lambda seconds: None
    background: bool = False
    calls: int = 0

    async def slot(self, call: Call) -> Slot:
        return await Bucket.of(self.link, call).take(self.on_wait, background=self.background)

    async def once(self, call: Call, request: httpx.Request, slot: Slot | None = None) -> Reply:
        """A good answer, or an error. The request goes again only after a refusal that proves it was not applied."""
        link, adapter, method = self.link, self.link.adapter, call.method
        bucket, waited_s = Bucket.of(link, call), 0.0
        for refused in range(limits.RATE_REFUSALS):
            slot = slot or await self.slot(call)
            reply = await self._counted(bucket, method, request)
            self.calls, slot = self.calls + 1, None
            if (
                reply.status == 401
                and adapter.sign_in.forget(link.all_credentials, link.origin(method))
                and not refused
            ):
                continue
            if reply.status not in adapter.throttle_statuses:
                return self._accepted(method, reply)
            usual_s = max(bucket.limit.interval_s, min(2**refused, 60)) / link.clock_speed
            wait_s = adapter.stated_wait_s(reply.headers) or usual_s
            bucket.block(wait_s)
            if wait_s > limits.SLOT_WAIT_S:
                raise bucket.no_slot(wait_s)
            waited_s += wait_s
            if waited_s > limits.SLOT_WAIT_S:
                break
        raise NoSlot(
            f"{self.link.rules.title} раз за разом отвечает, что запросов слишком много ({reply.status}). "
            "Похоже, лимит расходует другая программа этого продавца. Повторите позже.",
            f"{self.link.rules.title} keeps answering that there are too many requests ({reply.status}). "
            "The seller's other software is probably using up the limit. Try again later.",
            status=reply.status,
        )

    def _accepted(self, method: Method, reply: Reply) -> Reply:
        error = refusal(self.link, method, reply) if reply.status >= 300 or is_flagged(self.link, reply) else None
        # Nothing that can fail may come between a write's answer and its ledger.
        if self.link.connection and method.effect == "read" and (reply.status < 300 or isinstance(error, KeyRejected)):
            save_verdict(self.link.connection, accepted=reply.status < 300)
        if error:
            raise error
        return reply

    async def _sign_in(self, method: Method, request: httpx.Request) -> None:
        link, origin = self.link, self.link.origin(method)

        async def post(path: str, body: Json) -> Any:
            reply = await send(link, httpx.Request("POST", origin + path, json=body))
            if reply.status >= 300:
                raise refusal(link, method, reply)
            return reply.body

        try:
            request.headers.update(await link.adapter.sign_in.headers(link.all_credentials, origin, post))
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
            throttled = status in self.link.adapter.throttle_statuses
            bucket.answered(0 if throttled else method.facts["refusal_cost"] if 400 <= status < 500 else 1)

        try:
            await self._sign_in(method, request)
            async with _lane(self.link):
                return await send(self.link, request, on_status)
        except NotApplied:
            cost = cost and 0
            raise
        finally:
            if cost is not None:
                bucket.answered(cost)

    async def ask(self, call: Call) -> Reply:
        """A read's answer, once it is ready."""
        require_read(call.method)
        request, plan = build_request(self.link, call), plan_of(call.method)
        try:
            return await self._when_ready(call, request)
        except NotApplied as error:
            if error.status in (400, 404) and plan.no_rows and plan.no_rows in str(error.body).lower():
                return Reply(204, httpx.Headers(), bytearray())
            if not plan.other_verb or error.status not in (404, 405):
                raise
        request = build_request(self.link, replace(call, body={} if plan.other_verb == "POST" else None))
        request.method = plan.other_verb
        return await self._when_ready(call, request)

    def forget(self) -> None:
        """The answers so far did not add up, so none of them may be reused."""

    async def _when_ready(self, call: Call, request: httpx.Request) -> Reply:
        not_ready = self.link.rules.not_ready
        for usual_s in not_ready.waits_s:
            reply = await self._retried(call, request)
            if reply.status != 202:
                return reply
            stated = dig(reply.body, not_ready.wait_field) if not_ready.wait_field else reply.headers.get("Retry-After")
            wait_s = min(wait_seconds(stated) or usual_s, 60)
            self.on_wait(wait_s / self.link.clock_speed)
            await self.link.pause(wait_s)
        raise StillPreparing(
            f"{self.link.rules.title} ещё готовит эти данные. Повторите позже.",
            f"{self.link.rules.title} is still preparing this. Try again later.",
        )

    async def _retried(self, call: Call, request: httpx.Request) -> Reply:
        slow = Bucket(self.link, call.method).limit.interval_s >= _SLOW_INTERVAL_S
        for attempt in count(1):
            try:
                return self._readable(call.method, await self.once(call, request))
            except (OutcomeUnknown, Unreachable) as error:
                few = slow or isinstance(error, Unreachable)
                if attempt >= (limits.SLOW_READ_ATTEMPTS if few else limits.READ_ATTEMPTS):
                    raise
            await self.link.pause(2**attempt / 4)
        raise AssertionError

    def _readable(self, method: Method, reply: Reply) -> Reply:
        """A proxy's page or half an answer must not pass for "no rows"."""
        plan, title = plan_of(method), self.link.rules.title
        binary = plan.csv or (plan.file and not plan.file.content)
        if reply.status in (202, 204) or (reply.content and binary) or reply.items:
            return reply
        if isinstance(reply.body, Unparsed) or not reply.content.strip():
            said = quote(self.link, reply.body)[:80] or "—"
            raise OutcomeUnknown(
                f"Ответ {title} не удалось разобрать ({said}). Проверьте прокси или повторите позже.",
                f"The answer from {title} is not valid JSON ({said}). Check the proxy or try again later.",
            )
        return reply
