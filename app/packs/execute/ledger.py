"""The ledger of an approved pack. A step is marked as sending, and that is committed, before its request leaves."""

from collections import Counter
from dataclasses import astuple, dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from app.catalog.catalog import Call
from app.core.clock import now
from app.core.language import Text
from app.marketplaces.adapter import Key
from app.packs.draft.storage import PackChanged, change
from app.packs.edits import Edit, dump_edits, load_edits
from app.packs.requests import batches, request_of
from app.store.database import transaction
from app.store.models import Connection, Pack, PackStep
from app.store.packs import record
from app.store.scope import Scope

IN_DOUBT = ("accepted", "unknown")
DOUBT_LASTS = timedelta(days=14)
_LEAST_PATIENCE = timedelta(minutes=10)
_PATIENCE_WITH_UPLOADS = timedelta(days=60)
"""An upload for a promotion waits until the promotion starts."""
_WORST_FIRST = ("unknown", "failed", "accepted", "not_started", "pending", "done")


@dataclass
class LedgerStep:
    position: int
    edits: list[Edit]
    status: str = "pending"
    sent: datetime | None = None
    watched: bool = False
    journalled: Counter[str] = field(init=False)
    """The tally as the journal last had it."""

    def __post_init__(self) -> None:
        self.journalled = self.tally

    @property
    def tally(self) -> Counter[str]:
        return Counter(edit.outcome for edit in self.edits)

    @property
    def outcome(self) -> str:
        return min({edit.outcome for edit in self.edits}, key=_WORST_FIRST.index)


def plan(edits: list[Edit]) -> list[LedgerStep]:
    return [LedgerStep(position, batch) for position, batch in enumerate(batches(edits), 1)]


def edits_in(steps: list[LedgerStep]) -> list[Edit]:
    return [edit for step in steps for edit in step.edits]


def open_ledger(scope: Scope, pack: Pack, edits: list[Edit], what: Text) -> Pack:
    """Record the yes. Of two that arrive together, one finds the version changed and gets `PackChanged`."""
    rows = [{"pack_id": pack.id, "position": step.position, "edits": dump_edits(step.edits)} for step in plan(edits)]
    with transaction() as db:
        running = change(db, pack, status="running", remark=[], expires=now() + timedelta(hours=1))
        db.execute(insert(PackStep), rows)
        record(db, scope, "pack", "approved", pack_id=pack.id, hash=pack.hash, author=pack.author, what=astuple(what))
    return running


def discard_ledger(scope: Scope, pack: Pack, why: Text) -> Pack:
    """Take back a yes under which nothing was sent."""
    with transaction() as db:
        offered = change(db, pack, status="offered")
        if set(db.scalars(delete(PackStep).filter_by(pack_id=pack.id).returning(PackStep.status))) != {"pending"}:
            raise PackChanged
        record(db, scope, "pack", "not_sent", pack_id=pack.id, what=astuple(why))
    return offered


def load_steps(pack: Pack) -> list[LedgerStep]:
    with transaction() as db:
        rows = db.scalars(select(PackStep).filter_by(pack_id=pack.id).order_by(PackStep.position)).all()
    return [LedgerStep(row.position, load_edits(row.edits), row.status, row.sent, row.watched) for row in rows]


def mark_sending(scope: Scope, pack: Pack, step: LedgerStep, call: Call) -> None:
    """Succeeds once for a step, whichever process tries. Until an answer is stored, its rows count as unknown."""
    for edit in step.edits:
        edit.outcome = "unknown"
    step.sent, step.watched = now(), True
    with transaction() as db:
        _store(db, pack, step, "sending")
        _journal(db, scope, pack, step, call, query=call.query, body=call.body)


def save_outcomes(scope: Scope, pack: Pack, steps: list[LedgerStep]) -> None:
    with transaction() as db:
        for step in steps:
            was = step.status
            _store(db, pack, step, step.outcome)
            if step.status != was or step.tally != step.journalled:
                step.journalled = step.tally
                reason = next((edit.reason for edit in step.edits if edit.reason and not edit.private), [])
                _journal(db, scope, pack, step, request_of(step.edits[:1]), rows=step.tally, what=reason)


def close_ledger(scope: Scope, pack: Pack, why: Text | None = None) -> Pack:
    """End the run from what is stored, whatever state the caller's own copy was left in."""
    with transaction() as db:
        # First, so that no process can start a step from here on.
        db.execute(update(PackStep).filter_by(pack_id=pack.id, status="pending").values(status="not_started"))
        cut = update(PackStep).filter_by(pack_id=pack.id, status="sending").values(status="unknown")
        for row in db.scalars(cut.returning(PackStep)).all():
            step = LedgerStep(row.position, load_edits(row.edits), "unknown")
            _journal(db, scope, pack, step, request_of(step.edits[:1]), rows=step.tally)
        ended = set(db.scalars(select(PackStep.status).filter_by(pack_id=pack.id).distinct()))
        status = "done" if ended <= {"done", "accepted"} else "stopped"
        current = db.get_one(Pack, pack.id)
        if current.status == status:
            return current
        record(db, scope, "pack", status, pack_id=pack.id, what=astuple(why) if why else [])
        notices = [*current.notices, astuple(why)] if why and status == "stopped" else current.notices
        return change(db, current, status=status, notices=notices, expires=None)


def edits_in_doubt(scope: Scope, other_than: Pack | None = None) -> list[Edit]:
    """The shop's recent edits that were sent and never confirmed."""
    query = (
        select(PackStep.edits, PackStep.sent)
        .join(Pack)
        .where(Pack.shop_id == scope.shop.id, PackStep.in_doubt, PackStep.sent > now() - DOUBT_LASTS)
    )
    with transaction() as db:
        steps = db.execute(
            (query.where(Pack.id != other_than.id) if other_than else query).order_by(PackStep.sent)
        ).all()
    return [
        edit
        for stored, sent in steps
        for edit in load_edits(stored)
        if edit.outcome == "unknown" or (edit.outcome == "accepted" and not is_overdue(edit, sent))
    ]


def edits_sent(
    cabinet: Connection, method_key: str, within: timedelta, *, refused: bool = False
) -> list[tuple[datetime, Edit]]:
    """The cabinet's recent edits by this method that were or may have been applied, oldest first.

    With `refused`, those that the service refused for a fault of their own.
    """
    query = (
        select(PackStep.sent, PackStep.edits)
        .join(Pack)
        .where(Pack.shop_id == cabinet.shop_id, PackStep.sent > now() - within, PackStep.edits.contains(method_key))
    )
    with transaction() as db:
        steps = db.execute(query.order_by(PackStep.sent)).all()
    return [
        (sent, edit)
        for sent, stored in steps
        for edit in load_edits(stored)
        if sent and edit.key == method_key and edit.connection == cabinet.id and not edit.private
        if (edit.refused == "row" if refused else edit.outcome in ("done", *IN_DOUBT))
    ]


def stocks_put_back(scope: Scope, pack_id: str) -> set[tuple[str, Key] | None]:
    """The records whose stock an undo of this pack's series has, or may have, restored already."""
    query = select(PackStep.edits).join(Pack).where(Pack.shop_id == scope.shop.id, PackStep.sent.is_not(None))
    with transaction() as db:
        steps = db.scalars(query.where(PackStep.edits.contains(pack_id))).all()
    return {
        edit.record
        for stored in steps
        for edit in load_edits(stored)
        if edit.undoes == pack_id and edit.outcome in ("done", *IN_DOUBT)
    }


def is_overdue(edit: Edit, sent: datetime | None) -> bool:
    """Whether a change that is going to show would have shown by now."""
    patience = max(_LEAST_PATIENCE, timedelta(seconds=2 * edit.rule.lag_s)) if edit.rule.before else timedelta()
    return sent is None or now() - sent >= (patience if edit.ticket is None else _PATIENCE_WITH_UPLOADS)


def _store(db: Session, pack: Pack, step: LedgerStep, status: str) -> None:
    in_doubt = any(edit.outcome in IN_DOUBT for edit in step.edits)
    step.watched = step.watched and in_doubt
    values = {"edits": dump_edits(step.edits), "sent": step.sent, "in_doubt": in_doubt, "watched": step.watched}
    this = update(PackStep).filter_by(pack_id=pack.id, position=step.position, status=step.status)
    if db.scalar(this.values(status=status, **values).returning(PackStep.position)) is None:
        raise PackChanged
    step.status = status


def _journal(db: Session, scope: Scope, pack: Pack, step: LedgerStep, call: Call, **detail: object) -> None:
    verb, title = call.method.verb, astuple(call.method.title)
    record(
        db,
        scope,
        "write",
        step.status,
        method=verb,
        path=call.path,
        pack_id=pack.id,
        connection_id=step.edits[0].connection or None,
        step=step.position,
        title=title,
        **detail,
    )
