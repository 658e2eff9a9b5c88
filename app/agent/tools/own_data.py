"""The owner's costs, batches, expenses, matches and policies. The model can only propose them."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.core.errors import InvalidInput
from app.store.scope import Scope
from app.tables.costs import COST_COLUMNS
from app.tables.storage.registry import require_money_rights

if TYPE_CHECKING:
    from app.books.sheet_import import CostList


class SetCosts(Tool):
    """Propose the cost of one unit, in roubles: from `costs`, `rows_sql`, or an attached `file`. Joins the pack."""

    name = "set_costs"
    words = "себестоимость закупочная цена закупка загрузить указать изменить столбец cost costs purchase price import"
    cue = r"себестоимост|себес\b|закупочн|cost price"

    costs: Annotated[dict[str, float] | None, BeforeValidator(unquote)] = Field(
        None, description="By {}, {} or {}".format(*COST_COLUMNS)
    )
    rows_sql: str | None = Field(None, description="Gives columns article and cost")
    file: str | None = None
    column: str | None = Field(None, description="The file's, by letter or heading; D/C divides by quantities")
    valid_from: date | Literal["always"] | None = Field(None, description="Default: today, or always for a first cost")
    includes_vat: bool = False

    async def run(self, scope: Scope) -> str:
        from app.books.sheet_import import queue_costs
        from app.packs.preview.view import queued_text

        return queued_text(
            scope, await queue_costs(scope, await self._given(scope), self.valid_from, vat=self.includes_vat)
        )

    async def _given(self, scope: Scope) -> "CostList":
        from app.books.sheet_import import listed_costs, queried_costs, read_attached_costs

        if sum(map(bool, (self.costs, self.rows_sql, self.file or self.column))) != 1:
            raise InvalidInput("Нужно одно: costs, rows_sql или file.", "Give one of costs, rows_sql and file.")
        if self.costs:
            return listed_costs(self.costs.items())
        if self.rows_sql:
            return await queried_costs(scope, self.rows_sql)
        return await read_attached_costs(scope, self.file, self.column)


class OwnData(Tool):
    """Propose own expenses, FIFO batches and purchases, suppliers, or which product a card is. Joins the pack. See
    books.KIND, and books.doubtful_matches. A row with an `id` changes only the fields given.
    """

    name = "own_data"
    words = (
        "расход аренда зарплата затраты партия приход закупка фифо сопоставить склеить expense rent batch match sku "
        "поставщик фабрика коробка пришла опаздывает задерживается supplier carton lead arrived"
    )
    cue = r"аренд|зарплат|парти[яюи]|(добав|запиш|внес|учти|удал|убер)\w* (\w+ )?(расход|трат)|rent\b|salar|expense"

    kind: Literal["expenses", "batches", "matches", "suppliers", "supplier_products"]
    rows: Annotated[list[dict[str, Any]] | None, BeforeValidator(unquote)] = Field(
        None,
        description="expenses: name, amount, day (first payment; required), repeat (once|weekly|monthly), until, "
        "category, product, marketplace, includes_vat. batches: product, quantity, price (a unit's), currency, rate, "
        "delivery (whole, roubles), arrives, paid_on, includes_vat, awaited (false marks it arrived). "
        "matches: listing, sku, connection. suppliers: name, lead_days, review_days, pay_days, currency, rate, "
        "min_sum, min_units, carton. supplier_products: product, supplier, price, delivery (a unit's, roubles), "
        "min_units, carton",
    )
    file: str | None = Field(None, description="An attached sheet")
    remove: list[str] | None = Field(None, description="Ids")

    async def run(self, scope: Scope) -> str:
        from app.books import entries
        from app.books.sheet_import import queue_costs, read_attached_costs, read_attached_expenses
        from app.packs.draft.intake import add_edits
        from app.packs.preview.view import queued_text

        require_money_rights(scope.person)
        takes_file = self.kind in ("expenses", "batches")
        if sum(map(bool, (self.rows, self.file, self.remove))) != 1 or (self.file and not takes_file):
            raise InvalidInput(
                "Нужно одно: rows, file или remove.", "Give one of rows, file (expenses and batches only) and remove."
            )
        if self.file and self.kind == "expenses":
            intake = await queue_costs(scope, await read_attached_expenses(scope, self.file))
        elif self.file:
            intake = await queue_costs(scope, await read_attached_costs(scope, self.file, None))
        elif self.rows:
            given = [entries.changed_entry(scope.shop, self.kind, row) for row in self.rows]
            intake = await add_edits(scope, *await entries.draft_entries(scope, given))
        else:
            intake = await add_edits(scope, *entries.draft_removal(scope, self.kind, self.remove or []))
        return queued_text(scope, intake)


class SetPolicy(Tool):
    """Propose the owner's standing rules, which the recipe `plan` follows. Joins the pack.
    Rules not named stay; null unsets one. See books.policies."""

    name = "set_policy"
    words = "правило правила политика маржа не ниже не трогай дрр бюджет тон включить план policy rule floor limit"
    cue = r"правил[оа]\b|политик|никогда не|не трогай|polic(y|ies)"

    level: Literal["shop", "subject", "brand", "product"] = "shop"
    of: str = Field("", description="The subject, the brand or the product's article")
    rules: Annotated[dict[str, Any], BeforeValidator(unquote)] = Field(
        description="Booleans: prices, promotions, ads, replies (turn on parts of the plan), questions, hands_off. "
        "Percent: min_margin, max_step, max_move (from the owner's own price), max_drr. Roubles: min_price, "
        "max_price (after the discount), daily_ad_budget. Reviews to answer: min_stars, max_stars. Text: tone"
    )

    async def run(self, scope: Scope) -> str:
        from app.packs.draft.intake import add_edits
        from app.packs.preview.view import queued_text
        from app.plan.policy_changes import draft_policy

        return queued_text(scope, await add_edits(scope, *await draft_policy(scope, self.level, self.of, self.rules)))
