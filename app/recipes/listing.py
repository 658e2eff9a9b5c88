"""The recipes that a person is shown, and saving and forgetting a shop's own."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field

from app.core.errors import InvalidInput, NotAllowed
from app.core.language import Text, tr
from app.marketplaces.registry import ADAPTERS
from app.recipes.checks import check_recipe, needs_money, why_retired
from app.recipes.form import ChangeStep, Kind, Param, PartStep, ReadRowsStep, Recipe, ReportStep, WriteStep, typed
from app.recipes.library import Heading, Library, load_yaml, parse_recipe, shipped_sources, write_yaml
from app.store.models import Person, Shop
from app.store.shops import list_connections
from app.tables.storage.registry import may_see


class ParamSummary(BaseModel):
    name: str
    title: str
    type: Kind
    is_list: bool
    default: str = Field(description="What leaving it empty means, where that is a plain value.")
    required: bool
    choices: list[str]
    labels: dict[str, str] = Field(description="The values that a form offers, each with its words.")

    @property
    def default_words(self) -> str:
        return self.labels.get(self.default, self.default)


class RecipeSummary(BaseModel):
    """An entry as a channel shows it, in the owner's language."""

    name: str
    title: str
    description: str
    params: list[ParamSummary]
    own: bool
    writes: bool
    needs_model: bool
    retired: str | None


@dataclass(frozen=True)
class RecipeEntry:
    recipe: Recipe
    heading: Heading
    own: bool
    retired: Text | None = None
    """Why it no longer runs."""
    writes: bool = False
    needs_model: bool = False

    @property
    def name(self) -> str:
        return self.recipe.name

    def asked_params(self, shop: Shop | None) -> dict[str, Param]:
        """As a form asks for them: with the shop's marketplaces, and its cabinets where it has several on one."""
        connected = {each: ADAPTERS.get(each.service) for each in (list_connections(shop) if shop else [])}
        cabinets = {
            each: kind for each, kind in connected.items() if kind and kind.is_marketplace and not kind.is_companion
        }
        marketplaces = {each.service: Text(kind.title, kind.title) for each, kind in cabinets.items()}
        params = {
            name: param.model_copy(update={"labels": marketplaces}) if param.offers else param
            for name, param in self.recipe.params.items()
        }
        if len(cabinets) > len(marketplaces):
            labels = list(dict.fromkeys(each.label for each in cabinets))
            params.setdefault("connection", Param(title=Text("Кабинет", "Cabinet"), default=None, choices=labels))
        return params

    def summary(self, shop: Shop | None = None) -> RecipeSummary:
        options = shop.options if shop else {}
        params = [_param_summary(name, param, options) for name, param in self.asked_params(shop).items()]
        return RecipeSummary(
            name=self.name,
            title=str(self.recipe.title),
            description=str(self.recipe.about),
            params=params,
            own=self.own,
            writes=self.writes,
            needs_model=self.needs_model,
            retired=str(self.retired) if self.retired else None,
        )

    def for_model(self) -> str:
        return f"{self.name}: RETIRED. {self.retired.en}" if self.retired else self.heading.for_model()


_MOST_ASKED = ("sales_change", "price_change", "profit", "supply_plan", "ads", "complaints")


def list_recipes(person: Person, shop: Shop | None) -> list[RecipeEntry]:
    """The most asked for first. Retired ones are included; those needing money rights this person lacks are not."""
    library = Library.of(shop)
    names = dict.fromkeys([*_MOST_ASKED, *library.sources])
    return [entry for name in names if (entry := entry_for(person, library, name)) and entry.recipe.listed]


def entry_for(person: Person, library: Library, name: str) -> RecipeEntry | None:
    own, sees_money = name not in shipped_sources(), may_see(person, money=True)
    heading = Heading.of(library.source(name))
    try:
        recipe = library.recipe(name)
    except InvalidInput as error:
        recipe = Recipe.model_construct(name=name, title=Text(name, name), steps=[])
        return RecipeEntry(recipe, heading, own, Text.of(error)) if sees_money else None
    if retired := why_retired(recipe, library):
        return RecipeEntry(recipe, heading, own, retired) if sees_money else None
    if not sees_money and needs_money(recipe, library):
        return None
    steps = list(library.steps_within(recipe.steps))
    parts = [name for step in steps if isinstance(step, PartStep) for name in library.parts(step.part).values()]
    steps += [step for name in parts for step in library.recipe(name).steps]
    return RecipeEntry(
        recipe,
        heading,
        own,
        writes=any(
            isinstance(step, WriteStep | ChangeStep)
            or (isinstance(step, ReportStep) and step.report in ("plan", "factory_order"))
            for step in steps
        ),
        needs_model=any(isinstance(step, ReadRowsStep) and not step.optional for step in steps),
    )


def readable_source(person: Person, library: Library, name: str) -> str:
    source, entry = library.source(name), entry_for(person, library, name)
    if entry is None:
        raise NotAllowed("Этот рецепт вам не открыт: его видит владелец.", "This person may not see that recipe.")
    return f"# {tr('Не работает', 'Retired')}: {entry.retired}\n{source}" if entry.retired else source


def named_source(source: str, name: str | None) -> str:
    """The YAML under this name. Its comments and layout stay unless the name has to be changed."""
    written = load_yaml(source)
    if name and isinstance(written, dict) and written.get("name") != name:
        return write_yaml({"name": name} | {key: value for key, value in written.items() if key != "name"})
    return source


def renamed_in_source(source: str, old: str, new: str) -> str:
    """The YAML with a recipe's name changed, where it is its own or that of a recipe which it uses."""
    written = load_yaml(source)
    uses = [step for step in written["steps"] if step.get("use") == old]
    for step in uses:
        step["use"] = new
    source = write_yaml(written) if uses else source
    return named_source(source, new) if written["name"] == old else source


def relabelled_in_source(source: str, old: str, new: str) -> str:
    """The YAML with a cabinet's label changed in the steps that name it."""
    written = load_yaml(source)
    parts = [part for step in written["steps"] for part in (step, step.get("with") or {})]
    naming = [part for part in parts if str(part.get("connection", "")).casefold() == old.casefold()]
    for part in naming:
        part["connection"] = new
    return write_yaml(written) if naming else source


def check_saving(shop: Shop, source: str) -> Recipe:
    recipe = parse_recipe(source)
    _require_own(recipe.name)
    check_recipe(recipe, Library(Library.of(shop).sources | {recipe.name: source}))
    return recipe


def check_forgetting(shop: Shop, name: str) -> None:
    Library.of(shop).source(name)
    _require_own(name)


def _require_own(name: str) -> None:
    if name in shipped_sources():
        raise InvalidInput(
            f"{name} — встроенный рецепт: его нельзя заменить или удалить. Свой сохраните под другим именем.",
            f"{name} is a shipped recipe and cannot be replaced or removed. Save yours under another name.",
        )


def _param_summary(name: str, param: Param, options: dict[str, Any]) -> ParamSummary:
    default = options.get(param.option or "", param.default)
    labels = {each: str(param.label(each)) for each in param.choices or param.labels}
    if param.type == "boolean" and not param.is_list:
        labels = {"true": tr("да", "yes"), "false": tr("нет", "no")}
        default = None if default in (None, "") else str(typed(name, param, default)).lower()
    return ParamSummary(
        name=name,
        title=str(param.title or name),
        type=param.type,
        is_list=param.is_list,
        choices=param.choices,
        labels=labels,
        required=param.required and default is None,
        default="" if default is None or param.is_list or param.type == "date" else str(default),
    )
