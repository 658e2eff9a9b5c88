"""Paced requests. A 429 is waited out for reads and writes alike; only reads are ever tried again after a fault."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

import httpx

from app.catalog.method import Call, Method
from app.core import limits
from app.gateway.errors import NoSlot, NotApplied, OutcomeUnknown, StillPreparing, Unreachable
from app.gateway.link import Link
from app.gateway.rate_limits import Bucket, Slot
from app.gateway.read_plan import dig, plan_of
from app.gateway.transport import Reply, Unparsed, build_request, is_flagged, quote, refusal, rejects_token, send
from app.store.shops import save_verdict

_SLOW_INTERVAL_S = 10
_LONGEST_STATED_WAIT_S = 2 * 86_400


@dataclass
class Exchange:
    link: Link
    on_wait: Callable[[float], None] = lambda seconds: None
    background: bool = False
    calls: int = 0

    async def slot(self, method: Method) -> Slot:
        return await Bucket(self.link, method).take(self.on_wait, background=self.background)

    async def once(self, method: Method, request: httpx.Request, slot: Slot | None = None) -> Reply:
        """A good answer, or an error. The request goes again only after a 429, which proves it was not applied."""
        bucket, waited_s = Bucket(self.link, method), 0.0
        for refused in range(limits.RATE_REFUSALS):
            slot = slot or await self.slot(method)
            reply = await self._counted(bucket, method, request)
            self.calls += 1
            if reply.status != 429:
                self._remember_verdict(method, reply)
                if reply.status >= 300 or is_flagged(self.link, reply):
                    raise refusal(self.link, method, reply)
                return reply
            stated = (_seconds(reply.headers.get(name)) for name in self.link.rules.retry_headers)
            wait_s = next(
                filter(None, stated), max(bucket.limit.interval_s, min(2**refused, 60)) / self.link.clock_speed
            )
            bucket.block(wait_s)
            if wait_s > limits.SLOT_WAIT_S:
                raise bucket.no_slot(wait_s)
            slot, waited_s = None, waited_s + wait_s
            if waited_s > limits.SLOT_WAIT_S:
                break
        raise NoSlot(
            f"{self.link.rules.title} раз за разом отвечает, что запросов слишком много (429). "
            "Похоже, лимит расходует другая программа этого продавца. Повторите позже.",
            f"{self.link.rules.title} keeps answering that there are too many requests (429). "
            "The seller's other software is probably using up the limit. Try again later.",
            status=429,
        )

    def _remember_verdict(self, method: Method, reply: Reply) -> None:
        # Nothing that can fail may come between a write's answer and its ledger.
        if not self.link.connection or method.effect != "read":
            return
        if reply.status < 300 or rejects_token(self.link, method, reply):
            save_verdict(self.link.connection, accepted=reply.status < 300)

    async def _counted(self, bucket: Bucket, method: Method, request: httpx.Request) -> Reply:
        """The call has arrived once its answer begins, so the bucket refills while a large page downloads."""
        cost: int | None = 1

        def on_status(status: int) -> None:
            nonlocal cost
            cost = None
            bucket.answered(0 if status == 429 else method.facts["refusal_cost"] if 400 <= status < 500 else 1)

        try:
            return await send(self.link, request, on_status)
        except NotApplied:
            cost = cost and 0
            raise
        finally:
            if cost is not None:
                bucket.answered(cost)

    async def ask(self, call: Call) -> Reply:
        """A read's answer, once it is ready."""
        if call.method.effect != "read":
            raise ValueError(f"{call} is a write")
        request, plan = build_request(self.link, call), plan_of(call.method)
        try:
            return await self._when_ready(call.method, request)
        except NotApplied as error:
            if error.status == 400 and plan.no_rows and plan.no_rows in str(error.body).lower():
                return Reply(204, httpx.Headers(), bytearray())
            if not plan.other_verb or error.status not in (404, 405):
                raise
        request = build_request(self.link, replace(call, body={} if plan.other_verb == "POST" else None))
        request.method = plan.other_verb
        return await self._when_ready(call.method, request)

    def forget(self) -> None:
        """The answers so far did not add up, so none of them may be reused."""

    async def _when_ready(self, method: Method, request: httpx.Request) -> Reply:
        not_ready = self.link.rules.not_ready
        for usual_s in not_ready.waits_s:
            reply = await self._retried(method, request)
            if reply.status != 202:
                return reply
            stated = dig(reply.body, not_ready.wait_field) if not_ready.wait_field else reply.headers.get("Retry-After")
            wait_s = min(_seconds(stated) or usual_s, 60)
            self.on_wait(wait_s / self.link.clock_speed)
            await self.link.pause(wait_s)
        raise StillPreparing(
            f"{self.link.rules.title} ещё готовит эти данные. Повторите позже.",
            f"{self.link.rules.title} is still preparing this. Try again later.",
        )

    async def _retried(self, method: Method, request: httpx.Request) -> Reply:
        slow = Bucket(self.link, method).limit.interval_s >= _SLOW_INTERVAL_S
        for attempt in count(1):
            try:
                return self._readable(method, await self.once(method, request))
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


def _seconds(stated: object) -> float | None:
    try:
        seconds = float(str(stated))
    except ValueError:
        return None
    return seconds if math.isfinite(seconds) and 0 < seconds <= _LONGEST_STATED_WAIT_S else None
