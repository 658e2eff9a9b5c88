"""Taking edits into the chat's open pack: check them, read what they would change, merge them in."""

import asyncio
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_json

from app.catalog.calls import validate
from app.core.errors import InvalidInput, TooLarge
from app.core.json_values import dig
from app.core.language import Text, number
from app.core.limits import PACK_ROWS
from app.gateway.connections import access_in
from app.marketplaces.adapter import Fees
from app.packs.draft.names import name_targets, read_categories
from app.packs.draft.storage import PackChanged, edits_of, expire_if_stale, new_draft, save_draft
from app.packs.edits import Edit, by_connection
from app.packs.execute.ledger import edits_in_doubt
from app.packs.lines import (
    Effect,
    effect_of,
    effects_of,
    is_reference,
    needs,
    pin_references,
    resolved,
    samples,
    without_lines,
)
from app.packs.live_values import LiveReader, cancel_second_undo, take_facts
from app.packs.local_changes import LOCAL
from app.packs.preview.preview import numbered_effects
from app.packs.preview.wording import list_reasons, target_of
from app.packs.requests import as_documented, batches, envelope_of, merge_objects, request_of
from app.packs.values import inert, same
from app.store.leases import lease
from app.store.models import Pack, Shop
from app.store.packs import OPEN, latest_pack
from app.store.scope import Scope
from app.tables.costs import cost_of

# Stars alone stand for a hidden value; among words they are someone's own punctuation.
_MASKED = re.compile(r'\[hidden(:[0-9a-f]{12})?\]|"\*{3,}"', re.IGNORECASE)
_NAMED = 3
_ABOUT_TO_CHANGE = Text(
    "Но прошлое изменение уже принято и скоро заменит то, что стоит сейчас. Повторите, когда оно появится.",
    "But an earlier change was accepted and will replace what is there now. Ask again once it shows.",
)
_WAIT_S = 600
_LAPSED = Text(
    "Прошлое предложение устарело и в этот пакет не вошло.", "The last offer expired and is not part of this pack."
)


@dataclass
class Intake:
    pack: Pack | None
    """None if there was no open pack and nothing to put in one."""
    effects: list[Effect] = field(default_factory=list)
    """Of all the pack's edits."""
    added: set[int] = field(default_factory=set)
    merged: int = 0
    notices: list[Text] = field(default_factory=list)


async def add_edits(scope: Scope, edits: list[Edit], about: Iterable[Text] = ()) -> Intake:
    """All of them or, if one is wrong, none. `about` is said of them above the pack's lines."""
    async with lease(f"draft:{scope.chat.id}", wait_s=_WAIT_S):
        pack, earlier, notices = _open_pack(scope)
        notices += about
        check_size(len(earlier) + len(edits))
        first = max((edit.id for edit in earlier), default=0) + 1
        edits = _by_request(pin_references(edits, lambda: numbered_effects(earlier, pack.unticked if pack else ())))
        for place, edit in enumerate(edits, first):
            edit.id, edit.call = place, first
        _assign_connections(scope, edits, earlier)
        results = samples(earlier)
        # Checked before anything is read, except where the request is only complete once merged into what is read.
        _check_requests([edit for edit in edits if not edit.rule.whole], results)
        _check_values(edits)
        _check_sets_something(edits)
        in_doubt = edits_in_doubt(scope)
        problems = await _read_live_values(LiveReader(scope), edits)

        # The reads took time, in which the pack may have been shown, answered or cut.
        pack, earlier, _ = _open_pack(scope)
        joined = merge([*earlier, *edits])
        if len(_without_orphans(joined)) < len(joined):
            raise PackChanged
        carry_pending([edit for edit in joined if edit.id >= first], in_doubt)
        effects = effects_of(joined)
        problems |= {edit.id: why for edit, why in objections(effects) if edit.id >= first}
        if problems:
            refusal = list_reasons([(edit, problems[edit.id]) for edit in edits if edit.id in problems])
            raise InvalidInput(f"В пакет ничего не добавлено. {refusal.ru}", f"Nothing was queued. {refusal.en}")
        _check_requests([edit for edit in joined if edit.rule.whole and edit.id >= first], results)
        kept, idle = _drop_idle(effects)
        notices += [idle, *_about_to_change(edits, in_doubt)] if idle else []
        added = [edit for edit in kept if edit.id >= first]
        mark_repeats(added, in_doubt)
        merged = len(earlier) + len(edits) - len(joined)
        if added or merged:
            pack = save_draft(scope, pack or new_draft(scope), kept, notices) if pack or kept else None
        return Intake(pack, _effects_of_kept(effects, kept), {edit.id for edit in added}, merged, notices)


async def start_pack(
    reader: LiveReader, edits: list[Edit], notices: list[Text], origins: Iterable[str], **columns: Any
) -> Intake:
    """A new pack of edits that code made. One that cannot be done is named and left out: nobody can correct it."""
    scope = reader.scope
    async with lease(f"draft:{scope.chat.id}", wait_s=_WAIT_S):
        in_doubt = edits_in_doubt(scope)
        problems = await _read_live_values(reader, edits)
        joined = merge(edits)
        cancel_second_undo(scope, joined)
        carry_pending(joined, in_doubt)
        edits, more = drop_unworkable(joined, problems | _invalid(edits))
        if _open_pack(scope)[0]:
            raise PackChanged
        mark_repeats(edits, in_doubt)
        notices = [*notices, *more, *_about_to_change(joined, in_doubt)]
        pack = save_draft(scope, new_draft(scope, origins), edits, notices, **columns) if edits else None
        return Intake(pack, notices=notices)


def drop_unworkable(edits: list[Edit], problems: dict[int, Text]) -> tuple[list[Edit], list[Text]]:
    """The edits that can be done and would change something, with notices of the rest."""
    effects = effects_of(edits)
    problems = problems | {edit.id: why for edit, why in objections(effects)}
    kept = _without_orphans([edit for edit in edits if edit.id not in problems])
    orphan = Text("зависит от строки, которой больше нет", "it depends on a line that is gone")
    ids = {edit.id for edit in kept}
    notices = []
    if refused := [(edit, problems.get(edit.id, orphan)) for edit in edits if edit.id not in ids]:
        reasons = list_reasons(refused)
        notices.append(Text(f"Не вошло в пакет: {reasons.ru}", f"Left out: {reasons.en}"))
    kept, idle = _drop_idle(_effects_of_kept(effects, kept))
    return kept, [*notices, idle] if idle else notices


def check_size(rows: int) -> None:
    if rows > PACK_ROWS:
        raise TooLarge(
            f"В одном пакете может быть не больше {number(PACK_ROWS)} строк. Разделите изменения на несколько пакетов.",
            f"A pack holds at most {PACK_ROWS} rows. Offer this one, then queue the rest in another.",
        )


def _check_requests(edits: list[Edit], results: dict[int, Any]) -> None:
    """Validate the requests exactly as they will be sent, with `results` standing in for ids yet to be made."""
    groups: set[tuple[str, int]] = set()
    for batch in batches([resolved(edit, results) for edit in edits if edit.service != LOCAL]):
        validate(request_of([as_documented(edit) for edit in batch]))
        mine = {(repr(envelope_of(edit)), edit.group) for edit in batch if edit.rule.together}
        if mine & groups:
            limit = batch[0].rule.batch[-1]
            raise TooLarge(
                f"В одной склейке может быть не больше {limit} карточек.",
                f"{batch[0].key} takes at most {limit} cards in one group, and a group cannot be split.",
            )
        groups |= mine


def _check_values(edits: list[Edit]) -> None:
    """What the schemas leave open: they require few ids, and know nothing of masking."""
    if _MASKED.search(to_json([(edit.ids, edit.query, edit.levels) for edit in edits]).decode()):
        raise InvalidInput(
            "В запросе осталась заглушка вместо скрытых данных покупателя. Ничего не добавлено.",
            "The write holds a placeholder for a buyer's hidden details, which would be sent as it is. "
            "Leave it out, or take the real value from its table with rows_sql.",
        )
    for edit in edits:
        sent = edit.sent
        for path in (*edit.rule.about.values(), *edit.rule.before_key):
            if path[0] != "=" and not isinstance(dig(sent, path), int | str):
                raise InvalidInput(
                    f"В каждой строке {edit.key} нужно указать {path}.", f"Every row of {edit.key} needs its {path}."
                )


def _check_sets_something(edits: list[Edit]) -> None:
    for edit in edits:
        if edit.rule.fields.keys().isdisjoint(edit.sent) and not effect_of(edit, edit.facts).lines:
            fields = ", ".join(field.sent or name for name, field in edit.rule.fields.items())
            raise InvalidInput(
                f"В строке {edit.key} не указано, что менять." + (f" Нужно: {fields}." if fields else ""),
                f"A row of {edit.key} sets nothing." + (f" Give: {fields}." if fields else " Give the fields to set."),
            )


def objections(effects: list[Effect]) -> Iterator[tuple[Edit, Text]]:
    """The edits that the state of the shop rules out, each with the reason."""
    earlier: dict[tuple[str, str], set[str]] = {}
    for effect in effects:
        edit, before = effect.edit, effect.rule.before
        owner = str(dig(effect.sent, next(iter(effect.rule.about.values()), "none")))
        queued = earlier.setdefault((edit.connection, owner), set())
        queued.add(edit.key)
        if not before or not edit.facts:
            continue
        if not edit.facts["exists"] and (why := _lacks_of_new_card(edit)):
            yield edit, why
        elif not edit.facts["exists"] and before.absent != "ok":
            if before.absent == "refused" and not is_reference(owner) and (why := edit.hooks.why_absent(queued)):
                yield edit, why
        elif before.absent == "expected":
            yield edit, Text("такое уже есть", "it exists already")
        elif not all(line.idle for line in effect.lines) and (why := effect.refusal):
            yield edit, why


def _lacks_of_new_card(edit: Edit) -> Text | None:
    if (category := edit.category) is None:
        return None
    if not (category.attributes or category.titles):
        return Text("такой категории у маркетплейса нет", "the marketplace has no such category")
    filled = set(map(str, edit.hooks.filled_attributes(edit.sent)))
    if not (
        missing := {key: inert(category.attributes.get(key, key)) for key in category.required if key not in filled}
    ):
        return None
    return Text(
        f"не заполнены обязательные характеристики: {', '.join(missing.values())}",
        f"required attributes are empty: {', '.join(f'{name} (id {key})' for key, name in missing.items())}",
    )


def merge(edits: list[Edit]) -> list[Edit]:
    """Two edits that set one thing become one, in the place of the first and with the values and id of the second."""
    result: dict[object, Edit] = {}
    for edit in edits:
        rule = edit.rule
        fields = () if rule.partial else tuple(sorted(edit.levels[-1])) if len(rule.fields) > 1 else ()
        slot: object = (edit.connection, rule.merge, edit.subject, fields) if rule.merge else edit.id
        if (old := result.get(slot)) and rule.partial:
            row = merge_objects(edit, old.levels[-1], edit.levels[-1], keep_removals=True) if rule.whole else None
            levels = [*edit.levels[:-1], row or old.levels[-1] | edit.levels[-1]]
            edit = replace(edit, levels=levels, private=old.private or edit.private)
            edit.category = edit.category or old.category
        if old and needs(edit):
            del result[slot]
        result[slot] = edit
    return list(result.values())


def _drop_idle(effects: list[Effect]) -> tuple[list[Edit], Text | None]:
    """The edits less whatever already has the value asked for, and the notice that says so."""
    kept, idle = [], []
    for effect in effects:
        lines = [line for line in effect.lines if line.idle and effect.edit.facts and not effect.rule.never_idle]
        if not effect.rule.partial and len(lines) < len(effect.lines):
            lines = []
        if edit := without_lines(effect, lines):
            kept.append(edit)
        # Sending back the rest of a whole object as it is asks for nothing, so it is no news that it is left out.
        if not (edit and effect.rule.whole):
            idle += [(effect.edit, line) for line in lines]
    if not idle:
        return kept, None
    named = [(target_of(edit), line.label) for edit, line in idle[:_NAMED] if not edit.private]
    more = "…" if len(idle) > len(named) else "."
    return kept, Text(
        f"Пропущено, потому что уже так ({number(len(idle))}): "
        + "; ".join(f"{target} — {label.ru}" for target, label in named)
        + more,
        f"Left out because it is already so ({len(idle)}): "
        + "; ".join(f"{target}: {label.en}" for target, label in named)
        + more,
    )


def _without_orphans(edits: list[Edit]) -> list[Edit]:
    """Less those that use the result of an edit that is gone."""
    kept: dict[int, Edit] = {}
    for edit in edits:
        if needs(edit) <= kept.keys():
            kept[edit.id] = edit
    return list(kept.values())


def carry_pending(edits: list[Edit], in_doubt: list[Edit]) -> bool:
    """A whole object is sent as it was read, which would take back an accepted change that does not show yet.

    Such a change joins the edit, under its own values. Returns whether any did.
    """
    pending, carried = _accepted(in_doubt), False
    for edit in edits:
        if edit.rule.whole and (earlier := pending.get(_repeat_key(edit))):
            row = merge_objects(edit, earlier.levels[-1], edit.levels[-1], keep_removals=True)
            levels = [*edit.levels[:-1], row]
            if _count_changes(replace(edit, levels=levels)) > _count_changes(edit):
                edit.levels, edit.private, carried = levels, edit.private or earlier.private, True
    return carried


def _about_to_change(edits: list[Edit], in_doubt: list[Edit]) -> list[Text]:
    """A warning if a value that is "already so" is so only until an accepted change shows."""
    pending = _accepted(in_doubt)
    for edit in edits if pending else ():
        if earlier := pending.get(_repeat_key(edit)):
            coming = {(line.read, line.element_name): line.after for line in effect_of(earlier, edit.facts).lines}
            idle = (line for line in effect_of(edit, edit.facts).lines if line.idle)
            if any(not same(coming.get((line.read, line.element_name), line.after), line.after) for line in idle):
                return [_ABOUT_TO_CHANGE]
    return []


def mark_repeats(edits: list[Edit], in_doubt: list[Edit]) -> bool:
    """Flag what may have been done already. Returns whether any flag is new."""
    outcomes = {_repeat_key(edit): edit.outcome for edit in sorted(in_doubt, key=lambda edit: edit.outcome)}
    news = False
    for edit in edits:
        outcome = outcomes.get(_repeat_key(edit)) if outcomes else None
        news = news or (outcome == "unknown" and edit.repeats != outcome)
        edit.repeats = "unknown" if outcome == "unknown" else "accepted" if outcome else None
    return news


def _accepted(in_doubt: list[Edit]) -> dict[tuple[str, object], Edit]:
    return {_repeat_key(edit): edit for edit in in_doubt if edit.outcome == "accepted"}


def _count_changes(edit: Edit) -> int:
    return sum(not line.idle for line in effect_of(edit, edit.facts).lines)


def _repeat_key(edit: Edit) -> tuple[str, object]:
    # A creation has no id to go by, and asking for it again seldom repeats it to the letter.
    return edit.rule.merge or edit.key, (edit.connection, edit.subject)


def _effects_of_kept(effects: list[Effect], kept: list[Edit]) -> list[Effect]:
    """Worked out again only if something was left out."""
    is_same = len(kept) == len(effects) and all(effect.edit is edit for effect, edit in zip(effects, kept, strict=True))
    return effects if is_same else effects_of(kept)


def _open_pack(scope: Scope) -> tuple[Pack | None, list[Edit], list[Text]]:
    pack = latest_pack(scope)
    if pack is None or pack.status not in OPEN:
        return None, [], []
    if expire_if_stale(scope, pack).status == "expired":
        return None, [], [_LAPSED]
    return pack, edits_of(pack), []


async def _read_live_values(reader: LiveReader, edits: list[Edit]) -> dict[int, Text]:
    for edit, facts in zip(edits, await reader.facts(edits), strict=True):
        if edit.rule.before or (edit.service == LOCAL and facts):
            take_facts(edit, facts)
    await read_categories(reader, edits)
    missing: dict[int, Text] = {}
    for connection, group in by_connection(edits).items():
        missing |= await name_targets(reader.through(connection), group)
    await _add_estimates(reader, edits)
    return missing


def _assign_connections(scope: Scope, edits: list[Edit], earlier: list[Edit]) -> None:
    """The cabinet is settled now, so that a yes covers it and a cabinet added later changes nothing."""
    links = {service: access_in(scope, service) for service in {edit.service for edit in edits} - {LOCAL}}
    made_in = {edit.id: edit.connection for edit in earlier}
    for edit in edits:
        if access := links.get(edit.service):
            edit.connection = access.connection_id
            # So is an id that code has to choose, such as the cabinet's shop.
            for name in edit.method.bound_ids:
                if name not in edit.ids and name not in access.facts.bound_ids:
                    edit.ids = edit.ids | {name: access.bound_id(name, edit.method)}
        if any(made_in.get(needed, edit.connection) != edit.connection for needed in needs(edit)):
            raise InvalidInput(
                "Эта строка ссылается на то, что создаётся в другом кабинете. Ничего не добавлено.",
                "Nothing was queued: the write uses an id that is created in another connection.",
            )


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
            _check_requests(part, results)
        except InvalidInput:
            if len(part) == 1:
                return {part[0].id: Text("такое значение записать нельзя", "that value cannot be written")}
            return search(part[: len(part) // 2]) | search(part[len(part) // 2 :])
        return {}

    return search(edits)


# What the flags need from the books: the owner's policies, and what a sale will leave at a new price.


@dataclass
class BookFacts:
    """The books are built on packs, so they put their own functions here."""

    profit_lines: Callable[[Shop], Mapping[tuple[str, str], tuple[float, float]]] = lambda shop: {}
    """By connection and listing, the `kept` and `fixed` with which a unit earns `price * kept - fixed`."""
    batch_costs: Callable[[Shop], Mapping[tuple[str, str], float]] = lambda shop: {}
    """By connection and listing, a unit's cost today. Empty if the shop keeps no batches."""
    add_policy_facts: Callable[[Shop, list[Edit]], None] = lambda shop, edits: None


BOOKS = BookFacts()


async def _add_estimates(reader: LiveReader, edits: list[Edit]) -> None:
    """A profit is estimated only where there is a cost price. The edits must have been named first."""
    shop, priced = reader.scope.shop, dict[tuple[str, str], list[tuple[Edit, Any]]]()
    if outward := [edit for edit in edits if edit.connection]:
        await asyncio.to_thread(BOOKS.add_policy_facts, shop, outward)
    for edit in edits:
        if not edit.facts.get("currency") and (price := edit.hooks.buyer_price(edit.sent, edit.facts, edit.facts)):
            priced.setdefault((edit.connection, edit.key), []).append((edit, price.product))
    if not priced:
        return
    lines = await asyncio.to_thread(BOOKS.profit_lines, shop)
    by_batch = await asyncio.to_thread(BOOKS.batch_costs, shop)
    for (connection, _), group in priced.items():
        for edit, product in group:
            card = connection, str(product)
            edit.profit_line, edit.batch_cost = lines.get(card), by_batch.get(card)
        rest = [(edit, product) for edit, product in group if edit.profit_line is None]
        costed = {product for edit, product in rest if edit.batch_cost is not None}
        if rest and (costed := costed | cost_of(shop, (product for _, product in rest)).keys()):
            fees = await rest[0][0].hooks.fees(reader.for_hooks(rest[0][0]), costed)
            for edit, product in rest:
                edit.commission_percent, edit.logistics_rub = fees.get(product, Fees())
