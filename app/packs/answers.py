"""What the answer to a write says about each of its rows."""

from typing import Any

from app.core.language import Text
from app.gateway.errors import NotApplied
from app.gateway.writes import Answer
from app.packs.edit import Edit, Outcome, as_key
from app.packs.foreign_text import inert
from app.packs.rules import Refused, holds
from app.packs.values import dig, listed

_ALREADY_EXISTS = 208
_WRONG_CONTENT = (400, 404, 413, 422)
_MAY_PASS = (402, 403, 406, 409)
"""The state of the account or the object is in the way, and the owner can mend that."""
_REASON_CHARS = 300
_REPEAT = Text(
    "Маркетплейс счёл запрос повтором прежнего и новый в очередь не поставил.",
    "The service took the request for a repeat of an earlier one, and queued nothing new.",
)


def read_answer(edits: list[Edit], answer: Answer) -> None:
    rule, body = edits[0].rule, answer.body
    refusals = _refusals(rule.refused, body) if rule.refused else {}
    by = list(rule.refused.by.values()) if rule.refused else []
    for edit in edits:
        if (key := as_key(edit.values(by))) in refusals or () in refusals:
            end(edit, "failed", refusal_text(refusals.get(key, refusals.get(()))))
            edit.refused = "row" if key in refusals and (key or len(edits) == 1) else "request"
            continue
        edit.ticket = dig(body, rule.task.id) if rule.task else None
        edit.made = dig(body, rule.gives) if rule.gives is not None else None
        if answer.status == _ALREADY_EXISTS:
            end(edit, "unknown", _REPEAT)
        else:
            end(edit, "accepted" if edit.ticket is not None or _shows_in_a_read(edit) else "done")


def read_refusal(edits: list[Edit], error: NotApplied) -> None:
    """The whole request has failed. Mark the rows at fault, so far as the answer tells which they are."""
    rule = edits[0].rule.refused
    named = _refusals(rule, error.body).keys() - {()} if rule else set()
    for edit in edits:
        end(edit, "failed", Text.of(error))
        if rule and named:
            edit.refused = "row" if as_key(edit.values(list(rule.by.values()))) in named else None
        elif error.status in _WRONG_CONTENT and len(edits) == 1:
            edit.refused = "row"
        elif error.status in (*_WRONG_CONTENT, *_MAY_PASS):
            edit.refused = "request"


def end(edit: Edit, outcome: Outcome, reason: Text | None = None) -> None:
    edit.outcome, edit.reason = outcome, [inert(reason.ru), inert(reason.en)] if reason else []


def refusal_text(said: Any) -> Text:
    words = inert("; ".join(map(str, listed(said))), _REASON_CHARS)
    if not words:
        return Text("Маркетплейс отказал, не назвав причины.", "The service refused, giving no reason.")
    return Text(f"Ответ маркетплейса: {words}", f"The service said: {words}")


def _shows_in_a_read(edit: Edit) -> bool:
    rule = edit.rule
    # A budget is being spent while it is read, so the answer to a deposit is the better proof.
    fields = [field for field in rule.fields.values() if field.check and field.moves != "spending"]
    return bool(rule.before and (rule.proof or rule.whole or any(field.read or field.read_by for field in fields)))


def _refusals(rule: Refused, body: Any) -> dict[tuple[str, ...], Any]:
    """The reason for each refused row by its key; the empty key stands for all of them."""
    rows = listed(dig(body, rule.rows)) if rule.rows else []
    refused = {
        as_key(tuple(dig(row, path) for path in rule.by)): dig(row, rule.reason)
        for row in rows
        if rule.applies(row, {})
    }
    if not refused and rule.all_when and holds(rule.all_when, body, {}):
        refused[()] = None
    elif refused and rule.atomic:
        refused[()] = [f"{' '.join(key)}: {reason}" for key, reason in refused.items()]
    return refused
