"""The recipes that a shop has: those shipped in `recipes/`, and its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from app.catalog.spelling import nearest, shortened
from app.core import limits
from app.core.errors import NotFound, TooLarge
from app.core.paths import data_dir
from app.recipes.form import Recipe, Step, UseStep, WriteStep
from app.recipes.source import parse_recipe
from app.store.models.shops import Shop
from app.store.recipes import saved_sources


@dataclass(frozen=True)
class Library:
    sources: dict[str, str]
    """Each recipe's YAML, by name."""

    @classmethod
    def of(cls, shop: Shop | None) -> "Library":
        own = saved_sources(shop) if shop else {}
        return cls(shipped_sources() | own | shipped_sources())

    def source(self, name: str) -> str:
        if name not in self.sources:
            close = nearest(name, self.sources)
            raise NotFound(
                f"Рецепта «{shortened(name)}» нет. {f'Может быть, {close}? ' if close else ''}"
                "Список: prikazchik recipe list.",
                f"There is no recipe '{shortened(name)}'.{f' The nearest is {close}.' if close else ''}",
            )
        return self.sources[name]

    def recipe(self, name: str) -> Recipe:
        return parse_recipe(self.source(name))

    def steps_within(self, steps: list[Step], *, shown: bool = True, depth: int = 0) -> Iterator[Step]:
        """These steps and those of the recipes they use. With `shown` false a write does not run, so it is left out."""
        for step in steps:
            if isinstance(step, WriteStep) and not shown:
                continue
            yield step
            if isinstance(step, WriteStep):
                yield from self.steps_within(list(step.then), depth=depth)
            elif isinstance(step, UseStep):
                if depth >= limits.RECIPE_NESTING:
                    raise TooLarge(
                        f"Рецепт {step.use} вызывает сам себя или вложен глубже {limits.RECIPE_NESTING} уровней.",
                        f"The recipe {step.use} uses itself, or is nested over {limits.RECIPE_NESTING} levels deep.",
                    )
                yield from self.steps_within(self.recipe(step.use).steps, shown=shown and step.shown, depth=depth + 1)


@cache
def shipped_sources() -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(data_dir("recipes").glob("*.yaml"))}
