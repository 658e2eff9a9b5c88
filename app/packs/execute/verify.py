"""Learning what became of a write: from its answer, its queued task, or a read.

Reads lag, so a value that has not changed proves nothing.
"""

from contextlib import suppress
from typing import Any

from app.catalog.catalog import Json
from app.core.errors import NotApplied, ServiceError
from app.core.json_values import dig, listed
from app.core.language import Text
from app.gateway.cache import forget
from app.gateway.writes import WriteAnswer
from app.marketplaces.adapter import ALL_ROWS, Key
from app.packs.edits import Edit, EditOutcome, as_key
from app.packs.execute.ledger import IN_DOUBT, LedgerStep, edits_in
from app.packs.lines import Effect, Line, effect_of, effects_of
from app.packs.live_values import ERROR_STAMP, LiveReader, within_a_few_orders
from app.packs.rules import RefusedRows
from app.packs.values import inert, is_number, missing_from, same
from app.store.scope import Scope

_WRONG_CONTENT = (400, 404, 413, 422)
_MAY_PASS = (402, 403, 406, 409)
"""The state of the account or the object is in the way, and the owner can mend that."""
_REASON_CHARS = 300
_CANCELLED = Text("Маркетплейс отменил или не выполнил загрузку.", "The service cancelled or failed the upload.")


def read_answer(edits: list[Edit], answer: WriteAnswer) -> None:
    rule, body = edits[0].rule, answer.body
    receipt = edits[0].hooks.read_answer(answer.status, body, _refusals(rule.refused, body) if rule.refused else {})
    refused, by = receipt.refused, list(rule.refused.by.values()) if rule.refused else []
    for edit in edits:
        if (key := as_key(edit.values(by))) in refused or ALL_ROWS in refused:
            end(edit, "failed", refusal_text(refused.get(key, refused.get(ALL_ROWS))))
            edit.refused = "row" if key in refused and (key or len(edits) == 1) else "request"
            continue
        edit.ticket = receipt.task
        edit.made = dig(body, rule.gives) if rule.gives is not None else None
        if receipt.doubt:
            end(edit, "unknown", receipt.doubt)
        else:
            end(edit, "accepted" if edit.ticket is not None or _shows_in_a_read(edit) else "done")


def read_refusal(edits: list[Edit], error: NotApplied) -> None:
    """The whole request has failed. Mark the rows at fault, so far as the answer tells which they are."""
    rule = edits[0].rule.refused
    named = _refusals(rule, error.body).keys() - {ALL_ROWS} if rule else set()
    for edit in edits:
        end(edit, "failed", Text.of(error))
        if rule and named:
            edit.refused = "row" if as_key(edit.values(list(rule.by.values()))) in named else None
        elif error.status in _WRONG_CONTENT and len(edits) == 1:
            edit.refused = "row"
        elif error.status in (*_WRONG_CONTENT, *_MAY_PASS):
            edit.refused = "request"


async def follow_tasks(scope: Scope, edits: list[Edit]) -> None:
    """Ask once after each queued upload. One that has ended gives up its ticket and says which rows failed."""
    waiting: dict[tuple[str, str, Any], list[Edit]] = {}
    for edit in edits:
        if edit.ticket is not None and edit.outcome in IN_DOUBT:
            waiting.setdefault((edit.connection, edit.key, edit.ticket), []).append(edit)
    for (connection, _, ticket), members in waiting.items():
        with suppress(ServiceError):
            await _follow_task(LiveReader(scope).through(connection), ticket, members)


async def read_back(scope: Scope, steps: list[LedgerStep], edits: list[Edit]) -> None:
    """Confirm, or fail, those of `edits` that a read can speak for. A read that fails leaves them as they were."""
    wanted = {edit.id for edit in provable(edits)}
    groups: dict[tuple[str, str], list[Effect]] = {}
    later: set[tuple[object, str]] = set()
    for effect in reversed(effects_of(edits_in(steps)) if wanted else []):
        edit, slots = effect.edit, {(effect.record, path) for path in effect.sets}
        if edit.id in wanted and edit.outcome == "accepted" and slots and slots <= later and not effect.rule.whole:
            # A later edit has set the same value again, so no read will ever show this one.
            end(edit, "done")
        elif edit.id in wanted:
            groups.setdefault((edit.connection, edit.key), []).append(effect)
        if edit.outcome in ("done", "accepted"):
            later |= slots
    readers = LiveReader(scope)
    for (connection, _), effects in groups.items():
        reader = readers.through(connection)
        with suppress(ServiceError):
            for effect, live in zip(effects, await reader.facts([each.edit for each in effects]), strict=True):
                await _confirm_or_fail(reader, effect, live)
        if any(effect.edit.outcome == "done" for effect in effects):
            # Whatever was read between the sending and now may still hold the old values.
            forget(reader.scope, effects[0].edit.method)


def end(edit: Edit, outcome: EditOutcome, reason: Text | None = None) -> None:
    edit.outcome, edit.reason = outcome, [inert(reason.ru), inert(reason.en)] if reason else []


def refusal_text(said: Any) -> Text:
    words = inert("; ".join(map(str, listed(said))), _REASON_CHARS)
    if not words:
        return Text("Маркетплейс отказал, не назвав причины.", "The service refused, giving no reason.")
    return Text(f"Ответ маркетплейса: {words}", f"The service said: {words}")


def is_awaited(edit: Edit) -> bool:
    """Whether its upload is still queued, other than one that by design waits for a later date."""
    return edit.ticket is not None and not edit.hooks.is_deferred(edit.sent)


def provable(edits: list[Edit]) -> list[Edit]:
    """Those in doubt that a read can speak for."""
    return [
        edit
        for edit in edits
        if edit.outcome in IN_DOUBT and edit.rule.before and (edit.ticket is None or is_awaited(edit))
        if not _could_be_another_cause(edit)
    ]


def _shows_in_a_read(edit: Edit) -> bool:
    rule = edit.rule
    # A budget is being spent while it is read, so the answer to a deposit is the better proof.
    fields = [field for field in rule.fields.values() if field.check and field.moves != "spending"]
    return bool(rule.before and (rule.proof or rule.whole or any(field.read for field in fields)))


def _refusals(rule: RefusedRows, body: Any) -> dict[Key, Any]:
    """The reason for each refused row, by its key."""
    rows = [row for row in listed(dig(body, rule.rows)) if rule.applies(row, {})]
    return {as_key(tuple(dig(row, path) for path in rule.by)): dig(row, rule.reason) for row in rows}


def _could_be_another_cause(edit: Edit) -> bool:
    """A budget also grows by the owner's own and automatic top-ups, and a stock also falls by a few orders."""
    if edit.sets_stock and edit.outcome == "unknown":
        return any(within_a_few_orders(line.before, line.after) for line in effect_of(edit, edit.facts).lines)
    return any(field.moves == "spending" for field in edit.rule.fields.values())


async def _follow_task(reader: LiveReader, ticket: Any, edits: list[Edit]) -> None:
    failed = await edits[0].hooks.follow_task(reader.for_hooks(edits[0]), ticket, [edit.sent for edit in edits])
    if failed is None:
        return
    for edit in edits:
        edit.ticket = None
    for at, reason in failed.items():
        end(edits[at], "failed", refusal_text(reason) if reason else _CANCELLED)
        edits[at].refused = "row" if reason else None


async def _confirm_or_fail(reader: LiveReader, effect: Effect, live: Json) -> None:
    edit, rule = effect.edit, effect.rule
    if live and _shows(effect, live):
        end(edit, "done", await edit.hooks.caveat(reader.for_hooks(edit), effect.sent, live))
        edit.ticket = None
        edit.made = live.get(rule.gives_read) if rule.gives_read else edit.made
    elif _has_new_error(edit.facts, live):
        error = await edit.hooks.late_error(reader.for_hooks(edit), effect.sent, live)
        if error and error.reasons:
            end(edit, "failed", refusal_text(error.reasons))
            edit.refused = "row"


def _has_new_error(before: Json, live: Json) -> bool:
    return ERROR_STAMP in before and ERROR_STAMP in live and before[ERROR_STAMP] != live[ERROR_STAMP]


def _shows(effect: Effect, live: Json) -> bool:
    edit = effect.edit
    readings = zip(effect.lines, effect_of(edit, edit.facts).lines, effect_of(edit, live).lines, strict=True)
    lines = [(planned, old, new) for planned, old, new in readings if planned.read and planned.rule.check]
    acknowledged = edit.outcome == "accepted"
    if not lines and not effect.rule.proof:
        # It sets only what no read gives back, so the answer, or the end of its task, is all the proof there is.
        return acknowledged and edit.ticket is None
    if not lines:
        return any(not same(edit.facts.get(path), live.get(path)) for path in effect.rule.proof)
    # With no answer to go by, only a value that has moved to the one we sent counts.
    moved = any(not same(old.before, new.before) for _, old, new in lines)
    return (acknowledged or moved) and all(_reached(planned, new, acknowledged and moved) for planned, _, new in lines)


def _reached(planned: Line, live: Line, may_move_on: bool) -> bool:
    """With `may_move_on`, the write was acknowledged and the value has moved; it may have moved again since."""
    if may_move_on and isinstance(planned.rule.to, str):
        return True
    if may_move_on and planned.rule.moves == "orders" and is_number(planned.after) and is_number(live.before):
        # Orders only lower it, so a stock above the old one, or under a lowered one, is ours less what has sold.
        ours = live.before > planned.before or planned.after < planned.before
        return (ours and live.before <= planned.after) or within_a_few_orders(planned.after, live.before)
    if isinstance(live.before, list) and isinstance(live.after, list):
        return not missing_from(live.before, live.after) and not missing_from(live.after, live.before)
    return live.idle or (isinstance(live.after, list) and live.before == ",".join(map(str, live.after)))
