"""Keeping a pack to what really changes."""

from dataclasses import replace

from app.core.language import Text, number
from app.packs.edit import Edit, Key
from app.packs.lines import Effect, effect_of, without_lines
from app.packs.references import needs
from app.packs.values import same
from app.packs.whole import overlay
from app.packs.wording import target_of

_NAMED = 3
_ABOUT_TO_CHANGE = Text(
    "Но прошлое изменение уже принято и скоро заменит то, что стоит сейчас. Повторите, когда оно появится.",
    "But an earlier change was accepted and will replace what is there now. Ask again once it shows.",
)


def merge(edits: list[Edit]) -> list[Edit]:
    """Two edits that set one thing become one, in the place of the first and with the values and id of the second."""
    result: dict[object, Edit] = {}
    for edit in edits:
        rule = edit.rule
        fields = () if rule.partial else tuple(sorted(edit.levels[-1])) if len(rule.fields) > 1 else ()
        slot: tuple[str, Key, tuple[str, ...]] | int = (rule.merge, edit.subject, fields) if rule.merge else edit.id
        if (old := result.get(slot)) and rule.partial:
            row = overlay(old.levels[-1], edit.levels[-1], rule.whole, keep_removals=True) if rule.whole else None
            levels = [*edit.levels[:-1], row or old.levels[-1] | edit.levels[-1]]
            edit = replace(edit, levels=levels, private=old.private or edit.private)
        if old and needs(edit):
            del result[slot]
        result[slot] = edit
    return list(result.values())


def drop_idle(effects: list[Effect]) -> tuple[list[Edit], Text | None]:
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


def without_orphans(edits: list[Edit]) -> list[Edit]:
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
        if edit.rule.whole and (earlier := pending.get(_likeness(edit))):
            row = overlay(earlier.levels[-1], edit.levels[-1], edit.rule.whole, keep_removals=True)
            levels = [*edit.levels[:-1], row]
            if _count_changes(replace(edit, levels=levels)) > _count_changes(edit):
                edit.levels, edit.private, carried = levels, edit.private or earlier.private, True
    return carried


def about_to_change(edits: list[Edit], in_doubt: list[Edit]) -> list[Text]:
    """A warning if a value that is "already so" is so only until an accepted change shows."""
    pending = _accepted(in_doubt)
    for edit in edits if pending else ():
        if earlier := pending.get(_likeness(edit)):
            coming = {(line.read, line.label.en): line.after for line in effect_of(earlier, edit.facts).lines}
            idle = (line for line in effect_of(edit, edit.facts).lines if line.idle)
            if any(not same(coming.get((line.read, line.label.en), line.after), line.after) for line in idle):
                return [_ABOUT_TO_CHANGE]
    return []


def mark_repeats(edits: list[Edit], in_doubt: list[Edit]) -> bool:
    """Flag what may have been done already. Returns whether any flag is new."""
    outcomes = {_likeness(edit): edit.outcome for edit in sorted(in_doubt, key=lambda edit: edit.outcome)}
    news = False
    for edit in edits:
        outcome = outcomes.get(_likeness(edit)) if outcomes else None
        news = news or (outcome == "unknown" and edit.repeats != outcome)
        edit.repeats = "unknown" if outcome == "unknown" else "accepted" if outcome else None
    return news


def _accepted(in_doubt: list[Edit]) -> dict[tuple[str, object], Edit]:
    return {_likeness(edit): edit for edit in in_doubt if edit.outcome == "accepted"}


def _count_changes(edit: Edit) -> int:
    return sum(not line.idle for line in effect_of(edit, edit.facts).lines)


def _likeness(edit: Edit) -> tuple[str, object]:
    # A creation has no id to go by, and asking for it again seldom repeats it to the letter.
    return edit.rule.merge or edit.key, edit.subject
