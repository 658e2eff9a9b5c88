"""Paid calls: recorded, paced, kept within the allowance, and never made twice."""

import asyncio
import json
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, and_, func, or_, select, update
from sqlalchemy.orm import Session

from app.analyst.records import Record, as_amount, as_count, as_flag, pick
from app.analyst.service import (
    Access,
    AccountProblem,
    Capability,
    NoAnswer,
    ServiceRefused,
    ServiceSession,
    connect,
    read_catalogue,
)
from app.core.clock import now
from app.core.errors import InvalidInput, NeedsOwner, NotAllowed, ServiceError
from app.core.events import ActivityEvent
from app.core.language import number, tr
from app.core.settings import settings
from app.store.accounts import LOCAL
from app.store.database import transaction
from app.store.leases import lease
from app.store.models import Charge, Chat
from app.store.scope import Scope

REUSE_FOR = timedelta(hours=1)
"""How long an answer serves other turns. Within its own turn it serves for good."""
_KEEP_ANSWERS_FOR = timedelta(days=30)
_SMALLEST_RAISE_USD = Decimal("0.05")
_GRANT = "data-usd:"
_MICRO = 1_000_000
_LONGEST_WAIT_S = 120
"""A longer hint, such as a paused action's 900 seconds, becomes a gap in the answer."""
_RETRIES = {429: 6, 503: 2}
_JOB_WITHIN_S = 600
_FAILED_POLLS = 5


@dataclass(frozen=True)
class Purchase:
    action: str
    rows: list[Record]
    bought_at: datetime
    partial: bool
    """The service says that it missed some of what was asked for."""
    next_page_token: str | None
    limit: int | None

    @property
    def is_sample(self) -> bool:
        """Whether the marketplace may have more rows than these."""
        return bool(self.next_page_token) or len(self.rows) >= (self.limit or 2)


@dataclass
class PaidCaller:
    """Buys data on behalf of one scope."""

    scope: Scope
    access: Access
    fresh: bool = False
    """Reuse only what this very turn bought."""
    charges: dict[str, Charge] = field(default_factory=dict)
    """Every ledger entry that it made or reused, by id."""
    _catalogues: dict[str, dict[str, Capability]] = field(default_factory=dict)

    async def catalogue(self, platform: str) -> dict[str, Capability]:
        """One platform's actions. It is free."""
        if platform not in self._catalogues:
            found = read_catalogue(await self._ask_catalogue({"platform": platform}), platform)
            self._catalogues[platform] = {key: one for key, one in found.items() if key.startswith(f"{platform}/")}
        return self._catalogues[platform]

    async def capability(self, action: str) -> Capability:
        """The catalogue's entry; an empty one if the catalogue cannot be understood, so the service decides."""
        known = await self.catalogue(action.partition("/")[0])
        if known and action not in known:
            raise InvalidInput(
                f"В каталоге EveryInfra нет действия {action}",
                f"EveryInfra's catalogue has no {action}. It has: {', '.join(known)}",
            )
        return known.get(action, Capability(action))

    async def buy(self, action: str, params: Record) -> Purchase:
        """The rows of one call. Raises `NeedsOwner` past the allowance and `ServiceError` when there are none."""
        capability = await self.capability(action)
        place = "demo" if self.access.is_demo else self.access.url
        digest = sha256(json.dumps([place, action, params], sort_keys=True).encode()).hexdigest()
        # Holding the lease, an entry still marked "sending" can only be a dead call's.
        async with lease(f"data:{self.scope.person.account_id}:{digest}", wait_s=2 * _JOB_WITHIN_S):
            charge = earlier_charge(self.scope, digest, fresh=self.fresh)
            counted = (charge and charge.charged_micro_usd) or 0
            charge = charge or await self._order(capability, params, digest)
            self.charges[charge.id] = charge
            try:
                if charge.status == "running":
                    await self._await_job(charge)
            finally:
                self.scope.usage.data_cost_usd += usd(max((charge.charged_micro_usd or 0) - counted, 0))
        return _purchase(charge)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self.access.clock_speed)

    async def _ask_catalogue(self, arguments: Record) -> Record:
        refusals: list[ServiceRefused] = []
        while True:
            try:
                async with connect(self.access) as session:
                    return await session.call("everyinfra_list_capabilities", arguments)
            except ServiceRefused as refusal:
                if refusal.status not in _RETRIES:
                    return {}
                await self._wait_out(refusal, refusals)

    async def _order(self, capability: Capability, params: Record, digest: str) -> Charge:
        if capability.paused:
            raise ServiceError("EveryInfra приостановил этот источник", "EveryInfra has paused this source")
        refusals: list[ServiceRefused] = []
        while True:
            try:
                # Connecting comes first: a failure up to there has certainly cost nothing.
                async with connect(self.access) as session:
                    charge = await self._take_slot(capability, params, digest)
                    await _send(session, charge)
                    return charge
            except ServiceRefused as refusal:
                await self._wait_out(refusal, refusals)

    async def _take_slot(self, capability: Capability, params: Record, digest: str) -> Charge:
        window, demo = timedelta(minutes=1) / self.access.clock_speed, self.access.is_demo
        while True:
            async with lease("data:pace", wait_s=60):
                wait_s = (next_slot(window, is_demo=demo) - now()).total_seconds()
                if wait_s <= 0:
                    price = capability.most_it_costs(params)
                    return reserve(self.scope, digest, capability.action, params, price, is_demo=demo)
            await self._wait(wait_s * self.access.clock_speed)

    async def _wait_out(self, refusal: ServiceRefused, earlier: list[ServiceRefused]) -> None:
        """Sleep until the call may be tried again, or raise the refusal."""
        wait_s = refusal.retry_after_s or 15
        tries = sum(one.status == refusal.status for one in earlier)
        if wait_s > _LONGEST_WAIT_S or tries >= _RETRIES.get(refusal.status or 0, 0):
            raise refusal
        earlier.append(refusal)
        await self._wait(wait_s)

    async def _wait(self, seconds: float) -> None:
        text = tr("жду очереди в EveryInfra", "waiting for a slot at EveryInfra")
        self.scope.emit(ActivityEvent(text=text, key="data-wait", seconds_left=seconds / self.access.clock_speed))
        await self.sleep(seconds)

    async def _await_job(self, charge: Charge) -> None:
        """Reading a job is free, so unlike the order it is repeated after any failure."""
        waited_s, failures = 0.0, 0
        while charge.status == "running" and waited_s < _JOB_WITHIN_S and failures < _FAILED_POLLS:
            try:
                async with connect(self.access) as session:
                    while charge.status == "running" and waited_s < _JOB_WITHIN_S:
                        await self.sleep(pause_s := min(max(1, waited_s / 20), 15))
                        waited_s += pause_s
                        _settle(charge, await session.call("everyinfra_get_job", {"job_id": charge.job_id}))
            except (NoAnswer, ServiceRefused):
                failures += 1
                await self.sleep(2**failures)


async def _send(session: ServiceSession, charge: Charge) -> None:
    platform, _, action = charge.action.partition("/")
    arguments: Record = {"platform": platform, "action": action, "params": charge.params}
    try:
        # A job's id comes back at once and goes in the ledger, so a later failure loses nothing that was paid for.
        answer = await session.call("everyinfra_call_api", arguments | ({"mode": "async"} if session.has_jobs else {}))
    except NoAnswer:
        return
    except (ServiceRefused, AccountProblem):
        amend(charge, status="failed", charged_micro_usd=0)
        raise
    _settle(charge, answer)


def _settle(charge: Charge, answer: Record) -> None:
    changes: Record = {}
    if isinstance(billing := answer.get("billing"), dict):
        amount = as_amount(pick(billing, "charged_usd", "amount"))
        amount = Decimal(0) if as_flag(billing.get("charged")) is False else amount
        if amount is not None and micro_usd(amount) != charge.charged_micro_usd:
            changes["charged_micro_usd"] = micro_usd(amount)
    if isinstance(inner := answer.get("result"), dict) and "results" in inner:
        _settle(charge, {"billing": answer.get("billing")} | inner)
        return
    state, rows = str(answer.get("status")).lower(), pick(answer, "results", "result", "items", "data", "rows")
    if state in ("failed", "cancelled"):
        changes["status"] = "failed"
    elif (charge.job_id or answer.get("job_id")) and state != "succeeded" and not rows and "count" not in answer:
        changes |= {} if charge.job_id else {"status": "running", "job_id": str(answer["job_id"])}
    else:
        rows = [row for row in (rows if isinstance(rows, list) else [rows]) if isinstance(row, dict) and row]
        kept = {"rows": rows, "partial": bool(answer.get("partial")), "next": answer.get("next_page_token")}
        changes |= {"status": "done", "answer": kept}
    if changes:
        amend(charge, **changes)


def _purchase(charge: Charge) -> Purchase:
    if charge.status == "sending":
        raise ServiceError(
            "связь с EveryInfra оборвалась; запрос мог быть оплачен, поэтому не повторён",
            "the connection to EveryInfra broke; the call may have been charged, so it was not repeated",
        )
    if charge.status == "running":
        raise ServiceError(
            "EveryInfra ещё не отдал оплаченный ответ; он будет получен при следующем запуске",
            "EveryInfra has not delivered the paid answer yet; the next run will collect it",
        )
    if charge.status == "failed":
        raise ServiceError("EveryInfra не смог выполнить запрос", "EveryInfra failed to carry out the call")
    answer, limit = charge.answer, as_count(charge.params.get("limit"))
    return Purchase(charge.action, answer["rows"], charge.created, answer["partial"], answer["next"], limit)


def usd(micro: int) -> Decimal:
    return Decimal(micro) / _MICRO


def micro_usd(amount: Decimal) -> int:
    return round(amount * _MICRO)


def grant_up_to(amount_usd: Decimal) -> str:
    """The entry of `Scope.grants` that lets a turn spend this much in all."""
    return f"{_GRANT}{amount_usd}"


def earlier_charge(scope: Scope, digest: str, *, fresh: bool) -> Charge | None:
    """The last such call that was or may have been paid for, if it is recent enough to stand for this one."""
    own = Charge.turn_id == (scope.turn_id or "")
    query = select(Charge).filter_by(account_id=scope.person.account_id, digest=digest)
    query = query.where(own if fresh else or_(own, Charge.created > now() - REUSE_FOR))
    query = query.where(or_(Charge.status != "failed", func.coalesce(Charge.charged_micro_usd, 1) > 0))
    with transaction() as db:
        return db.scalar(query.order_by(Charge.created.desc()).limit(1))


def reserve(scope: Scope, digest: str, action: str, params: Record, price_usd: Decimal, *, is_demo: bool) -> Charge:
    """Enter a call that is about to leave. It never awaits, so parallel calls see each other's entries."""
    with transaction() as db:
        if scope.person.id != LOCAL and not is_demo:
            _check_guest_limit(_spent(db, _by_guests_today(scope)) + price_usd)
        _check_allowance(scope, _spent(db, _this_turn(scope)), price_usd)
        charge = Charge(
            account_id=scope.person.account_id,
            chat_id=scope.chat.id,
            turn_id=scope.turn_id,
            digest=digest,
            action=action,
            params=params,
            is_demo=is_demo,
            listed_micro_usd=micro_usd(price_usd),
        )
        db.add(charge)
    return charge


def next_slot(window: timedelta, *, is_demo: bool) -> datetime:
    """When the key's limit of calls in a window lets one more through, counting every process and account."""
    query = select(Charge.created).filter_by(is_demo=is_demo).where(Charge.created > now() - window)
    with transaction() as db:
        oldest = db.scalar(query.order_by(Charge.created.desc()).offset(settings().everyinfra_per_minute - 1).limit(1))
    return oldest + window if oldest else now()


def amend(charge: Charge, **values: Any) -> None:
    with transaction() as db:
        db.execute(update(Charge).filter_by(id=charge.id).values(values))
    for name, value in values.items():
        setattr(charge, name, value)


def drop_old_answers() -> None:
    """The amounts stay; the bought rows, long past reuse, go."""
    old = and_(Charge.digest != "", Charge.created < now() - _KEEP_ANSWERS_FOR)
    with transaction() as db:
        db.execute(update(Charge).where(old).values(answer={}, digest=""))


def _spent(db: Session, which: ColumnElement[bool]) -> Decimal:
    cost = func.coalesce(Charge.charged_micro_usd, Charge.listed_micro_usd)
    return usd(db.scalar(select(func.sum(cost)).where(which)) or 0)


def _by_guests_today(scope: Scope) -> ColumnElement[bool]:
    return and_(
        Charge.account_id == scope.person.account_id,
        Charge.chat_id.not_in(select(Chat.id).filter_by(person_id=LOCAL)),
        Charge.created > now() - timedelta(days=1),
        ~Charge.is_demo,
    )


def _check_guest_limit(total: Decimal) -> None:
    """The key is paid for by whoever runs the install, so nobody else's yes raises this."""
    if total > (limit := settings().guest_data_usd):
        raise NotAllowed(
            f"На платные данные вам отведено {_dollars(limit)} в сутки, и они исчерпаны. Повторите завтра или "
            "попросите того, кто установил Приказчика, увеличить PRIKAZCHIK_GUEST_DATA_USD.",
            f"This account's {_dollars(limit)} a day for paid data is used up. Try tomorrow, or ask whoever "
            "installed Prikazchik to raise PRIKAZCHIK_GUEST_DATA_USD.",
        )


def _this_turn(scope: Scope) -> ColumnElement[bool]:
    if scope.turn_id:
        return Charge.turn_id == scope.turn_id
    # Calls made outside a turn, as by an MCP client, share one allowance an hour.
    return and_(Charge.chat_id == scope.chat.id, Charge.turn_id.is_(None), Charge.created > now() - REUSE_FOR)


def _check_allowance(scope: Scope, spent: Decimal, price: Decimal) -> None:
    allowance = settings().data_allowance_usd
    granted = [Decimal(grant.removeprefix(_GRANT)) for grant in scope.grants if grant.startswith(_GRANT)]
    limit = max(granted, default=allowance)
    if spent + price <= limit:
        return
    raised = max(limit + max(allowance, _SMALLEST_RAISE_USD), spent + price)
    raise NeedsOwner(
        f"Данные EveryInfra платные. Уже заказано на {_dollars(spent)}, следующий запрос стоит до {_dollars(price)}, "
        f"а разрешено {_dollars(limit)}. Разрешаете потратить всего до {_dollars(raised)}?",
        f"EveryInfra data is paid for. {_dollars(spent)} is ordered already, the next call costs up to "
        f"{_dollars(price)}, and {_dollars(limit)} is allowed. May I spend up to {_dollars(raised)} in all?",
        grant=grant_up_to(raised),
    )


def _dollars(amount: Decimal) -> str:
    return f"${number(amount, 2 if amount == round(amount, 2) else 4)}"
