"""New packs made from an old one: its undo, and what it left undone. Each needs a yes of its own."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import astuple, replace
from typing import Any

from sqlalchemy import select

from app.catalog.catalog import load_catalog
from app.core.errors import InvalidInput, NotFound
from app.core.events import PackView
from app.core.json_values import dig, listed
from app.core.language import Text, number
from app.marketplaces.adapter import Key
from app.packs.draft import storage
from app.packs.draft.intake import Intake, start_pack
from app.packs.draft.storage import FINISHED
from app.packs.edits import Edit, blank_edit, fill, places_of
from app.packs.execute import ledger
from app.packs.execute.ledger import IN_DOUBT, LedgerStep, edits_in
from app.packs.execute.runner import settle_pack
from app.packs.lines import Effect, Line, effect_of, effects_of, needs, resolved
from app.packs.live_values import LiveReader
from app.packs.local_changes import LOCAL
from app.packs.preview.view import view_of
from app.packs.preview.wording import list_reasons
from app.packs.rules import Inverse
from app.packs.values import is_empty, missing_from, put
from app.store.database import transaction
from app.store.models import Pack
from app.store.packs import OPEN, latest_pack
from app.store.scope import Scope

_AFRESH = Text(
    "Ничего не отправлено: прошлое предложение устарело. Я перечитал данные и предлагаю его заново.",
    "Nothing was sent: the offer had expired. The values were read again, and here it is afresh.",
)
_NOTHING_TO_UNDO = Text("Откатывать нечего.", "There is nothing to undo.")
_POSSIBLY_DONE = Text("возможно, уже выполнено", "possibly done already")


class _NoValue(Exception):
    """This way back needs a value that there never was."""


async def undo(scope: Scope, pack_id: str | None = None, only: Collection[int] | None = None) -> PackView:
    """Offer the inverse of a pack, together with every other of its series, or of `only` its edits with these ids."""
    _require_nothing_open(scope)
    pack = storage.find_pack(scope, pack_id) if pack_id else latest_pack(scope, FINISHED)
    if pack is None or pack.status not in FINISHED:
        raise NotFound("Откатывать нечего: выполненного пакета нет.", "There is nothing to undo: no pack has run.")
    series, effects = series_of(pack) if only is None else [pack], []
    if any(each.status == "running" for each in series):
        raise InvalidInput(
            "Продолжение этого пакета ещё выполняется. Дождитесь конца или остановите его.",
            "This pack's continuation is still running. Wait for it to end, or stop it.",
        )
    # The last goes first, so that of two changes to one thing the earliest "before" is what remains.
    for each in reversed(series):
        await settle_pack(scope, each)
        effects += [(each.id, effect) for effect in _in_order_of_undoing(ledger.load_steps(each))]
    inverses = [
        (effect, [replace(back, reverts=(of, effect.edit.id)) for back in _way_back(effect)])
        for of, effect in effects
        if only is None or effect.edit.id in only
    ]
    reader = LiveReader(scope)
    edits = await _undo_edits(reader, [(effect, back) for effect, back in inverses if back], series[0])
    notices = _not_undone_notices(inverses)
    if len(series) > 1:
        count = number(len(series) - 1)
        notices.insert(0, Text(f"Вместе с продолжениями пакета ({count}).", f"With its continuations ({count})."))
    origins = {"mcp"} & {origin for each in series for origin in each.origins}
    return await _offer_undo(reader, edits, notices, origins)


async def offer_way_back(scope: Scope, edits: list[Edit]) -> PackView:
    """An undo of what no pack did, from edits that set the old values."""
    _require_nothing_open(scope)
    return await _offer_undo(LiveReader(scope), edits, [], [])


async def offer_rest(scope: Scope) -> PackView:
    """What failed or was not started, never a refused row or what may have been applied; or an offer that expired."""
    _require_nothing_open(scope)
    pack = latest_pack(scope, [*FINISHED, "expired", "running"])
    if pack and pack.status == "expired":
        return view_of(scope, await _offer_again(scope, pack, storage.edits_of(pack), [], pack.continues))
    if pack is None or pack.status != "stopped":
        raise NotFound("Недоделанного пакета нет.", "No pack was left unfinished.")
    await settle_pack(scope, pack)
    edits = edits_in(ledger.load_steps(pack))
    made = {edit.id: edit.made for edit in edits if edit.made is not None}
    rest = [resolved(edit, made) for edit in edits if edit.is_left_to_do]
    notices = []
    for left_out in (
        [(edit, _why_refused(edit)) for edit in edits if edit.refused == "row"],
        [(edit, _POSSIBLY_DONE) for edit in edits if edit.outcome == "unknown"],
    ):
        if left_out:
            reasons = list_reasons(left_out)
            notices.append(Text(f"Не предлагаю снова: {reasons.ru}", f"Not offered again: {reasons.en}"))
    return view_of(scope, await _offer_again(scope, pack, _refused_last(rest), notices, pack.continues or pack.id))


async def offer_afresh(scope: Scope, expired: Pack) -> Pack:
    pack = await _offer_again(scope, expired, storage.edits_of(expired), [], expired.continues)
    with transaction() as db:
        return storage.change(db, pack, status="offered", remark=astuple(_AFRESH))


def series_of(pack: Pack) -> list[Pack]:
    """The pack that began this piece of work and those that carried it on, in order. Of the others, those that ran."""
    first = pack.continues or pack.id
    query = select(Pack).filter_by(shop_id=pack.shop_id).where((Pack.id == first) | (Pack.continues == first))
    with transaction() as db:
        packs = db.scalars(query.order_by(Pack.number)).all()
    return [each for each in packs if each.id == pack.id or each.status in (*FINISHED, "running")]


def inverse_of(effect: Effect) -> list[Edit]:
    """The first of the rule's ways back that can be filled in; nothing if there is none."""
    if (edit := effect.edit).service == LOCAL:
        back = edit.facts.get("undo")
        return [Edit(LOCAL, edit.key, [{}, back], target=edit.target)] if back else []
    for way in effect.rule.undo:
        if not isinstance(way, str) and not way.applies(effect.sent, effect.facts):
            continue
        try:
            edits = [_same_call(effect)] if isinstance(way, str) else list(_inverse_call(effect, way))
        except _NoValue:
            continue
        methods, further = load_catalog(edit.service).methods, edit.hooks.further_undo(effect.sent, effect.facts)
        return [*edits, *(fill(blank_edit(methods[key]), columns) for key, columns in further)]
    return []


def lasting_lines(effect: Effect) -> list[Line]:
    """What stays even when the rest of its edit is undone."""
    return [line for line in effect.lines if effect.rule.whole and line.irreversible]


def _way_back(effect: Effect) -> list[Edit]:
    return inverse_of(effect) if effect.edit.outcome == "done" else []


def _same_call(effect: Effect) -> Edit:
    edit, whole = effect.edit, effect.rule.whole
    if not whole:
        return fill(blank_edit(edit.method), effect.sent | {line.path: _old_value(line) for line in effect.lines})
    given = edit.levels[-1]
    row = {name: value for name, value in given.items() if name in effect.rule.about.values()}
    lines = [line for line in effect.lines if line not in lasting_lines(effect)]
    for line in lines:
        if line.element is not None:
            row.setdefault(line.path, []).append(given[line.path][line.element] | {"value": line.before})
        elif line.before is not None or isinstance(line.after, str | bool):
            row = put(row, line.path, type(line.after)() if line.before is None else line.before)
        else:
            raise _NoValue
    if not lines:
        raise _NoValue
    return Edit(edit.service, edit.key, [*edit.levels[:-1], row], edit.ids, edit.query)


def _old_value(line: Line) -> Any:
    if not line.restorable:
        raise _NoValue
    return listed(line.before) if isinstance(line.after, list) else line.before


def _inverse_call(effect: Effect, way: Inverse) -> Iterator[Edit]:
    edit = effect.edit
    method = load_catalog(edit.service).methods[way.call or edit.key]
    places = places_of(method)
    columns = {path: dig(effect.sent, path) for path in effect.rule.about.values() if path in places}
    columns |= {name: _value(source, effect) for name, source in way.fields.items()}
    blank = blank_edit(method)
    item = blank.rule.item
    for one in listed(columns[item]) if item else [None]:
        yield fill(blank, columns | {item: one} if item else columns)


def _value(source: Any, effect: Effect) -> Any:
    if isinstance(source, dict):
        return [{source["as"]: one} for one in _value(source["each"], effect)]
    if not isinstance(source, str) or not source.startswith("$"):
        return source
    kind, _, path = source[1:].partition(".")
    line = next((line for line in effect.lines if line.field == path), None)
    if kind in ("gone", "new"):
        moved = line and (
            missing_from(line.before, line.after) if kind == "gone" else missing_from(line.after, line.before)
        )
        return None if is_empty(moved) else moved
    found = {
        "before": line and line.before,
        "made": effect.edit.made,
        "live": effect.facts.get(path),
    }.get(kind, dig(effect.sent, source[1:]))
    if found is None:
        raise _NoValue
    return found


async def _offer_undo(reader: LiveReader, edits: list[Edit], notices: list[Text], origins: Collection[str]) -> PackView:
    for place, edit in enumerate(edits, 1):
        edit.id, edit.call = place, 1
    intake = await start_pack(reader, edits, notices, origins, is_undo=True)
    return view_of(reader.scope, _pack_or_raise(intake, _NOTHING_TO_UNDO))


async def _offer_again(scope: Scope, pack: Pack, edits: list[Edit], notices: list[Text], continues: str | None) -> Pack:
    fresh = [
        replace(edit, outcome="pending", reason=[], refused=None, ticket=None, drifted=False, asked_again=False)
        for edit in edits
    ]
    intake = await start_pack(LiveReader(scope), fresh, notices, pack.origins, continues=continues)
    return _pack_or_raise(intake, Text("Предлагать заново нечего.", "There is nothing to offer again."))


def _why_refused(edit: Edit) -> Text:
    said = Text("маркетплейс отказал", "the service refused it") if edit.private else Text(*edit.reason)
    return Text(said.ru.removesuffix("."), said.en.removesuffix("."))


def _refused_last(edits: list[Edit]) -> list[Edit]:
    """A request that was refused whole gets another try where it holds back only what builds on it."""
    free, held = [], dict[int, Edit]()
    held_by: dict[tuple[str, str], str] = {}
    for edit in edits:
        things = list(zip(edit.rule.about, edit.subject, strict=True))
        # Another kind of change to the same thing, such as starting a campaign after its deposit, keeps its turn.
        follows = any(held_by.get(thing, edit.key) != edit.key for thing in things)
        if edit.refused or follows or needs(edit) & held.keys():
            held[edit.id] = edit
            held_by |= {thing: edit.key for thing in things if thing not in held_by}
        else:
            free.append(edit)
    return [*free, *held.values()]


def _pack_or_raise(intake: Intake, lead: Text) -> Pack:
    if intake.pack:
        return intake.pack
    why = Text.join(" ", [lead, *intake.notices])
    raise InvalidInput(why.ru, why.en)


def _require_nothing_open(scope: Scope) -> None:
    pack = latest_pack(scope)
    if pack and storage.expire_if_stale(scope, pack).status in OPEN:
        raise InvalidInput(
            "Сначала ответьте на пакет, который уже предложен: «да» или «нет».",
            "Another pack is waiting for an answer. It has to be approved or discarded first.",
        )


def _in_order_of_undoing(steps: list[LedgerStep]) -> list[Effect]:
    """Values go back in the order shown. Statuses and creations build on each other, so the last goes first."""
    effects = effects_of(edits_in(steps))
    if all(effect.rule.merge or not effect.rule.undo for effect in effects):
        return effects
    positions = {edit.id: step.position for step in steps for edit in step.edits}
    return sorted(effects, key=lambda effect: -positions[effect.edit.id])


async def _undo_edits(reader: LiveReader, undone: list[tuple[Effect, list[Edit]]], first: Pack) -> list[Edit]:
    seen, edits = set(), []
    added_later: Counter[tuple[tuple[str, Key] | None, str]] = Counter()
    for (effect, back), live in zip(undone, await reader.facts([effect.edit for effect, _ in undone]), strict=True):
        overwrites = effect.record not in seen and _changed_since(effect, live)
        if effect.record:
            seen.add(effect.record)
        if effect.edit.sets_stock:
            # The way back starts from the stock that the series left, so what has sold since is taken off.
            left = effect.facts_after
            for line in effect.lines:
                if line.read and line.rule.moves == "orders":
                    left[line.read] += added_later[effect.record, line.read]
                    added_later[effect.record, line.read] += line.after - line.before
            back = [replace(edit, facts=left, undoes=first.id) for edit in back]
        connection, private = effect.edit.connection, effect.edit.private
        edits += [replace(edit, connection=connection, private=private, overwrites=overwrites) for edit in back]
    return edits


def _changed_since(effect: Effect, live: dict[str, object]) -> bool:
    return any(line.read and line.rule.check and not line.idle for line in effect_of(effect.edit, live).lines)


def _not_undone_notices(inverses: list[tuple[Effect, list[Edit]]]) -> list[Text]:
    stays = []
    notes: dict[Text | None, None] = {}
    for effect, back in sorted(inverses, key=lambda pair: pair[0].lines[0].number):
        edit, title = effect.edit, effect.edit.method.title
        if edit.outcome in IN_DOUBT:
            stays.append((edit, Text("результат ещё не подтверждён", "its outcome is not confirmed")))
        elif back:
            stays += [(edit, line.label.text) for line in lasting_lines(effect)]
            notes[effect.rule.undo_note] = None
        elif edit.outcome == "done":
            stays.append((edit, title))
    reasons = list_reasons(stays)
    named = [Text(f"Откатить нельзя: {reasons.ru}", f"Cannot be undone: {reasons.en}")] if stays else []
    return [*named, *(Text(f"{note.ru}.", f"{note.en}.") for note in notes if note)]
