"""Recipes that the model can run, read, adapt and save, and reading every row's text with the fast model."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool, ToolText, marks_of
from app.agent.tools.sql import query, tell
from app.core.errors import InvalidInput
from app.core.settings import settings
from app.recipes.form import LabelColumn
from app.recipes.library import Library, parse_recipe
from app.store.recipes import add_links
from app.store.scope import Scope
from app.tables.storage.registry import find_table

if TYPE_CHECKING:
    from pydantic_ai.models import Model


class Recipes(Tool):
    """Ready analyses and changes, each a YAML chain of calls and SQL. `run` one by `recipe`, or an adapted `yaml`;
    `read` one's YAML; `save` under `recipe` the given `yaml`, or else this chat's last chain; `forget` a saved one.
    Writes, saving and forgetting join the pack."""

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
        from app.recipes.listing import named_source
        from app.recipes.run import for_model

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


_VALUES_COUNTED = 30
_ROWS_LISTED = 40


def text_reader() -> "Callable[[], Model] | None":
    """What makes the fast model, if there is one. Most recipes never call it, and so never load a model's client."""

    def make() -> "Model":
        from app.agent.providers.models import fast_model

        return fast_model()

    return make if settings().fast_model or settings().model else None


class ReadRows(Tool):
    """Have a cheap model read the text of every row of a table or a query, however many, and add label columns: a
    topic, a yes or no, a drafted reply. The result is a table for `sql`."""

    name = "read_rows"
    words = (
        "прочитать разобрать разметить тексты отзывы вопросы жалобы темы тональность черновики ответов "
        "classify label bulk reviews topics sentiment drafts"
    )

    rows: str = Field(description="A table's name, or a SELECT")
    columns: list[str] = Field([], description="The columns to read; by default those with buyers' prose")
    labels: Annotated[dict[str, list[str] | str], BeforeValidator(unquote)] = Field(
        description="Each new column's name, with a list of its allowed values or, for free text, what to write"
    )
    instructions: str = Field("", description="How to choose between the values")
    table: str | None = Field(None, description="A name for the result")

    async def run(self, scope: Scope) -> str:
        from app.recipes.read_rows import read_rows, tallies

        labels, make = self._labels(), text_reader()
        rows = find_table(scope, self.rows) if self.rows.isidentifier() else await query(scope, self.rows)
        table = await read_rows(scope, make() if make else None, rows, self.columns, labels, self.table)
        written = {name: label.model_dump(exclude_defaults=True) for name, label in labels.items()}
        add_links(scope, {"read_rows": self.rows, "table": table.name, "text": self.columns, "labels": written})
        if table.rows <= _ROWS_LISTED:
            return await tell(scope, table, whole=not rows.call)
        # The point is that this model need not read the texts, so a long table is told by its labels alone.
        await tell(scope, table)
        return await asyncio.to_thread(tallies, table, labels, _VALUES_COUNTED)

    def _labels(self) -> dict[str, LabelColumn]:
        labels: dict[str, LabelColumn] = {}
        for name, wanted in self.labels.items():
            ask, choices = (wanted, []) if isinstance(wanted, str) else ("", wanted)
            try:
                labels[name] = LabelColumn(ask=f"{ask} {'' if labels else self.instructions}".strip(), choices=choices)
                if not name.isidentifier() or len(name) > 50:
                    raise ValueError(name)
            except ValueError:
                raise InvalidInput(
                    "Имя столбца — одно слово; значений до 100, каждое до 60 знаков; задание — до 2000 знаков.",
                    "A label's name is one word; it has up to 100 values of up to 60 characters with no `|`, "
                    "and up to 2000 characters of instructions.",
                ) from None
        return labels
