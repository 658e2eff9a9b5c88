"""Storing a pack until it is approved. Every change names the version it was made to, so none is lost or doubled."""

from collections.abc import Iterable
from dataclasses import astuple
from datetime import timedelta
from hashlib import sha256
from typing import Any

from sqlalchemy import Select, func, select, update
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import Busy, NotFound
from app.core.language import Text
from app.core.limits import INBOX_OFFER_MINUTES, OFFER_MINUTES
from app.packs.edits import Edit, dump_edits, load_edits
from app.store.database import transaction
from app.store.models import Pack, new_id
from app.store.packs import OPEN, latest_pack, record
from app.store.scope import Scope

FINISHED = ("done", "stopped")


class PackChanged(Busy):
    def __init__(self) -> None:
        super().__init__(
            "Пакет только что изменился в другом окне. Посмотрите на него ещё раз и повторите.",
            "The pack has just changed elsewhere. Look at it again, then repeat.",
        )


def may_approve(scope: Scope) -> bool:
    return scope.person.is_owner and scope.channel not in ("mcp", "schedule")


def find_pack(scope: Scope, pack_id: str) -> Pack:
    """By its id or the start of it. An owner reaches every pack of the shop, staff those of this chat."""
    query = select(Pack).filter_by(shop_id=scope.shop.id).where(Pack.id.startswith(pack_id, autoescape=True)).limit(2)
    with transaction() as db:
        found = db.scalars(query if scope.person.is_owner else query.filter_by(chat_id=scope.chat.id)).all()
    if len(found) != 1:
        raise NotFound("Такого пакета в этом магазине нет.", "This shop has no such pack.")
    return found[0]


def edits_of(pack: Pack) -> list[Edit]:
    return _load(pack, select(Pack.edits))


def proposed_edits(pack: Pack) -> list[Edit]:
    """Its edits with the unticked lines still in them."""
    return _load(pack, select(func.coalesce(Pack.proposed, Pack.edits)))


def _load(pack: Pack, column: Select[str]) -> list[Edit]:
    with transaction() as db:
        stored = db.scalar(column.where(Pack.id == pack.id, Pack.hash == pack.hash))
    if stored is None:
        raise PackChanged
    return load_edits(stored)


def change(db: Session, pack: Pack, **values: Any) -> Pack:
    moved = update(Pack).filter_by(id=pack.id, version=pack.version).values(version=pack.version + 1, **values)
    changed: Pack | None = db.scalar(moved.returning(Pack))
    if changed is None:
        raise PackChanged
    return changed


def new_draft(scope: Scope, origins: Iterable[str] = ()) -> Pack:
    last = latest_pack(scope)
    return Pack(
        shop_id=scope.shop.id,
        chat_id=scope.chat.id,
        number=last.number + 1 if last else 1,
        author=scope.person.name,
        origins=list(origins),
        in_inbox=False,
        is_undo=False,
        version=0,
        notices=[],
    )


def save_draft(scope: Scope, pack: Pack, edits: list[Edit], notices: Iterable[Text] = (), **values: Any) -> Pack:
    """Whatever was offered before, this is a new offer under a new hash. Lines unticked so far are gone for good."""
    pack_id, stored = pack.id or new_id(), dump_edits(edits)
    # Staff are told that a pack in their chat awaits the owner, even one that the owner has offered again.
    in_inbox = pack.in_inbox or not may_approve(scope) or scope.chat.person_id != scope.person.id
    earlier = pack.notices if pack.status == "draft" else []
    values = {
        "status": "draft" if edits else "rejected",
        "edits": stored,
        "proposed": None,
        "unticked": [],
        "hash": sha256(f"{pack_id} {pack.version} {stored}".encode()).hexdigest()[:32],
        "origins": sorted({*pack.origins, scope.channel}),
        "in_inbox": in_inbox,
        "is_undo": pack.is_undo and pack.status == "draft",
        "notices": [*earlier, *map(astuple, notices)],
        "remark": [],
        "expires": now() + offer_lifetime(in_inbox),
    } | values
    with transaction() as db:
        if pack.id:
            return change(db, pack, **values)
        for name, value in (values | {"id": pack_id}).items():
            setattr(pack, name, value)
        db.add(pack)
    return pack


def offer_lifetime(in_inbox: bool) -> timedelta:
    return timedelta(minutes=INBOX_OFFER_MINUTES if in_inbox else OFFER_MINUTES)


def is_stale(pack: Pack) -> bool:
    return pack.expires is not None and pack.expires <= now()


def close(scope: Scope, pack: Pack, status: str) -> Pack:
    with transaction() as db:
        record(db, scope, "pack", status, pack_id=pack.id)
        return change(db, pack, status=status, remark=[])


def as_it_stands(pack: Pack) -> Pack:
    """To be shown, never stored: an offer whose time is up stays open in the database, so that a late yes renews it."""
    if not (pack.status in OPEN and is_stale(pack)):
        return pack
    loaded = {name: value for name, value in vars(pack).items() if name in Pack.__table__.columns}
    return Pack(**loaded | {"status": "expired", "remark": []})


def expire_if_stale(scope: Scope, pack: Pack) -> Pack:
    return close(scope, pack, "expired") if pack.status in OPEN and is_stale(pack) else pack


def set_remark(db: Session, pack: Pack, remark: Text | None) -> None:
    """A remark is no part of the offer, so it leaves the version alone and cannot make a yes fail."""
    db.execute(update(Pack).filter_by(id=pack.id, status="offered").values(remark=astuple(remark) if remark else []))
