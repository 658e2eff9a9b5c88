"""Taking edits into the chat's open pack: check them, read what they would change, merge them in."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text, number
from app.core.limits import PACK_ROWS
from app.packs.checks import check_requests, check_sets_something, check_values, objections
from app.packs.drafts import OPEN, PackChanged, edits_of, expire_if_stale, latest_pack, new_draft, save_draft
from app.packs.edit import Edit
from app.packs.fees import add_fees
from app.packs.ledger import edits_in_doubt
from app.packs.lines import effects_of
from app.packs.local import LOCAL
from app.packs.lookups import Reader
from app.packs.merging import about_to_change, carry_pending, drop_idle, mark_repeats, merge, without_orphans
from app.packs.names import name_targets
from app.packs.preview import numbered_effects
from app.packs.recheck import cancel_second_undo, take_facts
from app.packs.references import pin_references, samples
from app.packs.requests import envelope_of
from app.packs.wording import list_reasons
from app.store.leases import lease
from app.store.models.packs import Pack
from app.store.scope import Scope

_WAIT_S = 600
_LAPSED = Text(
    "Прошлое предложение устарело и в этот пакет не вошло.", "The last offer expired and is not part of this pack."
)


@dataclass
class Intake:
    pack: Pack | None
    """None if there was no open pack and nothing to put in one."""
    edits: list[Edit] = field(default_factory=list)
    added: set[int] = field(default_factory=set)
    merged: int = 0
    notices: list[Text] = field(default_factory=list)


async def add_edits(scope: Scope, edits: list[Edit], about: Iterable[Text] = ()) -> Intake:
    """All of them or, if one is wrong, none. `about` is said of them above the pack's lines."""
    async with lease(f"draft:{scope.chat.id}", wait_s=_WAIT_S):
        pack, earlier, notices = _open(scope)
        notices += about
        check_size(len(earlier) + len(edits))
        first = max((edit.id for edit in earlier), default=0) + 1
        edits = _by_request(pin_references(edits, lambda: numbered_effects(earlier, pack.unticked if pack else ())))
        for place, edit in enumerate(edits, first):
            edit.id, edit.call = place, first
        results = samples(earlier)
        # Checked before anything is read, except where the request is only complete once merged into what is read.
        check_requests([edit for edit in edits if not edit.rule.whole], results)
        check_values(edits)
        check_sets_something(edits)
        in_doubt = edits_in_doubt(scope)
        problems = await _look_up(Reader(scope), edits)

        # The reads took time, in which the pack may have been shown, answered or cut.
        pack, earlier, _ = _open(scope)
        joined = merge([*earlier, *edits])
        if len(without_orphans(joined)) < len(joined):
            raise PackChanged
        carry_pending([edit for edit in joined if edit.id >= first], in_doubt)
        effects = effects_of(joined)
        problems |= {edit.id: why for edit, why in objections(effects) if edit.id >= first}
        if problems:
            refusal = list_reasons([(edit, problems[edit.id]) for edit in edits if edit.id in problems])
            raise InvalidInput(f"В пакет ничего не добавлено. {refusal.ru}", f"Nothing was queued. {refusal.en}")
        check_requests([edit for edit in joined if edit.rule.whole and edit.id >= first], results)
        kept, idle = drop_idle(effects)
        notices += [idle, *about_to_change(edits, in_doubt)] if idle else []
        added = [edit for edit in kept if edit.id >= first]
        mark_repeats(added, in_doubt)
        merged = len(earlier) + len(edits) - len(joined)
        if added or merged:
            pack = save_draft(scope, pack or new_draft(scope), kept, notices) if pack or kept else None
        return Intake(pack, kept, {edit.id for edit in added}, merged, notices)


async def start_pack(
    reader: Reader, edits: list[Edit], notices: list[Text], origins: Iterable[str], continues: str | None = None
) -> Intake:
    """A new pack of edits that code made. One that cannot be done is named and left out: nobody can correct it."""
    scope = reader.scope
    async with lease(f"draft:{scope.chat.id}", wait_s=_WAIT_S):
        in_doubt = edits_in_doubt(scope)
        problems = await _look_up(reader, edits)
        joined = merge(edits)
        cancel_second_undo(scope, joined)
        carry_pending(joined, in_doubt)
        edits, more = sift(joined, problems | _invalid(edits))
        if _open(scope)[0]:
            raise PackChanged
        mark_repeats(edits, in_doubt)
        notices = [*notices, *more, *about_to_change(joined, in_doubt)]
        pack = save_draft(scope, new_draft(scope, origins), edits, notices, continues=continues) if edits else None
        return Intake(pack, notices=notices)


def sift(edits: list[Edit], problems: dict[int, Text]) -> tuple[list[Edit], list[Text]]:
    """The edits that can be done and would change something, with notices of the rest."""
    problems = problems | {edit.id: why for edit, why in objections(effects_of(edits))}
    kept = without_orphans([edit for edit in edits if edit.id not in problems])
    orphan = Text("зависит от строки, которой больше нет", "it depends on a line that is gone")
    ids = {edit.id for edit in kept}
    notices = []
    if refused := [(edit, problems.get(edit.id, orphan)) for edit in edits if edit.id not in ids]:
        reasons = list_reasons(refused)
        notices.append(Text(f"Не вошло в пакет: {reasons.ru}", f"Left out: {reasons.en}"))
    kept, idle = drop_idle(effects_of(kept))
    return kept, [*notices, idle] if idle else notices


def check_size(rows: int) -> None:
    if rows > PACK_ROWS:
        raise TooLarge(
            f"В одном пакете может быть не больше {number(PACK_ROWS)} строк. Разделите изменения на несколько пакетов.",
            f"A pack holds at most {PACK_ROWS} rows. Offer this one, then queue the rest in another.",
        )


def _open(scope: Scope) -> tuple[Pack | None, list[Edit], list[Text]]:
    pack = latest_pack(scope)
    if pack is None or pack.status not in OPEN:
        return None, [], []
    if expire_if_stale(scope, pack).status == "expired":
        return None, [], [_LAPSED]
    return pack, edits_of(pack), []


async def _look_up(reader: Reader, edits: list[Edit]) -> dict[int, Text]:
    for edit, facts in zip(edits, await reader.facts(edits), strict=True):
        if edit.rule.before or (edit.service == LOCAL and facts):
            take_facts(edit, facts)
    missing = await name_targets(reader, edits)
    await add_fees(reader.scope, edits)
    return missing


def _by_request(edits: list[Edit]) -> list[Edit]:
    """A query's rows for two warehouses may alternate; gathered, they take two requests and not thousands."""
    if not edits or not edits[0].rule.lists:
        return edits
    gathered: dict[str, list[Edit]] = {}
    for edit in edits:
        gathered.setdefault(repr(envelope_of(edit)), []).append(edit)
    return [edit for same in gathered.values() for edit in same]


def _invalid(edits: list[Edit]) -> dict[int, Text]:
    results = samples(edits)

    def search(part: list[Edit]) -> dict[int, Text]:
        try:
            check_requests(part, results)
        except InvalidInput:
            if len(part) == 1:
                return {part[0].id: Text("такое значение записать нельзя", "that value cannot be written")}
            return search(part[: len(part) // 2]) | search(part[len(part) // 2 :])
        return {}

    return search(edits)
