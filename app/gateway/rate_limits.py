"""The documented rate limits, held for a seller across chats and processes through one database row a bucket.

The service counts a call when it arrives, which on a busy machine can be well after its slot was taken. So a call holds
its place in the bucket while it is on its way, and that place starts to refill only once it is answered.
"""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from functools import cache
from typing import Self

from pyrate_limiter import Rate
from pyrate_limiter.abstracts.algorithm import GCRA
from sqlalchemy import BigInteger, Update, bindparam, case, delete, select, update

from app.catalog.catalog import Call, Method, Section, load_catalog
from app.core import limits
from app.core.clock import MOSCOW, now
from app.core.errors import NoSlot
from app.core.json_values import listed
from app.gateway.connections import ApiAccess, digest, rules_of
from app.gateway.read_plan import get
from app.marketplaces.registry import adapter_for
from app.store.database import plain_transaction, transaction, upsert
from app.store.models import RateBucket

_MARGIN = 1.01
"""Two clocks never agree exactly."""
_US = 1_000_000
_LONGEST_WAY_US = 5 * _US
_ANSWER_POLL_MS = 10

_THIS = RateBucket.key == bindparam("bucket")
_READ = select(RateBucket.free_us, RateBucket.on_way, RateBucket.arrived_by_us, RateBucket.wanted_us).where(_THIS)
_SWAP = update(RateBucket).where(
    _THIS, RateBucket.free_us == bindparam("read_free_us"), RateBucket.on_way == bindparam("read_on_way")
)


class Limit(Section):
    calls: int = 1
    period_s: float = 1
    burst: int = 1
    counts: str | None = None
    """The place of a list, where the limit counts its items and not calls."""
    page_size: str | None = None
    """The place of the page's size, where the limit counts the rows of answers."""

    @property
    def interval_s(self) -> float:
        return self.period_s / self.calls


@cache
def limit_of(method: Method, kind: str | None) -> Limit:
    """The strictest figures among the methods that share its bucket."""
    if shared := rules_of(method.service).rate:
        return Limit(**shared)
    stated = [
        Limit(**adapter_for(method.service).limit_of(each, kind) | each.overlay.get("bucket", {}))
        for each in load_catalog(method.service).methods.values()
        if each.facts["bucket"] == method.facts["bucket"]
    ]
    slowest = max(stated, key=lambda limit: limit.interval_s)
    return slowest.model_copy(update={"burst": min(limit.burst for limit in stated)})


class Slot:
    """Leave to send one call."""


@dataclass
class _State:
    free_us: int = 0
    on_way: int = 0
    arrived_by_us: int = 0
    wanted_us: int = 0


class Bucket:
    """The waits that it takes and gives are in real seconds."""

    def __init__(self, access: ApiAccess, method: Method) -> None:
        self.access, self.limit = access, limit_of(method, access.facts.kind)
        self.weight = 1
        """How many places one call takes."""
        name = access.service if access.rules.rate else method.facts["bucket"]
        self.key = _key(access, name)
        self._interval_us = max(1, math.ceil(self.limit.interval_s * _MARGIN * _US / access.clock_speed))

    @classmethod
    def of(cls, access: ApiAccess, call: Call) -> Self:
        bucket = cls(access, call.method)
        items = len(listed(get(call, bucket.limit.counts))) or get(call, bucket.limit.page_size) or 1
        bucket.weight = min(items, bucket.limit.burst)
        return bucket

    def wait_for(self, calls: int = 1) -> float:
        """How long until this many calls could have been sent."""
        now_us = _now_us()
        owed_us = self._full_at(self._settled(self._read(), now_us), now_us) - now_us
        return max(0, owed_us + (calls - self.limit.burst) * self._interval_us) / _US

    async def take(self, on_wait: Callable[[float], None], *, background: bool = False) -> Slot:
        """Background work takes a slot only from a full bucket that no question has wanted lately."""
        while not isinstance(found := self._try(background), Slot):
            if not background and self._is_too_long(found):
                raise self.no_slot(found)
            on_wait(found)
            await asyncio.sleep(found)
        return found

    def answered(self, cost: int = 1) -> None:
        """End a call's time on its way. It counted as `cost` calls: as none, if it was never sent."""
        interval_us = self._interval_us * self.weight
        values = {"now_us": _now_us(), "interval_us": interval_us, "extra_us": (cost - 1) * interval_us}
        with plain_transaction() as db:
            db.execute(_answering(was_sent=bool(cost)), {"bucket": self.key, "weight": self.weight, **values})

    def block(self, seconds: float) -> None:
        """Let nobody call for this long: the service said so."""
        until_us = _now_us() + int(seconds * _MARGIN * _US)
        free_us = until_us + (self.limit.burst - 1) * self._interval_us
        later = case((RateBucket.free_us > free_us, RateBucket.free_us), else_=free_us)
        with transaction() as db:
            db.execute(update(RateBucket).filter_by(key=self.key).values(free_us=later))

    def no_slot(self, wait_s: float) -> NoSlot:
        when, title = (now() + timedelta(seconds=wait_s + 59)).astimezone(MOSCOW), self.access.rules.title
        ru = f"Лимит запросов {title} исчерпан: следующий можно отправить {when:%d.%m в %H:%M} по Москве."
        en = f"The {title} rate limit is used up: the next slot is at {when:%H:%M on %Y-%m-%d}, Moscow time."
        if slow := self.access.adapter.slow_key(self.access.facts):
            ru, en = f"{ru} {slow.ru}", f"{en} {slow.en}"
        return NoSlot(ru, en)

    def _try(self, background: bool) -> Slot | float:
        """A slot, or how long to wait for one."""
        if math.isinf(self.access.clock_speed):
            return Slot()
        now_ms = _now_us() // 1000
        now_us = now_ms * 1000
        # A thousand calls in `interval_us` milliseconds: the library's unit is too coarse for a fast clock.
        rate = Rate(1000, self._interval_us, burst=self.weight if background else self.limit.burst)
        read = self._read()
        state = self._settled(read, now_us)
        full_us = max(self._full_at(state, now_us), state.wanted_us if background else 0)
        _, decision = GCRA().step([rate], (full_us,), now_ms, self.weight)
        wait_ms = decision.retry_after_ms or 0
        if state.on_way + self.weight > self.limit.burst:
            wait_ms = max(wait_ms, _ANSWER_POLL_MS)
        if not background and not self._is_too_long(wait_ms / 1000):
            quiet_us = int(limits.BACKGROUND_QUIET_S * _US / self.access.clock_speed)
            state.wanted_us = now_us + wait_ms * 1000 + self._interval_us + quiet_us
        if decision.allowed:
            state.on_way, state.arrived_by_us = state.on_way + self.weight, now_us + _LONGEST_WAY_US
        # The write goes through only if no other process has moved the bucket since it was read.
        unmoved = {"bucket": self.key, "read_free_us": read.free_us, "read_on_way": read.on_way}
        with plain_transaction() as db:
            won = db.execute(_SWAP, unmoved | asdict(state)).rowcount or db.scalar(
                upsert(RateBucket)
                .values(key=self.key, **asdict(state))
                .on_conflict_do_nothing()
                .returning(RateBucket.key)
            )
        return Slot() if won and decision.allowed else wait_ms / 1000

    def _read(self) -> _State:
        with plain_transaction() as db:
            row = db.execute(_READ, {"bucket": self.key}).one_or_none()
        return _State(*row) if row else _State()

    def _settled(self, state: _State, now_us: int) -> _State:
        """With the calls that were never answered, as when their process died, counted as arrived."""
        if state.on_way and now_us > state.arrived_by_us:
            return replace(state, free_us=self._full_at(state, state.arrived_by_us), on_way=0)
        return replace(state)

    def _full_at(self, state: _State, arrival_us: int) -> int:
        return max(state.free_us, arrival_us) + state.on_way * self._interval_us

    def _is_too_long(self, wait_s: float) -> bool:
        # A fast clock shortens a slow limit's wait, but must not hide that the real one would be refused.
        slow = self.limit.interval_s > limits.SLOT_WAIT_S
        return wait_s * (self.access.clock_speed if slow else 1) > limits.SLOT_WAIT_S


def forget_buckets(access: ApiAccess) -> None:
    """Drop the seller's buckets. One that is still refilling has to hold, and is left to pruning."""
    names = {access.service, *(method.facts["bucket"] for method in load_catalog(access.service).methods.values())}
    theirs = RateBucket.key.in_([_key(access, name) for name in names])
    with transaction() as db:
        db.execute(delete(RateBucket).where(theirs, RateBucket.free_us <= _now_us(), RateBucket.on_way == 0))


@cache
def _answering(*, was_sent: bool) -> Update:
    row = RateBucket
    now_us, interval_us, extra_us, weight = (
        bindparam(name, type_=BigInteger) for name in ("now_us", "interval_us", "extra_us", "weight")
    )
    arrived_us = case((row.arrived_by_us < now_us, row.arrived_by_us), else_=now_us)
    start_us = case((row.free_us > arrived_us, row.free_us), else_=arrived_us) if was_sent else row.free_us
    # If none is on its way, this one took so long that it has been counted already.
    free_us = case((row.on_way > 0, start_us + interval_us), else_=row.free_us)
    on_way = case((row.on_way > weight, row.on_way - weight), else_=0)
    return update(row).where(_THIS).values(free_us=free_us + extra_us, on_way=on_way)


def _key(access: ApiAccess, name: str) -> str:
    return digest(access.seller, access.adapter.slow_key(access.facts) is not None, float(access.clock_speed), name)


def _now_us() -> int:
    return time.time_ns() // 1000
