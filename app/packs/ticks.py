"""Unticking lines of an offer, and ticking them back.

`Pack.edits` is always what a yes sends, so nothing that shows, totals or runs a pack can meet an unticked line.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import astuple

from app.core.errors import InvalidInput
from app.core.language import Text
from app.packs import drafts
from app.packs.edit import Edit, dump_edits
from app.packs.intake import sift
from app.packs.lines import Effect, effects_of, without_lines
from app.store.models.packs import Pack
from app.store.scope import Scope


def set_ticks(scope: Scope, pack: Pack, lines: Collection[int], *, ticked: bool) -> Pack:
    """A new offer under a new hash. Lines keep their numbers, and one that cannot go alone follows the others."""
    proposed = drafts.proposed_edits(pack)
    effects, asked = effects_of(proposed), set(lines)
    last = effects[-1].lines[-1].number
    if wrong := [line for line in asked if not 0 < line <= last]:
        raise InvalidInput(
            f"Строки {min(wrong)} в пакете нет: они идут от 1 до {last}.",
            f"The pack has no line {min(wrong)}: they run from 1 to {last}.",
        )
    for effect in effects:
        if not effect.rule.partial and asked & (numbers := {line.number for line in effect.lines}):
            asked |= numbers
    off = set(pack.unticked) - asked if ticked else set(pack.unticked) | asked
    cut = (without_lines(effect, [line for line in effect.lines if line.number in off]) for effect in effects)
    edits, reasons = sift([edit for edit in cut if edit], {})
    remark = Text(" ".join(each.ru for each in reasons), " ".join(each.en for each in reasons))
    return drafts.save_draft(
        scope,
        pack,
        edits,
        [] if pack.status == "draft" else [Text(*notice) for notice in pack.notices],
        status="draft",
        proposed=dump_edits(proposed),
        unticked=_left_out(effects, off, edits),
        remark=astuple(remark) if reasons else [],
    )


def _left_out(proposed: list[Effect], off: set[int], kept: list[Edit]) -> list[int]:
    """The lines that were unticked, and those that fell out with them."""
    left = Counter((effect.edit.id, line.path, line.label.ru) for effect in effects_of(kept) for line in effect.lines)
    numbers = []
    for effect in proposed:
        for line in effect.lines:
            key = (effect.edit.id, line.path, line.label.ru)
            if line.number in off or not left[key]:
                numbers.append(line.number)
            else:
                left[key] -= 1
    return numbers
