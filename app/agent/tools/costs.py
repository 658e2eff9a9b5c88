"""Cost prices. The model can only propose them."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.core.errors import InvalidInput
from app.store.scope import Scope
from app.tables.costs import COST_COLUMNS

if TYPE_CHECKING:
    from app.recipes.cost_import import CostList


class SetCosts(Tool):
    """Propose the cost of one unit, in roubles: from `costs`, `rows_sql`, or an attached `file`. Joins the pack."""

    name = "set_costs"
    words = "себестоимость закупочная цена закупка загрузить указать изменить столбец cost costs purchase price import"

    costs: Annotated[dict[str, float] | None, BeforeValidator(unquote)] = Field(
        None, description="By {}, {} or {}".format(*COST_COLUMNS)
    )
    rows_sql: str | None = Field(None, description="Gives columns article and cost")
    file: str | None = None
    column: str | None = Field(None, description="The file's, by letter or heading; D/C divides by quantities")
    valid_from: date | Literal["always"] | None = Field(None, description="Default: today, or always for a first cost")

    async def run(self, scope: Scope) -> str:
        from app.packs.preview.model_text import queued_text
        from app.recipes.cost_import import queue_costs

        return queued_text(scope, await queue_costs(scope, await self._given(scope), self.valid_from))

    async def _given(self, scope: Scope) -> "CostList":
        from app.recipes.cost_import import listed_costs, queried_costs, read_attached_costs

        if sum(map(bool, (self.costs, self.rows_sql, self.file or self.column))) != 1:
            raise InvalidInput("Нужно одно: costs, rows_sql или file.", "Give one of costs, rows_sql and file.")
        if self.costs:
            return listed_costs(self.costs.items())
        if self.rows_sql:
            return await queried_costs(scope, self.rows_sql)
        return await read_attached_costs(scope, self.file, self.column)
