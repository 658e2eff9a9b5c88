"""The record of paid calls, and the allowance that it enforces."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import ColumnElement, and_, func, or_, select, update
from sqlalchemy.orm import Session

from app.analyst.fields import Record
from app.core.clock import now
from app.core.errors import NeedsOwner, NotAllowed
from app.core.language import number
from app.core.settings import settings
from app.store.database import transaction
from app.store.models.analyst import Charge
from app.store.models.chats import Chat
from app.store.people import LOCAL
from app.store.scope import Scope

REUSE_FOR = timedelta(hours=1)
"""How long an answer serves other turns. Within its own turn it serves for good."""

_KEEP_ANSWERS_FOR = timedelta(days=30)
_SMALLEST_RAISE_USD = Decimal("0.05")
_GRANT = "data-usd:"
_MICRO = 1_000_000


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
