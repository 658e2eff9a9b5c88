"""Recipes that the model can run, read, adapt and save, and a run that the owner asks for directly."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from app.agent.links import LinkFilter
from app.agent.toolbox import Recipes
from app.agent.tools.base import ToolText, marks_of
from app.agent.turn_state import RunRecipe
from app.core.errors import InvalidInput
from app.core.events import TextEvent
from app.core.settings import settings
from app.packs.draft.queue import queue_local
from app.recipes import listing
from app.recipes.engine import run_recipe
from app.recipes.library import Library, parse_recipe
from app.recipes.remembered import chain_source
from app.recipes.run import as_news, for_model
from app.store.chats import tell_model
from app.store.scope import Scope

if TYPE_CHECKING:
    from pydantic_ai.models import Model


async def use_recipes(scope: Scope, asked: Recipes) -> str:
    if asked.action == "list":
        return "\n".join(entry.for_model() for entry in listing.list_recipes(scope.person, scope.chosen_shop))
    if asked.action == "run":
        return await _run(scope, asked)
    if asked.action == "read":
        return listing.readable_source(scope.person, Library.of(scope.chosen_shop), _name(asked))
    if asked.action == "forget":
        listing.check_forgetting(scope.shop, _name(asked))
        return await queue_local(scope, "recipe", {"name": asked.recipe, "source": ""})
    source = (
        listing.named_source(asked.yaml, asked.recipe) if asked.yaml else chain_source(scope, _name(asked), asked.title)
    )
    name = listing.check_saving(scope.shop, source).name
    return await queue_local(scope, "recipe", {"name": name, "source": source})


async def _run(scope: Scope, asked: Recipes) -> str:
    adapted = parse_recipe(listing.named_source(asked.yaml, asked.recipe)) if asked.yaml else None
    name = adapted.name if adapted else _name(asked)
    params = (asked.params or {}) | ({"fresh": True} if asked.fresh else {})
    params |= {"connection": asked.connection} if asked.connection else {}
    outcome = await run_recipe(scope, adapted or name, params, fast_model=text_reader(), quiet=asked.quiet)
    on_screen = scope.channel != "mcp" and not asked.quiet
    text = await asyncio.to_thread(for_model, name, outcome, on_screen=on_screen)
    marks = marks_of([source for _, table in outcome.shown for source in table.sources])
    if outcome.gaps or outcome.failures:
        marks.append("gap")
    findings = [*outcome.conclusions, *outcome.queued, *(str(table.rows) for _, table in outcome.shown)]
    return ToolText(text, marks=marks, findings=findings)


def _name(asked: Recipes) -> str:
    if not asked.recipe:
        raise InvalidInput("Укажите имя рецепта в recipe.", f"`{asked.action}` needs a name in `recipe`.")
    return asked.recipe


async def run_for_owner(scope: Scope, action: RunRecipe) -> None:
    """A run asked for by a button, a command or a schedule. The model only hears of it."""
    said: list[str] = []

    def speak(paragraph: str) -> None:
        links = LinkFilter(scope.chat.id)
        scope.emit(TextEvent(text="\n\n" * bool(said) + links.feed(paragraph) + links.flush()))
        said.append(paragraph)

    # An hourly schedule would fill its chat with names.
    keep_earlier = scope.channel != "schedule"
    outcome = await run_recipe(
        scope, action.name, action.params, speak=speak, fast_model=text_reader(), keep_earlier=keep_earlier
    )
    if said or outcome.shown or outcome.queued or scope.channel != "schedule":
        tell_model(scope.chat.id, as_news(action.name, outcome))


def text_reader() -> "Callable[[], Model] | None":
    """What makes the fast model, if there is one. Most recipes never call it, and so never load a model's client."""

    def make() -> "Model":
        from app.agent.providers.models import fast_model

        return fast_model()

    return make if settings().fast_model or settings().model else None
