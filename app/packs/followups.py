"""New packs made from an old one: its undo, and what it left undone. Each needs a yes of its own."""

from dataclasses import astuple, replace

from app.core.errors import InvalidInput, NotFound
from app.core.language import Text
from app.core.pack_view import PackView
from app.packs import drafts, ledger
from app.packs.drafts import FINISHED, OPEN
from app.packs.edit import Edit
from app.packs.intake import Intake, start_pack
from app.packs.inverse import inverse_of, lasting_lines
from app.packs.ledger import IN_DOUBT, Step, edits_in
from app.packs.lines import Effect, effect_of, effects_of
from app.packs.lookups import Reader
from app.packs.references import resolved
from app.packs.settling import settle_pack
from app.packs.summary import UNDO
from app.packs.view import view_of
from app.packs.wording import list_reasons
from app.store.database import transaction
from app.store.models.packs import Pack
from app.store.scope import Scope

_AFRESH = Text(
    "Ничего не отправлено: прошлое предложение устарело. Я перечитал данные и предлагаю его заново.",
    "Nothing was sent: the offer had expired. The values were read again, and here it is afresh.",
)


async def undo(scope: Scope, pack_id: str | None = None) -> PackView:
    _require_nothing_open(scope)
    pack = drafts.find_pack(scope, pack_id) if pack_id else drafts.latest_pack(scope, FINISHED)
    if pack is None or pack.status not in FINISHED:
        raise NotFound("Откатывать нечего: выполненного пакета нет.", "There is nothing to undo: no pack has run.")
    await settle_pack(scope, pack)
    effects = _in_order_of_undoing(ledger.load_steps(pack))
    inverses = [(effect, inverse_of(effect)) for effect in effects if effect.edit.outcome == "done"]
    reader = Reader(scope)
    undone = [(effect, back) for effect, back in inverses if back]
    seen, edits = set(), []
    for (effect, back), live in zip(undone, await reader.facts([effect.edit for effect, _ in undone]), strict=True):
        overwrites = effect.record not in seen and _changed_since(effect, live)
        seen.add(effect.record)
        edits += [replace(edit, private=effect.edit.private, overwrites=overwrites) for edit in back]
    for place, edit in enumerate(edits, 1):
        edit.id, edit.call = place, 1
    notices = [UNDO]
    notices += _what_stays(effects, {effect.edit.id for effect, _ in undone})
    intake = await start_pack(reader, edits, notices, {"mcp"} & set(pack.origins))
    intake.notices.pop(0)
    return view_of(scope, _or_refuse(intake, Text("Откатывать нечего.", "There is nothing to undo.")))


async def offer_rest(scope: Scope) -> PackView:
    """What failed or was not started, never what may have been applied; or the whole of an offer that expired."""
    _require_nothing_open(scope)
    pack = drafts.latest_pack(scope, [*FINISHED, "expired", "running"])
    if pack and pack.status == "expired":
        return view_of(scope, await _again(scope, pack, drafts.edits_of(pack), []))
    if pack is None or pack.status != "stopped":
        raise NotFound("Недоделанного пакета нет.", "No pack was left unfinished.")
    await settle_pack(scope, pack)
    edits = edits_in(ledger.load_steps(pack))
    made = {edit.id: edit.made for edit in edits if edit.made is not None}
    rest = [resolved(edit, made) for edit in edits if edit.outcome in ("pending", "failed")]
    notices = []
    if unknown := [
        (edit, Text("возможно, уже выполнено", "possibly done already")) for edit in edits if edit.outcome == "unknown"
    ]:
        reasons = list_reasons(unknown)
        notices.append(Text(f"Не предлагаю снова: {reasons.ru}", f"Not offered again: {reasons.en}"))
    return view_of(scope, await _again(scope, pack, rest, notices))


async def offer_afresh(scope: Scope, expired: Pack) -> Pack:
    pack = await _again(scope, expired, drafts.edits_of(expired), [])
    with transaction() as db:
        return drafts.change(db, pack, status="offered", remark=astuple(_AFRESH))


async def _again(scope: Scope, pack: Pack, edits: list[Edit], notices: list[Text]) -> Pack:
    fresh = [
        replace(edit, outcome="pending", reason=[], ticket=None, drifted=False, asked_again=False) for edit in edits
    ]
    intake = await start_pack(Reader(scope), fresh, notices, pack.origins)
    return _or_refuse(intake, Text("Предлагать заново нечего.", "There is nothing to offer again."))


def _or_refuse(intake: Intake, lead: Text) -> Pack:
    if intake.pack:
        return intake.pack
    parts = [lead, *intake.notices]
    raise InvalidInput(" ".join(part.ru for part in parts), " ".join(part.en for part in parts))


def _require_nothing_open(scope: Scope) -> None:
    pack = drafts.latest_pack(scope)
    if pack and drafts.expire_if_stale(scope, pack).status in OPEN:
        raise InvalidInput(
            "Сначала ответьте на пакет, который уже предложен: «да» или «нет».",
            "Another pack is waiting for an answer. It has to be approved or discarded first.",
        )


def _in_order_of_undoing(steps: list[Step]) -> list[Effect]:
    """Values go back in the order shown. Statuses and creations build on each other, so the last goes first."""
    effects = effects_of(edits_in(steps))
    if all(effect.rule.merge or not effect.rule.undo for effect in effects):
        return effects
    positions = {edit.id: step.position for step in steps for edit in step.edits}
    return sorted(effects, key=lambda effect: -positions[effect.edit.id])


def _changed_since(effect: Effect, live: dict[str, object]) -> bool:
    return any(line.read and line.rule.check and not line.idle for line in effect_of(effect.edit, live).lines)


def _what_stays(effects: list[Effect], undone: set[int]) -> list[Text]:
    stays = []
    notes: dict[Text | None, None] = {}
    for effect in sorted(effects, key=lambda effect: effect.lines[0].number):
        edit, title = effect.edit, effect.edit.method.title
        if edit.outcome in IN_DOUBT:
            stays.append((edit, Text("результат ещё не подтверждён", "its outcome is not confirmed")))
        elif edit.id in undone:
            stays += [(edit, line.label.text) for line in lasting_lines(effect)]
            notes[effect.rule.undo_note] = None
        elif edit.outcome == "done":
            stays.append((edit, title))
    reasons = list_reasons(stays)
    named = [Text(f"Откатить нельзя: {reasons.ru}", f"Cannot be undone: {reasons.en}")] if stays else []
    return [*named, *(Text(f"{note.ru}.", f"{note.en}.") for note in notes if note)]
