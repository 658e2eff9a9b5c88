"""Everything that is known of a pack, gathered once for its views."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from app.core.language import Text
from app.packs.drafts import edits_of
from app.packs.edit import Edit
from app.packs.flags import Flag, flags_of
from app.packs.glossary import glossary
from app.packs.ledger import Step, edits_in, load_steps, plan
from app.packs.lines import Effect, Line, effects_of
from app.packs.local import SETS_COSTS
from app.packs.wording import Writer
from app.store.models.packs import Pack
from app.store.scope import Scope
from app.tables.registry import may_see


def numbered_effects(edits: list[Edit], unticked: Collection[int]) -> list[Effect]:
    """An unticked line keeps its number, so the others keep theirs."""
    effects = effects_of(edits)
    if taken := set(unticked):
        free = (number for number in count(1) if number not in taken)
        for effect in effects:
            for line in effect.lines:
                line.number = next(free)
    return effects


@dataclass(slots=True)
class Row:
    step: Step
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

    @cached_property
    def has_run(self) -> bool:
        return self.pack.status in ("running", "done", "stopped")

    @cached_property
    def steps(self) -> list[Step]:
        return load_steps(self.pack) if self.has_run else plan(self.edits or edits_of(self.pack))

    @cached_property
    def effects(self) -> list[Effect]:
        edits = edits_in(self.steps)
        if not may_see(self.scope.person, money=True):
            # They proposed these while they had the right.
            blank = {"before": None, "after": None}
            edits = [replace(edit, facts=edit.facts | blank) if edit.key == SETS_COSTS else edit for edit in edits]
        return numbered_effects(edits, () if self.with_unticked else self.pack.unticked)

    @cached_property
    def rows(self) -> list[Row]:
        steps = (step for step in self.steps for _ in step.edits)
        return [
            Row(step, effect, line) for step, effect in zip(steps, self.effects, strict=True) for line in effect.lines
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

    @property
    def notices(self) -> list[Text]:
        return [Text(*notice) for notice in self.pack.notices]

    def writer(self, effect: Effect) -> Writer:
        edit = effect.edit
        return Writer(glossary(edit.service), self.first_lines, edit.facts.get("currency"), edit.names)
