"""Ending the work that a backup caught in flight. The install it came from may have gone on and finished it."""

from dataclasses import astuple
from datetime import datetime

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.core.events import ErrorEvent
from app.core.language import Text, tr
from app.packs.answers import end
from app.packs.drafts import OPEN
from app.packs.edit import dump_edits, load_edits
from app.store.models.chats import Turn
from app.store.models.credentials import Credential
from app.store.models.gateway import CachedRead
from app.store.models.journal import JournalEntry
from app.store.models.packs import Pack, PackStep
from app.store.models.telegram import TelegramUpdate
from app.store.turns import UNFINISHED

_MAY_BE_SENT = Text(
    "Данные восстановлены из копии, снятой посреди пакета. Остальное могло уйти уже после неё: проверьте в кабинете.",
    "The data was restored from a backup made in mid-pack. The rest may have been sent after it: check the cabinet.",
)


def halt(db: Session, made: datetime) -> int:
    """Returns how many packs were running."""
    why = ErrorEvent(text=tr("Ответ прерван: данные восстановлены из копии.", "Cut short: the data was restored."))
    stopped = {"status": "stopped", "finished": made, "state": {}, "transcript": [why.model_dump(mode="json")]}
    db.execute(update(Turn).where(Turn.status.in_(UNFINISHED)).values(stopped))
    db.execute(update(Pack).where(Pack.status.in_(OPEN)).values(status="expired"))
    db.execute(update(TelegramUpdate).values(handled=True))
    # A one-time link may have been used since, and a write may have outdated a read.
    db.execute(delete(Credential).where(Credential.kind.not_in(("session", "mcp_key"))))
    db.execute(delete(CachedRead).where(~CachedRead.closed))
    running = db.scalars(select(Pack).filter_by(status="running")).all()
    for pack in running:
        _stop(db, pack, made)
    return len(running)


def _stop(db: Session, pack: Pack, made: datetime) -> None:
    unanswered = select(PackStep).filter_by(pack_id=pack.id).where(PackStep.status.in_(("pending", "sending")))
    for step in db.scalars(unanswered).all():
        edits = load_edits(step.edits)
        for edit in edits:
            end(edit, "unknown", _MAY_BE_SENT)
        step.edits, step.status, step.in_doubt, step.sent = dump_edits(edits), "unknown", True, step.sent or made
    pack.status, pack.expires, pack.notices = "stopped", None, [*pack.notices, astuple(_MAY_BE_SENT)]
    place = {"shop_id": pack.shop_id, "chat_id": pack.chat_id, "pack_id": pack.id, "channel": "cli"}
    db.add(
        JournalEntry(
            **place, kind="pack", person=pack.author, outcome="stopped", detail={"what": astuple(_MAY_BE_SENT)}
        )
    )
