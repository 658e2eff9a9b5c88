"""Reading "before" again after the yes."""

from app.catalog.method import Json
from app.packs.edit import Edit
from app.packs.lines import Line, effect_of
from app.packs.lookups import Reader
from app.packs.values import is_number, same
from app.store.scope import Scope

_FEW_ORDERS = 3
_FEW_ORDERS_SHARE = 0.1


async def refresh(scope: Scope, edits: list[Edit]) -> list[Edit]:
    """Give each edit the facts of this moment. Returns those that are no longer what the owner was shown."""
    drifted = []
    for edit, facts in zip(edits, await Reader(scope).facts(edits), strict=True):
        if not facts or not edit.facts or facts == edit.facts:
            continue
        pairs = zip(effect_of(edit, edit.facts).lines, effect_of(edit, facts).lines, strict=True)
        moved = [(shown, live) for shown, live in pairs if not same(shown.before, live.before)]
        if _other_facts_differ(edit, facts) or not all(_is_ordinary(edit, *pair) for pair in moved):
            drifted.append(edit)
        edit.facts = facts
        edit.drifted = edit.drifted or bool(moved) or (bool(drifted) and drifted[-1] is edit)
    return drifted


def within_a_few_orders(was: float, now: float) -> bool:
    return 0 <= was - now <= max(_FEW_ORDERS, was * _FEW_ORDERS_SHARE)


def _is_ordinary(edit: Edit, shown: Line, live: Line) -> bool:
    """Stock and budgets fall by themselves; asking again at every fall would never end."""
    if not shown.rule.moves or not is_number(shown.before) or not is_number(live.before):
        return False
    if shown.rule.moves == "spending":
        return bool(live.before <= shown.before)
    if edit.asked_again:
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
