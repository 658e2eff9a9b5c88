"""Recipes: ready chains of calls and SQL that the model can run, read, adapt and save."""

import asyncio
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool, ToolText, marks_of
from app.agent.tools.read_rows import text_reader
from app.core.errors import InvalidInput
from app.store.scope import Scope


class Recipes(Tool):
    """Ready analyses and changes, each a YAML chain of calls and SQL. `list` them; `run` one by `recipe`, or an adapted
    one given as `yaml`; `read` one's YAML; `save` under `recipe` the given `yaml`, or else this chat's last chain of
    calls and SQL; `forget` a saved one. Writes, saving and forgetting join the pack for the owner's yes."""

    name = "recipe"
    words = "рецепт рецепты готовый анализ отчёт сценарий шаблон сохранить запустить recipes ready report template"

    action: Literal["run", "list", "read", "save", "forget"] = "run"
    recipe: str | None = Field(None, description="A recipe's name")
    params: Annotated[dict[str, Any] | None, BeforeValidator(unquote)] = Field(
        None, description="For run. A date is YYYY-MM-DD or today-7"
    )
    quiet: bool = Field(False, description="Only for its figures: shows the owner nothing and queues nothing")
    fresh: bool = Field(False, description="Skip the cache")
    connection: str | None = Field(None, description="For run: its label, if the shop has several")
    yaml: str | None = None
    title: str | None = Field(None, description="For saving a chain: a title in the owner's language")

    async def run(self, scope: Scope) -> str:
        from app.recipes import listing
        from app.recipes.library import Library

        if self.action == "list":
            return "\n".join(entry.for_model() for entry in listing.list_recipes(scope.person, scope.chosen_shop))
        if self.action == "run":
            return await self._run(scope)
        if self.action == "read":
            return listing.readable_source(scope.person, Library.of(scope.chosen_shop), self._name())
        from app.packs.draft.queue import queue_local
        from app.recipes.remembered import chain_source

        if self.action == "forget":
            listing.check_forgetting(scope.shop, self._name())
            return await queue_local(scope, "recipe", {"name": self.recipe, "source": ""})
        source = (
            listing.named_source(self.yaml, self.recipe) if self.yaml else chain_source(scope, self._name(), self.title)
        )
        name = listing.check_saving(scope.shop, source).name
        return await queue_local(scope, "recipe", {"name": name, "source": source})

    async def _run(self, scope: Scope) -> str:
        from app.recipes.engine import run_recipe
        from app.recipes.library import parse_recipe
        from app.recipes.listing import named_source
        from app.recipes.model_text import for_model

        adapted = parse_recipe(named_source(self.yaml, self.recipe)) if self.yaml else None
        name = adapted.name if adapted else self._name()
        params = (self.params or {}) | ({"fresh": True} if self.fresh else {})
        params |= {"connection": self.connection} if self.connection else {}
        outcome = await run_recipe(scope, adapted or name, params, fast_model=text_reader(), quiet=self.quiet)
        on_screen = scope.channel != "mcp" and not self.quiet
        text = await asyncio.to_thread(for_model, name, outcome, on_screen=on_screen)
        marks = marks_of([source for _, table in outcome.shown for source in table.sources])
        if outcome.gaps or outcome.failures:
            marks.append("gap")
        findings = [*outcome.conclusions, *outcome.queued, *(str(table.rows) for _, table in outcome.shown)]
        return ToolText(text, marks=marks, findings=findings)

    def _name(self) -> str:
        if not self.recipe:
            raise InvalidInput("Укажите имя рецепта в recipe.", f"`{self.action}` needs a name in `recipe`.")
        return self.recipe
