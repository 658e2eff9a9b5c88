"""Reading "before" again after it was shown, and taking the orders that came meanwhile off a stock."""

from app.catalog.method import Json
from app.gateway.errors import NotApplied
from app.packs.edit import Edit
from app.packs.ledger import stocks_put_back
from app.packs.lines import Line, effect_of
from app.packs.lookups import Reader
from app.packs.values import is_number, put, same
from app.store.scope import Scope

_FEW_ORDERS = 3
_FEW_ORDERS_SHARE = 0.1


async def refresh(scope: Scope, edits: list[Edit], *, any_fall: bool = False) -> list[Edit]:
    """Give each edit the facts of this moment. Returns those that are no longer what the owner was shown."""
    drifted = []
    for edit, facts in zip(edits, await Reader(scope).facts(edits), strict=True):
        if not facts or not edit.facts or facts == edit.facts:
            continue
        pairs = zip(effect_of(edit, edit.facts).lines, effect_of(edit, facts).lines, strict=True)
        moved = [(shown, live) for shown, live in pairs if not same(shown.before, live.before)]
        lenient = any_fall or edit.asked_again
        if _other_facts_differ(edit, facts) or not all(_is_ordinary(*pair, lenient) for pair in moved):
            drifted.append(edit)
        take_facts(edit, facts)
        edit.drifted = edit.drifted or bool(moved) or (bool(drifted) and drifted[-1] is edit)
    return drifted + cancel_second_undo(scope, edits)


async def deduct_latest_orders(scope: Scope, edits: list[Edit]) -> None:
    """The last look at a stock, as its request is about to leave."""
    if await refresh(scope, [edit for edit in edits if edit.facts], any_fall=True):
        raise NotApplied(
            "Остаток изменили уже после вашего «да», поэтому я его не трогал.",
            "The stock was changed after the yes, so it was left alone.",
        )


def take_facts(edit: Edit, facts: Json) -> None:
    """The service takes a stock as a total, so one that was worked out before some orders would sell them twice.

    Whatever it has fallen by comes off the amount to send. A rise is never added: it may be the same delivery.
    """
    if edit.facts and facts and edit.sets_stock:
        for shown, live in zip(effect_of(edit, edit.facts).lines, effect_of(edit, facts).lines, strict=True):
            if shown.rule.moves == "orders" and shown.after and live.before < shown.before:
                _set_amount(edit, shown, max(0, shown.after - (shown.before - live.before)))
    edit.facts = facts


def cancel_second_undo(scope: Scope, edits: list[Edit]) -> list[Edit]:
    """Make idle, and return, those that would put back units which another undo of the same pack has put back."""
    put_back = {pack_id: stocks_put_back(scope, pack_id) for pack_id in {edit.undoes for edit in edits} - {""}}
    second = [edit for edit in edits if edit.undoes and edit.record in put_back[edit.undoes]]
    for edit in second:
        for line in effect_of(edit, edit.facts).lines:
            _set_amount(edit, line, line.before)
    return second


def within_a_few_orders(was: float, now: float) -> bool:
    return 0 <= was - now <= max(_FEW_ORDERS, was * _FEW_ORDERS_SHARE)


def _set_amount(edit: Edit, line: Line, amount: int) -> None:
    edit.levels = [*edit.levels[:-1], put(edit.levels[-1], line.path, amount)]


def _is_ordinary(shown: Line, live: Line, lenient: bool) -> bool:
    """Stock and budgets fall by themselves; asking again at every fall would never end."""
    if not shown.rule.moves or not is_number(shown.before) or not is_number(live.before):
        return False
    if shown.rule.moves == "spending":
        return bool(live.before <= shown.before)
    if lenient:
        return live.before <= shown.before or within_a_few_orders(live.before, shown.before)
    return within_a_few_orders(shown.before, live.before)


def _other_facts_differ(edit: Edit, facts: Json) -> bool:
    rule = edit.rule
    watched = [*rule.proof, *rule.price_facts, *(["exists"] if rule.before and rule.before.absent != "ok" else [])]
    if not all(same(edit.facts.get(path), facts.get(path)) for path in watched):
        return True
    sent = edit.sent
    return any(
        each.applies(sent, facts) and not each.applies(sent, edit.facts) for each in (*rule.refusals, *rule.flags)
    )
