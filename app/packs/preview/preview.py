"""A pack with its effects, rows and flags, each worked out once for all of its views."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from app.core.language import Text
from app.gateway.connections import cabinet_names
from app.marketplaces.write_hooks import Flag
from app.packs.draft.storage import edits_of
from app.packs.edits import Edit
from app.packs.execute.ledger import LedgerStep, edits_in, load_steps, plan
from app.packs.lines import Effect, Line, effects_of
from app.packs.local_changes import OF_MONEY
from app.packs.preview.flags import flags_of
from app.packs.preview.wording import ValueFormatter, target_of
from app.store.models import Pack
from app.store.scope import Scope
from app.tables.storage.registry import may_see


@dataclass(slots=True)
class PreviewRow:
    step: LedgerStep
    effect: Effect
    line: Line

    @property
    def status(self) -> str:
        return self.step.status if self.step.status in ("sending", "not_started") else self.effect.edit.outcome


@dataclass
class Preview:
    scope: Scope
    pack: Pack
    edits: list[Edit] | None = None
    """Those of an open pack, if the caller has them at hand."""
    with_unticked: bool = False
    """`edits` are those first proposed."""
    computed: list[Effect] | None = None
    """The effects of `edits`, if the caller has those too."""

    @cached_property
    def has_run(self) -> bool:
        return self.pack.status in ("running", "done", "stopped")

    @cached_property
    def steps(self) -> list[LedgerStep]:
        return load_steps(self.pack) if self.has_run else plan(self.edits or edits_of(self.pack))

    @cached_property
    def effects(self) -> list[Effect]:
        edits = edits_in(self.steps)
        if any(edit.key in OF_MONEY for edit in edits) and not may_see(self.scope.person, money=True):
            # They proposed these while they had the right.
            blank = {"before": None, "after": None}
            edits = [replace(edit, facts=edit.facts | blank) if edit.key in OF_MONEY else edit for edit in edits]
        elif self.computed:
            return self.computed
        return numbered_effects(edits, () if self.with_unticked else self.pack.unticked)

    @cached_property
    def rows(self) -> list[PreviewRow]:
        steps = (step for step in self.steps for _ in step.edits)
        return [
            PreviewRow(step, effect, line)
            for step, effect in zip(steps, self.effects, strict=True)
            for line in effect.lines
        ]

    @cached_property
    def flags(self) -> dict[int, list[Flag]]:
        return flags_of(self.scope, self.effects)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(row.status for row in self.rows)

    @cached_property
    def first_lines(self) -> dict[int, int]:
        return {effect.edit.id: effect.lines[0].number for effect in self.effects}

    @cached_property
    def cabinets(self) -> dict[str, str]:
        return cabinet_names(self.scope.shop)

    def target(self, edit: Edit) -> str:
        """What a line is about, after its cabinet where the shop has several."""
        target, cabinet = target_of(edit, self.first_lines), self.cabinets.get(edit.connection)
        return f"{cabinet}: {target}" if cabinet else target

    @property
    def notices(self) -> list[Text]:
        return [Text(*notice) for notice in self.pack.notices]

    def formatter(self, effect: Effect) -> ValueFormatter:
        return ValueFormatter(effect.edit, self.first_lines)


def numbered_effects(edits: list[Edit], unticked: Collection[int]) -> list[Effect]:
    """An unticked line keeps its number, so the others keep theirs."""
    effects = effects_of(edits)
    if taken := set(unticked):
        free = (number for number in count(1) if number not in taken)
        for effect in effects:
            for line in effect.lines:
                line.number = next(free)
    return effects
