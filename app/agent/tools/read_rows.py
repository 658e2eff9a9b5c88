"""Reading the text of every row with the fast model."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.agent.tools.sql import query, tell
from app.core.errors import InvalidInput
from app.core.settings import settings
from app.store.recipes import add_links
from app.store.scope import Scope
from app.tables.storage.registry import find_table

if TYPE_CHECKING:
    from pydantic_ai.models import Model

    from app.recipes.form import Label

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

    def _labels(self) -> "dict[str, Label]":
        from app.recipes.form import Label

        labels: dict[str, Label] = {}
        for name, wanted in self.labels.items():
            ask, choices = (wanted, []) if isinstance(wanted, str) else ("", wanted)
            try:
                labels[name] = Label(ask=f"{ask} {'' if labels else self.instructions}".strip(), choices=choices)
                if not name.isidentifier() or len(name) > 50:
                    raise ValueError(name)
            except ValueError:
                raise InvalidInput(
                    "Имя столбца — одно слово; значений до 100, каждое до 60 знаков; задание — до 2000 знаков.",
                    "A label's name is one word; it has up to 100 values of up to 60 characters with no `|`, "
                    "and up to 2000 characters of instructions.",
                ) from None
        return labels
