"""The recipes that a shop has: those shipped in `recipes/`, and its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pydantic import ValidationError

from app.catalog.words import nearest, shortened
from app.core import limits
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.settings import describe_problem
from app.recipes.form import Recipe, Step, UseStep, WriteStep
from app.recipes.yaml_files import load_yaml, sources_of
from app.store.models.shops import Shop


@dataclass(frozen=True)
class Library:
    sources: dict[str, str]
    """Each recipe's YAML, by name."""

    @classmethod
    def of(cls, shop: Shop | None) -> "Library":
        return cls(sources_of(shop))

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


@lru_cache(maxsize=512)
def parse_recipe(source: str) -> Recipe:
    try:
        return Recipe.model_validate(load_yaml(source))
    except ValidationError as error:
        problems = error.errors()[:5]
        ru = "; ".join(f"{_place(each['loc']) or 'весь файл'} — {describe_problem(each)[0]}" for each in problems)
        en = "; ".join(f"{_place(each['loc']) or 'recipe'}: {each['msg']}" for each in problems)
        raise InvalidInput(
            f"В рецепте ошибка: {ru}. Образец: prikazchik recipe show price_change.",
            f"The recipe is malformed: {en}.",
        ) from None


def _place(path: tuple[int | str, ...]) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)
