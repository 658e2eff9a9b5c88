"""Recipes as YAML: where they are kept, and reading and writing it."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import yaml

from app.core import limits
from app.core.errors import InvalidInput, TooLarge
from app.core.paths import data_dir
from app.store.models.shops import Shop
from app.store.recipes import saved_sources


def sources_of(shop: Shop | None) -> dict[str, str]:
    """Each recipe's YAML by name, the shipped ones first."""
    own = saved_sources(shop) if shop else {}
    return shipped_sources() | {name: source for name, source in own.items() if name not in shipped_sources()}


@cache
def shipped_sources() -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(data_dir("recipes").glob("*.yaml"))}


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


# What a recipe is called and what it takes, read without checking the rest: every turn looks through these.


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
