"""The recipes that a shop has, shipped in `recipes/` or its own; their YAML; and the titles of their runs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from app.catalog.words import nearest, quotable
from app.core import limits
from app.core.errors import InvalidInput, NotFound, PrikazchikError, TooLarge
from app.core.language import clip, number, tr
from app.core.settings import data_dir, describe_problem
from app.recipes.form import ChangeStep, Param, Recipe, Step, UseStep, WriteStep, resolve_params, typed
from app.store.chats import give_title, this_minute
from app.store.models import Shop
from app.store.recipes import saved_sources
from app.store.scope import Scope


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
                f"Рецепта «{quotable(name)}» нет.{f' Может быть, {close}?' if close else ''}",
                f"There is no recipe '{quotable(name)}'.{f' The nearest is {close}.' if close else ''}",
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


# The title of a run.

_DETAIL_CHARS = 70


class RunTitle(NamedTuple):
    text: str
    has_period: bool


def run_title(shop: Shop | None, name: str, given: dict[str, Any]) -> RunTitle | None:
    """«Прибыль: 01.12.2026–27.12.2026, кружки»: the period, then each parameter that is not as usual.

    None for a wrong name or parameter, which the run itself reports.
    """
    options = shop.options if shop else {}
    try:
        recipe = Library.of(shop).recipe(name)
        values = {"connection": given.get("connection")} | resolve_params(recipe, given, options)
        unusual = [
            _value_words(key, param, values[key])
            for key, param in ({"connection": Param()} | recipe.params).items()
            if not (key in ("since", "until") and isinstance(values[key], date))
            and values[key] not in (None, "", typed(key, param, options.get(param.option or "", param.default)))
        ]
    except PrikazchikError:
        return None
    details = ", ".join(filter(None, [_period_words(values.get("since"), values.get("until")), *unusual]))
    text = f"{recipe.title}: {clip(' '.join(details.split()), _DETAIL_CHARS)}" if details else str(recipe.title)
    return RunTitle(text, isinstance(values.get("since"), date))


def title_after_run(scope: Scope, name: str, given: dict[str, Any], words: str, timetable: str | None = None) -> None:
    """A run with no period of its own is told from the others by when it was made, or by its `timetable`."""
    title, has_period = run_title(scope.chosen_shop, name, given) or (words, False)
    if has_period or timetable:
        give_title(scope, title, by_run=True, apart=timetable)
    else:
        give_title(scope, f"{title} · {this_minute(scope)}", by_run=True, apart="")


def _period_words(since: object, until: object) -> str:
    first, last = (_shown(day) if isinstance(day, date) else "" for day in (since, until))
    if first and last:
        return first if first == last else f"{first}–{last}"
    return f"{tr('с', 'from')} {first}" if first else last and f"{tr('по', 'to')} {last}"


def _value_words(name: str, param: Param, value: Any) -> str:
    """A name or an article speaks for itself. A figure needs its label, less the hints that the form shows."""
    if param.is_list or param.type == "text":
        return ", ".join(str(param.label(str(each))) for each in (value if param.is_list else [value]))
    if name == "days":
        return f"{value} {tr('дн.', 'days')}"
    label = re.split(r"[,:;(]", str(param.title or name))[0].strip()
    label = label if label[:2].isupper() else label[:1].lower() + label[1:]
    return label if value is True else f"{label} {_shown(value)}"


def _shown(value: date | bool | int | Decimal) -> str:
    if isinstance(value, date):
        return f"{value:%d.%m.%Y}"
    return tr("— нет", "off") if value is False else number(value)
