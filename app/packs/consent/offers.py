"""Showing a pack, and everything an owner can do with it short of saying yes.

`Pack.edits` is always what a yes sends, so nothing that shows, totals or runs a pack can meet an unticked line.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from datetime import datetime

from sqlalchemy import delete, select

from app.core.clock import now
from app.core.errors import Busy, InvalidInput, NotFound
from app.core.events import PackEvent, PackView
from app.core.language import Text
from app.core.limits import PACK_LINES_SHOWN
from app.packs.draft import storage
from app.packs.draft.intake import drop_unworkable
from app.packs.draft.storage import PackChanged
from app.packs.edits import Edit, dump_edits
from app.packs.lines import Effect, effects_of, without_lines
from app.packs.preview.view import announce, view_of
from app.store.chats import UNFINISHED, last_turn
from app.store.database import transaction, upsert
from app.store.models import Chat, Pack, Person, Shop, Showing
from app.store.packs import OPEN, is_expired_staff_offer, is_standing_offer, latest_pack, open_pack, record
from app.store.scope import Scope


@dataclass(frozen=True)
class Waiting:
    pack_id: str
    chat_id: str
    shop_id: str
    hash: str
    author: str
    origins: list[str]
    created: datetime


async def present(scope: Scope, *, contested: bool = False) -> PackView | None:
    """Show the open pack, last in the turn. It is `contested` if the turn has said something else to answer."""
    if (pack := open_pack(scope)) is None:
        return None
    pack = _offer(scope, pack)
    view = view_of(scope, pack)
    view.contested = contested and pack.status == "offered"
    scope.emit(PackEvent(**dict(view)))
    _note_showing(scope, pack)
    return view


def latest_view(
    scope: Scope,
    offset: int = 0,
    limit: int | None = PACK_LINES_SHOWN,
    *,
    pack_id: str | None = None,
    shown: bool = False,
) -> PackView | None:
    """With `shown`, the caller puts this view before the person, and their yes can then approve it."""
    pack = storage.find_pack(scope, pack_id) if pack_id else latest_pack(scope)
    if pack is None:
        return None
    shown = shown and pack.status in OPEN and pack.chat_id == scope.chat.id
    pack = _offer(scope, pack) if shown else pack
    view = view_of(scope, pack, offset, limit)
    if shown:
        _note_showing(scope, pack)
    return view


def reject(scope: Scope, hash: str | None = None) -> PackView:
    """The owner's no, or staff's withdrawal. It also clears an expired offer from the inbox."""
    pack = latest_pack(scope)
    if not (pack and pack.status == "expired" and pack.hash == hash):
        pack = _to_answer(scope, hash)
    return announce(scope, storage.close(scope, pack, "rejected"))


async def drop_lines(scope: Scope, lines: Collection[int], hash: str | None = None) -> PackView:
    """Untick lines. Dropping the last one is a no."""
    pack = set_ticks(scope, _to_edit(scope, hash), lines, ticked=False)
    view = view_of(scope, pack)
    return view if view.lines else announce(scope, storage.close(scope, pack, "rejected"))


def keep_lines(scope: Scope, lines: Collection[int], hash: str | None = None) -> PackView:
    return view_of(scope, set_ticks(scope, _to_edit(scope, hash), lines, ticked=True))


def tick_on_screen(
    scope: Scope, lines: Collection[int], hash: str, *, ticked: bool, shown: Collection[int] | None = None
) -> PackView:
    """A tick outside any turn: the caller puts the new offer, with the lines `shown`, in the place of the old one."""
    if (last := last_turn(scope.chat.id)) and last.status in UNFINISHED:
        raise Busy(
            "В этом чате ещё идёт работа. Дождитесь её конца и отметьте строку снова.",
            "This chat is still at work. Wait for it to finish, then tick the line again.",
        )
    pack = _offer(scope, set_ticks(scope, _to_edit(scope, hash), lines, ticked=ticked))
    view = view_of(scope, pack, only=shown)
    _note_showing(scope, pack)
    return view


def set_ticks(scope: Scope, pack: Pack, lines: Collection[int], *, ticked: bool) -> Pack:
    """A new offer under a new hash. Lines keep their numbers, and one that cannot go alone follows the others."""
    proposed = storage.proposed_edits(pack)
    effects, asked = effects_of(proposed), set(lines)
    last = effects[-1].lines[-1].number
    if wrong := [line for line in asked if not 0 < line <= last]:
        raise InvalidInput(
            f"Строки {min(wrong)} в пакете нет: они идут от 1 до {last}.",
            f"The pack has no line {min(wrong)}: they run from 1 to {last}.",
        )
    for effect in effects:
        if not effect.rule.partial and asked & (numbers := {line.number for line in effect.lines}):
            asked |= numbers
    off = set(pack.unticked) - asked if ticked else set(pack.unticked) | asked
    cut = (without_lines(effect, [line for line in effect.lines if line.number in off]) for effect in effects)
    edits, reasons = drop_unworkable([edit for edit in cut if edit], {})
    return storage.save_draft(
        scope,
        pack,
        edits,
        [] if pack.status == "draft" else [Text(*notice) for notice in pack.notices],
        status="draft",
        is_undo=pack.is_undo,
        proposed=dump_edits(proposed),
        unticked=_left_out(effects, off, edits),
        remark=astuple(Text.join(" ", reasons)) if reasons else [],
    )


def inbox(person: Person) -> list[Waiting]:
    """The account's packs from staff, schedules and MCP that wait for its owner."""
    waiting = (
        select(Pack)
        .join(Shop)
        .where(Shop.account_id == person.account_id, Pack.in_inbox, is_standing_offer())
        .order_by(Pack.created)
    )
    with transaction() as db:
        return _as_waiting(db.scalars(waiting)) if person.is_owner else []


def expired_offers(person: Person) -> list[Waiting]:
    """Staff's packs that the owner did not answer in time: the account's for the owner, their own for staff."""
    whose = Chat.account_id == person.account_id if person.is_owner else Chat.person_id == person.id
    expired = select(Pack).join(Chat).where(whose, is_expired_staff_offer()).order_by(Pack.created)
    with transaction() as db:
        return _as_waiting(db.scalars(expired))


def _as_waiting(packs: Iterable[Pack]) -> list[Waiting]:
    return [Waiting(p.id, p.chat_id, p.shop_id, p.hash, p.author, p.origins, p.created) for p in packs if p.chat_id]


def _left_out(proposed: list[Effect], off: set[int], kept: list[Edit]) -> list[int]:
    """The lines that were unticked, and those that fell out with them."""
    left = Counter(
        (effect.edit.id, line.path, line.element_name) for effect in effects_of(kept) for line in effect.lines
    )
    numbers = []
    for effect in proposed:
        for line in effect.lines:
            key = (effect.edit.id, line.path, line.element_name)
            if line.number in off or not left[key]:
                numbers.append(line.number)
            else:
                left[key] -= 1
    return numbers


def _to_answer(scope: Scope, hash: str | None) -> Pack:
    if (pack := open_pack(scope)) is None:
        raise NotFound("Сейчас нет пакета, который ждёт ответа.", "No pack is waiting for an answer.")
    if hash and hash != pack.hash:
        raise PackChanged
    return pack


def _to_edit(scope: Scope, hash: str | None) -> Pack:
    """An edit renews the offer, so it must not revive one whose values are too old."""
    if storage.is_stale(pack := _to_answer(scope, hash)):
        raise Busy(
            "Предложение устарело, ничего не отправлено. Попросите предложить его заново.",
            "The offer has expired and nothing was sent. Ask for it to be offered again.",
        )
    return pack


def _offer(scope: Scope, pack: Pack) -> Pack:
    try:
        pack = storage.expire_if_stale(scope, pack)
        if pack.status != "draft":
            return pack
        with transaction() as db:
            record(db, scope, "pack", "offered", pack_id=pack.id, hash=pack.hash)
            return storage.change(db, pack, status="offered", expires=now() + storage.offer_lifetime(pack.in_inbox))
    except PackChanged:
        return _offer(scope, storage.find_pack(scope, pack.id))


def _note_showing(scope: Scope, pack: Pack) -> None:
    if pack.status != "offered":
        return
    who = {"person_id": scope.person.id, "channel": scope.channel}
    seen = {"hash": pack.hash, "at": now()}
    with transaction() as db:
        if scope.channel == "telegram":
            # There all chats share one screen, so this offer covers any other.
            db.execute(delete(Showing).filter_by(**who))
        new = upsert(Showing).values(chat_id=scope.chat.id, **who, **seen)
        db.execute(new.on_conflict_do_update(index_elements=["chat_id", *who], set_=seen))
        if pack.remark:
            storage.set_remark(db, pack, None)
