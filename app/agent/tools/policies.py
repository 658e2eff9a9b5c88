"""The owner's policies. The model can only propose them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.store.scope import Scope


class SetPolicy(Tool):
    """Propose the owner's standing rules, which the recipe `plan` follows and packs are flagged by. Joins the pack.
    Rules not named stay; null unsets one. See books.policies."""

    name = "set_policy"
    words = "правило правила политика маржа не ниже не трогай дрр бюджет тон включить план policy rule floor limit"

    level: Literal["shop", "subject", "brand", "product"] = "shop"
    of: str = Field("", description="The subject, the brand or the product's article")
    rules: Annotated[dict[str, Any], BeforeValidator(unquote)] = Field(
        description="Booleans: prices, ads, replies (each turns that part of the plan on), questions, hands_off. "
        "Percent: min_margin, max_step, max_move (from the owner's own price), max_drr. Roubles: min_price, "
        "max_price (after the discount), daily_ad_budget. Reviews to answer: min_stars, max_stars. Text: tone"
    )

    async def run(self, scope: Scope) -> str:
        from app.packs.draft.intake import add_edits
        from app.packs.preview.model_text import queued_text
        from app.plan.policy_changes import draft_policy

        return queued_text(scope, await add_edits(scope, *await draft_policy(scope, self.level, self.of, self.rules)))
