"""The owner's policies. Each change is stored at once."""

import asyncio
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from app.books.entries import store_draft
from app.books.tables import open_books
from app.channels.web.access import OwnedShop, Owner
from app.channels.web.routes.costs import own_data_scope
from app.packs.preview.wording import sentence
from app.plan.policy_changes import draft_policy
from app.store.policies import RULES, Level, list_policies

router = APIRouter(prefix="/api/shops/{shop_id}", tags=["policies"])


class PolicyChange(BaseModel):
    level: Level = "shop"
    name: str = ""
    rules: dict[str, Any] | None
    """Those that change. With null, the policy is removed."""


class PolicyView(PolicyChange):
    words: str


class PoliciesPage(BaseModel):
    policies: list[PolicyView]
    rules: dict[str, dict[str, str]]
    """The title and unit of each."""
    names: dict[str, list[str]]
    """What each level can name."""


@router.get("/policies")
async def show_policies(shop: OwnedShop) -> PoliciesPage:
    def names() -> dict[str, list[str]]:
        with open_books(shop) as books:
            query = "SELECT DISTINCT {0} FROM books.listings WHERE {0} <> '' ORDER BY 1"
            columns = {"subject": "subject", "brand": "brand", "product": "sku"}
            return {
                level: [name for (name,) in books.execute(query.format(column)).fetchall()]
                for level, column in columns.items()
            }

    return PoliciesPage(
        policies=[
            PolicyView(level=each.level, name=each.name, rules=each.rules.given, words=each.words())
            for each in list_policies(shop)
        ],
        rules={name: {"title": sentence(str(rule.title)), "unit": rule.unit} for name, rule in RULES.items()},
        names=await asyncio.to_thread(names),
    )


@router.post("/policies")
async def change_policy(owner: Owner, shop: OwnedShop, change: PolicyChange) -> dict[str, str]:
    scope = own_data_scope(owner, shop)
    draft = await draft_policy(scope, change.level, change.name, change.rules)
    return {"text": str((await store_draft(scope, draft)).text)}
