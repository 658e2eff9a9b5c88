"""A recipe to and from its YAML."""

from functools import lru_cache
from typing import Any

import yaml
from pydantic import ValidationError

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.recipes.form import Recipe


@lru_cache(maxsize=512)
def parse_recipe(source: str) -> Recipe:
    try:
        return Recipe.model_validate(load_yaml(source))
    except ValidationError as error:
        problems = "; ".join(f"{_place(each['loc'])}: {each['msg']}" for each in error.errors()[:5])
        raise InvalidInput(
            f"В рецепте ошибка: {problems}. Образец: prikazchik recipe show price_change.",
            f"The recipe is malformed: {problems}.",
        ) from None


@lru_cache(maxsize=512)
def load_yaml(source: str) -> Any:
    if len(source) > limits.RECIPE_CHARS:
        raise TooLarge(
            f"Рецепт длиннее {limits.RECIPE_CHARS} знаков.", f"The recipe is over {limits.RECIPE_CHARS} characters."
        )
    try:
        _require_plain(source)
        return yaml.load(source, Loader=yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError) as error:
        problem = " ".join(str(error).replace('in "<unicode string>", ', "").split())[:300]
        raise InvalidInput(f"Рецепт не читается как YAML: {problem}.", f"The recipe is not YAML: {problem}.") from None


def write_yaml(recipe: dict[str, Any]) -> str:
    return yaml.dump(recipe, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _require_plain(source: str) -> None:
    """Aliases could make a short file huge, and would hide from the owner what a step holds."""
    depth = 0
    for event in yaml.parse(source, Loader=yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.RECIPE_DEPTH or isinstance(event, yaml.AliasEvent):
            raise TooLarge(
                f"В рецепте нельзя ставить ссылки YAML (*имя) и вкладывать глубже {limits.RECIPE_DEPTH} уровней.",
                f"A recipe may have no YAML aliases and no more than {limits.RECIPE_DEPTH} levels of nesting.",
            )


def _place(path: tuple[int | str, ...]) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path) or "recipe"
