"""What follows from the effects of changes: the undo of one that hurt, the owner's news, and the journal."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from app.books.changes import ProductChange, action_edits
from app.books.effects import EffectView, effect_views, in_words, is_passing, measured_changes, undoable_cards
from app.books.tables import open_books
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, NotFound
from app.core.events import PackView
from app.packs.draft.storage import FINISHED
from app.packs.edits import Edit
from app.packs.journal import JournalLine, PackRow, list_packs
from app.packs.undo import offer_way_back, undo
from app.store.models import Shop
from app.store.own_data import Record, list_records, save_records
from app.store.scope import Scope
from app.tables.masking import mask_text
from app.tables.storage.registry import may_see, require_money_rights


class _Told(Record, frozen=True):
    """Apart from its change, which any process may be storing at the same moment."""

    kind = "effects_told"
    identity = ("change",)

    change: str

    def target(self) -> str:
        return self.change

    def words(self) -> str:
        return ""


def untold_effects(shop: Shop) -> list[EffectView]:
    """The answers that the owner has not been sent, those that hurt first."""
    told = {each.change for each in list_records(shop, _Told).values()}

    def is_news(change: ProductChange) -> bool:
        return change.orders is not None and change.id not in told and not is_passing(change)

    with open_books(shop) as books:
        return sorted(effect_views(books, sees_money=True, only=is_news), key=lambda view: not view.hurt)


def mark_told(shop: Shop, views: Iterable[EffectView]) -> None:
    save_records(shop, [_Told(change=view.id) for view in views])


async def undo_change(scope: Scope, change_id: str) -> PackView:
    """Offer to take back these cards' lines and none of the pack's others, or to set the old prices again."""
    require_money_rights(scope.person)

    def prepare() -> tuple[ProductChange, list[str], list[Edit]]:
        with open_books(scope.shop) as books:
            changes = measured_changes(books)
            if (change := next((each for each in changes if each.id == change_id), None)) is None:
                raise NotFound(
                    "Такого изменения нет. Его номер показывает журнал.",
                    "There is no such change. The journal has ids.",
                )
            cards = undoable_cards(change, changes)
            prices = [{"listing": each, **change.old_prices[each]._asdict()} for each in cards if not change.pack_id]
            by_card = action_edits(scope, books, change.connection, "restore_price", prices)
            return change, cards, [edit for edits in by_card for edit in edits]

    change, cards, edits = await asyncio.to_thread(prepare)
    if not cards:
        raise InvalidInput(
            "Откатывать нечего: эти товары с тех пор меняли снова, или такое изменение не отменяется.",
            "There is nothing to undo: these products were changed again since, or such a change has no way back.",
        )
    if change.pack_id is None:
        return await offer_way_back(scope, edits)
    return await undo(scope, change.pack_id, {edit for listing in cards for edit in change.cards[listing]})


# The journal: a row for each pack, and for each day's changes in the cabinets.


@dataclass(frozen=True)
class JournalRow:
    at: datetime
    pack: PackRow | None
    effects: list[EffectView]

    def as_json(self) -> dict[str, Any]:
        pack = self.pack and in_words(self.pack) | {"marks": list(map(str, self.pack.marks))}
        return {"at": self.at, "pack": pack, "effects": list(map(in_words, self.effects))}


def journal_rows(
    scope: Scope,
    *,
    since: datetime | None = None,
    until: datetime | None = None,
    limit: int,
    in_full: bool = False,
) -> list[JournalRow]:
    """Newest first, so the last one's `at` is the next page's `until`. Staff have only their own chats' packs."""
    packs = list_packs(scope, since=since, until=until, limit=limit, in_full=in_full)
    rows: dict[str | date, JournalRow] = {pack.id: JournalRow(pack.at, pack, []) for pack in packs}

    def start_of(day: date) -> datetime:
        return datetime.combine(day, time(), MOSCOW)

    def is_shown(change: ProductChange) -> bool:
        if change.pack_id:
            return change.pack_id in rows
        at = start_of(change.day)
        return scope.person.is_owner and (since is None or at >= since) and (until is None or at < until)

    with open_books(scope.shop) as books:
        views = effect_views(books, sees_money=may_see(scope.person, money=True), only=is_shown)
    for view in views:
        rows.setdefault(view.pack_id or view.day, JournalRow(start_of(view.day), None, [])).effects.append(view)
    return sorted(rows.values(), key=lambda row: row.at, reverse=True)[:limit]


def effects_of_packs(scope: Scope, pack_ids: Collection[str | None]) -> list[EffectView]:
    with open_books(scope.shop) as books:
        sees_money = may_see(scope.person, money=True)
        return effect_views(books, sees_money=sees_money, only=lambda change: change.pack_id in pack_ids)


def entries_as_json(scope: Scope, entries: list[JournalLine]) -> list[dict[str, Any]]:
    """A pack's effects go with the entry that ends it."""
    ends = {each.id: each.pack_id for each in entries if each.kind == "pack" and each.outcome in FINISHED}
    views = effects_of_packs(scope, set(ends.values())) if ends else []
    effects = {place: [in_words(view) for view in views if view.pack_id == pack] for place, pack in ends.items()}
    return [vars(each) | {"effects": effects.get(each.id, [])} for each in entries]


def journal_for_model(rows: Iterable[JournalRow]) -> str:
    lines = []
    for row in rows:
        if pack := row.pack:
            marks = [each.en for each in (*pack.marks, pack.problems) if each]
            head = f"{row.at.astimezone(MOSCOW):%Y-%m-%d %H:%M} pack {pack.id[:8]} {pack.person} ({pack.channel}):"
            said = "Pack approved" if pack.status in (*FINISHED, "running") else "Pack not sent"
            lines.append(" | ".join([f"{head} {said}: {pack.title.en}", pack.first_lines, pack.status, *marks]))
        lines += [f"{'  Effect' if pack else 'Not by a pack'}: {each.for_model}" for each in row.effects]
    return mask_text("\n".join(["Moscow time, newest first.", *lines])) if lines else "The journal has no such entries."
