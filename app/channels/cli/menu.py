"""The numbered list of recipes that the terminal chat offers."""

from collections.abc import Callable

from app.agent.actions import RunRecipe
from app.agent.model_errors import no_model
from app.core.errors import InvalidInput
from app.core.language import tr
from app.core.settings import settings
from app.recipes.listing import Summary, list_recipes
from app.store.scope import Scope


def without_model(scope: Scope) -> str:
    return f"{no_model()}\n\n{recipe_menu(scope)}"


def recipe_menu(scope: Scope) -> str:
    lines = [f"{f'/{place}':>4}  {recipe.title}" for place, recipe in enumerate(_offered(scope), 1)]
    return "\n".join([tr("Готовые рецепты:", "Ready recipes:"), *lines])


def recipe_by_number(scope: Scope, number: int, read: Callable[[str], str]) -> tuple[str, RunRecipe]:
    """The chosen recipe's title and its run, after asking for what it needs."""
    recipes = _offered(scope)
    if not 0 < number <= len(recipes):
        raise InvalidInput(f"Выберите номер от 1 до {len(recipes)}.", f"Choose a number from 1 to {len(recipes)}.")
    recipe, given = recipes[number - 1], {}
    for param in recipe.params:
        if param.required or recipe.writes:
            default = "" if param.required else f" [{param.default or 'Enter'}]"
            if answer := read(f"{param.title or param.name}{default}: ").strip():
                given[param.name] = answer
    return recipe.title, RunRecipe(name=recipe.name, params=given)


def _offered(scope: Scope) -> list[Summary]:
    recipes = [entry.summary(scope.chosen_shop) for entry in list_recipes(scope.person, scope.chosen_shop)]
    return [recipe for recipe in recipes if not recipe.retired and (settings().model or not recipe.needs_model)]
