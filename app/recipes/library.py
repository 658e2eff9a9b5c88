"""The recipes that a shop has, shipped in `recipes/` or its own, and reading and writing their YAML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import yaml
from pydantic import ValidationError

from app.catalog.words import nearest, shortened
from app.core import limits
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.settings import data_dir, describe_problem
from app.recipes.form import ChangeStep, Recipe, Step, UseStep, WriteStep
from app.store.models import Shop
from app.store.recipes import saved_sources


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
                f"Рецепта «{shortened(name)}» нет.{f' Может быть, {close}?' if close else ''}",
                f"There is no recipe '{shortened(name)}'.{f' The nearest is {close}.' if close else ''}",
            ).with_code("recipe")
        return self.sources[name]

    def recipe(self, name: str) -> Recipe:
        return parse_recipe(self.source(name))

    def parts(self, part: str) -> dict[str, str]:
        """The name of each marketplace's own recipe for it, by service."""
        return {service: name for (service, each), name in shipped_parts().items() if each == part}

    def steps_within(self, steps: list[Step], *, shown: bool = True, depth: int = 0) -> Iterator[Step]:
        """These steps and those of the recipes they use. With `shown` false a write does not run, so it is left out."""
        for step in steps:
            if isinstance(step, WriteStep | ChangeStep) and not shown:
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


def sources_of(shop: Shop | None) -> dict[str, str]:
    """Each recipe's YAML by name, the shipped ones first."""
    own = saved_sources(shop) if shop else {}
    return shipped_sources() | {name: source for name, source in own.items() if name not in shipped_sources()}


@cache
def shipped_sources() -> dict[str, str]:
    """The marketplaces' parts come last."""
    files = {path.stem: path for path in sorted(data_dir("recipes").glob("*.yaml"))}
    files |= {name: data_dir("recipes") / service / f"{part}.yaml" for (service, part), name in shipped_parts().items()}
    return {name: path.read_text(encoding="utf-8") for name, path in files.items()}


@cache
def shipped_parts() -> dict[tuple[str, str], str]:
    """The recipe's name for each service and part."""
    files = sorted(data_dir("recipes").glob("*/*.yaml"))
    return {(path.parent.name, path.stem): f"{path.parent.name.replace('-', '_')}_{path.stem}" for path in files}


@lru_cache(maxsize=512)
def parse_recipe(source: str) -> Recipe:
    try:
        return Recipe.model_validate(load_yaml(source))
    except ValidationError as error:
        problems = error.errors()[:5]
        ru = "; ".join(f"{_place(each['loc']) or 'весь файл'} — {describe_problem(each)[0]}" for each in problems)
        en = "; ".join(f"{_place(each['loc']) or 'recipe'}: {each['msg']}" for each in problems)
        raise InvalidInput(
            f"В рецепте ошибка: {ru}.",
            f"The recipe is malformed: {en}.",
        ).with_code("recipe") from None


def _place(path: tuple[int | str, ...]) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)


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
        mark = error.problem_mark if isinstance(error, yaml.MarkedYAMLError) else None
        place = f" в строке {mark.line + 1}, знак {mark.column + 1}" if mark else ""
        raise InvalidInput(
            f"Рецепт не читается как YAML{place}. Проверьте отступы, кавычки, скобки и даты.",
            f"The recipe is not YAML: {problem}.",
        ) from None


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


@dataclass(frozen=True)
class Heading:
    written: dict[str, Any]

    @classmethod
    def of(cls, source: str) -> "Heading":
        above, _, below = source.partition("\nsteps:")
        try:
            written = load_yaml(source if re.search(r"\n\w", below) else above)
        except InvalidInput:
            written = None
        return cls(written if isinstance(written, dict) else {})

    @property
    def search_text(self) -> str:
        if self.written.get("listed") is False:
            return ""
        title = self.written.get("title", "")
        texts = [self.written.get("name", ""), *(title.values() if isinstance(title, dict) else [title])]
        return " ".join(map(str, [*texts, self.written.get("words", "")])).replace("_", " ")

    @property
    def signature(self) -> str:
        """`price_change(percent, articles=[])`. A choice lists its values, the default first."""
        params = (_param(name, param) for name, param in self.written.get("params", {}).items())
        return f"{self.written['name']}({', '.join(params)})"

    def for_model(self, *, brief: bool = False) -> str:
        about = "" if brief else _english(self.written.get("about", ""))
        return " ".join(f"{self.signature}: {_english(self.written['title'])}. {about}".split())


def _param(name: str, param: dict[str, Any]) -> str:
    default = param.get("default")
    items = default if isinstance(default, list) else [] if default is None else [default]
    written = ", ".join(str(each).lower() if isinstance(each, bool) else str(each) for each in items)
    values = "|".join(filter(None, dict.fromkeys([written, *param.get("choices", [])])))
    if "default" not in param:
        return f"{name}: {values}" if values else name
    if param.get("option"):
        return f"{name}=the shop's setting" + (f" ({values})" if param.get("choices") else "")
    return f"{name}=[{values}]" if param.get("list") else f"{name}={values or 'null'}"


def _english(words: Any) -> str:
    return str(words["en"] if isinstance(words, dict) else words[1] if isinstance(words, list) else words)
